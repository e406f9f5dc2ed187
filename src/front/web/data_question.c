/* A question, with all that is needed to mark it. */
#include "course/questions/mark.h"
#include "front/web/data.h"

static void add_field(GString *json, const Field *field)
{
    static const char *const kinds[] = {[FIELD_NUMBER] = "number",
                                        [FIELD_PEG] = "peg",
                                        [FIELD_PILE] = "pile",
                                        [FIELD_NEXT] = "next",
                                        [FIELD_VALUE] = "number"};

    json_open(json, NULL, '{');
    json_put_text(json, "kind", kinds[field->kind]);
    json_put_texts(json, "accepted", field->accepted, field->accepted_count);

    json_open(json, "slips", '[');
    for (int i = 0; i < field->wrong_count; i++) {
        json_open(json, NULL, '{');
        json_put_text(json, "answer", field->wrong[i].answer);
        json_put_text(json, "remark", field->wrong[i].remark);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* The likely mistakes in a whole call: the right size, with the right pegs in a wrong order.
 * Each row gives, for each blank, the blank whose answer is put in it. */
static const int mix_ups[][1 + PEG_ROLES] = {
    {0, 2, 1, 3}, {0, 1, 3, 2}, {0, 3, 2, 1}, {0, 2, 3, 1}, {0, 3, 1, 2}};

/* How many of those, from the first, apply to a line. */
static size_t mix_up_count(const Line *line)
{
    if (line->call == NULL)
        return 0;

    int pegs = line->field_count - 1;
    if (pegs == PEG_ROLES)
        return G_N_ELEMENTS(mix_ups);
    if (pegs == 2)
        return 1; /* two pegs can only be swapped */
    return 0;
}

static void add_mix_ups(GString *json, const Question *question, const Line *line)
{
    json_open(json, "mixUps", '[');
    for (size_t row = 0; row < mix_up_count(line); row++) {
        const char *answers[MAX_LINE_FIELDS] = {0};
        for (int i = 0; i < line->field_count; i++)
            answers[i] = line->fields[mix_ups[row][i]].accepted[0];

        json_open(json, NULL, '{');
        json_put_texts(json, "answers", answers, line->field_count);
        json_put_text(json, "remark", remark_on_line(question, line, answers));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_line(GString *json, const Question *question, const Line *line)
{
    json_open(json, NULL, '{');
    json_put_number(json, "indent", line->indent);
    json_put_flag(json, "isGiven", line->is_given);
    json_put_flag(json, "isCode", line->is_code);
    json_put_texts(json, "texts", line->texts, line->field_count + 1);

    json_open(json, "fields", '[');
    for (int i = 0; i < line->field_count; i++)
        add_field(json, &line->fields[i]);
    json_close(json, ']');

    add_mix_ups(json, question, line);
    json_close(json, '}');
}

void data_add_lines(GString *json, const Question *question)
{
    json_open(json, NULL, '[');
    for (int i = 0; i < question_line_count(question); i++)
        add_line(json, question, question_line(question, i));
    json_close(json, ']');
}

void data_put_question(GString *json, const Question *question)
{
    const char *reason = question->reason;
    if (question->kind == &open_kind)
        reason = reason_text(question);

    json_put_text(json, "prompt", question->prompt);
    json_put_text(json, "reason", reason);
    json_put_number(json, "choices", question->choice_count);
}
