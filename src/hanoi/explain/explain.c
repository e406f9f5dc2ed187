#include "hanoi/explain/explain.h"

#include "hanoi/explain/purpose.h"
#include "hanoi/explain/resume.h"

static Message unit_of(const Narrator *narrator)
{
    return trace_has_tasks(narrator->trace) ? MSG_UNIT_TASK : MSG_UNIT_CALL;
}

/* Says a message that may mention both transfers of a purpose. */
static const char *say_purpose(const Narrator *narrator, Message message, Purpose purpose)
{
    return SAY(narrator->pool, message, PHRASE("unit", unit_of(narrator)),
               TEXT("disks", phrase_disks(narrator, purpose.own.disks)),
               NUMBER("count", disk_count(purpose.own.disks)),
               TEXT("from", phrase_peg(narrator, purpose.own.from)),
               TEXT("to", phrase_peg(narrator, purpose.own.to)),
               TEXT("others", phrase_disks(narrator, purpose.other.disks)),
               NUMBER("other_count", disk_count(purpose.other.disks)),
               TEXT("other_from", phrase_peg(narrator, purpose.other.from)),
               TEXT("other_to", phrase_peg(narrator, purpose.other.to)));
}

/* Where a call moves its largest disk twice: why that disk does not go straight.
 */
static const char *say_detour(const Narrator *narrator, const Node *owner, const Event *event)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const Event *next =
        event + (event->kind == STEP_CALL && event + 1 < owner->events + owner->event_count);
    if (event->frame == NULL || trace_fault(narrator->trace) != FAULT_NONE ||
        next->kind != STEP_MOVE)
        return "";
    const HanoiPeg *peg = frame_roles(event->frame)->peg;
    bool is_forced = puzzle->forbids[peg[HANOI_FROM]][peg[HANOI_TO]];
    bool is_first_hop =
        event_move(next).from == peg[HANOI_FROM] && event_move(next).to == peg[HANOI_AUX];
    bool is_second_hop =
        event_move(next).from == peg[HANOI_AUX] && event_move(next).to == peg[HANOI_TO];
    if (is_forced ? !is_first_hop
                  : puzzle_is_towers(puzzle) || !(is_first_hop || (is_second_hop && next != event)))
        return "";
    return phrase_detour(narrator, (Move){event_move(next).disk, peg[HANOI_FROM], peg[HANOI_TO]});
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
    bool has_choice = trace_puzzle(narrator->trace)->pegs > MIN_PEGS;
    return pool_then(
        narrator->pool, why,
        say_purpose(narrator, has_choice ? MSG_PARK_CHOSEN : MSG_PARK_FORCED, purpose));
}

static const char *say_roles(const Narrator *narrator, const Frame *frame, Message unit)
{
    const HanoiPeg *peg = frame_roles(frame)->peg;
    bool has_aux = peg[HANOI_AUX] != HANOI_NO_PEG;
    bool is_left_over = trace_puzzle(narrator->trace)->pegs == MIN_PEGS &&
                        peg[HANOI_FROM] != peg[HANOI_TO] &&
                        frame_role_of(frame, peg[HANOI_AUX]) == HANOI_AUX;
    Message with_aux = is_left_over ? MSG_ROLES_WITH_LEFTOVER : MSG_ROLES_WITH_SPARE;
    return SAY(narrator->pool, has_aux ? with_aux : MSG_ROLES_WITHOUT_SPARE, PHRASE("unit", unit),
               TEXT("from", phrase_peg(narrator, peg[HANOI_FROM])),
               TEXT("to", phrase_peg(narrator, peg[HANOI_TO])),
               TEXT("aux", has_aux ? phrase_peg(narrator, peg[HANOI_AUX]) : ""),
               TEXT("from_name", function_role_name(frame->function, HANOI_FROM)),
               TEXT("to_name", function_role_name(frame->function, HANOI_TO)),
               TEXT("aux_name", function_role_name(frame->function, HANOI_AUX)));
}

static const char *say_change(const Narrator *narrator, Step step)
{
    TextPool *pool = narrator->pool;
    const Frame *before = step_frame_before(step);
    const Frame *after = step_frame_after(step);
    bool is_round = step.kind == STEP_REBIND;
    HanoiRole pair[2];
    if (!frame_is_swap(before, after, pair))
        return before != NULL && frame_changed_roles(before, after) == 0 ? SAY(pool, MSG_ROLES_KEPT)
                                                                         : "";
    const char *traded =
        SAY(pool, is_round ? MSG_ROUND_TRADED : MSG_ROLES_TRADED,
            PHRASE("parent", after->function->is_task ? MSG_PARENT_OF_TASK : MSG_PARENT_OF_CALL),
            TEXT("first", function_role_name(after->function, pair[0])),
            TEXT("second", function_role_name(after->function, pair[1])));
    bool keeps_goal = is_round && pair[0] != HANOI_TO && pair[1] != HANOI_TO;
    return pool_then(pool, traded, keeps_goal ? SAY(pool, MSG_ROUND_KEEPS_GOAL) : "");
}

