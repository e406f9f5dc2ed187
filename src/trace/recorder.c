/* The recorder keeps a stack of the calls that are running, and adds each event to the top one. */
#include "trace/recorder.h"

#include "base/limits.h"
#include "messages/error.h"
#include "trace/build.h"

struct Recorder {
    Trace *trace;
    GPtrArray *running;    /* the call stack, as Nodes */
    GHashTable *by_frame;  /* the Node of each Frame; NULL unless calls are shared */
    bool takes_first_call; /* at the start, and again once the trace so far has been asked for */
    guint most_depth;
    Message misuse; /* the first one */
};

Recorder *recorder_new(const char *listing, bool shares_calls)
{
    Recorder *recorder = g_new0(Recorder, 1);
    recorder->trace = trace_new(listing);
    recorder->running = g_ptr_array_new();
    recorder->takes_first_call = true;
    recorder->most_depth = MAX_STACK_DEPTH;
    if (shares_calls)
        recorder->by_frame = g_hash_table_new(NULL, NULL);
    return recorder;
}

void recorder_allow_depth(Recorder *recorder, int depth)
{
    recorder->most_depth = (guint)depth;
}

const void *recorder_keep_detail(Recorder *recorder, const void *detail, size_t size)
{
    return frame_store_detail(recorder->trace->frames, detail, size);
}

bool recorder_has_stopped(const Recorder *recorder)
{
    return recorder->misuse != MSG_NONE || trace_is_endless(recorder->trace);
}

/* Stops the recording unless the condition holds. True if recording goes on. */
static bool require(Recorder *recorder, bool condition, Message misuse)
{
    if (!recorder_has_stopped(recorder) && !condition)
        recorder->misuse = misuse;
    return !recorder_has_stopped(recorder);
}

static bool require_running(Recorder *recorder)
{
    return require(recorder, recorder->running->len > 0, MSG_API_OUTSIDE_CALL);
}

static Node *innermost(const Recorder *recorder)
{
    return recorder->running->pdata[recorder->running->len - 1];
}

/* Its arguments now, after any rebinds. */
static const Frame *current_frame(const Node *node)
{
    if (node->event_count == 0)
        return node->frame;
    return node->events[node->event_count - 1].frame;
}

static void add_event(Recorder *recorder, Event event)
{
    Node *node = innermost(recorder);
    if (event.frame == NULL)
        event.frame = current_frame(node);

    trace_add_event(recorder->trace, node, event);
    require(recorder, recorder->trace->event_count <= MAX_RECORDED_EVENTS, MSG_API_TOO_LARGE);
}

static void end_innermost(Recorder *recorder)
{
    Node *node = g_ptr_array_steal_index(recorder->running, recorder->running->len - 1);
    trace_end_node(recorder->trace, node);
}

/* None of the running calls will ever return. */
static void cut_running_calls(Recorder *recorder)
{
    while (recorder->running->len > 0) {
        innermost(recorder)->is_cut = true;
        end_innermost(recorder);
    }
}

static void stop_runaway(Recorder *recorder, Runaway runaway)
{
    recorder->trace->runaway = runaway;
    cut_running_calls(recorder);
}

static void add_call(Recorder *recorder, int line, const Node *callee)
{
    if (recorder->running->len > 0) {
        add_event(recorder, (Event){.kind = STEP_CALL, .line = line, .callee = callee});
    } else {
        recorder->trace->root = callee;
        recorder->takes_first_call = false;
    }
}

/* A node gets its totals when it ends. */
static bool has_ended(const Node *node)
{
    return node->total[UNIT_CALLS] > 0;
}

