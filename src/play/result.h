/* How a game ended, in words. */
#ifndef NIMBER_PLAY_RESULT_H
#define NIMBER_PLAY_RESULT_H

#include "play/driver.h"
#include "play/path.h"

/* "You win!", "You resigned." or "The game was left here.", for any match. */
void result_word_ending(const Match *match, Text *text);

/*
 * Appends what there is to say of a finished match besides who won, each remark after a newline.
 * `on_slip` follows the sentence that names the move which threw the win away. Unless the game was
 * reviewed, nothing is said of who could have won.
 */
void result_word(const Driver *driver, const char *on_slip, Text *text);

/* If "you" have lost this match, the stage that explains it; or NULL. */
const Stage *result_stage(const Match *match);

#endif
