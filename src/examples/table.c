/* Every example, finding the one that a call names, and running it. */
#include <string.h>

#include "base/nearest.h"
#include "examples/example.h"
#include "listings/language.h"
#include "messages/error.h"

extern const Example factorial_example, fib_example, gcd_example, power_example,
    binary_search_example, merge_sort_example, permutations_example, inorder_example;

const Example *const examples[] = {
    &factorial_example,    &fib_example,           &gcd_example,
    &power_example,        &binary_search_example, &merge_sort_example,
    &permutations_example, &inorder_example,       NULL,
};

/* The mark at which an example's function begins. */
#define HEADER "function"

static const Example *find_example(const char *name, Dialect language, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Nearest nearest = {.typed = name};
    for (const Example *const *example = examples; *example != NULL; example++) {
        const char *in_camel_case = code_language_spell(pool, DIALECT_JAVA, (*example)->name);
        if (strcmp((*example)->name, name) == 0 || strcmp(in_camel_case, name) == 0)
            return *example;
        nearest_offer(&nearest, code_language_spell(pool, language, (*example)->name));
    }

    FAIL(error, MSG_UNKNOWN_EXAMPLE, TYPED("typed", name), TEXT("nearest", nearest.best));
    return NULL;
}

Message example_notation(const char *function)
{
    const Example *example = find_example(function, DIALECT_C, NULL);
    return example != NULL ? example->notation : MSG_NONE;
}

/* Its place, whichever listing calls it that. MAX_PARAMETERS if none does. */
static int find_parameter(const Example *example, const char *name)
{
    for (Dialect language = DIALECT_C; language <= DIALECT_JAVASCRIPT; language++) {
        g_autoptr(MarkedListing) listing = marked_listing_new(example->name, language);
        const Function *function = listing_function(listing, HEADER);
        for (int i = 0; i < function->parameter_count; i++)
            if (strcmp(function->parameters[i], name) == 0)
                return i;
    }
    return MAX_PARAMETERS;
}

/* Gives each argument to its parameter, by place or by name. False unless they pair off. */
static bool bind_arguments(const Example *example, const GPtrArray *arguments, ExampleCall *call)
{
    const Function *function = call->function;
    for (guint i = 0; i < arguments->len; i++) {
        const Literal *argument = literal_at(arguments, i);
        int index = (int)i;
        if (argument->keyword != NULL)
            index = find_parameter(example, argument->keyword);
        if (index >= function->parameter_count || call->values[index] != NULL)
            return false;
        call->values[index] = argument;
    }

    for (int i = 0; i < function->parameter_count - example->optional_parameters; i++)
        if (call->values[i] == NULL)
            return false;
    return true;
}

/* A call, once it has been read. */
typedef struct {
    const Example *example;
    LiteralCall *parsed;
    MarkedListing *listing;
    ExampleCall bound; /* points into those two */
} TypedCall;

static void typed_call_clear(TypedCall *typed)
{
    g_clear_pointer(&typed->parsed, literal_call_free);
    g_clear_pointer(&typed->listing, marked_listing_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TypedCall, typed_call_clear)

static bool read_call(const char *text, Dialect language, TypedCall *typed, HanoiError *error)
{
    typed->parsed = literal_call_parse(text, error);
    if (typed->parsed == NULL)
        return false;
    const Example *example = find_example(typed->parsed->name, language, error);
    if (example == NULL)
        return false;

    typed->example = example;
    typed->listing = marked_listing_new(example->name, language);
    const Function *function = listing_function(typed->listing, HEADER);
    typed->bound = (ExampleCall){.language = language, .function = function};
    if (bind_arguments(example, typed->parsed->arguments, &typed->bound))
        return true;

    g_autoptr(GString) names = g_string_new(function->parameters[0]);
    for (int i = 1; i < function->parameter_count - example->optional_parameters; i++)
        g_string_append_printf(names, ", %s", function->parameters[i]);
    g_autofree char *usual = g_strconcat(function->name, strchr(example->usual_call, '('), NULL);

    FAIL(error, MSG_EXAMPLE_WRONG_ARGUMENTS, TEXT("function", function->name),
         TEXT("parameters", names->str), TEXT("usual", usual));
    return false;
}

Trace *example_record(const char *call, Dialect language, HanoiError *error)
{
    g_auto(TypedCall) typed = {0};
    if (!read_call(call, language, &typed, error))
        return NULL;

    Tracing tracing = {.recorder = recorder_new(listing_text(typed.listing), true),
                       .listing = typed.listing,
                       .function = typed.bound.function,
                       .language = language};
    if (!typed.example->run(&tracing, &typed.bound, error)) {
        recorder_free(tracing.recorder);
        return NULL;
    }
    return recorder_finish(tracing.recorder, error);
}

static bool have_same_arguments(const Frame *first, const Frame *second)
{
    for (int i = 0; i < first->function->parameter_count; i++)
        if (strcmp(first->arguments[i], second->arguments[i]) != 0)
            return false;
    return true;
}

char *example_vary(const char *call, Dialect language, Random *random)
{
    enum { MOST_DRAWS = 32 };

    g_autoptr(Trace) original = example_record(call, language, NULL);
    if (original == NULL)
        return NULL;

    g_auto(TypedCall) typed = {0};
    if (!read_call(call, language, &typed, NULL))
        return NULL;

    g_autofree char *of_other_depth = NULL;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        g_autofree char *drawn = typed.example->vary(&typed.bound, random);
        g_autoptr(Trace) trace = example_record(drawn, language, NULL);
        if (trace == NULL || have_same_arguments(trace->root->frame, original->root->frame))
            continue;

        if (trace->root->depth == original->root->depth)
            return g_steal_pointer(&drawn);
        if (of_other_depth == NULL)
            of_other_depth = g_steal_pointer(&drawn);
    }
    return g_strdup(of_other_depth != NULL ? of_other_depth : call);
}
