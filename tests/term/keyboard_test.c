/* From a terminal's bytes to events. They come through a file or a pipe, whose end ends a wait. */
#include "base/random.h"
#include "tests/support/test.h"
#include "ui/term/keyboard.h"

#include <curses.h>
#include <locale.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static const char *const terminal_types[] = {"xterm-256color", "screen", "linux", "vt100", "rxvt"};

typedef struct {
    FILE *typed, *shown;
    SCREEN *screen;
    Keyboard *keyboard;
} Console;

static Console console_open(const char *type, FILE *typed)
{
    Console console = {.typed = typed, .shown = fopen("/dev/null", "w")};
    console.screen = newterm(type, console.shown, typed);
    assert_non_null(console.screen);
    meta(stdscr, TRUE); /* as a terminal would have it */
    console.keyboard = keyboard_open(fileno(typed));
    return console;
}

static void console_close(const Console *console)
{
    keyboard_close(console->keyboard);
    endwin();
    delscreen(console->screen);
    fclose(console->shown);
    fclose(console->typed);
}

/* Adds to a console's file without disturbing its reader. */
static void type_into(const Console *console, const char *bytes)
{
    const int file = fileno(console->typed);
    const off_t read_so_far = lseek(file, 0, SEEK_CUR);
    assert_int_equal(pwrite(file, bytes, strlen(bytes), lseek(file, 0, SEEK_END)), strlen(bytes));
    lseek(file, read_so_far, SEEK_SET);
}

/* The events up to the end of input, which the caller frees. */
static char *describe_events(const Console *console)
{
    Text text = {0};
    for (Event event = {0}; event.kind != EVENT_END;) {
        if (!keyboard_read(console->keyboard, &event)) {
            continue;
        }
        if (event.kind == EVENT_KEY && event.key >= PRESS_LEFT) {
            text_printf(&text, "key%u ", event.key - PRESS_LEFT);
        } else if (event.kind == EVENT_KEY) {
            text_printf(&text, "%X ", event.key);
        } else if (event.kind == EVENT_PASTE) {
            text_printf(&text, "[%s] ", event.text);
        } else if (event.kind != EVENT_END) {
            text_printf(&text, "%d,%d%+d ", event.point.x, event.point.y, event.wheel);
        }
    }
    return text_take(&text);
}

static void assert_events(const Console *console, const char *expected)
{
    char *described = describe_events(console);
    assert_string_equal(described, expected);
    free(described);
}

/* Writes each piece once the last has been read. */
static _Noreturn void trickle(const int ends[2], const char *bytes, size_t step)
{
    for (size_t at = 0; at < strlen(bytes); at += step) {
        dprintf(ends[1], "%.*s", (int)step, bytes + at);
        for (int unread = 1; unread > 0 && ioctl(ends[0], FIONREAD, &unread) == 0;) {
            usleep(100);
        }
    }
    _exit(EXIT_SUCCESS);
}

static void assert_decodes_in_pieces(const char *bytes, size_t step, const char *expected)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t writer = fork();
    if (writer == 0) {
        trickle(ends, bytes, step);
    }
    close(ends[1]);
    const Console console = console_open(terminal_types[0], fdopen(ends[0], "r"));
    assert_events(&console, expected);
    console_close(&console);
    waitpid(writer, NULL, 0);
}

static void assert_decodes_under(const char *type, const char *bytes, const char *expected)
{
    const Console console = console_open(type, tmpfile());
    type_into(&console, bytes);
    assert_events(&console, expected);
    assert_events(&console, ""); /* nothing is left to wait for */
    console_close(&console);
}

/* Whatever the terminal is called, and however the bytes are split between reads. */
static void assert_decodes(const char *bytes, const char *expected)
{
    for (size_t i = 0; i < LENGTH(terminal_types); i++) {
        assert_decodes_under(terminal_types[i], bytes, expected);
    }
    for (size_t step = 1; step <= strlen(bytes); step++) {
        assert_decodes_in_pieces(bytes, step, expected);
    }
}

