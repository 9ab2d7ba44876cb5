#include "ui/term/rect.h"

#include "base/memory.h"

static int at_most(int wanted, int available)
{
    return MAX(MIN(wanted, available), 0);
}

bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

bool rect_contains(Rect rect, Point point)
{
    return rect.x <= point.x && point.x < rect.x + rect.width && rect.y <= point.y &&
           point.y < rect.y + rect.height;
}

Rect rect_intersect(Rect a, Rect b)
{
    const int left = MAX(a.x, b.x);
    const int top = MAX(a.y, b.y);
    const int right = MIN(a.x + a.width, b.x + b.width);
    const int bottom = MIN(a.y + a.height, b.y + b.height);
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

Rect rect_inset(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, MAX(rect.width - 2 * x, 0), MAX(rect.height - 2 * y, 0)};
}

Rect rect_centre(Rect within, int width, int height)
{
    width = at_most(width, within.width);
    height = at_most(height, within.height);
    return (Rect){within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                  width, height};
}

Rect rect_cut_top(Rect *rect, int height)
{
    const Rect strip = {rect->x, rect->y, rect->width, at_most(height, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, int height)
{
    height = at_most(height, rect->height);
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect rect_cut_left(Rect *rect, int width)
{
    const Rect strip = {rect->x, rect->y, at_most(width, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

Rect rect_cut_right(Rect *rect, int width)
{
    width = at_most(width, rect->width);
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}
