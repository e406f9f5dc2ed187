/* Tells a program that was given the wrong input from one that is at fault itself. */
#ifndef LANG_RUN_BAD_INPUT_H
#define LANG_RUN_BAD_INPUT_H

#include "lang/run/toolchain.h"

/* Whether it failed on what was typed, or for want of its argument. */
bool input_is_to_blame(const Build *build, const End *end, const char *argument);

/* Takes the shims' mark out of the output. At a keyboard, the program would have waited there. If
 * it went wrong after that, it wanted more input, and what it went on to print is dropped. */
void follow_no_input_mark(const Build *build, GString *output, End *end);

#endif
