/* Binary search. Each call is given only the part of the list that is left, so that the
 * arguments show it shrink. */
#include <limits.h>

#include "examples/support.h"
#include "messages/error.h"

static bool leave(const Tracing *tracing, const char *mark, bool is_found)
{
    const Notation *notation = notation_of(tracing->language);
    tracing_leave(tracing, mark, is_found ? notation->yes : notation->no);
    return is_found;
}

static bool binary_search(const Tracing *tracing, const char *mark, List list, int x)
{
    g_autofree char *list_text = example_show_list(tracing->language, &list);
    g_autofree char *x_text = example_show_number(x);
    if (!tracing_enter(tracing, mark, list_text, x_text))
        return g_strcmp0(recorder_shared_result(tracing->recorder),
                         notation_of(tracing->language)->yes) == 0;

    if (list.length == 0)
        return leave(tracing, "absent", false);

    int middle = list.length / 2;
    if (x == list.items[middle])
        return leave(tracing, "found", true);

    if (x < list.items[middle]) {
        bool is_before = binary_search(tracing, "left", example_slice(&list, 0, middle), x);
        return leave(tracing, "left", is_before);
    }
    bool is_after =
        binary_search(tracing, "right", example_slice(&list, middle + 1, list.length), x);
    return leave(tracing, "right", is_after);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    List list = {0};
    int64_t x = 0;
    if (!example_read_list(call, 0, &list, error) ||
        !example_read_number(call, 1, INT_MIN, INT_MAX, &x, error))
        return false;

    for (int i = 1; i < list.length; i++)
        if (list.items[i - 1] > list.items[i])
            return FAIL(error, MSG_EXAMPLE_NOT_SORTED, TEXT("function", call->function->name),
                        NUMBER("first", list.items[i - 1]), NUMBER("second", list.items[i]));

    binary_search(tracing, FROM_OUTSIDE, list, (int)x);
    return true;
}

/* x is drawn from the whole range of the list, so some versions find it and some do not. */
static char *vary(const ExampleCall *call, Random *random)
{
    List list = example_draw_list(random, example_list(call, 0).length);
    example_sort(&list);

    int largest = list.length > 0 ? list.items[list.length - 1] : 0;
    unsigned x = 1 + random_below(random, (unsigned)largest + 1);

    g_autofree char *list_text = example_show_list(call->language, &list);
    return g_strdup_printf("%s(%s, %u)", call->function->name, list_text, x);
}

const Example binary_search_example = {
    .name = "binary_search",
    .usual_call = "binary_search([1, 3, 4, 6, 7, 8, 9], 7)",
    .summary = MSG_EXAMPLE_BINARY_SEARCH,
    .run = run,
    .vary = vary,
};
