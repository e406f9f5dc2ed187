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

    token = past_optional(token, "static");
    return TOKEN_IS_ANY(token, "class", "function", "void", "int", "long") &&
           token[1].kind == TOKEN_NAME && TOKEN_IS_ANY(token + 2, "(", "{");
}

static bool may_follow_statement(const Parser *parser, const Token *token)
{
    if (token_is(token, "}") || (token->starts_line && !token_is(token, "{")))
        return true;
    return parser->place != PLACE_CODE && starts_definition(token);
}

/* Where the next statement may start. Too early a guess only makes a second SYNTAX_BROKEN. */
static const Token *next_statement(const Parser *parser, const Token *first, const Token *from)
{
    for (const Token *token = from; token->kind != TOKEN_END; token++) {
        if (token > first && may_follow_statement(parser, token))
            return token;
        if (token_is(token, ";") || token_is(token, "}") ||
            (token_is(token, "{") && token->partner > 0))
            return token_past(token);

        /* Outside functions, a stray bracket may have paired with one beyond the solver. */
        if (parser->place == PLACE_CODE)
            token += token->partner;
    }
    return parser->end;
}

/* Prose before a function can swallow its head, so reading resumes before the failure if it may. */
static void listed(Parser *parser, Rule *rule)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    bool is_namespace = at_keyword(parser, "namespace") || at_keyword(parser, "extern");
    Syntax *node = rule(parser);

    if (parser->failure != NULL) {
        const Token *resume =
            next_statement(parser, first, parser->credit > 0 ? first : parser->failure);
        parser->credit -= MAX(parser->furthest - resume, 0);
        if (parser->credit <= 0)
            resume = MAX(resume, parser->furthest);
        parse_recover(parser, base, resume);
    } else if (is_namespace && node->kind == SYNTAX_GROUP) {
        for (int i = 0; i < node->count; i++)
            push(parser, node->parts[i]);
    } else if (node->kind != SYNTAX_GROUP || node->count > 0) {
        push(parser, node);
    }
}

/* When a brace is missing, the next function that is not indented shows where. */
static bool has_run_over(const Parser *parser, const Token *opener)
{
    const Token *token = parser->token;
    return parser->lacks_brace && parser->place == PLACE_CODE && token->starts_line &&
           token->indent <= opener->indent && starts_definition(token);
}

void parse_until_brace(Parser *parser, const Token *opener, Place place, Rule *rule)
{
    if (!parse_enter(parser, &parser->nesting, MAX_CODE_NESTING))
        return;

    Place outer = parser->place;
    parser->place = place;
    while (!at_end(parser) && !at(parser, "}") && !has_run_over(parser, opener))
        listed(parser, rule);
    if (!accept(parser, "}"))
        push(parser, leaf(parser, SYNTAX_BROKEN, parser->token));
    parser->place = outer;
    parser->nesting--;
}

void parse_braced(Parser *parser, Place place, Rule *rule)
{
    const Token *opener = parser->token;
    expect(parser, "{");
    parse_until_brace(parser, opener, place, rule);
}

/* block = "{" statement* "}" */
Syntax *parse_block(Parser *parser)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    parse_braced(parser, PLACE_CODE, parse_statement);
    return parse_finish(parser, SYNTAX_BLOCK, first, base);
}

/* file = statement* */
void parse_braced_file(Parser *parser)
{
    while (!at_end(parser))
        listed(parser, parse_statement);
}

void parse_semicolon(Parser *parser)
{
    bool is_implied = parsing(parser, IN_SCRIPT) && (parser->token->starts_line || at(parser, "}"));
    if (!accept(parser, ";") && !is_implied)
        parse_fail(parser);
}
