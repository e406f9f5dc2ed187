/* Tells an earlier version of a lesson from a stranger of the same name, by its questions. */
#include "course/progress/inherit.h"

#include "course/progress/lesson_key.h"
#include "course/progress/played_options.h"
#include "course/progress/quiz.h"

typedef enum { A_STRANGER, EDITED, SAME_QUESTIONS } Likeness;

/* The lesson in the programming language that a record was played in; or NULL. */
static Lesson *adapt_for(const LessonRecord *record, const Lesson *written, RunOptions changes)
{
    RunOptions played;
    if (played_options_read(record->pool, record->key.options, &played))
        changes = played;

    HanoiError ignored = {0};
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    return lesson_adapt(written, &changes, notes, &ignored);
}

static Likeness likeness_of(const LessonRecord *record, const Quiz *quiz)
{
    if (g_str_equal(record->edition, quiz->edition))
        return SAME_QUESTIONS;

    guint still_asked = 0;
    for (guint i = 0; i < record->answers->len; i++) {
        const SavedAnswer *answer = record->answers->pdata[i];
        if (g_hash_table_contains(quiz->fingerprints, answer->question))
            still_asked++;
    }

    /* Two teachers may well have a question or two in common. */
    bool is_mostly_kept = still_asked > 0 && 2 * still_asked >= record->answers->len;
    return is_mostly_kept ? EDITED : A_STRANGER;
}

/* Of the other records with the key's name, the most alike, and of those the last played; or NULL.
 */
static const LessonRecord *find_earlier_version(const StudentRecord *student, LessonKey key,
                                                const Lesson *written, const RunOptions *changes)
{
    const LessonRecord *best = NULL;
    Likeness best_likeness = A_STRANGER;
    for (guint i = 0; i < student->lessons->len; i++) {
        const LessonRecord *other = student->lessons->pdata[i];
        LessonKey namesake = {key.name, other->key.origin, key.options};
        bool is_own = g_str_equal(other->key.origin, key.origin);
        if (is_own || other->visit == 0 || !lesson_keys_agree(other->key, namesake))
            continue;

        g_autoptr(Lesson) lesson = adapt_for(other, written, *changes);
        if (lesson == NULL)
            continue;

        g_autoptr(Quiz) quiz = quiz_new(lesson);
        Likeness likeness = likeness_of(other, quiz);
        bool is_later = best != NULL && other->visit > best->visit;
        if (likeness > best_likeness || (likeness == best_likeness && is_later)) {
            best = other;
            best_likeness = likeness;
        }
    }
    return best;
}

static void copy_progress(const Quiz *quiz, const LessonRecord *from, LessonRecord *to)
{
    to->edition = pool_printf(to->pool, "%s", quiz->edition);
    to->round = from->round;
    to->step = from->step;
    to->visit = from->visit;
    to->retries = from->retries;

    for (guint i = 0; i < from->answers->len; i++) {
        const SavedAnswer *answer = from->answers->pdata[i];
        if (!g_hash_table_contains(quiz->fingerprints, answer->question))
            continue;

        lesson_record_add(to, answer);
        if (lesson_record_is_made_up(from, answer->question))
            lesson_record_make_up(to, answer->question);
    }
}

/* In any programming language; or NULL. */
static const LessonRecord *last_played(const StudentRecord *student, LessonKey key)
{
    const LessonRecord *last = NULL;
    for (guint i = 0; i < student->lessons->len; i++) {
        const LessonRecord *record = student->lessons->pdata[i];
        int last_visit = last != NULL ? last->visit : 0;
        if (record->visit > last_visit && lesson_keys_agree(record->key, key))
            last = record;
    }
    return last;
}

void inherit_progress(StudentRecord *student, LessonKey key, const Lesson *written,
                      const RunOptions *changes)
{
    const LessonRecord *own = last_played(student, key);
    if (own != NULL && own->answers->len > 0)
        return;

    const LessonRecord *earlier = find_earlier_version(student, key, written, changes);
    if (earlier == NULL)
        return;

    /* A lesson that has only been read gives way to answers that came later, as from a file. */
    if (own != NULL && (earlier->answers->len == 0 || earlier->visit <= own->visit))
        return;

    /* That version has a record for each programming language that it was played in. */
    for (guint i = 0; i < student->lessons->len; i++) {
        const LessonRecord *from = student->lessons->pdata[i];
        if (!lesson_keys_agree(from->key, earlier->key))
            continue;

        g_autoptr(Lesson) lesson = adapt_for(from, written, *changes);
        if (lesson == NULL)
            continue;

        g_autoptr(Quiz) quiz = quiz_new(lesson);
        key.options = from->key.options;
        copy_progress(quiz, from, student_record_open(student, key));
    }
}
