#include "front/graphs/figure.h"

#include "messages/error.h"

enum { MOST_CALLS_ON_A_PAGE = 255 };

Page page_of(Paper paper)
{
    static const Page pages[] = {
        [PAPER_SLIDE] = {{960, 540}, 10, 12},
        [PAPER_A4] = {{842, 595}, 16, 10},
        [PAPER_LETTER] = {{792, 612}, 16, 10},
        [PAPER_INSET] = {{498, 228}, 3, 9},
    };
    return pages[paper];
}

GraphSize page_around(GraphSize drawing, Paper paper)
{
    Page page = page_of(paper);
    GraphSize needed = {drawing.width + 2 * page.margin, drawing.height + 2 * page.margin};
    return needed.width <= page.size.width && needed.height <= page.size.height ? page.size
                                                                                : needed;
}

/* Lays the figure out as its look now stands, and says whether that fits. */
static bool lay_out(Figure *figure, int text_size)
{
    Page page = page_of(figure->options.paper);
    GraphSize room = {page.size.width - 2 * page.margin, page.size.height - 2 * page.margin};
    figure->look.size = text_size;
    layout_clear(&figure->layout);
    figure->layout = layout_tree(&figure->look, room);
    pool_clear(figure->look.narrator.pool);

    GraphSize size = figure->layout.size;
    figure->page = page_around(size, figure->options.paper);
    return size.width <= room.width && size.height <= room.height;
}

/* Tries the tree with less and less detail, up to least, until it fits. */
static bool find_look(Figure *figure, Detail least)
{
    static const struct {
        Detail detail;
        bool shortens_names;
    } looks[] = {{DETAIL_FULL, false}, {DETAIL_BRIEF, false},   {DETAIL_FULL, true},
                 {DETAIL_BRIEF, true}, {DETAIL_COMPACT, false}, {DETAIL_COMPACT, true},
                 {DETAIL_BARE, false}, {DETAIL_BARE, true}};
    Narrator *narrator = &figure->look.narrator;
    for (size_t i = 0; i < G_N_ELEMENTS(looks) && looks[i].detail <= least; i++) {
        figure->look.detail = looks[i].detail;
        short_names_choose(trace_puzzle(narrator->trace), looks[i].detail >= DETAIL_COMPACT,
                           &figure->short_names);
        narrator->peg_names = looks[i].shortens_names ? figure->short_names.of : NULL;
        if (lay_out(figure, page_of(figure->options.paper).least_text))
            return true;
    }
    return false;
}

static bool set_tree(Figure *figure, int depth, int most_calls)
{
    g_clear_pointer(&figure->tree, tree_free);
    figure->tree = tree_new(figure->look.narrator.trace, &figure->options, depth, most_calls);
    figure->look.tree = figure->tree;
    return figure->tree != NULL;
}

static bool fits_at_depth(Figure *figure, int depth, Detail least)
{
    return set_tree(figure, depth, MOST_CALLS_ON_A_PAGE) && find_look(figure, least);
}

/* A whole tree is worth its captions. Once we must fold anyway, we keep them. */
static int depth_that_fits(Figure *figure)
{
    if (fits_at_depth(figure, NO_FOLDING, DETAIL_BARE))
        return NO_FOLDING;
    int depth = 1;
    while (fits_at_depth(figure, depth + 1, DETAIL_BRIEF) && figure->tree->is_folded)
        depth++;
    return depth;
}

static void enlarge_text(Figure *figure)
{
    int size = figure->look.size;
    while (size < LARGEST_TEXT && lay_out(figure, size + 1))
        size++;
    lay_out(figure, size);
}

static bool arrange(Figure *figure)
{
    int depth = figure->options.depth;
    if (depth == FOLD_TO_FIT)
        depth = depth_that_fits(figure);
    if (fits_at_depth(figure, depth, DETAIL_BARE)) {
        enlarge_text(figure);
        return true;
    }
    if (!set_tree(figure, depth, MAX_PICTURE_CALLS))
        return false;
    figure->look.detail = DETAIL_FULL;
    figure->look.narrator.peg_names = NULL;
    lay_out(figure, page_of(figure->options.paper).least_text);
    return true;
}

static bool is_too_tangled(const Tree *tree)
{
    long span = 0;
    for (guint i = 0; i < tree->links->len; i++) {
        Link link = g_array_index(tree->links, Link, i);
        int rows = tree_item(tree, link.callee)->row - tree_item(tree, link.caller)->row;
        span += tree->hidden_calls > 0 ? 1 : rows;
    }
    return span > MAX_MERGED_SPAN;
}

static bool arrange_merged(Figure *figure)
{
    figure->look.tree = figure->tree =
        tree_new_merged(figure->look.narrator.trace, &figure->options);
    figure->look.size = page_of(figure->options.paper).least_text;
    figure->look.detail = DETAIL_BRIEF;
    figure->page = page_of(figure->options.paper).size;
    return !is_too_tangled(figure->tree);
}

Figure *figure_new(const Trace *trace, const TreeOptions *options, HanoiError *error)
{
    Figure *figure = g_new0(Figure, 1);
    figure->options = *options;
    figure->moment = cursor_new(trace);
    figure->look = (Look){
        .narrator = {.pool = pool_new((TextOptions){.language = options->text_options.language}),
                     .trace = trace},
        .options = &figure->options,
        .ruler = ruler_new(),
    };
    if (options->marks_state)
        figure_mark_step(figure, options->step);
    if (options->merge ? arrange_merged(figure) : arrange(figure))
        return figure;
    figure_free(figure);
    FAIL(error, options->merge ? MSG_MERGED_TOO_LARGE : MSG_TREE_TOO_LARGE,
         NUMBER("limit", MAX_PICTURE_CALLS));
    return NULL;
}

void figure_free(Figure *figure)
{
    g_clear_pointer(&figure->tree, tree_free);
    layout_clear(&figure->layout);
    cursor_free(figure->moment);
    pool_free(figure->look.narrator.pool);
    ruler_free(figure->look.ruler);
    g_free(figure);
}

void figure_mark_step(Figure *figure, Count step)
{
    cursor_seek(figure->moment, UNIT_STEPS, step);
    figure->look.moment = figure->moment;
}
