/* Marks a file that is not named as a program is: a list, a report, notes, or anything else. */
#ifndef HANOI_HOMEWORK_MARK_FILE_H
#define HANOI_HOMEWORK_MARK_FILE_H

#include "hanoi/homework/marker.h"

/* Any file but an archive or a source file. */
void mark_file(Marker *marker, DirEntry *entry);

/* What a stream of text holds. */
void mark_text(Marker *marker, DirEntry *entry, FILE *stream);

#endif
