/* Functions and lambdas in C, C++ and Java, and the parts of a function that every language has. */
#include "lang/syntax/parse.h"

enum { LONGEST_HEAD = 32 }; /* tokens in a function's name, or between its ) and its { */

Syntax *parse_function_body(Parser *p, const Token *first, guint base, Rule *body)
{
    bool outer_has_yielded = p->has_yielded;
    Place outer_place = p->place;
    p->has_yielded = false;
    p->place = PLACE_CODE;
    Syntax *block = body(p);
    p->parts->pdata[base] = block;
    Syntax *function = parse_finish(p, SYNTAX_FUNCTION, first, base);
    function->flags |= p->has_yielded ? IS_GENERATOR : 0;
    p->has_yielded = outer_has_yielded;
    p->place = outer_place;
    return function;
}

Syntax *parse_returned(Parser *p, Rule *value)
{
    const Token *first = p->token;
    return NODE(p, SYNTAX_BLOCK, first, NODE(p, SYNTAX_RETURN, first, value(p)));
}

/* ---- Telling a function from a variable or a call */

/* function-name = (class generics? "::")* ("~"? name | "operator" marks)
 * Stops at the ( that follows, and returns the name's first token; or NULL. */
static const Token *function_name(Parser *p, const char **class_name)
{
    for (int i = 0; i < LONGEST_HEAD && p->token->kind == TOKEN_NAME; i++) {
        const Token *word = advance(p);
        parse_skip_generics(p);
        if (!parsing(p, IN_C_CPP) || !accept(p, "::"))
            return at(p, "(") && p->token == word + 1 ? word : NULL;
        *class_name = g_hash_table_contains(p->scopes, word->text) ? NULL : word->text;
        if (p->token->kind != TOKEN_NAME)
            break;
    }
    const Token *word = p->token;
    if (accept(p, "~") || accept_keyword(p, "operator")) {
        p->token = at_end(p) ? p->token : token_past(p->token);
        return at(p, "(") ? word : NULL;
    }
    return NULL;
}

/* Steps from a function's ( over the parameters and what may follow, such as const and throws. */
static const Token *past_head(const Token *token)
{
    token = token_past(token);
    bool takes_anything = false;
    for (int i = 0; i < LONGEST_HEAD && token->kind != TOKEN_END; i++, token = token_past(token)) {
        takes_anything |= TOKEN_IS_ANY(token, "throws", "->", "throw", "noexcept");
        if (TOKEN_IS_ANY(token, "{", "}", ";", "=", ":") ||
            (!takes_anything && !TOKEN_IS_ANY(token, "const", "override", "final", "mutable")))
            break;
    }
    return token;
}

/* hanoi(n, from) int n; char from; { ... } */
static bool at_old_style(const Parser *p)
{
    const Token *next = token_past(p->token);
    return parsing(p, IN_C_CPP) && p->place == PLACE_FILE && p->token[1].kind == TOKEN_NAME &&
           TOKEN_IS_ANY(p->token + 2, ",", ")") &&
           TOKEN_IS_ANY(next, "int", "char", "long", "short", "unsigned", "register", "struct",
                        "float", "double") &&
           !token_is(next + 2, "(");
}

static bool at_body(const Parser *p)
{
    const Token *next = past_head(p->token);
    bool initialises = parsing(p, IN_CPP) && token_is(next, ":") && next[1].kind == TOKEN_NAME &&
                       TOKEN_IS_ANY(next + 2, "(", "{");
    return token_is(next, "{") || initialises || at_old_style(p);
}

/* A constructor, or a function whose int goes unsaid. */
bool parse_at_function_name(Parser *p)
{
    const Token *first = p->token;
    const char *class_name = NULL;
    bool is_function = p->place != PLACE_CODE && function_name(p, &class_name) != NULL &&
                       (at_body(p) || (p->place == PLACE_CLASS && parsing(p, IN_CPP)));
    p->token = first;
    return is_function;
}

/* Tells void f(Peg a) from Stack s(a). */
static bool at_parameters(Parser *p)
{
    advance(p);
    Specifiers specifiers = {0};
    if (at(p, ")") || at(p, "..."))
        return true;
    if (!parse_specifiers(p, &specifiers) || AT_ANY(p, "(", "{"))
        return false;
    if (specifiers.is_certain || specifiers.class_name != p->token[-1].text ||
        g_hash_table_contains(p->types, specifiers.class_name) || token_is(p->token - 1, "string"))
        return true;
    return p->token->kind == TOKEN_NAME || at(p, "&") ||
           (at(p, "*") && TOKEN_IS_ANY(p->token + 1, ",", ")", "*"));
}

/* Whether the name after a type starts a function or its prototype. */
bool parse_at_definition(Parser *p)
{
    const Token *first = p->token;
    const char *class_name = NULL;
    bool is_function = function_name(p, &class_name) != NULL &&
                       (!parsing(p, IN_CPP) || p->place == PLACE_CLASS ||
                        token_is(first - 1, "void") || at_body(p) || at_parameters(p));
    p->token = first;
    return is_function;
}

/* ---- Definitions */

