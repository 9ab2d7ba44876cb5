#include "ui/ui.h"

#include "ui/screens/activity.h"
#include "ui/term/display.h"
#include "ui/widgets/dialog.h"

static const Activity *const activities[GO_COUNT] = {
    [GO_HOME] = &home_activity,
    [GO_PLAY] = &play_activity,
    [GO_RESUME] = &play_activity,
    [GO_REVIEW] = &review_activity,
    [GO_SAVED_GAMES] = &saved_games_activity,
    [GO_COURSE] = &course_activity,
    [GO_LESSON] = &lesson_activity,
    [GO_DRILL_MENU] = &drill_menu_activity,
    [GO_DRILL] = &drill_activity,
    [GO_DESK] = &desk_activity,
    [GO_CLASSROOM] = &classroom_activity,
    [GO_DISCOVERY] = &discovery_activity,
    [GO_INVENT] = &invent_activity,
    [GO_VALUES] = &values_activity,
};

typedef struct {
    const Activity *activity;
    void *self;
} OpenActivity;

/* The last is on show. None is open twice. */
typedef struct {
    App app;
    OpenActivity stack[GO_COUNT];
    size_t depth;
} Navigator;

bool ui_is_available(void)
{
    return display_is_available();
}

static void close_activity(OpenActivity open)
{
    open.activity->close(open.self);
    free(open.self);
}

static void close_down_to(Navigator *navigator, size_t depth)
{
    while (navigator->depth > depth) {
        close_activity(navigator->stack[--navigator->depth]);
    }
}

/* To go to an activity that is open already is to go back to it, and to begin it afresh. */
static bool follow(Navigator *navigator, Route *route, Error *error)
{
    const Activity *const activity = activities[route->to];
    const OpenActivity opened = {activity, memory_alloc(1, activity->size)};
    if (!activity->open(opened.self, &navigator->app, route, error)) {
        close_activity(opened);
        return false;
    }
    size_t kept = 0;
    while (kept < navigator->depth - route->instead &&
           navigator->stack[kept].activity != activity) {
        kept++;
    }
    close_down_to(navigator, kept);
    navigator->stack[navigator->depth++] = opened;
    return true;
}

static OpenActivity on_show(const Navigator *navigator)
{
    return navigator->stack[navigator->depth - 1];
}

static void draw(void *self, Canvas *canvas)
{
    const OpenActivity open = on_show(self);
    open.activity->draw(open.self, canvas);
}

static int delay(void *self)
{
    const OpenActivity open = on_show(self);
    return open.activity->delay != NULL ? open.activity->delay(open.self) : -1;
}

static bool handle(void *self, const Event *event)
{
    Navigator *const navigator = self;
    Route route = on_show(navigator).activity->handle(on_show(navigator).self, event);
    Error error;
    if (route.to == GO_BACK) {
        close_down_to(navigator, navigator->depth - 1);
        session_save(navigator->app.session); /* the screen below may list the saved games */
        if (navigator->depth > 0 && on_show(navigator).activity->resume != NULL) {
            on_show(navigator).activity->resume(on_show(navigator).self);
        }
    } else if (route.to != GO_NOWHERE && !follow(navigator, &route, &error)) {
        dialog_tell_error(&navigator->app, &error);
    }
    route_free(&route);
    navigator->app.at_first_screen = navigator->depth == 1;
    return navigator->depth > 0;
}

bool ui_run(Session *session, Route *route, bool ascii, Error *error)
{
    static const Screen screen = {.draw = draw, .handle = handle, .delay = delay};
    Navigator navigator = {0};
    if (!app_open(&navigator.app, session, ascii, error)) {
        return false;
    }
    const bool opened = follow(&navigator, route, error);
    if (opened) {
        navigator.app.at_first_screen = true;
        app_run(&navigator.app, &screen, &navigator);
    }
    close_down_to(&navigator, 0);
    app_close(&navigator.app);
    return opened;
}
