#include "view/moment.h"

#include "hanoi/explain/explain.h"
#include "messages/palette.h"
#include "view/json.h"

enum { MOST_DISKS_DRAWN = 10 };

const char *moment_heading(const Moment *moment)
{
    const Cursor *cursor = moment->cursor;
    const Count *total = cursor->trace->root->total;
    return SAY(moment->narrator->pool, MSG_MOMENT_HEADING, COUNT("step", cursor->done[UNIT_STEPS]),
               COUNT("steps", total[UNIT_STEPS]), COUNT("move", cursor->done[UNIT_MOVES]),
               COUNT("moves", total[UNIT_MOVES]), NUMBER("depth", cursor->depth));
}

/* Writes the lines under a title, and empties the array for the next pane. */
static void write_pane(const Moment *moment, Message title, GPtrArray *lines, Sink *sink)
{
    sink_text(sink, "\n");
    sink_line(sink,
              paint_style(moment->narrator->pool, STYLE_BOLD, pane_title(moment->narrator, title)));
    for (guint i = 0; i < lines->len; i++)
        sink_line(sink, lines->pdata[i]);
    g_ptr_array_set_size(lines, 0);
}

void moment_export_text(const Moment *moment, Sink *sink)
{
    TextPool *pool = moment->narrator->pool;
    const Puzzle *puzzle = trace_puzzle(moment->cursor->trace);
    const Room unlimited = {INT_MAX, INT_MAX};
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    sink_line(sink, paint_style(pool, STYLE_BOLD, moment_heading(moment)));
    if (moment->blank_from == 0)
        sink_paragraph(sink, explain_step(moment->narrator, cursor_step(moment->cursor)), 0,
                       TEXT_COLUMNS);

    if (puzzle->disks <= MOST_DISKS_DRAWN)
        pane_pegs(moment, (Room){puzzle->pegs * MAX(2 * puzzle->disks + 4, 14), INT_MAX}, lines);
    else
        pane_peg_lists(moment, lines);
    write_pane(moment, puzzle->disks <= MOST_DISKS_DRAWN ? MSG_PANE_PEGS : MSG_PANE_PEG_LISTS,
               lines, sink);
    pane_stack(moment, unlimited, lines);
    write_pane(moment, MSG_PANE_STACK, lines, sink);
    pane_code(moment, unlimited, lines);
    write_pane(moment, MSG_PANE_CODE, lines, sink);
}

static void put_pegs(GString *json, const Cursor *cursor)
{
    const Puzzle *puzzle = trace_puzzle(cursor->trace);
    json_open(json, "pegs", '{');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        json_open(json, puzzle->names[peg], '[');
        for (DiskSet pile = cursor_board(cursor)->on[peg]; pile != 0;
             pile ^= disk_bit(largest_disk(pile)))
            json_put_number(json, NULL, largest_disk(pile));
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void put_level(GString *json, const Moment *moment, int depth)
{
    static const char *const blanks[] = {"disks", "from", "to", "aux", "line"};
    const Level *level = &moment->cursor->levels[depth];
    json_open(json, NULL, '{');
    json_put_count(json, "call", level->call);
    if (moment_is_blank(moment, depth)) {
        json_put_text(json, "function", level_frame(level)->function->name);
        for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
            json_put_null(json, blanks[i]);
    } else {
        json_put_frame(json, trace_puzzle(moment->cursor->trace), level_frame(level));
        json_put_number(json, "line", level_line(level));
    }
    json_close(json, '}');
}

static void put_waiting(GString *json, const Cursor *cursor)
{
    const Frame *task = NULL;
    json_open(json, "waiting", '[');
    for (int i = 0; (task = cursor_waiting_task(cursor, i)) != NULL; i++) {
        json_open(json, NULL, '{');
        json_put_frame(json, trace_puzzle(cursor->trace), task);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void moment_export_json(const Moment *moment, const char *more, Sink *sink)
{
    const Cursor *cursor = moment->cursor;
    g_autoptr(GString) json = g_string_new("{");
    json_put_count(json, "step", cursor->done[UNIT_STEPS]);
    json_put_count(json, "move", cursor->done[UNIT_MOVES]);
    json_put_text(json, "kind", step_kind_keyword(cursor_step(cursor).kind));
    put_pegs(json, cursor);
    json_open(json, "stack", '[');
    for (int depth = 1; depth <= cursor->depth; depth++)
        put_level(json, moment, depth);
    json_close(json, ']');
    if (trace_has_tasks(cursor->trace) && moment->blank_from == 0 && moment->next_line == 0)
        put_waiting(json, cursor);
    g_string_append(json, more);
    json_close(json, '}');
    sink_line(sink, json->str);
}
