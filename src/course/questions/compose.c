/* Builds the fields, lines and sentences that several kinds of question share. */
#include "course/questions/compose.h"

#include <string.h>

#include "course/questions/facts.h"
#include "explain/cited_lines.h"
#include "hanoi/explain/correction.h"

/* The number of disks, and the pegs. */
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
    if (field->accepted_count == MAX_ACCEPTED || accepts(field, answer))
        return;

    field->accepted[field->accepted_count] = answer;
    field->accepted_count++;
}

void field_add_wrong(Field *field, const char *answer, const char *remark)
{
    if (field->wrong_count == MAX_WRONG_ANSWERS || accepts(field, answer))
        return;

    /* Many calls may share a value. The first remark on it stands. */
    for (int i = 0; i < field->wrong_count && field->kind == FIELD_VALUE; i++)
        if (strcmp(field->wrong[i].answer, answer) == 0)
            return;

    field->wrong[field->wrong_count] = (WrongAnswer){answer, remark};
    field->wrong_count++;
}

Line *add_line(Question *question, const char *text, const Field *fields)
{
    const char *whole = text;
    Line line = {0};
    while (true) {
        size_t length = strcspn(text, FIELD_1 FIELD_2 FIELD_3 FIELD_4 FIELD_5);
        line.texts[line.field_count] =
            pool_slice(question->narrator.pool, whole, (size_t)(text - whole), length);

        char mark = text[length];
        if (mark == '\0' || fields == NULL)
            break;

        line.fields[line.field_count] = fields[mark - FIELD_1[0]];
        line.field_count++;
        text += length + 1;
    }

    g_array_append_val(question->lines, line);
    return question_line(question, question_line_count(question) - 1);
}

void add_code_line(Question *question, const char *text, const Field *fields)
{
    Line *line = add_line(question, text, fields);
    line->is_code = true;
}

Line *add_frame_line(Question *question, const char *before, const Frame *frame, const char *after,
                     const Field *extra)
{
    static const char *const marks[CALL_FIELDS] = {FIELD_1, FIELD_2, FIELD_3, FIELD_4};
    const Function *function = frame->function;
    const Roles *roles = frame_roles(frame);
    Field fields[CALL_FIELDS + 1] = {0};
    g_autoptr(GString) text = g_string_new(before);
    g_string_append_printf(text, "%s(", function->name);

    HanoiRole order[CALL_FIELDS];
    roles_in_code_order(function, order);

    int count = 0;
    for (int i = 0; i < CALL_FIELDS; i++) {
        HanoiRole role = order[i];
        if (role == HANOI_DISKS)
            fields[count] = number_field(question, (Count)MAX(0, roles->disks));
        else if (roles->peg[role] != HANOI_NO_PEG && function_has_role(function, role))
            fields[count] = peg_field(question, roles->peg[role]);
        else
            continue;

        fields[count].name = function_role_name(function, role);
        fields[count].role = role;
        g_string_append_printf(text, "%s%s=%s", count > 0 ? ", " : "", fields[count].name,
                               marks[count]);
        count++;
    }

    if (function_has_role(function, HANOI_SPARES) || function_has_role(function, HANOI_OTHER))
        g_string_append(text, ", …");
    g_string_append_printf(text, ")%s", after);
    if (extra != NULL)
        fields[CALL_FIELDS] = *extra;

    return add_line(question, text->str, fields);
}

Line *add_call_line(Question *question, const char *before, const Node *owner, const Event *call)
{
    const Narrator *narrator = &question->narrator;
    Line *line = add_frame_line(question, before, call->callee->frame, "", NULL);
    line->fact = fact_of_call(narrator, call);
    line->call = call;
    line->owner = owner;

    for (int i = 0; i < line->field_count; i++) {
        Field *field = &line->fields[i];
        if (field->role != HANOI_DISKS) {
            for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++)
                field_add_wrong(field, phrase_peg_name(narrator, peg),
                                explain_wrong_peg(narrator, owner, call, field->role, peg));
        } else if (call->frame != NULL) {
            int same_size = frame_roles(call->frame)->disks;
            field_add_wrong(field, pool_printf(narrator->pool, "%d", same_size),
                            explain_wrong_disks(narrator, call, same_size));
        }
    }
    return line;
}

