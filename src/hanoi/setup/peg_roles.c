/*
 * A call prints a move from its start peg to its goal peg. So those are the two parameters whose
 * values stand for the printed pegs, one for one, all through the run. That settles a right solver.
 * A wrong one may print the wrong parameters, so there their names and their order count too.
 */
#include "hanoi/setup/peg_roles.h"

#include <string.h>

#include "hanoi/puzzle/names.h"
#include "messages/error.h"

static HanoiPeg find_text(const char *const texts[MIN_PEGS], const char *text)
{
    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
        if (texts[peg] != NULL && g_strcmp0(texts[peg], text) == 0)
            return peg;
    return HANOI_NO_PEG;
}

HanoiPeg peg_roles_find_name(const PegRoles *roles, const char *name)
{
    return find_text(roles->names, name);
}

bool frame_integer(const Frame *frame, int parameter, int *number)
{
    const char *text = frame->arguments[parameter];
    gint64 value = 0;
    if (text == NULL || !g_ascii_string_to_signed(text, 10, -INT_MAX, INT_MAX, &value, NULL))
        return false;

    *number = (int)value;
    return true;
}

bool peg_roles_of_frame(const PegRoles *roles, const Frame *frame, Roles *found)
{
    *found = (Roles){.peg[HANOI_AUX] = HANOI_NO_PEG};
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        int parameter = roles->peg_parameter[role];
        if (parameter == NO_PARAMETER)
            continue;
        found->peg[role] = find_text(roles->values, frame->arguments[parameter]);
        if (found->peg[role] == HANOI_NO_PEG)
            return false;
    }

    HanoiPeg *peg = found->peg;
    if (peg[HANOI_AUX] == HANOI_NO_PEG && peg[HANOI_FROM] != peg[HANOI_TO])
        peg[HANOI_AUX] = third_peg(peg[HANOI_FROM], peg[HANOI_TO]);
    return frame_integer(frame, roles->size_parameter, &found->disks);
}

/* ---- The start and the goal ---- */

static PegRoles with_ends(int from, int to)
{
    return (PegRoles){.size_parameter = NO_PARAMETER, .peg_parameter = {from, to, NO_PARAMETER}};
}

/* False if the value or the name stands for another peg already, or if this is a fourth peg. */
static bool pair_up(PegRoles *roles, const char *value, const char *name)
{
    if (value == NULL)
        return false;

    HanoiPeg by_value = find_text(roles->values, value);
    HanoiPeg by_name = find_text(roles->names, name);
    if (by_value != HANOI_NO_PEG || by_name != HANOI_NO_PEG)
        return by_value == by_name;

    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++) {
        if (roles->values[peg] == NULL) {
            roles->values[peg] = value;
            roles->names[peg] = name;
            return true;
        }
    }
    return false;
}

static bool pair_up_with_moves(PegRoles *roles, const RunMoves *printed)
{
    for (guint i = 0; i < printed->moves->len; i++) {
        const PrintedMove *move = run_move(printed, i);
        const char *const *arguments = move->event->frame->arguments;
        if (!pair_up(roles, arguments[roles->peg_parameter[HANOI_FROM]], move->from))
            return false;
        if (!pair_up(roles, arguments[roles->peg_parameter[HANOI_TO]], move->to))
            return false;
    }
    return roles->values[MIN_PEGS - 1] != NULL;
}

/* False unless just one pair of parameters is printed as every move. */
static bool find_ends_by_moves(const Function *function, const RunMoves *printed, PegRoles *roles)
{
    int found = 0;
    for (int from = 0; from < function->parameter_count; from++) {
        for (int to = 0; to < function->parameter_count; to++) {
            PegRoles candidate = with_ends(from, to);
            if (from != to && pair_up_with_moves(&candidate, printed)) {
                *roles = candidate;
                found++;
            }
        }
    }
    return found == 1;
}

