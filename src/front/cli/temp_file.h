/*
 * A file that is still being written. It has no name until it is whole, so nothing is left of it
 * if the process dies, even by SIGKILL. Where the file system cannot do that, as on a FAT stick,
 * it goes by the name hanoi-unfinished-XXXXXX meanwhile.
 */
#ifndef FRONT_CLI_TEMP_FILE_H
#define FRONT_CLI_TEMP_FILE_H

#include <stdbool.h>

typedef struct {
    char *path; /* by which to open it; NULL if there is no file */
    bool is_nameless;
    int descriptor; /* which keeps a nameless file alive */
} TempFile;

/* Returns a descriptor for the caller to write to and close, or -1 with errno set. */
int temp_file_create(TempFile *file, const char *folder);

/* Gives it this name in its folder, in place of any file there. On failure, errno says why. */
bool temp_file_rename(TempFile *file, const char *target);

/* Removes its temporary name, if it has one. Safe in a signal handler. */
void temp_file_unlink(const TempFile *file);

/* Throws it away, unless it has been renamed. */
void temp_file_discard(TempFile *file);

#endif
