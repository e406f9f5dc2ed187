/* Writes trees and state graphs, as DOT or as pictures. */
#ifndef FRONT_GRAPHS_GRAPH_WRITER_H
#define FRONT_GRAPHS_GRAPH_WRITER_H

#include "front/canvas/picture_writer.h"
#include "view/tree/figure.h"

/* One tree, for one moment or for a series of them. */
typedef struct {
    TextMeasure *measure;
    Figure *figure;
    PictureWriter pictures;
    bool is_cropped; /* for a picture: no legend and no page */
} TreeWriter;

/* NULL if the tree is too large. */
TreeWriter *tree_writer_new(const Trace *trace, const TreeOptions *options, PictureFormat format,
                            HanoiError *error);
void tree_writer_free(TreeWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeWriter, tree_writer_free)

/* Writes the figure as it is marked now. As PDF, each call adds a page to one document, which
 * tree_writer_finish completes while the sink is still open. */
bool tree_writer_add(TreeWriter *writer, Sink *sink, HanoiError *error);
void tree_writer_finish(TreeWriter *writer);

/* These write a whole file of one page. */
bool graph_write_tree(const Trace *trace, const TreeOptions *options, PictureFormat format,
                      Sink *sink, HanoiError *error);
bool graph_write_states(const Trace *trace, HanoiLanguage language, PictureFormat format,
                        bool is_cropped, Sink *sink, HanoiError *error);

#endif
