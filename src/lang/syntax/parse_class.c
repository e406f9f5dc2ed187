/* Classes, structs and enums in C, C++ and Java. */
#include "lang/syntax/parse.h"

enum { LONGEST_HEAD = 64 }; /* tokens between the keyword and the brace */

static bool at_record(const Parser *parser)
{
    return parsing(parser, IN_JAVA) && at(parser, "record") &&
           parser->token[1].kind == TOKEN_NAME && token_is(parser->token + 2, "(");
}

/* Where the name would be, after class, struct, enum or enum class. */
static const Token *place_of_name(const Parser *parser)
{
    const Token *next = parser->token + 1;
    return TOKEN_IS_ANY(next, "class", "struct") ? next + 1 : next;
}

/* The brace that opens the body, if a definition starts here; or NULL. */
static const Token *opening_brace(const Parser *parser)
{
    if (at_record(parser))
        return token_past(parser->token + 2);
    if (parser->token->kind != TOKEN_KEYWORD ||
        !AT_ANY(parser, "class", "struct", "union", "enum", "interface"))
        return NULL;

    const Token *token = place_of_name(parser);
    if (token->kind == TOKEN_NAME)
        token++;
    if (!parsing(parser, IN_JAVA) && !TOKEN_IS_ANY(token, "{", ":", "final"))
        return NULL;

    for (int i = 0; i < LONGEST_HEAD && token->kind != TOKEN_END; i++, token++)
        if (TOKEN_IS_ANY(token, "{", "}", ";", "(", "class"))
            return token_is(token, "{") ? token : NULL;
    return NULL;
}

bool parse_at_class(const Parser *parser)
{
    return opening_brace(parser) != NULL;
}

/* ---- Enums */

static Syntax *integer(Parser *parser, const Token *first, int64_t number)
{
    Syntax *node = leaf(parser, SYNTAX_INTEGER, first);
    node->type = TYPED_INT;
    node->number = number;
    return node;
}

static Syntax *value_after(Parser *parser, const Token *name, const Syntax *previous)
{
    if (previous == NULL)
        return integer(parser, name, 0);
    if (previous->parts[0]->kind == SYNTAX_INTEGER && previous->parts[0]->number < INT32_MAX)
        return integer(parser, name, previous->parts[0]->number + 1);
    Syntax *before = with_text(leaf(parser, SYNTAX_NAME, name), previous->text);
    return with_op(NODE(parser, SYNTAX_BINARY, name, before, integer(parser, name, 1)), OP_ADD);
}

/* enumerators = "{" (name ("=" assignment)? ","?)* "}" */
static void enumerators(Parser *parser, Type type)
{
    expect(parser, "{");
    for (Syntax *constant = NULL; parser->token->kind == TOKEN_NAME;) {
        const Token *name = advance(parser);
        Syntax *value = parse_optional_value(parser);
        if (value == NULL)
            value = value_after(parser, name, constant);

        constant = with_text(NODE(parser, SYNTAX_DECLARE, name, value), name->text);
        constant->type = type;
        push(parser, with_flags(constant, IS_CONSTANT));
        if (!accept(parser, ","))
            break;
    }
    expect(parser, "}");
}

/* java-enum = "{" (name ("(" ... ")")? ","?)* member* "}" */
static void java_enum(Parser *parser)
{
    const Token *opener = advance(parser);
    while (parser->token->kind == TOKEN_NAME) {
        const Token *name = advance(parser);
        Syntax *value = with_text(leaf(parser, SYNTAX_STRING, name), name->text);
        Syntax *constant = with_text(NODE(parser, SYNTAX_DECLARE, name, value), name->text);
        push(parser, with_flags(constant, IS_STATIC | IS_CONSTANT));
        while (AT_ANY(parser, "(", "{"))
            skip_brackets(parser);
        if (!accept(parser, ","))
            break;
    }
    accept(parser, ";");
    parse_until_brace(parser, opener, PLACE_CLASS, parse_statement);
}

/* ---- Classes */

/* An unnamed struct takes the name that its typedef gives it, or one that no code can spell. */
static const char *class_name(Parser *parser, const Token *brace, const Specifiers *specifiers)
{
    const Token *name = place_of_name(parser);
    if (name->kind != TOKEN_NAME && specifiers->is_typedef)
        name = token_past(brace);
    if (name->kind == TOKEN_NAME)
        return name->text;
    g_autofree char *made_up = g_strdup_printf("struct@%d", brace->start);
    return syntax_name(parser->tree, made_up);
}

/* class = ("class" | "struct" | "enum" | ...) name? bases? "{" member* "}" */
void parse_class(Parser *parser, const Token *first, Specifiers *specifiers)
{
    const Token *brace = opening_brace(parser);
    const char *name = class_name(parser, brace, specifiers);
    bool is_enum = at(parser, "enum");
    bool is_record = at_record(parser);
    guint base = parser->parts->len;
    parser->token = brace;

    if (is_enum && parsing(parser, IN_C_CPP)) {
        specifiers->type = TYPED_INT;
        parse_define_type(parser, name, *specifiers);
        g_hash_table_add(parser->scopes, (gpointer)name);
        enumerators(parser, specifiers->type);
        return;
    }
    if (is_record) { /* its fields and methods are implied, so its objects are left unknown */
        skip_brackets(parser);
        return;
    }

    specifiers->class_name = name;
    parse_define_type(parser, name, *specifiers);
    if (is_enum)
        java_enum(parser);
    else
        parse_braced(parser, PLACE_CLASS, parse_statement);
    push(parser, with_text(parse_finish(parser, SYNTAX_CLASS, first, base), name));
}
