/*
 * Frames, nodes and events are arrays, to keep the page small, and name each other by index. Of the
 * puzzle only the moves are written: reading binds them to the board again.
 */
#include "front/web/engine/recorded_trace.h"

#include "base/json_writer.h"
#include "front/web/engine/json_reader.h"
#include "hanoi/puzzle/bind.h"
#include "listings/language.h"
#include "trace/build.h"

/* What each array holds, in order. */
enum { FRAME_FUNCTION, FRAME_ARGUMENTS, FRAME_KEY, FRAME_DISKS, FRAME_SPARE, FRAME_PEGS };
enum {
    NODE_FRAME,
    NODE_RESULT,
    NODE_RESULT_KEY,
    NODE_THROWS,
    NODE_IS_KEPT,
    NODE_IS_CUT,
    NODE_LINE,
    NODE_EVENTS
};
enum { EVENT_KIND, EVENT_LINE, EVENT_FRAME, EVENT_WHAT, EVENT_FROM, EVENT_TO };

/* ---- Writing ---- */

typedef struct {
    GString *functions, *frames; /* the items of two arrays */
    GHashTable *function_indexes, *frame_indexes, *key_indexes;
    bool has_pegs;
} Tables;

static void put_text_or_null(GString *json, const char *key, const char *text)
{
    if (text == NULL)
        json_put_null(json, key);
    else
        json_put_text(json, key, text);
}

/* Gives a thing the next index if it has none. False if it had one. */
static bool is_new_in(GHashTable *indexes, const void *thing, int *index)
{
    void *known = NULL;
    if (g_hash_table_lookup_extended(indexes, thing, NULL, &known)) {
        *index = GPOINTER_TO_INT(known);
        return false;
    }

    *index = (int)g_hash_table_size(indexes);
    g_hash_table_insert(indexes, (void *)thing, GINT_TO_POINTER(*index));
    return true;
}

/* Without pegs, a detail tells apart long values that are shown alike. A number from 1 does as
 * well, and 0 stands for none. */
static int key_number(const Tables *tables, const void *detail)
{
    if (tables->has_pegs || detail == NULL)
        return 0;

    int index = 0;
    is_new_in(tables->key_indexes, detail, &index);
    return index + 1;
}

static int index_of_function(const Tables *tables, const Function *function)
{
    int index = 0;
    if (!is_new_in(tables->function_indexes, function, &index))
        return index;

    GString *json = tables->functions;
    json_open(json, NULL, '{');
    json_put_text(json, "name", function->name);
    json_put_number(json, "line", function->line);
    json_put_flag(json, "is_task", function->is_task);
    json_put_texts(json, "parameters", function->parameters, function->parameter_count);

    /* There may be more roles than parameters, since a local variable can hold one. */
    const HanoiParameter *roles = function->detail;
    json_open(json, "roles", '[');
    for (int i = 0; roles != NULL && i < MAX_PARAMETERS; i++) {
        put_text_or_null(json, NULL, roles[i].name);
        json_put_number(json, NULL, (int)roles[i].role);
    }
    json_close(json, ']');
    json_close(json, '}');
    return index;
}

static int index_of_frame(const Tables *tables, const Frame *frame)
{
    int index = 0;
    if (!is_new_in(tables->frame_indexes, frame, &index))
        return index;

    GString *json = tables->frames;
    json_open(json, NULL, '[');
    json_put_number(json, NULL, index_of_function(tables, frame->function));
    json_open(json, NULL, '[');
    for (int i = 0; i < frame->function->parameter_count; i++)
        put_text_or_null(json, NULL, frame->arguments[i]);
    json_close(json, ']');
    json_put_number(json, NULL, key_number(tables, frame->detail));

    const Roles *roles = tables->has_pegs ? frame_roles(frame) : NULL;
    if (roles != NULL) {
        json_put_number(json, NULL, roles->disks);
        json_put_number(json, NULL, (int)roles->spare);
        for (int role = 0; role < PEG_ROLES; role++)
            json_put_number(json, NULL, roles->peg[role]);
    }
    json_close(json, ']');
    return index;
}

