/*
 * Says how a run stopped, and what the calls that were then on the stack reveal.
 *
 * The trace holds the arguments, but not the test of the base case. So what the arguments did is
 * told as a fact, and what that means for the base case is told with an "if".
 */
#include "explain/runaway.h"

#include <math.h>

#include "base/limits.h"
#include "base/text.h"
#include "explain/calls.h"

enum {
    CALL_WIDTH = 60,
    MOST_CALLS_LISTED = 5,
    FIRST_CALLS_LISTED = 3, /* of more than that; the last one follows them */
    FEWEST_ROUNDS = 10,     /* something has to happen this often to count as a pattern */
    SUSPICIOUS_DEPTH = 500, /* a run that is this deep at another limit is examined too */
};

/* ---- The calls on the stack ---- */

static const Frame *frame_at(const GPtrArray *frames, int index)
{
    return frames->pdata[index];
}

/* Outermost first. A call that is cut short is the last thing that its caller does. */
static GPtrArray *cut_frames(const Trace *trace)
{
    GPtrArray *frames = g_ptr_array_new();
    const Node *node = trace->root;
    while (node != NULL && node->is_cut) {
        g_ptr_array_add(frames, (void *)node->frame);
        node = node->event_count > 0 ? node->events[node->event_count - 1].callee : NULL;
    }
    return frames;
}

static const char *short_call(TextPool *pool, const Frame *frame)
{
    const char *ellipsis = pool_sign(pool, SIGN_ELLIPSIS);
    return pool_keep(pool, text_clip(call_text(pool, frame), CALL_WIDTH, ellipsis));
}

/* The frames from first to last, both included, as in "f(9) → f(8) → f(7) → … → f(1)". */
static const char *chain_of_calls(TextPool *pool, const GPtrArray *frames, int first, int last)
{
    bool is_long = last - first + 1 > MOST_CALLS_LISTED;
    int end = is_long ? first + FIRST_CALLS_LISTED : last;

    g_autoptr(GPtrArray) calls = g_ptr_array_new();
    for (int i = first; i < end; i++)
        strings_add(calls, short_call(pool, frame_at(frames, i)));
    if (is_long)
        strings_add(calls, pool_sign(pool, SIGN_ELLIPSIS));
    strings_add(calls, short_call(pool, frame_at(frames, last)));

    return pool_join(pool, CONCAT(pool, " ", pool_sign(pool, SIGN_ARROW), " "), calls);
}

static const char *list_stack(TextPool *pool, const GPtrArray *frames)
{
    const char *calls = chain_of_calls(pool, frames, 0, (int)frames->len - 1);
    return SAY(pool, MSG_RUNAWAY_STACK, TEXT("calls", calls));
}

/* ---- Equal calls that come round again ---- */

/* NULL unless the stack ends in many rounds of one cycle. */
static const char *explain_cycle(TextPool *pool, const GPtrArray *frames)
{
    int last = (int)frames->len - 1;
    int start = last - 1;
    while (start >= 0 && frame_at(frames, start) != frame_at(frames, last))
        start--;
    if (start < 0)
        return NULL;

    int period = last - start;
    while (start > 0 && frame_at(frames, start - 1) == frame_at(frames, start - 1 + period))
        start--;
    if (last - start < FEWEST_ROUNDS * period)
        return NULL;

    const char *text = "";
    if (start > 0)
        text =
            SAY(pool, MSG_RUNAWAY_LEAD_IN, TEXT("calls", chain_of_calls(pool, frames, 0, start)));

    const char *round = chain_of_calls(pool, frames, start, start + period);
    text = pool_then(pool, text, SAY(pool, MSG_RUNAWAY_CYCLE, TEXT("calls", round)));

    int count = frame_at(frames, start)->function->parameter_count;
    Message verdict = count > 0 ? MSG_RUNAWAY_NEVER_SHRINKS : MSG_RUNAWAY_NO_ARGUMENTS;
    return pool_then(pool, text, SAY(pool, verdict, NUMBER("count", count)));
}

/* ---- Arguments that are numbers ---- */

typedef enum { TREND_UNKNOWN, TREND_STAYS, TREND_GROWS, TREND_SHRINKS } Trend;

/* What one parameter does, from the outermost of its function's calls to the innermost. */
typedef struct {
    const GPtrArray *frames;
    int parameter;
    const char *name;
    Trend trend;
    double first, last;
} Series;

