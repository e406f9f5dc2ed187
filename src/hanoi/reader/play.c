/* Plays a program's deeds, call by call, into the recorder or into a small probe. */
#include <inttypes.h>

#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/program.h"

enum { PROBE_DEPTH = 6, PROBE_CALLS = 60, MOST_CALLS = 300000 };

typedef struct {
    Program *program;
    Machine *m;
    Channel channel;
    HanoiRecorder *recorder; /* one of these two is NULL */
    Probe *probe;
    const Puzzle *puzzle;
    bool has_ended;
    Board piles; /* the program's own, in the machine's numbering */
    int depth, calls;
    Snag snag;
    const Syntax *odd;
} Player;

static bool has_stopped(const Player *player)
{
    return player->snag.problem != MSG_NONE || player->has_ended ||
           (player->recorder != NULL && recording_has_stopped(player->recorder));
}

static int disks_of(const Call *call)
{
    return (int)CLAMP(call->slot[call->shape->size_slot], INT_MIN, INT_MAX - 1) +
           call->shape->size_offset;
}

static HanoiPeg peg_in_role(const Call *call, HanoiRole role)
{
    int slot = call->shape->role_slot[role];
    return slot >= 0 ? (HanoiPeg)call->slot[slot] : HANOI_NO_PEG;
}

typedef char NumberText[24];

static SolverCall frame_of(const Player *player, const Call *call, NumberText numbers[MAX_SLOTS])
{
    const Shape *shape = call->shape;
    const HanoiPeg *order = player->program->order;
    SolverCall frame = {.function = &shape->shown, .roles.disks = disks_of(call)};
    HanoiPeg *peg = frame.roles.peg;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        peg[role] = peg_in_role(call, role) >= 0 ? order[peg_in_role(call, role)] : HANOI_NO_PEG;
    if (peg[HANOI_AUX] == HANOI_NO_PEG && peg[HANOI_FROM] != peg[HANOI_TO] &&
        player->puzzle->pegs == MIN_PEGS)
        peg[HANOI_AUX] = third_peg(peg[HANOI_FROM], peg[HANOI_TO]);
    for (int slot = shape->kind[0] != SLOT_PEG, shown = 0; slot < shape->slots; slot++, shown++) {
        SlotKind kind = shape->kind[slot];
        if (kind == SLOT_PEG && shape->shown.parameters[shown].role == HANOI_OTHER) {
            frame.roles.spare |= 1U << order[call->slot[slot]];
            frame.values[shown] = player->puzzle->names[order[call->slot[slot]]];
        } else if (kind == SLOT_STEERS ||
                   (kind == SLOT_SIZE && call->slot[slot] != frame.roles.disks)) {
            g_snprintf(numbers[slot], sizeof(NumberText), "%" PRId64, call->slot[slot]);
            frame.values[shown] = numbers[slot];
        }
    }
    return frame;
}

static void move_top(Board *piles, HanoiPeg from, HanoiPeg to)
{
    board_toggle_move(piles, (Move){smallest_disk(piles->on[from]), from, to});
}

/* False if the call's body is not to be played. */
static bool enter(Player *player, const Call *call, int line)
{
    NumberText numbers[MAX_SLOTS];
    if (player->probe != NULL) {
        bool has_room = player->depth < PROBE_DEPTH && player->calls++ < PROBE_CALLS;
        player->probe->has_gap |= !has_room;
        return has_room;
    }
    SolverCall frame = frame_of(player, call, numbers);
    if (recording_enter(player->recorder, line, &frame))
        return true;
    /* A shared call has done its job before. If it had not, smaller runs would have shown that. */
    for (int disk = MIN(disks_of(call), HANOI_MAX_DISKS);
         player->m->findings.asks_board && disk > 0; disk--)
        move_top(&player->piles, peg_in_role(call, HANOI_FROM), peg_in_role(call, HANOI_TO));
    return false;
}

static void note_in_probe(Probe *probe, const Deed *deed, bool is_own)
{
    const Syntax **seen = deed->kind == DEED_ODD ? probe->odd
                          : deed->doubt          ? probe->doubtful
                                                 : probe->sure;
    if (seen[deed->channel] == NULL)
        seen[deed->channel] = deed->kind == DEED_MOVE && deed->doubt ? deed->doubt : deed->where;
    if (is_own && deed->kind == DEED_MOVE && probe->count < PROBE_MOVES) {
        probe->wordings[probe->count] = deed->wording;
        probe->moves[probe->count++] = deed->move;
        probe->unbroken += !probe->has_gap;
    }
}

static bool is_unexpected(const Player *player, const Deed *deed)
{
    if (deed->kind == DEED_MOVE)
        return (player->program->channels >> deed->channel & 1U) == 0;
    return deed->channel == player->channel || deed->channel == CHANNEL_PRINTED;
}

static void play_move(Player *player, const Deed *deed)
{
    const HanoiPeg *order = player->program->order;
    bool is_own = deed->channel == player->channel;
    if (player->program->narrates && (deed->wording & TELLS_OF_TOWER) != 0)
        return;
    if (deed->kind == DEED_MOVE && deed->channel == CHANNEL_STACKED)
        move_top(&player->piles, deed->move.from, deed->move.to);
    if (player->probe != NULL)
        note_in_probe(player->probe, deed, is_own);
    else if (is_own && deed->kind == DEED_MOVE && deed->doubt != NULL)
        player->snag = (Snag){MSG_CODE_UNKNOWN_CONDITION, deed->doubt};
    else if (is_own && deed->kind == DEED_MOVE)
        hanoi_move(player->recorder, deed->line, deed->move.disk, order[deed->move.from],
                   order[deed->move.to]);
    else if (player->odd == NULL && is_unexpected(player, deed))
        player->odd = deed->where;
}

