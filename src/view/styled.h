/*
 * Styled text: a line, and what each stretch of it stands for. It holds no colour codes. A front
 * goes through its spans and shows each in its own way.
 *
 * Widths are in character cells. Every StyledText belongs to a pool, and is freed with it.
 */
#ifndef VIEW_STYLED_H
#define VIEW_STYLED_H

#include "messages/text_pool.h"

typedef struct {
    TextPool *pool;
    GString *text;
    GArray *styles; /* a Style for each byte, so that cutting the text cuts its styles too */
} StyledText;

/* Wherever these functions take a string, it brings along any styles that the pool has for it. */
StyledText *styled_new(TextPool *pool, const char *text);

/* A string of the pool with the same text and styles, to go into a sentence. */
const char *styled_string(const StyledText *line);

/* Strings of the pool that mean one thing. HANOI_NO_PEG leaves the text plain. */
const char *as_meaning(TextPool *pool, Meaning meaning, const char *text);
const char *as_peg(TextPool *pool, HanoiPeg peg, const char *text);

/* Whether a string of the pool has any of a lesson's marks. With no pool, it has none. */
bool has_marks(const TextPool *pool, const char *text);

/* The string for a front that can show these marks by styles, and so needs no signs for them. */
const char *without_signs(TextPool *pool, const char *text, unsigned marks);

/* ---- Adding to the end ---- */

void styled_add(StyledText *line, const char *text);
void styled_append(StyledText *line, const StyledText *more);
void styled_add_spaces(StyledText *line, int count);
void styled_add_centred(StyledText *line, const char *text, int width);

/* Spaces up to a column, if the line is not there yet. */
void styled_pad_to(StyledText *line, int column);

/* Text at a column, or straight away if the line is already past it. */
void styled_add_at(StyledText *line, int column, const char *text);

/* ---- Changing the whole ---- */

/* The names of pegs stay the names of pegs, and code keeps its colours. */
void styled_set_meaning(StyledText *line, Meaning meaning);

/* At most width cells, ending in the ellipsis if it was cut. */
void styled_clip(StyledText *line, int width, const char *ellipsis);

/* Exactly width cells. */
void styled_fit(StyledText *line, int width);

/* Drops the spaces at its end, but not those that a peg's colour fills. */
void styled_trim(StyledText *line);

/* ---- Reading ---- */

int styled_width(const StyledText *line);

/* For an output with no colours, where even the spaces that a peg's colour fills show nothing. */
const char *styled_plain(const StyledText *line);

/* A stretch that is all in one style. */
typedef struct {
    const char *text; /* it has no NUL at its end */
    size_t length;
    Meaning meaning;
    CodeMeaning code;
    HanoiPeg peg; /* or HANOI_NO_PEG */
    unsigned marks;
} Span;

/* Moves on to the next span: for (Span span = {0}; styled_next_span(line, &span);) */
bool styled_next_span(const StyledText *line, Span *span);

/* A copy of some of its bytes. */
StyledText *styled_slice(const StyledText *line, size_t start, size_t length);

#endif
