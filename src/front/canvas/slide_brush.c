#include "front/canvas/slide_brush.h"

#include <math.h>

#include "base/text.h"
#include "view/palette.h"
#include "view/short_names.h"

/* With a point for its decimals, whatever the locale. */
static void add_number(GString *svg, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(svg, g_ascii_formatd(digits, sizeof digits, "%g", round(number * 100) / 100));
}

static void add_attribute(GString *svg, const char *name, double value)
{
    g_string_append_printf(svg, " %s=\"", name);
    add_number(svg, value);
    g_string_append_c(svg, '"');
}

static void end_element(GString *svg, Paint paint)
{
    g_string_append_printf(svg, " fill=\"%s\"", paint.fill != NULL ? paint.fill : "none");
    if (paint.line != NULL) {
        g_string_append_printf(svg, " stroke=\"%s\"", paint.line);
        add_attribute(svg, "stroke-width", paint.weight);
    }
    g_string_append(svg, paint.dashed ? " stroke-dasharray=\"4\"/>\n" : "/>\n");
}

static void set_colour(cairo_t *canvas, const char *name)
{
    PangoColor colour = {0};
    pango_color_parse(&colour, name);
    cairo_set_source_rgb(canvas, colour.red / 65535.0, colour.green / 65535.0,
                         colour.blue / 65535.0);
}

static void paint_path(cairo_t *canvas, Paint paint)
{
    if (paint.fill != NULL) {
        set_colour(canvas, paint.fill);
        cairo_fill_preserve(canvas);
    }
    if (paint.line != NULL) {
        set_colour(canvas, paint.line);
        cairo_set_line_width(canvas, paint.weight);
        cairo_set_dash(canvas, (const double[]){4}, paint.dashed, 0);
        cairo_stroke(canvas);
    }
    cairo_new_path(canvas);
}

static void trace_box(cairo_t *canvas, Rect rect, double radius)
{
    cairo_new_path(canvas);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(canvas, corner < 2 ? rect.x + rect.width - radius : rect.x + radius,
                  corner % 3 == 0 ? rect.y + radius : rect.y + rect.height - radius, radius,
                  (corner - 1) * G_PI_2, corner * G_PI_2);
    cairo_close_path(canvas);
}

void brush_box(Brush *brush, Rect rect, Paint paint)
{
    double radius = fmin(paint.radius, fmin(rect.width, rect.height) / 2);
    if (rect.width <= 0 || rect.height <= 0)
        return;
    if (brush->svg == NULL) {
        trace_box(brush->pen.canvas, rect, radius);
        paint_path(brush->pen.canvas, paint);
        return;
    }
    g_string_append(brush->svg, "<rect");
    add_attribute(brush->svg, "x", rect.x);
    add_attribute(brush->svg, "y", rect.y);
    add_attribute(brush->svg, "width", rect.width);
    add_attribute(brush->svg, "height", rect.height);
    add_attribute(brush->svg, "rx", radius);
    end_element(brush->svg, paint);
}

void brush_path(Brush *brush, const Point *points, int count, Paint paint)
{
    if (brush->svg == NULL) {
        cairo_new_path(brush->pen.canvas);
        for (int i = 0; i < count; i++)
            cairo_line_to(brush->pen.canvas, points[i].x, points[i].y);
        if (paint.fill != NULL)
            cairo_close_path(brush->pen.canvas);
        paint_path(brush->pen.canvas, paint);
        return;
    }
    g_string_append(brush->svg, paint.fill != NULL ? "<polygon points=\"" : "<polyline points=\"");
    for (int i = 0; i < count; i++) {
        add_number(brush->svg, points[i].x);
        g_string_append_c(brush->svg, ',');
        add_number(brush->svg, points[i].y);
        g_string_append_c(brush->svg, i + 1 < count ? ' ' : '"');
    }
    end_element(brush->svg, paint);
}

void brush_line(Brush *brush, Point from, Point to, Paint paint)
{
    brush_path(brush, (const Point[]){from, to}, 2, paint);
}

double brush_width(Brush *brush, const char *text, Type type)
{
    g_autofree char *key = g_strdup_printf("%g %d %d %s", type.size, type.bold, type.mono, text);
    const double *known = g_hash_table_lookup(brush->widths, key);
    if (known != NULL)
        return *known;
    double width = pen_width(&brush->pen, text, type);
    g_hash_table_insert(brush->widths, g_steal_pointer(&key), g_memdup2(&width, sizeof width));
    return width;
}

