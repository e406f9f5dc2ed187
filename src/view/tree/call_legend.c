/* Explains only the marks that the tree has at some moment. */
#include "view/tree/call_legend.h"

#include "base/text.h"
#include "explain/repeats.h"
#include "view/tree/call_boxes.h"
#include "view/tree/wording.h"

enum { LONGEST_NOTE_LINE = 44 /* in character cells */, MOST_NOTE_LINES = 6 };

typedef struct {
    bool results, exceptions, cuts, prints;
} Marks;

static Marks marks_in(const Tree *tree)
{
    Marks marks = {0};
    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        if (item_is_at_foot(item))
            marks.prints = true;
        if (item->kind != ITEM_CALL)
            continue;

        if (tree_is_merged(tree) && node_prints(item->node) > 0)
            marks.prints = true;
        if (item->node->is_cut)
            marks.cuts = true;
        else if (item->node->throws)
            marks.exceptions = true;
        else if (item->node->result != NULL)
            marks.results = true;
    }
    return marks;
}

int any_legend_font(const TreeStyle *style)
{
    int smallest = page_of(style->options->paper).smallest_font;
    return smallest + MAX(0, style->font_size - smallest) / 3;
}

static void add_key(Grid *legend, GridCell sample, const char *meaning)
{
    sample.least_width = legend->font_size * 8 / 5;
    GridCell cells[] = {sample, {meaning, COLOUR_DARK, .flush_left = true}};
    grid_add_row(legend, cells, G_N_ELEMENTS(cells));
}

Grid *any_tree_legend(const TreeStyle *style)
{
    Grid *legend = grid_new(style->measure, any_legend_font(style));
    if (style->options->calls_only || style->is_in_pane)
        return legend;

    TextPool *pool = style->narrator.pool;
    const Tree *tree = style->tree;
    Marks marks = marks_in(tree);
    bool is_blank = tree_hides_results(style->options);
    legend->spacing = legend->font_size / 3;
    legend->is_rounded = true;

    if (marks.results && is_blank)
        add_key(legend, (GridCell){"", .boxed = true}, SAY(pool, MSG_KEY_RESULT));
    if (marks.results && !is_blank)
        add_key(legend, (GridCell){"", .fill = BADGE_FILL}, SAY(pool, MSG_KEY_RESULT));
    if (tree->has_repeats)
        add_key(legend, (GridCell){"", .fill = REPEAT_FILL, .boxed = true, .dashed = true},
                SAY(pool, repeat_key(style->narrator.trace)));
    if (marks.prints)
        add_key(legend, (GridCell){"", .fill = OUTPUT_FILL},
                SAY(pool, tree_is_merged(tree) ? MSG_KEY_PRINTED : MSG_KEY_PRINTED_IN_ORDER));
    if (marks.exceptions && !is_blank)
        add_key(legend, (GridCell){EXCEPTION_SIGN, COLOUR_WHITE, COLOUR_ALARM, .bold = true},
                SAY(pool, MSG_KEY_EXCEPTION));
    if (marks.cuts)
        add_key(legend, (GridCell){NO_RETURN_SIGN, COLOUR_WHITE, COLOUR_ALARM, .bold = true},
                SAY(pool, MSG_ENDING_NEVER));
    if (style->cursor != NULL)
        add_key(legend, (GridCell){"?", .fill = RUNNING_FILL, .boxed = true},
                SAY(pool, MSG_KEY_RUNNING));
    if (tree_is_merged(tree))
        add_key(legend, (GridCell){.text = "×"}, SAY(pool, MSG_KEY_RUNS));
    if (tree->is_folded)
        add_key(legend, (GridCell){.text = "(+ …)"}, SAY(pool, MSG_KEY_FOLDED));
    return legend;
}

static void add_note(Grid *notes, const char *text, const char *colour)
{
    g_auto(GStrv) lines = text_wrap(text, LONGEST_NOTE_LINE);
    for (int i = 0; lines[i] != NULL && i < MOST_NOTE_LINES; i++) {
        bool is_cut_here = i == MOST_NOTE_LINES - 1 && lines[i + 1] != NULL;
        grid_add_line(notes, (GridCell){is_cut_here ? "…" : lines[i], colour, .flush_left = true});
    }
}

static void add_counts(Grid *notes, const TreeStyle *style)
{
    TextPool *pool = style->narrator.pool;
    const Trace *trace = style->narrator.trace;
    Count calls = trace->root->total[UNIT_CALLS];

    Message message = (Count)style->distinct_calls < calls ? MSG_TREE_COUNTS : MSG_TREE_COUNT;
    add_note(notes,
             SAY(pool, message, COUNT("calls", calls), NUMBER("distinct", style->distinct_calls)),
             COLOUR_DARK);

    if (trace->calls_unless_kept > 0)
        add_note(notes, explain_saving(pool, trace), COLOUR_DARK);
    else if (style->calls_if_kept > 0 && style->calls_if_kept < calls)
        add_note(notes, SAY(pool, MSG_TREE_IF_KEPT, COUNT("kept", style->calls_if_kept)),
                 COLOUR_DARK);
}

void add_any_tree_notes(Grid *notes, const TreeStyle *style)
{
    TextPool *pool = style->narrator.pool;
    const TreeOptions *options = style->options;
    if (!options->calls_only) {
        /* The counts are those of the whole run, and a student may be asked for them. */
        if (tree_hides_results(options))
            add_note(notes, SAY(pool, MSG_LEGEND_BLANK), COLOUR_DARK);
        else if (options->root <= 1)
            add_counts(notes, style);
        add_note(notes, failure_text(&style->narrator), COLOUR_ALARM);
    }

    if (style->cursor != NULL) {
        const char *step = pool_brief_count(pool, style->cursor->done[UNIT_STEPS]);
        add_note(notes, SAY(pool, MSG_TREE_MOMENT, TEXT("step", step)), COLOUR_DARK);
    }
    if (options->numbering != NUMBER_NOTHING)
        add_note(notes, SAY(pool, numbering_key(options->numbering)), COLOUR_DARK);
    if (style->detail >= DETAIL_COMPACT)
        add_note(notes, SAY(pool, MSG_TREE_ONLY_ARGUMENTS), COLOUR_DARK);
}
