/* Who plays in the classroom, and their score. It is stored, so that a match outlasts a lesson. */
#ifndef NIMBER_STORE_ROSTER_H
#define NIMBER_STORE_ROSTER_H

#include "base/input.h"
#include "rules/match.h"

enum {
    ROSTER_MAX_SCORE = 999
};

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

/* Reads its name in a file: "class", "teams" ... */
bool lineup_parse(const char *name, Lineup *lineup, Error *error);

/* Reads two numbers, with anything but digits round them. */
bool roster_parse_score(const char *typed, int score[SEAT_COUNT], Error *error);

/* Fills a match's seats, in the present language. */
void roster_seat(const Roster *roster, Match *match);

/* The name that the teacher gave, or else a translated one. */
const char *roster_team_name(const Roster *roster, int seat);

/* Takes the input over. On failure the roster is as it was. */
bool roster_read(Input *input, const char *name, Roster *roster, Error *error);
void roster_write(const Roster *roster, Text *text);

/* With no file it is {0}. A file that does not read is never saved over. */
bool roster_load(Roster *roster, Error *error);
bool roster_save(const Roster *roster, Error *error);

#endif
