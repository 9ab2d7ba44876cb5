/*
 * Help that leaves a game's secret to be found: positions to think about, and no rule. Each
 * function does a small, counted amount of work, and is false if it has nothing to say.
 */
#ifndef NIMBER_PLAY_NUDGE_H
#define NIMBER_PLAY_NUDGE_H

#include "rules/match.h"
#include "solve/solver.h"
#include "store/progress.h"

/*
 * Words the safe positions that the computer has left the player: this game's, or else those of the
 * same rule that are nearest to the present one. `wins` is the truth about that.
 */
bool nudge_recall(Solver *solver, const Match *match, const Progress *progress, bool wins,
                  Text *text);

/*
 * A smaller position of the same game, which can be thought through to its end. If `is_like`, every
 * move that wins there wins here too; otherwise it is safe. The caller frees it.
 */
bool nudge_find_smaller(Solver *solver, const Position *position, Position *smaller, bool *is_like);

/* Words that as a question. */
bool nudge_shrink(Solver *solver, const Position *position, Text *text);

#endif
