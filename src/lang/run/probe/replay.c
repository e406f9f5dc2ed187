/* Finds the call from outside that is to be traced, and records it with what it printed. */
#include "lang/run/probe/replay.h"

#include <assert.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "lang/run/guest/notes.h"
#include "messages/error.h"
#include "trace/recorder.h"

enum { VALUE_WIDTH = 60, PRINTED_LINE_BYTES = 4000 };

/* ---- How the run ended ---- */

static Runaway runaway_of(const ProbedRun *run)
{
    if (run->stream->stop != RUNAWAY_NONE)
        return run->stream->stop;

    switch (run->end->kind) {
    case ENDED_WELL:
        return RUNAWAY_EXIT;
    case ENDED_TOO_DEEP:
        return RUNAWAY_TOO_DEEP;
    case ENDED_OUT_OF_TIME:
    case ENDED_OUT_OF_ROOM:
    case ENDED_OUT_OF_MEMORY:
        return RUNAWAY_TOO_LONG;
    default:
        return RUNAWAY_CRASH;
    }
}

/* Whether the exception is the one that the toolchain's last message is about. */
static bool is_fatal(const ProbedRun *run, const char *exception)
{
    if (run->stream->stop != RUNAWAY_NONE || run->end->kind == ENDED_WELL)
        return false;

    g_autofree char *type = g_strndup(exception, strcspn(exception, ":( "));
    return *type != '\0' && strstr(run->end->message, type) != NULL;
}

/* An exception that nothing catches ends every call, but the trace stops where it was thrown.
 * Returns how many records come before that. */
static guint count_until_crash(const ProbedRun *run)
{
    guint count = run->stream->records->len;
    const Record *last = stream_record(run->stream, count - 1);
    if (last->kind != RECORD_THROW || !is_fatal(run, last->values))
        return count;

    for (guint i = count; i > 0; i--) {
        const Record *record = stream_record(run->stream, i - 1);
        if (record->kind == RECORD_THROW && strcmp(record->values, last->values) == 0)
            count = i - 1;
        else if (record->kind != RECORD_PRINT)
            break;
    }
    return count;
}

/* ---- The call from outside ---- */

typedef struct {
    guint first_record;
    int calls;
    int number; /* from 1 */
} OuterCall;

typedef struct {
    OuterCall largest, latest;
    bool is_latest_running; /* when the run ended */
} OuterCalls;

static OuterCalls find_outer_calls(const ProbedRun *run, const bool *is_kept, guint record_count)
{
    OuterCall largest = {0};
    OuterCall latest = {0};
    int depth = 0; /* from the latest outer call; 0 once that has ended */

    for (guint i = 0; i < record_count; i++) {
        const Record *record = stream_record(run->stream, i);
        if (record->kind == RECORD_CALL && is_kept[record->function]) {
            if (depth == 0)
                latest = (OuterCall){.first_record = i, .number = latest.number + 1};
            depth++;
            latest.calls++;
        } else if (depth > 0 && record->kind == RECORD_CALL) {
            depth++;
        } else if (depth > 0 && record->kind != RECORD_PRINT) {
            depth--;
        }

        if (latest.calls > largest.calls)
            largest = latest;
    }

    return (OuterCalls){.largest = largest, .latest = latest, .is_latest_running = depth > 0};
}

static OuterCall choose_outer_call(const ProbedRun *run, const OuterCalls *calls)
{
    bool has_come_to_grief = calls->is_latest_running && runaway_of(run) != RUNAWAY_EXIT;
    return has_come_to_grief ? calls->latest : calls->largest;
}

/* The limit on calls is for the whole run. When a loop of calls uses it up, the call that happens
 * to be running has done nothing wrong, and must not be shown as a runaway. */
static bool check_not_used_up(const ProbedRun *run, const OuterCalls *calls, HanoiError *error)
{
    bool is_cut_short = calls->is_latest_running && run->stream->stop == RUNAWAY_TOO_LONG;
    bool is_to_blame = calls->latest.number == calls->largest.number;
    if (!is_cut_short || is_to_blame)
        return true;

    const Record *call = stream_record(run->stream, calls->latest.first_record);
    const char *name = stream_function(run->stream, call->function)->function.name;
    return FAIL(error, MSG_PROBE_TOO_MANY_IN_ALL, TYPED("name", name),
                NUMBER("limit", MAX_TRACED_CALLS));
}

/* ---- Recording ---- */

