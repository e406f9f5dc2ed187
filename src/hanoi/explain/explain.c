/* The sentences for each kind of step: a call, a move, a return, and a loop's next round. */
#include "hanoi/explain/explain.h"

#include "explain/cited_lines.h"
#include "explain/steps.h"
#include "hanoi/explain/purpose.h"
#include "hanoi/explain/resume.h"

/* What this run's calls are called. */
static Message word_for_call(const Narrator *narrator)
{
    return trace_has_tasks(narrator->trace) ? MSG_UNIT_TASK : MSG_UNIT_CALL;
}

/* Says a message that may mention both transfers of a purpose. */
static const char *say_purpose(const Narrator *narrator, Message message, Purpose purpose)
{
    return SAY(narrator->pool, message, PHRASE("unit", word_for_call(narrator)),
               TEXT("disks", phrase_disks(narrator, purpose.own.disks)),
               NUMBER("count", disk_count(purpose.own.disks)),
               TEXT("from", phrase_peg(narrator, purpose.own.from)),
               TEXT("to", phrase_peg(narrator, purpose.own.to)),
               TEXT("others", phrase_disks(narrator, purpose.other.disks)),
               NUMBER("other_count", disk_count(purpose.other.disks)),
               TEXT("other_from", phrase_peg(narrator, purpose.other.from)),
               TEXT("other_to", phrase_peg(narrator, purpose.other.to)));
}

static bool goes_between(Move move, HanoiPeg from, HanoiPeg to)
{
    return move.from == from && move.to == to;
}

/* Where a call moves its largest disk twice: why that disk does not go straight. This is said at
 * such a move, and at the call that prepares for it. */
static const char *say_detour(const Narrator *narrator, const Node *owner, const Event *event)
{
    if (event->frame == NULL || trace_fault(narrator->trace) != FAULT_NONE)
        return "";

    bool is_preparing = event->kind == STEP_CALL && !event_is_last(owner, event);
    const Event *hop = is_preparing ? event + 1 : event;
    if (hop->kind != STEP_MOVE)
        return "";

    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const HanoiPeg *peg = frame_roles(event->frame)->peg;
    Move move = event_move(hop);
    bool is_first_hop = goes_between(move, peg[HANOI_FROM], peg[HANOI_AUX]);
    bool is_second_hop = goes_between(move, peg[HANOI_AUX], peg[HANOI_TO]);

    /* A rule may force the detour. Between two positions it may simply be shorter. */
    bool needs_saying = false;
    if (puzzle->forbids[peg[HANOI_FROM]][peg[HANOI_TO]])
        needs_saying = is_first_hop;
    else if (!puzzle_is_towers(puzzle))
        needs_saying = is_first_hop || (is_second_hop && is_preparing);
    if (!needs_saying)
        return "";

    return phrase_detour(narrator, (Move){move.disk, peg[HANOI_FROM], peg[HANOI_TO]});
}

const char *explain_purpose(const Narrator *narrator, const Node *owner, const Event *call)
{
    static const Message messages[] = {
        [PURPOSE_WHOLE_TASK] = MSG_WHY_WHOLE_TASK,   [PURPOSE_UNCOVER] = MSG_WHY_UNCOVER,
        [PURPOSE_MAKE_ROOM] = MSG_WHY_MAKE_ROOM,     [PURPOSE_CARRY] = MSG_WHY_CARRY,
        [PURPOSE_REJOIN] = MSG_WHY_REJOIN,           [PURPOSE_EMPTY_BEFORE] = MSG_WHY_EMPTY_BEFORE,
        [PURPOSE_EMPTY_AFTER] = MSG_WHY_EMPTY_AFTER,

        [PURPOSE_REARRANGE] = MSG_WHY_REARRANGE,     [PURPOSE_GATHER] = MSG_WHY_GATHER,
        [PURPOSE_SCATTER] = MSG_WHY_SCATTER,
    };

    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), owner, call);
    if (purpose.kind == PURPOSE_UNKNOWN)
        return SAY(narrator->pool, MSG_WHY_UNKNOWN,
                   NUMBER("count", frame_roles(call->callee->frame)->disks),
                   TEXT("from", phrase_peg(narrator, purpose.own.from)),
                   TEXT("to", phrase_peg(narrator, purpose.own.to)));

    const char *why = pool_then(narrator->pool, say_detour(narrator, owner, call),
                                say_purpose(narrator, messages[purpose.kind], purpose));
    if (purpose.kind != PURPOSE_UNCOVER && purpose.kind != PURPOSE_MAKE_ROOM)
        return why;

    /* A call that parks disks also says why it parks them there. */
    bool has_choice = trace_puzzle(narrator->trace)->pegs > MIN_PEGS;
    Message where = has_choice ? MSG_PARK_CHOSEN : MSG_PARK_FORCED;
    return pool_then(narrator->pool, why, say_purpose(narrator, where, purpose));
}

