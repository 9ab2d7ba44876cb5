/* Who plays in the classroom, and their score. */
#ifndef NIMBER_UI_SCREENS_CLASS_ROSTER_H
#define NIMBER_UI_SCREENS_CLASS_ROSTER_H

#include "rules/match.h"
#include "ui/app.h"

typedef enum {
    LINEUP_CHALLENGE, /* the class against the computer */
    LINEUP_TEAMS,
    LINEUP_COMPUTERS,
    LINEUP_GENTLE, /* the class against a computer that can err */
    LINEUP_COUNT,
} Lineup;

/* Starts as {0}. */
typedef struct {
    Lineup lineup;
    Seat teams[SEAT_COUNT]; /* without names until the teacher gives some */
    int scores[LINEUP_COUNT][SEAT_COUNT];
} Roster;

/* Fills a match's seats, in the present language. */
void roster_seat(const Roster *roster, Match *match);

/* Lets the teacher choose the line-up, name the teams or set the score. */
void roster_ask(App *app, Roster *roster);

/* Each seat's name over its score in large numerals, with the seat to move standing out. */
void roster_draw(const Roster *roster, const Match *match, Canvas *canvas, Rect area);

#endif
