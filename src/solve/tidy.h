/* Positions as a person would compare them: without what plainly makes no difference. */
#ifndef NIMBER_SOLVE_TIDY_H
#define NIMBER_SOLVE_TIDY_H

#include "base/intern.h"
#include "rules/ruleset.h"

/*
 * Drops dead pieces, and sorts the rest where their order does not matter. It plays as before.
 * Unlike a ruleset's `simplify`, this never uses what a player has yet to find out.
 */
void position_tidy(Position *position);

/* Each adds it to those seen, and returns whether it is new: as it stands, or once tidied. */
bool position_is_new(Intern *seen, const Position *position);
bool position_note_tidied(Intern *seen, const Position *position);

/* A blank of the very same rule: a graph keeps its arrows, which a new deal would draw afresh. */
Position position_rule_of(const Position *position);

/* A rough measure of how much there is to look at. */
Number position_weight(const Position *position);

/* Appends a short name that leaves the game out, such as "1 4 5" or "3 + 2x4". */
void position_write_name(const Position *position, Text *text);

/* The option that changes in play and limits a move, or PART_MAX_OPTIONS if there is none. */
size_t part_limit_option(const Part *part);

/* The same, but it may also be the place that a race has reached. */
size_t part_varying_option(const Part *part);

#endif
