#include "lang/run/plain.h"

#include <string.h>

#include "base/text.h"
#include "lang/run/ending.h"
#include "lang/run/pattern.h"

typedef struct {
    Message message;
    const char *said; /* a pattern. Its first group is the message's {name} */
    const char *line; /* a pattern that the line at fault must match too; or NULL */
} Rule;

/* The first that matches is taken. (?| makes each alternative's group the first. */
static const Rule rules[] = {
    {MSG_PLAIN_QUOTE,
     "missing terminating|unclosed (?:string|character)|unterminated .*string"
     "|EOL while scanning",
     NULL},
    {MSG_PLAIN_QUOTE, "Invalid or unexpected token", "^[^\"'`]*(?:([\"'`]).*?\\1[^\"'`]*)*+[\"'`]"},
    {MSG_PLAIN_NO_MAIN, "undefined reference to 'main'|Main method not found", NULL},
    {MSG_PLAIN_HEADER, "^(.*): No such file", NULL},
    {MSG_PLAIN_PRINT, "Missing parentheses in call to 'print'", NULL},
    {MSG_PLAIN_COLON, "expected ':'$", NULL},
    {MSG_PLAIN_SEMICOLON, "expected (?:',' or )?';'|';' expected|expected initializer before",
     NULL},
    {MSG_PLAIN_BRACE, "at end of input|end of file while parsing|Unexpected end of input", NULL},
    {MSG_PLAIN_BRACKET,
     "expected '[)\\]]'|'[)\\]]'(?: or ',')? expected|was never closed|unmatched '"
     "|does not match opening|missing [)\\]] after",
     NULL},
    {MSG_PLAIN_EXTRA_BRACE,
     "(?:identifier or '\\('|declaration) before '\\}'|Unexpected token '\\}'"
     "|class, interface,.* expected",
     NULL},
    {MSG_PLAIN_INDENTATION, "^IndentationError|^TabError", NULL},
    {MSG_PLAIN_EQUALS, "Maybe you meant '=='|int cannot be converted to boolean", "[^=!<>]=[^=]"},
    {MSG_PLAIN_GLOBAL, "^UnboundLocalError.*variable '(.+?)'", NULL},
    {MSG_PLAIN_NO_VALUE, "(?|variable (\\S+) might not have been init|Cannot access '(.+)' before)",
     NULL},
    {MSG_PLAIN_STATIC, "non-static (?:method|variable) ([^\\s(]+)", NULL},
    {MSG_PLAIN_CONSTANT, "Assignment to constant|of read-only|value to (?:static )?final", NULL},
    {MSG_PLAIN_ARGUMENT_COUNT,
     "(?|too (?:few|many) arguments to function '(?:[^(']* )?([^ (']+)"
     "|([^\\s.]+)\\(\\) (?:missing \\d+ required|takes )"
     "|method (\\S+) in .* differ in length)",
     NULL},
    {MSG_PLAIN_INT_MISSING,
     "^TypeError.*(?:'str' and 'int'|'int' and 'str'|'str' object cannot be int)", NULL},
    {MSG_PLAIN_STR_MISSING, "can only concatenate str", NULL},
    {MSG_PLAIN_FORMAT,
     "for format string|during string formatting|Replacement index"
     "|MissingFormatArgument|IllegalFormatConversion",
     NULL},
    {MSG_PLAIN_EMPTY, "pop from (?:an )?empty|EmptyStackException|NoSuchElementException", NULL},
    {MSG_PLAIN_INDEX, "index out of range|IndexOutOfBounds|out_of_range", NULL},
    {MSG_PLAIN_NULL, "NullPointerException|'NoneType'|propert.* of (?:undefined|null)", NULL},
    {MSG_PLAIN_DIVISION, "by zero|Floating point exception", NULL},
    {MSG_PLAIN_SCANF, "Segmentation fault",
     "scanf\\w*\\s*\\(\\s*\"[^\"]*%l*[dicuf][^\"]*\".*,\\s*\\w"},
    {MSG_PLAIN_PERCENT_S, "Segmentation fault", "printf\\w*\\s*\\(.*%s"},
    {MSG_PLAIN_SEGFAULT, "Segmentation fault|Bus error", NULL},
    {MSG_PLAIN_TWICE,
     "(?|(?:multiple definition|redefinition|redeclaration) of '(?:[^(']* )?([^ (']+)"
     "|'(.+)' has already been declared|(\\S+) is already defined)",
     NULL},
    {MSG_PLAIN_TYPES, "incompatible type|invalid conversion|cannot convert", NULL},
    {MSG_PLAIN_ARROWS, "no match for 'operator(?:<<.*istream|>>.*ostream)", NULL},
    {MSG_PLAIN_RETURN, "missing return statement", NULL},
};

