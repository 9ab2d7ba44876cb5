/*
 * A screen that presents one activity. It never opens another: it returns a Route, and waits
 * below the one that ui.c then opens, until that goes back.
 */
#ifndef NIMBER_UI_SCREENS_ACTIVITY_H
#define NIMBER_UI_SCREENS_ACTIVITY_H

#include "base/i18n.h"
#include "ui/app.h"
#include "ui/route.h"

typedef struct {
    size_t size; /* of its state, which starts zeroed and is never moved */

    /* It plays a game that is saved. The session saves one at a time, so only one such is open. */
    bool keeps_game;

    /* The route stays as it is until after `close`, so the state may point into it. */
    bool (*open)(void *self, App *app, const Route *route, Error *error);

    /* Frees what the state holds, also after `open` has failed. */
    void (*close)(void *self);

    /* As in a Screen. `handle` returns STAY, or a route that it gives away. */
    void (*draw)(void *self, Canvas *canvas);
    Route (*handle)(void *self, const Event *event);

    /* Optional: the screen that it asked for has gone back. */
    void (*resume)(void *self);
} Activity;

#define STAY ((Route){.to = GO_NOWHERE})

extern const Activity home_activity, games_activity, play_activity, review_activity,
    saved_games_activity, lesson_activity, notebook_activity, puzzles_activity, round_activity,
    desk_activity, plan_activity, slide_activity, classroom_activity, discovery_activity,
    invent_activity, values_activity;

/* For a key that the screen has no use for: q goes back, and so does Esc unless that would quit. */
static inline Route activity_leave_on(const App *app, Action action)
{
    const bool leaves = action == ACTION_QUIT || (action == ACTION_CANCEL && !app->at_first_screen);
    return (Route){.to = leaves ? GO_BACK : GO_NOWHERE};
}

/* What q does, for the key bar. */
static inline const char *activity_leave_label(const App *app)
{
    return app->at_first_screen ? _("quit") : _("back");
}

#endif
