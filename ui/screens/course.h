/* The list of lessons, and the way into each. */
#ifndef NIMBER_UI_SCREENS_COURSE_H
#define NIMBER_UI_SCREENS_COURSE_H

#include "ui/app.h"

/* Opens on the first lesson that is not yet passed. */
void course_show(App *app);

/* Takes the lesson of that name, as course_find reads it. True if it was taken to its end. */
bool course_take(App *app, const char *name);

#endif
