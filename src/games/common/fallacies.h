/* The wrong rules that people bring to more than one game. */
#ifndef NIMBER_GAMES_COMMON_FALLACIES_H
#define NIMBER_GAMES_COMMON_FALLACIES_H

#include "rules/ruleset.h"

/* In misere play, the move that would win in normal play, which the game must solve at once. */
bool fallacy_ignores_misere(const Blunder *blunder);

/* Its cause, in a game that is Nim in disguise. */
extern const char fallacy_ignored_misere_nim[];

/* In normal play, a move that leaves an even total. */
bool fallacy_evens_the_total(const Blunder *blunder);

/* In normal play, balancing the pieces' sizes where it is their values that count; its cause. */
bool fallacy_plays_as_in_nim(const Blunder *blunder);
extern const char fallacy_played_as_in_nim[];

/* For a game that has only that wrong rule. */
extern const Fallacy fallacies_of_values[];

/* For a game whose pieces are themselves the Nim heaps. */
extern const Fallacy fallacies_of_nim[];

#endif
