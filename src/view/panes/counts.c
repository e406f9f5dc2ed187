/* The counts pane: how the moves, the calls and the depth grow with the number of disks. */
#include "view/panes/pane.h"
#include "view/panes/size_table.h"

static void add_counts(TextPool *pool, const void *source, int disks, GPtrArray *cells)
{
    enum { FIGURES = 3 };
    Run run = *(const Run *)source;
    g_autoptr(Trace) trace = NULL;
    if (run_resize(&run, disks))
        trace = run_record(&run, NULL);

    strings_add(cells, pool_count(pool, (Count)disks));
    if (trace == NULL || trace->root->is_cut) {
        for (int i = 0; i < FIGURES; i++)
            strings_add(cells, "-");
        return;
    }

    strings_add(cells, pool_count(pool, trace->root->total[UNIT_MOVES]));
    strings_add(cells, pool_count(pool, trace->root->total[UNIT_CALLS]));
    strings_add(cells, pool_count(pool, (Count)trace->root->depth));
}

static SizeTable table_of(const Moment *moment)
{
    static const Message headings[] = {MSG_TOTAL_DISKS, MSG_TOTAL_MOVES, MSG_TOTAL_CALLS,
                                       MSG_TOTAL_DEPTH};
    return (SizeTable){headings, "rrrr", add_counts, moment->run};
}

static void write_counts(const Moment *moment, Room room, Lines *lines)
{
    size_table_write(moment, table_of(moment), room.rows, lines);
}

static TableCells cells_of_counts(const Moment *moment, int rows)
{
    return size_table_cells(moment, table_of(moment), rows);
}

static const char *draw_counts(const Moment *moment, Rect room, Scene *scene)
{
    return size_table_draw(moment, table_of(moment), room, scene);
}

static const PanePicture picture = {.draw = draw_counts, .wanted_height = size_table_height};

const Pane counts_pane = {
    .name = "counts",
    .title = MSG_EXHIBIT_COUNTS,
    .is_of_whole_run = true,
    .needs_pegs = true,
    .write = write_counts,
    .table = cells_of_counts,
    .picture = &picture,
};
