/* The pegs as a picture: disks on poles, each pole on a base of its colour, and its role below. */
#include "view/panes/pegs_picture.h"

#include <math.h>

#include "view/palette.h"
#include "view/scene/labels.h"

static const double THINNEST_DISK = 15;
static const double THICKEST_DISK = 48;
static const double POLE_WIDTH = 5;

/* How far a pole stands out of a full pile, in disks. */
static const double POLE_TIP = 0.4;

/* As shares of the font's size. The label's height is that of a base, and of a role. */
static const double ARROW_HEIGHT = 1.3;
static const double LABEL_HEIGHT = 1.4;

typedef struct {
    Scene *scene;
    const PegsFigure *figure;
    double font_size;
    double left, column_width; /* each peg has a column */
    double top, floor;         /* of the poles */
    double thickness;          /* of a disk */
    int rows;                  /* of disks that a pole has room for */
} PegsLayout;

static double height_without_poles(double font_size)
{
    return (ARROW_HEIGHT + 2 * LABEL_HEIGHT) * font_size;
}

static PegsLayout lay_out(Scene *scene, const PegsFigure *figure, Rect room)
{
    const double comfortable_column = 200;
    const double lines_in_room = 11;   /* at least this many of the font would fit, */
    const double ems_in_column = 4;    /* and this many of its letters */
    const double stubbiest_disk = 4.5; /* a column's width over a disk's thickness */
    const Puzzle *puzzle = figure->puzzle;
    PegsLayout layout = {.scene = scene, .figure = figure};

    double column = fmin(room.width / puzzle->pegs, fmax(comfortable_column, room.height));
    layout.column_width = column;
    layout.left = rect_middle(room).x - column * puzzle->pegs / 2;

    double ems = fmax(ems_in_column, widest_peg_name(scene->measure, puzzle) + 1);
    double font_size = floor(fmin(room.height / lines_in_room, column / ems));
    layout.font_size = CLAMP(font_size, SMALLEST_PANE_FONT, LARGEST_PANE_FONT);

    double for_poles = room.height - height_without_poles(layout.font_size);
    int most_rows = (int)(for_poles / THINNEST_DISK - POLE_TIP);
    layout.rows = MIN(puzzle->disks, MAX(2, most_rows));

    double thickness = fmin(for_poles / (layout.rows + POLE_TIP), column / stubbiest_disk);
    layout.thickness = CLAMP(thickness, THINNEST_DISK, THICKEST_DISK);

    double pole = (layout.rows + POLE_TIP) * layout.thickness;
    layout.top = room.y + ARROW_HEIGHT * layout.font_size + (for_poles - pole) / 2;
    layout.floor = layout.top + pole;
    return layout;
}

static double peg_x(const PegsLayout *layout, HanoiPeg peg)
{
    return layout->left + layout->column_width * (peg + 0.5);
}

/* Row 0 is the lowest. */
static Rect disk_rect(const PegsLayout *layout, HanoiPeg peg, int disk, int row)
{
    const double room_for_number = 20;
    double widest = 0.92 * layout->column_width;
    double narrowest = fmax(0.3 * widest, room_for_number);

    /* In a tall tower it is mostly the small disks that are seen, so those differ most. */
    int disks = layout->figure->puzzle->disks;
    double share = (disk - 1.0) / MAX(1, disks - 1);
    if (disks > layout->rows)
        share = log(disk) / log(disks);

    Point middle = {peg_x(layout, peg), layout->floor - (row + 0.5) * layout->thickness};
    return rect_around(middle, (Size){narrowest + (widest - narrowest) * share, layout->thickness});
}

/* The disk that has just moved has a heavy edge. It is dark too, unless shades are in the rules. */
static void draw_disk(const PegsLayout *layout, int disk, Rect rect)
{
    const double heavy_edge = 2.5;
    const PegsFigure *figure = layout->figure;
    bool has_moved = figure->has_arrow && !figure->is_illegal && disk == figure->move.disk;
    bool is_dark = figure->puzzle->alternates ? disk_is_dark(disk) : has_moved;

    Paint paint = {COLOUR_SHADE, COLOUR_BLACK, .radius = rect.height / 3};
    double font_size = floor(0.62 * rect.height);
    Font font = {CLAMP(font_size, SMALLEST_LABEL_FONT, LARGEST_PANE_FONT), .bold = true};
    if (has_moved)
        paint.line_width = heavy_edge;
    if (is_dark) {
        paint.fill = COLOUR_DARK;
        font.colour = COLOUR_WHITE;
    }

    scene_box(layout->scene, rect, paint);
    scene_text(layout->scene, pool_printf(figure->pool, "%d", disk), font, rect_middle(rect),
               ANCHOR_MIDDLE);
}

/* One slab, which stands for the lower disks of a pile that is too tall. */
static void draw_slab(const PegsLayout *layout, HanoiPeg peg, int disks)
{
    TextPool *pool = layout->figure->pool;
    Rect rect = disk_rect(layout, peg, layout->figure->puzzle->disks, 0);
    Font font = {.size = SMALLEST_LABEL_FONT};

    const char *text = SAY(pool, MSG_MORE_DISKS, NUMBER("count", disks));
    if (measure_width(layout->scene->measure, text, font) > rect.width)
        text = pool_printf(pool, "+%d", disks);

    scene_box(layout->scene, rect, (Paint){COLOUR_WHITE, COLOUR_BLACK, .dash = 4});
    scene_text(layout->scene, text, font, rect_middle(rect), ANCHOR_MIDDLE);
}

