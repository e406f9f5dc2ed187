/* Variables, parameters and aliases in C, C++ and Java. */
#include "lang/syntax/parse.h"

static bool at_declarator(Parser *parser, const Specifiers *specifiers)
{
    Specifiers marked = *specifiers;
    const Token *before = parser->token;
    parse_pointers(parser, &marked);
    if (parser->token->kind != TOKEN_NAME)
        return at_keyword(parser, "operator");
    if (parser->token == before || parser->place != PLACE_CODE)
        return true;

    /* Stack *s = ... declares, but n && f(n) runs. */
    return TOKEN_IS_ANY(parser->token + 1, "=", ";", ",", "[", ":") && !token_is(before, "&&");
}

bool parse_at_declaration(Parser *parser)
{
    const Token *first = parser->token;
    if (first->kind == TOKEN_MARK && !AT_ANY(parser, "@", "<", "[", "~"))
        return false;

    Specifiers specifiers = {0};
    bool is_declaration = parse_at_class(parser) || parse_at_function_name(parser);
    if (!is_declaration) {
        bool has_type = parse_specifiers(parser, &specifiers);
        is_declaration = specifiers.is_certain || (has_type && at_declarator(parser, &specifiers));
    }
    parser->token = first;
    return is_declaration;
}

/* declarator = pointers (name? | "(" pointers name? ")" ("(" ... ")")?) ("[" ... "]")* */
static const char *declarator(Parser *parser, Specifiers *specifiers)
{
    parse_pointers(parser, specifiers);
    bool is_bracketed = at(parser, "(") && TOKEN_IS_ANY(parser->token + 1, "*", "&");
    if (is_bracketed) {
        advance(parser);
        parse_pointers(parser, specifiers);
    }

    const char *name = NULL;
    if (parser->token->kind == TOKEN_NAME)
        name = advance(parser)->text;
    if (is_bracketed) {
        expect(parser, ")");
        if (at(parser, "("))
            skip_brackets(parser);
    }

    while (at(parser, "[")) {
        specifiers->is_array = true;
        skip_brackets(parser);
    }
    return name;
}

static Syntax *declare(Parser *parser, const Token *first, const char *name,
                       const Specifiers *specifiers, Syntax *value)
{
    Syntax *node = with_text(NODE(parser, SYNTAX_DECLARE, first, value), name);
    if (!specifiers->is_pointer && !specifiers->is_array) {
        node->type = specifiers->type;
        node->class_name = specifiers->class_name;
    }
    parse_name_function(value, name, first->line);
    return with_flags(node, specifiers->flags);
}

/* parameter = specifiers? "..."? declarator ("=" assignment)? */
Syntax *parse_parameter(Parser *parser)
{
    const Token *first = parser->token;
    Specifiers specifiers = {0};
    bool is_bare_name = first->kind == TOKEN_NAME && TOKEN_IS_ANY(first + 1, ",", ")", "->") &&
                        !parsing(parser, IN_CPP);
    if (!is_bare_name && !parse_specifiers(parser, &specifiers) && !at(parser, "..."))
        return parse_fail(parser);

    if (accept(parser, "...")) {
        specifiers.flags |= IS_GATHERING;
        specifiers.is_array = true;
    }

    const char *name = declarator(parser, &specifiers);
    if (name == NULL)
        name = syntax_name(parser->tree, "");
    Syntax *value = parse_optional_value(parser);
    Syntax *node = declare(parser, first, name, &specifiers, value);

    bool is_copy = parsing(parser, IN_CPP) && (node->flags & IS_REFERENCE) == 0 &&
                   parse_is_container(node->class_name);
    return with_flags(node, is_copy ? IS_COPY : 0);
}

static void define_alias(Parser *parser, const char *name, Specifiers specifiers)
{
    if (specifiers.is_pointer)
        specifiers = (Specifiers){0};
    parse_define_type(parser, name, specifiers);
}

/* alias = "using" name "=" specifiers declarator ";" */
Syntax *parse_alias(Parser *parser)
{
    const Token *first = advance(parser);
    const char *name = expect_name(parser);
    Specifiers specifiers = {0};
    expect(parser, "=");
    parse_specifiers(parser, &specifiers);
    declarator(parser, &specifiers);
    expect(parser, ";");
    define_alias(parser, name, specifiers);
    return leaf(parser, SYNTAX_GROUP, first);
}

void parse_declare_pattern(Parser *parser, const Syntax *pattern, unsigned flags)
{
    if (pattern->kind == SYNTAX_NAME) {
        Syntax *node = NODE(parser, SYNTAX_DECLARE, parser->token, NULL);
        node->line = pattern->line;
        node->start = pattern->start;
        node->end = pattern->end;
        push(parser, with_flags(with_text(node, pattern->text), flags));
    } else if (pattern->kind == SYNTAX_ASSIGN || pattern->kind == SYNTAX_SPREAD) {
        parse_declare_pattern(parser, pattern->parts[0], flags);
    } else if (pattern->kind == SYNTAX_LIST || pattern->kind == SYNTAX_MAP) {
        for (int i = 0; i < pattern->count; i++)
            if (pattern->kind == SYNTAX_LIST || i % 2 == 1)
                parse_declare_pattern(parser, pattern->parts[i], flags);
    }
}

