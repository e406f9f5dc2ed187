#include "explain/explain.h"

#include "explain/purpose.h"

/* Says a message that may mention both transfers of a purpose. */
static const char *say_purpose(const Narrator *narrator, Message message, Purpose purpose)
{
    return SAY(narrator->voice, message, TEXT("disks", phrase_disks(narrator, purpose.own.disks)),
               NUMBER("count", disk_count(purpose.own.disks)),
               TEXT("from", phrase_peg(narrator, purpose.own.from)),
               TEXT("to", phrase_peg(narrator, purpose.own.to)),
               TEXT("others", phrase_disks(narrator, purpose.other.disks)),
               NUMBER("other_count", disk_count(purpose.other.disks)),
               TEXT("other_from", phrase_peg(narrator, purpose.other.from)),
               TEXT("other_to", phrase_peg(narrator, purpose.other.to)));
}

const char *explain_purpose(const Narrator *narrator, const Node *owner, const Entry *call)
{
    static const Message messages[] = {
        [PURPOSE_WHOLE_TASK] = MSG_WHY_WHOLE_TASK,   [PURPOSE_UNCOVER] = MSG_WHY_UNCOVER,
        [PURPOSE_MAKE_ROOM] = MSG_WHY_MAKE_ROOM,     [PURPOSE_CARRY] = MSG_WHY_CARRY,
        [PURPOSE_REJOIN] = MSG_WHY_REJOIN,           [PURPOSE_EMPTY_BEFORE] = MSG_WHY_EMPTY_BEFORE,
        [PURPOSE_EMPTY_AFTER] = MSG_WHY_EMPTY_AFTER,
    };
    Purpose purpose = purpose_of(owner, call);
    if (purpose.kind == PURPOSE_UNKNOWN)
        return SAY(narrator->voice, MSG_WHY_UNKNOWN,
                   NUMBER("count", call->callee->frame->roles.disks),
                   TEXT("from", phrase_peg(narrator, purpose.own.from)),
                   TEXT("to", phrase_peg(narrator, purpose.own.to)));

    const char *why = say_purpose(narrator, messages[purpose.kind], purpose);
    if (purpose.kind != PURPOSE_UNCOVER && purpose.kind != PURPOSE_MAKE_ROOM)
        return why;
    bool has_choice = narrator->trace->puzzle.pegs > MIN_PEGS;
    return voice_then(
        narrator->voice, why,
        say_purpose(narrator, has_choice ? MSG_PARK_CHOSEN : MSG_PARK_FORCED, purpose));
}

static const char *say_roles(const Narrator *narrator, const Frame *frame)
{
    const HanoiPeg *peg = frame->roles.peg;
    bool has_aux = peg[HANOI_AUX] != HANOI_NO_PEG;
    bool is_left_over = narrator->trace->puzzle.pegs == MIN_PEGS &&
                        peg[HANOI_FROM] != peg[HANOI_TO] &&
                        frame_role_of(frame, peg[HANOI_AUX]) == HANOI_AUX;
    Message with_aux = is_left_over ? MSG_ROLES_WITH_LEFTOVER : MSG_ROLES_WITH_SPARE;
    return SAY(narrator->voice, has_aux ? with_aux : MSG_ROLES_WITHOUT_SPARE,
               TEXT("from", phrase_peg(narrator, peg[HANOI_FROM])),
               TEXT("to", phrase_peg(narrator, peg[HANOI_TO])),
               TEXT("aux", has_aux ? phrase_peg(narrator, peg[HANOI_AUX]) : ""),
               TEXT("from_name", function_role_name(frame->function, HANOI_FROM)),
               TEXT("to_name", function_role_name(frame->function, HANOI_TO)),
               TEXT("aux_name", function_role_name(frame->function, HANOI_AUX)));
}

static const char *say_change(const Narrator *narrator, const Frame *before, const Frame *after)
{
    HanoiRole pair[2];
    if (frame_is_swap(before, after, pair))
        return SAY(narrator->voice, MSG_ROLES_TRADED,
                   TEXT("first", function_role_name(after->function, pair[0])),
                   TEXT("second", function_role_name(after->function, pair[1])));
    if (before != NULL && frame_changed_roles(before, after) == 0)
        return SAY(narrator->voice, MSG_ROLES_KEPT);
    return "";
}

/* Why the new arguments of a call or a rebind are what they are. */
static const char *explain_arguments(const Narrator *narrator, Step step, const char *reason)
{
    const Frame *frame = step_frame_after(step);
    const char *roles = voice_then(narrator->voice, say_roles(narrator, frame),
                                   say_change(narrator, step_frame_before(step), frame));
    return voice_then(narrator->voice, reason, roles);
}

