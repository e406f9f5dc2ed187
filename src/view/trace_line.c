/* The words and the branches of a line of the trace. */
#include "view/trace_line.h"

#include "hanoi/explain/resume.h"
#include "view/styled.h"

/* Whether no other line hangs from the same call after this one. */
static bool is_last_line(const TraceLayout *layout, Step step)
{
    bool return_follows = layout->shows_returns && !step.owner->is_cut;
    return event_is_last(step.owner, step.event) && !return_follows;
}

const char *trace_indent(const TextPool *pool, const TraceLayout *layout, Step call)
{
    if (call.depth <= layout->root_depth)
        return "";
    if (is_last_line(layout, call))
        return "   ";
    return pool_sign(pool, SIGN_TRUNK);
}

const char *trace_margin(TextPool *pool, const TraceLayout *layout, const Cursor *cursor)
{
    /* A call's own line stands outside it. Its return stands inside. */
    Step step = cursor_step(cursor);
    int innermost = step.kind == STEP_CALL ? step.depth - 1 : step.depth;

    GString *margin = g_string_new(NULL);
    for (int depth = 1; depth <= innermost; depth++) {
        const Level *caller = &cursor->levels[depth - 1];
        Step call = {STEP_CALL, caller->node, level_event(caller), .depth = depth};
        g_string_append(margin, trace_indent(pool, layout, call));
    }
    return pool_keep(pool, g_string_free(margin, FALSE));
}

/* Where returns have no lines of their own, a call's line tells its result. Empty if it has none.
 */
static const char *result_note(TextPool *pool, const Node *callee)
{
    if (callee->result == NULL)
        return "";
    if (callee->is_remembered)
        return SAY(pool, MSG_TRACE_LOOKED_UP, TEXT("ending", ending_text(pool, callee)));
    return ending_text(pool, callee);
}

/* For a call or a rebind. */
static const char *describe_frame(const Narrator *narrator, const TraceLayout *layout, Step step,
                                  bool is_folded)
{
    TextPool *pool = narrator->pool;
    const Frame *frame = step_frame_after(step);
    const char *text = phrase_call(narrator, frame, CALL_NAMED);
    if (step.kind == STEP_REBIND)
        text = SAY(pool, MSG_TRACE_REBIND, TEXT("call", text));
    if (layout->spacing == NOTES_LEFT_OUT)
        return text;

    const char *gap = layout->spacing == NOTES_CLOSE ? "  " : "      ";
    const char *swap = phrase_swap(narrator, step_frame_before(step), frame);
    if (*swap != '\0')
        text = CONCAT(pool, text, gap, as_meaning(pool, MEANS_SWAP, swap));
    if (is_folded)
        return CONCAT(pool, text, gap, "[", phrase_achievement(narrator, step.event), "]");
    if (step.kind != STEP_CALL || layout->shows_returns)
        return text;

    const char *result = result_note(pool, step.event->callee);
    return *result != '\0' ? CONCAT(pool, text, gap, result) : text;
}

static const char *describe_move(const Narrator *narrator, Move move, const char *number)
{
    Message message = move.disk > 0 ? MSG_TRACE_MOVE : MSG_TRACE_EMPTY_MOVE;
    return SAY(narrator->pool, message, TEXT("move", number), NUMBER("disk", move.disk),
               TEXT("from", phrase_peg_name(narrator, move.from)),
               TEXT("arrow", pool_sign(narrator->pool, SIGN_ARROW)),
               TEXT("to", phrase_peg_name(narrator, move.to)));
}

static const char *describe_result(TextPool *pool, Step step)
{
    const Node *callee = step.event->callee;
    const char *ending =
        callee->result != NULL ? result_note(pool, callee) : ending_text(pool, callee);
    if (step.depth == 1 || callee->throws || callee->is_remembered)
        return ending;
    return SAY(pool, MSG_TRACE_ENDING_TO, TEXT("ending", ending),
               TEXT("caller", call_text(pool, step.event->frame)));
}

static const char *describe_return(const Narrator *narrator, Step step)
{
    if (!trace_has_pegs(narrator->trace))
        return describe_result(narrator->pool, step);
    if (trace_has_tasks(narrator->trace))
        return SAY(narrator->pool, MSG_TRACE_TASK_DONE);
    if (step.depth == 1)
        return SAY(narrator->pool, MSG_TRACE_LAST_RETURN);

    int line = resume_line(narrator->trace, step.owner, step.event);
    Message message = line == NO_NEXT_LINE ? MSG_TRACE_RETURN_TO_END : MSG_TRACE_RETURN;
    return SAY(narrator->pool, message,
               TEXT("caller", phrase_call(narrator, step.event->frame, CALL_PLAIN)),
               NUMBER("line", line));
}

static const char *branch_of(const TextPool *pool, const TraceLayout *layout, Step step)
{
    if (step.kind == STEP_CALL && step.depth == layout->root_depth)
        return "";
    if (step.kind == STEP_RETURN || is_last_line(layout, step))
        return pool_sign(pool, SIGN_LAST_BRANCH);
    return pool_sign(pool, SIGN_BRANCH);
}

const char *trace_words(const Narrator *narrator, const TraceLayout *layout, Step step,
                        bool is_folded, const char *move_number)
{
    if (step.kind == STEP_RETURN)
        return describe_return(narrator, step);
    if (step.kind == STEP_PRINT)
        return SAY(narrator->pool, MSG_TRACE_PRINT, TEXT("text", step.event->text));
    if (step.kind == STEP_MOVE)
        return describe_move(narrator, event_move(step.event), move_number);
    return describe_frame(narrator, layout, step, is_folded);
}

const char *trace_line(const Narrator *narrator, const TraceLayout *layout, Step step,
                       bool is_folded, const char *move_number)
{
    return CONCAT(narrator->pool, branch_of(narrator->pool, layout, step),
                  trace_words(narrator, layout, step, is_folded, move_number));
}
