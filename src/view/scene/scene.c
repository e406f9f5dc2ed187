/* Adds shapes to a scene, and copies one scene into another. */
#include "view/scene/scene.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "view/styled.h"

/* How far the baseline is below the middle of a line, as a share of the font's size. */
static const double BASELINE_DROP = 0.36;

/* Half the width of an arrowhead, as a share of its length. */
static const double ARROWHEAD_SPREAD = 0.38;

static void shape_clear(void *element)
{
    Shape *shape = element;
    if (shape->kind == SHAPE_PATH)
        g_free(shape->path.pieces);
    if (shape->kind == SHAPE_TEXT) {
        g_free(shape->text.line);
        g_free(shape->text.styles);
    }
    if (shape->kind == SHAPE_GROUP)
        g_free(shape->group);
}

Scene *scene_new(TextMeasure *measure, Size size)
{
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){measure, size, .shapes = g_array_new(FALSE, FALSE, sizeof(Shape))};
    g_array_set_clear_func(scene->shapes, shape_clear);
    return scene;
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->shapes);
    g_free(scene);
}

static void add_shape(Scene *scene, Shape shape)
{
    g_array_append_val(scene->shapes, shape);
}

/* So that back ends have no defaults to know. */
static Paint with_defaults(Paint paint)
{
    if (paint.gap == 0)
        paint.gap = paint.dash;
    if (paint.line_width == 0)
        paint.line_width = 1;
    return paint;
}

/* ---- Boxes ---- */

void scene_box(Scene *scene, Rect rect, Paint paint)
{
    if (rect.width <= 0 || rect.height <= 0)
        return;

    paint.radius = fmin(paint.radius, fmin(rect.width, rect.height) / 2);
    add_shape(scene, (Shape){SHAPE_BOX, .box = {rect, with_defaults(paint)}});
}

void scene_circle(Scene *scene, Point middle, double radius, Paint paint)
{
    paint.radius = radius;
    scene_box(scene, rect_around(middle, (Size){2 * radius, 2 * radius}), paint);
}

/* ---- Paths ---- */

static PathShape path_new(Point start, const PathPiece *pieces, int count, Paint paint)
{
    PathPiece *copy = g_memdup2(pieces, (size_t)count * sizeof *pieces);
    return (PathShape){start, copy, count, with_defaults(paint)};
}

/* The point that a path is coming from as it reaches its end. */
static Point point_before_end(const PathShape *path)
{
    const PathPiece *last = &path->pieces[path->count - 1];
    if (last->is_curved)
        return last->controls[1];
    if (path->count == 1)
        return path->start;
    return last[-1].to;
}

void scene_arrowhead(Scene *scene, Point base, Point tip, const char *colour)
{
    Point across = {(base.y - tip.y) * ARROWHEAD_SPREAD, (tip.x - base.x) * ARROWHEAD_SPREAD};
    PathPiece corners[] = {{.to = {base.x + across.x, base.y + across.y}},
                           {.to = {base.x - across.x, base.y - across.y}}};
    PathShape head = path_new(tip, corners, G_N_ELEMENTS(corners), (Paint){.fill = colour});
    add_shape(scene, (Shape){SHAPE_PATH, .path = head});
}

void scene_path(Scene *scene, Point start, const PathPiece *pieces, int count, Paint paint)
{
    assert(count > 0);
    PathShape path = path_new(start, pieces, count, paint);
    add_shape(scene, (Shape){SHAPE_PATH, .path = path});
    if (paint.arrowhead == 0)
        return;

    /* The line stops at the head's base, or it would blunt the tip. */
    PathPiece *last = &path.pieces[count - 1];
    Point tip = last->to;
    Point base = point_towards(tip, point_before_end(&path), paint.arrowhead);
    last->to = base;
    last->controls[1].x += base.x - tip.x;
    last->controls[1].y += base.y - tip.y;
    scene_arrowhead(scene, base, tip, paint.line);
}

void scene_line(Scene *scene, Point from, Point to, Paint paint)
{
    scene_path(scene, from, &(PathPiece){.to = to}, 1, paint);
}

void scene_polyline(Scene *scene, const Point *points, int count, Paint paint)
{
    assert(count > 1);
    PathPiece *pieces = g_new0(PathPiece, (size_t)count - 1);
    for (int i = 1; i < count; i++)
        pieces[i - 1].to = points[i];
    scene_path(scene, points[0], pieces, count - 1, paint);
    g_free(pieces);
}

