/* Places on the screen, in cells from the top left corner, and the arithmetic of layout. */
#ifndef NIMBER_UI_TERM_RECT_H
#define NIMBER_UI_TERM_RECT_H

#include <stdbool.h>

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y;
    int width, height;
} Rect;

bool rect_is_empty(Rect rect);
bool rect_contains(Rect rect, Point point);
Rect rect_intersect(Rect a, Rect b);

/* Smaller by `x` columns on the left and on the right, and by `y` rows above and below. */
Rect rect_inset(Rect rect, int x, int y);

/* A rectangle of that size, or as much of it as fits, in the middle of another. */
Rect rect_centre(Rect within, int width, int height);

/* Each removes a strip from one side of `*rect`, or all of it if it is thinner, and returns it. */
Rect rect_cut_top(Rect *rect, int height);
Rect rect_cut_bottom(Rect *rect, int height);
Rect rect_cut_left(Rect *rect, int width);
Rect rect_cut_right(Rect *rect, int width);

#endif
