/* Chooses one of the games, from a list beside its picture. */
#ifndef NIMBER_UI_DIALOGS_PICKER_H
#define NIMBER_UI_DIALOGS_PICKER_H

#include "rules/catalogue.h"
#include "ui/app.h"

/* Lists the games whose positions suit, or all if `suits` is NULL. Returns NULL if it is left. */
const Game *picker_choose(App *app, const char *title, bool (*suits)(const Position *position));

#endif
