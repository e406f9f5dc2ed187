/* Reads what an entry holds, whether it is on disk, in an archive or on stdin. */
#ifndef HANOI_HOMEWORK_CONTENTS_H
#define HANOI_HOMEWORK_CONTENTS_H

#include "hanoi/homework/entry.h"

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