/* parameters = "(" ("void" | parameter ("," parameter)*)? ")" */
static void parameters(Parser *p)
{
    expect(p, "(");
    if (at(p, "void") && token_is(p->token + 1, ")"))
        advance(p);
    for (bool more = !at(p, ")"); more; more = accept(p, ","))
        push(p, parse_nested(p, parse_parameter));
    expect(p, ")");
}

static void retype_parameter(Parser *p, guint base, const Syntax *declared)
{
    for (guint i = base; i < p->parts->len && i < base + LONGEST_HEAD; i++) {
        Syntax *parameter = p->parts->pdata[i];
        if (parameter->text == declared->text) {
            parameter->type = declared->type;
            parameter->class_name = declared->class_name;
        }
    }
}

/* old-style = declaration*, which give the parameters their types */
static void old_style(Parser *p, guint base)
{
    p->place = PLACE_CODE;
    while (p->token->kind == TOKEN_KEYWORD) {
        const Syntax *declared = parse_deeper(p, parse_declaration);
        if (declared->kind == SYNTAX_DECLARE)
            retype_parameter(p, base, declared);
        for (int i = 0; declared->kind == SYNTAX_GROUP && i < declared->count; i++)
            retype_parameter(p, base, declared->parts[i]);
    }
    p->place = PLACE_FILE;
}

/* member-initialiser = name construction */
static Syntax *member_initialiser(Parser *p)
{
    const Token *first = p->token;
    Syntax *member = parse_member_name(p, first, parse_named(p, SYNTAX_NAME, first, "this"));
    Specifiers specifiers = {.class_name = g_hash_table_lookup(p->fields, member->text)};
    return parse_assign(p, first, member, parse_construction(p, p->token, &specifiers));
}

/* body = (":" member-initialiser ("," member-initialiser)*)? block */
static Syntax *body(Parser *p)
{
    guint base = p->parts->len;
    for (bool more = accept(p, ":"); more; more = accept(p, ","))
        push(p, member_initialiser(p));
    const Token *first = p->token;
    parse_braced(p, PLACE_CODE, parse_statement);
    return parse_finish(p, SYNTAX_BLOCK, first, base);
}

static const char *spelled(Parser *p, const Token *name)
{
    if (name->kind == TOKEN_NAME)
        return name->text;
    g_autofree char *joined = g_strconcat(name[0].text, name[1].text, NULL);
    return syntax_name(p->tree, joined);
}

/* function = function-name parameters qualifiers (old-style body | ("=" value)?)
 * A prototype gives NULL. */
Syntax *parse_function(Parser *p, const Token *first, const Specifiers *result)
{
    const char *class_name = NULL;
    const Token *name = function_name(p, &class_name), *head_end = past_head(p->token);
    bool has_body = at_body(p), is_old = at_old_style(p);
    guint base = p->parts->len;
    push(p, NULL);
    parameters(p);
    if (p->failure == NULL)
        p->token = head_end;
    if (!has_body || name == NULL) {
        drop_parts(p, base);
        if (accept(p, "="))
            advance(p);
        return NULL;
    }
    if (p->place == PLACE_FILE && class_name == NULL) /* a function hides a struct of its name */
        g_hash_table_remove(p->types, name->text);
    if (is_old)
        old_style(p, base + 1);
    Syntax *function = parse_function_body(p, first, base, body);
    function->text = spelled(p, name);
    function->class_name = class_name;
    function->line = name->line;
    if (!result->is_pointer && !result->is_array)
        function->type = result->type;
    return with_flags(function, IS_STATEMENT | (result->flags & IS_STATIC));
}

/* ---- Lambdas */

/* Those of C++ start with a bracket, and need no looking ahead. */
bool parse_at_lambda(const Parser *p)
{
    const Token *head = p->token;
    if (!parsing(p, IN_JAVA | IN_SCRIPT))
        return false;
    head += token_is(head, "async") && !token_is(head + 1, "=>");
    return (head->kind == TOKEN_NAME || token_is(head, "(")) &&
           token_is(token_past(head), parsing(p, IN_JAVA) ? "->" : "=>");
}

static Syntax *lambda_body(Parser *p)
{
    return at(p, "{") ? parse_block(p) : parse_returned(p, parse_assignment);
}

/* captures = "[" ("&" | "=" | "," | "*" | name)* "]". One with a value of its own is refused. */
static void captures(Parser *p)
{
    expect(p, "[");
    accept(p, "=");
    while (p->token->kind == TOKEN_NAME || AT_ANY(p, "&", ",", "*"))
        advance(p);
    expect(p, "]");
}

/* lambda = captures (parameters qualifiers)? block | (name | parameters) "->" (block | assignment)
 */
Syntax *parse_lambda(Parser *p)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    push(p, NULL);
    if (parsing(p, IN_JAVA)) {
        if (at(p, "("))
            parameters(p);
        else
            push(p, parse_parameter(p));
        expect(p, "->");
        return with_flags(parse_function_body(p, first, base, lambda_body), IS_ARROW);
    }
    captures(p);
    if (at(p, "(")) {
        const Token *head_end = past_head(p->token);
        parameters(p);
        p->token = p->failure == NULL ? head_end : p->token;
    }
    return with_flags(parse_function_body(p, first, base, parse_block), IS_ARROW);
}
