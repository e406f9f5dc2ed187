#include "view/splits.h"

#include "base/json_writer.h"
#include "view/moment.h"
#include "view/table.h"

/* NULL if the solver has none. The caller g_frees it. */
static Splits *splits_of(const Run *run)
{
    if (run->solver->find_splits == NULL || run->program != NULL)
        return NULL;
    Splits *splits = g_new(Splits, 1);
    run->solver->find_splits(&run->puzzle, splits);
    return splits;
}

void splits_write(TextPool *pool, const Run *run, Sink *sink)
{
    g_autofree Splits *splits = splits_of(run);
    if (splits == NULL)
        return;
    const Split *row = splits->of[run->puzzle.pegs];
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    strings_add(cells, SAY(pool, MSG_TOTAL_DISKS));
    strings_add(cells, SAY(pool, MSG_SPLITS_PARKED));
    strings_add(cells, SAY(pool, MSG_TOTAL_MOVES));
    for (int n = 1; n <= run->puzzle.disks; n++) {
        strings_add(cells, pool_printf(pool, "%d", n));
        strings_add(cells, pool_printf(pool, "%d", row[n].parked));
        strings_add(cells, pool_count(pool, row[n].moves));
    }
    sink_text(sink, "\n");
    sink_line(sink, SAY(pool, MSG_SPLITS_HEADING, NUMBER("pegs", run->puzzle.pegs)));
    table_write(cells, "rrr", 2, sink);
    sink_text(sink, "\n");
    sink_paragraph(sink,
                   SAY(pool, MSG_SPLITS_COST,
                       COUNT("plain", row[run->puzzle.disks].plain_evaluations),
                       NUMBER("memoised", splits->evaluations)),
                   0, TEXT_COLUMNS);
}

void splits_put_json(GString *json, const Run *run)
{
    g_autofree Splits *splits = splits_of(run);
    if (splits == NULL)
        return;
    const Split *row = splits->of[run->puzzle.pegs];
    json_open(json, "splits", '[');
    for (int n = 1; n <= run->puzzle.disks; n++)
        json_put_number(json, NULL, row[n].parked);
    json_close(json, ']');
    json_put_count(json, "plain_evaluations", row[run->puzzle.disks].plain_evaluations);
    json_put_count(json, "memoised_evaluations", (Count)splits->evaluations);
}

const char *splits_note(TextPool *pool, const Run *run)
{
    Run larger = *run; /* a count question may have more disks, and every n needs its entry */
    larger.puzzle.disks = MIN(HANOI_MAX_DISKS, run->puzzle.disks + 2);
    g_autofree Splits *splits = splits_of(&larger);
    if (splits == NULL)
        return "";
    const char *note = SAY(pool, MSG_SPLITS_NOTE);
    for (int pegs = MIN_PEGS + 1; pegs <= run->puzzle.pegs; pegs++) {
        g_autoptr(GPtrArray) list = g_ptr_array_new();
        for (int n = 2; n <= larger.puzzle.disks && splits->of[pegs][n].moves != 0; n++)
            strings_add(list, pool_printf(pool, "%d→%d", n, splits->of[pegs][n].parked));
        if (list->len > 0)
            note = pool_then(pool, note,
                             SAY(pool, MSG_SPLITS_ROW, NUMBER("spares", pegs - 2),
                                 TEXT("list", pool_join(pool, ", ", list))));
    }
    return note;
}
