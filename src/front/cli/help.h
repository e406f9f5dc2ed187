/* The text of --help, and the pieces of it that the man page shares. */
#ifndef FRONT_CLI_HELP_H
#define FRONT_CLI_HELP_H

#include "base/sink.h"
#include "front/cli/cli.h"

/* The help of a command, or of the whole program for NULL. */
void help_write(TextPool *pool, const Command *command, Sink *sink);

typedef struct {
    const char *term;
    const char *meaning;
} Definition;

/* "-o, --output FILE", and its line of help. formats is what --format offers. */
Definition option_definition(TextPool *pool, const Option *option, const char *formats);

/* A Definition for each line of the message: a command, and what it does. The caller frees the
 * array. */
GArray *example_definitions(TextPool *pool, Message examples);

#endif
