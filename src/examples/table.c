/* Every example, finding the one that a call names, and running it. */
#include <string.h>

#include "base/nearest.h"
#include "examples/example.h"
#include "messages/error.h"

extern const Example factorial_example, fib_example, gcd_example, power_example,
    binary_search_example, merge_sort_example, permutations_example, inorder_example;

const Example *const examples[] = {
    &factorial_example,    &fib_example,           &gcd_example,
    &power_example,        &binary_search_example, &merge_sort_example,
    &permutations_example, &inorder_example,       NULL,
};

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

Message example_notation(const char *function)
{
    const Example *example = find_example(function, NULL);
    return example != NULL ? example->notation : MSG_NONE;
}

/* parameter_count if the function has none of that name. */
static int find_parameter(const Function *function, const char *name)
{
    int index = 0;
    while (index < function->parameter_count && strcmp(function->parameters[index], name) != 0)
        index++;
    return index;
}

/* Gives each argument to its parameter, by place or by name. False unless they pair off. */
static bool bind_arguments(const Example *example, const GPtrArray *arguments, ExampleCall *call)
{
    const Function *function = example->function;
    *call = (ExampleCall){.function = function};

    for (guint i = 0; i < arguments->len; i++) {
        const Literal *argument = literal_at(arguments, i);
        int index = (int)i;
        if (argument->keyword != NULL)
            index = find_parameter(function, argument->keyword);
        if (index >= function->parameter_count || call->values[index] != NULL)
            return false;
        call->values[index] = argument;
    }

    for (int i = 0; i < function->parameter_count - example->optional_parameters; i++)
        if (call->values[i] == NULL)
            return false;
    return true;
}

/* Fills in the call, which points into the parsed one, and returns its example. */
static const Example *read_call(const LiteralCall *parsed, ExampleCall *call, HanoiError *error)
{
    if (parsed == NULL)
        return NULL;
    const Example *example = find_example(parsed->name, error);
    if (example == NULL || bind_arguments(example, parsed->arguments, call))
        return example;

    g_autoptr(GString) names = g_string_new(example->function->parameters[0]);
    for (int i = 1; i < example->function->parameter_count - example->optional_parameters; i++)
        g_string_append_printf(names, ", %s", example->function->parameters[i]);

    FAIL(error, MSG_EXAMPLE_WRONG_ARGUMENTS, TEXT("function", example->name),
         TEXT("parameters", names->str), TEXT("usual", example->usual_call));
    return NULL;
}

Trace *example_record(const char *call, HanoiError *error)
{
    g_autoptr(LiteralCall) parsed = literal_call_parse(call, error);
    ExampleCall bound;
    const Example *example = read_call(parsed, &bound, error);
    if (example == NULL)
        return NULL;

    Recorder *recorder = recorder_new(example->listing, true);
    if (!example->run(recorder, &bound, error)) {
        recorder_free(recorder);
        return NULL;
    }
    return recorder_finish(recorder, error);
}

static bool have_same_arguments(const Frame *first, const Frame *second)
{
    for (int i = 0; i < first->function->parameter_count; i++)
        if (strcmp(first->arguments[i], second->arguments[i]) != 0)
            return false;
    return true;
}

char *example_vary(const char *call, Random *random, HanoiError *error)
{
    enum { MOST_DRAWS = 32 };

    g_autoptr(Trace) original = example_record(call, error);
    if (original == NULL)
        return NULL;

    g_autoptr(LiteralCall) parsed = literal_call_parse(call, error);
    ExampleCall bound;
    const Example *example = read_call(parsed, &bound, error);
    if (example == NULL)
        return NULL;

    g_autofree char *of_other_depth = NULL;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        g_autofree char *drawn = example->vary(&bound, random);
        HanoiError ignored = {0};
        g_autoptr(Trace) trace = example_record(drawn, &ignored);
        if (trace == NULL || have_same_arguments(trace->root->frame, original->root->frame))
            continue;

        if (trace->root->depth == original->root->depth)
            return g_steal_pointer(&drawn);
        if (of_other_depth == NULL)
            of_other_depth = g_steal_pointer(&drawn);
    }
    return g_strdup(of_other_depth != NULL ? of_other_depth : call);
}
