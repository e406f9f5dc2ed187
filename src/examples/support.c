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

int64_t example_most(const ExampleCall *call)
{
    const int64_t max_safe_integer = ((int64_t)1 << 53) - 1;
    return call->language == DIALECT_JAVASCRIPT ? max_safe_integer : INT64_MAX;
}

int64_t example_least(const ExampleCall *call)
{
    return call->language == DIALECT_JAVASCRIPT ? -example_most(call) : INT64_MIN;
}

bool example_has_long(const ExampleCall *call)
{
    return !language_is_script(call->language);
}

bool example_read_size(const ExampleCall *call, SizeLimit limit, int64_t *n, HanoiError *error)
{
    int largest = call->language == DIALECT_JAVASCRIPT ? limit.in_double : limit.in_long;
    Message too_large = example_has_long(call) ? MSG_EXAMPLE_OVERFLOWS : MSG_EXAMPLE_TOO_LARGE;

    gint64 value = 0;
    if (literal_to_integer(call->values[0], &value) && value > largest)
        return FAIL(error, too_large, TEXT("function", call->function->name),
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

int64_t example_return_number(const Tracing *tracing, const char *mark, int64_t result)
{
    g_autofree char *text = example_show_number(result);
    tracing_leave(tracing, mark, text);
    return result;
}

int64_t example_shared_number(const Tracing *tracing)
{
    const char *result = recorder_shared_result(tracing->recorder);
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

char *example_show_list(Dialect language, const List *list)
{
    const Notation *notation = notation_of(language);
    GString *text = g_string_new(notation->list_start);
    for (int i = 0; i < list->length; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", list->items[i]);
    g_string_append(text, notation->list_end);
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
