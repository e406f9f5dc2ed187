/* The stack pane as a picture: a table in which each peg is a chip of its colour. */
#include <math.h>

#include "view/panes/call_rows_picture.h"
#include "view/panes/picture.h"
#include "view/panes/stack_table.h"
#include "view/scene/labels.h"

/* Lengths are in ems, that is, in shares of the font's size. */
static const double ROW_HEIGHT = 1.5;
static const double SWAP_HEIGHT = 1;
static const double MARK_WIDTH = 1.1;

static const double CELL_PADDING = 1.5; /* in points */

enum { MOST_CALLS_NUMBERED = 9999 };

typedef struct {
    const Moment *moment;
    TextMeasure *measure;
    StackRow heading;
    bool shows_depths;      /* in place of call numbers that are too long */
    bool has_swaps_below;   /* their rows, since there is no room beside them */
    double widths[COLUMNS]; /* in ems */
    double width;           /* of them all */
    double font_size;
} StackLayout;

/* ---- Measuring ---- */

static double ems_for(const StackLayout *layout, const char *text)
{
    const double padding = 0.5;
    Font font = {.size = SMALLEST_PANE_FONT};
    return measure_width(layout->measure, text, font) / font.size + padding;
}

/* The pegs' columns are alike if there is room, and otherwise share it by their needs. Returns
 * their whole width. */
static double measure_peg_columns(StackLayout *layout, double name_width, double room)
{
    double *widths = &layout->widths[FIRST_PEG];
    double widest = 0;
    double total = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        widths[place] = fmax(name_width, ems_for(layout, layout->heading.cells[FIRST_PEG + place]));
        widest = fmax(widest, widths[place]);
        total += widths[place];
    }

    double if_alike = (double)PEG_ROLES * widest;
    for (int place = 0; place < PEG_ROLES; place++) {
        if (if_alike <= room)
            widths[place] = widest;
        else
            widths[place] *= room / total;
    }
    return fmin(room, if_alike);
}

/* Where room is short, long peg names are cut first, and then the swaps move. */
static void measure_columns(StackLayout *layout, double room)
{
    const double chip_padding = 0.8;
    const double narrowest_chip = 2.4;
    const double cut_chip = 3.4;
    const char *const *headings = layout->heading.cells;
    double *widths = layout->widths;

    double name_width = widest_peg_name(layout->measure, moment_puzzle(layout->moment));
    name_width = fmax(narrowest_chip, name_width + chip_padding);

    double least_for_pegs = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        const char *role = headings[FIRST_PEG + place];
        const char *next_role = headings[FIRST_PEG + (place + 1) % PEG_ROLES];
        const char *swap = CONCAT(moment_pool(layout->moment), role, " ⇄ ", next_role);
        widths[SWAP] = fmax(widths[SWAP], ems_for(layout, swap));
        least_for_pegs += fmax(fmin(name_width, cut_chip), ems_for(layout, role));
    }

    const double four_digits = 2.8;
    const double three_digits = 2.6;
    const double two_digits = 2;
    const double longest_heading = 5;
    const double gap = 0.3;
    widths[CALL] = fmax(four_digits, ems_for(layout, headings[CALL]));
    widths[DISKS] = fmax(two_digits, fmin(ems_for(layout, headings[DISKS]), longest_heading));
    if (trace_is_endless(moment_trace(layout->moment)))
        widths[DISKS] = fmax(widths[DISKS], ems_for(layout, "-1000"));
    widths[LINE] = *headings[LINE] == '\0' ? gap : three_digits;

    double others = MARK_WIDTH + widths[CALL] + widths[DISKS] + widths[LINE];
    layout->has_swaps_below = others + widths[SWAP] + least_for_pegs > room;
    if (!layout->has_swaps_below)
        others += widths[SWAP];
    layout->width = others + measure_peg_columns(layout, name_width, room - others);
}

/* All but the font's size, which depends on the height too. */
static StackLayout lay_out_across(const Moment *moment, double width, TextMeasure *measure)
{
    StackLayout layout = {moment, measure, .heading = stack_heading(moment)};
    layout.shows_depths = moment_trace(moment)->root->total[UNIT_CALLS] > MOST_CALLS_NUMBERED;
    if (layout.shows_depths)
        layout.heading.cells[CALL] = SAY(moment_pool(moment), MSG_SLIDE_COLUMN_DEPTH);

    measure_columns(&layout, width / SMALLEST_PANE_FONT);
    return layout;
}

static double frame_height(const StackLayout *layout)
{
    return layout->has_swaps_below ? ROW_HEIGHT + SWAP_HEIGHT : ROW_HEIGHT;
}

static double table_height(const StackLayout *layout, int frames)
{
    return ROW_HEIGHT + frames * frame_height(layout);
}

/* ---- Drawing ---- */

static Rect take_cell(const StackLayout *layout, Rect *row, double ems)
{
    Rect cell = rect_take_left(row, ems * layout->font_size);
    return rect_inset(cell, CELL_PADDING, CELL_PADDING);
}

