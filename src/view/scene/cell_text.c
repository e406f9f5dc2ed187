/* No font gives a Chinese character exactly two cells, so text is placed piece by piece. */
#include "view/scene/cell_text.h"

#include "base/text.h"
#include "view/palette.h"

/* As shares of the font's size. */
static const double WIDE_CHARACTER_SIZE = 1.12; /* which fills its two cells */
static const double PEG_BOX_HEIGHT = 1.08;

Room cells_within(Size size, double font_size)
{
    const double rounding = 0.01;
    return (Room){(int)(size.width / (MONO_CELL_WIDTH * font_size) + rounding),
                  (int)(size.height / (MONO_CELL_HEIGHT * font_size) + rounding)};
}

/* A piece is a stretch of ASCII, or one other character, with any accents. */
static size_t piece_length(const char *text)
{
    const char *end = g_utf8_next_char(text);
    while (*end != '\0') {
        bool continues_ascii = g_ascii_isprint(*text) && g_ascii_isprint(*end);
        if (!continues_ascii && !g_unichar_iszerowidth(g_utf8_get_char(end)))
            break;
        end = g_utf8_next_char(end);
    }
    return (size_t)(end - text);
}

static void draw_pieces(Scene *scene, const char *text, Font font, Point at)
{
    while (*text != '\0') {
        size_t length = piece_length(text);
        g_autofree char *piece = g_strndup(text, length);

        Font sized = font;
        if (g_unichar_iswide(g_utf8_get_char(piece)))
            sized.size *= WIDE_CHARACTER_SIZE;
        scene_text(scene, piece, sized, at, ANCHOR_LEFT);

        at.x += text_width(piece) * MONO_CELL_WIDTH * font.size;
        text += length;
    }
}

void scene_cell_line(Scene *scene, const StyledText *line, Font font, Point at)
{
    font.mono = true;
    for (Span span = {0}; styled_next_span(line, &span);) {
        g_autofree char *text = g_strndup(span.text, span.length);
        double width = text_width(text) * MONO_CELL_WIDTH * font.size;

        Font styled = font;
        if (emphasis_of(span) != EMPHASIS_NONE)
            styled.bold = true;
        if (code_ink(span.code) != NULL)
            styled.colour = code_ink(span.code)->on_white;

        if (span.peg != HANOI_NO_PEG) {
            Size box = {width + 1, PEG_BOX_HEIGHT * font.size};
            Point middle = {at.x + width / 2, at.y};
            scene_box(scene, rect_around(middle, box), (Paint){.fill = peg_colour(span.peg)->fill});
            styled.colour = peg_colour(span.peg)->ink;
        }

        draw_pieces(scene, text, styled, at);
        at.x += width;
    }
}

void scene_cell_lines(Scene *scene, const Lines *lines, double font_size, Point corner)
{
    double pitch = MONO_CELL_HEIGHT * font_size;
    for (int row = 0; row < lines_count(lines); row++) {
        Point at = {corner.x, corner.y + (row + 0.5) * pitch};
        scene_cell_line(scene, lines_at(lines, row), (Font){.size = font_size}, at);
    }
}
