/* `hanoi count`: the totals of a run, as text, as a table of sizes, or as JSON. */
#include "front/text/totals.h"

#include <float.h>

#include "front/text/json.h"
#include "front/text/print.h"
#include "hanoi/explain/amounts.h"
#include "view/splits.h"

enum { FIGURE_COUNT = 6 };

static const Message figure_names[FIGURE_COUNT] = {
    MSG_TOTAL_DISKS, MSG_TOTAL_MOVES, MSG_TOTAL_CALLS,
    MSG_TOTAL_STEPS, MSG_TOTAL_DEPTH, MSG_TOTAL_DISTINCT,
};

static const char *figure_of(const Narrator *narrator, int index)
{
    const Trace *trace = narrator->trace;
    const Count *total = trace->root->total;
    const Count figures[FIGURE_COUNT] = {
        (Count)trace_puzzle(trace)->disks,
        total[UNIT_MOVES],
        total[UNIT_CALLS],
        total[UNIT_STEPS],
        (Count)trace->root->depth,
        (Count)trace_distinct_calls(trace),
    };
    return pool_count(narrator->pool, figures[index]);
}

static double seconds_at(const Trace *trace, double rate)
{
    return (double)trace->root->total[UNIT_MOVES] / rate;
}

static void write_splits(TextPool *pool, const Run *run, Sink *sink)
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
    print_table(cells, "rrr", 2, sink);

    sink_text(sink, "\n");
    print_paragraph(pool,
                    SAY(pool, MSG_SPLITS_COST,
                        COUNT("plain", row[run->puzzle.disks].plain_evaluations),
                        NUMBER("memoised", splits->evaluations)),
                    sink);
}

static void put_splits(GString *json, const Run *run)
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

static void write_json(const Trace *trace, const Run *run, double rate, Sink *sink)
{
    g_autoptr(GString) json = g_string_new("{");
    json_put_number(json, "disks", trace_puzzle(trace)->disks);
    json_put_count(json, "moves", trace->root->total[UNIT_MOVES]);
    json_put_count(json, "calls", trace->root->total[UNIT_CALLS]);
    json_put_count(json, "steps", trace->root->total[UNIT_STEPS]);
    json_put_number(json, "depth", trace->root->depth);
    json_put_number(json, "distinct_calls", trace_distinct_calls(trace));

    Count by_disk[HANOI_MAX_DISKS];
    trace_moves_by_disk(trace, by_disk);
    json_open(json, "moves_by_disk", '[');
    for (int i = 0; i < trace_puzzle(trace)->disks; i++)
        json_put_count(json, NULL, by_disk[i]);
    json_close(json, ']');

    put_splits(json, run);
    if (rate > 0) {
        json_put_real(json, "rate", rate, DBL_DIG);
        json_put_real(json, "seconds", seconds_at(trace, rate), DBL_DIG);
    }

    json_close(json, '}');
    sink_line(sink, json->str);
}

static void write_recurrence(const Narrator *narrator, const Run *run, Sink *sink)
{
    write_splits(narrator->pool, run, sink);
    sink_text(sink, "\n");
    sink_line(sink, SAY(narrator->pool, MSG_TOTAL_RECURRENCE));
    if (!run_has_own_solver(run))
        print_indented(narrator->pool, SAY(narrator->pool, run->solver->recurrence), 2, sink);

    if (narrator->trace->root->event_count > 1)
        sink_line(sink,
                  pool_printf(narrator->pool, "  T(%d) = %s", trace_puzzle(narrator->trace)->disks,
                              phrase_sum(narrator->pool, narrator->trace->root, UNIT_MOVES)));
}

static void write_moves_by_disk(const Narrator *narrator, Sink *sink)
{
    Count by_disk[HANOI_MAX_DISKS];
    trace_moves_by_disk(narrator->trace, by_disk);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (int disk = 1; disk <= trace_puzzle(narrator->trace)->disks; disk++) {
        strings_add(cells, phrase_disks(narrator, disk_bit(disk)));
        strings_add(cells, pool_count(narrator->pool, by_disk[disk - 1]));
    }

    sink_line(sink, SAY(narrator->pool, MSG_TOTAL_BY_DISK));
    print_table(cells, "lr", 2, sink);
    sink_text(sink, "\n");
}

static void write_text(const Narrator *narrator, const Run *run, double rate, Sink *sink)
{
    TextPool *pool = narrator->pool;
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (int i = 0; i < FIGURE_COUNT; i++) {
        strings_add(cells, SAY(pool, figure_names[i]));
        strings_add(cells, figure_of(narrator, i));
    }

    write_moves_by_disk(narrator, sink); /* first, so that a long list scrolls only itself away */
    print_table(cells, "lr", 0, sink);
    write_recurrence(narrator, run, sink);

    if (rate == 0)
        return;
    sink_text(sink, "\n");
    sink_line(sink, SAY(pool, MSG_TOTAL_DURATION, TEXT("rate", phrase_amount(pool, rate)),
                        TEXT("time", phrase_duration(pool, seconds_at(narrator->trace, rate)))));
}

static void add_row(const Narrator *narrator, double rate, GPtrArray *cells)
{
    TextPool *pool = narrator->pool;
    if (cells->len == 0) {
        for (int i = 0; i < FIGURE_COUNT; i++)
            strings_add(cells, SAY(pool, figure_names[i]));
        strings_add(cells, rate > 0 ? SAY(pool, MSG_TOTAL_TIME) : "");
    }

    for (int i = 0; i < FIGURE_COUNT; i++)
        strings_add(cells, figure_of(narrator, i));
    strings_add(cells, rate > 0 ? phrase_duration(pool, seconds_at(narrator->trace, rate)) : "");
}

bool totals_export(const Run *run, const TotalsOptions *options, Sink *sink, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();

    int most = run->puzzle.disks;
    for (int disks = options->table ? 1 : most; disks <= most; disks++) {
        Run sized = *run;
        if (!run_resize(&sized, disks))
            return false;
        g_autoptr(Trace) trace = run_record(&sized, error);
        if (trace == NULL)
            return false;

        Narrator narrator = {.pool = pool, .trace = trace};
        if (options->json)
            write_json(trace, &sized, options->rate, sink);
        else if (options->table)
            add_row(&narrator, options->rate, cells);
        else
            write_text(&narrator, run, options->rate, sink);

        if (cells->len > 0 && disks == most) {
            print_table(cells, "rrrrrrl", 0, sink);
            write_recurrence(&narrator, run, sink);
        }
    }
    return true;
}
