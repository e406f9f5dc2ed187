/* Decides whether a run can be traced truly, and words the error if it cannot. */
#include "lang/run/probe/outcome.h"

#include <string.h>

#include "lang/run/probe/choose.h"
#include "lang/run/probe/span.h"
#include "messages/error.h"

static const Refusal common_refusals[] = {
    {"missing", MSG_PROBE_NO_SUCH_FUNCTION},
    {"arguments", MSG_PROBE_WRONG_ARGUMENTS},
    {"threads", MSG_PROBE_THREADS},
    {"generator", MSG_PROBE_GENERATOR},
    {"async", MSG_PROBE_ASYNC},
    {"late", MSG_PROBE_RECURS_LATE},
    {NULL, MSG_NONE},
};

static Message find_refusal(const Refusal *refusals, const char *word)
{
    for (const Refusal *refusal = refusals; refusal != NULL && refusal->word != NULL; refusal++)
        if (strcmp(refusal->word, word) == 0)
            return refusal->message;
    return MSG_NONE;
}

static void explain_refusal(const Stream *stream, const Refusal *refusals, const char *path,
                            HanoiError *error)
{
    Message message = find_refusal(refusals, stream->refusal.word);
    if (message == MSG_NONE)
        message = find_refusal(common_refusals, stream->refusal.word);
    if (message == MSG_NONE)
        message = MSG_PROBE_GARBLED;

    FAIL(error, message, TYPED("name", stream->refusal.name), NUMBER("line", stream->refusal.line));
    if (stream->refusal.line > 0)
        error_locate(error, path, stream->refusal.line);
}

void explain_bad_end(const Sources *sources, const End *end, HanoiError *error)
{
    Arg cause = TEXT("cause", end->message);
    Arg explanation = TEXT("explanation", end->explanation);

    switch (end->kind) {
    case ENDED_UNTESTED:
        FAIL(error, MSG_PROBE_CANNOT_RUN, explanation);
        break;
    case ENDED_UNBUILT:
        FAIL(error, MSG_PROBE_UNBUILT, cause, explanation);
        break;
    case ENDED_WANTING_INPUT:
        FAIL(error, MSG_PROBE_WANTS_INPUT);
        break;
    case ENDED_CRASHED:
    case ENDED_TOO_DEEP:
        FAIL(error, MSG_PROBE_CRASHED, cause, explanation);
        break;
    default:
        FAIL(error, MSG_PROBE_OVER_A_LIMIT);
        break;
    }

    if (error != NULL)
        g_strchomp(error->message);
    if (end->line > 0)
        error_locate(error, sources_file(sources, end->file)->label, end->line);
}

static void explain_no_calls(const ProbedRun *run, const Sources *sources, const ProbeTask *task,
                             HanoiError *error)
{
    if (run->stream->stop != RUNAWAY_NONE)
        FAIL(error, MSG_PROBE_OVER_A_LIMIT);
    else if (run->end->kind != ENDED_WELL)
        explain_bad_end(sources, run->end, error);
    else if (task->function != NULL)
        FAIL(error, MSG_PROBE_NEVER_CALLED, TYPED("name", task->function));
    else if (task->call != NULL)
        FAIL(error, MSG_PROBE_CALL_NOT_RECURSIVE, TYPED("name", task->call->name));
    else
        FAIL(error, MSG_PROBE_NO_RECURSION);
}

static bool check_parameters(const Stream *stream, const bool *is_kept, HanoiError *error)
{
    for (int i = 0; i < (int)stream->functions->len; i++) {
        const DeclaredFunction *declared = stream_function(stream, i);
        if (is_kept[i] && declared->has_too_many_parameters)
            return FAIL(error, MSG_PROBE_TOO_MANY_PARAMETERS,
                        TYPED("name", declared->function.name), NUMBER("limit", MAX_PARAMETERS));
    }
    return true;
}

Trace *trace_of_run(const ProbedRun *run, const Sources *sources, const ProbeTask *task,
                    const Refusal *refusals, HanoiError *error)
{
    const Stream *stream = run->stream;
    if (stream->is_garbled) {
        FAIL(error, MSG_PROBE_GARBLED);
        return NULL;
    }
    if (stream->refusal.word != NULL) {
        explain_refusal(stream, refusals, sources_file(sources, 0)->label, error);
        return NULL;
    }

    const char *called = task->call != NULL ? task->call->name : NULL;
    g_autofree bool *is_kept = choose_functions(stream, task->function, called);
    if (is_kept == NULL) {
        explain_no_calls(run, sources, task, error);
        return NULL;
    }
    if (!check_parameters(stream, is_kept, error))
        return NULL;

    g_autoptr(Trace) trace = replay_run(run, is_kept, error);
    if (trace == NULL)
        return NULL;

    /* What is lacking here is no fault of the recursion, so it is not shown as a crash. */
    bool lacks_something =
        run->end->kind == ENDED_UNTESTED || run->end->kind == ENDED_WANTING_INPUT;
    if (trace->runaway == RUNAWAY_CRASH && lacks_something) {
        explain_bad_end(sources, run->end, error);
        return NULL;
    }

    span_traced_functions(trace, sources);
    return g_steal_pointer(&trace);
}
