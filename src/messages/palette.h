/* A colour belongs to a peg, and is the same in every output. */
#ifndef MESSAGES_PALETTE_H
#define MESSAGES_PALETTE_H

#include "messages/text_pool.h"

typedef struct {
    const char *fill, *ink; /* #rrggbb */
    const char *pale;       /* a fill for what has not happened yet; takes black ink */
    int terminal_fill, terminal_ink;
} Colour;

const Colour *peg_colour(HanoiPeg peg);

/* Where the rule is about colours, odd disks are dark and even ones light, on any peg. */
bool disk_is_dark(int disk);

/* The values are the terminal's own codes. */
typedef enum { STYLE_BOLD = 1, STYLE_REVERSE = 7 } Style;

/* These two return text as it is unless the pool uses colour. A peg's colour sets both ink and
 * fill, so it reads on a light terminal and a dark one. */
const char *paint_peg(TextPool *pool, HanoiPeg peg, const char *text);
const char *paint_style(TextPool *pool, Style style, const char *text);

/* Ends whatever a cut in painted text may have left switched on. */
const char *paint_reset(const TextPool *pool);

#endif
