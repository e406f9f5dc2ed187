/* The sections of the running program's own file, and DWARF's ways of writing things in them. */
#ifndef LANG_RUN_GUEST_NATIVE_SECTIONS_H
#define LANG_RUN_GUEST_NATIVE_SECTIONS_H

#include "lang/run/guest/native/basics.h"

/* Bytes that are yet to be read. */
typedef struct {
    Address at, end;
} Reader;

/* Empty if there is no such section. */
Reader section_named(const char *name);

uint64_t read_fixed(Reader *reader, size_t size);
uint64_t read_unsigned(Reader *reader);
int64_t read_signed(Reader *reader);
const char *read_text(Reader *reader);

/* Zeroed memory that is kept for good, apart from the program's heap. */
void *reserve(size_t size);

#endif
