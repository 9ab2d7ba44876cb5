/* A terminal's bytes. They must make sound events and come to an end; pasted, just one event. */
#include "tests/fuzz/fuzz.h"
#include "ui/term/keyboard.h"

#include <curses.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

/* Curses reads them from a file, whose end spares it every wait. Returns the number of events. */
static size_t count_events(const char *before, const char *bytes, size_t size, const char *after)
{
    FILE *const typed = tmpfile();
    FILE *const shown = fopen("/dev/null", "w");
    REQUIRE(typed != NULL && shown != NULL, "two files");
    fputs(before, typed);
    fwrite(bytes, 1, size, typed);
    fputs(after, typed);
    rewind(typed);
    SCREEN *const screen = newterm(size % 2 == 0 ? "xterm-256color" : "linux", shown, typed);
    REQUIRE(screen != NULL, "a terminfo entry");
    meta(stdscr, TRUE); /* as a terminal would have it */
    Keyboard *const keyboard = keyboard_open(fileno(typed));
    size_t count = 0;
    for (Event event = {0}; event.kind != EVENT_END; count++) {
        REQUIRE(keyboard_read(keyboard, &event) && count <= size + 1, "the end is reached");
        REQUIRE((event.kind == EVENT_KEY) == (event.key != 0) && event.key <= PRESS_F1, "a key");
        REQUIRE((event.kind == EVENT_WHEEL) == (event.wheel != 0), "a turn of the wheel");
        REQUIRE((event.kind == EVENT_PASTE) == (event.text != NULL), "a paste");
    }
    keyboard_close(keyboard);
    endwin();
    delscreen(screen);
    fclose(shown);
    fclose(typed);
    return count - 1;
}

void fuzz_keys(const char *bytes, size_t size)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    count_events("", bytes, size, "");
    if (memchr(bytes, '~', size) == NULL) {
        REQUIRE(count_events("\033[200~", bytes, size, "\033[201~") == 1, "nothing but the paste");
    }
    setlocale(LC_CTYPE, "C");
}
