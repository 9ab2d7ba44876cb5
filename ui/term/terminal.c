#include "ui/term/terminal.h"

#include "base/clock.h"
#include "base/i18n.h"
#include "ui/term/display.h"
#include "ui/term/event_parser.h"
#include "ui/term/signals.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wchar.h>

enum {
    READ_SIZE = 4096,
    PROBE_PATIENCE_MS = 60,
    COLUMN_AFTER_NARROW = 2,
    COLUMN_AFTER_WIDE = 3,
};

/* How the terminal draws a character of ambiguous width. */
typedef enum {
    DRAWS_UNKNOWN,
    DRAWS_NARROW,
    DRAWS_WIDE,
    DRAWS_ONLY_ASCII,
} Draws;

struct Terminal {
    Display *display;
    EventParser parser;
    Rect bounds;
    Draws draws;
    bool probing;
    bool utf8_promised;   /* by the environment */
    bool legacy_encoding; /* such as GBK, which the C library converts */
    mbstate_t legacy_state;
    bool changed; /* an EVENT_RESIZE is owed */
    bool ended;
    int64_t last_input;
};

static const char *locale_asked_for(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < LENGTH(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0') {
            return name;
        }
    }
    return "";
}

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Only LC_CTYPE is set, since one ungenerated category would fail all of LC_ALL. */
static void choose_encoding(Terminal *terminal)
{
    static const char *const stand_ins[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    const char *name = locale_asked_for();
    const bool portable = strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
    const bool generated = *name != '\0' && !portable && setlocale(LC_CTYPE, name) != NULL;
    for (size_t i = 0; i < LENGTH(stand_ins) && !generated && !locale_is_utf8(); i++) {
        setlocale(LC_CTYPE, stand_ins[i]);
    }
    const char *codeset = strchr(name, '.');
    terminal->legacy_encoding = !locale_is_utf8();
    terminal->utf8_promised = generated || (codeset != NULL && !strncasecmp(codeset, ".utf", 4));

    /* Old terminals and the Linux console lack most of the pictures, whatever their encoding. */
    const char *type = getenv("TERM");
    const bool plain = type == NULL || strcmp(type, "linux") == 0 ||
                       (strncmp(type, "vt", 2) == 0 && strncmp(type, "vte", 3) != 0);
    if (plain || portable || terminal->legacy_encoding) {
        terminal->draws = DRAWS_ONLY_ASCII;
    }
}

static void convert_legacy(Terminal *terminal, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        wchar_t character = 0;
        const size_t used = mbrtowc(&character, bytes + i, 1, &terminal->legacy_state);
        if (used == (size_t)-1) {
            terminal->legacy_state = (mbstate_t){0};
        } else if (used != (size_t)-2) {
            text_add_character(&terminal->parser.bytes, (Codepoint)character);
        }
    }
}

static void receive(Terminal *terminal, int milliseconds)
{
    if (!signals_wait_for_input(STDIN_FILENO, milliseconds)) {
        return;
    }
    char bytes[READ_SIZE];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    terminal->last_input = clock_ms();
    if (length <= 0) {
        terminal->ended |= length == 0 || (errno != EINTR && errno != EAGAIN);
    } else if (terminal->legacy_encoding) {
        convert_legacy(terminal, bytes, (size_t)length);
    } else {
        text_add_bytes(&terminal->parser.bytes, bytes, (size_t)length);
    }
}

static void heed_signals(Terminal *terminal)
{
    terminal->ended |= signals_fatal() != 0;
    const bool suspended = signals_take(SIGNAL_SUSPEND) && !terminal->ended;
    if (suspended) {
        display_leave(terminal->display);
        signals_suspend();
        terminal->ended |= signals_fatal() != 0;
    }
    const bool continued = signals_take(SIGNAL_CONTINUED) || suspended;
    if (continued && !terminal->ended) {
        display_enter(terminal->display);
    }
    if ((signals_take(SIGNAL_RESIZED) || continued) && !terminal->ended) {
        terminal->bounds = display_measure();
        terminal->changed = true;
    }
}

