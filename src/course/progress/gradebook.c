/* Finds which of a student's records is about each lesson, marks it, and notes what is amiss. */
#include "course/progress/gradebook.h"

#include <string.h>

#include "course/lessons/course.h"
#include "course/progress/lesson_key.h"
#include "course/progress/played_options.h"

/* A lesson with some options. */
typedef struct {
    Lesson *lesson; /* both are NULL if the options do not suit it */
    Quiz *quiz;
} Version;

typedef struct {
    const char *name;
    bool is_built_in;
    Lesson *written;
    RunOptions options;   /* the teacher's, as far as they apply to it */
    GHashTable *versions; /* by the text of their options */
} SetLesson;

static void version_free(void *data)
{
    Version *version = data;
    g_clear_pointer(&version->quiz, quiz_free);
    g_clear_pointer(&version->lesson, lesson_free);
    g_free(version);
}

static void set_lesson_free(void *data)
{
    SetLesson *set = data;
    g_hash_table_unref(set->versions);
    lesson_free(set->written);
    g_free(set);
}

Gradebook *gradebook_new(TextPool *pool, const RunOptions *options)
{
    Gradebook *book = g_new(Gradebook, 1);
    *book = (Gradebook){.pool = pool,
                        .options = *options,
                        .lessons = g_ptr_array_new_with_free_func(set_lesson_free),
                        .grades = g_array_new(FALSE, FALSE, sizeof(Grade))};
    return book;
}

void gradebook_free(Gradebook *book)
{
    g_ptr_array_unref(book->lessons);
    g_array_unref(book->grades);
    g_free(book);
}

/* ---- The lessons ---- */

/* NULL if the options do not suit the lesson. A class has few versions, so each is made once. */
static const Quiz *quiz_with(Gradebook *book, SetLesson *set, const RunOptions *options,
                             HanoiError *error)
{
    const char *key = played_options_text(book->pool, options);
    Version *version = g_hash_table_lookup(set->versions, key);
    if (version != NULL)
        return version->quiz;

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    version = g_new0(Version, 1);
    version->lesson = lesson_adapt(set->written, options, notes, error);
    if (version->lesson != NULL)
        version->quiz = quiz_new(version->lesson);

    g_hash_table_insert(set->versions, (void *)key, version);
    return version->quiz;
}

static SetLesson *add_lesson(Gradebook *book, Lesson *lesson)
{
    LessonKey key = lesson_key(book->pool, lesson->path, &book->options);
    SetLesson *set = g_new(SetLesson, 1);
    *set =
        (SetLesson){.name = key.name,
                    .is_built_in = *key.origin == '\0',
                    .written = lesson,
                    .options = course_options_for(lesson, &book->options),
                    .versions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, version_free)};
    g_ptr_array_add(book->lessons, set);
    return set;
}

bool gradebook_assign(Gradebook *book, Lesson *lesson, HanoiError *error)
{
    book->is_assigned = true;
    SetLesson *set = add_lesson(book, lesson);
    return quiz_with(book, set, &set->options, error) != NULL;
}

/* NULL if it is not to be had. The name must be a built-in lesson's, or it would be read as a path.
 */
static SetLesson *built_in_lesson(Gradebook *book, const char *name)
{
    for (guint i = 0; i < book->lessons->len; i++) {
        SetLesson *set = book->lessons->pdata[i];
        if (strcmp(set->name, name) == 0)
            return set;
    }
    if (course_text(name) == NULL)
        return NULL;

    HanoiError error = {0};
    ReadOptions reading = {.language = book->pool->text_options.language};
    Lesson *lesson = lesson_read(name, reading, &error);
    return lesson != NULL ? add_lesson(book, lesson) : NULL;
}

/* ---- One record ---- */

typedef struct {
    const LessonRecord *record; /* NULL if the student has none for the lesson */
    const Quiz *quiz;           /* that it was marked against */
    const Quiz *quiz_as_set;
    const Standing *standings;
    Score score;
    int strays;
} Marked;

/* The teacher's options, but in the student's programming language if the teacher names none. */
static RunOptions options_as_set(const SetLesson *set, const RunOptions *played)
{
    RunOptions options = set->options;
    if (options.value[RUN_CODE_LANG] == NULL)
        options.value[RUN_CODE_LANG] = played->value[RUN_CODE_LANG];
    return options;
}

