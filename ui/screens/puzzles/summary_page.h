/* A round that is over: its score, what it has changed, and each of its puzzles. */
#ifndef NIMBER_UI_SCREENS_PUZZLES_SUMMARY_PAGE_H
#define NIMBER_UI_SCREENS_PUZZLES_SUMMARY_PAGE_H

#include "learn/round.h"
#include "ui/term/keys.h"

/* The whole screen. `advice` is a sentence on where to go for help, or empty. */
void summary_page_draw(const Round *round, const char *advice, KeyBar keys, Canvas *canvas);

/* The day's result to paste, in these characters. */
void summary_page_word_result(const Round *round, GlyphSet glyphs, Text *text);

#endif
