/* Sample runs that settle how a program is to be read, and whether it can be read another way. */
#include "hanoi/reader/settle.h"

#include "hanoi/reader/play.h"
#include "hanoi/reader/roles.h"

enum { SAMPLE_DISKS = 3, MOST_SAMPLES = 12, MOST_WORDINGS = 7 };

/* Where the sample shows a move in this form, sure or not; or NULL. */
static const Syntax *any_move(const Sample *sample, MoveForm form)
{
    const Sightings *seen = &sample->seen[form];
    return seen->sure_move != NULL ? seen->sure_move : seen->uncertain_move;
}

/* ---- Whether a sample's moves are right ---- */

/* A way of reading them. All zeros takes them as they are. */
typedef struct {
    bool is_reversed;
    bool drops_narration;
    unsigned dropped_wordings; /* a bit for each, by its number */
} Variation;

static bool wordings_equal(Wording a, Wording b)
{
    return a.hash == b.hash && a.tells_of_tower == b.tells_of_tower &&
           a.lacks_direction == b.lacks_direction;
}

/* Wordings are numbered as they first appear. All past the limit have the number MOST_WORDINGS. */
static int wording_number(const Sample *sample, int move)
{
    Wording seen[MOST_WORDINGS];
    int count = 0;
    for (int i = 0; count < MOST_WORDINGS; i++) {
        Wording wording = sample->wordings[i];
        if (wordings_equal(wording, sample->wordings[move]))
            break;

        int earlier = 0;
        while (earlier < count && !wordings_equal(seen[earlier], wording))
            earlier++;
        if (earlier == count) {
            seen[count] = wording;
            count++;
        }
    }
    return count;
}

static bool is_dropped(const Sample *sample, Variation variation, int move)
{
    if (variation.drops_narration && sample->wordings[move].tells_of_tower)
        return true;
    if (variation.dropped_wordings == 0)
        return false;
    return (variation.dropped_wordings & 1U << wording_number(sample, move)) != 0;
}

/* Where the moves carry a whole tower, from the peg at which they start; or HANOI_NO_PEG. */
static HanoiPeg tower_goal(const Sample *sample, Variation variation)
{
    const Puzzle plain = {.disks = SAMPLE_DISKS, .pegs = HANOI_MAX_PEGS};
    Board board = {{0}};
    HanoiPeg start = HANOI_NO_PEG;
    for (int i = 0; i < sample->count; i++) {
        if (is_dropped(sample, variation, i))
            continue;

        Move move = {HANOI_TOP_DISK, sample->moves[i].from, sample->moves[i].to};
        if (variation.is_reversed)
            move = (Move){HANOI_TOP_DISK, move.to, move.from};
        if (start == HANOI_NO_PEG) {
            start = move.from;
            board.on[start] = tower_of(SAMPLE_DISKS);
        }

        if (puzzle_judge_move(&plain, &board, move) != FAULT_NONE)
            return HANOI_NO_PEG;
        move.disk = smallest_disk(board.on[move.from]);
        board_toggle_move(&board, move);
    }

    HanoiPeg goal = board_peg_of(&board, tower_of(SAMPLE_DISKS));
    return goal != start ? goal : HANOI_NO_PEG;
}

static bool carries_tower(const Sample *sample, Variation variation)
{
    return tower_goal(sample, variation) != HANOI_NO_PEG;
}

static bool have_same_moves(const Sample *a, const Sample *b)
{
    if (a->count != b->count)
        return false;

    for (int i = 0; i < a->count; i++)
        if (a->moves[i].from != b->moves[i].from || a->moves[i].to != b->moves[i].to)
            return false;
    return true;
}

/* Whether the program shows moves in another form too, and they are not the same ones. */
static bool disagrees(Program *program, const Sample *own, MoveForm other)
{
    if (other == program->form || any_move(own, other) == NULL)
        return false;

    Sample theirs;
    play_sample(program, other, SAMPLE_DISKS, &theirs);
    return !have_same_moves(own, &theirs);
}

/* ---- Sampling until nothing new is learned ---- */

static MoveForm surest_form(const Sample *sample)
{
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        if (sample->seen[form].sure_move != NULL)
            return form;
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        if (sample->seen[form].uncertain_move != NULL)
            return form;
    return FORM_PRINTED;
}

/* A solver may hand part of its work to another. A recursion that is none is just a helper. True if
 * any new one had been met. */
