/* Which positions, and which pieces, look the same to a person who does not know the secret. */
#ifndef NIMBER_SOLVE_LIKENESS_H
#define NIMBER_SOLVE_LIKENESS_H

#include "rules/ruleset.h"

/* A hash that ignores finished pieces and parts, and any order that does not matter to the game. */
uint64_t position_likeness(const Position *position);

/* Whether the pieces that are still in play pair off as twins. */
bool position_is_mirrored(const Position *position);

#endif
