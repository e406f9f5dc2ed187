/* A trace, with every sentence that any of its steps can need. */
#include "explain/correction.h"
#include "explain/explain.h"
#include "page/data.h"

static void add_board(GString *json, const char *key, const Puzzle *puzzle, const Board *board)
{
    json_open(json, key, '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        json_put_count(json, NULL, board->on[peg]);
    json_close(json, ']');
}

static void add_frame(GString *json, const Narrator *narrator, const Frame *frame)
{
    const HanoiFunction *function = frame->function;
    json_open(json, NULL, '{');
    json_put_text(json, "call", phrase_call(narrator, frame, CALL_PLAIN));
    json_put_text(json, "sizeName", function_role_name(function, HANOI_DISKS));
    json_put_number(json, "disks", frame->roles.disks);
    json_put_number(json, "line", function->line);
    json_open(json, "roles", '[');
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        json_open(json, NULL, '{');
        json_put_text(json, "role", role_keyword(role));
        json_put_text(json, "name", function_role_name(function, role));
        json_put_number(json, "peg", frame->roles.peg[role]);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void add_frames(GString *json, const Narrator *narrator)
{
    const HanoiTrace *trace = narrator->trace;
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    g_ptr_array_set_size(frames, trace->frame_count);
    for (int id = 0; id < trace->node_count; id++) {
        const Node *node = trace->nodes[id];
        frames->pdata[node->frame->id] = (void *)node->frame;
        for (int i = 0; i < node->entry_count; i++)
            frames->pdata[node->entries[i].frame->id] = (void *)node->entries[i].frame;
    }
    json_open(json, "frames", '[');
    for (guint id = 0; id < frames->len && !data_is_too_large(json); id++) {
        const Frame *frame = frames->pdata[id]; /* a run that is cut short leaves some unused */
        add_frame(json, narrator, frame != NULL ? frame : trace->root->frame);
        voice_forget(narrator->voice);
    }
    json_close(json, ']');
}

static void add_call(GString *json, const Narrator *narrator, Step step)
{
    g_autoptr(Question) prediction = question_of_call(*narrator, step.owner, step.entry);
    json_put_number(json, "callee", step.entry->callee->id);
    json_open(json, "predict", '{');
    data_put_question(json, prediction);
    json_key(json, "lines");
    data_add_lines(json, prediction);
    json_close(json, '}');

    step.kind = HANOI_RETURN;
    if (!step.entry->callee->is_cut)
        json_put_text(json, "sayOnReturn", explain_step(narrator, step));
}

static void add_move(GString *json, const Entry *entry)
{
    json_open(json, "move", '{');
    json_put_number(json, "disk", entry->move.disk);
    json_put_number(json, "from", entry->move.from);
    json_put_number(json, "to", entry->move.to);
    json_put_flag(json, "isIllegal", entry->is_illegal);
    json_close(json, '}');
}

static void add_entry(GString *json, const Narrator *narrator, const Node *owner, int index)
{
    const Entry *entry = &owner->entries[index];
    const Level level = {owner, index + 1, 0};
    bool is_outside = owner->frame == NULL;
    Step step = {entry->kind, owner, entry, is_outside ? 1 : 2, 0};
    json_open(json, NULL, '{');
    json_put_text(json, "kind", step_kind_keyword(entry->kind));
    json_put_number(json, "frame", is_outside ? -1 : entry->frame->id);
    json_put_number(json, "line", is_outside ? 0 : level_line(&level));
    json_put_number(json, "ownLine", entry->line);
    json_put_text(json, "say", explain_step(narrator, step));
    if (entry->kind != HANOI_MOVE)
        json_put_text(json, "swap",
                      phrase_swap(narrator, step_frame_before(step), step_frame_after(step)));
    if (entry->kind == HANOI_CALL && !is_outside)
        json_put_text(json, "sayWaiting", explain_waiting(narrator, &level));
    if (entry->kind == HANOI_CALL)
        add_call(json, narrator, step);
    if (entry->kind == HANOI_MOVE)
        add_move(json, entry);
    json_close(json, '}');
}

static void add_node(GString *json, const char *key, const Narrator *narrator, const Node *node)
{
    json_open(json, key, '{');
    json_put_number(json, "frame", node->frame != NULL ? node->frame->id : -1);
    json_put_flag(json, "isCut", node->is_cut);
    json_put_flag(json, "isBase", node_is_base(node));
    json_put_number(json, "depth", node->depth);
    json_open(json, "total", '{');
    for (HanoiUnit unit = HANOI_STEPS; unit <= HANOI_CALLS; unit++)
        json_put_count(json, unit_keyword(unit), node->total[unit]);
    json_close(json, '}');
    add_board(json, "change", &narrator->trace->puzzle, &node->change);
    json_open(json, "entries", '[');
    for (int i = 0; i < node->entry_count && !data_is_too_large(json); i++) {
        add_entry(json, narrator, node, i);
        voice_forget(narrator->voice);
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* The lines that a sheet would print, and any others at which the run stands. The page is made to
 * be published, so the rest of a long file is left out of it. */
static void add_listing(GString *json, const HanoiTrace *trace)
{
    bool *is_run = g_new0(bool, (size_t)trace->listing_lines + 1);
    for (int id = 0; id < trace->node_count; id++) {
        const Node *node = trace->nodes[id];
        is_run[CLAMP(node->frame->function->line, 0, trace->listing_lines)] = true;
        for (int i = 0; i < node->entry_count; i++)
            is_run[CLAMP(node->entries[i].line, 0, trace->listing_lines)] = true;
    }

    json_open(json, "listing", '[');
    for (int line = 1; line <= trace->listing_lines; line++) {
        if (!is_run[line] && (line < trace->first_line || line > trace->last_line))
            continue;
        json_open(json, NULL, '{');
        json_put_number(json, "line", line);
        json_put_text(json, "text", trace->listing[line - 1]);
        json_close(json, '}');
    }
    json_close(json, ']');
    g_free(is_run);
}

void data_add_run(GString *json, HanoiLanguage language, const HanoiTrace *trace)
{
    g_autoptr(Voice) voice = voice_new((Manner){.language = language});
    const Narrator narrator = {.voice = voice, .trace = trace};
    const Puzzle *puzzle = &trace->puzzle;
    json_open(json, NULL, '{');
    json_put_number(json, "disks", puzzle->disks);
    json_put_flag(json, "alternates", puzzle->alternates);
    json_put_flag(json, "hasTasks", trace_has_tasks(trace));
    json_put_text(json, "sayAtStart", explain_step(&narrator, (Step){.kind = HANOI_START}));
    json_put_text(json, "sayAtEnd", trace->endless_loop_line > 0 ? explain_outcome(&narrator) : "");
    add_board(json, "start", puzzle, &puzzle->start);
    json_open(json, "pegs", '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        json_put_text(json, NULL, puzzle->names[peg]);
    json_close(json, ']');
    add_listing(json, trace);
    add_frames(json, &narrator);
    add_node(json, "outside", &narrator, &trace->outside);
    json_open(json, "nodes", '[');
    for (int id = 0; id < trace->node_count && !data_is_too_large(json); id++)
        add_node(json, NULL, &narrator, trace->nodes[id]);
    json_close(json, ']');
    json_close(json, '}');
}