/* A call that is running. */
typedef struct {
    bool is_kept;
    int line; /* of one that is not kept: where the innermost kept call waits for it */
} Running;

typedef struct {
    const ProbedRun *run;
    const bool *is_kept;
    int listing_lines;

    Recorder *recorder;
    GArray *stack;          /* of Running */
    GPtrArray *result_keys; /* in the order that the calls end */
    gsize printed;          /* how much of the output has its events */
    gsize seen;             /* and how much has been looked at */
    bool is_mid_line;       /* a part of the line that is being printed has its event already */
    int unfinished_line;    /* where the rest of that line was printed, so far */
    int events;
} Replay;

static Running innermost(const Replay *replay)
{
    return g_array_index(replay->stack, Running, replay->stack->len - 1);
}

static int line_in_listing(const Replay *replay, int line)
{
    return line <= replay->listing_lines ? line : 0;
}

/* What a helper does is shown at the line that called the helper. */
static int line_in_kept_call(const Replay *replay, int line)
{
    if (replay->stack->len > 0 && !innermost(replay).is_kept)
        return innermost(replay).line;
    return line_in_listing(replay, line);
}

static void count_event(Replay *replay)
{
    replay->events++;
    if (replay->events == MAX_RECORDED_EVENTS)
        recorder_stop(replay->recorder, RUNAWAY_TOO_LONG, NULL);
}

static void record_printed_line(Replay *replay, int line, const char *bytes, gsize size)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)MIN(size, PRINTED_LINE_BYTES));
    g_autofree char *plain = text_without_colour(valid);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(text, NO_INPUT_MARK, "", 0);
    g_string_replace(text, "\r", "", 0);
    g_string_replace(text, "\t", "    ", 0);
    if (size > PRINTED_LINE_BYTES)
        g_string_append(text, "...");

    recorder_print(replay->recorder, line, text->str);
    count_event(replay);
}

/* Whole lines only, since the rest of a line may be yet to come. */
static void record_lines(Replay *replay, int line, gsize printed)
{
    const GString *output = replay->run->output;
    printed = MIN(printed, output->len);
    if (printed <= replay->seen)
        return;
    gsize searched = replay->seen;
    replay->seen = printed;
    replay->unfinished_line = line;

    while (!recorder_has_stopped(replay->recorder)) {
        const char *newline = memchr(output->str + searched, '\n', printed - searched);
        if (newline == NULL)
            return;

        /* The end of a line that is shown already would look like an empty line. */
        const char *start = output->str + replay->printed;
        if (newline > start || !replay->is_mid_line)
            record_printed_line(replay, line, start, (gsize)(newline - start));
        replay->is_mid_line = false;
        replay->printed = (gsize)(newline + 1 - output->str);
        searched = replay->printed;
    }
}

/* A step comes in the middle of a line. */
static void record_part_of_line(Replay *replay)
{
    if (replay->seen == replay->printed || recorder_has_stopped(replay->recorder))
        return;

    const char *start = replay->run->output->str + replay->printed;
    record_printed_line(replay, replay->unfinished_line, start, replay->seen - replay->printed);
    replay->is_mid_line = true;
    replay->printed = replay->seen;
}

/* A probe cuts its values, but is not trusted to. An exception's message may have several lines. */
static char *value_to_show(const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_autofree char *plain = text_without_colour(valid);
    g_strdelimit(plain, "\t\r\n", ' ');
    return text_clip(plain, VALUE_WIDTH, "...");
}

static const void *keep_key(Replay *replay, const char *key)
{
    if (key == NULL)
        return NULL;
    return recorder_keep_detail(replay->recorder, key, strlen(key) + 1);
}

static void record_call(Replay *replay, const Record *record)
{
    int line = line_in_kept_call(replay, record->line);
    record_lines(replay, line_in_kept_call(replay, 0), (gsize)record->printed);

    Running running = {.is_kept = replay->is_kept[record->function], .line = line};
    g_array_append_val(replay->stack, running);
    if (!running.is_kept)
        return;
    record_part_of_line(replay);

    Function function = stream_function(replay->run->stream, record->function)->function;
    function.line = line_in_listing(replay, function.line);
    Frame frame = {.function = &function, .detail = keep_key(replay, record->key)};

    char *shown[MAX_PARAMETERS] = {NULL};
    int count = MIN(record->value_count, function.parameter_count);
    const char *value = record->values;
    for (int i = 0; i < count; i++) {
        shown[i] = value_to_show(value);
        frame.arguments[i] = shown[i];
        value += strlen(value) + 1;
    }

    recorder_enter(replay->recorder, line, &frame);
    count_event(replay);
    for (int i = 0; i < count; i++)
        g_free(shown[i]);
}

