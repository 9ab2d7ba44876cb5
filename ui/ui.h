/*
 * The full-screen program, as the command line sees it. Each entry takes the terminal, runs until
 * the person leaves, and restores it. A fatal signal ends the program once that is done.
 */
#ifndef NIMBER_UI_UI_H
#define NIMBER_UI_UI_H

#include "learn/lesson.h"
#include "rules/match.h"

typedef struct {
    uint64_t seed;
    bool ascii; /* for this run, whatever the settings say */
} UiOptions;

typedef enum {
    FIRST_YOU,
    FIRST_COMPUTER,
    FIRST_ASK,
} First;

typedef struct {
    const Position *position; /* may be blank, to be dealt; NULL to choose on the home screen */
    Size size;                /* of a deal */
    bool size_chosen;         /* otherwise the home screen has the size that it last had */
    PlayerKind opponent;
    First first;
    const char *save_path; /* also record the game in this file; may be NULL */
    bool resume;           /* go on with the last unfinished game instead */
} PlayOptions;

/* Whether standard input and output are a terminal that can hold a full screen. */
bool ui_is_available(void);

/* Fails, without having shown anything that stays, if it cannot begin. */
bool ui_play(const UiOptions *options, const PlayOptions *play, Error *error);

/* One lesson, or with NULL the list of the course. */
bool ui_learn(const UiOptions *options, const Lesson *lesson, Error *error);

/* The classroom, from a position that may be blank; with NULL, from the teacher's desk. */
bool ui_class(const UiOptions *options, const Position *position, Error *error);

bool ui_review(const UiOptions *options, const Match *match, Error *error);

/* `blank` is the game to deal puzzles of, or NULL for a mix. */
bool ui_drill(const UiOptions *options, const Position *blank, Error *error);

#endif
