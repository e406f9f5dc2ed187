/* Literals, names and brackets, and the calls, indexes and members that follow them. */
#include "lang/syntax/parse.h"

/* ---- Literals */

static Syntax *number(Parser *p)
{
    const Token *token = advance(p);
    Syntax *node = leaf(p, token->kind == TOKEN_REAL ? SYNTAX_REAL : SYNTAX_INTEGER, token);
    node->type = token->type;
    if (token->kind == TOKEN_REAL)
        node->real = token->real;
    else
        node->number = token->number;
    return node;
}

/* string = quoted+, where only C and Python allow more than one */
static Syntax *string(Parser *p)
{
    const Token *first = advance(p);
    if (p->token->kind != TOKEN_STRING || !parsing(p, IN_C_CPP | IN_PYTHON))
        return with_text(leaf(p, SYNTAX_STRING, first), first->string);
    g_autoptr(GString) text = g_string_new(first->string);
    while (p->token->kind == TOKEN_STRING)
        g_string_append(text, advance(p)->string);
    return with_text(leaf(p, SYNTAX_STRING, first),
                     arena_text(&p->tree->arena, text->str, text->len));
}

/* template = TEMPLATE_MARK (string | "(" expression ")")* ")" */
static void template(Parser *p)
{
    advance(p);
    while (p->token->kind == TOKEN_STRING || at(p, "(")) {
        if (accept(p, "(")) {
            push(p, parse_nested(p, parsing(p, IN_PYTHON) ? parse_python_tuple : parse_expression));
            expect(p, ")");
        } else {
            push(p, string(p));
        }
    }
    expect(p, ")");
}

/* text = (string | template)+, where only Python allows more than one */
static Syntax *text(Parser *p)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    bool has_template = false;
    do {
        has_template |= at(p, TEMPLATE_MARK);
        if (at(p, TEMPLATE_MARK))
            template(p);
        else
            push(p, string(p));
    } while (parsing(p, IN_PYTHON) && (at(p, TEMPLATE_MARK) || p->token->kind == TOKEN_STRING));
    return has_template ? parse_finish(p, SYNTAX_TEMPLATE, first, base)
                        : parse_group(p, first, base);
}

/* ---- Names */

static bool means_nothing(const Parser *p, const Token *name)
{
    if (parsing(p, IN_C_CPP))
        return TOKEN_IS_ANY(name, "NULL", "nullptr");
    if (parsing(p, IN_PYTHON))
        return token_is(name, "None");
    return token_is(name, "null") || (parsing(p, IN_SCRIPT) && token_is(name, "undefined"));
}

/* name = "::"? (namespace "::")* identifier */
static Syntax *name(Parser *p)
{
    const Token *first = p->token;
    accept(p, "::");
    while (token_is(p->token + 1, "::") && g_hash_table_contains(p->scopes, p->token->text))
        p->token += 2;
    const Token *word = p->token;
    expect_name(p);
    if (means_nothing(p, word))
        return leaf(p, SYNTAX_NOTHING, first);
    bool is_true = token_is(word, parsing(p, IN_PYTHON) ? "True" : "true");
    if (!is_true && !token_is(word, parsing(p, IN_PYTHON) ? "False" : "false"))
        return with_text(leaf(p, SYNTAX_NAME, first), word->text);
    Syntax *truth = leaf(p, SYNTAX_INTEGER, first);
    truth->type = (Type){TYPE_BOOLEAN, parsing(p, IN_TYPED) ? 8 : 0, false};
    truth->number = is_true;
    return truth;
}

/* ---- Primaries */

/* bracketed = "(" expression ")" | "[" items | object | initialiser | lambda */
static Syntax *bracketed(Parser *p)
{
    const Token *first = p->token;
    if (parsing(p, IN_PYTHON))
        return parse_python_display(p);
    if (at(p, "{"))
        return parsing(p, IN_SCRIPT) ? parse_script_object(p) : parse_initialiser(p);
    if (accept(p, "(")) {
        Syntax *inner = parse_nested(p, parse_expression);
        expect(p, ")");
        return inner;
    }
    if (!parsing(p, IN_SCRIPT))
        return parsing(p, IN_CPP) ? parse_lambda(p) : parse_fail(p);
    guint base = p->parts->len;
    advance(p);
    parse_items(p, "]");
    return parse_finish(p, SYNTAX_LIST, first, base);
}

