/* Small runs that settle how a program is to be read, and whether it can be read another way. */
#include <string.h>

#include "hanoi/reader/program.h"

enum { PROBE_DISKS = 3, MOST_PROBES = 12 };

typedef struct {
    bool is_reversed;
    bool drops_narration;
    unsigned dropped; /* a bit for each wording, in the order that they first appear */
} Variation;

enum { MOST_WORDINGS = 7 };

static int wording_number(const Probe *probe, int move)
{
    unsigned seen[MOST_WORDINGS];
    int count = 0;
    for (int i = 0; i <= move && count < MOST_WORDINGS; i++) {
        int number = 0;
        while (number < count && seen[number] != probe->wordings[i])
            number++;
        if (probe->wordings[i] == probe->wordings[move])
            return number;
        seen[number] = probe->wordings[i];
        count += number == count;
    }
    return MOST_WORDINGS;
}

/* Whether the moves carry a whole tower from where they start. If so, ends says how. */
static bool carries_tower(const Probe *probe, Variation variation, Move *ends)
{
    const Puzzle plain = {.disks = PROBE_DISKS, .pegs = HANOI_MAX_PEGS};
    Board board = {{0}};
    *ends = (Move){.from = HANOI_NO_PEG};
    for (int i = 0; i < probe->count; i++) {
        Move move = probe->moves[i];
        if ((variation.drops_narration && (probe->wordings[i] & TELLS_OF_TOWER) != 0) ||
            (variation.dropped != 0 && (variation.dropped >> wording_number(probe, i) & 1U) != 0))
            continue;
        move =
            variation.is_reversed ? (Move){0, move.to, move.from} : (Move){0, move.from, move.to};
        if (ends->from == HANOI_NO_PEG)
            board.on[ends->from = move.from] = tower_of(PROBE_DISKS);
        if (puzzle_judge_move(&plain, &board, move) != FAULT_NONE)
            return false;
        move.disk = smallest_disk(board.on[move.from]);
        board_toggle_move(&board, move);
    }
    ends->to = board_peg_of(&board, tower_of(PROBE_DISKS));
    return ends->to != HANOI_NO_PEG && ends->to != ends->from;
}

static bool have_same_moves(const Probe *a, const Probe *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (a->moves[i].from != b->moves[i].from || a->moves[i].to != b->moves[i].to)
            return false;
    return a->count == b->count;
}

static Channel surest_channel(const Probe *probe)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (probe->sure[channel] != NULL)
            return channel;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (probe->doubtful[channel] != NULL)
            return channel;
    return CHANNEL_PRINTED;
}

/* A solver may hand part of its work to another. A recursion that is none is just a helper. */
static bool ready_other_solvers(Machine *m)
{
    bool has_changed = false;
    for (Shape *shape = m->shapes; shape < m->shapes + m->shape_count; shape++) {
        if (shape->function == NULL || shape->is_ready || shape->closure.function == NULL)
            continue;
        shape->first[0] = m->solver->first[0];
        if (!infer_roles(m, shape, &(Call){0}))
            shape->function = NULL;
        has_changed = true;
    }
    return has_changed;
}

/* Takes in what a probe has shown. True if that changes what another would show. */
static bool learn(Program *program, const Probe *probe)
{
    Machine *m = program->machine;
    bool has_piles =
        probe->sure[CHANNEL_STACKED] || probe->doubtful[CHANNEL_STACKED] || m->findings.has_piles;
    bool has_changed = ready_other_solvers(m) || has_piles > program->has_piles ||
                       surest_channel(probe) != program->channel ||
                       memcmp(m->goes_by_tags, m->findings.has_labels, sizeof m->goes_by_tags) != 0;
    memcpy(m->goes_by_tags, m->findings.has_labels, sizeof m->goes_by_tags);
    program->has_piles = program->has_piles || has_piles;
    program->channel = surest_channel(probe);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        program->channels |= probe->sure[channel] || probe->doubtful[channel] ? 1U << channel : 0;
    return has_changed;
}

/* A wrong base case may leave moves only in the smallest runs. */
static void probe_for_moves(Program *program, Probe *probe)
{
    program_probe(program, program->channel, PROBE_DISKS, probe);
    for (int disks = 1; disks < PROBE_DISKS && probe->snag.problem == MSG_NONE; disks++) {
        Channel channel = surest_channel(probe);
        if (probe->sure[channel] != NULL || probe->doubtful[channel] != NULL ||
            probe->odd[channel] != NULL)
            return;
        program_probe(program, program->channel, disks, probe);
    }
}

static Snag probe_until_settled(Program *program, Probe *probe)
{
    Machine *m = program->machine;
    for (int round = 0; round < MOST_PROBES; round++) {
        unsigned surprises = m->surprises;
        int pegs = m->peg_count;
        probe_for_moves(program, probe);
        if (learn(program, probe) || surprises != m->surprises || pegs != m->peg_count)
            continue;
        if (probe->snag.problem == MSG_NONE && probe->doubtful[program->channel] != NULL)
            return (Snag){MSG_CODE_UNKNOWN_CONDITION, probe->doubtful[program->channel]};
        return probe->snag;
    }
    return (Snag){MSG_CODE_SHARED_STATE, m->solver->function};
}

