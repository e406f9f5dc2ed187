/* A trace, with every sentence that any of its steps can need. */
#include "front/web/data.h"
#include "hanoi/explain/correction.h"
#include "hanoi/explain/explain.h"

/* The id that the scripts expect of the outside, which has no frame. */
enum { NO_FRAME = -1 };

static void add_board(GString *json, const char *key, const Puzzle *puzzle, const Board *board)
{
    json_open(json, key, '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        json_put_count(json, NULL, board->on[peg]);
    json_close(json, ']');
}

static void add_frame(GString *json, const Narrator *narrator, const Frame *frame)
{
    const Function *function = frame->function;
    json_open(json, NULL, '{');
    json_put_text(json, "call", phrase_call(narrator, frame, CALL_PLAIN));
    json_put_text(json, "sizeName", function_role_name(function, HANOI_DISKS));
    json_put_number(json, "disks", frame_roles(frame)->disks);
    json_put_number(json, "line", function->line);

    json_open(json, "roles", '[');
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        json_open(json, NULL, '{');
        json_put_text(json, "role", role_keyword(role));
        json_put_text(json, "name", function_role_name(function, role));
        json_put_number(json, "peg", frame_roles(frame)->peg[role]);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* In the order of their ids, by which the nodes name them. */
static void add_frames(GString *json, const Narrator *narrator)
{
    const Trace *trace = narrator->trace;
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    g_ptr_array_set_size(frames, trace_frame_count(trace));
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        frames->pdata[node->frame->id] = (void *)node->frame;
        for (int i = 0; i < node->event_count; i++)
            frames->pdata[node->events[i].frame->id] = (void *)node->events[i].frame;
    }

    json_open(json, "frames", '[');
    for (guint id = 0; id < frames->len && !data_is_too_large(json); id++) {
        const Frame *frame = frames->pdata[id]; /* a run that is cut short leaves some unused */
        add_frame(json, narrator, frame != NULL ? frame : trace->root->frame);
        pool_clear(narrator->pool);
    }
    json_close(json, ']');
}

static void add_call(GString *json, const Narrator *narrator, Step step)
{
    g_autoptr(Question) prediction = question_of_call(*narrator, step.owner, step.event);
    json_put_number(json, "callee", step.event->callee->id);

    json_open(json, "predict", '{');
    data_put_question(json, prediction);
    json_key(json, "lines");
    data_add_lines(json, prediction);
    json_close(json, '}');

    if (!step.event->callee->is_cut) {
        step.kind = STEP_RETURN;
        json_put_text(json, "sayOnReturn", explain_step(narrator, step));
    }
}

static void add_move(GString *json, const Event *event)
{
    json_open(json, "move", '{');
    json_put_number(json, "disk", event_move(event).disk);
    json_put_number(json, "from", event_move(event).from);
    json_put_number(json, "to", event_move(event).to);
    json_put_flag(json, "isIllegal", event_is_illegal(event));
    json_close(json, '}');
}

static void add_event(GString *json, const Narrator *narrator, const Node *owner, int index)
{
    const Event *event = &owner->events[index];
    bool is_outside = owner->frame == NULL;

    /* A node is written once, wherever it is called from. So its sentences get no call number, and
     * of the depth only whether this is the first call. */
    const Level level = {.node = owner, .begun = index + 1};
    Step step = {.kind = event->kind, .owner = owner, .event = event, .depth = is_outside ? 1 : 2};

    json_open(json, NULL, '{');
    json_put_text(json, "kind", step_kind_keyword(event->kind));
    json_put_number(json, "frame", is_outside ? NO_FRAME : event->frame->id);
    json_put_number(json, "line", is_outside ? 0 : level_line(&level));
    json_put_number(json, "ownLine", event->line);
    json_put_text(json, "say", explain_step(narrator, step));

    if (event->kind == STEP_MOVE) {
        add_move(json, event);
    } else {
        const char *swap = phrase_swap(narrator, step_frame_before(step), step_frame_after(step));
        json_put_text(json, "swap", swap);
    }

    if (event->kind == STEP_CALL) {
        if (!is_outside)
            json_put_text(json, "sayWaiting", explain_waiting(narrator, &level));
        add_call(json, narrator, step);
    }
    json_close(json, '}');
}

static void add_node(GString *json, const char *key, const Narrator *narrator, const Node *node)
{
    json_open(json, key, '{');
    json_put_number(json, "frame", node->frame != NULL ? node->frame->id : NO_FRAME);
    json_put_flag(json, "isCut", node->is_cut);
    json_put_flag(json, "isBase", node_is_base(node));
    json_put_number(json, "depth", node->depth);

    json_open(json, "total", '{');
    for (Unit unit = UNIT_STEPS; unit <= UNIT_CALLS; unit++)
        json_put_count(json, unit_keyword(unit), node->total[unit]);
    json_close(json, '}');
    add_board(json, "change", trace_puzzle(narrator->trace), node_change(node));

    json_open(json, "entries", '[');
    for (int i = 0; i < node->event_count && !data_is_too_large(json); i++) {
        add_event(json, narrator, node, i);
        pool_clear(narrator->pool);
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* The lines that a sheet would print, and any others at which the run stands. The page is made to
 * be published, so the rest of a long file is left out of it. */
static void add_listing(GString *json, const Trace *trace)
{
    bool *is_run = g_new0(bool, (size_t)trace->listing_lines + 1);
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        is_run[CLAMP(node->frame->function->line, 0, trace->listing_lines)] = true;
        for (int i = 0; i < node->event_count; i++)
            is_run[CLAMP(node->events[i].line, 0, trace->listing_lines)] = true;
    }

    json_open(json, "listing", '[');
    for (int line = 1; line <= trace->listing_lines; line++) {
        bool is_on_sheets = line >= trace->first_line && line <= trace->last_line;
        if (!is_on_sheets && !is_run[line])
            continue;

        json_open(json, NULL, '{');
        json_put_number(json, "line", line);
        json_put_text(json, "text", trace->listing[line - 1]);
        json_close(json, '}');
    }
    json_close(json, ']');
    g_free(is_run);
}

void data_add_run(GString *json, HanoiLanguage language, const Trace *trace)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
    const Narrator narrator = {.pool = pool, .trace = trace};
    const Puzzle *puzzle = trace_puzzle(trace);

    const char *last_words = "";
    if (trace->endless_loop_line > 0)
        last_words = explain_outcome(&narrator);

    json_open(json, NULL, '{');
    json_put_number(json, "disks", puzzle->disks);
    json_put_flag(json, "alternates", puzzle->alternates);
    json_put_flag(json, "hasTasks", trace_has_tasks(trace));
    json_put_text(json, "sayAtStart", explain_step(&narrator, (Step){.kind = STEP_START}));
    json_put_text(json, "sayAtEnd", last_words);
    add_board(json, "start", puzzle, &puzzle->start);

    json_open(json, "pegs", '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        json_put_text(json, NULL, puzzle->names[peg]);
    json_close(json, ']');

    add_listing(json, trace);
    add_frames(json, &narrator);
    add_node(json, "outside", &narrator, &trace->outside);

    json_open(json, "nodes", '[');
    for (int id = 0; id < trace_node_count(trace) && !data_is_too_large(json); id++)
        add_node(json, NULL, &narrator, trace_node(trace, id));
    json_close(json, ']');
    json_close(json, '}');
}
