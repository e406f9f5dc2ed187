/* Works out which command and format are meant, and refuses a line that does not fit them. */
#include "front/cli/usage.h"

#include <string.h>

#include "front/cli/cli_output.h"
#include "front/cli/commands.h"
#include "front/cli/option_values.h"

bool usage_find_command(Cli *cli)
{
    GPtrArray *words = cli->arguments.words;
    if (words->len > 0 && strcmp(words->pdata[0], "help") == 0) {
        g_ptr_array_remove_index(words, 0);
        cli->arguments.value[OPT_HELP] = "";
    }
    if (words->len == 0)
        return true;

    const char *typed = words->pdata[0];
    cli->command = command_named(typed);
    if (cli->command != NULL)
        return true;

    if (g_ascii_isdigit(*typed))
        return REFUSE(cli, MSG_COMMAND_MISSING, TYPED("typed", typed));
    return REFUSE(cli, MSG_UNKNOWN_COMMAND, TYPED("typed", typed),
                  TEXT("nearest", command_nearest(typed)));
}

/* ---- Options and operands ---- */

static const char *commands_that_take(TextPool *pool, OptionId id)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = commands; *command != NULL; command++)
        if (option_is_in(id, (*command)->options))
            strings_add(names, (*command)->name);
    return pool_list_strings(pool, names);
}

static bool check_option(Cli *cli, OptionId id, OptionSet allowed)
{
    const Option *option = &options[id];
    if (!option_is_in(id, allowed))
        return REFUSE(cli, MSG_OPTION_NOT_HERE, TEXT("option", option->name),
                      TEXT("commands", commands_that_take(cli->pool, id)));
    if (option->value == NULL)
        return true;

    const char *typed = cli_value(cli, id);
    if (*typed == '\0')
        return REFUSE(cli, MSG_OPTION_NEEDS_VALUE,
                      TEXT("typed", pool_printf(cli->pool, "--%s", option->name)));

    bool has_choices = strchr(option->value, '|') != NULL;
    if (has_choices && cli_choice(cli, id, 0) == NOT_A_CHOICE)
        return REFUSE(cli, MSG_NOT_A_CHOICE, TEXT("option", option->name), TYPED("typed", typed),
                      TEXT("choices", option->value));
    return true;
}

bool usage_check_arguments(Cli *cli)
{
    enum { USUAL_WORDS = 2 }; /* the command and one operand */
    const Arguments *arguments = &cli->arguments;
    OptionSet allowed = COMMON_OPTIONS;
    if (cli->command != NULL)
        allowed |= cli->command->options;

    if (arguments->problem != MSG_NONE)
        return REFUSE(cli, arguments->problem, TYPED("typed", arguments->bad_word),
                      TEXT("nearest", option_nearest(arguments->bad_word, allowed)));

    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (cli_has(cli, id) && !check_option(cli, id, allowed))
            return false;

    bool takes_many = cli->command != NULL && cli->command->takes_many;
    if (arguments->words->len > USUAL_WORDS && !takes_many)
        return REFUSE(cli, MSG_EXTRA_WORD, TYPED("typed", arguments->words->pdata[USUAL_WORDS]));
    return true;
}

/* ---- The format ---- */

static bool refuse_format(Cli *cli, Message problem, const char *typed)
{
    return REFUSE(cli, problem, TEXT("command", cli->command->name), TYPED("typed", typed),
                  TEXT("formats", command_format_names(cli->pool, cli->command)));
}

static bool choose_by_name(Cli *cli, const char *name)
{
    for (const Format *const *format = cli->command->formats; *format != NULL; format++) {
        if (g_ascii_strcasecmp(name, (*format)->name) == 0) {
            cli->format = *format;
            return true;
        }
    }
    return refuse_format(cli, MSG_UNKNOWN_FORMAT, name);
}

/* Stdout, and a path whose extension is no format's, get the command's default. */
static bool choose_by_extension(Cli *cli, const char *path)
{
    cli->format = path != NULL ? format_of_path(path) : NULL;
    if (cli->format == NULL)
        cli->format = cli->command->formats[0];

    for (const Format *const *format = cli->command->formats; *format != NULL; format++)
        if (*format == cli->format)
            return true;

    /* No --format would help with such a name, so it gets the other refusal. */
    if (path_is_foreign(path)) {
        cli->format = cli->command->formats[0];
        return true;
    }
    return refuse_format(cli, MSG_UNKNOWN_EXTENSION, path);
}

/* --format may put one kind of text under the name of another, as with a template for a .csv. */
static bool extension_misleads(const Format *format, const char *path)
{
    if (format_suits_path(format, path))
        return false;
    if (path_is_foreign(path))
        return true;

    const Format *promised = format_of_path(path);
    if (promised == NULL)
        return false;
    return promised->is_binary || format->is_binary;
}

bool usage_choose_format(Cli *cli)
{
    const char *path = cli_output_path(cli);
    if (cli_has(cli, OPT_FORMAT)) {
        if (!choose_by_name(cli, cli_value(cli, OPT_FORMAT)))
            return false;
    } else if (!choose_by_extension(cli, path)) {
        return false;
    }

    if (path == NULL || !extension_misleads(cli->format, path))
        return true;

    const char *example = pool_printf(cli->pool, "out%s", cli->format->extensions[0]);
    return REFUSE(
        cli, MSG_FOREIGN_EXTENSION, TEXT("command", cli->command->name), TYPED("typed", path),
        TEXT("formats", command_format_names(cli->pool, cli->command)), TEXT("example", example));
}
