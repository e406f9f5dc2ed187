/* Fills a list with the moves in some lines, once it is settled how they are to be read. */
#ifndef HANOI_MOVELIST_COLLECT_H
#define HANOI_MOVELIST_COLLECT_H

#include "hanoi/movelist/list.h"

typedef struct {
    const GPtrArray *sample; /* the first lines, as they were written */
    GPtrArray *lines;        /* the same, as they are to be read: without a prompt, say */
    LineReader *reader;      /* for the lines after those; or NULL to stop there */
    int pegs;                /* how many the puzzle has */
} ListText;

/* A new list of the text's moves, read as the model is. The model's own moves do not matter. */
MoveList *list_collect(const MoveList *model, const ListText *text);

#endif
