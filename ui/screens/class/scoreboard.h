/* The classroom's players on screen: choosing and naming them, and their scoreboard. */
#ifndef NIMBER_UI_SCREENS_CLASS_SCOREBOARD_H
#define NIMBER_UI_SCREENS_CLASS_SCOREBOARD_H

#include "store/roster.h"
#include "ui/app.h"

/* Lets the teacher choose the line-up, name the teams or set the score. */
void scoreboard_ask(App *app, Roster *roster);

/* Each seat's name over its score in large numerals, with the seat to move standing out. */
void scoreboard_draw(const Roster *roster, const Match *match, Canvas *canvas, Rect area);

#endif
