/* The rows of small marks that show how one is doing: answers, lives, a level, a week. */
#ifndef NIMBER_UI_SCREENS_PUZZLES_BADGES_H
#define NIMBER_UI_SCREENS_PUZZLES_BADGES_H

#include "learn/round.h"
#include "ui/term/canvas.h"

enum {
    BADGES_MAX = 8
};

typedef struct {
    Glyph glyph;
    Style style;
} Badge;

typedef struct {
    Badge items[BADGES_MAX];
    size_t count;
} Badges;

extern const Badge badge_at_hand;

Badge badge_of_answer(Answer answer);
/* {0} for one that is unsolved. */
Badge badge_of_grade(TwistGrade grade);

/* One for each of its puzzles, or for each life of a run. */
Badges badges_of_round(const Round *round);
Badges badges_of_lives(size_t lives);
Badges badges_of_level(int level);

/* In the area's top row, after a label, which may be empty. */
void badges_draw(const char *label, Badges badges, Canvas *canvas, Rect area, Align align);

/* In the middle: a figure in large numerals if there is room, the badges, a title and its words. */
void badges_draw_hero(const char *figure, Badges badges, const char *title, const char *about,
                      Canvas *canvas, Rect area);

#endif
