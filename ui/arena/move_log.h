/*
 * What each move of a match left, below the start and in a column for each seat, so that the
 * positions that the computer leaves can be read down.
 */
#ifndef NIMBER_UI_ARENA_MOVE_LOG_H
#define NIMBER_UI_ARENA_MOVE_LOG_H

#include "play/review.h"
#include "ui/widgets/scroll.h"

typedef enum {
    LOG_PLAYING,   /* the turns after the cursor were undone */
    LOG_REVIEWING, /* the turn at the cursor is on show */
    LOG_VEILED,    /* the same, and what the later ones left would tell its answer */
} LogMode;

typedef struct {
    size_t serial; /* its turn's */
    Text whole;    /* empty until it is first drawn */
    Text change;   /* for where the whole is too long */
} LogEntry;

/* Starts as {0}, and is freed before it shows another match. A click's index is its turn. */
typedef struct {
    LogMode mode; /* the screen's to set */
    LIST(LogEntry) entries;
    Scroll scroll;
    size_t cursor; /* the match's, when it was last drawn */
} MoveLog;

void move_log_free(MoveLog *log);

/* Takes the wheel while it is over the list. */
bool move_log_handle(MoveLog *log, const Event *event);

/* The moves that the review grades are marked, where there is room. */
void move_log_draw(MoveLog *log, const Match *match, const Review *review, Canvas *canvas,
                   Rect area);

#endif
