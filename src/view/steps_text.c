#include "hanoi/explain/explain.h"
#include "hanoi/explain/resume.h"
#include "messages/palette.h"
#include "view/stencil.h"
#include "view/steps.h"

/* An event has up to three lines: its own, its folded form, and that of its return. */
enum { OWN_LINE, FOLDED_LINE, RETURN_LINE, LINES_PER_ENTRY };

enum { TRUNK_SIZE = 8 };

typedef struct {
    const StepsOptions *options;
    Narrator narrator;
    Walk walk;
    GPtrArray *lines;
    Odometer odometer;
    char trunks[2][TRUNK_SIZE]; /* under a line that has others after it, and under a last line */
    size_t trunk_lengths[2];
    char
        margin[(MAX_STACK_DEPTH + 2) * TRUNK_SIZE]; /* the trunks of the calls that are under way */
    size_t margin_end[MAX_STACK_DEPTH + 2]; /* how much of it the lines of each depth take */
} Writer;

static bool is_last_line_of(const Writer *writer, const Node *owner, const Event *event)
{
    bool return_follows = writer->options->shows_returns && !owner->is_cut;
    return event == &owner->events[owner->event_count - 1] && !return_follows;
}

/* Makes the margin for the lines inside the call at this depth. */
static void indent(Writer *writer, int depth, const Node *caller, const Event *call)
{
    bool is_last = is_last_line_of(writer, caller, call);
    size_t start = writer->margin_end[depth - 1];
    memcpy(writer->margin + start, writer->trunks[is_last], TRUNK_SIZE);
    writer->margin_end[depth] =
        depth > writer->walk.root_depth ? start + writer->trunk_lengths[is_last] : 0;
}

static void set_trunk(Writer *writer, bool is_last, const char *text)
{
    writer->trunk_lengths[is_last] = g_strlcpy(writer->trunks[is_last], text, TRUNK_SIZE);
}

static const char *describe_frame(const Writer *writer, Step step)
{
    TextPool *pool = writer->narrator.pool;
    const Frame *frame = step_frame_after(step);
    const char *text = phrase_call(&writer->narrator, frame, CALL_NAMED);
    const char *swap = phrase_swap(&writer->narrator, step_frame_before(step), frame);
    if (step.kind == STEP_REBIND)
        text = SAY(pool, MSG_TRACE_REBIND, TEXT("call", text));
    if (*swap != '\0')
        text = pool_printf(pool, "%s      %s", text, paint_style(pool, STYLE_BOLD, swap));
    if (writer->walk.is_folded)
        text = pool_printf(pool, "%s      [%s]", text,
                           phrase_achievement(&writer->narrator, step.event));
    return text;
}

static const char *describe_move(const Narrator *narrator, Move move)
{
    return SAY(narrator->pool, move.disk > 0 ? MSG_TRACE_MOVE : MSG_TRACE_EMPTY_MOVE,
               TEXT("move", STENCIL_HOLE), NUMBER("disk", move.disk),
               TEXT("from", phrase_peg_name(narrator, move.from)),
               TEXT("arrow", pool_sign(narrator->pool, SIGN_ARROW)),
               TEXT("to", phrase_peg_name(narrator, move.to)));
}

static const char *describe_return(const Narrator *narrator, Step step)
{
    if (trace_has_tasks(narrator->trace))
        return SAY(narrator->pool, MSG_TRACE_TASK_DONE);
    if (step.depth == 1)
        return SAY(narrator->pool, MSG_TRACE_LAST_RETURN);

    int line = resume_line(narrator->trace, step.owner, step.event);
    return SAY(narrator->pool, line == NO_NEXT_LINE ? MSG_TRACE_RETURN_TO_END : MSG_TRACE_RETURN,
               TEXT("caller", phrase_call(narrator, step.event->frame, CALL_PLAIN)),
               NUMBER("line", line));
}

