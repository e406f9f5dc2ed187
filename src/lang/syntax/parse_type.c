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

void parse_define_type(Parser *p, const char *name, Specifiers specifiers)
{
    g_hash_table_insert(p->types, (gpointer)name, g_memdup2(&specifiers, sizeof specifiers));
}

/* generics = "<" (types, numbers and the marks between them) ">" */
bool parse_skip_generics(Parser *p)
{
    if (!at(p, "<"))
        return false;
    int depth = 0;
    const Token *token = p->token;
    for (int i = 0; i < LONGEST_TYPE && token->kind != TOKEN_END; i++, token = token_past(token)) {
        if (token_is(token, "<"))
            depth++;
        else if (TOKEN_IS_ANY(token, ">", ">>", ">>>"))
            depth -= (int)strlen(token->text);
        else if (token->kind == TOKEN_MARK
                     ? !TOKEN_IS_ANY(token, ",", "::", ".", "*", "&", "?", "[", "(", "...", "+")
                     : token->kind == TOKEN_STRING || TOKEN_IS_ANY(token, "and", "or"))
            return false;
        if (depth == 0)
            p->token = token + 1;
        if (depth <= 0)
            return depth == 0;
    }
    return false;
}

/* annotation = "@" name ("." name)* ("(" ... ")")? | "[[" ... "]]" | "__attribute__" "(" ... ")" */
static bool skip_annotation(Parser *p)
{
    if (parsing(p, IN_CPP) && at(p, "[") && token_is(p->token + 1, "[")) {
        p->token = token_past(p->token);
        return true;
    }
    if (at(p, "@") && p->token[1].kind == TOKEN_NAME) {
        do
            p->token += 2;
        while (at(p, ".") && p->token[1].kind == TOKEN_NAME);
    } else if (!accept(p, "__attribute__")) {
        return false;
    }
    if (at(p, "("))
        p->token = token_past(p->token);
    return true;
}

static bool modifier(Parser *p, Specifiers *specifiers)
{
    if (p->token->kind != TOKEN_KEYWORD)
        return skip_annotation(p);
    if (at(p, "static"))
        specifiers->flags |= IS_STATIC;
    else if (AT_ANY(p, "const", "final", "constexpr"))
        specifiers->flags |= IS_CONSTANT;
    else if (at(p, "typedef"))
        specifiers->is_typedef = true;
    else if (at(p, "extern"))
        specifiers->is_extern = true;
    else if (!AT_ANY(p, "public", "private", "protected", "inline", "register", "volatile",
                     "virtual", "explicit", "friend", "mutable", "typename", "template", "abstract",
                     "native", "transient", "synchronized") &&
             !(at(p, "default") && p->place == PLACE_CLASS))
        return false;
    advance(p);
    if (token_is(p->token - 1, "extern") && p->token->kind == TOKEN_STRING)
        advance(p);
    parse_skip_generics(p);
    return true;
}

/* modifiers = ("static" | "const" | "public" | "template" generics | annotation | ...)* */
void parse_modifiers(Parser *p, Specifiers *specifiers)
{
    for (int i = 0; i < LONGEST_TYPE && modifier(p, specifiers); i++)
        specifiers->is_certain = true;
}

/* Applies one word of a type such as unsigned long int, if one is next. */
static bool basic_word(Parser *p, Type *type)
{
    if (p->token->kind != TOKEN_KEYWORD)
        return false;
    if (at(p, "char") && parsing(p, IN_JAVA))
        *type = (Type){TYPE_CHARACTER, 16, true};
    else if (at(p, "char"))
        *type = (Type){TYPE_CHARACTER, 8, type->is_unsigned};
    else if (AT_ANY(p, "byte", "short", "long"))
        type->bits = at(p, "byte") ? 8 : at(p, "short") ? 16 : 64;
    else if (AT_ANY(p, "float", "double"))
        *type = (Type){TYPE_REAL, at(p, "float") ? 32 : 64, false};
    else if (at(p, "boolean"))
        *type = (Type){TYPE_BOOLEAN, 8, false};
    else if (AT_ANY(p, "void", "auto"))
        *type = (Type){TYPE_ANY, 0, false};
    else if (at(p, "unsigned"))
        type->is_unsigned = true;
    else if (!AT_ANY(p, "int", "signed"))
        return false;
    advance(p);
    return true;
}

/* basic-type = (("int" | "unsigned" | "long" | ...) modifiers)+ */
static bool basic_type(Parser *p, Specifiers *specifiers)
{
    Type type = TYPED_INT;
    int words = 0;
    for (; words < LONGEST_TYPE && basic_word(p, &type); words++)
        parse_modifiers(p, specifiers);
    if (words > 0) {
        specifiers->type = type;
        specifiers->is_certain = true;
    }
    return words > 0;
}

static void resolve(const Parser *p, const char *name, Specifiers *specifiers)
{
    const Specifiers *known = g_hash_table_lookup(p->types, name);
    if (known != NULL) {
        specifiers->type = known->type;
        specifiers->class_name = known->class_name;
        specifiers->is_array = known->is_array;
        return;
    }
    for (const NamedType *row = NAMED_TYPES; row < NAMED_TYPES + G_N_ELEMENTS(NAMED_TYPES); row++) {
        if (*row->name == *name && parsing(p, row->dialects) && strcmp(row->name, name) == 0) {
            specifiers->type = row->type;
            return;
        }
    }
    specifiers->class_name = name;
}

/* named-type = ("struct" | "enum" | ...)? name generics? (("::" | ".") name generics?)* */
static bool named_type(Parser *p, Specifiers *specifiers)
{
    if (p->token->kind == TOKEN_KEYWORD && AT_ANY(p, "struct", "union", "enum", "class")) {
        specifiers->is_certain = true;
        advance(p);
    }
    const char *separator = parsing(p, IN_JAVA) ? "." : "::";
    for (const Token *first = p->token; p->token->kind == TOKEN_NAME; advance(p)) {
        const char *name = advance(p)->text;
        parse_skip_generics(p);
        if (!at(p, separator) || p->token - first > LONGEST_TYPE) {
            resolve(p, name, specifiers);
            parse_modifiers(p, specifiers);
            return true;
        }
    }
    return false;
}

/* specifiers = modifiers (basic-type | named-type) "[]"*, the last only in Java */
bool parse_specifiers(Parser *p, Specifiers *specifiers)
{
    parse_modifiers(p, specifiers);
    if (parsing(p, IN_JAVA))
        parse_skip_generics(p);
    if (!basic_type(p, specifiers) && !named_type(p, specifiers))
        return false;
    while (parsing(p, IN_JAVA) && at(p, "[") && p->token->partner == 1) {
        specifiers->is_array = true;
        p->token += 2;
    }
    return true;
}

/* pointers = ("*" | "&" | "&&" | "const")* */
void parse_pointers(Parser *p, Specifiers *specifiers)
{
    for (int i = 0; i < LONGEST_TYPE && parsing(p, IN_C_CPP); i++) {
        if (accept(p, "*")) {
            specifiers->is_pointer = true;
            specifiers->flags &= ~(unsigned)IS_CONSTANT; /* that was said of what it points to */
        } else if (accept(p, "&") || accept(p, "&&")) {
            specifiers->flags |= IS_REFERENCE;
        } else if (accept(p, "const")) {
            specifiers->flags |= IS_CONSTANT;
        } else {
            return;
        }
    }
}
