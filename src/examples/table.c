/* Every example, and finding the one that a call names. */
#include <string.h>

#include "base/nearest.h"
#include "examples/example.h"
#include "messages/error.h"

extern const Example fib_example;

const Example *const examples[] = {&fib_example, NULL};

static const Example *find_example(const char *name, HanoiError *error)
{
    Nearest nearest = {.typed = name};
    for (const Example *const *example = examples; *example != NULL; example++) {
        if (strcmp((*example)->name, name) == 0)
            return *example;
        nearest_offer(&nearest, (*example)->name);
    }

    FAIL(error, MSG_UNKNOWN_EXAMPLE, TYPED("typed", name), TEXT("nearest", nearest.best));
    return NULL;
}

Trace *example_record(const char *call, HanoiError *error)
{
    g_autoptr(LiteralCall) parsed = literal_call_parse(call, error);
    if (parsed == NULL)
        return NULL;
    const Example *example = find_example(parsed->name, error);
    if (example == NULL)
        return NULL;

    Recorder *recorder = recorder_new(example->listing, true);
    if (!example->run(recorder, parsed, error)) {
        recorder_free(recorder);
        return NULL;
    }
    return recorder_finish(recorder, error);
}
