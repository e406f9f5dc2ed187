/* Sets a list on a puzzle: which name is which peg, where it starts, and how large it is. */
#ifndef HANOI_CHECK_ATTEMPT_H
#define HANOI_CHECK_ATTEMPT_H

#include "hanoi/check/requirement.h"
#include "hanoi/movelist/list.h"

/* A run of a list, set on a puzzle. */
typedef struct {
    MoveList *list;
    uint64_t first, count;
    Run run;                       /* with the list's own names for the pegs */
    HanoiPeg pegs[HANOI_MAX_PEGS]; /* the puzzle's, by the pattern's */
    bool assumes_disks, assumes_from, assumes_to;
    int stated_disks; /* what the list says, if its moves suggest another size; or 0 */
} Attempt;

typedef struct {
    uint64_t moves; /* legal ones, so the bad move, if any, is the next */
    Board board;    /* after them */
    Fault fault;
    Move move;   /* the bad one, with the disk that is really on top */
    int largest; /* disk that moved */
} Replay;

/* Sets a run on the required puzzle, and infers what the requirement leaves open. A size that
 * the list states comes before the one that its moves suggest. */
Attempt attempt_new(const Requirement *requirement, MoveList *list, uint64_t first, uint64_t count);

/* The same from the moves alone. */
Attempt attempt_as_played(const Requirement *requirement, MoveList *list, uint64_t first,
                          uint64_t count);

/* Plays at most so many of its moves. */
Replay attempt_replay(const Attempt *attempt, uint64_t most, bool checks_labels);

#endif
