/* Puts a lesson's programs beside it, so that its folder can be handed on whole. Files are
 * only created, never replaced. Each function adds to notes what the user should be told. */
#ifndef FRONT_CLI_LESSON_PROGRAMS_H
#define FRONT_CLI_LESSON_PROGRAMS_H

#include "front/cli/cli.h"

/* Copies each program from outside the folder of lesson_path, and has cli->lesson name the copy. */
bool lesson_programs_copy(Cli *cli, const char *lesson_path, GPtrArray *notes);

/* Writes the built-in programs that cli->lesson uses. */
bool lesson_programs_write_samples(Cli *cli, const char *lesson_path, GPtrArray *notes);

#endif
