/* The values of one heap of each size, with any proven period, and why each is what it is. */
#ifndef NIMBER_UI_SCREENS_VALUES_H
#define NIMBER_UI_SCREENS_VALUES_H

#include "solve/table.h"
#include "ui/app.h"

/* `blank` is a game of one number. The search that found its `period` may be taken further. */
void values_show(App *app, const Position *blank, TablePeriod *period);

#endif