static const char *text_at(const Series *series, int index)
{
    return frame_at(series->frames, index)->arguments[series->parameter];
}

static const char *last_text(const Series *series)
{
    return text_at(series, (int)series->frames->len - 1);
}

/* NAN if it is no number. */
static double number_at(const Series *series, int index)
{
    const char *text = text_at(series, index);
    if (text == NULL)
        return NAN;

    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && isfinite(number) ? number : NAN;
}

static Trend find_trend(const Series *series)
{
    int count = (int)series->frames->len;
    int rises = 0;
    int falls = 0;
    int last_change = 0;

    for (int i = 1; i < count; i++) {
        if (text_at(series, i) == text_at(series, i - 1)) /* equal texts are stored once */
            continue;

        double change = number_at(series, i) - number_at(series, i - 1);
        if (change > 0)
            rises++;
        else if (change < 0)
            falls++;
        else
            return TREND_UNKNOWN; /* no numbers, or too long to be told apart */
        last_change = i;
    }

    if (isnan(series->last))
        return TREND_UNKNOWN;
    if (rises + falls == 0)
        return TREND_STAYS;

    bool has_settled = count - last_change > FEWEST_ROUNDS;
    if (has_settled || (rises > 0 && falls > 0))
        return TREND_UNKNOWN;
    return rises > 0 ? TREND_GROWS : TREND_SHRINKS;
}

static Series series_of(const GPtrArray *frames, int parameter)
{
    Series series = {.frames = frames, .parameter = parameter};
    series.name = frame_at(frames, 0)->function->parameters[parameter];
    series.first = number_at(&series, 0);
    series.last = number_at(&series, (int)frames->len - 1);
    series.trend = find_trend(&series);
    return series;
}

static const char *say_trend(TextPool *pool, Message message, const Series *series)
{
    return SAY(pool, message, TEXT("name", series->name), TEXT("first", text_at(series, 0)),
               TEXT("last", last_text(series)));
}

/* A number that shrinks but is not yet below 0, or that grows but is not yet past a fixed one, may
 * be on its way to a base case. NULL if there is none such. */
static const char *explain_not_arrived(TextPool *pool, const Series *all, int count)
{
    for (int i = 0; i < count; i++)
        if (all[i].trend == TREND_SHRINKS && all[i].last >= 0)
            return say_trend(pool, MSG_RUNAWAY_STILL_SHRINKS, &all[i]);

    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            if (all[i].trend == TREND_GROWS && all[j].trend == TREND_STAYS &&
                all[i].last <= all[j].last)
                return SAY(pool, MSG_RUNAWAY_STILL_CLIMBS, TEXT("name", all[i].name),
                           TEXT("last", last_text(&all[i])), TEXT("bound", all[j].name),
                           TEXT("value", last_text(&all[j])));
        }
    }
    return NULL;
}

static bool takes_value(const Series *series, double value)
{
    for (int i = 0; i < (int)series->frames->len; i++)
        if (number_at(series, i) == value)
            return true;
    return false;
}

/* The series shrinks, and ends below 0. */
static const char *explain_going_past(TextPool *pool, const Series *series)
{
    enum { VALUES_BEFORE = 3, VALUES_AFTER = 2 };
    if (series->first <= 0)
        return say_trend(pool, MSG_RUNAWAY_STARTS_BELOW, series);

    int crossing = 0;
    while (number_at(series, crossing) >= 0)
        crossing++;

    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    int end = MIN(crossing + VALUES_AFTER, (int)series->frames->len);
    for (int i = MAX(crossing - VALUES_BEFORE, 0); i < end; i++)
        strings_add(texts, text_at(series, i));
    Arg values = TEXT("values", pool_join(pool, ", ", texts));
    Arg name = TEXT("name", series->name);

    /* Nearly every base case on a number is at 0 or at 1. */
    for (int base = 0; base <= 1; base++)
        if (series->first > base && !takes_value(series, base))
            return SAY(pool, MSG_RUNAWAY_STEPS_OVER, name, values, NUMBER("base", base));
    return SAY(pool, MSG_RUNAWAY_RUNS_THROUGH, name, values);
}

