/* Pairs the questions of two versions of a lesson, and answers each as its twin was answered. */
#include "course/progress/translate.h"

/* One version of the lesson, standing at one of its questions. */
typedef struct {
    const Quiz *quiz;
    LessonCursor place;
    int index;
} Version;

static const QuizItem *item_of(const Version *version)
{
    return &version->quiz->items[version->index];
}

/* The index of the first step after this one that asks something; or the lesson's length. */
static int next_question(const Quiz *quiz, int index)
{
    index++;
    while (index < lesson_length(quiz->lesson) && quiz->items[index].fingerprint == NULL)
        index++;
    return index;
}

static bool ask_the_same_kinds(const Quiz *one, const Quiz *other)
{
    int i = next_question(one, -1);
    int j = next_question(other, -1);
    while (i < lesson_length(one->lesson) && j < lesson_length(other->lesson)) {
        if (lesson_step(one->lesson, i)->ask != lesson_step(other->lesson, j)->ask)
            return false;
        i = next_question(one, i);
        j = next_question(other, j);
    }
    return i == lesson_length(one->lesson) && j == lesson_length(other->lesson);
}

/* False after the last. */
static bool go_to_next_question(Version *version)
{
    int next = next_question(version->quiz, version->index);
    if (next == lesson_length(version->quiz->lesson))
        return false;

    lesson_cursor_go(&version->place, version->index, next);
    version->index = next;
    return true;
}

/* ---- One attempt ---- */

static Question *pose(const Version *version, TextPool *pool)
{
    const LessonStep *step = lesson_step(version->quiz->lesson, version->index);
    return lesson_cursor_pose(&version->place, step, pool);
}

static Mark mark_of(const Version *version, int line, Attempt attempt)
{
    if (attempt.typed == NULL || !item_of(version)->is_scored)
        return MARK_UNREAD;

    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = attempt.language});
    g_autoptr(Question) question = pose(version, pool);
    return mark_line(question, question_line(question, line), attempt.typed).mark;
}

static const char *key_of(const Version *version, int line, HanoiLanguage language, TextPool *pool)
{
    g_autoptr(TextPool) scratch = pool_new((TextOptions){.language = language});
    g_autoptr(Question) question = pose(version, scratch);
    const Line *blanks = question_line(question, line);

    g_autoptr(GPtrArray) answers = g_ptr_array_new();
    for (int i = 0; i < blanks->field_count; i++)
        strings_add(answers, blanks->fields[i].accepted[0]);
    return pool_join(pool, ", ", answers);
}

static Attempt with_mark(const Version *version, int line, Attempt attempt, Mark mark,
                         TextPool *pool)
{
    if (mark_of(version, line, attempt) == mark)
        return attempt;

    attempt.typed = mark == MARK_RIGHT ? key_of(version, line, attempt.language, pool) : NULL;
    return attempt;
}

/* ---- One question ---- */

/* The answer to the place-th of the lines that want one; or NULL. */
static const SavedAnswer *answer_at(const Version *version, const LessonRecord *record, guint place)
{
    const QuizItem *item = item_of(version);
    return lesson_record_answer(record, item->fingerprint, g_array_index(item->lines, int, place));
}

/* A program may have more lines to order in one language. Then each of them follows the first line
 * that was missed, or the last line if none was. */
static const SavedAnswer *answer_for_all(const Version *version, const LessonRecord *record)
{
    const SavedAnswer *answer = NULL;
    for (guint place = 0; place < item_of(version)->lines->len; place++) {
        answer = answer_at(version, record, place);
        if (answer == NULL || mark_of(version, answer->line, answer->first) != MARK_RIGHT)
            break;
    }
    return answer;
}

static void translate_question(const Version *old, const LessonRecord *from, const Version *new,
                               LessonRecord *to)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    const QuizItem *item = item_of(new);
    bool has_same_lines = item->lines->len == item_of(old)->lines->len;

    for (guint place = 0; place < item->lines->len; place++) {
        const SavedAnswer *given =
            has_same_lines ? answer_at(old, from, place) : answer_for_all(old, from);
        if (given == NULL)
            break;

        int line = g_array_index(item->lines, int, place);
        Mark first = mark_of(old, given->line, given->first);
        Mark latest = mark_of(old, given->line, given->latest);
        SavedAnswer answer = {.question = item->fingerprint,
                              .line = line,
                              .step = new->index + 1,
                              .first = with_mark(new, line, given->first, first, pool),
                              .latest = with_mark(new, line, given->latest, latest, pool)};
        lesson_record_add(to, &answer);
    }

    if (lesson_record_is_made_up(from, item_of(old)->fingerprint))
        lesson_record_make_up(to, item->fingerprint);
}

void translate_answers(const Quiz *from_quiz, const LessonRecord *from, const Quiz *to_quiz,
                       LessonRecord *to)
{
    if (!ask_the_same_kinds(from_quiz, to_quiz))
        return;

    Version old = {from_quiz, {.lesson = from_quiz->lesson}, -1};
    Version new = {to_quiz, {.lesson = to_quiz->lesson}, -1};
    while (go_to_next_question(&old) && go_to_next_question(&new))
        translate_question(&old, from, &new, to);
    lesson_cursor_end(&old.place);
    lesson_cursor_end(&new.place);

    to->edition = pool_printf(to->pool, "%s", to_quiz->edition);
    to->round = MAX(to->round, from->round);
    to->retries = MAX(to->retries, from->retries);
    to->step = from->step;
    to->visit = from->visit;
}
