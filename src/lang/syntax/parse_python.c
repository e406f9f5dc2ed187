/* Python's statements, and the indentation that groups them. */
#include "lang/syntax/parse.h"

static void line(Parser *p);

static bool at_newline(const Parser *p)
{
    return p->token->kind == TOKEN_NEWLINE;
}

static bool at_end_of_statement(const Parser *p)
{
    return at_newline(p) || at_end(p) || at(p, ";");
}

/* ---- Simple statements */

static bool at_print_statement(const Parser *p)
{
    const Token *next = p->token + 1;
    if (!at(p, "print") || TOKEN_IS_ANY(next, "=", ".", ","))
        return false;
    if (!token_is(next, "("))
        return true;
    /* print ("%d") % n and print ("disk"), n only look like calls. */
    const Token *after = token_past(next);
    return TOKEN_IS_ANY(after, "%", "+", "*", ".") ||
           (token_is(after, ",") && next->start > p->token->end && !token_is(after + 1, "print"));
}

static Syntax *keyword(Parser *p, const Token *first, const char *name, Syntax *value)
{
    return with_text(NODE(p, SYNTAX_KEYWORD, first, value), syntax_name(p->tree, name));
}

/* print = "print" (">>" test ","?)? (test ","?)* */
static Syntax *print_statement(Parser *p)
{
    const Token *first = advance(p), *arrows = p->token;
    guint base = p->parts->len;
    push(p, with_text(leaf(p, SYNTAX_NAME, first), first->text));
    Syntax *file = accept(p, ">>") ? keyword(p, arrows, "file", parse_python_test(p)) : NULL;
    for (bool more = file == NULL || accept(p, ","); more && !at_end_of_statement(p);
         more = accept(p, ","))
        push(p, parse_python_test(p));
    const Token *last = p->token - 1;
    if (token_is(last, ","))
        push(p, keyword(p, last, "end", with_text(leaf(p, SYNTAX_STRING, last), " ")));
    if (file != NULL)
        push(p, file);
    return parse_finish(p, SYNTAX_CALL, first, base);
}

/* del = "del" postfix ("," postfix)* */
static Syntax *del_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    do {
        const Token *start = p->token;
        Syntax *target = parse_postfix(p);
        if (target->kind == SYNTAX_INDEX) {
            Syntax *pop = NODE(p, SYNTAX_MEMBER, start, target->parts[0]);
            pop->text = syntax_name(p->tree, "pop");
            push(p, NODE(p, SYNTAX_CALL, start, pop, target->parts[1]));
        } else if (target->kind != SYNTAX_NAME && target->kind != SYNTAX_MEMBER) {
            parse_fail_at(p, start);
        }
    } while (accept(p, ","));
    return parse_group(p, first, base);
}

/* outer = ("global" | "nonlocal") name ("," name)* */
static Syntax *outer_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    do {
        const Token *name = p->token;
        expect_name(p);
        push(p, with_text(leaf(p, SYNTAX_OUTER, name), name->text));
    } while (accept(p, ","));
    return parse_group(p, first, base);
}

/* assignment = tuple (":" test)? (("=" | "+=" | ...) assignment)? */
static Syntax *assignment(Parser *p)
{
    const Token *first = p->token;
    Syntax *target = parse_python_tuple(p);
    if ((target->kind == SYNTAX_NAME || target->kind == SYNTAX_MEMBER) && accept(p, ":")) {
        parse_python_test(p);
        if (!at(p, "="))
            return leaf(p, SYNTAX_GROUP, first);
    }
    Operator op;
    if (!parse_assignment_mark(p, &op))
        return target;
    return with_op(parse_assign(p, first, target, parse_deeper(p, assignment)), op);
}

/* from is left free as a name, since students do call a peg that. */
static bool at_import(const Parser *p)
{
    const Token *next = p->token + 1;
    return at(p, "import") || (at(p, "from") && (next->kind == TOKEN_NAME || token_is(next, ".")));
}

/* simple = "return" tuple? | "break" | "continue" | outer | del | print | assignment
 *        | ("raise" | "pass" | "assert" | "import" | "from") anything */
