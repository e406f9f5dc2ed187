/* The names of the five languages, and their habits in naming functions. */
#include "listings/language.h"

#include "base/text.h"

static const struct {
    const char *name, *other_name;
    bool uses_camel_case;
} languages[] = {
    [DIALECT_C] = {"c", "c", false},
    [DIALECT_CPP] = {"cpp", "c++", false},
    [DIALECT_JAVA] = {"java", "java", true},
    [DIALECT_PYTHON] = {"python", "py", false},
    [DIALECT_JAVASCRIPT] = {"js", "javascript", true},
};

const char *code_language_name(Dialect language)
{
    return languages[language].name;
}

Dialect code_language_named(const char *name)
{
    g_autofree char *folded = text_fold(name);
    for (Dialect language = DIALECT_C; language <= DIALECT_JAVASCRIPT; language++)
        if (g_str_equal(folded, languages[language].name) ||
            g_str_equal(folded, languages[language].other_name))
            return language;
    return DIALECT_NONE;
}

Dialect trace_language(const Trace *trace)
{
    if (trace->language == NULL)
        return DIALECT_C;
    return code_language_named(trace->language);
}

const char *code_language_spell(TextPool *pool, Dialect language, const char *name)
{
    if (!languages[language].uses_camel_case)
        return name;

    g_auto(GStrv) words = g_strsplit(name, "_", -1);
    for (guint i = 1; i < g_strv_length(words); i++)
        words[i][0] = g_ascii_toupper(words[i][0]);
    return pool_keep(pool, g_strjoinv("", words));
}
