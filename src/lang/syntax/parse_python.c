/* Python's statements, and the indentation that groups them. */
#include "lang/syntax/parse.h"

static void line(Parser *parser);

static bool at_newline(const Parser *parser)
{
    return parser->token->kind == TOKEN_NEWLINE;
}

static bool at_end_of_statement(const Parser *parser)
{
    return at_newline(parser) || at_end(parser) || at(parser, ";");
}

/* ---- Simple statements */

static bool at_print_statement(const Parser *parser)
{
    const Token *next = parser->token + 1;
    if (!at(parser, "print") || TOKEN_IS_ANY(next, "=", ".", ","))
        return false;
    if (!token_is(next, "("))
        return true;

    /* print ("%d") % n and print ("disk"), n only look like calls. */
    const Token *after = token_past(next);
    return TOKEN_IS_ANY(after, "%", "+", "*", ".") ||
           (token_is(after, ",") && next->start > parser->token->end &&
            !token_is(after + 1, "print"));
}

static Syntax *keyword(Parser *parser, const Token *first, const char *name, Syntax *value)
{
    return with_text(NODE(parser, SYNTAX_KEYWORD, first, value), syntax_name(parser->tree, name));
}

/* print = "print" (">>" test ","?)? (test ","?)* */
static Syntax *print_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    push(parser, with_text(leaf(parser, SYNTAX_NAME, first), first->text));

    const Token *arrows = parser->token;
    Syntax *file = NULL;
    bool more = true;
    if (accept(parser, ">>")) {
        file = keyword(parser, arrows, "file", parse_python_test(parser));
        more = accept(parser, ",");
    }

    while (more && !at_end_of_statement(parser)) {
        push(parser, parse_python_test(parser));
        more = accept(parser, ",");
    }

    /* A comma at the end keeps the line open. */
    const Token *last = parser->token - 1;
    if (token_is(last, ","))
        push(parser,
             keyword(parser, last, "end", with_text(leaf(parser, SYNTAX_STRING, last), " ")));
    if (file != NULL)
        push(parser, file);
    return parse_finish(parser, SYNTAX_CALL, first, base);
}

/* del = "del" postfix ("," postfix)* */
static Syntax *del_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    do {
        const Token *start = parser->token;
        Syntax *target = parse_postfix(parser);
        if (target->kind == SYNTAX_INDEX) {
            Syntax *pop = NODE(parser, SYNTAX_MEMBER, start, target->parts[0]);
            pop->text = syntax_name(parser->tree, "pop");
            push(parser, NODE(parser, SYNTAX_CALL, start, pop, target->parts[1]));
        } else if (target->kind != SYNTAX_NAME && target->kind != SYNTAX_MEMBER) {
            parse_fail_at(parser, start);
        }
    } while (accept(parser, ","));
    return parse_group(parser, first, base);
}

/* outer = ("global" | "nonlocal") name ("," name)* */
static Syntax *outer_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    do {
        const Token *name = parser->token;
        expect_name(parser);
        push(parser, with_text(leaf(parser, SYNTAX_OUTER, name), name->text));
    } while (accept(parser, ","));
    return parse_group(parser, first, base);
}

/* assignment = tuple (":" test)? (("=" | "+=" | ...) assignment)? */
static Syntax *assignment(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *target = parse_python_tuple(parser);
    if ((target->kind == SYNTAX_NAME || target->kind == SYNTAX_MEMBER) && accept(parser, ":")) {
        parse_python_test(parser);
        if (!at(parser, "="))
            return leaf(parser, SYNTAX_GROUP, first);
    }

    Operator op;
    if (!parse_assignment_mark(parser, &op))
        return target;
    return with_op(parse_assign(parser, first, target, parse_deeper(parser, assignment)), op);
}

/* from is left free as a name, since students do call a peg that. */
static bool at_import(const Parser *parser)
{
    const Token *next = parser->token + 1;
    return at(parser, "import") ||
           (at(parser, "from") && (next->kind == TOKEN_NAME || token_is(next, ".")));
}

/* simple = "return" tuple? | "break" | "continue" | outer | del | print | assignment
 *        | ("raise" | "pass" | "assert" | "import" | "from") anything */
