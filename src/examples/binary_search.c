/* Binary search. Each call is given only the part of the list that is left, so that the
 * arguments show it shrink. */
#include <limits.h>

#include "examples/support.h"
#include "messages/error.h"

static const char listing[] =
    /*  1 */ "bool binary_search(List list, int x)\n"
             /*  2 */ "{\n"
             /*  3 */ "    if (list.length == 0)\n"
             /*  4 */ "        return false;\n"
             /*  5 */ "    int middle = list.length / 2;\n"
             /*  6 */ "    if (x == list.items[middle])\n"
             /*  7 */ "        return true;\n"
             /*  8 */ "    if (x < list.items[middle])\n"
             /*  9 */ "        return binary_search(before(list, middle), x);\n"
             /* 10 */ "    return binary_search(after(list, middle), x);\n"
             /* 11 */ "}\n";

static const Function function = {"binary_search", {"list", "x"}, .parameter_count = 2, .line = 1};

static bool leave(Recorder *recorder, int line, bool is_found)
{
    recorder_leave(recorder, line, is_found ? "true" : "false");
    return is_found;
}

static bool binary_search(Recorder *recorder, int line, List list, int x)
{
    g_autofree char *list_text = example_show_list(&list);
    g_autofree char *x_text = example_show_number(x);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {list_text, x_text}}))
        return g_strcmp0(recorder_shared_result(recorder), "true") == 0;

    if (list.length == 0)
        return leave(recorder, 4, false);

    int middle = list.length / 2;
    if (x == list.items[middle])
        return leave(recorder, 7, true);

    if (x < list.items[middle]) {
        bool is_before = binary_search(recorder, 9, example_slice(&list, 0, middle), x);
        return leave(recorder, 9, is_before);
    }
    bool is_after = binary_search(recorder, 10, example_slice(&list, middle + 1, list.length), x);
    return leave(recorder, 10, is_after);
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    List list = {0};
    int64_t x = 0;
    if (!example_read_list(call, 0, &list, error) ||
        !example_read_number(call, 1, INT_MIN, INT_MAX, &x, error))
        return false;

    for (int i = 1; i < list.length; i++)
        if (list.items[i - 1] > list.items[i])
            return FAIL(error, MSG_EXAMPLE_NOT_SORTED, NUMBER("first", list.items[i - 1]),
                        NUMBER("second", list.items[i]));

    binary_search(recorder, 0, list, (int)x);
    return true;
}

/* x is drawn from the whole range of the list, so some versions find it and some do not. */
static char *vary(const ExampleCall *call, Random *random)
{
    List list = example_draw_list(random, example_list(call, 0).length);
    example_sort(&list);

    int largest = list.length > 0 ? list.items[list.length - 1] : 0;
    unsigned x = 1 + random_below(random, (unsigned)largest + 1);

    g_autofree char *list_text = example_show_list(&list);
    return g_strdup_printf("binary_search(%s, %u)", list_text, x);
}

const Example binary_search_example = {
    .name = "binary_search",
    .usual_call = "binary_search([1, 3, 4, 6, 7, 8, 9], 7)",
    .summary = MSG_EXAMPLE_BINARY_SEARCH,
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
