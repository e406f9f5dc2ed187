/* Each save takes a lock, reads the file again, merges it with ours, and replaces it whole. */
#include "front/cli/progress_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/limits.h"
#include "course/lessons/course.h"
#include "course/progress/lesson_key.h"
#include "course/progress/record_text.h"
#include "files/decode.h"
#include "files/path.h"
#include "front/cli/cli.h"

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600 };

typedef enum { LOAD_DONE, LOAD_FAILED, LOAD_NEWER } LoadResult;

static bool fail_with_errno(const ProgressFile *file, HanoiError *error)
{
    return FAIL(error, MSG_PROGRESS_FILE_FAILS, TYPED("path", file->path), error_cause(errno));
}

/* A descriptor that holds the lock until it is closed; or -1. The lock is a file of its own, since
 * the other is replaced at each save. */
static int take_lock(const ProgressFile *file, HanoiError *error)
{
    g_autofree char *path = g_build_filename(file->folder, "progress.lock", NULL);
    int lock = -1;
    if (g_mkdir_with_parents(file->folder, PRIVATE_FOLDER) == 0)
        lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (lock < 0) {
        fail_with_errno(file, error);
        return -1;
    }

    /* Some network drives have no locks. There it is still better to save than not to. */
    while (flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

/* Someone may still be able to mend it, so it gets a name that nothing else has. */
static bool set_aside(ProgressFile *file, HanoiError *error)
{
    const char *kept = NULL;
    for (int number = 1; kept == NULL || path_is_taken(kept); number++)
        kept = pool_printf(file->pool, "%s/progress.damaged-%d.yaml", file->folder, number);
    if (rename(file->path, kept) != 0)
        return fail_with_errno(file, error);

    strings_add(file->notes, SAY(file->pool, MSG_PROGRESS_SET_ASIDE, TEXT("path", kept)));
    return true;
}

/* Merges what is saved into the notebook. */
static LoadResult load(ProgressFile *file, bool *has_changed, HanoiError *error)
{
    if (!g_file_test(file->path, G_FILE_TEST_EXISTS))
        return LOAD_DONE;

    g_autoptr(GString) bytes = decode_read(file->path, error);
    if (bytes == NULL)
        return LOAD_FAILED;

    const char *encoding = NULL;
    g_autofree char *text = decode_bytes(file->path, bytes, NULL, &encoding, error);
    RecordProblem problem = RECORD_IS_DAMAGED;
    g_autoptr(StudentRecord) saved = text != NULL ? record_read(text, &problem, error) : NULL;
    if (saved == NULL && problem == RECORD_IS_NEWER) {
        g_autofree char *why = g_strdup(error->message);
        FAIL(error, MSG_PROGRESS_NEWER, TEXT("path", file->path), TEXT("why", why));
        return LOAD_NEWER;
    }
    if (saved == NULL)
        return set_aside(file, error) ? LOAD_DONE : LOAD_FAILED;

    /* The name may have been changed in another terminal. */
    StudentRecord *record = file->notebook.record;
    if (!file->has_new_name && *saved->student != '\0')
        student_record_set_name(record, saved->student);
    *has_changed = student_record_merge(record, saved);
    return LOAD_DONE;
}

static bool store(ProgressFile *file, HanoiError *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    record_write_progress(file->notebook.record, sink);

    /* We never replace a file with one that we could not read again. */
    errno = EFBIG;
    if (!sink_flush(sink) || text->len > MAX_INPUT_BYTES)
        return fail_with_errno(file, error);

    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(file->path, text->str, (gssize)text->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT, PRIVATE_FILE, &failure))
        return FAIL(error, MSG_PROGRESS_FILE_FAILS, TYPED("path", file->path),
                    TEXT("cause", failure->message));

    file->has_new_name = false;
    return true;
}

static void note_trouble(ProgressFile *file, const HanoiError *error)
{
    file->notebook.trouble = SAY(file->pool, MSG_PROGRESS_NOT_SAVED, TEXT("why", error->message));
}

static bool save(void *context)
{
    ProgressFile *file = context;
    HanoiError error = {.language = file->pool->text_options.language};
    bool has_changed = false;

    int lock = take_lock(file, &error);
    if (lock >= 0 && load(file, &has_changed, &error) == LOAD_DONE && store(file, &error))
        file->notebook.trouble = NULL;
    else
        note_trouble(file, &error);

    if (lock >= 0)
        close(lock);
    return has_changed;
}

ProgressFile *progress_file_open(TextPool *pool, HanoiError *error)
{
    g_autoptr(ProgressFile) file = g_new0(ProgressFile, 1);
    file->notebook = (Notebook){.record = student_record_new(), .save = save, .context = file};
    file->pool = pool;
    file->folder = pool_keep(pool, g_build_filename(g_get_user_state_dir(), "hanoi", NULL));
    file->path = pool_keep(pool, g_build_filename(file->folder, "progress.yaml", NULL));
    file->notes = g_ptr_array_new();
    if (!g_file_test(file->path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&file);

    /* A folder that cannot be written has no lock, but can still be read. */
    bool has_changed = false;
    int lock = take_lock(file, error);
    LoadResult result = load(file, &has_changed, error);
    if (lock >= 0)
        close(lock);

    if (result == LOAD_NEWER)
        return NULL;
    if (result == LOAD_FAILED)
        note_trouble(file, error);
    progress_file_give_notes(file);
    return g_steal_pointer(&file);
}

void progress_file_free(ProgressFile *file)
{
    student_record_free(file->notebook.record);
    g_ptr_array_unref(file->notes);
    g_free(file);
}

void progress_file_set_student(ProgressFile *file, const char *name)
{
    student_record_set_name(file->notebook.record, name);
    file->has_new_name = true;
    save(file);
}

void progress_file_give_notes(ProgressFile *file)
{
    for (guint i = 0; i < file->notes->len; i++)
        cli_note(file->notes->pdata[i]);
    g_ptr_array_set_size(file->notes, 0);
}

LessonKey saved_lesson_key(TextPool *pool, const char *name, const RunOptions *changes)
{
    if (course_text(name) != NULL)
        return lesson_key(pool, name, changes);

    g_autofree char *whole_path = g_canonicalize_filename(name, NULL);
    return lesson_key(pool, whole_path, changes);
}
