/* Who plays in the classroom, and their score. */
#ifndef NIMBER_PLAY_ROSTER_H
#define NIMBER_PLAY_ROSTER_H

#include "rules/match.h"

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

/* The name that the teacher gave, or else a translated one. */
const char *roster_team_name(const Roster *roster, int seat);

#endif
