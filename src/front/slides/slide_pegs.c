#include <math.h>

#include "front/slides/slide_panes.h"
#include "view/palette.h"

static const double THINNEST_DISK = 15;
static const double THICKEST_DISK = 48;

typedef struct {
    Brush *brush;
    const Moment *moment;
    const Puzzle *puzzle;
    Move move; /* the one just made; its disk is 0 if none is to be marked */
    double left, column, top, floor;
    double size, thickness;
    int rows; /* of disks that a peg has room for */
} Stand;

double slide_name_width(Brush *brush, const Puzzle *puzzle, const char *const *names, double size)
{
    double width = 0;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        width = fmax(width, brush_width(brush, names != NULL ? names[peg] : puzzle->names[peg],
                                        (Type){size, .bold = true}));
    return width;
}

static double peg_x(const Stand *stand, HanoiPeg peg)
{
    return stand->left + stand->column * (peg + 0.5);
}

/* In a tall tower it is mostly the small disks that are seen, so those differ most. */
static Rect slab_of(const Stand *stand, HanoiPeg peg, int disk, int height)
{
    int disks = stand->puzzle->disks;
    double share =
        disks > stand->rows ? log(disk) / log(MAX(2, disks)) : (disk - 1.0) / MAX(1, disks - 1);
    double most = 0.92 * stand->column;
    double least = fmax(0.3 * most, 20);
    double width = least + (most - least) * share;
    return (Rect){peg_x(stand, peg) - width / 2, stand->floor - (height + 1) * stand->thickness,
                  width, stand->thickness};
}

/* The disk that has just moved is dark; where shades are part of the rules, it has a heavy edge. */
static void draw_disk(const Stand *stand, Rect slab, int disk)
{
    bool has_moved = disk == stand->move.disk;
    bool is_dark = stand->puzzle->alternates ? disk_is_dark(disk) : has_moved;
    Type type = {CLAMP(floor(0.62 * slab.height), LEAST_TREE_TYPE, LARGEST_PANE_TYPE), .bold = true,
                 .grey = is_dark};
    brush_box(stand->brush, slab,
              (Paint){is_dark ? SLIDE_DARK : SLIDE_SHADE, SLIDE_BLACK, has_moved ? 2.5 : 1,
                      .radius = slab.height / 3});
    brush_text(stand->brush, pool_printf(stand->moment->narrator.pool, "%d", disk), type,
               rect_middle(slab), CENTRED);
}

/* A pile too tall for the pane has its lower disks in one slab. */
static void draw_pile(const Stand *stand, HanoiPeg peg)
{
    TextPool *pool = stand->moment->narrator.pool;
    DiskSet pile = cursor_board(stand->moment->cursor)->on[peg];
    int hidden = disk_count(pile) > stand->rows ? disk_count(pile) - stand->rows + 1 : 0;
    if (hidden > 0) {
        Rect slab = slab_of(stand, peg, stand->puzzle->disks, 0);
        Type type = {.size = LEAST_TREE_TYPE};
        const char *more = SAY(pool, MSG_MORE_DISKS, NUMBER("count", hidden));
        if (brush_width(stand->brush, more, type) > slab.width)
            more = pool_printf(pool, "+%d", hidden);
        brush_box(stand->brush, slab, (Paint){SLIDE_WHITE, SLIDE_BLACK, 1, .dashed = true});
        brush_text(stand->brush, more, type, rect_middle(slab), CENTRED);
    }
    for (int i = 0; pile != 0; pile ^= disk_bit(largest_disk(pile)), i++)
        if (i >= hidden)
            draw_disk(stand, slab_of(stand, peg, largest_disk(pile), i - MAX(0, hidden - 1)),
                      largest_disk(pile));
}

static void draw_peg(const Stand *stand, HanoiPeg peg)
{
    double x = peg_x(stand, peg);
    Rect base = {x - 0.48 * stand->column, stand->floor, 0.96 * stand->column, 1.4 * stand->size};
    Rect role = {x - stand->column / 2, base.y + base.height, stand->column, base.height};
    brush_box(stand->brush, (Rect){x - 2.5, stand->top, 5, stand->floor - stand->top},
              (Paint){SLIDE_FAINT, .radius = 2});
    brush_peg(stand->brush, stand->puzzle, peg, stand->size, base);
    brush_label(stand->brush, moment_role_name(stand->moment, peg),
                (Type){stand->size, .bold = stand->puzzle->pegs < 6}, role, CENTRED);
    draw_pile(stand, peg);
}

static void draw_arrow(const Stand *stand, Move move, bool is_illegal)
{
    const char *ink = is_illegal ? SLIDE_ALARM : SLIDE_BLACK;
    double from = peg_x(stand, move.from);
    double to = peg_x(stand, move.to);
    double tip = stand->top - 1;
    double high = stand->top - stand->size;
    const Point way[] = {{from, tip - 2}, {from, high}, {to, high}, {to, tip - 7}};
    const Point head[] = {{to - 5, tip - 9}, {to + 5, tip - 9}, {to, tip}};
    brush_path(stand->brush, way, G_N_ELEMENTS(way), (Paint){NULL, ink, 2, .dashed = is_illegal});
    brush_path(stand->brush, head, G_N_ELEMENTS(head), (Paint){.fill = ink});
    for (int slope = -7; is_illegal && slope <= 7; slope += 14)
        brush_line(stand->brush, (Point){(from + to) / 2 - 7, high - slope},
                   (Point){(from + to) / 2 + 7, high + slope}, (Paint){NULL, ink, .weight = 3});
}

static Stand stand_for(Brush *brush, const Moment *moment, Rect room)
{
    const Puzzle *puzzle = trace_puzzle(moment->cursor->trace);
    Stand stand = {brush, moment, puzzle,
                   .column = fmin(room.width / puzzle->pegs, fmax(120, room.height))};
    double name = slide_name_width(brush, puzzle, NULL, 10) / 10;
    double size = floor(fmin(room.height / 11, stand.column / fmax(4, name + 1)));
    stand.size = CLAMP(size, LEAST_PANE_TYPE, LARGEST_PANE_TYPE);
    double tall = room.height - 4.1 * stand.size; /* less the arrow, the name and the role */
    stand.rows = MIN(puzzle->disks, MAX(2, (int)(tall / THINNEST_DISK - 0.4)));
    stand.thickness = fmin(tall / (stand.rows + 0.4), fmin(THICKEST_DISK, stand.column / 4.5));
    stand.thickness = fmax(stand.thickness, THINNEST_DISK);
    double pole = (stand.rows + 0.4) * stand.thickness;
    stand.left = rect_middle(room).x - stand.column * puzzle->pegs / 2;
    stand.top = room.y + 1.3 * stand.size + (tall - pole) / 2;
    stand.floor = stand.top + pole;
    return stand;
}

const char *slide_pegs(Brush *brush, const SlideView *view, Rect room)
{
    Stand stand = stand_for(brush, &view->moment, room);
    Step step = cursor_step(view->moment.cursor);
    bool marks_move = step.kind == STEP_MOVE && view->moment.blank_from == 0 && !view->hides_move;
    if (marks_move && !event_is_illegal(step.event))
        stand.move = event_move(step.event);
    for (HanoiPeg peg = 0; peg < stand.puzzle->pegs; peg++)
        draw_peg(&stand, peg);
    if (marks_move)
        draw_arrow(&stand, event_move(step.event), event_is_illegal(step.event));
    return "";
}
