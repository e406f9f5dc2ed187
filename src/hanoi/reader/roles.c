/*
 * Which parameters are pegs, and which is from, to and aux. Each guess is scored against what a
 * call really does. Names count only where that leaves a doubt, as it does in a wrong program.
 */
#include <string.h>

#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/names.h"
#include "hanoi/reader/program.h"

enum {
    BASE_MOVE = 5,
    OWN_MOVE = 4,
    A_CALL = 4,
    HINT = 3,
    HABIT = 5,
    PERFECT = 100,
    UNFOLLOWED = -50
};

/* What a call with these pegs does. A move here is from its first source to its last target. */
typedef struct {
    Call call, first, last;
    Move base, own;
    int calls;
    bool is_stopped;
} Evidence;

static Move observe(Machine *m, Evidence *evidence, int size, bool notes_calls)
{
    Call call = evidence->call;
    Move whole = {.from = HANOI_NO_PEG};
    Channel surest = CHANNEL_COUNT;
    call.slot[call.shape->size_slot] = size - call.shape->size_offset;
    m->steps_left = MAX_SETUP_STEPS;
    follow_call(m, &call);
    for (guint i = 0; i < m->deeds->len; i++) {
        const Deed *deed = &g_array_index(m->deeds, Deed, i);
        bool is_call =
            deed->kind == DEED_CALL && !deed->is_returned == (deed->channel != CHANNEL_RETURNED);
        evidence->is_stopped = evidence->is_stopped || (deed->kind == DEED_STOP && !deed->doubt &&
                                                        deed->channel == CHANNEL_PRINTED);
        /* A placed move takes its source from the roles, so it is no evidence of them. */
        if (deed->kind == DEED_MOVE && deed->channel <= surest && deed->channel != CHANNEL_PLACED &&
            (whole.from == HANOI_NO_PEG || (deed->wording & TELLS_OF_TOWER) == 0)) {
            whole.from = deed->channel < surest ? deed->move.from : whole.from;
            whole.to = deed->move.to;
            surest = deed->channel;
        }
        if ((is_call || deed->kind == DEED_REBIND) && notes_calls &&
            deed->call.shape == call.shape) {
            evidence->first = evidence->calls++ == 0 ? deed->call : evidence->first;
            evidence->last = deed->call;
        }
        if (deed->kind == DEED_REBIND && surest != CHANNEL_COUNT)
            break;
    }
    g_array_set_size(m->deeds, 0);
    return whole;
}

static int score_behaviour(const Evidence *evidence, int from, int to)
{
    int64_t source = evidence->call.slot[from];
    int64_t target = evidence->call.slot[to];
    const int64_t *first = evidence->first.slot;
    const int64_t *last = evidence->last.slot;
    bool parks =
        evidence->calls > 0 && first[from] == source && first[to] != target && first[to] != source;
    bool rejoins =
        evidence->calls > 0 && last[to] == target && last[from] != source && last[from] != target;
    bool has_middle = evidence->own.from == source && evidence->own.to == target;
    return BASE_MOVE * (evidence->base.from == source && evidence->base.to == target) +
           OWN_MOVE * (has_middle || (evidence->calls == 3 && evidence->own.from == HANOI_NO_PEG)) +
           A_CALL * (parks + rejoins);
}

static bool slot_suggests(const Shape *shape, int slot, HanoiRole role)
{
    return shape->parameter[slot] != NULL && name_suggests(shape->parameter[slot]->text, role);
}

/* Authors mostly start on the leftmost peg, and often end on the rightmost. */
static int score_places(Machine *m, HanoiPeg source, HanoiPeg target)
{
    const char *names[HANOI_MAX_PEGS] = {0};
    HanoiPeg places[HANOI_MAX_PEGS];
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++)
        names[peg] = value_text(&m->passing, m->dialect, m->pegs[peg]);
    if (!names_tell_order(names, m->peg_count, places))
        return HABIT + 1; /* nothing speaks against either */
    return HABIT * (places[source] == 0) + (places[target] == m->peg_count - 1);
}

