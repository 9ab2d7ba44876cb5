/* Every role, in every theme and palette, is held to WCAG's measure of contrast. */
#include "base/memory.h"
#include "tests/support/test.h"
#include "ui/term/theme.h"

#include <math.h>
#include <stdbool.h>

/* A terminal as it comes. Bold brightens the first eight colours, as it does on most. */
typedef struct {
    const char *name;
    const uint32_t *sixteen;
    int text, background;
    double least; /* contrast, for words */
} Glass;

static const uint32_t xterm[] = {
    0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
    0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
};
static const uint32_t vga[] = {
    0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA,
    0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF,
};
static const Glass glasses[] = {
    {"xterm on black", xterm, 7, 0, 3},
    {"xterm on white", xterm, 16, 15, 3},
    {"the Linux console", vga, 7, 0, 2.7}, /* its white is grey */
};

static const int palette_sizes[] = {0, 8, 16, 88, 256};

/* Blue is channel 0. */
static uint32_t channel_of(const Glass *glass, int colour, int channel)
{
    static const int places[] = {1, 6, 36};
    if (colour < 16) {
        return glass->sixteen[colour] >> (8 * channel) & 0xFF;
    }
    const int step = (colour - 16) / places[channel] % 6;
    return (uint32_t)(colour >= 232 ? 8 + 10 * (colour - 232) : step == 0 ? 0 : 55 + 40 * step);
}

static double luminance(const Glass *glass, int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double level = channel_of(glass, colour, i) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(const Glass *glass, Ink ink)
{
    int front = ink.foreground == COLOUR_OWN ? glass->text : ink.foreground;
    front += (ink.flags & STYLE_BOLD) != 0 && front < 8 ? 8 : 0;
    const int back = ink.background == COLOUR_OWN ? glass->background : ink.background;
    const double a = luminance(glass, front) + 0.05;
    const double b = luminance(glass, back) + 0.05;
    return MAX(a, b) / MIN(a, b);
}

static void assert_legible(Theme theme, int colours, Style style)
{
    const Role role = (Role)(style & STYLE_ROLE_MASK);
    for (const Glass *glass = glasses; glass < glasses + LENGTH(glasses); glass++) {
        const bool strong = theme == THEME_CONTRAST && colours == COLOURS_RICH;
        const double least = role == ROLE_LINE || role == ROLE_GRAIN ? 2
                             : strong                                ? 4.5
                                                                     : glass->least;
        const double found = contrast(glass, theme_ink(theme, (Palette){colours, 0}, style));
        if (found < least) {
            fail_msg("theme %d, %d colours, style %#x: %.1f on %s", theme, colours, style, found,
                     glass->name);
        }
    }
}

TEST(words_stand_out_from_whatever_is_behind_them)
{
    static const Style looks[] = {0, STYLE_BOLD, STYLE_REVERSE, STYLE_SOLID | STYLE_BOLD};
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (size_t i = 0; i < LENGTH(palette_sizes) * LENGTH(looks); i++) {
            for (Role role = 0; role < ROLE_COUNT; role++) {
                assert_legible(theme, palette_sizes[i / LENGTH(looks)],
                               role | looks[i % LENGTH(looks)]);
            }
        }
    }
}

TEST(the_edge_of_a_piece_has_the_colour_of_its_body)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (Role role = 0; role < ROLE_COUNT; role++) {
            const Ink edge = theme_ink(theme, (Palette){8, 0}, role | STYLE_BLOCKS);
            const Ink body = theme_ink(theme, (Palette){8, 0}, role | STYLE_SOLID);
            assert_int_equal(body.flags & STYLE_REVERSE ? body.foreground : body.background,
                             edge.foreground);
        }
    }
}

TEST(no_colour_is_asked_of_a_terminal_that_lacks_it)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (Role role = 0; role < ROLE_COUNT; role++) {
            const Style style = role | STYLE_SOLID;
            assert_true(theme_ink(theme, (Palette){8, 0}, style).foreground < 8);
            assert_true(theme_ink(theme, (Palette){8, 0}, style).background < 8);
            assert_int_equal(theme_ink(theme, (Palette){0}, style).foreground, COLOUR_OWN);
            assert_true(theme_ink(theme, (Palette){0}, style).flags & STYLE_REVERSE);
        }
    }
    assert_int_equal(theme_ink(THEME_DEFAULT, (Palette){256, 0}, ROLE_WIN).background, COLOUR_OWN);
}

TEST(colour_gives_way_to_a_cue_that_it_would_hide)
{
    static const Style cues[] = {STYLE_UNDERLINE, STYLE_BOLD};
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (size_t i = 0; i < LENGTH(cues); i++) {
            const Ink ink = theme_ink(theme, (Palette){256, cues[i]}, ROLE_LOSS | cues[i]);
            assert_int_equal(ink.flags & cues[i], cues[i]);
            assert_int_equal(ink.foreground, COLOUR_OWN);
            assert_int_equal(ink.background, COLOUR_OWN);
        }
    }
}

TEST(a_ground_is_a_background_only_where_there_are_the_colours)
{
    static const Style grounds[] = {STYLE_ON_LIGHT, STYLE_ON_DARK, STYLE_ON_PAPER};
    const Palette rich = {COLOURS_RICH, 0};
    const Palette basic = {COLOURS_BASIC, 0};
    for (Theme theme = 0; theme < THEME_MONO; theme++) {
        for (size_t i = 0; i < LENGTH(grounds); i++) {
            const Ink words = theme_ink(theme, rich, ROLE_TEXT | grounds[i]);
            const Ink grain = theme_ink(theme, rich, ROLE_GRAIN | grounds[i]);
            assert_int_not_equal(words.background, theme_ink(theme, rich, ROLE_TEXT).background);
            assert_true(contrast(glasses, words) >= 4.5);
            assert_int_equal(grain.foreground, words.background);
            assert_int_equal(theme_shown_style(theme, basic, ROLE_TEXT | grounds[i]),
                             grounds[i] == STYLE_ON_PAPER ? STYLE_SOLID : ROLE_TEXT);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_stand_out_from_whatever_is_behind_them),
        cmocka_unit_test(the_edge_of_a_piece_has_the_colour_of_its_body),
        cmocka_unit_test(no_colour_is_asked_of_a_terminal_that_lacks_it),
        cmocka_unit_test(a_ground_is_a_background_only_where_there_are_the_colours),
        cmocka_unit_test(colour_gives_way_to_a_cue_that_it_would_hide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
