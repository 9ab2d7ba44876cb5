/* Builds a take-and-break rule by ticking boxes, to play it and see its values. */
#ifndef NIMBER_UI_SCREENS_INVENT_H
#define NIMBER_UI_SCREENS_INVENT_H

#include "ui/app.h"

void invent_show(App *app);

#endif
