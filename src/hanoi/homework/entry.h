/* What was handed in, as one tree of folders, archives and files. It holds names, and a file is
 * read only when it is asked for. */
#ifndef HANOI_HOMEWORK_ENTRY_H
#define HANOI_HOMEWORK_ENTRY_H

#include <sys/stat.h>

#include "hanoi/homework/archive.h"
#include "hanoi/homework/kind.h"
#include "messages/text_pool.h"

typedef struct DirEntry DirEntry;

struct DirEntry {
    char *name;  /* both are printable UTF-8 */
    char *label; /* class/ann.zip/main.c */
    FileKind kind;
    bool was_named; /* by the user, and not found in a folder */
    bool is_pipe;   /* so it can be read only once */
    char *problem;  /* why it cannot be read; or NULL */

    char *path; /* on disk, or "-" for stdin. NULL in an archive, where the next two find it */
    Archive *archive;
    Member *member;

    DirEntry *parent;
    GPtrArray *children; /* in order of name; NULL unless it is a folder or an opened archive */
    GHashTable *by_name;
    Archive *opened;

    bool is_one_submission; /* so the folders in it are not other students' */
    GArray *rows;           /* once it is marked */
};

/* Says whether a file that was found in a folder is to be left out. */
typedef bool EntryFilter(void *context, const char *path, const struct stat *status);

typedef struct {
    TextPool *pool;
    EntryFilter *leaves_out;
    void *context;
} Finder;

/* A folder with no name, for all that the user names. */
DirEntry *entry_new_root(void);
void entry_free(DirEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DirEntry, entry_free)

/* Adds a file that the user named, or a folder with all that is in it. */
void entry_add_named(DirEntry *root, const char *path, const Finder *finder);

/* Gives an archive its children, or else a problem. */
void entry_open_archive(DirEntry *entry, Allowance *allowance, TextPool *pool);
void entry_close_archive(DirEntry *entry);

static inline guint entry_child_count(const DirEntry *entry)
{
    return entry->children != NULL ? entry->children->len : 0;
}

/* Whether a relative path leads to something from the folder that this entry is in. */
bool entry_has_neighbour(const DirEntry *entry, const char *path);

/* All of a file, up to MAX_MEMBER_BYTES. The caller unrefs it. */
GBytes *entry_read(const DirEntry *entry, HanoiError *error);

/* A file of any length, as a stream. */
typedef struct {
    FILE *file;
    GBytes *bytes; /* what the file reads from, in an archive */
} Stream;

Stream *entry_stream(const DirEntry *entry, HanoiError *error);
void stream_close(Stream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stream, stream_close)

#endif
