/* Merge sort: two calls that share no work, and whose results are merged. */
#include "examples/support.h"

static List merge(const List *left, const List *right)
{
    List merged = {0};
    int i = 0;
    int j = 0;
    while (i < left->length || j < right->length) {
        if (j == right->length || (i < left->length && left->items[i] <= right->items[j])) {
            example_append(&merged, left->items[i]);
            i++;
        } else {
            example_append(&merged, right->items[j]);
            j++;
        }
    }
    return merged;
}

static List leave(const Tracing *tracing, const char *mark, List result)
{
    g_autofree char *text = example_show_list(tracing->language, &result);
    tracing_leave(tracing, mark, text);
    return result;
}

static List merge_sort(const Tracing *tracing, const char *mark, List list)
{
    g_autofree char *list_text = example_show_list(tracing->language, &list);
    if (!tracing_enter(tracing, mark, list_text, NULL)) {
        example_sort(&list); /* recorded before, but the caller still needs its result */
        return list;
    }

    if (list.length <= 1)
        return leave(tracing, "base", list);

    int middle = list.length / 2;
    List left = merge_sort(tracing, "left", example_slice(&list, 0, middle));
    List right = merge_sort(tracing, "right", example_slice(&list, middle, list.length));
    return leave(tracing, "merge", merge(&left, &right));
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    List list = {0};
    if (!example_read_list(call, 0, &list, error))
        return false;

    merge_sort(tracing, FROM_OUTSIDE, list);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    List list = example_draw_list(random, example_list(call, 0).length);
    g_autofree char *list_text = example_show_list(call->language, &list);
    return g_strdup_printf("%s(%s)", call->function->name, list_text);
}

const Example merge_sort_example = {
    .name = "merge_sort",
    .usual_call = "merge_sort([5, 2, 4, 1])",
    .summary = MSG_EXAMPLE_MERGE_SORT,
    .run = run,
    .vary = vary,
};
