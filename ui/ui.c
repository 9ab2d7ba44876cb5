#include "ui/ui.h"

#include "ui/app.h"
#include "ui/screens/class/desk.h"
#include "ui/screens/class/room.h"
#include "ui/screens/course.h"
#include "ui/screens/drill.h"
#include "ui/screens/home.h"
#include "ui/screens/lesson/lesson_screen.h"
#include "ui/screens/play.h"
#include "ui/screens/review.h"
#include "ui/term/display.h"

bool ui_is_available(void)
{
    return display_is_available();
}

static bool play_in(App *app, const PlayOptions *play, Error *error)
{
    if (play->save_path != NULL && !journal_copy_to(&app->journal, play->save_path, error)) {
        return false;
    }
    if (play->resume) {
        return play_resume(app, error);
    }
    if (play->position != NULL) {
        return play_run(app, play, error);
    }
    home_run(app, play);
    return true;
}

bool ui_play(const UiOptions *options, const PlayOptions *play, Error *error)
{
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    const bool played = play_in(&app, play, error);
    app_close(&app);
    return played;
}

bool ui_class(const UiOptions *options, const Position *position, Error *error)
{
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    if (position == NULL) {
        desk_show(&app);
    }
    const bool taught = position == NULL || room_run(&app, &(Roster){0}, position, error);
    app_close(&app);
    return taught;
}

bool ui_review(const UiOptions *options, const Match *match, Error *error)
{
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    const bool reviewed = review_run(&app, match, REVIEW_AT_MISTAKE, error);
    app_close(&app);
    return reviewed;
}

bool ui_drill(const UiOptions *options, const Position *blank, Error *error)
{
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    const bool drilled = drill_show(&app, blank, error);
    app_close(&app);
    return drilled;
}

bool ui_learn(const UiOptions *options, const Lesson *lesson, Error *error)
{
    App app;
    if (!app_open(&app, options, error)) {
        return false;
    }
    if (lesson != NULL && lesson->name[0] == '\0') {
        lesson_screen_run(&app, lesson, 0);
    } else if (lesson == NULL || course_take(&app, lesson->name)) {
        course_show(&app);
    }
    app_close(&app);
    return true;
}