static const char undefined_name[] =
    "(?|'([^']+)' (?:undeclared|was not declared|does not name|has not been declared|is not a "
    "member)"
    "|unknown type name '(.+?)'|undefined reference to '(?:\\w+::)*([^(']+)|no member named '(.+?)'"
    "|cannot find symbol: \\w+ ([^\\s(]+)|package (\\w+) does not exist"
    "|name '(.+?)' is not defined|has no attribute '(.+?)'|cannot import name '(.+?)'"
    "|ReferenceError: (\\S+) is not defined|\\.(\\w+) is not a function)";

/* A misspelling of one of these may be the only time that the program names it. */
static const char library_names[] =
    " printf scanf cout cin endl System String Scanner println print input range console length "
    "append nextInt";

/* Those that are near to the short names of pegs and counts. */
static const char *const keywords[] = {"def", "for", "int", "let", "var",
                                       "new", "not", "and", NULL};

const char *plain_nearest_name(const Build *build, const char *name)
{
    g_autofree char *all = g_strconcat(build->code, library_names, NULL);
    g_auto(GStrv) names = pattern_find_all("([A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*)", all);

    const char *best = NULL;
    int best_distance = 2 * (int)MIN(g_utf8_strlen(name, -1) / 3, 2); /* a slip counts as 2 */
    for (char **other = names; *other != NULL; other++) {
        g_autofree char *folded = g_ascii_strdown(*other, -1);
        Nearest nearest = {.typed = name};
        nearest_offer(&nearest, folded);

        bool is_better =
            nearest.distance < best_distance || (best == NULL && nearest.distance == best_distance);
        if (is_better && strcmp(*other, name) != 0 && !g_strv_contains(keywords, *other)) {
            best = *other;
            best_distance = nearest.distance;
        }
    }
    return best != NULL ? pool_printf(build->pool, "%s", best) : NULL;
}

static bool explain_name(const Build *build, End *end)
{
    g_autofree char *name = pattern_find(undefined_name, end->said);
    if (name == NULL || strcmp(name, "main") == 0 || strstr(end->said, "'NoneType'") != NULL)
        return false;

    TextPool *pool = build->pool;
    bool is_cpp = build->toolchain == &gxx_toolchain;
    const char *near = plain_nearest_name(build, name);
    end->is_about_a_name = true;
    if (is_cpp && pattern_is_in("^(?:cout|cin|endl|string|vector|stack)$", name))
        end->plain = SAY(pool, MSG_PLAIN_STD, TEXT("name", name));
    else if (build->toolchain == &java_toolchain &&
             pattern_is_in("^(?:Scanner|Stack|\\w*List)$", name))
        end->plain = SAY(pool, MSG_PLAIN_IMPORT, TEXT("name", name));
    else if (near != NULL)
        end->plain = SAY(pool, MSG_PLAIN_MISSPELT, TEXT("name", name), TEXT("near", near));
    else if (is_cpp && g_str_has_prefix(end->said, "undefined reference"))
        end->plain = SAY(pool, MSG_PLAIN_NO_BODY, TEXT("name", name));
    else
        end->plain = SAY(pool, MSG_PLAIN_UNDEFINED, TEXT("name", name));
    return true;
}

/* Each toolchain has its own way to complain of these, so the line itself is looked at. */
static bool explain_full_width(const Build *build, End *end)
{
    g_autofree char *code = code_only(build->sources->language, end_line_text(build, end));
    g_autofree char *sign =
        pattern_find("(；|，|（|）|：|“|”|‘|’|｛|｝|【|】|＝|＜|＞|！|。)", code);
    if (end->kind != ENDED_UNBUILT || sign == NULL)
        return false;
    end->plain = SAY(build->pool, MSG_PLAIN_FULL_WIDTH, TEXT("name", sign));
    return true;
}

void plain_explain(const Build *build, End *end)
{
    if (end->kind != ENDED_UNBUILT && end->kind != ENDED_CRASHED)
        return;
    if (explain_full_width(build, end) || explain_name(build, end))
        return;

    const char *line = end_line_text(build, end);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *name = pattern_find(rules[i].said, end->said);
        if (name != NULL && (rules[i].line == NULL || pattern_is_in(rules[i].line, line))) {
            end->plain = SAY(build->pool, rules[i].message, TEXT("name", name));
            return;
        }
    }
}
