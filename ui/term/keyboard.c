#include "ui/term/keyboard.h"

#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <uniconv.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum {
    ESCAPE_DELAY_MS = 100, /* unless ESCDELAY is set */
    PATIENCE_MS = 1000,    /* for the rest of what is plainly no lone Esc */
    MAX_PASTE = 1 << 20,   /* bytes; the rest of a longer paste is dropped */
    MAX_PARAMETER = 9999,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
};

/* What curses gives at one go: a character, ERR, or FUNCTION_KEY plus a KEY_ code. */
typedef int Stroke;

enum {
    FUNCTION_KEY = 0x200000 /* past the last character */
};

/* Terminals send these spellings whatever terminfo says, so curses is taught them all. */
static const struct {
    Key key;
    Stroke stroke;
    const char *spellings[5];
} known_keys[] = {
    {PRESS_UP, FUNCTION_KEY + KEY_UP, {"\033[A", "\033OA"}},
    {PRESS_DOWN, FUNCTION_KEY + KEY_DOWN, {"\033[B", "\033OB"}},
    {PRESS_RIGHT, FUNCTION_KEY + KEY_RIGHT, {"\033[C", "\033OC"}},
    {PRESS_LEFT, FUNCTION_KEY + KEY_LEFT, {"\033[D", "\033OD"}},
    {PRESS_HOME, FUNCTION_KEY + KEY_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {PRESS_END, FUNCTION_KEY + KEY_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {PRESS_PAGE_UP, FUNCTION_KEY + KEY_PPAGE, {"\033[5~"}},
    {PRESS_PAGE_DOWN, FUNCTION_KEY + KEY_NPAGE, {"\033[6~"}},
    {PRESS_DELETE, FUNCTION_KEY + KEY_DC, {"\033[3~"}},
    {PRESS_BACK_TAB, FUNCTION_KEY + KEY_BTAB, {"\033[Z"}},
    {PRESS_F1, FUNCTION_KEY + KEY_F(1), {"\033[P", "\033OP", "\033[11~"}},
    {PRESS_ENTER, FUNCTION_KEY + KEY_ENTER, {"\033OM"}},
    {PRESS_ENTER, '\r', {NULL}},
    {PRESS_BACKSPACE, FUNCTION_KEY + KEY_BACKSPACE, {NULL}},
    {PRESS_BACKSPACE, '\b', {NULL}},
};

struct Keyboard {
    int descriptor;
    WINDOW *pad;  /* reading from any other kind of window would repaint it */
    Stroke ahead; /* read too soon, or ERR */
    Stroke previous;
    LIST(Event) queue; /* of which the first `taken` are gone */
    size_t taken;
    LIST(char *) pastes; /* the texts of the queue's events */
    int reported_column;
};

Keyboard *keyboard_open(int descriptor)
{
    Keyboard *keyboard = memory_alloc(1, sizeof *keyboard);
    *keyboard = (Keyboard){.descriptor = descriptor, .pad = newpad(1, 1), .ahead = ERR};
    cbreak();
    noecho();
    nonl();
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY_MS);
    }
    keyboard_resume(keyboard);
    for (size_t i = 0; i < LENGTH(known_keys); i++) {
        for (const char *const *each = known_keys[i].spellings; *each != NULL; each++) {
            define_key(*each, known_keys[i].stroke - FUNCTION_KEY);
        }
    }
    /* In application mode, the keypad sends ESC O and its character plus 64. */
    for (const char *each = "*+,-./0123456789"; *each != '\0'; each++) {
        define_key((const char[]){PRESS_ESCAPE, 'O', (char)(*each + 64), '\0'}, *each);
    }
    keyok(KEY_MOUSE, FALSE); /* see queue_mouse */
    return keyboard;
}

static void empty_queue(Keyboard *keyboard)
{
    keyboard->taken = keyboard->queue.count = 0;
    while (keyboard->pastes.count > 0) {
        free(keyboard->pastes.items[--keyboard->pastes.count]);
    }
}

void keyboard_close(Keyboard *keyboard)
{
    delwin(keyboard->pad);
    empty_queue(keyboard);
    free(keyboard->pastes.items);
    free(keyboard->queue.items);
    free(keyboard);
}

void keyboard_resume(Keyboard *keyboard)
{
    keypad(keyboard->pad, TRUE);
}

static bool is_readable(const Keyboard *keyboard, int milliseconds)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keyboard->descriptor, &readable);
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    return select(keyboard->descriptor + 1, &readable, NULL, NULL, &limit) != 0;
}

