/*
 * A trace read as a solution of the puzzle, right or wrong: which disk each move carries, what each
 * call does to the board, and how it all ends. bind.c leaves these facts in the trace's details.
 */
#ifndef HANOI_PUZZLE_SOLUTION_H
#define HANOI_PUZZLE_SOLUTION_H

#include <assert.h>

#include "hanoi/puzzle/puzzle.h"
#include "hanoi/puzzle/roles.h"
#include "trace/cursor.h"

/* The detail of a Trace. */
typedef struct {
    Puzzle puzzle;
    Fault fault;      /* what went wrong at the last step */
    int claimed_disk; /* for FAULT_NOT_ON_TOP */
} Solution;

/* The detail of a Node. */
typedef struct {
    Board before; /* where the disks that it moves are when it starts */
    Board change; /* for board_toggle */
} BoardChange;

/* The detail of a move's Event. */
typedef struct {
    Move move;       /* with the disk that really moves */
    bool is_illegal; /* then it is the run's last step, and leaves the board as it was */
} PlayedMove;

/* Nothing else in this file may be asked of a trace that has none, but for its fault and outcome.
 */
static inline bool trace_has_pegs(const Trace *trace)
{
    return trace->detail != NULL;
}

static inline const Solution *trace_solution(const Trace *trace)
{
    assert(trace_has_pegs(trace));
    return trace->detail;
}

static inline const Puzzle *trace_puzzle(const Trace *trace)
{
    return &trace_solution(trace)->puzzle;
}

static inline Fault trace_fault(const Trace *trace)
{
    return trace_has_pegs(trace) ? trace_solution(trace)->fault : FAULT_NONE;
}

/* The disks that came to or left each peg during the call. */
static inline const Board *node_change(const Node *node)
{
    const BoardChange *boards = node->detail;
    return &boards->change;
}

/* All zeros for an event that is no move. */
static inline Move event_move(const Event *event)
{
    const PlayedMove *played = event->detail;
    return played != NULL ? played->move : (Move){0};
}

static inline bool event_is_illegal(const Event *event)
{
    const PlayedMove *played = event->detail;
    return played != NULL && played->is_illegal;
}

static inline const Board *cursor_board(const Cursor *cursor)
{
    return cursor->world;
}

/* What an event achieves, where that is to carry some disks from one peg to another. */
typedef struct {
    DiskSet disks;
    HanoiPeg from, to;
} Transfer;

/* False if the event moves nothing, does not finish, or does something less simple. */
bool event_transfer(const Event *event, Transfer *transfer);

Board trace_final_board(const Trace *trace);

/* A run without pegs is solved if its first call returns. */
HanoiOutcome trace_outcome(const Trace *trace);

/* moves[0] is for disk 1. */
void trace_moves_by_disk(const Trace *trace, Count moves[HANOI_MAX_DISKS]);

#endif
