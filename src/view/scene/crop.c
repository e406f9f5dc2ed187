/* Finds the smallest rectangle that holds all of a scene's shapes. */
#include "view/scene/crop.h"

#include <math.h>

/* For smoothed edges, and for the corners of thick lines. */
static const double MARGIN = 2;

typedef struct {
    Point least, most;
} Bounds;

static void include_point(Bounds *bounds, Point point, double reach)
{
    bounds->least.x = fmin(bounds->least.x, point.x - reach);
    bounds->least.y = fmin(bounds->least.y, point.y - reach);
    bounds->most.x = fmax(bounds->most.x, point.x + reach);
    bounds->most.y = fmax(bounds->most.y, point.y + reach);
}

static void include_rect(Bounds *bounds, Rect rect, double reach)
{
    include_point(bounds, (Point){rect.x, rect.y}, reach);
    include_point(bounds, (Point){rect_right(rect), rect_bottom(rect)}, reach);
}

/* t runs from 0 at the start of a Bézier curve to 1 at its end. */
static Point point_on_curve(Point start, const PathPiece *curve, double t)
{
    double s = 1 - t;
    const double weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    const Point points[] = {start, curve->controls[0], curve->controls[1], curve->to};

    Point sum = {0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        sum.x += weights[i] * points[i].x;
        sum.y += weights[i] * points[i].y;
    }
    return sum;
}

/* A curve's control points lie well outside it, so the curve itself is sampled. */
static void include_path(Bounds *bounds, const PathShape *path)
{
    enum { SAMPLES = 16 };
    double reach = path->paint.line_width / 2;
    Point start = path->start;
    include_point(bounds, start, reach);

    for (int i = 0; i < path->count; i++) {
        const PathPiece *piece = &path->pieces[i];
        for (int k = 1; piece->is_curved && k < SAMPLES; k++)
            include_point(bounds, point_on_curve(start, piece, (double)k / SAMPLES), reach);
        include_point(bounds, piece->to, reach);
        start = piece->to;
    }
}

static void include_text(Bounds *bounds, const TextShape *text, TextMeasure *measure)
{
    const double ascent = 0.9;
    const double descent = 0.25;
    double size = text->font.size;

    Rect rect = {text->baseline.x, text->baseline.y - ascent * size,
                 measure_width(measure, text->line, text->font), (ascent + descent) * size};
    if (text->anchor == ANCHOR_MIDDLE)
        rect.x -= rect.width / 2;
    if (text->anchor == ANCHOR_RIGHT)
        rect.x -= rect.width;
    include_rect(bounds, rect, 0);
}

Scene *scene_cropped(const Scene *scene)
{
    Bounds bounds = {{G_MAXDOUBLE, G_MAXDOUBLE}, {-G_MAXDOUBLE, -G_MAXDOUBLE}};
    for (guint i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = &g_array_index(scene->shapes, Shape, i);
        if (shape->kind == SHAPE_BOX)
            include_rect(&bounds, shape->box.rect, shape->box.paint.line_width / 2);
        else if (shape->kind == SHAPE_PATH)
            include_path(&bounds, &shape->path);
        else if (shape->kind == SHAPE_TEXT)
            include_text(&bounds, &shape->text, scene->measure);
    }

    bool is_empty = bounds.least.x > bounds.most.x;
    if (is_empty)
        bounds = (Bounds){{0, 0}, {0, 0}};

    Size size = {ceil(bounds.most.x - bounds.least.x + 2 * MARGIN),
                 ceil(bounds.most.y - bounds.least.y + 2 * MARGIN)};
    Scene *cropped = scene_new(scene->measure, size);
    cropped->is_clear = true;
    scene_place(cropped, scene, (Point){MARGIN - bounds.least.x, MARGIN - bounds.least.y}, 1);
    return cropped;
}
