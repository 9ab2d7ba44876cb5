/* The list of a match's moves, each as it would be typed. */
#ifndef NIMBER_UI_ARENA_MOVE_LOG_H
#define NIMBER_UI_ARENA_MOVE_LOG_H

#include "rules/match.h"
#include "ui/widgets/scroll.h"

/* Starts as {0}. A move's text depends on its position, so each is kept rather than replayed. */
typedef struct {
    LIST(char *) texts;
    Scroll scroll;
    size_t cursor; /* the match's, when it was last drawn */
} MoveLog;

void move_log_free(MoveLog *log);
void move_log_start(MoveLog *log, const Match *match);

/* Sets the text of a turn, counted from 0, that was played from that position. */
void move_log_note(MoveLog *log, size_t turn, const Position *position, const Move *move);

/* Takes the wheel while it is over the list. */
bool move_log_handle(MoveLog *log, const Event *event);
void move_log_draw(MoveLog *log, const Match *match, Canvas *canvas, Rect area);

#endif
