/* The cursor as hanoi.h shows it: plain structs, with no pointers into the trace's graph. */
#include "trace/cursor.h"

bool hanoi_cursor_seek(HanoiCursor *cursor, HanoiUnit unit, HanoiCount number)
{
    return (unsigned)unit < UNIT_COUNT && cursor_seek(cursor, unit, count_from_public(number));
}

HanoiStep hanoi_cursor_step(const HanoiCursor *cursor)
{
    Step step = cursor_step(cursor);
    Move move = step.kind == HANOI_MOVE ? step.entry->move : (Move){0, HANOI_NO_PEG, HANOI_NO_PEG};
    return (HanoiStep){
        .kind = step.kind,
        .steps = count_to_public(cursor->done[HANOI_STEPS]),
        .moves = count_to_public(cursor->done[HANOI_MOVES]),
        .calls = count_to_public(cursor->done[HANOI_CALLS]),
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
    const Frame *current = level_frame(level);
    *frame = (HanoiFrame){
        .function = current->function->name,
        .call = count_to_public(level->call),
        .disks = current->roles.disks,
        .from = current->roles.peg[HANOI_FROM],
        .to = current->roles.peg[HANOI_TO],
        .aux = current->roles.peg[HANOI_AUX],
        .line = level_line(level),
    };
    return true;
}

uint64_t hanoi_cursor_disks(const HanoiCursor *cursor, HanoiPeg peg)
{
    return peg >= 0 && peg < HANOI_MAX_PEGS ? cursor->board.on[peg] : 0;
}
