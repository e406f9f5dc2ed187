/* Tells the five languages from each other, and from the output of a program, by their phrases. */
#include "lang/syntax/dialect.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "lang/syntax/blanks.h"

enum { LONGEST_BRACKET = 600, DEEPEST_BRACKET = 2 };

/* A hint could be part of a list of moves. It only settles which language a program is in. */
enum { HINT = 1, PROOF = 4, DEFINITION = 12 };

/* The first is for what C, C++ and Java share. */
enum { ANY_TYPED = DIALECT_NONE, SCORE_COUNT = DIALECT_JAVASCRIPT + 1 };

/*
 * In a pattern, ^ and $ are the ends of a line, a space is any white space or none, @ is a name,
 * ~ is a list of parameters in brackets, and % is the rest of a line that ends in a colon.
 */
typedef struct {
    int dialect, weight;
    const char *patterns[28];
} Clues;

static const Clues CLUES[] = {
    {DIALECT_PYTHON, DEFINITION, {"def @ ~ :", "def @ ~ ->", "^def @ ("}},
    {DIALECT_PYTHON,
     PROOF,
     {"^import @$", "^import @ as @$", "^from @ import", "^print (", "^print \"", "^print '",
      "^for @ in range (", "^while True :", "^class @ :", "^class @ ~ :", "= lambda @",
      "input ( \"", "if __name__ =="}},
    {DIALECT_PYTHON, HINT, {"^elif", "^else :", "^if %", "self ."}},
    {DIALECT_JAVASCRIPT,
     DEFINITION,
     {"function @ ~ {", "function ~ {", "function * @ ~ {", "= ~ =>", "= async ~ =>",
      "constructor ~ {"}},
    {DIALECT_JAVASCRIPT,
     PROOF,
     {"console . @ (", "document . @ (", "const @ =", "require ( '", "require ( \"", "alert ( \"",
      "alert ( '", "for ( let @", "for ( var @", "~ => {", "let @ = @(", "var @ = @("}},
    {DIALECT_JAVASCRIPT, HINT, {"let @ =", "var @ =", "=== @", "process . @"}},
    {ANY_TYPED,
     DEFINITION,
     {"void @ ~ {", "void @ ~ throws", "void @ :: @ ~", "int @ ~ {", "long @ ~ {", "^@ ~ int @",
      "void @ ~ int @", "void @ ~ char @", "int @ ~ int @", "^main ~ {", "@ ( int @ ,",
      ", int @ ) {", "( int @ ) {"}},
    {ANY_TYPED, PROOF, {"for ( int @", "int @ ;", "^printf ( \"", "^scanf ( \""}},
    {DIALECT_C, DEFINITION, {"#include", "# include <"}},
    {DIALECT_C, HINT, {"^printf (", "char * @", "typedef @", "struct @", "unsigned @"}},
    {DIALECT_CPP, PROOF, {"cout <<", "cin >>", "using namespace @", "<iostream", "<bits/"}},
    {DIALECT_CPP, HINT, {"std ::",    "vector <",  "stack < @",  "string @ ,",    "string @ )",
                         "string &",  "int & @",   "long & @",   "char & @",      "> & @",
                         "public :",  "private :", "template <", "namespace @ {", "auto @ =",
                         "<cstdio",   "<cstdlib",  "<string>",   "<vector>",      "void @ ::",
                         "class @ {", "= new @",   "( @ & @ ,",  ", @ & @ )",     "operator"}},
    {DIALECT_JAVA,
     PROOF,
     {"System . out .", "System . err .", "import java", "import javax", "public class @",
      "public static @", "private static @", "public @ @ (", "private @ @ (", "String [ ]",
      "package @ ;"}},
    {DIALECT_JAVA,
     HINT,
     {"String @", "boolean @", "int [ ]", "char [ ]", "< Integer >", "< String >", "final @",
      "StringBuilder @", "ArrayList <", "class @ {", "= new @", "throws @", "extends @"}},
};

/* ---- Hiding what is not code */

/* Comments and strings that may span lines, by how they open and close. */
enum { BLOCK_KINDS = 3 };
static const struct {
    const char *opener, *closer;
} BLOCKS[BLOCK_KINDS] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};

