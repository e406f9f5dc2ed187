/* Supplies the text measure that a diagram needs, and sends the diagram to its format. */
#include "front/graphs/graph_writer.h"

#include "front/canvas/fonts.h"
#include "front/graphs/dot.h"
#include "front/graphs/merged_layout.h"
#include "messages/error.h"
#include "view/state_graph.h"

/* Boxes that Graphviz will draw, or keep apart, must be as wide as it finds their text. */
static TextMeasure *measure_for(HanoiLanguage language, bool is_for_graphviz)
{
    if (is_for_graphviz)
        return font_measure_new_hinted(language);
    return font_measure_new(language);
}

static bool write_diagram(const Diagram *diagram, bool is_cropped, PictureWriter *pictures,
                          Sink *sink, HanoiError *error)
{
    if (pictures->format == PICTURE_DOT) {
        dot_write(diagram, sink);
        return true;
    }

    g_autoptr(Scene) scene = is_cropped ? diagram_cropped_scene(diagram) : diagram_scene(diagram);
    return picture_writer_add(pictures, scene, sink, error);
}

TreeWriter *tree_writer_new(const Trace *trace, const TreeOptions *options, PictureFormat format,
                            HanoiError *error)
{
    bool is_for_graphviz = format == PICTURE_DOT || options->merge;
    g_autoptr(TextMeasure) measure = measure_for(options->text_options.language, is_for_graphviz);
    Figure *figure = figure_new(trace, options, measure, error);
    if (figure == NULL)
        return NULL;

    TreeWriter *writer = g_new(TreeWriter, 1);
    *writer = (TreeWriter){g_steal_pointer(&measure), figure, .pictures = {.format = format}};
    return writer;
}

void tree_writer_free(TreeWriter *writer)
{
    figure_free(writer->figure);
    font_measure_free(writer->measure);
    g_free(writer);
}

bool tree_writer_add(TreeWriter *writer, Sink *sink, HanoiError *error)
{
    g_autoptr(Diagram) diagram = NULL;
    if (writer->figure->options.merge)
        diagram = merged_figure_diagram(writer->figure);
    else
        diagram = figure_diagram(writer->figure);
    if (diagram == NULL)
        return FAIL(error, MSG_GRAPHVIZ_FAILED);

    return write_diagram(diagram, writer->is_cropped, &writer->pictures, sink, error);
}

void tree_writer_finish(TreeWriter *writer)
{
    picture_writer_finish(&writer->pictures);
}

bool graph_write_tree(const Trace *trace, const TreeOptions *options, PictureFormat format,
                      Sink *sink, HanoiError *error)
{
    g_autoptr(TreeWriter) writer = tree_writer_new(trace, options, format, error);
    if (writer == NULL)
        return false;

    bool written = tree_writer_add(writer, sink, error);
    tree_writer_finish(writer);
    return written;
}

bool graph_write_states(const Trace *trace, HanoiLanguage language, PictureFormat format,
                        bool is_cropped, Sink *sink, HanoiError *error)
{
    g_autoptr(TextMeasure) measure = measure_for(language, format == PICTURE_DOT);
    g_autoptr(Diagram) diagram = state_graph_diagram(trace, measure, error);
    if (diagram == NULL)
        return false;

    PictureWriter pictures = {.format = format};
    bool written = write_diagram(diagram, is_cropped, &pictures, sink, error);
    picture_writer_finish(&pictures);
    return written;
}
