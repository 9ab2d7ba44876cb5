/* Sets up a position on its own board. */
#ifndef NIMBER_UI_DIALOGS_EDIT_H
#define NIMBER_UI_DIALOGS_EDIT_H

#include "ui/app.h"

/*
 * True if the person settled on a position, which is then one that can be solved, for the caller to
 * free. `big` draws it for a classroom.
 */
bool edit_position(App *app, const Position *start, bool big, Position *edited);

#endif
