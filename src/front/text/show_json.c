/* A moment as JSON. docs/reference/commands.md lists the keys. */
#include "front/text/json.h"
#include "front/text/show.h"

static void put_pegs(GString *json, const Moment *moment)
{
    const Puzzle *puzzle = moment_puzzle(moment);
    json_open(json, "pegs", '{');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        json_open(json, puzzle->names[peg], '[');
        for (int disk = puzzle->disks; disk >= 1; disk--)
            if ((moment_board(moment)->on[peg] & disk_bit(disk)) != 0)
                json_put_number(json, NULL, disk);
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void put_level(GString *json, const Moment *moment, int depth)
{
    static const char *const of_pegs[] = {"disks", "from", "to", "aux"};
    const Level *level = &moment->cursor->levels[depth];
    json_open(json, NULL, '{');
    json_put_count(json, "call", level->call);

    if (moment_is_blank(moment, depth)) {
        json_put_text(json, "function", level_frame(level)->function->name);
        json_put_null(json, "args");
        for (size_t i = 0; i < G_N_ELEMENTS(of_pegs) && trace_has_pegs(moment_trace(moment)); i++)
            json_put_null(json, of_pegs[i]);
        json_put_null(json, "line");
    } else {
        json_put_frame(json, moment_trace(moment), level_frame(level));
        json_put_number(json, "line", level_line(level));
    }
    json_close(json, '}');
}

static void put_waiting(GString *json, const Moment *moment)
{
    json_open(json, "waiting", '[');
    for (int i = 0; cursor_waiting_task(moment->cursor, i) != NULL; i++) {
        json_open(json, NULL, '{');
        json_put_frame(json, moment_trace(moment), cursor_waiting_task(moment->cursor, i));
        json_close(json, '}');
    }
    json_close(json, ']');
}

void moment_put_json(GString *json, const Moment *moment)
{
    const Cursor *cursor = moment->cursor;
    json_put_count(json, "step", cursor->done[UNIT_STEPS]);
    Step step = cursor_step(cursor);
    if (trace_has_pegs(cursor->trace)) {
        json_put_count(json, "move", cursor->done[UNIT_MOVES]);
        json_put_text(json, "kind", step_kind_keyword(step.kind));
        put_pegs(json, moment);
    } else {
        json_put_text(json, "kind", step_kind_keyword(step.kind));
        if (step.kind == STEP_RETURN && moment->blank_from == 0)
            json_put_result(json, step.event->callee);
        if (step.kind == STEP_PRINT && moment->blank_from == 0)
            json_put_text(json, "text", step.event->text);
    }

    json_open(json, "stack", '[');
    for (int depth = 1; depth <= cursor->depth; depth++)
        put_level(json, moment, depth);
    json_close(json, ']');

    if (trace_has_tasks(cursor->trace) && moment_shows_waiting_tasks(moment))
        put_waiting(json, moment);
}

void moment_export_json(const Moment *moment, Sink *sink)
{
    g_autoptr(GString) json = g_string_new("{");
    moment_put_json(json, moment);
    json_close(json, '}');
    sink_line(sink, json->str);
}
