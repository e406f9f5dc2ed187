/* Compares a student's arguments with a call's, and names the mistake that they make. */
#include "hanoi/explain/correction.h"

#include "hanoi/explain/plan.h"
#include "hanoi/explain/purpose.h"

/* The roles for which both have a peg. A call with no aux does not mind what is given for it. */
static RoleSet shared_roles(const Roles *a, const Roles *b)
{
    RoleSet shared = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (a->peg[role] != HANOI_NO_PEG && b->peg[role] != HANOI_NO_PEG)
            shared |= 1U << role;
    return shared;
}

static RoleSet wrong_roles(const Roles *right, const Roles *given)
{
    return roles_changed(right, given) & shared_roles(right, given);
}

static bool is_same_call(const Roles *right, const Roles *given)
{
    return right->disks == given->disks && wrong_roles(right, given) == 0;
}

static bool is_solved(const Narrator *narrator)
{
    return trace_outcome(narrator->trace) == HANOI_SOLVED;
}

static bool mends_call(const Narrator *narrator, const Node *owner, const Event *call, Roles answer)
{
    if (is_solved(narrator) || is_same_call(frame_roles(call->callee->frame), &answer))
        return false;

    Roles planned;
    if (!planned_call(trace_puzzle(narrator->trace), owner, call, &planned))
        return false;
    return is_same_call(&planned, &answer);
}

const char *explain_mended_call(const Narrator *narrator, const Node *owner, const Event *call,
                                Roles answer)
{
    if (!mends_call(narrator, owner, call, answer))
        return "";
    return SAY(narrator->pool, MSG_WRONG_IS_THE_CODE, NUMBER("line", call->line),
               TEXT("call", phrase_call(narrator, call->callee->frame, CALL_PLAIN)));
}

static bool moves_as_many_as_it_says(const Event *call)
{
    int disks = frame_roles(call->callee->frame)->disks;
    Transfer transfer;
    if (event_transfer(call, &transfer))
        return disk_count(transfer.disks) == disks;
    return disks == 0 && call->callee->total[UNIT_MOVES] == 0;
}

static Message disks_message(const Narrator *narrator, const Event *call, int given)
{
    /* A number that was too long to read cannot be quoted. */
    if (given == INT_MAX || given == -INT_MAX)
        return MSG_WRONG_BY_FAR;
    if (!is_solved(narrator) || !moves_as_many_as_it_says(call))
        return MSG_WRONG_PASSED;

    const Frame *caller = call->frame;
    bool shrinks =
        caller != NULL && frame_roles(call->callee->frame)->disks < frame_roles(caller)->disks;
    if (shrinks && given >= frame_roles(caller)->disks)
        return MSG_WRONG_NO_SMALLER;
    return MSG_WRONG_DISKS;
}

const char *explain_wrong_disks(const Narrator *narrator, const Event *call, int given)
{
    const Frame *right = call->callee->frame;
    if (given == frame_roles(right)->disks)
        return "";

    return SAY(narrator->pool, disks_message(narrator, call, given),
               TEXT("name", function_role_name(right->function, HANOI_DISKS)),
               NUMBER("given", given), NUMBER("right", frame_roles(right)->disks));
}

static Message peg_message(const Narrator *narrator, Purpose purpose, HanoiRole role,
                           HanoiPeg given)
{
    /* Where there is no reason to give, we say only what the code does. */
    bool aux_was_chosen = role == HANOI_AUX && trace_puzzle(narrator->trace)->pegs > MIN_PEGS;
    if (!is_solved(narrator) || purpose.own.disks == 0 || aux_was_chosen)
        return MSG_WRONG_PASSED;

    if (role == HANOI_FROM)
        return MSG_WRONG_FROM;
    if (role == HANOI_AUX)
        return MSG_WRONG_AUX;
    if (given == purpose.own.from)
        return MSG_WRONG_TO_STAYS;
    if (purpose.kind == PURPOSE_UNCOVER && given == purpose.other.to)
        return MSG_WRONG_TO_BLOCKS;
    return MSG_WRONG_TO;
}

