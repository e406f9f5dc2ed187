/* hanoi_export: every exporter behind the one function of hanoi.h. */
#include "front/graphs/graph_writer.h"
#include "front/graphs/mermaid.h"
#include "front/text/moves.h"
#include "front/text/trace.h"
#include "messages/error.h"

static bool export_mermaid(const Trace *trace, const TreeOptions *options, Sink *sink,
                           HanoiError *error)
{
    g_autoptr(Tree) tree = mermaid_tree(trace, options, error);
    if (tree == NULL)
        return false;
    return mermaid_export(trace, tree, options, sink, error);
}

static bool export_to(const Trace *trace, const HanoiExport *options, Sink *sink, HanoiError *error)
{
    TextOptions text_options = {.language = options->language};
    int depth = CLAMP(options->depth, 0, MAX_STACK_DEPTH + 2);
    StepsOptions steps = {.text_options = text_options, .selection.depth = depth};
    TreeOptions tree = {.text_options = text_options, .depth = depth > 0 ? depth : FOLD_TO_FIT};
    MovesOptions moves = {.text_options = text_options,
                          .json = options->output == HANOI_MOVES_JSON,
                          .first = 1,
                          .last = trace->root->total[UNIT_MOVES],
                          .every = 1};

    switch (options->output) {
    case HANOI_TRACE_TEXT:
        steps_export_text(trace, &steps, sink);
        return true;
    case HANOI_TRACE_JSON:
        steps_export_json(trace, &steps, sink);
        return true;
    case HANOI_MOVES_TEXT:
    case HANOI_MOVES_JSON:
        moves_export(trace, &moves, sink);
        return true;
    case HANOI_TREE_DOT:
        return graph_write_tree(trace, &tree, PICTURE_DOT, sink, error);
    case HANOI_TREE_SVG:
        return graph_write_tree(trace, &tree, PICTURE_SVG, sink, error);
    case HANOI_TREE_PNG:
        return graph_write_tree(trace, &tree, PICTURE_PNG, sink, error);
    case HANOI_TREE_PDF:
        return graph_write_tree(trace, &tree, PICTURE_PDF, sink, error);
    case HANOI_TREE_MERMAID:
        return export_mermaid(trace, &tree, sink, error);
    }
    return FAIL(error, MSG_API_BAD_OUTPUT);
}

bool hanoi_export(const Trace *trace, const HanoiExport *options, FILE *file, HanoiError *error)
{
    if (file == NULL)
        return FAIL(error, MSG_API_NO_FILE);

    g_autofree Sink *sink = sink_new(file);
    if (!export_to(trace, options, sink, error))
        return false;
    if (!sink_flush(sink))
        return FAIL(error, MSG_CANNOT_WRITE_OUTPUT, error_cause(sink->failure));
    return true;
}
