/* The trace as JSON: an object a step. docs/commands.md lists the keys. */
#include "front/text/json.h"
#include "front/text/trace.h"
#include "hanoi/explain/explain.h"

/* The members that are the same each time that this event runs. */
static const char *fixed_members(const Narrator *narrator, Step step)
{
    if (step.kind == STEP_MOVE)
        return json_move(narrator, event_move(step.event));

    const Frame *frame = step_frame_after(step);
    RoleSet swap = frame_changed_roles(step_frame_before(step), frame);
    GString *json = g_string_new(NULL);
    json_put_frame(json, trace_puzzle(narrator->trace), frame);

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

    if (walk->is_folded) {
        sink_text(sink, ",\"folded\":true,\"moves\":\"");
        sink_count(sink, event_total(step.event, UNIT_MOVES));
        sink_text(sink, "\"");
    }

    if (trace_fault(narrator->trace) != FAULT_NONE && cursor_at_end(walk->cursor)) {
        sink_text(sink, ",\"fault\":");
        sink_text(sink, json_string(narrator->pool, explain_fault(narrator)));
    }
    sink_text(sink, "}\n");
}

void steps_export_json(const Trace *trace, const StepsOptions *options, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);
    Narrator narrator = {.pool = pool, .trace = trace};
    g_autofree const char **members = g_new0(const char *, (size_t)trace->event_count);

    Walk walk;
    walk_start(&walk, trace, options->selection);
    while (sink->failure == 0 && walk_next(&walk))
        write_step(&narrator, &walk, members, sink);
    walk_end(&walk);
}
