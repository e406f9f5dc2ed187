/* The one table of commands, which feeds the parser, the help, the man page and completion. */
#ifndef FRONT_CLI_COMMANDS_H
#define FRONT_CLI_COMMANDS_H

#include "front/cli/cli.h"

/* In the order that help lists them, ending with NULL. */
extern const Command *const commands[];

/* NULL if there is none of that name. */
const Command *command_named(const char *name);

/* The name of the command that a mistyped word most resembles. */
const char *command_nearest(const char *typed);

/* The format, of any command, that the path's extension picks; or NULL. */
const Format *format_of_path(const char *path);

#endif
