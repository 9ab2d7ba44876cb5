/* Fits views into an area: at the largest scale that fits, or else scrolled, or else as cards. */
#ifndef NIMBER_UI_BOARD_PICTURE_H
#define NIMBER_UI_BOARD_PICTURE_H

#include "ui/board/painter.h"

enum {
    MOST_TILES = 6,
    TILE_GAP = 3,   /* columns between tiles, with a line down the middle */
    TILE_TITLE = 1, /* rows at the top of each */
};

/*
 * Lays out the painter's view in its area, and draws it. `view` is the same part as it is now, and
 * remembers how it was drawn. It scrolls to its focus, unless the mouse is `panning`.
 */
void picture_draw(Painter *painter, View *view, bool panning);

/*
 * Shares an area, which `whole` measures, among the parts of a sum. False if they cannot be seen
 * whole together. One part alone is always given the area.
 */
bool picture_tile(const View *const *views, size_t count, Rect area, Viewport whole, Rect *tiles);

#endif
