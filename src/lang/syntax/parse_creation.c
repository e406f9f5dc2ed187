/* Expressions that name a type: new, casts, constructions and initialisers. */
#include "lang/syntax/parse.h"

static Syntax *cast_to(Parser *p, const Token *first, const Specifiers *to, Syntax *operand)
{
    Syntax *cast = NODE(p, SYNTAX_CAST, first, operand);
    if (!to->is_pointer && !to->is_array)
        cast->type = to->type;
    return cast;
}

/* initialiser = "{" (designator? item ("," designator? item)* ","?)? "}" */
Syntax *parse_initialiser(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    SyntaxKind kind = SYNTAX_LIST;
    while (!at(p, "}")) {
        /* After .name = or [index] =, the order of the items no longer gives their places. */
        if (at(p, ".") || (at(p, "[") && token_is(token_past(p->token), "="))) {
            kind = SYNTAX_OPAQUE;
            while (!at_end(p) && !AT_ANY(p, "=", ",", "}"))
                p->token = token_past(p->token);
            expect(p, "=");
        }
        push(p, parse_nested(p, parse_item));
        if (!accept(p, ","))
            break;
    }
    expect(p, "}");
    return parse_finish(p, kind, first, base);
}

/* construction = "(" items | initialiser */
Syntax *parse_construction(Parser *p, const Token *first, const Specifiers *specifiers)
{
    bool is_braced = at(p, "{");
    Syntax *node = NULL;
    if (is_braced) {
        node = parse_span(p, parse_initialiser(p), first);
    } else {
        guint base = p->parts->len;
        expect(p, "(");
        parse_items(p, ")");
        node = parse_finish(p, SYNTAX_LIST, first, base);
    }
    /* vector<int>{3} holds a 3, whereas vector<int>(3) holds three zeros. */
    if (node->kind == SYNTAX_OPAQUE || specifiers->is_array ||
        (is_braced && parse_is_container(specifiers->class_name)))
        return node;
    if (specifiers->class_name != NULL && !specifiers->is_pointer &&
        (specifiers->flags & IS_REFERENCE) == 0) {
        node->kind = SYNTAX_NEW;
        return with_text(node, specifiers->class_name);
    }
    if (node->count == 1)
        return node->parts[0];
    node->kind = node->count == 0 ? SYNTAX_INTEGER : SYNTAX_OPAQUE;
    node->type = TYPED_INT;
    return node;
}

/* ---- new */

/* array = ("[" expression? "]")* initialiser? */
static Syntax *array(Parser *p, const Token *first)
{
    guint base = p->parts->len;
    while (accept(p, "[")) {
        Syntax *size = at(p, "]") ? NULL : parse_nested(p, parse_expression);
        if (size != NULL && !parse_is_harmless(size))
            push(p, size);
        expect(p, "]");
    }
    if (at(p, "{") && p->parts->len == base)
        return parse_span(p, parse_initialiser(p), first);
    if (at(p, "(") && p->token->partner == 1)
        skip_brackets(p);
    return parse_finish(p, SYNTAX_OPAQUE, first, base);
}

/* anonymous-class = "{" member* "}" */
static Syntax *anonymous_class(Parser *p, const Token *first)
{
    guint base = p->parts->len, kept = base;
    parse_braced(p, PLACE_CLASS, parse_statement);
    for (guint i = base; i < p->parts->len; i++) {
        Syntax *member = p->parts->pdata[i];
        if (member->kind == SYNTAX_FUNCTION) {
            member->flags &= ~(unsigned)IS_STATEMENT;
            p->parts->pdata[kept++] = member;
        }
    }
    drop_parts(p, kept);
    return parse_finish(p, SYNTAX_OPAQUE, first, base);
}

/* script-new = "new" name ("." name)* ("(" items)? */
static Syntax *script_new(Parser *p, const Token *first)
{
    guint base = p->parts->len;
    const char *name = expect_name(p);
    while (accept(p, "."))
        name = expect_name(p);
    if (accept(p, "("))
        parse_items(p, ")");
    return with_text(parse_finish(p, SYNTAX_NEW, first, base), name);
}

