/* The teacher's desk: a lesson ready to give, and the tools for one's own. */
#ifndef NIMBER_UI_SCREENS_CLASS_DESK_H
#define NIMBER_UI_SCREENS_CLASS_DESK_H

#include "ui/app.h"

void desk_show(App *app);

#endif