/* Whether no disk goes on a smaller one, and the run ends with all of them on its goal. */
static bool moves_a_tower(const Trace *trace, const RunMoves *printed, const PegRoles *roles)
{
    const char *const *first = trace->root->frame->arguments;
    HanoiPeg start = find_text(roles->values, first[roles->peg_parameter[HANOI_FROM]]);
    HanoiPeg goal = find_text(roles->values, first[roles->peg_parameter[HANOI_TO]]);
    if (start == HANOI_NO_PEG || goal == HANOI_NO_PEG)
        return false;

    /* The tower is taken to be as tall as it needs to be. */
    Puzzle puzzle = {.disks = HANOI_MAX_DISKS, .pegs = MIN_PEGS};
    Board board = {{0}};
    board.on[start] = tower_of(HANOI_MAX_DISKS);
    DiskSet moved = 0;

    for (guint i = 0; i < printed->moves->len; i++) {
        HanoiPeg from = find_text(roles->names, run_move(printed, i)->from);
        HanoiPeg to = find_text(roles->names, run_move(printed, i)->to);
        Move move = {smallest_disk(board.on[from]), from, to};
        if (puzzle_judge_move(&puzzle, &board, move) != FAULT_NONE)
            return false;
        board_toggle_move(&board, move);
        moved |= disk_bit(move.disk);
    }
    return trace_is_endless(trace) || board.on[goal] == moved;
}

/* NO_PARAMETER unless just one has a name that suggests the role. */
static int parameter_named_for(const Function *function, HanoiRole role)
{
    int found = NO_PARAMETER;
    for (int i = 0; i < function->parameter_count; i++) {
        if (!name_suggests(function->parameters[i], role))
            continue;
        if (found != NO_PARAMETER)
            return NO_PARAMETER;
        found = i;
    }
    return found;
}

static const char *without_quotes(TextPool *pool, const char *value)
{
    size_t length = strlen(value);
    bool is_quoted = length > 2 && strchr("'\"", value[0]) != NULL && value[length - 1] == value[0];
    return is_quoted ? pool_keep(pool, g_strndup(value + 1, length - 2)) : value;
}

/* The moves may be of any parameters here, so the pegs have to be printed just as they are passed.
 */
static bool pair_up_as_passed(TextPool *pool, const Trace *trace, const RunMoves *printed,
                              PegRoles *roles)
{
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Frame *frame = trace_node(trace, id)->frame;
        for (HanoiRole role = HANOI_FROM; role <= HANOI_TO; role++) {
            const char *value = frame->arguments[roles->peg_parameter[role]];
            bool is_known = find_text(roles->values, value) != HANOI_NO_PEG;
            if (value == NULL || (!is_known && !pair_up(roles, value, without_quotes(pool, value))))
                return false;
        }
    }

    for (guint i = 0; i < printed->moves->len; i++) {
        const PrintedMove *move = run_move(printed, i);
        if (find_text(roles->names, move->from) == HANOI_NO_PEG ||
            find_text(roles->names, move->to) == HANOI_NO_PEG)
            return false;
    }
    return roles->values[MIN_PEGS - 1] != NULL;
}

static bool holds_only_pegs(const Trace *trace, const PegRoles *roles, int parameter)
{
    for (int id = 0; id < trace_node_count(trace); id++)
        if (find_text(roles->values, trace_node(trace, id)->frame->arguments[parameter]) ==
            HANOI_NO_PEG)
            return false;
    return true;
}

static bool find_ends(TextPool *pool, const Trace *trace, const RunMoves *printed, PegRoles *roles,
                      bool *goes_by_order)
{
    const Function *function = trace->root->frame->function;
    bool follows_moves = find_ends_by_moves(function, printed, roles);
    if (follows_moves && moves_a_tower(trace, printed, roles))
        return true;

    int from = parameter_named_for(function, HANOI_FROM);
    int to = parameter_named_for(function, HANOI_TO);
    if (from == NO_PARAMETER && to == NO_PARAMETER) {
        *goes_by_order = true;
        return follows_moves;
    }

    bool agrees_on_from = from == NO_PARAMETER || from == roles->peg_parameter[HANOI_FROM];
    bool agrees_on_to = to == NO_PARAMETER || to == roles->peg_parameter[HANOI_TO];
    if (follows_moves && agrees_on_from && agrees_on_to)
        return true;
    if (from == NO_PARAMETER || to == NO_PARAMETER)
        return false;

    *roles = with_ends(from, to);
    return pair_up_as_passed(pool, trace, printed, roles);
}

