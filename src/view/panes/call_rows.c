/* The cells of one running call. */
#include "view/panes/call_rows.h"

#include "view/styled.h"

static bool has_results(const Trace *trace)
{
    return trace_node(trace, 0)->result != NULL || trace->root->result != NULL;
}

CallRow call_row_heading(const Moment *moment)
{
    TextPool *pool = moment_pool(moment);
    const char *received = has_results(moment_trace(moment)) ? SAY(pool, MSG_COLUMN_RECEIVED) : "";
    return (CallRow){SAY(pool, MSG_COLUMN_CALL), "", SAY(pool, MSG_COLUMN_LINE), received};
}

const char *results_of_events(TextPool *pool, const Node *node, int finished)
{
    enum { MOST = 3 };
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    for (int i = finished - 1; i >= 0 && results->len <= MOST; i--) {
        const Node *callee = node->events[i].callee;
        if (callee == NULL || callee->result == NULL || callee->throws)
            continue;

        const char *text = pool_sign(pool, SIGN_ELLIPSIS);
        if (results->len < MOST)
            text = as_meaning(pool, MEANS_RESULT, callee->result);
        g_ptr_array_insert(results, 0, (void *)text);
    }
    return pool_join(pool, ", ", results);
}

CallRow call_row(const Moment *moment, int depth)
{
    TextPool *pool = moment_pool(moment);
    const Level *level = &moment->cursor->levels[depth];
    CallRow row = {pool_brief_count(pool, level->call), .line = BLANK, .received = ""};
    if (moment_is_blank(moment, depth)) {
        row.call = phrase_call(&moment->narrator, level_frame(level), CALL_BLANK);
        return row;
    }

    row.call = phrase_call(&moment->narrator, level_frame(level), CALL_PLAIN);
    row.line = level_line(level) > 0 ? pool_printf(pool, "%d", level_line(level)) : "";

    bool is_waiting = depth < moment->cursor->depth;
    int finished = is_waiting ? level->begun - 1 : level->begun;
    if (!moment_is_blank(moment, depth + 1))
        row.received = results_of_events(pool, level->node, finished);
    return row;
}
