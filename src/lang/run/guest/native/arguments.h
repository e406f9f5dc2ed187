/* What the stream says of a call's parameters, its arguments and its result. */
#ifndef LANG_RUN_GUEST_NATIVE_ARGUMENTS_H
#define LANG_RUN_GUEST_NATIVE_ARGUMENTS_H

#include "lang/run/guest/native/frames.h"
#include "lang/run/guest/native/types.h"

/* Each adds fields to the record that is being written. */

void write_parameters(const Function *function);

/* The key and the values, of the innermost call. */
void write_arguments(Frames frames);

/* The key and the value. */
void write_result(Value result, Frames frames);

#endif
