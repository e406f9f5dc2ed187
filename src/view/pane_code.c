#include "messages/palette.h"
#include "view/code_window.h"

const Function *moment_function(const Moment *moment)
{
    const Cursor *cursor = moment->cursor;
    const Node *node =
        moment->selected > 0 ? cursor->levels[moment->selected].node : cursor->trace->root;
    return node->frame->function;
}

int moment_line(const Moment *moment)
{
    if (moment->next_line > 0 && moment->selected == moment->cursor->depth)
        return moment->next_line;
    bool is_marked = moment->selected > 0 && moment->blank_from == 0;
    return is_marked ? level_line(&moment->cursor->levels[moment->selected]) : 0;
}

/* Whether a frame other than the selected one is at this line. */
static bool waits_at_line(const Moment *moment, int line)
{
    for (int depth = 1; depth <= moment->cursor->depth; depth++)
        if (depth != moment->selected && !trace_has_tasks(moment->cursor->trace) &&
            level_line(&moment->cursor->levels[depth]) == line)
            return true;
    return false;
}

LineRange moment_function_lines(const Moment *moment)
{
    const Trace *trace = moment->cursor->trace;
    const Function *function = moment_function(moment);
    LineRange span = {function->line, function->line};
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        if (node->frame->function == function)
            span.last = MAX(span.last, node->is_cut && node->event_count > 0
                                           ? node->events[node->event_count - 1].line
                                           : node->return_line);
    }
    return span;
}

const char *moment_line_mark(const Moment *moment, int line)
{
    TextPool *pool = moment->narrator->pool;
    if (moment->selected == 0 || moment->blank_from > 0)
        return " ";
    if (line == moment_line(moment))
        return pool_sign(pool, SIGN_HERE);
    return waits_at_line(moment, line) ? pool_sign(pool, SIGN_WAITING) : " ";
}

void pane_code(const Moment *moment, Room room, GPtrArray *lines)
{
    TextPool *pool = moment->narrator->pool;
    int digits = g_snprintf(NULL, 0, "%d", moment->cursor->trace->listing_lines);
    int margin = digits + (int)strlen("> ") + 1;
    g_autoptr(GArray) rows =
        code_window(moment, (Room){room.columns - margin, room.rows}, CODE_ON_SCREEN);
    for (guint i = 0; i < rows->len; i++) {
        CodeRow row = g_array_index(rows, CodeRow, i);
        const char *text = row.is_first
                               ? pool_printf(pool, "%s %*d %s", moment_line_mark(moment, row.line),
                                             digits, row.line, row.text)
                               : pool_printf(pool, "%*s%s", margin, "", row.text);
        bool is_here = row.line != LINES_LEFT_OUT && row.line == moment_line(moment);
        strings_add(lines, is_here ? paint_style(pool, STYLE_BOLD, text) : text);
    }
}
