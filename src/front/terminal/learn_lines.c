/* A lesson for scripts and screen readers: an answer or a command a line. */
#include <string.h>

#include "base/text.h"
#include "control/game.h"
#include "course/questions/choice.h"
#include "front/terminal/learn.h"
#include "view/exhibit.h"
#include "view/moment.h"

enum { EXHIBIT_ROWS = 40 };

static void say(LineMode mode, const char *text)
{
    if (text != NULL && *text != '\0')
        sink_paragraph(mode.sink, text, 0, TEXT_COLUMNS);
}

static void ask_next_line(const Student *student, LineMode mode, bool repeats_line)
{
    if (repeats_line && student->question->kind != &open_kind)
        sink_line(mode.sink, student_line(student, student_open_line(student)));
    say(mode, student_hint(student));
}

static void present_question(const Student *student, LineMode mode)
{
    int blanks = 0;
    say(mode, student->question->prompt);
    for (int i = 0; i < question_line_count(student->question); i++) {
        sink_line(mode.sink, pool_printf(student->pool, "  %s", student_line(student, i)));
        blanks += question_line(student->question, i)->field_count > 0;
    }
    if (student_is_asked(student))
        ask_next_line(student, mode, blanks > 1);
    say(mode, student_reveal(student));
}

static void present(const Student *student, LineMode mode)
{
    TextPool *pool = student->pool;
    const LessonStep *step = student_step(student);
    if (step == NULL)
        return;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    sink_text(mode.sink, "\n");
    say(mode, SAY(pool, MSG_LEARN_STEP_OF, NUMBER("step", student->index + 1),
                  NUMBER("steps", lesson_length(student->lesson))));
    exhibit_compose(&student->lesson_cursor, step, pool, (Room){TEXT_COLUMNS, EXHIBIT_ROWS}, lines);
    for (guint i = 0; i < lines->len; i++)
        sink_line(mode.sink, pool_keep(pool, g_strchomp(g_strdup(lines->pdata[i]))));
    if (student->question != NULL)
        present_question(student, mode);
    else
        say(mode, lesson_cursor_words(&student->lesson_cursor, step, pool));
}

static void answer(Student *student, LineMode mode, const char *typed)
{
    int line = student_open_line(student);
    if (!student_answer(student, typed)) {
        const char *advice = *typed != '\0' ? student_refusal(student) : student_hint(student);
        say(mode, pool_then(student->pool, advice, SAY(student->pool, MSG_LEARN_OR_SKIP)));
        return;
    }
    say(mode, student_work(student)->feedback);
    if (student->question->kind != &open_kind && student->question->choice_count == 0 &&
        g_array_index(student_work(student)->marks, Mark, line) == MARK_WRONG)
        sink_line(mode.sink, pool_printf(student->pool, "  %s", student_line(student, line)));
    if (student_is_asked(student))
        sink_line(mode.sink, student_line(student, student_open_line(student)));
    say(mode, student_reveal(student));
}

static void go_on(Student *student, LineMode mode)
{
    if (!student_is_asked(student)) {
        student_go(student, student->index + 1);
        present(student, mode);
        return;
    }
    student_give_up(student);
    for (int i = 0; i < question_line_count(student->question); i++)
        if (question_line(student->question, i)->field_count > 0 ||
            student->question->kind == &order_lines_kind)
            sink_line(mode.sink, pool_printf(student->pool, "  %s", student_line(student, i)));
    say(mode, student_reveal(student));
}

static void go_back(Student *student, LineMode mode)
{
    student_go(student, student->index - 1);
    present(student, mode);
}

static void repeat(Student *student, LineMode mode)
{
    present(student, mode);
}

static void step_freely(Student *student, LineMode mode)
{
    say(mode, SAY(student->pool,
                  student_is_asked(student) ? MSG_LEARN_ANSWER_FIRST : MSG_LEARN_QUIT_RETURNS));
    if (student_is_asked(student))
        return;
    g_autoptr(Stepper) stepper = stepper_for(student);
    line_mode_run(stepper, mode);
    present(student, mode);
}

