/* Puzzles, one after another, each answered with its reasons. */
#ifndef NIMBER_UI_SCREENS_DRILL_H
#define NIMBER_UI_SCREENS_DRILL_H

#include "rules/position.h"
#include "ui/app.h"

/* `blank` is the game to deal, or NULL for a mix. Fails only if no first puzzle can be dealt. */
bool drill_show(App *app, const Position *blank, Error *error);

#endif