/* They also mostly put from first among the parameters. */
static int score_habits(Machine *m, const Call *call, int from, int to)
{
    const Shape *shape = call->shape;
    bool is_first = true;
    int hints = slot_suggests(shape, from, HANOI_FROM) + slot_suggests(shape, to, HANOI_TO);
    for (int slot = 0; slot < shape->slots; slot++) {
        if (shape->kind[slot] != SLOT_PEG)
            continue;
        is_first = is_first && slot >= from;
        hints += slot != from && slot != to && slot_suggests(shape, slot, HANOI_AUX);
    }
    return HINT * hints + HABIT * is_first +
           score_places(m, (HanoiPeg)call->slot[from], (HanoiPeg)call->slot[to]);
}

static int spare_slot(const Evidence *evidence, int from, int to)
{
    const Shape *shape = evidence->call.shape;
    int spare = -1;
    for (int slot = 0; slot < shape->slots; slot++)
        if (shape->kind[slot] == SLOT_PEG && slot != from && slot != to &&
            (spare < 0 || evidence->first.slot[to] == evidence->call.slot[slot]))
            spare = slot;
    return spare;
}

/* Sets the likeliest roles for the slots that are now pegs, and gives their score. */
static int cast_roles(Machine *m, Shape *shape, const Call *call)
{
    enum { TALL = 5 };
    Evidence evidence = {.call = *call};
    evidence.own = observe(m, &evidence, TALL, true);
    evidence.base = observe(m, &evidence, 1, false);
    if (evidence.base.from == HANOI_NO_PEG && evidence.own.from == HANOI_NO_PEG &&
        !evidence.is_stopped)
        evidence.base = observe(m, &evidence, 0, false);
    int best = INT_MIN;
    for (int pair = 0; pair < shape->slots * shape->slots; pair++) {
        int from = pair / shape->slots;
        int to = pair % shape->slots;
        if (from == to || shape->kind[from] != SLOT_PEG || shape->kind[to] != SLOT_PEG)
            continue;
        int score = score_behaviour(&evidence, from, to);
        score +=
            score == BASE_MOVE + OWN_MOVE + 2 * A_CALL ? PERFECT : score_habits(m, call, from, to);
        if (score > best)
            memcpy(shape->role_slot, (int[]){from, to, spare_slot(&evidence, from, to)},
                   sizeof shape->role_slot);
        best = MAX(best, score);
    }
    bool has_moves = evidence.base.from != HANOI_NO_PEG || evidence.own.from != HANOI_NO_PEG;
    return best + (evidence.is_stopped ? UNFOLLOWED : 0) + (has_moves ? 0 : UNFOLLOWED / 2);
}

/* Names for a solver that works out its spare peg, in a file that never says what pegs are. */
enum { OWN_NAMES, FROM_ONE, FROM_ZERO, CHARACTERS, NAMINGS };

static Value stand_in(const Machine *m, int naming, HanoiPeg peg)
{
    static const char *const letters[] = {"A", "B", "C"};
    if (naming == CHARACTERS)
        return is_typed(m) ? integer_value('A' + peg, (Type){TYPE_CHARACTER, 8, false})
                           : string_value(letters[peg]);
    return integer_value(peg + (naming == FROM_ONE), int_type(m));
}

typedef struct {
    unsigned slots; /* a bit for each that is a peg */
    int naming;
} Guess;

static HanoiPeg add_unnamed_peg(Machine *m, const Shape *shape, int slot)
{
    m->pegs[m->peg_count] = unknown_value(shape->parameter[slot]);
    m->pegs[m->peg_count].tag = (int8_t)(m->peg_count + 1);
    return m->peg_count++;
}

