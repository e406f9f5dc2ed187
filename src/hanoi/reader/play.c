/* Plays a run: follows a call, plays its actions in order, and so on for each call among them. */
#include "hanoi/reader/play.h"

#include <inttypes.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"

enum { MOST_SAMPLE_DEPTH = 6, MOST_SAMPLE_CALLS = 60, MOST_CALLS = 300000 };

typedef struct {
    Program *program;
    Machine *machine;
    MoveForm form;

    /* It has either a sample, or a recorder and a puzzle. */
    Sample *sample;
    HanoiRecorder *recorder;
    const Puzzle *puzzle;

    Board stacks; /* the program's own, in the machine's numbering */
    int depth, calls;
    bool is_endless;
    Problem problem;
    const Syntax *unclear;
} Player;

static bool has_stopped(const Player *player)
{
    return is_problem(player->problem) || player->is_endless ||
           (player->recorder != NULL && recording_has_stopped(player->recorder));
}

static void move_top_disk(Board *stacks, HanoiPeg from, HanoiPeg to)
{
    board_toggle_move(stacks, (Move){smallest_disk(stacks->on[from]), from, to});
}

/* ---- A call as the recorder wants it ---- */

typedef char NumberText[sizeof "-9223372036854775808"];

/* The result points into numbers. */
static SolverCall describe_call(const Player *player, const Call *call,
                                NumberText numbers[HANOI_MAX_PARAMETERS])
{
    const UserSolver *solver = call->solver;
    const HanoiPeg *order = player->program->order;
    SolverCall described = {.function = &solver->description, .roles.disks = call_disks(call)};

    HanoiPeg *pegs = described.roles.peg;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        HanoiPeg peg = call_peg(call, role);
        pegs[role] = peg != HANOI_NO_PEG ? order[peg] : HANOI_NO_PEG;
    }
    bool has_one_spare = player->puzzle->pegs == MIN_PEGS && pegs[HANOI_FROM] != pegs[HANOI_TO];
    if (pegs[HANOI_AUX] == HANOI_NO_PEG && has_one_spare)
        pegs[HANOI_AUX] = third_peg(pegs[HANOI_FROM], pegs[HANOI_TO]);

    int first = first_shown_parameter(solver);
    for (int i = first; i < solver->parameter_count; i++) {
        int shown = i - first;
        int64_t argument = call->arguments[i];
        ParameterKind kind = solver->parameters[i].kind;
        bool has_role = solver->description.parameters[shown].role != HANOI_OTHER;
        bool is_other_size = kind == PARAMETER_SIZE && argument != described.roles.disks;

        if (kind == PARAMETER_PEG && !has_role) {
            described.roles.spare |= 1U << order[argument];
            described.values[shown] = player->puzzle->names[order[argument]];
        } else if (kind == PARAMETER_NUMBER || is_other_size) {
            g_snprintf(numbers[i], sizeof(NumberText), "%" PRId64, argument);
            described.values[shown] = numbers[i];
        }
    }
    return described;
}

/* ---- Moves, and what may be moves ---- */

static void add_to_sample(Player *player, const Action *action)
{
    Sample *sample = player->sample;
    Sightings *seen = &sample->seen[action->form];
    if (action->kind == ACTION_UNCLEAR) {
        if (seen->unclear == NULL)
            seen->unclear = action->where;
        return;
    }

    if (action->condition == NULL && seen->sure_move == NULL)
        seen->sure_move = action->where;
    if (seen->uncertain_move == NULL)
        seen->uncertain_move = action->condition;

    if (action->form == player->form && sample->count < MOST_SAMPLE_MOVES) {
        sample->moves[sample->count] = action->move;
        sample->wordings[sample->count] = action->wording;
        sample->count++;
        if (!sample->has_gap)
            sample->before_gap++;
    }
}

/* Whether it suggests that the run has moves which we are not recording. */
static bool is_unexpected(const Player *player, const Action *action)
{
    if (action->kind == ACTION_MOVE)
        return !player->program->shows_moves[action->form];
    return action->form == player->form || action->form == FORM_PRINTED;
}

