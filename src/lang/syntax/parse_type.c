/* The types of C, C++ and Java. */
#include "lang/syntax/parse.h"

/* In tokens. Types are read on trial, and a bound keeps a failed trial cheap. */
enum { LONGEST_TYPE = 48 };

typedef struct {
    const char *name;
    unsigned dialects;
    Type type;
} NamedType;

static const NamedType NAMED_TYPES[] = {
    {"bool", IN_C_CPP, {TYPE_BOOLEAN, 8, false}},
    {"_Bool", IN_C_CPP, {TYPE_BOOLEAN, 8, false}},
    {"wchar_t", IN_C_CPP, {TYPE_CHARACTER, 32, false}},
    {"size_t", IN_C_CPP, {TYPE_INTEGER, 64, true}},
    {"ssize_t", IN_C_CPP, {TYPE_INTEGER, 64, false}},
    {"ptrdiff_t", IN_C_CPP, {TYPE_INTEGER, 64, false}},
    {"int8_t", IN_C_CPP, {TYPE_INTEGER, 8, false}},
    {"int16_t", IN_C_CPP, {TYPE_INTEGER, 16, false}},
    {"int32_t", IN_C_CPP, {TYPE_INTEGER, 32, false}},
    {"int64_t", IN_C_CPP, {TYPE_INTEGER, 64, false}},
    {"__int64", IN_C_CPP, {TYPE_INTEGER, 64, false}},
    {"uint8_t", IN_C_CPP, {TYPE_INTEGER, 8, true}},
    {"uint16_t", IN_C_CPP, {TYPE_INTEGER, 16, true}},
    {"uint32_t", IN_C_CPP, {TYPE_INTEGER, 32, true}},
    {"uint64_t", IN_C_CPP, {TYPE_INTEGER, 64, true}},
    {"Boolean", IN_JAVA, {TYPE_BOOLEAN, 8, false}},
    {"Character", IN_JAVA, {TYPE_CHARACTER, 16, true}},
    {"Byte", IN_JAVA, {TYPE_INTEGER, 8, false}},
    {"Short", IN_JAVA, {TYPE_INTEGER, 16, false}},
    {"Integer", IN_JAVA, {TYPE_INTEGER, 32, false}},
    {"Long", IN_JAVA, {TYPE_INTEGER, 64, false}},
    {"Float", IN_JAVA, {TYPE_REAL, 32, false}},
    {"Double", IN_JAVA, {TYPE_REAL, 64, false}},
    {"var", IN_JAVA, {TYPE_ANY, 0, false}},
};

bool parse_is_container(const char *class_name)
{
    static const char *const CONTAINERS[] = {
        "vector", "stack", "deque",          "list",          "queue",         "array",
        "set",    "map",   "priority_queue", "unordered_set", "unordered_map", NULL};
    return class_name != NULL && g_strv_contains(CONTAINERS, class_name);
}

void parse_define_type(Parser *parser, const char *name, Specifiers specifiers)
{
    g_hash_table_insert(parser->types, (gpointer)name, g_memdup2(&specifiers, sizeof specifiers));
}

static bool may_stand_in_generics(const Token *token)
{
    if (token->kind == TOKEN_MARK)
        return TOKEN_IS_ANY(token, ",", "::", ".", "*", "&", "?", "[", "(", "...", "+");
    return token->kind != TOKEN_STRING && !TOKEN_IS_ANY(token, "and", "or");
}

/* generics = "<" (types, numbers and the marks between them) ">" */
bool parse_skip_generics(Parser *parser)
{
    if (!at(parser, "<"))
        return false;

    int depth = 0;
    const Token *token = parser->token;
    for (int i = 0; i < LONGEST_TYPE && token->kind != TOKEN_END; i++, token = token_past(token)) {
        if (token_is(token, "<"))
            depth++;
        else if (TOKEN_IS_ANY(token, ">", ">>", ">>>"))
            depth -= (int)strlen(token->text);
        else if (!may_stand_in_generics(token))
            return false;

        if (depth == 0)
            parser->token = token + 1;
        if (depth <= 0)
            return depth == 0;
    }
    return false;
}

/* annotation = "@" name ("." name)* ("(" ... ")")? | "[[" ... "]]" | "__attribute__" "(" ... ")" */
static bool skip_annotation(Parser *parser)
{
    if (parsing(parser, IN_CPP) && at(parser, "[") && token_is(parser->token + 1, "[")) {
        parser->token = token_past(parser->token);
        return true;
    }
    if (at(parser, "@") && parser->token[1].kind == TOKEN_NAME) {
        do
            parser->token += 2;
        while (at(parser, ".") && parser->token[1].kind == TOKEN_NAME);
    } else if (!accept(parser, "__attribute__")) {
        return false;
    }

    if (at(parser, "("))
        parser->token = token_past(parser->token);
    return true;
}

