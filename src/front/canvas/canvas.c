/* Draws each shape of a scene with cairo. */
#include "front/canvas/canvas.h"

#include "front/canvas/fonts.h"

static void set_colour(cairo_t *canvas, const char *name)
{
    const double brightest = G_MAXUINT16;
    PangoColor colour = {0};
    pango_color_parse(&colour, name);
    cairo_set_source_rgb(canvas, colour.red / brightest, colour.green / brightest,
                         colour.blue / brightest);
}

/* Fills and strokes the canvas's current path. */
static void apply_paint(cairo_t *canvas, Paint paint)
{
    if (paint.fill != NULL) {
        set_colour(canvas, paint.fill);
        cairo_fill_preserve(canvas);
    }

    if (paint.line != NULL) {
        double dashes[] = {paint.dash, paint.gap};
        int dash_count = paint.dash > 0 ? 2 : 0;
        set_colour(canvas, paint.line);
        cairo_set_line_width(canvas, paint.line_width);
        cairo_set_dash(canvas, dashes, dash_count, 0);
        cairo_stroke(canvas);
    }
}

static void draw_box(cairo_t *canvas, const BoxShape *box)
{
    double radius = box->paint.radius;
    Rect inner = rect_inset(box->rect, radius, radius); /* its corners are the arcs' centres */

    cairo_new_path(canvas);
    if (radius == 0) {
        cairo_rectangle(canvas, inner.x, inner.y, inner.width, inner.height);
    } else {
        cairo_arc(canvas, rect_right(inner), inner.y, radius, -G_PI_2, 0);
        cairo_arc(canvas, rect_right(inner), rect_bottom(inner), radius, 0, G_PI_2);
        cairo_arc(canvas, inner.x, rect_bottom(inner), radius, G_PI_2, G_PI);
        cairo_arc(canvas, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
        cairo_close_path(canvas);
    }
    apply_paint(canvas, box->paint);
}

static void draw_path(cairo_t *canvas, const PathShape *path)
{
    cairo_new_path(canvas);
    cairo_move_to(canvas, path->start.x, path->start.y);
    for (int i = 0; i < path->count; i++) {
        const PathPiece *piece = &path->pieces[i];
        if (piece->is_curved)
            cairo_curve_to(canvas, piece->controls[0].x, piece->controls[0].y, piece->controls[1].x,
                           piece->controls[1].y, piece->to.x, piece->to.y);
        else
            cairo_line_to(canvas, piece->to.x, piece->to.y);
    }

    if (path->paint.fill != NULL)
        cairo_close_path(canvas);
    apply_paint(canvas, path->paint);
}

static void draw_text(cairo_t *canvas, TextMeasure *measure, const TextShape *text)
{
    PangoLayoutLine *line = font_measure_shape(measure, text->line, text->styles, text->font);

    double left = text->baseline.x;
    if (text->anchor != ANCHOR_LEFT) {
        PangoRectangle extent;
        pango_layout_line_get_extents(line, NULL, &extent);
        double width = pango_units_to_double(extent.width);
        left -= text->anchor == ANCHOR_MIDDLE ? width / 2 : width;
    }

    set_colour(canvas, text->font.colour);
    cairo_new_path(canvas);
    cairo_move_to(canvas, left, text->baseline.y);
    pango_cairo_show_layout_line(canvas, line);
}

void canvas_draw(cairo_t *canvas, const Scene *scene)
{
    for (guint i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = &g_array_index(scene->shapes, Shape, i);
        if (shape->kind == SHAPE_BOX)
            draw_box(canvas, &shape->box);
        else if (shape->kind == SHAPE_PATH)
            draw_path(canvas, &shape->path);
        else if (shape->kind == SHAPE_TEXT)
            draw_text(canvas, scene->measure, &shape->text);
    }
}
