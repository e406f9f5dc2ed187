/* A table of the running calls, with the results that each has got in a badge. */
#include "view/panes/call_rows_picture.h"

#include <math.h>

#include "base/text.h"
#include "view/panes/call_rows.h"
#include "view/scene/labels.h"
#include "view/tree/call_boxes.h"

/* Lengths are in ems, that is, in shares of the font's size. */
static const double ROW_HEIGHT = 1.5;
static const double MARK_WIDTH = 1.1;
static const double NUMBER_WIDTH = 3;
static const double LINE_WIDTH = 3.4;
static const double PADDING = 0.3;

enum { MOST_CALLS_NUMBERED = 9999, MOST_CALLS_MEASURED = 200 };

typedef struct {
    double call_width, received_width; /* in ems */
    double font_size;
} Columns;

static double ems_for(TextMeasure *measure, const char *text)
{
    Font font = {SMALLEST_PANE_FONT, .bold = true};
    return measure_width(measure, text, font) / font.size + 4 * PADDING;
}

static const char *longer_of(const char *one, const char *other)
{
    return text_width(other) > text_width(one) ? other : one;
}

/* From a sample of the whole run's calls, so that the columns stand still. */
static Columns choose_columns(const Moment *moment, Size room, TextMeasure *measure)
{
    TextPool *pool = moment_pool(moment);
    const Trace *trace = moment_trace(moment);
    const char *call = "";
    const char *received = call_row_heading(moment).received;

    int stride = 1 + trace_node_count(trace) / MOST_CALLS_MEASURED;
    for (int id = trace->root->id; id >= 0; id -= stride) {
        const Node *node = trace_node(trace, id);
        CallSpelling spelling = moment->blank_from > 0 ? CALL_BLANK : CALL_PLAIN;
        call = longer_of(call, phrase_call(&moment->narrator, node->frame, spelling));
        call = longer_of(call, call_text(pool, node->frame));
        received = longer_of(received, results_of_events(pool, node, node->event_count));
    }

    Columns columns = {ems_for(measure, call), .received_width = ems_for(measure, received)};
    double fixed = MARK_WIDTH + NUMBER_WIDTH + LINE_WIDTH;
    double wanted = columns.call_width + columns.received_width;
    double tallest = ROW_HEIGHT * (trace->root->depth + 1);
    double font_size = floor(fmin(room.width / (fixed + wanted), room.height / tallest));
    columns.font_size = CLAMP(font_size, SMALLEST_PANE_FONT, LARGEST_PANE_FONT);

    /* Where room is short, the call keeps most of it. */
    const double results_share = 0.35;
    double left = room.width / columns.font_size - fixed;
    if (wanted > left) {
        double for_results = fmax(results_share * left, left - columns.call_width);
        columns.received_width = fmin(columns.received_width, for_results);
        columns.call_width = left - columns.received_width;
    }
    return columns;
}

static Rect take_cell(const Columns *columns, Rect *row, double ems)
{
    Rect cell = rect_take_left(row, ems * columns->font_size);
    return rect_inset(cell, PADDING * columns->font_size / 2, 2);
}

/* Long text is set smaller before it is cut. */
static Font font_within(const Scene *scene, const char *text, Font font, double width)
{
    while (font.size > SMALLEST_LABEL_FONT && measure_width(scene->measure, text, font) > width)
        font.size--;
    return font;
}

/* Draws all but the results, and returns the cell for those. */
static Rect draw_cells(Scene *scene, const Columns *columns, CallRow row, Font font, Rect room)
{
    take_cell(columns, &room, MARK_WIDTH);
    scene_label(scene, row.number, (Font){font.size, .colour = COLOUR_DARK},
                take_cell(columns, &room, NUMBER_WIDTH), ANCHOR_MIDDLE);

    Rect call = take_cell(columns, &room, columns->call_width);
    scene_label(scene, row.call, font_within(scene, row.call, font, call.width), call, ANCHOR_LEFT);
    scene_label(scene, row.line, font, take_cell(columns, &room, LINE_WIDTH), ANCHOR_MIDDLE);
    return take_cell(columns, &room, columns->received_width);
}

static void draw_badge(Scene *scene, const char *text, double font_size, Rect cell)
{
    double padding = PADDING * font_size;
    Font font = {font_size, .bold = true, .colour = COLOUR_WHITE};
    font = font_within(scene, text, font, cell.width - 2 * padding);

    cell.width = fmin(cell.width, measure_width(scene->measure, text, font) + 2 * padding);
    scene_box(scene, cell, (Paint){BADGE_FILL, .radius = padding});
    scene_label(scene, text, font, rect_inset(cell, padding / 2, 0), ANCHOR_MIDDLE);
}

static bool shows_depths(const Moment *moment)
{
    return moment_trace(moment)->root->total[UNIT_CALLS] > MOST_CALLS_NUMBERED;
}

static void draw_frame(Scene *scene, const Moment *moment, const Columns *columns, int depth,
                       Rect room)
{
    bool is_selected = depth == moment->selected;
    CallRow row = call_row(moment, depth);
    if (shows_depths(moment))
        row.number = pool_printf(moment_pool(moment), "%d", depth);

    if (is_selected) {
        Rect rest = room;
        scene_box(scene, room, (Paint){COLOUR_MARKED, .radius = 3});
        scene_label(scene, "▶", (Font){.size = columns->font_size},
                    take_cell(columns, &rest, MARK_WIDTH), ANCHOR_MIDDLE);
    }

    Rect cell =
        draw_cells(scene, columns, row, (Font){columns->font_size, .bold = is_selected}, room);
    if (*row.received != '\0')
        draw_badge(scene, row.received, columns->font_size, cell);
}

const char *draw_call_rows(const Moment *moment, Rect room, Scene *scene)
{
    const double rounding = 0.01;
    TextPool *pool = moment_pool(moment);
    Columns columns = choose_columns(moment, rect_size(room), scene->measure);
    double pitch = ROW_HEIGHT * columns.font_size;
    Font quiet = {columns.font_size, .colour = COLOUR_DARK};

    CallRow heading = call_row_heading(moment);
    if (shows_depths(moment))
        heading.number = SAY(pool, MSG_SLIDE_COLUMN_DEPTH);
    Rect cell = draw_cells(scene, &columns, heading, quiet, rect_take_top(&room, pitch));
    scene_label(scene, heading.received, quiet, cell, ANCHOR_LEFT);

    int all = moment->cursor->depth;
    if (all == 0) {
        scene_label(scene, SAY(pool, MSG_STACK_EMPTY), quiet, rect_take_top(&room, 2 * pitch),
                    ANCHOR_MIDDLE);
        return "";
    }

    int shown = CLAMP((int)(room.height / pitch + rounding), 1, all);
    int first = all - shown + 1;
    if (moment->selected > 0)
        first = MIN(first, moment->selected);
    for (int depth = first; depth < first + shown; depth++) {
        scene_begin_group(scene, pool_printf(pool, "frame-%d", depth));
        draw_frame(scene, moment, &columns, depth, rect_take_top(&room, pitch));
        scene_end_group(scene);
    }

    if (shown == all)
        return "";
    return SAY(pool, MSG_MORE_FRAMES, NUMBER("count", all - shown));
}

double call_rows_height(int frames)
{
    return (frames + 1) * ROW_HEIGHT * SMALLEST_PANE_FONT;
}
