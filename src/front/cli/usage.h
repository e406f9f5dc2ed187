/* What is checked of the command line before any command runs. Each is false on a refusal. */
#ifndef FRONT_CLI_USAGE_H
#define FRONT_CLI_USAGE_H

#include "front/cli/cli.h"

/* Sets cli->command, unless the line names none. "hanoi help X" becomes "hanoi X --help". */
bool usage_find_command(Cli *cli);

/* Refuses options and operands that the command does not take. */
bool usage_check_arguments(Cli *cli);

/* Sets cli->format, from --format or else from the output's extension. */
bool usage_choose_format(Cli *cli);

#endif
