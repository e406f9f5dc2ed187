/* Reads the programs that --code and lessons name, and remembers them. */
#include "hanoi/setup/program_cache.h"

#include "files/decode.h"
#include "hanoi/setup/unreadable.h"
#include "messages/error.h"

static void free_program(void *program)
{
    program_free(program);
}

static void free_runnable(void *runnable)
{
    runnable_free(runnable);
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
    cache->runnables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_runnable);
    cache->files = g_ptr_array_new_with_free_func(free_file);
    return cache;
}

void program_cache_free(ProgramCache *cache)
{
    g_hash_table_unref(cache->programs);
    g_hash_table_unref(cache->runnables);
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

/* The text that is given, or else the file's. The caller g_frees it. */
static char *text_of(ProgramCache *cache, const char *path, const char *text, HanoiError *error)
{
    if (text != NULL)
        return g_strdup(text);

    const char *encoding = NULL;
    char *decoded = decode_file(path, cache->encoding, &encoding, error);
    if (decoded != NULL)
        list_file(cache, path, encoding);
    return decoded;
}

static char *key_of(const RunOptions *options)
{
    return g_strconcat(options->value[RUN_CODE], "\n", options->value[RUN_FUNCTION], NULL);
}

bool program_cache_fetch_runnable(ProgramCache *cache, RunOptions *options, const char *text,
                                  HanoiError *error)
{
    g_autofree char *key = key_of(options);
    options->runnable = g_hash_table_lookup(cache->runnables, key);
    if (options->runnable != NULL)
        return true;

    const char *path = options->value[RUN_CODE];
    g_autofree char *code = text_of(cache, path, text, error);
    if (code == NULL)
        return false;
    options->runnable =
        runnable_new(&cache->runner, path, code, options->value[RUN_FUNCTION], error);
    if (options->runnable == NULL)
        return false;

    g_hash_table_insert(cache->runnables, g_steal_pointer(&key), options->runnable);
    return true;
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
    if (options->value[RUN_CALL] != NULL)
        return program_cache_fetch_runnable(cache, options, text, error);

    g_autofree char *key = key_of(options);
    options->program = g_hash_table_lookup(cache->programs, key);
    if (options->program != NULL)
        return true;

    g_autofree char *code = text_of(cache, path, text, error);
    if (code == NULL)
        return false;
    ReaderError cause = {.error.language = error->language};
    options->program = program_read(code, function, &cause);
    if (options->program != NULL) {
        g_hash_table_insert(cache->programs, g_steal_pointer(&key), options->program);
        return true;
    }

    if (options->value[RUN_DISKS] == NULL && cache->runner.host != NULL)
        return program_cache_fetch_runnable(cache, options, code, error);
    return fail_unreadable(&cause, path, error);
}
