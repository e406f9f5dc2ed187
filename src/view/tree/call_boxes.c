/* Words and colours the boxes of a run without pegs. What is hidden keeps its room, so that nothing
 * moves from one moment to the next. */
#include "view/tree/call_boxes.h"

#include "base/text.h"
#include "view/tree/wording.h"

#define FADED_TEXT "#666666"

enum {
    MOST_LINES = 4,         /* of one value, or of what one item prints */
    LONGEST_WORD = 48,      /* in character cells */
    LARGEST_FOLDED = 99999, /* the most calls that a folded box counts out */
};

/* ---- Text ---- */

static int longest_line(const TreeStyle *style, const Item *item)
{
    static const int cells[] = {
        [DETAIL_FULL] = 64, [DETAIL_BRIEF] = 44, [DETAIL_COMPACT] = 30, [DETAIL_BARE] = 12};
    bool has_row_to_itself = item->kind == ITEM_CALL && item->row == 0;
    return cells[has_row_to_itself ? MIN(style->detail, DETAIL_BRIEF) : style->detail];
}

/* Breaks only at spaces if it can, since half of a number reads as another number. */
static GStrv value_lines(const char *text, int width)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word != NULL; word++)
        width = MAX(width, MIN(text_width(*word), LONGEST_WORD));

    g_autofree char *clipped = text_clip_name(text, MAX(MOST_LINES * width, 2 * LONGEST_WORD), "…");
    return text_wrap(clipped, width);
}

static GridCell emptied(const Grid *grid, GridCell cell)
{
    cell.least_width = grid_needed_width(grid, cell);
    cell.text = "";
    return cell;
}

/* A cell to write in by hand, which takes more room than type. */
static GridCell blank_cell(const TreeStyle *style, const Item *item, int cells)
{
    const double cell_width = 0.55;
    const double margins = 1.6;
    double ems = cell_width * MIN(cells, 2 * longest_line(style, item)) + margins;
    return (GridCell){"", .fill = COLOUR_WHITE, .least_width = (int)(ems * style->font_size),
                      .height = style->font_size * 8 / 5, .boxed = true};
}

/* ---- A call ---- */

static bool is_hidden(const TreeStyle *style, const Item *item)
{
    return style->hides_future && item_state(item, style->cursor) == STATE_FUTURE;
}

static Grid *outlined_grid(const TreeStyle *style, const Item *item)
{
    Grid *grid = grid_new(style->measure, style->font_size);
    grid->spacing = style->font_size / 6;
    grid->is_rounded = true;
    grid->fill = COLOUR_WHITE;
    grid->border = 1;
    grid->border_colour = BADGE_FILL;

    State state = item_state(item, style->cursor);
    if (state == STATE_FUTURE) {
        grid->border_colour = COLOUR_FAINT;
        return grid;
    }

    if (state == STATE_LIVE) {
        grid->border = 2;
        grid->fill = RUNNING_FILL;
    }
    if (item->is_repeat) {
        grid->dashed = true;
        grid->fill = REPEAT_FILL;
    }
    return grid;
}

/* Its number, or how often it runs. After the result, that would read as a product. */
static const char *number_of(const TreeStyle *style, const Item *item)
{
    TextPool *pool = style->narrator.pool;
    if (item->runs > 0)
        return CONCAT(pool, pool_count(pool, item->runs), " × ");
    if (item->number == 0)
        return "";
    return CONCAT(pool, "[", pool_brief_count(pool, item->number), "] ");
}

/* Bare arguments are taken for those of the function at the top. */
static bool needs_name(const TreeStyle *style, const Item *item)
{
    if (style->detail < DETAIL_COMPACT || item->row == 0)
        return true;

    int top = tree_item(style->tree, 1)->kind == ITEM_GAP ? 2 : 1;
    const Function *function = item->frame->function;
    return function != tree_item(style->tree, top)->frame->function ||
           function->parameter_count == 0;
}

/* Adds a cell for each line of the call. */
static void add_call_cells(const TreeStyle *style, const Item *item, const Grid *grid,
                           GArray *cells)
{
    TextPool *pool = style->narrator.pool;
    const char *call = needs_name(style, item) ? call_text(pool, item->frame)
                                               : arguments_text(pool, item->frame, CALL_PLAIN);
    if (item->is_blank) {
        GridCell blank = blank_cell(style, item, item->argument_cells);
        double stroke = measure_width(style->measure, "_", (Font){.size = style->font_size});
        g_autofree char *line = g_strnfill((gsize)(blank.least_width / stroke), '_');
        const char *name = needs_name(style, item) ? item->frame->function->name : "";

        GridCell cell = {CONCAT(pool, number_of(style, item), name, "(", line, ")"),
                         .height = blank.height};
        g_array_append_val(cells, cell);
        return;
    }

    bool is_future = item_state(item, style->cursor) == STATE_FUTURE;
    g_auto(GStrv) lines =
        value_lines(CONCAT(pool, number_of(style, item), call), longest_line(style, item));
    for (char **line = lines; *line != NULL; line++) {
        GridCell cell = {pool_keep(pool, g_strdup(*line)), .colour = is_future ? FADED_TEXT : NULL};
        if (is_hidden(style, item))
            cell = emptied(grid, cell);
        g_array_append_val(cells, cell);
    }
}