static void play(Student *student, LineMode mode)
{
    bool may_play = student_may_play(student) && !student_is_asked(student);
    say(mode, SAY(student->pool, may_play                    ? MSG_LEARN_QUIT_RETURNS
                                 : student_is_asked(student) ? MSG_LEARN_ANSWER_FIRST
                                                             : MSG_LEARN_NO_GAME));
    if (!may_play)
        return;
    g_autoptr(Game) game = game_new(student->lesson_cursor.trace, student->pool->text_options);
    game_run_in_lines(game, mode.input, mode.sink, mode.is_interactive);
    present(student, mode);
}

static void help(Student *student, LineMode mode)
{
    say(mode, SAY(student->pool, MSG_LEARN_COMMANDS));
}

/* A question on debuggers has a choice "next (Step Over)". There that word is no command. */
static bool starts_a_choice(const Question *question, const char *word)
{
    int number = choice_picked(question, word);
    return number != 0 && g_str_has_prefix(choice_text(question, number), word);
}

static void obey(Student *student, LineMode mode, const char *typed, const char *word)
{
    static const struct {
        const char *name, *short_name;
        void (*run)(Student *student, LineMode mode);
    } commands[] = {
        {"next", "n", go_on},   {"skip", NULL, go_on},      {"back", "b", go_back},
        {"again", "a", repeat}, {"step", "s", step_freely}, {"play", "p", play},
        {"help", "?", help},
    };
    bool is_asked = student_is_asked(student); /* then a letter may be a peg */
    bool is_choice = is_asked && starts_a_choice(student->question, word);
    for (size_t i = 0; i < G_N_ELEMENTS(commands) && !is_choice; i++) {
        if (strcmp(word, commands[i].name) == 0 ||
            (!is_asked && g_strcmp0(word, commands[i].short_name) == 0)) {
            commands[i].run(student, mode);
            return;
        }
    }
    if (is_asked)
        answer(student, mode, typed);
    else
        (*word == '\0' ? go_on : help)(student, mode);
}

Sitting learn_in_lines(Student *student, LineMode mode)
{
    HanoiLanguage language = student->pool->text_options.language;
    Sitting sitting = SITTING_FINISHED;
    say(mode, words_in(student->lesson->title, language));
    say(mode, words_in(student->lesson->summary, language));
    help(student, mode);
    present(student, mode);
    while (student_step(student) != NULL && sitting == SITTING_FINISHED) {
        g_autofree char *typed = line_mode_read(mode);
        g_autofree char *word = typed != NULL ? text_fold(typed) : NULL;
        if (word == NULL || strcmp(word, "quit") == 0 ||
            (strcmp(word, "q") == 0 && !student_is_asked(student)))
            sitting = word == NULL ? SITTING_ENDED : SITTING_LEFT;
        else
            obey(student, mode, typed, word);
    }
    sink_text(mode.sink, "\n");
    say(mode, student_score_text(student));
    return sitting;
}

int choose_in_lines(TextPool *pool, const GArray *offers, LineMode mode)
{
    sink_line(mode.sink, SAY(pool, MSG_LEARN_COURSE));
    for (guint i = 0; i < offers->len; i++)
        sink_line(mode.sink, pool_printf(pool, "%s (%s)", offer_text(pool, offers, (int)i),
                                         g_array_index(offers, Offer, i).name));
    for (;;) {
        say(mode, SAY(pool, MSG_LEARN_CHOOSE_IN_LINES));
        g_autofree char *typed = line_mode_read(mode);
        Count number = 0;
        if (typed == NULL || strcmp(typed, "quit") == 0 || strcmp(typed, "q") == 0)
            return NO_OFFER;
        for (guint i = 0; i < offers->len; i++)
            if (strcmp(typed, g_array_index(offers, Offer, i).name) == 0 ||
                (count_parse(typed, &number) && number == i + 1))
                return (int)i;
    }
}
