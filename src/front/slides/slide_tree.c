/* As much of the call tree as fits in a pane. A box is a call's disks, and then its pegs by role.
 */
#include <math.h>

#include "base/text.h"
#include "front/slides/slide_panes.h"
#include "view/short_names.h"

/* Lengths, as shares of the type's size. */
#define BOX_HEIGHT 1.4
#define LEAST_PITCH 2.4
#define PITCH_FOR_SWAPS 3.2
#define GAP 0.35

enum { MOST_ROWS = 12 };

typedef struct {
    Brush *brush;
    const SlideView *view;
    const Trace *trace;
    ShortNames short_names;
    bool shortens_names;
    double disks_width, peg_width; /* as shares of the size */
    double size, pitch;
    int rows, slots; /* that there is room for */
    int top_depth;
    Tree *tree;
    Point *places; /* by item, the middle of its box; x is NAN for one that is not drawn */
} Plan;

static double box_width(const Plan *plan)
{
    return plan->disks_width + (double)PEG_ROLES * plan->peg_width;
}

/* widths[r] is the most leaves that any call has within r rows. */
static void count_leaves(const Trace *trace, int rows, double *widths)
{
    double *leaves = g_new0(double, (size_t)trace_node_count(trace));
    for (int row = 1; row <= rows; row++)
        /* Callers come last, so going backward they see their callees' counts for one row less. */
        for (int id = trace_node_count(trace) - 1; id >= 0; id--) {
            const Node *node = trace_node(trace, id);
            double sum = 0;
            for (int i = 0; i < node->event_count; i++)
                sum += node->events[i].kind == STEP_CALL ? leaves[node->events[i].callee->id] : 0;
            leaves[id] = fmax(1, sum);
            widths[row] = fmax(widths[row], leaves[id]);
        }
    g_free(leaves);
}

static void measure_box(Plan *plan)
{
    const Puzzle *puzzle = trace_puzzle(plan->trace);
    short_names_choose(puzzle, false, &plan->short_names);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        plan->shortens_names |= strcmp(plan->short_names.of[peg], puzzle->names[peg]) != 0;
    plan->peg_width =
        fmax(1.15, slide_name_width(plan->brush, puzzle, plan->short_names.of, 10) / 10 + 0.25);
    plan->disks_width = puzzle->disks > 9 ? 1.7 : 1.15;
}

static void choose_sizes(Plan *plan, Rect room)
{
    double leaves[MOST_ROWS + 1] = {0};
    double slot = box_width(plan) + GAP;
    int wanted = MIN(plan->trace->root->depth,
                     plan->view->fold_depth > 0 ? plan->view->fold_depth : MOST_ROWS);
    int tall = (int)(room.height / LEAST_TREE_TYPE / LEAST_PITCH);
    int rows = CLAMP(MIN(wanted, MAX(2, tall)), 1, MOST_ROWS);
    count_leaves(plan->trace, rows, leaves);
    while (rows > 2 && leaves[rows] * slot * LEAST_TREE_TYPE > room.width)
        rows--;
    double height = (rows - 1) * (PITCH_FOR_SWAPS + 0.2) + BOX_HEIGHT + 1;
    double size = floor(fmin(room.width / (leaves[rows] * slot), room.height / height));
    plan->rows = rows;
    plan->size = CLAMP(size, LEAST_TREE_TYPE, LARGEST_PANE_TYPE);
    plan->slots = MAX(1, (int)(room.width / (slot * plan->size) + 0.01));
    plan->pitch =
        fmin(5 * plan->size, (room.height - (BOX_HEIGHT + 1) * plan->size) / MAX(1, rows - 1));
}

/* Windows are counted up from the deepest call and share a row, so that one serves many steps. */
static int top_depth_of(const Plan *plan)
{
    int depth = plan->view->moment.cursor->depth;
    int top = plan->trace->root->depth - plan->rows + 1;
    if (plan->view->shows_future || depth <= plan->rows)
        return 1;
    while (top > depth)
        top -= MAX(1, plan->rows - 1);
    return MAX(1, top);
}

static bool is_leaf(const Tree *tree, int index)
{
    return !tree_item(tree, index)->has_callees;
}

