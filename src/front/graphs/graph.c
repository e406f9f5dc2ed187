#include "front/graphs/graph.h"

#include <gvc.h>
#include <math.h>
#include <stdlib.h>

/* Made on first use and never freed. Graphviz's text plug-in keeps a pointer into the first
 * context that it meets, so with a second one it would read freed memory. */
static GVC_t *graphviz(void)
{
    static GVC_t *context;
    if (context == NULL)
        context = gvContext();
    return context;
}

Agraph_t *graph_new(const char *engine)
{
    Agraph_t *graph = agopen((char *)"hanoi", Agdirected, NULL);
    graph_set(graph, "layout", "%s", engine);
    graph_set(graph, "fontname", PICTURE_FONT);
    graph_set(graph, "bgcolor", "#FFFFFF");
    graph_set(graph, "margin", "0"); /* or a PDF gains half an inch a side */
    graph_set(graph, "pad", "0");
    agattr(graph, AGNODE, (char *)"shape", (char *)"plain");
    agattr(graph, AGNODE, (char *)"fontname", (char *)PICTURE_FONT);
    agattr(graph, AGEDGE, (char *)"fontname", (char *)PICTURE_FONT);
    agattr(graph, AGEDGE, (char *)"color", (char *)"#333333");
    return graph;
}

void graph_set(void *object, const char *attribute, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *value = g_strdup_vprintf(format, values);
    va_end(values);
    agsafeset(object, (char *)attribute, value, (char *)"");
}

void graph_set_html(void *object, const char *attribute, const Label *label)
{
    g_autofree char *html = label_html(label);

    /* The graph frees this copy when it closes. We do not call agstrfree, whose parameters
     * changed in Graphviz 13. */
    char *marked_as_html = agstrdup_html(agraphof(object), html);
    agsafeset(object, (char *)attribute, marked_as_html, (char *)"");
}

void graph_set_label(void *object, const Label *label)
{
    graph_set_html(object, "label", label);
}

void graph_centre(Agraph_t *graph, GraphSize size, GraphSize page)
{
    char across[G_ASCII_DTOSTR_BUF_SIZE];
    char down[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(across, sizeof across, "%.4f",
                    (page.width - size.width) / 2.0 / POINTS_PER_INCH);
    g_ascii_formatd(down, sizeof down, "%.4f", (page.height - size.height) / 2.0 / POINTS_PER_INCH);
    graph_set(graph, "pad", "%s,%s", across, down);
}

/* NULL on failure. The caller frees it. */
static char *dot_text(Agraph_t *graph)
{
    char *text = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&text, &length);
    if (memory == NULL)
        return NULL;
    bool written = agwrite(graph, memory) == 0;
    if (fclose(memory) != 0 || !written)
        g_clear_pointer(&text, free);
    return text;
}

/* Graphviz goes on after some errors, such as a label that it cannot read, and returns success. */
static bool succeeded(int status)
{
    int worst_report = agreseterrors();
    return status == 0 && worst_report < AGERR;
}

static void free_copy(Agraph_t *copy)
{
    gvFreeLayout(graphviz(), copy);
    agclose(copy);
}

/* Writing a graph reorders its nodes, and order sways a layout. To draw just what plain dot
 * would, we lay out a copy that is read back from the text. NULL on failure. */
static Agraph_t *laid_out_copy(Agraph_t *graph)
{
    char *text = dot_text(graph);
    if (text == NULL)
        return NULL;

    agreseterrors();
    Agraph_t *copy = agmemread(text);
    free(text);
    if (copy == NULL)
        return NULL;

    if (!succeeded(gvLayout(graphviz(), copy, agget(copy, (char *)"layout")))) {
        free_copy(copy);
        return NULL;
    }
    return copy;
}

bool graph_write_dot(Agraph_t *graph, Sink *sink)
{
    char *text = dot_text(graph);
    if (text == NULL)
        return false;
    sink_text(sink, text);
    free(text);
    return true;
}

bool graph_measure(Agraph_t *graph, GraphSize *size)
{
    Agraph_t *copy = laid_out_copy(graph);
    if (copy == NULL)
        return false;

    size->width = (int)lround(GD_bb(copy).UR.x - GD_bb(copy).LL.x);
    size->height = (int)lround(GD_bb(copy).UR.y - GD_bb(copy).LL.y);
    free_copy(copy);
    return true;
}

/* Through a stream, since the type of gvRenderData's length changed in Graphviz 13. */
static bool render_svg(Agraph_t *laid_out, Sink *sink)
{
    char *text = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&text, &length);
    if (memory == NULL)
        return false;

    bool rendered = succeeded(gvRender(graphviz(), laid_out, "svg", memory));
    if (fclose(memory) != 0)
        rendered = false;

    if (rendered)
        sink_write(sink, text, length);
    free(text);
    return rendered;
}

bool graph_write_svg(Agraph_t *graph, Sink *sink)
{
    Agraph_t *copy = laid_out_copy(graph);
    if (copy == NULL)
        return false;

    bool rendered = render_svg(copy, sink);
    free_copy(copy);
    return rendered;
}

bool graph_draw(Agraph_t *graph, GraphSize size, cairo_surface_t *surface, cairo_rectangle_t place)
{
    Agraph_t *copy = laid_out_copy(graph);
    if (copy == NULL)
        return false;
    /* Graphviz closes the surface that it draws on, so it gets only a window onto ours. */
    cairo_surface_t *window =
        cairo_surface_create_for_rectangle(surface, place.x, place.y, place.width, place.height);
    cairo_t *canvas = cairo_create(window);
    double scale = fmin(1, fmin(place.width / size.width, place.height / size.height));
    cairo_scale(canvas, scale, scale);
    bool drawn = succeeded(gvRenderContext(graphviz(), copy, "pdf:cairo", canvas));
    cairo_destroy(canvas);
    cairo_surface_destroy(window);
    free_copy(copy);
    return drawn && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
}
