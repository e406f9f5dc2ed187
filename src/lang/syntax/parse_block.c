/* Lists of statements between braces, and how a list goes on after one that makes no sense. */
#include "base/limits.h"
#include "lang/syntax/parse.h"

/* Whether the head of a function or class seems to start here. */
static bool starts_definition(const Token *token)
{
    if (token->kind != TOKEN_KEYWORD)
        return false;
    if (TOKEN_IS_ANY(token, "public", "private", "protected"))
        return true;
    if (token_is(token, "const") && token_is(token + 2, "="))
        return token_is(token + 3, "function") || token_is(token_past(token + 3), "=>");
    token += token_is(token, "static");
    return TOKEN_IS_ANY(token, "class", "function", "void", "int", "long") &&
           token[1].kind == TOKEN_NAME && TOKEN_IS_ANY(token + 2, "(", "{");
}

/* Where the next statement may start. Too early a guess only makes a second SYNTAX_BROKEN. */
static const Token *next_statement(const Parser *p, const Token *first, const Token *from)
{
    for (const Token *token = from; token->kind != TOKEN_END; token++) {
        bool is_later = token > first;
        if (is_later && (token_is(token, "}") || (token->starts_line && !token_is(token, "{")) ||
                         (p->place != PLACE_CODE && starts_definition(token))))
            return token;
        if (token_is(token, ";") || token_is(token, "}") ||
            (token_is(token, "{") && token->partner > 0))
            return token_past(token);
        /* Outside functions, a stray bracket may have paired with one beyond the solver. */
        token += p->place == PLACE_CODE ? token->partner : 0;
    }
    return p->end;
}

/* Prose before a function can swallow its head, so reading resumes before the failure if it may. */
static void listed(Parser *p, Rule *rule)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    bool is_namespace = at_keyword(p, "namespace") || at_keyword(p, "extern");
    Syntax *node = rule(p);
    if (p->failure != NULL) {
        const Token *resume = next_statement(p, first, p->credit > 0 ? first : p->failure);
        p->credit -= MAX(p->furthest - resume, 0);
        if (p->credit <= 0)
            resume = MAX(resume, p->furthest);
        parse_recover(p, base, resume);
    } else if (is_namespace && node->kind == SYNTAX_GROUP) {
        for (int i = 0; i < node->count; i++)
            push(p, node->parts[i]);
    } else if (node->kind != SYNTAX_GROUP || node->count > 0) {
        push(p, node);
    }
}

/* When a brace is missing, the next function that is not indented shows where. */
static bool has_run_over(const Parser *p, const Token *opener)
{
    const Token *token = p->token;
    return p->lacks_brace && p->place == PLACE_CODE && token->starts_line &&
           token->indent <= opener->indent && starts_definition(token);
}

void parse_until_brace(Parser *p, const Token *opener, Place place, Rule *rule)
{
    if (!parse_enter(p, &p->nesting, MAX_CODE_NESTING))
        return;
    Place outer = p->place;
    p->place = place;
    while (!at_end(p) && !at(p, "}") && !has_run_over(p, opener))
        listed(p, rule);
    if (!accept(p, "}"))
        push(p, leaf(p, SYNTAX_BROKEN, p->token));
    p->place = outer;
    p->nesting--;
}

void parse_braced(Parser *p, Place place, Rule *rule)
{
    const Token *opener = p->token;
    expect(p, "{");
    parse_until_brace(p, opener, place, rule);
}

/* block = "{" statement* "}" */
Syntax *parse_block(Parser *p)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    parse_braced(p, PLACE_CODE, parse_statement);
    return parse_finish(p, SYNTAX_BLOCK, first, base);
}

/* file = statement* */
void parse_braced_file(Parser *p)
{
    while (!at_end(p))
        listed(p, parse_statement);
}

void parse_semicolon(Parser *p)
{
    bool is_implied = parsing(p, IN_SCRIPT) && (p->token->starts_line || at(p, "}"));
    if (!accept(p, ";") && !is_implied)
        parse_fail(p);
}