static void record_end_of_call(Replay *replay, const Record *record)
{
    Running running = innermost(replay);
    record_lines(replay, line_in_kept_call(replay, 0), (gsize)record->printed);
    g_array_set_size(replay->stack, replay->stack->len - 1);
    if (running.is_kept)
        record_part_of_line(replay);
    if (!running.is_kept || recorder_has_stopped(replay->recorder))
        return;

    int line = line_in_listing(replay, record->line);
    g_autofree char *value = record->value_count > 0 ? value_to_show(record->values) : NULL;
    if (record->kind == RECORD_THROW)
        recorder_throw(replay->recorder, line, value);
    else
        recorder_leave(replay->recorder, line, value);
    g_ptr_array_add(replay->result_keys, (void *)keep_key(replay, record->key));
}

/* The records have run out, with calls still running. */
static void record_stop(Replay *replay, guint record_count)
{
    const ProbedRun *run = replay->run;
    gsize printed = run->output->len;
    if (record_count < run->stream->records->len)
        printed = (gsize)stream_record(run->stream, record_count)->printed;
    else if (run->stream->stop != RUNAWAY_NONE)
        printed = (gsize)run->stream->printed_at_stop;
    record_lines(replay, line_in_kept_call(replay, 0), printed);
    record_part_of_line(replay);

    /* Past its own limit on depth, a probe may let the program go on until it overflows. */
    bool is_about_the_stop = run->stream->stop == RUNAWAY_NONE || run->end->kind == ENDED_TOO_DEEP;
    bool has_message = is_about_the_stop && *run->end->message != '\0';
    recorder_stop(replay->recorder, runaway_of(run), has_message ? run->end->message : NULL);
}

static void record_outer_call(Replay *replay, guint first_record, guint record_count)
{
    replay->printed = (gsize)stream_record(replay->run->stream, first_record)->printed;
    replay->seen = replay->printed;

    for (guint i = first_record; i < record_count; i++) {
        const Record *record = stream_record(replay->run->stream, i);
        if (record->kind == RECORD_CALL)
            record_call(replay, record);
        else if (record->kind == RECORD_PRINT)
            record_lines(replay, line_in_kept_call(replay, record->line), (gsize)record->printed);
        else
            record_end_of_call(replay, record);

        if (replay->stack->len == 0 || recorder_has_stopped(replay->recorder))
            return;
    }
    record_stop(replay, record_count);
}

static int count_lines(const char *text)
{
    int count = 0;
    for (const char *at = text; *at != '\0'; at++)
        if (at[0] == '\n' || at[1] == '\0')
            count++;
    return count;
}

Trace *replay_run(const ProbedRun *run, const bool *is_kept, HanoiError *error)
{
    guint record_count = count_until_crash(run);
    OuterCalls outer_calls = find_outer_calls(run, is_kept, record_count);
    if (!check_not_used_up(run, &outer_calls, error))
        return NULL;

    OuterCall outer_call = choose_outer_call(run, &outer_calls);
    assert(outer_call.calls > 0);

    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Running));
    g_autoptr(GPtrArray) result_keys = g_ptr_array_new();
    Replay replay = {
        .run = run,
        .is_kept = is_kept,
        .listing_lines = count_lines(run->listing),
        .recorder = recorder_new(run->listing, false),
        .stack = stack,
        .result_keys = result_keys,
    };
    recorder_allow_depth(replay.recorder, MAX_TRACED_DEPTH + 1); /* a probe stops by then */
    record_outer_call(&replay, outer_call.first_record, record_count);

    Trace *trace = recorder_finish(replay.recorder, error);
    if (trace == NULL)
        return NULL;

    /* A trace lists its nodes in the order that they end. */
    for (guint i = 0; i < result_keys->len; i++) {
        Node *node = trace->nodes->pdata[i];
        node->detail = result_keys->pdata[i];
    }

    bool has_crashed_later = !trace_is_endless(trace) && end_is_crash(run->end);
    if (has_crashed_later && *run->end->message != '\0')
        trace->runaway_message = frame_store_text(trace->frames, run->end->message);

    if (outer_calls.latest.number > 1) {
        trace->first_call_number = outer_call.number;
        trace->first_call_count = outer_calls.latest.number;
    }
    return trace;
}
