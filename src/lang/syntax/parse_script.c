/* JavaScript's functions, classes, objects and declarations. */
#include "lang/syntax/parse.h"

/* ---- Functions */

/* pattern = name | "[" items | object */
static Syntax *pattern(Parser *p)
{
    const Token *first = p->token;
    if (AT_ANY(p, "[", "{"))
        return parse_postfix(p);
    const char *name = expect_name(p);
    return with_text(leaf(p, SYNTAX_NAME, first), name);
}

/* parameter = "..."? pattern ("=" assignment)?
 * A pattern gets a name that no code can spell, and statements that take it apart. */
static void parameter(Parser *p, GPtrArray *prologue)
{
    const Token *first = p->token;
    unsigned flags = accept(p, "...") ? IS_GATHERING : 0;
    Syntax *target = pattern(p);
    const char *name = target->text;
    if (target->kind != SYNTAX_NAME) {
        g_autofree char *made_up = g_strdup_printf("argument@%u", prologue->len);
        Syntax *whole = parse_named(p, SYNTAX_NAME, first, made_up);
        guint base = p->parts->len;
        parse_declare_pattern(p, target, 0);
        push(p, parse_assign(p, first, target, whole));
        g_ptr_array_add(prologue, parse_finish(p, SYNTAX_GROUP, first, base));
        name = whole->text;
    }
    Syntax *value = accept(p, "=") ? parse_assignment(p) : NULL;
    push(p, with_flags(with_text(NODE(p, SYNTAX_DECLARE, first, value), name), flags));
}

static void add_prologue(Parser *p, Syntax *body, GPtrArray *prologue)
{
    for (int i = 0; i < body->count; i++)
        g_ptr_array_add(prologue, body->parts[i]);
    body->count = (int)prologue->len;
    body->parts = ARENA_NEW(&p->tree->arena, Syntax *, body->count);
    memcpy(body->parts, prologue->pdata, sizeof(Syntax *) * prologue->len);
}

/* callable = (name | "(" (parameter ","?)* ")") body */
static Syntax *callable(Parser *p, const Token *first, Rule *body)
{
    g_autoptr(GPtrArray) prologue = g_ptr_array_new();
    guint base = p->parts->len;
    push(p, NULL);
    if (accept(p, "(")) {
        for (bool more = true; more && !at(p, ")"); more = accept(p, ","))
            parameter(p, prologue);
        expect(p, ")");
    } else {
        parameter(p, prologue);
    }
    Syntax *function = parse_function_body(p, first, base, body);
    if (prologue->len > 0)
        add_prologue(p, function->parts[0], prologue);
    return function;
}

bool parse_at_script_function(const Parser *p)
{
    return parsing(p, IN_SCRIPT) && token_is(p->token + at(p, "async"), "function");
}

/* function = "async"? "function" "*"? name? callable */
Syntax *parse_script_function(Parser *p)
{
    const Token *first = p->token;
    unsigned flags = accept(p, "async") ? IS_ASYNC : 0;
    advance(p);
    flags |= accept(p, "*") ? IS_GENERATOR : 0;
    const Token *name = p->token->kind == TOKEN_NAME ? advance(p) : NULL;
    if (!at(p, "("))
        return parse_fail(p);
    Syntax *function = callable(p, first, parse_block);
    if (name != NULL)
        parse_name_function(function, name->text, name->line);
    return with_flags(function, flags);
}

/* arrow-body = "=>" (block | assignment) */
static Syntax *arrow_body(Parser *p)
{
    expect(p, "=>");
    return at(p, "{") ? parse_block(p) : parse_returned(p, parse_assignment);
}

/* arrow = "async"? callable */
Syntax *parse_script_arrow(Parser *p)
{
    const Token *first = p->token;
    bool is_async = !token_is(first + 1, "=>") && accept(p, "async");
    return with_flags(callable(p, first, arrow_body), IS_ARROW | (is_async ? IS_ASYNC : 0));
}

/* ---- Classes and objects */

/* qualifiers = ("static" | "async" | "get" | "set" | "*")*. Each may also be the name itself. */
static unsigned qualifiers(Parser *p)
{
    unsigned flags = 0;
    while (AT_ANY(p, "static", "async", "get", "set", "*") &&
           !TOKEN_IS_ANY(p->token + 1, "(", "=", ":", ",", ";", "}")) {
        const Token *word = advance(p);
        flags |= token_is(word, "static")  ? IS_STATIC
                 : token_is(word, "async") ? IS_ASYNC
                 : token_is(word, "*")     ? IS_GENERATOR
                                           : IS_DECORATED;
    }
    return flags;
}

static bool at_word(const Parser *p)
{
    return p->token->kind == TOKEN_NAME || p->token->kind == TOKEN_KEYWORD;
}

