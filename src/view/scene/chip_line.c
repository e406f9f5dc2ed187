/* Cuts styled text into pieces, and sets them one after another. */
#include "view/scene/chip_line.h"

#include <math.h>

#include "base/text.h"
#include "view/palette.h"
#include "view/scene/cell_text.h"
#include "view/scene/labels.h"

/* Lengths are in ems, that is, in shares of the font's size. */
static const double CHIP_HEIGHT = 1.25;
static const double CHIP_PADDING = 0.25;
static const double CHIP_GAP = 0.1;

typedef enum { PIECE_WORDS, PIECE_PEG, PIECE_BOX } PieceKind;

typedef struct {
    PieceKind kind;
    const StyledText *text;
    HanoiPeg peg;
    bool is_bold;
    double ems; /* of a box */
} Piece;

static void free_pieces(void *pieces)
{
    g_array_unref(pieces);
}

ChipLine *chip_line_new(TextPool *pool, const char *text)
{
    ChipLine *line = pool_adopt(pool, g_new0(ChipLine, 1), g_free);
    line->pool = pool;
    line->pieces = pool_adopt(pool, g_array_new(FALSE, FALSE, sizeof(Piece)), free_pieces);
    chip_line_add(line, text);
    return line;
}

void chip_line_add(ChipLine *line, const char *text)
{
    const StyledText *whole = styled_new(line->pool, text);
    for (Span span = {0}; styled_next_span(whole, &span);) {
        Piece piece = {
            .kind = span.peg == HANOI_NO_PEG ? PIECE_WORDS : PIECE_PEG,
            .text = styled_slice(whole, (size_t)(span.text - whole->text->str), span.length),
            .peg = span.peg,
            .is_bold = emphasis_of(span) != EMPHASIS_NONE,
        };
        g_array_append_val(line->pieces, piece);
    }
}

void chip_line_add_box(ChipLine *line, const char *text, double ems)
{
    Piece piece = {PIECE_BOX, styled_new(line->pool, text), HANOI_NO_PEG, .ems = ems};
    Span first = {0};
    if (styled_next_span(piece.text, &first))
        piece.peg = first.peg;
    g_array_append_val(line->pieces, piece);
}

static double piece_width(const ChipLine *line, const Piece *piece, Font font, TextMeasure *measure)
{
    const char *text = piece->text->text->str;
    if (piece->kind == PIECE_BOX)
        return (piece->ems + 2 * CHIP_GAP) * font.size;
    if (line->is_code)
        return text_width(text) * MONO_CELL_WIDTH * font.size;

    if (piece->is_bold || piece->kind == PIECE_PEG)
        font.bold = true;
    double width = measure_width(measure, text, font);
    if (piece->kind == PIECE_WORDS)
        return width;

    /* Pegs of one letter are all as wide, so that they line up from row to row. */
    double chip = fmax(CHIP_HEIGHT * font.size, width + 2 * CHIP_PADDING * font.size - 1);
    return chip + 2 * CHIP_GAP * font.size;
}

double chip_line_width(const ChipLine *line, Font font, TextMeasure *measure)
{
    double width = 0;
    for (guint i = 0; i < line->pieces->len; i++)
        width += piece_width(line, &g_array_index(line->pieces, Piece, i), font, measure);
    return width;
}

static void draw_piece(Scene *scene, const ChipLine *line, const Piece *piece, Font font, Rect rect)
{
    const char *text = piece->text->text->str;
    Point left = {rect.x, rect_middle(rect).y};

    if (piece->kind != PIECE_BOX && line->is_code) {
        scene_cell_line(scene, piece->text, font, left);
    } else if (piece->kind == PIECE_WORDS) {
        font.bold = font.bold || piece->is_bold;
        scene_text(scene, text, font, left, ANCHOR_LEFT);
    } else {
        scene_chip(scene, piece->peg, text, font.size, rect_inset(rect, CHIP_GAP * font.size, 0));
    }
}

void scene_chip_line(Scene *scene, const ChipLine *line, Font font, Point at)
{
    double height = CHIP_HEIGHT * font.size;
    Rect rest = {at.x, at.y - height / 2, 0, height};
    for (guint i = 0; i < line->pieces->len; i++) {
        const Piece *piece = &g_array_index(line->pieces, Piece, i);
        Rect rect = rect_take_left(&rest, piece_width(line, piece, font, scene->measure));
        draw_piece(scene, line, piece, font, rect);
    }
}
