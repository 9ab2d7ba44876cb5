/* The screen on which the settings are changed. Each change shows at once, and is remembered. */
#ifndef NIMBER_UI_DIALOGS_SETTINGS_FORM_H
#define NIMBER_UI_DIALOGS_SETTINGS_FORM_H

#include "ui/app.h"

void settings_form_show(App *app);

#endif
