/* Moving through a lesson, and keeping what has been answered. */
#include "control/lesson/play.h"

#include <string.h>

#include "base/text.h"
#include "course/questions/choice.h"

const LessonStep *lesson_play_step(const LessonPlay *play)
{
    if (play->index == lesson_length(play->lesson))
        return NULL;
    return lesson_step(play->lesson, play->index);
}

/* An index outside the lesson is taken as the nearest inside. */
static void go_to(LessonPlay *play, int index)
{
    index = CLAMP(index, 0, lesson_length(play->lesson));
    g_clear_pointer(&play->question, question_free);
    pool_clear(play->step_pool);

    lesson_cursor_go(&play->place, play->index, index);
    play->index = index;

    const LessonStep *step = lesson_play_step(play);
    if (step != NULL && step->ask != NULL)
        play->question = lesson_cursor_pose(&play->place, step, play->step_pool);
}

LessonPlay *lesson_play_new(const Lesson *lesson, TextOptions text_options)
{
    LessonPlay *play = g_new(LessonPlay, 1);
    *play = (LessonPlay){.lesson = lesson,
                         .index = -1,
                         .place = {.lesson = lesson},
                         .progress = g_new(Progress, (size_t)lesson_length(lesson) + 1),
                         .step_pool = pool_new(text_options),
                         .feedback_pool = pool_new(text_options)};
    for (int i = 0; i <= lesson_length(lesson); i++)
        play->progress[i] = (Progress){g_array_new(FALSE, FALSE, sizeof(Mark)), .feedback = ""};

    go_to(play, 0);
    return play;
}

void lesson_play_free(LessonPlay *play)
{
    for (int i = 0; i <= lesson_length(play->lesson); i++)
        g_array_unref(play->progress[i].marks);
    g_free(play->progress);

    g_clear_pointer(&play->question, question_free);
    lesson_cursor_end(&play->place);
    pool_free(play->step_pool);
    pool_free(play->feedback_pool);
    g_free(play);
}

/* ---- Answering ---- */

int lesson_play_open_line(const LessonPlay *play)
{
    int index = (int)lesson_play_progress(play)->marks->len;
    for (; index < question_line_count(play->question); index++)
        if (line_wants_answer(question_line(play->question, index)))
            break;
    return index;
}

static bool are_all_right(const GArray *marks)
{
    for (guint i = 0; i < marks->len; i++)
        if (g_array_index(marks, Mark, i) != MARK_RIGHT)
            return false;
    return true;
}

static void record_mark(LessonPlay *play, Mark mark)
{
    /* The lines before the open one that ask for nothing count as right. */
    Progress *progress = lesson_play_progress(play);
    const Mark given = MARK_RIGHT;
    int open_line = lesson_play_open_line(play);
    while ((int)progress->marks->len < open_line)
        g_array_append_val(progress->marks, given);
    g_array_append_val(progress->marks, mark);

    progress->is_done = lesson_play_open_line(play) >= question_line_count(play->question);
    progress->is_right = progress->is_done && are_all_right(progress->marks);
}

static LessonOutcome answer(LessonPlay *play, const char *typed)
{
    if (!lesson_play_is_asking(play))
        return OUTCOME_NOT_AN_ANSWER;

    /* An open question is not marked. The student compares their answer with the model's. */
    Progress *progress = lesson_play_progress(play);
    if (play->question->kind == &open_kind) {
        progress->is_done = true;
        return OUTCOME_MARKED;
    }

    const Line *line = question_line(play->question, lesson_play_open_line(play));
    Marking marking = mark_line(play->question, line, typed);
    if (marking.mark == MARK_UNREAD)
        return OUTCOME_NOT_AN_ANSWER;

    record_mark(play, marking.mark);
    progress->feedback = pool_copy(play->feedback_pool, play->step_pool, marking.feedback);
    return OUTCOME_MARKED;
}

