/* Asks for a position in notation. */
#ifndef NIMBER_UI_DIALOGS_POSITION_PROMPT_H
#define NIMBER_UI_DIALOGS_POSITION_PROMPT_H

#include "ui/app.h"

/*
 * True once `position` is set to one that the session can play, perhaps a blank one. `typed` is
 * what the line starts with, and keeps the last answer, to be amended next time.
 */
bool position_prompt_ask(App *app, Text *typed, Position *position);

#endif
