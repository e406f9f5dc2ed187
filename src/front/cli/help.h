#ifndef FRONT_CLI_HELP_H
#define FRONT_CLI_HELP_H

#include "front/cli/cli.h"

/* The help of cli's command, or of the whole program if it has none. */
void help_write(const Cli *cli, Sink *sink);

/* "-o, --output FILE". */
const char *option_term(TextPool *pool, const Option *option);

/* Its line of help. formats is what --format offers. */
const char *option_meaning(TextPool *pool, const Option *option, const char *formats);

#endif
