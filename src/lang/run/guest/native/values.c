/* Describes a value of any type. Of a linked structure it shows one node. */
#include "lang/run/guest/native/values.h"

#include <stdio.h>
#include <stdlib.h>

#include "lang/run/guest/native/containers.h"
#include "lang/run/guest/native/extents.h"

enum { NESTING_LIMIT = 8, NUMBER_SIZE = 48, TEXT_LIMIT = 1 << 20, LONG_DOUBLE_BYTES = 10 };

static void add_integer(Description *description, Value value)
{
    __extension__ typedef unsigned __int128 Wide;
    bool is_signed =
        value.type->encoding == ENCODING_SIGNED || value.type->encoding == ENCODING_SIGNED_CHAR;
    Wide number = (uint64_t)value_integer(value);
    if (value.type->size == sizeof(Wide))
        number |= (Wide)number_at(value.address + 8, 8) << 64;
    else if (is_signed)
        number = (Wide)value_integer(value);

    if (is_signed && number >> 127 != 0) {
        add_text(description, "-");
        number = -number;
    }

    char digits[NUMBER_SIZE] = "";
    char *first = digits + NUMBER_SIZE - 1;
    do {
        first--;
        *first = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    add_text(description, first);
}

static long double rounded_to(size_t size, long double number)
{
    if (size == sizeof(float))
        return (float)number;
    return size == sizeof(double) ? (double)number : number;
}

/* With the fewest digits that tell it from its neighbours. */
static void add_real(Description *description, Value value)
{
    size_t size = value.type->size;
    long double number;
    if (size == sizeof(float))
        number = *(const float *)value.address;
    else if (size == sizeof(double))
        number = *(const double *)value.address;
    else
        number = *(const long double *)value.address;

    char text[NUMBER_SIZE];
    int digits = size == sizeof(float) ? __FLT_DIG__ : __DBL_DIG__;
    for (; digits <= __LDBL_DECIMAL_DIG__; digits++) {
        snprintf(text, sizeof text, "%.*Lg", digits, number);
        if (rounded_to(size, strtold(text, NULL)) == number)
            break;
    }
    add_text(description, text);

    bool is_whole = true;
    for (const char *at = text; *at != '\0'; at++)
        if (*at != '-' && (*at < '0' || *at > '9'))
            is_whole = false;
    if (is_whole)
        add_text(description, ".0");
}

static void describe_basic(Description *description, Value value)
{
    const Entry *type = value.type;
    bool is_padded = type->encoding == ENCODING_FLOAT && type->size > sizeof(double);
    add_to_key(description, value.address, is_padded ? LONG_DOUBLE_BYTES : type->size);
    if (description->hidden > 0)
        return;

    if (type_is_char(type))
        add_quoted(description, value.address, 1, '\'');
    else if (type->encoding == ENCODING_BOOL)
        add_text(description, *value.address != 0 ? "true" : "false");
    else if (type->encoding == ENCODING_FLOAT && (!is_padded || text_starts(type->name, "long")))
        add_real(description, value);
    else if (type->encoding > ENCODING_FLOAT)
        add_integer(description, value);
    else
        add_text(description, "…");
}

static void describe_enum(Description *description, Value value)
{
    add_to_key(description, value.address, value.type->size);
    for (const Entry *part = value.type->child; part != NULL; part = part->next) {
        if (part->tag == TAG_ENUMERATOR && part->value == value_integer(value)) {
            add_text(description, part->name);
            return;
        }
    }
    add_integer(description, value);
}

void describe_items(Description *description, Value first, size_t count, Address end, bool has_more)
{
    size_t size = type_size(first.type);
    size_t total = count;
    if (end == NULL)
        make_key_unique(description);
    else if (size > 0)
        total = (size_t)(end - first.address) / size;

    List list = list_open(description);
    for (size_t i = 0; i < total; i++) {
        Address item = first.address + i * size;
        if (i == count && !has_more) {
            list_close(&list);
            add_to_key(description, item, (total - i) * size);
            return;
        }
        if (i == count)
            list_cut(&list);
        if (!list_next(&list))
            break;

        if (list.is_cut && type_is(first.type, TAG_BASIC_TYPE)) {
            add_to_key(description, item, (total - i) * size);
            break;
        }
        describe_value(description, (Value){first.type, item});
    }
    if (has_more)
        list_cut(&list);
    list_close(&list);
}

/* end is NULL if only the terminator says where it ends. */
static void describe_chars(Description *description, Address text, Address end)
{
    size_t length = 0;
    while (text + length != end && length < TEXT_LIMIT && text[length] != '\0')
        length++;
    add_quoted(description, text, length, '"');

    /* A buffer may hold more after that. */
    if (end != NULL)
        add_to_key(description, text + length, (size_t)(end - text) - length);
}

static void describe_array(Description *description, Value first, Address end)
{
    size_t size = type_size(first.type);
    if (type_is_char(first.type)) {
        describe_chars(description, first.address, end);
    } else if (size == 0 || end == NULL) {
        add_text(description, "{");
        add_unknown(description);
        add_text(description, "}");
    } else {
        describe_items(description, first, (size_t)(end - first.address) / size, end, false);
    }
}

static void add_type_name(Description *description, const char *whole)
{
    char name[NAME_SIZE];
    int length = 0;
    while (whole[length] != '\0' && whole[length] != '<')
        length++;
    snprintf(name, sizeof name, "%.*s", length, whole);
    add_text(description, name);
}

static void describe_bit_field(Description *description, const Entry *field, Address address)
{
    Entry type = *type_of(field);
    uint64_t bits = number_at(address, type.size);
    bits >>= 8 * field->size - field->bit_offset - field->bit_size;
    if (type.encoding == ENCODING_SIGNED)
        bits = (uint64_t)with_sign(bits, field->bit_size);
    else
        bits &= UINT64_MAX >> (64 - field->bit_size);
    describe_value(description, (Value){&type, (Address)&bits});
}

static void list_fields(List *list, Value record)
{
    Description *description = list->description;
    for (const Entry *part = record.type->child; part != NULL; part = part->next) {
        if (!entry_is_field(part) || part->is_artificial)
            continue;

        Value field = {type_of(part), record.address + part->value};
        bool is_open = !type_is_standard(field.type) || type_is_template(record.type, "pair");
        if (part->tag == TAG_BASE_CLASS && !part->is_virtual && is_open) {
            list_fields(list, field);
            continue;
        }
        if (!list_next(list))
            return;

        if (part->name[0] != '\0' && !type_is_standard(record.type)) {
            add_text(description, part->name);
            add_text(description, "=");
        }
        if (part->is_virtual) /* where it lies is not known until the program runs */
            add_unknown(description);
        else if (part->bit_size > 0)
            describe_bit_field(description, part, field.address);
        else
            describe_value(description, field);
    }
}

static bool list_item(void *list, Value item)
{
    if (!list_next(list))
        return false;
    describe_value(((List *)list)->description, item);
    return true;
}

static void describe_record(Description *description, Value value)
{
    Value inner;
    size_t count;
    if (container_text(value, &inner.address, &count)) {
        add_quoted(description, inner.address, count, '"');
        return;
    }
    if (container_row(value, &inner, &count)) {
        Address end = inner.address + count * type_size(inner.type);
        describe_items(description, inner, count, end != NULL ? end : value.address, false);
        return;
    }
    if (container_pointer(value, &inner)) {
        describe_value(description, inner);
        return;
    }

    bool is_container = container_visit(value, NULL, NULL);
    bool is_pair = type_is_template(value.type, "pair");
    if (!is_container && !is_pair)
        add_type_name(description, value.type->name);

    List list = list_open(description);
    bool is_opaque = value.type->is_declaration || value.type->tag == TAG_UNION ||
                     (type_is_standard(value.type) && !is_pair);
    if (is_container) {
        container_visit(value, list_item, &list);
    } else if (is_opaque) {
        add_unknown(description);
    } else {
        bool was_in_record = description->in_record;
        description->in_record = was_in_record || !is_pair;
        list_fields(&list, value);
        description->in_record = was_in_record;
    }
    list_close(&list);
}

static void describe_function(Description *description, Address code)
{
    char name[NAME_SIZE] = "…";
    const Function *function = function_at(code);
    if (function != NULL)
        function_name(function, name);
    add_text(description, name);
}

static void describe_pointer(Description *description, Value pointer)
{
    Value target = {type_of(pointer.type), pointer_at(pointer.address)};
    bool is_data = type_is(target.type, TAG_BASIC_TYPE) || type_is(target.type, TAG_DIMENSION);
    if (target.address == NULL || !is_data || description->in_record)
        add_to_key(description, pointer.address, sizeof(Address));

    if (target.address == NULL) {
        add_text(description, pointer.type->is_cpp ? "nullptr" : "NULL");
    } else if (target.type == NULL) {
        add_unknown(description);
    } else if (target.type->tag == TAG_FUNCTION_TYPE) {
        describe_function(description, target.address);
    } else if (description->in_record && !type_is_char(target.type)) {
        add_text(description, "…");
    } else if (type_is_record(target.type)) {
        describe_value(description, target);
    } else {
        Extent extent = extent_of(target, description->frames);
        bool may_be_link = extent.end == NULL || type_is_record(type_of(target.type));
        if (extent.is_single || (target.type->tag == TAG_POINTER && may_be_link)) {
            add_text(description, "&");
            describe_value(description, target);
        } else {
            describe_array(description, target, extent.end);
        }
    }
}

/* A reference is shown as what it refers to. A record of the user's keeps its identity. */
static void describe_reference(Description *description, Value reference)
{
    Value target = {type_of(reference.type), pointer_at(reference.address)};
    if (type_is_record(target.type) && !type_is_standard(target.type))
        add_to_key(description, reference.address, sizeof(Address));
    describe_value(description, target);
}

void describe_value(Description *description, Value value)
{
    const Entry *type = value.type;
    if (type == NULL || description->nesting == NESTING_LIMIT) {
        add_unknown(description);
        return;
    }

    description->nesting++;
    if (type->tag == TAG_BASIC_TYPE) {
        describe_basic(description, value);
    } else if (type->tag == TAG_ENUM) {
        describe_enum(description, value);
    } else if (type->tag == TAG_POINTER) {
        describe_pointer(description, value);
    } else if (type_is_reference(type)) {
        describe_reference(description, value);
    } else if (type_is_record(type)) {
        describe_record(description, value);
    } else if (type->tag == TAG_DIMENSION && type->has_value) {
        Value first = {type_element(type), value.address};
        describe_array(description, first, value.address + type_size(type));
    } else {
        add_unknown(description);
    }
    description->nesting--;
}