static Syntax *simple_statement(Parser *parser)
{
    const Token *first = parser->token;
    if (accept(parser, "return")) {
        Syntax *value = at_end_of_statement(parser) ? NULL : parse_python_tuple(parser);
        return NODE(parser, SYNTAX_RETURN, first, value);
    }
    if (accept(parser, "break") || accept(parser, "continue"))
        return leaf(parser, token_is(first, "break") ? SYNTAX_BREAK : SYNTAX_CONTINUE, first);
    if (AT_ANY(parser, "global", "nonlocal"))
        return outer_statement(parser);
    if (at(parser, "del"))
        return del_statement(parser);
    if (at_print_statement(parser))
        return print_statement(parser);
    if (!AT_ANY(parser, "raise", "pass", "assert") && !at_import(parser))
        return assignment(parser);

    while (!at_end_of_statement(parser))
        advance(parser);
    return leaf(parser, token_is(first, "raise") ? SYNTAX_THROW : SYNTAX_GROUP, first);
}

/* simple-line = simple (";" simple)* ";"? newline */
static void simple_line(Parser *parser)
{
    bool more = true;
    while (more) {
        const Token *first = parser->token;
        Syntax *statement = simple_statement(parser);
        more = accept(parser, ";") && !at_newline(parser);
        if (statement->kind != SYNTAX_GROUP || statement->count > 0)
            push(parser, parse_span(parser, statement, first));
    }

    if (!at_newline(parser))
        parse_fail(parser);
    advance(parser);
}

/* ---- Suites */

/* Steps over a line and those indented under it. Prose may stand over a definition, though. */
static const Token *next_line(const Parser *parser, const Token *token, int indent)
{
    for (; token->kind != TOKEN_END; token++) {
        const Token *next = token + 1;
        if (token->kind != TOKEN_NEWLINE)
            continue;

        bool starts_definition = parser->place != PLACE_CODE && TOKEN_IS_ANY(next, "def", "class");
        if (next->indent <= indent || starts_definition)
            return next;
    }
    return token;
}

static void line_or_broken(Parser *parser, int indent)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    if (first->indent == indent)
        line(parser);
    else
        parse_fail(parser);
    if (parser->failure != NULL)
        parse_recover(parser, base, next_line(parser, parser->furthest, indent));
}

/* suite = ":" (simple-line | newline indented-line+) */
static Syntax *suite(Parser *parser)
{
    int outer_indent = parser->header->indent;
    guint base = parser->parts->len;
    expect(parser, ":");
    const Token *first = at_newline(parser) ? parser->token + 1 : parser->token;

    if (!at_newline(parser)) {
        simple_line(parser);
    } else if (first->kind == TOKEN_END || first->indent <= outer_indent) {
        parse_fail(parser);
    } else {
        advance(parser);
        while (!at_end(parser) && parser->token->indent >= first->indent)
            line_or_broken(parser, first->indent);
        /* A line between two levels may be meant for either, so it breaks both. */
        if (!at_end(parser) && parser->token->indent > outer_indent)
            push(parser, leaf(parser, SYNTAX_BROKEN, parser->token));
    }
    return parse_finish(parser, SYNTAX_BLOCK, first, base);
}

static Syntax *nested_suite(Parser *parser)
{
    return parse_nested(parser, suite);
}

static Syntax *suite_of(Parser *parser, const Token *header)
{
    Place outer = parser->place;
    parser->header = header;
    parser->place = token_is(header, "class") ? PLACE_CLASS : PLACE_CODE;
    Syntax *block = nested_suite(parser);
    parser->place = outer;
    return block;
}

static bool at_clause(const Parser *parser, const Token *header, const char *word)
{
    return at(parser, word) && parser->token->indent == header->indent;
}

/* ---- Compound statements */

/* if = ("if" | "elif") test suite (if | "else" suite)? */
static Syntax *if_statement(Parser *parser)
{
    const Token *first = advance(parser);
    Syntax *condition = parse_python_test(parser);
    Syntax *then = suite_of(parser, first);

    Syntax *otherwise = NULL;
    if (at_clause(parser, first, "elif"))
        otherwise = parse_deeper(parser, if_statement);
    else if (at_clause(parser, first, "else"))
        otherwise = suite_of(parser, advance(parser));
    return NODE(parser, SYNTAX_IF, first, condition, then, otherwise);
}

