/* What the board remembers, for the files that change it, steer it, draw it and word it. */
#ifndef NIMBER_UI_BOARD_BOARD_STATE_H
#define NIMBER_UI_BOARD_BOARD_STATE_H

#include "ui/board/board.h"
#include "ui/board/view.h"

/* A part, and how it was last drawn. */
typedef struct {
    Stage stage;
    const View *view;
    Point scroll;
} Pane;

/* An amount that is being typed. Starts as {0}. */
typedef struct {
    int digits;
    Number amount;
    Pick from;  /* where the cursor was at the first digit */
    bool legal; /* or else the cursor has not followed */
} Entry;

struct Board {
    Position position;
    LIST(Pane) panes;
    size_t variant;
    BoardMode mode;
    Role role;
    bool big;
    bool print;

    Cursor cursor; /* has no stage when there is nowhere to rest */
    size_t part;   /* the cursor's */
    bool pointing; /* the cursor shows even while the board is still */
    bool clicked;  /* the mouse put it there, so another click plays */
    bool panning;  /* the mouse is in use, so the picture does not slide from under it */
    Entry entry;
    Error refusal;

    Act last;     /* its progress is how far it has been shown happening */
    Stage before; /* the part in which it was made, as it was */
    int frame, frame_count;

    Marks marks;
    Move pointed;

    Rect area; /* as last drawn */
    Clicks clicks;
};

bool board_is_animating(const Board *board);
bool board_shows_cursor(const Board *board);

/* Puts the cursor in a part, near a pick; false if that part has nowhere for it. */
bool board_enter_part(Board *board, size_t part, Pick near);

/* The same, in the next part that way that has somewhere. */
bool board_step_part(Board *board, int direction, Pick near);

/* The held picks and the one under the cursor. */
Move board_cursor_move(const Board *board);

/* These four need a cursor that has somewhere to rest. */

SceneKind board_scene_kind(const Board *board);

/* Whether another pick may join the held ones and the one under the cursor. */
bool board_can_pick_more(const Board *board);

/* In a row, a typed amount is a run from the cursor; elsewhere it is the pick's own number. */
bool board_types_runs(const Board *board);

/* With no other heap to go to, left and right choose the amount too. */
bool board_has_lone_heap(const Board *board);

bool board_has_variants(const Board *board);
void board_next_variant(Board *board);

#endif