/* For bytes that are no keys. Curses reads one at a time, so it holds none of them back. */
static bool read_bytes(const Keyboard *keyboard, char *bytes, size_t count)
{
    for (ssize_t length = 0; count > 0; bytes += length, count -= (size_t)length) {
        length = is_readable(keyboard, PATIENCE_MS) ? read(keyboard->descriptor, bytes, count) : 0;
        if (length <= 0) {
            return false;
        }
    }
    return true;
}

static Stroke stroke_of_code(int code)
{
    return code >= KEY_MIN ? FUNCTION_KEY + code : code;
}

static Stroke read_stroke(Keyboard *keyboard, int milliseconds)
{
    const Stroke ahead = keyboard->ahead;
    keyboard->ahead = ERR;
    if (ahead != ERR) {
        return ahead;
    }
    wtimeout(keyboard->pad, milliseconds);
    const int code = wgetch(keyboard->pad);
    if (code < 0x80 || code >= KEY_MIN) {
        return stroke_of_code(code);
    }
    /* get_wch drops a character whose later bytes it may not wait for. */
    wint_t character = 0;
    ungetch(code);
    wtimeout(keyboard->pad, MAX(get_escdelay(), ESCAPE_DELAY_MS));
    return wget_wch(keyboard->pad, &character) == OK ? (Stroke)character : '\0';
}

/* 0 if it is no key of ours. */
static Key key_of(Stroke stroke)
{
    for (size_t i = 0; i < LENGTH(known_keys); i++) {
        if (known_keys[i].stroke == stroke) {
            return known_keys[i].key;
        }
    }
    return stroke != ERR && stroke < FUNCTION_KEY ? (Key)stroke : 0;
}

static void queue_key(Keyboard *keyboard, Key key)
{
    if (key != 0) {
        LIST_PUSH(&keyboard->queue, (Event){.kind = EVENT_KEY, .key = key});
    }
}

/*
 * The getmouse of ncurses 6.4 will not do, even with mouseinterval(0) and a mask of presses only.
 * It knows only the protocol that terminfo names: under tmux that ends at column 223, and where a
 * terminal speaks the other, its clicks arrive as keys. Of clicks that have queued up, it keeps the
 * last four. And it waits for ever for the rest of a report that is cut short.
 */
static void queue_mouse(Keyboard *keyboard, int button, int column, int row)
{
    button &= ~MOUSE_MODIFIERS;
    const int wheel = (button == MOUSE_WHEEL_DOWN) - (button == MOUSE_WHEEL_UP);
    const EventKind kind = wheel != 0 ? EVENT_WHEEL : EVENT_CLICK;
    if (button == 0 || wheel != 0) {
        LIST_PUSH(&keyboard->queue,
                  (Event){.kind = kind, .point = {column - 1, row - 1}, .wheel = wheel});
    }
}

static void read_paste(Keyboard *keyboard)
{
    static const char ending[] = "\033[201~";
    Text paste = {0};
    size_t matched = 0;
    for (bool more = true; more && ending[matched] != '\0';) {
        char bytes[sizeof ending] = {0};
        const size_t count = strlen(ending) - matched; /* no more, for keys may follow */
        more = read_bytes(keyboard, bytes, count);
        for (size_t i = 0; i < count; i++) {
            if (bytes[i] != '\0') {
                matched = bytes[i] == ending[matched] ? matched + 1 : bytes[i] == ending[0];
                text_add_bytes(&paste, &bytes[i], paste.length < MAX_PASTE);
            }
        }
    }
    text_truncate(&paste, paste.length - matched);
    char *converted = (char *)u8_strconv_from_locale(text_string(&paste)); /* NULL if bad UTF-8 */
    char *text = converted != NULL ? converted : text_take(&paste);
    LIST_PUSH(&keyboard->pastes, text);
    LIST_PUSH(&keyboard->queue, (Event){.kind = EVENT_PASTE, .text = text});
    text_free(&paste);
}

static bool opens_control_sequence(Stroke stroke)
{
    return stroke == '[' || stroke == 'O';
}