static void add_to_recording(Player *player, const Action *action)
{
    if (action->kind != ACTION_MOVE || action->form != player->form) {
        if (player->unclear == NULL && is_unexpected(player, action))
            player->unclear = action->where;
        return;
    }
    if (action->condition != NULL) {
        player->problem = (Problem){MSG_CODE_UNKNOWN_CONDITION, action->condition};
        return;
    }

    const HanoiPeg *order = player->program->order;
    Move move = action->move;
    hanoi_move(player->recorder, action->line, move.disk, order[move.from], order[move.to]);
}

static void play_move(Player *player, const Action *action)
{
    if (player->program->narrates && action->wording.tells_of_tower)
        return;

    if (action->kind == ACTION_MOVE && action->form == FORM_POP_PUSH)
        move_top_disk(&player->stacks, action->move.from, action->move.to);
    if (player->sample != NULL)
        add_to_sample(player, action);
    else
        add_to_recording(player, action);
}

/* ---- Calls ---- */

static void play_call(Player *player, const Call *call, int line);

static void play_action(Player *player, const Action *action)
{
    if (action->kind == ACTION_MOVE || action->kind == ACTION_UNCLEAR) {
        play_move(player, action);
        return;
    }

    /* These two say more than that a condition is unknown. */
    bool has_own_reason =
        action->problem == MSG_CODE_NOT_PARSED || action->problem == MSG_CODE_OVER_BUDGET;
    if (action->condition != NULL && !has_own_reason) {
        player->problem = (Problem){MSG_CODE_UNKNOWN_CONDITION, action->condition};
        return;
    }

    if (action->kind == ACTION_STOP) {
        if (action->form == ANY_FORM || action->form == player->form)
            player->problem = (Problem){action->problem, action->where};
    } else if (action->kind == ACTION_ENDLESS) {
        player->is_endless = true;
        if (player->recorder != NULL)
            recording_loop_forever(player->recorder, action->line);
    } else if (action->kind == ACTION_REBIND) {
        if (player->recorder != NULL && player->form != FORM_RETURNED) {
            NumberText numbers[HANOI_MAX_PARAMETERS];
            SolverCall described = describe_call(player, &action->call, numbers);
            recording_rebind(player->recorder, action->line, &described);
        }
    } else if (is_call_in_form(action, player->form)) {
        play_call(player, &action->call, action->line);
    }
}

static void require_results_used(Player *player, guint first_action)
{
    const Machine *machine = player->machine;
    for (guint i = first_action; i < machine->actions->len && !has_stopped(player); i++) {
        const Action *action = action_at(machine, i);
        if (action->kind == ACTION_CALL && !action->is_returned)
            player->problem = (Problem){MSG_CODE_RESULT_UNUSED, action->where};
    }
}

/* boards may be NULL. */
static int follow_with_boards(Machine *machine, const Call *call, const GArray *boards)
{
    if (boards != NULL) {
        machine->stacks.boards = &g_array_index(boards, Board, 0);
        machine->stacks.board_count = (int)boards->len;
    }

    int return_line = follow_call(machine, call);
    machine->stacks.boards = NULL;
    return return_line;
}

/* Gives the line at which the call returns. A call that asks about its stacks is paused until the
 * actions before its question have been played, and is then followed again from its start. */
