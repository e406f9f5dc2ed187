/* The marks in a lesson's text: *emphasis*, `code` and powers such as 2^n. */
#ifndef COURSE_PLACEHOLDERS_MARKS_H
#define COURSE_PLACEHOLDERS_MARKS_H

#include "messages/text_pool.h"

/* One byte of a text that is being filled in. */
typedef struct {
    char byte;
    Style style;
    bool is_literal;   /* from a value, or after a backslash, and so never a mark */
    bool starts_piece; /* a placeholder starts or ends just before it */
    bool is_dropped;   /* no reader sees it */
} Letter;

/* Turns the marks among an array of Letters into their styles. */
void marks_read(GArray *letters);

/* What an author would type to get this string of the pool, with its marks. */
const char *marks_write(TextPool *pool, const char *text);

/* The same for a listing, where only braces are special. */
const char *marks_write_verbatim(TextPool *pool, const char *text);

#endif
