/* Decides whether a command gets the whole screen. */
#include "front/cli/full_screen.h"

#include <unistd.h>

#include "front/cli/cli_output.h"
#include "front/cli/signals.h"
#include "front/terminal/terminal.h"

static bool suits_screen(const Cli *cli, const Output *output)
{
    if (cli->format != &text_format || cli_has(cli, OPT_PLAIN))
        return false;
    if (output->path != NULL || output->destination != TO_TERMINAL)
        return false;
    return isatty(STDIN_FILENO) && terminal_is_capable();
}

bool cli_open_screen(const Cli *cli, const Output *output)
{
    if (!suits_screen(cli, output))
        return false;

    signals_defer_for_screen();
    if (terminal_open(cli_text_options(cli, output).colour))
        return true;

    signals_stop_deferring();
    return false;
}

TextOptions cli_screen_text_options(const Cli *cli)
{
    TextOptions text_options = cli->pool->text_options;
    if (!terminal_is_unicode())
        text_options.ascii = true;
    return text_options;
}
