/* Terminal text in a picture. No font gives Chinese exactly two cells, so we place it ourselves. */
#ifndef VIEW_CELLS_H
#define VIEW_CELLS_H

#include <glib.h>

/* A stretch of ASCII, or one other character, with any accents. */
typedef struct {
    char *text;
    int column, width; /* in cells */
} Piece;

/* The Pieces of a line, which belong to the array. */
GArray *cells_split(const char *line);

#endif
