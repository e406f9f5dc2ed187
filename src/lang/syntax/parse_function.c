/* Functions and lambdas in C, C++ and Java, and the parts of a function that every language has. */
#include "lang/syntax/parse.h"

enum { LONGEST_HEAD = 32 }; /* tokens in a function's name, or between its ) and its { */

Syntax *parse_function_body(Parser *parser, const Token *first, guint base, Rule *body)
{
    bool outer_has_yielded = parser->has_yielded;
    Place outer_place = parser->place;
    parser->has_yielded = false;
    parser->place = PLACE_CODE;

    Syntax *block = body(parser);
    parser->parts->pdata[base] = block;
    Syntax *function = parse_finish(parser, SYNTAX_FUNCTION, first, base);
    if (parser->has_yielded)
        function->flags |= IS_GENERATOR;

    parser->has_yielded = outer_has_yielded;
    parser->place = outer_place;
    return function;
}

Syntax *parse_returned(Parser *parser, Rule *value)
{
    const Token *first = parser->token;
    return NODE(parser, SYNTAX_BLOCK, first, NODE(parser, SYNTAX_RETURN, first, value(parser)));
}

/* ---- Telling a function from a variable or a call */

/* function-name = (class generics? "::")* ("~"? name | "operator" marks)
 * Stops at the ( that follows, and returns the name's first token; or NULL. */
static const Token *function_name(Parser *parser, const char **class_name)
{
    for (int i = 0; i < LONGEST_HEAD && parser->token->kind == TOKEN_NAME; i++) {
        const Token *word = advance(parser);
        parse_skip_generics(parser);
        if (!parsing(parser, IN_C_CPP) || !accept(parser, "::"))
            return at(parser, "(") && parser->token == word + 1 ? word : NULL;
        *class_name = g_hash_table_contains(parser->scopes, word->text) ? NULL : word->text;
        if (parser->token->kind != TOKEN_NAME)
            break;
    }

    const Token *word = parser->token;
    if (accept(parser, "~") || accept_keyword(parser, "operator")) {
        if (!at_end(parser))
            parser->token = token_past(parser->token);
        return at(parser, "(") ? word : NULL;
    }
    return NULL;
}

/* Steps from a function's ( over the parameters and what may follow, such as const and throws. */
static const Token *past_head(const Token *token)
{
    token = token_past(token);
    bool takes_anything = false;
    for (int i = 0; i < LONGEST_HEAD && token->kind != TOKEN_END; i++, token = token_past(token)) {
        if (TOKEN_IS_ANY(token, "throws", "->", "throw", "noexcept"))
            takes_anything = true;
        if (TOKEN_IS_ANY(token, "{", "}", ";", "=", ":") ||
            (!takes_anything && !TOKEN_IS_ANY(token, "const", "override", "final", "mutable")))
            break;
    }
    return token;
}

/* hanoi(n, from) int n; char from; { ... } */
static bool at_old_style(const Parser *parser)
{
    if (!parsing(parser, IN_C_CPP) || parser->place != PLACE_FILE)
        return false;

    bool starts_with_bare_name =
        parser->token[1].kind == TOKEN_NAME && TOKEN_IS_ANY(parser->token + 2, ",", ")");
    const Token *next = token_past(parser->token);
    bool type_follows = TOKEN_IS_ANY(next, "int", "char", "long", "short", "unsigned", "register",
                                     "struct", "float", "double");
    return starts_with_bare_name && type_follows && !token_is(next + 2, "(");
}

static bool at_body(const Parser *parser)
{
    const Token *next = past_head(parser->token);
    bool initialises = parsing(parser, IN_CPP) && token_is(next, ":") &&
                       next[1].kind == TOKEN_NAME && TOKEN_IS_ANY(next + 2, "(", "{");
    return token_is(next, "{") || initialises || at_old_style(parser);
}

/* A constructor, or a function whose int goes unsaid. */
bool parse_at_function_name(Parser *parser)
{
    if (parser->place == PLACE_CODE)
        return false;

    const Token *first = parser->token;
    const char *class_name = NULL;
    bool has_name = function_name(parser, &class_name) != NULL;
    bool may_lack_body = parser->place == PLACE_CLASS && parsing(parser, IN_CPP);
    bool is_function = has_name && (may_lack_body || at_body(parser));
    parser->token = first;
    return is_function;
}

/* Tells void f(Peg a) from Stack s(a). */
static bool at_parameters(Parser *parser)
{
    advance(parser);
    Specifiers specifiers = {0};
    if (at(parser, ")") || at(parser, "..."))
        return true;
    if (!parse_specifiers(parser, &specifiers) || AT_ANY(parser, "(", "{"))
        return false;
    if (specifiers.is_certain || specifiers.class_name != parser->token[-1].text ||
        g_hash_table_contains(parser->types, specifiers.class_name) ||
        token_is(parser->token - 1, "string"))
        return true;

    return parser->token->kind == TOKEN_NAME || at(parser, "&") ||
           (at(parser, "*") && TOKEN_IS_ANY(parser->token + 1, ",", ")", "*"));
}

/* Whether the name after a type starts a function or its prototype. */
bool parse_at_definition(Parser *parser)
{
    const Token *first = parser->token;
    const char *class_name = NULL;
    bool is_function = function_name(parser, &class_name) != NULL;

    /* Only in C++ may a variable have brackets after its name. */
    bool may_be_variable =
        parsing(parser, IN_CPP) && parser->place != PLACE_CLASS && !token_is(first - 1, "void");
    if (is_function && may_be_variable && !at_body(parser))
        is_function = at_parameters(parser);

    parser->token = first;
    return is_function;
}

