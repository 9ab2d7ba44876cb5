/* What Bash and the auction share: a number that is counted down by 1 to `most` at a time. */
#ifndef NIMBER_GAMES_BASH_COUNTDOWN_H
#define NIMBER_GAMES_BASH_COUNTDOWN_H

#include "games/bash/value.h"
#include "rules/ruleset.h"

/* The one step of at most `left` that changes the value to `target`, or 0 if there is none. */
Number countdown_step_to(Number left, Number most, Number target);

/* Fits Theory. The first option is `most`; the second, if set, is what has been counted already. */
bool countdown_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                        Sequence *sequence);

/* A table of each step beside the answer that completes a round, if it is short enough to help. */
void countdown_explain_answers(Number most, Explanation *why);

#endif
