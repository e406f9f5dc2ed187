/* Styled text on a slide, cell by cell. */
#include "base/text.h"
#include "front/canvas/slide_brush.h"
#include "view/cells.h"
#include "view/palette.h"

void brush_cells(Brush *brush, const StyledText *line, Type type, Point at)
{
    type.mono = true;
    double cell = MONO_WIDTH * type.size;
    for (Span span = {0}; styled_next_span(line, &span);) {
        g_autofree char *text = g_strndup(span.text, span.length);
        Type styled = type;
        styled.bold = emphasis_of(span.meaning) != EMPHASIS_NONE;
        if (span.peg != HANOI_NO_PEG) {
            styled.grey = strcmp(peg_colour(span.peg)->ink, SLIDE_WHITE) == 0;
            Rect box = {at.x - 0.5, at.y - 0.54 * type.size, text_width(text) * cell + 1,
                        1.08 * type.size};
            brush_box(brush, box, (Paint){.fill = peg_colour(span.peg)->fill});
        }

        g_autoptr(GArray) pieces = cells_split(text);
        for (guint i = 0; i < pieces->len; i++) {
            Piece piece = g_array_index(pieces, Piece, i);
            Type sized = styled;
            if (g_unichar_iswide(g_utf8_get_char(piece.text)))
                sized.size *= 1.12; /* to fill its two cells */
            brush_text(brush, piece.text, sized, (Point){at.x + piece.column * cell, at.y},
                       FLUSH_LEFT);
        }
        at.x += text_width(text) * cell;
    }
}
