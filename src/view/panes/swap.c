/* The swap pane: the caller's pegs above, the new call's below, and wires from these to those. */
#include "base/text.h"
#include "view/panes/pane.h"
#include "view/panes/swap_wires.h"
#include "view/short_names.h"

enum {
    GAP = 1,
    CHIP_PADDING = 2,
    NARROWEST_COLUMN = 3,
    USUAL_COLUMN = 5,
    USUAL_MARGIN = 9, /* for the captions of calls */
};

typedef struct {
    TextPool *pool;
    Swap swap;
    int margin; /* on the left, for the captions and the numbers of disks */
    bool has_captions;
    int widths[HANOI_MAX_PEGS];
    int middles[HANOI_MAX_PEGS];
} Layout;

/* ---- Sharing the width ---- */

static int total_width(const Layout *layout)
{
    int total = layout->margin - GAP;
    for (int column = 0; column < layout->swap.columns; column++)
        total += layout->widths[column] + GAP;
    return total;
}

static void widen_for_names(Layout *layout, const SwapRow *row)
{
    layout->margin = MAX(layout->margin, text_width(row->disks) + GAP);
    if (row->count > 0)
        layout->margin = MAX(layout->margin, text_width(row->caption) + GAP);

    for (int place = 0; place < row->count; place++)
        layout->widths[place] = MAX(layout->widths[place], text_width(row->places[place].name));
}

/* Narrows the columns, the widest first, until all fits or none can be narrower. */
static void narrow_columns(Layout *layout, int room)
{
    while (total_width(layout) > room) {
        int *widest = layout->widths;
        for (int column = 1; column < layout->swap.columns; column++)
            if (layout->widths[column] > *widest)
                widest = &layout->widths[column];

        if (*widest <= NARROWEST_COLUMN)
            return;
        (*widest)--;
    }
}

static Layout lay_out(const Moment *moment, int room)
{
    Layout layout = {moment_pool(moment), swap_at(moment), .margin = USUAL_MARGIN};
    const Swap *swap = &layout.swap;

    int for_chip = USUAL_COLUMN;
    for (HanoiPeg peg = 0; peg < swap->puzzle->pegs; peg++)
        for_chip = MAX(for_chip, text_width(swap->puzzle->names[peg]) + CHIP_PADDING);
    for (int column = 0; column < swap->columns; column++)
        layout.widths[column] = for_chip;
    widen_for_names(&layout, &swap->upper);
    widen_for_names(&layout, &swap->lower);

    /* If it is too wide, the captions go first, and then parts of names. */
    layout.has_captions = total_width(&layout) <= room;
    if (!layout.has_captions)
        layout.margin = MAX(text_width(swap->upper.disks), text_width(swap->lower.disks)) + GAP;
    narrow_columns(&layout, room);

    int left = layout.margin;
    for (int column = 0; column < swap->columns; column++) {
        layout.middles[column] = left + (layout.widths[column] - 1) / 2;
        left += layout.widths[column] + GAP;
    }
    return layout;
}

/* ---- Writing ---- */

static void add_around(StyledText *line, int middle, const char *text)
{
    styled_add_at(line, middle - (text_width(text) - 1) / 2, text);
}

static const char *in_state_of(const Layout *layout, const SwapRow *row, const char *text)
{
    return row->state == ROW_RUNS ? as_meaning(layout->pool, MEANS_HEADING, text) : text;
}

/* Each place of a set repeats the set's name. */
static StyledText *names_line(const Layout *layout, const SwapRow *row)
{
    TextPool *pool = layout->pool;
    StyledText *line = styled_new(pool, "");
    if (layout->has_captions)
        styled_add(line, in_state_of(layout, row, row->caption));

    for (int place = 0; place < row->count; place++) {
        char *name = text_clip_name(row->places[place].name, layout->widths[place],
                                    pool_sign(pool, SIGN_ELLIPSIS));
        add_around(line, layout->middles[place], pool_keep(pool, name));
    }
    return line;
}

static const char *chip_of(const Layout *layout, HanoiPeg peg, int width)
{
    TextPool *pool = layout->pool;
    if (peg == HANOI_NO_PEG)
        return "___";

    g_autofree char *name = short_name_within(layout->swap.puzzle, peg, width - CHIP_PADDING,
                                              pool_sign(pool, SIGN_ELLIPSIS));
    return as_peg(pool, peg, CONCAT(pool, " ", name, " "));
}

static StyledText *pegs_line(const Layout *layout, const SwapRow *row)
{
    StyledText *line = styled_new(layout->pool, in_state_of(layout, row, row->disks));
    for (int place = 0; place < row->count; place++)
        add_around(line, layout->middles[place],
                   chip_of(layout, row->places[place].peg, layout->widths[place]));
    return line;
}

static void write_swap(const Moment *moment, Room room, Lines *lines)
{
    enum { ROWS_OF_A_CALL = 2, ROWS_OF_TWO_CALLS = 4 };
    Layout layout = lay_out(moment, room.columns);
    const Swap *swap = &layout.swap;

    /* A cycle of all the pegs takes about a row for each. Keeping them holds the lower row still.
     */
    int needed = swap_wire_rows(swap);
    int wire_rows = MAX(needed, MIN(swap->columns, room.rows - ROWS_OF_TWO_CALLS));

    /* Where rows are short, the lower names go first, and then the wires. */
    if (wire_rows + ROWS_OF_TWO_CALLS - 1 > room.rows)
        wire_rows = 0;

    Lines *all = lines_new(lines->pool);
    if (swap->upper.count == 0) {
        lines_add_wrapped(all, swap->upper.caption, 0,
                          MAX(2, MIN(room.columns, total_width(&layout))));
        lines_set_count(all, ROWS_OF_A_CALL + wire_rows);
    } else {
        lines_append(all, names_line(&layout, &swap->upper));
        lines_append(all, pegs_line(&layout, &swap->upper));
        if (wire_rows > 0)
            lines_add_swap_wires(all, swap, layout.middles, wire_rows);
    }
    lines_append(all, pegs_line(&layout, &swap->lower));
    lines_append(all, names_line(&layout, &swap->lower));

    lines_set_count(all, MIN(room.rows, lines_count(all)));
    lines_append_all(lines, all);
}

static int wanted_columns(const Moment *moment)
{
    Layout layout = lay_out(moment, INT_MAX);
    return total_width(&layout);
}

const Pane swap_pane = {
    .name = "swap",
    .title = MSG_PANE_SWAP,
    .is_usual = true,
    .needs_pegs = true,
    .write = write_swap,
    .wanted_columns = wanted_columns,
    .picture = &swap_picture,
};