/* Spreads out the leaves, or those near the latest if all do not fit. Returns how many do not. */
static int place_leaves(Plan *plan, Rect room)
{
    int count = 0;
    int latest = 0;
    for (int i = 1; i < tree_size(plan->tree); i++)
        if (is_leaf(plan->tree, i)) {
            latest = item_state(tree_item(plan->tree, i), plan->view->moment.cursor) != STATE_FUTURE
                         ? count
                         : latest;
            count++;
        }
    int shown = MIN(count, plan->slots);
    int slot = -MIN(latest / plan->slots * plan->slots, count - shown);
    for (int i = 1; i < tree_size(plan->tree); i++) {
        bool is_shown = is_leaf(plan->tree, i) && ++slot > 0 && slot <= shown;
        plan->places[i] =
            (Point){is_shown ? room.x + room.width * (slot - 0.5) / shown : (double)NAN,
                    room.y + plan->size + tree_item(plan->tree, i)->row * plan->pitch};
    }
    return count - shown;
}

/* Each caller stands midway between its first and last callee. */
static void place_callers(Plan *plan)
{
    double *rightmost = g_new0(double, (size_t)tree_size(plan->tree));
    for (int i = tree_size(plan->tree) - 1; i > 0; i--) {
        double x = plan->places[i].x;
        int caller = tree_item(plan->tree, i)->parent;
        if (isnan(x))
            continue;
        rightmost[caller] = fmax(rightmost[caller], x);
        plan->places[caller].x = (x + rightmost[caller]) / 2;
    }
    g_free(rightmost);
}

static State state_of(const Plan *plan, const Item *item)
{
    const Cursor *cursor = plan->view->moment.cursor;
    if (plan->view->shows_future && cursor->done[UNIT_STEPS] == 0)
        return STATE_UNMARKED;
    State state = item_state(item, cursor);
    bool is_on_stack = state != STATE_FUTURE &&
                       cursor->done[UNIT_STEPS] < item->first_step +
                                                      event_total(item->event, UNIT_STEPS) -
                                                      !item->event->callee->is_cut;
    return is_on_stack ? STATE_LIVE : state;
}

static bool hides_arguments(const Plan *plan, const Item *item)
{
    return moment_is_blank(&plan->view->moment, plan->top_depth + item->row) ||
           (state_of(plan, item) == STATE_FUTURE && !plan->view->shows_future);
}

static Paint line_of(State state)
{
    if (state == STATE_FUTURE)
        return (Paint){NULL, SLIDE_FAINT, 1, .dashed = true};
    return state == STATE_LIVE ? (Paint){NULL, SLIDE_BLACK, .weight = 2.5}
                               : (Paint){NULL, SLIDE_DARK, .weight = 1};
}

static void draw_edge(const Plan *plan, int index)
{
    const Item *item = tree_item(plan->tree, index);
    Point to = plan->places[index];
    Point from = plan->places[item->parent];
    double half = BOX_HEIGHT * plan->size / 2;
    double bar = from.y + half + 0.4 * plan->size;
    const Point way[] = {{from.x, from.y + half}, {from.x, bar}, {to.x, bar}, {to.x, to.y - half}};
    brush_path(plan->brush, way, G_N_ELEMENTS(way), line_of(state_of(plan, item)));
}

/* On the edge above a call: its number if calls are numbered, and otherwise its swap. */
static void draw_caption(const Plan *plan, const Item *item, Rect box, double room)
{
    const Narrator *narrator = &plan->view->moment.narrator;
    Type type = {.size = fmax(LEAST_TREE_TYPE, floor(0.8 * plan->size))};
    const char *text = "";
    if (item->number != 0)
        text = pool_printf(narrator->pool, "[%s]", pool_brief_count(narrator->pool, item->number));
    else if (!hides_arguments(plan, item) && plan->pitch >= PITCH_FOR_SWAPS * plan->size &&
             plan->view->numbering == NUMBER_NOTHING)
        text = phrase_swap(narrator, item->before, item->frame);
    type.bold = item->number != 0;
    double width = brush_width(plan->brush, text, type);
    Rect label = {rect_middle(box).x - width / 2, box.y - 1.1 * type.size - 2, width,
                  1.1 * type.size};
    if (*text == '\0' || width > room || (item->row == 0 && item->number == 0))
        return;
    brush_box(plan->brush, label, (Paint){.fill = SLIDE_WHITE});
    brush_text(plan->brush, text, type, rect_middle(label), CENTRED);
}

static void draw_arguments(const Plan *plan, const Item *item, Rect box)
{
    const Frame *frame = item->frame;
    bool is_hidden = hides_arguments(plan, item);
    bool is_live = state_of(plan, item) == STATE_LIVE && !is_hidden;
    Rect disks = rect_take_left(&box, plan->disks_width * plan->size);
    brush_box(plan->brush, disks, (Paint){.fill = is_live ? SLIDE_BLACK : SLIDE_WHITE});
    if (!is_hidden)
        brush_text(plan->brush,
                   pool_printf(plan->view->moment.narrator.pool, "%d", frame_roles(frame)->disks),
                   (Type){plan->size, .bold = true, .grey = is_live}, rect_middle(disks), CENTRED);
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiPeg peg = is_hidden
                           ? HANOI_NO_PEG
                           : frame_roles(frame)->peg[function_role_at(frame->function, place)];
        brush_chip(plan->brush, peg, peg != HANOI_NO_PEG ? plan->short_names.of[peg] : "",
                   plan->size, rect_take_left(&box, plan->peg_width * plan->size));
    }
}

