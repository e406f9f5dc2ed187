#include "front/slides/slide_press.h"

#include "messages/error.h"

enum { PIXELS_A_POINT = 2 };

static cairo_surface_t *surface_for(GraphFormat format, Sink *sink)
{
    if (format == GRAPH_PDF)
        return pdf_new(sink, (Size){SLIDE_WIDTH, SLIDE_HEIGHT});
    if (format == GRAPH_SVG) /* only to measure text on */
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, PIXELS_A_POINT * SLIDE_WIDTH, PIXELS_A_POINT * SLIDE_HEIGHT);
    cairo_surface_set_device_scale(image, PIXELS_A_POINT, PIXELS_A_POINT);
    return image;
}

/* So that text has the same width in every format. */
static void turn_hinting_off(const Pen *pen)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(pen->layout), options);
    cairo_font_options_destroy(options);
}

static GString *begin_svg(HanoiLanguage language)
{
    GString *svg = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dpt\" height=\"%dpt\" "
        "viewBox=\"0 0 %d %d\" font-family=\"%s\" xml:lang=\"%s\">\n",
        SLIDE_WIDTH, SLIDE_HEIGHT, SLIDE_WIDTH, SLIDE_HEIGHT, SANS_FAMILIES,
        language == HANOI_CHINESE ? "zh-CN" : "en");
    return svg;
}

Brush *slide_press_begin(SlidePress *press, Sink *sink)
{
    Brush *brush = &press->brush;
    if (press->surface == NULL) {
        press->surface = surface_for(press->format, sink);
        brush->pen = pen_new(press->surface, (Size){SLIDE_WIDTH, SLIDE_HEIGHT}, 0, press->language);
        brush->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        turn_hinting_off(&brush->pen);
    }
    brush->svg = press->format == GRAPH_SVG ? begin_svg(press->language) : NULL;
    brush_box(brush, (Rect){0, 0, SLIDE_WIDTH, SLIDE_HEIGHT}, (Paint){.fill = SLIDE_WHITE});
    return brush;
}

bool slide_press_end(SlidePress *press, Sink *sink, HanoiError *error)
{
    Brush *brush = &press->brush;
    if (brush->svg != NULL) {
        g_autofree char *svg = g_string_free(g_steal_pointer(&brush->svg), FALSE);
        sink_text(sink, svg);
        sink_line(sink, "</svg>");
    } else if (press->format == GRAPH_PDF) {
        cairo_show_page(brush->pen.canvas);
    }
    cairo_status_t status = cairo_status(brush->pen.canvas);
    if (status == CAIRO_STATUS_SUCCESS && press->format == GRAPH_PNG)
        status = png_write(press->surface, sink);
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(error, MSG_SLIDE_FAILED, TEXT("cause", cairo_status_to_string(status)));
}

void slide_press_finish(SlidePress *press)
{
    if (press->surface == NULL)
        return;
    pen_clear(&press->brush.pen);
    g_hash_table_unref(press->brush.widths);
    cairo_surface_finish(press->surface);
    g_clear_pointer(&press->surface, cairo_surface_destroy);
}
