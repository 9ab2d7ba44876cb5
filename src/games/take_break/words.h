/* A take-and-break rule in plain, translated words. */
#ifndef NIMBER_GAMES_TAKE_BREAK_WORDS_H
#define NIMBER_GAMES_TAKE_BREAK_WORDS_H

#include "games/take_break/engine/take_rule.h"

/* For rows: a sentence for each different digit of the code. */
void take_words_for_rows(const TakeRule *rule, Text *text);

/* For a subtraction set, as one sentence about heaps. */
void take_words_for_heaps(const TakeRule *rule, Text *text);

#endif
