/* Variables, parameters and aliases in C, C++ and Java. */
#include "lang/syntax/parse.h"

static bool at_declarator(Parser *p, const Specifiers *specifiers)
{
    Specifiers marked = *specifiers;
    const Token *before = p->token;
    parse_pointers(p, &marked);
    if (p->token->kind != TOKEN_NAME)
        return at_keyword(p, "operator");
    if (p->token == before || p->place != PLACE_CODE)
        return true;
    /* Stack *s = ... declares, but n && f(n) runs. */
    return TOKEN_IS_ANY(p->token + 1, "=", ";", ",", "[", ":") && !token_is(before, "&&");
}

bool parse_at_declaration(Parser *p)
{
    const Token *first = p->token;
    if (first->kind == TOKEN_MARK && !AT_ANY(p, "@", "<", "[", "~"))
        return false;
    Specifiers specifiers = {0};
    bool is_declaration = parse_at_class(p) || parse_at_function_name(p);
    if (!is_declaration) {
        bool has_type = parse_specifiers(p, &specifiers);
        is_declaration = specifiers.is_certain || (has_type && at_declarator(p, &specifiers));
    }
    p->token = first;
    return is_declaration;
}

/* declarator = pointers (name? | "(" pointers name? ")" ("(" ... ")")?) ("[" ... "]")* */
static const char *declarator(Parser *p, Specifiers *specifiers)
{
    parse_pointers(p, specifiers);
    bool is_bracketed = at(p, "(") && TOKEN_IS_ANY(p->token + 1, "*", "&");
    if (is_bracketed) {
        advance(p);
        parse_pointers(p, specifiers);
    }
    const char *name = p->token->kind == TOKEN_NAME ? advance(p)->text : NULL;
    if (is_bracketed) {
        expect(p, ")");
        if (at(p, "("))
            skip_brackets(p);
    }
    while (at(p, "[")) {
        specifiers->is_array = true;
        skip_brackets(p);
    }
    return name;
}

static Syntax *declare(Parser *p, const Token *first, const char *name,
                       const Specifiers *specifiers, Syntax *value)
{
    Syntax *node = with_text(NODE(p, SYNTAX_DECLARE, first, value), name);
    if (!specifiers->is_pointer && !specifiers->is_array) {
        node->type = specifiers->type;
        node->class_name = specifiers->class_name;
    }
    parse_name_function(value, name, first->line);
    return with_flags(node, specifiers->flags);
}

/* parameter = specifiers? "..."? declarator ("=" assignment)? */
Syntax *parse_parameter(Parser *p)
{
    const Token *first = p->token;
    Specifiers specifiers = {0};
    bool is_bare_name =
        first->kind == TOKEN_NAME && TOKEN_IS_ANY(first + 1, ",", ")", "->") && !parsing(p, IN_CPP);
    if (!is_bare_name && !parse_specifiers(p, &specifiers) && !at(p, "..."))
        return parse_fail(p);
    if (accept(p, "...")) {
        specifiers.flags |= IS_GATHERING;
        specifiers.is_array = true;
    }
    const char *name = declarator(p, &specifiers);
    Syntax *value = accept(p, "=") ? parse_assignment(p) : NULL;
    Syntax *node =
        declare(p, first, name != NULL ? name : syntax_name(p->tree, ""), &specifiers, value);
    bool is_copy = parsing(p, IN_CPP) && (node->flags & IS_REFERENCE) == 0 &&
                   parse_is_container(node->class_name);
    return with_flags(node, is_copy ? IS_COPY : 0);
}

static void define_alias(Parser *p, const char *name, Specifiers specifiers)
{
    if (specifiers.is_pointer)
        specifiers = (Specifiers){0};
    parse_define_type(p, name, specifiers);
}

/* alias = "using" name "=" specifiers declarator ";" */
Syntax *parse_alias(Parser *p)
{
    const Token *first = advance(p);
    const char *name = expect_name(p);
    Specifiers specifiers = {0};
    expect(p, "=");
    parse_specifiers(p, &specifiers);
    declarator(p, &specifiers);
    expect(p, ";");
    define_alias(p, name, specifiers);
    return leaf(p, SYNTAX_GROUP, first);
}

void parse_declare_pattern(Parser *p, const Syntax *pattern, unsigned flags)
{
    if (pattern->kind == SYNTAX_NAME) {
        Syntax *node = NODE(p, SYNTAX_DECLARE, p->token, NULL);
        node->line = pattern->line;
        node->start = pattern->start;
        node->end = pattern->end;
        push(p, with_flags(with_text(node, pattern->text), flags));
    } else if (pattern->kind == SYNTAX_ASSIGN || pattern->kind == SYNTAX_SPREAD) {
        parse_declare_pattern(p, pattern->parts[0], flags);
    } else if (pattern->kind == SYNTAX_LIST || pattern->kind == SYNTAX_MAP) {
        for (int i = 0; i < pattern->count; i++)
            if (pattern->kind == SYNTAX_LIST || i % 2 == 1)
                parse_declare_pattern(p, pattern->parts[i], flags);
    }
}

