/* Fingerprints each question of a lesson, and marks saved answers just as typed ones are marked. */
#include "course/progress/quiz.h"

#include <string.h>

#include "course/progress/fingerprint.h"

/* The question of a step in each language, while the cursor stands at that step. */
typedef struct {
    TextPool *pools[LANGUAGE_COUNT];
    Question *in[LANGUAGE_COUNT];
} Posed;

static bool pose(Posed *posed, const LessonCursor *place, const LessonStep *step)
{
    if (step->ask == NULL)
        return false;

    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        posed->pools[language] = pool_new((TextOptions){.language = (HanoiLanguage)language});
        posed->in[language] = lesson_cursor_pose(place, step, posed->pools[language]);
        if (posed->in[language] == NULL)
            return false;
    }
    return true;
}

static void posed_clear(Posed *posed)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        g_clear_pointer(&posed->in[language], question_free);
        g_clear_pointer(&posed->pools[language], pool_free);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Posed, posed_clear)

/* ---- The questions ---- */

static GArray *lines_to_answer(TextPool *pool, const Question *question)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < question_line_count(question); i++)
        if (line_wants_answer(question_line(question, i)))
            g_array_append_val(lines, i);

    const int only_line = 0;
    if (question->kind == &open_kind)
        g_array_append_val(lines, only_line);
    return pool_adopt(pool, lines, (GDestroyNotify)g_array_unref);
}

/* A lesson may ask the very same thing twice. Then each time has its own answer. */
static const char *numbered(TextPool *pool, GHashTable *times_asked, const char *fingerprint)
{
    int times = GPOINTER_TO_INT(g_hash_table_lookup(times_asked, fingerprint)) + 1;
    g_hash_table_insert(times_asked, (void *)fingerprint, GINT_TO_POINTER(times));
    return times == 1 ? fingerprint : pool_printf(pool, "%s-%d", fingerprint, times);
}

Quiz *quiz_new(const Lesson *lesson)
{
    Quiz *quiz = g_new(Quiz, 1);
    TextPool *pool = pool_new((TextOptions){0});
    *quiz = (Quiz){.lesson = lesson,
                   .pool = pool,
                   .items = g_new0(QuizItem, (size_t)lesson_length(lesson) + 1),
                   .fingerprints = g_hash_table_new(g_str_hash, g_str_equal)};

    g_autoptr(GHashTable) times_asked = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) all = g_string_new(NULL);
    g_auto(LessonCursor) place = {.lesson = lesson};
    for (int i = 0; i < lesson_length(lesson); i++) {
        const LessonStep *step = lesson_step(lesson, i);
        lesson_cursor_go(&place, i - 1, i);
        g_auto(Posed) posed = {0};
        if (!pose(&posed, &place, step))
            continue;

        const char *fingerprint = fingerprint_of_question(pool, &place, step, posed.in);
        fingerprint = numbered(pool, times_asked, fingerprint);
        quiz->items[i] = (QuizItem){.fingerprint = fingerprint,
                                    .is_scored = step->ask != &open_kind,
                                    .lines = lines_to_answer(pool, posed.in[HANOI_ENGLISH])};
        g_hash_table_add(quiz->fingerprints, (void *)fingerprint);
        g_string_append(all, fingerprint);
    }

    quiz->edition = fingerprint_of_text(pool, all->str);
    return quiz;
}

void quiz_free(Quiz *quiz)
{
    g_hash_table_unref(quiz->fingerprints);
    g_free(quiz->items);
    pool_free(quiz->pool);
    g_free(quiz);
}

int quiz_count_strays(const Quiz *quiz, const LessonRecord *record)
{
    g_autoptr(GHashTable) strays = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < record->answers->len; i++) {
        const SavedAnswer *answer = record->answers->pdata[i];
        if (!g_hash_table_contains(quiz->fingerprints, answer->question))
            g_hash_table_add(strays, (void *)answer->question);
    }
    return (int)g_hash_table_size(strays);
}

static void copy_first_attempts(const Quiz *quiz, const LessonRecord *from, LessonRecord *to)
{
    for (guint i = 0; i < from->answers->len; i++) {
        SavedAnswer answer = *(const SavedAnswer *)from->answers->pdata[i];
        answer.first.round = FIRST_ROUND;
        answer.latest = answer.first;
        if (g_hash_table_contains(quiz->fingerprints, answer.question))
            lesson_record_add(to, &answer);
    }
}

