/*
 * The panel that helps when asked: hints in steps, or why the position is won or lost, now or after
 * the move being previewed. Call coach_update after turning its page.
 */
#ifndef NIMBER_UI_ARENA_COACH_H
#define NIMBER_UI_ARENA_COACH_H

#include "play/driver.h"
#include "ui/board/board.h"
#include "ui/widgets/scroll.h"

typedef enum {
    COACH_CLOSED,
    COACH_HINTS,
    COACH_NOW,   /* why, of the present position */
    COACH_AFTER, /* why, of the position after the previewed move */
} CoachPage;

/* Starts as {driver, board}. */
typedef struct {
    Driver *driver;
    Board *board;

    CoachPage page;
    bool stale; /* the board does not show what the page says */
    Scroll scroll;

    bool has_move; /* the fields below are about the move last previewed */
    Move move;
    bool move_ends_game;
    Explanation after;
    Letters prefixed; /* as in the screen's own key bar */
} Coach;

void coach_free(Coach *coach);
bool coach_is_open(const Coach *coach);

/* Whether its own marks take the place of the pencil's. */
bool coach_marks_board(const Coach *coach);

/* The position has changed. */
void coach_forget(Coach *coach);

void coach_close(Coach *coach);
void coach_toggle_why(Coach *coach);

/* Opens the hints that were given; if they are open already, or there are none, gives one. */
bool coach_hint(Coach *coach, Error *error);
void coach_take_back_hint(Coach *coach);

/* The player has chosen another move to preview. */
void coach_follow_preview(Coach *coach);

/* From after the move to now, and from there to closed. */
void coach_step_back(Coach *coach);

/* Takes clicks and the wheel on the panel, and the page keys while it overflows. */
bool coach_handle(Coach *coach, const Event *event);

/* Also marks the board. Failure closes the panel. */
bool coach_update(Coach *coach, Error *error);

void coach_draw(Coach *coach, Canvas *canvas, Rect area);

#endif
