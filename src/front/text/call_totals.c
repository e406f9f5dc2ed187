/* The totals come from the nodes, so they take no longer for fib(90) than for fib(5). */
#include "front/text/call_totals.h"

#include "explain/calls.h"
#include "explain/repeats.h"
#include "front/text/json.h"
#include "front/text/print.h"
#include "trace/repeats.h"

static void add_figure(TextPool *pool, GPtrArray *cells, Message name, Count figure)
{
    strings_add(cells, SAY(pool, name));
    strings_add(cells, pool_count(pool, figure));
}

static void write_figures(TextPool *pool, const Trace *trace, Sink *sink)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    add_figure(pool, cells, MSG_TOTAL_CALLS, trace->root->total[UNIT_CALLS]);
    add_figure(pool, cells, MSG_TOTAL_STEPS, trace->root->total[UNIT_STEPS]);
    add_figure(pool, cells, MSG_TOTAL_DEPTH, (Count)trace->root->depth);
    add_figure(pool, cells, MSG_TOTAL_DISTINCT, (Count)trace_distinct_calls(trace));
    print_table(cells, "lr", 0, sink);
}

static void write_repeats(TextPool *pool, const Trace *trace, Sink *sink)
{
    enum { MOST_ROWS = 10 };
    g_autoptr(GArray) repeats = trace_repeated_calls(trace);
    if (repeats->len == 0)
        return;

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < MIN(repeats->len, MOST_ROWS); i++) {
        Repeat repeat = g_array_index(repeats, Repeat, i);
        strings_add(cells, call_text(pool, repeat.frame));
        strings_add(cells, pool_count(pool, repeat.times));
    }

    sink_text(sink, "\n");
    sink_line(sink, SAY(pool, repeats->len > MOST_ROWS ? MSG_REPEATS_MOST : MSG_REPEATS_ALL));
    print_table(cells, "lr", 2, sink);
}

void call_totals_write_text(TextPool *pool, const Trace *trace, Sink *sink)
{
    const char *ending = ending_text(pool, trace->root);
    print_line(pool, CONCAT(pool, call_text(pool, trace->root->frame), " ", ending), sink);
    sink_text(sink, "\n");
    write_figures(pool, trace, sink);

    if (trace->calls_unless_kept == 0 && trace_keeping(trace, NULL) == RESULTS_CAN_BE_KEPT)
        write_repeats(pool, trace, sink);

    const char *saving = explain_saving(pool, trace);
    if (*saving != '\0') {
        sink_text(sink, "\n");
        print_paragraph(pool, saving, sink);
    }
}

void call_totals_write_json(const Trace *trace, Sink *sink)
{
    g_autoptr(GString) json = g_string_new("{");
    json_put_frame(json, trace, trace->root->frame);
    json_put_result(json, trace->root);
    json_put_count(json, "calls", trace->root->total[UNIT_CALLS]);
    json_put_count(json, "steps", trace->root->total[UNIT_STEPS]);
    json_put_number(json, "depth", trace->root->depth);
    json_put_number(json, "distinct_calls", trace_distinct_calls(trace));
    if (trace->root->is_cut)
        json_put_flag(json, "cut_short", true);
    if (trace->calls_unless_kept > 0)
        json_put_count(json, "calls_without_memo", trace->calls_unless_kept);

    json_close(json, '}');
    sink_line(sink, json->str);
}
