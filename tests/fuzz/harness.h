/*
 * What the fuzz targets share. An input is any number of lines of the form --name=value, which
 * stand for options, and then the text for the reader. Its length picks the language and the look.
 *
 * Every input goes to the parser. What follows parsing is far slower, so only a few go on to it.
 * With FUZZ_DEEP in the environment, all do.
 */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "course/lessons/lesson.h"

typedef struct {
    const char *bytes; /* which may be no UTF-8, and may hold a NUL */
    size_t length;
    const char *text; /* the same, made into valid UTF-8 */
    guint hash;       /* of the text and the options */

    GHashTable *options;
    RunOptions run;
    TextPool *pool;
    Sink *sink; /* to nowhere */
    HanoiError error;
} Input;

/* Each target defines this. */
void fuzz(Input *input);

/* True for about one input in n, and always the same for the same input. Any change draws afresh,
 * so the fuzzer cannot learn to stay on a slow way. Draws for different primes are independent. */
static inline bool input_one_in(const Input *input, guint n)
{
    return input->hash % n == 0;
}

/* NULL if the option was not given. */
const char *input_option(const Input *input, const char *name);

/* The option as a number under the limit. 0 if it is none. */
guint input_number(const Input *input, const char *name, guint limit);

/* Most changes spoil the UTF-8, and to guess another encoding is slow. So this puts the text in
 * place of the bytes of all but a few inputs, and says whether it did. */
bool input_mend_bytes(Input *input);

/* The bytes as a stream, for the caller to close. */
FILE *input_open(const Input *input);

/* Resolves the options into the run, and records it. NULL if they are refused. */
Trace *input_record(Input *input, const RunOptions *options, Run *run);

#endif
