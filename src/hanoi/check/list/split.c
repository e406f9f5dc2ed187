/* Finds where each attempt in a list starts. */
#include "hanoi/check/list/split.h"

#include "hanoi/check/list/attempt.h"

static bool restarts_numbering(MoveList *list, uint64_t index)
{
    enum { BEFORE_A_THOUSAND = 999 }; /* which a spreadsheet follows with 1.000 */
    int before = list_move(list, index - 1).step;
    int step = list_move(list, index).step;
    return step != NO_NUMBER && step <= 1 && step <= before && before != BEFORE_A_THOUSAND;
}

static bool may_start_attempt(MoveList *list, uint64_t index, bool is_numbered)
{
    if (is_numbered)
        return restarts_numbering(list, index);
    return list_move(list, index).follows_gap;
}

static GArray *split_at_every_start(MoveList *list, bool is_numbered)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(MoveRange));
    uint64_t first = 0;
    for (uint64_t i = 1; i < list->count && parts->len < MAX_RUNS_IN_A_LIST; i++) {
        if (may_start_attempt(list, i, is_numbered)) {
            MoveRange part = {first, i - first};
            g_array_append_val(parts, part);
            first = i;
        }
    }

    MoveRange rest = {first, list->count - first};
    g_array_append_val(parts, rest);
    return parts;
}

/* Prompts and trace lines also stand between moves. So gaps part attempts only if the list makes no
 * sense whole, and the parts are as long as solutions, or most of them are solutions. */
static bool gaps_part_attempts(const Requirement *requirement, MoveList *list, const GArray *parts)
{
    int stray_moves = 0;
    int odd_parts = 0;
    int solutions = 0;
    for (guint i = 0; i < parts->len; i++) {
        MoveRange part = g_array_index(parts, MoveRange, i);
        bool is_for_one_disk = list_move(list, part.first).stated_sizes == disk_bit(1) ||
                               requirement_size(requirement) == 1;
        if (part.count == 1 && !is_for_one_disk)
            stray_moves++;
        if (stray_moves > MAX(1, solutions))
            return false;

        Attempt attempt = attempt_as_played(requirement, list, part.first, part.count);
        Replay replay = attempt_replay(&attempt, IGNORE_LABELS);
        bool reaches_goal = board_equal(&replay.board, &attempt.run.puzzle.goal);
        if (reaches_goal && part.count > 1)
            solutions++;
        if (!reaches_goal && !is_usual_length(part.count))
            odd_parts++;
    }
    if (odd_parts > 0 && odd_parts >= solutions)
        return false;

    Attempt whole = attempt_as_played(requirement, list, 0, list->count);
    return attempt_replay(&whole, CHECK_LABELS).fault != FAULT_NONE;
}

GArray *split_into_attempts(const Requirement *requirement, MoveList *list)
{
    bool is_numbered = pattern_place(&list->pattern, PART_STEP) >= 0;
    GArray *parts = split_at_every_start(list, is_numbered);

    if (parts->len > 1 && !is_numbered && !gaps_part_attempts(requirement, list, parts)) {
        g_array_set_size(parts, 1);
        g_array_index(parts, MoveRange, 0).count = list->count;
    }
    return parts;
}
