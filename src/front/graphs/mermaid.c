/* Writes a tree's items as the nodes of a Mermaid flowchart, and then its edges. */
#include "front/graphs/mermaid.h"

#include "base/text.h"
#include "messages/error.h"
#include "view/tree/call_boxes.h"
#include "view/tree/wording.h"

enum { MOST_CALLS_THAT_FIT = 31, MOST_PRINTS = 4, LONGEST_PRINT = 60 };

typedef struct {
    Narrator narrator;
    const Tree *tree;
    const TreeOptions *options;
    const Cursor *cursor; /* the moment to mark, or NULL */
    GString *text;
    int edges;
} Chart;

static bool fail_too_large(HanoiError *error)
{
    return FAIL(error, MSG_MERMAID_TOO_LARGE, NUMBER("edges", MAX_MERMAID_EDGES),
                NUMBER("characters", MAX_MERMAID_CHARACTERS));
}

static int depth_that_fits(const Trace *trace, const TreeOptions *options)
{
    for (int depth = 1;; depth++) {
        g_autoptr(Tree) deeper = tree_new(trace, options, depth + 1, MOST_CALLS_THAT_FIT);
        if (deeper == NULL)
            return depth;
        if (!deeper->is_folded)
            return NO_FOLDING;
    }
}

Tree *mermaid_tree(const Trace *trace, const TreeOptions *options, HanoiError *error)
{
    if (options->merge)
        return tree_new_merged(trace, options, error);

    int depth = options->depth;
    if (depth == FOLD_TO_FIT && !trace_has_pegs(trace)) {
        Tree *chain = tree_new_chain(trace, options, MOST_CALLS_THAT_FIT);
        if (chain != NULL)
            return chain;
    }
    if (depth == FOLD_TO_FIT)
        depth = depth_that_fits(trace, options);

    Tree *tree = tree_new(trace, options, depth, MAX_MERMAID_EDGES + 1);
    if (tree == NULL)
        fail_too_large(error);
    else
        tree_mark_repeats(tree, trace, options);
    return tree;
}

/* ---- Labels ---- */

/* A label is HTML, Markdown and Mermaid's own syntax at once, so few signs are safe in it. */
static const char *quote(const Chart *chart, const char *text)
{
    GString *label = g_string_new("\"");
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            g_string_append(label, "<br/>");
        else if (*text == '"')
            g_string_append(label, "#quot;");
        else if (*text == '<')
            g_string_append(label, "#lt;");
        else if (g_ascii_ispunct(*text) && strchr("(),=", *text) == NULL)
            g_string_append_printf(label, "#%d;", *text);
        else
            g_string_append_c(label, *text);
    }
    g_string_append_c(label, '"');
    return pool_keep(chart->narrator.pool, g_string_free(label, FALSE));
}

static bool shows_repeat(const Chart *chart, const Item *item)
{
    return item->is_repeat && item_state(item, chart->cursor) != STATE_FUTURE;
}

/* The lines under a call of a run without pegs. */
static const char *with_ending(const Chart *chart, const Item *item, const char *call)
{
    TextPool *pool = chart->narrator.pool;
    const Node *node = item->node;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    strings_add(lines, call);

    bool has_ending = node->result != NULL || node->is_cut;
    if (has_ending && tree_hides_results(chart->options))
        strings_add(lines, SAY(pool, MSG_ENDING_RETURNS_VALUE, TEXT("value", BLANK)));
    else if (has_ending && item_has_ended(item, chart->cursor))
        strings_add(lines, ending_text(pool, node));

    if (shows_repeat(chart, item))
        strings_add(lines, SAY(pool, repeat_key(chart->narrator.trace)));
    if (item->is_folded)
        strings_add(lines,
                    SAY(pool, MSG_TREE_CALLS_BELOW, COUNT("calls", node->total[UNIT_CALLS] - 1)));
    return pool_join(pool, "\n", lines);
}

static const char *print_text(const Chart *chart, const Item *item)
{
    TextPool *pool = chart->narrator.pool;
    int count = (int)(item->last_step - item->first_step) + 1;

    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (int i = 0; i < MIN(count, MOST_PRINTS); i++) {
        g_autofree char *text = text_clip(item->event[i].text, LONGEST_PRINT, "…");
        strings_add(lines, SAY(pool, MSG_TRACE_PRINT, TEXT("text", item->is_blank ? BLANK : text)));
    }
    if (count > MOST_PRINTS)
        strings_add(lines, "…");
    return pool_join(pool, "\n", lines);
}

static const char *frame_text(const Chart *chart, const Item *item)
{
    TextPool *pool = chart->narrator.pool;
    const char *call =
        phrase_call(&chart->narrator, item->frame, item->is_blank ? CALL_BLANK : CALL_PLAIN);
    if (!trace_has_pegs(chart->narrator.trace))
        call = with_ending(chart, item, call);
    if (item->runs > 0)
        return pool_printf(pool, "%s\n× %s", call, pool_count(pool, item->runs));

    const char *number = item_number_text(&chart->narrator, item, chart->options->numbering);
    if (*number == '\0')
        return call;
    return pool_printf(pool, "%s\n%s", number, call);
}

