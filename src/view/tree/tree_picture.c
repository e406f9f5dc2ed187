/*
 * Chooses the part of a tree that a pane shows. Its rows and sizes come from the whole run and the
 * room, never from the moment, so that nothing jumps between slides.
 */
#include "view/tree/tree_picture.h"

#include <math.h>

#include "view/short_names.h"
#include "view/tree/boxes.h"
#include "view/tree/move_row.h"
#include "view/tree/screenful.h"
#include "view/tree/tree_diagram.h"

enum { SMALLEST_FONT = 12, FEWEST_ROWS = 2, MOST_ROWS = 12 };

/* Lengths, in font sizes. A pitch is from one row to the next. */
static const double LEAST_PITCH = 2.4;
static const double PITCH_FOR_SWAPS = 3.2;
static const double ROOMY_PITCH = 3.4;
static const double MOST_PITCH = 5;
static const double TOP_MARGIN = 0.3;
static const double BOTTOM_MARGIN = 0.7; /* for the dots under a folded call */
static const double FOLD_MARK_DROP = 0.15;
static const double LEAST_GAP = 0.35;

typedef struct {
    const Moment *moment;
    TreeOptions options;
    TreeStyle style;
    ShortNames short_names;
    int rows, columns; /* that there is room for */
    double pitch;
    int top_depth;     /* of the call in the first row */
    int hidden_leaves; /* for want of columns */
    bool has_move_row;
} TreePicture;

/* ---- Sizes ---- */

/* most_leaves[r] becomes the most leaves that any call has within r rows. They are doubles because
 * a count of them may overflow. */
static void count_leaves(const Trace *trace, int rows, double *most_leaves)
{
    double *leaves = g_new0(double, (size_t)trace_node_count(trace));
    for (int row = 1; row <= rows; row++) {
        /* Callers come last, so going backward they see their callees' counts for one row less. */
        for (int id = trace_node_count(trace) - 1; id >= 0; id--) {
            const Node *node = trace_node(trace, id);
            double sum = 0;
            for (int i = 0; i < node->event_count; i++)
                if (node->events[i].kind == STEP_CALL)
                    sum += leaves[node->events[i].callee->id];

            leaves[id] = fmax(1, sum);
            most_leaves[row] = fmax(most_leaves[row], leaves[id]);
        }
    }
    g_free(leaves);
}

static double least_column_width(const TreeStyle *style)
{
    return ceil(tree_strip_size(style).width + LEAST_GAP * style->font_size);
}

/* What a tree needs besides the pitches between its rows. */
static double height_of_one_row(const TreeStyle *style)
{
    return tree_strip_size(style).height + (TOP_MARGIN + BOTTOM_MARGIN) * style->font_size;
}

/* As many rows as fit in the smallest font, and then the largest font that fits those rows. */
static void size_calls(TreePicture *picture, int wanted_rows, Size room)
{
    TreeStyle *style = &picture->style;
    int rows_by_height = (int)(room.height / (LEAST_PITCH * SMALLEST_FONT));
    int rows = CLAMP(MIN(wanted_rows, MAX(FEWEST_ROWS, rows_by_height)), 1, MOST_ROWS);

    double most_leaves[MOST_ROWS + 1] = {0};
    count_leaves(moment_trace(picture->moment), rows, most_leaves);
    style->font_size = SMALLEST_FONT;
    while (rows > FEWEST_ROWS && most_leaves[rows] * least_column_width(style) > room.width)
        rows--;

    for (style->font_size = LARGEST_TREE_FONT; style->font_size > SMALLEST_FONT;
         style->font_size--) {
        double pitches = (rows - 1) * ROOMY_PITCH * style->font_size;
        Size needed = {most_leaves[rows] * least_column_width(style),
                       pitches + height_of_one_row(style)};
        if (size_fits(needed, room))
            break;
    }

    double even_pitch = (room.height - height_of_one_row(style)) / MAX(1, rows - 1);
    picture->rows = rows;
    picture->columns = MAX(1, (int)(room.width / least_column_width(style)));
    picture->pitch = fmin(even_pitch, MOST_PITCH * style->font_size);
    style->shows_swaps = picture->options.numbering == NUMBER_NOTHING &&
                         picture->pitch >= PITCH_FOR_SWAPS * style->font_size;
}

/* The moves get a row if it costs no level. On a worksheet they would answer other questions. */
static void choose_sizes(TreePicture *picture, int wanted_rows, Size room)
{
    size_calls(picture, wanted_rows, room);
    int rows = picture->rows;

    double most_leaves[MOST_ROWS + 1] = {0};
    count_leaves(moment_trace(picture->moment), rows, most_leaves);
    Size above = {room.width, room.height - MOVE_ROW_HEIGHT};
    picture->has_move_row = !picture->moment->is_on_paper &&
                            2 * most_leaves[rows] * MOVE_WIDTH <= room.width &&
                            rows * LEAST_PITCH * SMALLEST_FONT <= above.height;
    if (picture->has_move_row)
        size_calls(picture, wanted_rows, above);
}

/* ---- Which calls ---- */

/* Windows are counted up from the deepest call and share a row, so that one serves many steps. */
static int top_depth_around(const Cursor *cursor, int rows)
{
    if (cursor->depth <= rows)
        return 1;

    int top = cursor->trace->root->depth - rows + 1;
    while (top > cursor->depth)
        top -= MAX(1, rows - 1);
    return MAX(1, top);
}

