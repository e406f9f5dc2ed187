/* Builds the diagram of a puzzle's positions. A position's number is also the index of its node. */
#include "view/state_graph.h"

#include <math.h>

#include "hanoi/puzzle/states.h"
#include "messages/error.h"
#include "view/palette.h"
#include "view/scene/page.h"
#include "view/short_names.h"
#include "view/trail.h"
#include "view/tree/wording.h"

#define PATH_COLOUR COLOUR_ALARM
#define UNUSED_MOVE_COLOUR "#777777"

enum {
    MOST_DISKS_SPELLED = 4, /* with more, a position is a dot, and only the towers are named */
    TOWER_FONT = 14,
    LEGEND_FONT = 12,
    SMALLEST_FONT = 12, /* in a pane */
    LARGEST_FONT = 24,
};

static const double TRIANGLE_WIDTH = 820;
static const double MOST_TRIANGLE_HEIGHT = 440;
static const double TOWER_DISTANCE = 18; /* from a corner's dot to the middle of its name */
static const double LEGEND_GAP = 8;
static const double PATH_WIDTH = 3;
static const double DOT_RADIUS = 1.8, VISITED_DOT_RADIUS = 2.8;
static const double ARROWHEAD = 11, SMALL_ARROWHEAD = 4;

typedef struct {
    Narrator narrator;
    const Puzzle *puzzle;
    const Trail *trail;
    ShortNames names;
    TextMeasure *measure;
    Rect triangle; /* through the middles of its corners */
    int font_size; /* of a position's box; 0 if it is a dot */
    Diagram *diagram;
} StateGraph;

static bool has_dots(const StateGraph *graph)
{
    return graph->font_size == 0;
}

/* ---- Positions ---- */

/* The peg of each disk, largest first. It is outlined if the run gets there. */
static Grid *position_box(const StateGraph *graph, int state)
{
    int disks = graph->puzzle->disks;
    Grid *grid = grid_new(graph->measure, has_dots(graph) ? TOWER_FONT : graph->font_size);
    if (trail_visits(graph->trail, state)) {
        grid->border = 2;
        grid->border_colour = PATH_COLOUR;
    }

    Board board = state_board(graph->puzzle, state);
    GridCell cells[MAX_STATE_DISKS];
    for (int i = 0; i < disks; i++) {
        HanoiPeg peg = board_peg_of(&board, disk_bit(disks - i));
        cells[i] = (GridCell){.text = graph->names.of[peg],
                              .colour = peg_colour(peg)->ink,
                              .fill = peg_colour(peg)->fill,
                              .bold = true};
    }
    grid_add_row(grid, cells, disks);
    return grid;
}

static Point position_middle(const StateGraph *graph, int state)
{
    StatePlace place = state_place(graph->puzzle, state);
    double steps = (double)tower_of(graph->puzzle->disks); /* along a side */
    Rect triangle = graph->triangle;
    return (Point){triangle.x + triangle.width * place.across / (2 * steps),
                   rect_bottom(triangle) - triangle.height * place.up / steps};
}

static void add_position(const StateGraph *graph, int state)
{
    const char *name = pool_printf(graph->narrator.pool, "s%d", state);
    DiagramNode *node = diagram_add_node(graph->diagram, name, NULL, position_middle(graph, state));
    if (!has_dots(graph)) {
        node->grid = position_box(graph, state);
        return;
    }

    bool is_visited = trail_visits(graph->trail, state);
    node->dot_radius = is_visited ? VISITED_DOT_RADIUS : DOT_RADIUS;
    node->dot_colour = is_visited ? PATH_COLOUR : COLOUR_DARK;
}

/* Names the corner in which every disk is on this peg. */
static void add_tower(const StateGraph *graph, HanoiPeg peg)
{
    Board board = {{0}};
    board.on[peg] = tower_of(graph->puzzle->disks);
    int state = state_of(graph->puzzle, &board);

    Point middle = position_middle(graph, state);
    bool is_top_corner = state_place(graph->puzzle, state).up > 0;
    middle.y += is_top_corner ? -TOWER_DISTANCE : TOWER_DISTANCE;

    const char *name = pool_printf(graph->narrator.pool, "tower%d", peg);
    diagram_add_node(graph->diagram, name, position_box(graph, state), middle);
}

/* ---- Moves ---- */

