/* How the two players are spoken of. Everything here is translated. */
#ifndef NIMBER_PLAY_SEATS_H
#define NIMBER_PLAY_SEATS_H

#include "rules/match.h"

/* Whether the seat is the only human's, and has no name, so that it is "you". */
bool seat_is_you(const Match *match, int seat);

/* Fit to begin a sentence: "You", "The computer", "Player 2", or a chosen name. */
const char *seat_title(const Match *match, int seat);

/* For a score or a list. A computer that can err always says so. */
const char *player_kind_title(PlayerKind kind);
const char *seat_short_title(const Match *match, int seat);

/* "Your move", "You 0 : 2 Computer". */
void seat_word_turn(const Match *match, Text *text);
void seat_word_score(const Match *match, const int score[SEAT_COUNT], Text *text);

/* "You win!", in a match that has a winner. */
void seat_word_victory(const Match *match, Text *text);

/* The same for a screen, where a team's name may be plural: "Winner: Red Pandas". */
void seat_word_winner(const Match *match, Text *text);

#endif
