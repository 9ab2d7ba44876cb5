#include "ui/ui.h"

#include "ui/screens/activity.h"
#include "ui/term/display.h"
#include "ui/widgets/dialog.h"

static const Activity *const activities[GO_COUNT] = {
    [GO_HOME] = &home_activity,           [GO_GAMES] = &games_activity,
    [GO_PLAY] = &play_activity,           [GO_RESUME] = &play_activity,
    [GO_REVIEW] = &review_activity,       [GO_SAVED_GAMES] = &saved_games_activity,
    [GO_LESSON] = &lesson_activity,       [GO_NOTEBOOK] = &notebook_activity,
    [GO_PUZZLES] = &puzzles_activity,     [GO_DAILY] = &round_activity,
    [GO_DRILL] = &round_activity,         [GO_RUN] = &round_activity,
    [GO_TWIST] = &round_activity,         [GO_DESK] = &desk_activity,
    [GO_CLASSROOM] = &classroom_activity, [GO_DISCOVERY] = &discovery_activity,
    [GO_INVENT] = &invent_activity,       [GO_VALUES] = &values_activity,
    [GO_PLAN] = &plan_activity,           [GO_SLIDE] = &slide_activity,
};

typedef struct {
    const Activity *activity;
    void *self;
    Route route; /* that opened it */
} OpenActivity;

typedef struct {
    App app;
    LIST(OpenActivity *) stack; /* the last is on show */
} Navigator;

bool ui_is_available(void)
{
    return display_type() != NULL;
}

static void close_activity(OpenActivity *open)
{
    open->activity->close(open->self);
    route_free(&open->route);
    free(open->self);
    free(open);
}

static void close_down_to(Navigator *navigator, size_t depth)
{
    while (navigator->stack.count > depth) {
        close_activity(navigator->stack.items[--navigator->stack.count]);
    }
    navigator->app.at_first_screen = depth == 1;
}

/* Takes the route over. A new game takes the place of one that is open, and of all above that. */
static bool follow(Navigator *navigator, Route route, Error *error)
{
    const Activity *const activity = activities[route.to];
    OpenActivity *const opened = memory_alloc(1, sizeof *opened);
    *opened = (OpenActivity){activity, memory_alloc(1, activity->size), route};
    if (!activity->open(opened->self, &navigator->app, &opened->route, error)) {
        close_activity(opened);
        return false;
    }
    size_t kept = 0;
    while (kept < navigator->stack.count - route.instead &&
           !(activity->keeps_game && navigator->stack.items[kept]->activity->keeps_game)) {
        kept++;
    }
    close_down_to(navigator, kept);
    LIST_PUSH(&navigator->stack, opened);
    navigator->app.at_first_screen = kept == 0;
    return true;
}

static const OpenActivity *on_show(const Navigator *navigator)
{
    return LIST_LAST(&navigator->stack);
}

static void go_back(Navigator *navigator)
{
    close_down_to(navigator, navigator->stack.count - 1);
    session_save(navigator->app.session); /* the screen below may list the saved games */
    if (navigator->stack.count > 0 && on_show(navigator)->activity->resume != NULL) {
        on_show(navigator)->activity->resume(on_show(navigator)->self);
    }
}

static void draw(void *self, Canvas *canvas)
{
    on_show(self)->activity->draw(on_show(self)->self, canvas);
}

static bool handle(void *self, const Event *event)
{
    Navigator *const navigator = self;
    const Route route = on_show(navigator)->activity->handle(on_show(navigator)->self, event);
    Error error;
    if (route.to == GO_BACK) {
        go_back(navigator);
    } else if (route.to != GO_NOWHERE && !follow(navigator, route, &error)) {
        dialog_tell_error(&navigator->app, &error);
    }
    return navigator->stack.count > 0;
}

bool ui_run(Session *session, Route *route, bool ascii, Error *error)
{
    Navigator navigator = {0};
    if (!app_open(&navigator.app, session, ascii, error)) {
        return false;
    }
    const bool opened = follow(&navigator, *route, error);
    *route = (Route){0};
    if (opened) {
        app_run(&navigator.app, (Screen){&navigator, draw, handle, .overlay = false});
    }
    close_down_to(&navigator, 0);
    free(navigator.stack.items);
    app_close(&navigator.app);
    return opened;
}
