/* Tells the five languages from each other, and from the output of a program, by their phrases. */
#include "lang/syntax/lex.h"

enum { LONGEST_BRACKET = 600 };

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

static char *end_of_quote(char *quote)
{
    char *at = quote + 1;
    for (; *at != '\0' && *at != '\n' && *at != *quote; at++)
        at += *at == '\\' && at[1] != '\0';
    return at;
}

/* Where the comment that starts here ends; or NULL. Bit i of unclosed says that pair i has none. */
static char *end_of_comment(char *at, unsigned *unclosed)
{
    static const char *const PAIRS[][2] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};
    if (*at == '#') {
        const char *word = at + 1 + (at[1] == ' ');
        bool is_include = strncmp(word, "include", 7) == 0 &&
                          strchr("<\"\n", word[7 + strspn(word + 7, " \t")]) != NULL;
        return is_include ? NULL : at + strcspn(at, "\n");
    }
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\n");
    for (unsigned i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        size_t length = strlen(PAIRS[i][0]);
        if ((*unclosed >> i & 1) == 0 && strncmp(at, PAIRS[i][0], length) == 0) {
            char *close = strstr(at + length, PAIRS[i][1]);
            *unclosed |= close == NULL ? 1U << i : 0;
            return close == NULL ? NULL : close + length;
        }
    }
    return NULL;
}

static char *blank_out(char *start, const char *end)
{
    return (char *)memset(start, ' ', (size_t)(end - start)) + (end - start);
}

/* A copy with spaces for comments, labels, odd blanks and the insides of strings. */
static char *bare_code(const char *text)
{
    char *code = g_strdup(text);
    unsigned unclosed = 0;
    for (char *at = blank_out(code, lex_skip_label(code)); *at != '\0';) {
        bool is_quote = *at == '"' || *at == '\'' || *at == '`';
        char *end = is_quote || *at == '/' || *at == '#' ? end_of_comment(at, &unclosed) : NULL;
        if (end != NULL) {
            at = blank_out(at, end);
        } else if (is_quote) {
            at = blank_out(at + 1, end_of_quote(at));
            at += *at != '\0' && *at != '\n';
        } else if (*at == '\n') {
            at = blank_out(at + 1, lex_skip_label(at + 1));
        } else {
            int blank = *at > ' ' ? 0 : lex_blank_length(at);
            at = blank > 0 ? blank_out(at, at + blank) : at + 1;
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
    for (int i = 0; i < LONGEST_BRACKET && at[i] != '\0' && depth <= 2; i++) {
        depth += (at[i] == '(') - (at[i] == ')');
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
        if (*at != *symbol || (is_letter(*at) && !is_letter(symbol[1]) && is_letter(at[1])))
            return NULL;
        return at + 1;
    }
}

static bool matches(const char *at, const char *pattern, bool starts_line)
{
    if (*pattern == '^' && !starts_line)
        return false;
    for (pattern += *pattern == '^'; *pattern != '\0' && at != NULL; pattern++)
        at = past_symbol(at, pattern);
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
            char first = (*pattern)[**pattern == '^'];
            Sought **list = &search->by_first[first == '~' ? '(' : (guchar)first];
            *sought = (Sought){*pattern, clues, *list};
            *list = sought++;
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
    int c = scores[DIALECT_C], cpp = scores[DIALECT_CPP], java = scores[DIALECT_JAVA];
    int python = scores[DIALECT_PYTHON], script = scores[DIALECT_JAVASCRIPT];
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
    return search.strongest < (has_crashed ? DEFINITION : PROOF) ? DIALECT_NONE
                                                                 : likeliest(search.scores);
}