static Message roles_message(const Puzzle *puzzle, const Frame *frame)
{
    const HanoiPeg *peg = frame_roles(frame)->peg;
    if (peg[HANOI_AUX] == HANOI_NO_PEG)
        return MSG_ROLES_WITHOUT_SPARE;

    bool all_differ =
        peg[HANOI_FROM] != peg[HANOI_TO] && frame_role_of(frame, peg[HANOI_AUX]) == HANOI_AUX;
    if (puzzle->pegs == MIN_PEGS && all_differ)
        return MSG_ROLES_WITH_LEFTOVER;
    return MSG_ROLES_WITH_SPARE;
}

static const char *say_roles(const Narrator *narrator, const Frame *frame, Message unit)
{
    const HanoiPeg *peg = frame_roles(frame)->peg;
    const char *aux = "";
    if (peg[HANOI_AUX] != HANOI_NO_PEG)
        aux = phrase_peg(narrator, peg[HANOI_AUX]);

    return SAY(narrator->pool, roles_message(trace_puzzle(narrator->trace), frame),
               PHRASE("unit", unit), TEXT("from", phrase_peg(narrator, peg[HANOI_FROM])),
               TEXT("to", phrase_peg(narrator, peg[HANOI_TO])), TEXT("aux", aux),
               TEXT("from_name", function_role_name(frame->function, HANOI_FROM)),
               TEXT("to_name", function_role_name(frame->function, HANOI_TO)),
               TEXT("aux_name", function_role_name(frame->function, HANOI_AUX)));
}

/* How the roles differ from those before. Empty unless they are kept, or two trade pegs. */
static const char *say_change(const Narrator *narrator, Step step)
{
    TextPool *pool = narrator->pool;
    const Frame *before = step_frame_before(step);
    const Frame *after = step_frame_after(step);
    if (before == NULL)
        return "";
    if (frame_changed_roles(before, after) == 0)
        return SAY(pool, MSG_ROLES_KEPT);

    HanoiRole pair[2];
    if (!frame_is_swap(before, after, pair))
        return "";

    bool is_round = step.kind == STEP_REBIND;
    Message message = is_round ? MSG_ROUND_TRADED : MSG_ROLES_TRADED;
    Message parent = after->function->is_task ? MSG_PARENT_OF_TASK : MSG_PARENT_OF_CALL;
    const char *traded = SAY(pool, message, PHRASE("parent", parent),
                             TEXT("first", function_role_name(after->function, pair[0])),
                             TEXT("second", function_role_name(after->function, pair[1])));

    bool keeps_goal = pair[0] != HANOI_TO && pair[1] != HANOI_TO;
    if (is_round && keeps_goal)
        return pool_then(pool, traded, SAY(pool, MSG_ROUND_KEEPS_GOAL));
    return traded;
}

/* Why the new arguments of a call or a rebind are what they are. */
static const char *explain_arguments(const Narrator *narrator, Step step, const char *reason)
{
    Message unit = step.kind == STEP_REBIND ? MSG_UNIT_ROUND : word_for_call(narrator);
    const char *roles = say_roles(narrator, step_frame_after(step), unit);
    const char *text = pool_then(narrator->pool, reason, roles);
    return pool_then(narrator->pool, text, say_change(narrator, step));
}

static const char *explain_rebind(const Narrator *narrator, Step step)
{
    if (event_is_last(step.owner, step.event) && frame_roles(step.event->frame)->disks == 0)
        return SAY(narrator->pool, MSG_WHY_LAST_ROUND);

    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), step.owner, step.event);
    Message message = purpose.kind == PURPOSE_NEXT_ROUND ? MSG_WHY_NEXT_ROUND : MSG_WHY_REBIND;
    return explain_arguments(narrator, step, say_purpose(narrator, message, purpose));
}