/* An answer such as a line number is right only for its own run, so we try to mark it in that. */
static Marked mark_record(Gradebook *book, SetLesson *set, const LessonRecord *record,
                          TextPool *scratch)
{
    HanoiError ignored = {0};
    RunOptions played;
    bool is_safe = played_options_read(book->pool, record->key.options, &played);
    RunOptions as_set = options_as_set(set, &played);

    Marked marked = {.record = record, .quiz_as_set = quiz_with(book, set, &as_set, &ignored)};
    if (marked.quiz_as_set == NULL)
        marked.quiz_as_set = quiz_with(book, set, &set->options, &ignored);
    if (is_safe)
        marked.quiz = quiz_with(book, set, &played, &ignored);
    if (marked.quiz == NULL)
        marked.quiz = marked.quiz_as_set;
    if (marked.quiz_as_set == NULL)
        return (Marked){0};

    marked.standings = quiz_mark(marked.quiz, record, FIRST_ATTEMPTS, scratch);
    marked.score = quiz_score(marked.quiz, marked.standings);
    marked.strays = quiz_count_strays(marked.quiz, record);
    return marked;
}

/* Of a student's records, the one with most answers counts, and of those the earliest. How many are
 * right plays no part, or a student could gain by trying again with other options. */
static bool counts_before(const Marked *marked, const Marked *best)
{
    if (best->record == NULL)
        return true;
    if (marked->score.answered != best->score.answered)
        return marked->score.answered > best->score.answered;
    return marked->strays < best->strays;
}

/* ---- A grade ---- */

static void flag(Gradebook *book, Grade *grade, const char *note)
{
    grade->is_flagged = true;
    grade->note = pool_then(book->pool, grade->note, note);
}

static const char *options_in_words(TextPool *pool, const LessonRecord *record)
{
    if (*record->key.options == '\0')
        return SAY(pool, MSG_MARK_NO_OPTIONS);
    return played_options_as_typed(pool, record->key.options);
}

static const char *written_answers(TextPool *pool, const Marked *marked)
{
    g_autoptr(GPtrArray) answers = g_ptr_array_new();
    for (int i = 0; i < lesson_length(marked->quiz->lesson); i++) {
        const char *text = marked->standings[i].written;
        if (text != NULL)
            strings_add(answers,
                        SAY(pool, MSG_MARK_WRITTEN, NUMBER("step", i + 1), TEXT("text", text)));
    }
    return pool_join(pool, "\n", answers);
}

static int count_questions(const Quiz *quiz)
{
    int count = 0;
    for (int i = 0; i < lesson_length(quiz->lesson); i++)
        if (quiz->items[i].is_scored)
            count++;
    return count;
}

static void fill_in(Gradebook *book, Grade *grade, const Marked *marked)
{
    TextPool *pool = book->pool;
    grade->score = marked->score;
    grade->options = played_options_as_typed(pool, marked->record->key.options);
    grade->written = written_answers(pool, marked);

    /* Options that leave questions out must not make full marks easier to get. */
    grade->score.questions = MAX(grade->score.questions, count_questions(marked->quiz_as_set));

    Arg options = TYPED("options", options_in_words(pool, marked->record));
    if (strcmp(marked->quiz->edition, marked->quiz_as_set->edition) != 0)
        flag(book, grade, SAY(pool, MSG_MARK_OTHER_RUN, options));

    if (marked->strays > 0)
        flag(book, grade, SAY(pool, MSG_MARK_STRAYS, NUMBER("count", marked->strays)));

    RunOptions played;
    if (marked->strays > 0 && !played_options_read(pool, marked->record->key.options, &played))
        flag(book, grade, SAY(pool, MSG_MARK_OPTIONS_NOT_TAKEN, options));
}

static Grade empty_grade(Gradebook *book, const char *file, const char *student, const char *lesson)
{
    return (Grade){.student = pool_printf(book->pool, "%s", student),
                   .lesson = pool_printf(book->pool, "%s", lesson),
                   .file = pool_printf(book->pool, "%s", file),
                   .options = "",
                   .note = "",
                   .written = ""};
}

/* A file may have been renamed, as by a browser that downloads it twice. */
static bool may_be_about(const SetLesson *set, const LessonRecord *record)
{
    bool is_of_a_file = *record->key.origin != '\0';
    return strcmp(record->key.name, set->name) == 0 || (is_of_a_file && !set->is_built_in);
}

static GArray *mark_records(Gradebook *book, SetLesson *set, const StudentRecord *hand_in,
                            TextPool *scratch)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Marked));
    for (guint i = 0; i < hand_in->lessons->len; i++) {
        const LessonRecord *record = hand_in->lessons->pdata[i];
        if (record->answers->len == 0 || !may_be_about(set, record))
            continue;

        Marked marked = mark_record(book, set, record, scratch);
        if (marked.record == NULL)
            continue;
        if (strcmp(record->key.name, set->name) == 0 ||
            strcmp(record->edition, marked.quiz->edition) == 0)
            g_array_append_val(all, marked);
    }
    return all;
}

