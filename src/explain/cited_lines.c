/* Marks the line numbers in a sentence, and later finds them again to quote their lines. */
#include "explain/cited_lines.h"

#include <stdlib.h>

Arg cite_line(TextPool *pool, const char *name, int line)
{
    const char *number = pool_printf(pool, "%d", line);
    return TEXT(name, pool_in_style(pool, number, (Style){.meaning = MEANS_CITED_LINE}));
}

static bool starts_citation(const Style *styles, size_t at)
{
    if (styles[at].meaning != MEANS_CITED_LINE)
        return false;
    return at == 0 || styles[at - 1].meaning != MEANS_CITED_LINE;
}

static const char *quote_line(TextPool *pool, const Trace *trace, int line)
{
    g_autofree char *code = g_strstrip(g_strdup(trace->listing[line - 1]));
    return SAY(pool, MSG_CITED_LINE, NUMBER("line", line), TYPED("code", code));
}

const char *quote_cited_lines(TextPool *pool, const Trace *trace, const char *text)
{
    const Style *styles = pool_styles_of(pool, text);
    if (styles == NULL)
        return "";

    g_autoptr(GPtrArray) quotes = g_ptr_array_new();
    for (size_t at = 0; text[at] != '\0'; at++) {
        if (!starts_citation(styles, at))
            continue;

        int line = (int)strtol(text + at, NULL, 10);
        if (line < 1 || line > trace->listing_lines)
            continue;

        const char *quote = quote_line(pool, trace, line);
        strings_add_once(quotes, quote);
    }
    return pool_join(pool, "\n", quotes);
}

const char *with_cited_lines(TextPool *pool, const Trace *trace, const char *text)
{
    const char *quotes = quote_cited_lines(pool, trace, text);
    if (*quotes == '\0')
        return text;
    return CONCAT(pool, text, "\n", quotes);
}
