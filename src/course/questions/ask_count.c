/* The count question: the moves, the calls, the depth, and the moves of the position's disk.
 * Without pegs: the calls, the depth and the base cases. */
#include "course/questions/compose.h"
#include "course/questions/facts.h"

static void add_total(Question *question, Message message, int disk, const Field *field)
{
    const char *text =
        SAY(question->narrator.pool, message, NUMBER("disk", disk), TEXT("count", FIELD_1));
    add_line(question, text, field);
}

/* A listing may call other functions, such as one that prints a move. The trace has none of those.
 */
static const char *count_prompt(const Question *question)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = question->narrator.trace;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int id = 0; id < trace_node_count(trace); id++) {
        const char *name = trace_node(trace, id)->frame->function->name;
        strings_add_once(names, name);
    }

    const char *functions = pool_list_strings(pool, names);
    Message message = trace_has_tasks(trace) ? MSG_ASK_COUNT_TASKS : MSG_ASK_COUNT_NO_HELPERS;
    const char *rule = SAY(pool, message, TEXT("functions", functions));
    return prompt_about_run(question, pool_then(pool, SAY(pool, MSG_ASK_COUNT), rule));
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
    Field disk_moves = number_field(question, by_disk[disk - 1]);

    field_add_wrong(&moves, pool_count(pool, total[UNIT_MOVES] + 1),
                    SAY(pool, MSG_REMARK_ONE_TOO_MANY));
    field_add_wrong(&calls, moves.accepted[0], SAY(pool, MSG_REMARK_CALLS_ARE_MOVES));
    field_add_wrong(&depth, calls.accepted[0], SAY(pool, MSG_REMARK_STACK_IS_HISTORY));

    add_total(question, MSG_LINE_COUNT_MOVES, disk, &moves);
    add_total(question, MSG_LINE_COUNT_CALLS, disk, &calls);
    add_total(question, MSG_LINE_COUNT_DEPTH, disk, &depth);
    add_total(question, MSG_LINE_COUNT_DISK, disk, &disk_moves);

    question->prompt = count_prompt(question);
    question->reason =
        SAY(pool, MSG_REASON_COUNT, TEXT("sum", phrase_sum(pool, trace->root, UNIT_MOVES)),
            TEXT("calls", phrase_sum(pool, trace->root, UNIT_CALLS)));

    /* The moves of the largest disk are the easiest to count. */
    question->difficulty = disk == trace_puzzle(trace)->disks ? 0 : 1;
    return true;
}

static Count count_base_cases(const Trace *trace)
{
    g_autofree Count *runs = trace_node_runs(trace);
    Count count = 0;
    for (int id = 0; id < trace_node_count(trace); id++)
        if (node_is_base(trace_node(trace, id)))
            count += runs[id];
    return count;
}

static bool pose_count_calls(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Trace *trace = cursor->trace;
    const Node *root = trace->root;
    if (root->is_cut)
        return false;

    Field calls = number_field(question, root->total[UNIT_CALLS]);
    Field depth = number_field(question, (Count)root->depth);
    Field base_cases = number_field(question, count_base_cases(trace));

    Count distinct = (Count)trace_distinct_calls(trace);
    Count all_but_first = root->total[UNIT_CALLS] - 1;
    field_add_wrong(&calls, pool_count(pool, all_but_first),
                    SAY(pool, MSG_REMARK_FIRST_CALL_COUNTS));
    if (distinct != all_but_first)
        field_add_wrong(&calls, pool_count(pool, distinct), SAY(pool, MSG_REMARK_REPEATS_COUNT));
    field_add_wrong(&depth, calls.accepted[0], SAY(pool, MSG_REMARK_STACK_IS_HISTORY));

    add_total(question, MSG_LINE_COUNT_CALLS, 0, &calls);
    add_total(question, MSG_LINE_COUNT_DEPTH, 0, &depth);
    add_total(question, MSG_LINE_COUNT_LEAVES, 0, &base_cases);
    question_line(question, 0)->fact = fact_of_totals(&question->narrator, root);

    question->prompt = count_prompt(question);
    question->reason =
        SAY(pool, MSG_REASON_COUNT_CALLS, TEXT("calls", phrase_sum(pool, root, UNIT_CALLS)));
    return true;
}

const QuestionKind count_kind = {
    .name = "count",
    .unit = UNIT_MOVES,
    .pose = pose_count,
    .pose_without_pegs = pose_count_calls,
};
