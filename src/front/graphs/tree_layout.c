#include "front/graphs/tree_layout.h"

#include <math.h>

/* What a subtree covers in one row. The moves stand in a last row of their own, the strip. */
typedef struct {
    double left, right;
} LineRange;

#define NO_SPAN ((LineRange){INFINITY, -INFINITY})

typedef struct {
    const Look *look;
    const Tree *tree;
    Spot *spots;
    int next; /* the item to place next */
} Packer;

int layout_arrow_length(const Look *look)
{
    return look->size;
}

static int row_of(const Tree *tree, const Item *item)
{
    return item_is_frame(item) ? item->row : tree->rows;
}

static LineRange *new_outline(const Tree *tree)
{
    LineRange *outline = g_new0(LineRange, (size_t)tree->rows + 1);
    for (int row = 0; row <= tree->rows; row++)
        outline[row] = NO_SPAN;
    return outline;
}

/* With no move's line between them, boxes in small type need more room to be seen as two. */
static double gap_between_boxes(const Look *look)
{
    if (look->options->calls_only)
        return look->size;
    return look->size * (look->detail >= DETAIL_COMPACT ? 0.3 : 0.4);
}

/* Slides a subtree up against those to its left, and returns how far that moved it. */
static double append_outline(const Packer *packer, LineRange *outline, const LineRange *subtree)
{
    double gap = gap_between_boxes(packer->look);
    double shift = 0;
    for (int row = 0; row <= packer->tree->rows; row++) {
        double needed =
            row == packer->tree->rows ? 2 * gap : gap; /* moves have no frames to part them */
        shift = fmax(shift, outline[row].right + needed - subtree[row].left);
    }
    for (int row = 0; row <= packer->tree->rows; row++) {
        outline[row].left = fmin(outline[row].left, subtree[row].left + shift);
        outline[row].right = fmax(outline[row].right, subtree[row].right + shift);
    }
    return shift;
}

static void cover_own_rows(const Packer *packer, int index, LineRange *outline)
{
    const Item *item = tree_item(packer->tree, index);
    const Spot *spot = &packer->spots[index];
    double half = MAX(spot->size.width, spot->swap.width) / 2.0;
    double arrow = item->kind == ITEM_ROUND ? 1.5 * layout_arrow_length(packer->look) : 0;
    int own_row = row_of(packer->tree, item);
    outline[own_row] = (LineRange){spot->x - half - arrow, spot->x + half};
    /* A move's dotted line passes through every row between it and its call. */
    for (int row = tree_item(packer->tree, item->parent)->row + 1; row < own_row; row++)
        outline[row] = (LineRange){spot->x, spot->x};
}

static LineRange span_with(LineRange span, double x)
{
    return (LineRange){fmin(span.left, x), fmax(span.right, x)};
}

/* Places the next item and all that hangs from it. The caller g_frees the outline. */
static LineRange *pack(Packer *packer)
{
    const Tree *tree = packer->tree;
    int index = packer->next++;
    LineRange *outline = new_outline(tree);
    LineRange callees = NO_SPAN;
    LineRange moves = NO_SPAN;
    while (packer->next < tree_size(tree) && tree_item(tree, packer->next)->parent == index) {
        int child = packer->next;
        LineRange *subtree = pack(packer);
        double shift = append_outline(packer, outline, subtree);
        g_free(subtree);
        for (int i = child; i < packer->next; i++)
            packer->spots[i].x += shift;
        LineRange *kind = item_is_frame(tree_item(tree, child)) ? &callees : &moves;
        *kind = span_with(*kind, packer->spots[child].x);
    }
    /* A call stands over its own moves, so that their lines drop straight. */
    LineRange below = isfinite(moves.left) ? moves : callees;
    packer->spots[index].x = isfinite(below.left) ? (below.left + below.right) / 2 : 0;
    if (index > 0)
        cover_own_rows(packer, index, outline);
    return outline;
}

