#include "front/graphs/press.h"

#include <cairo-pdf.h>

#include "base/limits.h"
#include "messages/error.h"

enum { PNG_DPI = 144, POINTS_AN_INCH = 72 };

struct Press {
    cairo_surface_t *pdf;
};

static cairo_status_t write_to_sink(void *sink, const unsigned char *bytes, unsigned length)
{
    sink_write(sink, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *pdf_new(Sink *sink, GraphSize page)
{
    return cairo_pdf_surface_create_for_stream(write_to_sink, sink, page.width, page.height);
}

cairo_status_t png_write(cairo_surface_t *image, Sink *sink)
{
    return cairo_surface_write_to_png_stream(image, write_to_sink, sink);
}

Press *press_new(void)
{
    return g_new0(Press, 1);
}

void press_free(Press *press)
{
    if (press->pdf != NULL)
        cairo_surface_destroy(press->pdf);
    g_free(press);
}

static bool write_pdf_page(Press *press, Agraph_t *graph, GraphSize page, Sink *sink)
{
    if (press->pdf == NULL)
        press->pdf = pdf_new(sink, page);
    cairo_pdf_surface_set_size(press->pdf, page.width, page.height);
    bool drawn =
        graph_draw(graph, page, press->pdf, (cairo_rectangle_t){0, 0, page.width, page.height});
    cairo_surface_show_page(press->pdf);
    return drawn;
}

/* Fewer dots an inch for a page so large that the image would pass the limit. */
static int png_dpi(GraphSize page)
{
    return MIN(PNG_DPI, MAX_PNG_PIXELS * POINTS_AN_INCH / MAX(page.width, page.height));
}

/* We make the image ourselves, since versions of Graphviz round its size differently. */
static bool write_png(Agraph_t *graph, GraphSize page, Sink *sink)
{
    double scale = png_dpi(page) / (double)POINTS_AN_INCH;
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(page.width * scale), (int)(page.height * scale));
    cairo_surface_set_device_scale(image, scale, scale);

    cairo_t *canvas = cairo_create(image);
    cairo_set_source_rgb(canvas, 1, 1, 1);
    cairo_paint(canvas);
    cairo_destroy(canvas);

    bool drawn = graph_draw(graph, page, image, (cairo_rectangle_t){0, 0, page.width, page.height});
    if (drawn)
        drawn = png_write(image, sink) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(image);
    return drawn;
}

static bool render(Press *press, Agraph_t *graph, GraphSize page, GraphFormat format, Sink *sink)
{
    if (format == GRAPH_DOT)
        return graph_write_dot(graph, sink);
    if (format == GRAPH_PDF)
        return write_pdf_page(press, graph, page, sink);
    if (format == GRAPH_PNG)
        return write_png(graph, page, sink);
    return graph_write_svg(graph, sink);
}

bool press_print(Press *press, Agraph_t *graph, GraphSize page, GraphFormat format, Sink *sink,
                 HanoiError *error)
{
    if (format == GRAPH_PNG && png_dpi(page) < POINTS_AN_INCH)
        return FAIL(error, MSG_PNG_TOO_LARGE, NUMBER("limit", MAX_PNG_PIXELS));
    if (!render(press, graph, page, format, sink))
        return FAIL(error, MSG_GRAPHVIZ_FAILED);
    return true;
}

void press_finish(Press *press)
{
    if (press->pdf != NULL)
        cairo_surface_finish(press->pdf);
}
