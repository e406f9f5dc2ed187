/* Traces and cursors as hanoi.h shows them: plain structs, with no pointers into the graph. */
#include <assert.h>

#include "hanoi/puzzle/solution.h"

#define SAME_VALUE(public, own) ((int)(public) == (int)(own))

static_assert(SAME_VALUE(HANOI_STEPS, UNIT_STEPS) && SAME_VALUE(HANOI_MOVES, UNIT_MOVES) &&
                  SAME_VALUE(HANOI_CALLS, UNIT_CALLS),
              "a HanoiUnit can be cast to a Unit");

static_assert(SAME_VALUE(HANOI_START, STEP_START) && SAME_VALUE(HANOI_CALL, STEP_CALL) &&
                  SAME_VALUE(HANOI_MOVE, STEP_MOVE) && SAME_VALUE(HANOI_RETURN, STEP_RETURN) &&
                  SAME_VALUE(HANOI_REBIND, STEP_REBIND),
              "a StepKind can be cast to a HanoiStepKind");

static bool is_unit(HanoiUnit unit)
{
    return (unsigned)unit < UNIT_COUNT;
}

HanoiOutcome hanoi_trace_outcome(const HanoiTrace *trace)
{
    return trace_outcome(trace);
}

HanoiCount hanoi_trace_total(const HanoiTrace *trace, HanoiUnit unit)
{
    if (!is_unit(unit))
        return count_to_public(0);
    return count_to_public(trace->root->total[unit]);
}

void hanoi_trace_free(HanoiTrace *trace)
{
    trace_free(trace);
}

HanoiCursor *hanoi_cursor_new(const HanoiTrace *trace)
{
    return cursor_new(trace);
}

void hanoi_cursor_free(HanoiCursor *cursor)
{
    cursor_free(cursor);
}

bool hanoi_cursor_forward(HanoiCursor *cursor)
{
    return cursor_forward(cursor);
}

bool hanoi_cursor_back(HanoiCursor *cursor)
{
    return cursor_back(cursor);
}

bool hanoi_cursor_seek(HanoiCursor *cursor, HanoiUnit unit, HanoiCount number)
{
    if (!is_unit(unit))
        return false;
    return cursor_seek(cursor, (Unit)unit, count_from_public(number));
}

HanoiStep hanoi_cursor_step(const HanoiCursor *cursor)
{
    Step step = cursor_step(cursor);
    Move move = {0, HANOI_NO_PEG, HANOI_NO_PEG};
    if (step.kind == STEP_MOVE)
        move = event_move(step.event);

    return (HanoiStep){
        .kind = (HanoiStepKind)step.kind,
        .steps = count_to_public(cursor->done[UNIT_STEPS]),
        .moves = count_to_public(cursor->done[UNIT_MOVES]),
        .calls = count_to_public(cursor->done[UNIT_CALLS]),
        .depth = cursor->depth,
        .disk = move.disk,
        .from = move.from,
        .to = move.to,
    };
}

bool hanoi_cursor_frame(const HanoiCursor *cursor, int depth, HanoiFrame *frame)
{
    if (depth < 1 || depth > cursor->depth)
        return false;

    const Level *level = &cursor->levels[depth];
    const Roles *roles = frame_roles(level_frame(level));
    *frame = (HanoiFrame){
        .function = level_frame(level)->function->name,
        .call = count_to_public(level->call),
        .disks = roles->disks,
        .from = roles->peg[HANOI_FROM],
        .to = roles->peg[HANOI_TO],
        .aux = roles->peg[HANOI_AUX],
        .line = level_line(level),
    };
    return true;
}

uint64_t hanoi_cursor_disks(const HanoiCursor *cursor, HanoiPeg peg)
{
    if (peg < 0 || peg >= HANOI_MAX_PEGS)
        return 0;
    return cursor_board(cursor)->on[peg];
}