static void draw_call(const Plan *plan, int index, double leaf_room)
{
    const Item *item = tree_item(plan->tree, index);
    Point at = plan->places[index];
    State state = state_of(plan, item);
    double width = box_width(plan) * plan->size;
    Rect box = {at.x - width / 2, at.y - BOX_HEIGHT * plan->size / 2, width,
                BOX_HEIGHT * plan->size};
    Paint outline = line_of(state);
    outline.radius = 2;
    if (state != STATE_FUTURE || plan->view->shows_future)
        draw_arguments(plan, item, box);
    brush_box(plan->brush, box, outline);
    draw_caption(plan, item, box, is_leaf(plan->tree, index) ? leaf_room : 2 * leaf_room);
    if (is_leaf(plan->tree, index) && item->event->callee->depth > 1)
        brush_text(plan->brush, "…", (Type){plan->size, .bold = true, .grey = QUIET_GREY},
                   (Point){at.x, box.y + box.height + 0.15 * plan->size}, CENTRED);
}

static void draw_items(const Plan *plan, Rect room)
{
    int leaves = 0;
    for (int i = 1; i < tree_size(plan->tree); i++) {
        leaves += !isnan(plan->places[i].x) && is_leaf(plan->tree, i);
        if (!isnan(plan->places[i].x) && tree_item(plan->tree, i)->row > 0)
            draw_edge(plan, i);
    }
    for (int i = 1; i < tree_size(plan->tree); i++)
        if (!isnan(plan->places[i].x))
            draw_call(plan, i, room.width / MAX(1, leaves) + 6);
}

static const char *add_to_note(TextPool *pool, const char *note, const char *more)
{
    return *note != '\0' ? pool_printf(pool, "%s · %s", note, more) : more;
}

static const char *note_of(const Plan *plan, int hidden_calls)
{
    TextPool *pool = plan->view->moment.narrator.pool;
    const Puzzle *puzzle = trace_puzzle(plan->trace);
    const char *note = "";
    if (plan->rows < plan->trace->root->depth)
        note = SAY(pool, MSG_SLIDE_LEVELS, NUMBER("first", plan->top_depth),
                   NUMBER("last", plan->top_depth + plan->rows - 1),
                   NUMBER("count", plan->trace->root->depth));
    if (hidden_calls > 0)
        note =
            add_to_note(pool, note, SAY(pool, MSG_SLIDE_MORE_CALLS, NUMBER("count", hidden_calls)));
    if (plan->view->numbering != NUMBER_NOTHING)
        note = add_to_note(pool, note, SAY(pool, numbering_key(plan->view->numbering)));
    for (HanoiPeg peg = 0; plan->shortens_names && peg < puzzle->pegs; peg++)
        if (!g_str_has_prefix(puzzle->names[peg], plan->short_names.of[peg]))
            note = add_to_note(
                pool, note,
                pool_printf(pool, "%s = %s", plan->short_names.of[peg], puzzle->names[peg]));
    return note;
}

const char *slide_tree(Brush *brush, const SlideView *view, Rect room)
{
    const Cursor *cursor = view->moment.cursor;
    Plan plan = {brush, view, .trace = cursor->trace};
    rect_take_top(&room, view->numbering != NUMBER_NOTHING ? LARGEST_PANE_TYPE : 0);
    measure_box(&plan);
    choose_sizes(&plan, room);
    plan.top_depth = top_depth_of(&plan);
    TreeOptions options = {.root = plan.top_depth > 1 ? cursor->levels[plan.top_depth].call : 0,
                           .calls_only = true,
                           .numbering = view->numbering};
    g_autoptr(Tree) tree = plan.tree = tree_new(plan.trace, &options, plan.rows, MAX_PICTURE_CALLS);
    if (tree == NULL)
        return SAY(view->moment.narrator.pool, MSG_SLIDE_TREE_TOO_WIDE);
    plan.places = g_new0(Point, (size_t)tree_size(tree));
    int hidden_calls = place_leaves(&plan, room);
    place_callers(&plan);
    draw_items(&plan, room);
    g_free(plan.places);
    return note_of(&plan, hidden_calls);
}
