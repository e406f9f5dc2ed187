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

static void free_probed(void *solver)
{
    probed_solver_free(solver);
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
    cache->probed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_probed);
    cache->notes = g_ptr_array_new_with_free_func(g_free);
    cache->files = g_ptr_array_new_with_free_func(free_file);
    return cache;
}

void program_cache_free(ProgramCache *cache)
{
    g_hash_table_unref(cache->programs);
    g_hash_table_unref(cache->probed);
    g_hash_table_unref(cache->runnables);
    g_ptr_array_unref(cache->notes);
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

/* ---- Programs that are run ---- */

static bool find_runnable(ProgramCache *cache, RunOptions *options, const char *text,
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

/* how tells apart the ways in which one program is run. */
static char *key_of_run(const RunOptions *options, const char *how)
{
    g_autofree char *program = key_of(options);
    return g_strconcat(program, "\n", how, "\n", options->value[RUN_INPUT], NULL);
}

static bool can_record_own_size(ProbedSolver *solver)
{
    Outline own = probed_solver_outline(solver);
    Puzzle puzzle;
    if (!puzzle_init(&puzzle, own.own_size, own.pegs, own.names, NULL) ||
        !puzzle_set_towers(&puzzle, own.from, own.to, NULL))
        return false;

    g_autoptr(Trace) trace = probed_solver_record(solver, &puzzle, NULL);
    return trace != NULL;
}

bool program_cache_fetch_runnable(ProgramCache *cache, RunOptions *options, const char *text,
                                  HanoiError *error)
{
    if (!find_runnable(cache, options, text, error))
        return false;

    const char *call = options->value[RUN_CALL];
    g_autofree char *key = key_of_run(options, call != NULL ? call : "as written");
    options->probed = g_hash_table_lookup(cache->probed, key);
    if (options->probed != NULL)
        return true;

    /* A run that fails is reported when it is recorded, by which time a lesson may have changed it.
     */
    HanoiError ignored = {.language = error->language};
    ProbedSolver *solver =
        probed_solver_as_given(options->runnable, call, options->value[RUN_INPUT], &ignored);
    if (solver != NULL && can_record_own_size(solver)) {
        g_hash_table_insert(cache->probed, g_steal_pointer(&key), solver);
        options->probed = solver;
    } else if (solver != NULL) {
        probed_solver_free(solver);
    }
    return true;
}

static bool find_solver_of_any_size(ProgramCache *cache, RunOptions *options,
                                    const ReaderError *unread, HanoiError *error)
{
    g_autofree char *key = key_of_run(options, "any size");
    options->probed = g_hash_table_lookup(cache->probed, key);
    if (options->probed != NULL)
        return true;

    options->probed =
        probed_solver_of_any_size(options->runnable, options->value[RUN_INPUT], error);
    if (options->probed == NULL)
        return false;
    g_hash_table_insert(cache->probed, g_steal_pointer(&key), options->probed);

    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = error->language});
    const char *note = SAY(pool, MSG_NOTE_SOLVER_WAS_RUN, TYPED("path", options->value[RUN_CODE]),
                           TEXT("cause", unread->error.message));
    g_ptr_array_add(cache->notes, g_strdup(note));
    return true;
}

/* For a program that the reader cannot follow. Its error stays, unless a run does better. */
static bool run_instead(ProgramCache *cache, RunOptions *options, const char *code,
                        const ReaderError *unread, HanoiError *error)
{
    const char *path = options->value[RUN_CODE];
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = error->language});
    if (!find_runnable(cache, options, code, NULL))
        return fail_unreadable(unread, path, error);
    if (cache->runner.host == NULL) {
        const char *cure = cache->runner.is_declined ? SAY(pool, MSG_PROBED_CURE_ALLOW_RUN) : NULL;
        return fail_unreadable_with(unread, path, cure, error);
    }

    HanoiError failure = {.language = error->language};
    if (find_solver_of_any_size(cache, options, unread, &failure))
        return true;

    /* Without a size, it may as well be any recursion. A lesson may yet give it a call. */
    if (options->value[RUN_DISKS] == NULL && !cache->needs_pegs)
        return true;

    const char *advice = SAY(pool, MSG_PROBED_RUN_FAILED, TEXT("cause", failure.message));
    if (runnable_has_traced(options->runnable))
        advice =
            CONCAT(pool, advice, "\n", SAY(pool, MSG_PROBED_CURE_PLAIN_TRACE, TYPED("path", path)));
    return fail_unreadable_with(unread, path, advice, error);
}

/* ---- Any program ---- */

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
    if (options->program == NULL)
        return run_instead(cache, options, code, &cause, error);

    g_hash_table_insert(cache->programs, g_steal_pointer(&key), options->program);
    return true;
}

bool program_cache_fall_back(ProgramCache *cache, RunOptions *options, const Puzzle *puzzle,
                             HanoiError *error)
{
    ReaderError cause = {.error.language = error->language};
    g_autoptr(Trace) trace = program_record(options->program, puzzle, &cause);
    if (trace != NULL)
        return true;

    const char *code = program_outline(options->program)->text;
    options->program = NULL;
    cache->needs_pegs = true;
    return run_instead(cache, options, code, &cause, error);
}