/* bindings = "[" items ("=" assignment)?, with no value in the head of a for */
static void bindings(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    parse_items(p, "]");
    Syntax *names = parse_finish(p, SYNTAX_LIST, first, base);
    parse_declare_pattern(p, names, 0);
    push(p, accept(p, "=") ? parse_assign(p, first, names, parse_assignment(p)) : names);
}

static Syntax *first_value(Parser *p, const Token *name, const Specifiers *specifiers)
{
    if (accept(p, "="))
        return parse_assignment(p);
    if (parsing(p, IN_C_CPP) && AT_ANY(p, "(", "{"))
        return parse_construction(p, p->token, specifiers);
    if (p->place == PLACE_CLASS && accept(p, ":")) /* the width of a bit field */
        parse_arithmetic(p);
    return specifiers->is_array && !at(p, ":") ? leaf(p, SYNTAX_OPAQUE, name) : NULL;
}

/* variable = (class "::")? declarator ("=" assignment | construction)? */
static void variable(Parser *p, Specifiers specifiers)
{
    const Token *first = p->token;
    const char *name = declarator(p, &specifiers);
    if (name == NULL) {
        parse_fail(p);
    } else if (specifiers.is_typedef) {
        if (at(p, "("))
            skip_brackets(p);
        define_alias(p, name, specifiers);
    } else if (accept(p, "::")) { /* gives a static member its value */
        Syntax *owner = with_text(leaf(p, SYNTAX_NAME, first), name);
        owner->end = MAX(owner->start, p->token[-2].end);
        Syntax *member = parse_member_name(p, first, owner);
        declarator(p, &specifiers);
        Syntax *value = first_value(p, first, &specifiers);
        if (value != NULL)
            push(p, parse_assign(p, first, member, value));
    } else {
        Syntax *node = declare(p, first, name, &specifiers, first_value(p, first, &specifiers));
        if (!specifiers.is_extern || token_is(first + 1, "="))
            push(p, node);
        if (p->place == PLACE_CLASS && (node->flags & IS_REFERENCE) == 0)
            g_hash_table_insert(p->fields, (gpointer)name, (gpointer)node->class_name);
    }
}

/* Pushes a variable or a function. True for a function with a body, which needs no semicolon. */
static bool declared(Parser *p, const Token *first, const Specifiers *specifiers)
{
    const Token *before = p->token;
    Specifiers result = *specifiers;
    parse_pointers(p, &result);
    if (parsing(p, IN_CPP) && at(p, "[")) {
        bindings(p);
        return false;
    }
    if (specifiers->is_typedef || !parse_at_definition(p)) {
        p->token = before;
        variable(p, *specifiers);
        return false;
    }
    Syntax *function = parse_function(p, first, &result);
    if (function != NULL)
        push(p, function);
    return function != NULL;
}

/* declaration = modifiers (class | specifiers)? (function | declared ("," declared)* ";")
 * In the head of a for, it may end at a colon instead. */
Syntax *parse_declaration(Parser *p)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    Specifiers specifiers = {0};
    parse_modifiers(p, &specifiers);
    if (parsing(p, IN_JAVA) && at(p, "{"))
        return with_flags(parse_block(p), specifiers.flags & IS_STATIC);
    if (parse_at_class(p)) {
        parse_class(p, first, &specifiers);
        /* A forgotten semicolon after the brace does no harm to what follows. */
        bool names_follow = p->token->kind == TOKEN_NAME || at(p, "*");
        if (parsing(p, IN_JAVA) || (!names_follow && !at(p, ";")))
            return parse_group(p, first, base);
    } else if (!parse_at_function_name(p)) {
        const Token *type = p->token;
        if (!parse_specifiers(p, &specifiers))
            return parse_fail(p);
        if (p->token == type + 1 && type->kind == TOKEN_NAME && AT_ANY(p, "=", ",")) {
            p->token = type; /* static n = 0; */
            specifiers = (Specifiers){.type = TYPED_INT, .flags = specifiers.flags};
        }
    }
    for (bool more = !at(p, ";"); more; more = accept(p, ","))
        if (declared(p, first, &specifiers))
            return parse_group(p, first, base);
    if (!at(p, ":") || !token_is(first - 1, "("))
        parse_semicolon(p);
    return parse_group(p, first, base);
}
