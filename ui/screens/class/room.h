/* A game in front of a class: large, with a scoreboard, and at the teacher's pace. */
#ifndef NIMBER_UI_SCREENS_CLASS_ROOM_H
#define NIMBER_UI_SCREENS_CLASS_ROOM_H

#include "ui/screens/class/roster.h"

/* Deals if the position is blank, and plays until the teacher leaves. Fails if it cannot begin. */
bool room_run(App *app, Roster *roster, const Position *position, Error *error);

#endif
