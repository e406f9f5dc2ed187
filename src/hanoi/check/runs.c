#include "hanoi/check/runs.h"

static bool restarts_numbering(MoveList *list, uint64_t index)
{
    enum { BEFORE_A_THOUSAND = 999 }; /* which a spreadsheet follows with 1.000 */
    int before = list_move(list, index - 1).step;
    int step = list_move(list, index).step;
    return step != NO_NUMBER && step <= 1 && step <= before && before != BEFORE_A_THOUSAND;
}

/* Prompts and trace lines also stand between moves, so a gap parts runs only if the list makes no
 * sense whole, and the parts are as long as solutions, or most of them are solutions. */
static bool gaps_part_runs(const Requirement *requirement, MoveList *list, const GArray *starts)
{
    int single_moves = 0;
    int odd_parts = 0;
    int solutions = 0;
    for (guint i = 1; i < starts->len; i++) {
        uint64_t first = g_array_index(starts, uint64_t, i - 1);
        uint64_t count = g_array_index(starts, uint64_t, i) - first;
        bool is_for_one_disk = list_move(list, first).stated_sizes == disk_bit(1) ||
                               (requirement->knows_size && requirement->run.puzzle.disks == 1);
        single_moves += count == 1 && !is_for_one_disk;
        if (single_moves > MAX(1, solutions))
            return false;

        Attempt part = attempt_as_played(requirement, list, first, count);
        Replay replay = attempt_replay(&part, UINT64_MAX, false);
        bool is_solution = board_equal(&replay.board, &part.run.puzzle.goal);
        solutions += is_solution && count > 1;
        odd_parts += !is_solution && !is_usual_length(count);
    }
    if (odd_parts > 0 && odd_parts >= solutions)
        return false;

    Attempt whole = attempt_as_played(requirement, list, 0, list->count);
    return attempt_replay(&whole, UINT64_MAX, true).fault != FAULT_NONE;
}

GArray *find_runs(const Requirement *requirement, MoveList *list)
{
    bool is_numbered = pattern_place(&list->pattern, PART_STEP) >= 0;
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(uint64_t));

    /* One start beyond the limit is enough to tell that there are too many. */
    for (uint64_t i = 0; i < list->count && starts->len <= MAX_RUNS_IN_A_LIST; i++)
        if (i == 0 || (is_numbered ? restarts_numbering(list, i) : list_move(list, i).follows_gap))
            g_array_append_val(starts, i);
    g_array_append_val(starts, list->count);

    if (starts->len > 2 && !is_numbered && !gaps_part_runs(requirement, list, starts))
        g_array_remove_range(starts, 1, starts->len - 2);
    if (starts->len - 1 > MAX_RUNS_IN_A_LIST)
        g_clear_pointer(&starts, g_array_unref);
    return starts;
}
