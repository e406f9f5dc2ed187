/* Checks what a solver says of its pegs, and passes it on to the recorder as frames and details. */
#include "hanoi/puzzle/recording.h"

#include <stdlib.h>
#include <string.h>

#include "hanoi/puzzle/bind.h"
#include "messages/error.h"
#include "trace/recorder.h"

struct HanoiRecorder {
    Recorder *recorder;
    Puzzle puzzle;
    Binder *binder; /* once an ending has been asked for */
    Message misuse; /* one that only this layer can see */
    HanoiPeg bad_peg;
    const HanoiParameter *last_roles; /* of the parameters of the function that was entered last */
};

HanoiRecorder *recording_new(const Puzzle *puzzle, const char *listing, bool shares_calls)
{
    HanoiRecorder *recording = g_new0(HanoiRecorder, 1);
    recording->recorder = recorder_new(listing, shares_calls);
    recording->puzzle = *puzzle;
    return recording;
}

HanoiRecorder *hanoi_recorder_new(const HanoiSetup *setup, HanoiError *error)
{
    int pegs = setup->pegs;
    if (pegs == 0)
        pegs = MIN_PEGS;

    HanoiPeg to = setup->to;
    if (setup->from == 0 && to == 0)
        to = pegs - 1;

    Puzzle puzzle;
    if (!puzzle_init(&puzzle, setup->disks, pegs, setup->peg_names, error))
        return NULL;
    if (!puzzle_set_towers(&puzzle, setup->from, to, error))
        return NULL;
    return recording_new(&puzzle, setup->listing, setup->share_calls);
}

bool recording_has_stopped(const HanoiRecorder *recording)
{
    return recording->misuse != MSG_NONE || recorder_has_stopped(recording->recorder);
}

/* ---- Checks. Each is true if recording goes on. ---- */

static bool check_peg(HanoiRecorder *recording, HanoiPeg peg)
{
    if (recording_has_stopped(recording))
        return false;
    if (peg >= 0 && peg < recording->puzzle.pegs)
        return true;

    recording->misuse = MSG_API_NO_SUCH_PEG;
    recording->bad_peg = peg;
    return false;
}

static bool check_roles(HanoiRecorder *recording, const Roles *roles)
{
    const HanoiPeg *peg = roles->peg;
    if (!check_peg(recording, peg[HANOI_FROM]) || !check_peg(recording, peg[HANOI_TO]))
        return false;
    return peg[HANOI_AUX] == HANOI_NO_PEG || check_peg(recording, peg[HANOI_AUX]);
}

static bool is_well_described(const HanoiFunction *function)
{
    if (function == NULL || function->name == NULL)
        return false;

    for (int i = 0; i < HANOI_MAX_PARAMETERS && function->parameters[i].name != NULL; i++)
        if ((unsigned)function->parameters[i].role > HANOI_SPARES)
            return false;
    return true;
}

static bool check_call(HanoiRecorder *recording, const SolverCall *call)
{
    if (!recording_has_stopped(recording) && !is_well_described(call->function))
        recording->misuse = MSG_API_BAD_FUNCTION;
    return check_roles(recording, &call->roles);
}

/* The function of the running call, or NULL if recording has stopped. */
static const Function *running_function(HanoiRecorder *recording)
{
    if (recording_has_stopped(recording))
        return NULL;
    return recorder_running_function(recording->recorder);
}

/* ---- From pegs to frames ---- */

static bool have_same_roles(const HanoiParameter *one, const HanoiParameter *other)
{
    for (int i = 0; i < HANOI_MAX_PARAMETERS; i++)
        if (one[i].name != other[i].name || one[i].role != other[i].role)
            return false;
    return true;
}

/* The solver's description may not last, so the roles of its parameters are copied. */
static Function function_to_record(HanoiRecorder *recording, const SolverCall *call)
{
    const HanoiFunction *description = call->function;
    Function function = function_described(description);

    HanoiParameter roles[HANOI_MAX_PARAMETERS];
    memset(roles, 0, sizeof roles); /* details are compared byte by byte */
    for (int i = 0; i < function.parameter_count; i++)
        roles[i].role = description->parameters[i].role;

    /* Local variables follow the parameters, and only they have names here. */
    int place = function.parameter_count;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX && place < HANOI_MAX_PARAMETERS; role++) {
        const char *name = call->locals[role];
        if (name != NULL) {
            roles[place].name = recorder_keep_detail(recording->recorder, name, strlen(name) + 1);
            roles[place].role = role;
            place++;
        }
    }

    /* Most calls are of the same function as the one before. */
    if (recording->last_roles == NULL || !have_same_roles(recording->last_roles, roles))
        recording->last_roles = recorder_keep_detail(recording->recorder, roles, sizeof roles);
    function.detail = recording->last_roles;
    return function;
}

enum { NUMBER_SIZE = 1 + HANOI_COUNT_TEXT_SIZE };

/* printf would take longer than all the rest of recording a call. */
static void write_number(int number, char text[NUMBER_SIZE])
{
    text[0] = '-';
    count_format((Count)llabs(number), number < 0 ? text + 1 : text);
}

