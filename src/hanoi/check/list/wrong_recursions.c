/* Lists the wrong recursions that students write, and runs each beside an attempt. */
#include "hanoi/check/list/wrong_recursions.h"

/* ---- The recursions ---- */

/* Every order in which three pegs can be passed. The first three are what a right solver uses. */
enum { RIGHT_FIRST_CALL, RIGHT_SECOND_CALL, RIGHT_MOVE, ORDERINGS = 6 };

static const HanoiRole orderings[ORDERINGS][PEG_ROLES] = {
    {HANOI_FROM, HANOI_AUX, HANOI_TO}, {HANOI_AUX, HANOI_TO, HANOI_FROM},
    {HANOI_FROM, HANOI_TO, HANOI_AUX}, {HANOI_TO, HANOI_FROM, HANOI_AUX},
    {HANOI_TO, HANOI_AUX, HANOI_FROM}, {HANOI_AUX, HANOI_FROM, HANOI_TO},
};

/* Adds a right recursion under the name of a mistake, for the caller to make that mistake in. */
static Recursion *add_recursion(GArray *recursions, Mistake name)
{
    Recursion recursion = {
        .name = name,
        .order = RIGHT_ORDER,
        .first_call = orderings[RIGHT_FIRST_CALL],
        .second_call = orderings[RIGHT_SECOND_CALL],
        .move = orderings[RIGHT_MOVE],
    };
    g_array_append_val(recursions, recursion);
    return &g_array_index(recursions, Recursion, recursions->len - 1);
}

static Mistake mistake_in_calls(int first, int second)
{
    if (first == RIGHT_FIRST_CALL && second == RIGHT_SECOND_CALL)
        return NO_MISTAKE;
    if (first == RIGHT_FIRST_CALL)
        return MISTAKE_SECOND_CALL_ROLES;
    if (second == RIGHT_SECOND_CALL)
        return MISTAKE_FIRST_CALL_ROLES;
    return MISTAKE_BOTH_CALLS_ROLES;
}

static GArray *known_recursions(bool has_labels)
{
    GArray *recursions = g_array_new(FALSE, FALSE, sizeof(Recursion));

    for (int first = 0; first < ORDERINGS; first++) {
        for (int second = 0; second < ORDERINGS; second++) {
            Mistake name = mistake_in_calls(first, second);
            if (name == NO_MISTAKE)
                continue;

            Recursion *recursion = add_recursion(recursions, name);
            recursion->first_call = orderings[first];
            recursion->second_call = orderings[second];
        }
    }

    add_recursion(recursions, MISTAKE_MOVE_ORDER)->order = "m12";
    add_recursion(recursions, MISTAKE_MOVE_ORDER)->order = "12m";
    add_recursion(recursions, MISTAKE_MISSING_CALL)->order = "1m";
    add_recursion(recursions, MISTAKE_MISSING_CALL)->order = "m2";
    add_recursion(recursions, MISTAKE_MISSING_MOVE)->order = "12";

    for (int move = 0; move < ORDERINGS; move++)
        if (move != RIGHT_MOVE)
            add_recursion(recursions, MISTAKE_MOVE_ROLES)->move = orderings[move];

    /* Without disk numbers, this prints just what a right solver does for one disk fewer. */
    if (has_labels)
        add_recursion(recursions, MISTAKE_BASE_CASE_NO_MOVE)->base_is_silent = true;
    return recursions;
}

/* ---- Running one beside an attempt ---- */

typedef struct {
    const Attempt *attempt;
    const Recursion *recursion;
    uint64_t compared; /* moves so far */
} Comparison;

/* Takes the attempt's next move, and says whether it is this one. */
static bool match_move(Comparison *comparison, int disk, HanoiPeg from, HanoiPeg to)
{
    const Attempt *attempt = comparison->attempt;
    if (comparison->compared == attempt->count)
        return false;

    Written move = attempt_move(attempt, comparison->compared);
    comparison->compared++;

    bool disk_fits = move.disk == NO_NUMBER || move.disk == disk;
    bool from_fits = move.from == NO_NUMBER || attempt->pegs[move.from] == from;
    return disk_fits && from_fits && attempt->pegs[move.to] == to;
}

/* The same for all the moves of one call, whose pegs are given by role. */
static bool match_call(Comparison *comparison, int disks, const HanoiPeg pegs[PEG_ROLES])
{
    const Recursion *recursion = comparison->recursion;
    if (disks == 1 && recursion->base_is_silent)
        return true;
    if (disks == 1)
        return match_move(comparison, 1, pegs[HANOI_FROM], pegs[HANOI_TO]);

    for (const char *action = recursion->order; *action != '\0'; action++) {
        if (*action == ACTION_MOVE) {
            const HanoiRole *roles = recursion->move;
            if (!match_move(comparison, disks, pegs[roles[0]], pegs[roles[1]]))
                return false;
        } else {
            const HanoiRole *roles = recursion_call(recursion, *action);
            const HanoiPeg passed[PEG_ROLES] = {pegs[roles[0]], pegs[roles[1]], pegs[roles[2]]};
            if (!match_call(comparison, disks - 1, passed))
                return false;
        }
    }
    return true;
}

/* A goal that was inferred from wrong moves need not be the one that the program was given. */
static bool prints_the_attempt(const Recursion *recursion, const Attempt *attempt)
{
    const Run *run = &attempt->run;
    for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
        bool may_be_goal = to != run->from && (attempt->assumes_to || to == run->to);
        if (!may_be_goal)
            continue;

        Comparison comparison = {.attempt = attempt, .recursion = recursion};
        const HanoiPeg pegs[PEG_ROLES] = {run->from, to, third_peg(run->from, to)};
        bool matches = match_call(&comparison, run->puzzle.disks, pegs);
        if (matches && comparison.compared == attempt->count)
            return true;
    }
    return false;
}

Recursion find_wrong_recursion(const Attempt *attempt)
{
    const Recursion none = {.name = NO_MISTAKE};
    if (attempt->run.puzzle.disks <= 1)
        return none;

    const MoveList *list = attempt->list;
    bool has_labels = list->shows_states || pattern_place(&list->pattern, PART_DISK) >= 0;
    g_autoptr(GArray) recursions = known_recursions(has_labels);

    Recursion found = none;
    for (guint i = 0; i < recursions->len; i++) {
        const Recursion *recursion = &g_array_index(recursions, Recursion, i);
        if (!prints_the_attempt(recursion, attempt))
            continue;

        if (found.name == NO_MISTAKE)
            found = *recursion;
        else if (found.name != recursion->name)
            return none;
    }
    return found;
}