/* new = "new" specifiers "*"* (array | construction? anonymous-class?) */
Syntax *parse_new(Parser *p)
{
    const Token *first = advance(p);
    if (parsing(p, IN_SCRIPT))
        return script_new(p, first);
    Specifiers specifiers = {0};
    if (!parse_specifiers(p, &specifiers))
        return parse_fail(p);
    parse_pointers(p, &specifiers);
    if (specifiers.is_array || at(p, "["))
        return array(p, first);
    Syntax *made = AT_ANY(p, "(", "{") ? parse_construction(p, first, &specifiers) : NULL;
    if (parsing(p, IN_JAVA) && at(p, "{"))
        return anonymous_class(p, first);
    if (specifiers.class_name == NULL && parsing(p, IN_CPP)) /* a pointer to a number */
        return made == NULL ? leaf(p, SYNTAX_OPAQUE, first) : NODE(p, SYNTAX_OPAQUE, first, made);
    if (made != NULL)
        return made;
    return parsing(p, IN_JAVA) ? parse_fail(p)
                               : with_text(leaf(p, SYNTAX_NEW, first), specifiers.class_name);
}

/* ---- Casts */

/* Whether (name) before this token must be a cast, even if we have not met the name as a type. */
static bool starts_operand(const Parser *p, const Token *token)
{
    if (token->kind == TOKEN_MARK)
        return TOKEN_IS_ANY(token, "!", "~") || (parsing(p, IN_JAVA) && token_is(token, "("));
    if (token->kind == TOKEN_KEYWORD)
        return TOKEN_IS_ANY(token, "new", "sizeof");
    return token->kind != TOKEN_END;
}

/* cast = "(" specifiers pointers ")" initialiser?. The caller reads the operand, if it needs one.
 */
Syntax *parse_cast(Parser *p)
{
    const Token *first = p->token;
    if (!parsing(p, IN_TYPED) || !accept(p, "("))
        return NULL;
    Specifiers to = {0};
    bool is_type = parse_specifiers(p, &to);
    bool is_known = to.is_certain || to.class_name != p->token[-1].text ||
                    g_hash_table_contains(p->types, to.class_name);
    parse_pointers(p, &to);
    if (parsing(p, IN_C_CPP) && at(p, "[") && token_is(token_past(p->token), ")") &&
        to.is_certain) {
        to.is_array = true;
        skip_brackets(p);
    }
    if (!is_type || !accept(p, ")") ||
        !(is_known || to.is_pointer || starts_operand(p, p->token))) {
        p->token = first;
        return NULL;
    }
    return at(p, "{") ? parse_construction(p, first, &to) : cast_to(p, first, &to, NULL);
}

/* named-cast = ("static_cast" | ...) "<" specifiers pointers ">" "(" expression ")" */
static Syntax *named_cast(Parser *p)
{
    const Token *first = advance(p), *generics = p->token;
    Specifiers to = {0};
    advance(p);
    parse_specifiers(p, &to);
    parse_pointers(p, &to);
    p->token = generics;
    parse_skip_generics(p);
    expect(p, "(");
    Syntax *operand = parse_nested(p, parse_expression);
    expect(p, ")");
    return cast_to(p, first, &to, operand);
}

/* Without its <...>, a name such as set is more likely the program's own function. */
static bool is_class(const Parser *p, const char *name)
{
    const Token *last = p->token - 1;
    if (at(p, "{") && TOKEN_IS_ANY(last - 1, "(", ",", "=", "return"))
        return true;
    if (last->kind == TOKEN_NAME)
        return g_hash_table_contains(p->types, last->text) || token_is(last, "string");
    return g_hash_table_contains(p->types, name) || parse_is_container(name) ||
           strcmp(name, "pair") == 0 || strcmp(name, "tuple") == 0;
}

/* conversion = named-cast | specifiers construction */
Syntax *parse_conversion(Parser *p)
{
    const Token *first = p->token;
    if (!parsing(p, IN_C_CPP) || (first->kind != TOKEN_KEYWORD && !parsing(p, IN_CPP)))
        return NULL;
    if (AT_ANY(p, "static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"))
        return named_cast(p);
    Specifiers to = {0};
    if (!parse_specifiers(p, &to) || !AT_ANY(p, "(", "{") ||
        (to.class_name != NULL && !is_class(p, to.class_name))) {
        p->token = first;
        return NULL;
    }
    Syntax *value = parse_construction(p, first, &to);
    return to.class_name != NULL ? value : cast_to(p, first, &to, value);
}
