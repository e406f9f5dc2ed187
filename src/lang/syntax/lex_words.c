/* The keywords and marks of each language. */
#include "lang/syntax/lexer.h"

typedef struct {
    char text[13];
    uint8_t dialects;
} Spelling;

/* In alphabetical order. Words that can also be names, such as async, are left to the parser. */
static const Spelling KEYWORDS[] = {
    {"abstract", IN_JAVA},
    {"and", IN_C_CPP | IN_PYTHON},
    {"as", IN_PYTHON},
    {"assert", IN_JAVA | IN_PYTHON},
    {"auto", IN_C_CPP},
    {"boolean", IN_JAVA},
    {"break", IN_ALL},
    {"byte", IN_JAVA},
    {"case", IN_BRACED},
    {"catch", IN_BRACED & ~IN_C},
    {"char", IN_TYPED},
    {"class", IN_ALL & ~IN_C},
    {"const", IN_C_CPP | IN_SCRIPT},
    {"constexpr", IN_C_CPP},
    {"continue", IN_ALL},
    {"def", IN_PYTHON},
    {"default", IN_BRACED},
    {"del", IN_PYTHON},
    {"delete", IN_CPP | IN_SCRIPT},
    {"do", IN_BRACED},
    {"double", IN_TYPED},
    {"elif", IN_PYTHON},
    {"else", IN_ALL},
    {"enum", IN_TYPED},
    {"except", IN_PYTHON},
    {"explicit", IN_CPP},
    {"export", IN_SCRIPT},
    {"extern", IN_C_CPP},
    {"final", IN_JAVA},
    {"finally", IN_ALL & ~IN_C_CPP},
    {"float", IN_TYPED},
    {"for", IN_ALL},
    {"friend", IN_CPP},
    {"function", IN_SCRIPT},
    {"global", IN_PYTHON},
    {"goto", IN_TYPED},
    {"if", IN_ALL},
    {"import", IN_ALL & ~IN_C_CPP},
    {"in", IN_PYTHON | IN_SCRIPT},
    {"inline", IN_C_CPP},
    {"instanceof", IN_JAVA | IN_SCRIPT},
    {"int", IN_TYPED},
    {"interface", IN_JAVA},
    {"is", IN_PYTHON},
    {"lambda", IN_PYTHON},
    {"let", IN_SCRIPT},
    {"long", IN_TYPED},
    {"mutable", IN_CPP},
    {"namespace", IN_CPP},
    {"native", IN_JAVA},
    {"new", IN_BRACED & ~IN_C},
    {"nonlocal", IN_PYTHON},
    {"not", IN_C_CPP | IN_PYTHON},
    {"operator", IN_CPP},
    {"or", IN_C_CPP | IN_PYTHON},
    {"package", IN_JAVA},
    {"pass", IN_PYTHON},
    {"private", IN_CPP | IN_JAVA},
    {"protected", IN_CPP | IN_JAVA},
    {"public", IN_CPP | IN_JAVA},
    {"raise", IN_PYTHON},
    {"register", IN_C_CPP},
    {"return", IN_ALL},
    {"short", IN_TYPED},
    {"signed", IN_C_CPP},
    {"sizeof", IN_C_CPP},
    {"static", IN_TYPED},
    {"struct", IN_C_CPP},
    {"switch", IN_BRACED},
    {"synchronized", IN_JAVA},
    {"template", IN_CPP},
    {"throw", IN_BRACED & ~IN_C},
    {"throws", IN_JAVA},
    {"transient", IN_JAVA},
    {"try", IN_ALL & ~IN_C},
    {"typedef", IN_C_CPP},
    {"typename", IN_CPP},
    {"typeof", IN_SCRIPT},
    {"union", IN_C_CPP},
    {"unsigned", IN_C_CPP},
    {"using", IN_CPP},
    {"var", IN_SCRIPT},
    {"virtual", IN_CPP},
    {"void", IN_BRACED},
    {"volatile", IN_TYPED},
    {"while", IN_ALL},
    {"with", IN_PYTHON | IN_SCRIPT},
    {"yield", IN_PYTHON | IN_SCRIPT},
};

/* The commonest come first, and each comes before any that it starts with. */
static const Spelling MARKS[] = {
    {",", IN_ALL},
    {"(", IN_ALL},
    {")", IN_ALL},
    {";", IN_ALL},
    {"{", IN_ALL},
    {"}", IN_ALL},
    {"[", IN_ALL},
    {"]", IN_ALL},
    {"...", IN_ALL},
    {".", IN_ALL},
    {"===", IN_SCRIPT},
    {"==", IN_ALL},
    {"=>", IN_SCRIPT},
    {"=", IN_ALL},
    {"++", IN_BRACED},
    {"+=", IN_ALL},
    {"+", IN_ALL},
    {"--", IN_BRACED},
    {"-=", IN_ALL},
    {"->", IN_TYPED | IN_PYTHON},
    {"-", IN_ALL},
    {"<<=", IN_ALL},
    {"<<", IN_ALL},
    {"<=", IN_ALL},
    {"<>", IN_PYTHON},
    {"<", IN_ALL},
    {">>>=", IN_JAVA | IN_SCRIPT},
    {">>>", IN_JAVA | IN_SCRIPT},
    {">>=", IN_ALL},
    {">>", IN_ALL},
    {">=", IN_ALL},
    {">", IN_ALL},
    {"::", IN_TYPED},
    {":=", IN_PYTHON},
    {":", IN_ALL},
    {"!==", IN_SCRIPT},
    {"!=", IN_ALL},
    {"!", IN_BRACED},
    {"**=", IN_PYTHON | IN_SCRIPT},
    {"**", IN_PYTHON | IN_SCRIPT},
    {"*=", IN_ALL},
    {"*", IN_ALL},
    {"//=", IN_PYTHON},
    {"//", IN_PYTHON},
    {"/=", IN_ALL},
    {"/", IN_ALL},
    {"%=", IN_ALL},
    {"%", IN_ALL},
    {"&&=", IN_SCRIPT},
    {"&&", IN_BRACED},
    {"&=", IN_ALL},
    {"&", IN_ALL},
    {"||=", IN_SCRIPT},
    {"||", IN_BRACED},
    {"|=", IN_ALL},
    {"|", IN_ALL},
    {"^=", IN_ALL},
    {"^", IN_ALL},
    {"?\?=", IN_SCRIPT},
    {"??", IN_SCRIPT},
    {"?.", IN_SCRIPT},
    {"?", IN_BRACED},
    {"~", IN_ALL},
    {"@", IN_ALL},
    {"##", IN_C_CPP},
    {"#", IN_C_CPP},
};

static int compare_to_spelling(const void *word, const void *spelling)
{
    return strcmp(word, ((const Spelling *)spelling)->text);
}

bool lex_is_keyword(Dialect dialect, const char *word)
{
    const Spelling *found =
        bsearch(word, KEYWORDS, G_N_ELEMENTS(KEYWORDS), sizeof *KEYWORDS, compare_to_spelling);
    return found != NULL && dialect_in(dialect, found->dialects);
}

const char *lex_mark_at(Dialect dialect, const char *at)
{
    if (at[0] == '?' && at[1] == '.' && g_ascii_isdigit(at[2]))
        return "?"; /* a?.5:1 */

    for (size_t i = 0; i < G_N_ELEMENTS(MARKS); i++)
        if (starts_with(at, MARKS[i].text) && dialect_in(dialect, MARKS[i].dialects))
            return MARKS[i].text;
    return NULL;
}
