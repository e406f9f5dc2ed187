#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/cli.h"

/* The help of cli's command, or of the whole program if it has none. */
void help_write(const Cli *cli, Sink *sink);

#endif