static SlotKind kind_of_other(const Shape *shape, int slot, bool has_first_call)
{
    const Syntax *parameter = shape->parameter[slot];
    if (slot == shape->size_slot)
        return SLOT_SIZE;
    if (slot == 0)
        return SLOT_FIXED;
    if (shape->twin[slot] != 0 && has_first_call)
        return SLOT_TWIN;
    bool is_shared = (parameter->flags & IS_REFERENCE) != 0 && parameter->type.kind != TYPE_ANY;
    return is_shared || !has_first_call ? SLOT_PASSED : SLOT_FIXED;
}

/* Gives each peg slot a peg of its own: the first call's, as far as those are known and differ. */
static void lay_pegs(Machine *m, Shape *shape, Guess guess, Call *call)
{
    bool is_first = shape == m->solver;
    *call = (Call){.shape = shape};
    if (is_first) {
        m->peg_count = 0;
        m->peg_limit = MAX(MIN_PEGS, __builtin_popcount(guess.slots));
    }
    for (HanoiPeg peg = 0; guess.naming != OWN_NAMES && peg < MIN_PEGS; peg++)
        adopt_peg(m, stand_in(m, guess.naming, peg));
    for (int slot = 0, place = 0; slot < shape->slots; slot++) {
        shape->kind[slot] =
            (guess.slots >> slot & 1U) != 0 ? SLOT_PEG : kind_of_other(shape, slot, is_first);
        if (shape->kind[slot] != SLOT_PEG)
            continue;
        if (!is_first || guess.naming != OWN_NAMES) {
            call->slot[slot] = guess.naming != OWN_NAMES ? 2 * place : place % m->peg_count;
        } else if (shape->first[slot].kind == VALUE_POINTER && peg_of(m, shape->first[slot]) < 0) {
            call->slot[slot] = add_unnamed_peg(m, shape, slot);
            m->pegs[place] = tagged_like(shape->first[slot], m->pegs[place]);
        } else if (adopt_peg(m, shape->first[slot]) == place && m->peg_count > place) {
            call->slot[slot] = place;
        } else {
            call->slot[slot] = add_unnamed_peg(m, shape, slot);
        }
        if (is_first && shape->twin[slot] != 0)
            m->twins[place] = shape->first[shape->twin[slot]];
        place++;
    }
}

static int try_guess(Machine *m, Shape *shape, Guess guess, Call *call)
{
    lay_pegs(m, shape, guess, call);
    memset(m->labels, 0, sizeof m->labels);
    int score = cast_roles(m, shape, call) - guess.naming;
    const Value *from = &shape->first[shape->role_slot[HANOI_FROM]];
    /* Another argument of the same kind is likely a peg too. */
    for (int slot = 0; slot < shape->slots; slot++)
        if (shape->kind[slot] == SLOT_PEG)
            score += shape->first[slot].kind == from->kind &&
                             shape->first[slot].type.kind == from->type.kind
                         ? 1 - 2 * (shape->likeness[slot] == COUNTS)
                         : -2 * HINT;
    return score;
}

static bool is_plausible(const Machine *m, const Shape *shape, Guess guess, unsigned traded)
{
    int pegs = __builtin_popcount(guess.slots);
    if ((guess.slots & traded) != traded || (guess.slots >> shape->size_slot & 1U) != 0 ||
        ((guess.slots & ~traded) & 1U) != 0 || pegs < 2 || pegs > HANOI_MAX_PEGS ||
        (guess.slots != traded && pegs > MIN_PEGS))
        return false;
    for (int slot = 0; slot < shape->slots; slot++)
        if ((guess.slots & ~traded) >> slot & 1U &&
            (shape->first[slot].kind == VALUE_NOTHING || shape->first[slot].kind == VALUE_FUNCTION))
            return false;
    bool is_unnamed = shape->first[__builtin_ctz(guess.slots)].kind == VALUE_UNKNOWN;
    return guess.naming == OWN_NAMES || (pegs == 2 && is_unnamed && shape == m->solver);
}

