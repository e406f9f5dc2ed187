/* Sends a scene to the back end for its format, and the bytes to a sink. */
#include "front/canvas/picture_writer.h"

#include <cairo-pdf.h>
#include <math.h>

#include "base/limits.h"
#include "front/canvas/canvas.h"
#include "messages/error.h"
#include "view/scene/svg.h"

static const double PIXELS_PER_POINT = 2;

/* The sink remembers its own failures, and its owner reports them. */
static cairo_status_t write_to_sink(void *sink, const unsigned char *bytes, unsigned length)
{
    sink_write(sink, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool check_status(cairo_status_t status, HanoiError *error)
{
    if (status != CAIRO_STATUS_SUCCESS)
        return FAIL(error, MSG_PICTURE_FAILED, TEXT("cause", cairo_status_to_string(status)));
    return true;
}

/* A PDF looks white anyway. But cairo tracks the region that has been drawn on, which is slow for
 * thousands of scattered shapes unless something has covered the page first. */
static cairo_status_t draw_page(cairo_surface_t *surface, const Scene *scene)
{
    cairo_t *canvas = cairo_create(surface);
    if (!scene->is_clear) {
        cairo_set_source_rgb(canvas, 1, 1, 1);
        cairo_paint(canvas);
    }
    canvas_draw(canvas, scene);

    cairo_status_t status = cairo_status(canvas);
    cairo_destroy(canvas);
    return status;
}

static bool write_png(const Scene *scene, Sink *sink, HanoiError *error)
{
    /* A large page gets fewer pixels, but below one to a point its text could not be read. */
    Size page = scene->size;
    double scale = fmin(PIXELS_PER_POINT, MAX_PNG_PIXELS / fmax(page.width, page.height));
    if (scale < 1)
        return FAIL(error, MSG_PNG_TOO_LARGE, NUMBER("limit", MAX_PNG_PIXELS));

    cairo_format_t pixels = scene->is_clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    cairo_surface_t *image =
        cairo_image_surface_create(pixels, (int)(page.width * scale), (int)(page.height * scale));
    cairo_surface_set_device_scale(image, scale, scale);

    cairo_status_t status = draw_page(image, scene);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(image, write_to_sink, sink);
    cairo_surface_destroy(image);
    return check_status(status, error);
}

static bool add_pdf_page(PictureWriter *writer, const Scene *scene, Sink *sink, HanoiError *error)
{
    Size page = scene->size;
    if (writer->pdf == NULL)
        writer->pdf =
            cairo_pdf_surface_create_for_stream(write_to_sink, sink, page.width, page.height);
    cairo_pdf_surface_set_size(writer->pdf, page.width, page.height);

    cairo_status_t status = draw_page(writer->pdf, scene);
    cairo_surface_show_page(writer->pdf);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(writer->pdf);
    return check_status(status, error);
}

bool picture_writer_add(PictureWriter *writer, const Scene *scene, Sink *sink, HanoiError *error)
{
    if (writer->format == PICTURE_PDF)
        return add_pdf_page(writer, scene, sink, error);
    if (writer->format == PICTURE_PNG)
        return write_png(scene, sink, error);

    g_assert(writer->format == PICTURE_SVG);
    svg_write(scene, sink);
    return true;
}

void picture_writer_finish(PictureWriter *writer)
{
    if (writer->pdf == NULL)
        return;

    cairo_surface_finish(writer->pdf);
    g_clear_pointer(&writer->pdf, cairo_surface_destroy);
}

bool picture_write(const Scene *scene, PictureFormat format, Sink *sink, HanoiError *error)
{
    PictureWriter writer = {.format = format};
    bool written = picture_writer_add(&writer, scene, sink, error);
    picture_writer_finish(&writer);
    return written;
}
