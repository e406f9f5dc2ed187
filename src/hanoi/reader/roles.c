/* Which parameters are pegs. Each plausible guess is tried, and role_scores.c says how it fits. */
#include "hanoi/reader/roles.h"

#include "hanoi/reader/machine/pegs.h"
#include "hanoi/reader/role_scores.h"

/* Names for a solver that works out its spare peg, in a file that never says what its pegs are.
 * The likelier come first. */
typedef enum { OWN_NAMES, FROM_ONE, FROM_ZERO, LETTERS, NAMING_COUNT } Naming;

/* A bit for each parameter. */
typedef unsigned ParameterSet;

typedef struct {
    ParameterSet pegs;
    Naming naming;
} Guess;

static bool set_has(ParameterSet set, int index)
{
    return (set & 1U << index) != 0;
}

static int set_size(ParameterSet set)
{
    return __builtin_popcount(set);
}

static int set_first(ParameterSet set)
{
    return __builtin_ctz(set);
}

/* ---- Which guesses are worth trying ---- */

/* The parameters that must be pegs, since the recursive calls swap them. Of two sets of three that
 * swap apart, the second is made the companions of the first. */
static ParameterSet find_certain_pegs(UserSolver *solver)
{
    Parameter *parameters = solver->parameters;
    ParameterSet pegs = 0;
    ParameterSet others = 0;
    for (int i = 0; i < solver->parameter_count; i++) {
        if (parameters[i].passing != PASSED_SWAPPED || i == solver->size_index)
            continue;
        if (pegs == 0 || parameters[i].swap_group == parameters[set_first(pegs)].swap_group)
            pegs |= 1U << i;
        else
            others |= 1U << i;
    }
    if (set_size(pegs) != MIN_PEGS || set_size(others) != MIN_PEGS || set_has(pegs, RECEIVER))
        return pegs | others;

    for (int i = 0; i < solver->parameter_count; i++) {
        if (!set_has(pegs, i))
            continue;

        int companion = set_first(others);
        others &= ~(1U << companion);
        parameters[i].partner = companion;
        parameters[companion].partner = i;
    }
    return pegs;
}

static bool is_plausible(const Machine *machine, const UserSolver *solver, Guess guess,
                         ParameterSet certain)
{
    int count = set_size(guess.pegs);
    ParameterSet added = guess.pegs & ~certain;
    int most = added == 0 ? HANOI_MAX_PEGS : MIN_PEGS;
    if ((guess.pegs & certain) != certain || count < 2 || count > most)
        return false;
    if (set_has(guess.pegs, solver->size_index) || set_has(added, RECEIVER))
        return false;

    for (int i = 0; i < solver->parameter_count; i++) {
        ValueKind kind = solver->parameters[i].first.kind;
        if (set_has(added, i) && (kind == VALUE_NOTHING || kind == VALUE_FUNCTION))
            return false;
    }
    if (guess.naming == OWN_NAMES)
        return true;

    bool is_unnamed = solver->parameters[set_first(guess.pegs)].first.kind == VALUE_UNKNOWN;
    return count == 2 && is_unnamed && solver == machine->solvers.main;
}

/* ---- Trying one ---- */

static ParameterKind kind_of_other(const UserSolver *solver, int index, bool has_first_call)
{
    if (index == solver->size_index)
        return PARAMETER_SIZE;
    if (index == RECEIVER)
        return PARAMETER_FIXED;
    if (!has_first_call)
        return PARAMETER_IGNORED;

    const Parameter *parameter = &solver->parameters[index];
    if (parameter->partner != 0)
        return PARAMETER_COMPANION;
    bool is_shared_number =
        syntax_is(parameter->syntax, IS_REFERENCE) && parameter->syntax->type.kind != TYPE_ANY;
    return is_shared_number ? PARAMETER_IGNORED : PARAMETER_FIXED;
}

static Value made_up_peg(const Machine *machine, Naming naming, HanoiPeg peg)
{
    static const char *const letters[MIN_PEGS] = {"A", "B", "C"};
    if (naming == FROM_ONE)
        return integer_value(peg + 1, int_type(machine));
    if (naming == FROM_ZERO)
        return integer_value(peg, int_type(machine));
    if (is_typed(machine))
        return integer_value('A' + peg, (Type){TYPE_CHARACTER, .bits = CHAR_BIT});
    return string_value(letters[peg]);
}

/* The first call's value, as far as that is known and differs from those before it. */
static HanoiPeg add_peg_for(Machine *machine, const Parameter *parameter)
{
    Value first = parameter->first;
    if (first.kind == VALUE_POINTER && find_peg(machine, first) == HANOI_NO_PEG)
        return add_peg(machine, first);

    int count_before = machine->pegs.count;
    HanoiPeg peg = find_or_add_peg(machine, first);
    if (machine->pegs.count > count_before)
        return peg;
    return add_peg(machine, unknown_value(parameter->syntax));
}

