/* Literals, names and brackets, and the calls, indexes and members that follow them. */
#include "lang/syntax/parse.h"

/* ---- Literals */

static Syntax *number(Parser *parser)
{
    const Token *token = advance(parser);
    Syntax *node = leaf(parser, token->kind == TOKEN_REAL ? SYNTAX_REAL : SYNTAX_INTEGER, token);
    node->type = token->type;
    if (token->kind == TOKEN_REAL)
        node->real = token->real;
    else
        node->number = token->number;
    return node;
}

/* string = quoted+, where only C and Python allow more than one */
static Syntax *string(Parser *parser)
{
    const Token *first = advance(parser);
    if (parser->token->kind != TOKEN_STRING || !parsing(parser, IN_C_CPP | IN_PYTHON))
        return with_text(leaf(parser, SYNTAX_STRING, first), first->string);

    g_autoptr(GString) text = g_string_new(first->string);
    while (parser->token->kind == TOKEN_STRING)
        g_string_append(text, advance(parser)->string);
    return with_text(leaf(parser, SYNTAX_STRING, first),
                     arena_text(&parser->tree->arena, text->str, text->len));
}

/* template = TEMPLATE_MARK (string | "(" expression ")")* ")" */
static void template(Parser *parser)
{
    advance(parser);
    while (parser->token->kind == TOKEN_STRING || at(parser, "(")) {
        if (accept(parser, "(")) {
            Rule *field = parsing(parser, IN_PYTHON) ? parse_python_tuple : parse_expression;
            push(parser, parse_nested(parser, field));
            expect(parser, ")");
        } else {
            push(parser, string(parser));
        }
    }
    expect(parser, ")");
}

/* text = (string | template)+, where only Python allows more than one */
static Syntax *text(Parser *parser)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    bool has_template = false;
    do {
        if (at(parser, TEMPLATE_MARK)) {
            has_template = true;
            template(parser);
        } else {
            push(parser, string(parser));
        }
    } while (parsing(parser, IN_PYTHON) &&
             (at(parser, TEMPLATE_MARK) || parser->token->kind == TOKEN_STRING));

    if (has_template)
        return parse_finish(parser, SYNTAX_TEMPLATE, first, base);
    return parse_group(parser, first, base);
}

/* ---- Names */

static bool means_nothing(const Parser *parser, const Token *name)
{
    if (parsing(parser, IN_C_CPP))
        return TOKEN_IS_ANY(name, "NULL", "nullptr");
    if (parsing(parser, IN_PYTHON))
        return token_is(name, "None");
    return token_is(name, "null") || (parsing(parser, IN_SCRIPT) && token_is(name, "undefined"));
}

/* name = "::"? (namespace "::")* identifier */
static Syntax *name(Parser *parser)
{
    const Token *first = parser->token;
    accept(parser, "::");
    while (token_is(parser->token + 1, "::") &&
           g_hash_table_contains(parser->scopes, parser->token->text))
        parser->token += 2;

    const Token *word = parser->token;
    expect_name(parser);
    if (means_nothing(parser, word))
        return leaf(parser, SYNTAX_NOTHING, first);

    bool is_true = token_is(word, parsing(parser, IN_PYTHON) ? "True" : "true");
    if (!is_true && !token_is(word, parsing(parser, IN_PYTHON) ? "False" : "false"))
        return with_text(leaf(parser, SYNTAX_NAME, first), word->text);

    Syntax *truth = leaf(parser, SYNTAX_INTEGER, first);
    truth->type = (Type){TYPE_BOOLEAN, parsing(parser, IN_TYPED) ? 8 : 0, false};
    truth->number = is_true;
    return truth;
}

/* ---- Primaries */

/* bracketed = "(" expression ")" | "[" items | object | initialiser | lambda */
static Syntax *bracketed(Parser *parser)
{
    const Token *first = parser->token;
    if (parsing(parser, IN_PYTHON))
        return parse_python_display(parser);
    if (at(parser, "{")) {
        if (parsing(parser, IN_SCRIPT))
            return parse_script_object(parser);
        return parse_initialiser(parser);
    }
    if (accept(parser, "(")) {
        Syntax *inner = parse_nested(parser, parse_expression);
        expect(parser, ")");
        return inner;
    }
    if (!parsing(parser, IN_SCRIPT)) {
        if (parsing(parser, IN_CPP))
            return parse_lambda(parser);
        return parse_fail(parser);
    }

    guint base = parser->parts->len;
    advance(parser);
    parse_items(parser, "]");
    return parse_finish(parser, SYNTAX_LIST, first, base);
}

