/* Points, sizes and rectangles. x runs to the right and y downwards. */
#ifndef VIEW_SCENE_GEOMETRY_H
#define VIEW_SCENE_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double width, height;
} Size;

typedef struct {
    double x, y; /* its top left corner */
    double width, height;
} Rect;

double point_distance(Point from, Point to);

/* The point that is this far from one point, in the direction of another. */
Point point_towards(Point from, Point to, double distance);

bool size_fits(Size size, Size room);

/* What a size must be multiplied by to fit its room. It is never more than 1. */
double size_scale_to_fit(Size size, Size room);

Rect rect_around(Point middle, Size size);
Point rect_middle(Rect rect);
Size rect_size(Rect rect);
double rect_right(Rect rect);
double rect_bottom(Rect rect);

/* With each side moved inwards, or outwards for a negative distance. */
Rect rect_inset(Rect rect, double across, double down);

/* These cut a strip off one side of a rectangle, and return the strip. */
Rect rect_take_top(Rect *rect, double height);
Rect rect_take_bottom(Rect *rect, double height);
Rect rect_take_left(Rect *rect, double width);

#endif
