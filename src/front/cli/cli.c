/* The few helpers that every command may need. */
#include "front/cli/cli.h"

#include <stdio.h>

const char *cli_operand(const Cli *cli)
{
    const GPtrArray *words = cli->arguments.words;
    return words->len > 1 ? words->pdata[1] : NULL;
}

void cli_note(const char *text)
{
    fprintf(stderr, "hanoi: %s\n", text);
}

const char *command_format_names(TextPool *pool, const Command *command)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Format *const *format = command->formats; *format != NULL; format++)
        strings_add(names, (*format)->name);
    return pool_join(pool, ", ", names);
}

OptionSet command_listed_options(const Command *command)
{
    OptionSet unlisted = command->unlisted | WITH(OPT_VERSION);

    bool has_one_format = command->formats[1] == NULL;
    if (has_one_format)
        unlisted |= WITH(OPT_FORMAT);
    return (command->options | COMMON_OPTIONS) & ~unlisted;
}
