/*
 * Places a tree from the leaves up. Each subtree has an outline, which is what it covers in each
 * row. A subtree slides to the right until its outline clears those of the ones before it.
 */
#include "view/tree/placement.h"

#include <assert.h>
#include <glib.h>
#include <math.h>

typedef struct {
    double left, right;
} Extent;

static const Extent NOTHING = {INFINITY, -INFINITY};

typedef struct {
    TreeBox *boxes;
    int count;
    int rows;
    Packing packing;
    int next; /* the box to place next */
} Placer;

static bool is_nothing(Extent extent)
{
    return extent.left > extent.right;
}

static Extent join(Extent one, Extent other)
{
    return (Extent){fmin(one.left, other.left), fmax(one.right, other.right)};
}

/* From the outline's leftmost point to its rightmost. For an empty one, the point 0. */
static Extent whole_extent(const Placer *placer, const Extent *outline)
{
    Extent whole = NOTHING;
    for (int row = 0; row < placer->rows; row++)
        whole = join(whole, outline[row]);
    return is_nothing(whole) ? (Extent){0, 0} : whole;
}

/* Adds a subtree's outline at the right of another, and returns how far it had to slide. */
static double append_outline(const Placer *placer, Extent *outline, const Extent *subtree)
{
    double shift = 0;
    for (int row = 0; row < placer->rows; row++)
        shift = fmax(shift, outline[row].right - subtree[row].left);

    for (int row = 0; row < placer->rows; row++) {
        Extent shifted = {subtree[row].left + shift, subtree[row].right + shift};
        outline[row] = join(outline[row], shifted);
    }
    return shift;
}

/* Stands a box midway between the middles of some children, and adds it to their outline. */
static void stand_between(const Placer *placer, TreeBox *box, Extent children, Extent *outline)
{
    box->x = is_nothing(children) ? 0 : (children.left + children.right) / 2;
    outline[box->row] = (Extent){box->x - box->width / 2 - box->lead, box->x + box->width / 2};

    /* The line down from its parent needs a way through any rows between them. */
    int first_row = box->parent == 0 ? 0 : placer->boxes[box->parent].row + 1;
    for (int row = first_row; row < box->row; row++)
        outline[row] = (Extent){box->x - box->line_width / 2, box->x + box->line_width / 2};
}

/* Stands a box in the middle of a column that holds it and all that is below it. */
static void stand_in_column(const Placer *placer, TreeBox *box, Extent *outline)
{
    Extent below = whole_extent(placer, outline);
    double below_width = below.right - below.left;
    double width = fmax(box->width, below_width);
    double left = below.left - floor((width - below_width) / 2);

    box->x = left + ceil(width / 2);
    for (int row = 0; row < placer->rows; row++)
        outline[row] = (Extent){left, left + width};
}

static Extent *empty_outline(const Placer *placer)
{
    Extent *outline = g_new0(Extent, (size_t)placer->rows);
    for (int row = 0; row < placer->rows; row++)
        outline[row] = NOTHING;
    return outline;
}

/* Places the next box and all that hangs from it. The caller g_frees the outline. */
static Extent *place_subtree(Placer *placer)
{
    TreeBox *boxes = placer->boxes;
    int index = placer->next;
    placer->next++;

    /* It is made late, or a deep chain would hold an outline for each of its calls at once. */
    Extent *outline = NULL;
    Extent children = NOTHING;
    Extent holders = NOTHING;
    while (placer->next < placer->count && boxes[placer->next].parent == index) {
        int child = placer->next;
        Extent *subtree = place_subtree(placer);
        if (outline == NULL)
            outline = empty_outline(placer);
        double shift = append_outline(placer, outline, subtree);
        g_free(subtree);
        for (int i = child; i < placer->next; i++)
            boxes[i].x += shift;

        Extent middle = {boxes[child].x, boxes[child].x};
        children = join(children, middle);
        if (boxes[child].holds_parent)
            holders = join(holders, middle);
    }

    if (outline == NULL)
        outline = empty_outline(placer);
    if (index == 0)
        return outline;
    if (placer->packing == PACK_IN_COLUMNS)
        stand_in_column(placer, &boxes[index], outline);
    else
        stand_between(placer, &boxes[index], is_nothing(holders) ? children : holders, outline);
    return outline;
}

double place_tree(TreeBox *boxes, int count, Packing packing)
{
    Placer placer = {boxes, count, .rows = 1, .packing = packing};
    for (int i = 1; i < count; i++)
        placer.rows = MAX(placer.rows, boxes[i].row + 1);

    Extent *outline = place_subtree(&placer);
    assert(placer.next == count);

    Extent whole = whole_extent(&placer, outline);
    g_free(outline);
    for (int i = 1; i < count; i++)
        boxes[i].x -= whole.left;
    return whole.right - whole.left;
}
