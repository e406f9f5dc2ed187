/* What a page holds of a lesson's program, which may be part of a file with the marks in it. */
#ifndef FRONT_WEB_EXCERPT_H
#define FRONT_WEB_EXCERPT_H

#include "hanoi/setup/program_cache.h"

/* The program at this path, which the cache has read, with every line left empty that is neither
 * shown nor needed to follow it. The caller g_frees it. NULL if the cache could only run it. */
char *program_excerpt(const ProgramCache *cache, const char *path);

#endif
