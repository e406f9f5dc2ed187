/* Answers questions about types from their DWARF entries. */
#include "lang/run/guest/native/types.h"

bool type_is(const Entry *type, Tag tag)
{
    return type != NULL && type->tag == tag;
}

const Entry *type_plain(const Entry *type)
{
    while (type_is(type, TAG_TYPEDEF) || type_is(type, TAG_CONST) || type_is(type, TAG_VOLATILE) ||
           type_is(type, TAG_RESTRICT))
        type = type->type;
    return type_is(type, TAG_ARRAY) ? type->child : type;
}

const Entry *type_of(const Entry *entry)
{
    return type_plain(entry->type);
}

const Entry *type_element(const Entry *array)
{
    return array->next != NULL ? array->next : type_of(array->scope);
}

size_t type_size(const Entry *type)
{
    if (type == NULL)
        return 0;
    if (type->tag != TAG_DIMENSION)
        return type->size;
    return type->has_value ? (size_t)(type->value + 1) * type_size(type_element(type)) : 0;
}

bool type_is_reference(const Entry *type)
{
    return type_is(type, TAG_REFERENCE) || type_is(type, TAG_RVALUE_REFERENCE);
}

bool type_is_record(const Entry *type)
{
    return type_is(type, TAG_STRUCT) || type_is(type, TAG_CLASS) || type_is(type, TAG_UNION);
}

bool type_is_integer(const Entry *type)
{
    return type_is(type, TAG_BASIC_TYPE) &&
           (type->encoding == ENCODING_SIGNED || type->encoding == ENCODING_UNSIGNED);
}

bool type_is_char(const Entry *type)
{
    return type_is(type, TAG_BASIC_TYPE) && text_equals(type->name, "char");
}

bool type_is_lambda(const Entry *type)
{
    if (!type_is_record(type) || type->name[0] != '\0')
        return false;

    for (const Entry *part = type->child; part != NULL; part = part->next)
        if (text_starts(part->name, "operator()") || text_ends(part->name, "<lambda>"))
            return true;
    return false;
}

bool type_is_standard(const Entry *type)
{
    for (const Entry *scope = type->scope; scope != NULL; scope = scope->scope) {
        bool is_library = text_equals(scope->name, "std") || text_equals(scope->name, "__gnu_cxx");
        if (scope->tag == TAG_NAMESPACE && is_library)
            return true;
    }
    return false;
}

bool type_is_template(const Entry *type, const char *name)
{
    return type_is_record(type) && text_starts(type->name, name) &&
           type->name[text_length(name)] == '<' && type_is_standard(type);
}

const Entry *type_argument(const Entry *type)
{
    for (const Entry *part = type->child; part != NULL; part = part->next)
        if (part->tag == TAG_TEMPLATE_TYPE)
            return type_of(part);
    return NULL;
}

bool entry_is_field(const Entry *entry)
{
    return entry->tag == TAG_BASE_CLASS || (entry->tag == TAG_MEMBER && !entry->is_declaration);
}

Value value_member(Value record, const char *name)
{
    if (!type_is_record(record.type))
        return (Value){0};

    for (const Entry *part = record.type->child; part != NULL; part = part->next)
        if (entry_is_field(part) && text_equals(part->name, name))
            return (Value){type_of(part), record.address + part->value};

    for (const Entry *part = record.type->child; part != NULL; part = part->next) {
        if (!entry_is_field(part))
            continue;
        Value found = value_member((Value){type_of(part), record.address + part->value}, name);
        if (found.type != NULL)
            return found;
    }
    return (Value){0};
}

int64_t value_integer(Value value)
{
    size_t size = value.type->size < sizeof(int64_t) ? value.type->size : sizeof(int64_t);
    uint64_t number = number_at(value.address, size);

    Encoding encoding = value.type->encoding;
    if (size > 0 && (encoding == ENCODING_SIGNED || encoding == ENCODING_SIGNED_CHAR))
        return with_sign(number, 8 * size);
    return (int64_t)number;
}
