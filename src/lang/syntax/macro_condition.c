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
    if (reader->at == reader->end || !token_is(reader->at, text))
        return false;
    reader->at++;
    return true;
}

static void expect(Reader *reader, const char *text)
{
    if (!accept(reader, text))
        reader->is_unknown = true;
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

    const Token *token = reader->at;
    reader->at++;
    if (is_bracketed)
        expect(reader, ")");

    const Macro *macro = g_hash_table_lookup(reader->macros, token->text);
    if (asks_if_defined || (macro == NULL && token->kind == TOKEN_NAME))
        return macro != NULL || token_is(token, "true");

    if (macro != NULL && macro->end - macro->body == 1)
        token = macro->body;
    if (token->kind != TOKEN_INTEGER)
        reader->is_unknown = true;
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
        expect(reader, ")");
    } else {
        value = operand(reader);
    }

    for (int i = 0; i < negations; i++)
        value = !value;
    return value;
}

/* comparison = term (("==" | "!=" | "<" | "<=" | ">" | ">=") term)? */
static bool comparison(Reader *reader)
{
    int64_t left = term(reader);
    if (reader->at == reader->end || !TOKEN_IS_ANY(reader->at, "==", "!=", "<", "<=", ">", ">="))
        return left != 0;

    const char *mark = reader->at->text;
    reader->at++;
    int64_t right = term(reader);

    if (*mark == '!')
        return left != right;
    if (left < right)
        return *mark == '<';
    if (left > right)
        return *mark == '>';
    return strchr(mark, '=') != NULL;
}

/* conjunction = comparison ("&&" comparison)* */
static bool conjunction(Reader *reader)
{
    bool all_hold = true;
    do {
        if (!comparison(reader))
            all_hold = false;
    } while (accept(reader, "&&"));
    return all_hold;
}

/* disjunction = conjunction ("||" conjunction)* */
static bool disjunction(Reader *reader)
{
    bool any_holds = false;
    do {
        if (conjunction(reader))
            any_holds = true;
    } while (accept(reader, "||"));
    return any_holds;
}

Condition macro_condition(GHashTable *macros, const Token *first, const Token *end)
{
    Reader reader = {.macros = macros, .at = first, .end = end};
    bool holds = disjunction(&reader);
    if (reader.is_unknown || reader.at != end)
        return CONDITION_UNKNOWN;
    return holds ? CONDITION_TRUE : CONDITION_FALSE;
}
