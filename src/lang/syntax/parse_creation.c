/* Expressions that name a type: new, casts, constructions and initialisers. */
#include "lang/syntax/parse.h"

static Syntax *cast_to(Parser *parser, const Token *first, const Specifiers *to, Syntax *operand)
{
    Syntax *cast = NODE(parser, SYNTAX_CAST, first, operand);
    if (!to->is_pointer && !to->is_array)
        cast->type = to->type;
    return cast;
}

/* initialiser = "{" (designator? item ("," designator? item)* ","?)? "}" */
Syntax *parse_initialiser(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    SyntaxKind kind = SYNTAX_LIST;
    while (!at(parser, "}")) {
        /* After .name = or [index] =, the order of the items no longer gives their places. */
        if (at(parser, ".") || (at(parser, "[") && token_is(token_past(parser->token), "="))) {
            kind = SYNTAX_OPAQUE;
            while (!at_end(parser) && !AT_ANY(parser, "=", ",", "}"))
                parser->token = token_past(parser->token);
            expect(parser, "=");
        }
        push(parser, parse_nested(parser, parse_item));
        if (!accept(parser, ","))
            break;
    }
    expect(parser, "}");
    return parse_finish(parser, kind, first, base);
}

/* construction = "(" items | initialiser */
Syntax *parse_construction(Parser *parser, const Token *first, const Specifiers *specifiers)
{
    bool is_braced = at(parser, "{");
    Syntax *node = NULL;
    if (is_braced) {
        node = parse_span(parser, parse_initialiser(parser), first);
    } else {
        guint base = parser->parts->len;
        expect(parser, "(");
        parse_items(parser, ")");
        node = parse_finish(parser, SYNTAX_LIST, first, base);
    }

    /* vector<int>{3} holds a 3, whereas vector<int>(3) holds three zeros. */
    if (node->kind == SYNTAX_OPAQUE || specifiers->is_array ||
        (is_braced && parse_is_container(specifiers->class_name)))
        return node;

    bool is_indirect = specifiers->is_pointer || (specifiers->flags & IS_REFERENCE) != 0;
    if (specifiers->class_name != NULL && !is_indirect) {
        node->kind = SYNTAX_NEW;
        return with_text(node, specifiers->class_name);
    }

    /* int(x) is x, and int() is 0. */
    if (node->count == 1)
        return node->parts[0];

    node->kind = node->count == 0 ? SYNTAX_INTEGER : SYNTAX_OPAQUE;
    node->type = TYPED_INT;
    return node;
}

/* ---- new */

/* array = ("[" expression? "]")* initialiser? */
static Syntax *array(Parser *parser, const Token *first)
{
    guint base = parser->parts->len;
    while (accept(parser, "[")) {
        if (!at(parser, "]")) {
            Syntax *size = parse_nested(parser, parse_expression);
            if (!parse_is_harmless(size))
                push(parser, size);
        }
        expect(parser, "]");
    }

    if (at(parser, "{") && parser->parts->len == base)
        return parse_span(parser, parse_initialiser(parser), first);

    if (at(parser, "(") && parser->token->partner == 1)
        skip_brackets(parser);
    return parse_finish(parser, SYNTAX_OPAQUE, first, base);
}

/* anonymous-class = "{" member* "}" */
static Syntax *anonymous_class(Parser *parser, const Token *first)
{
    guint base = parser->parts->len;
    parse_braced(parser, PLACE_CLASS, parse_statement);

    guint kept = base;
    for (guint i = base; i < parser->parts->len; i++) {
        Syntax *member = parser->parts->pdata[i];
        if (member->kind == SYNTAX_FUNCTION) {
            member->flags &= ~(unsigned)IS_STATEMENT;
            parser->parts->pdata[kept] = member;
            kept++;
        }
    }
    drop_parts(parser, kept);
    return parse_finish(parser, SYNTAX_OPAQUE, first, base);
}

/* script-new = "new" name ("." name)* ("(" items)? */
static Syntax *script_new(Parser *parser, const Token *first)
{
    guint base = parser->parts->len;
    const char *name = expect_name(parser);
    while (accept(parser, "."))
        name = expect_name(parser);
    if (accept(parser, "("))
        parse_items(parser, ")");
    return with_text(parse_finish(parser, SYNTAX_NEW, first, base), name);
}

