/* The call tree as a Mermaid flowchart, for Markdown pages. */
#ifndef EXPORT_MERMAID_H
#define EXPORT_MERMAID_H

#include "base/sink.h"
#include "draw/tree.h"

/* Mermaid chooses its own sizes, so FOLD_TO_FIT folds to a number of calls instead. */
Tree *mermaid_tree(const HanoiTrace *trace, const TreeOptions *options, HanoiError *error);

/* Fails, and writes nothing, if the chart is more than Mermaid will draw. */
bool mermaid_export(const HanoiTrace *trace, const Tree *tree, const TreeOptions *options,
                    Sink *sink, HanoiError *error);

#endif