static Syntax *simple_statement(Parser *p)
{
    const Token *first = p->token;
    if (accept(p, "return"))
        return NODE(p, SYNTAX_RETURN, first, at_end_of_statement(p) ? NULL : parse_python_tuple(p));
    if (accept(p, "break") || accept(p, "continue"))
        return leaf(p, token_is(first, "break") ? SYNTAX_BREAK : SYNTAX_CONTINUE, first);
    if (AT_ANY(p, "global", "nonlocal"))
        return outer_statement(p);
    if (at(p, "del"))
        return del_statement(p);
    if (at_print_statement(p))
        return print_statement(p);
    if (!AT_ANY(p, "raise", "pass", "assert") && !at_import(p))
        return assignment(p);
    while (!at_end_of_statement(p))
        advance(p);
    return leaf(p, token_is(first, "raise") ? SYNTAX_THROW : SYNTAX_GROUP, first);
}

/* simple-line = simple (";" simple)* ";"? newline */
static void simple_line(Parser *p)
{
    bool more = true;
    while (more) {
        const Token *first = p->token;
        Syntax *statement = simple_statement(p);
        more = accept(p, ";") && !at_newline(p);
        if (statement->kind != SYNTAX_GROUP || statement->count > 0)
            push(p, parse_span(p, statement, first));
    }
    if (!at_newline(p))
        parse_fail(p);
    advance(p);
}

/* ---- Suites */

/* Steps over a line and those indented under it. Prose may stand over a definition, though. */
static const Token *next_line(const Parser *p, const Token *token, int indent)
{
    for (; token->kind != TOKEN_END; token++) {
        const Token *next = token + 1;
        if (token->kind == TOKEN_NEWLINE &&
            (next->indent <= indent ||
             (p->place != PLACE_CODE && TOKEN_IS_ANY(next, "def", "class"))))
            return next;
    }
    return token;
}

static void line_or_broken(Parser *p, int indent)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    if (first->indent == indent)
        line(p);
    else
        parse_fail(p);
    if (p->failure != NULL)
        parse_recover(p, base, next_line(p, p->furthest, indent));
}

/* suite = ":" (simple-line | newline indented-line+) */
static Syntax *suite(Parser *p)
{
    int outer_indent = p->header->indent;
    guint base = p->parts->len;
    expect(p, ":");
    const Token *first = p->token + at_newline(p);
    if (!at_newline(p)) {
        simple_line(p);
    } else if (first->kind == TOKEN_END || first->indent <= outer_indent) {
        parse_fail(p);
    } else {
        advance(p);
        while (!at_end(p) && p->token->indent >= first->indent)
            line_or_broken(p, first->indent);
        /* A line between two levels may be meant for either, so it breaks both. */
        if (!at_end(p) && p->token->indent > outer_indent)
            push(p, leaf(p, SYNTAX_BROKEN, p->token));
    }
    return parse_finish(p, SYNTAX_BLOCK, first, base);
}

static Syntax *nested_suite(Parser *p)
{
    return parse_nested(p, suite);
}

static Syntax *suite_of(Parser *p, const Token *header)
{
    Place outer = p->place;
    p->header = header;
    p->place = token_is(header, "class") ? PLACE_CLASS : PLACE_CODE;
    Syntax *block = nested_suite(p);
    p->place = outer;
    return block;
}

static bool at_clause(const Parser *p, const Token *header, const char *word)
{
    return at(p, word) && p->token->indent == header->indent;
}

/* ---- Compound statements */

/* if = ("if" | "elif") test suite (if | "else" suite)? */
static Syntax *if_statement(Parser *p)
{
    const Token *first = advance(p);
    Syntax *condition = parse_python_test(p);
    Syntax *then = suite_of(p, first), *otherwise = NULL;
    if (at_clause(p, first, "elif"))
        otherwise = parse_deeper(p, if_statement);
    else if (at_clause(p, first, "else"))
        otherwise = suite_of(p, advance(p));
    return NODE(p, SYNTAX_IF, first, condition, then, otherwise);
}

