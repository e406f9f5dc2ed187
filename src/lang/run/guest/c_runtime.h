/*
 * What the c_*.c files share. They make one object, which is linked into every C and C++ program.
 * They call nothing with a name that a beginner might also define, such as read or write.
 */
#ifndef LANG_RUN_GUEST_C_RUNTIME_H
#define LANG_RUN_GUEST_C_RUNTIME_H

#include "lang/run/guest/notes.h"

/* The formats are the program's own, passed on. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* Defines a function under the name that programs call it by, whatever the headers say of that
 * name. It comes before the C library's function, and gives way to one of the program's own. */
#define PROVIDE(type, name, parameters)                                                            \
    type provided_##name parameters __asm__(#name) __attribute__((weak));                          \
    type provided_##name parameters

/* A second name for such a function. */
#define PROVIDE_ALSO(name, first)                                                                  \
    extern __typeof__(provided_##first) provided_##name __asm__(#name)                             \
        __attribute__((weak, alias(#first)))

#endif
