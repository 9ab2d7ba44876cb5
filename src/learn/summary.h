/* What there is to say of a round that is over. All of it is translated, and appended. */
#ifndef NIMBER_LEARN_SUMMARY_H
#define NIMBER_LEARN_SUMMARY_H

#include "learn/round.h"
#include "play/path.h"

/* A word of praise or of comfort. */
const char *summary_headline(const Round *round);

/* Sentences on what the round has changed: the streak, the level, the best, or the count solved. */
void summary_word_news(const Round *round, Text *text);

/* The miss whose stage is the earliest that is not found, if any is not; or NULL. */
const Position *summary_miss(const Round *round);

/* Adds a sentence that links it to its stage, and returns that. Accepts and may return NULL. */
const Stage *summary_word_stage(const Position *miss, Text *text);

/* One line to paste, of the day's round. It tells nothing of the puzzles. */
void summary_word_result(const Round *round, Codepoint right, Codepoint missed, Text *text);

#endif
