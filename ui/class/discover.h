/* The discovery board: pupils label positions, and only then see the pattern and the formula. */
#ifndef NIMBER_UI_CLASS_DISCOVER_H
#define NIMBER_UI_CLASS_DISCOVER_H

#include "ui/app.h"

/*
 * Opens the board that a position lies on; if it is NULL or lies on none, asks for a game. True if
 * the teacher chose a square to play from, which the caller must free.
 */
bool discover_run(App *app, const Position *position, Position *chosen);

#endif
