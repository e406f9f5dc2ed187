/* The table of common errors, and the search for the name that a misspelt one stands for. */
#include "lang/run/explain_error.h"

#include <string.h>

#include "base/nearest.h"
#include "lang/run/code_only.h"
#include "lang/run/diagnose.h"
#include "lang/run/regex.h"

typedef struct {
    Message explanation;
    const char *message; /* a pattern for the toolchain's. Its first group is the {name} */
    const char *line;    /* a pattern that the line at fault must match too; or NULL */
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

const char *nearest_known_name(const Build *build, const char *name)
{
    enum { LETTERS_PER_SLIP = 3, MOST_SLIPS = 2, DISTANCE_OF_A_SLIP = 2 };
    int slips = (int)MIN(g_utf8_strlen(name, -1) / LETTERS_PER_SLIP, MOST_SLIPS);

    g_autofree char *all = g_strconcat(build->code, library_names, NULL);
    g_auto(GStrv) names = regex_find_all("([A-Za-z_\\x80-\\xff][\\w\\x80-\\xff]*)", all);

    const char *best = NULL;
    int distance_to_beat = slips * DISTANCE_OF_A_SLIP + 1;
    for (char **other = names; *other != NULL; other++) {
        if (strcmp(*other, name) == 0 || g_strv_contains(keywords, *other))
            continue;

        g_autofree char *folded = g_ascii_strdown(*other, -1);
        Nearest nearest = {.typed = name};
        nearest_offer(&nearest, folded);
        if (nearest.distance < distance_to_beat) {
            best = *other;
            distance_to_beat = nearest.distance;
        }
    }

    if (best == NULL)
        return NULL;
    return pool_printf(build->pool, "%s", best);
}

/* The name that the message says is not defined, for g_free; or NULL. */
static char *find_undefined_name(const char *message)
{
    /* A missing main and a None have rules of their own. */
    g_autofree char *name = regex_find(undefined_name, message);
    if (name == NULL || strcmp(name, "main") == 0 || strstr(message, "'NoneType'") != NULL)
        return NULL;
    return g_steal_pointer(&name);
}

static const char *explain_name(const Build *build, End *end, const char *name)
{
    TextPool *pool = build->pool;
    bool is_cpp = build->toolchain == &gxx_toolchain;
    bool is_java = build->toolchain == &java_toolchain;
    if (is_cpp && regex_is_in("^(?:cout|cin|endl|string|vector|stack)$", name))
        return SAY(pool, MSG_PLAIN_STD, TEXT("name", name));
    if (is_java && regex_is_in("^(?:Scanner|Stack|\\w*List)$", name))
        return SAY(pool, MSG_PLAIN_IMPORT, TEXT("name", name));

    /* A count is no misspelt cout, unless something is sent to it. */
    const char *near = nearest_known_name(build, name);
    if (strcmp(name, "count") == 0 && g_strcmp0(near, "cout") == 0 &&
        !regex_is_in("\\bcount *<<", build->code))
        near = NULL;

    end->is_misspelt = near != NULL;
    if (near != NULL)
        return SAY(pool, MSG_PLAIN_MISSPELT, TEXT("name", name), TEXT("near", near));
    if (is_cpp && g_str_has_prefix(end->message, "undefined reference"))
        return SAY(pool, MSG_PLAIN_NO_BODY, TEXT("name", name));
    return SAY(pool, MSG_PLAIN_UNDEFINED, TEXT("name", name));
}

/* Each toolchain has its own way to complain of these, so the line itself is looked at. */
static char *find_full_width_sign(const Build *build, const char *line)
{
    g_autofree char *code = code_only(build->sources->language, line);
    return regex_find("(；|，|（|）|：|“|”|‘|’|｛|｝|【|】|＝|＜|＞|！|。)", code);
}

/* Empty if no rule fits. */
static const char *explain_by_rule(TextPool *pool, const char *message, const char *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        const Rule *rule = &rules[i];
        g_autofree char *name = regex_find(rule->message, message);
        if (name != NULL && (rule->line == NULL || regex_is_in(rule->line, line)))
            return SAY(pool, rule->explanation, TEXT("name", name));
    }
    return "";
}

void explain_error(const Build *build, End *end)
{
    if (end->kind != ENDED_UNBUILT && end->kind != ENDED_CRASHED)
        return;

    const char *line = end_line_text(build, end);
    g_autofree char *sign = find_full_width_sign(build, line);
    g_autofree char *name = find_undefined_name(end->message);

    if (sign != NULL && end->kind == ENDED_UNBUILT) {
        end->explanation = SAY(build->pool, MSG_PLAIN_FULL_WIDTH, TEXT("name", sign));
    } else if (name != NULL) {
        end->is_about_a_name = true;
        end->explanation = explain_name(build, end, name);
    } else {
        end->explanation = explain_by_rule(build->pool, end->message, line);
    }
}
