/* Reads a text file as people really save it, and gives UTF-8 with \n at the ends of lines. */
#ifndef FILES_DECODE_H
#define FILES_DECODE_H

#include <glib.h>

#include "hanoi.h"
#include "messages/text_pool.h"

/* The name of the likeliest encoding, for g_convert. The bytes may be only a file's first ones.
 * The name is never NULL and never freed, and is "UTF-8" for plain ASCII too. */
const char *decode_guess(const GString *bytes);

/* Fails unless g_convert knows the name that a user gave. NULL, for none given, passes. */
bool decode_check_name(const char *encoding, HanoiError *error);

/* All of a file, up to MAX_INPUT_BYTES, as it is. The caller frees it. */
GString *decode_read(const char *path, HanoiError *error);

/* Valid UTF-8 is taken as that. Other bytes are decoded from the given encoding, or from the
 * likeliest if that is NULL. *taken is set to the one used. The caller g_frees the text.
 * An error starts with the path, which is only for that. */
char *decode_bytes(const char *path, const GString *bytes, const char *encoding, const char **taken,
                   HanoiError *error);

/* decode_read and then decode_bytes. */
char *decode_file(const char *path, const char *encoding, const char **taken, HanoiError *error);

/* A guess may be wrong, so the user is told of it in this sentence. NULL for UTF-8. */
const char *decode_note(TextPool *pool, const char *path, const char *guess);

/* The line, from 1, that holds the byte at this offset. */
int decode_line_at(const char *text, size_t offset);

#endif
