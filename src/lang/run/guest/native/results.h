/* Catches a function's result on its way to the caller, by the x86-64 System V convention. */
#ifndef LANG_RUN_GUEST_NATIVE_RESULTS_H
#define LANG_RUN_GUEST_NATIVE_RESULTS_H

#include "lang/run/guest/native/types.h"

/* Those that may hold a result: rax and rdx, xmm0 and xmm1. */
typedef struct {
    uint64_t integers[2], reals[2];
} Registers;

/* Makes the call with this frame return by way of on_return, which may change the registers. */
void result_intercept(Address base, void (*on_return)(Registers *registers));

/* Only for on_return. The value lasts until the next is asked for. */
Value result_of_type(const Entry *type, const Registers *registers);

#endif