TEST(keys_are_known_in_every_spelling)
{
    assert_decodes("\033[D\033OD\033[1;5D\033[1;2D\033O5D", "key0 key0 key0 key0 key0 ");
    assert_decodes("\033[H\033[1~\033[7~", "key4 key4 key4 ");
    assert_decodes("\033[3;5~\033[Z\033OP\033[11~", "key8 key9 key10 key10 ");
    assert_decodes("\b\x7F\rq\n", "7F 7F A 71 A ");
    assert_decodes_under(terminal_types[0], "\r\n\r\n", "A A ");
    assert_decodes("堆３", "5806 FF13 ");
}

TEST(the_keypad_types_its_characters_in_application_mode)
{
    assert_decodes("\033Op\033Oq\033Or\033Os\033Ot", "30 31 32 33 34 ");
    assert_decodes("\033Ou\033Ov\033Ow\033Ox\033Oy", "35 36 37 38 39 ");
    assert_decodes("\033OM\033Ok\033Om\033Oj\033Oo\033On", "A 2B 2D 2A 2F 2E ");
}

TEST(a_terminal_has_keys_of_its_own)
{
    assert_decodes_under("linux", "\033[[A\033\t\033[[B", "key10 key9 ");
    assert_decodes_under("xterm-256color", "\033[[Ac\033\t", "63 ");
    assert_decodes_under("vt52", "\033D", "key0 ");
}

TEST(escape_is_told_from_the_start_of_a_sequence)
{
    assert_decodes("\033", "1B ");
    assert_decodes("\033\033", "1B 1B ");
    const Console console = console_open(terminal_types[0], tmpfile());
    static const char *const turns[][2] = {
        {"\033", "1B "}, {"q\033", "71 1B "}, {"\033[C", "key1 "}};
    for (size_t i = 0; i < LENGTH(turns); i++) {
        type_into(&console, turns[i][0]);
        assert_events(&console, turns[i][1]);
    }
    console_close(&console);
}

TEST(a_key_that_has_plainly_begun_may_outlast_escdelay)
{
    setenv("ESCDELAY", "0", 1);
    assert_decodes_in_pieces("\033[C", 2, "key1 ");
    assert_decodes_in_pieces("\033[5~", 3, "key6 ");
}

TEST(an_alt_chord_presses_no_key)
{
    assert_decodes("\033xa\033\rb\033\177c\033堆d\033\033[Ce", "61 62 63 64 65 ");
}

TEST(unknown_and_broken_sequences_press_no_key)
{
    assert_decodes("\033[24~a\033[?1;2cb\033[[Bc", "61 62 63 ");
    assert_decodes("\033OQa\033[15;2~b\033[120;3uc\033[?2026;2$yd", "61 62 63 64 ");
    assert_decodes("\033]11;rgb:0/0/0\aa\033P>|xterm\033\\b", "61 62 ");
    assert_decodes("a\033[1;", "61 ");
    assert_decodes("\033[1\033[C", "key1 ");
}

TEST(the_mouse_is_read_in_both_protocols)
{
    assert_decodes("\033[<0;300;2M\033[<0;300;2m\033[<2;1;1M", "299,1+0 ");
    assert_decodes("\033[<64;1;1M\033[<65;1;1M", "0,0-1 0,0+1 ");
    assert_decodes("\033[M \xA0#\033[M#\xA0#q", "127,2+0 71 ");
    assert_decodes("\033[M \x7F#\033[<0;3", "94,2+0 ");
}

TEST(a_paste_is_text_and_not_keys)
{
    assert_decodes("\033[200~q\r\033[A\033[201~u", "[q\r\033[A] 75 ");
    assert_decodes("\033[200~堆\xFF 3\033\033[201~", "[堆\xFF 3\033] ");
    assert_decodes("\033[200~never ends", "[never ends] ");
}

