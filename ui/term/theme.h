/*
 * Colours by role. Drawing says what a thing is; the theme and the terminal decide how it looks.
 * Colour may be missing altogether, so nothing may be said by a role alone.
 */
#ifndef NIMBER_UI_TERM_THEME_H
#define NIMBER_UI_TERM_THEME_H

#include <stdint.h>

/* A new role is a line here and a row in theme.c. */
typedef enum {
    ROLE_TEXT,
    ROLE_MUTED, /* words of second rank: labels, the rule, what keys do */
    ROLE_LINE,  /* borders, grids and empty places */
    ROLE_TITLE,
    ROLE_ACCENT,   /* keys and the selection */
    ROLE_YOU,      /* the first seat, and the move that it is about to make */
    ROLE_COMPUTER, /* the other seat, and the move that it has just made */
    ROLE_WIN,
    ROLE_LOSS,
    ROLE_ERROR,
    ROLE_MARK, /* what a hint or an explanation points at */
    ROLE_PIECE,
    ROLE_APPLE,
    ROLE_CHOCOLATE,
    ROLE_PAPER,
    ROLE_GOLD,
    ROLE_SLATE,
    ROLE_CLAY,
    ROLE_MOSS,
    ROLE_GRAIN, /* shading that stands in for a ground; unseen where grounds have colour */
    ROLE_COUNT,
} Role;

/* The colour of a match's seat, 0 or 1. */
static inline Role seat_role(int seat)
{
    return seat == 0 ? ROLE_YOU : ROLE_COMPUTER;
}

/* A Role, with any of the flags below ORed in. */
typedef uint32_t Style;

enum {
    STYLE_ROLE_MASK = 0xFF,
    STYLE_BOLD = 1 << 8,
    STYLE_UNDERLINE = 1 << 9,
    STYLE_REVERSE = 1 << 10, /* highlighted words: the role's colour becomes their background */
    STYLE_SOLID = 1 << 11,   /* the same for the body of a piece, whose blanks print as blocks */
    STYLE_BLOCKS = 1 << 12,  /* added by the display to block characters, which are not read */

    /* Grounds: a cell's own background, where there are the colours for one. */
    STYLE_GROUND_SHIFT = 13,
    STYLE_ON_LIGHT = 1 << STYLE_GROUND_SHIFT,
    STYLE_ON_DARK = 2 << STYLE_GROUND_SHIFT,
    STYLE_ON_PAPER = 3 << STYLE_GROUND_SHIFT, /* otherwise it is drawn as STYLE_SOLID */
    STYLE_GROUND_MASK = 3 << STYLE_GROUND_SHIFT,
    STYLE_GROUNDS = 4, /* counting none */

    STYLE_SELECTED = ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD,
};

typedef enum {
    THEME_DEFAULT, /* readable on any background, and keeps the terminal's own */
    THEME_LIGHT,
    THEME_CONTRAST,
    THEME_COLOUR_BLIND,
    THEME_MONO,
    THEME_COUNT,
} Theme;

enum {
    COLOUR_OWN = -1,   /* the terminal's own foreground or background */
    COLOURS_BASIC = 8, /* the two sizes of palette */
    COLOURS_RICH = 256,
};

/* What a terminal can show. */
typedef struct {
    int colours;
    Style colourless; /* the flags that it cannot show in colour */
} Palette;

typedef struct {
    short foreground, background; /* in xterm's numbering */
    Style flags;                  /* of STYLE_BOLD, STYLE_UNDERLINE and STYLE_REVERSE */
} Ink;

/* The default theme gives way to NO_COLOR; one that was chosen does not. */
Theme theme_in_force(Theme chosen);

/* The style as a theme and a palette can show it: without its ground, if they have none. */
Style theme_shown_style(Theme theme, Palette palette, Style style);

/* How to draw a style. Where a flag and colour clash, the colour gives way. */
Ink theme_ink(Theme theme, Palette palette, Style style);

#endif
