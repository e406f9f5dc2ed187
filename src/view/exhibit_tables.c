/* The exhibits that have a row for each number of disks. */
#include "view/exhibit_parts.h"
#include "view/table.h"

typedef struct {
    const Message *headings;
    const char *alignment;
    void (*add_row)(const Subject *subject, const void *source, int disks, GPtrArray *cells);
    const void *source;
} Table;

/* A table that is too long keeps its first rows and its last. */
static void add_table(const Subject *subject, Table table, int rows, GPtrArray *lines)
{
    TextPool *pool = subject->pool;
    int most = subject->run->puzzle.disks;
    int kept = most < rows ? most : MAX(1, rows - 2);
    int tail = MAX(1, kept / 3);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (size_t i = 0; i < strlen(table.alignment); i++)
        strings_add(cells, SAY(pool, table.headings[i]));
    for (int disks = 1; disks <= most; disks++) {
        if (disks <= kept - tail || disks > most - tail)
            table.add_row(subject, table.source, disks, cells);
        else if (disks == most - tail && rows > 2)
            for (size_t i = 0; i < strlen(table.alignment); i++)
                strings_add(cells, pool_sign(pool, SIGN_ELLIPSIS));
    }
    Sink *sink = capture_new();
    table_write(cells, table.alignment, 2, sink);
    captured_lines(sink, pool, lines);
}

static void add_counts(const Subject *subject, const void *source, int disks, GPtrArray *cells)
{
    TextPool *pool = subject->pool;
    Run run = *(const Run *)source;
    g_autoptr(Trace) trace = run_resize(&run, disks) ? run_record(&run, NULL) : NULL;
    bool ends = trace != NULL && !trace->root->is_cut;
    strings_add(cells, pool_count(pool, (Count)disks));
    strings_add(cells, ends ? pool_count(pool, trace->root->total[UNIT_MOVES]) : "-");
    strings_add(cells, ends ? pool_count(pool, trace->root->total[UNIT_CALLS]) : "-");
    strings_add(cells, ends ? pool_count(pool, (Count)trace->root->depth) : "-");
}

void exhibit_counts(const Subject *subject, Room room, GPtrArray *lines)
{
    static const Message headings[] = {MSG_TOTAL_DISKS, MSG_TOTAL_MOVES, MSG_TOTAL_CALLS,
                                       MSG_TOTAL_DEPTH};
    add_table(subject, (Table){headings, "rrrr", add_counts, subject->run}, room.rows, lines);
}

static void add_split(const Subject *subject, const void *source, int disks, GPtrArray *cells)
{
    const Split *split = (const Split *)source + disks;
    strings_add(cells, pool_count(subject->pool, (Count)disks));
    strings_add(cells, pool_count(subject->pool, (Count)split->parked));
    strings_add(cells, pool_count(subject->pool, split->moves));
}

void exhibit_splits(const Subject *subject, Room room, GPtrArray *lines)
{
    static const Message headings[] = {MSG_TOTAL_DISKS, MSG_SPLITS_PARKED, MSG_TOTAL_MOVES};
    const Run *run = subject->run;
    if (run->solver->find_splits == NULL) {
        add_remark(subject->pool, SAY(subject->pool, MSG_EXHIBIT_NO_SPLITS), room, lines);
        return;
    }
    g_autofree Splits *splits = g_new(Splits, 1);
    run->solver->find_splits(&run->puzzle, splits);
    add_table(subject, (Table){headings, "rrr", add_split, splits->of[run->puzzle.pegs]}, room.rows,
              lines);
}
