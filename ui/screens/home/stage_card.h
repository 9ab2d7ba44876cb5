/* One stage, as the map shows it: its board, and how far the player has come with it. */
#ifndef NIMBER_UI_SCREENS_HOME_STAGE_CARD_H
#define NIMBER_UI_SCREENS_HOME_STAGE_CARD_H

#include "learn/lesson.h"
#include "ui/term/canvas.h"

/* The position of the stage's first game; NULL if it has none. */
const Position *stage_card_board(const Lesson *lesson);

/* The lesson is one of the course, read whole. */
void stage_card_draw(const Lesson *lesson, const Progress *progress, Canvas *canvas, Rect area);

#endif
