/* Adding to a student's record, and merging two copies of it. */
#include "course/progress/record.h"

#include <string.h>

#include "base/text.h"

static const char *copy_of(TextPool *pool, const char *text)
{
    return text != NULL ? pool_printf(pool, "%s", text) : NULL;
}

const char *record_text(TextPool *pool, const char *text)
{
    g_autofree char *printable = g_strstrip(text_make_printable(text));
    glong length = MIN(g_utf8_strlen(printable, -1), MAX_ANSWER_CHARACTERS);
    return pool_keep(pool, g_utf8_substring(printable, 0, length));
}

/* ---- One lesson ---- */

static void lesson_record_free(void *data)
{
    LessonRecord *lesson = data;
    g_ptr_array_unref(lesson->answers);
    g_hash_table_unref(lesson->by_line);
    g_ptr_array_unref(lesson->made_up);
    g_free(lesson);
}

static char *line_key(const char *question, int line)
{
    return g_strdup_printf("%d %s", line, question);
}

static SavedAnswer *find_answer(const LessonRecord *lesson, const char *question, int line)
{
    g_autofree char *key = line_key(question, line);
    return g_hash_table_lookup(lesson->by_line, key);
}

const SavedAnswer *lesson_record_answer(const LessonRecord *lesson, const char *question, int line)
{
    return find_answer(lesson, question, line);
}

static Attempt copy_attempt(TextPool *pool, Attempt attempt)
{
    attempt.typed = copy_of(pool, attempt.typed);
    return attempt;
}

bool lesson_record_add(LessonRecord *lesson, const SavedAnswer *answer)
{
    SavedAnswer *own = find_answer(lesson, answer->question, answer->line);
    if (own != NULL && answer->latest.round <= own->latest.round)
        return false;

    if (own == NULL) {
        own = g_memdup2(answer, sizeof *answer);
        own->question = copy_of(lesson->pool, answer->question);
        own->first = copy_attempt(lesson->pool, answer->first);
        g_ptr_array_add(lesson->answers, own);
        g_hash_table_insert(lesson->by_line, line_key(own->question, own->line), own);
    }
    own->latest = copy_attempt(lesson->pool, answer->latest);
    return true;
}

bool lesson_record_is_made_up(const LessonRecord *lesson, const char *question)
{
    return g_ptr_array_find_with_equal_func(lesson->made_up, question, g_str_equal, NULL);
}

void lesson_record_make_up(LessonRecord *lesson, const char *question)
{
    if (!lesson_record_is_made_up(lesson, question))
        strings_add(lesson->made_up, copy_of(lesson->pool, question));
}

/* ---- A student ---- */

StudentRecord *student_record_new(void)
{
    StudentRecord *record = g_new(StudentRecord, 1);
    *record = (StudentRecord){.pool = pool_new((TextOptions){0}),
                              .student = "",
                              .lessons = g_ptr_array_new_with_free_func(lesson_record_free)};
    return record;
}

void student_record_free(StudentRecord *record)
{
    g_ptr_array_unref(record->lessons);
    pool_free(record->pool);
    g_free(record);
}

void student_record_set_name(StudentRecord *record, const char *name)
{
    record->student = record_text(record->pool, name);
}

/* NULL if that lesson has not been begun. */
static LessonRecord *student_record_find(const StudentRecord *record, LessonKey key)
{
    for (guint i = 0; i < record->lessons->len; i++) {
        LessonRecord *lesson = record->lessons->pdata[i];
        if (strcmp(lesson->key.name, key.name) == 0 &&
            strcmp(lesson->key.origin, key.origin) == 0 &&
            strcmp(lesson->key.options, key.options) == 0)
            return lesson;
    }
    return NULL;
}

