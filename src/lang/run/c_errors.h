/* Reads what gcc, g++ and the linker say of a program that does not build. */
#ifndef LANG_RUN_C_ERRORS_H
#define LANG_RUN_C_ERRORS_H

#include "lang/run/toolchain.h"

End c_errors_read(const Build *build, const Outcome *outcome);

/* Makes the end ENDED_UNTESTED if another compiler or system would have built the program. */
void c_errors_excuse(const Build *build, const char *errors, End *end);

#endif
