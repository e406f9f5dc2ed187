#include "front/canvas/pen_pegs.h"

#include "base/text.h"
#include "view/palette.h"
#include "view/short_names.h"

static const double THICKNESS = 15;
static const double LABEL_HEIGHT = 22;

static const Type strong = {.size = 10, .bold = true};
static const double dark_grey = 0.27;

typedef struct {
    double x, floor, width;
} Stand;

/* Returns the y of its top. */
static double draw_pile(Pen *pen, const Puzzle *puzzle, DiskSet pile, Stand stand)
{
    double top = stand.floor;
    for (; pile != 0; pile ^= disk_bit(largest_disk(pile))) {
        int disk = largest_disk(pile);
        g_autofree char *number = g_strdup_printf("%d", disk);
        double width = stand.width * (0.15 + 0.55 * disk / puzzle->disks);
        double middle = top - THICKNESS / 2.0;

        Type type = strong;
        if (puzzle->alternates && disk_is_dark(disk)) {
            pen_fill(pen, stand.x - width / 2, middle, width, THICKNESS, dark_grey);
            type.grey = 1;
        }
        pen_box(pen, stand.x - width / 2, middle, width, THICKNESS);
        pen_centred(pen, number, type, stand.x, middle);
        top -= THICKNESS;
    }
    return top;
}

static void draw_label(Pen *pen, const PegsFigure *figure, HanoiPeg peg, Stand stand)
{
    enum { LEAST_NAME_CELLS = 3 };
    const double widest_cell = 7.5;
    int cells = (int)(stand.width / widest_cell);

    const char *role = figure->roles[peg];
    g_autoptr(GString) label = g_string_new(NULL);
    if (role != NULL && *role != '\0')
        g_string_printf(label, " (%s)", role);

    /* A long name gives way first, and then the role. */
    int name_cells = MAX(LEAST_NAME_CELLS, cells - text_width(label->str));
    g_autofree char *name = short_name_within(figure->puzzle, peg, name_cells, "…");
    g_string_prepend(label, name);
    g_autofree char *clipped = text_clip(label->str, cells, "…");
    pen_centred(pen, clipped, strong, stand.x, stand.floor + strong.size);
}

void pen_pegs(Pen *pen, const PegsFigure *figure)
{
    const Puzzle *puzzle = figure->puzzle;
    Stand stand = {0, pen->y + THICKNESS * (puzzle->disks + 1), pen->width / puzzle->pegs};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        stand.x = pen->left + stand.width * (peg + 0.5);
        double top = draw_pile(pen, puzzle, figure->board.on[peg], stand);
        pen_box(pen, stand.x, (pen->y + top) / 2, 0, top - pen->y);
        pen_rule(pen, stand.x - 0.42 * stand.width, stand.floor, 0.84 * stand.width);
        draw_label(pen, figure, peg, stand);
        if (figure->board.on[peg] == 0 && figure->if_empty != NULL)
            pen_text(pen, figure->if_empty, (Type){.size = 2 * strong.size}, stand.x + 6,
                     stand.floor - THICKNESS / 2.0 - 2);
    }
    pen->y = stand.floor + LABEL_HEIGHT;
}