LessonRecord *student_record_open(StudentRecord *record, LessonKey key)
{
    LessonRecord *lesson = student_record_find(record, key);
    if (lesson != NULL)
        return lesson;

    TextPool *pool = record->pool;
    lesson = g_new(LessonRecord, 1);
    *lesson = (LessonRecord){
        .pool = pool,
        .key = {copy_of(pool, key.name), copy_of(pool, key.origin), copy_of(pool, key.options)},
        .edition = "",
        .round = FIRST_ROUND,
        .answers = g_ptr_array_new_with_free_func(g_free),
        .by_line = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .made_up = g_ptr_array_new(),
    };
    g_ptr_array_add(record->lessons, lesson);
    return lesson;
}

void student_record_visit(StudentRecord *record, LessonRecord *lesson, int step)
{
    int last_visit = 0;
    for (guint i = 0; i < record->lessons->len; i++) {
        const LessonRecord *each = record->lessons->pdata[i];
        last_visit = MAX(last_visit, each->visit);
    }

    lesson->visit = last_visit + 1;
    lesson->step = step;
}

/* ---- Merging ---- */

static bool attempts_equal(Attempt a, Attempt b)
{
    return a.round == b.round && a.language == b.language && g_strcmp0(a.typed, b.typed) == 0;
}

static bool merge_answer(LessonRecord *lesson, const SavedAnswer *saved)
{
    SavedAnswer *own = find_answer(lesson, saved->question, saved->line);
    if (own == NULL)
        return lesson_record_add(lesson, saved);

    bool has_changed = false;
    if (!attempts_equal(own->first, saved->first)) {
        own->first = copy_attempt(lesson->pool, saved->first);
        has_changed = true;
    }
    if (saved->latest.round >= own->latest.round && !attempts_equal(own->latest, saved->latest)) {
        own->latest = copy_attempt(lesson->pool, saved->latest);
        has_changed = true;
    }
    return has_changed;
}

bool lesson_record_merge(LessonRecord *lesson, const LessonRecord *saved)
{
    bool has_changed = saved->round > lesson->round;
    lesson->round = MAX(lesson->round, saved->round);
    lesson->retries = MAX(lesson->retries, saved->retries);
    if (saved->visit > lesson->visit) {
        lesson->visit = saved->visit;
        lesson->step = saved->step;
        lesson->edition = copy_of(lesson->pool, saved->edition);
    }

    for (guint i = 0; i < saved->made_up->len; i++)
        lesson_record_make_up(lesson, saved->made_up->pdata[i]);
    for (guint i = 0; i < saved->answers->len; i++)
        if (merge_answer(lesson, saved->answers->pdata[i]))
            has_changed = true;
    return has_changed;
}

bool student_record_merge(StudentRecord *record, const StudentRecord *saved)
{
    if (*record->student == '\0')
        student_record_set_name(record, saved->student);

    bool has_changed = false;
    for (guint i = 0; i < saved->lessons->len; i++) {
        const LessonRecord *lesson = saved->lessons->pdata[i];
        if (lesson_record_merge(student_record_open(record, lesson->key), lesson))
            has_changed = true;
    }
    return has_changed;
}

static bool includes_answer(const LessonRecord *lesson, const SavedAnswer *answer)
{
    if (lesson == NULL)
        return false;

    const SavedAnswer *own = find_answer(lesson, answer->question, answer->line);
    return own != NULL && g_strcmp0(own->first.typed, answer->first.typed) == 0;
}

bool lesson_record_includes(const LessonRecord *lesson, const LessonRecord *other)
{
    for (guint i = 0; i < other->answers->len; i++)
        if (!includes_answer(lesson, other->answers->pdata[i]))
            return false;
    return true;
}

bool student_record_includes(const StudentRecord *record, const StudentRecord *other)
{
    for (guint i = 0; i < other->lessons->len; i++) {
        const LessonRecord *theirs = other->lessons->pdata[i];
        if (!lesson_record_includes(student_record_find(record, theirs->key), theirs))
            return false;
    }
    return true;
}
