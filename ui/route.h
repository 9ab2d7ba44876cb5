/* Where to go: what the command line asks a front end for, and what a screen asks for next. */
#ifndef NIMBER_UI_ROUTE_H
#define NIMBER_UI_ROUTE_H

#include "learn/lesson.h"
#include "play/driver.h"

/* Each says which fields of a Route it reads. */
typedef enum {
    GO_NOWHERE,
    GO_BACK,
    GO_HOME,   /* options, whose size is SIZE_COUNT for the one that was last chosen */
    GO_PLAY,   /* options, and a position to deal from, a match to go on with, or both */
    GO_RESUME, /* the last unfinished game */
    GO_REVIEW, /* match, replays */
    GO_SAVED_GAMES,
    GO_COURSE,
    GO_LESSON, /* lesson, or else the name of one in the course */
    GO_DRILL_MENU,
    GO_DRILL, /* a blank position, or none for a mix */
    GO_DESK,
    GO_CLASSROOM, /* position */
    GO_DISCOVERY, /* the position whose board it is, or none to be asked */
    GO_INVENT,
    GO_VALUES, /* a blank position */
    GO_COUNT,
} Destination;

/* It owns its position, match and name, which have no parts or no text where there are none. */
typedef struct {
    Destination to;
    bool instead; /* of the screen that asks, which is closed */
    PlayOptions options;
    Position position;
    Match match;
    Text name; /* with a match, the path of its record in the library */
    const Lesson *lesson;
    bool replays;
} Route;

static inline Route route_to_lesson(const char *name)
{
    Route route = {.to = GO_LESSON};
    text_add(&route.name, name);
    return route;
}

static inline void route_free(Route *route)
{
    position_free(&route->position);
    match_free(&route->match);
    text_free(&route->name);
}

#endif
