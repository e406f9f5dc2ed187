/* Text that may be very long: refused up front if it would flood, and shown with progress. */
#ifndef FRONT_CLI_STREAM_H
#define FRONT_CLI_STREAM_H

#include "front/cli/cli.h"

/* Must stop soon after the sink fails, and be fit to call twice. */
typedef void StreamWriter(const Cli *cli, void *job, TextOptions text_options, Sink *sink);

typedef struct {
    StreamWriter *write;
    void *job;
    Count lines;           /* how many it will write; an estimate will do */
    const char *narrowers; /* the options that ask for less */
} Stream;

bool stream_write(Cli *cli, Stream stream);

#endif
