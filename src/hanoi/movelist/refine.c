/*
 * A wrong list must stay wrong, so a reading is never chosen just because it is legal. Where lines
 * may or may not be moves, their number decides: even a wrong recursion prints 2^n - 1.
 */
#include "hanoi/movelist/refine.h"

#include "hanoi/movelist/base_case.h"
#include "hanoi/movelist/plausible.h"
#include "hanoi/movelist/prompts.h"

enum { NO_LINE = -1, FORWARD = 1, BACKWARD = -1 };

/* A line of the text, and the move that was found within it. */
typedef struct {
    int index;  /* or NO_LINE */
    char *move; /* or NULL */
} HiddenMove;

/* Of a long list we have only the start, so its length tells nothing. */
static bool is_likelier(MoveList *trial, MoveList *list)
{
    if (list->count >= LONG_LIST_MOVES)
        return list_opens_legally(trial) && !list_opens_legally(list);
    return list_has_usual_length(trial) && !list_has_usual_length(list);
}

/* Collects the text anew, and replaces the list if the result is likelier. */
static bool try_reading(MoveList **list, const MoveList *model, const ListText *text)
{
    g_autoptr(MoveList) trial = list_collect(model, text);
    if (!is_likelier(trial, *list))
        return false;

    list_free(*list);
    *list = g_steal_pointer(&trial);
    return true;
}

/* "Moving the tower: A -> C" holds a move, but may be a title or a trace. */
static void try_ignoring_padded(MoveList **list, const ListText *text)
{
    MoveList model = **list;
    if (model.padded.count == 0 || pattern_has_part(&model.pattern, PART_DISK))
        return;

    model.ignores_padded = true;
    try_reading(list, &model, text);
}

/* The index of the nearest line with words in it, from this one on in one direction; or NO_LINE. */
static int line_with_words(const GPtrArray *lines, int index, int direction)
{
    for (; index >= 0 && index < (int)lines->len; index += direction)
        if (text_has_tokens(lines->pdata[index]))
            return index;
    return NO_LINE;
}

/* Cuts these lines down to their moves, if that makes the list likelier. */
static bool try_hidden_moves(MoveList **list, ListText *text, const HiddenMove *hidden, int count)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < text->lines->len; i++)
        g_ptr_array_add(lines, g_strdup(text->lines->pdata[i]));

    for (int i = 0; i < count; i++) {
        if (hidden[i].move == NULL)
            return false;
        g_free(lines->pdata[hidden[i].index]);
        lines->pdata[hidden[i].index] = g_strdup(hidden[i].move);
    }

    ListText cut = *text;
    cut.lines = lines;
    if (!try_reading(list, *list, &cut))
        return false;

    g_ptr_array_set_size(text->lines, 0);
    g_ptr_array_extend_and_steal(text->lines, g_steal_pointer(&lines));
    return true;
}

/* Finds a move that has run into its prompt or its total, as in "how many disksA -> C". */
static void try_lines_at_ends(MoveList **list, ListText *text)
{
    const GPtrArray *sample = text->sample;
    const Pattern *pattern = base_case_pattern(*list);
    if (list_has_usual_length(*list) || syntax_is_table(pattern->syntax))
        return;

    /* The lines next to the moves. With no move yet, the only one may be on the first or last. */
    int before = line_with_words(sample, 0, FORWARD);
    int after = line_with_words(sample, (int)sample->len - 1, BACKWARD);
    if ((*list)->count > 0) {
        int first_index = (int)list_move(*list, 0).line - 1;
        int last_index = (int)list_move(*list, (*list)->count - 1).line - 1;
        before = line_with_words(sample, first_index - 1, BACKWARD);
        after = line_with_words(sample, last_index + 1, FORWARD);
    }

    g_autofree char *first = NULL;
    g_autofree char *last = NULL;
    if (before != NO_LINE)
        first = move_at_end(pattern, sample->pdata[before]);
    if (after != NO_LINE)
        last = move_at_start(pattern, text->lines->pdata[after]);

    /* Each alone, and then both. */
    const HiddenMove ends[] = {{before, first}, {after, last}};
    if (try_hidden_moves(list, text, &ends[0], 1))
        return;
    if (try_hidden_moves(list, text, &ends[1], 1))
        return;
    try_hidden_moves(list, text, ends, 2);
}

MoveList *list_collect_refined(const MoveList *model, ListText *text)
{
    MoveList *list = list_collect(model, text);
    if (list->shows_states)
        return list;

    try_ignoring_padded(&list, text);
    try_lines_at_ends(&list, text);
    return list;
}
