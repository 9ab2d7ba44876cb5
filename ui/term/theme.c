#include "ui/term/theme.h"

#include <stdbool.h>

enum {
    OWN = COLOUR_OWN,
    BLACK = 0,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    BASIC_COLOURS,
    RICH_COLOURS = 256,
};

typedef struct {
    short rich[THEME_MONO]; /* default, light, high contrast, colour-blind safe */
    short basic;
    Style flags;
    Style mono_flags; /* added where there is no colour */
} Look;

/* The first and fourth columns are mid-tones, which stand out from both black and white. */
static const Look looks[ROLE_COUNT] = {
    [ROLE_TEXT] = {{OWN, 235, 231, OWN}, OWN, 0, 0},
    [ROLE_MUTED] = {{244, 241, 253, 244}, OWN, 0, 0},
    [ROLE_LINE] = {{242, 248, 250, 242}, OWN, 0, 0},
    [ROLE_TITLE] = {{OWN, 232, 231, OWN}, OWN, STYLE_BOLD, 0},
    [ROLE_ACCENT] = {{32, 25, 51, 32}, CYAN, 0, STYLE_BOLD},
    [ROLE_YOU] = {{32, 25, 51, 32}, CYAN, 0, STYLE_BOLD},
    [ROLE_COMPUTER] = {{168, 125, 213, 133}, MAGENTA, 0, 0},
    [ROLE_WIN] = {{29, 28, 46, 33}, GREEN, 0, STYLE_BOLD},
    [ROLE_LOSS] = {{167, 160, 210, 166}, RED, 0, 0},
    [ROLE_ERROR] = {{167, 160, 210, 166}, RED, STYLE_BOLD, 0},
    [ROLE_MARK] = {{134, 91, 226, 30}, MAGENTA, 0, STYLE_BOLD},
    [ROLE_PIECE] = {{137, 130, 231, 136}, OWN, 0, 0},
    [ROLE_APPLE] = {{160, 160, 203, 166}, RED, 0, 0},
    [ROLE_CHOCOLATE] = {{130, 94, 214, 130}, YELLOW, 0, 0},
    [ROLE_PAPER] = {{66, 66, 250, 66}, OWN, 0, 0},
};

typedef struct {
    short rich, basic, basic_text;
} Backdrop;

static const Backdrop backdrops[THEME_MONO] = {
    [THEME_DEFAULT] = {OWN, OWN, OWN},
    [THEME_LIGHT] = {231, WHITE, BLACK},
    [THEME_CONTRAST] = {16, BLACK, WHITE},
    [THEME_COLOUR_BLIND] = {OWN, OWN, OWN},
};

static short colour_of(Theme theme, bool rich, Role role)
{
    if (rich) {
        return looks[role].rich[theme];
    }
    const short colour = looks[role].basic;
    if (colour == OWN) {
        return backdrops[theme].basic_text;
    }
    if ((colour == GREEN && theme == THEME_COLOUR_BLIND) ||
        (colour == CYAN && theme == THEME_LIGHT)) {
        return BLUE;
    }
    return colour;
}

Ink theme_ink(Theme theme, int colours, Style style)
{
    const Role role = (Role)(style & STYLE_ROLE_MASK);
    const Role behind = (Role)(style >> STYLE_ROLE_BITS & STYLE_ROLE_MASK);
    Ink ink = {OWN, OWN, looks[role].flags | (style & (STYLE_BOLD | STYLE_UNDERLINE))};
    if (style & (STYLE_REVERSE | STYLE_SOLID)) {
        ink.flags |= STYLE_REVERSE;
    }
    if (theme == THEME_MONO || colours < BASIC_COLOURS) {
        ink.flags |= looks[role].mono_flags;
        return ink;
    }
    const bool rich = colours >= RICH_COLOURS;
    ink.foreground = colour_of(theme, rich, role);
    if (behind != ROLE_TEXT && (rich || looks[behind].basic != OWN)) {
        ink.background = colour_of(theme, rich, behind);
    } else if (rich) {
        ink.background = backdrops[theme].rich;
    } else {
        ink.background = backdrops[theme].basic;
    }
    if (theme == THEME_CONTRAST) {
        ink.flags |= STYLE_BOLD;
    }
    return ink;
}