/* A sequence that curses has no key of ours for: ESC [ or ESC O, numbers, and a final byte. */
static void decode_sequence(Keyboard *keyboard, char *sequence)
{
    if (sequence == NULL || sequence[0] != PRESS_ESCAPE || !opens_control_sequence(sequence[1])) {
        return;
    }
    const bool of_mouse = sequence[2] == '<';
    char *final = sequence + 2 + of_mouse;
    int numbers[3];
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        const unsigned long number = strtoul(final + (*final == ';'), &final, 10);
        numbers[i] = (int)MIN(number, MAX_PARAMETER);
    }
    unsigned char report[3];
    if (of_mouse) {
        queue_mouse(keyboard, *final == 'M' ? numbers[0] : -1, numbers[1], numbers[2]);
    } else if (strcmp(sequence, "\033[M") == 0 && read_bytes(keyboard, (char *)report, 3)) {
        queue_mouse(keyboard, report[0] - ' ', report[1] - ' ', report[2] - ' ');
    } else if (strcmp(sequence, "\033[200~") == 0) {
        read_paste(keyboard);
    } else if (*final == 'R' && numbers[0] == 1) {
        keyboard->reported_column = numbers[1];
    } else {
        /* Without its Shift, Ctrl or Alt it may be a key of ours. So may one that came slowly. */
        char plain[sizeof "\033[9999~"];
        snprintf(plain, sizeof plain, "%.2s%.0d%.1s", sequence, *final == '~' ? numbers[0] : 0,
                 final);
        queue_key(keyboard, key_of(stroke_of_code(key_defined(plain))));
    }
}

/* Milliseconds to wait for more of a sequence, by ECMA-48's grammar; -1 if it is whole. */
static int patience_for(const Text *sequence)
{
    const char opener = sequence->bytes[1];
    const char last = sequence->bytes[sequence->length - 1];
    if (!opens_control_sequence(opener)) {
        const bool in_string = strchr("]PX^_", opener) != NULL && last != '\a';
        return in_string ? get_escdelay() : -1;
    }
    if (last == '$') {
        return get_escdelay(); /* rxvt ends some keys so */
    }
    const bool linux_key = sequence->length == 3 && last == '[';
    return sequence->length == 2 || linux_key || (last >= ' ' && last < '@') ? PATIENCE_MS : -1;
}

/* Curses gives Esc for the key, but also for the start of an Alt chord or an unknown sequence. */
static void read_after_escape(Keyboard *keyboard)
{
    Stroke stroke = read_stroke(keyboard, 0);
    if (stroke == ERR || stroke == PRESS_ESCAPE) {
        keyboard->ahead = stroke;
        queue_key(keyboard, PRESS_ESCAPE);
        return;
    }
    Text sequence = {0};
    text_add_character(&sequence, PRESS_ESCAPE);
    while (stroke > 0 && stroke < FUNCTION_KEY && stroke != PRESS_ESCAPE) {
        text_add_character(&sequence, (Codepoint)stroke);
        const int patience = patience_for(&sequence);
        stroke = patience < 0 ? ERR : read_stroke(keyboard, patience);
    }
    if (sequence.length > 1) {
        keyboard->ahead = stroke; /* which broke the sequence off */
        decode_sequence(keyboard, sequence.bytes);
    }
    text_free(&sequence);
}

/* Queues the event, if any, that the next stroke begins. False if there is no stroke. */
static bool receive(Keyboard *keyboard)
{
    Stroke stroke = read_stroke(keyboard, 0);
    /* At the end of input curses has nothing to give, though the terminal stays readable. */
    if (stroke == ERR && is_readable(keyboard, 0)) {
        stroke = read_stroke(keyboard, 0);
        if (stroke == ERR && is_readable(keyboard, 0)) {
            LIST_PUSH(&keyboard->queue, (Event){.kind = EVENT_END});
            return true;
        }
    }
    if (stroke == PRESS_ESCAPE) {
        read_after_escape(keyboard);
    } else if (stroke >= FUNCTION_KEY && key_of(stroke) == 0) {
        char *sequence = keybound(stroke - FUNCTION_KEY, 0);
        decode_sequence(keyboard, sequence);
        free(sequence);
    } else if (stroke != '\n' || keyboard->previous != '\r') { /* CR LF is one Enter */
        queue_key(keyboard, key_of(stroke));
    }
    keyboard->previous = stroke;
    return stroke != ERR;
}

bool keyboard_read(Keyboard *keyboard, Event *event)
{
    while (keyboard->taken == keyboard->queue.count) {
        empty_queue(keyboard);
        if (!receive(keyboard)) {
            return false;
        }
    }
    *event = keyboard->queue.items[keyboard->taken++];
    return true;
}

bool keyboard_take_escape(Keyboard *keyboard)
{
    for (size_t i = keyboard->taken; i < keyboard->queue.count || receive(keyboard);) {
        const Event event = i < keyboard->queue.count ? keyboard->queue.items[i++] : (Event){0};
        if (event.key == PRESS_ESCAPE || event.kind == EVENT_END) {
            keyboard->taken = i;
            return true;
        }
    }
    return false;
}

int keyboard_reported_column(const Keyboard *keyboard)
{
    return keyboard->reported_column;
}
