/* Builds a program with its language's probe, runs it, and collects the stream. */
#include "lang/run/probe/probe.h"

#include "lang/run/build.h"
#include "lang/run/explain_error.h"
#include "lang/run/probe/outcome.h"
#include "messages/error.h"

enum { CALLS_BETWEEN_REPORTS = 2000 };

static const LanguageProbe *const probes[DIALECT_JAVASCRIPT + 1] = {
    [DIALECT_C] = &c_probe,
    [DIALECT_CPP] = &c_probe,
    [DIALECT_JAVA] = &java_probe,
    [DIALECT_PYTHON] = &python_probe,
    [DIALECT_JAVASCRIPT] = &node_probe,
};

/* The stream so far. */
typedef struct {
    const ProbeRequest *request;
    GString *text;
    int calls, calls_reported;
} Collector;

static void collect(void *context, const char *bytes, size_t size)
{
    Collector *collector = context;
    GString *text = collector->text;
    gsize old_length = text->len;
    g_string_append_len(text, bytes, (gssize)size);
    if (collector->request->progress == NULL)
        return;

    for (gsize i = MAX(old_length, 1); i < text->len; i++)
        if (text->str[i - 1] == '\n' && text->str[i] == 'C')
            collector->calls++;

    if (collector->calls - collector->calls_reported >= CALLS_BETWEEN_REPORTS) {
        collector->calls_reported = collector->calls;
        collector->request->progress(collector->request->context, (Count)collector->calls);
    }
}

static Trace *run_and_trace(Build *build, const Sources *sources, const ProbeTask *task,
                            const ProbeRequest *request, HanoiError *error)
{
    const LanguageProbe *probe = probes[sources->language];
    g_autoptr(GString) text = g_string_new("");
    Collector collector = {.request = request, .text = text};
    ProbeListener listener = {collect, &collector};

    End end;
    const char *input = request->input != NULL ? request->input : "";
    g_autoptr(GString) output = build_run_probed(build, input, probe->cpu_seconds, &listener, &end);
    if (end.kind != ENDED_WELL && probe->review != NULL)
        probe->review(build, &end);

    g_auto(Stream) stream = stream_read(text);
    ProbedRun run = {sources_file(sources, 0)->text, &stream, output, &end};
    return trace_of_run(&run, sources, task, probe->refusals, error);
}

Trace *probe_program(Host *host, const Sources *sources, ProbeRequest request, HanoiError *error)
{
    const LanguageProbe *probe = probes[sources->language];
    if (probe == NULL) {
        FAIL(error, MSG_PROBE_NO_LANGUAGE);
        return NULL;
    }

    g_autoptr(LiteralCall) call = NULL;
    if (request.call != NULL) {
        call = literal_call_parse(request.call, error);
        if (call == NULL)
            return NULL;
    }
    ProbeTask task = {.function = request.function, .call = call};

    HanoiLanguage language = error != NULL ? error->language : HANOI_ENGLISH;
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
    End end;
    g_autoptr(Build) build = build_new_empty(host, sources, pool, &end);
    if (build != NULL) {
        end = probe->prepare(build, &task);
        explain_error(build, &end);
    }
    if (end.kind != ENDED_WELL) {
        explain_bad_end(sources, &end, error);
        return NULL;
    }

    return run_and_trace(build, sources, &task, &request, error);
}
