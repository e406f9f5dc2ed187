/* Merge sort: two calls that share no work, and whose results are merged. */
#include "examples/support.h"

static const char listing[] = /* 1 */ "List merge_sort(List list)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (list.length <= 1)\n"
                                      /* 4 */ "        return list;\n"
                                      /* 5 */ "    int middle = list.length / 2;\n"
                                      /* 6 */ "    List left = merge_sort(first(list, middle));\n"
                                      /* 7 */ "    List right = merge_sort(rest(list, middle));\n"
                                      /* 8 */ "    return merge(left, right);\n"
                                      /* 9 */ "}\n";

static const Function function = {"merge_sort", {"list"}, .parameter_count = 1, .line = 1};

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

static List leave(Recorder *recorder, int line, List result)
{
    g_autofree char *text = example_show_list(&result);
    recorder_leave(recorder, line, text);
    return result;
}

static List merge_sort(Recorder *recorder, int line, List list)
{
    g_autofree char *list_text = example_show_list(&list);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {list_text}})) {
        example_sort(&list); /* recorded before, but the caller still needs its result */
        return list;
    }

    if (list.length <= 1)
        return leave(recorder, 4, list);

    int middle = list.length / 2;
    List left = merge_sort(recorder, 6, example_slice(&list, 0, middle));
    List right = merge_sort(recorder, 7, example_slice(&list, middle, list.length));
    return leave(recorder, 8, merge(&left, &right));
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    List list = {0};
    if (!example_read_list(call, 0, &list, error))
        return false;

    merge_sort(recorder, 0, list);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    List list = example_draw_list(random, example_list(call, 0).length);
    g_autofree char *list_text = example_show_list(&list);
    return g_strdup_printf("merge_sort(%s)", list_text);
}

const Example merge_sort_example = {
    .name = "merge_sort",
    .usual_call = "merge_sort([5, 2, 4, 1])",
    .summary = MSG_EXAMPLE_MERGE_SORT,
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
