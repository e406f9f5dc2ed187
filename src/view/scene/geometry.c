/* Arithmetic on points, sizes and rectangles. */
#include "view/scene/geometry.h"

#include <math.h>

double point_distance(Point from, Point to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

Point point_towards(Point from, Point to, double distance)
{
    double angle = atan2(to.y - from.y, to.x - from.x);
    return (Point){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

bool size_fits(Size size, Size room)
{
    return size.width <= room.width && size.height <= room.height;
}

double size_scale_to_fit(Size size, Size room)
{
    if (size_fits(size, room))
        return 1;
    return fmin(room.width / size.width, room.height / size.height);
}

Rect rect_around(Point middle, Size size)
{
    return (Rect){middle.x - size.width / 2, middle.y - size.height / 2, size.width, size.height};
}

Point rect_middle(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Size rect_size(Rect rect)
{
    return (Size){rect.width, rect.height};
}

double rect_right(Rect rect)
{
    return rect.x + rect.width;
}

double rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}

Rect rect_inset(Rect rect, double across, double down)
{
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

Rect rect_take_top(Rect *rect, double height)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect rect_take_bottom(Rect *rect, double height)
{
    rect->height -= height;
    return (Rect){rect->x, rect_bottom(*rect), rect->width, height};
}

Rect rect_take_left(Rect *rect, double width)
{
    Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}
