/* A played game, move by move: where the win was thrown away, and another try at it. */
#ifndef NIMBER_UI_SCREENS_REVIEW_H
#define NIMBER_UI_SCREENS_REVIEW_H

#include "rules/match.h"
#include "ui/app.h"

typedef enum {
    REVIEW_AT_MISTAKE, /* a person's first; the start if there is none */
    REVIEW_AS_REPLAY,
} ReviewOpening;

/*
 * If the person chooses to play on, `onward` is the new match, for the caller to play or free;
 * otherwise its start has no parts. Fails if the game cannot be solved or shown.
 */
bool review_show(App *app, const Match *match, ReviewOpening opening, Match *onward, Error *error);

/* The same, and then plays on if that was chosen. */
bool review_run(App *app, const Match *match, ReviewOpening opening, Error *error);

#endif