static void draw_pile(const PegsLayout *layout, HanoiPeg peg)
{
    DiskSet pile = layout->figure->board.on[peg];
    int row = 0;

    if (disk_count(pile) > layout->rows) {
        int hidden = disk_count(pile) - layout->rows + 1;
        draw_slab(layout, peg, hidden);
        for (int i = 0; i < hidden; i++)
            pile ^= disk_bit(largest_disk(pile));
        row++;
    }

    for (; pile != 0; row++) {
        int disk = largest_disk(pile);
        draw_disk(layout, disk, disk_rect(layout, peg, disk, row));
        pile ^= disk_bit(disk);
    }
}

static void draw_peg(const PegsLayout *layout, HanoiPeg peg)
{
    enum { MOST_PEGS_WITH_BOLD_ROLES = 5 };
    const PegsFigure *figure = layout->figure;
    Scene *scene = layout->scene;
    double x = peg_x(layout, peg);
    double width = layout->column_width;

    Rect pole = {x - POLE_WIDTH / 2, layout->top, POLE_WIDTH, layout->floor - layout->top};
    scene_box(scene, pole, (Paint){COLOUR_FAINT, .radius = 2});

    Rect label = {x - width / 2, layout->floor, width, LABEL_HEIGHT * layout->font_size};
    scene_peg_chip(scene, figure->puzzle, peg, layout->font_size,
                   rect_inset(label, 0.02 * width, 0));

    if (figure->roles[peg] != NULL) {
        Font font = {layout->font_size, .bold = figure->puzzle->pegs <= MOST_PEGS_WITH_BOLD_ROLES};
        label.y += label.height;
        scene_label(scene, figure->roles[peg], font, label, ANCHOR_MIDDLE);
    }

    if (figure->marks_empty_pegs && figure->board.on[peg] == 0) {
        Point beside_pole = {x + 2 * POLE_WIDTH, layout->floor - layout->thickness / 2};
        scene_text(scene, "-", (Font){.size = 2 * layout->font_size}, beside_pole, ANCHOR_LEFT);
    }
    draw_pile(layout, peg);
}

static void draw_cross(Scene *scene, Point middle)
{
    const double reach = 7;
    Paint paint = {.line = COLOUR_ALARM, .line_width = 3};
    Rect box = rect_around(middle, (Size){2 * reach, 2 * reach});
    scene_line(scene, (Point){box.x, box.y}, (Point){rect_right(box), rect_bottom(box)}, paint);
    scene_line(scene, (Point){box.x, rect_bottom(box)}, (Point){rect_right(box), box.y}, paint);
}

/* Up from one pole, across, and down to the other. An illegal move is crossed out. */
static void draw_arrow(const PegsLayout *layout)
{
    const PegsFigure *figure = layout->figure;
    double from = peg_x(layout, figure->move.from);
    double to = peg_x(layout, figure->move.to);
    double low = layout->top - 1;
    double high = layout->top - layout->font_size;
    const Point way[] = {{from, low - 2}, {from, high}, {to, high}, {to, low}};

    Paint paint = {.line = COLOUR_BLACK, .line_width = 2, .arrowhead = 10};
    if (figure->is_illegal) {
        paint.line = COLOUR_ALARM;
        paint.dash = 4;
        draw_cross(layout->scene, (Point){(from + to) / 2, high});
    }
    scene_polyline(layout->scene, way, G_N_ELEMENTS(way), paint);
}

void scene_pegs(Scene *scene, const PegsFigure *figure, Rect room)
{
    PegsLayout layout = lay_out(scene, figure, room);
    for (HanoiPeg peg = 0; peg < figure->puzzle->pegs; peg++)
        draw_peg(&layout, peg);
    if (figure->has_arrow)
        draw_arrow(&layout);
}

double pegs_figure_height(const Puzzle *puzzle)
{
    const double thick_enough_to_write_in = 20;
    return height_without_poles(SMALLEST_PANE_FONT) +
           (puzzle->disks + POLE_TIP) * thick_enough_to_write_in;
}

/* ---- The pane's picture ---- */

static const char *draw_pegs(const Moment *moment, Rect room, Scene *scene)
{
    PegsFigure figure = {moment_pool(moment), moment_puzzle(moment),
                         .board = *moment_board(moment)};
    for (HanoiPeg peg = 0; peg < figure.puzzle->pegs; peg++)
        figure.roles[peg] = moment_role_name(moment, peg);

    Step step = cursor_step(moment->cursor);
    if (step.kind == STEP_MOVE && moment->blank_from == 0 && !moment->hides_move) {
        figure.has_arrow = true;
        figure.move = event_move(step.event);
        figure.is_illegal = event_is_illegal(step.event);
    }

    scene_pegs(scene, &figure, room);
    return "";
}

static double wanted_width(const Moment *moment)
{
    const double for_three_pegs = 350;
    const double for_each_more = 40;
    return for_three_pegs + for_each_more * (moment_puzzle(moment)->pegs - MIN_PEGS);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    (void)width;
    (void)measure;
    return pegs_figure_height(moment_puzzle(moment));
}

const PanePicture pegs_picture = {
    .draw = draw_pegs,
    .wanted_width = wanted_width,
    .wanted_height = wanted_height,
    .explains_itself = true,
};
