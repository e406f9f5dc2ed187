/* The moves in someone's printed text, and an account of how they were read. */
#ifndef HANOI_MOVELIST_LIST_H
#define HANOI_MOVELIST_LIST_H

#include "hanoi/movelist/crash.h"
#include "hanoi/movelist/expectation.h"
#include "hanoi/movelist/joining.h"
#include "hanoi/movelist/lines.h"
#include "hanoi/movelist/quotes.h"
#include "hanoi/movelist/spelling.h"
#include "hanoi/movelist/states.h"

/* A sample with so many moves is likely to be only the start of its list. */
enum { LONG_LIST_MOVES = 256 };

struct MoveList {
    /* How it is read. */
    Pattern pattern;
    Pattern second_pattern; /* of length 0, unless the base case has its own wording */
    Spelling spelling;      /* its wording is NULL, unless the pegs need their whole names */
    Joining joining;
    StateLayout layout;  /* of the pegs, if it shows them */
    bool shows_states;   /* and the moves are read from those, since no lines tell them */
    bool ignores_padded; /* a move among other words is a title or a trace */

    uint64_t count;
    uint64_t first_move_line, last_move_line; /* from 1. Lines that show the pegs count too */
    bool opens_with_size;                     /* one is stated before the first move */
    bool is_reversed; /* to try it with each source and target the other way round */

    /* The lines that are not plain moves. */
    Quotes skipped;      /* nothing like a move */
    Quotes figures;      /* those of them with one number, which may be a size or a total */
    Quotes doubtful;     /* something like a move, but not read as one */
    Quotes padded;       /* a move among other words */
    Quotes unknown_pegs; /* a move, but for a peg that the list does not have */
    Quotes overlong;     /* more words than a record holds, of which a peg was lost */
    Quotes unfilled;     /* a move with a placeholder in it, such as %c */
    Crash crash;         /* that is shown beside the moves */

    /* Moves wait in a temporary file, a block at a time, so that memory stays flat. */
    Written *block;
    uint64_t block_start; /* the index of the block's first move */
    FILE *spool;
    int spool_failure; /* an errno, or 0 */
};

/* An empty list that is read as the model is. Add its moves, and then finish it. */
MoveList *list_new_like(const MoveList *model);
void list_add_move(MoveList *list, Written move);
void list_finish(MoveList *list);

void list_free(MoveList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveList, list_free)

static inline bool list_has_usual_length(const MoveList *list)
{
    return list->count > 0 && is_usual_length(list->count);
}

const char *list_peg_name(const MoveList *list, int peg);

/* From 0. Quickest in order. */
Written list_move(MoveList *list, uint64_t index);

/* False, with the cause, if the temporary file has failed: the moves given since are not to be
 * trusted. */
bool list_is_whole(const MoveList *list, HanoiError *error);

#endif