/* Sets each parameter's kind, and makes a call that gives each peg parameter a peg of its own. */
static Call apply_guess(Machine *machine, UserSolver *solver, Guess guess)
{
    Pegs *pegs = &machine->pegs;
    bool is_main = solver == machine->solvers.main;
    if (is_main) {
        pegs->count = 0;
        pegs->limit = MAX(MIN_PEGS, set_size(guess.pegs));
    }
    if (guess.naming != OWN_NAMES)
        for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
            add_peg(machine, made_up_peg(machine, guess.naming, peg));

    Call call = {.solver = solver};
    int place = 0;
    for (int i = 0; i < solver->parameter_count; i++) {
        Parameter *parameter = &solver->parameters[i];
        if (!set_has(guess.pegs, i)) {
            parameter->kind = kind_of_other(solver, i, is_main);
            continue;
        }

        parameter->kind = PARAMETER_PEG;
        if (guess.naming != OWN_NAMES)
            call.arguments[i] = place == 0 ? 0 : MIN_PEGS - 1;
        else if (is_main)
            call.arguments[i] = add_peg_for(machine, parameter);
        else
            call.arguments[i] = place % pegs->count;

        if (is_main && parameter->partner != 0)
            pegs->companions[place] = solver->parameters[parameter->partner].first;
        place++;
    }
    return call;
}

/* Pegs are all of one type, and are not counted up or down. */
static int score_likeness(const UserSolver *solver)
{
    enum { SCORE_ALIKE = 1, SCORE_COUNTED = -1, SCORE_UNLIKE = -2 * SCORE_NAME };
    Value from = solver->parameters[solver->role_index[HANOI_FROM]].first;
    int score = 0;
    for (int i = 0; i < solver->parameter_count; i++) {
        const Parameter *parameter = &solver->parameters[i];
        if (parameter->kind != PARAMETER_PEG)
            continue;

        if (parameter->first.kind != from.kind || parameter->first.type.kind != from.type.kind)
            score += SCORE_UNLIKE;
        else if (i == RECEIVER || parameter->passing != PASSED_COUNTED)
            score += SCORE_ALIKE;
        else
            score += SCORE_COUNTED;
    }
    return score;
}

static int try_guess(Machine *machine, UserSolver *solver, Guess guess, Call *call)
{
    *call = apply_guess(machine, solver, guess);
    forget_peg_labels(machine);

    int score = choose_roles(machine, call);
    return score + score_likeness(solver) - (int)guess.naming;
}

/* Leaves the best guess applied. It has no pegs if none was plausible. */
static Guess try_all_guesses(Machine *machine, UserSolver *solver, Call *call)
{
    ParameterSet certain = find_certain_pegs(solver);
    Guess best = {0};
    int best_score = INT_MIN;
    bool best_is_applied = true;

    for (ParameterSet pegs = 0; pegs < 1U << solver->parameter_count; pegs++) {
        for (Naming naming = OWN_NAMES; naming < NAMING_COUNT; naming++) {
            Guess guess = {pegs, naming};
            if (!is_plausible(machine, solver, guess, certain))
                continue;

            int score = try_guess(machine, solver, guess, call);
            best_is_applied = score > best_score;
            if (best_is_applied) {
                best = guess;
                best_score = score;
            }
        }
    }

    if (!best_is_applied)
        try_guess(machine, solver, best, call);
    return best;
}

/* ---- The result ---- */

static HanoiRole role_of(const UserSolver *solver, int index)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (solver->role_index[role] == index)
            return role;
    return index == solver->size_index ? HANOI_DISKS : HANOI_OTHER;
}

static void describe(const Machine *machine, UserSolver *solver)
{
    const Syntax *function = solver->function;
    solver->description = (HanoiFunction){.name = function->text, .line = function->line};

    int first = first_shown_parameter(solver);
    for (int i = first; i < solver->parameter_count; i++) {
        const char *name = parameter_name(machine, &solver->parameters[i]);
        solver->description.parameters[i - first] = (HanoiParameter){name, role_of(solver, i)};
    }
}

/* The first call as the file makes it, even if that gives one peg twice. */
static void restore_first_call(const Machine *machine, Naming naming, Call *call)
{
    const UserSolver *solver = call->solver;
    if (naming != OWN_NAMES) {
        call->arguments[solver->role_index[HANOI_FROM]] = 0;
        call->arguments[solver->role_index[HANOI_TO]] = MIN_PEGS - 1;
        return;
    }

    for (int i = 0; i < solver->parameter_count; i++) {
        Value first = solver->parameters[i].first;
        HanoiPeg peg = find_peg(machine, first);
        if (is_peg_parameter(solver, i) && first.kind != VALUE_UNKNOWN && peg != HANOI_NO_PEG)
            call->arguments[i] = peg;
    }
}

static void allow_labels(Machine *machine, bool is_allowed)
{
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        machine->pegs.uses_labels[form] = is_allowed;
    forget_peg_labels(machine);
}

bool infer_roles(Machine *machine, UserSolver *solver, Call *call)
{
    /* While we guess, its calls are followed, and it may show its pegs under any names. */
    solver->has_roles = true;
    allow_labels(machine, true);
    Guess best = try_all_guesses(machine, solver, call);
    allow_labels(machine, false);

    solver->has_roles = best.pegs != 0;
    if (!solver->has_roles)
        return false;

    if (solver->size_offset == 0 && counts_from_zero(machine, call))
        solver->size_offset = 1;
    describe(machine, solver);
    restore_first_call(machine, best.naming, call);
    return true;
}
