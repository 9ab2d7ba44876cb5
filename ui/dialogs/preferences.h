/* The screen on which the settings are changed. Each change shows at once, and is remembered. */
#ifndef NIMBER_UI_DIALOGS_PREFERENCES_H
#define NIMBER_UI_DIALOGS_PREFERENCES_H

#include "ui/app.h"

void preferences_show(App *app);

#endif
