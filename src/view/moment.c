/* What several panes need to know of a moment. */
#include "view/moment.h"

Moment moment_at(TextPool *pool, const Cursor *cursor)
{
    return (Moment){.narrator = {.pool = pool, .trace = cursor->trace},
                    .cursor = cursor,
                    .selected = cursor->depth};
}

const Board *moment_board(const Moment *moment)
{
    if (moment->board != NULL)
        return moment->board;
    return cursor_board(moment->cursor);
}

const char *moment_heading(const Moment *moment)
{
    const Count *done = moment->cursor->done;
    const Count *total = moment_trace(moment)->root->total;
    Message message = moment_has_pegs(moment) ? MSG_MOMENT_HEADING : MSG_MOMENT_HEADING_NO_MOVES;
    return SAY(moment_pool(moment), message, COUNT("call", done[UNIT_CALLS]),
               COUNT("calls", total[UNIT_CALLS]), COUNT("step", done[UNIT_STEPS]),
               COUNT("steps", total[UNIT_STEPS]), COUNT("move", done[UNIT_MOVES]),
               COUNT("moves", total[UNIT_MOVES]), NUMBER("depth", moment->cursor->depth));
}

static const Level *selected_level(const Moment *moment)
{
    return &moment->cursor->levels[moment->selected];
}

const char *moment_role_name(const Moment *moment, HanoiPeg peg)
{
    if (moment->board != NULL)
        return pool_printf(moment_pool(moment), "[%d]", peg + 1);
    if (moment->selected == 0 || moment_is_blank(moment, moment->selected))
        return "";

    const Frame *frame = level_frame(selected_level(moment));
    HanoiRole role = frame_role_of(frame, peg);
    if (role == HANOI_OTHER)
        return "";
    return function_role_name(frame->function, role);
}

const Function *moment_function(const Moment *moment)
{
    if (moment->selected == 0)
        return moment_trace(moment)->root->frame->function;
    return selected_level(moment)->node->frame->function;
}

/* Where frames are left blank, a mark would tell which call each is. */
static bool marks_lines(const Moment *moment)
{
    return moment->selected > 0 && moment->blank_from == 0;
}

int moment_line(const Moment *moment)
{
    if (moment->next_line > 0 && moment->selected == moment->cursor->depth)
        return moment->next_line;
    if (!marks_lines(moment))
        return 0;
    return level_line(selected_level(moment));
}

/* Whether a frame other than the selected one is at this line. */
static bool waits_at_line(const Moment *moment, int line)
{
    if (trace_has_tasks(moment_trace(moment)))
        return false;

    for (int depth = 1; depth <= moment->cursor->depth; depth++)
        if (depth != moment->selected && level_line(&moment->cursor->levels[depth]) == line)
            return true;
    return false;
}

const char *moment_line_mark(const Moment *moment, int line)
{
    if (!marks_lines(moment))
        return " ";
    if (line == moment_line(moment))
        return pool_sign(moment_pool(moment), SIGN_HERE);
    if (waits_at_line(moment, line))
        return pool_sign(moment_pool(moment), SIGN_WAITING);
    return " ";
}

static int last_line_reached(const Node *node)
{
    if (node->is_cut && node->event_count > 0)
        return node->events[node->event_count - 1].line;
    return node->return_line;
}

LineRange moment_function_lines(const Moment *moment)
{
    const Trace *trace = moment_trace(moment);
    const Function *function = moment_function(moment);

    LineRange range = {function->line, function->line};
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        if (node->frame->function == function)
            range.last = MAX(range.last, last_line_reached(node));
    }
    return range;
}
