/*
 * A picture as data: boxes, paths and lines of text, in the order that they are painted.
 *
 * A view builds a scene, and a back end draws it: svg.h here, or cairo in front/canvas/. Units are
 * points. A scene copies text, but keeps the colours that it is given, so they must be constants.
 */
#ifndef VIEW_SCENE_SCENE_H
#define VIEW_SCENE_SCENE_H

#include "view/scene/geometry.h"
#include "view/scene/measure.h"

#define COLOUR_BLACK "#000000"
#define COLOUR_WHITE "#FFFFFF"
#define COLOUR_DARK "#444444"   /* outlines, and text that matters less */
#define COLOUR_FAINT "#999999"  /* lines that matter less */
#define COLOUR_SHADE "#E4E4E4"  /* behind text */
#define COLOUR_CARD "#F3F4F8"   /* behind code, and every other row of a table */
#define COLOUR_MARKED "#FFEDB3" /* behind the line that matters now */
#define COLOUR_ALARM "#B00020"

typedef struct {
    const char *fill, *line; /* #rrggbb; NULL for none */
    double line_width;
    double radius;    /* of a box's corners */
    double dash, gap; /* 0 for a solid line. Without a gap, it is as long as the dash */
    double arrowhead; /* the length of one at a path's end, or 0 */
} Paint;

/* Which part of a line of text is at its point. */
typedef enum { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT } Anchor;

/* Leads on from the piece before: straight, or as a cubic Bézier curve. */
typedef struct {
    Point to;
    bool is_curved;
    Point controls[2];
} PathPiece;

typedef struct {
    Rect rect;
    Paint paint;
} BoxShape;

/* It is closed if it has a fill. An arrowhead has become a path of its own. */
typedef struct {
    Point start;
    PathPiece *pieces;
    int count;
    Paint paint;
} PathShape;

typedef struct {
    char *line;
    Font font;
    Point baseline;
    Anchor anchor;
    Style *styles; /* one for each byte; NULL if the line has no marks */
} TextShape;

typedef enum { SHAPE_BOX, SHAPE_PATH, SHAPE_TEXT, SHAPE_GROUP, SHAPE_GROUP_END } ShapeKind;

typedef struct {
    ShapeKind kind;
    union {
        BoxShape box;
        PathShape path;
        TextShape text;
        char *group; /* its name */
    };
} Shape;

typedef struct {
    TextMeasure *measure;
    Size size;      /* a builder may set it last, once it knows how much room it took */
    GArray *shapes; /* of Shape */
    bool is_clear;  /* it has no white page behind it */
} Scene;

/* The measure must outlive the scene. */
Scene *scene_new(TextMeasure *measure, Size size);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* A box with no area is left out. */
void scene_box(Scene *scene, Rect rect, Paint paint);
void scene_circle(Scene *scene, Point middle, double radius, Paint paint);

void scene_path(Scene *scene, Point start, const PathPiece *pieces, int count, Paint paint);
void scene_line(Scene *scene, Point from, Point to, Paint paint);
void scene_polyline(Scene *scene, const Point *points, int count, Paint paint);

/* An arrowhead alone, from the middle of its base to its tip. */
void scene_arrowhead(Scene *scene, Point base, Point tip, const char *colour);

/* One line, with its middle at the point's height. It is made printable, and left out if blank. */
void scene_text(Scene *scene, const char *text, Font font, Point at, Anchor anchor);

/* The shapes between these are one thing, which an SVG editor moves as one. */
void scene_begin_group(Scene *scene, const char *name);
void scene_end_group(Scene *scene);

/* Copies a part into a scene, scaled, with its top left corner at a point. */
void scene_place(Scene *scene, const Scene *part, Point corner, double scale);

/* Copies a part into the middle of a rectangle. It shrinks if it must. */
void scene_place_within(Scene *scene, const Scene *part, Rect rect);

#endif
