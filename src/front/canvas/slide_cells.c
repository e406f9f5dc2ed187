/* Terminal text on a slide, in the colours that its codes ask for. */
#include <stdlib.h>

#include "front/canvas/slide_brush.h"
#include "messages/palette.h"
#include "view/cells.h"

typedef struct {
    Type type;
    const char *fill;
} Ink;

static Ink ink_of_peg(Ink ink, long terminal_fill)
{
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        if (peg_colour(peg)->terminal_fill == terminal_fill) {
            ink.fill = peg_colour(peg)->fill;
            ink.type.grey = strcmp(peg_colour(peg)->ink, SLIDE_WHITE) == 0;
        }
    return ink;
}

/* It knows the codes that base/palette.c writes. */
static Ink obey(Ink ink, const char *code, Type plain)
{
    const char *fill = strstr(code, "48;5;");
    if (fill != NULL)
        return ink_of_peg(ink, strtol(fill + strlen("48;5;"), NULL, 10));
    long number = strtol(code + strlen("\033["), NULL, 10);
    if (number == STYLE_BOLD || number == STYLE_REVERSE) {
        ink.type.bold = true;
        return ink;
    }
    plain.bold |= number != 0 && ink.type.bold;
    return (Ink){plain, NULL};
}

void brush_cells(Brush *brush, const char *text, Type type, Point at)
{
    type.mono = true;
    Ink ink = {type, NULL};
    double cell = MONO_WIDTH * type.size;
    g_autoptr(GArray) pieces = cells_split(text);
    for (guint i = 0; i < pieces->len; i++) {
        Piece piece = g_array_index(pieces, Piece, i);
        if (*piece.text == '\033') {
            ink = obey(ink, piece.text, type);
            continue;
        }
        double x = at.x + piece.column * cell;
        if (ink.fill != NULL)
            brush_box(
                brush,
                (Rect){x - 0.5, at.y - 0.54 * type.size, piece.width * cell + 1, 1.08 * type.size},
                (Paint){.fill = ink.fill});
        Type sized = ink.type;
        if (g_unichar_iswide(g_utf8_get_char(piece.text)))
            sized.size *= 1.12; /* to fill its two cells */
        brush_text(brush, piece.text, sized, (Point){x, at.y}, FLUSH_LEFT);
    }
}