/* primary = number | text | bracketed | new | function | class | conversion | name */
static Syntax *primary(Parser *parser)
{
    const Token *first = parser->token;
    if (first->kind == TOKEN_INTEGER || first->kind == TOKEN_REAL)
        return number(parser);
    if (first->kind == TOKEN_STRING || at(parser, TEMPLATE_MARK))
        return text(parser);
    if (first->kind == TOKEN_OPAQUE || (parsing(parser, IN_PYTHON) && at(parser, "...")))
        return leaf(parser, SYNTAX_OPAQUE, advance(parser));
    if (at(parser, "(") || at(parser, "[") || at(parser, "{"))
        return bracketed(parser);
    if (at_keyword(parser, "new"))
        return parse_new(parser);
    if (parse_at_script_function(parser))
        return parse_script_function(parser);
    if (parsing(parser, IN_SCRIPT) && at(parser, "class"))
        return parse_script_class(parser);

    Syntax *conversion = parse_conversion(parser);
    if (conversion != NULL)
        return conversion;
    return name(parser);
}

/* ---- What follows */

Syntax *parse_member_name(Parser *parser, const Token *first, Syntax *owner)
{
    if (parsing(parser, IN_JAVA))
        parse_skip_generics(parser);
    const char *member =
        parser->token->kind == TOKEN_KEYWORD ? advance(parser)->text : expect_name(parser);
    return with_text(NODE(parser, SYNTAX_MEMBER, first, owner), member);
}

static Syntax *call(Parser *parser, const Token *first, Syntax *callee)
{
    guint base = parser->parts->len;
    push(parser, callee);
    parse_items(parser, ")");
    return parse_finish(parser, SYNTAX_CALL, first, base);
}

static Syntax *subscript(Parser *parser, const Token *first, Syntax *container)
{
    if (parsing(parser, IN_PYTHON))
        return parse_python_subscript(parser, first, container);
    Syntax *index = parse_nested(parser, parse_expression);
    expect(parser, "]");
    return NODE(parser, SYNTAX_INDEX, first, container, index);
}

/* Steps over the <int> of get<int>(x), but not over the start of a < b. */
static void skip_template_arguments(Parser *parser)
{
    const Token *before = parser->token;
    if (parsing(parser, IN_CPP) && parse_skip_generics(parser) && !AT_ANY(parser, "(", "::"))
        parser->token = before;
}

static bool at_postfix_step(const Parser *parser)
{
    return (at(parser, "++") || at(parser, "--")) &&
           !(parsing(parser, IN_SCRIPT) && parser->token->starts_line);
}

/* postfix = primary ("(" items | "[" expression "]" | ("." | "->" | "::") name | "++" | "--")* */
Syntax *parse_postfix(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *node = primary(parser);
    for (;;) {
        if (node->kind == SYNTAX_NAME || node->kind == SYNTAX_MEMBER)
            skip_template_arguments(parser);
        if (at(parser, "?.") && TOKEN_IS_ANY(parser->token + 1, "(", "["))
            advance(parser);
        if (accept(parser, "(")) {
            node = call(parser, first, node);
        } else if (accept(parser, "[")) {
            node = subscript(parser, first, node);
        } else if (accept(parser, ".") || accept(parser, "?.") || accept(parser, "::") ||
                   (parsing(parser, IN_C_CPP) && accept(parser, "->"))) {
            node = parse_member_name(parser, first, node);
        } else if (at_postfix_step(parser)) {
            Operator op = token_is(advance(parser), "++") ? OP_ADD : OP_SUBTRACT;
            node = with_flags(with_op(NODE(parser, SYNTAX_STEP, first, node), op), IS_POSTFIX);
        } else {
            return node;
        }
    }
}