/* new = "new" specifiers "*"* (array | construction? anonymous-class?) */
Syntax *parse_new(Parser *parser)
{
    const Token *first = advance(parser);
    if (parsing(parser, IN_SCRIPT))
        return script_new(parser, first);

    Specifiers specifiers = {0};
    if (!parse_specifiers(parser, &specifiers))
        return parse_fail(parser);

    parse_pointers(parser, &specifiers);
    if (specifiers.is_array || at(parser, "["))
        return array(parser, first);

    Syntax *made = NULL;
    if (AT_ANY(parser, "(", "{"))
        made = parse_construction(parser, first, &specifiers);
    if (parsing(parser, IN_JAVA) && at(parser, "{"))
        return anonymous_class(parser, first);
    if (specifiers.class_name == NULL && parsing(parser, IN_CPP)) { /* a pointer to a number */
        if (made == NULL)
            return leaf(parser, SYNTAX_OPAQUE, first);
        return NODE(parser, SYNTAX_OPAQUE, first, made);
    }
    if (made != NULL)
        return made;
    if (parsing(parser, IN_JAVA))
        return parse_fail(parser);
    return with_text(leaf(parser, SYNTAX_NEW, first), specifiers.class_name);
}

/* ---- Casts */

/* Whether (name) before this token must be a cast, even if we have not met the name as a type. */
static bool starts_operand(const Parser *parser, const Token *token)
{
    if (token->kind == TOKEN_MARK)
        return TOKEN_IS_ANY(token, "!", "~") || (parsing(parser, IN_JAVA) && token_is(token, "("));
    if (token->kind == TOKEN_KEYWORD)
        return TOKEN_IS_ANY(token, "new", "sizeof");
    return token->kind != TOKEN_END;
}

/* cast = "(" specifiers pointers ")" initialiser?. The caller reads any operand. */
Syntax *parse_cast(Parser *parser)
{
    const Token *first = parser->token;
    if (!parsing(parser, IN_TYPED) || !accept(parser, "("))
        return NULL;

    Specifiers to = {0};
    bool is_type = parse_specifiers(parser, &to);
    bool is_known = to.is_certain || to.class_name != parser->token[-1].text ||
                    g_hash_table_contains(parser->types, to.class_name);
    parse_pointers(parser, &to);

    if (parsing(parser, IN_C_CPP) && at(parser, "[") && token_is(token_past(parser->token), ")") &&
        to.is_certain) {
        to.is_array = true;
        skip_brackets(parser);
    }

    if (!is_type || !accept(parser, ")") ||
        !(is_known || to.is_pointer || starts_operand(parser, parser->token))) {
        parser->token = first;
        return NULL;
    }
    if (at(parser, "{"))
        return parse_construction(parser, first, &to);
    return cast_to(parser, first, &to, NULL);
}

/* named-cast = ("static_cast" | ...) "<" specifiers pointers ">" "(" expression ")" */
static Syntax *named_cast(Parser *parser)
{
    const Token *first = advance(parser);
    const Token *generics = parser->token;

    /* The type may hold more than we read, so its brackets are then stepped over whole. */
    Specifiers to = {0};
    advance(parser);
    parse_specifiers(parser, &to);
    parse_pointers(parser, &to);
    parser->token = generics;
    parse_skip_generics(parser);

    expect(parser, "(");
    Syntax *operand = parse_nested(parser, parse_expression);
    expect(parser, ")");
    return cast_to(parser, first, &to, operand);
}

/* Without its <...>, a name such as set is more likely the program's own function. */
static bool is_class(const Parser *parser, const char *name)
{
    const Token *last = parser->token - 1;
    if (at(parser, "{") && TOKEN_IS_ANY(last - 1, "(", ",", "=", "return"))
        return true;
    if (last->kind == TOKEN_NAME)
        return g_hash_table_contains(parser->types, last->text) || token_is(last, "string");
    return g_hash_table_contains(parser->types, name) || parse_is_container(name) ||
           strcmp(name, "pair") == 0 || strcmp(name, "tuple") == 0;
}

/* conversion = named-cast | specifiers construction */
Syntax *parse_conversion(Parser *parser)
{
    const Token *first = parser->token;
    if (!parsing(parser, IN_C_CPP) || (first->kind != TOKEN_KEYWORD && !parsing(parser, IN_CPP)))
        return NULL;
    if (AT_ANY(parser, "static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"))
        return named_cast(parser);

    Specifiers to = {0};
    bool is_type = parse_specifiers(parser, &to);
    bool is_applied = is_type && AT_ANY(parser, "(", "{");
    if (!is_applied || (to.class_name != NULL && !is_class(parser, to.class_name))) {
        parser->token = first;
        return NULL;
    }

    Syntax *value = parse_construction(parser, first, &to);
    if (to.class_name != NULL)
        return value;
    return cast_to(parser, first, &to, value);
}