static int play_body(Player *player, const Call *call)
{
    Machine *machine = player->machine;
    g_autoptr(GArray) boards = NULL;
    if (player->program->has_stacks) {
        boards = g_array_new(FALSE, FALSE, sizeof(Board));
        g_array_append_val(boards, player->stacks);
    }

    guint first = machine->actions->len;
    guint next = first;
    int return_line = 0;
    bool is_paused = true;
    while (is_paused && !has_stopped(player)) {
        g_array_set_size(machine->actions, first);
        return_line = follow_with_boards(machine, call, boards);
        is_paused = machine->stacks.is_paused;

        guint end = is_paused ? machine->stacks.actions_at_pause : machine->actions->len;
        for (; next < end && !has_stopped(player); next++) {
            Action action = *action_at(machine, next); /* a copy, since callees add more */
            play_action(player, &action);
            if (boards != NULL)
                g_array_append_val(boards, player->stacks);
        }
    }

    if (player->form == FORM_RETURNED)
        require_results_used(player, first);
    g_array_set_size(machine->actions, first);
    return return_line;
}

static void sample_call(Player *player, const Call *call)
{
    if (player->depth == MOST_SAMPLE_DEPTH || player->calls == MOST_SAMPLE_CALLS) {
        player->sample->has_gap = true;
        return;
    }

    player->calls++;
    player->depth++;
    play_body(player, call);
    player->depth--;
}

/* A shared call has done its job before. If it had not, smaller runs would have shown that. */
static void pass_shared_call(Player *player, const Call *call)
{
    if (!player->machine->findings.asks_about_stacks)
        return;

    int disks = MIN(call_disks(call), HANOI_MAX_DISKS);
    for (int i = 0; i < disks; i++)
        move_top_disk(&player->stacks, call_peg(call, HANOI_FROM), call_peg(call, HANOI_TO));
}

static void record_call(Player *player, const Call *call, int line)
{
    NumberText numbers[HANOI_MAX_PARAMETERS];
    SolverCall described = describe_call(player, call, numbers);
    if (!recording_enter(player->recorder, line, &described)) {
        pass_shared_call(player, call);
        return;
    }
    if (player->calls == MOST_CALLS) {
        player->problem = (Problem){MSG_CODE_OVER_BUDGET, call->solver->function};
        return;
    }

    player->calls++;
    int return_line = play_body(player, call);
    if (!has_stopped(player))
        hanoi_leave(player->recorder, return_line);
}

static void play_call(Player *player, const Call *call, int line)
{
    if (player->sample != NULL)
        sample_call(player, call);
    else
        record_call(player, call, line);
}

/* ---- Whole runs ---- */

static void play_first_call(Player *player, int disks)
{
    const Program *program = player->program;
    player->machine->whole_size.disks = disks;
    player->stacks.on[program->from] = tower_of(disks);

    Call root = call_with_disks(program->root, disks);
    play_call(player, &root, 0);
}

void play_sample(Program *program, MoveForm form, int disks, Sample *sample)
{
    enum { MOST_SAMPLE_STEPS = MAX_RUN_STEPS / 10 };
    Machine *machine = program->machine;
    machine->budget.steps_left = MOST_SAMPLE_STEPS;
    *sample = (Sample){0};

    Player player = {.program = program, .machine = machine, .form = form, .sample = sample};
    play_first_call(&player, disks);

    sample->problem = player.problem;
    if (has_stopped(&player))
        sample->has_gap = true;
}

int program_moves(Program *program, int disks, Move *moves, int most, bool *is_whole)
{
    Sample sample;
    play_sample(program, program->form, disks, &sample);

    int count = MIN(sample.before_gap, most);
    for (int i = 0; i < count; i++) {
        Move move = sample.moves[i];
        moves[i] = (Move){move.disk, program->order[move.from], program->order[move.to]};
    }
    *is_whole = !sample.has_gap && count == sample.count;
    return count;
}

Problem play_program(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle,
                     const Syntax **unclear)
{
    Machine *machine = program->machine;
    unsigned invalidations = machine->memory.invalidations;
    Player player = {.program = program,
                     .machine = machine,
                     .form = program->form,
                     .recorder = recorder,
                     .puzzle = puzzle};
    play_first_call(&player, puzzle->disks);

    *unclear = player.unclear;
    if (!is_problem(player.problem) && machine->memory.invalidations != invalidations)
        return (Problem){MSG_CODE_SHARED_STATE, program->root.solver->function};
    return player.problem;
}