/* The frame points into disks_text. */
static Frame frame_to_record(HanoiRecorder *recording, const Function *function,
                             const SolverCall *call, char disks_text[NUMBER_SIZE])
{
    const Roles *roles = &call->roles;
    Frame frame = {.function = function,
                   .detail = recorder_keep_detail(recording->recorder, roles, sizeof *roles)};
    write_number(roles->disks, disks_text);

    for (int i = 0; i < function->parameter_count; i++) {
        HanoiRole role = function_parameter_role(function, i);
        if (call->values[i] != NULL)
            frame.arguments[i] = call->values[i];
        else if (role == HANOI_DISKS)
            frame.arguments[i] = disks_text;
        else if (role <= HANOI_AUX && roles->peg[role] != HANOI_NO_PEG)
            frame.arguments[i] = recording->puzzle.names[roles->peg[role]];
    }
    return frame;
}

/* ---- What a solver tells us ---- */

bool recording_enter(HanoiRecorder *recording, int line, const SolverCall *call)
{
    if (!check_call(recording, call))
        return false;

    char disks_text[NUMBER_SIZE];
    Function function = function_to_record(recording, call);
    Frame frame = frame_to_record(recording, &function, call, disks_text);
    return recorder_enter(recording->recorder, line, &frame);
}

bool hanoi_enter(HanoiRecorder *recorder, const HanoiFunction *function, int line, int disks,
                 HanoiPeg from, HanoiPeg to, HanoiPeg aux)
{
    SolverCall call = {.function = function, .roles = {.disks = disks, .peg = {from, to, aux}}};
    return recording_enter(recorder, line, &call);
}

void hanoi_move(HanoiRecorder *recorder, int line, int disk, HanoiPeg from, HanoiPeg to)
{
    if (running_function(recorder) == NULL)
        return;
    if (!check_peg(recorder, from) || !check_peg(recorder, to))
        return;

    Move move = {disk, from, to};
    const Move *kept = recorder_keep_detail(recorder->recorder, &move, sizeof move);
    recorder_move(recorder->recorder, line, kept);
}

void recording_rebind(HanoiRecorder *recording, int line, const SolverCall *call)
{
    const Function *running = running_function(recording);
    if (running == NULL || !check_roles(recording, &call->roles))
        return;

    Function function = *running;
    if (call->function != NULL)
        function = function_to_record(recording, call);

    char disks_text[NUMBER_SIZE];
    Frame frame = frame_to_record(recording, &function, call, disks_text);
    recorder_rebind(recording->recorder, line, &frame);
}

void hanoi_rebind(HanoiRecorder *recorder, int line, int disks, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    SolverCall call = {.roles = {.disks = disks, .peg = {from, to, aux}}};
    recording_rebind(recorder, line, &call);
}

void hanoi_leave(HanoiRecorder *recorder, int line)
{
    if (!recording_has_stopped(recorder))
        recorder_leave(recorder->recorder, line, NULL);
}

void recording_loop_forever(HanoiRecorder *recording, int line)
{
    if (!recording_has_stopped(recording))
        recorder_loop_forever(recording->recorder, line);
}

void recording_stop(HanoiRecorder *recording, Runaway why)
{
    if (!recording_has_stopped(recording))
        recorder_stop(recording->recorder, why, NULL);
}

/* ---- The end ---- */

static const Trace *recorded_so_far(HanoiRecorder *recording, HanoiError *error)
{
    if (recording->misuse == MSG_NONE)
        return recorder_so_far(recording->recorder, error);

    FAIL(error, recording->misuse, NUMBER("peg", recording->bad_peg),
         NUMBER("last", recording->puzzle.pegs - 1));
    return NULL;
}

bool recording_find_ending(HanoiRecorder *recording, const Puzzle *puzzle, Ending *ending)
{
    const Trace *recorded = recorded_so_far(recording, NULL);
    if (recorded == NULL)
        return false;

    if (recording->binder == NULL)
        recording->binder = binder_new(recorded, &recording->puzzle);
    const Trace *played = binder_play(recording->binder, &puzzle->start);
    if (played == NULL)
        return false;

    *ending = (Ending){.fault = trace_fault(played),
                       .is_endless = trace_is_endless(played),
                       .board = trace_final_board(played),
                       .moves = played->root->total[UNIT_MOVES]};
    if (played->root->total[UNIT_STEPS] == COUNT_MAX)
        ending->moves = COUNT_MAX;
    return true;
}

void recording_free(HanoiRecorder *recording)
{
    g_clear_pointer(&recording->binder, binder_free);
    recorder_free(recording->recorder);
    g_free(recording);
}

HanoiTrace *hanoi_recorder_finish(HanoiRecorder *recorder, HanoiError *error)
{
    Trace *trace = NULL;
    const Trace *recorded = recorded_so_far(recorder, error);
    if (recorded != NULL)
        trace = bind_trace(recorded, &recorder->puzzle, error);

    recording_free(recorder);
    return trace;
}