/* Centres the tree in at least this width, and returns the width. */
static double place_across(const Look *look, Spot *spots, int least_width)
{
    Packer packer = {.look = look, .tree = look->tree, .spots = spots};
    LineRange *outline = pack(&packer);
    LineRange whole = NO_SPAN;
    for (int row = 0; row <= look->tree->rows; row++)
        whole =
            (LineRange){fmin(whole.left, outline[row].left), fmax(whole.right, outline[row].right)};
    g_free(outline);
    double width = fmax(whole.right - whole.left, least_width);
    for (int i = 0; i < tree_size(look->tree); i++)
        spots[i].x += (width - whole.left - whole.right) / 2;
    return width;
}

typedef struct {
    int swap_height, box_height;
    double entry, top;
} Row;

/* Returns the height. A bend is the room in which edges fan out from a row. */
static double place_down(const Look *look, Spot *spots, double start, double bend)
{
    const Tree *tree = look->tree;
    Row *rows = g_new0(Row, (size_t)tree->rows + 1);
    for (int i = 1; i < tree_size(tree); i++) {
        Row *row = &rows[row_of(tree, tree_item(tree, i))];
        row->swap_height = MAX(row->swap_height, spots[i].swap.height);
        row->box_height = MAX(row->box_height, spots[i].size.height);
    }
    double y = start - bend;
    for (int i = 0; i <= tree->rows; i++) {
        bool has_arrow = i < tree->rows && (i > 0 || rows[i].swap_height > 0);
        rows[i].entry = y + (rows[i].box_height > 0 ? bend : 0);
        rows[i].top = rows[i].entry + rows[i].swap_height + has_arrow * layout_arrow_length(look);
        y = rows[i].top + rows[i].box_height;
    }
    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        spots[i].top = rows[row_of(tree, item)].top;
        spots[i].entry = rows[tree_item(tree, item->parent)->row + 1].entry;
    }
    g_free(rows);
    return y;
}

/* How far down the tree must move to clear the legend and the notes. Edges count as well as boxes.
 */
static double overlap_with_corners(const Look *look, const Layout *layout)
{
    double overlap = 0;
    for (int i = 1; i < tree_size(look->tree); i++) {
        const Item *item = tree_item(look->tree, i);
        const Spot *spot = &layout->spots[i];
        const Spot *parent = &layout->spots[item->parent];
        double half = MAX(spot->size.width, spot->swap.width) / 2.0 + look->size;
        double top = item->parent > 0 ? parent->top + parent->size.height : spot->entry;
        if (spot->x - half < layout->legend.width)
            overlap = fmax(overlap, layout->legend.height + look->size / 2.0 - top);
        if (spot->x + half > layout->size.width - layout->notes.width && layout->notes.height > 0)
            overlap = fmax(overlap, layout->notes.height + look->size / 2.0 - top);
    }
    return overlap;
}

static double place_below_corners(const Look *look, Layout *layout, double bend)
{
    place_down(look, layout->spots, 0, bend);
    return place_down(look, layout->spots, overlap_with_corners(look, layout), bend);
}

static Spot *measure_items(const Look *look)
{
    Spot *spots = g_new0(Spot, (size_t)tree_size(look->tree));
    for (int i = 1; i < tree_size(look->tree); i++) {
        const Item *item = tree_item(look->tree, i);
        Label box = look_of_item(look, item);
        Label swap = look_of_swap(look, item);
        spots[i].size = label_size(&box);
        spots[i].swap = label_size(&swap);
    }
    return spots;
}

Layout layout_tree(const Look *look, GraphSize room)
{
    Label legend = look_of_legend(look);
    Label notes = look_of_notes(look);
    Layout layout = {
        .spots = measure_items(look), .legend = label_size(&legend), .notes = label_size(&notes)};
    int corners = layout.legend.width + look->size + layout.notes.width;
    layout.size.width = (int)ceil(place_across(look, layout.spots, MAX(room.width, corners)));

    /* Edges across a wide tree need more room to stay apart. */
    double bend = fmax(look->size * 1.1, fmin(layout.size.width / 100.0, look->size * 10));
    double spare = room.height - place_below_corners(look, &layout, bend);
    bend += CLAMP(floor(spare / look->tree->rows), 0, look->size * 2);
    double height = ceil(place_below_corners(look, &layout, bend));
    layout.size.height = MAX((int)height, MAX(layout.legend.height, layout.notes.height));
    return layout;
}

void layout_clear(Layout *layout)
{
    g_clear_pointer(&layout->spots, g_free);
}