/* Whether neighbours in a row leave no room for a full arrowhead between them. */
static bool has_crowded_boxes(const StateGraph *graph)
{
    double pitch = graph->triangle.width / (double)tower_of(graph->puzzle->disks);
    return pitch - graph->puzzle->disks * graph->font_size < 2 * ARROWHEAD;
}

/* Two positions get one edge: the way that the run goes, or else a way that it could go. */
static void add_move(const StateGraph *graph, int from, Move move)
{
    const Puzzle *puzzle = graph->puzzle;
    Board board = state_board(puzzle, from);
    if (puzzle_judge_move(puzzle, &board, move) != FAULT_NONE)
        return;
    if (!puzzle_allows_board(puzzle, &board))
        return;
    board_toggle_move(&board, move);
    int to = state_of(puzzle, &board);

    bool is_taken = trail_goes(graph->trail, from, to);
    bool is_taken_back = trail_goes(graph->trail, to, from);
    bool is_two_way = !puzzle->forbids[move.to][move.from];
    bool is_for_other_end = is_taken == is_taken_back ? from > to : is_taken_back;
    if (is_two_way && is_for_other_end)
        return;

    DiagramEdge *edge = diagram_add_edge(graph->diagram, from, to);
    edge->colour = is_taken ? PATH_COLOUR : UNUSED_MOVE_COLOUR;
    edge->width = is_taken ? PATH_WIDTH : 1;

    /* Short edges have arrows only where the rules need them. */
    bool is_short = graph->font_size < SMALLEST_FONT || has_crowded_boxes(graph);
    edge->has_head = !is_two_way || (is_taken && !is_short);
    edge->has_tail = edge->has_head && is_taken_back;

    /* A head must be larger on a thick line, to stand out from it. */
    double arrowhead = is_short ? SMALL_ARROWHEAD : ARROWHEAD;
    diagram_route_straight(graph->diagram, edge, arrowhead + edge->width);
}

static void add_moves_from(const StateGraph *graph, int state)
{
    Board board = state_board(graph->puzzle, state);
    for (HanoiPeg from = 0; from < MIN_PEGS; from++)
        for (HanoiPeg to = 0; to < MIN_PEGS; to++)
            add_move(graph, state, (Move){smallest_disk(board.on[from]), from, to});
}

/* ---- The whole ---- */

static Grid *legend_of(const StateGraph *graph)
{
    TextPool *pool = graph->narrator.pool;
    Count moves = graph->narrator.trace->root->total[UNIT_MOVES];
    Grid *legend = grid_new(graph->measure, LEGEND_FONT);

    Message positions = has_dots(graph) ? MSG_STATES_DOTS : MSG_STATES_BOXES;
    grid_add_line(legend, (GridCell){.text = SAY(pool, positions)});
    grid_add_line(legend, (GridCell){.text = SAY(pool, MSG_STATES_PATH, COUNT("moves", moves))});

    const char *failure = failure_text(&graph->narrator);
    if (*failure != '\0')
        grid_add_line(legend, (GridCell){failure, COLOUR_ALARM, .bold = true});

    const char *key = short_names_key(pool, graph->puzzle, &graph->names);
    if (*key != '\0')
        grid_add_line(legend, (GridCell){.text = key});
    return legend;
}

/* How far the corners' boxes stand out of the triangle, on two sides together. */
static Size overhang_of(const StateGraph *graph)
{
    g_autoptr(Grid) corner = position_box(graph, 0);
    Size overhang = grid_size(corner);
    if (has_dots(graph))
        overhang.height += 2 * TOWER_DISTANCE;
    return overhang;
}

/* Gives the triangle the height that the legend leaves on a slide. Returns the size of both. */
static Size place_triangle(StateGraph *graph, Size legend)
{
    Size overhang = overhang_of(graph);
    double other_height = overhang.height + LEGEND_GAP + legend.height;
    double height = fmin(MOST_TRIANGLE_HEIGHT, page_room(PAPER_SLIDE).height - other_height);
    double width = fmax(TRIANGLE_WIDTH + overhang.width, legend.width);

    graph->triangle =
        (Rect){(width - TRIANGLE_WIDTH) / 2, overhang.height / 2, TRIANGLE_WIDTH, height};
    return (Size){width, height + other_height};
}

