/* The command line, sorted into options and other words. */
#ifndef FRONT_CLI_ARGUMENTS_H
#define FRONT_CLI_ARGUMENTS_H

#include "front/cli/options.h"

typedef struct {
    const char *value[OPTION_COUNT]; /* NULL if not given; empty for a switch */
    GPtrArray *words;                /* the command, then its operands */

    /* The first mistake. Parsing goes on past it, to learn which language to report it in. */
    Message problem;
    const char *bad_word;
} Arguments;

/* The strings stay argv's. The caller frees the array of words. */
Arguments arguments_parse(int argc, char **argv);

#endif
