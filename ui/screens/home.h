/* The first screen: the games from easy to hard, and everything else there is to do. */
#ifndef NIMBER_UI_SCREENS_HOME_H
#define NIMBER_UI_SCREENS_HOME_H

#include "ui/app.h"
#include "ui/ui.h"

/* The options give the opponent, who starts, and where to record; they name no position. */
void home_run(App *app, const PlayOptions *options);

#endif
