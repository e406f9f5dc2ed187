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

static void write_splits(const Moment *moment, Room room, Lines *lines)
{
    static const Message headings[] = {MSG_TOTAL_DISKS, MSG_SPLITS_PARKED, MSG_TOTAL_MOVES};
    const Run *run = moment->run;
    if (run->solver->find_splits == NULL) {
        lines_add_remark(lines, SAY(lines->pool, MSG_EXHIBIT_NO_SPLITS), room);
        return;
    }

    g_autofree Splits *splits = g_new(Splits, 1);
    run->solver->find_splits(&run->puzzle, splits);

    SizeTable table = {headings, "rrr", add_split, splits->of[run->puzzle.pegs]};
    size_table_write(moment, table, room.rows, lines);
}

const Pane splits_pane = {
    .name = "splits",
    .title = MSG_EXHIBIT_SPLITS,
    .is_of_whole_run = true,
    .needs_pegs = true,
    .write = write_splits,
};