/* ---- The size and the spare ---- */

/* Whether it is a number that some call makes smaller, and none larger. */
static bool counts_down(const Trace *trace, int parameter)
{
    bool shrinks = false;
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Node *node = trace_node(trace, id);
        int own = 0;
        if (!frame_integer(node->frame, parameter, &own))
            return false;

        for (int i = 0; i < node->event_count; i++) {
            const Node *callee = node->events[i].callee;
            int passed = own;
            if (callee != NULL && !frame_integer(callee->frame, parameter, &passed))
                return false;
            if (passed > own)
                return false;
            if (passed < own)
                shrinks = true;
        }
    }
    return shrinks;
}

/* False if there is no size, or if two parameters would do for either. */
static bool find_size_and_spare(const Trace *trace, PegRoles *roles)
{
    int *pegs = roles->peg_parameter;
    for (int i = 0; i < trace->root->frame->function->parameter_count; i++) {
        if (i == pegs[HANOI_FROM] || i == pegs[HANOI_TO])
            continue;

        int *place = NULL;
        if (counts_down(trace, i))
            place = &roles->size_parameter;
        else if (holds_only_pegs(trace, roles, i))
            place = &pegs[HANOI_AUX];

        if (place == NULL)
            continue;
        if (*place != NO_PARAMETER)
            return false;
        *place = i;
    }
    return roles->size_parameter != NO_PARAMETER;
}

/* ---- All together ---- */

static bool has_one_function(const Trace *trace)
{
    for (int id = 0; id < trace_node_count(trace); id++)
        if (trace_node(trace, id)->frame->function != trace->root->frame->function)
            return false;
    return true;
}

static bool has_start_first(const PegRoles *roles)
{
    const int *pegs = roles->peg_parameter;
    bool precedes_aux = pegs[HANOI_AUX] == NO_PARAMETER || pegs[HANOI_FROM] < pegs[HANOI_AUX];
    return precedes_aux && pegs[HANOI_FROM] < pegs[HANOI_TO];
}

/* Where the names tell no order, the start stands on the left and the goal on the right. */
static void stand_in_a_row(PegRoles *roles, HanoiPeg from, HanoiPeg to)
{
    HanoiPeg places[MIN_PEGS];
    if (!names_tell_order(roles->names, MIN_PEGS, places)) {
        places[from] = 0;
        places[third_peg(from, to)] = 1;
        places[to] = 2;
    }

    PegRoles as_found = *roles;
    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++) {
        roles->values[places[peg]] = as_found.values[peg];
        roles->names[places[peg]] = as_found.names[peg];
    }
}

bool peg_roles_learn(TextPool *pool, const Trace *trace, const RunMoves *printed, PegRoles *roles,
                     HanoiError *error)
{
    Arg function = TYPED("function", trace->root->frame->function->name);
    if (printed->moves->len == 0)
        return FAIL(error, MSG_PROBED_NO_MOVES, function);

    *roles = with_ends(NO_PARAMETER, NO_PARAMETER);
    bool goes_by_order = false;
    if (!has_one_function(trace) || !find_ends(pool, trace, printed, roles, &goes_by_order))
        return FAIL(error, MSG_PROBED_NO_PEGS, function);
    if (!find_size_and_spare(trace, roles))
        return FAIL(error, MSG_PROBED_NO_SIZE, function);

    Roles first;
    bool has_two_ends = peg_roles_of_frame(roles, trace->root->frame, &first) &&
                        first.peg[HANOI_FROM] != first.peg[HANOI_TO];
    if (!has_two_ends || (goes_by_order && !has_start_first(roles)))
        return FAIL(error, MSG_PROBED_NO_PEGS, function);

    stand_in_a_row(roles, first.peg[HANOI_FROM], first.peg[HANOI_TO]);
    return true;
}
