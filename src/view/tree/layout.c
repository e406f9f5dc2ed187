/* Measures a tree's boxes, has them placed across, and spaces their rows. */
#include "view/tree/layout.h"

#include <math.h>

#include "view/tree/boxes.h"
#include "view/tree/legend.h"
#include "view/tree/placement.h"

/* A bend is the room below a row in which its edges fan out. These are in font sizes. */
static const double LEAST_BEND = 1.1;
static const double MOST_BEND_FOR_WIDTH = 10;
static const double MOST_BEND_FROM_SPARE_ROOM = 2;

/* Edges across a wide tree need more of a bend to stay apart: this share of the width. */
static const double BEND_PER_WIDTH = 0.01;

/* The room at the left of a loop's round for the arrow that leads to it, in arrow lengths. */
static const double ROUND_LEAD = 1.5;

static int row_of(const Tree *tree, const Item *item)
{
    return item_is_at_foot(item) ? tree->rows : item->row;
}

static Size size_and_free(Grid *grid)
{
    if (grid == NULL)
        return (Size){0, 0};

    Size size = grid_size(grid);
    grid_free(grid);
    return size;
}

/* Gives each item its sizes, but no place yet. */
static ItemPlace *measure_items(const TreeStyle *style)
{
    ItemPlace *places = g_new0(ItemPlace, (size_t)tree_size(style->tree));
    for (int i = 1; i < tree_size(style->tree); i++) {
        const Item *item = tree_item(style->tree, i);
        Size box = size_and_free(tree_item_box(style, item));
        places[i].box = (Rect){0, 0, box.width, box.height};
        places[i].label = size_and_free(tree_edge_label(style, item));
    }
    return places;
}

static double width_with_label(const ItemPlace *place)
{
    return fmax(place->box.width, place->label.width);
}

/* ---- Across ---- */

static double gap_between_boxes(const TreeStyle *style)
{
    if (!style_has_pegs(style))
        return style->font_size * 0.6;

    /* With no move's line between them, boxes in small type need more room to be seen as two. */
    if (style->options->calls_only)
        return style->font_size;
    return style->font_size * (style->detail >= DETAIL_COMPACT ? 0.3 : 0.4);
}

/* Centres the tree in at least this width, and returns the width. */
static double place_across(const TreeStyle *style, TreeLayout *layout, double least_width)
{
    const Tree *tree = style->tree;
    double gap = gap_between_boxes(style);
    TreeBox *boxes = g_new0(TreeBox, (size_t)tree_size(tree));
    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        TreeBox *box = &boxes[i];
        box->parent = item->parent;
        box->row = row_of(tree, item);
        box->width = width_with_label(&layout->places[i]) + gap;
        box->line_width = gap;
        if (item->kind == ITEM_ROUND)
            box->lead = ROUND_LEAD * layout->arrow;

        /* Moves have no outlines to part them. Their call stands over them, so lines drop straight.
         */
        if (item_is_at_foot(item)) {
            box->width += gap;
            box->holds_parent = true;
        }
    }

    /* The outermost boxes have no neighbours to keep a gap from. */
    double placed_width = place_tree(boxes, tree_size(tree), PACK_TIGHTLY);
    double width = ceil(fmax(placed_width - gap, least_width));
    for (int i = 1; i < tree_size(tree); i++) {
        Rect *box = &layout->places[i].box;
        box->x = boxes[i].x + (width - placed_width - box->width) / 2;
    }
    g_free(boxes);
    return width;
}

/* ---- Down ---- */

typedef struct {
    double label_height, box_height;
    double entry, top;
} Row;

