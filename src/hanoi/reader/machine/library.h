/* The library functions that a first course uses, as far as they bear on calls and moves. */
#ifndef HANOI_READER_MACHINE_LIBRARY_H
#define HANOI_READER_MACHINE_LIBRARY_H

#include "hanoi/reader/machine/machine.h"

bool is_builtin(Machine *m, const char *name);
Value call_library(Machine *m, const char *name, const Arguments *arguments);
Value stream_into(Machine *m, const Syntax *where, Value stream, Value value);

Value list_without(Machine *m, const Syntax *where, Value list, Value unwanted);
Value comprehension_value(Machine *m, const Syntax *opaque);

Value format_percent(Machine *m, Value format, const Value *values, int count);
Value format_braces(Machine *m, Value format, const Arguments *arguments, int first);

/* ---- For the library's own files ---- */

typedef Value LibraryFunction(Machine *m, const Arguments *arguments, int variant);

typedef struct {
    const char *names; /* with a space before and after each */
    LibraryFunction *function;
    int variant;
} Builtin;

/* Each table ends with an entry that has no names. */
extern const Builtin text_builtins[], container_builtins[], search_builtins[], number_builtins[];

/* x in x.size() and in len(x), but not Math in Math.abs(x). */
Value subject_of(const Arguments *arguments);

/* Whatever it does, it may change what it is given, and call what it is given. */
Value call_unknown(Machine *m, const Arguments *arguments);

/* A pop or a remove from a list that is no peg. */
Value list_take(Machine *m, const Arguments *arguments, PileEnd end);

#endif
