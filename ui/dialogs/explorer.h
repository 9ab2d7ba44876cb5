/* Lists a position's moves with the value that each leaves, and lets one walk down into them. */
#ifndef NIMBER_UI_DIALOGS_EXPLORER_H
#define NIMBER_UI_DIALOGS_EXPLORER_H

#include "rules/position.h"
#include "ui/app.h"

/* The app's solver must be able to solve the position. */
void explorer_show(App *app, const Position *position);

#endif
