/* Shares an area among the parts of a sum. */
#ifndef NIMBER_UI_BOARD_TILING_H
#define NIMBER_UI_BOARD_TILING_H

#include "ui/board/painter.h"

enum {
    TILING_MAX = 6,
    TILE_GAP = 3,   /* columns between tiles, with a line down the middle */
    TILE_TITLE = 1, /* rows at the top of each */
};

/* False if these parts cannot be seen whole together. One part alone is always given the area. */
bool tiling_share(const Stage *const *stages, size_t count, Rect area, Room like, Rect *tiles);

#endif
