/* Adapts a lesson, and goes on from where the student was in any programming language. */
#include "control/lesson/open_lesson.h"

#include "course/progress/lesson_key.h"
#include "course/progress/played_options.h"
#include "course/progress/translate.h"

static Lesson *adapt(const Lesson *written, const RunOptions *changes, HanoiError *error)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    return lesson_adapt(written, changes, notes, error);
}

/* Of the records that differ from this one only in programming language, the one played last. */
static const LessonRecord *last_played_twin(const StudentRecord *student, const LessonRecord *own)
{
    const LessonRecord *last = own;
    for (guint i = 0; i < student->lessons->len; i++) {
        const LessonRecord *other = student->lessons->pdata[i];
        if (other->visit > last->visit && lesson_keys_agree(other->key, own->key))
            last = other;
    }
    return last;
}

void lesson_follow_language(const Lesson *written, const Lesson *adapted, StudentRecord *student,
                            LessonKey key)
{
    LessonRecord *own = student_record_open(student, key);
    const LessonRecord *twin = last_played_twin(student, own);
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    RunOptions options;
    if (twin == own || !played_options_read(pool, twin->key.options, &options))
        return;

    HanoiError ignored = {0};
    g_autoptr(Lesson) other = adapt(written, &options, &ignored);
    if (other == NULL)
        return;

    g_autoptr(Quiz) from = quiz_new(other);
    g_autoptr(Quiz) to = quiz_new(adapted);
    translate_answers(from, twin, to, own);
}

bool open_lesson_start(OpenLesson *open, const RunOptions *changes, Notebook *notebook,
                       LessonKey key, TextOptions text_options, HanoiError *error)
{
    open->adapted = adapt(open->written, changes, error);
    if (open->adapted == NULL)
        return false;

    lesson_follow_language(open->written, open->adapted, notebook->record, key);
    open->play = lesson_play_new(open->adapted, notebook, key, text_options);
    return true;
}

void open_lesson_clear(OpenLesson *open)
{
    g_clear_pointer(&open->play, lesson_play_free);
    g_clear_pointer(&open->adapted, lesson_free);
    g_clear_pointer(&open->written, lesson_free);
}

bool lesson_was_played(const StudentRecord *record, const char *name)
{
    for (guint i = 0; i < record->lessons->len; i++) {
        const LessonRecord *lesson = record->lessons->pdata[i];
        if (g_str_equal(lesson->key.name, name))
            return true;
    }
    return false;
}

int lesson_index_after(const LessonPlay *play, int index, int lesson_count)
{
    bool has_next = index + 1 < lesson_count;
    return lesson_play_is_done(play) && has_next ? index + 1 : index;
}
