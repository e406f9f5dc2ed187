/* Works out which command is meant, checks what all commands share, and runs it. */
#include <signal.h>
#include <stdlib.h>

#include "base/nearest.h"
#include "front/cli/help.h"
#include "hanoi/explain/explain.h"

static HanoiLanguage choose_language(const Cli *cli)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    int chosen = cli_choice(cli, OPT_LANG, -1);
    if (chosen >= 0)
        return (HanoiLanguage)chosen;
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0')
            return g_str_has_prefix(locale, "zh") ? HANOI_CHINESE : HANOI_ENGLISH;
    }
    return HANOI_ENGLISH;
}

static bool find_command(Cli *cli)
{
    GPtrArray *words = cli->arguments.words;
    if (words->len > 0 && strcmp(words->pdata[0], "help") == 0) {
        g_ptr_array_remove_index(words, 0);
        cli->arguments.value[OPT_HELP] = "";
    }
    if (words->len == 0)
        return true;
    Nearest nearest = {.typed = words->pdata[0]};
    for (const Command *const *command = commands; *command != NULL; command++) {
        if (strcmp((*command)->name, nearest.typed) == 0)
            cli->command = *command;
        nearest_offer(&nearest, (*command)->name);
        if ((*command)->sought_as != NULL)
            nearest_offer_as(&nearest, (*command)->sought_as, (*command)->name);
    }
    if (cli->command == NULL && g_ascii_isdigit(*nearest.typed))
        return REFUSE(cli, MSG_COMMAND_MISSING, TYPED("typed", nearest.typed));
    return cli->command != NULL || REFUSE(cli, MSG_UNKNOWN_COMMAND, TYPED("typed", nearest.typed),
                                          TEXT("nearest", nearest.best));
}

static const char *commands_with(const Cli *cli, OptionId id)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = commands; *command != NULL; command++)
        if (((*command)->options & WITH(id)) != 0)
            strings_add(names, (*command)->name);
    return pool_list(cli->pool, (const char *const *)names->pdata, (int)names->len);
}

static bool check_option(Cli *cli, OptionId id, OptionSet allowed)
{
    const Option *option = &options[id];
    if ((allowed & WITH(id)) == 0)
        return REFUSE(cli, MSG_OPTION_NOT_HERE, TEXT("option", option->name),
                      TEXT("commands", commands_with(cli, id)));
    if (option->value != NULL && *cli_value(cli, id) == '\0')
        return REFUSE(cli, MSG_OPTION_NEEDS_VALUE,
                      TEXT("typed", pool_printf(cli->pool, "--%s", option->name)));
    if (option->value != NULL && strchr(option->value, '|') != NULL && cli_choice(cli, id, 0) < 0)
        return REFUSE(cli, MSG_NOT_A_CHOICE, TEXT("option", option->name),
                      TYPED("typed", cli_value(cli, id)), TEXT("choices", option->value));
    return true;
}

static bool check_arguments(Cli *cli)
{
    const Arguments *arguments = &cli->arguments;
    OptionSet allowed = COMMON_OPTIONS | (cli->command != NULL ? cli->command->options : 0);
    if (arguments->problem != MSG_NONE)
        return REFUSE(cli, arguments->problem, TYPED("typed", arguments->culprit),
                      TEXT("nearest", option_nearest(arguments->culprit, allowed)));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (cli_value(cli, id) != NULL && !check_option(cli, id, allowed))
            return false;
    return arguments->words->len <= 2 || (cli->command != NULL && cli->command->takes_many) ||
           REFUSE(cli, MSG_EXTRA_WORD, TYPED("typed", arguments->words->pdata[2]));
}