/* primary = number | text | bracketed | new | function | class | conversion | name */
static Syntax *primary(Parser *p)
{
    const Token *first = p->token;
    if (first->kind == TOKEN_INTEGER || first->kind == TOKEN_REAL)
        return number(p);
    if (first->kind == TOKEN_STRING || at(p, TEMPLATE_MARK))
        return text(p);
    if (first->kind == TOKEN_OPAQUE || (parsing(p, IN_PYTHON) && at(p, "...")))
        return leaf(p, SYNTAX_OPAQUE, advance(p));
    if (at(p, "(") || at(p, "[") || at(p, "{"))
        return bracketed(p);
    if (at_keyword(p, "new"))
        return parse_new(p);
    if (parse_at_script_function(p))
        return parse_script_function(p);
    if (parsing(p, IN_SCRIPT) && at(p, "class"))
        return parse_script_class(p);
    Syntax *conversion = parse_conversion(p);
    return conversion != NULL ? conversion : name(p);
}

/* ---- What follows */

Syntax *parse_member_name(Parser *p, const Token *first, Syntax *owner)
{
    if (parsing(p, IN_JAVA))
        parse_skip_generics(p);
    const char *member = p->token->kind == TOKEN_KEYWORD ? advance(p)->text : expect_name(p);
    return with_text(NODE(p, SYNTAX_MEMBER, first, owner), member);
}

static Syntax *call(Parser *p, const Token *first, Syntax *callee)
{
    guint base = p->parts->len;
    push(p, callee);
    parse_items(p, ")");
    return parse_finish(p, SYNTAX_CALL, first, base);
}

static Syntax *subscript(Parser *p, const Token *first, Syntax *container)
{
    if (parsing(p, IN_PYTHON))
        return parse_python_subscript(p, first, container);
    Syntax *index = parse_nested(p, parse_expression);
    expect(p, "]");
    return NODE(p, SYNTAX_INDEX, first, container, index);
}

/* Steps over the <int> of get<int>(x), but not over the start of a < b. */
static void skip_template_arguments(Parser *p)
{
    const Token *before = p->token;
    if (parsing(p, IN_CPP) && parse_skip_generics(p) && !AT_ANY(p, "(", "::"))
        p->token = before;
}

static bool at_postfix_step(const Parser *p)
{
    return (at(p, "++") || at(p, "--")) && !(parsing(p, IN_SCRIPT) && p->token->starts_line);
}

/* postfix = primary ("(" items | "[" expression "]" | ("." | "->" | "::") name | "++" | "--")* */
Syntax *parse_postfix(Parser *p)
{
    const Token *first = p->token;
    Syntax *node = primary(p);
    for (;;) {
        if (node->kind == SYNTAX_NAME || node->kind == SYNTAX_MEMBER)
            skip_template_arguments(p);
        if (at(p, "?.") && TOKEN_IS_ANY(p->token + 1, "(", "["))
            advance(p);
        if (accept(p, "(")) {
            node = call(p, first, node);
        } else if (accept(p, "[")) {
            node = subscript(p, first, node);
        } else if (accept(p, ".") || accept(p, "?.") || accept(p, "::") ||
                   (parsing(p, IN_C_CPP) && accept(p, "->"))) {
            node = parse_member_name(p, first, node);
        } else if (at_postfix_step(p)) {
            Operator op = token_is(advance(p), "++") ? OP_ADD : OP_SUBTRACT;
            node = with_flags(with_op(NODE(p, SYNTAX_STEP, first, node), op), IS_POSTFIX);
        } else {
            return node;
        }
    }
}
