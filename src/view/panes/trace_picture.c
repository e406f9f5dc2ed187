/* The trace pane as a picture: an outline of the calls and the moves, with each peg on its chip. */
#include "hanoi/explain/explain.h"
#include "view/lines.h"
#include "view/panes/picture.h"
#include "view/panes/trace_rows.h"
#include "view/scene/labels.h"
#include "view/scene/rows.h"
#include "view/trace_line.h"

enum { MOST_ROWS_ON_PAPER = 40 };

/* Such as a call for 0 disks. */
static bool is_idle_call(Step step)
{
    if (step.kind != STEP_CALL)
        return false;

    const Node *call = step.event->callee;
    return call->event_count == 0 && call->result == NULL && !call->is_cut;
}

typedef struct {
    int rows; /* that there is room for */
    NoteSpacing spacing;
    bool skips_idle_calls;
} Fit;

/* Adds the lines, and returns the index of the one to mark. */
static int gather_lines(const Moment *moment, Fit fit, GPtrArray *lines)
{
    TextPool *pool = moment_pool(moment);
    Count marked_step = trace_pane_marked_step(moment->cursor);
    int marked_row = NO_ROW;

    Walk walk;
    walk_start(&walk, moment_trace(moment), trace_pane_selection(moment, fit.rows));
    while (walk_next(&walk)) {
        if (walk.step.kind == STEP_RETURN)
            continue;

        Count step = walk.cursor->done[UNIT_STEPS];
        if (fit.skips_idle_calls && is_idle_call(walk.step) && step != marked_step)
            continue;
        if (step <= marked_step)
            marked_row = (int)lines->len;

        TraceLayout layout = {.spacing = fit.spacing, .root_depth = walk.root_depth};
        const char *number = pool_count(pool, walk.cursor->done[UNIT_MOVES]);
        ChipLine *line = chip_line_new(
            pool, trace_words(&moment->narrator, &layout, walk.step, walk.is_folded, number));

        /* Its note would have said that it is folded. */
        if (fit.spacing == NOTES_LEFT_OUT && walk.is_folded && walk.step.event->callee->depth > 1)
            chip_line_add(line, " …");

        /* What a call does stands one level in from the call. */
        line->indent = walk.step.depth - walk.root_depth;
        if (walk.step.kind != STEP_CALL)
            line->indent++;
        g_ptr_array_add(lines, line);
    }
    walk_end(&walk);
    return marked_row;
}

static int count_lines(const Moment *moment, int rows, bool skips_idle_calls)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    gather_lines(moment, (Fit){rows, NOTES_LEFT_OUT, skips_idle_calls}, lines);
    return (int)lines->len;
}

static Scene *window_scene(const Moment *moment, Fit fit, TextMeasure *measure)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    int marked_row = gather_lines(moment, fit, lines);
    IndentedLines outline = {(ChipLine **)lines->pdata, (int)lines->len, marked_row,
                             .has_marks = true};

    int shown = MIN(fit.rows, outline.count);
    return outline_scene(&outline, window_start(outline.count, shown, marked_row), shown, measure);
}

/* Of the sentence that says why the run stops; 0 if nothing is wrong. */
static double fault_height(const Moment *moment, double width, TextMeasure *measure)
{
    Font font = {.size = SMALLEST_PANE_FONT};
    return paragraph_height(measure, explain_fault(&moment->narrator), font, width);
}

static const char *draw_trace(const Moment *moment, Rect room, Scene *scene)
{
    TextPool *pool = moment_pool(moment);
    Rect foot = rect_take_bottom(&room, fault_height(moment, room.width, scene->measure));
    draw_remark(explain_fault(&moment->narrator), foot, scene);

    int rows = rows_within(room.height);
    int left_out = count_lines(moment, rows, false) - rows;

    /* We would rather show the whole run without the calls that do nothing, than a part of it. */
    bool skips_idle_calls = left_out > 0 && count_lines(moment, rows, true) <= rows;

    /* Where the lines are too long, their notes close up, and then they go. */
    for (NoteSpacing spacing = NOTES_FAR_APART; spacing <= NOTES_LEFT_OUT; spacing++) {
        g_autoptr(Scene) drawing =
            window_scene(moment, (Fit){rows, spacing, skips_idle_calls}, scene->measure);
        double font_size = ROWS_FONT * room.width / drawing->size.width;
        double enough = spacing == NOTES_FAR_APART ? LARGEST_PANE_FONT : SMALLEST_LABEL_FONT;
        if (font_size >= enough || spacing == NOTES_LEFT_OUT) {
            scene_place_rows(scene, drawing, room, LARGEST_PANE_FONT);
            break;
        }
    }

    if (skips_idle_calls)
        return SAY(pool, MSG_EXHIBIT_IDLE_CALLS_LEFT_OUT);
    if (left_out <= 0)
        return "";
    return SAY(pool, MSG_EXHIBIT_MORE_LINES, NUMBER("count", left_out));
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    return count_lines(moment, MOST_ROWS_ON_PAPER, false) * ROW_PITCH +
           fault_height(moment, width, measure);
}

const PanePicture trace_picture = {
    .draw = draw_trace,
    .wanted_height = wanted_height,
    .is_wide = true,
};
