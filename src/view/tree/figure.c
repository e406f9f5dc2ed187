/* Fits a tree to its paper, by trying less detail first and then fewer levels. */
#include "view/tree/figure.h"

#include <assert.h>

#include "base/text.h"
#include "messages/error.h"
#include "trace/repeats.h"
#include "view/tree/call_fit.h"

enum { MOST_CALLS_ON_A_PAGE = 255, TITLE_FONT = 24 };

static double title_height(const Figure *figure)
{
    return figure->options.title != NULL ? 1.8 * TITLE_FONT : 0;
}

Size figure_room(const Figure *figure)
{
    Size room = page_room(figure->options.paper);
    room.height -= title_height(figure);
    return room;
}

/* Lays the figure out in its present style, and says whether that fits. */
static bool lay_out(Figure *figure, int font_size)
{
    Size room = figure_room(figure);
    figure->style.font_size = font_size;
    tree_layout_clear(&figure->layout);
    figure->layout = tree_layout_to_fill(&figure->style, room);
    pool_clear(figure->style.narrator.pool);
    return size_fits(figure->layout.size, room);
}

static int smallest_font(const Figure *figure)
{
    return page_of(figure->options.paper).smallest_font;
}

void figure_shorten_names(Figure *figure)
{
    if (!style_has_pegs(&figure->style)) {
        figure->style.detail = DETAIL_COMPACT;
        return;
    }

    Narrator *narrator = &figure->style.narrator;
    bool wants_narrow = figure->style.detail >= DETAIL_COMPACT;
    short_names_choose(trace_puzzle(narrator->trace), wants_narrow, &figure->short_names);
    narrator->peg_names = figure->short_names.of;
}

/* False if the tree would have more than most_calls. */
static bool set_depth(Figure *figure, int depth, int most_calls)
{
    g_clear_pointer(&figure->tree, tree_free);
    figure->tree = tree_new(figure->style.narrator.trace, &figure->options, depth, most_calls);
    figure->style.tree = figure->tree;
    return figure->tree != NULL;
}

/* Tries the tree at a depth with less and less detail, down to least_detail, until it fits. */
static bool fit_at_depth(Figure *figure, int depth, Detail least_detail)
{
    static const struct {
        Detail detail;
        bool shortens_names;
    } attempts[] = {{DETAIL_FULL, false}, {DETAIL_BRIEF, false},   {DETAIL_FULL, true},
                    {DETAIL_BRIEF, true}, {DETAIL_COMPACT, false}, {DETAIL_COMPACT, true},
                    {DETAIL_BARE, false}, {DETAIL_BARE, true}};
    if (!set_depth(figure, depth, MOST_CALLS_ON_A_PAGE))
        return false;

    for (size_t i = 0; i < G_N_ELEMENTS(attempts) && attempts[i].detail <= least_detail; i++) {
        figure->style.detail = attempts[i].detail;
        figure->style.narrator.peg_names = NULL;
        if (attempts[i].shortens_names)
            figure_shorten_names(figure);

        if (lay_out(figure, smallest_font(figure)))
            return true;
    }
    return false;
}

/* A whole tree is worth its captions. Once we must fold anyway, we keep them. */
static int depth_that_fits(Figure *figure)
{
    if (fit_at_depth(figure, NO_FOLDING, DETAIL_BARE))
        return NO_FOLDING;

    for (int depth = 1;; depth++) {
        bool deeper_fits = fit_at_depth(figure, depth + 1, DETAIL_BRIEF);
        if (!deeper_fits || !figure->tree->is_folded)
            return depth;
    }
}

static void enlarge_text(Figure *figure)
{
    for (int size = figure->style.font_size; size < LARGEST_TREE_FONT; size++) {
        if (!lay_out(figure, size + 1)) {
            lay_out(figure, size);
            return;
        }
    }
}

static bool arrange_tree(Figure *figure, HanoiError *error)
{
    int depth = figure->options.depth;
    if (depth == FOLD_TO_FIT)
        depth = depth_that_fits(figure);
    if (fit_at_depth(figure, depth, DETAIL_BARE)) {
        enlarge_text(figure);
        return true;
    }

    /* It needs a larger page in any case, so it may as well have every detail. */
    if (!set_depth(figure, depth, MAX_PICTURE_CALLS))
        return FAIL(error, MSG_TREE_TOO_LARGE, NUMBER("limit", MAX_PICTURE_CALLS));
    figure->style.detail = DETAIL_FULL;
    figure->style.narrator.peg_names = NULL;
    lay_out(figure, smallest_font(figure));
    return true;
}

/* The same for a run without pegs. */
static bool arrange_calls(Figure *figure, HanoiError *error)
{
    TreeStyle *style = &figure->style;
    const TreeOptions *options = &figure->options;
    g_auto(CallFit) fit = {style, figure_room(figure), .smallest_font = smallest_font(figure)};

    if (options->depth == FOLD_TO_FIT) {
        call_fit_fold(&fit, NO_FOLDING);
    } else {
        Tree *tree = tree_new(style->narrator.trace, options, options->depth, MAX_PICTURE_CALLS);
        if (tree == NULL)
            return FAIL(error, MSG_TREE_TOO_LARGE, NUMBER("limit", MAX_PICTURE_CALLS));
        call_fit_try(&fit, tree);
    }

    figure->layout = call_fit_lay_out(&fit);
    figure->tree = g_steal_pointer(&fit.tree);
    return true;
}

