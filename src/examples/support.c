/* Numbers and lists, as the examples read, show and draw them. */
#include "examples/support.h"

#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "messages/error.h"

/* ---- Numbers ---- */

bool example_read_number(const ExampleCall *call, int index, int64_t least, int64_t most,
                         int64_t *number, HanoiError *error)
{
    gint64 value = 0;
    if (literal_to_integer(call->values[index], &value) && value >= least && value <= most) {
        *number = value;
        return true;
    }

    g_autofree char *least_text = example_show_number(least);
    g_autofree char *most_text = example_show_number(most);
    return FAIL(error, MSG_EXAMPLE_NEEDS_NUMBER, TEXT("function", call->function->name),
                TEXT("parameter", call->function->parameters[index]), TEXT("least", least_text),
                TEXT("most", most_text));
}

bool example_read_size(const ExampleCall *call, int largest, int64_t *n, HanoiError *error)
{
    gint64 value = 0;
    if (literal_to_integer(call->values[0], &value) && value > largest)
        return FAIL(error, MSG_EXAMPLE_OVERFLOWS, TEXT("function", call->function->name),
                    TEXT("n", call->values[0]->text), NUMBER("limit", largest));
    return example_read_number(call, 0, 0, largest, n, error);
}

int64_t example_number(const ExampleCall *call, int index)
{
    return g_ascii_strtoll(call->values[index]->text, NULL, 10);
}

char *example_show_number(int64_t number)
{
    return g_strdup_printf("%" PRId64, number);
}

int64_t example_return_number(Recorder *recorder, int line, int64_t result)
{
    g_autofree char *text = example_show_number(result);
    recorder_leave(recorder, line, text);
    return result;
}

int64_t example_shared_number(const Recorder *recorder)
{
    const char *result = recorder_shared_result(recorder);
    assert(result != NULL); /* the examples' limits are well within the recorder's */
    return g_ascii_strtoll(result, NULL, 10);
}

int64_t example_draw_near(Random *random, int64_t number, int reach, int64_t least)
{
    int choices = 2 * reach + 1;
    int64_t lowest = least;
    if (number > least + reach)
        lowest = MIN(number - reach, INT64_MAX - choices);
    return lowest + random_below(random, (unsigned)choices);
}

/* ---- Lists ---- */

static bool is_list_of_ints(const Literal *literal)
{
    if (literal->kind != LITERAL_LIST)
        return false;

    for (guint i = 0; i < literal->items->len; i++) {
        gint64 item = 0;
        if (!literal_to_integer(literal_at(literal->items, i), &item))
            return false;
        if (item < INT_MIN || item > INT_MAX)
            return false;
    }
    return true;
}

bool example_read_list(const ExampleCall *call, int index, List *list, HanoiError *error)
{
    const Literal *literal = call->values[index];
    Arg function = TEXT("function", call->function->name);
    if (!is_list_of_ints(literal))
        return FAIL(error, MSG_EXAMPLE_NEEDS_LIST, function);
    if (literal->items->len > MAX_LIST_ITEMS)
        return FAIL(error, MSG_EXAMPLE_LIST_TOO_LONG, function, NUMBER("limit", MAX_LIST_ITEMS));

    *list = example_list(call, index);
    return true;
}

List example_list(const ExampleCall *call, int index)
{
    const GPtrArray *items = call->values[index]->items;
    List list = {0};
    for (guint i = 0; i < items->len; i++)
        example_append(&list, (int)g_ascii_strtoll(literal_at(items, i)->text, NULL, 10));
    return list;
}

char *example_show_list(const List *list)
{
    GString *text = g_string_new("[");
    for (int i = 0; i < list->length; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", list->items[i]);
    g_string_append_c(text, ']');
    return g_string_free(text, FALSE);
}

List example_slice(const List *list, int start, int end)
{
    List slice = {0};
    for (int i = start; i < end; i++)
        example_append(&slice, list->items[i]);
    return slice;
}

void example_append(List *list, int item)
{
    assert(list->length < MAX_LIST_ITEMS);
    list->items[list->length] = item;
    list->length++;
}

static int smaller_first(const void *a, const void *b)
{
    int first = *(const int *)a;
    int second = *(const int *)b;
    if (first == second)
        return 0;
    return first < second ? -1 : 1;
}

void example_sort(List *list)
{
    qsort(list->items, (size_t)list->length, sizeof(int), smaller_first);
}

List example_draw_list(Random *random, int length)
{
    /* Rising by small steps, the numbers all differ, and stay easy to compare. */
    enum { LARGEST_STEP = 3 };
    List list = {0};
    int item = 0;
    for (int i = 0; i < length; i++) {
        item += 1 + (int)random_below(random, LARGEST_STEP);
        example_append(&list, item);
    }

    for (int i = length - 1; i > 0; i--) {
        unsigned other = random_below(random, (unsigned)i + 1);
        int moved = list.items[i];
        list.items[i] = list.items[other];
        list.items[other] = moved;
    }
    return list;
}
