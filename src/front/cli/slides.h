/* hanoi show in a picture format. */
#ifndef FRONT_CLI_SLIDES_H
#define FRONT_CLI_SLIDES_H

#include "front/cli/cli.h"

bool slides_write(Cli *cli);

#endif
