/* The half of app.h that opens and closes a run, and keeps its settings. */
#include "ui/app.h"

#include "base/clock.h"
#include "base/i18n.h"
#include "learn/progress_file.h"

enum {
    AUTOMATIC = 0, /* of the language and of the characters, whose other choices follow it */
    MOUSE_ON = 0,
    PERCENT = 100,
};

static void apply_language(const App *app)
{
    const int choice = app->settings.choices[SETTING_LANGUAGE];
    i18n_set_language(choice == AUTOMATIC ? i18n_language_of_environment()
                                          : (Language)(choice - 1));
}

static void apply_mouse(App *app)
{
    terminal_set_mouse(app->terminal, app->settings.choices[SETTING_MOUSE] == MOUSE_ON);
}

bool app_open(App *app, const UiOptions *options, Error *error)
{
    *app = (App){.random = {options->seed}, .ascii = options->ascii};
    Error complaint;
    app->settings_unsaved = !settings_load(&app->settings, &complaint);
    if (app->settings_unsaved) {
        app_notify(app, complaint.message);
    }
    app->terminal = terminal_open(app->ascii);
    if (app->terminal == NULL) {
        text_free(&app->notice);
        return FAIL(error, _("This needs a terminal that can hold a full screen."));
    }
    if (!progress_load(&app->progress, &complaint)) {
        app_notify(app, complaint.message);
    }
    apply_mouse(app);
    app->busy_since = clock_ms();
    app->solver = solver_new();
    solver_set_watcher(app->solver, app_budget(app).watcher);
    return true;
}

void app_close(App *app)
{
    app_finish_saving(app);
    solver_free(app->solver);
    journal_free(&app->journal);
    progress_free(&app->progress);
    canvas_free(&app->canvas);
    text_free(&app->notice);
    terminal_close(app->terminal);
}

void app_change_settings(App *app, const Settings *settings)
{
    const Settings before = app->settings;
    app->settings = *settings;
    if (before.choices[SETTING_LANGUAGE] != settings->choices[SETTING_LANGUAGE]) {
        apply_language(app);
    }
    app->contrast &= before.choices[SETTING_THEME] == settings->choices[SETTING_THEME];
    app->ascii &= before.choices[SETTING_CHARACTERS] == settings->choices[SETTING_CHARACTERS];
    apply_mouse(app);
    Error error;
    if (!settings_save(&before, settings, &error) && !app->settings_unsaved) {
        app->settings_unsaved = true;
        app_notify(app, error.message);
    }
}

void app_switch_language(App *app)
{
    const Language other = (Language)((i18n_language() + 1) % LANGUAGE_COUNT);
    Settings settings = app->settings;
    settings.choices[SETTING_LANGUAGE] = (int)other + 1;
    i18n_set_language(other);
    app_change_settings(app, &settings);
}

bool app_handle_look(App *app, Action action)
{
    if (action == ACTION_LANGUAGE) {
        app_switch_language(app);
    }
    app->contrast ^= action == ACTION_CONTRAST;
    return action == ACTION_LANGUAGE || action == ACTION_CONTRAST;
}

GlyphSet app_glyphs(const App *app)
{
    const int choice = app->settings.choices[SETTING_CHARACTERS];
    if (app->ascii) {
        return GLYPHS_ASCII;
    }
    return choice == AUTOMATIC ? terminal_glyphs(app->terminal) : (GlyphSet)(choice - 1);
}

int app_pace(const App *app, int milliseconds)
{
    static const int percentages[] = {100, 40, 200, 0};
    return milliseconds * percentages[app->settings.choices[SETTING_ANIMATION]] / PERCENT;
}

void app_begin_game(App *app, const char *saved_path)
{
    app_finish_saving(app);
    if (saved_path != NULL) {
        journal_adopt(&app->journal, saved_path);
    } else {
        journal_new_game(&app->journal);
    }
}

void app_save(App *app, const Match *match)
{
    if (match->turns.count > 0) {
        match_free(&app->unsaved);
        app->unsaved = match_copy(match);
    }
}

bool app_finish_saving(App *app)
{
    Error notice;
    const bool saved =
        app->unsaved.turns.count == 0 || journal_save(&app->journal, &app->unsaved, &notice);
    match_free(&app->unsaved);
    app->unsaved = (Match){0};
    if (!saved) {
        app_notify(app, notice.message);
    }
    return saved;
}

void app_save_progress(App *app)
{
    Error notice;
    if (!progress_save(&app->progress, &notice)) {
        app_notify(app, notice.message);
    }
}

void app_pass_lesson(App *app, const char *name)
{
    progress_note(&app->progress, DEED_PASSED_LESSON, name, time(NULL));
    app_save_progress(app);
}
