#include "front/canvas/pen.h"

#include <cairo-pdf.h>

static cairo_status_t write_to_sink(void *sink, const unsigned char *bytes, unsigned length)
{
    sink_write(sink, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *pdf_new(Sink *sink, Size page)
{
    return cairo_pdf_surface_create_for_stream(write_to_sink, sink, page.width, page.height);
}

cairo_status_t png_write(cairo_surface_t *image, Sink *sink)
{
    return cairo_surface_write_to_png_stream(image, write_to_sink, sink);
}

Pen pen_new(cairo_surface_t *surface, Size page, double margin, HanoiLanguage language)
{
    cairo_t *canvas = cairo_create(surface);
    PangoLayout *layout = pango_cairo_create_layout(canvas);
    PangoContext *context = pango_layout_get_context(layout);
    pango_context_set_language(
        context, pango_language_from_string(language == HANOI_CHINESE ? "zh-cn" : "en"));
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    cairo_set_line_width(canvas, 0.7);
    return (Pen){.canvas = canvas,
                 .layout = layout,
                 .left = margin,
                 .width = page.width - 2 * margin,
                 .top = margin,
                 .bottom = page.height - margin,
                 .y = margin};
}

void pen_clear(Pen *pen)
{
    g_object_unref(pen->layout);
    cairo_destroy(pen->canvas);
}

void pen_turn_page(Pen *pen)
{
    if (pen->finish_page != NULL)
        pen->finish_page(pen);
    cairo_show_page(pen->canvas);
    pen->y = pen->top;
}

void pen_need(Pen *pen, double height)
{
    if (!pen->is_measuring && pen->y + height > pen->bottom && pen->y > pen->top)
        pen_turn_page(pen);
}

/* The text is never parsed as markup. A width below zero means no wrapping. */
static void set_text(PangoLayout *layout, const char *text, Type type, double width)
{
    PangoFontDescription *font =
        pango_font_description_from_string(type.mono ? "DejaVu Sans Mono" : SANS_FAMILIES);
    pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, width < 0 ? -1 : (int)(width * PANGO_SCALE));
    pango_layout_set_text(layout, text, -1);
}

double pen_width(Pen *pen, const char *text, Type type)
{
    int width = 0;
    set_text(pen->layout, text, type, -1);
    pango_layout_get_size(pen->layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

static void show_line(const Pen *pen, PangoLayoutLine *line, Type type, double x, double middle)
{
    cairo_set_source_rgb(pen->canvas, type.grey, type.grey, type.grey);
    cairo_move_to(pen->canvas, x, middle + 0.36 * type.size);
    pango_cairo_show_layout_line(pen->canvas, line);
}

void pen_text(Pen *pen, const char *text, Type type, double x, double y)
{
    if (pen->is_measuring)
        return;
    set_text(pen->layout, text, type, -1);
    show_line(pen, pango_layout_get_line_readonly(pen->layout, 0), type, x, y);
}

void pen_centred(Pen *pen, const char *text, Type type, double x, double y)
{
    pen_text(pen, text, type, x - pen_width(pen, text, type) / 2, y);
}

void pen_box(Pen *pen, double x, double y, double width, double height)
{
    if (pen->is_measuring)
        return;
    cairo_set_source_rgb(pen->canvas, 0.2, 0.2, 0.2);
    cairo_new_path(pen->canvas);
    cairo_rectangle(pen->canvas, x, y - height / 2, width, height);
    cairo_stroke(pen->canvas);
}

void pen_fill(Pen *pen, double x, double y, double width, double height, double grey)
{
    if (pen->is_measuring)
        return;
    cairo_set_source_rgb(pen->canvas, grey, grey, grey);
    cairo_new_path(pen->canvas);
    cairo_rectangle(pen->canvas, x, y - height / 2, width, height);
    cairo_fill(pen->canvas);
}

void pen_rule(Pen *pen, double x, double y, double width)
{
    pen_box(pen, x, y, width, 0);
}

GStrv pen_wrap(Pen *pen, const char *text, Type type, double width)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    GPtrArray *lines = g_ptr_array_new();
    set_text(pen->layout, trimmed, type, width);
    for (GSList *each = pango_layout_get_lines_readonly(pen->layout);
         each != NULL && *trimmed != '\0'; each = each->next) {
        const PangoLayoutLine *line = each->data;
        g_ptr_array_add(lines, g_strndup(trimmed + line->start_index, (gsize)line->length));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

void pen_paragraph(Pen *pen, const char *text, Type type, double indent, bool has_ink)
{
    /* A layout of its own, since turning the page writes a foot with the pen's. */
    g_autoptr(PangoLayout) layout = pango_layout_copy(pen->layout);
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    double height = 1.4 * type.size;
    set_text(layout, trimmed, type, pen->width - indent);
    for (GSList *line = pango_layout_get_lines_readonly(layout); line != NULL; line = line->next) {
        pen_need(pen, height);
        if (has_ink && !pen->is_measuring)
            show_line(pen, line->data, type, pen->left + indent, pen->y + height / 2);
        pen->y += height;
    }
}