/* As the program claimed it, so that it breaks the same rule again. */
static void add_move(GString *json, const Trace *trace, const Event *event)
{
    Move move = event_move(event);
    if (event_is_illegal(event)) {
        move.disk = trace_solution(trace)->claimed_disk;
        if (move.disk == 0 && trace_fault(trace) == FAULT_NOT_ON_TOP)
            move.disk = DISK_ZERO;
    }

    json_put_number(json, NULL, move.disk);
    json_put_number(json, NULL, move.from);
    json_put_number(json, NULL, move.to);
}

static void add_node(GString *json, const Tables *tables, const Trace *trace, const Node *node)
{
    json_open(json, NULL, '[');
    json_put_number(json, NULL, index_of_frame(tables, node->frame));
    put_text_or_null(json, NULL, node->result);
    json_put_number(json, NULL, key_number(tables, node->detail));
    json_put_number(json, NULL, node->throws);
    json_put_number(json, NULL, node->is_remembered);
    json_put_number(json, NULL, node->is_cut);
    json_put_number(json, NULL, node->return_line);

    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        json_open(json, NULL, '[');
        json_put_number(json, NULL, (int)event->kind);
        json_put_number(json, NULL, event->line);
        json_put_number(json, NULL, index_of_frame(tables, event->frame));
        if (event->kind == STEP_CALL)
            json_put_number(json, NULL, event->callee->id);
        else if (event->kind == STEP_PRINT)
            json_put_text(json, NULL, event->text);
        else if (event->kind == STEP_MOVE)
            add_move(json, trace, event);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void put_puzzle(GString *json, const Puzzle *puzzle)
{
    json_put_number(json, "disks", puzzle->disks);
    json_put_flag(json, "alternates", puzzle->alternates);
    json_open(json, "pegs", '[');
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        json_open(json, NULL, '{');
        json_put_text(json, "name", puzzle->names[peg]);
        json_put_count(json, "start", puzzle->start.on[peg]);
        json_put_count(json, "goal", puzzle->goal.on[peg]);
        json_open(json, "forbids", '[');
        for (HanoiPeg to = 0; to < puzzle->pegs; to++)
            json_put_number(json, NULL, puzzle->forbids[peg][to]);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_array(GString *json, const char *key, const GString *items)
{
    json_open(json, key, '[');
    g_string_append(json, items->str);
    json_close(json, ']');
}

void recorded_trace_put_run(GString *json, const Trace *trace)
{
    g_autoptr(GString) functions = g_string_new(NULL);
    g_autoptr(GString) frames = g_string_new(NULL);
    g_autoptr(GHashTable) function_indexes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) frame_indexes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) key_indexes = g_hash_table_new(NULL, NULL);
    const Tables tables = {functions,     frames,      function_indexes,
                           frame_indexes, key_indexes, trace_has_pegs(trace)};

    json_open(json, "nodes", '[');
    for (int id = 0; id <= trace->root->id; id++)
        add_node(json, &tables, trace, trace_node(trace, id));
    json_close(json, ']');
    put_array(json, "functions", functions);
    put_array(json, "frames", frames);

    json_put_number(json, "runaway", (int)trace->runaway);
    put_text_or_null(json, "runaway_message", trace->runaway_message);
    json_put_number(json, "endless_loop_line", trace->endless_loop_line);
    json_put_count(json, "calls_unless_kept", trace->calls_unless_kept);
    if (trace_has_pegs(trace))
        put_puzzle(json, trace_puzzle(trace));
}

bool *lines_shown(const Trace *trace)
{
    int last = trace->listing_lines;
    bool *is_shown = g_new0(bool, (size_t)last + 1);
    for (int line = trace->first_line; line <= trace->last_line; line++)
        is_shown[line] = true;

    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        is_shown[CLAMP(node->frame->function->line, 0, last)] = true;
        for (int i = 0; i < node->event_count; i++)
            is_shown[CLAMP(node->events[i].line, 0, last)] = true;
    }
    return is_shown;
}

