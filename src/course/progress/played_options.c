/* From run options to the text of a record, and back. */
#include "course/progress/played_options.h"

#include <string.h>

#include "course/progress/record.h"

const char *played_options_text(TextPool *pool, const RunOptions *options)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++) {
        const char *value = options->value[option];
        if (value == NULL)
            continue;
        if (option == RUN_CODE)
            value = pool_keep(pool, g_path_get_basename(value));

        strings_add(lines, record_text(pool, CONCAT(pool, run_option_name(option), "=", value)));
    }
    return pool_join(pool, "\n", lines);
}

/* We list what is allowed, so that an option that is added later is refused until it is known safe.
 */
static bool is_safe(RunOption option)
{
    switch (option) {
    case RUN_SOLVER:
    case RUN_MEMO:
    case RUN_DISKS:
    case RUN_PEGS:
    case RUN_FROM:
    case RUN_TO:
    case RUN_FORBID:
    case RUN_START:
    case RUN_GOAL:
    case RUN_CODE_LANG:
        return true;
    default:
        return false;
    }
}

static bool read_option(TextPool *pool, const char *line, RunOptions *options)
{
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++) {
        const char *start = CONCAT(pool, run_option_name(option), "=");
        if (is_safe(option) && g_str_has_prefix(line, start)) {
            options->value[option] = pool_printf(pool, "%s", line + strlen(start));
            return true;
        }
    }
    return false;
}

bool played_options_read(TextPool *pool, const char *text, RunOptions *options)
{
    *options = (RunOptions){0};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (!read_option(pool, *line, options))
            return false;
    return true;
}

/* The caller g_frees it. */
static char *without_language(const char *text)
{
    g_autofree char *start = g_strconcat(run_option_name(RUN_CODE_LANG), "=", NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *rest = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++)
        if (!g_str_has_prefix(*line, start))
            g_string_append_printf(rest, "%s\n", *line);
    return g_string_free(rest, FALSE);
}

bool played_options_agree(const char *one, const char *other)
{
    g_autofree char *first = without_language(one);
    g_autofree char *second = without_language(other);
    return g_str_equal(first, second);
}

const char *played_options_as_typed(TextPool *pool, const char *text)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_autoptr(GString) option = g_string_new(*line);
        g_string_replace(option, "=", " ", 1);
        strings_add(words, pool_keep(pool, g_strchomp(g_strconcat("--", option->str, NULL))));
    }
    return pool_join(pool, " ", words);
}
