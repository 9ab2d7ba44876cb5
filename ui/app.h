/*
 * The event loop. A screen is a struct on its caller's stack and a few functions; app_run shows it
 * until it is done. One screen opens another by calling app_run from its `handle`, so that the
 * stack of screens is the C stack, and a dialog can simply return its answer.
 */
#ifndef NIMBER_UI_APP_H
#define NIMBER_UI_APP_H

#include "base/budget.h"
#include "base/random.h"
#include "ui/canvas.h"
#include "ui/event.h"
#include "ui/terminal.h"

enum {
    APP_MIN_WIDTH = 60,
    APP_MIN_HEIGHT = 18,
};

typedef struct {
    /* Draws everything, after every event, on a blank canvas of at least the minimum size. */
    void (*draw)(void *self, Canvas *canvas);

    /* Hears keys, clicks, the wheel, pastes and the timer. False closes the screen. */
    bool (*handle)(void *self, const Event *event);

    /* Optional: milliseconds until it wants an EVENT_TIMER, or -1. Asked after every draw. */
    int (*delay)(void *self);

    /* Drawn over the screen that opened it, which must be fit to draw at that moment. */
    bool overlay;
} Screen;

typedef struct Layer Layer;

typedef struct {
    Terminal *terminal;
    Canvas canvas;
    Theme theme;
    Random random; /* for everything left to chance, so that --seed repeats it */
    bool ending;   /* every app_run returns at once; a loop around one must check this */
    const Layer *top;
    Text notice;
    int64_t busy_since;
} App;

void app_run(App *app, const Screen *screen, void *self);

/* Shows a message over whatever is on screen until the next key, which still does its work. */
void app_notify(App *app, const char *message);

/* A standard budget whose work, once it takes a while, shows progress and lets Esc cancel it. */
Budget app_budget(App *app);

#endif
