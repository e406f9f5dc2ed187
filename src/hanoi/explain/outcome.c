/* How a run ends, and why a move is illegal. */
#include "explain/cited_lines.h"
#include "explain/runaway.h"
#include "explain/steps.h"
#include "hanoi/explain/explain.h"

/* The last event of the innermost call that has any. */
static const Event *last_event(const Node *node)
{
    const Event *last = &node->events[node->event_count - 1];
    if (last->kind == STEP_CALL && last->callee->event_count > 0)
        return last_event(last->callee);
    return last;
}

/* These speak of the disk that is really on top, whichever one the move names. */
static bool is_about_top_disk(Fault fault)
{
    return fault == FAULT_SAME_PEG || fault == FAULT_COVERS_SMALLER || fault == FAULT_SAME_COLOUR;
}

const char *explain_illegal_move(const Narrator *narrator, Fault fault, const Board *board,
                                 Move move, int claimed_disk)
{
    static const Message messages[] = {
        [FAULT_NONE] = MSG_NONE,
        [FAULT_EMPTY_PEG] = MSG_FAULT_EMPTY_PEG,
        [FAULT_SAME_PEG] = MSG_FAULT_SAME_PEG,
        [FAULT_NOT_ON_TOP] = MSG_FAULT_NOT_ON_TOP,
        [FAULT_COVERS_SMALLER] = MSG_FAULT_COVERS_SMALLER,
        [FAULT_FORBIDDEN] = MSG_FAULT_FORBIDDEN,
        [FAULT_SAME_COLOUR] = MSG_FAULT_SAME_COLOUR,
        [FAULT_REPEATS_ITSELF] = MSG_FAULT_REPEATS_ITSELF,
        [FAULT_TOO_DEEP] = MSG_FAULT_TOO_DEEP,
        [FAULT_ENDLESS_LOOP] = MSG_FAULT_ENDLESS_LOOP,
    };

    TextPool *pool = narrator->pool;
    const char *from = phrase_peg(narrator, move.from);
    const char *text =
        SAY(pool, messages[fault], NUMBER("disk", move.disk), NUMBER("claimed", claimed_disk),
            NUMBER("beneath", smallest_disk(board->on[move.to])), TEXT("from", from),
            TEXT("to", phrase_peg(narrator, move.to)), NUMBER("limit", MAX_STACK_DEPTH),
            cite_line(pool, "line", narrator->trace->endless_loop_line));

    bool names_another = claimed_disk > 0 && claimed_disk != move.disk;
    if (!is_about_top_disk(fault) || !names_another)
        return text;
    return pool_then(pool, text,
                     SAY(pool, MSG_FAULT_NAMES_ANOTHER, NUMBER("disk", move.disk),
                         NUMBER("claimed", claimed_disk), TEXT("from", from)));
}

const char *explain_fault(const Narrator *narrator)
{
    const Trace *trace = narrator->trace;
    if (!trace_has_pegs(trace))
        return explain_runaway(narrator->pool, trace);

    Board board = trace_final_board(trace);
    Move move = event_move(last_event(&trace->outside));
    return explain_illegal_move(narrator, trace_fault(trace), &board, move,
                                trace_solution(trace)->claimed_disk);
}

const char *explain_outcome(const Narrator *narrator)
{
    TextPool *pool = narrator->pool;
    const Trace *trace = narrator->trace;
    if (!trace_has_pegs(trace))
        return explain_any_outcome(pool, trace);

    if (trace_fault(trace) == FAULT_NONE) {
        bool is_solved = trace_outcome(trace) == HANOI_SOLVED;
        Message message = is_solved ? MSG_OUTCOME_SOLVED : MSG_OUTCOME_UNSOLVED;
        return SAY(pool, message, COUNT("moves", trace->root->total[UNIT_MOVES]));
    }

    const char *text = explain_fault(narrator);
    if (fault_is_illegal_move(trace_fault(trace)) && trace_is_endless(trace))
        text = pool_then(pool, text, SAY(pool, MSG_FAULT_ALSO_ENDLESS));
    return text;
}
