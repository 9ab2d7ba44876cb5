#include "ui/term/theme.h"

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
};

/* The first and fourth columns are mid-tones, which stand out from both black and white. */
static const struct {
    short rich[THEME_MONO]; /* default, light, high contrast, colour-blind safe */
    short basic;
    Style flags;
    Style mono_flags; /* added where there is no colour */
} looks[ROLE_COUNT] = {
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

static const struct {
    short rich, basic, basic_text;
} backdrops[THEME_MONO] = {
    [THEME_DEFAULT] = {OWN, OWN, OWN},
    [THEME_LIGHT] = {231, WHITE, BLACK},
    [THEME_CONTRAST] = {16, BLACK, WHITE},
    [THEME_COLOUR_BLIND] = {OWN, OWN, OWN},
};

static short basic_colour(Theme theme, Role role)
{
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
    Ink ink = {OWN, OWN, looks[role].flags | (style & (STYLE_BOLD | STYLE_UNDERLINE))};
    if (style & (STYLE_REVERSE | STYLE_SOLID)) {
        ink.flags |= STYLE_REVERSE;
    }
    if (theme == THEME_MONO || colours < COLOURS_BASIC) {
        ink.flags |= looks[role].mono_flags;
        return ink;
    }
    if (theme == THEME_CONTRAST) {
        ink.flags |= STYLE_BOLD;
    }
    if (colours >= COLOURS_RICH) {
        return (Ink){looks[role].rich[theme], backdrops[theme].rich, ink.flags};
    }
    return (Ink){basic_colour(theme, role), backdrops[theme].basic, ink.flags};
}
