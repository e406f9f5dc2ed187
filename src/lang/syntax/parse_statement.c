/* The statements of the four languages with braces. */
#include "lang/syntax/parse.h"

/* condition = "(" expression ")" */
static Syntax *condition(Parser *p)
{
    expect(p, "(");
    Syntax *inner = parse_expression(p);
    expect(p, ")");
    return inner;
}

static bool at_variables(Parser *p)
{
    return parsing(p, IN_SCRIPT) ? AT_ANY(p, "var", "let", "const") : parse_at_declaration(p);
}

static Syntax *variables(Parser *p)
{
    return parsing(p, IN_SCRIPT) ? parse_script_declaration(p) : parse_declaration(p);
}

/* expression-statement = expression ";" */
static Syntax *expression_statement(Parser *p)
{
    const Token *first = p->token;
    Syntax *expression = parse_expression(p);
    parse_semicolon(p);
    return parse_span(p, expression, first);
}

/* if = "if" condition statement ("else" statement)? */
static Syntax *if_statement(Parser *p)
{
    const Token *first = advance(p);
    Syntax *test = condition(p);
    Syntax *then = parse_statement(p);
    return NODE(p, SYNTAX_IF, first, test, then, accept(p, "else") ? parse_statement(p) : NULL);
}

/* ---- Loops */

/* while = "while" condition statement */
static Syntax *while_statement(Parser *p)
{
    const Token *first = advance(p);
    Syntax *test = condition(p);
    return NODE(p, SYNTAX_LOOP, first, NULL, test, NULL, parse_statement(p));
}

/* do = "do" statement "while" condition ";" */
static Syntax *do_statement(Parser *p)
{
    const Token *first = advance(p);
    Syntax *body = parse_statement(p);
    expect(p, "while");
    Syntax *test = condition(p);
    if (!parsing(p, IN_SCRIPT) || at(p, ";"))
        expect(p, ";");
    return with_flags(NODE(p, SYNTAX_LOOP, first, NULL, test, NULL, body), TESTS_LAST);
}

/* each = (":" | "of" | "in") expression ")" statement
 * A pattern comes last in a group that declares its names, and the loop takes its place there. */
static Syntax *each(Parser *p, const Token *first, Syntax *target)
{
    unsigned flags = token_is(advance(p), "in") ? OVER_KEYS : 0;
    Syntax *container = parse_expression(p);
    expect(p, ")");
    Syntax *body = parse_statement(p);
    if (target->kind != SYNTAX_GROUP)
        return with_flags(NODE(p, SYNTAX_EACH, first, target, container, body), flags);
    if (target->count == 0)
        return parse_fail_at(p, first);
    Syntax **last = &target->parts[target->count - 1];
    *last = with_flags(NODE(p, SYNTAX_EACH, first, *last, container, body), flags);
    target->kind = SYNTAX_BLOCK;
    return parse_span(p, target, first);
}

/* for = "for" "(" (variables | postfix) each
 *     | "for" "(" (variables | expression? ";") expression? ";" expression? ")" statement */
static Syntax *for_statement(Parser *p)
{
    const Token *first = advance(p);
    expect(p, "(");
    Syntax *start = NULL;
    if (at_variables(p))
        start = variables(p);
    else if (parsing(p, IN_SCRIPT) && !at_end(p) && TOKEN_IS_ANY(token_past(p->token), "of", "in"))
        start = parse_postfix(p);
    else if (!accept(p, ";"))
        start = expression_statement(p);
    if (start != NULL && !token_is(p->token - 1, ";") && AT_ANY(p, ":", "of", "in"))
        return each(p, first, start);
    Syntax *test = at(p, ";") ? NULL : parse_expression(p);
    expect(p, ";");
    Syntax *step = at(p, ")") ? NULL : parse_expression(p);
    expect(p, ")");
    return NODE(p, SYNTAX_LOOP, first, start, test, step, parse_statement(p));
}

/* ---- Switches */

/* case = ("case" value ("," value)* | "default") (":" | "->" statement)
 * Pushes all that it makes but the last, which it returns. */
static Syntax *case_label(Parser *p)
{
    const Token *first = advance(p);
    Rule *read_value = parsing(p, IN_JAVA) ? parse_arithmetic : parse_assignment;
    Syntax *value = token_is(first, "case") ? read_value(p) : NULL;
    while (value != NULL && accept(p, ",")) {
        push(p, NODE(p, SYNTAX_CASE, first, value));
        value = read_value(p);
    }
    if (!accept(p, "->")) {
        expect(p, ":");
        return NODE(p, SYNTAX_CASE, first, value);
    }
    push(p, NODE(p, SYNTAX_CASE, first, value));
    push(p, parse_statement(p));
    return leaf(p, SYNTAX_BREAK, p->token - 1);
}

static Syntax *switch_item(Parser *p)
{
    return AT_ANY(p, "case", "default") ? case_label(p) : parse_statement(p);
}