/* It moves a disk when its size is 0, and calls that disk size + 1. */
static bool counts_from_zero(Machine *m, const Call *call)
{
    Evidence evidence = {.call = *call};
    return (call->shape->shown_plus_one >> call->shape->size_slot & 1U) != 0 &&
           observe(m, &evidence, 0, true).from != HANOI_NO_PEG && evidence.calls == 0;
}

static void describe(Shape *shape)
{
    HanoiParameter *shown = shape->shown.parameters;
    shape->shown = (HanoiFunction){.name = shape->function->text, .line = shape->function->line};
    for (int slot = shape->kind[0] != SLOT_PEG; slot < shape->slots; slot++, shown++) {
        *shown = (HanoiParameter){shape->parameter[slot] ? shape->parameter[slot]->text : "this",
                                  slot == shape->size_slot ? HANOI_DISKS : HANOI_OTHER};
        for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
            shown->role = shape->role_slot[role] == slot ? role : shown->role;
    }
}

/* The first call as the file makes it, even if that gives one peg twice. */
static void restore_first_call(const Machine *m, const Shape *shape, Guess guess, Call *call)
{
    for (int slot = 0; slot < shape->slots && guess.naming == OWN_NAMES; slot++)
        if (shape->kind[slot] == SLOT_PEG && shape->first[slot].kind != VALUE_UNKNOWN &&
            peg_of(m, shape->first[slot]) != HANOI_NO_PEG)
            call->slot[slot] = peg_of(m, shape->first[slot]);
    if (guess.naming != OWN_NAMES) {
        call->slot[shape->role_slot[HANOI_FROM]] = 0;
        call->slot[shape->role_slot[HANOI_TO]] = MIN_PEGS - 1;
    }
}

/* The slots that must be pegs. Of two sets of three that trade apart, the second is the twins. */
static unsigned traded_slots(Shape *shape)
{
    unsigned sets[2] = {0};
    for (int slot = 0; slot < shape->slots; slot++)
        if (shape->likeness[slot] == IS_TRADED && slot != shape->size_slot)
            sets[sets[0] != 0 && shape->group[slot] != shape->group[__builtin_ctz(sets[0])]] |=
                1U << slot;
    if (__builtin_popcount(sets[0]) != MIN_PEGS || __builtin_popcount(sets[1]) != MIN_PEGS ||
        (sets[0] & 1U) != 0)
        return sets[0] | sets[1];
    for (unsigned pegs = sets[0], twins = sets[1]; pegs != 0;
         pegs &= pegs - 1, twins &= twins - 1) {
        shape->twin[__builtin_ctz(pegs)] = __builtin_ctz(twins);
        shape->twin[__builtin_ctz(twins)] = __builtin_ctz(pegs);
    }
    return sets[0];
}

bool infer_roles(Machine *m, Shape *shape, Call *call)
{
    unsigned traded = traded_slots(shape);
    Guess best = {0};
    Guess last = {0};
    int best_score = INT_MIN;
    shape->is_ready = true;
    memset(m->goes_by_tags, true, sizeof m->goes_by_tags);
    for (unsigned each = 0; each < (unsigned)NAMINGS << shape->slots; each++) {
        Guess guess = {each / NAMINGS, (int)(each % NAMINGS)};
        int score = is_plausible(m, shape, guess, traded) ? try_guess(m, shape, last = guess, call)
                                                          : INT_MIN;
        best = score > best_score ? guess : best;
        best_score = MAX(score, best_score);
    }
    if (best.slots != last.slots || best.naming != last.naming)
        try_guess(m, shape, best, call);
    memset(m->goes_by_tags, false, sizeof m->goes_by_tags);
    memset(m->labels, 0, sizeof m->labels);
    shape->is_ready = best.slots != 0;
    if (shape->is_ready) {
        shape->size_offset = shape->size_offset || counts_from_zero(m, call);
        describe(shape);
        restore_first_call(m, shape, best, call);
    }
    return shape->is_ready;
}
