#include "run/shelf.h"

#include "base/decode.h"
#include "base/error.h"
#include "base/text.h"

static void free_program(void *program)
{
    program_free(program);
}

Shelf *shelf_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_program);
}

void shelf_free(Shelf *shelf)
{
    g_hash_table_unref(shelf);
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

bool shelf_fetch(Shelf *shelf, RunOptions *options, const char *text, HanoiError *error)
{
    const char *path = options->value[RUN_CODE];
    const char *function = options->value[RUN_FUNCTION];
    if (path == NULL)
        return function == NULL || FAIL(error, MSG_FUNCTION_NEEDS_CODE);
    g_autofree char *key = g_strconcat(path, "\n", function, NULL);
    options->program = g_hash_table_lookup(shelf, key);
    if (options->program != NULL)
        return true;
    const char *taken = NULL;
    g_autofree char *decoded = text == NULL ? decode_file(path, NULL, &taken, error) : NULL;
    text = text != NULL ? text : decoded;
    if (text == NULL)
        return false;
    Obstacle obstacle = {.error.language = error->language};
    options->program = program_read(text, function, &obstacle);
    if (options->program == NULL)
        return obstacle_to_error(&obstacle, path, error);
    g_hash_table_insert(shelf, g_steal_pointer(&key), options->program);
    return true;
}
