/* Words and colours the boxes of calls and moves, and the labels on their edges. */
#include "view/tree/boxes.h"

#include <string.h>

#include "base/text.h"
#include "view/palette.h"
#include "view/tree/call_boxes.h"
#include "view/tree/wording.h"

#define BOX_FILL "#EEEEEE"
#define FADED_TEXT "#555555"

enum {
    LONGEST_HEADING = 16, /* in character cells */
    GAP_WIDTH = 40,       /* in font sizes */
    SMALLEST_STRIP_LABEL = 12,
    LABEL_OVERHANG = 3, /* in points: neighbouring labels are seldom both that long */
};

static bool is_future(const TreeStyle *style, const Item *item)
{
    return item_state(item, style->cursor) == STATE_FUTURE;
}

static bool is_compact(const TreeStyle *style)
{
    return style->detail >= DETAIL_COMPACT;
}

/* ---- Parts that several boxes have ---- */

static Grid *new_grid(const TreeStyle *style)
{
    return grid_new(style->measure, style->font_size);
}

/* The outline tells a live call by its weight and a future one by its dashes. */
static Grid *new_outlined_grid(const TreeStyle *style, const Item *item)
{
    State state = item_state(item, style->cursor);
    Grid *grid = new_grid(style);
    grid->fill = item->is_blank ? COLOUR_WHITE : BOX_FILL;
    grid->border = 1;

    if (state == STATE_LIVE) {
        grid->border = 2;
        grid->border_colour = COLOUR_BLACK;
    } else if (state == STATE_FUTURE) {
        grid->fill = COLOUR_WHITE;
        grid->border_colour = COLOUR_FAINT;
        grid->dashed = true;
    }
    return grid;
}

/* The text that heads a call or a move. That of a live one is white on black. */
static GridCell heading_cell(const TreeStyle *style, const Item *item, const char *text)
{
    State state = item_state(item, style->cursor);
    if (state == STATE_LIVE)
        return (GridCell){.text = text, .colour = COLOUR_WHITE, .fill = COLOUR_BLACK};
    if (state == STATE_FUTURE)
        return (GridCell){.text = text, .colour = FADED_TEXT};
    return (GridCell){.text = text};
}

/* It is wide enough for any peg, so that a blank cell's size gives nothing away. */
static GridCell empty_peg_cell(const TreeStyle *style, const Grid *grid, int font_size)
{
    GridCell cell = {.fill = COLOUR_WHITE, .font_size = font_size, .bold = true, .boxed = true};
    if (!is_compact(style))
        cell.least_width = style->font_size * 3 / 2;

    for (HanoiPeg peg = 0; peg < trace_puzzle(style->narrator.trace)->pegs; peg++) {
        cell.text = phrase_peg_name(&style->narrator, peg);
        cell.least_width = grid_needed_width(grid, cell);
    }
    cell.text = "";
    return cell;
}

/* Writes a peg into an empty cell, unless the item is blank. */
static GridCell peg_cell(const TreeStyle *style, const Item *item, HanoiPeg peg, GridCell cell)
{
    if (item->is_blank)
        return cell;

    cell.text = phrase_peg_name(&style->narrator, peg);
    if (peg == HANOI_NO_PEG)
        return cell;

    /* A strip is too small to be read when it is faded. */
    bool is_faded = is_future(style, item) && style->detail != DETAIL_STRIP;
    cell.fill = is_faded ? peg_colour(peg)->pale : peg_colour(peg)->fill;
    cell.colour = is_faded ? FADED_TEXT : peg_colour(peg)->ink;
    return cell;
}

/* A call's pegs, in the order of its parameters. */
static void fill_peg_cells(const TreeStyle *style, const Item *item, GridCell empty,
                           GridCell cells[PEG_ROLES])
{
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(item->frame->function, place);
        cells[place] = peg_cell(style, item, frame_roles(item->frame)->peg[role], empty);
    }
}

/* ---- Calls ---- */