static char *end_of_quote(char *quote)
{
    char *at = quote + 1;
    for (; *at != '\0' && *at != '\n' && *at != *quote; at++)
        if (*at == '\\' && at[1] != '\0')
            at++;
    return at;
}

static bool is_include(const char *hash)
{
    const char *word = hash[1] == ' ' ? hash + 2 : hash + 1;
    if (strncmp(word, "include", strlen("include")) != 0)
        return false;

    const char *after = word + strlen("include");
    after += strspn(after, " \t");
    return strchr("<\"\n", *after) != NULL;
}

/* Where the comment that starts here ends; or NULL. never_closes saves searching twice in vain. */
static char *end_of_comment(char *at, bool never_closes[BLOCK_KINDS])
{
    if (*at == '#' && is_include(at))
        return NULL;
    if (*at == '#' || (at[0] == '/' && at[1] == '/'))
        return at + strcspn(at, "\n");

    for (int kind = 0; kind < BLOCK_KINDS; kind++) {
        size_t length = strlen(BLOCKS[kind].opener);
        if (never_closes[kind] || strncmp(at, BLOCKS[kind].opener, length) != 0)
            continue;

        char *closer = strstr(at + length, BLOCKS[kind].closer);
        if (closer != NULL)
            return closer + length;
        never_closes[kind] = true;
    }
    return NULL;
}

/* Returns the end. */
static char *blank_out(char *start, const char *end)
{
    size_t length = (size_t)(end - start);
    memset(start, ' ', length);
    return start + length;
}

/* A copy with spaces for comments, labels, odd blanks and the insides of strings. */
static char *bare_code(const char *text)
{
    char *code = g_strdup(text);
    bool never_closes[BLOCK_KINDS] = {false};

    char *at = blank_out(code, skip_copy_label(code));
    while (*at != '\0') {
        bool is_quote = *at == '"' || *at == '\'' || *at == '`';
        char *comment_end = NULL;
        if (is_quote || *at == '/' || *at == '#')
            comment_end = end_of_comment(at, never_closes);

        if (comment_end != NULL) {
            at = blank_out(at, comment_end);
        } else if (is_quote) {
            at = blank_out(at + 1, end_of_quote(at));
            if (*at != '\0' && *at != '\n')
                at++;
        } else if (*at == '\n') {
            at = blank_out(at + 1, skip_copy_label(at + 1));
        } else if (g_ascii_isprint(*at) || blank_length(at) == 0) {
            at++;
        } else {
            at = blank_out(at, at + blank_length(at));
        }
    }
    return code;
}

/* ---- Patterns. Each function returns the place after what it matched, or NULL. */

static bool is_letter(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || (guchar)c >= 0x80;
}

static const char *past_name(const char *at)
{
    if (!is_letter(*at) || g_ascii_isdigit(*at))
        return NULL;
    while (is_letter(*at))
        at++;
    return at;
}

/* A traced call, such as hanoi(3, A, B, C) or hanoi(n=3, ...), has a number among its first. */
static const char *past_parameters(const char *at)
{
    if (*at != '(' || g_ascii_isdigit(at[1]))
        return NULL;

    int depth = 0;
    for (int i = 0; i < LONGEST_BRACKET && at[i] != '\0' && depth <= DEEPEST_BRACKET; i++) {
        if (at[i] == '(')
            depth++;
        if (at[i] == ')')
            depth--;
        if (depth == 0)
            return at + i + 1;
    }
    return NULL;
}

static const char *past_header(const char *at)
{
    const char *end = at + strcspn(at, "\n");
    while (end > at && end[-1] == ' ')
        end--;
    return end > at && end[-1] == ':' ? end : NULL;
}

static const char *past_symbol(const char *at, const char *symbol)
{
    switch (*symbol) {
    case ' ':
        while (*at == ' ' || *at == '\n')
            at++;
        return at;
    case '$':
        at += strspn(at, " ");
        return *at == '\n' || *at == '\0' ? at : NULL;
    case '@':
        return past_name(at);
    case '~':
        return past_parameters(at);
    case '%':
        return past_header(at);
    default:
        if (*at != *symbol)
            return NULL;

        /* A word of the pattern must not be only the start of a longer one. */
        if (is_letter(*at) && !is_letter(symbol[1]) && is_letter(at[1]))
            return NULL;
        return at + 1;
    }
}

static const char *without_anchor(const char *pattern)
{
    return *pattern == '^' ? pattern + 1 : pattern;
}

