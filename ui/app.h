/*
 * The event loop. A screen is a struct on its caller's stack and a few functions; app_run shows it
 * until it is done. One screen opens another by calling app_run from its `handle`, so that the
 * stack of screens is the C stack, and a dialog can simply return its answer.
 */
#ifndef NIMBER_UI_APP_H
#define NIMBER_UI_APP_H

#include "base/budget.h"
#include "base/random.h"
#include "learn/progress.h"
#include "store/journal.h"
#include "store/settings.h"
#include "ui/term/canvas.h"
#include "ui/term/event.h"
#include "ui/term/terminal.h"
#include "ui/ui.h"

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

typedef struct Shown Shown;

/* What every screen of a run shares. The fields down to `ending` are theirs to use. */
typedef struct {
    Solver *solver; /* shows its progress, and Esc cancels it */
    Journal journal;
    Progress progress; /* after noting deeds in it, call app_save_progress */
    Settings settings; /* changed through app_change_settings */
    int scores[PLAYER_KIND_COUNT][SEAT_COUNT]; /* against each kind of opponent */
    Random random; /* for everything left to chance, so that --seed repeats it */
    bool ending;   /* every app_run returns at once; a loop around one must check this */

    Terminal *terminal;
    Canvas canvas;
    bool ascii;
    bool contrast;         /* in place of the chosen theme, for this run */
    bool settings_unsaved; /* and the player has been told */
    const Shown *top;
    Text notice;
    int64_t busy_since;
    Match unsaved; /* it has no turns unless a save is due */
} App;

/* Loads the settings, leaving the language as it is, and takes the terminal. Do not move `app`. */
bool app_open(App *app, const UiOptions *options, Error *error);

/* Restores the terminal. If a signal ended the run, the program then dies of that signal. */
void app_close(App *app);

void app_run(App *app, const Screen *screen, void *self);

/* Whether closing the screen on show, not counting dialogs, would end the run. */
bool app_is_at_first_screen(const App *app);

/* Shows a message over whatever is on screen until the next key, which still does its work. */
void app_notify(App *app, const char *message);

/* A standard budget whose work, once it takes a while, shows progress and lets Esc cancel it. */
Budget app_budget(App *app);

/* Applies and stores them. If they cannot be stored, the player is told once. */
void app_change_settings(App *app, const Settings *settings);
void app_switch_language(App *app);

/* For screens that a room may be watching: takes the keys for high contrast and the language. */
bool app_handle_look(App *app, Action action);

GlyphSet app_glyphs(const App *app);

/* A span of animation at the chosen speed; 0 if animation is off. */
int app_pace(const App *app, int milliseconds);

/* Call before saving a different game: one from this file of the library's, or NULL if new. */
void app_begin_game(App *app, const char *saved_path);

/*
 * Saves through the journal, once there is a move: looking at a game displaces no other. The disk
 * is slower than a frame, so the writing waits for app_finish_saving.
 */
void app_save(App *app, const Match *match);

/*
 * The loop calls this after each frame, during long work and as a screen closes, so nothing is
 * unsaved while it waits or when it ends. False if that has left a notice to show.
 */
bool app_finish_saving(App *app);

/* If it cannot be stored, the player is told once. */
void app_save_progress(App *app);
void app_pass_lesson(App *app, const char *name);

#endif
