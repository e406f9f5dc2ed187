#include "course/questions/compose.h"

#include <string.h>

#include "hanoi/explain/correction.h"

enum { CALL_FIELDS = 1 + PEG_ROLES };

Field number_field(const Question *question, Count number)
{
    return (Field){.kind = FIELD_NUMBER,
                   .accepted = {pool_count(question->narrator.pool, number)},
                   .accepted_count = 1};
}

static Field peg_field(const Question *question, HanoiPeg peg)
{
    return (Field){.kind = FIELD_PEG,
                   .accepted = {phrase_peg_name(&question->narrator, peg)},
                   .accepted_count = 1};
}

static bool accepts(const Field *field, const char *answer)
{
    for (int i = 0; i < field->accepted_count; i++)
        if (strcmp(field->accepted[i], answer) == 0)
            return true;
    return false;
}

void field_accept(Field *field, const char *answer)
{
    if (field->accepted_count < MAX_ACCEPTED && !accepts(field, answer))
        field->accepted[field->accepted_count++] = answer;
}

void field_add_wrong(Field *field, const char *answer, const char *remark)
{
    if (field->wrong_count < MAX_WRONG_ANSWERS && !accepts(field, answer))
        field->wrong[field->wrong_count++] = (WrongAnswer){answer, remark};
}

Line *add_line(Question *question, const char *text, const Field *fields)
{
    Line line = {0};
    for (;; text++) {
        size_t length = strcspn(text, FIELD_1 FIELD_2 FIELD_3 FIELD_4 FIELD_5);
        line.texts[line.field_count] = pool_keep(question->narrator.pool, g_strndup(text, length));
        text += length;
        if (*text == '\0' || fields == NULL)
            break;
        line.fields[line.field_count++] = fields[*text - 1];
    }
    g_array_append_val(question->lines, line);
    return question_line(question, question_line_count(question) - 1);
}

static bool is_asked_for(const Frame *frame, HanoiRole role)
{
    return frame_roles(frame)->peg[role] != HANOI_NO_PEG &&
           function_has_role(frame->function, role);
}

Line *add_frame_line(Question *question, const char *before, const Frame *frame, const char *after,
                     const Field *extra)
{
    static const char *const peg_marks[PEG_ROLES] = {FIELD_2, FIELD_3, FIELD_4};
    TextPool *pool = question->narrator.pool;
    const Function *function = frame->function;
    Field fields[CALL_FIELDS + 1] = {
        number_field(question, (Count)MAX(0, frame_roles(frame)->disks))};
    const char *text = pool_printf(pool, "%s%s(%s=" FIELD_1, before, function->name,
                                   function_role_name(function, HANOI_DISKS));
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        if (!is_asked_for(frame, role))
            continue;
        fields[place + 1] = peg_field(question, frame_roles(frame)->peg[role]);
        fields[place + 1].role = role;
        text = pool_printf(pool, "%s, %s=%s", text, function_role_name(function, role),
                           peg_marks[place]);
    }
    if (extra != NULL)
        fields[CALL_FIELDS] = *extra;
    bool has_more =
        function_has_role(function, HANOI_SPARES) || function_has_role(function, HANOI_OTHER);
    return add_line(question, pool_printf(pool, "%s%s)%s", text, has_more ? ", …" : "", after),
                    fields);
}

Line *add_call_line(Question *question, const char *before, const Node *owner, const Event *call)
{
    const Narrator *narrator = &question->narrator;
    Line *line = add_frame_line(question, before, call->callee->frame, "", NULL);
    line->fact = fact_of_call(narrator, call);
    line->call = call;
    line->owner = owner;

    if (call->frame != NULL) {
        int same_size = frame_roles(call->frame)->disks;
        field_add_wrong(&line->fields[0], pool_printf(narrator->pool, "%d", same_size),
                        explain_wrong_disks(narrator, call, same_size));
    }
    for (Field *field = line->fields + 1; field < line->fields + line->field_count; field++)
        for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++)
            field_add_wrong(field, phrase_peg_name(narrator, peg),
                            explain_wrong_peg(narrator, owner, call, field->role, peg));
    return line;
}

Line *add_move_line(Question *question, const Cursor *cursor, Count number)
{
    const Narrator *narrator = &question->narrator;
    const Event *event = cursor_event(cursor);
    Move move = event_move(event);
    Field fields[] = {number_field(question, (Count)move.disk), peg_field(question, move.from),
                      peg_field(question, move.to)};
    const char *remark =
        ASK(question, MSG_SLIP_MOVE, TEXT("call", phrase_call(narrator, event->frame, CALL_NAMED)));
    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++) {
        field_add_wrong(&fields[1], phrase_peg_name(narrator, peg), remark);
        field_add_wrong(&fields[2], phrase_peg_name(narrator, peg), remark);
    }
    Line *line = add_line(question,
                          ASK(question, MSG_LINE_MOVE, COUNT("move", number), TEXT("disk", FIELD_1),
                              TEXT("from", FIELD_2), TEXT("to", FIELD_3)),
                          fields);
    line->fact = fact_of_move(narrator, cursor->done[UNIT_MOVES]);
    return line;
}

void give_lines(Question *question)
{
    int count = question_line_count(question);
    int given = question->support == SUPPORT_NONE ? 0 : count;
    for (int i = 0; i < (question->support == SUPPORT_HALF ? given / 2 : given); i++)
        question_line(question, i)->is_given = true;
}

const char *setting_of(const Question *question, const Event *call)
{
    const Narrator *narrator = &question->narrator;
    const char *written = phrase_call(narrator, call->callee->frame, CALL_NAMED);
    Transfer transfer;
    if (!event_transfer(call, &transfer))
        return ASK(question, MSG_SETTING_BARE, TEXT("call", written));
    return ASK(question, MSG_SETTING, TEXT("call", written),
               TEXT("disks", phrase_disks(narrator, transfer.disks)),
               TEXT("peg", phrase_peg(narrator, transfer.from)));
}

const char *reason_for_calls(const Question *question, const Node *node)
{
    const Narrator *narrator = &question->narrator;
    const char *reason = "";
    const Event *rebind = NULL;
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind == STEP_REBIND && rebind == NULL && *reason != '\0')
            rebind = event;
        if (event->kind != STEP_CALL)
            continue;
        if (rebind != NULL) /* one round explains the rest */
            return pool_then(
                narrator->pool, reason,
                ASK(question, MSG_REASON_ROUNDS,
                    TEXT("swap", phrase_swap(narrator, rebind[-1].frame, rebind->frame))));
        reason = pool_then(narrator->pool, reason,
                           ASK(question, MSG_REASON_OF_LINE, NUMBER("line", event->line),
                               TEXT("text", explain_purpose(narrator, node, event))));
    }
    return *reason != '\0' ? reason : ASK(question, MSG_REASON_BASE_CASE);
}