/* switch = "switch" condition "{" (case | statement)* "}" */
static Syntax *switch_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    push(p, condition(p));
    parse_braced(p, PLACE_CODE, switch_item);
    Syntax *node = parse_finish(p, SYNTAX_SWITCH, first, base);
    /* A broken statement may have been a label, and a jump would pass over it unawares. */
    for (int i = 1; i < node->count; i++)
        if (node->parts[i]->kind == SYNTAX_BROKEN)
            return node->parts[i];
    return node;
}

/* ---- Jumps */

/* return = ("return" | "throw") expression? ";" */
static Syntax *return_statement(Parser *p)
{
    const Token *first = advance(p);
    bool is_bare = AT_ANY(p, ";", "}") || (parsing(p, IN_SCRIPT) && p->token->starts_line);
    Syntax *value = is_bare ? NULL : parse_expression(p);
    parse_semicolon(p);
    return token_is(first, "throw") ? leaf(p, SYNTAX_THROW, first)
                                    : NODE(p, SYNTAX_RETURN, first, value);
}

/* jump = ("break" | "continue" | "goto") label? ";" */
static Syntax *jump(Parser *p)
{
    const Token *first = advance(p);
    SyntaxKind kind = token_is(first, "break") ? SYNTAX_BREAK : SYNTAX_CONTINUE;
    if (token_is(first, "goto") || (p->token->kind == TOKEN_NAME && !p->token->starts_line)) {
        expect_name(p);
        kind = SYNTAX_BROKEN;
    }
    parse_semicolon(p);
    return leaf(p, kind, first);
}

/* ---- Statements that wrap others */

/* resource = (specifiers name "=")? assignment */
static Syntax *resource(Parser *p)
{
    return parse_at_declaration(p) ? parse_parameter(p) : parse_assignment(p);
}

/* try = ("try" | "synchronized") ("(" (resource ";"?)* ")")? block catch* ("finally" block)? */
static Syntax *try_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    if (accept(p, "(")) {
        for (bool more = true; more && !at(p, ")"); more = accept(p, ";"))
            push(p, resource(p));
        expect(p, ")");
    }
    push(p, parse_block(p));
    while (accept(p, "catch")) {
        if (at(p, "("))
            skip_brackets(p);
        parse_block(p);
    }
    if (accept(p, "finally"))
        push(p, parse_block(p));
    return parse_finish(p, SYNTAX_BLOCK, first, base);
}

/* namespace = ("namespace" name? | "extern" string) "{" statement* "}" */
static Syntax *namespace(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    for (; p->token->kind == TOKEN_NAME || p->token->kind == TOKEN_STRING || at(p, "::");
         advance(p))
        g_hash_table_add(p->scopes, (gpointer)p->token->text);
    parse_braced(p, PLACE_FILE, parse_statement);
    return parse_finish(p, SYNTAX_GROUP, first, base);
}

/* ignored = ("import" | "package" | "using" | "assert") anything ";" */
static Syntax *ignored(Parser *p)
{
    const Token *first = advance(p);
    while (!at_end(p) && !AT_ANY(p, ";", "}") &&
           (!p->token->starts_line || token_is(first, "assert")))
        p->token = token_past(p->token);
    accept(p, ";");
    return leaf(p, SYNTAX_GROUP, first);
}

/* export = "export" ("default"? statement | "{" anything ";") */
static Syntax *export(Parser *p)
{
    if (TOKEN_IS_ANY(p->token + 1, "{", "*"))
        return ignored(p);
    advance(p);
    accept(p, "default");
    return parse_statement(p);
}

/* ---- Choosing the rule */

static Rule *rule_for_keyword(const Parser *p)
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
    const Token *next = p->token + 1;
    if (at(p, "using"))
        return token_is(next + 1, "=") ? parse_alias : ignored;
    if (at(p, "synchronized") && token_is(next, "("))
        return try_statement;
    if (at(p, "extern") && next->kind == TOKEN_STRING && token_is(next + 1, "{"))
        return namespace;
    if (at(p, "class") && parsing(p, IN_SCRIPT))
        return parse_script_class;
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++)
        if (at(p, RULES[i].keyword))
            return RULES[i].rule;
    return NULL;
}

/* statement = block | ";" | if | for | ... | label ":" statement | function | variables
 *           | expression-statement */
static Syntax *statement(Parser *p)
{
    const Token *first = p->token;
    Rule *rule = first->kind == TOKEN_KEYWORD ? rule_for_keyword(p) : NULL;
    if (rule != NULL)
        return rule(p);
    if (at(p, "{"))
        return parse_block(p);
    if (accept(p, ";"))
        return leaf(p, SYNTAX_GROUP, first);
    if (token_is(first + 1, ":") &&
        (first->kind == TOKEN_NAME || AT_ANY(p, "public", "private", "protected"))) {
        p->token += 2;
        return p->place == PLACE_CODE && !at(p, "}") ? parse_statement(p)
                                                     : leaf(p, SYNTAX_GROUP, first);
    }
    if (parse_at_script_function(p)) {
        Syntax *function = parse_script_function(p);
        return with_flags(function, function->text != NULL ? IS_STATEMENT : 0);
    }
    if (at_variables(p))
        return variables(p);
    return p->place == PLACE_CLASS ? parse_fail(p) : expression_statement(p);
}

Syntax *parse_statement(Parser *p)
{
    return parse_deeper(p, statement);
}
