/* Goes through the containers of libstdc++, by the names of their private members. */
#ifndef LANG_RUN_GUEST_NATIVE_CONTAINERS_H
#define LANG_RUN_GUEST_NATIVE_CONTAINERS_H

#include "lang/run/guest/native/types.h"

/* Returns false to hear of no more. */
typedef bool VisitItem(void *context, Value item);

/* Each of these is false if the value is not of its kind. */

/* A string or a string_view. */
bool container_text(Value value, Address *bytes, size_t *size);

/* A vector or an array, whose items lie side by side. */
bool container_row(Value value, Value *first, size_t *count);

/* A smart pointer or an iterator over a vector, which holds a plain pointer. */
bool container_pointer(Value value, Value *pointer);

/* Any other. With no visit, this only says whether it is one. */
bool container_visit(Value value, VisitItem *visit, void *context);

#endif
