/* The programs that run options name. Each is read once, and lives as long as its cache. */
#ifndef HANOI_SETUP_PROGRAM_CACHE_H
#define HANOI_SETUP_PROGRAM_CACHE_H

#include "hanoi/setup/run.h"

typedef struct {
    char *path;
    const char *encoding; /* that it was read in */
} ProgramFile;

typedef struct {
    GHashTable *programs; /* by path and function */
    GPtrArray *files;     /* a ProgramFile for each file that was read */
    const char *encoding; /* that the user named; NULL to detect each file's */
} ProgramCache;

ProgramCache *program_cache_new(void);
void program_cache_free(ProgramCache *cache);

/* Sets the options' program, if they name one. It is read from its file unless text is given. */
bool program_cache_fetch(ProgramCache *cache, RunOptions *options, const char *text,
                         HanoiError *error);

#endif
