#include "ui/term/display.h"

#include "base/i18n.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

bool display_is_available(void)
{
    int status = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return false;
    }
    const bool usable = cursor_address != NULL;
    del_curterm(cur_term);
    return usable;
}

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value != NULL && *value != '\0' ? value : otherwise;
}

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Only LC_CTYPE is set, since one ungenerated category would fail all of LC_ALL. */
Repertoire display_choose_encoding(void)
{
    static const char *const stand_ins[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    const char *name = variable_or("LC_ALL", variable_or("LC_CTYPE", variable_or("LANG", "")));
    const bool portable = strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
    const bool generated = *name != '\0' && !portable && setlocale(LC_CTYPE, name) != NULL;
    for (size_t i = 0; i < LENGTH(stand_ins) && !generated && !locale_is_utf8(); i++) {
        setlocale(LC_CTYPE, stand_ins[i]);
    }

    /* Old terminals and the Linux console lack most of the pictures, whatever their encoding. */
    const char *type = variable_or("TERM", "");
    const bool old = strncmp(type, "vt", 2) == 0 && strncmp(type, "vte", 3) != 0;
    if (old || strcmp(type, "linux") == 0 || portable || !locale_is_utf8()) {
        return REPERTOIRE_ASCII;
    }
    const char *codeset = strchr(name, '.');
    const bool promised = generated || (codeset != NULL && strncasecmp(codeset, ".utf", 4) == 0);
    return promised ? REPERTOIRE_UTF8 : REPERTOIRE_UNKNOWN;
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

int display_start_colours(void)
{
    if (variable_or("NO_COLOR", NULL) != NULL || !has_colors() || start_color() != OK ||
        use_default_colors() != OK || COLOR_PAIRS <= ROLE_COUNT) {
        return 0;
    }
    /* A terminal with direct colour reads every number above 7 as red, green and blue. */
    return COLORS > COLOURS_RICH ? COLOURS_BASIC : COLORS;
}

/* Each role has the colour pair after its own number. */
static void use_style(Style style, Theme theme, int colours)
{
    const Ink ink = theme_ink(theme, colours, style);
    const attr_t attributes = (ink.flags & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                              (ink.flags & STYLE_UNDERLINE ? A_UNDERLINE : A_NORMAL) |
                              (ink.flags & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
    const bool own = ink.foreground == COLOUR_OWN && ink.background == COLOUR_OWN;
    attr_set(attributes, (short)(own ? 0 : (style & STYLE_ROLE_MASK) + 1), NULL);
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
        const Codepoint folded = utf8_fold_to_ascii(character);
        addch(folded < 0x80 ? folded : '?');
        addnstr(" ", width - 1);
    }
}

void display_paint(const Canvas *canvas, Theme theme, int colours, Repertoire repertoire)
{
    const bool ambiguous_is_wide = canvas->glyphs != GLYPHS_FULL && may_draw_wide(repertoire);
    for (Role role = 0; role < ROLE_COUNT && colours > 0; role++) {
        const Ink ink = theme_ink(theme, colours, role);
        init_pair((short)(role + 1), ink.foreground, ink.background);
    }
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[y * canvas->width];
        move(y, 0);
        for (int x = 0; x < canvas->width; x++) {
            if (x == 0 || row[x].style != row[x - 1].style) {
                use_style(row[x].style, theme, colours);
            }
            if (row[x].character != CELL_COVERED) {
                add_character(row[x].character, ambiguous_is_wide);
            }
        }
    }
    move(canvas->cursor.y, canvas->cursor.x);
}
