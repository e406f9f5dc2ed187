/*
 * Wires may cross, but must never run along each other. So they take turns:
 *
 *     │   ╰─╮ │      those that go right step aside, into a lane between two columns;
 *     │   ╭─┼─╯      those that go left cross over, each in a row of its own;
 *     │   │ ╰─╮      and then so do those in the lanes.
 */
#include "view/panes/swap_wires.h"

/* A cell has a bit for each of its sides that a wire touches. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, SIDE_SETS = 16 };

typedef struct {
    guint8 *cells;
    int columns;
} Canvas;

/* The end of a wire, as it is being drawn. */
typedef struct {
    Canvas *canvas;
    int column, row;
} Tip;

static void touch(const Tip *tip, int side)
{
    tip->canvas->cells[tip->row * tip->canvas->columns + tip->column] |= (guint8)side;
}

static Tip start_wire(Canvas *canvas, int column)
{
    Tip tip = {canvas, column, .row = 0};
    touch(&tip, UP);
    return tip;
}

static void run_down(Tip *tip, int row)
{
    while (tip->row < row) {
        touch(tip, DOWN);
        tip->row++;
        touch(tip, UP);
    }
}

static void run_across(Tip *tip, int column)
{
    bool goes_right = column > tip->column;
    while (tip->column != column) {
        touch(tip, goes_right ? RIGHT : LEFT);
        tip->column += goes_right ? 1 : -1;
        touch(tip, goes_right ? LEFT : RIGHT);
    }
}

typedef struct {
    int left, right;
} Turns;

static Turns count_turns(const Swap *swap)
{
    Turns turns = {0, 0};
    for (int end = 0; end < swap->lower.count; end++) {
        int start = swap_wire_start(swap, end);
        if (start > end)
            turns.left++;
        else if (start != NO_PLACE && start < end)
            turns.right++;
    }
    return turns;
}

/* The first row is for stepping aside, and for the ends of pegs that are left out. */
int swap_wire_rows(const Swap *swap)
{
    Turns turns = count_turns(swap);
    return 1 + turns.left + turns.right;
}

/* Taking them from left to right means that a wire's column is free by the time it gets there. */
static void draw_wires(Canvas *canvas, const Swap *swap, const int *middles, int rows)
{
    int row_going_left = 1;
    int row_going_right = 1 + count_turns(swap).left;

    for (int end = 0; end < swap->lower.count; end++) {
        int start = swap_wire_start(swap, end);
        if (start == NO_PLACE)
            continue;

        Tip tip = start_wire(canvas, middles[start]);
        if (start < end) {
            run_across(&tip, (middles[start] + middles[start + 1]) / 2);
            run_down(&tip, row_going_right++);
        } else if (start > end) {
            run_down(&tip, row_going_left++);
        }
        run_across(&tip, middles[end]);
        run_down(&tip, rows - 1);
        touch(&tip, DOWN);
    }

    for (int place = 0; place < swap->upper.count; place++)
        if (swap_leaves_out(swap, place))
            start_wire(canvas, middles[place]);
}

static const char *sign_for(int sides, bool is_ascii)
{
    static const char *const signs[SIDE_SETS][2] = {
        [0] = {" ", " "},
        [UP] = {"×", "x"},
        [UP | DOWN] = {"│", "|"},
        [LEFT | RIGHT] = {"─", "-"},
        [UP | LEFT] = {"╯", "'"},
        [UP | RIGHT] = {"╰", "'"},
        [DOWN | LEFT] = {"╮", "."},
        [DOWN | RIGHT] = {"╭", "."},
        [UP | DOWN | LEFT] = {"┤", "+"},
        [UP | DOWN | RIGHT] = {"├", "+"},
        [UP | LEFT | RIGHT] = {"┴", "+"},
        [DOWN | LEFT | RIGHT] = {"┬", "+"},
        [UP | DOWN | LEFT | RIGHT] = {"┼", "|"},
    };
    return signs[sides][is_ascii];
}

void lines_add_swap_wires(Lines *lines, const Swap *swap, const int *middles, int rows)
{
    int columns = middles[swap->columns - 1] + 1;
    guint8 *cells = pool_adopt(lines->pool, g_new0(guint8, (size_t)rows * (size_t)columns), g_free);
    draw_wires(&(Canvas){cells, columns}, swap, middles, rows);

    for (int row = 0; row < rows; row++) {
        StyledText *line = lines_add(lines, "");
        for (int column = 0; column < columns; column++)
            styled_add(line,
                       sign_for(cells[row * columns + column], lines->pool->text_options.ascii));
        styled_trim(line);
    }
}
