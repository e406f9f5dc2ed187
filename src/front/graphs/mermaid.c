#include "front/graphs/mermaid.h"

#include "front/graphs/tree_look.h"
#include "messages/error.h"

enum { MOST_CALLS_THAT_FIT = 31 };

typedef struct {
    Narrator narrator;
    const Tree *tree;
    const TreeOptions *options;
    GString *text;
    int edges;
} Chart;

static bool too_large(HanoiError *error)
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
        return tree_new_merged(trace, options);
    int depth = options->depth == FOLD_TO_FIT ? depth_that_fits(trace, options) : options->depth;
    Tree *tree = tree_new(trace, options, depth, MAX_MERMAID_EDGES + 1);
    if (tree == NULL)
        too_large(error);
    return tree;
}

/* A label is HTML, Markdown and Mermaid's own syntax at once, so few signs are safe in it. */
static const char *quote(const Chart *chart, const char *text)
{
    GString *label = g_string_new("\"");
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            g_string_append(label, "<br/>");
        else if (*text == '"' || *text == '<')
            g_string_append(label, *text == '"' ? "#quot;" : "#lt;");
        else if (g_ascii_ispunct(*text) && strchr("(),=", *text) == NULL)
            g_string_append_printf(label, "#%d;", *text);
        else
            g_string_append_c(label, *text);
    }
    g_string_append_c(label, '"');
    return pool_keep(chart->narrator.pool, g_string_free(label, FALSE));
}

static const char *frame_text(const Chart *chart, const Item *item)
{
    TextPool *pool = chart->narrator.pool;
    const char *text =
        phrase_call(&chart->narrator, item->frame, item->is_blank ? CALL_BLANK : CALL_PLAIN);
    const char *number = item_number_text(&chart->narrator, item, chart->options->numbering);
    if (item->runs > 0)
        return pool_printf(pool, "%s\n× %s", text, pool_count(pool, item->runs));
    return *number != '\0' ? pool_printf(pool, "%s\n%s", number, text) : text;
}

static const char *moves_text(const Chart *chart, const Item *item)
{
    const Narrator *narrator = &chart->narrator;
    TextPool *pool = narrator->pool;
    if (item->kind == ITEM_BUNDLE && item->is_blank)
        return SAY(pool, MSG_MOVE_COUNT, COUNT("moves", event_total(item->event, UNIT_MOVES)));
    if (item->kind == ITEM_BUNDLE)
        return phrase_achievement(narrator, item->event);
    Move move = event_move(item->event);
    const char *number = SAY(pool, MSG_TREE_MOVE_NUMBER, COUNT("number", item->number));
    if (item->is_blank)
        return pool_printf(pool, "%s\n" BLANK " → " BLANK, number);
    return pool_printf(pool, "%s\n%s\n%s → %s%s%s", number,
                       SAY(pool, MSG_ONE_DISK, NUMBER("disk", move.disk)),
                       phrase_peg_name(narrator, move.from), phrase_peg_name(narrator, move.to),
                       event_is_illegal(item->event) ? "\n" : "",
                       event_is_illegal(item->event) ? SAY(pool, MSG_TREE_FAULT) : "");
}

static void add_node(Chart *chart, int index, const Cursor *moment)
{
    static const char *const classes[] = {"", ":::finished", ":::live", ":::future"};
    const Item *item = tree_item(chart->tree, index);
    if (item_is_frame(item))
        g_string_append_printf(chart->text, "    n%d[%s]", index,
                               quote(chart, frame_text(chart, item)));
    else
        g_string_append_printf(chart->text, "    n%d(%s)", index,
                               quote(chart, item->kind == ITEM_GAP
                                                ? gap_text(&chart->narrator, chart->tree)
                                                : moves_text(chart, item)));
    g_string_append_printf(chart->text, "%s\n", classes[item_state(item, moment)]);
}

static void add_edge(Chart *chart, int from, int to, const Frame *before)
{
    const Item *item = tree_item(chart->tree, to);
    bool is_move = item->kind == ITEM_MOVE || item->kind == ITEM_BUNDLE;
    g_string_append_printf(chart->text, "    n%d %s", from, is_move ? "-.-" : "-->");
    if (before != NULL && !item->is_blank)
        g_string_append_printf(chart->text, "|%s|",
                               quote(chart, phrase_swap(&chart->narrator, before, item->frame)));
    g_string_append_printf(chart->text, " n%d\n", to);
    chart->edges++;
}

static void add_edges(Chart *chart)
{
    const Tree *tree = chart->tree;
    for (int i = 1; i < tree_size(tree); i++)
        if (tree_item(tree, i)->source > 0)
            add_edge(chart, tree_item(tree, i)->source, i, tree_item(tree, i)->before);
    for (guint i = 0; tree->links != NULL && i < tree->links->len; i++) {
        Link link = g_array_index(tree->links, Link, i);
        add_edge(chart, link.caller, link.callee, link.event != NULL ? link.event->frame : NULL);
    }
}

bool mermaid_export(const Trace *trace, const Tree *tree, const TreeOptions *options, Sink *sink,
                    HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = options->text_options.language});
    g_autoptr(GString) text = g_string_new("flowchart TD\n");
    Chart chart = {{.pool = pool, .trace = trace}, tree, options, text, 0};
    Cursor *moment = cursor_new(trace);
    cursor_seek(moment, UNIT_STEPS, options->step);
    for (int i = 1; i < tree_size(tree); i++)
        add_node(&chart, i, options->marks_state ? moment : NULL);
    cursor_free(moment);
    add_edges(&chart);
    const char *failure = failure_text(&chart.narrator);
    if (*failure != '\0')
        g_string_append_printf(text, "    failure[%s]\n", quote(&chart, failure));
    if (options->marks_state)
        g_string_append(text,
                        "    classDef finished fill:#EEEEEE,color:#000000\n"
                        "    classDef live fill:#000000,color:#FFFFFF\n"
                        "    classDef future fill:#FFFFFF,color:#555555,stroke-dasharray:4\n");

    if (chart.edges > MAX_MERMAID_EDGES || g_utf8_strlen(text->str, -1) > MAX_MERMAID_CHARACTERS)
        return too_large(error);
    sink_text(sink, text->str);
    return true;
}
