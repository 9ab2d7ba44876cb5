/* The discovery board: pupils label positions, and only then see the pattern and the formula. */
#ifndef NIMBER_UI_SCREENS_CLASS_DISCOVER_H
#define NIMBER_UI_SCREENS_CLASS_DISCOVER_H

#include "ui/app.h"

/* Hears that the teacher wants to play from a square. Returns whether the board stays open. */
typedef bool (*PlayFrom)(void *context, const Position *position);

/* Opens the board that a position lies on; if it is NULL or lies on none, asks for a game. */
void discover_run(App *app, const Position *position, PlayFrom play, void *context);

#endif
