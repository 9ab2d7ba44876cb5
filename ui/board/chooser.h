/*
 * Turns keys, clicks and the wheel into a move, or into an editor's selection. It takes one cursor
 * over all the parts of a position, and keeps the amount that is being typed.
 */
#ifndef NIMBER_UI_BOARD_CHOOSER_H
#define NIMBER_UI_BOARD_CHOOSER_H

#include "ui/board/painter.h"
#include "ui/board/result.h"
#include "ui/term/keys.h"

enum {
    RADIX = 10
};

typedef LIST(View) Views;

/* Starts as {0}. */
typedef struct {
    bool begun;
    Number amount;
    Pick from; /* where the cursor was at the first digit */
    bool run;  /* it is the length of a run, and so a whole move */
    bool illegal;
    Number digits; /* all of them, though the amount began afresh: they may open a typed move */
} TypedAmount;

typedef struct Chooser {
    const Position *position; /* both are the board's */
    Views *views;
    PickCursor cursor;
    TypedAmount typed;
    Error refusal;
    bool clicked; /* the mouse put the cursor there, so another click plays */
    Move chosen;  /* of the one pick that the last click chose, if nothing has happened since */
    bool panning; /* the mouse is in use, so the picture does not slide from under it */
} Chooser;

/* After the position has changed: lets go of everything, and finds the cursor a stop nearby. */
void chooser_start(Chooser *chooser, bool selecting);

/* Rests on a legal move. */
void chooser_show(Chooser *chooser, const Move *move);

/* The rest need a cursor that has a stop. */

BoardResult chooser_press(Chooser *chooser, const Event *event);
BoardResult chooser_click(Chooser *chooser, Click click);
BoardResult chooser_turn_wheel(Chooser *chooser, int wheel);

/* How to go on, or NULL. It is at most 58 columns wide, so it takes no row from the picture. */
const char *chooser_guide(const Chooser *chooser);

void chooser_add_keys(const Chooser *chooser, KeyBar *keys);

#endif
