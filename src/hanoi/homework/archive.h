/* The files in a zip or another archive. They are read into memory, and never unpacked to disk. */
#ifndef HANOI_HOMEWORK_ARCHIVE_H
#define HANOI_HOMEWORK_ARCHIVE_H

#include "messages/error.h"

enum {
    MAX_MEMBER_BYTES = 128 << 20, /* of one file in an archive, or one notebook or report */
    MAX_ARCHIVE_NESTING = 4,
    MAX_SUBMISSION_MIB = 1024, /* of an archive and all those inside it, unpacked */
    MAX_SUBMISSION_MEMBERS = 20000,
    MAX_CLASS_MIB = 32768, /* of one that the user names, which may hold a class */
    MAX_CLASS_MEMBERS = 200000,
};

/* Archives within archives draw on one allowance, so that nesting cannot multiply the limits. */
typedef struct {
    int most_mib, most_members;
    uint64_t bytes; /* these two are used so far */
    int members;
} Allowance;

/* A file or a folder in an archive. */
typedef struct {
    char *path; /* UTF-8, as the archive gives it: it may be absolute, or hold .. */
    bool is_folder, is_link;

    guint place; /* among all the archive's entries */
    uint64_t size;
    guint batch;     /* members are unpacked a batch at a time. From 1 */
    GBytes *bytes;   /* while its batch is in memory */
    Message problem; /* why it has none */
} Member;

typedef struct Archive Archive;

/* From a file on disk, or from bytes if the path is NULL. This reads only the list of members. */
Archive *archive_open(const char *path, GBytes *bytes, Allowance *allowance, HanoiError *error);
void archive_close(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_close)

/* Of Member, in order of path. They are the archive's. */
const GPtrArray *archive_members(const Archive *archive);

/* The caller unrefs the bytes. Quickest in order of path. Several threads may call it at once. */
GBytes *archive_unpack(Archive *archive, Member *member, HanoiError *error);

#endif
