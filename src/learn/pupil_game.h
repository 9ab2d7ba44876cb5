/* A pupil's games: marks their moves and their ends, and begins those that were asked for. */
#ifndef NIMBER_LEARN_PUPIL_GAME_H
#define NIMBER_LEARN_PUPIL_GAME_H

#include "learn/pupil.h"

/* Marks the move that was to be found, or the game, once it is there to mark. */
bool pupil_follow_game(Pupil *pupil, Error *error);

/* Whether there is a dispute to play out, or a finished "play:" game to play again. */
bool pupil_may_play(const Pupil *pupil);

/* In a dispute the pupil takes the side that they said would win, and the question waits. */
void pupil_play(Pupil *pupil);

/* Translated: what the game that is being played out is to settle. */
const char *pupil_word_dispute(const Pupil *pupil);

/* Translated, while a test's game goes on after help was taken; or else NULL. */
const char *pupil_word_practice(const Pupil *pupil);

/* Puts what the `blunder` left on the board, with `why`. */
bool pupil_explain_blunder(Pupil *pupil, Error *error);

#endif
