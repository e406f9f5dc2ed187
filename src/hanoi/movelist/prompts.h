/*
 * Piped input is not echoed, so a program's first move follows its prompt on the same line. A total
 * may follow the last move in the same way.
 */
#ifndef HANOI_MOVELIST_PROMPTS_H
#define HANOI_MOVELIST_PROMPTS_H

#include "hanoi/movelist/pattern.h"

/* Copies of the lines, without the prompts that are known by their words. */
GPtrArray *lines_without_prompts(const GPtrArray *lines);

/* The longest end or start of the line that is just a move, even if that cuts a word in two. NULL
 * if there is none. The caller frees it. */
char *move_at_end(const Pattern *pattern, const char *line);
char *move_at_start(const Pattern *pattern, const char *line);

#endif
