/*
 * What the take-and-break games have in common: a TakeRule, and values from the engine. The rule is
 * either the ruleset's `constants` or an option. Each heap is a game of its own, so a position is
 * worth the XOR of its heaps (Sprague and Grundy).
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_TAKE_BREAK_H
#define NIMBER_GAMES_TAKE_BREAK_TAKE_BREAK_H

#include "games/common/row.h"
#include "games/take_break/engine/take_values.h"
#include "solve/solver.h"

/* Gives a part the rule, which it takes over, and the text that stands for it in the notation. */
void take_break_set_rule(Part *part, TakeRule rule, const char *printed);
const TakeRule *take_break_rule(const Part *part);

/* The solver's values for the part's rule, as far as they have been worked out. */
TakeValues *take_break_table(Solver *solver, const Part *part);

/* Adds the moves that make this cut, whose left side is the shorter. False once the list is full.
 */
typedef bool AddCut(MoveList *list, Run cut);

/* For a ruleset's moves_to_value. */
bool take_break_cuts_to_value(Solver *solver, const Part *part, size_t heap, Number target,
                              MoveList *list, AddCut *add);

/* Each of these fits a field of Option, Ruleset or Fallacy. */

void take_break_write_rule(const Part *part, Text *text);
bool take_break_value(Solver *solver, const Part *part, size_t heap, Number *value);
bool take_break_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                         Sequence *sequence);

/* Drops the heaps that allow no move, and sorts the rest. */
void take_break_simplify(Part *part);

/* Balancing the heaps' sizes, where it is their values that count. */
extern const char take_break_nim_cause[];
bool take_break_plays_as_nim(const Part *before, const Move *move, const Part *after, bool misere);

#endif
