/* The lines of a stream of any length, as UTF-8, whatever its encoding and its line ends. */
#ifndef HANOI_MOVELIST_LINES_H
#define HANOI_MOVELIST_LINES_H

#include <glib.h>

#include "hanoi.h"

typedef struct LineReader LineReader;

/* A NULL encoding is detected. It does not close the file. */
LineReader *lines_open(FILE *file, const char *encoding);
void lines_close(LineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LineReader, lines_close)

/* The next line, valid until the next call. NULL at the end, or after a failure. */
const char *lines_next(LineReader *reader);

/* Copies of the next lines: enough to tell what kind of file it is. */
GPtrArray *lines_sample(LineReader *reader);

/* The encoding that was detected. NULL if one was named, or if all so far is ASCII. */
const char *lines_guessed_encoding(const LineReader *reader);

/* False, with the cause, if the lines ended early. */
bool lines_are_whole(const LineReader *reader, HanoiError *error);

#endif
