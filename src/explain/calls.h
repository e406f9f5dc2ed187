/* How the calls and results of any recursion are written. The strings belong to the pool. */
#ifndef EXPLAIN_CALLS_H
#define EXPLAIN_CALLS_H

#include "messages/text_pool.h"
#include "trace/trace.h"

#define BLANK "__"

typedef enum {
    CALL_PLAIN, /* hanoi(2, A, C, B) */
    CALL_TIGHT, /* hanoi(2,A,C,B) */
    CALL_NAMED, /* hanoi(2, from=A, to=C, aux=B) */
    CALL_BLANK, /* hanoi(__, from=__, to=__, aux=__) */
} CallSpelling;

/* An ellipsis for one that is not known. */
const char *argument_text(const TextPool *pool, const Frame *frame, int index);

/* All that stands between the brackets. A function with one parameter never needs it named. */
const char *arguments_text(TextPool *pool, const Frame *frame, CallSpelling spelling);

/* "fib(3)". */
const char *call_text(TextPool *pool, const Frame *frame);

/* "returns 2", "returns", "throws ValueError" or "never returns". */
const char *ending_text(TextPool *pool, const Node *node);

#endif
