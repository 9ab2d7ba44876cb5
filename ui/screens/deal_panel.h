/* The game that the home screen is about to start: its deal, its size and who plays. */
#ifndef NIMBER_UI_SCREENS_DEAL_PANEL_H
#define NIMBER_UI_SCREENS_DEAL_PANEL_H

#include "play/driver.h"
#include "rules/catalogue.h"
#include "ui/term/event.h"

/* Starts with the first two fields set. */
typedef struct {
    Session *session;
    PlayOptions options;
    const Game *game; /* that was dealt; NULL if a deal is due */
    Match deal;       /* its start has no parts if it failed, as `error` says */
    Error error;
} DealPanel;

void deal_panel_free(DealPanel *panel);

/* Deals, unless that game is dealt already. */
void deal_panel_choose(DealPanel *panel, const Game *game);

/* Takes the keys and clicks that change the size, the opponent, who starts, or the deal. */
bool deal_panel_handle(DealPanel *panel, const Event *event);

void deal_panel_draw(const DealPanel *panel, Canvas *canvas, Rect area);

#endif
