/* The call tree as a Mermaid flowchart, for Markdown pages. */
#ifndef FRONT_GRAPHS_MERMAID_H
#define FRONT_GRAPHS_MERMAID_H

#include "base/sink.h"
#include "view/tree/tree.h"

/* Mermaid chooses its own sizes, so FOLD_TO_FIT folds to a number of calls instead. */
Tree *mermaid_tree(const Trace *trace, const TreeOptions *options, HanoiError *error);

/* Fails, and writes nothing, if the chart is more than Mermaid will draw. */
bool mermaid_export(const Trace *trace, const Tree *tree, const TreeOptions *options, Sink *sink,
                    HanoiError *error);

#endif