/* Why the new arguments of a call or a rebind are what they are. */
static const char *explain_arguments(const Narrator *narrator, Step step, const char *reason)
{
    const char *roles = say_roles(narrator, step_frame_after(step),
                                  step.kind == STEP_REBIND ? MSG_UNIT_ROUND : unit_of(narrator));
    return pool_then(narrator->pool, pool_then(narrator->pool, reason, roles),
                     say_change(narrator, step));
}

static const char *explain_rebind(const Narrator *narrator, Step step)
{
    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), step.owner, step.event);
    if (event_is_last(step.owner, step.event) && frame_roles(step.event->frame)->disks == 0)
        return SAY(narrator->pool, MSG_WHY_LAST_ROUND);
    return explain_arguments(
        narrator, step,
        say_purpose(narrator,
                    purpose.kind == PURPOSE_NEXT_ROUND ? MSG_WHY_NEXT_ROUND : MSG_WHY_REBIND,
                    purpose));
}

static const char *explain_call(const Narrator *narrator, Step step)
{
    const Node *callee = step.event->callee;
    if (callee->is_cut && callee->event_count == 0)
        return explain_fault(narrator);
    if (step.depth == 1 &&
        board_equal(&trace_puzzle(narrator->trace)->start, &trace_puzzle(narrator->trace)->goal))
        return SAY(narrator->pool, MSG_WHY_ALL_IN_PLACE);
    bool pushes = callee->frame->function->is_task && !node_is_base(callee);
    return pool_then(
        narrator->pool,
        explain_arguments(narrator, step, explain_purpose(narrator, step.owner, step.event)),
        pushes ? SAY(narrator->pool, MSG_TASK_PUSHES) : "");
}

static const char *explain_move(const Narrator *narrator, Step step)
{
    TextPool *pool = narrator->pool;
    if (event_is_illegal(step.event))
        return explain_fault(narrator);
    Purpose purpose = purpose_of(trace_puzzle(narrator->trace), step.owner, step.event);
    Message message = purpose.kind == PURPOSE_CARRY ? MSG_MOVE_UNCOVERED : MSG_MOVE_PLAIN;
    if (node_is_base(step.owner) && step.owner->total[UNIT_MOVES] == 1)
        message = trace_has_tasks(narrator->trace) ? MSG_TASK_MOVES : MSG_MOVE_BASE_CASE;
    const char *why = pool_then(pool, say_detour(narrator, step.owner, step.event),
                                say_purpose(narrator, message, purpose));
    if (!trace_puzzle(narrator->trace)->alternates)
        return why;
    return pool_then(pool, why,
                     SAY(pool, MSG_MOVE_COLOURS,
                         PHRASE("shade", event_move(step.event).disk % 2 == 1 ? MSG_SHADE_DARK
                                                                              : MSG_SHADE_LIGHT)));
}

static const char *say_result(const Narrator *narrator, const Event *call)
{
    Purpose result = {0};
    Count moves = call->callee->total[UNIT_MOVES];
    if (event_transfer(call, &result.own))
        return say_purpose(
            narrator, trace_has_tasks(narrator->trace) ? MSG_TASK_DONE : MSG_RETURN_DONE, result);
    return SAY(narrator->pool, moves == 0 ? MSG_RETURN_IDLE : MSG_RETURN_AFTER_MOVES,
               COUNT("moves", moves));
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
    if (step.depth == 1)
        return pool_then(narrator->pool,
                         SAY(narrator->pool, is_task ? MSG_TASK_LAST_DONE : MSG_RETURN_LAST),
                         explain_outcome(narrator));
    if (is_task)
        return say_result(narrator, step.event);

    int line = resume_line(narrator->trace, step.owner, step.event);
    const char *next = SAY(narrator->pool, how_caller_resumes(step, line),
                           TEXT("caller", phrase_call(narrator, step.event->frame, CALL_PLAIN)),
                           NUMBER("done", step.event->line), NUMBER("line", line));
    return pool_then(narrator->pool, say_result(narrator, step.event), next);
}

const char *explain_waiting(const Narrator *narrator, const Level *level)
{
    return SAY(narrator->pool, trace_has_tasks(narrator->trace) ? MSG_TASK_OPEN : MSG_FRAME_WAITING,
               NUMBER("line", level_line(level)),
               TEXT("call", phrase_call(narrator, level_frame(level), CALL_NAMED)));
}

const char *explain_step(const Narrator *narrator, Step step)
{
    switch (step.kind) {
    case STEP_CALL:
        return explain_call(narrator, step);
    case STEP_MOVE:
        return explain_move(narrator, step);
    case STEP_RETURN:
        return explain_return(narrator, step);
    case STEP_REBIND:
        return explain_rebind(narrator, step);
    case STEP_START:
        break;
    }
    return pool_then(narrator->pool, phrase_task(narrator), SAY(narrator->pool, MSG_RULES));
}
