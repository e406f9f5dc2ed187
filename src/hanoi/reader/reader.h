/*
 * Reads a student's own solver, in C, C++, Java, Python or JavaScript, without running it. Whatever
 * cannot be followed is an error, and is never guessed at.
 *
 * The text is parsed into one small tree, whatever its language. An interpreter, in machine/,
 * follows one call of the solver at a time and lists that call's actions: its moves, and the calls
 * that it makes, which it does not enter. Whatever outlives a call becomes unknown once any call
 * writes to it. So a call depends only on its arguments, and can be recorded once, even for 64
 * disks. Where a condition is unknown, both ways are followed and neither is believed.
 *
 * Start at program_read in read.c, and then see machine/machine.h. The steps are:
 *
 *   find_solvers.c   lists the recursive functions that may be solvers
 *   setup.c          follows the program as far as its first call of one
 *   roles.c          works out which parameters are pegs, and which is from, to and aux
 *   settle.c         makes sample runs of 3 disks, to learn in which form it shows a move
 *   outline.c        sums that up for the caller
 *
 * After that, record.c and play.c turn a run of any size into a trace. mistake.c names what is
 * wrong with a failed run, and mend.c looks for a small change that puts it right.
 *
 * caller.h and reads.h need only the tree. They prepare a program for being really run.
 */
#ifndef HANOI_READER_READER_H
#define HANOI_READER_READER_H

#include "hanoi/explain/mistake.h"
#include "hanoi/puzzle/recording.h"
#include "hanoi/puzzle/solution.h"
#include "hanoi/reader/caller.h"
#include "hanoi/reader/reads.h"
#include "lang/syntax/dialect.h"

typedef struct Program Program;

/* Why a program cannot be followed. */
typedef struct {
    HanoiError error;  /* the caller sets its language */
    int line;          /* 0 if it has no place */
    char quote[1024];  /* that line, and a line of carets under the construct; or empty */
    bool is_a_mistake; /* in the program, and not just beyond us */
} ReaderError;

/* What reading found. Its strings live as long as the program. */
typedef struct {
    const char *text;
    Dialect dialect;

    const HanoiFunction *function;
    int last_line; /* of the function */

    int pegs;
    const char *names[HANOI_MAX_PEGS]; /* left to right */
    HanoiPeg from, to;

    int first_call_line;    /* 0 if the file makes no call */
    bool is_reached;        /* that call, from where the program starts */
    int own_size;           /* the constant that it is given for its disks; or 0 */
    bool is_given_one_less; /* as in hanoi(n - 1, ...) */
    int bare_scanf_line;    /* where scanf is given a number for an address; or 0 */

    Message moves_are;   /* what was taken for a move */
    bool prints_moves;   /* under the names above */
    bool moves_in_lists; /* that it is given as its pegs */
    bool returns_moves;
    bool calls_outside;  /* it leaves each move to a function that the file does not define */
    bool trusts_piles;   /* its own push and pop were taken at their word */
    bool gathers_moves;  /* in a list or a text */
    int odd_number_line; /* of a move with a number that may be a wrong disk; or 0 */

    const char *counter; /* a count of moves that has a limit; or NULL */
    int counter_bits;    /* that it can use */
} Outline;

/* function picks among several solvers, and may be NULL. So may error, here and below. */
Program *program_read(const char *text, const char *function, ReaderError *error);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* Whether the text has a plain slip that would stop it from running, such as a missing semicolon or
 * a misspelt variable. Reading passes over many of these. error may not be NULL. */
bool program_has_slip(const char *text, ReaderError *error);

const Outline *program_outline(const Program *program);

/* The program's own first call, with the puzzle's number of disks, played on that puzzle. */
Trace *program_record(Program *program, const Puzzle *puzzle, ReaderError *error);

/* Only how that ends. Sizes tried in rising order, under the same rules, share their work. */
bool program_try(Program *program, const Puzzle *puzzle, Ending *ending, ReaderError *error);

/* The first moves of a small run, legal or not, and how many there are. is_whole is false if the
 * run goes on, or might. */
int program_moves(Program *program, int disks, Move *moves, int most, bool *is_whole);

/* The mistake that a failed run shows, if any, and its line. */
Mistake program_mistake(Program *program, const Trace *failed, int *line);

/* The text with another constant for its own_size, for g_free. */
char *program_resize(const Program *program, int disks);

typedef bool MendTest(Program *candidate, void *context);

/* The text after one or two small edits that pass the test, for g_free; or NULL. */
char *program_mend(const Program *program, MendTest *passes, void *context);

#endif