static bool choose_format(Cli *cli)
{
    const char *name = cli_value(cli, OPT_FORMAT);
    const char *path = cli_output_path(cli);
    const Format *by_path = path != NULL ? format_of_path(path) : NULL;

    for (const Format *const *format = cli->command->formats; *format != NULL; format++) {
        bool is_meant = name != NULL ? g_ascii_strcasecmp(name, (*format)->name) == 0
                                     : by_path == NULL || by_path == *format;
        if (is_meant) {
            cli->format = *format;
            return true;
        }
    }
    return REFUSE(cli, name != NULL ? MSG_UNKNOWN_FORMAT : MSG_UNKNOWN_EXTENSION,
                  TEXT("command", cli->command->name), TYPED("typed", name != NULL ? name : path),
                  TEXT("formats", cli_format_names(cli)));
}

/* --format may put one kind of text under the name of another, as with a template for a .csv. */
static bool check_extension(Cli *cli)
{
    const char *path = cli_output_path(cli);
    if (path == NULL)
        return true;

    const Format *promised = format_of_path(path);
    bool is_misnamed = promised != NULL && promised != cli->format &&
                       (promised->is_binary || cli->format->is_binary);
    if (!is_misnamed && !path_is_foreign(path))
        return true;

    const char *example = pool_printf(cli->pool, "out%s", cli->format->extensions[0]);
    return REFUSE(cli, MSG_FOREIGN_EXTENSION, TEXT("command", cli->command->name),
                  TYPED("typed", path), TEXT("formats", cli_format_names(cli)),
                  TEXT("example", example));
}

static bool write_help_or_version(Cli *cli)
{
    Output *output = output_open(NULL, &cli->error);
    if (output == NULL)
        return false;
    if (cli_value(cli, OPT_VERSION) != NULL)
        sink_line(output->sink, "hanoi " HANOI_VERSION);
    else
        help_write(cli, output->sink);
    return true;
}

static bool dispatch(Cli *cli)
{
    if (!find_command(cli) || !check_arguments(cli))
        return false;
    if (cli->command == NULL || cli_value(cli, OPT_HELP) || cli_value(cli, OPT_VERSION))
        return write_help_or_version(cli);
    return choose_format(cli) && check_extension(cli) && cli->command->run(cli);
}

/* A mistake in a file starts with its place, as a compiler's does, for editors to jump to. */
static bool is_about(const Cli *cli, const char *path)
{
    return path != NULL &&
           g_str_has_prefix(cli->error.message, pool_printf(cli->pool, "%s:", path));
}

static ExitStatus run_to_status(Cli *cli)
{
    if (!dispatch(cli) || !outputs_commit(&cli->error)) {
        bool is_located =
            is_about(cli, cli_operand(cli)) || is_about(cli, cli_value(cli, OPT_CODE));
        fprintf(stderr, "%s%s\n", is_located ? "" : "hanoi: ", cli->error.message);
        return EXIT_TROUBLE;
    }
    if (cli->trace == NULL || trace_outcome(cli->trace) == HANOI_SOLVED)
        return cli->status;
    cli_note(explain_outcome(&(Narrator){.pool = cli->pool, .trace = cli->trace}));
    return EXIT_WRONG_SOLUTION;
}

int main(int argc, char **argv)
{
    /* We would rather hear of these as failed writes than be killed by them. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Cli cli = {.arguments = arguments_parse(argc, argv),
               .inputs = g_ptr_array_new(),
               .program_cache = program_cache_new()};
    cli.error.language = choose_language(&cli);
    cli.pool = pool_new(
        (TextOptions){.language = cli.error.language, .ascii = cli_value(&cli, OPT_ASCII) != NULL});

    ExitStatus status = run_to_status(&cli);

    outputs_end();
    trace_free(cli.trace);
    g_clear_pointer(&cli.lesson, lesson_free);
    g_clear_pointer(&cli.lesson_file, lesson_free);
    program_cache_free(cli.program_cache);
    pool_free(cli.pool);
    g_ptr_array_unref(cli.arguments.words);
    g_ptr_array_unref(cli.inputs);
    return (int)status;
}
