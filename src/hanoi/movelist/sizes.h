/* Finds where a list says how many disks it is for: "4 disks", "n = 4", or an answered prompt. */
#ifndef HANOI_MOVELIST_SIZES_H
#define HANOI_MOVELIST_SIZES_H

#include "hanoi/movelist/written.h"

typedef struct SizeReader SizeReader;

SizeReader *size_reader_new(void);
void size_reader_free(SizeReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SizeReader, size_reader_free)

/* Adds what a line says to stated. Give it each line that holds no move, in order. */
void size_reader_feed(SizeReader *reader, const char *line, StatedSizes *stated);

#endif
