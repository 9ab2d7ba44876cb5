/* The games to drill, each with the level that the player has reached. */
#ifndef NIMBER_UI_SCREENS_DRILL_MENU_H
#define NIMBER_UI_SCREENS_DRILL_MENU_H

#include "ui/app.h"

void drill_menu_show(App *app);

#endif
