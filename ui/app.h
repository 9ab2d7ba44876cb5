/*
 * The event loop, and the settings that every screen obeys. app_run shows a screen until it is
 * done. A dialog calls it from within another screen's `handle`, and so can return its answer.
 */
#ifndef NIMBER_UI_APP_H
#define NIMBER_UI_APP_H

#include "base/notice.h"
#include "play/driver.h"
#include "store/settings.h"
#include "ui/term/canvas.h"
#include "ui/term/event.h"
#include "ui/term/terminal.h"

enum {
    APP_MIN_WIDTH = 60,
    APP_MIN_HEIGHT = 18,
};

typedef struct {
    void *self;

    /* Draws everything, after every event, on a blank canvas of at least the minimum size. */
    void (*draw)(void *self, Canvas *canvas);

    /* Hears keys, clicks, the wheel, pastes and the canvas's timer. False closes the screen. */
    bool (*handle)(void *self, const Event *event);

    /* Drawn over the screen that opened it, which must be fit to draw at that moment. */
    bool overlay;
} Screen;

/* The fields down to `ending` are the screens' to use. */
typedef struct {
    Session *session;     /* its solver shows its progress, and Esc cancels it */
    Settings settings;    /* changed through app_change_settings */
    bool at_first_screen; /* so that to leave the screen is to quit */
    bool ending;          /* every app_run returns at once; a loop around one must check this */

    Terminal *terminal;
    Canvas canvas;
    bool ascii;            /* in place of the chosen characters, for this run */
    bool contrast;         /* in place of the chosen theme, for this run */
    bool settings_unsaved; /* and the player has been told */
    bool foreign_key;      /* the last one pressed was a letter of another layout */
    const Screen *top;
    const Screen *base;      /* the latest that is no overlay */
    int64_t busy_since;      /* the last event, from which long work is timed */
    NoticeListener listener; /* to be put back */
} App;

/*
 * Loads the settings, leaving the language as it is, and takes the terminal. Do not move `app`.
 * `ascii` holds for this run, whatever the settings say.
 */
bool app_open(App *app, Session *session, bool ascii, Error *error);

/* Restores the terminal. If a signal ended the run, the program then dies of that signal. */
void app_close(App *app);

/*
 * The session is saved after each frame and during long work, so no move is unsaved while the
 * program waits. Its notices are shown over the screen until the next key, which still acts.
 */
void app_run(App *app, Screen screen);

/* Applies and stores them. If they cannot be stored, the player is told once. */
void app_change_settings(App *app, const Settings *settings);
void app_switch_language(App *app);

/* For screens that a room may be watching: takes the keys for high contrast and the language. */
bool app_handle_appearance(App *app, Action action);

/* With the size that was last chosen, in place of SIZE_COUNT. */
PlayOptions app_play_options(const App *app, PlayOptions options);

GlyphSet app_glyphs(const App *app);

/* A span of animation at the chosen speed; 0 if animation is off. */
int app_pace(const App *app, int milliseconds);

#endif