static void add_text(GString *svg, const char *text, Type type, Point at, Anchor anchor)
{
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    unsigned grey = (unsigned)lround(type.grey * 255);
    bool has_spacing = *text == ' ' || strstr(text, "  ") != NULL;
    g_string_append(svg, has_spacing ? "<text xml:space=\"preserve\"" : "<text");
    add_attribute(svg, "x", at.x);
    add_attribute(svg, "y", at.y + 0.36 * type.size);
    add_attribute(svg, "font-size", type.size);
    g_string_append_printf(svg, " fill=\"#%02X%02X%02X\"%s%s%s>%s</text>\n", grey, grey, grey,
                           anchors[anchor], type.bold ? " font-weight=\"bold\"" : "",
                           type.mono ? " font-family=\"DejaVu Sans Mono,Menlo,monospace\"" : "",
                           escaped);
}

void brush_text(Brush *brush, const char *text, Type type, Point at, Anchor anchor)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(text), "\t\n", ' ');
    g_autofree char *line = text_make_printable(spaced);
    if (line[strspn(line, " ")] == '\0')
        return;
    if (brush->svg != NULL) {
        add_text(brush->svg, line, type, at, anchor);
        return;
    }
    double width = anchor == FLUSH_LEFT ? 0 : brush_width(brush, line, type);
    pen_text(&brush->pen, line, type, at.x - (anchor == CENTRED ? width / 2 : width), at.y);
}

void brush_label(Brush *brush, const char *text, Type type, Rect rect, Anchor anchor)
{
    enum { MOST_CELLS = 200 };
    int cells = MIN(MOST_CELLS, text_width(text));
    g_autofree char *clipped = text_clip_name(text, cells, "…");
    while (cells > 2 && brush_width(brush, clipped, type) > rect.width) {
        g_free(clipped);
        clipped = text_clip_name(text, --cells, "…");
    }
    Point at = {rect.x + rect.width * (double)anchor / 2, rect_middle(rect).y};
    brush_text(brush, clipped, type, at, anchor);
}

void brush_chip(Brush *brush, HanoiPeg peg, const char *text, double size, Rect rect)
{
    const Colour *colour = peg != HANOI_NO_PEG ? peg_colour(peg) : NULL;
    Type type = {size, .bold = true,
                 .grey = colour != NULL && strcmp(colour->ink, SLIDE_WHITE) == 0};
    brush_box(brush, rect,
              (Paint){colour != NULL ? colour->fill : SLIDE_WHITE, SLIDE_DARK, 0.8, .radius = 2});
    brush_label(brush, text, type, (Rect){rect.x + 1, rect.y, rect.width - 2, rect.height},
                CENTRED);
}

void brush_peg(Brush *brush, const Puzzle *puzzle, HanoiPeg peg, double size, Rect rect)
{
    Type type = {size, .bold = true};
    int cells = text_width(puzzle->names[peg]);
    g_autofree char *name = g_strdup(puzzle->names[peg]);
    while (cells > 2 && brush_width(brush, name, type) > rect.width - 2) {
        g_free(name);
        name = short_name_within(puzzle, peg, --cells, "…");
    }
    brush_chip(brush, peg, name, size, rect);
}

double brush_prose_height(Brush *brush, const char *text, Type type, double width)
{
    g_auto(GStrv) lines = pen_wrap(&brush->pen, text, type, width);
    return g_strv_length(lines) * LINE_PITCH * type.size;
}

void brush_prose(Brush *brush, const char *text, Type type, Rect rect)
{
    const double SMALLEST = 11;
    while (type.size > SMALLEST &&
           brush_prose_height(brush, text, type, rect.width) > rect.height + 1)
        type.size--;
    g_auto(GStrv) lines = pen_wrap(&brush->pen, text, type, rect.width);
    double pitch = LINE_PITCH * type.size;
    for (char **line = lines; *line != NULL; line++) {
        Rect row = rect_take_top(&rect, pitch);
        bool is_cut = line[1] != NULL && rect.height + 1 < pitch;
        brush_text(brush, is_cut ? "…" : *line, type, (Point){row.x, rect_middle(row).y},
                   FLUSH_LEFT);
        if (is_cut)
            break;
    }
}
