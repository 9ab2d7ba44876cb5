/* The game that the home screen is about to start: its deal, its size and who plays. */
#ifndef NIMBER_UI_SCREENS_SETUP_H
#define NIMBER_UI_SCREENS_SETUP_H

#include "rules/game.h"
#include "ui/app.h"
#include "ui/ui.h"

/* Starts with the first two fields set. */
typedef struct {
    App *app;
    PlayOptions options;
    const Game *game; /* that was dealt; NULL if a deal is due */
    Position deal;    /* without parts if it failed, as `error` says */
    Error error;
} Setup;

void setup_free(Setup *setup);

/* Deals, unless that game is dealt already. */
void setup_choose(Setup *setup, const Game *game);

/* Takes the keys and clicks that change the size, the opponent, who starts, or the deal. */
bool setup_handle(Setup *setup, const Event *event);

/* Plays the deal that is shown. */
void setup_play(Setup *setup);

/* Each opens the editor, on that deal or on a game still to be chosen, and plays the result. */
void setup_edit(Setup *setup);
void setup_from_scratch(App *app);

void setup_draw(const Setup *setup, Canvas *canvas, Rect area);

/* A position's title, rule, picture and notation. */
void setup_draw_position(const Position *position, Canvas *canvas, Rect area);

#endif