const char *explain_wrong_peg(const Narrator *narrator, const Node *owner, const Event *call,
                              HanoiRole role, HanoiPeg given)
{
    const Frame *right = call->callee->frame;
    if (given == frame_roles(right)->peg[role])
        return "";

    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), owner, call);
    return SAY(narrator->pool, peg_message(narrator, purpose, role, given),
               TEXT("name", function_role_name(right->function, role)),
               TEXT("given", phrase_peg(narrator, given)),
               TEXT("right", phrase_peg(narrator, frame_roles(right)->peg[role])),
               TEXT("disks", phrase_disks(narrator, purpose.own.disks)),
               NUMBER("count", disk_count(purpose.own.disks)),
               TEXT("others", phrase_disks(narrator, purpose.other.disks)));
}

/* A bit for each peg that holds one of these roles. */
static unsigned pegs_in(const Roles *roles, RoleSet which)
{
    unsigned pegs = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (role_set_has(which, role) && roles->peg[role] != HANOI_NO_PEG)
            pegs |= 1U << roles->peg[role];
    return pegs;
}

static bool keeps_roles(const Frame *caller, Roles answer, RoleSet asked)
{
    return caller != NULL && (roles_changed(frame_roles(caller), &answer) & asked) == 0;
}

/* Which mistake the pegs of an answer make, taken together. */
static Message mistake_in_pegs(const Event *call, Roles answer, RoleSet wrong)
{
    const Roles *right = frame_roles(call->callee->frame);
    RoleSet asked = shared_roles(right, &answer);

    if (__builtin_popcount(wrong) == 1)
        return MSG_WRONG_ROLES;
    if (__builtin_popcount(pegs_in(&answer, asked)) < __builtin_popcount(asked))
        return MSG_WRONG_REPEATED;
    if (keeps_roles(call->frame, answer, asked))
        return MSG_WRONG_KEPT_ROLES;
    if (pegs_in(&answer, wrong) == pegs_in(right, wrong))
        return MSG_WRONG_MIXED_UP;
    return MSG_WRONG_ROLES;
}

static const char *say_mistake(TextPool *pool, const Event *call, Roles answer, RoleSet wrong)
{
    const char *names[PEG_ROLES];
    int count = role_names(call->callee->frame->function, wrong, names);
    for (int i = 0; i < count; i++)
        names[i] = SAY(pool, MSG_PARAMETER, TEXT("name", names[i]));

    return SAY(pool, mistake_in_pegs(call, answer, wrong),
               TEXT("names", pool_list(pool, names, count)), NUMBER("count", count));
}

const char *explain_wrong_call(const Narrator *narrator, const Node *owner, const Event *call,
                               Roles answer)
{
    TextPool *pool = narrator->pool;
    const Frame *right = call->callee->frame;
    if (mends_call(narrator, owner, call, answer)) {
        Frame better = frame_imagined(right->function, &answer);
        return SAY(pool, MSG_WRONG_CODE_SHOULD, NUMBER("line", call->line),
                   TEXT("better", phrase_call(narrator, &better, CALL_PLAIN)),
                   TEXT("call", phrase_call(narrator, right, CALL_PLAIN)));
    }

    const char *said = explain_wrong_disks(narrator, call, answer.disks);
    RoleSet wrong = wrong_roles(frame_roles(right), &answer);
    if (wrong == 0)
        return said;

    /* In a run that goes wrong, the mistake may be the code's. */
    if (is_solved(narrator))
        said = pool_then(pool, said, say_mistake(pool, call, answer, wrong));

    HanoiRole first = (HanoiRole)__builtin_ctz(wrong);
    return pool_then(pool, said,
                     explain_wrong_peg(narrator, owner, call, first, answer.peg[first]));
}

static const char *parameter_names(TextPool *pool, const Function *function)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    strings_add(names, function_role_name(function, HANOI_DISKS));
    for (int place = 0; place < PEG_ROLES; place++)
        strings_add(names, function_role_name(function, function_role_at(function, place)));
    return pool_join(pool, ", ", names);
}

const char *ask_for_arguments(const Narrator *narrator, const Event *call)
{
    const char *names = parameter_names(narrator->pool, call->callee->frame->function);
    if (call->frame == NULL)
        return pool_then(narrator->pool, phrase_task(narrator),
                         SAY(narrator->pool, MSG_PREDICT_FIRST, TEXT("names", names)));

    return SAY(narrator->pool, MSG_PREDICT_QUESTION,
               TEXT("caller", phrase_call(narrator, call->frame, CALL_NAMED)),
               NUMBER("line", call->line), TEXT("names", names));
}
