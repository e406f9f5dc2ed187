/* A command's output, as -o, --format, --force and --color describe it. */
#ifndef FRONT_CLI_CLI_OUTPUT_H
#define FRONT_CLI_CLI_OUTPUT_H

#include "front/canvas/picture_format.h"
#include "front/cli/cli.h"
#include "front/cli/output.h"

/* NULL for stdout. */
const char *cli_output_path(const Cli *cli);

/* Opens a path, or stdout for NULL. Refuses, with NULL, to spoil an input or a terminal. */
Output *cli_open(Cli *cli, const char *path);

/* How to write to this output: its language, and whether in ASCII or in colour. */
TextOptions cli_text_options(const Cli *cli, const Output *output);

/* For a command whose format is DOT or a picture. */
PictureFormat cli_picture_format(const Cli *cli);

#endif
