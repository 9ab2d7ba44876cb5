/* Positions to start a game on screen from: typed, dealt, or like the last one. */
#ifndef NIMBER_UI_SCREENS_START_H
#define NIMBER_UI_SCREENS_START_H

#include "ui/app.h"
#include "ui/ui.h"

/* Whether a position fits the screen's limit and, unless it is blank, can be solved. */
bool start_check(App *app, const Position *position, Error *error);

/* Reads and checks a typed position, which may be blank. */
bool start_read(App *app, const char *text, Position *position, Error *error);

/* Deals what is blank, so that a person who is to move first, or second, can win. */
bool start_deal(App *app, const PlayOptions *options, Position *dealt, Error *error);

/* The same games without their pieces. The options that make the rule are kept. */
Position start_blank_of(const Position *position);

#endif