static void give_up(LessonPlay *play)
{
    Progress *progress = lesson_play_progress(play);
    progress->feedback = "";
    if (play->question->kind == &open_kind)
        progress->is_done = true;

    while (!progress->is_done)
        record_mark(play, MARK_UNREAD);
}

Score lesson_play_score(const LessonPlay *play)
{
    Score score = {0};
    for (int i = 0; i < lesson_length(play->lesson); i++) {
        if (step_is_scored(lesson_step(play->lesson, i)))
            score.questions++;
        if (play->progress[i].is_right)
            score.right++;
    }
    return score;
}

/* ---- Commands ---- */

/* A question on debuggers has a choice "next (Step Over)". There that word is no command. */
static bool starts_a_choice(const Question *question, const char *word)
{
    int number = choice_picked(question, word);
    return number != 0 && g_str_has_prefix(choice_text(question, number), word);
}

LessonCommand lesson_play_read_command(const LessonPlay *play, const char *typed)
{
    static const struct {
        const char *name, *short_name;
        LessonCommand command;
    } words[] = {
        {"next", "n", LESSON_NEXT},   {"skip", "", LESSON_NEXT},     {"back", "b", LESSON_BACK},
        {"again", "a", LESSON_AGAIN}, {"step", "s", LESSON_STEPPER}, {"play", "p", LESSON_GAME},
        {"help", "?", LESSON_HELP},   {"quit", "q", LESSON_QUIT},
    };

    g_autofree char *word = text_fold(typed);
    bool is_asking = lesson_play_is_asking(play);
    if (is_asking && strcmp(word, "quit") != 0 && starts_a_choice(play->question, word))
        return LESSON_ANSWER;

    /* While a question is open a letter may be a peg, so only whole words are commands. */
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strcmp(word, words[i].name) == 0)
            return words[i].command;
        if (!is_asking && strcmp(word, words[i].short_name) == 0)
            return words[i].command;
    }
    return is_asking ? LESSON_ANSWER : LESSON_HELP;
}

bool lesson_play_has_game(const LessonPlay *play)
{
    const Run *run = &play->place.run;
    return lesson_play_step(play) != NULL && run_has_pegs(run) && !run_has_own_solver(run);
}

LessonOutcome lesson_play_obey(LessonPlay *play, LessonCommand command, const char *typed)
{
    bool is_asking = lesson_play_is_asking(play);
    switch (command) {
    case LESSON_ANSWER:
        return answer(play, typed);

    case LESSON_NEXT:
        if (is_asking) {
            give_up(play);
            return OUTCOME_GAVE_UP;
        }
        go_to(play, play->index + 1);
        return OUTCOME_AT_STEP;

    case LESSON_BACK:
        go_to(play, play->index - 1);
        return OUTCOME_AT_STEP;

    case LESSON_AGAIN:
        return OUTCOME_AT_STEP;

    case LESSON_STEPPER:
        return is_asking ? OUTCOME_ANSWER_FIRST : OUTCOME_OPEN_STEPPER;

    case LESSON_GAME:
        if (is_asking)
            return OUTCOME_ANSWER_FIRST;
        return lesson_play_has_game(play) ? OUTCOME_OPEN_GAME : OUTCOME_NO_GAME;

    case LESSON_HELP:
        return OUTCOME_HELP;

    case LESSON_QUIT:
        break;
    }
    return OUTCOME_QUIT;
}

Stepper *lesson_play_stepper(const LessonPlay *play, bool has_keys)
{
    StepperOptions options = {.text_options = play->step_pool->text_options,
                              .has_keys = has_keys,
                              .step = play->place.cursor->done[UNIT_STEPS]};
    if (run_has_own_solver(&play->place.run))
        options.check_command = "hanoi check";
    return stepper_new(play->place.trace, options);
}

Game *lesson_play_game(const LessonPlay *play)
{
    return game_new(play->place.trace, play->step_pool->text_options.language);
}
