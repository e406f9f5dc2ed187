/* A file of text that is to be checked. Its first lines tell whether it is a program or a list of
 * moves, and only a program is then held in memory. */
#ifndef HANOI_CHECK_TEXT_FILE_H
#define HANOI_CHECK_TEXT_FILE_H

#include "hanoi/movelist/lines.h"
#include "lang/syntax/sources.h"

typedef struct {
    GPtrArray *sample;  /* its first lines */
    LineReader *reader; /* the rest */

    FILE *source, *copier; /* the reader reads the source through the copier, */
    GByteArray *saved;     /* which keeps the bytes of a file that is small enough for a program */
    const char *encoding;
} TextFile;

/* A NULL encoding is detected. Closing it does not close the source. */
TextFile *text_file_open(FILE *source, const char *encoding);
void text_file_close(TextFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextFile, text_file_close)

/* The sample as one text, for the caller to g_free. */
char *text_file_start(const TextFile *file);

/* All of it, for the caller to g_free. NULL if it is not text, or is too large for a program. */
char *text_file_read(TextFile *file, HanoiError *error);

/* After text_file_read: notes in a program's file the bytes that a diff must apply to. */
void text_file_note_saved(const TextFile *file, SourceFile *source);

/* The encoding that was detected; NULL if none had to be, or if the guess failed. */
const char *text_file_guess(const TextFile *file);

#endif
