/*
 * A view draws one kind of scene, and says what the arrow keys mean on it. A picture is used only
 * while its scene is small enough to need a few screens at most, so a view may draw all of it;
 * beyond that, the cards show any scene as numbers.
 */
#ifndef NIMBER_UI_BOARD_VIEW_H
#define NIMBER_UI_BOARD_VIEW_H

#include "ui/board/cursor.h"
#include "ui/board/painter.h"

typedef struct {
    /*
     * Fills in the plan for scale 0, which is the largest, 1, 2 ...; false after the last. The
     * first that fits the room is used, and the last is scrolled if none does. The plan depends on
     * the stage's extent rather than on its pieces, so that it lasts through a game.
     */
    bool (*plan)(const Stage *stage, Room room, size_t scale, Plan *plan);
    void (*draw)(Painter *painter);

    /* One press of an arrow, where y grows downwards. False if the cursor can go no further. */
    bool (*steer)(Cursor *cursor, Point arrow);

    /* What left and right, and up and down, choose. Marked with N_(); NULL for nothing new. */
    const char *across;
    const char *along;
} View;

extern const View heaps_view, rows_view, stairs_view, strip_view, track_view, token_view,
    sheets_view, coins_view, grid_view, graph_view, cards_view;

/* The picture of a stage, whether or not there is room for it. */
const View *view_of(const Stage *stage);

/* The largest plan of that picture that needs no scrolling. */
bool view_fit(const Stage *stage, Room room, Plan *plan);

/* A picture that fits, or else one that scrolls, or else the cards. */
const View *view_choose(const Stage *stage, Room room, Plan *plan);

/* Left and right choose the item; up and down, more and less. */
bool view_steer_upright(Cursor *cursor, Point arrow);

#endif
