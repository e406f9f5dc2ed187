/*
 * Trace lines name two pegs as well. What tells a second wording from them is not that it makes the
 * list legal, but that the two wordings take turns: the base case prints every other move.
 */
#include "hanoi/movelist/base_case.h"

#include "hanoi/movelist/glued.h"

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

static bool infer_second(const Pattern *first, const GPtrArray *lines, int pegs, Pattern *second)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < lines->len; i++)
        if (may_be_move(first, lines->pdata[i]))
            g_ptr_array_add(others, lines->pdata[i]);

    Expectation expectation = {.pegs = pegs, .start = first->pegs[0].text};
    if (!pattern_infer(others, expectation, second))
        return false;

    for (int peg = 0; peg < first->peg_count; peg++)
        second->pegs[peg] = first->pegs[peg];
    second->peg_count = first->peg_count;
    return true;
}

const Pattern *base_case_pattern(MoveList *list)
{
    if (list->count > 0 && list_move(list, list->count - 1).is_in_second_wording)
        return &list->second_pattern;
    return &list->pattern;
}

/* Whether the first move is still hidden in a prompt, on the line before the others. */
static bool lacks_glued_move(MoveList *list, const GPtrArray *lines)
{
    uint64_t line = list_move(list, 0).line;
    if (line < 2 || !is_usual_length(list->count + 1))
        return false;

    g_autofree char *move = move_at_end(base_case_pattern(list), lines->pdata[line - 2]);
    return move != NULL;
}

/* Each run opens and closes with the base case. */
static bool wordings_take_turns(MoveList *list, const GPtrArray *lines)
{
    enum { FEWEST_MOVES = 3 };
    if (list->count < FEWEST_MOVES)
        return false;

    uint64_t place = lacks_glued_move(list, lines) ? 1 : 0; /* in its run */
    bool base_case = list_move(list, place).is_in_second_wording;
    bool has_other_wording = false;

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
        has_other_wording |= !is_base_case;
    }
    return has_other_wording && (is_usual_length(place) || list->count >= LONG_LIST_MOVES);
}

bool find_second_wording(MoveList *model, const GPtrArray *lines, const ListText *text)
{
    MoveList trial = *model;
    if (!infer_second(&model->pattern, lines, text->pegs, &trial.second_pattern))
        return false;

    g_autoptr(MoveList) both = list_collect(&trial, text);
    if (!wordings_take_turns(both, text->sample))
        return false;

    model->second_pattern = trial.second_pattern;
    return true;
}
