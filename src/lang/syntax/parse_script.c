/* JavaScript's functions, classes, objects and declarations. */
#include "lang/syntax/parse.h"

/* ---- Functions */

/* pattern = name | "[" items | object */
static Syntax *pattern(Parser *parser)
{
    const Token *first = parser->token;
    if (AT_ANY(parser, "[", "{"))
        return parse_postfix(parser);
    const char *name = expect_name(parser);
    return with_text(leaf(parser, SYNTAX_NAME, first), name);
}

/* parameter = "..."? pattern ("=" assignment)?
 * A pattern gets a name that no code can spell, and statements that take it apart. */
static void parameter(Parser *parser, GPtrArray *prologue)
{
    const Token *first = parser->token;
    unsigned flags = 0;
    if (accept(parser, "..."))
        flags = IS_GATHERING;

    Syntax *target = pattern(parser);
    const char *name = target->text;
    if (target->kind != SYNTAX_NAME) {
        g_autofree char *made_up = g_strdup_printf("argument@%u", prologue->len);
        Syntax *whole = parse_named(parser, first, made_up);
        guint base = parser->parts->len;
        parse_declare_pattern(parser, target, 0);
        push(parser, parse_assign(parser, first, target, whole));
        g_ptr_array_add(prologue, parse_finish(parser, SYNTAX_GROUP, first, base));
        name = whole->text;
    }
    Syntax *value = parse_optional_value(parser);
    push(parser, with_flags(with_text(NODE(parser, SYNTAX_DECLARE, first, value), name), flags));
}

static void add_prologue(Parser *parser, Syntax *body, GPtrArray *prologue)
{
    for (int i = 0; i < body->count; i++)
        g_ptr_array_add(prologue, body->parts[i]);
    body->count = (int)prologue->len;
    body->parts = ARENA_NEW(&parser->tree->arena, Syntax *, body->count);
    memcpy(body->parts, prologue->pdata, sizeof(Syntax *) * prologue->len);
}

/* callable = (name | "(" (parameter ","?)* ")") body */
static Syntax *callable(Parser *parser, const Token *first, Rule *body)
{
    g_autoptr(GPtrArray) prologue = g_ptr_array_new();
    guint base = parser->parts->len;
    push(parser, NULL);
    if (accept(parser, "(")) {
        for (bool more = true; more && !at(parser, ")"); more = accept(parser, ","))
            parameter(parser, prologue);
        expect(parser, ")");
    } else {
        parameter(parser, prologue);
    }

    Syntax *function = parse_function_body(parser, first, base, body);
    if (prologue->len > 0)
        add_prologue(parser, function->parts[0], prologue);
    return function;
}

bool parse_at_script_function(const Parser *parser)
{
    return parsing(parser, IN_SCRIPT) &&
           token_is(past_optional(parser->token, "async"), "function");
}

/* function = "async"? "function" "*"? name? callable */
Syntax *parse_script_function(Parser *parser)
{
    const Token *first = parser->token;
    unsigned flags = 0;
    if (accept(parser, "async"))
        flags |= IS_ASYNC;
    advance(parser);
    if (accept(parser, "*"))
        flags |= IS_GENERATOR;

    const Token *name = NULL;
    if (parser->token->kind == TOKEN_NAME)
        name = advance(parser);
    if (!at(parser, "("))
        return parse_fail(parser);

    Syntax *function = callable(parser, first, parse_block);
    if (name != NULL)
        parse_name_function(function, name->text, name->line);
    return with_flags(function, flags);
}

/* arrow-body = "=>" lambda-body */
static Syntax *arrow_body(Parser *parser)
{
    expect(parser, "=>");
    return parse_lambda_body(parser);
}

/* arrow = "async"? callable */
Syntax *parse_script_arrow(Parser *parser)
{
    const Token *first = parser->token;
    unsigned flags = IS_ARROW;
    if (!token_is(first + 1, "=>") && accept(parser, "async"))
        flags |= IS_ASYNC;
    return with_flags(callable(parser, first, arrow_body), flags);
}

/* ---- Classes and objects */

/* qualifiers = ("static" | "async" | "get" | "set" | "*")*. Each may also be the name itself. */
static unsigned qualifiers(Parser *parser)
{
    unsigned flags = 0;
    while (AT_ANY(parser, "static", "async", "get", "set", "*") &&
           !TOKEN_IS_ANY(parser->token + 1, "(", "=", ":", ",", ";", "}")) {
        const Token *word = advance(parser);
        if (token_is(word, "static"))
            flags |= IS_STATIC;
        else if (token_is(word, "async"))
            flags |= IS_ASYNC;
        else if (token_is(word, "*"))
            flags |= IS_GENERATOR;
        else
            flags |= IS_DECORATED;
    }
    return flags;
}

static bool at_word(const Parser *parser)
{
    return parser->token->kind == TOKEN_NAME || parser->token->kind == TOKEN_KEYWORD;
}