static const char *explain_call(const Narrator *narrator, Step step)
{
    const Node *callee = step.entry->callee;
    if (callee->is_cut && callee->entry_count == 0)
        return explain_fault(narrator);
    return explain_arguments(narrator, step, explain_purpose(narrator, step.owner, step.entry));
}

static const char *explain_move(const Narrator *narrator, Step step)
{
    if (step.entry->is_illegal)
        return explain_fault(narrator);
    Purpose purpose = purpose_of(step.owner, step.entry);
    if (purpose.kind == PURPOSE_CARRY)
        return say_purpose(narrator, MSG_MOVE_UNCOVERED, purpose);
    bool is_base = node_is_base(step.owner) && step.owner->total[HANOI_MOVES] == 1;
    return say_purpose(narrator, is_base ? MSG_MOVE_BASE_CASE : MSG_MOVE_PLAIN, purpose);
}

static const char *say_result(const Narrator *narrator, const Entry *call)
{
    Purpose result = {0};
    Count moves = call->callee->total[HANOI_MOVES];
    if (entry_transfer(call, &result.own))
        return say_purpose(narrator, MSG_RETURN_DONE, result);
    return SAY(narrator->voice, moves == 0 ? MSG_RETURN_IDLE : MSG_RETURN_AFTER_MOVES,
               COUNT("moves", moves));
}

static const char *explain_return(const Narrator *narrator, Step step)
{
    if (step.depth == 1)
        return voice_then(narrator->voice, SAY(narrator->voice, MSG_RETURN_LAST),
                          explain_outcome(narrator));
    bool is_last = step.entry == &step.owner->entries[step.owner->entry_count - 1];
    const char *next = SAY(narrator->voice, is_last ? MSG_CALLER_IS_DONE : MSG_CALLER_RESUMES,
                           TEXT("caller", phrase_call(narrator, step.entry->frame, CALL_PLAIN)),
                           NUMBER("done", step.entry->line),
                           NUMBER("line", node_line_after(step.owner, step.entry)));
    return voice_then(narrator->voice, say_result(narrator, step.entry), next);
}

const char *explain_waiting(const Narrator *narrator, const Level *level)
{
    return SAY(narrator->voice, MSG_FRAME_WAITING, NUMBER("line", level_line(level)),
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
        return explain_arguments(narrator, step, SAY(narrator->voice, MSG_WHY_REBIND));
    case HANOI_START:
        break;
    }
    return voice_then(narrator->voice, phrase_task(narrator), SAY(narrator->voice, MSG_RULES));
}

static const Entry *last_entry(const Node *node)
{
    const Entry *last = &node->entries[node->entry_count - 1];
    return last->kind == HANOI_CALL && last->callee->entry_count > 0 ? last_entry(last->callee)
                                                                     : last;
}

const char *explain_fault(const Narrator *narrator)
{
    static const Message messages[] = {
        [FAULT_NONE] = MSG_NONE,
        [FAULT_EMPTY_PEG] = MSG_FAULT_EMPTY_PEG,
        [FAULT_SAME_PEG] = MSG_FAULT_SAME_PEG,
        [FAULT_NOT_ON_TOP] = MSG_FAULT_NOT_ON_TOP,
        [FAULT_COVERS_SMALLER] = MSG_FAULT_COVERS_SMALLER,
        [FAULT_REPEATS_ITSELF] = MSG_FAULT_REPEATS_ITSELF,
        [FAULT_TOO_DEEP] = MSG_FAULT_TOO_DEEP,
    };
    const HanoiTrace *trace = narrator->trace;
    Move move = last_entry(&trace->outside)->move;
    return SAY(narrator->voice, messages[trace->fault], NUMBER("disk", move.disk),
               NUMBER("claimed", trace->claimed_disk),
               NUMBER("beneath", smallest_disk(trace_final_board(trace).on[move.to])),
               TEXT("from", phrase_peg(narrator, move.from)),
               TEXT("to", phrase_peg(narrator, move.to)), NUMBER("limit", MAX_STACK_DEPTH));
}

const char *explain_outcome(const Narrator *narrator)
{
    const HanoiTrace *trace = narrator->trace;
    if (trace->fault != FAULT_NONE)
        return explain_fault(narrator);
    bool is_solved = hanoi_trace_outcome(trace) == HANOI_SOLVED;
    return SAY(narrator->voice, is_solved ? MSG_OUTCOME_SOLVED : MSG_OUTCOME_UNSOLVED,
               COUNT("moves", trace->root->total[HANOI_MOVES]));
}
