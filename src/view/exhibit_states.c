/* The state graph as text: a triangle of positions, with the run's path in brackets. */
#include "base/text.h"
#include "hanoi/puzzle/states.h"
#include "messages/palette.h"
#include "view/exhibit_parts.h"
#include "view/short_names.h"
#include "view/trail.h"

enum { MOST_DISKS = 3, SIDE = 1 << MOST_DISKS, NO_STATE = -1 };

typedef struct {
    const Subject *subject;
    const Puzzle *puzzle;
    ShortNames names;
    int side;               /* positions along one */
    int at[SIDE][2 * SIDE]; /* by row, and by half steps from the left */
    int half_step, label;   /* in cells */
    const Trail *trail;
} Map;

static bool is_walked(const Map *map, int one, int other)
{
    return trail_goes(map->trail, one, other) || trail_goes(map->trail, other, one);
}

static void choose_names(Map *map)
{
    short_names_choose(map->puzzle, false, &map->names);
    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
        map->label = MAX(map->label, text_width(map->names.of[peg]) * map->puzzle->disks + 2);
}

static const char *label_of(const Map *map, int state)
{
    TextPool *pool = map->subject->pool;
    Board board = state_board(map->puzzle, state);
    const char *text = "";
    for (int disk = map->puzzle->disks; disk >= 1; disk--)
        text = pool_printf(pool, "%s%s", text, map->names.of[board_peg_of(&board, disk_bit(disk))]);
    if (state == state_of(map->puzzle, cursor_board(map->subject->cursor)))
        return paint_style(pool, STYLE_REVERSE,
                           pool_printf(pool, "%s%s%s", pool_sign(pool, SIGN_HERE), text,
                                       pool_sign(pool, SIGN_HERE_BEFORE)));
    return trail_visits(map->trail, state)
               ? paint_style(pool, STYLE_BOLD, pool_printf(pool, "[%s]", text))
               : pool_printf(pool, " %s ", text);
}

/* Whether a move that the rules allow, one way or the other, lies between them. */
static bool are_joined(const Map *map, int one, int other)
{
    if (one == NO_STATE || other == NO_STATE)
        return false;
    Board a = state_board(map->puzzle, one);
    Board b = state_board(map->puzzle, other);
    DiskSet moved = board_difference(&a, &b);
    if (disk_count(moved) != 1)
        return false;
    Move move = {smallest_disk(moved), board_peg_of(&a, moved), board_peg_of(&b, moved)};
    return puzzle_judge_move(map->puzzle, &a, move) == FAULT_NONE ||
           puzzle_judge_move(map->puzzle, &b, (Move){move.disk, move.to, move.from}) == FAULT_NONE;
}

static const char *positions_row(const Map *map, int row)
{
    TextPool *pool = map->subject->pool;
    GString *line = g_string_new(NULL);
    for (int x = 0; x < 2 * map->side - 1; x++) {
        int state = map->at[row][x];
        if (state == NO_STATE)
            continue;
        int left = x >= 2 ? map->at[row][x - 2] : NO_STATE;
        while (are_joined(map, left, state) && text_width(line->str) < x * map->half_step)
            g_string_append(line, is_walked(map, left, state) ? "=" : pool_sign(pool, SIGN_RULE));
        put_at(line, x * map->half_step, label_of(map, state));
    }
    return pool_keep(pool, g_string_free(line, FALSE));
}

/* The edges from a row to the one below. */
static const char *slopes_row(const Map *map, int row)
{
    static const char *const slopes[2][2] = {{"/", "//"}, {"\\", "\\\\"}};
    GString *line = g_string_new(NULL);
    for (int x = 1; x < 2 * map->side - 2; x++)
        for (int way = -1; way <= 1; way += 2) {
            int above = map->at[row][x];
            int below = map->at[row + 1][x + way];
            if (are_joined(map, above, below))
                put_at(line, ((2 * x + way) * map->half_step + map->label - 1) / 2,
                       slopes[way > 0][is_walked(map, above, below)]);
        }
    return pool_keep(map->subject->pool, g_string_free(line, FALSE));
}

/* Short of rows, the sloping edges go first. */
static void add_triangle(const Map *map, int rows, GPtrArray *lines)
{
    int here = state_of(map->puzzle, cursor_board(map->subject->cursor));
    int focus = 0;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (int row = 0; row < map->side; row++) {
        for (int x = 0; x < 2 * map->side; x++)
            focus = map->at[row][x] == here ? (int)all->len : focus;
        strings_add(all, positions_row(map, row));
        bool joins_triangles = row % 2 == 1 && rows >= 3 * map->side / 2;
        if (row + 1 < map->side && (rows >= 2 * map->side - 1 || joins_triangles))
            strings_add(all, slopes_row(map, row));
    }
    add_window(map->subject->pool, all, focus, rows, lines);
}

void exhibit_states(const Subject *subject, Room room, GPtrArray *lines)
{
    TextPool *pool = subject->pool;
    const Puzzle *puzzle = trace_puzzle(subject->narrator.trace);
    if (puzzle->pegs != MIN_PEGS || puzzle->disks > MOST_DISKS || puzzle->disks < 1) {
        add_remark(pool, SAY(pool, MSG_EXHIBIT_NO_STATES), room, lines);
        return;
    }
    g_autoptr(Trail) trail = trail_new(subject->narrator.trace, subject->cursor->done[UNIT_MOVES]);
    Map map = {.subject = subject, .puzzle = puzzle, .trail = trail, .side = 1 << puzzle->disks};
    choose_names(&map);
    map.half_step = CLAMP((room.columns - map.label) / (2 * map.side - 2), (map.label + 1) / 2,
                          map.label / 2 + 2);
    memset(map.at, NO_STATE, sizeof map.at);
    for (int state = 0; state < state_count(puzzle); state++) {
        StatePlace place = state_place(puzzle, state);
        map.at[map.side - 1 - place.up][place.across] = state;
    }
    add_triangle(&map, room.rows, lines);
    add_remark(pool, SAY(pool, MSG_EXHIBIT_STATES_KEY), room, lines);

    const char *key = short_names_key(pool, puzzle, &map.names);
    if (*key != '\0')
        add_remark(pool, key, room, lines);
}
