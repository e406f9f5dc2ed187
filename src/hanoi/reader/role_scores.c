/*
 * Scores each choice of from and to against what a call really does. Names and the usual order
 * count only where that does not settle it, as in a wrong program.
 */
#include "hanoi/reader/role_scores.h"

#include "hanoi/puzzle/names.h"
#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"

enum {
    SCORE_BASE_MOVE = 5,
    SCORE_OWN_MOVE = 4,
    SCORE_CALL = 4,
    SCORE_ALL_BEHAVIOUR = SCORE_BASE_MOVE + SCORE_OWN_MOVE + 2 * SCORE_CALL,
    SCORE_PERFECT = 100,
    SCORE_USUAL_START = 5,
    SCORE_USUAL_GOAL = 1,
    SCORE_NOT_FOLLOWED = -50,
    SCORE_NO_MOVES = -25,
};

/* A size that is above any base case. */
enum { TALL = 5 };

/* ---- What a call does ---- */

typedef struct {
    Move move; /* from its first source to its last target; from is HANOI_NO_PEG if it has none */
    int calls; /* of itself */
    Call first_call, last_call;
    bool is_stopped;
} Behaviour;

static bool has_move(const Behaviour *behaviour)
{
    return behaviour->move.from != HANOI_NO_PEG;
}

/* Only the moves in the surest form so far count. */
static void note_move(Behaviour *behaviour, const Action *action, MoveForm *surest)
{
    /* A move that gives only its target takes its source from the roles, so is no evidence. */
    if (action->form > *surest || action->form == FORM_TARGET_ONLY)
        return;
    if (has_move(behaviour) && action->wording.tells_of_tower)
        return;

    if (action->form < *surest)
        behaviour->move.from = action->move.from;
    behaviour->move.to = action->move.to;
    *surest = action->form;
}

static Behaviour observe(Machine *machine, const Call *pegs, int disks)
{
    Call call = call_with_disks(*pegs, disks);
    machine->budget.steps_left = MAX_SETUP_STEPS;
    follow_call(machine, &call);

    Behaviour behaviour = {.move.from = HANOI_NO_PEG};
    MoveForm surest = FORM_COUNT;
    for (guint i = 0; i < machine->actions->len; i++) {
        const Action *action = action_at(machine, i);
        if (action->kind == ACTION_STOP && action->condition == NULL && action->form == ANY_FORM)
            behaviour.is_stopped = true;
        if (action->kind == ACTION_MOVE)
            note_move(&behaviour, action, &surest);

        bool is_call = is_call_in_form(action, action->is_returned ? FORM_RETURNED : ANY_FORM);
        if ((is_call || action->kind == ACTION_REBIND) && action->call.solver == call.solver) {
            if (behaviour.calls == 0)
                behaviour.first_call = action->call;
            behaviour.last_call = action->call;
            behaviour.calls++;
        }

        /* What follows is the next round, which stands for another call. */
        if (action->kind == ACTION_REBIND && has_move(&behaviour))
            break;
    }

    g_array_set_size(machine->actions, 0);
    return behaviour;
}

bool counts_from_zero(Machine *machine, const Call *call)
{
    if (!call->solver->parameters[call->solver->size_index].is_used_plus_one)
        return false;

    Behaviour behaviour = observe(machine, call, 0);
    return has_move(&behaviour) && behaviour.calls == 0;
}

/* ---- Scores. from and to are the indexes of two parameters. ---- */

