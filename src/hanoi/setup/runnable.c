/* Hands a program to the probes, and keeps the traces that come back. */
#include "hanoi/setup/runnable.h"

#include "messages/error.h"

/* What came of one run. */
typedef struct {
    Trace *trace; /* or NULL */
    HanoiError error;
} Result;

struct Runnable {
    const Runner *runner;
    char *path, *function;
    Sources *sources;
    GHashTable *results; /* by call and input */
    bool has_traced;
};

static void free_result(void *data)
{
    Result *result = data;
    g_clear_pointer(&result->trace, trace_free);
    g_free(result);
}

Runnable *runnable_new(const Runner *runner, const char *path, const char *text,
                       const char *function, HanoiError *error)
{
    Dialect language = dialect_of(text);
    if (language == DIALECT_NONE) {
        FAIL(error, MSG_TRACING_NO_PROGRAM, TYPED("path", path));
        return NULL;
    }

    Runnable *runnable = g_new(Runnable, 1);
    *runnable = (Runnable){
        .runner = runner,
        .path = g_strdup(path),
        .function = g_strdup(function),
        .sources = sources_new(language),
        .results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_result),
    };

    g_autofree char *name = g_path_get_basename(path);
    sources_add(runnable->sources, name, path, text);
    return runnable;
}

void runnable_free(Runnable *runnable)
{
    g_hash_table_unref(runnable->results);
    sources_free(runnable->sources);
    g_free(runnable->function);
    g_free(runnable->path);
    g_free(runnable);
}

const Sources *runnable_sources(const Runnable *runnable)
{
    return runnable->sources;
}

static Trace *run_with_probe(const Runnable *runnable, const char *call, const char *input,
                             HanoiError *error)
{
    const Runner *runner = runnable->runner;
    if (runner->host == NULL) {
        FAIL(error, MSG_TRACING_NEEDS_A_RUN, TYPED("path", runnable->path));
        return NULL;
    }

    /* As for check, \n parts the lines, and the last line needs none. */
    g_autoptr(GString) typed = g_string_new(input);
    g_string_replace(typed, "\\n", "\n", 0);
    if (typed->len > 0 && !g_str_has_suffix(typed->str, "\n"))
        g_string_append_c(typed, '\n');

    ProbeRequest request = {.function = runnable->function,
                            .call = call,
                            .input = typed->str,
                            .progress = runner->progress,
                            .context = runner->context};
    return probe_program(runner->host, runnable->sources, request, error);
}

Trace *runnable_record(Runnable *runnable, const char *call, const char *input, HanoiError *error)
{
    g_autofree char *key = g_strconcat(call != NULL ? call : "", "\n", input, NULL);
    Result *result = g_hash_table_lookup(runnable->results, key);

    /* A failure is kept too, unless it is now to be told in another language. */
    bool needs_other_words = result != NULL && result->trace == NULL && error != NULL &&
                             error->language != result->error.language;
    if (result == NULL || needs_other_words) {
        result = g_new0(Result, 1);
        result->error.language = error != NULL ? error->language : HANOI_ENGLISH;
        result->trace = run_with_probe(runnable, call, input, &result->error);
        g_hash_table_insert(runnable->results, g_steal_pointer(&key), result);
    }

    if (result->trace != NULL) {
        runnable->has_traced = true;
        return trace_share(result->trace);
    }
    if (error != NULL)
        *error = result->error;
    return NULL;
}

bool runnable_has_traced(const Runnable *runnable)
{
    return runnable->has_traced;
}
