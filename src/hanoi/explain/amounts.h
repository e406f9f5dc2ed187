/* Large amounts as people say them: "585 billion years", "3.2 GiB". */
#ifndef HANOI_EXPLAIN_AMOUNTS_H
#define HANOI_EXPLAIN_AMOUNTS_H

#include "messages/text_pool.h"

const char *phrase_duration(TextPool *pool, double seconds);
const char *phrase_bytes(TextPool *pool, double bytes);

/* Three digits and a word such as "million" or "万". From 100 up to the first such word, all of the
 * whole number. */
const char *phrase_amount(TextPool *pool, double amount);

#endif