bool recorder_enter(Recorder *recorder, int line, const Frame *frame)
{
    bool is_inside_a_call = recorder->running->len > 0;
    if (!require(recorder, is_inside_a_call || recorder->takes_first_call, MSG_API_SECOND_RUN))
        return false;

    frame = frame_store_frame(recorder->trace->frames, frame);
    const Node *same_call = NULL;
    if (recorder->by_frame != NULL)
        same_call = g_hash_table_lookup(recorder->by_frame, frame);

    if (same_call != NULL && has_ended(same_call)) {
        add_call(recorder, line, same_call);
        return false;
    }

    Node *node = trace_begin_node(recorder->trace, frame);
    add_call(recorder, line, node);
    g_ptr_array_add(recorder->running, node);
    if (recorder->by_frame != NULL)
        g_hash_table_insert(recorder->by_frame, (void *)frame, node);

    /* If the same call is still running, this one will get to the same point, and so on forever. */
    if (same_call != NULL)
        stop_runaway(recorder, RUNAWAY_REPEATS_ITSELF);
    else if (recorder->running->len > recorder->most_depth)
        stop_runaway(recorder, RUNAWAY_TOO_DEEP);
    return !recorder_has_stopped(recorder);
}

const char *recorder_shared_result(const Recorder *recorder)
{
    if (recorder_has_stopped(recorder))
        return NULL;
    if (recorder->running->len == 0)
        return recorder->trace->root->result;

    const Node *caller = innermost(recorder);
    return caller->events[caller->event_count - 1].callee->result;
}

void recorder_move(Recorder *recorder, int line, const void *detail)
{
    if (require_running(recorder))
        add_event(recorder, (Event){.kind = STEP_MOVE, .line = line, .detail = detail});
}

void recorder_rebind(Recorder *recorder, int line, const Frame *frame)
{
    if (!require_running(recorder))
        return;

    frame = frame_store_frame(recorder->trace->frames, frame);
    add_event(recorder, (Event){.kind = STEP_REBIND, .line = line, .frame = frame});
}

void recorder_print(Recorder *recorder, int line, const char *text)
{
    if (!require_running(recorder))
        return;

    text = frame_store_text(recorder->trace->frames, text);
    add_event(recorder, (Event){.kind = STEP_PRINT, .line = line, .text = text});
}

void recorder_leave(Recorder *recorder, int line, const char *result)
{
    if (!require_running(recorder))
        return;

    innermost(recorder)->return_line = line;
    innermost(recorder)->result = frame_store_text(recorder->trace->frames, result);
    end_innermost(recorder);
}

void recorder_throw(Recorder *recorder, int line, const char *exception)
{
    if (!require_running(recorder))
        return;

    innermost(recorder)->throws = true;
    recorder_leave(recorder, line, exception);
}

void recorder_stop(Recorder *recorder, Runaway why, const char *message)
{
    if (!require_running(recorder))
        return;

    recorder->trace->runaway_message = frame_store_text(recorder->trace->frames, message);
    stop_runaway(recorder, why);
}

void recorder_loop_forever(Recorder *recorder, int line)
{
    if (!require_running(recorder))
        return;

    innermost(recorder)->return_line = line;
    recorder->trace->endless_loop_line = line;
    stop_runaway(recorder, RUNAWAY_LOOP);
}

const Function *recorder_running_function(Recorder *recorder)
{
    if (!require_running(recorder))
        return NULL;
    return innermost(recorder)->frame->function;
}

const Trace *recorder_so_far(Recorder *recorder, HanoiError *error)
{
    require(recorder, recorder->trace->root != NULL, MSG_API_NO_CALL);
    require(recorder, recorder->running->len == 0, MSG_API_NOT_LEFT);
    if (recorder->misuse != MSG_NONE) {
        FAIL(error, recorder->misuse, NUMBER("limit", MAX_RECORDED_EVENTS));
        return NULL;
    }

    recorder->takes_first_call = true;
    return recorder->trace;
}

Trace *recorder_finish(Recorder *recorder, HanoiError *error)
{
    Trace *trace = NULL;
    if (recorder_so_far(recorder, error) != NULL && trace_complete(recorder->trace, error))
        trace = g_steal_pointer(&recorder->trace);

    recorder_free(recorder);
    return trace;
}

void recorder_free(Recorder *recorder)
{
    cut_running_calls(recorder); /* which hands their events to the trace, to be freed with it */
    trace_free(recorder->trace);

    g_clear_pointer(&recorder->by_frame, g_hash_table_unref);
    g_ptr_array_unref(recorder->running);
    g_free(recorder);
}
