/* The pegs as a picture: disks on poles, each pole on a base of its colour, and its role below. */
#include "view/panes/pegs_picture.h"

#include <math.h>
#include <stdlib.h>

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

/* What moves has a heavy edge. It is dark too, unless shades are in the rules. */
static void draw_disk(const PegsLayout *layout, int disk, Rect rect)
{
    const double heavy_edge = 2.5;
    const PegsFigure *figure = layout->figure;
    bool has_moved = figure->has_arrow && !figure->is_illegal && disk == figure->move.disk;
    bool is_in_tower = (figure->tower.disks & disk_bit(disk)) != 0;
    bool is_dark = figure->puzzle->alternates ? disk_is_dark(disk) : has_moved || is_in_tower;

    Paint paint = {COLOUR_SHADE, COLOUR_BLACK, .radius = rect.height / 3};
    double font_size = floor(0.62 * rect.height);
    Font font = {CLAMP(font_size, SMALLEST_LABEL_FONT, LARGEST_PANE_FONT), .bold = true};
    if (has_moved || is_in_tower)
        paint.line_width = heavy_edge;
    if (is_dark) {
        paint.fill = COLOUR_DARK;
        font.colour = COLOUR_WHITE;
    }

    /* By this name the web page knows a disk again, and carries it to its new place. */
    scene_begin_group(layout->scene, pool_printf(figure->pool, "travels disk-%d", disk));
    scene_box(layout->scene, rect, paint);
    scene_text(layout->scene, pool_printf(figure->pool, "%d", disk), font, rect_middle(rect),
               ANCHOR_MIDDLE);
    scene_end_group(layout->scene);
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

    int lifted = layout->figure->lifted;
    if (lifted != 0 && smallest_disk(pile) == lifted) {
        Rect rect = disk_rect(layout, peg, lifted, 0);
        rect.y = layout->top - rect.height - POLE_WIDTH;
        draw_disk(layout, lifted, rect);
        pile ^= disk_bit(lifted);
    }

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

/* ---- A tower that moves as one piece ---- */

/* The outline of as many of its disks as the pole has room for, from the largest up. */
static void draw_outline(const PegsLayout *layout)
{
    const Tower *tower = &layout->figure->tower;
    DiskSet pile = layout->figure->board.on[tower->to];
    DiskSet to_come = tower->disks & ~pile;

    int room = MAX(0, layout->rows - disk_count(pile));
    while (disk_count(to_come) > room)
        to_come ^= disk_bit(largest_disk(to_come));

    for (int row = disk_count(pile); to_come != 0; row++) {
        int disk = largest_disk(to_come);
        Rect rect = disk_rect(layout, tower->to, disk, row);
        Paint paint = {COLOUR_WHITE, COLOUR_DARK, 1.2, .radius = rect.height / 3,
                       .dash = 4,    .gap = 3};
        scene_box(layout->scene, rect, paint);
        to_come ^= disk_bit(disk);
    }
}

/* Just above the tower as it stands on a peg, beside the pole, on the side of the other peg. */
static Point shoulder(const PegsLayout *layout, HanoiPeg peg, HanoiPeg other)
{
    const double clearance = 4;
    const PegsFigure *figure = layout->figure;
    DiskSet pile = figure->board.on[peg];
    if (peg == figure->tower.to)
        pile |= figure->tower.disks;

    double aside = layout->column_width / 8;
    double height = MIN(layout->rows, disk_count(pile)) * layout->thickness;
    return (Point){peg_x(layout, peg) + (other > peg ? aside : -aside),
                   layout->floor - height - clearance};
}

/* An arc that clears any poles between its ends. */
static void draw_leap(const PegsLayout *layout)
{
    const Tower *tower = &layout->figure->tower;
    Point from = shoulder(layout, tower->from, tower->to);
    Point to = shoulder(layout, tower->to, tower->from);

    double peak = layout->top - layout->font_size / 2;
    if (abs(tower->to - tower->from) == 1)
        peak = fmax(peak, fmin(from.y, to.y) - layout->thickness);

    /* Halfway along, a Bézier curve has come three quarters of the way to its control points. */
    double level = (from.y + to.y) / 2;
    double high = level + (peak - level) * 4 / 3;
    double lean = (to.x - from.x) / 5;

    PathPiece arc = {to, true, {{from.x + lean, high}, {to.x - lean, high}}};
    Paint paint = {.line = COLOUR_BLACK, .line_width = 2, .arrowhead = 11};
    scene_path(layout->scene, from, &arc, 1, paint);
}

/* ---- The whole ---- */

void scene_pegs(Scene *scene, const PegsFigure *figure, Rect room)
{
    PegsLayout layout = lay_out(scene, figure, room);
    for (HanoiPeg peg = 0; peg < figure->puzzle->pegs; peg++)
        draw_peg(&layout, peg);
    if (figure->has_arrow)
        draw_arrow(&layout);

    if (figure->tower.disks != 0) {
        draw_outline(&layout);
        draw_leap(&layout);
    }
}

double pegs_figure_height(const Puzzle *puzzle)
{
    const double thick_enough_to_write_in = 20;
    return height_without_poles(SMALLEST_PANE_FONT) +
           (puzzle->disks + POLE_TIP) * thick_enough_to_write_in;
}

/* ---- The pane's picture ---- */

/* What the call that has just begun will really do, or what the one that has just returned did.
 * There is no tower unless all the disks that it moves go from the same peg to the same peg. */
static Tower tower_of_call(const Cursor *cursor, Step step)
{
    const Tower none = {.disks = 0};
    if (step.event->callee->is_cut)
        return none;

    Count now = cursor->done[UNIT_STEPS];
    Count length = step.event->callee->total[UNIT_STEPS] - 1;
    bool has_returned = step.kind == STEP_RETURN;
    g_autoptr(Cursor) other_end = cursor_new(cursor->trace);
    cursor_seek(other_end, UNIT_STEPS, has_returned ? now - length : now + length);

    const Board *before = cursor_board(has_returned ? other_end : cursor);
    const Board *after = cursor_board(has_returned ? cursor : other_end);

    Tower tower = none;
    DiskSet all_moved = 0;
    for (HanoiPeg from = 0; from < trace_puzzle(cursor->trace)->pegs; from++) {
        for (HanoiPeg to = 0; to < trace_puzzle(cursor->trace)->pegs; to++) {
            DiskSet moved = before->on[from] & after->on[to];
            if (from != to && moved != 0) {
                tower = (Tower){moved, from, to};
                all_moved |= moved;
            }
        }
    }
    return tower.disks == all_moved ? tower : none;
}

static const char *draw_pegs(const Moment *moment, Rect room, Scene *scene)
{
    PegsFigure figure = {moment_pool(moment), moment_puzzle(moment),
                         .board = *moment_board(moment)};
    for (HanoiPeg peg = 0; peg < figure.puzzle->pegs; peg++)
        figure.roles[peg] = moment_role_name(moment, peg);

    if (moment->flying.from == moment->flying.to)
        figure.lifted = moment->flying.disk;

    Step step = cursor_step(moment->cursor);
    bool may_tell = moment->blank_from == 0 && !moment->hides_move;
    if (may_tell && moment->selected > 0 && (step.kind == STEP_CALL || step.kind == STEP_RETURN))
        figure.tower = tower_of_call(moment->cursor, step);

    if (may_tell && step.kind == STEP_MOVE) {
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