/* A long name is set smaller before it is cut. */
static void draw_heading(Scene *scene, const StackLayout *layout, Rect row)
{
    take_cell(layout, &row, MARK_WIDTH);
    for (int column = 0; column < SWAP; column++) {
        const char *text = layout->heading.cells[column];
        Rect cell = take_cell(layout, &row, layout->widths[column]);

        Font font = {layout->font_size, .colour = COLOUR_DARK};
        while (font.size > SMALLEST_LABEL_FONT &&
               measure_width(scene->measure, text, font) > cell.width)
            font.size--;
        scene_label(scene, text, font, cell, ANCHOR_MIDDLE);
    }
}

static void draw_frame(Scene *scene, const StackLayout *layout, int depth, Rect room)
{
    const Moment *moment = layout->moment;
    bool is_selected = depth == moment->selected;
    bool is_waiting_task = depth > moment->cursor->depth;
    Font plain = {layout->font_size, .colour = is_waiting_task ? COLOUR_DARK : COLOUR_BLACK};

    StackRow row = stack_row(moment, depth);
    if (layout->shows_depths && !is_waiting_task)
        row.cells[CALL] = pool_printf(moment_pool(moment), "%d", depth);

    if (is_selected)
        scene_box(scene, room, (Paint){COLOUR_MARKED, .radius = 3});
    Rect line = rect_take_top(&room, ROW_HEIGHT * layout->font_size);
    Rect mark = take_cell(layout, &line, MARK_WIDTH);
    if (is_selected)
        scene_label(scene, "▶", plain, mark, ANCHOR_MIDDLE);

    for (int column = 0; column < SWAP; column++) {
        Rect cell = take_cell(layout, &line, layout->widths[column]);
        Font font = plain;
        font.bold = is_selected && column != CALL;

        if (row.pegs[column] != HANOI_NO_PEG)
            scene_peg_chip(scene, moment_puzzle(moment), row.pegs[column], font.size, cell);
        else if (row.cells[column] == NULL)
            scene_chip(scene, HANOI_NO_PEG, "", font.size, cell);
        else
            scene_label(scene, row.cells[column], font, cell, ANCHOR_MIDDLE);
    }

    if (layout->has_swaps_below) {
        Font smaller = {.size = floor(0.86 * layout->font_size)};
        Rect below = {room.x, room.y - 1, line.x - room.x - 4, room.height};
        scene_label(scene, row.cells[SWAP], smaller, below, ANCHOR_RIGHT);
    } else {
        Rect beside = rect_inset(line, CELL_PADDING, CELL_PADDING);
        scene_label(scene, row.cells[SWAP], plain, beside, ANCHOR_LEFT);
    }
}

static const char *draw_stack(const Moment *moment, Rect room, Scene *scene)
{
    if (!moment_has_pegs(moment))
        return draw_call_rows(moment, room, scene);

    const double rounding = 0.01;
    TextPool *pool = moment_pool(moment);
    const Cursor *cursor = moment->cursor;

    StackLayout layout = lay_out_across(moment, room.width, scene->measure);
    double tallest = table_height(&layout, stack_most_rows(moment_trace(moment)));
    double font_size = floor(fmin(room.width / layout.width, room.height / tallest));
    layout.font_size = CLAMP(font_size, SMALLEST_PANE_FONT, LARGEST_PANE_FONT);

    Rect heading = rect_take_top(&room, ROW_HEIGHT * layout.font_size);
    draw_heading(scene, &layout, heading);
    if (cursor->depth == 0) {
        Font quiet = {layout.font_size, .colour = COLOUR_DARK};
        room.height = 2 * heading.height;
        scene_label(scene, SAY(pool, MSG_STACK_EMPTY), quiet, room, ANCHOR_MIDDLE);
        return "";
    }

    double pitch = frame_height(&layout) * layout.font_size;
    int all = stack_row_count(cursor);
    int shown = CLAMP((int)(room.height / pitch + rounding), 1, all);
    int focus = moment->selected > 0 ? moment->selected : cursor->depth;
    int first = window_start(all, shown, focus - 1) + 1;
    for (int depth = first; depth < first + shown; depth++) {
        Rect row = rect_take_top(&room, pitch);
        scene_begin_group(scene, pool_printf(pool, "frame-%d", depth));
        draw_frame(scene, &layout, depth, row);
        scene_end_group(scene);
    }

    if (shown == all)
        return "";
    return SAY(pool, MSG_MORE_FRAMES, NUMBER("count", all - shown));
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    enum { ROWS_TO_SAY_EMPTY = 2 };
    int frames = stack_row_count(moment->cursor);
    if (moment->cursor->depth == 0)
        frames = ROWS_TO_SAY_EMPTY;

    if (!moment_has_pegs(moment))
        return call_rows_height(frames);

    StackLayout layout = lay_out_across(moment, width, measure);
    return table_height(&layout, frames) * SMALLEST_PANE_FONT;
}

const PanePicture stack_picture = {.draw = draw_stack, .wanted_height = wanted_height};
