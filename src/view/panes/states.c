/* The states pane: a triangle of all the positions, with the run's path in brackets. */
#include "hanoi/puzzle/states.h"
#include "base/text.h"
#include "view/panes/pane.h"
#include "view/short_names.h"
#include "view/trail.h"

enum { MOST_DISKS = 3, SIDE = 1 << MOST_DISKS, NO_STATE = -1, BRACKETS = 2 };

typedef struct {
    TextPool *pool;
    const Puzzle *puzzle;
    const Trail *trail;
    int now; /* the state at the moment */
    ShortNames names;

    int side;                   /* positions along one */
    int at[SIDE][2 * SIDE];     /* by row, and by half steps from the left */
    int half_step, label_width; /* in cells */
} Triangle;

static bool is_walked(const Triangle *triangle, int one, int other)
{
    return trail_goes(triangle->trail, one, other) || trail_goes(triangle->trail, other, one);
}

/* The peg of each disk, the largest first. */
static const char *label_of(const Triangle *triangle, int state)
{
    TextPool *pool = triangle->pool;
    Board board = state_board(triangle->puzzle, state);
    const char *text = "";
    for (int disk = triangle->puzzle->disks; disk >= 1; disk--)
        text = CONCAT(pool, text, triangle->names.of[board_peg_of(&board, disk_bit(disk))]);

    if (state == triangle->now) {
        text = CONCAT(pool, pool_sign(pool, SIGN_HERE), text, pool_sign(pool, SIGN_HERE_BEFORE));
        return as_meaning(pool, MEANS_POSITION_NOW, text);
    }
    if (trail_visits(triangle->trail, state))
        return as_meaning(pool, MEANS_POSITION_VISITED, CONCAT(pool, "[", text, "]"));
    return CONCAT(pool, " ", text, " ");
}

/* Whether a move that the rules allow, one way or the other, lies between them. */
static bool are_joined(const Puzzle *puzzle, int one, int other)
{
    if (one == NO_STATE || other == NO_STATE)
        return false;

    Board first = state_board(puzzle, one);
    Board second = state_board(puzzle, other);
    DiskSet moved = board_difference(&first, &second);
    if (disk_count(moved) != 1)
        return false;

    Move there = {smallest_disk(moved), board_peg_of(&first, moved), board_peg_of(&second, moved)};
    Move back = {there.disk, there.to, there.from};
    return puzzle_judge_move(puzzle, &first, there) == FAULT_NONE ||
           puzzle_judge_move(puzzle, &second, back) == FAULT_NONE;
}

/* The positions of a row, and the level edges between them. */
static void add_positions(const Triangle *triangle, int row, StyledText *line)
{
    for (int x = 0; x < 2 * triangle->side - 1; x++) {
        int state = triangle->at[row][x];
        if (state == NO_STATE)
            continue;

        int column = x * triangle->half_step;
        int left = x >= 2 ? triangle->at[row][x - 2] : NO_STATE;
        if (are_joined(triangle->puzzle, left, state)) {
            const char *edge =
                is_walked(triangle, left, state) ? "=" : pool_sign(line->pool, SIGN_RULE);
            while (styled_width(line) < column)
                styled_add(line, edge);
        }
        styled_add_at(line, column, label_of(triangle, state));
    }
}

/* The edges from a row to the one below. A walked edge is doubled. */
static void add_slopes(const Triangle *triangle, int row, StyledText *line)
{
    for (int x = 1; x < 2 * triangle->side - 2; x++) {
        for (int way = -1; way <= 1; way += 2) {
            int above = triangle->at[row][x];
            int below = triangle->at[row + 1][x + way];
            if (!are_joined(triangle->puzzle, above, below))
                continue;

            const char *slope = way < 0 ? "/" : "\\";
            int column = ((2 * x + way) * triangle->half_step + triangle->label_width - 1) / 2;
            styled_add_at(line, column, slope);
            if (is_walked(triangle, above, below))
                styled_add(line, slope);
        }
    }
}

/* Short of rows, the slopes inside the smallest triangles go first, and then the rest. */
static bool has_slopes_below(const Triangle *triangle, int row, int rows)
{
    if (row + 1 == triangle->side)
        return false;
    if (rows >= 2 * triangle->side - 1)
        return true;
    return row % 2 == 1 && rows >= 3 * triangle->side / 2;
}

static void add_triangle(const Triangle *triangle, int rows, Lines *lines)
{
    int row_now = triangle->side - 1 - state_place(triangle->puzzle, triangle->now).up;
    int focus = 0;

    Lines *all = lines_new(triangle->pool);
    for (int row = 0; row < triangle->side; row++) {
        if (row == row_now)
            focus = lines_count(all);
        add_positions(triangle, row, lines_add(all, ""));
        if (has_slopes_below(triangle, row, rows))
            add_slopes(triangle, row, lines_add(all, ""));
    }
    lines_add_window(lines, all, focus, rows);
}

static void lay_out(Triangle *triangle, int columns)
{
    const Puzzle *puzzle = triangle->puzzle;
    short_names_choose(puzzle, false, &triangle->names);
    int label = 0;
    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
        label = MAX(label, text_width(triangle->names.of[peg]) * puzzle->disks + BRACKETS);

    /* Labels must not touch, and need not be far apart. */
    triangle->side = 1 << puzzle->disks;
    triangle->label_width = label;
    int filling = (columns - label) / (2 * triangle->side - 2);
    triangle->half_step = CLAMP(filling, (label + 1) / 2, label / 2 + 2);

    for (int row = 0; row < SIDE; row++)
        for (int x = 0; x < 2 * SIDE; x++)
            triangle->at[row][x] = NO_STATE;
    for (int state = 0; state < state_count(puzzle); state++) {
        StatePlace place = state_place(puzzle, state);
        triangle->at[triangle->side - 1 - place.up][place.across] = state;
    }
}

static void write_states(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const Puzzle *puzzle = moment_puzzle(moment);
    if (puzzle->pegs != MIN_PEGS || puzzle->disks > MOST_DISKS || puzzle->disks < 1) {
        lines_add_remark(lines, SAY(pool, MSG_EXHIBIT_NO_STATES), room);
        return;
    }

    g_autoptr(Trail) trail = trail_new(moment_trace(moment), moment->cursor->done[UNIT_MOVES]);
    Triangle triangle = {pool, puzzle, trail, .now = state_of(puzzle, moment_board(moment))};
    lay_out(&triangle, room.columns);

    add_triangle(&triangle, room.rows, lines);
    lines_add_remark(lines, SAY(pool, MSG_EXHIBIT_STATES_KEY), room);
    lines_add_remark(lines, short_names_key(pool, puzzle, &triangle.names), room);
}

const Pane states_pane = {
    .name = "states",
    .title = MSG_EXHIBIT_STATES,
    .is_of_whole_run = true,
    .needs_pegs = true,
    .write = write_states,
    .picture = &states_picture,
};
