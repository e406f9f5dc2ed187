/* Moves and frames as JSON. */
#include "front/text/json.h"

const char *json_string(TextPool *pool, const char *text)
{
    GString *json = g_string_new(NULL);
    json_put_text(json, NULL, text);
    return pool_keep(pool, g_string_free(json, FALSE));
}

static void put_peg(GString *json, const char *key, const Puzzle *puzzle, HanoiPeg peg)
{
    if (peg == HANOI_NO_PEG)
        json_put_null(json, key);
    else
        json_put_text(json, key, puzzle->names[peg]);
}

const char *json_move(const Narrator *narrator, Move move)
{
    GString *json = g_string_new(NULL);
    json_put_number(json, "disk", move.disk);
    put_peg(json, "from", trace_puzzle(narrator->trace), move.from);
    put_peg(json, "to", trace_puzzle(narrator->trace), move.to);
    return pool_keep(narrator->pool, g_string_free(json, FALSE));
}

static void put_arguments(GString *json, const Trace *trace, const Frame *frame)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Narrator narrator = {.pool = pool, .trace = trace};

    json_open(json, "args", '{');
    for (int i = 0; i < frame->function->parameter_count; i++)
        json_put_text(json, frame->function->parameters[i], phrase_argument(&narrator, frame, i));
    json_close(json, '}');
}

void json_put_result(GString *json, const Node *node)
{
    if (node->result != NULL && !node->throws)
        json_put_text(json, "value", node->result);
    else
        json_put_null(json, "value");

    if (node->throws)
        json_put_text(json, "exception", node->result);
    if (node->is_remembered)
        json_put_flag(json, "remembered", true);
}

void json_put_frame(GString *json, const Trace *trace, const Frame *frame)
{
    json_put_text(json, "function", frame->function->name);
    put_arguments(json, trace, frame);
    if (!trace_has_pegs(trace))
        return;

    const Puzzle *puzzle = trace_puzzle(trace);
    json_put_number(json, "disks", frame_roles(frame)->disks);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        put_peg(json, role_keyword(role), puzzle, frame_roles(frame)->peg[role]);
    if (puzzle->pegs == MIN_PEGS)
        return;

    json_open(json, "spare", '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        if ((frame_roles(frame)->spare & 1U << peg) != 0)
            put_peg(json, NULL, puzzle, peg);
    json_close(json, ']');
}

const char *step_kind_keyword(StepKind kind)
{
    static const char *const keywords[] = {
        [STEP_START] = "start",   [STEP_CALL] = "call",     [STEP_MOVE] = "move",
        [STEP_RETURN] = "return", [STEP_REBIND] = "rebind", [STEP_PRINT] = "print"};
    return keywords[kind];
}
