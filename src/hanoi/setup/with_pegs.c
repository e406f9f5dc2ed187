/* Replays a probed run for the Hanoi recorder, and makes sure that a wrong run really is wrong. */
#include "hanoi/setup/with_pegs.h"

#include "hanoi/puzzle/recording.h"
#include "hanoi/puzzle/solution.h"
#include "messages/error.h"

typedef struct {
    const Trace *run;
    const RunMoves *printed;
    const PegRoles *roles;

    HanoiFunction function;
    HanoiRecorder *recording;
    guint next_move;
    Message problem;
} Replay;

static HanoiFunction describe(const Function *function, const PegRoles *roles)
{
    HanoiFunction described = {.name = function->name, .line = function->line};
    for (int i = 0; i < function->parameter_count; i++)
        described.parameters[i] = (HanoiParameter){function->parameters[i], HANOI_OTHER};

    described.parameters[roles->size_parameter].role = HANOI_DISKS;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (roles->peg_parameter[role] != NO_PARAMETER)
            described.parameters[roles->peg_parameter[role]].role = role;
    return described;
}

static bool has_stopped(const Replay *replay)
{
    return replay->problem != MSG_NONE || recording_has_stopped(replay->recording);
}

static bool goes_too_deep(const Trace *run)
{
    return run->runaway == RUNAWAY_TOO_DEEP || run->runaway == RUNAWAY_REPEATS_ITSELF;
}

/* A line may hold no move, or several. */
static void replay_print(Replay *replay, const Event *event)
{
    for (; replay->next_move < replay->printed->moves->len; replay->next_move++) {
        const PrintedMove *move = run_move(replay->printed, replay->next_move);
        if (move->event != event)
            return;

        HanoiPeg from = peg_roles_find_name(replay->roles, move->from);
        HanoiPeg to = peg_roles_find_name(replay->roles, move->to);
        if (from == HANOI_NO_PEG || to == HANOI_NO_PEG) {
            replay->problem = MSG_PROBED_UNCLEAR_MOVES;
            return;
        }
        hanoi_move(replay->recording, event->line, move->disk, from, to);
    }
}

static void replay_call(Replay *replay, const Node *node, int line)
{
    const Frame *frame = node->frame;
    SolverCall call = {.function = &replay->function};
    if (frame->function != replay->run->root->frame->function ||
        !peg_roles_of_frame(replay->roles, frame, &call.roles)) {
        replay->problem = MSG_PROBED_NO_PEGS;
        return;
    }
    for (int i = 0; i < frame->function->parameter_count; i++)
        if (replay->function.parameters[i].role == HANOI_OTHER)
            call.values[i] = frame->arguments[i];

    if (!recording_enter(replay->recording, line, &call))
        return;
    for (int i = 0; i < node->event_count && !has_stopped(replay); i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_CALL)
            replay_call(replay, event->callee, event->line);
        else
            replay_print(replay, event);
    }

    /* A run that is cut short in another way is closed, to see whether it goes wrong before. */
    if (node->is_cut && goes_too_deep(replay->run))
        recording_stop(replay->recording, replay->run->runaway);
    hanoi_leave(replay->recording, node->return_line);
}

static bool has_exception(const Trace *run)
{
    for (int id = 0; id < trace_node_count(run); id++)
        if (trace_node(run, id)->throws)
            return true;
    return false;
}

/* A solver that moves a disk when its size is 0 may be right, and only count from 0. */
static bool may_count_from_zero(const RunMoves *printed, const PegRoles *roles)
{
    bool moves_at_zero = false;
    for (guint i = 0; i < printed->moves->len; i++) {
        const PrintedMove *move = run_move(printed, i);
        int size = 0;
        if (frame_integer(move->event->frame, roles->size_parameter, &size) && size == 0)
            moves_at_zero = true;
        if (move->disk == DISK_ZERO)
            return false;
    }
    return moves_at_zero;
}

/* Why the trace might not tell the truth about the run; or MSG_NONE. */
static Message find_doubt(const Replay *replay, const Trace *trace)
{
    const Trace *run = replay->run;
    bool ends_early = (trace_is_endless(run) && !goes_too_deep(run)) || has_exception(run);
    if (ends_early && !fault_is_illegal_move(trace_fault(trace)))
        return MSG_PROBED_ENDS_EARLY;

    /* Moves that were misread would hardly carry the whole tower. */
    Board end = trace_final_board(trace);
    const Puzzle *puzzle = trace_puzzle(trace);
    bool is_a_tower = board_peg_of(&end, tower_of(puzzle->disks)) != HANOI_NO_PEG;
    if (trace_fault(trace) == FAULT_NONE && is_a_tower && !board_equal(&end, &puzzle->start))
        return MSG_NONE;

    if (!replay->printed->is_clear)
        return MSG_PROBED_UNCLEAR_MOVES;
    if (!goes_too_deep(run) && may_count_from_zero(replay->printed, replay->roles))
        return MSG_PROBED_NO_SIZE;
    return MSG_NONE;
}

Trace *trace_with_pegs(const Trace *run, const RunMoves *printed, const PegRoles *roles,
                       const Puzzle *puzzle, HanoiError *error)
{
    const Function *function = run->root->frame->function;
    g_autofree char *listing = g_strjoinv("\n", run->listing);
    Replay replay = {.run = run,
                     .printed = printed,
                     .roles = roles,
                     .function = describe(function, roles),
                     .recording = recording_new(puzzle, listing, false)};
    replay_call(&replay, run->root, 0);
    if (replay.problem != MSG_NONE) {
        recording_free(replay.recording);
        FAIL(error, replay.problem, TYPED("function", function->name));
        return NULL;
    }

    g_autoptr(Trace) trace = hanoi_recorder_finish(replay.recording, error);
    if (trace == NULL)
        return NULL;
    Message doubt = find_doubt(&replay, trace);
    if (doubt != MSG_NONE) {
        FAIL(error, doubt, TYPED("function", function->name));
        return NULL;
    }

    trace->first_line = run->first_line;
    trace->last_line = MIN(run->last_line, trace->listing_lines);
    trace->first_call_number = run->first_call_number;
    trace->first_call_count = run->first_call_count;
    return g_steal_pointer(&trace);
}