void recorded_trace_put_listing(GString *json, const Trace *trace)
{
    g_autofree bool *is_shown = lines_shown(trace);
    json_open(json, "listing", '[');
    for (int line = 1; line <= trace->listing_lines; line++)
        json_put_text(json, NULL, is_shown[line] ? trace->listing[line - 1] : "");
    json_close(json, ']');

    json_put_number(json, "first_line", trace->first_line);
    json_put_number(json, "last_line", trace->last_line);
    json_put_text(json, "language", code_language_name(trace_language(trace)));
}

/* ---- Reading. It trusts what it reads, which came in one file with this very code. ---- */

static int number_at(const YamlNode *array, int index)
{
    return json_as_number(json_item(array, index));
}

static const char *text_at(const Trace *trace, const YamlNode *array, int index)
{
    return frame_store_text(trace->frames, json_as_text(json_item(array, index)));
}

static const void *key_at(const Trace *trace, const YamlNode *array, int index)
{
    int number = number_at(array, index);
    return number != 0 ? frame_store_detail(trace->frames, &number, sizeof number) : NULL;
}

static Count count_in(const YamlNode *object, const char *key)
{
    Count count = 0;
    count_parse(json_text(object, key), &count);
    return count;
}

static Function read_function(const Trace *trace, const YamlNode *object)
{
    const YamlNode *parameters = json_member(object, "parameters");
    Function function = {.name = json_text(object, "name"),
                         .line = json_number(object, "line"),
                         .is_task = json_flag(object, "is_task"),
                         .parameter_count = json_length(parameters)};
    for (int i = 0; i < function.parameter_count; i++)
        function.parameters[i] = text_at(trace, parameters, i);

    const YamlNode *list = json_member(object, "roles");
    HanoiParameter roles[MAX_PARAMETERS] = {0};
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        roles[i].name = text_at(trace, list, 2 * i);
        roles[i].role = (HanoiRole)number_at(list, 2 * i + 1);
    }
    if (json_length(list) > 0)
        function.detail = frame_store_detail(trace->frames, roles, sizeof roles);
    return function;
}

static const Frame *read_frame(const Trace *trace, const YamlNode *functions, const YamlNode *array)
{
    Function function =
        read_function(trace, json_item(functions, number_at(array, FRAME_FUNCTION)));
    Frame frame = {.function = &function, .detail = key_at(trace, array, FRAME_KEY)};
    for (int i = 0; i < function.parameter_count; i++)
        frame.arguments[i] = text_at(trace, json_item(array, FRAME_ARGUMENTS), i);

    if (json_length(array) > FRAME_DISKS) {
        Roles roles = {.disks = number_at(array, FRAME_DISKS),
                       .spare = (unsigned)number_at(array, FRAME_SPARE)};
        for (int role = 0; role < PEG_ROLES; role++)
            roles.peg[role] = number_at(array, FRAME_PEGS + role);
        frame.detail = frame_store_detail(trace->frames, &roles, sizeof roles);
    }
    return frame_store_frame(trace->frames, &frame);
}

static Event read_event(const Trace *trace, const GPtrArray *frames, const YamlNode *array)
{
    Event event = {.kind = (StepKind)number_at(array, EVENT_KIND),
                   .line = number_at(array, EVENT_LINE),
                   .frame = frames->pdata[number_at(array, EVENT_FRAME)]};

    if (event.kind == STEP_CALL) {
        event.callee = trace_node(trace, number_at(array, EVENT_WHAT));
    } else if (event.kind == STEP_PRINT) {
        event.text = text_at(trace, array, EVENT_WHAT);
    } else if (event.kind == STEP_MOVE) {
        Move move = {number_at(array, EVENT_WHAT), number_at(array, EVENT_FROM),
                     number_at(array, EVENT_TO)};
        event.detail = frame_store_detail(trace->frames, &move, sizeof move);
    }
    return event;
}

