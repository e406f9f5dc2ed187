/*
 * Where results go. A file is written beside its target, and takes the target's name only when
 * every output of the command is whole. So a failure or a signal leaves old files as they were.
 */
#ifndef FRONT_CLI_OUTPUT_H
#define FRONT_CLI_OUTPUT_H

#include <sys/stat.h>

#include "base/sink.h"
#include "front/cli/overwrite.h"
#include "front/cli/temp_file.h"

typedef enum { TO_FILE, TO_TERMINAL, TO_PIPE, TO_DEVICE } Destination;

typedef struct {
    Sink *sink;
    Destination destination;
    char *path;   /* as typed; NULL for stdout */
    char *target; /* with links followed; NULL if we write directly, as to a device */
    TempFile temp_file;
    bool is_finished;
    NewFile new_file; /* decides whether an old file makes way; a command may add to it */
} Output;

static inline bool is_same_file(const struct stat *first, const struct stat *second)
{
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

/* Whether it becomes a file of its own, which can have others beside it. */
static inline bool output_is_file(const Output *output)
{
    return output->target != NULL;
}

/* The same, before it is opened. */
bool output_would_be_file(const char *path);

/* A NULL path means stdout. The output lives until outputs_end. */
Output *output_open(const char *path, HanoiError *error);

/* Optional, for a command that writes many files. A reader that has gone away is no failure. */
bool output_close(Output *output, HanoiError *error);

/* Leaves its target as it was. */
void output_abandon(Output *output);

/* Refuses if the old file must stay. outputs_commit does so too, but only when the work is done. */
bool output_check_old_file(const Output *output, HanoiError *error);

/* Optional. Does all that outputs_commit does for it, short of giving the file its name. */
bool output_finish(Output *output, HanoiError *error);

/* Whether an output was opened by this path. */
bool outputs_include(const char *path);

/* Closes all outputs, and gives the files their names. */
bool outputs_commit(HanoiError *error);

/* Removes whatever was not committed. */
void outputs_end(void);

#endif
