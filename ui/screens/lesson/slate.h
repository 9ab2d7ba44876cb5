/*
 * Where a step's chart is filled in: on the board itself if its cases are places there, or else on
 * a chart, with the position at hand beside it.
 */
#ifndef NIMBER_UI_SCREENS_LESSON_SLATE_H
#define NIMBER_UI_SCREENS_LESSON_SLATE_H

#include "learn/pupil.h"
#include "ui/board/board.h"
#include "ui/widgets/chart_view.h"

/* Starts as {pupil, board}. The board shows the pupil's game. */
typedef struct {
    Pupil *pupil;
    Board *board;
    ChartView view;
    size_t changes; /* the driver's, as far as they are followed */
} Slate;

/* Call at the start of each step. */
void slate_wipe(Slate *slate);

/* After any change, call the first before the board follows the game, and the second after. */
void slate_bring_case(Slate *slate);
void slate_follow(Slate *slate);

/* While no game is being played. */
BoardMode slate_board_mode(const Slate *slate);

/* Whether the chart's selection chooses what is on the board. */
bool slate_is_browsing(const Slate *slate);

/* In ASK_MARK: the arrows, Space and clicks. */
bool slate_handle_marking(Slate *slate, const Event *event);

/* While a rule is to be chosen: left, right and clicks bring a chart's cases to the board. */
bool slate_handle_browsing(Slate *slate, const Event *event);

/* A chart that is a line reads best as a band right across the screen. 0 for any other. */
int slate_band_rows(const Slate *slate, int width);
void slate_draw_band(Slate *slate, Canvas *canvas, Rect area);

/* The board, and any chart too, where there is no band. */
void slate_draw(Slate *slate, Canvas *canvas, Rect area);

#endif
