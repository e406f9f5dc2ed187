/* Finds the blanks of a question, what each accepts, and what it says to a wrong answer. */
#include "course/questions/platform_blanks.h"

#include <string.h>

#include "course/questions/choice.h"
#include "course/questions/spellings.h"

GArray *question_blanks(const Question *question)
{
    GArray *blanks = g_array_new(FALSE, FALSE, sizeof(Blank));
    if (question->choice_count > 0)
        return blanks;

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->is_given)
            continue;

        for (int j = 0; j < line->field_count; j++) {
            Blank blank = {line, &line->fields[j]};
            g_array_append_val(blanks, blank);
        }
    }
    return blanks;
}

GPtrArray *right_spellings(TextPool *pool, const Question *question, const Field *field)
{
    GPtrArray *spellings = g_ptr_array_new();
    for (int i = 0; i < field->accepted_count; i++)
        spellings_add(pool, question, field, field->accepted[i], spellings);
    return spellings;
}

bool field_minds_case(const Field *field)
{
    return field->kind == FIELD_VALUE && strpbrk(field->accepted[0], "\"'") != NULL;
}

const char *remark_on_answer(const Field *field, const char *answer)
{
    for (int i = 0; i < field->wrong_count; i++)
        if (strcmp(field->wrong[i].answer, answer) == 0)
            return field->wrong[i].remark;
    return "";
}

const char *remark_on_choice(const Question *question, int number)
{
    g_autofree char *answer = g_strdup_printf("%d", number);
    return remark_on_answer(choice_field(question), answer);
}
