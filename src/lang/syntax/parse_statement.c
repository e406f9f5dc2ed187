/* The statements of the four languages with braces. */
#include "lang/syntax/parse.h"

/* condition = "(" expression ")" */
static Syntax *condition(Parser *parser)
{
    expect(parser, "(");
    Syntax *inner = parse_expression(parser);
    expect(parser, ")");
    return inner;
}

static bool at_variables(Parser *parser)
{
    if (parsing(parser, IN_SCRIPT))
        return AT_ANY(parser, "var", "let", "const");
    return parse_at_declaration(parser);
}

static Syntax *variables(Parser *parser)
{
    if (parsing(parser, IN_SCRIPT))
        return parse_script_declaration(parser);
    return parse_declaration(parser);
}

/* expression-statement = expression ";" */
static Syntax *expression_statement(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *expression = parse_expression(parser);
    parse_semicolon(parser);
    return parse_span(parser, expression, first);
}

/* if = "if" condition statement ("else" statement)? */
static Syntax *if_statement(Parser *parser)
{
    const Token *first = advance(parser);
    Syntax *test = condition(parser);
    Syntax *then = parse_statement(parser);

    Syntax *otherwise = NULL;
    if (accept(parser, "else"))
        otherwise = parse_statement(parser);
    return NODE(parser, SYNTAX_IF, first, test, then, otherwise);
}

/* ---- Loops */

/* while = "while" condition statement */
static Syntax *while_statement(Parser *parser)
{
    const Token *first = advance(parser);
    Syntax *test = condition(parser);
    return NODE(parser, SYNTAX_LOOP, first, NULL, test, NULL, parse_statement(parser));
}

/* do = "do" statement "while" condition ";" */
static Syntax *do_statement(Parser *parser)
{
    const Token *first = advance(parser);
    Syntax *body = parse_statement(parser);
    expect(parser, "while");
    Syntax *test = condition(parser);
    if (!parsing(parser, IN_SCRIPT) || at(parser, ";"))
        expect(parser, ";");
    return with_flags(NODE(parser, SYNTAX_LOOP, first, NULL, test, NULL, body), TESTS_LAST);
}

/* each = (":" | "of" | "in") expression ")" statement
 * A pattern comes last in a group that declares its names, and the loop takes its place there. */
static Syntax *each(Parser *parser, const Token *first, Syntax *target)
{
    unsigned flags = at(parser, "in") ? OVER_KEYS : 0;
    advance(parser);
    Syntax *container = parse_expression(parser);
    expect(parser, ")");
    Syntax *body = parse_statement(parser);
    if (target->kind != SYNTAX_GROUP)
        return with_flags(NODE(parser, SYNTAX_EACH, first, target, container, body), flags);
    if (target->count == 0)
        return parse_fail_at(parser, first);

    Syntax **last = &target->parts[target->count - 1];
    *last = with_flags(NODE(parser, SYNTAX_EACH, first, *last, container, body), flags);
    target->kind = SYNTAX_BLOCK;
    return parse_span(parser, target, first);
}

/* for = "for" "(" (variables | postfix) each
 *     | "for" "(" (variables | expression? ";") expression? ";" expression? ")" statement */
static Syntax *for_statement(Parser *parser)
{
    const Token *first = advance(parser);
    expect(parser, "(");
    Syntax *start = NULL;
    if (at_variables(parser))
        start = variables(parser);
    else if (parsing(parser, IN_SCRIPT) && !at_end(parser) &&
             TOKEN_IS_ANY(token_past(parser->token), "of", "in"))
        start = parse_postfix(parser);
    else if (!accept(parser, ";"))
        start = expression_statement(parser);

    if (start != NULL && !token_is(parser->token - 1, ";") && AT_ANY(parser, ":", "of", "in"))
        return each(parser, first, start);

    Syntax *test = at(parser, ";") ? NULL : parse_expression(parser);
    expect(parser, ";");
    Syntax *step = at(parser, ")") ? NULL : parse_expression(parser);
    expect(parser, ")");
    return NODE(parser, SYNTAX_LOOP, first, start, test, step, parse_statement(parser));
}

/* ---- Switches */

/* case = ("case" value ("," value)* | "default") (":" | "->" statement)
 * Pushes all that it makes but the last, which it returns. */
static Syntax *case_label(Parser *parser)
{
    const Token *first = advance(parser);
    Rule *read_value = parsing(parser, IN_JAVA) ? parse_arithmetic : parse_assignment;
    Syntax *value = token_is(first, "case") ? read_value(parser) : NULL;
    while (value != NULL && accept(parser, ",")) {
        push(parser, NODE(parser, SYNTAX_CASE, first, value));
        value = read_value(parser);
    }

    if (!accept(parser, "->")) {
        expect(parser, ":");
        return NODE(parser, SYNTAX_CASE, first, value);
    }

    push(parser, NODE(parser, SYNTAX_CASE, first, value));
    push(parser, parse_statement(parser));
    return leaf(parser, SYNTAX_BREAK, parser->token - 1);
}

static Syntax *switch_item(Parser *parser)
{
    if (AT_ANY(parser, "case", "default"))
        return case_label(parser);
    return parse_statement(parser);
}

/* switch = "switch" condition "{" (case | statement)* "}" */
static Syntax *switch_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    push(parser, condition(parser));
    parse_braced(parser, PLACE_CODE, switch_item);
    Syntax *node = parse_finish(parser, SYNTAX_SWITCH, first, base);

    /* A broken statement may have been a label, and a jump would pass over it unawares. */
    for (int i = 1; i < node->count; i++)
        if (node->parts[i]->kind == SYNTAX_BROKEN)
            return node->parts[i];
    return node;
}

