/* Moving through a lesson, and keeping what has been answered. */
#include "control/lesson/play.h"

#include <string.h>

#include "base/text.h"
#include "course/progress/retry.h"
#include "course/questions/choice.h"

const LessonStep *lesson_play_step(const LessonPlay *play)
{
    if (play->index == lesson_length(play->lesson))
        return NULL;
    return lesson_step(play->lesson, play->index);
}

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

static void mark_afresh(LessonPlay *play)
{
    size_t count = (size_t)lesson_length(play->lesson) + 1;
    play->standings = quiz_mark(play->quiz, play->record, THIS_ROUND, play->lasting_pool);
    play->feedback = pool_adopt(play->lasting_pool, g_new0(const char *, count), g_free);
}

static LessonPlay *play_new(const Lesson *lesson, TextOptions text_options)
{
    LessonPlay *play = g_new(LessonPlay, 1);
    *play = (LessonPlay){.lesson = lesson,
                         .quiz = quiz_new(lesson),
                         .index = -1,
                         .place = {.lesson = lesson},
                         .step_pool = pool_new(text_options),
                         .lasting_pool = pool_new(text_options)};
    return play;
}

int lesson_play_first_unanswered(const LessonPlay *play)
{
    int index = 0;
    while (index < lesson_length(play->lesson) && play->standings[index].is_done)
        index++;
    return index;
}

LessonPlay *lesson_play_new(const Lesson *lesson, Notebook *notebook, LessonKey key,
                            TextOptions text_options)
{
    LessonPlay *play = play_new(lesson, text_options);
    play->notebook = notebook;
    play->record = student_record_open(notebook->record, key);
    quiz_carry_over(play->quiz, notebook->record, play->record);
    mark_afresh(play);

    /* An edited lesson may have a new question before the place where the student stopped. */
    go_to(play, MIN(play->record->step, lesson_play_first_unanswered(play)));
    return play;
}

void lesson_play_free(LessonPlay *play)
{
    g_clear_pointer(&play->question, question_free);
    lesson_cursor_end(&play->place);
    quiz_free(play->quiz);
    pool_free(play->step_pool);
    pool_free(play->lasting_pool);

    g_clear_pointer(&play->origins, g_array_unref);
    g_clear_pointer(&play->own_record, student_record_free);
    g_clear_pointer(&play->own_lesson, lesson_free);
    g_free(play);
}

/* ---- Keeping progress ---- */

/* What is said of this step stays if its marks do. */
void lesson_play_catch_up(LessonPlay *play)
{
    const Standing *before = lesson_play_standing(play);
    const char *feedback = play->feedback[play->index];
    mark_afresh(play);

    if (play->question == NULL)
        return;
    const GArray *marks = lesson_play_standing(play)->marks;
    bool is_same = marks->len == before->marks->len;
    for (guint i = 0; i < marks->len && is_same; i++)
        is_same = g_array_index(marks, Mark, i) == g_array_index(before->marks, Mark, i);
    play->feedback[play->index] =
        is_same ? feedback : SAY(play->lasting_pool, MSG_LEARN_ANSWERED_ELSEWHERE);
}

static void save(LessonPlay *play)
{
    Notebook *notebook = play->notebook;
    if (notebook == NULL)
        return;

    student_record_visit(notebook->record, play->record, play->index);
    play->record->edition = pool_printf(play->record->pool, "%s", play->quiz->edition);
    if (notebook->save(notebook->context))
        lesson_play_catch_up(play);
}

void lesson_play_turn_to(LessonPlay *play, int index)
{
    go_to(play, index);
    save(play);
}

static void restart(LessonPlay *play)
{
    if (play->record->answers->len > 0)
        play->record->round++;
    mark_afresh(play);
    lesson_play_turn_to(play, 0);
}

bool lesson_play_is_begun(const LessonPlay *play)
{
    for (int i = 0; i < lesson_length(play->lesson); i++)
        if (play->standings[i].marks->len > 0)
            return true;
    return play->index > 0;
}

bool lesson_play_is_done(const LessonPlay *play)
{
    if (g_hash_table_size(play->quiz->fingerprints) == 0)
        return lesson_play_step(play) == NULL;
    return lesson_play_first_unanswered(play) == lesson_length(play->lesson);
}

/* ---- Answering ---- */

int lesson_play_open_line(const LessonPlay *play)
{
    const GArray *lines = play->quiz->items[play->index].lines;
    return g_array_index(lines, int, lesson_play_standing(play)->marks->len);
}

/* Deals with the open line. What was typed is NULL if the line is skipped. */
static void record_attempt(LessonPlay *play, const char *typed, Mark mark)
{
    const QuizItem *item = &play->quiz->items[play->index];
    Attempt attempt = {typed, play->step_pool->text_options.language, play->record->round};
    SavedAnswer answer = {.question = item->fingerprint,
                          .line = lesson_play_open_line(play),
                          .step = play->index + 1,
                          .first = attempt,
                          .latest = attempt};
    lesson_record_add(play->record, &answer);
    standing_add(lesson_play_standing(play), item, attempt, mark);
}

