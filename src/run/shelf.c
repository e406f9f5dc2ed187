#include "run/shelf.h"

#include "base/decode.h"
#include "base/error.h"
#include "base/text.h"

static void free_program(void *program)
{
    program_free(program);
}

static void free_file(void *data)
{
    ProgramFile *file = data;
    g_free(file->path);
    g_free(file);
}

Shelf *shelf_new(void)
{
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_program);
    shelf->files = g_ptr_array_new_with_free_func(free_file);
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    g_hash_table_unref(shelf->programs);
    g_ptr_array_unref(shelf->files);
    g_free(shelf);
}

bool obstacle_to_error(const Obstacle *obstacle, const char *path, HanoiError *error)
{
    if (error == NULL)
        return false;
    g_autofree char *name = text_make_printable(path);
    g_autofree char *advice = message_format(error->language, MSG_CODE_ADVICE, &END_OF_ARGS);
    g_autofree char *message =
        obstacle->line > 0 ? g_strdup_printf("%s:%d: %s\n%s\n%s", name, obstacle->line,
                                             obstacle->error.message, obstacle->quote, advice)
                           : g_strdup_printf("%s: %s", name, obstacle->error.message);
    g_utf8_strncpy(error->message, message, sizeof error->message / 4);
    return false;
}

/* A file is read again for each function that is picked from it, but listed once. */
static void list_file(Shelf *shelf, const char *path, const char *encoding)
{
    for (guint i = 0; i < shelf->files->len; i++) {
        const ProgramFile *listed = shelf->files->pdata[i];
        if (g_str_equal(listed->path, path))
            return;
    }

    ProgramFile *file = g_new(ProgramFile, 1);
    *file = (ProgramFile){g_strdup(path), encoding};
    g_ptr_array_add(shelf->files, file);
}

bool shelf_fetch(Shelf *shelf, RunOptions *options, const char *text, HanoiError *error)
{
    const char *path = options->value[RUN_CODE];
    const char *function = options->value[RUN_FUNCTION];
    if (path == NULL)
        return function == NULL || FAIL(error, MSG_FUNCTION_NEEDS_CODE);

    g_autofree char *key = g_strconcat(path, "\n", function, NULL);
    options->program = g_hash_table_lookup(shelf->programs, key);
    if (options->program != NULL)
        return true;

    g_autofree char *decoded = NULL;
    if (text == NULL) {
        const char *encoding = NULL;
        decoded = decode_file(path, shelf->encoding, &encoding, error);
        if (decoded == NULL)
            return false;
        list_file(shelf, path, encoding);
        text = decoded;
    }

    Obstacle obstacle = {.error.language = error->language};
    options->program = program_read(text, function, &obstacle);
    if (options->program == NULL)
        return obstacle_to_error(&obstacle, path, error);
    g_hash_table_insert(shelf->programs, g_steal_pointer(&key), options->program);
    return true;
}
