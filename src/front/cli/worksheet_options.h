/* From the options of `hanoi worksheet` to what a teacher asks for. */
#ifndef FRONT_CLI_WORKSHEET_OPTIONS_H
#define FRONT_CLI_WORKSHEET_OPTIONS_H

#include "course/sheets/sheet.h"
#include "front/cli/cli.h"

/* All but the seed. What the options point to belongs to cli. */
bool worksheet_read_options(Cli *cli, SheetOptions *sheets);

/* Whether the seed is to be drawn at random, so that no student can print the key. */
bool worksheet_needs_secret_seed(const Cli *cli, const SheetOptions *sheets);

/* has_key says whether the format keeps its answers in a second document. */
bool worksheet_read_seed(Cli *cli, bool has_key, SheetOptions *sheets);

#endif