/* A change of programming language carries every answer over with its mark. */
static bool is_carried_over(const Marked *earlier, const Marked *later)
{
    if (!played_options_agree(earlier->record->key.options, later->record->key.options))
        return false;

    int steps = lesson_length(earlier->quiz->lesson);
    if (steps != lesson_length(later->quiz->lesson))
        return false;
    for (int i = 0; i < steps; i++) {
        const Standing *before = &earlier->standings[i];
        if (before->is_done && !before->is_right && later->standings[i].is_right)
            return false;
    }
    return true;
}

/* A student who played another version first may have been shown the answers there. */
static void note_earlier_play(Gradebook *book, Grade *grade, const GArray *all, const Marked *best)
{
    for (guint i = 0; i < all->len; i++) {
        const Marked *other = &g_array_index(all, Marked, i);
        if (other->record == best->record)
            return;

        bool is_other_edition = strcmp(other->quiz->edition, best->quiz->edition) != 0;
        if (is_other_edition && !is_carried_over(other, best)) {
            const char *options = options_in_words(book->pool, other->record);
            flag(book, grade, SAY(book->pool, MSG_MARK_PLAYED_BEFORE, TYPED("options", options)));
            return;
        }
    }
}

static void grade_lesson(Gradebook *book, SetLesson *set, const char *file,
                         const StudentRecord *hand_in)
{
    g_autoptr(TextPool) scratch = pool_new((TextOptions){0});
    g_autoptr(GArray) all = mark_records(book, set, hand_in, scratch);
    Marked best = {0};
    for (guint i = 0; i < all->len; i++)
        if (counts_before(&g_array_index(all, Marked, i), &best))
            best = g_array_index(all, Marked, i);

    Grade grade = empty_grade(book, file, hand_in->student, set->name);
    HanoiError ignored = {0};
    const Quiz *quiz = quiz_with(book, set, &set->options, &ignored);
    grade.is_marked = quiz != NULL;
    if (quiz == NULL) {
        flag(book, &grade, SAY(book->pool, MSG_MARK_OPTIONS_DO_NOT_SUIT));
    } else if (best.record == NULL) {
        grade.score.questions = count_questions(quiz);
    } else {
        fill_in(book, &grade, &best);
        note_earlier_play(book, &grade, all, &best);
    }
    g_array_append_val(book->grades, grade);
}

/* ---- A hand-in ---- */

static void add_unmarked(Gradebook *book, Grade grade, const char *why)
{
    flag(book, &grade, why);
    g_array_append_val(book->grades, grade);
}

void gradebook_add_problem(Gradebook *book, const char *file, const char *problem)
{
    add_unmarked(book, empty_grade(book, file, "", ""), pool_printf(book->pool, "%s", problem));
}

static void grade_what_was_played(Gradebook *book, const char *file, const StudentRecord *hand_in)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < hand_in->lessons->len; i++) {
        const LessonRecord *record = hand_in->lessons->pdata[i];
        const char *name = record->key.name;
        if (record->answers->len == 0 || !g_hash_table_add(seen, (void *)name))
            continue;

        SetLesson *set = built_in_lesson(book, name);
        if (set != NULL)
            grade_lesson(book, set, file, hand_in);
        else
            add_unmarked(book, empty_grade(book, file, hand_in->student, name),
                         SAY(book->pool, MSG_MARK_NEEDS_LESSON));
    }

    if (g_hash_table_size(seen) == 0) {
        Grade grade = empty_grade(book, file, hand_in->student, "");
        grade.is_marked = true;
        grade.note = SAY(book->pool, MSG_MARK_NO_ANSWERS);
        g_array_append_val(book->grades, grade);
    }
}

/* The new grades start at this index. */
static void flag_repeated_name(Gradebook *book, guint first_new)
{
    for (guint i = first_new; i < book->grades->len; i++) {
        Grade *grade = &g_array_index(book->grades, Grade, i);
        for (guint j = 0; j < first_new; j++) {
            const Grade *earlier = &g_array_index(book->grades, Grade, j);
            if (strcmp(earlier->student, grade->student) != 0 ||
                strcmp(earlier->lesson, grade->lesson) != 0)
                continue;

            flag(book, grade, SAY(book->pool, MSG_MARK_SAME_NAME, TYPED("file", earlier->file)));
            break;
        }
    }
}

void gradebook_mark(Gradebook *book, const char *file, const StudentRecord *hand_in)
{
    guint first_new = book->grades->len;
    if (book->is_assigned)
        for (guint i = 0; i < book->lessons->len; i++)
            grade_lesson(book, book->lessons->pdata[i], file, hand_in);
    else
        grade_what_was_played(book, file, hand_in);

    flag_repeated_name(book, first_new);
}
