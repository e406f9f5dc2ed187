/* `hanoi learn --hand-in`: the saved answers, as a file for the teacher. */
#ifndef FRONT_CLI_HAND_IN_H
#define FRONT_CLI_HAND_IN_H

#include "front/cli/cli.h"

bool hand_in(Cli *cli);

#endif
