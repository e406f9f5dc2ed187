/* The numbered files that go with an output, such as m-01.svg with -o m.svg. */
#ifndef FRONT_CLI_PARTS_H
#define FRONT_CLI_PARTS_H

#include "front/cli/cli.h"

/* week5.pdf with "-key" and ".pdf" is week5-key.pdf. The name belongs to the command's pool. */
const char *sibling_path(const Cli *cli, const char *path, const char *suffix,
                         const char *extension);

/* Writes one, under a name from sibling_path. */
Output *part_open(Cli *cli, const char *path, const Format *format);

/* Removes those that an earlier run made and this one did not, so that nobody takes them for this
 * run's. The pattern is a regular expression for the suffix. Call it after outputs_commit. */
void parts_clear_stale(const Cli *cli, const char *path, const char *pattern,
                       const char *extension);

#endif
