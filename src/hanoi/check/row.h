/* A row of a marking report: the verdict on one program, or on one attempt in a list, in words. */
#ifndef HANOI_CHECK_ROW_H
#define HANOI_CHECK_ROW_H

#include "hanoi/check/verdict.h"
#include "hanoi/explain/mistake.h"
#include "hanoi/setup/run.h"
#include "messages/text_pool.h"

/* What a row is about. Of all that a student hands in, the last in this order counts. */
typedef enum {
    WORK_UNKNOWN,
    WORK_LIST,
    WORK_PROGRAM, /* perhaps for something else; or what may hold one, and cannot be opened */
    WORK_SOLVER_IN_REPORT,
    WORK_SOLVER,
} Work;

/* Where a whole program that was run gets its number of disks. */
typedef enum { SIZE_ORIGIN_UNKNOWN, SIZE_IS_ASKED_FOR, SIZE_IS_ITS_OWN } SizeOrigin;

/* Some numbers of disks. Each is held as the disk of that number, so disk_bit(3) is 3 disks. */
typedef DiskSet SizeSet;

/* Its strings belong to the pool that made it, and row_keep must name each of them. A number that
 * does not apply is 0. */
typedef struct {
    /* Whose it is. */
    const char *file;
    const char *student; /* or NULL */
    Work work;

    /* The verdict. */
    VerdictKind kind;
    Mistake mistake;
    Count moves, first_bad_move, first_wasted_move, excess;
    uint64_t line;       /* of the move that is bad or wasted */
    uint64_t first_line; /* of the attempt, or of the solver */
    bool is_flagged;     /* for the marker to look at */
    bool
        is_ambiguous; /* it has no verdict, since its wording has a right reading and a wrong one */

    /* The puzzle that it was held to, and which parts of that the marker left open. */
    int disks;
    const char *from, *to;         /* or NULL */
    HanoiPeg from_place, to_place; /* among its own pegs, from the left */
    bool assumes_disks, assumes_from, assumes_to;

    /* For a program. */
    bool is_program;
    int mistake_line;
    const char *function;      /* or NULL */
    const char *mend;          /* a diff; or NULL */
    const char *mend_encoding; /* in which that applies to its file; NULL if it has no such file */
    bool ran;                  /* a real run bears the verdict out */
    SizeSet sizes_run;
    SizeOrigin size_origin;
    bool has_note_on_size; /* which says that the size is its own */

    /* In words. */
    const char *puzzle; /* the one that a list solved, if any of it was inferred; or NULL */
    const char *message;
    const char *details; /* lines to show under it: the board, and the calls. May be empty */
    const char *reading; /* how the file was read */
    const char *notes;   /* what the marker should look at. May be empty */
} Row;

/* A row that says nothing yet. */
Row row_new(const char *file, VerdictKind kind);

/* Fills in the size, the start and the goal. */
void row_set_run(TextPool *pool, Row *row, const Run *run);

/* Appends a row with a copy of why. */
void add_unreadable_row(TextPool *pool, const char *name, const char *why, GArray *rows);

/* Copies its strings, but for the file's name, so that it outlives the pool that made it. */
void row_keep(Row *row, GStringChunk *strings);

/* Adds a note, and marks the row as one to look at. */
void row_flag(TextPool *pool, Row *row, const char *note);

/* Each size in digits, the smallest first. The caller frees the array, and the pool its strings. */
GPtrArray *sizes_in_digits(TextPool *pool, SizeSet sizes);

#endif
