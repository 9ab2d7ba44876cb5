/* The rows of small marks that show how one is doing: answers, lives, a level, a week. */
#ifndef NIMBER_UI_SCREENS_PUZZLES_PIPS_H
#define NIMBER_UI_SCREENS_PUZZLES_PIPS_H

#include "learn/round.h"
#include "ui/term/canvas.h"

enum {
    PIPS_MAX = 8
};

typedef struct {
    Glyph glyph;
    Style style;
} Pip;

typedef struct {
    Pip items[PIPS_MAX];
    size_t count;
} Pips;

extern const Pip pip_at_hand;

Pip pip_of_answer(Answer answer);
/* {0} for one that is unsolved. */
Pip pip_of_grade(TwistGrade grade);

/* One for each of its puzzles, or for each life of a run. */
Pips pips_of_round(const Round *round);
Pips pips_of_lives(size_t lives);
Pips pips_of_level(int level);

/* In the area's top row, after a label, which may be empty. */
void pips_draw(const char *label, Pips pips, Canvas *canvas, Rect area, Align align);

/* In the middle: a figure in large numerals if there is room, the pips, a title and its words. */
void pips_draw_hero(const char *figure, Pips pips, const char *title, const char *about,
                    Canvas *canvas, Rect area);

#endif