static const char *call_title(const TreeStyle *style, const Item *item)
{
    TextPool *pool = style->narrator.pool;
    const char *disks = function_role_name(item->frame->function, HANOI_DISKS);
    if (item->is_blank)
        return pool_printf(pool, "%s = " BLANK, disks);
    if (style->detail == DETAIL_FULL)
        return phrase_call(&style->narrator, item->frame, CALL_PLAIN);
    return pool_printf(pool, "%s = %d", disks, frame_roles(item->frame)->disks);
}

/* A call without a number gets the line too, so that the boxes of a row are equally tall. */
static void add_number(const TreeStyle *style, Grid *grid, const Item *item)
{
    GridCell cell = {.text = "", .bold = true};
    if (item->number != 0) {
        cell.fill = COLOUR_WHITE;
        if (is_compact(style))
            cell.text = pool_brief_count(style->narrator.pool, item->number);
        else
            cell.text = item_number_text(&style->narrator, item, style->options->numbering);
    }
    grid_add_line(grid, cell);
}

static bool has_captions(const TreeStyle *style, const Item *item)
{
    if (item->row == 0)
        return true;
    if (item->has_callees)
        return style->detail < DETAIL_BARE;
    return style->detail < DETAIL_COMPACT;
}

/* A row of pegs, and under it the parameters that hold them. Changed ones are bold. */
static void add_roles(const TreeStyle *style, Grid *grid, const Item *item)
{
    int peg_font = is_compact(style) ? style->font_size : style->font_size * 4 / 3;
    GridCell empty = empty_peg_cell(style, grid, peg_font);
    GridCell pegs[PEG_ROLES];
    if (!has_captions(style, item)) {
        fill_peg_cells(style, item, empty, pegs);
        grid_add_row(grid, pegs, PEG_ROLES);
        return;
    }

    const Function *function = item->frame->function;
    RoleSet changed = item->is_blank ? 0 : frame_changed_roles(item->before, item->frame);
    GridCell captions[PEG_ROLES];
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        const char *name = function_role_name(function, role);
        bool is_changed = role_set_has(changed, role);
        captions[place] = (GridCell){name, is_changed ? NULL : FADED_TEXT, .bold = is_changed};

        /* Every column has room for any caption in bold, so a swap changes no widths. */
        int bold_width = grid_needed_width(grid, (GridCell){name, .bold = true});
        empty.least_width = MAX(empty.least_width, bold_width);
    }

    fill_peg_cells(style, item, empty, pegs);
    grid_add_row(grid, pegs, PEG_ROLES);
    grid_add_row(grid, captions, PEG_ROLES);
}

static Grid *call_box(const TreeStyle *style, const Item *item)
{
    Grid *grid = new_outlined_grid(style, item);
    if (style->options->numbering != NUMBER_NOTHING)
        add_number(style, grid, item);
    grid_add_line(grid, heading_cell(style, item, call_title(style, item)));
    add_roles(style, grid, item);
    return grid;
}

/* One line, since a merged tree is tall and narrow: the call, its pegs, and how often it runs. */
static Grid *merged_call_box(const TreeStyle *style, const Item *item)
{
    TextPool *pool = style->narrator.pool;
    Grid *grid = new_outlined_grid(style, item);

    GridCell cells[PEG_ROLES + 2];
    cells[0] = heading_cell(style, item, pool_printf(pool, " %s ", call_title(style, item)));
    fill_peg_cells(style, item, empty_peg_cell(style, grid, style->font_size), &cells[1]);
    const char *runs = pool_printf(pool, " × %s ", pool_count(pool, item->runs));
    cells[PEG_ROLES + 1] = (GridCell){.text = runs};

    grid_add_row(grid, cells, PEG_ROLES + 2);
    return grid;
}

/* ---- Calls as strips ---- */

/* The cells of a strip, empty but of the sizes that any call of the run needs. */
static void empty_strip_cells(const TreeStyle *style, const Grid *grid,
                              GridCell cells[PEG_ROLES + 1])
{
    GridCell peg = empty_peg_cell(style, grid, style->font_size);
    peg.height = style->font_size * 7 / 5;
    for (int place = 0; place < PEG_ROLES; place++)
        cells[place + 1] = peg;

    bool has_two_digits = trace_puzzle(style->narrator.trace)->disks > 9;
    int digits = grid_needed_width(grid, (GridCell){has_two_digits ? "00" : "0", .bold = true});
    int width = MAX(digits, style->font_size * 8 / 7);
    cells[0] = (GridCell){"", .least_width = width, .height = peg.height, .bold = true};
}

