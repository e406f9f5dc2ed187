/* Code whose keywords, numbers, strings and comments say what they are, in any of five languages.
 */
#ifndef VIEW_COLOURED_CODE_H
#define VIEW_COLOURED_CODE_H

#include "messages/text_pool.h"
#include "trace/trace.h"

/* It belongs to its pool. */
typedef struct ColouredCode ColouredCode;

/* A run's listing, in which the names of the run's own functions stand out too. */
const ColouredCode *colour_listing(TextPool *pool, const Trace *trace);

/* Any text. It stays plain unless it is clearly a program. */
const ColouredCode *colour_if_code(TextPool *pool, const char *text);

/* A string of the pool, with its styles. Lines count from 1. */
const char *coloured_line(const ColouredCode *code, int line);

#endif
