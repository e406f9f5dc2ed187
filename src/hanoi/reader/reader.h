/*
 * A student's own solver, in C, C++, Java, Python or JavaScript. Here it is only read and followed.
 * Whatever cannot be followed is an obstacle, and is never guessed at.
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

typedef struct {
    HanoiError error;  /* the caller sets its language */
    int line;          /* 0 if it has no place */
    char quote[1024];  /* that line, and a line of carets under the construct; or empty */
    bool is_a_mistake; /* in the program, and not just beyond us */
} ReaderError;

/* What reading found. Its strings live as long as the program. */
typedef struct {
    const char *text, *language;
    const HanoiFunction *function;
    int pegs;
    const char *names[HANOI_MAX_PEGS]; /* left to right */
    HanoiPeg from, to;
    int last_line;          /* of the function */
    int first_call_line;    /* 0 if the file makes no call */
    bool is_reached;        /* that call, from where the program starts */
    int own_size;           /* the constant that it is given for its disks; or 0 */
    bool is_given_one_less; /* as in hanoi(n - 1, ...) */
    int bare_scanf_line;    /* where scanf is given a number for an address; or 0 */
    Message moves_are;      /* what was taken for a move */
    bool prints_moves;      /* under the names above */
    bool moves_in_lists;    /* that it is given as its pegs */
    bool returns_moves;
    bool calls_outside;  /* it leaves each move to a function that the file does not define */
    bool trusts_piles;   /* its own push and pop were taken at their word */
    bool gathers_moves;  /* in a list or a text */
    const char *counter; /* a count of moves that has a limit; or NULL */
    int counter_bits;    /* that it can use */
} Outline;

/* function picks among several solvers, and may be NULL. So may obstacle, here and below. */
Program *program_read(const char *text, const char *function, ReaderError *obstacle);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

const Outline *program_outline(const Program *program);

/* The program's own first call, with the puzzle's number of disks, played on that puzzle. */
Trace *program_record(Program *program, const Puzzle *puzzle, ReaderError *obstacle);

/* Only how that ends. Sizes tried in rising order, under the same rules, share their work. */
bool program_try(Program *program, const Puzzle *puzzle, Ending *ending, ReaderError *obstacle);

/* The first moves of a small run, legal or not, and how many there are. is_whole is false if the
 * run goes on, or might. */
int program_moves(Program *program, int disks, Move *moves, int most, bool *is_whole);

/* The mistake that a failed run shows, if any, and its line. */
Mistake program_mistake(Program *program, const Trace *failed, int *line);

/* The text with another constant for its own_size, for g_free. */
char *program_resize(const Program *program, int disks);

typedef bool Examiner(Program *candidate, void *context);

/* The text after one or two small edits that the examiner passes, for g_free; or NULL. */
char *program_mend(const Program *program, Examiner *passes, void *context);

#endif
