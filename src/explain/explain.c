#include "explain/explain.h"

#include "explain/purpose.h"
#include "explain/resume.h"

static Message unit_of(const Narrator *narrator)
{
    return trace_has_tasks(narrator->trace) ? MSG_UNIT_TASK : MSG_UNIT_CALL;
}

/* Says a message that may mention both transfers of a purpose. */
static const char *say_purpose(const Narrator *narrator, Message message, Purpose purpose)
{
    return SAY(narrator->voice, message, PHRASE("unit", unit_of(narrator)),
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
static const char *say_detour(const Narrator *narrator, const Node *owner, const Entry *entry)
{
    const Puzzle *puzzle = &narrator->trace->puzzle;
    const Entry *next =
        entry + (entry->kind == HANOI_CALL && entry + 1 < owner->entries + owner->entry_count);
    if (entry->frame == NULL || narrator->trace->fault != FAULT_NONE || next->kind != HANOI_MOVE)
        return "";
    const HanoiPeg *peg = entry->frame->roles.peg;
    bool is_forced = puzzle->forbids[peg[HANOI_FROM]][peg[HANOI_TO]];
    bool is_first_hop = next->move.from == peg[HANOI_FROM] && next->move.to == peg[HANOI_AUX];
    bool is_second_hop = next->move.from == peg[HANOI_AUX] && next->move.to == peg[HANOI_TO];
    if (is_forced ? !is_first_hop
                  : puzzle_is_towers(puzzle) || !(is_first_hop || (is_second_hop && next != entry)))
        return "";
    return phrase_detour(narrator, (Move){next->move.disk, peg[HANOI_FROM], peg[HANOI_TO]});
}

const char *explain_purpose(const Narrator *narrator, const Node *owner, const Entry *call)
{
    static const Message messages[] = {
        [PURPOSE_WHOLE_TASK] = MSG_WHY_WHOLE_TASK,   [PURPOSE_UNCOVER] = MSG_WHY_UNCOVER,
        [PURPOSE_MAKE_ROOM] = MSG_WHY_MAKE_ROOM,     [PURPOSE_CARRY] = MSG_WHY_CARRY,
        [PURPOSE_REJOIN] = MSG_WHY_REJOIN,           [PURPOSE_EMPTY_BEFORE] = MSG_WHY_EMPTY_BEFORE,
        [PURPOSE_EMPTY_AFTER] = MSG_WHY_EMPTY_AFTER,

        [PURPOSE_REARRANGE] = MSG_WHY_REARRANGE,     [PURPOSE_GATHER] = MSG_WHY_GATHER,
        [PURPOSE_SCATTER] = MSG_WHY_SCATTER,
    };
    Purpose purpose = purpose_of(&narrator->trace->puzzle, owner, call);
    if (purpose.kind == PURPOSE_UNKNOWN)
        return SAY(narrator->voice, MSG_WHY_UNKNOWN,
                   NUMBER("count", call->callee->frame->roles.disks),
                   TEXT("from", phrase_peg(narrator, purpose.own.from)),
                   TEXT("to", phrase_peg(narrator, purpose.own.to)));

    const char *why = voice_then(narrator->voice, say_detour(narrator, owner, call),
                                 say_purpose(narrator, messages[purpose.kind], purpose));
    if (purpose.kind != PURPOSE_UNCOVER && purpose.kind != PURPOSE_MAKE_ROOM)
        return why;
    bool has_choice = narrator->trace->puzzle.pegs > MIN_PEGS;
    return voice_then(
        narrator->voice, why,
        say_purpose(narrator, has_choice ? MSG_PARK_CHOSEN : MSG_PARK_FORCED, purpose));
}

static const char *say_roles(const Narrator *narrator, const Frame *frame, Message unit)
{
    const HanoiPeg *peg = frame->roles.peg;
    bool has_aux = peg[HANOI_AUX] != HANOI_NO_PEG;
    bool is_left_over = narrator->trace->puzzle.pegs == MIN_PEGS &&
                        peg[HANOI_FROM] != peg[HANOI_TO] &&
                        frame_role_of(frame, peg[HANOI_AUX]) == HANOI_AUX;
    Message with_aux = is_left_over ? MSG_ROLES_WITH_LEFTOVER : MSG_ROLES_WITH_SPARE;
    return SAY(narrator->voice, has_aux ? with_aux : MSG_ROLES_WITHOUT_SPARE, PHRASE("unit", unit),
               TEXT("from", phrase_peg(narrator, peg[HANOI_FROM])),
               TEXT("to", phrase_peg(narrator, peg[HANOI_TO])),
               TEXT("aux", has_aux ? phrase_peg(narrator, peg[HANOI_AUX]) : ""),
               TEXT("from_name", function_role_name(frame->function, HANOI_FROM)),
               TEXT("to_name", function_role_name(frame->function, HANOI_TO)),
               TEXT("aux_name", function_role_name(frame->function, HANOI_AUX)));
}

static const char *say_change(const Narrator *narrator, Step step)
{
    Voice *voice = narrator->voice;
    const Frame *before = step_frame_before(step);
    const Frame *after = step_frame_after(step);
    bool is_round = step.kind == HANOI_REBIND;
    HanoiRole pair[2];
    if (!frame_is_swap(before, after, pair))
        return before != NULL && frame_changed_roles(before, after) == 0
                   ? SAY(voice, MSG_ROLES_KEPT)
                   : "";
    const char *traded =
        SAY(voice, is_round ? MSG_ROUND_TRADED : MSG_ROLES_TRADED,
            PHRASE("parent", after->function->is_task ? MSG_PARENT_OF_TASK : MSG_PARENT_OF_CALL),
            TEXT("first", function_role_name(after->function, pair[0])),
            TEXT("second", function_role_name(after->function, pair[1])));
    bool keeps_goal = is_round && pair[0] != HANOI_TO && pair[1] != HANOI_TO;
    return voice_then(voice, traded, keeps_goal ? SAY(voice, MSG_ROUND_KEEPS_GOAL) : "");
}

/* Why the new arguments of a call or a rebind are what they are. */
static const char *explain_arguments(const Narrator *narrator, Step step, const char *reason)
{
    const char *roles = say_roles(narrator, step_frame_after(step),
                                  step.kind == HANOI_REBIND ? MSG_UNIT_ROUND : unit_of(narrator));
    return voice_then(narrator->voice, voice_then(narrator->voice, reason, roles),
                      say_change(narrator, step));
}

static const char *explain_rebind(const Narrator *narrator, Step step)
{
    Purpose purpose = purpose_of(&narrator->trace->puzzle, step.owner, step.entry);
    if (entry_is_last(step.owner, step.entry) && step.entry->frame->roles.disks == 0)
        return SAY(narrator->voice, MSG_WHY_LAST_ROUND);
    return explain_arguments(
        narrator, step,
        say_purpose(narrator,
                    purpose.kind == PURPOSE_NEXT_ROUND ? MSG_WHY_NEXT_ROUND : MSG_WHY_REBIND,
                    purpose));
}

static const char *explain_call(const Narrator *narrator, Step step)
{
    const Node *callee = step.entry->callee;
    if (callee->is_cut && callee->entry_count == 0)
        return explain_fault(narrator);
    if (step.depth == 1 &&
        board_equal(&narrator->trace->puzzle.start, &narrator->trace->puzzle.goal))
        return SAY(narrator->voice, MSG_WHY_ALL_IN_PLACE);
    bool pushes = callee->frame->function->is_task && !node_is_base(callee);
    return voice_then(
        narrator->voice,
        explain_arguments(narrator, step, explain_purpose(narrator, step.owner, step.entry)),
        pushes ? SAY(narrator->voice, MSG_TASK_PUSHES) : "");
}

static const char *explain_move(const Narrator *narrator, Step step)
{
    Voice *voice = narrator->voice;
    if (step.entry->is_illegal)
        return explain_fault(narrator);
    Purpose purpose = purpose_of(&narrator->trace->puzzle, step.owner, step.entry);
    Message message = purpose.kind == PURPOSE_CARRY ? MSG_MOVE_UNCOVERED : MSG_MOVE_PLAIN;
    if (node_is_base(step.owner) && step.owner->total[HANOI_MOVES] == 1)
        message = trace_has_tasks(narrator->trace) ? MSG_TASK_MOVES : MSG_MOVE_BASE_CASE;
    const char *why = voice_then(voice, say_detour(narrator, step.owner, step.entry),
                                 say_purpose(narrator, message, purpose));
    if (!narrator->trace->puzzle.alternates)
        return why;
    return voice_then(
        voice, why,
        SAY(voice, MSG_MOVE_COLOURS,
            PHRASE("shade", step.entry->move.disk % 2 == 1 ? MSG_SHADE_DARK : MSG_SHADE_LIGHT)));
}

static const char *say_result(const Narrator *narrator, const Entry *call)
{
    Purpose result = {0};
    Count moves = call->callee->total[HANOI_MOVES];
    if (entry_transfer(call, &result.own))
        return say_purpose(
            narrator, trace_has_tasks(narrator->trace) ? MSG_TASK_DONE : MSG_RETURN_DONE, result);
    return SAY(narrator->voice, moves == 0 ? MSG_RETURN_IDLE : MSG_RETURN_AFTER_MOVES,
               COUNT("moves", moves));
}

static Message how_caller_resumes(Step step, int line)
{
    if (line == NO_NEXT_LINE)
        return MSG_CALLER_ONLY_RETURNS;
    if (entry_is_last(step.owner, step.entry))
        return MSG_CALLER_IS_DONE;
    if (line == step.entry->line)
        return MSG_CALLER_STAYS_IN_LINE;
    return MSG_CALLER_RESUMES;
}

static const char *explain_return(const Narrator *narrator, Step step)
{
    bool is_task = trace_has_tasks(narrator->trace);
    if (step.depth == 1)
        return voice_then(narrator->voice,
                          SAY(narrator->voice, is_task ? MSG_TASK_LAST_DONE : MSG_RETURN_LAST),
                          explain_outcome(narrator));
    if (is_task)
        return say_result(narrator, step.entry);

    int line = resume_line(narrator->trace, step.owner, step.entry);
    const char *next = SAY(narrator->voice, how_caller_resumes(step, line),
                           TEXT("caller", phrase_call(narrator, step.entry->frame, CALL_PLAIN)),
                           NUMBER("done", step.entry->line), NUMBER("line", line));
    return voice_then(narrator->voice, say_result(narrator, step.entry), next);
}

const char *explain_waiting(const Narrator *narrator, const Level *level)
{
    return SAY(narrator->voice,
               trace_has_tasks(narrator->trace) ? MSG_TASK_OPEN : MSG_FRAME_WAITING,
               NUMBER("line", level_line(level)),
               TEXT("call", phrase_call(narrator, level_frame(level), CALL_NAMED)));
}

const char *explain_step(const Narrator *narrator, Step step)
{
    switch (step.kind) {
    case HANOI_CALL:
        return explain_call(narrator, step);
    case HANOI_MOVE:
        return explain_move(narrator, step);
    case HANOI_RETURN:
        return explain_return(narrator, step);
    case HANOI_REBIND:
        return explain_rebind(narrator, step);
    case HANOI_START:
        break;
    }
    return voice_then(narrator->voice, phrase_task(narrator), SAY(narrator->voice, MSG_RULES));
}
