/* Reads the programs that --code and lessons name, and remembers them. */
#include "hanoi/setup/program_cache.h"

#include "files/decode.h"
#include "hanoi/setup/unreadable.h"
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
    ProgramCache *cache = g_new0(ProgramCache, 1);
    cache->programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_program);
    cache->files = g_ptr_array_new_with_free_func(free_file);
    return cache;
}

void program_cache_free(ProgramCache *cache)
{
    g_hash_table_unref(cache->programs);
    g_ptr_array_unref(cache->files);
    g_free(cache);
}

/* A file is read again for each function that is picked from it, but listed once. */
static void list_file(ProgramCache *cache, const char *path, const char *encoding)
{
    for (guint i = 0; i < cache->files->len; i++) {
        const ProgramFile *listed = cache->files->pdata[i];
        if (g_str_equal(listed->path, path))
            return;
    }

    ProgramFile *file = g_new(ProgramFile, 1);
    *file = (ProgramFile){g_strdup(path), encoding};
    g_ptr_array_add(cache->files, file);
}

bool program_cache_fetch(ProgramCache *cache, RunOptions *options, const char *text,
                         HanoiError *error)
{
    const char *path = options->value[RUN_CODE];
    const char *function = options->value[RUN_FUNCTION];
    if (path == NULL && function != NULL)
        return FAIL(error, MSG_FUNCTION_NEEDS_CODE);
    if (path == NULL)
        return true;

    g_autofree char *key = g_strconcat(path, "\n", function, NULL);
    options->program = g_hash_table_lookup(cache->programs, key);
    if (options->program != NULL)
        return true;

    g_autofree char *decoded = NULL;
    if (text == NULL) {
        const char *encoding = NULL;
        decoded = decode_file(path, cache->encoding, &encoding, error);
        if (decoded == NULL)
            return false;
        list_file(cache, path, encoding);
        text = decoded;
    }

    ReaderError cause = {.error.language = error->language};
    options->program = program_read(text, function, &cause);
    if (options->program == NULL)
        return fail_unreadable(&cause, path, error);

    g_hash_table_insert(cache->programs, g_steal_pointer(&key), options->program);
    return true;
}
