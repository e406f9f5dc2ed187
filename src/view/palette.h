/* A colour belongs to a peg, and is the same in every output. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

#include "view/styled.h"

typedef struct {
    const char *fill, *ink; /* #rrggbb */
    const char *pale;       /* a fill for what has not happened yet; takes black ink */
    int terminal_fill, terminal_ink;
} Colour;

const Colour *peg_colour(HanoiPeg peg);

/* How a meaning shows where there is only one typeface to show it with. */
typedef enum { EMPHASIS_NONE, EMPHASIS_BOLD, EMPHASIS_REVERSE } Emphasis;

Emphasis emphasis_of(Span span);

typedef struct {
    const char *on_white; /* #rrggbb */
    int terminal;         /* of the 256. The first eight follow the user's theme, light or dark */
} Ink;

/* NULL for code that keeps the colour of the text around it. */
const Ink *code_ink(CodeMeaning code);

/* Code in a sentence is all in one ink. It is bold too, since a short word such as `to` looks much
 * the same in both typefaces, and a photocopy loses the colour. */
#define CODE_IN_SENTENCE CODE_NUMBER
bool marks_are_bold(unsigned marks);

/* Whose ink a span takes in a terminal. */
CodeMeaning terminal_ink_of(Span span);

#endif