static const char *explain_call(const Narrator *narrator, Step step)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const Node *callee = step.event->callee;

    bool stops_the_run = callee->is_cut && callee->event_count == 0;
    if (stops_the_run)
        return explain_fault(narrator);
    if (step.depth == 1 && board_equal(&puzzle->start, &puzzle->goal))
        return SAY(narrator->pool, MSG_WHY_ALL_IN_PLACE);

    const char *purpose = explain_purpose(narrator, step.owner, step.event);
    const char *text = explain_arguments(narrator, step, purpose);
    if (callee->frame->function->is_task && !node_is_base(callee))
        text = pool_then(narrator->pool, text, SAY(narrator->pool, MSG_TASK_PUSHES));
    return text;
}

static const char *explain_move(const Narrator *narrator, Step step)
{
    TextPool *pool = narrator->pool;
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    if (event_is_illegal(step.event))
        return explain_fault(narrator);

    Purpose purpose = purpose_of(puzzle, step.owner, step.event);
    Message message = MSG_MOVE_PLAIN;
    if (node_is_base(step.owner) && step.owner->total[UNIT_MOVES] == 1)
        message = trace_has_tasks(narrator->trace) ? MSG_TASK_MOVES : MSG_MOVE_BASE_CASE;
    else if (purpose.kind == PURPOSE_CARRY)
        message = MSG_MOVE_UNCOVERED;

    const char *why = pool_then(pool, say_detour(narrator, step.owner, step.event),
                                say_purpose(narrator, message, purpose));
    if (!puzzle->alternates)
        return why;

    Message shade = disk_is_dark(event_move(step.event).disk) ? MSG_SHADE_DARK : MSG_SHADE_LIGHT;
    return pool_then(pool, why, SAY(pool, MSG_MOVE_COLOURS, PHRASE("shade", shade)));
}

/* What a call has done by the time that it returns. */
static const char *say_result(const Narrator *narrator, const Event *call)
{
    Purpose result = {0};
    if (event_transfer(call, &result.own)) {
        Message done = trace_has_tasks(narrator->trace) ? MSG_TASK_DONE : MSG_RETURN_DONE;
        return say_purpose(narrator, done, result);
    }

    Count moves = call->callee->total[UNIT_MOVES];
    Message message = moves == 0 ? MSG_RETURN_IDLE : MSG_RETURN_AFTER_MOVES;
    return SAY(narrator->pool, message, COUNT("moves", moves));
}

static Message how_caller_resumes(Step step, int line)
{
    if (line == NO_NEXT_LINE)
        return MSG_CALLER_ONLY_RETURNS;
    if (event_is_last(step.owner, step.event))
        return MSG_CALLER_IS_DONE;
    if (line == step.event->line)
        return MSG_CALLER_STAYS_IN_LINE;
    return MSG_CALLER_RESUMES;
}

static const char *explain_return(const Narrator *narrator, Step step)
{
    bool is_task = trace_has_tasks(narrator->trace);
    if (step.depth == 1) {
        Message last = is_task ? MSG_TASK_LAST_DONE : MSG_RETURN_LAST;
        return pool_then(narrator->pool, SAY(narrator->pool, last), explain_outcome(narrator));
    }
    if (is_task)
        return say_result(narrator, step.event);

    int line = resume_line(narrator->trace, step.owner, step.event);
    const char *next = SAY(narrator->pool, how_caller_resumes(step, line),
                           TEXT("caller", phrase_call(narrator, step.event->frame, CALL_PLAIN)),
                           cite_line(narrator->pool, "done", step.event->line),
                           cite_line(narrator->pool, "line", line));
    return pool_then(narrator->pool, say_result(narrator, step.event), next);
}

const char *explain_waiting(const Narrator *narrator, const Level *level)
{
    if (!trace_has_pegs(narrator->trace))
        return explain_any_waiting(narrator->pool, level);

    Message message = trace_has_tasks(narrator->trace) ? MSG_TASK_OPEN : MSG_FRAME_WAITING;
    return SAY(narrator->pool, message, cite_line(narrator->pool, "line", level_line(level)),
               TEXT("call", phrase_call(narrator, level_frame(level), CALL_NAMED)));
}

const char *explain_step(const Narrator *narrator, Step step)
{
    if (!trace_has_pegs(narrator->trace))
        return explain_any_step(narrator->pool, narrator->trace, step);

    switch (step.kind) {
    case STEP_CALL:
        return explain_call(narrator, step);
    case STEP_MOVE:
        return explain_move(narrator, step);
    case STEP_RETURN:
        return explain_return(narrator, step);
    case STEP_REBIND:
        return explain_rebind(narrator, step);
    case STEP_PRINT: /* with pegs, what is printed is the moves */
    case STEP_START:
        break;
    }
    return pool_then(narrator->pool, phrase_task(narrator), SAY(narrator->pool, MSG_RULES));
}
