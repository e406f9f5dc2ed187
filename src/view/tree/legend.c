/* Chooses the lines of a tree's legend and of its notes. */
#include "view/tree/legend.h"

#include "base/text.h"
#include "view/tree/call_legend.h"
#include "view/tree/wording.h"

enum { LONGEST_FAILURE_LINE = 46 }; /* in character cells */

static void add_line(Grid *grid, const char *text)
{
    grid_add_line(grid, (GridCell){text, .flush_left = true});
}

static const Function *first_function(const Tree *tree)
{
    int index = 1;
    while (!item_is_frame(tree_item(tree, index)))
        index++;
    return tree_item(tree, index)->frame->function;
}

Grid *tree_legend(const TreeStyle *style)
{
    if (!style_has_pegs(style))
        return any_tree_legend(style);

    Grid *legend = grid_new(style->measure, style->font_size);
    if (style->options->calls_only)
        return legend;

    TextPool *pool = style->narrator.pool;
    const Tree *tree = style->tree;
    const Function *function = first_function(tree);
    bool is_blank = style->options->blank_from > 0;
    bool shows_swaps = !is_blank && tree->calls > 1;

    add_line(legend, phrase_role_key(&style->narrator, function));
    add_line(legend, SAY(pool, is_blank ? MSG_LEGEND_BLANK : MSG_LEGEND_COLOURS));
    if (is_blank && !tree_is_merged(tree))
        add_line(legend, SAY(pool, MSG_LEGEND_MOVE_ROW));
    if (shows_swaps)
        add_line(legend, SAY(pool, MSG_LEGEND_SWAP));
    if (tree->has_rounds)
        add_line(legend, SAY(pool, MSG_LEGEND_ROUNDS));

    if (tree_is_merged(tree)) {
        add_line(legend, SAY(pool, MSG_LEGEND_RUNS));
        if (shows_swaps)
            add_line(legend, SAY(pool, MSG_LEGEND_LINKS,
                                 TEXT("from", function_role_name(function, HANOI_FROM)),
                                 TEXT("to", function_role_name(function, HANOI_TO)),
                                 TEXT("aux", function_role_name(function, HANOI_AUX))));
    } else if (tree->is_folded) {
        add_line(legend, SAY(pool, MSG_LEGEND_BUNDLE));
    }
    return legend;
}

/* For a student to fill in. */
static void add_name_lines(Grid *notes, TextPool *pool)
{
    static const Message headings[] = {MSG_SHEET_NAME, MSG_SHEET_STUDENT_NUMBER, MSG_SHEET_CLASS};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        add_line(notes, pool_printf(pool, "%s ______________", SAY(pool, headings[i])));
}

static void add_failure(Grid *notes, const Narrator *narrator)
{
    g_auto(GStrv) lines = text_wrap(failure_text(narrator), LONGEST_FAILURE_LINE);
    for (char **line = lines; *line != NULL; line++)
        grid_add_line(notes, (GridCell){*line, COLOUR_ALARM, .bold = true, .flush_left = true});
}

static void add_rules(Grid *notes, const Narrator *narrator)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    if (puzzle->alternates)
        add_line(notes, SAY(narrator->pool, MSG_LEGEND_SHADES));
    else if (puzzle_has_special_rules(puzzle))
        add_line(notes, phrase_conditions(narrator));
}

static void add_short_names(Grid *notes, const Narrator *narrator)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *short_name = narrator->peg_names[peg];
        if (short_name != puzzle->names[peg])
            add_line(notes, pool_printf(narrator->pool, "%s = %s", short_name, puzzle->names[peg]));
    }
}

Grid *tree_notes(const TreeStyle *style)
{
    const Narrator *narrator = &style->narrator;
    const TreeOptions *options = style->options;
    TextPool *pool = narrator->pool;
    int font_size = style_has_pegs(style) ? style->font_size : any_legend_font(style);
    Grid *notes = grid_new(style->measure, font_size);
    if (style->is_in_pane)
        return notes;

    bool is_handout = options->paper == PAPER_A4 || options->paper == PAPER_LETTER;
    if (is_handout && tree_hides_results(options))
        add_name_lines(notes, pool);

    if (!style_has_pegs(style)) {
        add_any_tree_notes(notes, style);
        return notes;
    }

    if (!options->calls_only) {
        add_failure(notes, narrator);
        add_rules(notes, narrator);
    }

    if (style->cursor != NULL) {
        const char *step = pool_brief_count(pool, style->cursor->done[UNIT_STEPS]);
        add_line(notes, SAY(pool, MSG_LEGEND_MOMENT, TEXT("step", step)));
        add_line(notes, SAY(pool, MSG_LEGEND_STATES));
    }

    if (style->detail >= DETAIL_COMPACT && options->numbering != NUMBER_NOTHING)
        add_line(notes, SAY(pool, MSG_LEGEND_NUMBERS));
    if (narrator->peg_names != NULL)
        add_short_names(notes, narrator);
    return notes;
}
