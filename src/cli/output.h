/*
 * Where results go. A file is written beside its target, and takes the target's name only when
 * every output of the command is whole. So a failure or a signal leaves old files as they were.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/sink.h"

typedef enum { TO_FILE, TO_TERMINAL, TO_PIPE, TO_DEVICE } Destination;

typedef struct {
    Sink *sink;
    Destination destination;
    char *path;      /* as typed; NULL for stdout */
    char *target;    /* with links followed */
    char *temporary; /* NULL if we write to the target directly */
} Output;

/* A NULL path means stdout. The output lives until outputs_end. */
Output *output_open(const char *path, HanoiError *error);

/* Optional, for a command that writes many files. A reader that has gone away is no failure. */
bool output_close(Output *output, HanoiError *error);

/* Leaves its target as it was. */
void output_abandon(Output *output);

/* Closes all outputs, and gives the files their names. */
bool outputs_commit(HanoiError *error);

/* Removes whatever was not committed. */
void outputs_end(void);

#endif