/* Adds a cell for each line of its badge, and none if it returns nothing. */
static void add_badge_cells(const TreeStyle *style, const Item *item, const Grid *grid,
                            GArray *cells)
{
    TextPool *pool = style->narrator.pool;
    const Node *node = item->node;
    if (node->result == NULL && !node->is_cut)
        return;

    if (tree_hides_results(style->options) && !node->is_cut) {
        GridCell blank = blank_cell(style, item, item->result_cells);
        g_array_append_val(cells, blank);
        return;
    }

    const char *text = node->is_cut ? NO_RETURN_SIGN : node->result;
    if (node->throws)
        text = CONCAT(pool, EXCEPTION_SIGN " ", text);
    const char *fill = node->is_cut || node->throws ? COLOUR_ALARM : BADGE_FILL;

    g_auto(GStrv) lines = value_lines(text, longest_line(style, item));
    for (char **line = lines; *line != NULL; line++) {
        GridCell cell = {pool_keep(pool, g_strdup(*line)), COLOUR_WHITE, fill, .bold = true};
        cell.least_width = grid_needed_width(grid, cell) + style->font_size * 2 / 5;

        if (!item_has_ended(item, style->cursor)) {
            bool is_awaited = item_state(item, style->cursor) == STATE_LIVE && line == lines;
            cell = (GridCell){is_awaited ? "?" : "", .least_width = cell.least_width};
        }
        g_array_append_val(cells, cell);
    }
}

/* Adds a cell for the calls that are folded into it. */
static void add_fold_cell(const TreeStyle *style, const Item *item, const Grid *grid, GArray *cells)
{
    TextPool *pool = style->narrator.pool;
    if (!item->is_folded)
        return;

    Count below = item->node->total[UNIT_CALLS] - 1;
    bool is_counted = below <= LARGEST_FOLDED && !style->is_in_pane && item->runs == 0;

    /* The brackets keep a result of 1 beside "+2" from reading as a sum. */
    GridCell folded = {is_counted ? CONCAT(pool, "(+", pool_count(pool, below), ")") : "…",
                       .colour = COLOUR_DARK};
    if (is_hidden(style, item))
        folded = emptied(grid, folded);
    g_array_append_val(cells, folded);
}

static const char *printed_line(const TreeStyle *style, const Item *item, const Event *print)
{
    if (*print->text == '\0')
        return "↵";
    return pool_keep(style->narrator.pool, text_clip(print->text, longest_line(style, item), "…"));
}

/* A merged tree has no last row for them, so they stand in the call's own box. */
static void add_own_prints(const TreeStyle *style, const Item *item, Grid *grid)
{
    int count = 0;
    for (int i = 0; i < item->node->event_count && count < MOST_LINES; i++) {
        const Event *event = &item->node->events[i];
        if (event->kind != STEP_PRINT)
            continue;

        count++;
        GridCell cell = {count < MOST_LINES ? printed_line(style, item, event) : "…",
                         .fill = OUTPUT_FILL};
        grid_add_line(grid, style->options->blank_from > 0 ? emptied(grid, cell) : cell);
    }
}

static Grid *call_box(const TreeStyle *style, const Item *item)
{
    Grid *grid = outlined_grid(style, item);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(GridCell));
    add_call_cells(style, item, grid, cells);
    guint call_lines = cells->len;
    add_badge_cells(style, item, grid, cells);
    bool has_broken_value = call_lines > 1 || cells->len > call_lines + 1;
    add_fold_cell(style, item, grid, cells);

    if (style->detail == DETAIL_FULL && !has_broken_value) {
        grid_add_row(grid, &g_array_index(cells, GridCell, 0), (int)cells->len);
    } else {
        for (guint i = 0; i < cells->len; i++)
            grid_add_line(grid, g_array_index(cells, GridCell, i));
    }

    if (tree_is_merged(style->tree))
        add_own_prints(style, item, grid);
    return grid;
}

/* ---- What is printed ---- */

static Grid *output_box(const TreeStyle *style, const Item *item)
{
    Grid *grid = grid_new(style->measure, style->font_size);
    grid->spacing = style->font_size / 6;
    if (item_state(item, style->cursor) != STATE_FUTURE)
        grid->fill = OUTPUT_FILL;

    if (item->kind == ITEM_BUNDLE) {
        GridCell cell = {prints_text(style->narrator.pool, item), .colour = COLOUR_DARK};
        grid_add_line(grid, is_hidden(style, item) ? emptied(grid, cell) : cell);
        return grid;
    }

    int count = (int)(item->last_step - item->first_step) + 1;
    for (int i = 0; i < MIN(count, MOST_LINES); i++) {
        GridCell cell = {printed_line(style, item, &item->event[i]), .bold = true,
                         .flush_left = count > 1};
        if (i == MOST_LINES - 1 && count > MOST_LINES)
            cell.text = "…";

        bool is_to_come = style->cursor != NULL &&
                          style->cursor->done[UNIT_STEPS] < item->first_step + (unsigned)i;
        if (item->is_blank)
            cell = blank_cell(style, item, text_width(cell.text));
        else if (is_to_come)
            cell = emptied(grid, cell);
        grid_add_line(grid, cell);
    }
    return grid;
}

Grid *any_item_box(const TreeStyle *style, const Item *item)
{
    if (item->kind == ITEM_CALL)
        return call_box(style, item);
    if (item->kind != ITEM_GAP)
        return output_box(style, item);

    Grid *gap = grid_new(style->measure, style->font_size);
    grid_add_line(gap, (GridCell){gap_text(&style->narrator, style->tree), .colour = COLOUR_DARK});
    return gap;
}
