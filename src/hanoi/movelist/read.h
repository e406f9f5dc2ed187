/* The way into this folder: from a stream of printed text to its list of moves. */
#ifndef HANOI_MOVELIST_READ_H
#define HANOI_MOVELIST_READ_H

#include "hanoi/movelist/list.h"

/* sample is the lines already taken from the reader. NULL, with the reason, if the file holds no
 * moves or cannot be read. */
MoveList *list_read(const GPtrArray *sample, LineReader *reader, Expectation expectation,
                    HanoiError *error);

#endif
