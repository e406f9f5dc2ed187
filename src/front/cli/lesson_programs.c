/* Copies a lesson's programs into its folder, under names that are free there. */
#include "front/cli/lesson_programs.h"

#include "course/lessons/course.h"
#include "files/decode.h"
#include "files/path.h"
#include "front/cli/cli_output.h"
#include "front/cli/numbered_files.h"
#include "front/cli/overwrite.h"

typedef struct {
    Cli *cli;
    const char *lesson_path;
    GPtrArray *notes;
    GHashTable *copy_of; /* from a program's path to that of its copy */
    GHashTable *pending; /* from the path of a copy that is not yet in place, to its bytes */
} Copier;

static void free_bytes(void *bytes)
{
    g_string_free(bytes, TRUE);
}

static bool create_file(Cli *cli, const char *path, const GString *bytes)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;

    sink_write(output->sink, bytes->str, bytes->len);
    return output_close(output, &cli->error);
}

/* A file that is there already may have been edited, so it stays, even with --force. */
static bool write_sample(Cli *cli, const char *lesson_path, const char *sample, GPtrArray *notes)
{
    TextPool *pool = cli->pool;
    const char *path = pool_keep(pool, path_beside(lesson_path, sample));
    g_autoptr(GString) bytes = g_string_new(course_sample(sample));
    if (path_is_taken(path)) {
        if (!file_holds(path, bytes->str, bytes->len))
            strings_add(notes, SAY(pool, MSG_NOTE_SAMPLE_KEPT, TYPED("path", path)));
        return true;
    }

    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, ACCESSPERMS);
    strings_add(notes, SAY(pool, MSG_NOTE_SAMPLE_WRITTEN, TYPED("path", path)));
    return create_file(cli, path, bytes);
}

/* The names that a copy of hw.c tries in turn: hw.c, hw-2.c, hw-3.c, all beside the lesson. */
static const char *name_copy(const Copier *copier, const char *original, int attempt)
{
    TextPool *pool = copier->cli->pool;
    const char *name = pool_keep(pool, g_path_get_basename(original));
    if (attempt > 1) {
        const char *suffix = pool_printf(pool, "-%d", attempt);
        name = sibling_path(pool, name, suffix, path_extension(name));
    }
    return pool_keep(pool, path_beside(copier->lesson_path, name));
}

/* Whether the path is free, or else has these very bytes already. */
static bool suits_copy(const Copier *copier, const char *path, const GString *bytes)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lesson_name = g_path_get_basename(copier->lesson_path);
    if (g_str_equal(name, lesson_name))
        return false;

    const GString *pending = g_hash_table_lookup(copier->pending, path);
    if (pending != NULL)
        return g_string_equal(pending, bytes);
    if (!path_is_taken(path))
        return true;
    return path_is_beside(copier->lesson_path, path) && file_holds(path, bytes->str, bytes->len);
}

/* A pipe cannot be read twice, but the program that came through it has kept its text. */
static GString *read_original(const RunOptions *run, HanoiError *error)
{
    const char *path = run->value[RUN_CODE];
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return decode_read(path, error);
    if (run->runnable != NULL)
        return g_string_new(sources_file(runnable_sources(run->runnable), 0)->text);
    return g_string_new(program_outline(run->program)->text);
}

/* Returns the copy's path; NULL on failure. */
static const char *copy_program(const Copier *copier, const RunOptions *run)
{
    Cli *cli = copier->cli;
    const char *original = run->value[RUN_CODE];
    g_autoptr(GString) bytes = read_original(run, &cli->error);
    if (bytes == NULL)
        return NULL;

    const char *path = name_copy(copier, original, 1);
    for (int attempt = 2; !suits_copy(copier, path, bytes); attempt++)
        path = name_copy(copier, original, attempt);

    bool is_new = !path_is_taken(path) && !g_hash_table_contains(copier->pending, path);
    if (is_new) {
        if (!create_file(cli, path, bytes))
            return NULL;
        g_hash_table_insert(copier->pending, (void *)path, g_steal_pointer(&bytes));
    }

    Message note = is_new ? MSG_NOTE_CODE_COPIED : MSG_NOTE_COPY_REUSED;
    strings_add(copier->notes,
                SAY(cli->pool, note, TYPED("original", original), TYPED("path", path)));
    return path;
}

static bool needs_copy(const Copier *copier, const char *code)
{
    if (code == NULL || lesson_has_sample(copier->cli->lesson, code))
        return false;
    if (!g_file_test(code, G_FILE_TEST_IS_REGULAR) || !path_is_beside(copier->lesson_path, code))
        return true;

    /* A link from outside that leads back in would not travel with the folder. */
    g_autofree char *as_written = path_from(copier->lesson_path, code);
    return g_str_has_prefix(as_written, "../");
}

static bool use_copy_if_needed(const Copier *copier, RunOptions *run)
{
    const char *code = run->value[RUN_CODE];
    if (!needs_copy(copier, code))
        return true;

    const char *copy = g_hash_table_lookup(copier->copy_of, code);
    if (copy == NULL)
        copy = copy_program(copier, run);
    if (copy == NULL)
        return false;

    g_hash_table_insert(copier->copy_of, (void *)code, (void *)copy);
    run->value[RUN_CODE] = copy;
    return true;
}

static bool use_copies_in_steps(const Copier *copier, GArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        LessonStep *step = &g_array_index(steps, LessonStep, i);
        if (!use_copy_if_needed(copier, &step->run) || !use_copy_if_needed(copier, &step->beside))
            return false;
    }
    return true;
}

bool lesson_programs_copy(Cli *cli, const char *lesson_path, GPtrArray *notes)
{
    Lesson *lesson = cli->lesson;
    g_autoptr(GHashTable) copy_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) pending =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_bytes);
    const Copier copier = {cli, lesson_path, notes, copy_of, pending};

    if (!use_copy_if_needed(&copier, &lesson->run))
        return false;
    return use_copies_in_steps(&copier, lesson->written.steps) &&
           use_copies_in_steps(&copier, lesson->steps);
}

bool lesson_programs_write_samples(Cli *cli, const char *lesson_path, GPtrArray *notes)
{
    for (guint i = 0; i < cli->lesson->samples->len; i++)
        if (!write_sample(cli, lesson_path, cli->lesson->samples->pdata[i], notes))
            return false;
    return true;
}