/* loop = ("while" test | "for" targets "in" tuple) suite. An else after it is refused. */
static Syntax *loop(Parser *p)
{
    const Token *first = advance(p);
    Syntax *node = NULL;
    if (token_is(first, "while")) {
        Syntax *condition = parse_python_test(p);
        node = NODE(p, SYNTAX_LOOP, first, NULL, condition, NULL, suite_of(p, first));
    } else {
        Syntax *target = parse_python_targets(p);
        expect(p, "in");
        Syntax *container = parse_python_tuple(p);
        node = NODE(p, SYNTAX_EACH, first, target, container, suite_of(p, first));
    }
    return at_clause(p, first, "else") ? parse_fail(p) : node;
}

/* try = "try" suite ("except" anything suite)* ("else" suite)? ("finally" suite)? */
static Syntax *try_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    push(p, suite_of(p, first));
    while (at_clause(p, first, "except")) {
        while (!at_end_of_statement(p) && !at(p, ":"))
            p->token = token_past(p->token);
        suite_of(p, first);
    }
    if (at_clause(p, first, "else"))
        push(p, suite_of(p, advance(p)));
    if (at_clause(p, first, "finally"))
        push(p, suite_of(p, advance(p)));
    return parse_finish(p, SYNTAX_GROUP, first, base);
}

/* with = "with" test ("as" postfix)? ("," ...)* suite */
static Syntax *with_statement(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    do {
        const Token *start = p->token;
        Syntax *resource = parse_python_test(p);
        push(p, accept(p, "as") ? parse_assign(p, start, parse_postfix(p), resource) : resource);
    } while (accept(p, ","));
    push(p, suite_of(p, first));
    return parse_finish(p, SYNTAX_GROUP, first, base);
}

/* def = "async"? "def" name "(" parameters ("->" test)? suite */
static Syntax *def(Parser *p)
{
    const Token *first = p->token;
    unsigned flags = IS_STATEMENT | (accept(p, "async") ? IS_ASYNC : 0);
    expect(p, "def");
    const Token *name = p->token;
    expect_name(p);
    guint base = p->parts->len;
    push(p, NULL);
    expect(p, "(");
    parse_python_parameters(p, ")");
    if (accept(p, "->"))
        parse_python_test(p);
    p->header = first;
    Syntax *function = parse_function_body(p, first, base, nested_suite);
    parse_name_function(function, name->text, name->line);
    return with_flags(function, flags);
}

/* class = "class" name ("(" ... ")")? suite */
static Syntax *class(Parser *p)
{
    const Token *first = advance(p);
    const char *name = expect_name(p);
    if (at(p, "("))
        skip_brackets(p);
    Syntax *members = suite_of(p, first);
    members->kind = SYNTAX_CLASS;
    return with_text(parse_span(p, members, first), name);
}

/* decorated = ("@" test newline)+ (def | class) */
static Syntax *decorated(Parser *p)
{
    const Token *first = p->token;
    unsigned flags = 0;
    while (accept(p, "@")) {
        flags |= at(p, "staticmethod") ? IS_STATIC : IS_DECORATED;
        parse_python_test(p);
        if (!at_newline(p))
            parse_fail(p);
        advance(p);
    }
    return with_flags(parse_span(p, at(p, "class") ? class(p) : def(p), first), flags);
}

/* line = if | loop | try | with | def | class | decorated | simple-line */
static void line(Parser *p)
{
    static const struct {
        const char *word;
        Rule *rule;
    } RULES[] = {
        {"if", if_statement},     {"def", def},     {"for", loop},
        {"while", loop},          {"class", class}, {"try", try_statement},
        {"with", with_statement}, {"@", decorated},
    };
    Rule *rule = at(p, "async") && token_is(p->token + 1, "def") ? def : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(RULES) && rule == NULL; i++)
        if (at(p, RULES[i].word))
            rule = RULES[i].rule;
    if (rule != NULL)
        push(p, rule(p));
    else
        simple_line(p);
}

/* file = line*, at any indentation, since pasted code often keeps that of its page */
void parse_python_file(Parser *p)
{
    while (!at_end(p))
        line_or_broken(p, p->token->indent);
}
