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
    GHashTable *probed;    /* the same, and by how they are run */
    Runner runner;
    bool needs_pegs;      /* so a program that is no Hanoi solver is an error */
    GPtrArray *notes;     /* for the user: why a program was run */
    GPtrArray *files;     /* a ProgramFile for each file that was read */
    const char *encoding; /* that the user named; NULL to detect each file's */
} ProgramCache;

ProgramCache *program_cache_new(void);
void program_cache_free(ProgramCache *cache);

/* Sets the options' program or runnable, if they name a file. It is read from there unless text is
 * given. With a call it is run. Otherwise it is the reader's if that can follow it, and is run if
 * not. With a number of disks it has to be a Hanoi solver. */
bool program_cache_fetch(ProgramCache *cache, RunOptions *options, const char *text,
                         HanoiError *error);

/* The same, for a program that is to be run whatever it is. It gets pegs if the run shows them. */
bool program_cache_fetch_runnable(ProgramCache *cache, RunOptions *options, const char *text,
                                  HanoiError *error);

/* For a program that was read, but cannot be followed on this puzzle: has it run instead. */
bool program_cache_fall_back(ProgramCache *cache, RunOptions *options, const Puzzle *puzzle,
                             HanoiError *error);

#endif