Line *add_move_line(Question *question, const Cursor *cursor, Count number)
{
    const Narrator *narrator = &question->narrator;
    const Event *event = cursor_event(cursor);
    Move move = event_move(event);
    Field disk = number_field(question, (Count)move.disk);
    Field from = peg_field(question, move.from);
    Field to = peg_field(question, move.to);

    const char *call = phrase_call(narrator, event->frame, CALL_NAMED);
    const char *remark = SAY(narrator->pool, MSG_REMARK_MOVE, TEXT("call", call));
    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++) {
        field_add_wrong(&from, phrase_peg_name(narrator, peg), remark);
        field_add_wrong(&to, phrase_peg_name(narrator, peg), remark);
    }

    const char *text = SAY(narrator->pool, MSG_LINE_MOVE, COUNT("move", number),
                           TEXT("disk", FIELD_1), TEXT("from", FIELD_2), TEXT("to", FIELD_3));
    Line *line = add_line(question, text, (Field[]){disk, from, to});
    line->fact = fact_of_move(narrator, cursor->done[UNIT_MOVES]);
    return line;
}

void give_lines(Question *question)
{
    if (question->support == SUPPORT_NONE)
        return;

    int count = question_line_count(question);
    int given = question->support == SUPPORT_HALF ? count / 2 : count;
    for (int i = 0; i < given; i++)
        question_line(question, i)->is_given = true;
}

const char *describe_call(const Question *question, const Event *call)
{
    const Narrator *narrator = &question->narrator;
    const char *written = phrase_call(narrator, call->callee->frame, CALL_NAMED);

    Transfer transfer;
    if (!trace_has_pegs(narrator->trace) || !event_transfer(call, &transfer))
        return SAY(narrator->pool, MSG_SETTING_BARE, TEXT("call", written));
    return SAY(narrator->pool, MSG_SETTING, TEXT("call", written),
               TEXT("disks", phrase_disks(narrator, transfer.disks)),
               TEXT("peg", phrase_peg(narrator, transfer.from)));
}

const char *prompt_about_run(const Question *question, const char *request)
{
    const Event *first_call = question->narrator.trace->outside.events;
    return pool_then(question->narrator.pool, describe_call(question, first_call), request);
}

bool takes_goal_last(const Trace *trace)
{
    return function_role_at(trace->root->frame->function, PEG_ROLES - 1) == HANOI_TO;
}

const char *reason_for_calls(const Question *question, const Node *node)
{
    const Narrator *narrator = &question->narrator;
    TextPool *pool = narrator->pool;
    const char *reason = "";
    const Event *rebind = NULL; /* the one that ends the first round of calls */

    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_REBIND && rebind == NULL && *reason != '\0')
            rebind = event;
        if (event->kind != STEP_CALL)
            continue;

        /* One round of a loop explains the rest. */
        if (rebind != NULL) {
            const char *swap = phrase_swap(narrator, rebind[-1].frame, rebind->frame);
            return pool_then(pool, reason, SAY(pool, MSG_REASON_ROUNDS, TEXT("swap", swap)));
        }

        const char *sentence = SAY(pool, MSG_REASON_OF_LINE, cite_line(pool, "line", event->line),
                                   TEXT("text", explain_purpose(narrator, node, event)));
        reason = pool_then(pool, reason, sentence);
    }

    if (*reason == '\0')
        return SAY(pool, MSG_REASON_BASE_CASE);
    return reason;
}

const char *reason_for_excerpt(const Question *question)
{
    const Narrator *narrator = &question->narrator;
    TextPool *pool = narrator->pool;
    g_autoptr(Cursor) cursor = cursor_new(narrator->trace);
    cursor_seek(cursor, UNIT_MOVES, question->position);

    g_autoptr(GPtrArray) calls = g_ptr_array_new();
    for (int depth = 1; depth <= cursor->depth; depth++)
        strings_add(calls, phrase_call(narrator, cursor->levels[depth].node->frame, CALL_PLAIN));

    const char *stack = pool_list_strings(pool, calls);
    return SAY(pool, MSG_REASON_EXCERPT, COUNT("move", question->position), TEXT("calls", stack));
}
