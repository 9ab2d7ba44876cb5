/* A game against the computer or another person, from the first move to the rematch. */
#ifndef NIMBER_UI_SCREENS_PLAY_H
#define NIMBER_UI_SCREENS_PLAY_H

#include "ui/app.h"
#include "ui/ui.h"

/* Deals if need be, and plays until the person leaves. Fails only if the game cannot begin. */
bool play_run(App *app, const PlayOptions *options, Error *error);

/* The same from what start_deal gave for those options. */
void play_dealt(App *app, const PlayOptions *options, const Position *dealt);

/*
 * Takes a match over and goes on from its cursor. `saved_path` is the record in the library that it
 * was just loaded from, or NULL to save it as a new game.
 */
bool play_on(App *app, Match match, const char *saved_path, Error *error);

/* Goes on with the last unfinished game. */
bool play_resume(App *app, Error *error);

#endif
