#include <unistd.h>

#include "front/cli/cli.h"
#include "front/cli/signals.h"
#include "front/terminal/line_mode.h"
#include "front/terminal/stepper_screen.h"

/* After a space, and quoted if a shell would need that. */
static const char *as_argument(TextPool *pool, const char *word)
{
    bool is_plain = g_regex_match_simple("^[\\w./\\x80-\\xff-]+$", word, G_REGEX_RAW, 0);
    return pool_printf(pool, " %s", is_plain ? word : pool_keep(pool, g_shell_quote(word)));
}

/* A lesson's program may be built in, and have no file to name. */
static const char *check_command_line(const Cli *cli)
{
    const char *path = cli_value(cli, OPT_CODE);
    return pool_printf(cli->pool, "hanoi check%s",
                       path != NULL ? as_argument(cli->pool, path) : "");
}

static Stepper *stepper_at(const Cli *cli, Count step, TextOptions text_options)
{
    Stepper *stepper = stepper_new(cli->trace, text_options);
    stepper->check_command = cli->run.program != NULL ? check_command_line(cli) : NULL;
    stepper_go_to(stepper, step);
    return stepper;
}

static bool run_on_screen(const Cli *cli, Count step, bool use_colour)
{
    g_autoptr(Stepper) stepper = stepper_at(cli, step, cli_screen_text_options(cli));
    signals_end_screen();
    bool has_run = screen_run(stepper, use_colour);
    signals_obey();
    return has_run;
}

static bool run(Cli *cli)
{
    Range moment;
    if (!cli_record(cli) || !cli_moments(cli, &moment))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (cli_suits_screen(cli, output) &&
        run_on_screen(cli, moment.first, cli_text_options(cli, output).colour))
        return true;

    /* Lines carry no colour codes, even on a terminal. */
    g_autoptr(Stepper) stepper = stepper_at(cli, moment.first, cli->pool->text_options);
    line_mode_run(stepper, (LineMode){.input = stdin,
                                      .sink = output->sink,
                                      .json = cli->format == &json_format,
                                      .is_interactive = isatty(STDIN_FILENO)});
    return true;
}

const Command step_command = {
    .name = "step",
    .operands = "N",
    .summary = MSG_STEP_SUMMARY,
    .examples = MSG_STEP_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_AT) | WITH(OPT_PLAIN),
    .formats = {&text_format, &json_format},
    .run = run,
};