/* The notes tell these, and are measured too often to work them out each time. */
static void count_repeated_work(TreeStyle *style)
{
    const Trace *trace = style->narrator.trace;
    style->distinct_calls = trace_distinct_calls(trace);

    bool has_repeats = (Count)style->distinct_calls < trace->root->total[UNIT_CALLS];
    if (has_repeats && trace_keeping(trace, NULL) == RESULTS_CAN_BE_KEPT) {
        g_autoptr(Trace) kept = trace_with_results_kept(trace);
        style->calls_if_kept = kept->root->total[UNIT_CALLS];
    }
}

/* How many rows all the edges of a merged tree cross together. */
static long rows_crossed(const Tree *tree)
{
    /* With a gap few rows are drawn, whatever their numbers are. */
    if (tree->hidden_calls > 0)
        return tree->links->len;

    long rows = 0;
    for (guint i = 0; i < tree->links->len; i++) {
        Link link = g_array_index(tree->links, Link, i);
        rows += tree_item(tree, link.callee)->row - tree_item(tree, link.caller)->row;
    }
    return rows;
}

static bool arrange_merged_tree(Figure *figure, HanoiError *error)
{
    figure->tree = tree_new_merged(figure->style.narrator.trace, &figure->options, error);
    if (figure->tree == NULL)
        return false;

    bool has_pegs = style_has_pegs(&figure->style);
    figure->style.tree = figure->tree;
    figure->style.font_size = smallest_font(figure);
    figure->style.detail = has_pegs ? DETAIL_BRIEF : DETAIL_FULL;

    if (rows_crossed(figure->tree) > MAX_MERGED_SPAN)
        return FAIL(error, has_pegs ? MSG_MERGED_TOO_LARGE : MSG_MERGED_CALLS_TOO_MANY,
                    NUMBER("limit", MAX_PICTURE_CALLS));
    return true;
}

Figure *figure_new(const Trace *trace, const TreeOptions *options, TextMeasure *measure,
                   HanoiError *error)
{
    g_autoptr(Figure) figure = g_new0(Figure, 1);
    TextPool *pool = pool_new((TextOptions){.language = options->text_options.language});
    figure->options = *options;
    figure->cursor = cursor_new(trace);
    figure->style = (TreeStyle){
        .narrator = {.pool = pool, .trace = trace},
        .options = &figure->options,
        .measure = measure,
    };
    if (options->marks_state)
        figure_mark_step(figure, options->step);

    if (!trace_has_pegs(trace))
        count_repeated_work(&figure->style);

    bool arranged;
    if (options->merge)
        arranged = arrange_merged_tree(figure, error);
    else if (trace_has_pegs(trace))
        arranged = arrange_tree(figure, error);
    else
        arranged = arrange_calls(figure, error);
    return arranged ? g_steal_pointer(&figure) : NULL;
}

void figure_free(Figure *figure)
{
    g_clear_pointer(&figure->tree, tree_free);
    tree_layout_clear(&figure->layout);
    cursor_free(figure->cursor);
    pool_free(figure->style.narrator.pool);
    g_free(figure);
}

void figure_mark_step(Figure *figure, Count step)
{
    cursor_seek(figure->cursor, UNIT_STEPS, step);
    figure->style.cursor = figure->cursor;
}

/* In the largest font that fits a width. */
static Grid *title_grid(const Figure *figure, double width)
{
    g_autofree char *text = text_make_printable(figure->options.title);
    Grid *grid = grid_new(figure->style.measure, TITLE_FONT);
    GridCell cell = {text, .font_size = TITLE_FONT, .bold = true};
    while (cell.font_size > 1 && grid_needed_width(grid, cell) > width)
        cell.font_size--;

    grid_add_line(grid, cell);
    return grid;
}

void figure_put_on_page(const Figure *figure, Diagram *diagram)
{
    /* Centring makes room above and below, and only that above is kept. */
    double above = title_height(figure);
    diagram_centre_on(diagram, (Size){diagram->size.width, diagram->size.height + 2 * above});
    diagram->size.height -= above;
    diagram_centre_on(diagram, page_around(diagram->size, figure->options.paper));
    if (figure->options.title == NULL)
        return;

    double margin = page_of(figure->options.paper).margin;
    Grid *title = title_grid(figure, diagram->size.width - 2 * margin);
    Point middle = {margin + grid_size(title).width / 2, margin + grid_size(title).height / 2};
    diagram_add_node(diagram, "title", title, middle);
}

Diagram *figure_diagram(const Figure *figure)
{
    assert(!figure->options.merge);
    Diagram *diagram = tree_diagram(&figure->style, &figure->layout);
    pool_clear(figure->style.narrator.pool);

    figure_put_on_page(figure, diagram);
    return diagram;
}

Scene *figure_scene(const Figure *figure)
{
    g_autoptr(Diagram) diagram = figure_diagram(figure);
    return diagram_scene(diagram);
}
