/* The pictures of the calls pane and of the tree pane. view/tree/ does the drawing. */
#include <assert.h>

#include "view/panes/picture.h"
#include "view/tree/call_picture.h"
#include "view/tree/figure.h"
#include "view/tree/tree_picture.h"

/* On paper, a small tree with nothing to mark or fold has each call written out in full. */
static bool is_drawn_in_full(const Moment *moment)
{
    enum { MOST_CALLS = 7 };
    bool is_small = moment_trace(moment)->root->total[UNIT_CALLS] <= MOST_CALLS;
    bool is_plain = moment->cursor->done[UNIT_STEPS] == 0 && moment->fold_depth == 0 &&
                    moment->numbering == NUMBER_NOTHING;
    return moment_has_pegs(moment) && moment->is_on_paper && is_small && is_plain;
}

static const char *draw_calls(const Moment *moment, Rect room, Scene *scene)
{
    if (moment_has_pegs(moment))
        return draw_tree_so_far(moment, room, scene);
    return draw_any_tree_so_far(moment, room, scene);
}

static const char *draw_tree(const Moment *moment, Rect room, Scene *scene)
{
    if (!moment_has_pegs(moment))
        return draw_any_whole_tree(moment, room, scene);
    if (!is_drawn_in_full(moment))
        return draw_whole_tree(moment, room, scene);

    TreeOptions options = {.text_options = moment_pool(moment)->text_options,
                           .root = 1,
                           .depth = NO_FOLDING,
                           .paper = PAPER_INSET,
                           .calls_only = true};
    g_autoptr(Figure) figure = figure_new(moment_trace(moment), &options, scene->measure, NULL);
    assert(figure != NULL); /* it fails only for too many calls */
    g_autoptr(Scene) tree = figure_scene(figure);

    double scale = MIN(room.width / tree->size.width, room.height / tree->size.height);
    Size size = {scale * tree->size.width, scale * tree->size.height};
    Rect place = rect_around(rect_middle(room), size);
    scene_place(scene, tree, (Point){place.x, place.y}, scale);
    return "";
}

static double wanted_width(const Moment *moment)
{
    (void)moment;
    const double for_eight_leaves = 550;
    return for_eight_leaves;
}

static double height_of_levels(const Moment *moment, double width, TextMeasure *measure)
{
    (void)width;
    (void)measure;
    enum { MOST_LEVELS = 6 }; /* a tree of more is too wide in any case */
    const double level_height = 3.6 * SMALLEST_PANE_FONT;

    int levels = MIN(moment_trace(moment)->root->depth, MOST_LEVELS);
    if (moment->fold_depth > 0)
        levels = MIN(levels, moment->fold_depth);
    if (!moment_has_pegs(moment) && node_prints(moment_trace(moment)->root) > 0)
        levels++;
    return levels * level_height;
}

static double height_of_tree(const Moment *moment, double width, TextMeasure *measure)
{
    if (is_drawn_in_full(moment))
        return page_of(PAPER_INSET).size.height * width / page_of(PAPER_INSET).size.width;
    return height_of_levels(moment, width, measure);
}

const PanePicture calls_picture = {
    .draw = draw_calls,
    .wanted_width = wanted_width,
    .wanted_height = height_of_levels,
    .title = MSG_EXHIBIT_TREE,
    .is_wide = true,
};

const PanePicture tree_picture = {
    .draw = draw_tree,
    .wanted_width = wanted_width,
    .wanted_height = height_of_tree,
    .explains_itself = true,
    .is_wide = true,
};
