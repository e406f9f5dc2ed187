/* Which line each piece of the program's code came from. */
#ifndef LANG_RUN_GUEST_NATIVE_LINES_H
#define LANG_RUN_GUEST_NATIVE_LINES_H

#include "lang/run/guest/native/basics.h"

/* 0 unless it is in the user's first file. */
unsigned line_of_code(Address code);

#endif
