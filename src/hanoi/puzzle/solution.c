/* What a solution achieves, in one call and as a whole. */
#include "hanoi/puzzle/solution.h"

bool event_transfer(const Event *event, Transfer *transfer)
{
    if (event->kind == STEP_MOVE) {
        Move move = event_move(event);
        *transfer = (Transfer){disk_bit(move.disk), move.from, move.to};
        return !event_is_illegal(event);
    }
    if (event->kind != STEP_CALL || event->callee->is_cut)
        return false;

    const BoardChange *boards = event->callee->detail;
    Board after = boards->before;
    board_toggle(&after, &boards->change);

    DiskSet moved = board_difference(&boards->before, &after);
    transfer->disks = moved;
    transfer->from = board_peg_of(&boards->before, moved);
    transfer->to = board_peg_of(&after, moved);
    return transfer->from != HANOI_NO_PEG && transfer->to != HANOI_NO_PEG;
}

Board trace_final_board(const Trace *trace)
{
    Board board = trace_puzzle(trace)->start;
    board_toggle(&board, node_change(trace->root));
    return board;
}

HanoiOutcome trace_outcome(const Trace *trace)
{
    if (trace_is_endless(trace))
        return HANOI_ENDLESS;
    if (!trace_has_pegs(trace))
        return trace->root->throws ? HANOI_UNSOLVED : HANOI_SOLVED;
    if (trace_fault(trace) != FAULT_NONE)
        return HANOI_ILLEGAL;

    Board board = trace_final_board(trace);
    return board_equal(&board, &trace_puzzle(trace)->goal) ? HANOI_SOLVED : HANOI_UNSOLVED;
}

void trace_moves_by_disk(const Trace *trace, Count moves[HANOI_MAX_DISKS])
{
    for (int disk = 1; disk <= HANOI_MAX_DISKS; disk++)
        moves[disk - 1] = 0;

    g_autofree Count *runs = trace_node_runs(trace);
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        for (int i = 0; i < node->event_count; i++) {
            const Event *event = &node->events[i];
            if (event->kind == STEP_MOVE && !event_is_illegal(event))
                moves[event_move(event).disk - 1] += runs[id];
        }
    }
}
