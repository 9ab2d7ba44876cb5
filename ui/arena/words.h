/* How the screens speak of the players and the rules. Everything here is translated. */
#ifndef NIMBER_UI_ARENA_WORDS_H
#define NIMBER_UI_ARENA_WORDS_H

#include "rules/match.h"
#include "ui/term/theme.h"

Role seat_role(int seat);

/* Whether the seat is the only human's, and has no name, so that it is "you". */
bool seat_is_you(const Match *match, int seat);

/* For a score or a list. A computer that can err always says so. */
const char *player_kind_title(PlayerKind kind);
const char *seat_short_title(const Match *match, int seat);

/* "Your move", "You win!", "You 0 : 2 Computer". */
void seat_word_turn(const Match *match, Text *text);
void seat_word_victory(const Match *match, int winner, Text *text);
void seat_word_score(const Match *match, const int score[SEAT_COUNT], Text *text);

/* What a move is and how to win, as one paragraph. */
void word_rule_and_goal(const Position *position, Text *text);

#endif