/* bindings = "[" items ("=" assignment)?, with no value in the head of a for */
static void bindings(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    parse_items(parser, "]");
    Syntax *names = parse_finish(parser, SYNTAX_LIST, first, base);
    parse_declare_pattern(parser, names, 0);

    Syntax *value = parse_optional_value(parser);
    if (value != NULL)
        push(parser, parse_assign(parser, first, names, value));
    else
        push(parser, names);
}

static Syntax *first_value(Parser *parser, const Token *name, const Specifiers *specifiers)
{
    if (accept(parser, "="))
        return parse_assignment(parser);
    if (parsing(parser, IN_C_CPP) && AT_ANY(parser, "(", "{"))
        return parse_construction(parser, parser->token, specifiers);

    if (parser->place == PLACE_CLASS && accept(parser, ":")) /* the width of a bit field */
        parse_arithmetic(parser);
    if (specifiers->is_array && !at(parser, ":"))
        return leaf(parser, SYNTAX_OPAQUE, name);
    return NULL;
}

/* variable = (class "::")? declarator ("=" assignment | construction)? */
static void variable(Parser *parser, Specifiers specifiers)
{
    const Token *first = parser->token;
    const char *name = declarator(parser, &specifiers);
    if (name == NULL) {
        parse_fail(parser);
    } else if (specifiers.is_typedef) {
        if (at(parser, "("))
            skip_brackets(parser);
        define_alias(parser, name, specifiers);
    } else if (accept(parser, "::")) { /* gives a static member its value */
        Syntax *owner = with_text(leaf(parser, SYNTAX_NAME, first), name);
        owner->end = MAX(owner->start, parser->token[-2].end);
        Syntax *member = parse_member_name(parser, first, owner);
        declarator(parser, &specifiers);
        Syntax *value = first_value(parser, first, &specifiers);
        if (value != NULL)
            push(parser, parse_assign(parser, first, member, value));
    } else {
        Syntax *node =
            declare(parser, first, name, &specifiers, first_value(parser, first, &specifiers));
        if (!specifiers.is_extern || token_is(first + 1, "="))
            push(parser, node);
        if (parser->place == PLACE_CLASS && (node->flags & IS_REFERENCE) == 0)
            g_hash_table_insert(parser->fields, (gpointer)name, (gpointer)node->class_name);
    }
}

/* Pushes a variable or a function. True for a function with a body, which needs no semicolon. */
static bool declared(Parser *parser, const Token *first, const Specifiers *specifiers)
{
    const Token *before = parser->token;
    Specifiers result = *specifiers;
    parse_pointers(parser, &result);
    if (parsing(parser, IN_CPP) && at(parser, "[")) {
        bindings(parser);
        return false;
    }
    if (specifiers->is_typedef || !parse_at_definition(parser)) {
        parser->token = before;
        variable(parser, *specifiers);
        return false;
    }

    Syntax *function = parse_function(parser, first, &result);
    if (function == NULL)
        return false;

    push(parser, function);
    return true;
}

/* declaration = modifiers (class | specifiers)? (function | declared ("," declared)* ";")
 * In the head of a for, it may end at a colon instead. */
Syntax *parse_declaration(Parser *parser)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    Specifiers specifiers = {0};
    parse_modifiers(parser, &specifiers);
    if (parsing(parser, IN_JAVA) && at(parser, "{"))
        return with_flags(parse_block(parser), specifiers.flags & IS_STATIC);

    if (parse_at_class(parser)) {
        parse_class(parser, first, &specifiers);
        /* A forgotten semicolon after the brace does no harm to what follows. */
        bool names_follow = parser->token->kind == TOKEN_NAME || at(parser, "*");
        if (parsing(parser, IN_JAVA) || (!names_follow && !at(parser, ";")))
            return parse_group(parser, first, base);
    } else if (!parse_at_function_name(parser)) {
        const Token *type = parser->token;
        if (!parse_specifiers(parser, &specifiers))
            return parse_fail(parser);
        if (parser->token == type + 1 && type->kind == TOKEN_NAME && AT_ANY(parser, "=", ",")) {
            parser->token = type; /* static n = 0; */
            specifiers = (Specifiers){.type = TYPED_INT, .flags = specifiers.flags};
        }
    }

    for (bool more = !at(parser, ";"); more; more = accept(parser, ","))
        if (declared(parser, first, &specifiers))
            return parse_group(parser, first, base);

    if (!at(parser, ":") || !token_is(first - 1, "("))
        parse_semicolon(parser);
    return parse_group(parser, first, base);
}
