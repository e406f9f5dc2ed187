/* Questions about types. A type is an entry, and NULL is void. */
#ifndef LANG_RUN_GUEST_NATIVE_TYPES_H
#define LANG_RUN_GUEST_NATIVE_TYPES_H

#include "lang/run/guest/native/dwarf.h"

/* Something in the program's memory. */
typedef struct {
    const Entry *type;
    Address address;
} Value;

/* Without typedefs and qualifiers. An array becomes its first dimension, which stands for it. The
 * functions below take and give only such types. */
const Entry *type_plain(const Entry *type);

/* That of a variable, a member or a function's result; or what a pointer points to. */
const Entry *type_of(const Entry *entry);

const Entry *type_element(const Entry *array);

/* 0 if it is not known. */
size_t type_size(const Entry *type);

bool type_is(const Entry *type, Tag tag);
bool type_is_reference(const Entry *type);
bool type_is_record(const Entry *type); /* a struct, a class or a union */
bool type_is_integer(const Entry *type);
bool type_is_char(const Entry *type);
bool type_is_lambda(const Entry *type);
bool type_is_standard(const Entry *type); /* it is in namespace std */

/* Whether it is made from the standard template of this name. */
bool type_is_template(const Entry *type, const char *name);

/* A template's first argument that is a type. */
const Entry *type_argument(const Entry *type);

/* Whether this part of a record holds data: a member that is not static, or a base class. */
bool entry_is_field(const Entry *entry);

/* Looks in a record's fields, and then in theirs. The type is NULL if it is not found. */
Value value_member(Value record, const char *name);

/* The value of an integer or an enum. */
int64_t value_integer(Value value);

#endif