/* member = qualifiers (block | word callable | word ("=" assignment)? ";") | ";" */
static Syntax *member(Parser *parser)
{
    const Token *first = parser->token;
    if (accept(parser, ";"))
        return leaf(parser, SYNTAX_GROUP, first);

    unsigned flags = qualifiers(parser);
    if (at(parser, "{"))
        return with_flags(parse_block(parser), flags);
    if (!at_word(parser))
        return parse_fail(parser);

    const Token *name = advance(parser);
    if (at(parser, "(")) {
        Syntax *method = callable(parser, first, parse_block);
        parse_name_function(method, name->text, name->line);
        return with_flags(method, flags | IS_STATEMENT);
    }

    Syntax *value = parse_optional_value(parser);
    parse_name_function(value, name->text, name->line);
    parse_semicolon(parser);
    return with_flags(with_text(NODE(parser, SYNTAX_DECLARE, first, value), name->text), flags);
}

/* class = "class" name? ("extends" postfix)? "{" member* "}" */
Syntax *parse_script_class(Parser *parser)
{
    const Token *first = advance(parser);
    const char *name = syntax_name(parser->tree, "");
    if (!AT_ANY(parser, "{", "extends"))
        name = expect_name(parser);
    if (accept(parser, "extends"))
        parse_deeper(parser, parse_postfix);

    guint base = parser->parts->len;
    parse_braced(parser, PLACE_CLASS, member);
    return with_text(parse_finish(parser, SYNTAX_CLASS, first, base), name);
}

/* key = word | literal | "[" assignment "]" */
static Syntax *key(Parser *parser)
{
    const Token *first = parser->token;
    if (at_word(parser) || first->kind == TOKEN_STRING) {
        advance(parser);
        const char *text = first->kind == TOKEN_STRING ? first->string : first->text;
        return with_text(leaf(parser, SYNTAX_STRING, first), text);
    }
    if (!accept(parser, "[")) {
        if (first->kind == TOKEN_INTEGER)
            return parse_postfix(parser);
        return parse_fail(parser);
    }

    Syntax *computed = parse_assignment(parser);
    expect(parser, "]");
    return computed;
}

/* property = qualifiers key (":" assignment | callable) | name ("=" assignment)?
 * Pushes the key, and returns the value. */
static Syntax *property(Parser *parser)
{
    const Token *first = parser->token;
    unsigned flags = qualifiers(parser);
    const Token *word = parser->token;
    Syntax *name = key(parser);
    push(parser, name);

    if (word->kind == TOKEN_NAME && AT_ANY(parser, ",", "}", "=")) {
        parser->token = word;
        return parse_assignment(parser);
    }

    Syntax *value = NULL;
    if (at(parser, "(")) {
        value = with_flags(callable(parser, first, parse_block), flags);
    } else {
        expect(parser, ":");
        value = parse_assignment(parser);
    }

    if (name->kind == SYNTAX_STRING)
        parse_name_function(value, syntax_name(parser->tree, name->text), name->line);
    return value;
}

/* object = "{" ((property | "..." assignment) ","?)* "}" */
Syntax *parse_script_object(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    SyntaxKind kind = SYNTAX_MAP;
    for (bool more = true; more && !at(parser, "}"); more = accept(parser, ",")) {
        if (accept(parser, "...")) {
            kind = SYNTAX_OPAQUE;
            push(parser, parse_nested(parser, parse_assignment));
        } else {
            push(parser, parse_nested(parser, property));
        }
    }
    expect(parser, "}");
    return parse_finish(parser, kind, first, base);
}

/* ---- Declarations */

/* binding = pattern ("=" assignment)? */
static void binding(Parser *parser, unsigned flags)
{
    const Token *first = parser->token;
    Syntax *target = pattern(parser);
    Syntax *value = parse_optional_value(parser);
    if (target->kind != SYNTAX_NAME) {
        parse_declare_pattern(parser, target, flags & IS_HOISTED);
        if (value != NULL)
            push(parser, parse_assign(parser, first, target, value));
        else
            push(parser, target);
    } else if (value != NULL && value->kind == SYNTAX_CLASS) {
        push(parser, with_text(value, target->text));
    } else {
        parse_name_function(value, target->text, first->line);
        Syntax *variable = with_text(NODE(parser, SYNTAX_DECLARE, first, value), target->text);
        push(parser, with_flags(variable, flags));
    }
}

/* declaration = ("var" | "let" | "const") binding ("," binding)* ";"
 * In the head of a for, it may end at of or in instead. */
Syntax *parse_script_declaration(Parser *parser)
{
    const Token *first = advance(parser);
    unsigned flags = 0;
    if (token_is(first, "var"))
        flags = IS_HOISTED;
    else if (token_is(first, "const"))
        flags = IS_CONSTANT;

    guint base = parser->parts->len;
    do
        binding(parser, flags);
    while (accept(parser, ","));

    if (!AT_ANY(parser, "of", "in") || !token_is(first - 1, "("))
        parse_semicolon(parser);
    return parse_group(parser, first, base);
}
