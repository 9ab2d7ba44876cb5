/*
 * A cursor within one part. It rests only on stops: the picks that may join those held, and the
 * held picks themselves once they make a whole move. While selecting, any piece or cell is a stop,
 * and `at` is its place.
 */
#ifndef NIMBER_UI_BOARD_CURSOR_H
#define NIMBER_UI_BOARD_CURSOR_H

#include "ui/board/stage.h"

/* Starts as {0}. Whatever returns false leaves it where it was. */
typedef struct {
    const Stage *stage;
    bool selecting;
    Pick pick;
    Move held;
    Offers offers; /* on pick.item */
} Cursor;

void cursor_free(Cursor *cursor);

size_t cursor_item_count(const Cursor *cursor);

/* Lets go, and finds the stop nearest to a pick in that part. */
bool cursor_enter(Cursor *cursor, const Stage *stage, Pick near);

/* To an item's stop nearest to `at`. */
bool cursor_go(Cursor *cursor, size_t item, Number at);
bool cursor_go_exactly(Cursor *cursor, size_t item, Number at);

/* This item's first stop from `from` on, going up (1) or down (-1). */
bool cursor_find(const Cursor *cursor, Number from, int direction, Number *at);

/* To this item's next stop. */
bool cursor_step(Cursor *cursor, int direction);

/* To the next item that has a stop, near `at`. */
bool cursor_step_item(Cursor *cursor, int direction, Number at);

bool cursor_is_on_held(const Cursor *cursor);

/* The held picks and the one under the cursor. */
Move cursor_move(const Cursor *cursor);

/* Holds the pick under the cursor. If more are needed, goes on to one that may join. */
void cursor_hold(Cursor *cursor);
void cursor_let_go(Cursor *cursor, Pick pick);

/* Rests on a legal move's last pick, holding the others. */
void cursor_show(Cursor *cursor, const Stage *stage, const Move *move);

#endif
