/* What the player might do next. */
#ifndef NIMBER_LEARN_ADVICE_H
#define NIMBER_LEARN_ADVICE_H

#include "base/text.h"
#include "store/progress.h"

/* Appends a translated line on the games mastered and the next step; none for a newcomer. */
void advice_word(const Progress *progress, Number now, Text *text);

#endif
