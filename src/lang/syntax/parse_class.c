/* Classes, structs and enums in C, C++ and Java. */
#include "lang/syntax/parse.h"

enum { LONGEST_HEAD = 64 }; /* tokens between the keyword and the brace */

static bool at_record(const Parser *p)
{
    return parsing(p, IN_JAVA) && at(p, "record") && p->token[1].kind == TOKEN_NAME &&
           token_is(p->token + 2, "(");
}

/* The brace that opens the body, if a definition starts here; or NULL. */
static const Token *opening_brace(const Parser *p)
{
    if (at_record(p))
        return token_past(p->token + 2);
    if (p->token->kind != TOKEN_KEYWORD ||
        !AT_ANY(p, "class", "struct", "union", "enum", "interface"))
        return NULL;
    const Token *token = p->token + 1;
    token += TOKEN_IS_ANY(token, "class", "struct");
    token += token->kind == TOKEN_NAME;
    if (!parsing(p, IN_JAVA) && !TOKEN_IS_ANY(token, "{", ":", "final"))
        return NULL;
    for (int i = 0; i < LONGEST_HEAD && token->kind != TOKEN_END; i++, token++)
        if (TOKEN_IS_ANY(token, "{", "}", ";", "(", "class"))
            return token_is(token, "{") ? token : NULL;
    return NULL;
}

bool parse_at_class(const Parser *p)
{
    return opening_brace(p) != NULL;
}

/* ---- Enums */

static Syntax *integer(Parser *p, const Token *first, int64_t number)
{
    Syntax *node = leaf(p, SYNTAX_INTEGER, first);
    node->type = TYPED_INT;
    node->number = number;
    return node;
}

static Syntax *value_after(Parser *p, const Token *name, const Syntax *previous)
{
    if (previous == NULL)
        return integer(p, name, 0);
    if (previous->parts[0]->kind == SYNTAX_INTEGER && previous->parts[0]->number < INT32_MAX)
        return integer(p, name, previous->parts[0]->number + 1);
    Syntax *before = with_text(leaf(p, SYNTAX_NAME, name), previous->text);
    return with_op(NODE(p, SYNTAX_BINARY, name, before, integer(p, name, 1)), OP_ADD);
}

/* enumerators = "{" (name ("=" assignment)? ","?)* "}" */
static void enumerators(Parser *p, Type type)
{
    expect(p, "{");
    for (Syntax *constant = NULL; p->token->kind == TOKEN_NAME;) {
        const Token *name = advance(p);
        Syntax *value = accept(p, "=") ? parse_assignment(p) : value_after(p, name, constant);
        constant = with_text(NODE(p, SYNTAX_DECLARE, name, value), name->text);
        constant->type = type;
        push(p, with_flags(constant, IS_CONSTANT));
        if (!accept(p, ","))
            break;
    }
    expect(p, "}");
}

/* java-enum = "{" (name ("(" ... ")")? ","?)* member* "}" */
static void java_enum(Parser *p)
{
    const Token *opener = advance(p);
    while (p->token->kind == TOKEN_NAME) {
        const Token *name = advance(p);
        Syntax *value = with_text(leaf(p, SYNTAX_STRING, name), name->text);
        Syntax *constant = with_text(NODE(p, SYNTAX_DECLARE, name, value), name->text);
        push(p, with_flags(constant, IS_STATIC | IS_CONSTANT));
        while (AT_ANY(p, "(", "{"))
            skip_brackets(p);
        if (!accept(p, ","))
            break;
    }
    accept(p, ";");
    parse_until_brace(p, opener, PLACE_CLASS, parse_statement);
}

/* ---- Classes */

/* An unnamed struct takes the name that its typedef gives it, or else one that no code can spell.
 */
static const char *class_name(Parser *p, const Token *brace, const Specifiers *specifiers)
{
    const Token *name = p->token + 1;
    name += TOKEN_IS_ANY(name, "class", "struct");
    if (name->kind != TOKEN_NAME && specifiers->is_typedef)
        name = token_past(brace);
    if (name->kind == TOKEN_NAME)
        return name->text;
    g_autofree char *made_up = g_strdup_printf("struct@%d", brace->start);
    return syntax_name(p->tree, made_up);
}

/* class = ("class" | "struct" | "enum" | ...) name? bases? "{" member* "}" */
void parse_class(Parser *p, const Token *first, Specifiers *specifiers)
{
    const Token *brace = opening_brace(p);
    const char *name = class_name(p, brace, specifiers);
    bool is_enum = at(p, "enum"), is_record = at_record(p);
    guint base = p->parts->len;
    p->token = brace;
    if (is_enum && parsing(p, IN_C_CPP)) {
        specifiers->type = TYPED_INT;
        parse_define_type(p, name, *specifiers);
        g_hash_table_add(p->scopes, (gpointer)name);
        enumerators(p, specifiers->type);
        return;
    }
    if (is_record) { /* its fields and methods are implied, so its objects are left unknown */
        skip_brackets(p);
        return;
    }
    specifiers->class_name = name;
    parse_define_type(p, name, *specifiers);
    if (is_enum)
        java_enum(p);
    else
        parse_braced(p, PLACE_CLASS, parse_statement);
    push(p, with_text(parse_finish(p, SYNTAX_CLASS, first, base), name));
}