Size tree_strip_size(const TreeStyle *style)
{
    g_autoptr(Grid) grid = new_grid(style);
    GridCell cells[PEG_ROLES + 1];
    empty_strip_cells(style, grid, cells);
    grid_add_row(grid, cells, PEG_ROLES + 1);
    return grid_size(grid);
}

static Grid *call_strip(const TreeStyle *style, const Item *item)
{
    Grid *grid = new_outlined_grid(style, item);
    grid->fill = COLOUR_WHITE;
    GridCell cells[PEG_ROLES + 1];
    empty_strip_cells(style, grid, cells);

    if (style->hides_future && is_future(style, item)) {
        for (int place = 0; place < PEG_ROLES; place++)
            cells[place + 1].boxed = false;
    } else if (!item->is_blank) {
        int disks = frame_roles(item->frame)->disks;
        GridCell heading =
            heading_cell(style, item, pool_printf(style->narrator.pool, "%d", disks));
        cells[0].text = heading.text;
        cells[0].colour = heading.colour;
        cells[0].fill = heading.fill;
        fill_peg_cells(style, item, cells[1], &cells[1]);
    }

    grid_add_row(grid, cells, PEG_ROLES + 1);
    return grid;
}

/* ---- Moves ---- */

static const char *disks_caption(const TreeStyle *style, DiskSet disks)
{
    const char *caption = phrase_disks(&style->narrator, disks);
    if (!trace_puzzle(style->narrator.trace)->alternates || disk_count(disks) > 1)
        return caption;

    const char *shade = disk_is_dark(smallest_disk(disks)) ? "●" : "○";
    return pool_printf(style->narrator.pool, "%s %s", shade, caption);
}

/* From which peg to which, and the disks that go. */
static void add_transfer(const TreeStyle *style, Grid *grid, const Item *item, Transfer transfer)
{
    bool is_bundle = item->kind == ITEM_BUNDLE;
    GridCell empty = empty_peg_cell(style, grid, style->font_size);
    GridCell from = peg_cell(style, item, transfer.from, empty);
    GridCell to = peg_cell(style, item, transfer.to, empty);

    if (is_compact(style) && !is_bundle) {
        grid_add_line(grid, from);
        grid_add_line(grid, (GridCell){.text = "↓"});
        grid_add_line(grid, to);
        return;
    }

    GridCell cells[] = {from, {.text = is_bundle ? "⇒" : "→"}, to};
    grid_add_row(grid, cells, G_N_ELEMENTS(cells));

    if (item->is_blank) {
        Message blank = is_bundle ? MSG_BLANK_DISKS : MSG_ONE_DISK;
        const char *caption = SAY(style->narrator.pool, blank, TEXT("disk", BLANK));
        grid_add_line(grid, (GridCell){.text = caption});
    } else if (transfer.disks != 0) {
        grid_add_line(grid, (GridCell){.text = disks_caption(style, transfer.disks)});
    }
}

/* A move's number, or how many moves a bundle holds. */
static const char *moves_title(const TreeStyle *style, const Item *item)
{
    TextPool *pool = style->narrator.pool;
    if (item->kind == ITEM_BUNDLE) {
        const char *moves = pool_brief_count(pool, event_total(item->event, UNIT_MOVES));
        return SAY(pool, MSG_MOVE_COUNT, TEXT("moves", moves));
    }

    if (item->is_blank && !is_compact(style))
        return item_number_text(&style->narrator, item, NUMBER_MOVES);
    return pool_brief_count(pool, item->number);
}