static void play_call(Player *player, const Call *call, int line);

static void play_deed(Player *player, const Deed *deed)
{
    NumberText numbers[MAX_SLOTS];
    bool goes_by_result = player->channel == CHANNEL_RETURNED;
    if (deed->kind == DEED_MOVE || deed->kind == DEED_ODD) {
        play_move(player, deed);
    } else if (deed->doubt != NULL && deed->problem != MSG_CODE_NOT_PARSED &&
               deed->problem != MSG_CODE_OVER_BUDGET) {
        player->snag = (Snag){MSG_CODE_UNKNOWN_CONDITION, deed->doubt};
    } else if (deed->kind == DEED_STOP &&
               (deed->channel == CHANNEL_PRINTED || deed->channel == player->channel)) {
        player->snag = (Snag){deed->problem, deed->where};
    } else if (deed->kind == DEED_ENDLESS) {
        player->has_ended = true;
        if (player->recorder != NULL)
            recording_loop_forever(player->recorder, deed->line);
    } else if (deed->kind == DEED_CALL && goes_by_result == (deed->channel == CHANNEL_RETURNED)) {
        play_call(player, &deed->call, deed->line);
    } else if (deed->kind == DEED_REBIND && player->recorder != NULL && !goes_by_result) {
        SolverCall frame = frame_of(player, &deed->call, numbers);
        recording_rebind(player->recorder, deed->line, &frame);
    }
}

static void require_results_used(Player *player, guint first)
{
    for (guint i = first; i < player->m->deeds->len && !has_stopped(player); i++) {
        const Deed *deed = &g_array_index(player->m->deeds, Deed, i);
        if (deed->kind == DEED_CALL && !deed->is_returned)
            player->snag = (Snag){MSG_CODE_RESULT_UNUSED, deed->where};
    }
}

/* A call that asks about its piles is paused until the deeds before its question have been played,
 * and is then followed again from its start. */
static int play_body(Player *player, const Call *call)
{
    Machine *m = player->m;
    g_autoptr(GArray) boards =
        player->program->has_piles ? g_array_new(FALSE, FALSE, sizeof(Board)) : NULL;
    guint first = m->deeds->len;
    guint next = first;
    int return_line = 0;
    if (boards != NULL)
        g_array_append_val(boards, player->piles);
    for (bool is_paused = true; is_paused && !has_stopped(player);) {
        g_array_set_size(m->deeds, first);
        m->boards = boards != NULL ? &g_array_index(boards, Board, 0) : NULL;
        m->board_count = boards != NULL ? (int)boards->len : 0;
        return_line = follow_call(m, call);
        m->boards = NULL;
        is_paused = m->is_paused;
        for (guint end = is_paused ? m->deeds_at_pause : m->deeds->len;
             next < end && !has_stopped(player); next++) {
            Deed deed = g_array_index(m->deeds, Deed, next); /* a copy, since callees add more */
            play_deed(player, &deed);
            if (boards != NULL)
                g_array_append_val(boards, player->piles);
        }
    }
    if (player->channel == CHANNEL_RETURNED)
        require_results_used(player, first);
    g_array_set_size(m->deeds, first);
    return return_line;
}

static void play_call(Player *player, const Call *call, int line)
{
    if (!enter(player, call, line))
        return;
    if (player->recorder != NULL && player->calls++ == MOST_CALLS)
        player->snag = (Snag){MSG_CODE_OVER_BUDGET, call->shape->function};
    player->depth++;
    int return_line = play_body(player, call);
    player->depth--;
    if (player->recorder != NULL && !has_stopped(player))
        hanoi_leave(player->recorder, return_line);
}

static void play_first_call(Player *player, int disks)
{
    Call root = player->program->root;
    root.slot[root.shape->size_slot] = disks - root.shape->size_offset;
    player->m->disks = disks;
    player->piles.on[player->program->from] = tower_of(disks);
    play_call(player, &root, 0);
}

void program_probe(Program *program, Channel channel, int disks, Probe *probe)
{
    Player player = {.program = program, .m = program->machine, .channel = channel, .probe = probe};
    *probe = (Probe){0};
    player.m->steps_left = MAX_RUN_STEPS / 10;
    play_first_call(&player, disks);
    probe->snag = player.snag;
    probe->has_gap |= has_stopped(&player);
}

int program_moves(Program *program, int disks, Move *moves, int most, bool *is_whole)
{
    Probe probe;
    program_probe(program, program->channel, disks, &probe);
    int count = MIN(probe.unbroken, most);
    for (int i = 0; i < count; i++) {
        Move move = probe.moves[i];
        moves[i] = (Move){move.disk, program->order[move.from], program->order[move.to]};
    }
    *is_whole = !probe.has_gap && count == probe.count;
    return count;
}

Snag play_program(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle,
                  const Syntax **odd)
{
    Machine *m = program->machine;
    Player player = {.program = program,
                     .m = m,
                     .channel = program->channel,
                     .recorder = recorder,
                     .puzzle = puzzle};
    unsigned surprises = m->surprises;
    play_first_call(&player, puzzle->disks);
    *odd = player.odd;
    if (player.snag.problem == MSG_NONE && m->surprises != surprises)
        return (Snag){MSG_CODE_SHARED_STATE, program->root.shape->function};
    return player.snag;
}
