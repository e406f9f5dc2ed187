/* The programs that run options name. Each is read once, and lives as long as its shelf. */
#ifndef RUN_SHELF_H
#define RUN_SHELF_H

#include "run/run.h"

typedef struct {
    char *path;
    const char *encoding; /* that it was read in */
} ProgramFile;

typedef struct {
    GHashTable *programs; /* by path and function */
    GPtrArray *files;     /* a ProgramFile for each file that was read */
    const char *encoding; /* that the user named; NULL to detect each file's */
} Shelf;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

/* Sets the options' program, if they name one. It is read from its file unless text is given. */
bool shelf_fetch(Shelf *shelf, RunOptions *options, const char *text, HanoiError *error);

/* Words an obstacle as an error that starts with the file and line, and is false. */
bool obstacle_to_error(const Obstacle *obstacle, const char *path, HanoiError *error);

#endif
