/* A teacher's words, and their place in a question. */
#include "course/lessons/lesson.h"
#include "course/questions/compose.h"

const char *step_title(TextPool *pool, const LessonStep *step)
{
    StyledText *title = styled_new(pool, words_for(pool, step->title));
    g_strdelimit(title->text->str, "\t\n", ' ');
    styled_trim(title);
    return styled_string(title);
}

static void add_answer_line(Question *question, const Field *field)
{
    TextPool *pool = question->narrator.pool;
    add_line(question, pool_printf(pool, "%s" FIELD_1, SAY(pool, MSG_LINE_YOUR_ANSWER)), field);
}

/* A right choice's why joins the reason. A wrong one's is the remark on that answer. */
static void add_choices(Question *question, const LessonStep *step)
{
    TextPool *pool = question->narrator.pool;
    Field field = {.kind = FIELD_NUMBER};

    for (int i = 0; i < step->choice_count; i++) {
        const Choice *choice = &step->choices[i];
        const char *number = pool_printf(pool, "%d", i + 1);
        question->choices[i] = words_for(pool, choice->say);
        add_line(question, CONCAT(pool, "(", number, ") ", question->choices[i]), NULL);

        const char *why = words_for(pool, choice->why);
        if (choice->is_right) {
            field_accept(&field, number);
            question->reason = pool_then(pool, question->reason, why);
        } else if (*why != '\0') {
            field_add_wrong(&field, number, why);
        }
    }

    question->choice_count = step->choice_count;
    add_answer_line(question, &field);
}

/* An open question has no field. Its answer goes before the reason. */
static void add_model_answer(Question *question, const char *answer)
{
    TextPool *pool = question->narrator.pool;
    const char *reason = "";
    if (*question->reason != '\0')
        reason = SAY(pool, MSG_REASON, TEXT("text", question->reason));
    question->reason = pool_then(pool, answer, reason);
}

void step_complete_question(const LessonStep *step, Question *question)
{
    TextPool *pool = question->narrator.pool;
    question->prompt = pool_then(pool, words_for(pool, step->say), question->prompt);
    question->reason = pool_then(pool, question->reason, words_for(pool, step->why));

    const char *answer = words_for(pool, step->answer);
    if (step->ask == &choice_kind) {
        add_choices(question, step);
    } else if (step->ask == &number_kind) {
        Field field = {.kind = FIELD_NUMBER};
        field_accept(&field, answer);
        add_answer_line(question, &field);
    } else if (step->ask == &open_kind && *answer != '\0') {
        add_model_answer(question, answer);
    }
}
