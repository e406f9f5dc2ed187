/* What was handed in, as one tree of folders, archives and files. It holds names, and a file is
 * read only when it is asked for. */
#ifndef HANOI_HOMEWORK_ENTRY_H
#define HANOI_HOMEWORK_ENTRY_H

#include "hanoi/homework/archive.h"
#include "hanoi/homework/kind.h"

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

    bool is_one_submission;    /* so the folders in it are not other students' */
    bool is_named_for_student; /* a folder of our own, for the student's files in an export */
    GArray *rows;              /* once it is marked */
};

/* A folder with no name, for all that the user names. */
DirEntry *entry_new_root(void);
void entry_free(DirEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DirEntry, entry_free)

/* A name as it is shown, for the caller to g_free. */
char *entry_shown_name(const char *name);

/* The child's kind goes by its name. */
DirEntry *entry_add_child(DirEntry *parent, const char *name);

/* Puts in an entry that no other folder holds. Its label stays. */
void entry_adopt(DirEntry *parent, DirEntry *entry);

/* The name is printable UTF-8. A file's kind follows it, and its label stays. */
void entry_rename(DirEntry *entry, const char *name);

/* Makes it a folder with nothing in it yet; or a FILE_PROJECT, if it is a tool's. */
void entry_make_folder(DirEntry *entry);

/* Lets it have children, whatever its kind. */
void entry_start_children(DirEntry *entry);

/* Frees them, and the archive that they came from. */
void entry_drop_children(DirEntry *entry);

static inline guint entry_child_count(const DirEntry *entry)
{
    return entry->children != NULL ? entry->children->len : 0;
}

/* Whether it is, or is inside, what is known or taken to be one student's. */
bool entry_is_within_one_submission(const DirEntry *entry);

/* Whether a relative path leads to something from the folder that this entry is in. */
bool entry_has_neighbour(const DirEntry *entry, const char *path);

#endif
