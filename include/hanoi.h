/*
 * hanoi: record a Tower of Hanoi solver, walk through its run, and export it.
 *
 * Ownership. What a _new or _finish function returns is yours, to pass to the matching _free,
 * which accepts NULL. The library copies all that you pass in, and strings that it returns live
 * as long as their trace. A trace must outlive its cursors.
 *
 * Errors. A function that can fail returns NULL or false and fills in its HanoiError, which may
 * be NULL. Nothing prints or exits, though running out of memory aborts. A solver that breaks a
 * rule is no error: its trace stops at that step, and hanoi_trace_outcome says so.
 *
 * Later releases may add struct fields and enum values at the end, so name the fields that you
 * initialise. Zero is always the default.
 */
#ifndef HANOI_H
#define HANOI_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HANOI_VERSION "0.2.0"

enum { HANOI_MAX_DISKS = 64, HANOI_MAX_PEGS = 8, HANOI_MAX_PARAMETERS = 12 };

typedef enum { HANOI_ENGLISH, HANOI_CHINESE } HanoiLanguage;

typedef struct {
    HanoiLanguage language; /* you set this */
    char message[2048];     /* a failing function sets this: the cause, in UTF-8 */
} HanoiError;

/* An unsigned 128-bit number, since 64 disks take more than 2^64 steps. */
typedef struct {
    uint64_t high, low;
} HanoiCount;

enum { HANOI_COUNT_TEXT_SIZE = 40 };

/* Writes count in decimal, and returns text. */
char *hanoi_count_text(HanoiCount count, char text[HANOI_COUNT_TEXT_SIZE]);

/* Pegs count from 0, left to right. Disks count from 1, the smallest. */
typedef int HanoiPeg;

enum { HANOI_NO_PEG = -1, HANOI_TOP_DISK = 0 };

/* ---- Recording ---- */

typedef struct HanoiRecorder HanoiRecorder;
typedef struct HanoiTrace HanoiTrace;

typedef struct {
    int disks;                             /* 1 to HANOI_MAX_DISKS */
    int pegs;                              /* 3 to HANOI_MAX_PEGS; default 3 */
    const char *peg_names[HANOI_MAX_PEGS]; /* default A, B, C and so on */
    HanoiPeg from, to;                     /* start and goal; both 0 means first and last */
    const char *listing;                   /* the code that line numbers refer to; optional */
    /* Record a repeated call as a link to the first. This is what makes 64 disks possible, but
     * it skips the repeated call's body, side effects included. */
    bool share_calls;
} HanoiSetup;

/* What a parameter means, whatever it is called. A HANOI_OTHER is shown as an ellipsis, and a
 * HANOI_SPARES as the set of free pegs. */
typedef enum { HANOI_FROM, HANOI_TO, HANOI_AUX, HANOI_DISKS, HANOI_OTHER, HANOI_SPARES } HanoiRole;

typedef struct {
    const char *name;
    HanoiRole role;
} HanoiParameter;

typedef struct {
    const char *name;
    HanoiParameter parameters[HANOI_MAX_PARAMETERS]; /* in the order of the code */
    int line;                                        /* where it begins in the listing */
    bool is_task; /* its "calls" are tasks that a loop pops from a stack of its own */
} HanoiFunction;

HanoiRecorder *hanoi_recorder_new(const HanoiSetup *setup, HanoiError *error);

/* Call this first in your solver; line is that of the caller's call. On false, return at once,
 * without hanoi_leave: the call was recorded before, or recording has stopped. */
bool hanoi_enter(HanoiRecorder *recorder, const HanoiFunction *function, int line, int disks,
                 HanoiPeg from, HanoiPeg to, HanoiPeg aux);

/* The trace checks that disk is really on top of from. HANOI_TOP_DISK makes no such claim. */
void hanoi_move(HanoiRecorder *recorder, int line, int disk, HanoiPeg from, HanoiPeg to);

/* A loop has given the running call's parameters new values. */
void hanoi_rebind(HanoiRecorder *recorder, int line, int disks, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux);

void hanoi_leave(HanoiRecorder *recorder, int line);

/* Frees the recorder, always. Any misuse of the four functions above is reported here. */
HanoiTrace *hanoi_recorder_finish(HanoiRecorder *recorder, HanoiError *error);

/* ---- The recorded run ---- */

typedef enum { HANOI_SOLVED, HANOI_UNSOLVED, HANOI_ILLEGAL, HANOI_ENDLESS } HanoiOutcome;

/* A step is a call, a move, a return or a rebind. */
typedef enum { HANOI_STEPS, HANOI_MOVES, HANOI_CALLS } HanoiUnit;

HanoiOutcome hanoi_trace_outcome(const HanoiTrace *trace);
HanoiCount hanoi_trace_total(const HanoiTrace *trace, HanoiUnit unit);
void hanoi_trace_free(HanoiTrace *trace);

/* ---- Walking through it ---- */

/* A cursor stands just after a step. A new one is at step 0, the untouched board. */
typedef struct HanoiCursor HanoiCursor;

typedef enum { HANOI_START, HANOI_CALL, HANOI_MOVE, HANOI_RETURN, HANOI_REBIND } HanoiStepKind;

typedef struct {
    HanoiStepKind kind;
    HanoiCount steps, moves, calls; /* so far, this step included */
    int depth;                      /* frames on the stack; one that has just returned is gone */
    int disk;                       /* for a HANOI_MOVE, */
    HanoiPeg from, to;              /* what moved and where */
} HanoiStep;

typedef struct {
    const char *function;
    HanoiCount call; /* its number, from 1 */
    int disks;
    HanoiPeg from, to, aux;
    int line; /* the line that it is on, or waits at */
} HanoiFrame;

HanoiCursor *hanoi_cursor_new(const HanoiTrace *trace);
void hanoi_cursor_free(HanoiCursor *cursor);

/* These three return false, and stay put, if there is no such place in the run. */
bool hanoi_cursor_forward(HanoiCursor *cursor);
bool hanoi_cursor_back(HanoiCursor *cursor);
bool hanoi_cursor_seek(HanoiCursor *cursor, HanoiUnit unit, HanoiCount number);

HanoiStep hanoi_cursor_step(const HanoiCursor *cursor);

/* The outermost frame has depth 1. False if the stack has no frame at that depth. */
bool hanoi_cursor_frame(const HanoiCursor *cursor, int depth, HanoiFrame *frame);

/* The disks on a peg: bit k - 1 is set if disk k is there. */
uint64_t hanoi_cursor_disks(const HanoiCursor *cursor, HanoiPeg peg);

/* ---- Exporting it ---- */

typedef enum {
    HANOI_TRACE_TEXT,
    HANOI_TRACE_JSON,
    HANOI_MOVES_TEXT,
    HANOI_MOVES_JSON,
    HANOI_TREE_DOT,
    HANOI_TREE_SVG,
    HANOI_TREE_PNG,
    HANOI_TREE_PDF,
    HANOI_TREE_MERMAID
} HanoiOutput;

typedef struct {
    HanoiOutput output;
    HanoiLanguage language;
    int depth; /* fold the calls at this depth; by default a trace is whole, a tree fits a slide */
} HanoiExport;

/* Writes to file and flushes it, but does not close it. Draw pictures in one thread at a time. */
bool hanoi_export(const HanoiTrace *trace, const HanoiExport *options, FILE *file,
                  HanoiError *error);

#ifdef __cplusplus
}
#endif

#endif
