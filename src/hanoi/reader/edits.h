/* The small changes that might mend a solver. */
#ifndef HANOI_READER_EDITS_H
#define HANOI_READER_EDITS_H

#include "hanoi/reader/program.h"

/* The text from start to end is replaced. */
typedef struct {
    int start, end;
    const char *text;
    int rank; /* likelier mends have lower ranks */
} Edit;

/* The likeliest come first. Their texts are in the arena. */
GArray *list_edits(const Program *program, Arena *arena);

#endif
