#include "hanoi/check/wrong_recursions.h"

#include <string.h>

enum { RIGHT_FIRST_CALL, RIGHT_SECOND_CALL, ORDERINGS = 6 };

static const HanoiRole orderings[ORDERINGS][PEG_ROLES] = {
    {HANOI_FROM, HANOI_AUX, HANOI_TO}, {HANOI_AUX, HANOI_TO, HANOI_FROM},
    {HANOI_FROM, HANOI_TO, HANOI_AUX}, {HANOI_TO, HANOI_FROM, HANOI_AUX},
    {HANOI_TO, HANOI_AUX, HANOI_FROM}, {HANOI_AUX, HANOI_FROM, HANOI_TO},
};

typedef struct {
    const Attempt *attempt;
    const Recursion *recursion;
    uint64_t next;
} Comparison;

static bool is_next(Comparison *comparison, int disk, HanoiPeg from, HanoiPeg to)
{
    const Attempt *attempt = comparison->attempt;
    if (comparison->next == attempt->count)
        return false;
    Written move = list_move(attempt->list, attempt->first + comparison->next++);
    return (move.disk == NO_NUMBER || move.disk == disk) && attempt->pegs[move.to] == to &&
           (move.from < 0 || attempt->pegs[move.from] == from);
}

static bool prints_next(Comparison *comparison, int n, const HanoiPeg *pegs)
{
    const Recursion *recursion = comparison->recursion;
    if (n == 1)
        return recursion->base_is_silent ||
               is_next(comparison, 1, pegs[HANOI_FROM], pegs[HANOI_TO]);
    for (const char *action = recursion->order; *action != '\0'; action++) {
        const HanoiRole *roles = recursion->calls[*action == '2'];
        const HanoiPeg passed[PEG_ROLES] = {pegs[roles[0]], pegs[roles[1]], pegs[roles[2]]};
        if (!(*action == 'm'
                  ? is_next(comparison, n, pegs[recursion->move[0]], pegs[recursion->move[1]])
                  : prints_next(comparison, n - 1, passed)))
            return false;
    }
    return true;
}

static bool prints_the_list(const Attempt *attempt, const Recursion *recursion)
{
    const Run *run = &attempt->run;
    for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
        Comparison comparison = {attempt, recursion, 0};
        const HanoiPeg pegs[PEG_ROLES] = {run->from, to, third_peg(run->from, to)};
        if (to != run->from && (attempt->assumes_to || to == run->to) &&
            prints_next(&comparison, run->puzzle.disks, pegs) && comparison.next == attempt->count)
            return true;
    }
    return false;
}

static Recursion recursion_with(Mistake name, int first, int second, const char *order)
{
    Recursion recursion = {.name = name, .move = {HANOI_FROM, HANOI_TO}, .order = order};
    memcpy(recursion.calls[0], orderings[first], sizeof recursion.calls[0]);
    memcpy(recursion.calls[1], orderings[second], sizeof recursion.calls[1]);
    return recursion;
}

static void add_wrong_calls(GArray *recursions)
{
    for (int first = 0; first < ORDERINGS; first++) {
        for (int second = 0; second < ORDERINGS; second++) {
            Mistake name = first == RIGHT_FIRST_CALL     ? MISTAKE_SECOND_CALL_ROLES
                           : second == RIGHT_SECOND_CALL ? MISTAKE_FIRST_CALL_ROLES
                                                         : MISTAKE_BOTH_CALLS_ROLES;
            Recursion recursion = recursion_with(name, first, second, "1m2");
            if (first != RIGHT_FIRST_CALL || second != RIGHT_SECOND_CALL)
                g_array_append_val(recursions, recursion);
        }
    }
}

static Recursion with_right_calls(Mistake name, const char *order)
{
    return recursion_with(name, RIGHT_FIRST_CALL, RIGHT_SECOND_CALL, order);
}

static void add_wrong_moves(GArray *recursions)
{
    for (int i = 0; i < ORDERINGS; i++) {
        Recursion recursion = with_right_calls(MISTAKE_MOVE_ROLES, "1m2");
        memcpy(recursion.move, orderings[i], sizeof recursion.move);
        if (recursion.move[0] != HANOI_FROM || recursion.move[1] != HANOI_TO)
            g_array_append_val(recursions, recursion);
    }
}

static GArray *known_recursions(bool has_labels)
{
    const Recursion wrong_orders[] = {
        with_right_calls(MISTAKE_MOVE_ORDER, "m12"),  with_right_calls(MISTAKE_MOVE_ORDER, "12m"),
        with_right_calls(MISTAKE_MISSING_CALL, "1m"), with_right_calls(MISTAKE_MISSING_CALL, "m2"),
        with_right_calls(MISTAKE_MISSING_MOVE, "12"),
    };
    GArray *recursions = g_array_new(FALSE, FALSE, sizeof(Recursion));
    add_wrong_calls(recursions);
    g_array_append_vals(recursions, wrong_orders, G_N_ELEMENTS(wrong_orders));
    add_wrong_moves(recursions);
    /* Without disk numbers, this prints just what a right solver does for one disk fewer. */
    Recursion silent = with_right_calls(MISTAKE_BASE_CASE_NO_MOVE, "1m2");
    silent.base_is_silent = true;
    if (has_labels)
        g_array_append_val(recursions, silent);
    return recursions;
}

bool find_mistake(const Attempt *attempt, Recursion *mistake)
{
    const MoveList *list = attempt->list;
    bool has_labels = list->shows_states || pattern_place(&list->pattern, PART_DISK) >= 0;
    g_autoptr(GArray) recursions = known_recursions(has_labels);
    bool is_found = false;
    for (guint i = 0; attempt->run.puzzle.disks > 1 && i < recursions->len; i++) {
        const Recursion *recursion = &g_array_index(recursions, Recursion, i);
        if (!prints_the_list(attempt, recursion))
            continue;
        if (is_found && mistake->name != recursion->name)
            return false;
        *mistake = is_found ? *mistake : *recursion;
        is_found = true;
    }
    return is_found;
}