/* loop = ("while" test | "for" targets "in" tuple) suite. An else after it is refused. */
static Syntax *loop(Parser *parser)
{
    const Token *first = advance(parser);
    Syntax *node = NULL;
    if (token_is(first, "while")) {
        Syntax *condition = parse_python_test(parser);
        node = NODE(parser, SYNTAX_LOOP, first, NULL, condition, NULL, suite_of(parser, first));
    } else {
        Syntax *target = parse_python_targets(parser);
        expect(parser, "in");
        Syntax *container = parse_python_tuple(parser);
        node = NODE(parser, SYNTAX_EACH, first, target, container, suite_of(parser, first));
    }

    if (at_clause(parser, first, "else"))
        return parse_fail(parser);
    return node;
}

/* try = "try" suite ("except" anything suite)* ("else" suite)? ("finally" suite)? */
static Syntax *try_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    push(parser, suite_of(parser, first));
    while (at_clause(parser, first, "except")) {
        while (!at_end_of_statement(parser) && !at(parser, ":"))
            parser->token = token_past(parser->token);
        suite_of(parser, first);
    }

    if (at_clause(parser, first, "else"))
        push(parser, suite_of(parser, advance(parser)));
    if (at_clause(parser, first, "finally"))
        push(parser, suite_of(parser, advance(parser)));
    return parse_finish(parser, SYNTAX_GROUP, first, base);
}

/* with = "with" test ("as" postfix)? ("," ...)* suite */
static Syntax *with_statement(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    do {
        const Token *start = parser->token;
        Syntax *resource = parse_python_test(parser);
        if (accept(parser, "as"))
            resource = parse_assign(parser, start, parse_postfix(parser), resource);
        push(parser, resource);
    } while (accept(parser, ","));
    push(parser, suite_of(parser, first));
    return parse_finish(parser, SYNTAX_GROUP, first, base);
}

/* def = "async"? "def" name "(" parameters ("->" test)? suite */
static Syntax *def(Parser *parser)
{
    const Token *first = parser->token;
    unsigned flags = IS_STATEMENT;
    if (accept(parser, "async"))
        flags |= IS_ASYNC;
    expect(parser, "def");
    const Token *name = parser->token;
    expect_name(parser);

    guint base = parser->parts->len;
    push(parser, NULL);
    expect(parser, "(");
    parse_python_parameters(parser, ")");
    if (accept(parser, "->"))
        parse_python_test(parser);

    parser->header = first;
    Syntax *function = parse_function_body(parser, first, base, nested_suite);
    parse_name_function(function, name->text, name->line);
    return with_flags(function, flags);
}

/* class = "class" name ("(" ... ")")? suite */
static Syntax *class(Parser *parser)
{
    const Token *first = advance(parser);
    const char *name = expect_name(parser);
    if (at(parser, "("))
        skip_brackets(parser);
    Syntax *members = suite_of(parser, first);
    members->kind = SYNTAX_CLASS;
    return with_text(parse_span(parser, members, first), name);
}

/* decorated = ("@" test newline)+ (def | class) */
static Syntax *decorated(Parser *parser)
{
    const Token *first = parser->token;
    unsigned flags = 0;
    while (accept(parser, "@")) {
        flags |= at(parser, "staticmethod") ? IS_STATIC : IS_DECORATED;
        parse_python_test(parser);
        if (!at_newline(parser))
            parse_fail(parser);
        advance(parser);
    }
    Syntax *definition = at(parser, "class") ? class(parser) : def(parser);
    return with_flags(parse_span(parser, definition, first), flags);
}

/* line = if | loop | try | with | def | class | decorated | simple-line */
static void line(Parser *parser)
{
    static const struct {
        const char *word;
        Rule *rule;
    } RULES[] = {
        {"if", if_statement},     {"def", def},     {"for", loop},
        {"while", loop},          {"class", class}, {"try", try_statement},
        {"with", with_statement}, {"@", decorated},
    };

    Rule *rule = at(parser, "async") && token_is(parser->token + 1, "def") ? def : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(RULES) && rule == NULL; i++)
        if (at(parser, RULES[i].word))
            rule = RULES[i].rule;

    if (rule != NULL)
        push(parser, rule(parser));
    else
        simple_line(parser);
}

/* file = line*, at any indentation, since pasted code often keeps that of its page */
void parse_python_file(Parser *parser)
{
    while (!at_end(parser))
        line_or_broken(parser, parser->token->indent);
}