/* ---- Definitions */

/* parameters = "(" ("void" | parameter ("," parameter)*)? ")" */
static void parameters(Parser *parser)
{
    expect(parser, "(");
    if (at(parser, "void") && token_is(parser->token + 1, ")"))
        advance(parser);
    for (bool more = !at(parser, ")"); more; more = accept(parser, ","))
        push(parser, parse_nested(parser, parse_parameter));
    expect(parser, ")");
}

static void retype_parameter(Parser *parser, guint base, const Syntax *declared)
{
    for (guint i = base; i < parser->parts->len && i < base + LONGEST_HEAD; i++) {
        Syntax *parameter = parser->parts->pdata[i];
        if (parameter->text == declared->text) {
            parameter->type = declared->type;
            parameter->class_name = declared->class_name;
        }
    }
}

/* old-style = declaration*, which give the parameters their types */
static void old_style(Parser *parser, guint base)
{
    parser->place = PLACE_CODE;
    while (parser->token->kind == TOKEN_KEYWORD) {
        const Syntax *declared = parse_deeper(parser, parse_declaration);
        if (declared->kind == SYNTAX_DECLARE)
            retype_parameter(parser, base, declared);
        for (int i = 0; declared->kind == SYNTAX_GROUP && i < declared->count; i++)
            retype_parameter(parser, base, declared->parts[i]);
    }
    parser->place = PLACE_FILE;
}

/* member-initialiser = name construction */
static Syntax *member_initialiser(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *member = parse_member_name(parser, first, parse_named(parser, first, "this"));
    Specifiers specifiers = {.class_name = g_hash_table_lookup(parser->fields, member->text)};
    return parse_assign(parser, first, member,
                        parse_construction(parser, parser->token, &specifiers));
}

/* body = (":" member-initialiser ("," member-initialiser)*)? block */
static Syntax *body(Parser *parser)
{
    guint base = parser->parts->len;
    for (bool more = accept(parser, ":"); more; more = accept(parser, ","))
        push(parser, member_initialiser(parser));
    const Token *first = parser->token;
    parse_braced(parser, PLACE_CODE, parse_statement);
    return parse_finish(parser, SYNTAX_BLOCK, first, base);
}

static const char *spelled(Parser *parser, const Token *name)
{
    if (name->kind == TOKEN_NAME)
        return name->text;
    g_autofree char *joined = g_strconcat(name[0].text, name[1].text, NULL);
    return syntax_name(parser->tree, joined);
}

/* function = function-name parameters qualifiers (old-style body | ("=" value)?)
 * A prototype gives NULL. */
Syntax *parse_function(Parser *parser, const Token *first, const Specifiers *result)
{
    const char *class_name = NULL;
    const Token *name = function_name(parser, &class_name);
    const Token *head_end = past_head(parser->token);
    bool has_body = at_body(parser);
    bool is_old = at_old_style(parser);

    guint base = parser->parts->len;
    push(parser, NULL);
    parameters(parser);
    if (parser->failure == NULL)
        parser->token = head_end;

    if (!has_body || name == NULL) {
        drop_parts(parser, base);
        if (accept(parser, "="))
            advance(parser);
        return NULL;
    }

    if (parser->place == PLACE_FILE &&
        class_name == NULL) /* a function hides a struct of its name */
        g_hash_table_remove(parser->types, name->text);
    if (is_old)
        old_style(parser, base + 1);
    Syntax *function = parse_function_body(parser, first, base, body);
    function->text = spelled(parser, name);
    function->class_name = class_name;
    function->line = name->line;
    if (!result->is_pointer && !result->is_array)
        function->type = result->type;
    return with_flags(function, IS_STATEMENT | (result->flags & IS_STATIC));
}

/* ---- Lambdas */

/* Those of C++ start with a bracket, and need no looking ahead. */
bool parse_at_lambda(const Parser *parser)
{
    const Token *head = parser->token;
    if (!parsing(parser, IN_JAVA | IN_SCRIPT))
        return false;
    if (token_is(head, "async") && !token_is(head + 1, "=>"))
        head++;
    return (head->kind == TOKEN_NAME || token_is(head, "(")) &&
           token_is(token_past(head), parsing(parser, IN_JAVA) ? "->" : "=>");
}

/* lambda-body = block | assignment */
Syntax *parse_lambda_body(Parser *parser)
{
    if (at(parser, "{"))
        return parse_block(parser);
    return parse_returned(parser, parse_assignment);
}

/* captures = "[" ("&" | "=" | "," | "*" | name)* "]". One with a value of its own is refused. */
static void captures(Parser *parser)
{
    expect(parser, "[");
    accept(parser, "=");
    while (parser->token->kind == TOKEN_NAME || AT_ANY(parser, "&", ",", "*"))
        advance(parser);
    expect(parser, "]");
}

/* lambda = captures (parameters qualifiers)? block | (name | parameters) "->" lambda-body */
Syntax *parse_lambda(Parser *parser)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    push(parser, NULL);
    if (parsing(parser, IN_JAVA)) {
        if (at(parser, "("))
            parameters(parser);
        else
            push(parser, parse_parameter(parser));
        expect(parser, "->");
        return with_flags(parse_function_body(parser, first, base, parse_lambda_body), IS_ARROW);
    }

    captures(parser);
    if (at(parser, "(")) {
        const Token *head_end = past_head(parser->token);
        parameters(parser);
        if (parser->failure == NULL)
            parser->token = head_end;
    }
    return with_flags(parse_function_body(parser, first, base, parse_block), IS_ARROW);
}