static const char *bundle_text(const Narrator *narrator, const Item *item)
{
    if (!trace_has_pegs(narrator->trace))
        return prints_text(narrator->pool, item);
    if (!item->is_blank)
        return phrase_achievement(narrator, item->event);

    Count moves = event_total(item->event, UNIT_MOVES);
    return SAY(narrator->pool, MSG_MOVE_COUNT, COUNT("moves", moves));
}

static const char *move_text(const Narrator *narrator, const Item *item)
{
    TextPool *pool = narrator->pool;
    const char *number = SAY(pool, MSG_TREE_MOVE_NUMBER, COUNT("number", item->number));
    if (item->is_blank)
        return pool_printf(pool, "%s\n" BLANK " → " BLANK, number);

    Move move = event_move(item->event);
    const char *disk = SAY(pool, MSG_ONE_DISK, NUMBER("disk", move.disk));
    const char *from = phrase_peg_name(narrator, move.from);
    const char *to = phrase_peg_name(narrator, move.to);
    const char *text = pool_printf(pool, "%s\n%s\n%s → %s", number, disk, from, to);

    if (event_is_illegal(item->event))
        return pool_printf(pool, "%s\n%s", text, SAY(pool, MSG_TREE_FAULT));
    return text;
}

static const char *item_text(const Chart *chart, const Item *item)
{
    if (item->kind == ITEM_GAP)
        return gap_text(&chart->narrator, chart->tree);
    if (item->kind == ITEM_BUNDLE)
        return bundle_text(&chart->narrator, item);
    if (item->kind == ITEM_PRINT)
        return print_text(chart, item);
    if (item->kind == ITEM_MOVE)
        return move_text(&chart->narrator, item);
    return frame_text(chart, item);
}

/* ---- The chart ---- */

/* A call has square corners, and anything else round ones. */
static void add_node(Chart *chart, int index)
{
    static const char *const classes[] = {[STATE_UNMARKED] = "",
                                          [STATE_FINISHED] = ":::finished",
                                          [STATE_LIVE] = ":::live",
                                          [STATE_FUTURE] = ":::future"};
    const Item *item = tree_item(chart->tree, index);
    const char *label = quote(chart, item_text(chart, item));
    const char *class = classes[item_state(item, chart->cursor)];
    if (shows_repeat(chart, item) && item_state(item, chart->cursor) != STATE_LIVE)
        class = ":::repeat";

    if (item_is_frame(item))
        g_string_append_printf(chart->text, "    n%d[%s]%s\n", index, label, class);
    else
        g_string_append_printf(chart->text, "    n%d(%s)%s\n", index, label, class);
}

static void add_edge(Chart *chart, int from, int to, const Frame *before)
{
    const Item *item = tree_item(chart->tree, to);
    g_string_append_printf(chart->text, "    n%d %s", from, item_is_at_foot(item) ? "-.-" : "-->");

    if (before != NULL && !item->is_blank && trace_has_pegs(chart->narrator.trace)) {
        const char *swap = phrase_swap(&chart->narrator, before, item->frame);
        g_string_append_printf(chart->text, "|%s|", quote(chart, swap));
    }

    g_string_append_printf(chart->text, " n%d\n", to);
    chart->edges++;
}

static void add_edges(Chart *chart)
{
    const Tree *tree = chart->tree;
    if (tree_is_merged(tree)) {
        for (guint i = 0; i < tree->links->len; i++) {
            Link link = g_array_index(tree->links, Link, i);
            const Frame *before = link.event != NULL ? link.event->frame : NULL;
            add_edge(chart, link.caller, link.callee, before);
        }
        return;
    }

    for (int i = 1; i < tree_size(tree); i++) {
        const Item *item = tree_item(tree, i);
        if (item->source > 0)
            add_edge(chart, item->source, i, item->before);
    }
}

bool mermaid_export(const Trace *trace, const Tree *tree, const TreeOptions *options, Sink *sink,
                    HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = options->text_options.language});
    g_autoptr(GString) text = g_string_new("flowchart TD\n");
    g_autoptr(Cursor) cursor = NULL;
    if (options->marks_state) {
        cursor = cursor_new(trace);
        cursor_seek(cursor, UNIT_STEPS, options->step);
    }

    Chart chart = {{.pool = pool, .trace = trace}, tree, options, cursor, text, .edges = 0};
    for (int i = 1; i < tree_size(tree); i++)
        add_node(&chart, i);
    add_edges(&chart);

    const char *failure = failure_text(&chart.narrator);
    if (*failure != '\0')
        g_string_append_printf(text, "    failure[%s]\n", quote(&chart, failure));
    if (options->marks_state)
        g_string_append(text,
                        "    classDef finished fill:#EEEEEE,color:#000000\n"
                        "    classDef live fill:#000000,color:#FFFFFF\n"
                        "    classDef future fill:#FFFFFF,color:#555555,stroke-dasharray:4\n");
    if (tree->has_repeats)
        g_string_append(text, "    classDef repeat fill:" REPEAT_FILL
                              ",color:#000000,stroke-dasharray:4\n");

    if (chart.edges > MAX_MERMAID_EDGES || g_utf8_strlen(text->str, -1) > MAX_MERMAID_CHARACTERS)
        return fail_too_large(error);
    sink_text(sink, text->str);
    return true;
}
