/* How far the player has come with the games. */
#ifndef NIMBER_LEARN_MASTERY_H
#define NIMBER_LEARN_MASTERY_H

#include "store/progress.h"

size_t mastery_count(const Progress *progress);

/* The game to master next: one that is under way, or else the easiest. NULL when all are. */
const Game *mastery_next_game(const Progress *progress);

/* Appends a translated sentence on one game. */
void mastery_word_standing(Standing standing, Text *text);

#endif
