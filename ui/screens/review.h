/* A played game, move by move: where the win was thrown away, and another try at it. */
#ifndef NIMBER_UI_SCREENS_REVIEW_H
#define NIMBER_UI_SCREENS_REVIEW_H

#include "core/match.h"
#include "ui/app.h"

typedef enum {
    REVIEW_AT_MISTAKE, /* a person's first; the start if there is none */
    REVIEW_AS_REPLAY,
} ReviewOpening;

/*
 * True if the person chose to play on: `onward` is then a new match, for the caller to play or
 * free. A game that cannot be solved or shown is reported in a dialog.
 */
bool review_show(App *app, const Match *match, ReviewOpening opening, Match *onward);

/* The same, and then plays on if that was chosen. */
void review_and_play_on(App *app, const Match *match, ReviewOpening opening);

#endif
