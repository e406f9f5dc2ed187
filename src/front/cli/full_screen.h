/* For the commands that run either on the whole screen or in lines. */
#ifndef FRONT_CLI_FULL_SCREEN_H
#define FRONT_CLI_FULL_SCREEN_H

#include "front/cli/cli.h"
#include "front/cli/output.h"

/* Takes the whole screen, unless lines suit this output better. A signal to end is then deferred
 * until signals_stop_deferring, so that the terminal can be closed first. */
bool cli_open_screen(const Cli *cli, const Output *output);

TextOptions cli_screen_text_options(const Cli *cli);

#endif