static const char *describe(const Writer *writer, Step step)
{
    TextPool *pool = writer->narrator.pool;
    if (step.kind == STEP_RETURN)
        return pool_printf(pool, "%s%s", pool_sign(pool, SIGN_LAST_BRANCH),
                           describe_return(&writer->narrator, step));
    const char *text = step.kind == STEP_MOVE
                           ? describe_move(&writer->narrator, event_move(step.event))
                           : describe_frame(writer, step);
    if (step.kind == STEP_CALL && step.depth == writer->walk.root_depth)
        return text;
    bool is_last = is_last_line_of(writer, step.owner, step.event);
    return pool_printf(pool, "%s%s", pool_sign(pool, is_last ? SIGN_LAST_BRANCH : SIGN_BRANCH),
                       text);
}

static const Stencil *line_of(Writer *writer, const Step *step)
{
    int variant = writer->walk.is_folded ? FOLDED_LINE : OWN_LINE;
    variant = step->kind == STEP_RETURN ? RETURN_LINE : variant;
    void **line = &writer->lines->pdata[step->event->id * LINES_PER_ENTRY + variant];
    if (*line == NULL) {
        *line = stencil_new();
        stencil_add_line(*line, describe(writer, *step));
        pool_clear(writer->narrator.pool);
    }
    return *line;
}

static void write_line(Writer *writer, const Step *step, Sink *sink)
{
    if (step->kind == STEP_RETURN && !writer->options->shows_returns)
        return;
    sink_write(sink, writer->margin, writer->margin_end[step->depth - (step->kind == STEP_CALL)]);
    stencil_stamp(line_of(writer, step), &writer->odometer, sink);
    if (step->kind == STEP_CALL)
        indent(writer, step->depth, step->owner, step->event);
}

/* All that follows a call's own line. It needs no cursor, whose counts and board cost the most. */
static void write_rest_of_call(Writer *writer, Step call, Sink *sink)
{
    const Node *node = call.event->callee;
    for (int i = 0; i < node->event_count && sink->failure == 0; i++) {
        const Event *event = &node->events[i];
        Step step = {event->kind, node, event, call.depth + (event->kind == STEP_CALL), 0};
        write_line(writer, &step, sink);
        if (event->kind == STEP_CALL)
            write_rest_of_call(writer, step, sink);
    }
    call.kind = STEP_RETURN;
    write_line(writer, &call, sink);
}

static bool is_wanted_whole(const Writer *writer)
{
    const Walk *walk = &writer->walk;
    return walk->step.kind == STEP_CALL && writer->options->selection.depth == NO_FOLDING &&
           !walk->step.event->callee->is_cut &&
           cursor_last_step_of(walk->cursor, walk->step.depth) <= walk->last_step;
}

static void write_steps(Writer *writer, Sink *sink)
{
    Walk *walk = &writer->walk;
    bool is_odometer_right = false;
    while (sink->failure == 0 && walk_next(walk)) {
        bool is_move = walk->step.kind == STEP_MOVE;
        if (!is_odometer_right)
            odometer_set(&writer->odometer, walk->cursor->done[UNIT_MOVES] - is_move);
        is_odometer_right = !walk->is_folded;
        write_line(writer, &walk->step, sink);
        if (is_wanted_whole(writer)) {
            write_rest_of_call(writer, walk->step, sink);
            cursor_finish_call(walk->cursor);
        }
    }
}

void steps_export_text(const Trace *trace, const StepsOptions *options, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);

    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(stencil_free);
    g_ptr_array_set_size(lines, trace->event_count * LINES_PER_ENTRY);
    Writer writer = {
        .options = options, .narrator = {.pool = pool, .trace = trace}, .lines = lines};
    set_trunk(&writer, false, pool_sign(pool, SIGN_TRUNK));
    set_trunk(&writer, true, "   ");

    walk_start(&writer.walk, trace, options->selection);
    for (int depth = 1; depth <= cursor_step(writer.walk.cursor).depth; depth++) {
        const Level *caller = &writer.walk.cursor->levels[depth - 1];
        indent(&writer, depth, caller->node, level_event(caller));
    }
    write_steps(&writer, sink);
    if (trace_fault(trace) != FAULT_NONE && writer.walk.last_step == trace->root->total[UNIT_STEPS])
        sink_line(sink, explain_fault(&writer.narrator));
    walk_end(&writer.walk);
}
