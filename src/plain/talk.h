/* The two sides of a game in plain lines: what it says, and the words that the player may type. */
#ifndef NIMBER_PLAIN_TALK_H
#define NIMBER_PLAIN_TALK_H

#include "base/input.h"
#include "plain/progress_bar.h"
#include "rules/match.h"

typedef struct {
    Match match;
    Solver *solver;
    ProgressBar bar;
    Input *input;
    Text line;          /* the player's last */
    size_t hints_given; /* in this position */
    bool changed;       /* the match is yet to be saved and described */
    bool leaving;
} Talk;

/* Prompts, and reads a line into `line`. At the end of the input it sets `leaving` and is false. */
bool talk_ask(Talk *talk, const char *prompt);

/* Whether `line` is one of the words, written "yes|y", in any letter case. */
bool talk_heard(const Talk *talk, const char *words);

/* Does what `line` says: a move, or a word such as "hint". Anything else is answered with why not.
 */
void talk_obey(Talk *talk);

/* Makes a legal move and says so. */
void talk_move(Talk *talk, const Move *move);

/* The line that scripts read before each prompt. */
void talk_print_position(const Position *position);

void talk_describe_board(Talk *talk);

#endif
