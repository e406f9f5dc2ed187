/* `hanoi step`: the stepper, on the whole screen or in lines. */
#include <unistd.h>

#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/full_screen.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/cli/signals.h"
#include "front/terminal/stepper_lines.h"
#include "front/terminal/stepper_screen.h"
#include "front/terminal/terminal.h"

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

static bool run(Cli *cli)
{
    Range moment;
    if (!cli_record(cli) || !cli_moments(cli, &moment))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    StepperOptions setup = {.text_options = cli->pool->text_options, .step = moment.first};
    if (run_has_own_solver(&cli->run))
        setup.check_command = check_command_line(cli);

    if (cli_open_screen(cli, output)) {
        setup.text_options = cli_screen_text_options(cli);
        setup.has_keys = true;
        g_autoptr(Stepper) stepper = stepper_new(cli->trace, setup);
        stepper_run_on_screen(stepper);
        terminal_close();
        signals_stop_deferring();
        return true;
    }

    /* Lines carry no colour codes, even on a terminal. */
    g_autoptr(Stepper) stepper = stepper_new(cli->trace, setup);
    stepper_run_in_lines(stepper, (LineMode){.input = stdin,
                                             .sink = output->sink,
                                             .json = cli->format == &json_format,
                                             .is_interactive = isatty(STDIN_FILENO)});
    return true;
}

const Command step_command = {
    .name = "step",
    .operands = "N|CALL",
    .summary = MSG_STEP_SUMMARY,
    .examples = MSG_STEP_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_AT) | WITH(OPT_PLAIN),
    .unlisted = WITH(OPT_ALL),
    .formats = {&text_format, &json_format},
    .run = run,
};
