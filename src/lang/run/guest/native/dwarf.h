/* The program's debugging information, DWARF 4 as gcc writes it without optimising, as a tree. */
#ifndef LANG_RUN_GUEST_NATIVE_DWARF_H
#define LANG_RUN_GUEST_NATIVE_DWARF_H

#include "lang/run/guest/native/sections.h"

/* The numbers are the standard's. */
typedef enum {
    TAG_ARRAY = 0x01,
    TAG_CLASS = 0x02,
    TAG_ENUM = 0x04,
    TAG_PARAMETER = 0x05,
    TAG_BLOCK = 0x0b,
    TAG_MEMBER = 0x0d,
    TAG_POINTER = 0x0f,
    TAG_REFERENCE = 0x10,
    TAG_STRUCT = 0x13,
    TAG_FUNCTION_TYPE = 0x15,
    TAG_TYPEDEF = 0x16,
    TAG_UNION = 0x17,
    TAG_ELLIPSIS = 0x18,
    TAG_BASE_CLASS = 0x1c,
    TAG_DIMENSION = 0x21,
    TAG_BASIC_TYPE = 0x24,
    TAG_CONST = 0x26,
    TAG_ENUMERATOR = 0x28,
    TAG_FUNCTION = 0x2e,
    TAG_TEMPLATE_TYPE = 0x2f,
    TAG_VARIABLE = 0x34,
    TAG_VOLATILE = 0x35,
    TAG_RESTRICT = 0x37,
    TAG_NAMESPACE = 0x39,
    TAG_RVALUE_REFERENCE = 0x42,
    TAG_PARAMETER_PACK = 0x4108,
} Tag;

typedef enum {
    ENCODING_BOOL = 2,
    ENCODING_FLOAT = 4,
    ENCODING_SIGNED = 5,
    ENCODING_SIGNED_CHAR = 6,
    ENCODING_UNSIGNED = 7,
} Encoding;

/* A function, a variable, a type, or a part of one. What it does not have is 0, NULL or "". */
typedef struct Entry Entry;
struct Entry {
    Tag tag;
    const char *name, *linkage_name;
    Entry *scope, *child, *next; /* scope is where it was declared */
    Entry *type;
    size_t size;       /* of a type, or of a function's code */
    Address code;      /* where a function starts */
    Reader expression; /* gives a variable's address, or the last index of a variable dimension */
    int64_t value;     /* a member's offset, an enumerator's value or a dimension's last index */
    Encoding encoding;
    unsigned line, bit_size, bit_offset;
    bool has_value, is_declaration, is_artificial, is_defaulted, is_virtual, is_cpp;

    /* Offsets in the section, by which entries name each other. */
    size_t offset, type_offset, origin_offset;
};

typedef struct {
    Entry *items;
    size_t count;
} Entries;

/* All of them, each before its children. The first is the unit of the user's first file. */
Entries dwarf_entries(void);

/* Works out an expression for the call whose frame has this base. False if it is of a kind that
 * only optimised code has. */
bool dwarf_evaluate(Reader expression, Address base, Address *result);

/* Between a frame's base and its frame pointer lie the return address and the caller's pointer. */
enum { FRAME_LINK_SIZE = 16 };

#endif
