/* The saved games, to continue, replay or review. A file is read only once its row is in view. */
#ifndef NIMBER_UI_SCREENS_SAVED_H
#define NIMBER_UI_SCREENS_SAVED_H

#include "ui/app.h"

void saved_show(App *app);

#endif
