#include "ui/term/display.h"

#include "base/charset.h"
#include "base/environment.h"
#include "base/i18n.h"
#include "base/notice.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

typedef enum {
    ENTRY_MISSING,
    ENTRY_UNFIT,
    ENTRY_FIT,
} Entry;

static Entry look_up(const char *type)
{
    int found = 0;
    if (setupterm(type, STDOUT_FILENO, &found) != OK) {
        return found > 0 ? ENTRY_UNFIT : ENTRY_MISSING;
    }
    const bool fit = cursor_address != NULL;
    del_curterm(cur_term);
    return fit ? ENTRY_FIT : ENTRY_UNFIT;
}

/* A terminal that is newer than this system's terminfo speaks as xterm does, or as its family. */
static const char *stand_in_for(const char *type)
{
    static const struct {
        const char *start;
        const char *type;
    } stand_ins[] = {
        {"tmux", "screen-256color"},
        {"screen", "screen-256color"},
        {"linux", "linux"},
        {"vte", "xterm-256color"},
        {"vt", "vt100"},
        {"", "xterm-256color"},
        {"", "xterm"},
        {"", "vt100"},
    };
    for (size_t i = 0; i < LENGTH(stand_ins); i++) {
        if (strncmp(type, stand_ins[i].start, strlen(stand_ins[i].start)) == 0 &&
            look_up(stand_ins[i].type) == ENTRY_FIT) {
            return stand_ins[i].type;
        }
    }
    notice_tell(_("There is no full screen, because terminfo describes neither TERM=%s nor xterm."),
                EXCERPT(type));
    return NULL;
}

const char *display_type(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return NULL;
    }
    const char *const type = environment_value("TERM");
    if (*type == '\0') {
        notice_tell(_("There is no full screen, because TERM is not set."));
        return NULL;
    }
    const Entry entry = environment_device() == DEVICE_DUMB ? ENTRY_UNFIT : look_up(type);
    if (entry == ENTRY_UNFIT) {
        notice_tell(_("There is no full screen, because TERM=%s cannot move its cursor."),
                    EXCERPT(type));
        return NULL;
    }
    return entry == ENTRY_FIT ? type : stand_in_for(type);
}

