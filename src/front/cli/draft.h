/*
 * A file that is still being written. It has no name until it is published, so nothing is left of
 * it if the process dies, even by SIGKILL. Where the file system cannot do that, as on a FAT stick,
 * it goes by the name hanoi-unfinished-XXXXXX meanwhile.
 */
#ifndef FRONT_CLI_DRAFT_H
#define FRONT_CLI_DRAFT_H

#include <stdbool.h>

typedef struct {
    char *path; /* by which to open it; NULL if there is no draft */
    bool is_nameless;
    int holder; /* the descriptor that keeps a nameless file alive */
} Draft;

/* Returns a descriptor for the caller to write to and close, or -1 with errno set. */
int draft_begin(Draft *draft, const char *folder);

/* Gives it this name in its folder, in place of any file there. On failure, errno says why. */
bool draft_publish(Draft *draft, const char *target);

/* Removes its name, if it has one. Safe in a signal handler. */
void draft_unlink(const Draft *draft);

/* Throws it away. */
void draft_end(Draft *draft);

#endif