/* Only the GNU C library tells how much is allocated. */
#ifdef __GLIBC__
TEST(a_paste_is_not_kept_once_the_next_event_is_read)
{
    enum {
        PASTE_BYTES = 10000
    };
    const Console console = console_open(terminal_types[0], tmpfile());
    Text paste = {0};
    text_printf(&paste, "\033[200~%*s\033[201~", PASTE_BYTES, "");
    size_t allocated[20];
    for (size_t i = 0; i < LENGTH(allocated); i++) {
        type_into(&console, text_string(&paste));
        free(describe_events(&console));
        allocated[i] = mallinfo2().uordblks;
    }
    assert_true(allocated[LENGTH(allocated) - 1] < allocated[1] + PASTE_BYTES);
    text_free(&paste);
    console_close(&console);
}
#endif

TEST(escape_can_be_taken_from_among_waiting_keys)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const Console console = console_open(terminal_types[0], fdopen(ends[0], "r"));
    set_escdelay(0);
    dprintf(ends[1], "a\033[A\033x\033[200~\033\033[201~");
    assert_false(keyboard_take_escape(console.keyboard));
    Event event;
    assert_true(keyboard_read(console.keyboard, &event));
    assert_int_equal(event.key, 'a');
    dprintf(ends[1], "\033");
    assert_true(keyboard_take_escape(console.keyboard));
    dprintf(ends[1], "b\033[200~1\033[201~\033[200~2\033[201~");
    assert_false(keyboard_take_escape(console.keyboard));
    close(ends[1]);
    assert_events(&console, "62 [1] [2] ");
    assert_true(keyboard_take_escape(console.keyboard));
    console_close(&console);
}

TEST(escdelay_is_obeyed)
{
    Console console = console_open(terminal_types[0], tmpfile());
    assert_int_equal(get_escdelay(), 20000);
    console_close(&console);
    unsetenv("ESCDELAY");
    console = console_open(terminal_types[0], tmpfile());
    assert_int_equal(get_escdelay(), 100);
    console_close(&console);
}

TEST(noise_never_jams_it)
{
    static const char *const pieces[] = {"\033", "[", "O",    "<",    "M",    "200~",
                                         "201~", ";", "9999", "\xE5", "\x80", "R"};
    Random random = {1};
    const Console console = console_open(terminal_types[0], tmpfile());
    for (int round = 0; round < 2000; round++) {
        for (int i = 0; i < 12; i++) {
            type_into(&console, pieces[random_index(&random, LENGTH(pieces))]);
        }
        free(describe_events(&console));
        type_into(&console, "q");
        assert_events(&console, "71 ");
    }
    console_close(&console);
}

/* So that a busy machine cannot part the pieces of a sequence. */
static int be_patient(void **state UNUSED)
{
    return setenv("ESCDELAY", "20000", 1);
}

#define PATIENT(test) cmocka_unit_test_setup(test, be_patient)

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        PATIENT(keys_are_known_in_every_spelling),
        PATIENT(the_keypad_types_its_characters_in_application_mode),
        PATIENT(a_terminal_has_keys_of_its_own),
        PATIENT(escape_is_told_from_the_start_of_a_sequence),
        PATIENT(a_key_that_has_plainly_begun_may_outlast_escdelay),
        PATIENT(an_alt_chord_presses_no_key),
        PATIENT(unknown_and_broken_sequences_press_no_key),
        PATIENT(the_mouse_is_read_in_both_protocols),
        PATIENT(a_paste_is_text_and_not_keys),
#ifdef __GLIBC__
        PATIENT(a_paste_is_not_kept_once_the_next_event_is_read),
#endif
        PATIENT(escape_can_be_taken_from_among_waiting_keys),
        PATIENT(escdelay_is_obeyed),
        PATIENT(noise_never_jams_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