static void heed_probe(Terminal *terminal)
{
    const int column = terminal->parser.reported_column;
    if (terminal->probing && column != 0) {
        terminal->probing = false;
        terminal->changed = true;
        terminal->draws = column == COLUMN_AFTER_NARROW ? DRAWS_NARROW
                          : column == COLUMN_AFTER_WIDE ? DRAWS_WIDE
                                                        : DRAWS_ONLY_ASCII;
    }
}

Terminal *terminal_open(bool ascii)
{
    Terminal *terminal = memory_alloc(1, sizeof *terminal);
    choose_encoding(terminal);
    signals_catch();
    terminal->display = display_open();
    if (terminal->display == NULL) {
        signals_release();
        free(terminal);
        return NULL;
    }
    terminal->bounds = display_measure();
    terminal->probing = !ascii && terminal->draws == DRAWS_UNKNOWN && terminal->bounds.width > 3;
    if (terminal->probing) {
        display_probe();
    }
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->probing && !terminal->ended) {
        receive(terminal, PROBE_PATIENCE_MS); /* a late answer must not reach the shell */
    }
    display_close(terminal->display);
    event_parser_free(&terminal->parser);
    free(terminal);
    signals_release();
    if (signals_fatal() != 0) {
        raise(signals_fatal());
    }
}

Rect terminal_bounds(const Terminal *terminal)
{
    return terminal->bounds;
}

static bool may_draw_wide(const Terminal *terminal)
{
    return terminal->draws == DRAWS_WIDE ||
           (terminal->draws != DRAWS_NARROW && i18n_language() == LANGUAGE_CHINESE);
}

GlyphSet terminal_glyphs(const Terminal *terminal)
{
    if (terminal->draws == DRAWS_ONLY_ASCII ||
        (terminal->draws == DRAWS_UNKNOWN && !terminal->utf8_promised)) {
        return GLYPHS_ASCII;
    }
    return may_draw_wide(terminal) ? GLYPHS_NARROW : GLYPHS_FULL;
}

void terminal_set_mouse(Terminal *terminal, bool wanted)
{
    display_set_mouse(terminal->display, wanted);
}

void terminal_show(Terminal *terminal, const Canvas *canvas, Theme theme)
{
    if (!terminal->ended) {
        display_show(terminal->display, canvas, theme,
                     canvas->glyphs != GLYPHS_FULL && may_draw_wide(terminal));
    }
}

/* Milliseconds until `span` has passed since `start`; -1 if the span is. */
static int time_left(int64_t start, int span)
{
    return span < 0 ? -1 : (int)MAX(start + span - clock_ms(), 0);
}

static int patience_left(const Terminal *terminal)
{
    return time_left(terminal->last_input, event_parser_patience(&terminal->parser));
}

static bool next_event(Terminal *terminal, bool quiet, Event *event)
{
    heed_signals(terminal);
    if (terminal->ended) {
        *event = (Event){.kind = EVENT_END};
        return true;
    }
    if (!terminal->changed && event_parser_next(&terminal->parser, quiet, event)) {
        heed_probe(terminal);
        if (event->key != PRESS_CONTROL('L')) {
            return true;
        }
        terminal->bounds = display_measure();
        terminal->changed = true;
    }
    heed_probe(terminal);
    *event = (Event){.kind = EVENT_RESIZE};
    const bool changed = terminal->changed;
    terminal->changed = false;
    return changed;
}

Event terminal_read(Terminal *terminal, int milliseconds)
{
    const int64_t start = clock_ms();
    Event event;
    bool quiet = false;
    for (bool waited = false; !next_event(terminal, quiet, &event); waited = true) {
        const int timer = time_left(start, milliseconds);
        if (timer == 0 && waited) {
            return (Event){.kind = EVENT_TIMER};
        }
        const int patience = patience_left(terminal);
        receive(terminal, timer < 0 || patience < 0 ? MAX(timer, patience) : MIN(timer, patience));
        quiet = patience_left(terminal) == 0;
    }
    return event;
}

bool terminal_is_interrupted(Terminal *terminal)
{
    receive(terminal, 0);
    heed_signals(terminal);
    return terminal->ended || event_parser_take_escape(&terminal->parser);
}
