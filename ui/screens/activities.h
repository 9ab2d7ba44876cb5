/* What the home screen offers besides the games themselves. */
#ifndef NIMBER_UI_SCREENS_ACTIVITIES_H
#define NIMBER_UI_SCREENS_ACTIVITIES_H

#include "ui/app.h"

typedef enum {
    PLACE_ABOVE_GAMES,
    PLACE_BELOW_GAMES,
} Place;

typedef struct {
    Place place;
    void (*open)(App *app);
    const char *title; /* these two are marked with N_() */
    const char *about;
} Activity;

extern const Activity activities[];
extern const size_t activity_count;

#endif
