/*
 * The indented trace. view/trace_line.h says what each line holds. This file is about speed: a line
 * is worded once for each event, and the lines inside a small call are put together once as a
 * block.
 */
#include "front/text/print.h"
#include "front/text/stencil.h"
#include "front/text/trace.h"
#include "hanoi/explain/explain.h"
#include "view/trace_line.h"

/* An event has up to three lines. */
enum { OWN_LINE, FOLDED_LINE, RETURN_LINE, LINES_PER_EVENT };

/* A block is small enough to stay in the processor's cache. They stop being made at the budget. */
enum { MOST_STEPS_IN_A_BLOCK = 400, BLOCK_BUDGET = 1 << 20 };

typedef struct {
    Narrator narrator;
    TraceLayout layout;
    Sink *sink;
    GString *margin;
    Odometer odometer;

    GPtrArray *lines;  /* Stencils, by event */
    GPtrArray *blocks; /* Stencils, by node */
    size_t block_bytes;
} Writer;

static const Stencil *line_of(Writer *writer, Step step, bool is_folded)
{
    int which = OWN_LINE;
    if (step.kind == STEP_RETURN)
        which = RETURN_LINE;
    else if (is_folded)
        which = FOLDED_LINE;

    void **line = &writer->lines->pdata[step.event->id * LINES_PER_EVENT + which];
    if (*line == NULL) {
        TextPool *pool = writer->narrator.pool;
        const char *text =
            trace_line(&writer->narrator, &writer->layout, step, is_folded, STENCIL_NUMBER);
        *line = stencil_new();
        stencil_add_line(*line, printed_form(pool, text));
        pool_clear(pool);
    }
    return *line;
}

/* Into the block, or with none, to the output. */
static void put_line(Writer *writer, Step step, bool is_folded, const GString *margin,
                     Stencil *block)
{
    if (step.kind == STEP_RETURN && !writer->layout.shows_returns)
        return;

    const Stencil *line = line_of(writer, step, is_folded);
    if (block != NULL) {
        stencil_add_margin(block, margin->str);
        stencil_append(block, line);
    } else {
        sink_write(writer->sink, margin->str, margin->len);
        stencil_stamp(line, &writer->odometer, NULL, writer->sink);
    }
}

static void put_rest_of_call(Writer *writer, Step call, GString *margin, Stencil *block);

/* The lines of a call's events, with all that is below them. */
static void put_body(Writer *writer, Step call, GString *margin, Stencil *block)
{
    const Node *node = call.event->callee;
    for (int i = 0; i < node->event_count && writer->sink->failure == 0; i++) {
        const Event *event = &node->events[i];
        Step step = {event->kind, node, event, .depth = call.depth};
        if (event->kind == STEP_CALL)
            step.depth++;

        put_line(writer, step, false, margin, block);
        if (event->kind == STEP_CALL)
            put_rest_of_call(writer, step, margin, block);
    }
}

/* The same as one stencil, with a hole for the margin in each line. NULL if it would be too large.
 */
static const Stencil *block_of(Writer *writer, Step call)
{
    const Node *node = call.event->callee;
    if (writer->blocks->pdata[node->id] != NULL)
        return writer->blocks->pdata[node->id];
    if (node->total[UNIT_STEPS] > MOST_STEPS_IN_A_BLOCK || writer->block_bytes > BLOCK_BUDGET)
        return NULL;

    g_autoptr(GString) inner_margin = g_string_new(NULL);
    Stencil *block = stencil_new();
    put_body(writer, call, inner_margin, block);

    writer->blocks->pdata[node->id] = block;
    writer->block_bytes += stencil_bytes(block);
    return block;
}

/* All that follows a call's own line. It needs no cursor, whose counts and board cost the most. */
static void put_rest_of_call(Writer *writer, Step call, GString *margin, Stencil *block)
{
    size_t outer_length = margin->len;
    g_string_append(margin, trace_indent(writer->narrator.pool, &writer->layout, call));

    const Stencil *ready = block == NULL ? block_of(writer, call) : NULL;
    if (ready != NULL)
        stencil_stamp(ready, &writer->odometer, margin, writer->sink);
    else
        put_body(writer, call, margin, block);

    Step its_return = call;
    its_return.kind = STEP_RETURN;
    put_line(writer, its_return, false, margin, block);
    g_string_truncate(margin, outer_length);
}

static bool is_wanted_whole(const Walk *walk, Selection selection)
{
    if (walk->step.kind != STEP_CALL || selection.depth != NO_FOLDING)
        return false;
    if (walk->step.event->callee->is_cut)
        return false;
    return cursor_last_step_of(walk->cursor, walk->step.depth) <= walk->last_step;
}

/* Keeps the margin in step with a walk, and writes the walk's line. */
static void write_step(Writer *writer, const Walk *walk)
{
    Step step = walk->step;
    put_line(writer, step, walk->is_folded, writer->margin, NULL);

    Step call = step;
    call.kind = STEP_CALL;
    if (step.kind == STEP_CALL && !walk->is_folded) {
        g_string_append(writer->margin, trace_indent(writer->narrator.pool, &writer->layout, call));
    } else if (step.kind == STEP_RETURN) {
        size_t length = strlen(trace_indent(writer->narrator.pool, &writer->layout, call));
        g_string_truncate(writer->margin, writer->margin->len - length);
    }
}

static void write_walk(Writer *writer, Walk *walk, Selection selection)
{
    TextPool *pool = writer->narrator.pool;
    g_string_assign(writer->margin, trace_margin(pool, &writer->layout, walk->cursor));

    /* The odometer counts the moves that are written, so it must be set again after a fold. */
    bool is_odometer_right = false;
    while (writer->sink->failure == 0 && walk_next(walk)) {
        if (!is_odometer_right) {
            Count moves = walk->cursor->done[UNIT_MOVES];
            odometer_set(&writer->odometer, walk->step.kind == STEP_MOVE ? moves - 1 : moves);
        }
        is_odometer_right = !walk->is_folded;

        if (is_wanted_whole(walk, selection)) {
            put_line(writer, walk->step, false, writer->margin, NULL);
            put_rest_of_call(writer, walk->step, writer->margin, NULL);
            cursor_finish_call(walk->cursor);
        } else {
            write_step(writer, walk);
        }
    }
}

void steps_export_text(const Trace *trace, const StepsOptions *options, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);
    g_autoptr(GString) margin = g_string_sized_new(SHORT_PIECE);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(stencil_free);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(stencil_free);
    g_ptr_array_set_size(lines, trace->event_count * LINES_PER_EVENT);
    g_ptr_array_set_size(blocks, trace_node_count(trace));

    Walk walk;
    walk_start(&walk, trace, options->selection);
    Writer writer = {
        .narrator = {.pool = pool, .trace = trace},
        .layout = {.shows_returns = options->shows_returns, .root_depth = walk.root_depth},
        .sink = sink,
        .margin = margin,
        .lines = lines,
        .blocks = blocks,
    };
    write_walk(&writer, &walk, options->selection);

    bool reaches_the_end = walk.last_step == trace->root->total[UNIT_STEPS];
    if (reaches_the_end && trace->root->is_cut)
        print_line(pool, explain_fault(&writer.narrator), sink);
    walk_end(&walk);
}
