/* Reads .debug_info. Chapter 7 of the DWARF 4 standard gives the format and all these numbers. */
#include "lang/run/guest/native/dwarf.h"

#include "lang/run/guest/native/stream.h"

enum {
    AT_LOCATION = 0x02,
    AT_NAME = 0x03,
    AT_BYTE_SIZE = 0x0b,
    AT_BIT_OFFSET = 0x0c,
    AT_BIT_SIZE = 0x0d,
    AT_LOW_PC = 0x11,
    AT_HIGH_PC = 0x12,
    AT_LANGUAGE = 0x13,
    AT_CONST_VALUE = 0x1c,
    AT_UPPER_BOUND = 0x2f,
    AT_ABSTRACT_ORIGIN = 0x31,
    AT_ARTIFICIAL = 0x34,
    AT_MEMBER_LOCATION = 0x38,
    AT_DECL_LINE = 0x3b,
    AT_DECLARATION = 0x3c,
    AT_ENCODING = 0x3e,
    AT_SPECIFICATION = 0x47,
    AT_TYPE = 0x49,
    AT_VIRTUALITY = 0x4c,
    AT_LINKAGE_NAME = 0x6e,
    AT_DELETED = 0x8a,
    AT_DEFAULTED = 0x8b,
};

enum {
    FORM_ADDR = 0x01,
    FORM_DATA2 = 0x05,
    FORM_DATA4 = 0x06,
    FORM_DATA8 = 0x07,
    FORM_STRING = 0x08,
    FORM_BLOCK1 = 0x0a,
    FORM_DATA1 = 0x0b,
    FORM_FLAG = 0x0c,
    FORM_SDATA = 0x0d,
    FORM_STRP = 0x0e,
    FORM_UDATA = 0x0f,
    FORM_REF4 = 0x13,
    FORM_SEC_OFFSET = 0x17,
    FORM_EXPRLOC = 0x18,
    FORM_FLAG_PRESENT = 0x19,
};

enum { OP_ADDR = 0x03, OP_DEREF = 0x06, OP_BREG_FRAME_POINTER = 0x76, OP_FBREG = 0x91 };
enum { VERSION = 4, LANGUAGE_CPP = 4, DEFAULTED_IN_CLASS = 1, ABBREVIATION_LIMIT = 4096 };

/* One source file's part of the section. */
typedef struct {
    Reader reader;
    Address section, strings;
    size_t offset;
    Address abbreviations[ABBREVIATION_LIMIT]; /* each lists the attributes of a kind of entry */
} Unit;

/* An attribute has one of these. */
typedef struct {
    uint64_t number;
    const char *text;
    Reader block;
} Attribute;

static Entries entries;

static Attribute read_block(Reader *reader, uint64_t size)
{
    reader->at += size;
    return (Attribute){.text = "", .block = {reader->at - size, reader->at}};
}

static Attribute read_attribute(Unit *unit, uint64_t form)
{
    Reader *reader = &unit->reader;
    Attribute attribute = {.text = ""};
    switch (form) {
    case FORM_DATA1:
    case FORM_FLAG:
        attribute.number = read_fixed(reader, 1);
        break;
    case FORM_DATA2:
        attribute.number = read_fixed(reader, 2);
        break;
    case FORM_DATA4:
    case FORM_SEC_OFFSET:
        attribute.number = read_fixed(reader, 4);
        break;
    case FORM_DATA8:
    case FORM_ADDR:
        attribute.number = read_fixed(reader, 8);
        break;
    case FORM_SDATA:
        attribute.number = (uint64_t)read_signed(reader);
        break;
    case FORM_UDATA:
        attribute.number = read_unsigned(reader);
        break;
    case FORM_REF4:
        attribute.number = unit->offset + read_fixed(reader, 4);
        break;
    case FORM_FLAG_PRESENT:
        attribute.number = 1;
        break;
    case FORM_STRING:
        attribute.text = read_text(reader);
        break;
    case FORM_STRP:
        attribute.text = (const char *)unit->strings + read_fixed(reader, 4);
        break;
    case FORM_BLOCK1:
        return read_block(reader, read_fixed(reader, 1));
    case FORM_EXPRLOC:
        return read_block(reader, read_unsigned(reader));
    default:
        stream_refuse("debugging", "", 0);
    }
    return attribute;
}

static void keep_attribute(Entry *entry, uint64_t name, Attribute attribute)
{
    switch (name) {
    case AT_NAME:
        entry->name = attribute.text;
        break;
    case AT_LINKAGE_NAME:
        entry->linkage_name = attribute.text;
        break;
    case AT_TYPE:
        entry->type_offset = attribute.number;
        break;
    case AT_ABSTRACT_ORIGIN:
    case AT_SPECIFICATION:
        entry->origin_offset = attribute.number;
        break;
    case AT_BYTE_SIZE:
    case AT_HIGH_PC:
        entry->size = attribute.number;
        break;
    case AT_LOW_PC:
        entry->code = as_address(attribute.number);
        break;
    case AT_LOCATION:
        entry->expression = attribute.block;
        break;
    case AT_CONST_VALUE:
    case AT_MEMBER_LOCATION:
    case AT_UPPER_BOUND:
        entry->value = (int64_t)attribute.number;
        entry->has_value = attribute.block.at == NULL;
        entry->expression = attribute.block;
        break;
    case AT_ENCODING:
        entry->encoding = (Encoding)attribute.number;
        break;
    case AT_DECL_LINE:
        entry->line = (unsigned)attribute.number;
        break;
    case AT_BIT_SIZE:
        entry->bit_size = (unsigned)attribute.number;
        break;
    case AT_BIT_OFFSET:
        entry->bit_offset = (unsigned)attribute.number;
        break;
    case AT_DECLARATION:
        entry->is_declaration = true;
        break;
    case AT_ARTIFICIAL:
        entry->is_artificial = true;
        break;
    case AT_VIRTUALITY:
        entry->is_virtual = true;
        break;
    case AT_DEFAULTED:
    case AT_DELETED:
        entry->is_defaulted = attribute.number == DEFAULTED_IN_CLASS;
        break;
    case AT_LANGUAGE:
        entry->is_cpp = attribute.number == LANGUAGE_CPP;
        break;
    default:
        break;
    }
}

