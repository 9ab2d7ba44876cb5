/* What there is to say of a round that is over. All of it is translated, and appended. */
#ifndef NIMBER_LEARN_SUMMARY_H
#define NIMBER_LEARN_SUMMARY_H

#include "learn/round.h"
#include "play/path.h"

/* A word of praise or of comfort. */
const char *summary_headline(const Round *round);

/* Sentences on what the round has changed: the streak, the level, the best, or the count solved. */
void summary_word_news(const Round *round, Text *text);

/* Of the stages that explain a miss, the earliest that is not found, if any is not; or NULL. */
const Stage *summary_stage(const Round *round);

/* A sentence that points to it. */
void summary_word_stage(const Stage *stage, Text *text);

/* One line to paste, of the day's round. It tells nothing of the puzzles. */
void summary_word_result(const Round *round, Codepoint right, Codepoint missed, Text *text);

#endif
