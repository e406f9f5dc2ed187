/* The count question: the moves, the calls, the depth, and the moves of the position's disk. */
#include "course/questions/compose.h"

static void add_total(Question *question, Message message, int disk, Field field)
{
    add_line(question, ASK(question, message, NUMBER("disk", disk), TEXT("count", FIELD_1)),
             &field);
}

static bool pose_count(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = cursor->trace;
    if (trace->root->is_cut)
        return false;
    const Count *total = trace->root->total;
    int disk = event_move(cursor_event(cursor)).disk;
    Count by_disk[HANOI_MAX_DISKS];
    trace_moves_by_disk(trace, by_disk);

    Field moves = number_field(question, total[UNIT_MOVES]);
    Field calls = number_field(question, total[UNIT_CALLS]);
    Field depth = number_field(question, (Count)trace->root->depth);
    field_add_wrong(&moves, pool_count(pool, total[UNIT_MOVES] + 1),
                    ASK(question, MSG_SLIP_ONE_TOO_MANY));
    field_add_wrong(&calls, moves.accepted[0], ASK(question, MSG_SLIP_CALLS_ARE_MOVES));
    field_add_wrong(&depth, calls.accepted[0], ASK(question, MSG_SLIP_STACK_IS_HISTORY));
    add_total(question, MSG_LINE_COUNT_MOVES, disk, moves);
    add_total(question, MSG_LINE_COUNT_CALLS, disk, calls);
    add_total(question, MSG_LINE_COUNT_DEPTH, disk, depth);
    add_total(question, MSG_LINE_COUNT_DISK, disk, number_field(question, by_disk[disk - 1]));

    question->prompt =
        pool_then(pool, setting_of(question, trace->outside.events), ASK(question, MSG_ASK_COUNT));
    question->reason =
        ASK(question, MSG_REASON_COUNT, TEXT("sum", phrase_sum(pool, trace->root, UNIT_MOVES)),
            TEXT("calls", phrase_sum(pool, trace->root, UNIT_CALLS)));
    question->difficulty = disk < trace_puzzle(trace)->disks;
    return true;
}

const QuestionKind count_kind = {.name = "count", .unit = UNIT_MOVES, .pose = pose_count};