/* ---- Text and groups ---- */

static Style *copy_styles(const Style *styles, const char *line)
{
    return g_memdup2(styles, strlen(line) * sizeof *styles);
}

void scene_text(Scene *scene, const char *text, Font font, Point at, Anchor anchor)
{
    TextPool *pool = scene->measure->pool;
    const Style *styles = NULL;
    if (has_marks(pool, text)) {
        text = without_signs(pool, text, ALL_MARKS);
        styles = pool_styles_of(pool, text);
    }

    g_autofree char *spaced = g_strdelimit(g_strdup(text), "\t\n", ' ');
    bool is_blank = spaced[strspn(spaced, " ")] == '\0';
    if (is_blank)
        return;

    if (font.colour == NULL)
        font.colour = COLOUR_BLACK;
    Point baseline = {at.x, at.y + BASELINE_DROP * font.size};
    TextShape shape = {text_make_printable(spaced), font, baseline, anchor, NULL};
    if (strcmp(shape.line, spaced) == 0)
        shape.styles = copy_styles(styles, shape.line);
    add_shape(scene, (Shape){SHAPE_TEXT, .text = shape});
}

void scene_begin_group(Scene *scene, const char *name)
{
    add_shape(scene, (Shape){SHAPE_GROUP, .group = g_strdup(name)});
}

void scene_end_group(Scene *scene)
{
    add_shape(scene, (Shape){.kind = SHAPE_GROUP_END});
}

/* ---- One scene within another ---- */

typedef struct {
    Point corner;
    double scale;
} Transform;

static Point transform_point(Transform transform, Point point)
{
    return (Point){transform.corner.x + transform.scale * point.x,
                   transform.corner.y + transform.scale * point.y};
}

static Paint scale_paint(Paint paint, double scale)
{
    paint.line_width *= scale;
    paint.radius *= scale;
    paint.dash *= scale;
    paint.gap *= scale;
    return paint;
}

static BoxShape copy_box(BoxShape box, Transform transform)
{
    Point corner = transform_point(transform, (Point){box.rect.x, box.rect.y});
    double scale = transform.scale;
    Rect rect = {corner.x, corner.y, scale * box.rect.width, scale * box.rect.height};
    return (BoxShape){rect, scale_paint(box.paint, scale)};
}

static PathShape copy_path(PathShape path, Transform transform)
{
    PathShape copy = path_new(transform_point(transform, path.start), path.pieces, path.count,
                              scale_paint(path.paint, transform.scale));
    for (int i = 0; i < copy.count; i++) {
        PathPiece *piece = &copy.pieces[i];
        piece->to = transform_point(transform, piece->to);
        piece->controls[0] = transform_point(transform, piece->controls[0]);
        piece->controls[1] = transform_point(transform, piece->controls[1]);
    }
    return copy;
}

static TextShape copy_text(TextShape text, Transform transform)
{
    text.line = g_strdup(text.line);
    text.styles = copy_styles(text.styles, text.line);
    text.font.size *= transform.scale;
    text.baseline = transform_point(transform, text.baseline);
    return text;
}

void scene_place(Scene *scene, const Scene *part, Point corner, double scale)
{
    assert(scene != part);
    Transform transform = {corner, scale};
    for (guint i = 0; i < part->shapes->len; i++) {
        Shape shape = g_array_index(part->shapes, Shape, i);
        switch (shape.kind) {
        case SHAPE_BOX:
            shape.box = copy_box(shape.box, transform);
            break;
        case SHAPE_PATH:
            shape.path = copy_path(shape.path, transform);
            break;
        case SHAPE_TEXT:
            shape.text = copy_text(shape.text, transform);
            break;
        case SHAPE_GROUP:
            shape.group = g_strdup(shape.group);
            break;
        case SHAPE_GROUP_END:
            break;
        }
        add_shape(scene, shape);
    }
}

void scene_place_within(Scene *scene, const Scene *part, Rect rect)
{
    double scale = size_scale_to_fit(part->size, rect_size(rect));
    Size scaled = {scale * part->size.width, scale * part->size.height};
    Rect place = rect_around(rect_middle(rect), scaled);
    scene_place(scene, part, (Point){place.x, place.y}, scale);
}
