/* Compares a student's arguments with a call's, and names the mistake that they make. */
#include "hanoi/explain/correction.h"

#include "explain/cited_lines.h"
#include "hanoi/explain/plan.h"
#include "hanoi/explain/purpose.h"

static bool is_solved(const Narrator *narrator)
{
    return trace_outcome(narrator->trace) == HANOI_SOLVED;
}

/* ---- Comparing two calls ---- */

/* A call with no aux does not mind what is given for it, and an answer may leave it out. */
static bool both_have(const Roles *right, const Roles *answer, HanoiRole role)
{
    return right->peg[role] != HANOI_NO_PEG && answer->peg[role] != HANOI_NO_PEG;
}

static bool is_wrong(const Roles *right, const Roles *answer, HanoiRole role)
{
    return both_have(right, answer, role) && right->peg[role] != answer->peg[role];
}

static int count_wrong_pegs(const Roles *right, const Roles *answer)
{
    int count = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (is_wrong(right, answer, role))
            count++;
    return count;
}

static bool is_same_call(const Roles *right, const Roles *answer)
{
    return right->disks == answer->disks && count_wrong_pegs(right, answer) == 0;
}

static bool repeats_a_peg(const Roles *roles)
{
    const HanoiPeg *peg = roles->peg;
    return peg[HANOI_FROM] == peg[HANOI_TO] || peg[HANOI_AUX] == peg[HANOI_FROM] ||
           peg[HANOI_AUX] == peg[HANOI_TO];
}

/* ---- An answer that is better than the code ---- */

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
    return SAY(narrator->pool, MSG_WRONG_IS_THE_CODE, cite_line(narrator->pool, "line", call->line),
               TEXT("call", phrase_call(narrator, call->callee->frame, CALL_PLAIN)));
}

/* ---- One argument ---- */

/* Where the disks give no reason, we say only what the code does. */
static Message what_code_passes(const Event *call)
{
    return call->line > 0 ? MSG_WRONG_PASSED_AT_LINE : MSG_WRONG_PASSED;
}

/* The disks that a call moves, if they are as many as its argument says. Otherwise none. */
static DiskSet disks_as_asked(const Event *call)
{
    Transfer transfer;
    if (!event_transfer(call, &transfer))
        return 0;
    if (disk_count(transfer.disks) != frame_roles(call->callee->frame)->disks)
        return 0;
    return transfer.disks;
}

/* Whether the code makes the job smaller, and the answer does not. */
static bool fails_to_shrink(const Event *call, int given)
{
    if (call->frame == NULL)
        return false;

    int callers = frame_roles(call->frame)->disks;
    return frame_roles(call->callee->frame)->disks < callers && given >= callers;
}

static Message disks_message(const Narrator *narrator, const Event *call, int given)
{
    /* A number that was too long to read cannot be quoted. */
    if (given == INT_MAX || given == -INT_MAX)
        return MSG_WRONG_BY_FAR;
    if (!is_solved(narrator))
        return what_code_passes(call);

    if (fails_to_shrink(call, given))
        return MSG_WRONG_NO_SMALLER;
    if (disks_as_asked(call) == 0)
        return what_code_passes(call);
    return MSG_WRONG_DISKS;
}

const char *explain_wrong_disks(const Narrator *narrator, const Event *call, int given)
{
    const Frame *right = call->callee->frame;
    if (given == frame_roles(right)->disks)
        return "";

    return SAY(narrator->pool, disks_message(narrator, call, given),
               TEXT("name", function_role_name(right->function, HANOI_DISKS)),
               NUMBER("given", given), NUMBER("right", frame_roles(right)->disks),
               TEXT("disks", phrase_disks(narrator, disks_as_asked(call))),
               cite_line(narrator->pool, "line", call->line));
}

static Message goal_message(const Puzzle *puzzle, const Event *call, Purpose purpose,
                            HanoiPeg given)
{
    if (given == purpose.own.from)
        return MSG_WRONG_TO_STAYS;
    if (purpose.kind == PURPOSE_REJOIN)
        return MSG_WRONG_TO_FOLLOWS;
    if (purpose.kind == PURPOSE_UNCOVER && given == purpose.other.to)
        return MSG_WRONG_TO_BLOCKS;

    /* With more pegs, the disks might wait on the given one just as well. */
    if (purpose.kind == PURPOSE_UNCOVER && puzzle->pegs > MIN_PEGS)
        return what_code_passes(call);
    return MSG_WRONG_TO;
}

static Message peg_message(const Narrator *narrator, const Event *call, Purpose purpose,
                           HanoiRole role, HanoiPeg given)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    if (!is_solved(narrator) || purpose.own.disks == 0)
        return what_code_passes(call);

    if (role == HANOI_FROM)
        return MSG_WRONG_FROM;
    if (role == HANOI_TO)
        return goal_message(puzzle, call, purpose, given);

    bool spare_is_left_over =
        puzzle->pegs == MIN_PEGS && !repeats_a_peg(frame_roles(call->callee->frame));
    if (spare_is_left_over)
        return MSG_WRONG_AUX;
    return what_code_passes(call);
}