void quiz_carry_over(const Quiz *quiz, const StudentRecord *student, LessonRecord *record)
{
    /* All lessons without questions have the same edition. */
    if (g_hash_table_size(quiz->fingerprints) == 0)
        return;

    for (guint i = 0; i < student->lessons->len; i++) {
        const LessonRecord *other = student->lessons->pdata[i];
        bool is_renamed_copy = strcmp(other->edition, quiz->edition) == 0;
        if (other == record || !(is_renamed_copy || strcmp(other->key.name, record->key.name) == 0))
            continue;

        copy_first_attempts(quiz, other, record);
        if (is_renamed_copy && record->visit == 0)
            record->step = other->step;
    }
}

/* ---- Marking ---- */

void standing_add(Standing *standing, const QuizItem *item, Attempt attempt, Mark mark)
{
    standing->last = attempt;
    if (attempt.typed != NULL)
        standing->is_answered = true;
    if (!item->is_scored)
        standing->written = attempt.typed;

    g_array_append_val(standing->marks, mark);
    standing->is_done = standing->marks->len == item->lines->len;

    standing->is_right = standing->is_done && item->is_scored;
    for (guint i = 0; i < standing->marks->len; i++)
        if (g_array_index(standing->marks, Mark, i) != MARK_RIGHT)
            standing->is_right = false;
}

/* NULL if there is none. */
static const Attempt *attempt_at(const LessonRecord *record, WhichAttempts which,
                                 const QuizItem *item, int line)
{
    const SavedAnswer *answer = lesson_record_answer(record, item->fingerprint, line);
    if (answer == NULL)
        return NULL;
    if (which == FIRST_ATTEMPTS)
        return &answer->first;
    return answer->latest.round == record->round ? &answer->latest : NULL;
}

static void mark_item(Standing *standing, const QuizItem *item, const Posed *posed,
                      const LessonRecord *record, WhichAttempts which)
{
    for (guint i = 0; i < item->lines->len; i++) {
        int line = g_array_index(item->lines, int, i);
        const Attempt *attempt = attempt_at(record, which, item, line);
        if (attempt == NULL)
            return;

        const Question *question = posed->in[attempt->language];
        Mark mark = MARK_UNREAD;
        if (item->is_scored && attempt->typed != NULL)
            mark = mark_line(question, question_line(question, line), attempt->typed).mark;
        standing_add(standing, item, *attempt, mark);
    }
}

static bool has_attempt(const LessonRecord *record, WhichAttempts which, const QuizItem *item)
{
    if (item->fingerprint == NULL || item->lines->len == 0)
        return false;
    return attempt_at(record, which, item, g_array_index(item->lines, int, 0)) != NULL;
}

Standing *quiz_mark(const Quiz *quiz, const LessonRecord *record, WhichAttempts which,
                    TextPool *pool)
{
    const Lesson *lesson = quiz->lesson;
    Standing *standings =
        pool_adopt(pool, g_new0(Standing, (size_t)lesson_length(lesson) + 1), g_free);

    g_auto(LessonCursor) place = {.lesson = lesson};
    int index = -1; /* of the step at which the cursor stands */
    for (int i = 0; i < lesson_length(lesson); i++) {
        const QuizItem *item = &quiz->items[i];
        GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
        standings[i].marks = pool_adopt(pool, marks, (GDestroyNotify)g_array_unref);
        standings[i].is_done = item->fingerprint == NULL || item->lines->len == 0;
        if (!has_attempt(record, which, item))
            continue;

        lesson_cursor_go(&place, index, i);
        index = i;
        g_auto(Posed) posed = {0};
        if (pose(&posed, &place, lesson_step(lesson, i)))
            mark_item(&standings[i], item, &posed, record, which);
    }
    return standings;
}

Score quiz_score(const Quiz *quiz, const Standing *standings)
{
    Score score = {0};
    for (int i = 0; i < lesson_length(quiz->lesson); i++) {
        if (!quiz->items[i].is_scored)
            continue;

        score.questions++;
        if (standings[i].is_answered)
            score.answered++;
        if (standings[i].is_right)
            score.right++;
    }
    return score;
}
