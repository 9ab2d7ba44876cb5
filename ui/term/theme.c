#include "ui/term/theme.h"

#include "base/environment.h"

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
    [ROLE_GOLD] = {{136, 136, 220, 136}, YELLOW, 0, 0},
    [ROLE_SLATE] = {{103, 60, 153, 103}, OWN, 0, 0},
    [ROLE_CLAY] = {{166, 166, 215, 166}, RED, 0, 0},
    [ROLE_MOSS] = {{64, 64, 149, 100}, YELLOW, 0, 0},
    [ROLE_GRAIN] = {{242, 248, 250, 242}, OWN, 0, 0},
};

static const struct {
    short rich, basic, basic_text;
} backdrops[THEME_MONO] = {
    [THEME_DEFAULT] = {OWN, OWN, OWN},
    [THEME_LIGHT] = {231, WHITE, BLACK},
    [THEME_CONTRAST] = {16, BLACK, WHITE},
    [THEME_COLOUR_BLIND] = {OWN, OWN, OWN},
};

Theme theme_in_force(Theme chosen)
{
    return chosen == THEME_DEFAULT && environment_refuses_colour() ? THEME_MONO : chosen;
}

/* Of eight colours, few can be read on both black and white; bold brightens the darkest. */
static const struct {
    short on_any; /* for words, on the terminal's own background */
    Style on_any_flags;
    short on_white;
    short lettering; /* on a patch of the colour */
} hues[COLOURS_BASIC] = {
    [BLACK] = {OWN, 0, BLACK, WHITE},          [RED] = {RED, STYLE_BOLD, RED, WHITE},
    [GREEN] = {OWN, STYLE_BOLD, BLACK, BLACK}, [YELLOW] = {OWN, 0, BLACK, BLACK},
    [BLUE] = {BLUE, STYLE_BOLD, BLUE, WHITE},  [MAGENTA] = {MAGENTA, 0, MAGENTA, WHITE},
    [CYAN] = {BLUE, STYLE_BOLD, BLUE, BLACK},  [WHITE] = {OWN, 0, BLACK, BLACK},
};

static short basic_colour(Theme theme, Role role)
{
    const short colour = looks[role].basic;
    if (colour == OWN) {
        return backdrops[theme].basic_text;
    }
    if (theme == THEME_LIGHT && colour != GREEN) {
        return hues[colour].on_white;
    }
    if (theme == THEME_COLOUR_BLIND && colour == GREEN) {
        return BLUE;
    }
    return colour;
}

static Ink basic_ink(Theme theme, Style style, Style flags)
{
    const short colour = basic_colour(theme, (Role)(style & STYLE_ROLE_MASK));
    const short backdrop = backdrops[theme].basic;
    const Style thin = flags & ~(Style)STYLE_BOLD;
    if (colour == OWN || (style & STYLE_BLOCKS)) {
        /* Bold would brighten one part of a piece and not the next. */
        return (Ink){colour, backdrop, style & (STYLE_BLOCKS | STYLE_SOLID) ? thin : flags};
    }
    if (flags & STYLE_REVERSE) {
        const short lettering = hues[colour].lettering;
        return (Ink){lettering, colour,
                     (flags & STYLE_UNDERLINE) | (lettering == WHITE ? STYLE_BOLD : 0)};
    }
    if (backdrop == OWN) {
        return (Ink){hues[colour].on_any, OWN, flags | hues[colour].on_any_flags};
    }
    return backdrop == WHITE ? (Ink){hues[colour].on_white, WHITE, thin}
                             : (Ink){colour, BLACK, flags};
}

/* Grounds are pale, whatever the terminal's own background, except in high contrast. */
static Ink rich_ink(Theme theme, Style style, Style flags)
{
    static const short grounds[2][STYLE_GROUNDS] = {{OWN, 223, 180, 254}, {OWN, 235, 240, 238}};
    static const short ruling[2] = {110, 245};
    const Role role = (Role)(style & STYLE_ROLE_MASK);
    const bool dark = theme == THEME_CONTRAST;
    const short ground = grounds[dark][(style & STYLE_GROUND_MASK) >> STYLE_GROUND_SHIFT];
    if (ground == OWN) {
        return (Ink){looks[role].rich[theme], backdrops[theme].rich, flags};
    }
    if (role == ROLE_GRAIN) {
        return (Ink){ground, ground, flags};
    }
    if (role == ROLE_PAPER) {
        return (Ink){ruling[dark], ground, flags};
    }
    const bool own_hue = theme != THEME_DEFAULT && looks[role].rich[theme] != OWN;
    return (Ink){looks[role].rich[own_hue ? theme : THEME_LIGHT], ground, flags};
}

Style theme_shown_style(Theme theme, Palette palette, Style style)
{
    const Style ground = style & STYLE_GROUND_MASK;
    if (theme != THEME_MONO && palette.colours >= COLOURS_RICH) {
        return style;
    }
    return style ^ ground ^ (ground == STYLE_ON_PAPER ? STYLE_SOLID : 0);
}

Ink theme_ink(Theme theme, Palette palette, Style style)
{
    style = theme_shown_style(theme, palette, style);
    const Role role = (Role)(style & STYLE_ROLE_MASK);
    Style flags = looks[role].flags | (style & (STYLE_BOLD | STYLE_UNDERLINE));
    if (style & (STYLE_REVERSE | STYLE_SOLID)) {
        flags |= STYLE_REVERSE;
    }
    const Ink mono = {OWN, OWN, flags | looks[role].mono_flags};
    if (theme == THEME_MONO || palette.colours < COLOURS_BASIC) {
        return mono;
    }
    if (theme == THEME_CONTRAST) {
        flags |= STYLE_BOLD;
    }
    const Ink ink = palette.colours >= COLOURS_RICH ? rich_ink(theme, style, flags)
                                                    : basic_ink(theme, style, flags);
    return ink.flags & mono.flags & palette.colourless ? mono : ink;
}
