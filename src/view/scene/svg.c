/* Writes each shape of a scene as one SVG element. */
#include "view/scene/svg.h"

#include <math.h>

#include "view/palette.h"

/* To two decimal places, and with a point whatever the locale. */
static void write_number(Sink *sink, double number)
{
    long long hundredths = llround(fabs(number) * 100);
    if (number < 0 && hundredths != 0)
        sink_text(sink, "-");
    sink_count(sink, (Count)(hundredths / 100));

    char decimals[] = {'.', (char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10)};
    if (hundredths % 10 != 0)
        sink_write(sink, decimals, 3);
    else if (hundredths % 100 != 0)
        sink_write(sink, decimals, 2);
}

static void write_point(Sink *sink, const char *before, Point point)
{
    sink_text(sink, before);
    write_number(sink, point.x);
    sink_text(sink, ",");
    write_number(sink, point.y);
}

static void write_escaped(Sink *sink, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    sink_text(sink, escaped);
}

static void begin_attribute(Sink *sink, const char *name)
{
    sink_text(sink, " ");
    sink_text(sink, name);
    sink_text(sink, "=\"");
}

static void write_attribute(Sink *sink, const char *name, const char *value)
{
    begin_attribute(sink, name);
    write_escaped(sink, value);
    sink_text(sink, "\"");
}

static void write_length(Sink *sink, const char *name, double value)
{
    begin_attribute(sink, name);
    write_number(sink, value);
    sink_text(sink, "\"");
}

static void write_paint(Sink *sink, Paint paint)
{
    write_attribute(sink, "fill", paint.fill != NULL ? paint.fill : "none");
    if (paint.line == NULL)
        return;

    write_attribute(sink, "stroke", paint.line);
    write_length(sink, "stroke-width", paint.line_width);
    if (paint.dash > 0) {
        write_point(sink, " stroke-dasharray=\"", (Point){paint.dash, paint.gap});
        sink_text(sink, "\"");
    }
}

static void write_box(Sink *sink, const BoxShape *box)
{
    sink_text(sink, "<rect");
    write_length(sink, "x", box->rect.x);
    write_length(sink, "y", box->rect.y);
    write_length(sink, "width", box->rect.width);
    write_length(sink, "height", box->rect.height);
    if (box->paint.radius > 0)
        write_length(sink, "rx", box->paint.radius);
    write_paint(sink, box->paint);
    sink_line(sink, "/>");
}

static void write_path(Sink *sink, const PathShape *path)
{
    write_point(sink, "<path d=\"M", path->start);
    for (int i = 0; i < path->count; i++) {
        const PathPiece *piece = &path->pieces[i];
        if (piece->is_curved) {
            write_point(sink, " C", piece->controls[0]);
            write_point(sink, " ", piece->controls[1]);
            write_point(sink, " ", piece->to);
        } else {
            write_point(sink, " L", piece->to);
        }
    }
    if (path->paint.fill != NULL)
        sink_text(sink, " Z");
    sink_text(sink, "\"");

    write_paint(sink, path->paint);
    sink_line(sink, "/>");
}

static void write_span(Sink *sink, const char *text, unsigned marks, Font font)
{
    if (marks == 0) {
        write_escaped(sink, text);
        return;
    }

    sink_text(sink, "<tspan");
    if ((marks & MARKED_ITALIC) != 0)
        write_attribute(sink, "font-style", "italic");
    if (marks_are_bold(marks))
        write_attribute(sink, "font-weight", "bold");
    if ((marks & MARKED_CODE) != 0) {
        write_attribute(sink, "font-family", MONO_FAMILIES);
        write_attribute(sink, "fill", code_ink(CODE_IN_SENTENCE)->on_white);
    }
    if ((marks & MARKED_RAISED) != 0)
        write_length(sink, "font-size", EXPONENT_SIZE * font.size);
    sink_text(sink, ">");
    write_escaped(sink, text);
    sink_text(sink, "</tspan>");
}

