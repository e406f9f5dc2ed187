/* The trace as JSON: an object a step. docs/reference/commands.md lists the keys. */
#include "front/text/json.h"
#include "front/text/trace.h"
#include "hanoi/explain/explain.h"

/* The members that are the same each time that this event runs. */
static const char *fixed_members(const Narrator *narrator, Step step)
{
    if (step.kind == STEP_MOVE)
        return json_move(narrator, event_move(step.event));

    GString *json = g_string_new(NULL);
    if (step.kind == STEP_PRINT) {
        json_put_text(json, "text", step.event->text);
        return pool_keep(narrator->pool, g_string_free(json, FALSE));
    }

    const Frame *frame = step_frame_after(step);
    json_put_frame(json, narrator->trace, frame);
    if (!trace_has_pegs(narrator->trace))
        return pool_keep(narrator->pool, g_string_free(json, FALSE));

    RoleSet swap = frame_changed_roles(step_frame_before(step), frame);
    json_open(json, "swap", '[');
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (role_set_has(swap, role))
            json_put_text(json, NULL, role_keyword(role));
    json_close(json, ']');
    return pool_keep(narrator->pool, g_string_free(json, FALSE));
}

static void write_place(const Walk *walk, Sink *sink)
{
    sink_text(sink, "{\"step\":\"");
    sink_count(sink, walk->cursor->done[UNIT_STEPS]);
    sink_text(sink, "\",\"kind\":\"");
    sink_text(sink, step_kind_keyword(walk->step.kind));
    sink_text(sink, "\",\"call\":\"");
    sink_count(sink, walk->step.call);
    sink_text(sink, "\",\"depth\":");
    sink_count(sink, (Count)walk->step.depth);

    if (walk->step.kind == STEP_MOVE) {
        sink_text(sink, ",\"move\":\"");
        sink_count(sink, walk->cursor->done[UNIT_MOVES]);
        sink_text(sink, "\"");
    }
}

static void write_result(const Node *node, Sink *sink)
{
    g_autoptr(GString) json = g_string_new(NULL);
    json_put_result(json, node);
    sink_text(sink, ",");
    sink_text(sink, json->str);
}

static void write_folded(const Trace *trace, const Event *call, Sink *sink)
{
    bool has_pegs = trace_has_pegs(trace);
    sink_text(sink, has_pegs ? ",\"folded\":true,\"moves\":\"" : ",\"folded\":true,\"calls\":\"");
    sink_count(sink, event_total(call, has_pegs ? UNIT_MOVES : UNIT_CALLS));
    sink_text(sink, "\"");
}

/* members holds those of each event, once they have been made. */
static void write_step(const Narrator *narrator, const Walk *walk, const char **members, Sink *sink)
{
    Step step = walk->step;
    write_place(walk, sink);

    if (step.kind != STEP_RETURN) {
        if (members[step.event->id] == NULL)
            members[step.event->id] = fixed_members(narrator, step);
        sink_text(sink, ",");
        sink_text(sink, members[step.event->id]);
    }

    if (walk->is_folded)
        write_folded(narrator->trace, step.event, sink);
    if (!trace_has_pegs(narrator->trace) && (step.kind == STEP_RETURN || walk->is_folded))
        write_result(step.event->callee, sink);

    if (narrator->trace->root->is_cut && cursor_at_end(walk->cursor)) {
        sink_text(sink, ",\"fault\":");
        sink_text(sink, json_string(narrator->pool, explain_fault(narrator)));
    }
    sink_text(sink, "}\n");
}

void steps_export_json(const Trace *trace, const StepsOptions *options, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);
    Narrator narrator = {.pool = pool, .trace = trace};
    const char **members = g_new0(const char *, (size_t)trace->event_count);

    Walk walk;
    walk_start(&walk, trace, options->selection);
    while (sink->failure == 0 && walk_next(&walk))
        write_step(&narrator, &walk, members, sink);
    walk_end(&walk);
    g_free((void *)members);
}