/* NULL if it has too many calls. */
static Tree *tree_from_top_depth(TreePicture *picture)
{
    const Moment *moment = picture->moment;
    if (picture->top_depth > 1)
        picture->options.root = moment->cursor->levels[picture->top_depth].call;
    if (moment->blank_from > 0)
        picture->options.blank_from = MAX(1, moment->blank_from - picture->top_depth + 1);
    return tree_new(moment_trace(moment), &picture->options, picture->rows, MAX_PICTURE_CALLS);
}

/* ---- Drawing ---- */

static void mark_folded_calls(Scene *scene, const TreeStyle *style, const TreeLayout *layout)
{
    Font font = {style->font_size, .bold = true, .colour = COLOUR_DARK};
    for (int i = 1; i < tree_size(style->tree); i++) {
        const Item *item = tree_item(style->tree, i);
        if (item->has_callees || item->event->callee->depth == 1)
            continue;

        Rect box = layout->places[i].box;
        Point under = {rect_middle(box).x, rect_bottom(box) + FOLD_MARK_DROP * font.size};
        scene_text(scene, "…", font, under, ANCHOR_MIDDLE);
    }
}

static const char *note_of(const TreePicture *picture)
{
    TextPool *pool = moment_pool(picture->moment);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    int levels = moment_trace(picture->moment)->root->depth;
    if (picture->rows < levels)
        strings_add(parts, SAY(pool, MSG_SLIDE_LEVELS, NUMBER("first", picture->top_depth),
                               NUMBER("last", picture->top_depth + picture->rows - 1),
                               NUMBER("count", levels)));
    if (picture->hidden_leaves > 0)
        strings_add(parts,
                    SAY(pool, MSG_SLIDE_MORE_CALLS, NUMBER("count", picture->hidden_leaves)));
    if (picture->options.numbering != NUMBER_NOTHING)
        strings_add(parts, SAY(pool, numbering_key(picture->options.numbering)));

    /* A name's own first letter needs no explaining. */
    const Puzzle *puzzle = moment_puzzle(picture->moment);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *short_name = picture->short_names.of[peg];
        if (!g_str_has_prefix(puzzle->names[peg], short_name))
            strings_add(parts, pool_printf(pool, "%s = %s", short_name, puzzle->names[peg]));
    }
    return pool_join(pool, " · ", parts);
}

static void picture_init(TreePicture *picture, const Moment *moment, TextMeasure *measure)
{
    *picture = (TreePicture){moment, .options = {.calls_only = true}, .top_depth = 1};
    short_names_choose(moment_puzzle(moment), false, &picture->short_names);

    picture->style = (TreeStyle){
        .narrator = {moment_pool(moment), moment_trace(moment), picture->short_names.of},
        .options = &picture->options,
        .cursor = moment->cursor,
        .measure = measure,
        .detail = DETAIL_STRIP,
    };
}

static const char *draw_picture(TreePicture *picture, Rect room, Scene *scene)
{
    g_autoptr(Tree) tree = tree_from_top_depth(picture);
    if (tree == NULL)
        return SAY(moment_pool(picture->moment), MSG_SLIDE_TREE_TOO_WIDE);

    int leaves = tree_leaf_count(tree);
    int shown = MIN(leaves, picture->columns);
    g_autoptr(Tree) part = tree_screenful(tree, shown, picture->moment->cursor);
    picture->hidden_leaves = leaves - shown;

    TreeStyle style = picture->style;
    style.tree = part;
    style.column_width = floor(room.width / shown);
    double top = TOP_MARGIN * style.font_size;
    g_auto(TreeLayout) layout = tree_layout_evenly(&style, top, picture->pitch);

    g_autoptr(Diagram) diagram = tree_diagram(&style, &layout);
    g_autoptr(Scene) drawing = diagram_scene(diagram);
    mark_folded_calls(drawing, &style, &layout);

    Point corner = {room.x + (room.width - layout.size.width) / 2, room.y};

    /* A question may be about a move. */
    const Moment *moment = picture->moment;
    bool may_tell = moment->blank_from == 0 && !moment->hides_move;
    if (picture->has_move_row && may_tell && picture->hidden_leaves == 0) {
        double foot = top + (picture->rows - 1) * picture->pitch + tree_strip_size(&style).height;
        Rect row = {0, foot, layout.size.width, fmin(1.6 * MOVE_ROW_HEIGHT, room.height - foot)};
        g_autoptr(Scene) moves = scene_new(scene->measure, rect_size(room));
        scene_move_row(moves, &style, &layout, row);
        scene_place(scene, moves, corner, 1);
    }

    scene_place(scene, drawing, corner, 1);
    return note_of(picture);
}

const char *draw_tree_so_far(const Moment *moment, Rect room, Scene *scene)
{
    TreePicture picture;
    picture_init(&picture, moment, scene->measure);
    picture.style.hides_future = true;

    choose_sizes(&picture, moment_trace(moment)->root->depth, rect_size(room));
    picture.top_depth = top_depth_around(moment->cursor, picture.rows);
    return draw_picture(&picture, room, scene);
}

const char *draw_whole_tree(const Moment *moment, Rect room, Scene *scene)
{
    TreePicture picture;
    picture_init(&picture, moment, scene->measure);

    /* Before the run starts, marking would only fade every call. */
    if (moment->cursor->done[UNIT_STEPS] == 0)
        picture.style.cursor = NULL;

    picture.options.numbering = moment->numbering;
    if (moment->numbering != NUMBER_NOTHING)
        rect_take_top(&room, LARGEST_TREE_FONT); /* for the first call's number */

    int wanted_rows = moment_trace(moment)->root->depth;
    if (moment->fold_depth > 0)
        wanted_rows = MIN(wanted_rows, moment->fold_depth);
    choose_sizes(&picture, wanted_rows, rect_size(room));
    return draw_picture(&picture, room, scene);
}