static LessonOutcome answer(LessonPlay *play, const char *raw)
{
    const char *typed = record_text(play->lasting_pool, raw);
    g_autofree char *plain = text_narrow(typed);
    if (!lesson_play_is_asking(play) || *plain == '\0')
        return OUTCOME_NOT_AN_ANSWER;

    /* An open question is not marked. The student compares their answer with the model's. */
    Marking marking = {MARK_UNREAD, ""};
    if (play->question->kind != &open_kind) {
        const Line *line = question_line(play->question, lesson_play_open_line(play));
        marking = mark_line(play->question, line, typed);
        if (marking.mark == MARK_UNREAD)
            return OUTCOME_NOT_AN_ANSWER;
    }

    record_attempt(play, typed, marking.mark);
    play->feedback[play->index] = pool_copy(play->lasting_pool, play->step_pool, marking.feedback);
    save(play);
    return OUTCOME_MARKED;
}

static void give_up(LessonPlay *play)
{
    play->feedback[play->index] = NULL;
    while (lesson_play_is_asking(play))
        record_attempt(play, NULL, MARK_UNREAD);
    save(play);
}

Score lesson_play_score(const LessonPlay *play)
{
    return quiz_score(play->quiz, play->standings);
}

/* ---- Trying missed questions again ---- */

bool lesson_play_has_missed(const LessonPlay *play, int index)
{
    const QuizItem *item = &play->quiz->items[index];
    const Standing *standing = &play->standings[index];
    if (!item->is_scored || !standing->is_done || standing->is_right)
        return false;
    return !lesson_record_is_made_up(play->record, item->fingerprint);
}

static GArray *missed_steps(const LessonPlay *play)
{
    GArray *indexes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < lesson_length(play->lesson); i++)
        if (lesson_play_has_missed(play, i))
            g_array_append_val(indexes, i);
    return indexes;
}

int lesson_play_retry_count(const LessonPlay *play)
{
    if (lesson_play_is_retry(play))
        return 0;

    g_autoptr(GArray) missed = missed_steps(play);
    return (int)missed->len;
}

LessonPlay *lesson_play_retry_of(LessonPlay *play, GArray *missed, int turn)
{
    Lesson *lesson = retry_lesson(play->lesson, missed, turn);

    LessonPlay *retry = play_new(lesson, play->step_pool->text_options);
    retry->own_lesson = lesson;
    retry->origins = g_array_ref(missed);
    retry->turn = turn;
    retry->own_record = student_record_new();
    retry->record = student_record_open(retry->own_record, play->record->key);
    mark_afresh(retry);
    go_to(retry, 0);
    return retry;
}

LessonPlay *lesson_play_retry(LessonPlay *play)
{
    g_autoptr(GArray) missed = missed_steps(play);
    return lesson_play_retry_of(play, missed, play->record->retries);
}

static bool has_shown_an_answer(const LessonPlay *play)
{
    for (int i = 0; i < lesson_length(play->lesson); i++) {
        const GArray *marks = play->standings[i].marks;
        for (guint line = 0; line < marks->len; line++)
            if (g_array_index(marks, Mark, line) != MARK_RIGHT)
                return true;
    }
    return false;
}

void lesson_play_note_retry(LessonPlay *play, const LessonPlay *retry)
{
    /* Once an answer has been shown, the next retry needs other values. */
    if (has_shown_an_answer(retry))
        play->record->retries = MAX(play->record->retries, retry->turn + 1);

    for (guint i = 0; i < retry->origins->len; i++) {
        const QuizItem *missed = &play->quiz->items[g_array_index(retry->origins, int, i)];
        if (retry->standings[i].is_right)
            lesson_record_make_up(play->record, missed->fingerprint);
    }
    save(play);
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
        {"next", "n", LESSON_NEXT},    {"skip", "", LESSON_NEXT},
        {"back", "b", LESSON_BACK},    {"again", "a", LESSON_AGAIN},
        {"step", "s", LESSON_STEPPER}, {"play", "p", LESSON_GAME},
        {"help", "?", LESSON_HELP},    {"quit", "q", LESSON_QUIT},
        {"retry", "r", LESSON_RETRY},  {"restart", "restart", LESSON_RESTART},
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
        lesson_play_turn_to(play, play->index + 1);
        return OUTCOME_AT_STEP;

    case LESSON_BACK:
        lesson_play_turn_to(play, play->index - 1);
        return OUTCOME_AT_STEP;

    case LESSON_AGAIN:
        return OUTCOME_AT_STEP;

    case LESSON_STEPPER:
        return is_asking ? OUTCOME_ANSWER_FIRST : OUTCOME_OPEN_STEPPER;

    case LESSON_GAME:
        if (is_asking)
            return OUTCOME_ANSWER_FIRST;
        return lesson_play_has_game(play) ? OUTCOME_OPEN_GAME : OUTCOME_NO_GAME;

    case LESSON_RETRY:
        return lesson_play_retry_count(play) > 0 ? OUTCOME_OPEN_RETRY : OUTCOME_NOTHING_MISSED;

    case LESSON_RESTART:
        /* A retry that could start again could be passed with the answers that it had shown. */
        if (lesson_play_is_retry(play))
            return OUTCOME_HELP;
        restart(play);
        return OUTCOME_AT_STEP;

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
