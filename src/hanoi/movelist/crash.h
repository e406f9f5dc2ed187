/* Output that is handed in or pasted may hold a crash, or a compiler's error in place of a run. */
#ifndef HANOI_MOVELIST_CRASH_H
#define HANOI_MOVELIST_CRASH_H

#include "messages/text_pool.h"

typedef struct {
    Message message; /* which takes the line; MSG_NONE if there is no crash */
    int line;
} Crash;

/* sample is a text's first lines. */
Crash find_crash(const GPtrArray *sample);

#endif
