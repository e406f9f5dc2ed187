#include "hanoi/setup/program_cache.h"

#include "base/text.h"
#include "files/decode.h"
#include "messages/error.h"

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

ProgramCache *program_cache_new(void)
{
    ProgramCache *program_cache = g_new0(ProgramCache, 1);
    program_cache->programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_program);
    program_cache->files = g_ptr_array_new_with_free_func(free_file);
    return program_cache;
}

void program_cache_free(ProgramCache *program_cache)
{
    g_hash_table_unref(program_cache->programs);
    g_ptr_array_unref(program_cache->files);
    g_free(program_cache);
}

bool obstacle_to_error(const ReaderError *obstacle, const char *path, HanoiError *error)
{
    if (error == NULL)
        return false;
    g_autofree char *name = text_make_printable(path);
    g_autofree char *advice = message_format(error->language, MSG_CODE_ADVICE, &END_OF_ARGS, NULL);
    g_autofree char *message =
        obstacle->line > 0 ? g_strdup_printf("%s:%d: %s\n%s\n%s", name, obstacle->line,
                                             obstacle->error.message, obstacle->quote, advice)
                           : g_strdup_printf("%s: %s", name, obstacle->error.message);
    g_utf8_strncpy(error->message, message, sizeof error->message / 4);
    return false;
}

/* A file is read again for each function that is picked from it, but listed once. */
static void list_file(ProgramCache *program_cache, const char *path, const char *encoding)
{
    for (guint i = 0; i < program_cache->files->len; i++) {
        const ProgramFile *listed = program_cache->files->pdata[i];
        if (g_str_equal(listed->path, path))
            return;
    }

    ProgramFile *file = g_new(ProgramFile, 1);
    *file = (ProgramFile){g_strdup(path), encoding};
    g_ptr_array_add(program_cache->files, file);
}

bool program_cache_fetch(ProgramCache *program_cache, RunOptions *options, const char *text,
                         HanoiError *error)
{
    const char *path = options->value[RUN_CODE];
    const char *function = options->value[RUN_FUNCTION];
    if (path == NULL)
        return function == NULL || FAIL(error, MSG_FUNCTION_NEEDS_CODE);

    g_autofree char *key = g_strconcat(path, "\n", function, NULL);
    options->program = g_hash_table_lookup(program_cache->programs, key);
    if (options->program != NULL)
        return true;

    g_autofree char *decoded = NULL;
    if (text == NULL) {
        const char *encoding = NULL;
        decoded = decode_file(path, program_cache->encoding, &encoding, error);
        if (decoded == NULL)
            return false;
        list_file(program_cache, path, encoding);
        text = decoded;
    }

    ReaderError obstacle = {.error.language = error->language};
    options->program = program_read(text, function, &obstacle);
    if (options->program == NULL)
        return obstacle_to_error(&obstacle, path, error);
    g_hash_table_insert(program_cache->programs, g_steal_pointer(&key), options->program);
    return true;
}