/* Firefox has no baseline-shift, so the text steps up to an exponent, and down again after it. */
static void write_marked_line(Sink *sink, const TextShape *text)
{
    double rise = 0;
    size_t end = 0;
    for (size_t start = 0; text->line[start] != '\0'; start = end) {
        unsigned marks = text->styles[start].marks;
        while (text->line[end] != '\0' && text->styles[end].marks == marks)
            end++;

        double new_rise = (marks & MARKED_RAISED) != 0 ? EXPONENT_RISE * text->font.size : 0;
        if (new_rise != rise) {
            sink_text(sink, "<tspan");
            write_length(sink, "dy", rise - new_rise);
            sink_text(sink, ">");
        }

        g_autofree char *part = g_strndup(text->line + start, end - start);
        write_span(sink, part, marks, text->font);
        if (new_rise != rise)
            sink_text(sink, "</tspan>");
        rise = new_rise;
    }
}

static void write_text(Sink *sink, const TextShape *text)
{
    sink_text(sink, "<text");
    bool spaces_matter = text->line[0] == ' ' || strstr(text->line, "  ") != NULL;
    if (spaces_matter || text->styles != NULL)
        write_attribute(sink, "xml:space", "preserve");

    write_length(sink, "x", text->baseline.x);
    write_length(sink, "y", text->baseline.y);
    write_length(sink, "font-size", text->font.size);
    write_attribute(sink, "fill", text->font.colour);
    if (text->anchor != ANCHOR_LEFT)
        write_attribute(sink, "text-anchor", text->anchor == ANCHOR_MIDDLE ? "middle" : "end");
    if (text->font.bold)
        write_attribute(sink, "font-weight", "bold");
    if (text->font.mono)
        write_attribute(sink, "font-family", MONO_FAMILIES);

    sink_text(sink, ">");
    if (text->styles != NULL)
        write_marked_line(sink, text);
    else
        write_escaped(sink, text->line);
    sink_line(sink, "</text>");
}

static void write_shape(Sink *sink, const Shape *shape)
{
    switch (shape->kind) {
    case SHAPE_BOX:
        write_box(sink, &shape->box);
        break;
    case SHAPE_PATH:
        write_path(sink, &shape->path);
        break;
    case SHAPE_TEXT:
        write_text(sink, &shape->text);
        break;
    case SHAPE_GROUP:
        sink_text(sink, "<g");
        write_attribute(sink, "class", shape->group);
        sink_line(sink, ">");
        break;
    case SHAPE_GROUP_END:
        sink_line(sink, "</g>");
        break;
    }
}

static void write_opening(Sink *sink, Size page, HanoiLanguage language)
{
    sink_line(sink, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    sink_text(sink, "<svg width=\"");
    write_number(sink, page.width);
    sink_text(sink, "pt\" height=\"");
    write_number(sink, page.height);
    sink_text(sink, "pt\" viewBox=\"0 0 ");
    write_number(sink, page.width);
    sink_text(sink, " ");
    write_number(sink, page.height);
    sink_text(sink, "\"");

    write_attribute(sink, "xmlns", "http://www.w3.org/2000/svg");
    write_attribute(sink, "font-family", SANS_FAMILIES);
    write_attribute(sink, "xml:lang", language == HANOI_CHINESE ? "zh-CN" : "en");
    sink_line(sink, ">");
}

void svg_write_shapes(const Scene *scene, Sink *sink)
{
    for (guint i = 0; i < scene->shapes->len; i++)
        write_shape(sink, &g_array_index(scene->shapes, Shape, i));
}

void svg_write(const Scene *scene, Sink *sink)
{
    write_opening(sink, scene->size, scene->measure->language);

    BoxShape page = {{0, 0, scene->size.width, scene->size.height}, {.fill = COLOUR_WHITE}};
    if (!scene->is_clear)
        write_box(sink, &page);
    svg_write_shapes(scene, sink);

    sink_line(sink, "</svg>");
}
