#include "front/graphs/states_graph.h"

#include <math.h>

#include "front/graphs/figure.h"
#include "hanoi/puzzle/states.h"
#include "messages/error.h"
#include "view/palette.h"
#include "view/trail.h"

#define PATH_INK "#B00020"

enum { MOST_DISKS_SPELLED = 4, WIDTH = 820, HEIGHT = 410 };

typedef struct {
    Narrator narrator;
    const Puzzle *puzzle;
    ShortNames names;
    Ruler *ruler;
    Agraph_t *graph;
    const Trail *trail;
} Map;

typedef struct {
    double x, y;
} Point;

static Point place_of(const Map *map, int state)
{
    StatePlace place = state_place(map->puzzle, state);
    double steps = (double)tower_of(map->puzzle->disks); /* along a side */
    return (Point){WIDTH * place.across / (2 * steps), HEIGHT * place.up / steps};
}

static Agnode_t *node_of(const Map *map, int state)
{
    char name[16];
    g_snprintf(name, sizeof name, "s%d", state);
    return agnode(map->graph, name, TRUE);
}

static Label label_of(const Map *map, int state, int size)
{
    Board board = state_board(map->puzzle, state);
    Label label = {.ruler = map->ruler, .size = size, .border_ink = PATH_INK};
    Cell cells[MAX_STATE_DISKS];
    for (int i = 0; i < map->puzzle->disks; i++) {
        HanoiPeg peg = board_peg_of(&board, disk_bit(map->puzzle->disks - i));
        cells[i] = (Cell){.text = map->names.of[peg],
                          .ink = peg_colour(peg)->ink,
                          .fill = peg_colour(peg)->fill,
                          .bold = true};
    }
    label.border = trail_visits(map->trail, state) ? 2 : 0;
    label_add_row(&label, cells, map->puzzle->disks);
    return label;
}

/* With many disks a position is a dot, and only the three towers are named. */
static void make_dot(const Map *map, Agnode_t *node, int state, Point at)
{
    const Puzzle *puzzle = map->puzzle;
    Board board = state_board(puzzle, state);
    graph_set(node, "shape", "point");
    graph_set(node, "width", "%s", trail_visits(map->trail, state) ? "0.07" : "0.04");
    graph_set(node, "color", "%s", trail_visits(map->trail, state) ? PATH_INK : "#333333");
    if (board_peg_of(&board, tower_of(puzzle->disks)) == HANOI_NO_PEG)
        return;
    Label label = label_of(map, state, 14);
    graph_set_html(node, "xlabel", &label);
    graph_set(node, "xlp", "%ld,%ld", lround(at.x), lround(at.y + (at.y > 1 ? 18 : -18)));
}

static void add_position(const Map *map, int state)
{
    static const int sizes[MOST_DISKS_SPELLED + 1] = {0, 30, 26, 16, 10};
    Agnode_t *node = node_of(map, state);
    Point at = place_of(map, state);
    graph_set(node, "pos", "%ld,%ld", lround(at.x), lround(at.y));
    if (map->puzzle->disks > MOST_DISKS_SPELLED) {
        make_dot(map, node, state, at);
        return;
    }
    Label label = label_of(map, state, sizes[map->puzzle->disks]);
    graph_set_label(node, &label);
}

/* One edge for a pair: along the path if the run takes it, else the way that it may be taken. */
static void add_move(const Map *map, int from, Move move)
{
    const Puzzle *puzzle = map->puzzle;
    Board board = state_board(puzzle, from);
    if (puzzle_judge_move(puzzle, &board, move) != FAULT_NONE ||
        !puzzle_allows_board(puzzle, &board))
        return;
    board_toggle_move(&board, move);
    int to = state_of(puzzle, &board);
    bool is_taken = trail_goes(map->trail, from, to);
    bool is_taken_back = trail_goes(map->trail, to, from);
    bool is_two_way = !puzzle->forbids[move.to][move.from];
    bool is_for_other_end = is_taken == is_taken_back ? from > to : is_taken_back;
    if (is_two_way && is_for_other_end)
        return;
    Agedge_t *edge = agedge(map->graph, node_of(map, from), node_of(map, to), NULL, TRUE);
    bool is_small = puzzle->disks >= MOST_DISKS_SPELLED;
    graph_set(edge, "color", "%s", is_taken ? PATH_INK : "#777777");
    graph_set(edge, "penwidth", "%s", is_taken ? "3" : "1");
    graph_set(edge, "arrowsize", "%s", is_small ? "0.3" : "0.9");
    const char *heads = is_taken_back ? "both" : "forward";
    graph_set(edge, "dir", "%s", (is_taken && !is_small) || !is_two_way ? heads : "none");
}

static void add_legend(const Map *map)
{
    TextPool *pool = map->narrator.pool;
    Label legend = {.ruler = map->ruler, .size = 12};
    const char *lines[] = {
        SAY(pool, map->puzzle->disks > MOST_DISKS_SPELLED ? MSG_STATES_DOTS : MSG_STATES_BOXES),
        SAY(pool, MSG_STATES_PATH, COUNT("moves", map->narrator.trace->root->total[UNIT_MOVES]))};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        label_add_line(&legend, (Cell){.text = lines[i]});
    const char *failure = failure_text(&map->narrator);
    if (*failure != '\0')
        label_add_line(&legend, (Cell){.text = failure, .ink = PATH_INK, .bold = true});
    const char *key = short_names_key(pool, map->puzzle, &map->names);
    if (*key != '\0')
        label_add_line(&legend, (Cell){.text = key});
    graph_set_label(map->graph, &legend);
}

static bool print_map(Map *map, GraphFormat format, Sink *sink, HanoiError *error)
{
    graph_set(map->graph, "splines", "line");
    for (int state = 0; state < state_count(map->puzzle); state++)
        add_position(map, state);
    for (int state = 0; state < state_count(map->puzzle); state++) {
        Board board = state_board(map->puzzle, state);
        for (int pair = 0; pair < MIN_PEGS * MIN_PEGS; pair++)
            add_move(
                map, state,
                (Move){smallest_disk(board.on[pair / MIN_PEGS]), pair / MIN_PEGS, pair % MIN_PEGS});
    }
    add_legend(map);

    GraphSize size;
    if (!graph_measure(map->graph, &size))
        return FAIL(error, MSG_GRAPHVIZ_FAILED);

    GraphSize page = page_around(size, PAPER_SLIDE);
    graph_centre(map->graph, size, page);
    g_autoptr(Press) press = press_new();
    bool printed = press_print(press, map->graph, page, format, sink, error);
    press_finish(press);
    return printed;
}

bool states_export(const Trace *trace, HanoiLanguage language, GraphFormat format, Sink *sink,
                   HanoiError *error)
{
    if (trace_puzzle(trace)->pegs > MIN_PEGS)
        return FAIL(error, MSG_STATES_NEED_THREE_PEGS);
    if (trace_puzzle(trace)->disks > MAX_STATE_DISKS)
        return FAIL(error, MSG_STATES_TOO_MANY, NUMBER("limit", MAX_STATE_DISKS));
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
    g_autoptr(Trail) trail = trail_new(trace, COUNT_MAX);
    Map map = {.narrator = {.pool = pool, .trace = trace},
               .puzzle = trace_puzzle(trace),
               .ruler = ruler_new(),
               .graph = graph_new("nop2"),
               .trail = trail};
    short_names_choose(map.puzzle, map.puzzle->disks == MOST_DISKS_SPELLED, &map.names);
    bool printed = print_map(&map, format, sink, error);
    agclose(map.graph);
    ruler_free(map.ruler);
    return printed;
}
