/* The splits pane: for each number of disks, how many the solver for many pegs parks. */
#include "view/panes/pane.h"
#include "view/panes/size_table.h"

static void add_split(TextPool *pool, const void *source, int disks, GPtrArray *cells)
{
    const Split *by_disks = source;
    strings_add(cells, pool_count(pool, (Count)disks));
    strings_add(cells, pool_count(pool, (Count)by_disks[disks].parked));
    strings_add(cells, pool_count(pool, by_disks[disks].moves));
}

/* The solver must be one that has splits. */
static SizeTable table_of(const Moment *moment)
{
    static const Message headings[] = {MSG_TOTAL_DISKS, MSG_SPLITS_PARKED, MSG_TOTAL_MOVES};
    const Run *run = moment->run;
    Splits *splits = pool_adopt(moment_pool(moment), g_new(Splits, 1), g_free);
    run->solver->find_splits(&run->puzzle, splits);
    return (SizeTable){headings, "rrr", add_split, splits->of[run->puzzle.pegs]};
}

static void write_splits(const Moment *moment, Room room, Lines *lines)
{
    if (moment->run->solver->find_splits == NULL)
        lines_add_remark(lines, SAY(lines->pool, MSG_EXHIBIT_NO_SPLITS), room);
    else
        size_table_write(moment, table_of(moment), room.rows, lines);
}

static TableCells cells_of_splits(const Moment *moment, int rows)
{
    if (moment->run->solver->find_splits == NULL)
        return (TableCells){.cells = NULL};
    return size_table_cells(moment, table_of(moment), rows);
}

static const char *draw_splits(const Moment *moment, Rect room, Scene *scene)
{
    if (moment->run->solver->find_splits == NULL)
        return draw_remark(SAY(moment_pool(moment), MSG_EXHIBIT_NO_SPLITS), room, scene);
    return size_table_draw(moment, table_of(moment), room, scene);
}

static const PanePicture picture = {.draw = draw_splits, .wanted_height = size_table_height};

const Pane splits_pane = {
    .name = "splits",
    .title = MSG_EXHIBIT_SPLITS,
    .is_of_whole_run = true,
    .needs_pegs = true,
    .write = write_splits,
    .table = cells_of_splits,
    .picture = &picture,
};
