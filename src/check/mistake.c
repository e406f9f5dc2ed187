/* Runs each known wrong recursion beside a list, to see whether it prints the same moves. */
#include <string.h>

#include "check/judge.h"

static const HanoiRole orderings[6][PEG_ROLES] = {
    {HANOI_FROM, HANOI_AUX, HANOI_TO}, {HANOI_AUX, HANOI_TO, HANOI_FROM}, /* the two right ones */
    {HANOI_FROM, HANOI_TO, HANOI_AUX}, {HANOI_TO, HANOI_FROM, HANOI_AUX},
    {HANOI_TO, HANOI_AUX, HANOI_FROM}, {HANOI_AUX, HANOI_FROM, HANOI_TO},
};

typedef struct {
    const Attempt *attempt;
    const Shape *shape;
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
    const Shape *shape = comparison->shape;
    if (n == 1)
        return shape->base_is_silent || is_next(comparison, 1, pegs[HANOI_FROM], pegs[HANOI_TO]);
    for (const char *action = shape->order; *action != '\0'; action++) {
        const HanoiRole *roles = shape->calls[*action == '2'];
        const HanoiPeg passed[PEG_ROLES] = {pegs[roles[0]], pegs[roles[1]], pegs[roles[2]]};
        if (!(*action == 'm' ? is_next(comparison, n, pegs[shape->move[0]], pegs[shape->move[1]])
                             : prints_next(comparison, n - 1, passed)))
            return false;
    }
    return true;
}

static bool prints_the_list(const Attempt *attempt, const Shape *shape)
{
    const Run *run = &attempt->run;
    for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
        Comparison comparison = {attempt, shape, 0};
        const HanoiPeg pegs[PEG_ROLES] = {run->from, to, third_peg(run->from, to)};
        if (to != run->from && (attempt->assumes_to || to == run->to) &&
            prints_next(&comparison, run->puzzle.disks, pegs) && comparison.next == attempt->count)
            return true;
    }
    return false;
}

static Shape shape_with(const char *name, int first, int second, const char *order)
{
    Shape shape = {.name = name, .move = {HANOI_FROM, HANOI_TO}, .order = order};
    memcpy(shape.calls[0], orderings[first], sizeof shape.calls[0]);
    memcpy(shape.calls[1], orderings[second], sizeof shape.calls[1]);
    return shape;
}

static GArray *known_shapes(bool has_labels)
{
    static const char *const by_wrong_calls[] = {NULL, "first-call-roles", "second-call-roles",
                                                 "both-calls-roles"};
    static const char *const others[][2] = {{"move-order", "m12"},
                                            {"move-order", "12m"},
                                            {"missing-call", "1m"},
                                            {"missing-call", "m2"},
                                            {"missing-move", "12"}};
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    for (int pair = 0; pair < 36; pair++) {
        Shape shape = shape_with(by_wrong_calls[(pair / 6 != 0) + 2 * (pair % 6 != 1)], pair / 6,
                                 pair % 6, "1m2");
        if (shape.name != NULL)
            g_array_append_val(shapes, shape);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        Shape shape = shape_with(others[i][0], 0, 1, others[i][1]);
        g_array_append_val(shapes, shape);
    }
    for (int i = 0; i < 6; i++) {
        Shape shape = shape_with("move-roles", 0, 1, "1m2");
        memcpy(shape.move, orderings[i], sizeof shape.move);
        if (shape.move[0] != HANOI_FROM || shape.move[1] != HANOI_TO)
            g_array_append_val(shapes, shape);
    }
    /* Without disk numbers, this prints just what a right solver does for one disk fewer. */
    Shape silent = shape_with("base-case-no-move", 0, 1, "1m2");
    silent.base_is_silent = true;
    if (has_labels)
        g_array_append_val(shapes, silent);
    return shapes;
}

bool find_mistake(const Attempt *attempt, Shape *mistake)
{
    g_autoptr(GArray) shapes = known_shapes(pattern_place(&attempt->list->pattern, PART_DISK) >= 0);
    bool is_found = false;
    for (guint i = 0; attempt->run.puzzle.disks > 1 && i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        if (!prints_the_list(attempt, shape))
            continue;
        if (is_found && strcmp(mistake->name, shape->name) != 0)
            return false;
        *mistake = is_found ? *mistake : *shape;
        is_found = true;
    }
    return is_found;
}
