/* Marks source files and notebooks. Each program gets one row, in the file that starts it. */
#ifndef HANOI_HOMEWORK_MARK_SOURCES_H
#define HANOI_HOMEWORK_MARK_SOURCES_H

#include "hanoi/homework/marker.h"

/* The entries are all one student's. root is the folder that their paths start from. */
void mark_sources(Marker *marker, const GPtrArray *entries, const DirEntry *root);

#endif
