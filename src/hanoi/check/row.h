/* A row of a marking report: one run of one file, in words. */
#ifndef HANOI_CHECK_ROW_H
#define HANOI_CHECK_ROW_H

#include "hanoi/check/judge.h"
#include "hanoi/explain/phrases.h"

/* What a row is about. Of all that a student hands in, the last in this order counts. */
typedef enum {
    WORK_UNKNOWN,
    WORK_LIST,
    WORK_PROGRAM, /* perhaps for something else; or what may hold one, and cannot be opened */
    WORK_SOLVER_IN_REPORT,
    WORK_SOLVER,
} Work;

/* Its strings belong to the pool that made it, and row_keep in class.c must name each of them.
 * A number that does not apply is 0. */
typedef struct {
    const char *file;
    const char *student; /* or NULL */
    Work work;
    VerdictKind kind;
    int disks;
    Count moves, first_bad_move, first_wasted_move, excess;
    uint64_t line, first_line;
    Mistake mistake;
    const char *from, *to;         /* or NULL */
    HanoiPeg from_place, to_place; /* among its own pegs, from the left */
    bool assumes_disks, assumes_from, assumes_to, is_flagged;

    bool is_program;
    int mistake_line;
    const char *function, *mend; /* or NULL */
    const char
        *mend_encoding; /* in which the mend applies to its file; NULL if it has no such file */
    bool ran;           /* a real run bears the verdict out */
    uint64_t sizes_run; /* bit 0 for 1 disk, and so on */

    const char *puzzle; /* the one that a list solved, if any of it was inferred; or NULL */
    const char *message;
    const char *details; /* lines to show under it: the board, and the calls. May be empty */
    const char *reading; /* how the file was read */
    const char *notes;   /* what the marker should look at. May be empty */
} Row;

void add_unreadable_row(TextPool *pool, const char *name, const char *why, GArray *rows);

/* Copies its strings, but for the file's name, so that it outlives the pool that made it. */
void row_keep(Row *row, GStringChunk *strings);

/* Adds a note, and marks the row as one to look at. */
void row_flag(TextPool *pool, Row *row, const char *note);

/* The parts that rows are made of. Either of with_line's texts may be empty. */
const char *with_line(TextPool *pool, const char *lines, const char *line);
const char *say_verdict(const Narrator *narrator, const Row *row, const Board *board,
                        HanoiPeg goal);
const char *say_assumed(TextPool *pool, const Row *row);
const char *show_board(const Narrator *narrator, VerdictKind kind, const Board *board);

#endif