/* Returns the y of the tree's foot. */
static double place_down(const Tree *tree, TreeLayout *layout, double start, double bend)
{
    ItemPlace *places = layout->places;
    Row *rows = g_new0(Row, (size_t)tree->rows + 1);
    for (int i = 1; i < tree_size(tree); i++) {
        Row *row = &rows[row_of(tree, tree_item(tree, i))];
        row->label_height = fmax(row->label_height, places[i].label.height);
        row->box_height = fmax(row->box_height, places[i].box.height);
    }

    double y = start;
    for (int i = 0; i <= tree->rows; i++) {
        Row *row = &rows[i];
        if (i > 0 && row->box_height > 0)
            y += bend;
        row->entry = y;

        y += row->label_height;
        bool has_arrows = i < tree->rows && (i > 0 || row->label_height > 0);
        if (has_arrows)
            y += layout->arrow;
        row->top = y;
        y += row->box_height;
    }

    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        const Row *row = &rows[row_of(tree, item)];
        places[i].box.y = row->top;
        places[i].row_foot = row->top + row->box_height;
        places[i].entry = rows[tree_item(tree, item->parent)->row + 1].entry;
    }
    g_free(rows);
    return y;
}

/* How far down the tree must move to clear the legend and the notes, with its edges too. */
static double overlap_with_corners(const TreeStyle *style, const TreeLayout *layout)
{
    double clearance = style->font_size / 2.0;
    double overlap = 0;
    for (int i = 1; i < tree_size(style->tree); i++) {
        const ItemPlace *place = &layout->places[i];
        int parent = tree_item(style->tree, i)->parent;
        double top = parent > 0 ? rect_bottom(layout->places[parent].box) : place->entry;
        double x = rect_middle(place->box).x;
        double reach = width_with_label(place) / 2 + style->font_size;

        if (x - reach < rect_right(layout->legend))
            overlap = fmax(overlap, layout->legend.height + clearance - top);
        if (x + reach > layout->notes.x && layout->notes.height > 0)
            overlap = fmax(overlap, layout->notes.height + clearance - top);
    }
    return overlap;
}

static double place_below_corners(const TreeStyle *style, TreeLayout *layout, double bend)
{
    place_down(style->tree, layout, 0, bend);
    return place_down(style->tree, layout, overlap_with_corners(style, layout), bend);
}

/* ---- Whole layouts ---- */

TreeLayout tree_layout_to_fill(const TreeStyle *style, Size room)
{
    double font_size = style->font_size;
    TreeLayout layout = {.places = measure_items(style)};
    if (style_has_pegs(style))
        layout.arrow = font_size;

    Size legend = size_and_free(tree_legend(style));
    Size notes = size_and_free(tree_notes(style));
    double corners_width = legend.width + font_size + notes.width;
    double width = place_across(style, &layout, fmax(room.width, corners_width));
    layout.legend = (Rect){0, 0, legend.width, legend.height};
    layout.notes = (Rect){width - notes.width, 0, notes.width, notes.height};

    double bend =
        CLAMP(BEND_PER_WIDTH * width, LEAST_BEND * font_size, MOST_BEND_FOR_WIDTH * font_size);
    double spare = room.height - place_below_corners(style, &layout, bend);
    double spare_per_row = floor(spare / style->tree->rows);
    bend += CLAMP(spare_per_row, 0, MOST_BEND_FROM_SPARE_ROOM * font_size);

    double height = ceil(place_below_corners(style, &layout, bend));
    layout.size = (Size){width, fmax(height, fmax(legend.height, notes.height))};
    return layout;
}

TreeLayout tree_layout_evenly(const TreeStyle *style, double top, double row_pitch)
{
    const Tree *tree = style->tree;
    TreeBox *boxes = g_new0(TreeBox, (size_t)tree_size(tree));
    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        boxes[i] = (TreeBox){item->parent, item->row, .width = style->column_width};
    }

    TreeLayout layout = {.places = measure_items(style)};
    layout.size.width = place_tree(boxes, tree_size(tree), PACK_IN_COLUMNS);
    for (int i = 1; i < tree_size(tree); i++) {
        ItemPlace *place = &layout.places[i];
        place->box.x = boxes[i].x - place->box.width / 2;
        place->box.y = top + boxes[i].row * row_pitch;
        place->entry = place->box.y - place->label.height;
        layout.size.height = fmax(layout.size.height, rect_bottom(place->box));
    }
    g_free(boxes);
    return layout;
}

void tree_layout_clear(TreeLayout *layout)
{
    g_clear_pointer(&layout->places, g_free);
}
