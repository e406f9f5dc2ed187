/* Lays a wording such as "{from} -> {to}" over a line, letter by letter, to fill in its blanks. */
#ifndef HANOI_MOVELIST_BLANKS_H
#define HANOI_MOVELIST_BLANKS_H

#include "hanoi/movelist/written.h"

/* A part of a line. */
typedef struct {
    const char *start; /* NULL for a blank that the wording does not have */
    size_t length;
} Slice;

/* One way to fill the blanks. With "{from} {to}", the line "a b c" has two. */
typedef struct {
    Slice from, to;
    int16_t disk, step; /* or NO_NUMBER */
} Filling;

/* An array of Filling, for the caller to unref. They point into the line. */
GArray *blanks_fill(const char *wording, const char *line);

#endif