static bool matches(const char *at, const char *pattern, bool starts_line)
{
    if (*pattern == '^' && !starts_line)
        return false;

    for (const char *symbol = without_anchor(pattern); *symbol != '\0' && at != NULL; symbol++)
        at = past_symbol(at, symbol);
    return at != NULL;
}

/* ---- Weighing */

/* The patterns not yet seen, in a list for each first character. Each counts only once. */
typedef struct Sought {
    const char *pattern;
    const Clues *clues;
    struct Sought *next;
} Sought;

typedef struct {
    Sought all[G_N_ELEMENTS(CLUES) * G_N_ELEMENTS(CLUES->patterns)];
    Sought *by_first[UCHAR_MAX + 1];
    int scores[SCORE_COUNT];
    int strongest;
} Search;

static void list_patterns(Search *search)
{
    Sought *sought = search->all;
    for (const Clues *clues = CLUES; clues < CLUES + G_N_ELEMENTS(CLUES); clues++) {
        for (const char *const *pattern = clues->patterns; *pattern != NULL; pattern++) {
            char first = *without_anchor(*pattern);
            Sought **list = &search->by_first[first == '~' ? '(' : (guchar)first];
            *sought = (Sought){*pattern, clues, *list};
            *list = sought;
            sought++;
        }
    }
}

static void try_patterns(Search *search, char first, const char *at, bool starts_line)
{
    for (Sought **link = &search->by_first[(guchar)first]; *link != NULL;) {
        const Clues *clues = (*link)->clues;
        if (matches(at, (*link)->pattern, starts_line)) {
            search->scores[clues->dialect] += clues->weight;
            search->strongest = MAX(search->strongest, clues->weight);
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}

static void weigh(Search *search, const char *code)
{
    bool starts_line = true;
    for (const char *at = code; *at != '\0';) {
        const char *name_end = past_name(at);
        if (*at != ' ')
            try_patterns(search, *at, at, starts_line);
        if (name_end != NULL)
            try_patterns(search, '@', at, starts_line);
        starts_line = *at == '\n' || (starts_line && *at == ' ');
        at = name_end != NULL ? name_end : at + 1;
    }
}

static Dialect likeliest(const int *scores)
{
    int c = scores[DIALECT_C];
    int cpp = scores[DIALECT_CPP];
    int java = scores[DIALECT_JAVA];
    int python = scores[DIALECT_PYTHON];
    int script = scores[DIALECT_JAVASCRIPT];

    if (scores[ANY_TYPED] + MAX(c + cpp, java) <= MAX(python, script))
        return python >= script ? DIALECT_PYTHON : DIALECT_JAVASCRIPT;
    if (java > 0 && java >= c + cpp)
        return DIALECT_JAVA;
    return cpp > 0 ? DIALECT_CPP : DIALECT_C;
}

Dialect dialect_of(const char *text)
{
    g_autofree char *code = bare_code(text);
    Search search = {0};
    list_patterns(&search);
    weigh(&search, code);

    /* Output that ends in a crash quotes a few statements, but never a definition. */
    bool has_crashed = strstr(code, "Traceback (most") != NULL || strstr(code, "Error: ") != NULL;
    int needed = has_crashed ? DEFINITION : PROOF;
    if (search.strongest < needed)
        return DIALECT_NONE;
    return likeliest(search.scores);
}

const char *language_extension(Dialect language)
{
    static const char *const extensions[] = {
        [DIALECT_NONE] = "",      [DIALECT_C] = ".c",       [DIALECT_CPP] = ".cpp",
        [DIALECT_JAVA] = ".java", [DIALECT_PYTHON] = ".py", [DIALECT_JAVASCRIPT] = ".js",
    };
    return extensions[language];
}

const char *language_title(Dialect language)
{
    static const char *const titles[] = {
        [DIALECT_C] = "C",
        [DIALECT_CPP] = "C++",
        [DIALECT_JAVA] = "Java",
        [DIALECT_PYTHON] = "Python",
        [DIALECT_JAVASCRIPT] = "JavaScript",
    };
    return titles[language];
}

const char *unqualified_name(const char *name)
{
    for (const char *at = name; *at != '\0'; at++)
        if (*at == '.' || *at == ':')
            name = at + 1;
    return name;
}
