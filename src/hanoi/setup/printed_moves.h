/* The moves that a probed run printed, each with the event that printed it. */
#ifndef HANOI_SETUP_PRINTED_MOVES_H
#define HANOI_SETUP_PRINTED_MOVES_H

#include "hanoi/movelist/list.h"
#include "trace/trace.h"

typedef struct {
    const Event *event;
    int disk;              /* that it names; or HANOI_TOP_DISK or DISK_ZERO */
    const char *from, *to; /* the pegs, as they are printed */
} PrintedMove;

typedef struct {
    GArray *moves;  /* of PrintedMove, in order */
    MoveList *list; /* that they were read as; NULL if there are none */
    bool is_clear;  /* no other line could be a move */
} RunMoves;

/* like is the list of another run of the same program, or NULL. The trace must outlive them. */
RunMoves run_moves_read(const Trace *trace, const MoveList *like);

void run_moves_clear(RunMoves *printed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunMoves, run_moves_clear)

static inline const PrintedMove *run_move(const RunMoves *printed, guint index)
{
    return &g_array_index(printed->moves, PrintedMove, index);
}

#endif
