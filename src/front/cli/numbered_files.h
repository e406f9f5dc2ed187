/* The numbered files that go with an output, such as m-01.svg with -o m.svg. */
#ifndef FRONT_CLI_NUMBERED_FILES_H
#define FRONT_CLI_NUMBERED_FILES_H

#include "front/cli/cli.h"
#include "front/cli/output.h"

/* week5.pdf with "-key" and ".pdf" is week5-key.pdf. */
const char *sibling_path(TextPool *pool, const char *path, const char *suffix,
                         const char *extension);

/* Opens one, under a name from sibling_path. */
Output *numbered_file_open(Cli *cli, const char *path, const Format *format);

/* Removes those that an earlier run made and this one did not, so that nobody takes them for this
 * run's. The pattern is a regular expression for the suffix. Call it after outputs_commit. */
void numbered_files_remove_stale(TextPool *pool, const char *path, const char *pattern,
                                 const char *extension);

#endif