const char *explain_wrong_peg(const Narrator *narrator, const Node *owner, const Event *call,
                              HanoiRole role, HanoiPeg given)
{
    const Frame *right = call->callee->frame;
    const HanoiPeg *peg = frame_roles(right)->peg;
    if (given == peg[role])
        return "";

    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), owner, call);

    /* A wrong spare, of three pegs, can only be the start or the goal. */
    Message role_of_given = given == peg[HANOI_FROM] ? MSG_ROLE_FROM : MSG_ROLE_TO;

    return SAY(narrator->pool, peg_message(narrator, call, purpose, role, given),
               TEXT("name", function_role_name(right->function, role)),
               TEXT("given", phrase_peg(narrator, given)), PHRASE("role", role_of_given),
               TEXT("right", phrase_peg(narrator, peg[role])),
               TEXT("disks", phrase_disks(narrator, purpose.own.disks)),
               NUMBER("count", disk_count(purpose.own.disks)),
               TEXT("others", phrase_disks(narrator, purpose.other.disks)),
               cite_line(narrator->pool, "line", call->line));
}

/* ---- A whole answer ---- */

static bool copies_caller(const Event *call, const Roles *answer)
{
    if (call->frame == NULL)
        return false;

    const Roles *right = frame_roles(call->callee->frame);
    const Roles *caller = frame_roles(call->frame);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (both_have(right, answer, role) && answer->peg[role] != caller->peg[role])
            return false;
    return true;
}

/* Whether the answer gives this peg to some role, be it the right one or not. */
static bool uses_peg(const Roles *answer, HanoiPeg peg)
{
    return answer->peg[HANOI_FROM] == peg || answer->peg[HANOI_TO] == peg ||
           answer->peg[HANOI_AUX] == peg;
}

static bool has_right_pegs_in_some_order(const Roles *right, const Roles *answer)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (both_have(right, answer, role) && !uses_peg(answer, right->peg[role]))
            return false;
    return true;
}

/* Which mistake two or three wrong pegs make, taken together. */
static Message mistake_in_pegs(const Event *call, const Roles *answer)
{
    const Roles *right = frame_roles(call->callee->frame);

    /* Some programs repeat a peg themselves, in a call that needs no spare. */
    if (repeats_a_peg(right))
        return MSG_WRONG_ROLES;

    if (repeats_a_peg(answer))
        return MSG_WRONG_REPEATED;
    if (copies_caller(call, answer))
        return MSG_WRONG_KEPT_ROLES;
    if (has_right_pegs_in_some_order(right, answer))
        return MSG_WRONG_MIXED_UP;
    return MSG_WRONG_ROLES;
}

static const char *say_mistake(TextPool *pool, const Event *call, const Roles *answer)
{
    const Frame *right = call->callee->frame;
    const char *names[PEG_ROLES];
    int count = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(right->function, place);
        if (!is_wrong(frame_roles(right), answer, role))
            continue;

        const char *name = function_role_name(right->function, role);
        names[count] = SAY(pool, MSG_PARAMETER, TEXT("name", name));
        count++;
    }

    return SAY(pool, mistake_in_pegs(call, answer), TEXT("names", pool_list(pool, names, count)));
}

/* The start comes first, since the goal and then the spare are worked out from it. */
static const char *explain_first_wrong_peg(const Narrator *narrator, const Node *owner,
                                           const Event *call, const Roles *answer)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (is_wrong(frame_roles(call->callee->frame), answer, role))
            return explain_wrong_peg(narrator, owner, call, role, answer->peg[role]);
    return "";
}

const char *explain_wrong_call(const Narrator *narrator, const Node *owner, const Event *call,
                               Roles answer)
{
    TextPool *pool = narrator->pool;
    const Frame *right = call->callee->frame;
    if (frame_roles(right)->peg[HANOI_AUX] == HANOI_NO_PEG)
        answer.peg[HANOI_AUX] = HANOI_NO_PEG;

    if (mends_call(narrator, owner, call, answer)) {
        Frame better = frame_imagined(right->function, &answer);
        return SAY(pool, MSG_WRONG_CODE_SHOULD, cite_line(pool, "line", call->line),
                   TEXT("better", phrase_call(narrator, &better, CALL_PLAIN)),
                   TEXT("call", phrase_call(narrator, right, CALL_PLAIN)));
    }

    const char *said = explain_wrong_disks(narrator, call, answer.disks);

    /* In a run that goes wrong, the mistake may be the code's. */
    if (is_solved(narrator) && count_wrong_pegs(frame_roles(right), &answer) > 1)
        said = pool_then(pool, said, say_mistake(pool, call, &answer));

    return pool_then(pool, said, explain_first_wrong_peg(narrator, owner, call, &answer));
}

/* ---- The question ---- */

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
               cite_line(narrator->pool, "line", call->line), TEXT("names", names));
}
