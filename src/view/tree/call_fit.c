/* Lays a tree out again and again, with less detail, smaller text or fewer levels. */
#include "view/tree/call_fit.h"

enum {
    MOST_CALLS = 127,
    NO_FIT = 0,
    FEWEST_CHAIN_ROWS = 3, /* its first call, the gap and its last */
    FONT_WORTH_A_DETAIL = 3,
};

/* No row can be lower than this, in font sizes. */
static const double LEAST_ROW_PITCH = 2.5;

static int most_rows(const CallFit *fit)
{
    return (int)(fit->room.height / (LEAST_ROW_PITCH * fit->smallest_font)) + 1;
}

static bool fits_as(const CallFit *fit, Detail detail, int font_size)
{
    if (fit->tree->rows > most_rows(fit))
        return false;

    fit->style->detail = detail;
    fit->style->font_size = font_size;
    g_auto(TreeLayout) layout = tree_layout_to_fill(fit->style, fit->room);
    return size_fits(layout.size, fit->room);
}

bool call_fit_try(CallFit *fit, Tree *tree)
{
    TreeStyle *style = fit->style;
    call_fit_clear(fit);
    fit->tree = tree;
    style->tree = tree;
    if (tree == NULL)
        return false;

    /* Shading needs a legend, or a pane's note. */
    if (style->is_in_pane || !style->options->calls_only)
        tree_mark_repeats(tree, style->narrator.trace, style->options);

    for (Detail detail = DETAIL_FULL; detail <= DETAIL_BARE; detail++)
        if (fits_as(fit, detail, fit->smallest_font))
            return true;
    return false;
}

bool call_fit_try_depth(CallFit *fit, int depth)
{
    const TreeStyle *style = fit->style;
    return call_fit_try(fit, tree_new(style->narrator.trace, style->options, depth, MOST_CALLS));
}

/* The end of a chain is its base case, which folding from below would hide. */
static bool fit_chain(CallFit *fit)
{
    const TreeStyle *style = fit->style;
    for (int rows = most_rows(fit); rows >= FEWEST_CHAIN_ROWS; rows--)
        if (call_fit_try(fit, tree_new_chain(style->narrator.trace, style->options, rows)))
            return true;
    return false;
}

void call_fit_fold(CallFit *fit, int depth)
{
    if (call_fit_try_depth(fit, depth))
        return;
    if (depth == NO_FOLDING && fit_chain(fit))
        return;

    int fitting = 1;
    while (fitting != depth && call_fit_try_depth(fit, fitting + 1) && fit->tree->is_folded)
        fitting++;
    call_fit_try_depth(fit, fitting);
}

static int largest_font(const CallFit *fit, Detail detail)
{
    if (!fits_as(fit, detail, fit->smallest_font))
        return NO_FIT;

    int fitting = fit->smallest_font;
    int too_large = LARGEST_TREE_FONT + 1;
    while (fitting + 1 < too_large) {
        int middle = (fitting + too_large) / 2;
        if (fits_as(fit, detail, middle))
            fitting = middle;
        else
            too_large = middle;
    }
    return fitting;
}

TreeLayout call_fit_lay_out(CallFit *fit)
{
    /* Handwriting needs more room than type. */
    bool is_to_fill_in = tree_hides_results(fit->style->options);
    int comfortable = fit->smallest_font * (is_to_fill_in ? 6 : 5) / 4;
    Detail best = DETAIL_FULL;
    int best_font = NO_FIT;
    for (Detail detail = DETAIL_FULL; detail <= DETAIL_BARE && best_font < comfortable; detail++) {
        int font_size = largest_font(fit, detail);
        if (font_size >= best_font + FONT_WORTH_A_DETAIL) {
            best = detail;
            best_font = font_size;
        }
    }

    fit->style->detail = best;
    fit->style->font_size = MAX(best_font, fit->smallest_font);
    return tree_layout_to_fill(fit->style, fit->room);
}

void call_fit_clear(CallFit *fit)
{
    g_clear_pointer(&fit->tree, tree_free);
}
