/* The program's start: reads the command line, runs one command, and reports how that went. */
#include <signal.h>
#include <stdlib.h>

#include "front/cli/help.h"
#include "front/cli/option_values.h"
#include "front/cli/output.h"
#include "front/cli/usage.h"
#include "hanoi/explain/explain.h"
#include "hanoi/puzzle/solution.h"

static HanoiLanguage choose_language(const Cli *cli)
{
    int chosen = cli_choice(cli, OPT_LANG, NOT_A_CHOICE);
    if (chosen != NOT_A_CHOICE)
        return (HanoiLanguage)chosen;

    /* The first that is set decides, as POSIX has it. */
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0')
            return g_str_has_prefix(locale, "zh") ? HANOI_CHINESE : HANOI_ENGLISH;
    }
    return HANOI_ENGLISH;
}

static void cli_init(Cli *cli, int argc, char **argv)
{
    *cli = (Cli){.arguments = arguments_parse(argc, argv),
                 .inputs = g_ptr_array_new(),
                 .program_cache = program_cache_new()};

    HanoiLanguage language = choose_language(cli);
    cli->error.language = language;
    cli->pool = pool_new((TextOptions){.language = language, .ascii = cli_has(cli, OPT_ASCII)});
}

static void cli_clear(Cli *cli)
{
    trace_free(cli->trace);
    g_clear_pointer(&cli->lesson, lesson_free);
    g_clear_pointer(&cli->lesson_file, lesson_free);
    program_cache_free(cli->program_cache);
    pool_free(cli->pool);
    g_ptr_array_unref(cli->arguments.words);
    g_ptr_array_unref(cli->inputs);
}

static bool write_help_or_version(Cli *cli)
{
    Output *output = output_open(NULL, &cli->error);
    if (output == NULL)
        return false;

    if (cli_has(cli, OPT_VERSION))
        sink_line(output->sink, "hanoi " HANOI_VERSION);
    else
        help_write(cli->pool, cli->command, output->sink);
    return true;
}

static bool run_command(Cli *cli)
{
    if (!usage_find_command(cli))
        return false;
    if (!usage_check_arguments(cli))
        return false;

    if (cli->command == NULL || cli_has(cli, OPT_HELP) || cli_has(cli, OPT_VERSION))
        return write_help_or_version(cli);

    if (!usage_choose_format(cli))
        return false;
    return cli->command->run(cli);
}

static bool error_starts_with_path(const Cli *cli, const char *path)
{
    if (path == NULL)
        return false;
    return g_str_has_prefix(cli->error.message, pool_printf(cli->pool, "%s:", path));
}

/* A mistake in a file starts with its place, as a compiler's does, for editors to jump to. */
static ExitStatus report_error(const Cli *cli)
{
    bool is_located = error_starts_with_path(cli, cli_operand(cli)) ||
                      error_starts_with_path(cli, cli_value(cli, OPT_CODE)) ||
                      error_starts_with_path(cli, cli_value(cli, OPT_ROSTER));
    if (is_located)
        fprintf(stderr, "%s\n", cli->error.message);
    else
        cli_note(cli->error.message);
    return EXIT_TROUBLE;
}

static ExitStatus run_and_report(Cli *cli)
{
    if (!run_command(cli))
        return report_error(cli);
    if (!outputs_commit(&cli->error))
        return report_error(cli);

    /* A run that goes wrong is still shown, but a script must be able to tell. */
    if (cli->trace != NULL && trace_outcome(cli->trace) != HANOI_SOLVED) {
        Narrator narrator = {.pool = cli->pool, .trace = cli->trace};
        cli_note(explain_outcome(&narrator));
        return EXIT_WRONG_SOLUTION;
    }
    return cli->status;
}

int main(int argc, char **argv)
{
    /* We would rather hear of these as failed writes than be killed by them. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Cli cli;
    cli_init(&cli, argc, argv);
    ExitStatus status = run_and_report(&cli);

    outputs_end();
    cli_clear(&cli);
    return (int)status;
}
