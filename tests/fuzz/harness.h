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

/* NULL if the option was not given. */
const char *input_option(const Input *input, const char *name);

/* The text as a stream, for the caller to close. */
FILE *input_open(const Input *input);

/* The path of a file that holds the text. Its folder also has the course's programs/. */
const char *input_save(const Input *input);

/* Each of these passes what a reader accepted to the text exporters, which write a few pages. */
void export_trace(Input *input, const Trace *trace);
void export_report(Input *input);

/* lesson is NULL for the one that the run generates. */
void export_lesson(Input *input, const Run *run, const Trace *trace, const Lesson *lesson);

#endif