/* member = qualifiers (block | word callable | word ("=" assignment)? ";") | ";" */
static Syntax *member(Parser *p)
{
    const Token *first = p->token;
    if (accept(p, ";"))
        return leaf(p, SYNTAX_GROUP, first);
    unsigned flags = qualifiers(p);
    if (at(p, "{"))
        return with_flags(parse_block(p), flags);
    if (!at_word(p))
        return parse_fail(p);
    const Token *name = advance(p);
    if (at(p, "(")) {
        Syntax *method = callable(p, first, parse_block);
        parse_name_function(method, name->text, name->line);
        return with_flags(method, flags | IS_STATEMENT);
    }
    Syntax *value = accept(p, "=") ? parse_assignment(p) : NULL;
    parse_name_function(value, name->text, name->line);
    parse_semicolon(p);
    return with_flags(with_text(NODE(p, SYNTAX_DECLARE, first, value), name->text), flags);
}

/* class = "class" name? ("extends" postfix)? "{" member* "}" */
Syntax *parse_script_class(Parser *p)
{
    const Token *first = advance(p);
    const char *name = AT_ANY(p, "{", "extends") ? syntax_name(p->tree, "") : expect_name(p);
    if (accept(p, "extends"))
        parse_deeper(p, parse_postfix);
    guint base = p->parts->len;
    parse_braced(p, PLACE_CLASS, member);
    return with_text(parse_finish(p, SYNTAX_CLASS, first, base), name);
}

/* key = word | literal | "[" assignment "]" */
static Syntax *key(Parser *p)
{
    const Token *first = p->token;
    if (at_word(p) || first->kind == TOKEN_STRING) {
        advance(p);
        return with_text(leaf(p, SYNTAX_STRING, first),
                         first->kind == TOKEN_STRING ? first->string : first->text);
    }
    if (!accept(p, "["))
        return first->kind == TOKEN_INTEGER ? parse_postfix(p) : parse_fail(p);
    Syntax *computed = parse_assignment(p);
    expect(p, "]");
    return computed;
}

/* property = qualifiers key (":" assignment | callable) | name ("=" assignment)?
 * Pushes the key, and returns the value. */
static Syntax *property(Parser *p)
{
    const Token *first = p->token;
    unsigned flags = qualifiers(p);
    const Token *word = p->token;
    Syntax *name = key(p);
    push(p, name);
    if (word->kind == TOKEN_NAME && AT_ANY(p, ",", "}", "=")) {
        p->token = word;
        return parse_assignment(p);
    }
    Syntax *value = NULL;
    if (at(p, "(")) {
        value = with_flags(callable(p, first, parse_block), flags);
    } else {
        expect(p, ":");
        value = parse_assignment(p);
    }
    if (name->kind == SYNTAX_STRING)
        parse_name_function(value, syntax_name(p->tree, name->text), name->line);
    return value;
}

/* object = "{" ((property | "..." assignment) ","?)* "}" */
Syntax *parse_script_object(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    SyntaxKind kind = SYNTAX_MAP;
    for (bool more = true; more && !at(p, "}"); more = accept(p, ",")) {
        bool spreads = accept(p, "...");
        kind = spreads ? SYNTAX_OPAQUE : kind;
        push(p, parse_nested(p, spreads ? parse_assignment : property));
    }
    expect(p, "}");
    return parse_finish(p, kind, first, base);
}

/* ---- Declarations */

/* binding = pattern ("=" assignment)? */
static void binding(Parser *p, unsigned flags)
{
    const Token *first = p->token;
    Syntax *target = pattern(p);
    Syntax *value = accept(p, "=") ? parse_assignment(p) : NULL;
    if (target->kind != SYNTAX_NAME) {
        parse_declare_pattern(p, target, flags & IS_HOISTED);
        push(p, value == NULL ? target : parse_assign(p, first, target, value));
    } else if (value != NULL && value->kind == SYNTAX_CLASS) {
        push(p, with_text(value, target->text));
    } else {
        parse_name_function(value, target->text, first->line);
        push(p, with_flags(with_text(NODE(p, SYNTAX_DECLARE, first, value), target->text), flags));
    }
}

/* declaration = ("var" | "let" | "const") binding ("," binding)* ";"
 * In the head of a for, it may end at of or in instead. */
Syntax *parse_script_declaration(Parser *p)
{
    const Token *first = advance(p);
    unsigned flags = token_is(first, "var")     ? IS_HOISTED
                     : token_is(first, "const") ? IS_CONSTANT
                                                : 0;
    guint base = p->parts->len;
    do
        binding(p, flags);
    while (accept(p, ","));
    if (!AT_ANY(p, "of", "in") || !token_is(first - 1, "("))
        parse_semicolon(p);
    return parse_group(p, first, base);
}
