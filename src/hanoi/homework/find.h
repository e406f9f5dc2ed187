/* Fills the tree of entries with what is in the folders and archives that were handed in. */
#ifndef HANOI_HOMEWORK_FIND_H
#define HANOI_HOMEWORK_FIND_H

#include <sys/stat.h>

#include "hanoi/homework/entry.h"
#include "messages/text_pool.h"

/* Says whether a file that was found in a folder is to be left out. */
typedef bool EntryFilter(void *context, const char *path, const struct stat *status);

typedef struct {
    TextPool *pool;
    EntryFilter *leaves_out;
    void *context;
} Finder;

/* Adds a file that the user named, or a folder with all that is in it. */
void entry_add_named(DirEntry *root, const char *path, const Finder *finder);

/* Gives an archive its children, or else a problem. */
void entry_open_archive(DirEntry *entry, Allowance *allowance, TextPool *pool);

#endif
