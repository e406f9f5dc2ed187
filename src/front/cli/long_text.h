/* Text that may be very long: refused up front if it would flood, and shown with progress. */
#ifndef FRONT_CLI_LONG_TEXT_H
#define FRONT_CLI_LONG_TEXT_H

#include "base/sink.h"
#include "front/cli/cli.h"

typedef struct {
    /* Must stop soon after the sink fails, and be fit to call twice. */
    void (*write)(const Cli *cli, void *context, TextOptions text_options, Sink *sink);
    void *context;
    Count lines;                  /* how many it will write; an estimate will do */
    const char *options_for_less; /* to suggest if it is refused */
} LongText;

/* Writes it to the command's output. */
bool long_text_write(Cli *cli, const LongText *text);

#endif
