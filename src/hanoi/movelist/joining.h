/* A move may be told over two or three lines: "Take disk 1 from A", and then "Put it on C". */
#ifndef HANOI_MOVELIST_JOINING_H
#define HANOI_MOVELIST_JOINING_H

#include "hanoi/movelist/token.h"

typedef struct {
    Token first_word; /* of a move's first line */
    int lines;        /* that a move takes; 0 if no lines are joined */
} Joining;

/* Set joining and text, and leave the rest zero. */
typedef struct {
    Joining joining;
    GString *text;
    int lines_held;
    bool has_begun;
    uint64_t first_line; /* of the text that was last returned */
} Joiner;

/* Returns the line, or the whole move if this line ends one. NULL while a move is not yet whole. */
const char *joiner_feed(Joiner *joiner, const char *line, uint64_t number);

/* The same lines, with each move on its first line, and its other lines empty. */
GPtrArray *lines_joined(const GPtrArray *lines, Joining joining);

/* The Joinings that are worth a try, in the order in which their first words appear. */
GArray *joinings_to_try(const GPtrArray *lines);

#endif