static bool infer_other_solvers(Machine *machine)
{
    Solvers *solvers = &machine->solvers;
    bool has_new = false;
    for (int i = 0; i < solvers->count; i++) {
        UserSolver *solver = &solvers->all[i];
        if (solver->function == NULL || solver->has_roles || solver->closure.function == NULL)
            continue;

        solver->parameters[RECEIVER].first = solvers->main->parameters[RECEIVER].first;
        Call unused = {0};
        if (!infer_roles(machine, solver, &unused))
            solver->function = NULL;
        has_new = true;
    }
    return has_new;
}

/* Takes in what a sample has shown. True if that changes what another would show. */
static bool learn_from(Program *program, const Sample *sample)
{
    Machine *machine = program->machine;
    bool has_stacks = machine->findings.has_stacks || any_move(sample, FORM_POP_PUSH) != NULL;
    bool has_changed = infer_other_solvers(machine);

    if (has_stacks && !program->has_stacks) {
        program->has_stacks = true;
        has_changed = true;
    }
    if (surest_form(sample) != program->form) {
        program->form = surest_form(sample);
        has_changed = true;
    }

    for (MoveForm form = 0; form < FORM_COUNT; form++) {
        if (machine->pegs.uses_labels[form] != machine->findings.has_labels[form]) {
            machine->pegs.uses_labels[form] = machine->findings.has_labels[form];
            has_changed = true;
        }
        if (any_move(sample, form) != NULL)
            program->shows_moves[form] = true;
    }
    return has_changed;
}

/* A wrong base case may leave moves only in the smallest runs. */
static void sample_for_moves(Program *program, Sample *sample)
{
    play_sample(program, program->form, SAMPLE_DISKS, sample);
    for (int disks = 1; disks < SAMPLE_DISKS && !is_problem(sample->problem); disks++) {
        MoveForm form = surest_form(sample);
        if (any_move(sample, form) != NULL || sample->seen[form].unclear != NULL)
            return;
        play_sample(program, program->form, disks, sample);
    }
}

static Problem sample_until_settled(Program *program, Sample *sample)
{
    Machine *machine = program->machine;
    for (int round = 0; round < MOST_SAMPLES; round++) {
        unsigned invalidations = machine->memory.invalidations;
        int pegs = machine->pegs.count;
        sample_for_moves(program, sample);
        bool has_learned = learn_from(program, sample);
        if (has_learned || invalidations != machine->memory.invalidations ||
            pegs != machine->pegs.count)
            continue;

        const Syntax *condition = sample->seen[program->form].uncertain_move;
        if (!is_problem(sample->problem) && condition != NULL)
            return (Problem){MSG_CODE_UNKNOWN_CONDITION, condition};
        return sample->problem;
    }
    return (Problem){MSG_CODE_SHARED_STATE, machine->solvers.main->function};
}

/* A number that is passed along, such as a depth, may turn out to matter after all. True if there
 * is one, and the program can be followed once it is known. */
static bool settles_with_numbers(Program *program, Sample *sample)
{
    UserSolver *solver = program->root.solver;
    bool has_any = false;
    for (int i = 1; i < solver->parameter_count; i++) {
        Parameter *parameter = &solver->parameters[i];
        if (parameter->kind == PARAMETER_IGNORED && parameter->first.kind == VALUE_INTEGER &&
            !syntax_is(parameter->syntax, IS_REFERENCE)) {
            parameter->kind = PARAMETER_NUMBER;
            program->root.arguments[i] = parameter->first.integer;
            has_any = true;
        }
    }
    if (!has_any)
        return false;

    return !is_problem(sample_until_settled(program, sample));
}

/* ---- Judging the settled sample ---- */

/* To say that a solver makes no move, we must have understood all that it does. */
static Problem why_no_moves(const Program *program, const Sample *sample)
{
    const Findings *findings = &program->machine->findings;
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        if (sample->seen[form].unclear != NULL)
            return (Problem){MSG_CODE_UNCLEAR_MOVE, sample->seen[form].unclear};
    if (findings->three_pegs != NULL)
        return (Problem){MSG_CODE_UNCLEAR_MOVE, findings->three_pegs};

    const UserSolver *solver = program->root.solver;
    int changing_pegs = 0;
    for (int i = 0; i < solver->parameter_count; i++) {
        Passing passing = solver->parameters[i].passing;
        if (is_peg_parameter(solver, i) &&
            (passing == PASSED_REPLACED || passing == PASSED_SWAPPED))
            changing_pegs++;
    }
    if (changing_pegs < 2)
        return (Problem){MSG_CODE_NO_PEGS, solver->function};

    if (findings->counter != NULL)
        return (Problem){MSG_CODE_ONLY_COUNTS, solver->function};
    if (findings->effect != NULL)
        return (Problem){MSG_CODE_UNCLEAR_MOVE, findings->effect};
    return NO_PROBLEM;
}