/* NULL if none of them grows. */
static const char *explain_growth(TextPool *pool, const Series *all, int count)
{
    const char *text = "";
    bool has_growth = false;
    for (int i = 0; i < count; i++) {
        if (all[i].trend == TREND_STAYS) {
            text = pool_then(pool, text, say_trend(pool, MSG_RUNAWAY_STAYS, &all[i]));
        } else if (all[i].trend == TREND_GROWS) {
            text = pool_then(pool, text, say_trend(pool, MSG_RUNAWAY_GROWS, &all[i]));
            has_growth = true;
        }
    }
    return has_growth ? pool_then(pool, text, SAY(pool, MSG_RUNAWAY_GROWTH_MEANS)) : NULL;
}

/* Where functions call each other, only one function's arguments can be compared. */
static GPtrArray *frames_of_one_function(const GPtrArray *frames)
{
    const Function *function = frame_at(frames, (int)frames->len / 2)->function;
    GPtrArray *chosen = g_ptr_array_new();
    for (int i = 0; i < (int)frames->len; i++)
        if (frame_at(frames, i)->function == function)
            g_ptr_array_add(chosen, frames->pdata[i]);
    return chosen;
}

/* NULL if the numbers show nothing. The kindest reading that fits comes first. */
static const char *explain_numbers(TextPool *pool, const GPtrArray *stack)
{
    g_autoptr(GPtrArray) frames = frames_of_one_function(stack);
    if (frames->len < FEWEST_ROUNDS)
        return NULL;

    Series all[MAX_PARAMETERS] = {0};
    int count = frame_at(frames, 0)->function->parameter_count;
    for (int i = 0; i < count; i++)
        all[i] = series_of(frames, i);

    const char *not_arrived = explain_not_arrived(pool, all, count);
    if (not_arrived != NULL)
        return not_arrived;

    for (int i = 0; i < count; i++)
        if (all[i].trend == TREND_SHRINKS)
            return explain_going_past(pool, &all[i]);
    return explain_growth(pool, all, count);
}

/* ---- The whole explanation ---- */

static const char *explain_depth(TextPool *pool, const GPtrArray *frames)
{
    const char *cycle = explain_cycle(pool, frames);
    if (cycle != NULL)
        return cycle;

    const char *verdict = explain_numbers(pool, frames);
    if (verdict == NULL)
        verdict = SAY(pool, MSG_RUNAWAY_UNCLEAR);
    return pool_then(pool, list_stack(pool, frames), verdict);
}

static Message cause_of_stop(const Trace *trace, int depth)
{
    switch (trace->runaway) {
    case RUNAWAY_TOO_DEEP:
        /* Past our limit the stack may overflow too, but at a depth that we did not see. */
        if (trace->runaway_message == NULL || depth >= MAX_TRACED_DEPTH)
            return MSG_RUNAWAY_DEPTH_LIMIT;
        return MSG_RUNAWAY_OVERFLOW;
    case RUNAWAY_TOO_LONG:
        if (trace->root->total[UNIT_CALLS] >= MAX_TRACED_CALLS)
            return MSG_RUNAWAY_CALL_LIMIT;
        return MSG_RUNAWAY_OTHER_LIMIT;
    case RUNAWAY_CRASH:
        return MSG_RUNAWAY_CRASH;
    case RUNAWAY_EXIT:
        return MSG_RUNAWAY_EXIT;
    default:
        return MSG_ANY_STOPPED;
    }
}

const char *explain_runaway(TextPool *pool, const Trace *trace)
{
    if (!trace->root->is_cut)
        return "";

    g_autoptr(GPtrArray) frames = cut_frames(trace);
    int depth = (int)frames->len;
    const char *text =
        SAY(pool, cause_of_stop(trace, depth), NUMBER("most_depth", MIN(depth, MAX_TRACED_DEPTH)),
            NUMBER("most_calls", MAX_TRACED_CALLS), COUNT("calls", trace->root->total[UNIT_CALLS]),
            NUMBER("depth", depth), TEXT("call", short_call(pool, frame_at(frames, depth - 1))));

    /* An endless recursion that prints may use up its output before its stack. */
    bool is_deep_at_limit = trace->runaway == RUNAWAY_TOO_LONG && depth >= SUSPICIOUS_DEPTH;
    if (trace->runaway == RUNAWAY_TOO_DEEP || is_deep_at_limit)
        text = pool_then(pool, text, explain_depth(pool, frames));
    else if (depth > 1)
        text = pool_then(pool, text, list_stack(pool, frames));

    if (trace->runaway_message == NULL)
        return text;
    return pool_then(pool, text,
                     SAY(pool, MSG_RUNAWAY_MESSAGE, TEXT("message", trace->runaway_message)));
}
