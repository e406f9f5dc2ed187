/*
 * Trace lines name two pegs as well. What tells a second wording from them is not that it makes the
 * list legal, but that the two wordings take turns: the base case prints every other move.
 */
#include "hanoi/movelist/base_case.h"

#include "hanoi/movelist/infer.h"
#include "hanoi/movelist/prompts.h"

/* Whether it names two pegs, but not in the pattern's words. */
static bool may_be_move(const Pattern *pattern, const char *line)
{
    Record record = record_with_breaks(line, pattern->syntax.breaks);
    if (record_is_move(pattern, &record))
        return false;

    /* Where pegs are numbers, the disk may look like a third. */
    int pegs = record_count_pegs(pattern, &record);
    return pegs == 2 || (pegs > 2 && pattern_has_numbered_pegs(pattern));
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
static bool first_move_is_in_prompt(MoveList *list, const GPtrArray *lines)
{
    uint64_t line = list_move(list, 0).line;
    if (line == 1 || !is_usual_length(list->count + 1))
        return false;

    const char *line_before = lines->pdata[line - 2]; /* since lines count from 1 */
    g_autofree char *move = move_at_end(base_case_pattern(list), line_before);
    return move != NULL;
}

/* Each run opens and closes with the base case. */
static bool wordings_take_turns(MoveList *list, const GPtrArray *lines)
{
    if (list->count < MOVES_OF_TWO_DISKS)
        return false;

    uint64_t place = first_move_is_in_prompt(list, lines) ? 1 : 0; /* in its run */
    bool base_case_is_second = list_move(list, place).is_in_second_wording;
    bool has_other_wording = false;

    for (uint64_t i = 0; i < list->count; i++) {
        Written move = list_move(list, i);
        if (move.disk == 0)
            return false; /* a call for no disks also comes between any two moves */

        bool is_base_case = move.is_in_second_wording == base_case_is_second;
        bool starts_run = is_base_case && move.follows_gap && is_usual_length(place);
        if (starts_run)
            place = 0;

        bool base_case_is_due = place % 2 == 0;
        if (is_base_case != base_case_is_due)
            return false;

        if (!is_base_case)
            has_other_wording = true;
        place++;
    }

    bool is_complete = is_usual_length(place) || list->count >= LONG_LIST_MOVES;
    return has_other_wording && is_complete;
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