static Problem check_moves(Program *program, Sample *sample)
{
    program->narrates = !carries_tower(sample, (Variation){0}) &&
                        carries_tower(sample, (Variation){.drops_narration = true});
    if (program->narrates)
        play_sample(program, program->form, SAMPLE_DISKS, sample);

    const UserSolver *solver = program->root.solver;
    int from = solver->role_index[HANOI_FROM];
    if (program->has_stacks && solver->parameters[from].is_short_stack)
        return (Problem){MSG_CODE_PILE_IS_SHORT, program->machine->setup.first_arguments[from]};

    HanoiPeg goal = tower_goal(sample, (Variation){0});
    program->looks_right = goal != HANOI_NO_PEG && sample->moves[0].from == program->from;
    if (program->looks_right)
        program->to = goal;

    const Sightings *on_stacks = &sample->seen[FORM_POP_PUSH];
    bool stacks_are_clear = on_stacks->uncertain_move == NULL && on_stacks->unclear == NULL;
    if (stacks_are_clear && disagrees(program, sample, FORM_POP_PUSH))
        return (Problem){MSG_CODE_TWO_READINGS, on_stacks->sure_move};
    return NO_PROBLEM;
}

Problem settle_reading(Program *program)
{
    Machine *machine = program->machine;
    UserSolver *solver = machine->solvers.main;
    machine->whole_size.disks = SAMPLE_DISKS;
    if (!infer_roles(machine, solver, &program->root))
        return (Problem){MSG_CODE_NO_PEGS, solver->function};

    /* What was seen under wrong guesses at the roles means nothing. */
    machine->findings = (Findings){0};
    program->from = call_peg(&program->root, HANOI_FROM);
    program->to = call_peg(&program->root, HANOI_TO);

    Sample sample;
    Problem problem = sample_until_settled(program, &sample);
    if (is_problem(problem) && !settles_with_numbers(program, &sample))
        return problem;

    /* A cache, the usual decorator, would skip a repeated call's output, but not its result. */
    if (syntax_is(solver->function, IS_DECORATED) && program->form != FORM_RETURNED)
        return (Problem){MSG_CODE_DECORATED, solver->function};
    if (sample.count == 0)
        return why_no_moves(program, &sample);
    return check_moves(program, &sample);
}

/* ---- Other readings ---- */

static bool may_give_target_first(const Sample *sample, MoveForm form)
{
    bool may_be_reversed = form > FORM_POP_PUSH || sample->wordings[0].lacks_direction;
    return may_be_reversed && carries_tower(sample, (Variation){.is_reversed = true});
}

/* Some of its lines may only trace the calls. */
static bool is_right_without_some_lines(const Sample *sample)
{
    int wordings = 0;
    for (int i = 0; i < sample->count; i++) {
        int number = wording_number(sample, i);
        if (number == wordings && wordings < MOST_WORDINGS)
            wordings++;
    }

    unsigned all = (1U << wordings) - 1;
    for (unsigned dropped = 1; dropped < all; dropped++)
        if (carries_tower(sample, (Variation){.dropped_wordings = dropped}))
            return true;
    return false;
}

Problem check_other_readings(Program *program)
{
    Sample sample;
    play_sample(program, program->form, SAMPLE_DISKS, &sample);
    if (carries_tower(&sample, (Variation){0}))
        return NO_PROBLEM;

    const Syntax *move = sample.seen[program->form].sure_move;
    if (move != NULL && may_give_target_first(&sample, program->form))
        return (Problem){MSG_CODE_MAY_BE_REVERSED, move};
    if (move != NULL && is_right_without_some_lines(&sample))
        return (Problem){MSG_CODE_TWO_READINGS, move};

    for (MoveForm form = 0; form < FORM_COUNT; form++) {
        if (disagrees(program, &sample, form))
            return (Problem){MSG_CODE_TWO_READINGS, any_move(&sample, form)};

        bool is_sure_enough = form <= program->form || form <= FORM_POP_PUSH;
        if (is_sure_enough && sample.seen[form].unclear != NULL)
            return (Problem){MSG_CODE_TWO_READINGS, sample.seen[form].unclear};
    }
    return NO_PROBLEM;
}
