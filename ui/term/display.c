#include "ui/term/display.h"

#include "base/memory.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

enum {
    MAX_WIDTH = 1000,
    MAX_HEIGHT = 500,
    MAX_PAIRS = 255,
    INDEXED_COLOURS = 256,
    BASIC_COLOURS = 8,
};

static const char mouse_on[] = "\033[?1000h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1000l";
static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";
static const char frame_begins[] = "\033[?2026h"; /* so that no half-drawn frame is seen */
static const char frame_ends[] = "\033[?2026l";
static const char probe[] = "\033[H●\033[6n\r\033[K";

struct Display {
    SCREEN *screen;
    int colours;
    bool modern; /* it knows xterm's mouse, and so will not choke on xterm's other modes */
    bool mouse;
    bool entered;
    Ink pairs[MAX_PAIRS]; /* pair n + 1 has these colours */
    int pair_count;
};

/* What must be left if memory runs out. */
static Display *open_display;

static void send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static void send_if_modern(const Display *display, const char *sequence)
{
    if (display->modern) {
        send(sequence);
    }
}

static bool has_capability(const char *name)
{
    return tigetstr(name) != NULL;
}

bool display_is_available(void)
{
    int status = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return false;
    }
    const bool usable = has_capability("cup");
    del_curterm(cur_term);
    return usable;
}

static int start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal != NULL && *refusal != '\0') || !has_colors() || start_color() != OK ||
        use_default_colors() != OK) {
        return 0;
    }
    /* A terminal with direct colour reads every number above 7 as red, green and blue. */
    return COLORS > INDEXED_COLOURS ? BASIC_COLOURS : COLORS;
}

static void leave_open_display(void)
{
    if (open_display != NULL) {
        display_leave(open_display);
    }
}

Display *display_open(void)
{
    if (!display_is_available()) {
        return NULL;
    }
    /* Exported, these would pin the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    Display *display = memory_alloc(1, sizeof *display);
    display->screen = newterm(NULL, stdout, stdin);
    if (display->screen == NULL) {
        free(display);
        return NULL;
    }
    open_display = display;
    memory_on_exhaustion(leave_open_display);
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    display->colours = start_colours();
    display->modern = has_capability("kmous");
    display_enter(display);
    return display;
}

void display_close(Display *display)
{
    display_leave(display);
    open_display = NULL;
    clearerr(stdout); /* a terminal that has hung up is no failure to write results */
    delscreen(display->screen);
    free(display);
}

void display_leave(Display *display)
{
    if (!display->entered) {
        return;
    }
    display->entered = false;
    send_if_modern(display, mouse_off);
    send_if_modern(display, paste_off);
    /* Clicks and reports that were never read would turn up at the shell's prompt. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
}

void display_enter(Display *display)
{
    display->entered = true;
    reset_prog_mode();
    erase();
    refresh();
    send_if_modern(display, paste_on);
    display_set_mouse(display, display->mouse);
}

Rect display_measure(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        resize_term(MIN(size.ws_row, MAX_HEIGHT), MIN(size.ws_col, MAX_WIDTH));
    }
    clearok(curscr, TRUE);
    return (Rect){0, 0, COLS, LINES};
}

void display_set_mouse(Display *display, bool wanted)
{
    display->mouse = wanted;
    send_if_modern(display, wanted ? mouse_on : mouse_off);
}

void display_probe(void)
{
    send(probe);
    clearok(curscr, TRUE);
}

static short pair_for(Display *display, Ink ink)
{
    if (ink.foreground == COLOUR_OWN && ink.background == COLOUR_OWN) {
        return 0;
    }
    for (int i = 0; i < display->pair_count; i++) {
        const Ink known = display->pairs[i];
        if (known.foreground == ink.foreground && known.background == ink.background) {
            return (short)(i + 1);
        }
    }
    if (display->pair_count >= MIN(MAX_PAIRS, COLOR_PAIRS - 1)) {
        return 0;
    }
    display->pairs[display->pair_count++] = ink;
    init_pair((short)display->pair_count, ink.foreground, ink.background);
    return (short)display->pair_count;
}

static void use_ink(Display *display, Ink ink)
{
    const attr_t attributes = (ink.flags & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                              (ink.flags & STYLE_UNDERLINE ? A_UNDERLINE : A_NORMAL) |
                              (ink.flags & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
    attr_set(attributes, pair_for(display, ink), NULL);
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

void display_show(Display *display, const Canvas *canvas, Theme theme, bool ambiguous_is_wide)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = &canvas->cells[y * canvas->width];
        move(y, 0);
        for (int x = 0; x < canvas->width; x++) {
            if (x == 0 || row[x].style != row[x - 1].style) {
                use_ink(display, theme_ink(theme, display->colours, row[x].style));
            }
            if (row[x].character != CELL_COVERED) {
                add_character(row[x].character, ambiguous_is_wide);
            }
        }
    }
    move(canvas->cursor.y, canvas->cursor.x);
    send_if_modern(display, frame_begins);
    refresh();
    curs_set(canvas->cursor_shown);
    send_if_modern(display, frame_ends);
}