/* The last node is the root. */
static void read_nodes(Trace *trace, const YamlNode *object)
{
    const YamlNode *list = json_member(object, "frames");
    const YamlNode *functions = json_member(object, "functions");
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    for (int i = 0; i < json_length(list); i++)
        g_ptr_array_add(frames, (void *)read_frame(trace, functions, json_item(list, i)));

    list = json_member(object, "nodes");
    for (int id = 0; id < json_length(list); id++) {
        const YamlNode *array = json_item(list, id);
        Node *node = trace_begin_node(trace, frames->pdata[number_at(array, NODE_FRAME)]);
        node->result = text_at(trace, array, NODE_RESULT);
        node->detail = key_at(trace, array, NODE_RESULT_KEY);
        node->throws = number_at(array, NODE_THROWS) != 0;
        node->is_remembered = number_at(array, NODE_IS_KEPT) != 0;
        node->is_cut = number_at(array, NODE_IS_CUT) != 0;
        node->return_line = number_at(array, NODE_LINE);

        for (int i = NODE_EVENTS; i < json_length(array); i++)
            trace_add_event(trace, node, read_event(trace, frames, json_item(array, i)));
        trace_end_node(trace, node);
        trace->root = node;
    }
}

static Puzzle read_puzzle(const YamlNode *object)
{
    const YamlNode *pegs = json_member(object, "pegs");
    Puzzle puzzle = {.disks = json_number(object, "disks"),
                     .pegs = json_length(pegs),
                     .alternates = json_flag(object, "alternates")};

    for (HanoiPeg peg = 0; peg < puzzle.pegs; peg++) {
        const YamlNode *own = json_item(pegs, peg);
        g_strlcpy(puzzle.names[peg], json_text(own, "name"), PEG_NAME_SIZE);
        puzzle.start.on[peg] = (DiskSet)count_in(own, "start");
        puzzle.goal.on[peg] = (DiskSet)count_in(own, "goal");
        for (HanoiPeg to = 0; to < puzzle.pegs; to++)
            puzzle.forbids[peg][to] = number_at(json_member(own, "forbids"), to) != 0;
    }
    return puzzle;
}

/* Line by line, since trace_new would drop empty ones from the end. */
static void read_listing(Trace *trace, const YamlNode *object)
{
    const YamlNode *lines = json_member(object, "listing");
    g_strfreev(trace->listing);
    trace->listing_lines = json_length(lines);
    trace->listing = g_new0(char *, (size_t)trace->listing_lines + 1);
    for (int i = 0; i < trace->listing_lines; i++)
        trace->listing[i] = g_strdup(json_as_text(json_item(lines, i)));

    trace->first_line = json_number(object, "first_line");
    trace->last_line = json_number(object, "last_line");
    trace->language = code_language_name(code_language_named(json_text(object, "language")));
}

Trace *recorded_trace_read(const YamlNode *object)
{
    g_autoptr(Trace) recorded = trace_new(NULL);
    read_nodes(recorded, object);
    if (recorded->root == NULL)
        return NULL;

    recorded->runaway = (Runaway)json_number(object, "runaway");
    recorded->runaway_message =
        frame_store_text(recorded->frames, json_text(object, "runaway_message"));
    recorded->endless_loop_line = json_number(object, "endless_loop_line");
    recorded->calls_unless_kept = count_in(object, "calls_unless_kept");

    Trace *trace = NULL;
    Puzzle puzzle = read_puzzle(object);
    if (puzzle.pegs > 0)
        trace = bind_trace(recorded, &puzzle, NULL);
    else if (trace_complete(recorded, NULL))
        trace = g_steal_pointer(&recorded);

    if (trace != NULL)
        read_listing(trace, object);
    return trace;
}