static void add_positions_and_moves(const StateGraph *graph)
{
    for (int state = 0; state < state_count(graph->puzzle); state++)
        add_position(graph, state);
    for (int state = 0; state < state_count(graph->puzzle); state++)
        add_moves_from(graph, state);
    if (has_dots(graph))
        for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++)
            add_tower(graph, peg);
}

Diagram *state_graph_diagram(const Trace *trace, TextMeasure *measure, HanoiError *error)
{
    const Puzzle *puzzle = trace_puzzle(trace);
    if (puzzle->pegs > MIN_PEGS) {
        FAIL(error, MSG_STATES_NEED_THREE_PEGS);
        return NULL;
    }
    if (puzzle->disks > MAX_STATE_DISKS) {
        FAIL(error, MSG_STATES_TOO_MANY, NUMBER("limit", MAX_STATE_DISKS));
        return NULL;
    }

    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = measure->language});
    g_autoptr(Trail) trail = trail_new(trace, COUNT_MAX);
    StateGraph graph = {{.pool = pool, .trace = trace}, puzzle, trail, .measure = measure};
    bool wants_narrow_names = puzzle->disks == MOST_DISKS_SPELLED;
    short_names_choose(puzzle, wants_narrow_names, &graph.names);

    static const int font_sizes[MOST_DISKS_SPELLED + 1] = {0, 30, 26, 16, 10}; /* by disks */
    if (puzzle->disks <= MOST_DISKS_SPELLED)
        graph.font_size = font_sizes[puzzle->disks];

    Grid *legend = legend_of(&graph);
    Size size = place_triangle(&graph, grid_size(legend));
    graph.diagram = diagram_new(measure, size);

    add_positions_and_moves(&graph);

    Point legend_middle = {size.width / 2, size.height - grid_size(legend).height / 2};
    diagram_add_node(graph.diagram, "legend", legend, legend_middle);
    diagram_centre_on(graph.diagram, page_around(size, PAPER_SLIDE));
    return graph.diagram;
}

/* ---- In a pane ---- */

/* The largest that leaves room for the edges between the boxes; 0 if none does. */
static int font_within(const Puzzle *puzzle, Size room)
{
    const double ems_for_an_edge = 0.9;
    const double ems_for_a_row = 2.2;
    double side = 1 << puzzle->disks;
    double across = room.width / side / (puzzle->disks + ems_for_an_edge);
    double down = room.height / side / ems_for_a_row;

    int size = (int)fmin(LARGEST_FONT, fmin(across, down));
    return size >= SMALLEST_FONT ? size : 0;
}

const char *draw_state_graph(TextPool *pool, const Cursor *cursor, Rect room, Scene *scene)
{
    const double ring = 5;
    const double most_flatness = 1.7; /* its width over its height */
    const Puzzle *puzzle = trace_puzzle(cursor->trace);
    room = rect_inset(room, ring, ring);
    room = rect_around(rect_middle(room),
                       (Size){fmin(room.width, most_flatness * room.height), room.height});

    g_autoptr(Trail) trail = trail_new(cursor->trace, cursor->done[UNIT_MOVES]);
    g_autoptr(Diagram) diagram = diagram_new(scene->measure, scene->size);
    StateGraph graph = {{.pool = pool, .trace = cursor->trace},
                        puzzle,
                        trail,
                        .measure = scene->measure,
                        .font_size = font_within(puzzle, rect_size(room)),
                        .diagram = diagram};
    short_names_choose(puzzle, false, &graph.names);

    Size overhang = overhang_of(&graph);
    graph.triangle = rect_inset(room, overhang.width / 2, overhang.height / 2);
    add_positions_and_moves(&graph);

    const DiagramNode *now = diagram_node(diagram, state_of(puzzle, cursor_board(cursor)));
    Size marked = now->grid != NULL ? grid_size(now->grid) : (Size){ring, ring};
    scene_box(scene, rect_inset(rect_around(now->middle, marked), -ring, -ring),
              (Paint){COLOUR_BLACK, .radius = ring});

    g_autoptr(Scene) drawing = diagram_scene(diagram);
    scene_place(scene, drawing, (Point){0, 0}, 1);
    return pool_then(pool, SAY(pool, MSG_SLIDE_STATES_KEY),
                     short_names_key(pool, puzzle, &graph.names));
}
