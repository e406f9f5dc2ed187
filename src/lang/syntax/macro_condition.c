/* The conditions of #if and #elif. */
#include "lang/syntax/macro.h"

enum { DEEPEST_CONDITION = 32 };

typedef struct {
    GHashTable *macros;
    const Token *at, *end;
    int depth;
    bool is_unknown;
} Reader;

static bool disjunction(Reader *reader);

static bool accept(Reader *reader, const char *text)
{
    bool is_there = reader->at < reader->end && token_is(reader->at, text);
    reader->at += is_there;
    return is_there;
}

/* operand = "defined" (name | "(" name ")") | name | integer */
static int64_t operand(Reader *reader)
{
    bool asks_if_defined = accept(reader, "defined");
    bool is_bracketed = asks_if_defined && accept(reader, "(");
    if (reader->at == reader->end) {
        reader->is_unknown = true;
        return 0;
    }
    const Token *token = reader->at++;
    const Macro *macro = g_hash_table_lookup(reader->macros, token->text);
    reader->is_unknown |= is_bracketed && !accept(reader, ")");
    if (asks_if_defined || (macro == NULL && token->kind == TOKEN_NAME))
        return macro != NULL || token_is(token, "true");
    if (macro != NULL && macro->end - macro->body == 1)
        token = macro->body;
    reader->is_unknown |= token->kind != TOKEN_INTEGER;
    return token->number;
}

/* term = "!"* ("(" disjunction ")" | operand) */
static int64_t term(Reader *reader)
{
    int negations = 0;
    while (accept(reader, "!"))
        negations++;
    int64_t value = 0;
    if (reader->depth < DEEPEST_CONDITION && accept(reader, "(")) {
        reader->depth++;
        value = disjunction(reader);
        reader->depth--;
        reader->is_unknown |= !accept(reader, ")");
    } else {
        value = operand(reader);
    }
    return negations == 0 ? value : (value != 0) == (negations % 2 == 0);
}

/* comparison = term (("==" | "!=" | "<" | "<=" | ">" | ">=") term)? */
static bool comparison(Reader *reader)
{
    int64_t left = term(reader);
    if (reader->at == reader->end || !TOKEN_IS_ANY(reader->at, "==", "!=", "<", "<=", ">", ">="))
        return left != 0;
    const char *mark = reader->at++->text;
    int64_t right = term(reader);
    if (*mark == '!')
        return left != right;
    return strchr(mark, left < right ? '<' : left > right ? '>' : '=') != NULL;
}

/* disjunction = comparison (("&&" | "||") comparison)* */
static bool disjunction(Reader *reader)
{
    bool any = false;
    do {
        bool all = true;
        do
            all &= comparison(reader);
        while (accept(reader, "&&"));
        any |= all;
    } while (accept(reader, "||"));
    return any;
}

Condition macro_condition(GHashTable *macros, const Token *first, const Token *end)
{
    Reader reader = {.macros = macros, .at = first, .end = end};
    bool holds = disjunction(&reader);
    if (reader.is_unknown || reader.at != end)
        return CONDITION_UNKNOWN;
    return holds ? CONDITION_TRUE : CONDITION_FALSE;
}
