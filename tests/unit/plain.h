/* The solvers again, as plain recursions that keep every step. They share no code with src/. */
#ifndef TESTS_PLAIN_H
#define TESTS_PLAIN_H

#include <glib.h>

#include "hanoi.h"

enum { PLAIN_MAX_DEPTH = 12 };

typedef struct {
    int call, disks, from, to, aux;
} PlainFrame;

/* The moment just after a step. */
typedef struct {
    HanoiStepKind kind;
    int moves, calls;
    int disk, from, to;
    bool starts_base_case;
    uint64_t pegs[HANOI_MAX_PEGS];
    int depth;
    PlainFrame stack[PLAIN_MAX_DEPTH];
} PlainStep;

/* An array of PlainStep, from step 0. Fails the test if a move is illegal. */
GArray *plain_run(const char *solver, int disks);

static inline const PlainStep *plain_step(const GArray *run, int step)
{
    return &g_array_index(run, PlainStep, step);
}

void assert_cursor_at(const HanoiCursor *cursor, const GArray *run, int step);

#endif