/* A number that is passed along, such as a depth, may turn out to steer after all. */
static bool let_numbers_steer(Program *program)
{
    Shape *shape = program->root.shape;
    bool has_any = false;
    for (int slot = 1; slot < shape->slots; slot++) {
        if (shape->kind[slot] == SLOT_PASSED && shape->first[slot].kind == VALUE_INTEGER &&
            (shape->parameter[slot]->flags & IS_REFERENCE) == 0) {
            shape->kind[slot] = SLOT_STEERS;
            program->root.slot[slot] = shape->first[slot].integer;
            has_any = true;
        }
    }
    return has_any;
}

/* To say that a solver makes no move, we must have understood all that it does. */
static Snag why_no_moves(const Program *program, const Probe *probe)
{
    const Findings *findings = &program->machine->findings;
    const Shape *shape = program->root.shape;
    int traded = 0;
    for (int slot = 0; slot < shape->slots; slot++)
        traded += shape->likeness[slot] >= IS_REPLACED && shape->kind[slot] == SLOT_PEG;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (probe->odd[channel] != NULL)
            return (Snag){MSG_CODE_UNCLEAR_MOVE, probe->odd[channel]};
    if (findings->three_pegs != NULL)
        return (Snag){MSG_CODE_UNCLEAR_MOVE, findings->three_pegs};
    if (findings->counter != NULL || traded < 2)
        return (Snag){traded < 2 ? MSG_CODE_NO_PEGS : MSG_CODE_ONLY_COUNTS, shape->function};
    return (Snag){findings->effect != NULL ? MSG_CODE_UNCLEAR_MOVE : MSG_NONE, findings->effect};
}

static const Syntax *disagreement(Program *program, const Probe *own, Channel other)
{
    Probe theirs;
    if (other == program->channel || (own->sure[other] == NULL && own->doubtful[other] == NULL))
        return NULL;
    program_probe(program, other, PROBE_DISKS, &theirs);
    return have_same_moves(own, &theirs) ? NULL
           : own->sure[other]            ? own->sure[other]
                                         : own->doubtful[other];
}

static Snag check_moves(Program *program, Probe *probe)
{
    const Shape *shape = program->root.shape;
    Move ends;
    program->narrates = !carries_tower(probe, (Variation){0}, &ends) &&
                        carries_tower(probe, (Variation){.drops_narration = true}, &ends);
    if (program->narrates)
        program_probe(program, program->channel, PROBE_DISKS, probe);
    if (program->has_piles && (shape->short_piles >> shape->role_slot[HANOI_FROM] & 1U) != 0)
        return (Snag){MSG_CODE_PILE_IS_SHORT,
                      program->machine->first_arguments[shape->role_slot[HANOI_FROM]]};
    program->looks_right =
        carries_tower(probe, (Variation){0}, &ends) && ends.from == program->from;
    if (program->looks_right)
        program->to = ends.to;
    bool piles_are_clear = !probe->doubtful[CHANNEL_STACKED] && !probe->odd[CHANNEL_STACKED];
    const Syntax *rival = piles_are_clear ? disagreement(program, probe, CHANNEL_STACKED) : NULL;
    return (Snag){rival != NULL ? MSG_CODE_TWO_READINGS : MSG_NONE, rival};
}

Snag settle_reading(Program *program)
{
    Machine *m = program->machine;
    Shape *shape = m->solver;
    Probe probe;
    m->disks = PROBE_DISKS;
    if (!infer_roles(m, shape, &program->root))
        return (Snag){MSG_CODE_NO_PEGS, shape->function};
    m->findings = (Findings){0};
    program->from = (HanoiPeg)program->root.slot[shape->role_slot[HANOI_FROM]];
    program->to = (HanoiPeg)program->root.slot[shape->role_slot[HANOI_TO]];
    Snag snag = probe_until_settled(program, &probe);
    if (snag.problem != MSG_NONE &&
        (!let_numbers_steer(program) || probe_until_settled(program, &probe).problem != MSG_NONE))
        return snag;
    if ((shape->function->flags & IS_DECORATED) != 0 && program->channel != CHANNEL_RETURNED)
        return (Snag){MSG_CODE_DECORATED, shape->function};
    if (probe.count == 0)
        return why_no_moves(program, &probe);
    return check_moves(program, &probe);
}

const Syntax *rival_reading(Program *program)
{
    Probe probe;
    Move ends;
    program_probe(program, program->channel, PROBE_DISKS, &probe);
    if (carries_tower(&probe, (Variation){0}, &ends))
        return NULL;
    const Syntax *own = probe.sure[program->channel];
    bool may_be_reversed =
        program->channel > CHANNEL_STACKED || (probe.wordings[0] & LACKS_DIRECTION) != 0;
    if (may_be_reversed && carries_tower(&probe, (Variation){.is_reversed = true}, &ends))
        return own; /* it may well give the target first */
    int wordings = 0;
    for (int i = 0; i < probe.count; i++)
        wordings = MAX(wordings, MIN(wording_number(&probe, i) + 1, MOST_WORDINGS));
    for (unsigned dropped = 1; dropped + 1 < 1U << wordings; dropped++)
        if (carries_tower(&probe, (Variation){.dropped = dropped}, &ends))
            return own; /* some of its lines may only trace the calls */
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Syntax *rival = disagreement(program, &probe, channel);
        if (rival != NULL ||
            (probe.odd[channel] != NULL && channel <= MAX(program->channel, CHANNEL_STACKED)))
            return rival != NULL ? rival : probe.odd[channel];
    }
    return NULL;
}
