/* cmocka, with the headers that it needs first, and helpers that every test shares. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "hanoi/setup/run.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_count_equal(a, b) assert_true((Count)(a) == (Count)(b))

/* The run of a built-in solver on its default pegs. */
Trace *record_solver(const char *solver, int disks);

/* From 0 to most, both included. */
Count random_count(GRand *random, Count most);

#endif
