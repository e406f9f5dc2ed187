/* The programs that run options name. Each is read once, and lives as long as its cache. */
#ifndef HANOI_SETUP_PROGRAM_CACHE_H
#define HANOI_SETUP_PROGRAM_CACHE_H

#include "hanoi/setup/run.h"

typedef struct {
    char *path;
    const char *encoding; /* that it was read in */
} ProgramFile;

typedef struct {
    GHashTable *programs;  /* by path and function */
    GHashTable *runnables; /* the same */
    Runner runner;
    GPtrArray *files;     /* a ProgramFile for each file that was read */
    const char *encoding; /* that the user named; NULL to detect each file's */
} ProgramCache;

ProgramCache *program_cache_new(void);
void program_cache_free(ProgramCache *cache);

/* Sets the options' program or runnable, if they name a file. It is read from there unless text is
 * given. With a number of disks it is the reader's, and with a call it is to be run. With neither
 * it is the reader's if that can follow it, and otherwise is to be run. */
bool program_cache_fetch(ProgramCache *cache, RunOptions *options, const char *text,
                         HanoiError *error);

/* The same, for a program that is to be run whatever it is. */
bool program_cache_fetch_runnable(ProgramCache *cache, RunOptions *options, const char *text,
                                  HanoiError *error);

#endif
