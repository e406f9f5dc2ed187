/* Reads an answer, compares it, and finds the reason why a wrong one is wrong. */
#include "course/questions/mark.h"

#include "course/questions/blanks.h"
#include "course/questions/choice.h"
#include "course/questions/typed_values.h"
#include "hanoi/explain/correction.h"
#include "hanoi/puzzle/typed.h"

static bool read_answers(const Question *question, const Line *line, const char *typed,
                         const char *answers[MAX_LINE_FIELDS])
{
    if (line->fields[0].kind == FIELD_VALUE)
        return typed_values_read(question->narrator.pool, line, typed, answers);
    if (question->choice_count == 0)
        return blanks_read(question, line, typed, answers);

    int number = choice_picked(question, typed);
    answers[0] = pool_printf(question->narrator.pool, "%d", number);
    return number != 0;
}

static bool is_same(const Field *field, const char *answer, const char *expected)
{
    if (field->kind == FIELD_VALUE)
        return typed_value_is(answer, expected);

    Count numbers[2];
    bool may_be_number = field->kind == FIELD_NUMBER || field->kind == FIELD_NEXT;
    if (may_be_number && count_parse(answer, &numbers[0]) && count_parse(expected, &numbers[1]))
        return numbers[0] == numbers[1];
    return g_strcmp0(answer, expected) == 0;
}

static bool is_accepted(const Field *field, const char *answer)
{
    for (int i = 0; i < field->accepted_count; i++)
        if (is_same(field, answer, field->accepted[i]))
            return true;
    return false;
}

static const char *first_slip_remark(const Line *line, const char *const *answers)
{
    for (int i = 0; i < line->field_count; i++) {
        const Field *field = &line->fields[i];
        for (int j = 0; j < field->wrong_count; j++)
            if (is_same(field, answers[i], field->wrong[j].answer))
                return field->wrong[j].remark;
    }
    return "";
}

/* What to say to a wrong line, given the answer for each of its fields. It may be empty. */
static const char *remark_on_line(const Question *question, const Line *line,
                                  const char *const *answers)
{
    if (line->call == NULL)
        return first_slip_remark(line, answers);

    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
    Roles answer = {.peg = {HANOI_NO_PEG, HANOI_NO_PEG, HANOI_NO_PEG}};
    for (int i = 0; i < line->field_count; i++) {
        HanoiRole role = line->fields[i].role;
        Count disks = 0;
        if (role != HANOI_DISKS)
            answer.peg[role] = puzzle_find_peg(puzzle, answers[i]);
        else if (count_parse(answers[i], &disks))
            answer.disks = (int)MIN(disks, INT_MAX);
        else
            return first_slip_remark(line, answers);
    }

    return explain_wrong_call(&question->narrator, line->owner, line->call, answer);
}

static bool are_all_accepted(const Line *line, const char *const *answers)
{
    for (int i = 0; i < line->field_count; i++)
        if (!is_accepted(&line->fields[i], answers[i]))
            return false;
    return true;
}

static const char *say_wrong(const Question *question, const Line *line, const char *typed)
{
    TextPool *pool = question->narrator.pool;
    if (question->choice_count == 0)
        return SAY(pool, MSG_LEARN_WRONG, TYPED("typed", typed));
    return SAY(pool, MSG_LEARN_WRONG_CHOICE, NUMBER("chosen", choice_picked(question, typed)),
               TEXT("right", line->fields[0].accepted[0]));
}

Marking mark_line(const Question *question, const Line *line, const char *typed)
{
    TextPool *pool = question->narrator.pool;
    const char *answers[MAX_LINE_FIELDS] = {0};
    if (!read_answers(question, line, typed, answers))
        return (Marking){MARK_UNREAD, ""};
    if (are_all_accepted(line, answers))
        return (Marking){MARK_RIGHT, SAY(pool, MSG_LEARN_RIGHT)};

    const char *reason =
        question_with_cited_lines(question, remark_on_line(question, line, answers));
    return (Marking){MARK_WRONG, pool_then(pool, say_wrong(question, line, typed), reason)};
}

Marking mark_prediction(const Narrator *narrator, const Node *owner, const Event *call,
                        const char *typed)
{
    TextPool *pool = narrator->pool;
    const Frame *frame = call->callee->frame;
    Roles answer;
    if (!typed_call(typed, trace_puzzle(narrator->trace), frame, &answer))
        return (Marking){MARK_UNREAD, ""};

    Arg made = TEXT("call", phrase_call(narrator, frame, CALL_PLAIN));
    const char *reason = explain_wrong_call(narrator, owner, call, answer);
    if (*reason == '\0')
        return (Marking){MARK_RIGHT, SAY(pool, MSG_PREDICT_RIGHT, made)};

    /* In a wrong program, the answer may be the call that the code should have made. */
    const char *mend = explain_mended_call(narrator, owner, call, answer);
    if (*mend != '\0')
        return (Marking){MARK_WRONG, mend};
    return (Marking){MARK_WRONG, pool_then(pool, SAY(pool, MSG_PREDICT_WRONG, made), reason)};
}