/* ---- Jumps */

/* return = ("return" | "throw") expression? ";" */
static Syntax *return_statement(Parser *parser)
{
    const Token *first = advance(parser);
    bool is_bare =
        AT_ANY(parser, ";", "}") || (parsing(parser, IN_SCRIPT) && parser->token->starts_line);
    Syntax *value = is_bare ? NULL : parse_expression(parser);
    parse_semicolon(parser);
    if (token_is(first, "throw"))
        return leaf(parser, SYNTAX_THROW, first);
    return NODE(parser, SYNTAX_RETURN, first, value);
}

/* jump = ("break" | "continue" | "goto") label? ";" */
static Syntax *jump(Parser *parser)
{
    const Token *first = advance(parser);
    SyntaxKind kind = token_is(first, "break") ? SYNTAX_BREAK : SYNTAX_CONTINUE;
    if (token_is(first, "goto") ||
        (parser->token->kind == TOKEN_NAME && !parser->token->starts_line)) {
        expect_name(parser);
        kind = SYNTAX_BROKEN;
    }
    parse_semicolon(parser);
    return leaf(parser, kind, first);
}

/* ---- Statements that wrap others */

/* resource = (specifiers name "=")? assignment */
static Syntax *resource(Parser *parser)
{
    if (parse_at_declaration(parser))
        return parse_parameter(parser);
    return parse_assignment(parser);
}

/* try = ("try" | "synchronized") ("(" (resource ";"?)* ")")? block catch* ("finally" block)? */
static Syntax *try_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    if (accept(parser, "(")) {
        for (bool more = true; more && !at(parser, ")"); more = accept(parser, ";"))
            push(parser, resource(parser));
        expect(parser, ")");
    }

    push(parser, parse_block(parser));
    while (accept(parser, "catch")) {
        if (at(parser, "("))
            skip_brackets(parser);
        parse_block(parser);
    }

    if (accept(parser, "finally"))
        push(parser, parse_block(parser));
    return parse_finish(parser, SYNTAX_BLOCK, first, base);
}

/* namespace = ("namespace" name? | "extern" string) "{" statement* "}" */
static Syntax *namespace(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    while (parser->token->kind == TOKEN_NAME || parser->token->kind == TOKEN_STRING ||
           at(parser, "::")) {
        g_hash_table_add(parser->scopes, (gpointer)parser->token->text);
        advance(parser);
    }
    parse_braced(parser, PLACE_FILE, parse_statement);
    return parse_finish(parser, SYNTAX_GROUP, first, base);
}

/* ignored = ("import" | "package" | "using" | "assert") anything ";" */
static Syntax *ignored(Parser *parser)
{
    const Token *first = advance(parser);
    while (!at_end(parser) && !AT_ANY(parser, ";", "}") &&
           (!parser->token->starts_line || token_is(first, "assert")))
        parser->token = token_past(parser->token);
    accept(parser, ";");
    return leaf(parser, SYNTAX_GROUP, first);
}

/* export = "export" ("default"? statement | "{" anything ";") */
static Syntax *export(Parser *parser)
{
    if (TOKEN_IS_ANY(parser->token + 1, "{", "*"))
        return ignored(parser);
    advance(parser);
    accept(parser, "default");
    return parse_statement(parser);
}

/* ---- Choosing the rule */

static Rule *rule_for_keyword(const Parser *parser)
{
    static const struct {
        const char *keyword;
        Rule *rule;
    } RULES[] = {
        {"if", if_statement},   {"return", return_statement},
        {"for", for_statement}, {"while", while_statement},
        {"do", do_statement},   {"switch", switch_statement},
        {"break", jump},        {"continue", jump},
        {"goto", jump},         {"throw", return_statement},
        {"try", try_statement}, {"namespace", namespace},
        {"import", ignored},    {"package", ignored},
        {"assert", ignored},    {"export", export},
    };

    const Token *next = parser->token + 1;
    if (at(parser, "using"))
        return token_is(next + 1, "=") ? parse_alias : ignored;
    if (at(parser, "synchronized") && token_is(next, "("))
        return try_statement;
    if (at(parser, "extern") && next->kind == TOKEN_STRING && token_is(next + 1, "{"))
        return namespace;
    if (at(parser, "class") && parsing(parser, IN_SCRIPT))
        return parse_script_class;

    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++)
        if (at(parser, RULES[i].keyword))
            return RULES[i].rule;
    return NULL;
}

/* statement = block | ";" | if | for | ... | label ":" statement | function | variables
 *           | expression-statement */
static Syntax *statement(Parser *parser)
{
    const Token *first = parser->token;
    Rule *rule = first->kind == TOKEN_KEYWORD ? rule_for_keyword(parser) : NULL;
    if (rule != NULL)
        return rule(parser);
    if (at(parser, "{"))
        return parse_block(parser);
    if (accept(parser, ";"))
        return leaf(parser, SYNTAX_GROUP, first);
    if (token_is(first + 1, ":") &&
        (first->kind == TOKEN_NAME || AT_ANY(parser, "public", "private", "protected"))) {
        parser->token += 2;
        if (parser->place == PLACE_CODE && !at(parser, "}"))
            return parse_statement(parser);
        return leaf(parser, SYNTAX_GROUP, first);
    }
    if (parse_at_script_function(parser)) {
        Syntax *function = parse_script_function(parser);
        return with_flags(function, function->text != NULL ? IS_STATEMENT : 0);
    }
    if (at_variables(parser))
        return variables(parser);
    if (parser->place == PLACE_CLASS)
        return parse_fail(parser);
    return expression_statement(parser);
}

Syntax *parse_statement(Parser *parser)
{
    return parse_deeper(parser, statement);
}
