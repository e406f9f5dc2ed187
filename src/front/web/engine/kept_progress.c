/* Each request brings the storage as it is, so every save first merges what other tabs wrote. */
#include "front/web/engine/kept_progress.h"

#include "course/progress/fingerprint.h"
#include "course/progress/inherit.h"
#include "course/progress/lesson_key.h"
#include "course/progress/record_text.h"

static const char STORAGE_KEY[] = "progress";

/* Someone may still be able to mend it, so it gets a key that nothing else has. */
static void set_aside(Site *site, const char *text)
{
    const char *digest = fingerprint_of_text(site->pool, text);
    site_store(site, CONCAT(site->pool, STORAGE_KEY, "-damaged-", digest), text);
    site->reply.warning = SAY(site->pool, MSG_WEB_PROGRESS_DAMAGED);
}

void kept_progress_load(KeptProgress *progress)
{
    Site *site = progress->site;
    const char *text = site_stored(site, STORAGE_KEY);
    if (text == NULL || g_strcmp0(text, progress->text) == 0)
        return;

    g_free(progress->text);
    progress->text = g_strdup(text);

    HanoiError error = {.language = site->language};
    RecordProblem problem = RECORD_IS_DAMAGED;
    g_autoptr(StudentRecord) saved = record_read(text, &problem, &error);
    progress->is_newer = saved == NULL && problem == RECORD_IS_NEWER;
    if (saved == NULL && !progress->is_newer)
        set_aside(site, progress->text);
    if (saved == NULL)
        return;

    StudentRecord *record = progress->notebook.record;
    student_record_set_name(record, saved->student);
    if (student_record_merge(record, saved))
        progress->outside_news++;
}

void kept_progress_save(KeptProgress *progress)
{
    if (progress->is_newer)
        return;

    g_free(progress->text);
    progress->text = record_progress_text(progress->notebook.record);
    site_store(progress->site, STORAGE_KEY, progress->text);
}

/* The storage was loaded when this request began, so there is never more to bring in. */
static bool save(void *context)
{
    kept_progress_save(context);
    return false;
}

KeptProgress *kept_progress_new(Site *site)
{
    KeptProgress *progress = g_new0(KeptProgress, 1);
    progress->site = site;
    progress->notebook =
        (Notebook){.record = student_record_new(), .save = save, .context = progress};
    return progress;
}

void kept_progress_free(KeptProgress *progress)
{
    student_record_free(progress->notebook.record);
    g_free(progress->text);
    g_free(progress);
}

/* A digest of all that the teacher gave for the lesson. Empty if that is nothing. */
static const char *origin_of(const Site *site, const CargoLesson *lesson)
{
    g_autoptr(GString) given = g_string_new(lesson->text);
    if (site->cargo->program != NULL)
        g_string_append(given, site->cargo->program);

    GHashTableIter programs;
    void *program = NULL;
    g_hash_table_iter_init(&programs, lesson->programs);
    while (g_hash_table_iter_next(&programs, NULL, &program))
        g_string_append(given, program);

    return given->len > 0 ? fingerprint_of_text(site->pool, given->str) : "";
}

bool kept_progress_open_lesson(KeptProgress *progress, int index, OpenLesson *open,
                               HanoiError *error)
{
    const Site *site = progress->site;
    RunOptions given;
    open->written = cargo_read_lesson(site->cargo, index, site->language, error);
    if (open->written == NULL || !cargo_lesson_options(site->cargo, &given, error))
        return false;

    /* A teacher's own program is in one language, whatever the reader chooses. */
    if (given.value[RUN_CODE] == NULL)
        given.value[RUN_CODE_LANG] = site->code_language;

    RunOptions changes = course_options_for(open->written, &given);
    const CargoLesson *lesson = cargo_lesson(site->cargo, index);
    LessonKey key = lesson_key(site->pool, lesson->name, &changes);
    key.origin = origin_of(site, lesson);

    inherit_progress(progress->notebook.record, key, open->written, &changes);
    return open_lesson_start(open, &changes, &progress->notebook, key, site_text_options(site),
                             error);
}
