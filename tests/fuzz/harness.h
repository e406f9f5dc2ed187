/*
 * What the fuzz targets share. An input is any number of lines of the form --name=value, which
 * stand for options, and then the text for the reader. Its length picks the language and the look.
 */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "course/lessons/lesson.h"

typedef struct {
    const char *text; /* as bytes, which may hold a NUL */
    size_t length;
    GHashTable *options;
    RunOptions run;
    TextPool *pool;
    Sink *sink; /* to nowhere */
    HanoiError error;
} Input;

/* Each target defines this. */
void fuzz(Input *input);

/* True for about one input in n, and always the same for the same input. It picks among ways to
 * go on, and keeps slow work rare. */
static inline bool input_one_in(const Input *input, size_t n)
{
    return input->length % n == 0;
}

/* NULL if the option was not given. */
const char *input_option(const Input *input, const char *name);

/* The text as a stream, for the caller to close. */
FILE *input_open(const Input *input);

/* The path of a file that holds the text. Its folder also has the course's programs/. */
const char *input_save(const Input *input);

/* Resolves the options into the run, and records it. NULL if they are refused. */
Trace *input_record(Input *input, const RunOptions *options, Run *run);

#endif
