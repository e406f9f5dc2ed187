/*
 * An attempt is the moves in a list that are meant to solve one puzzle. Most lists hold just one.
 * This works out which puzzle: which name is which peg, where it starts, and how large it is.
 */
#ifndef HANOI_CHECK_LIST_ATTEMPT_H
#define HANOI_CHECK_LIST_ATTEMPT_H

#include "hanoi/check/requirement.h"
#include "hanoi/movelist/list.h"

typedef struct {
    MoveList *list;
    uint64_t first, count;         /* of its moves in that list */
    Run run;                       /* with the list's own names for the pegs */
    HanoiPeg pegs[HANOI_MAX_PEGS]; /* for each of the list's pegs, the puzzle's */
    bool assumes_disks, assumes_from, assumes_to;
    int stated_disks; /* what the list says, if its moves suggest another size; or 0 */
} Attempt;

/* Sets the moves on the required puzzle, and infers what the requirement leaves open. A size that
 * the list states comes before the one that its moves suggest. */
Attempt attempt_new(const Requirement *requirement, MoveList *list, uint64_t first, uint64_t count);

/* The same from the moves alone. */
Attempt attempt_as_played(const Requirement *requirement, MoveList *list, uint64_t first,
                          uint64_t count);

/* One of its moves, from 0, as it was written. */
static inline Written attempt_move(const Attempt *attempt, uint64_t index)
{
    return list_move(attempt->list, attempt->first + index);
}

/* ---- Playing it ---- */

/* A label is the number that a line gives to the disk that it moves. */
typedef enum { IGNORE_LABELS, CHECK_LABELS } Labels;

typedef struct {
    uint64_t moves; /* legal ones, so the bad move, if any, is the next */
    Board board;    /* after them */
    Fault fault;
    Move move;   /* the bad one, with the disk that is really on top */
    int largest; /* disk that moved */
} Replay;

/* Plays its moves, as far as they are legal. */
Replay attempt_replay(const Attempt *attempt, Labels labels);

/* Whether they are all legal, and end on the goal. */
bool attempt_solves(const Attempt *attempt, Labels labels);

/* Appends a Move for each of those before any bad one. */
void attempt_legal_moves(const Attempt *attempt, GArray *moves);

#endif