static bool modifier(Parser *parser, Specifiers *specifiers)
{
    if (parser->token->kind != TOKEN_KEYWORD)
        return skip_annotation(parser);
    if (at(parser, "static"))
        specifiers->flags |= IS_STATIC;
    else if (AT_ANY(parser, "const", "final", "constexpr"))
        specifiers->flags |= IS_CONSTANT;
    else if (at(parser, "typedef"))
        specifiers->is_typedef = true;
    else if (at(parser, "extern"))
        specifiers->is_extern = true;
    else if (!AT_ANY(parser, "public", "private", "protected", "inline", "register", "volatile",
                     "virtual", "explicit", "friend", "mutable", "typename", "template", "abstract",
                     "native", "transient", "synchronized") &&
             !(at(parser, "default") && parser->place == PLACE_CLASS))
        return false;

    advance(parser);
    if (token_is(parser->token - 1, "extern") && parser->token->kind == TOKEN_STRING)
        advance(parser);
    parse_skip_generics(parser);
    return true;
}

/* modifiers = ("static" | "const" | "public" | "template" generics | annotation | ...)* */
void parse_modifiers(Parser *parser, Specifiers *specifiers)
{
    for (int i = 0; i < LONGEST_TYPE && modifier(parser, specifiers); i++)
        specifiers->is_certain = true;
}

/* Applies one word of a type such as unsigned long int, if one is next. */
static bool basic_word(Parser *parser, Type *type)
{
    if (parser->token->kind != TOKEN_KEYWORD)
        return false;
    if (at(parser, "char") && parsing(parser, IN_JAVA))
        *type = (Type){TYPE_CHARACTER, 16, true};
    else if (at(parser, "char"))
        *type = (Type){TYPE_CHARACTER, 8, type->is_unsigned};
    else if (at(parser, "byte"))
        type->bits = 8;
    else if (at(parser, "short"))
        type->bits = 16;
    else if (at(parser, "long"))
        type->bits = 64;
    else if (AT_ANY(parser, "float", "double"))
        *type = (Type){TYPE_REAL, at(parser, "float") ? 32 : 64, false};
    else if (at(parser, "boolean"))
        *type = (Type){TYPE_BOOLEAN, 8, false};
    else if (AT_ANY(parser, "void", "auto"))
        *type = (Type){TYPE_ANY, 0, false};
    else if (at(parser, "unsigned"))
        type->is_unsigned = true;
    else if (!AT_ANY(parser, "int", "signed"))
        return false;

    advance(parser);
    return true;
}

/* basic-type = (("int" | "unsigned" | "long" | ...) modifiers)+ */
static bool basic_type(Parser *parser, Specifiers *specifiers)
{
    Type type = TYPED_INT;
    int words = 0;
    for (; words < LONGEST_TYPE && basic_word(parser, &type); words++)
        parse_modifiers(parser, specifiers);
    if (words == 0)
        return false;

    specifiers->type = type;
    specifiers->is_certain = true;
    return true;
}

static void resolve(const Parser *parser, const char *name, Specifiers *specifiers)
{
    const Specifiers *known = g_hash_table_lookup(parser->types, name);
    if (known != NULL) {
        specifiers->type = known->type;
        specifiers->class_name = known->class_name;
        specifiers->is_array = known->is_array;
        return;
    }

    for (const NamedType *row = NAMED_TYPES; row < NAMED_TYPES + G_N_ELEMENTS(NAMED_TYPES); row++) {
        if (*row->name == *name && parsing(parser, row->dialects) && strcmp(row->name, name) == 0) {
            specifiers->type = row->type;
            return;
        }
    }
    specifiers->class_name = name;
}

/* named-type = ("struct" | "enum" | ...)? name generics? (("::" | ".") name generics?)* */
static bool named_type(Parser *parser, Specifiers *specifiers)
{
    if (parser->token->kind == TOKEN_KEYWORD &&
        AT_ANY(parser, "struct", "union", "enum", "class")) {
        specifiers->is_certain = true;
        advance(parser);
    }

    const char *separator = parsing(parser, IN_JAVA) ? "." : "::";
    for (const Token *first = parser->token; parser->token->kind == TOKEN_NAME; advance(parser)) {
        const char *name = advance(parser)->text;
        parse_skip_generics(parser);
        if (!at(parser, separator) || parser->token - first > LONGEST_TYPE) {
            resolve(parser, name, specifiers);
            parse_modifiers(parser, specifiers);
            return true;
        }
    }
    return false;
}

/* specifiers = modifiers (basic-type | named-type) "[]"*, the last only in Java */
bool parse_specifiers(Parser *parser, Specifiers *specifiers)
{
    parse_modifiers(parser, specifiers);
    if (parsing(parser, IN_JAVA))
        parse_skip_generics(parser);
    if (!basic_type(parser, specifiers) && !named_type(parser, specifiers))
        return false;

    while (parsing(parser, IN_JAVA) && at(parser, "[") && parser->token->partner == 1) {
        specifiers->is_array = true;
        parser->token += 2;
    }
    return true;
}

/* pointers = ("*" | "&" | "&&" | "const")* */
void parse_pointers(Parser *parser, Specifiers *specifiers)
{
    for (int i = 0; i < LONGEST_TYPE && parsing(parser, IN_C_CPP); i++) {
        if (accept(parser, "*")) {
            specifiers->is_pointer = true;
            specifiers->flags &= ~(unsigned)IS_CONSTANT; /* that was said of what it points to */
        } else if (accept(parser, "&") || accept(parser, "&&")) {
            specifiers->flags |= IS_REFERENCE;
        } else if (accept(parser, "const")) {
            specifiers->flags |= IS_CONSTANT;
        } else {
            return;
        }
    }
}