static Grid *moves_box(const TreeStyle *style, const Item *item)
{
    bool is_bundle = item->kind == ITEM_BUNDLE;
    Grid *grid = is_bundle ? new_outlined_grid(style, item) : new_grid(style);

    /* A number of 30 digits on one line would leave no room for the tree. */
    g_auto(GStrv) lines = text_wrap(moves_title(style, item), LONGEST_HEADING);
    for (char **line = lines; *line != NULL; line++) {
        GridCell heading = heading_cell(style, item, *line);
        heading.bold = !is_bundle;
        grid_add_line(grid, heading);
    }

    Transfer transfer;
    bool is_one_transfer = event_transfer(item->event, &transfer);
    if (is_one_transfer || !is_bundle)
        add_transfer(style, grid, item, transfer);

    bool goes_wrong = event_is_illegal(item->event) || (is_bundle && item->event->callee->is_cut);
    if (goes_wrong) {
        const char *fault = SAY(style->narrator.pool, MSG_TREE_FAULT);
        grid_add_line(grid, (GridCell){fault, COLOUR_ALARM, .bold = true});
    }
    return grid;
}

/* ---- Any item ---- */

static Grid *gap_box(const TreeStyle *style)
{
    Grid *grid = new_grid(style);
    grid->border = 1;
    grid->dashed = true;

    const char *text = gap_text(&style->narrator, style->tree);
    grid_add_line(grid, (GridCell){text, .least_width = GAP_WIDTH * style->font_size});
    return grid;
}

Grid *tree_item_box(const TreeStyle *style, const Item *item)
{
    if (!style_has_pegs(style))
        return any_item_box(style, item);
    if (item->kind == ITEM_GAP)
        return gap_box(style);
    if (!item_is_frame(item))
        return moves_box(style, item);
    if (tree_is_merged(style->tree))
        return merged_call_box(style, item);
    if (style->detail == DETAIL_STRIP)
        return call_strip(style, item);
    return call_box(style, item);
}

/* ---- Labels on edges ---- */

static bool has_swap(const Item *item)
{
    return !item->is_blank && item->before != NULL;
}

static Grid *swap_label(const TreeStyle *style, const Item *item)
{
    Grid *grid = new_grid(style);
    grid->fill = COLOUR_WHITE;
    const char *text = phrase_swap(&style->narrator, item->before, item->frame);
    const char *colour = is_future(style, item) ? FADED_TEXT : COLOUR_BLACK;

    /* Leaves stand close together, so theirs takes two lines where room is short. */
    const char *space = strchr(text, ' ');
    if (is_compact(style) && !item->has_callees && space != NULL) {
        g_autofree char *first_word = g_strndup(text, (gsize)(space - text));
        grid_add_line(grid, (GridCell){first_word, .colour = colour});
        text = space + 1;
    }
    grid_add_line(grid, (GridCell){text, .colour = colour});
    return grid;
}

/* A strip has no line for its number, so that goes on its edge, in place of the swap. */
static Grid *strip_label(const TreeStyle *style, const Item *item)
{
    TextPool *pool = style->narrator.pool;
    int font_size = MAX(SMALLEST_STRIP_LABEL, style->font_size * 4 / 5);
    GridCell cell = {.height = font_size * 9 / 8};
    bool is_hidden = style->hides_future && is_future(style, item);
    if (item->number != 0) {
        cell.text = pool_printf(pool, "[%s]", pool_brief_count(pool, item->number));
        cell.bold = true;
    } else if (style->shows_swaps && has_swap(item) && !is_hidden) {
        cell.text = phrase_swap(&style->narrator, item->before, item->frame);
    } else {
        return NULL;
    }

    g_autoptr(Grid) grid = grid_new(style->measure, font_size);
    grid->fill = COLOUR_WHITE;
    grid_add_line(grid, cell);

    int columns = item->has_callees ? 2 : 1;
    if (grid_size(grid).width > columns * (style->column_width + LABEL_OVERHANG))
        return NULL;
    return g_steal_pointer(&grid);
}

Grid *tree_edge_label(const TreeStyle *style, const Item *item)
{
    if (!style_has_pegs(style))
        return NULL;
    if (style->detail == DETAIL_STRIP)
        return strip_label(style, item);
    return has_swap(item) ? swap_label(style, item) : NULL;
}
