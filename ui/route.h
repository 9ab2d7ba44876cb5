/* Where to go: what the command line asks a front end for, and what a screen asks for next. */
#ifndef NIMBER_UI_ROUTE_H
#define NIMBER_UI_ROUTE_H

#include "learn/homework_file.h"
#include "play/driver.h"
#include "rules/notation.h"

/* Each says which fields of a Route it reads. The first two carry nothing. */
typedef enum {
    GO_NOWHERE,
    GO_BACK,
    GO_HOME,   /* options, which it hands on to GO_GAMES */
    GO_GAMES,  /* options, whose size is SIZE_COUNT for the one that was last chosen */
    GO_PLAY,   /* options, and a position to deal from, a match to go on with, or both */
    GO_RESUME, /* the last unfinished game */
    GO_REVIEW, /* match, replays; hands options and position back to GO_PLAY */
    GO_SAVED_GAMES,
    GO_LESSON,   /* lesson and report, or else stage */
    GO_NOTEBOOK, /* a position, perhaps blank, or none for the contents; under_way */
    GO_PUZZLES,  /* the choice of the next four */
    GO_DAILY,    /* number: the day, counted from 1970 */
    GO_DRILL,    /* a blank position, or none for a mix */
    GO_RUN,      /* the same, with three lives */
    GO_TWIST,    /* number: of a composed puzzle, from 1; or 0, for the first that is unsolved */
    GO_DESK,
    GO_PLAN,      /* lesson, or else number: one of the course's for a class, from 0 */
    GO_SLIDE,     /* lesson, number: its step, from 0 */
    GO_CLASSROOM, /* the same, or else position and options.first */
    GO_DISCOVERY, /* position, or none to be asked; hands options back to GO_CLASSROOM */
    GO_INVENT,
    GO_VALUES, /* a blank position */
    GO_COUNT,
} Destination;

/* It owns its position and match, either of which may have no parts, and borrows the rest. */
typedef struct {
    Destination to;
    bool instead; /* of the screen that asks, which is closed */
    PlayOptions options;
    Position position;
    Match match;
    const char *saved_path; /* of the match's record in the library, or NULL */
    const Lesson *lesson;
    HomeworkFile *report; /* or NULL, if no answers are to be noted */
    const Stage *stage;
    Number number;
    bool replays;
    bool under_way; /* a game is, so the notebook must not answer questions about it */
} Route;

static inline Route route_home(void)
{
    return (Route){.to = GO_HOME, .options = {.size = SIZE_COUNT, .opponent = PLAYER_PERFECT}};
}

/* Takes the position over. Whoever has chosen its pieces must also choose who starts. */
static inline Route route_play(Position position, PlayOptions options)
{
    options.first = position_is_blank(&position) ? options.first : FIRST_ASK;
    return (Route){.to = GO_PLAY, .options = options, .position = position};
}

static inline void route_free(Route *route)
{
    position_free(&route->position);
    match_free(&route->match);
}

#endif
