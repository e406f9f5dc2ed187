/*
 * Trace lines name two pegs as well. What tells a second wording from them is not that it makes the
 * list legal, but that the two wordings take turns: the base case prints every other move.
 */
#include "movelist/base_case.h"

static bool may_be_move(const Pattern *pattern, const char *line)
{
    Record record = record_as_cut(line, pattern->cutting);
    Written move;
    if (pattern_match(pattern, &record, &move) == IS_MOVE)
        return false;

    /* Where pegs are numbers, the disk may look like a third. */
    int pegs = record_count_pegs(pattern, &record);
    return pegs == 2 || (pegs > 2 && pattern->pegs[0].is_number);
}

static bool infer_second(const MoveList *list, const GPtrArray *lines, int pegs, Pattern *second)
{
    const Pattern *first = &list->pattern;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < lines->len; i++)
        if (may_be_move(first, lines->pdata[i]))
            g_ptr_array_add(others, lines->pdata[i]);

    if (others->len == 0 || others->len < list->count / 2)
        return false;
    if (!pattern_infer(others, (Expectation){.pegs = pegs}, second))
        return false;

    for (int peg = 0; peg < first->peg_count; peg++)
        second->pegs[peg] = first->pegs[peg];
    second->peg_count = first->peg_count;
    return true;
}

/* Each run opens and closes with the base case. */
static bool wordings_take_turns(MoveList *list)
{
    bool base_case = list_move(list, 0).is_in_second_wording;
    uint64_t place = 0; /* in its run */

    for (uint64_t i = 0; i < list->count; i++) {
        Written move = list_move(list, i);
        bool is_base_case = move.is_in_second_wording == base_case;
        if (move.disk == 0)
            return false; /* a call for no disks also comes between any two moves */

        if (is_base_case && move.follows_gap && is_usual_length(place))
            place = 0;
        if (is_base_case != (place % 2 == 0))
            return false;
        place++;
    }
    return is_usual_length(place) || list->count >= LONG_LIST_MOVES;
}

MoveList *list_with_second_wording(MoveList *list, const GPtrArray *lines, const ListText *text)
{
    if (list->pattern.cutting.delimiter != '\0')
        return NULL;

    MoveList model = *list;
    if (!infer_second(list, lines, text->pegs, &model.second_pattern))
        return NULL;

    g_autoptr(MoveList) both = list_collect(&model, text);
    if (both->count <= list->count || !wordings_take_turns(both))
        return NULL;
    return g_steal_pointer(&both);
}
