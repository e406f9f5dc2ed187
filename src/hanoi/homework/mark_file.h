/* Marks a file whose name does not say that it is a program: a list, a report, notes, or the rest.
 */
#ifndef HANOI_HOMEWORK_MARK_FILE_H
#define HANOI_HOMEWORK_MARK_FILE_H

#include "hanoi/homework/marker.h"

/* Any file but an archive or a source file. */
void mark_file(Marker *marker, DirEntry *entry);

/* What a stream of text holds. */
void mark_text(Marker *marker, DirEntry *entry, FILE *stream);

#endif