static void index_abbreviations(Unit *unit, Reader reader)
{
    for (uint64_t code = read_unsigned(&reader); code != 0; code = read_unsigned(&reader)) {
        if (code >= ABBREVIATION_LIMIT)
            stream_refuse("debugging", "", 0);
        unit->abbreviations[code] = reader.at;

        /* Pairs of numbers: the tag and whether it has children, then each name and form. */
        uint64_t first;
        do {
            first = read_unsigned(&reader);
            read_unsigned(&reader);
        } while (first != 0);
    }
}

/* Returns whether its children come next. */
static bool read_entry(Unit *unit, uint64_t code, Entry *entry)
{
    Reader abbreviation = {.at = unit->abbreviations[code]};
    entry->tag = (Tag)read_unsigned(&abbreviation);
    bool has_children = read_fixed(&abbreviation, 1) != 0;

    for (;;) {
        uint64_t name = read_unsigned(&abbreviation);
        uint64_t form = read_unsigned(&abbreviation);
        if (name == 0)
            return has_children;
        keep_attribute(entry, name, read_attribute(unit, form));
    }
}

/* With no room for the entries yet, this only counts them. */
static void read_entries(Unit *unit)
{
    Entry *scope = NULL, *previous = NULL;
    while (unit->reader.at < unit->reader.end) {
        size_t offset = (size_t)(unit->reader.at - unit->section);
        uint64_t code = read_unsigned(&unit->reader);
        if (code == 0) {
            previous = scope;
            scope = scope == NULL ? NULL : scope->scope;
            continue;
        }

        Entry read = {.name = "", .linkage_name = "", .scope = scope, .offset = offset};
        read.is_cpp = scope != NULL && scope->is_cpp;
        bool has_children = read_entry(unit, code, &read);
        entries.count++;
        if (entries.items == NULL)
            continue;

        Entry *entry = &entries.items[entries.count - 1];
        *entry = read;
        if (previous != NULL)
            previous->next = entry;
        else if (scope != NULL)
            scope->child = entry;

        previous = has_children ? NULL : entry;
        if (has_children)
            scope = entry;
    }
}

static void read_units(void)
{
    static Unit unit;
    Reader section = section_named(".debug_info");
    unit.section = section.at;
    unit.strings = section_named(".debug_str").at;

    entries.count = 0;
    while (section.at < section.end) {
        unit.offset = (size_t)(section.at - unit.section);
        unit.reader = read_block(&section, read_fixed(&section, 4)).block;
        if (read_fixed(&unit.reader, 2) != VERSION) /* so it is a library's */
            continue;

        Reader abbreviations = section_named(".debug_abbrev");
        abbreviations.at += read_fixed(&unit.reader, 4);
        index_abbreviations(&unit, abbreviations);
        read_fixed(&unit.reader, 1); /* the size of an address */
        read_entries(&unit);
    }
}

static Entry *entry_at(size_t offset)
{
    if (offset == 0)
        return NULL;

    size_t low = 0, high = entries.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (entries.items[middle].offset <= offset)
            low = middle;
        else
            high = middle;
    }
    return &entries.items[low];
}

/* A definition leaves out what its declaration has said. */
static void link_entry(Entry *entry)
{
    entry->type = entry_at(entry->type_offset);

    const Entry *origin = entry_at(entry->origin_offset);
    for (; origin != NULL; origin = entry_at(origin->origin_offset)) {
        entry->scope = origin->scope;
        if (entry->name[0] == '\0')
            entry->name = origin->name;
        if (entry->type == NULL)
            entry->type = entry_at(origin->type_offset);
        if (entry->line == 0)
            entry->line = origin->line;
        if (origin->is_artificial)
            entry->is_artificial = true;
        if (origin->is_defaulted)
            entry->is_defaulted = true;
    }
}

Entries dwarf_entries(void)
{
    if (entries.items != NULL)
        return entries;

    read_units();
    if (entries.count == 0)
        stream_refuse("debugging", "", 0);

    entries.items = reserve(entries.count * sizeof(Entry));
    read_units();
    for (size_t i = 0; i < entries.count; i++)
        link_entry(&entries.items[i]);
    return entries;
}

bool dwarf_evaluate(Reader expression, Address base, Address *result)
{
    if (expression.at == expression.end)
        return false;

    uint64_t operation = read_fixed(&expression, 1);
    if (operation == OP_ADDR)
        *result = as_address(read_fixed(&expression, sizeof(Address)));
    else if (operation == OP_FBREG && base != NULL)
        *result = base + read_signed(&expression);
    else if (operation == OP_BREG_FRAME_POINTER && base != NULL)
        *result = base - FRAME_LINK_SIZE + read_signed(&expression);
    else
        return false;

    while (expression.at < expression.end) {
        if (read_fixed(&expression, 1) != OP_DEREF || *result == NULL)
            return false;
        *result = pointer_at(*result);
    }
    return true;
}
