/* How a game ended: in words, and in the player's progress. */
#ifndef NIMBER_PLAY_RESULT_H
#define NIMBER_PLAY_RESULT_H

#include "play/review.h"
#include "store/progress.h"

/* "You win!", "You resigned." or "The game was left here.", for any match. */
void result_word_ending(const Match *match, Text *text);

/*
 * Appends what there is to say of a finished match besides who won, each remark after a newline.
 * `on_slip` follows the sentence that names the move which threw the win away. With
 * REVIEW_NONE, nothing is said of who could have won.
 */
void result_word(const Match *match, const Review *review, const char *on_slip, Text *text);

/*
 * Notes the result and the first mistakes of one person's finished game against the computer; any
 * other game is passed over. A win is unaided if it was against the perfect computer, had no aid
 * and took more than one move.
 */
void result_note(const Match *match, const Review *review, Progress *progress, Number now);

#endif