/* Only LC_CTYPE is set, since one ungenerated category would fail all of LC_ALL. */
Repertoire display_choose_encoding(void)
{
    static const char *const stand_ins[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    if (charset_to_convert() != NULL) {
        setlocale(LC_CTYPE, "");
        return REPERTOIRE_ASCII;
    }
    bool unicode = charset_is_utf8() && setlocale(LC_CTYPE, "") != NULL;
    for (size_t i = 0; i < LENGTH(stand_ins) && !unicode; i++) {
        unicode = setlocale(LC_CTYPE, stand_ins[i]) != NULL;
    }
    if (!unicode || environment_lacks_pictures() || environment_locale_is_portable("LC_CTYPE")) {
        return REPERTOIRE_ASCII;
    }
    return charset_is_utf8() ? REPERTOIRE_UTF8 : REPERTOIRE_UNKNOWN;
}

static bool may_draw_wide(Repertoire repertoire)
{
    return repertoire == REPERTOIRE_WIDE ||
           (repertoire != REPERTOIRE_NARROW && i18n_language() == LANGUAGE_CHINESE);
}

GlyphSet display_glyphs(Repertoire repertoire)
{
    if (repertoire == REPERTOIRE_ASCII || repertoire == REPERTOIRE_UNKNOWN) {
        return GLYPHS_ASCII;
    }
    return may_draw_wide(repertoire) ? GLYPHS_NARROW : GLYPHS_FULL;
}

/* On each ground, each role has a colour pair for each use that a theme may colour apart. */
static const Style uses[] = {0, STYLE_SOLID, STYLE_BLOCKS};

_Static_assert(1 + ROLE_COUNT * LENGTH(uses) <= COLOURS_BASIC * COLOURS_BASIC,
               "A terminal of eight colours has only 64 pairs.");

static short pair_of(size_t ground, Role role, size_t use)
{
    return (short)(1 + (ground * ROLE_COUNT + role) * LENGTH(uses) + use);
}

Palette display_start_colours(void)
{
    enum {
        NCV_UNDERLINE = 1 << 1,
        NCV_BOLD = 1 << 5,
    };
    if (!has_colors() || start_color() != OK || use_default_colors() != OK ||
        COLOR_PAIRS < pair_of(1, 0, 0)) {
        return (Palette){0};
    }
    const int clashes = MAX(no_color_video, 0); /* curses itself makes up for a lack of reverse */
    /* A terminal with direct colour reads every number above 7 as red, green and blue. */
    const bool rich = COLORS == COLOURS_RICH && COLOR_PAIRS >= pair_of(STYLE_GROUNDS, 0, 0);
    return (Palette){
        .colours = rich ? COLOURS_RICH : MIN(COLORS, COLOURS_BASIC),
        .colourless = (Style)((clashes & NCV_UNDERLINE ? STYLE_UNDERLINE : 0) |
                              (clashes & NCV_BOLD ? STYLE_BOLD : 0)),
    };
}

static Style style_of(Cell cell)
{
    const bool block = cell.character >= U'▀' && cell.character <= U'▟';
    return cell.style | (block ? STYLE_BLOCKS : 0);
}

static void use_style(Style style, Theme theme, Palette palette)
{
    style = theme_shown_style(theme, palette, style);
    const Ink ink = theme_ink(theme, palette, style);
    const attr_t attributes = (ink.flags & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                              (ink.flags & STYLE_UNDERLINE ? A_UNDERLINE : A_NORMAL) |
                              (ink.flags & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
    const bool own = ink.foreground == COLOUR_OWN && ink.background == COLOUR_OWN;
    const size_t use = style & STYLE_BLOCKS ? 2 : (style & (STYLE_REVERSE | STYLE_SOLID)) != 0;
    const size_t ground = (style & STYLE_GROUND_MASK) >> STYLE_GROUND_SHIFT;
    const short pair = pair_of(ground, (Role)(style & STYLE_ROLE_MASK), use);
    attr_set(attributes, (short)(own ? 0 : pair), NULL);
}

static void define_pairs(Theme theme, int colours)
{
    const size_t grounds = colours >= COLOURS_RICH ? STYLE_GROUNDS : 1;
    for (size_t ground = 0; ground < grounds; ground++) {
        for (Role role = 0; role < ROLE_COUNT; role++) {
            for (size_t use = 0; use < LENGTH(uses); use++) {
                const Style style = role | uses[use] | (Style)ground << STYLE_GROUND_SHIFT;
                const Ink ink = theme_ink(theme, (Palette){.colours = colours}, style);
                init_pair(pair_of(ground, role, use), ink.foreground, ink.background);
            }
        }
    }
}

/* A character that curses or the terminal would measure otherwise must not shift its row. */
static void add_character(Codepoint character, bool ambiguous_is_wide)
{
    const int width = columns_of_character(character);
    const wchar_t wide = (wchar_t)character;
    if (character < 0x80) {
        addch(character);
    } else if (wcwidth(wide) == width && !(ambiguous_is_wide && columns_is_ambiguous(character))) {
        addnwstr(&wide, 1);
    } else {
        addch(glyph_stand_in(character));
        addnstr(" ", width - 1);
    }
}

void display_paint(const Canvas *canvas, Theme theme, Palette palette, Repertoire repertoire)
{
    const bool ambiguous_is_wide = canvas->glyphs != GLYPHS_FULL && may_draw_wide(repertoire);
    if (palette.colours > 0) {
        define_pairs(theme, palette.colours);
    }
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[y * canvas->width];
        move(y, 0);
        for (int x = 0; x < canvas->width; x++) {
            if (x == 0 || style_of(row[x]) != style_of(row[x - 1])) {
                use_style(style_of(row[x]), theme, palette);
            }
            if (row[x].character != CELL_COVERED) {
                add_character(row[x].character, ambiguous_is_wide);
            }
        }
    }
    move(canvas->cursor.y, canvas->cursor.x);
}