static int score_behaviour(const Call *call, const Behaviour *tall, const Behaviour *base, int from,
                           int to)
{
    int64_t source = call->arguments[from];
    int64_t target = call->arguments[to];
    int score = 0;
    if (base->move.from == source && base->move.to == target)
        score += SCORE_BASE_MOVE;

    bool moves_by_a_call = tall->calls == 3 && !has_move(tall);
    if (moves_by_a_call || (tall->move.from == source && tall->move.to == target))
        score += SCORE_OWN_MOVE;
    if (tall->calls == 0)
        return score;

    /* The first call should go from the source to a spare, and the last on to the target. */
    const int64_t *first = tall->first_call.arguments;
    const int64_t *last = tall->last_call.arguments;
    if (first[from] == source && first[to] != target && first[to] != source)
        score += SCORE_CALL;
    if (last[to] == target && last[from] != source && last[from] != target)
        score += SCORE_CALL;
    return score;
}

/* Authors mostly start on the leftmost peg, and often end on the rightmost. */
static int score_places(Machine *machine, HanoiPeg source, HanoiPeg target)
{
    const Pegs *pegs = &machine->pegs;
    const char *names[HANOI_MAX_PEGS] = {0};
    for (HanoiPeg peg = 0; peg < pegs->count; peg++)
        names[peg] = printed_text(machine, pegs->values[peg]);

    HanoiPeg places[HANOI_MAX_PEGS];
    bool has_order = names_tell_order(names, pegs->count, places);
    int score = 0;
    if (!has_order || places[source] == 0)
        score += SCORE_USUAL_START;
    if (!has_order || places[target] == pegs->count - 1)
        score += SCORE_USUAL_GOAL;
    return score;
}

/* They also mostly put from first among the parameters, and name each for its role. */
static int score_habits(Machine *machine, const Call *call, int from, int to)
{
    const UserSolver *solver = call->solver;
    int score =
        score_places(machine, (HanoiPeg)call->arguments[from], (HanoiPeg)call->arguments[to]);

    bool from_is_first = true;
    for (int i = 0; i < solver->parameter_count; i++) {
        if (!is_peg_parameter(solver, i))
            continue;
        if (i < from)
            from_is_first = false;

        HanoiRole role = HANOI_AUX;
        if (i == from)
            role = HANOI_FROM;
        else if (i == to)
            role = HANOI_TO;
        const Syntax *parameter = solver->parameters[i].syntax;
        if (parameter != NULL && name_suggests(parameter->text, role))
            score += SCORE_NAME;
    }
    return from_is_first ? score + SCORE_USUAL_START : score;
}

/* Of several spare pegs, aux is the one to which the first call goes. */
static int find_aux(const Call *call, const Behaviour *tall, int from, int to)
{
    int aux = -1;
    for (int i = 0; i < call->solver->parameter_count; i++) {
        if (!is_peg_parameter(call->solver, i) || i == from || i == to)
            continue;
        if (aux < 0 || tall->first_call.arguments[to] == call->arguments[i])
            aux = i;
    }
    return aux;
}

int choose_roles(Machine *machine, const Call *call)
{
    UserSolver *solver = call->solver;
    Behaviour tall = observe(machine, call, TALL);
    Behaviour base = observe(machine, call, 1);
    if (!has_move(&tall) && !has_move(&base) && !tall.is_stopped && !base.is_stopped)
        base = observe(machine, call, 0);

    int best = INT_MIN;
    for (int from = 0; from < solver->parameter_count; from++) {
        for (int to = 0; to < solver->parameter_count; to++) {
            if (from == to || !is_peg_parameter(solver, from) || !is_peg_parameter(solver, to))
                continue;

            int score = score_behaviour(call, &tall, &base, from, to);
            if (score == SCORE_ALL_BEHAVIOUR)
                score += SCORE_PERFECT;
            else
                score += score_habits(machine, call, from, to);

            if (score > best) {
                best = score;
                solver->role_index[HANOI_FROM] = from;
                solver->role_index[HANOI_TO] = to;
                solver->role_index[HANOI_AUX] = find_aux(call, &tall, from, to);
            }
        }
    }

    if (tall.is_stopped || base.is_stopped)
        best += SCORE_NOT_FOLLOWED;
    if (!has_move(&tall) && !has_move(&base))
        best += SCORE_NO_MOVES;
    return best;
}
