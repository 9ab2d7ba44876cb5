/* The picture in the README is the real screen. On a failure, paste in the one that is printed. */
#include "store/file.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <stdio.h>

enum {
    WIDTH = 76,
    HEIGHT = 20,
};

/* The README shows the screen's rows indented, and without blanks at their ends. */
static void indent(const char *screen, Text *picture)
{
    while (*screen != '\0') {
        const size_t row = strcspn(screen, "\n");
        size_t length = row;
        while (length > 0 && screen[length - 1] == ' ') {
            length--;
        }
        text_printf(picture, "%s%.*s\n", length > 0 ? "  " : "", (int)length, screen);
        screen += row + (screen[row] == '\n');
    }
}

TEST(readme_shows_the_real_screen)
{
    still_use_fresh_home();
    Pty *pty = pty_start((PtyOptions){.width = WIDTH, .height = HEIGHT},
                         WORDS("play", "nim", "3", "4", "5", "--ascii"));
    pty_wait(pty, "Your move");
    pty_press(pty, "w");
    pty_press(pty, PTY_UP);
    Text picture = {0};
    indent(pty_screen(pty), &picture);
    pty_close(pty);

    Text readme = {0};
    assert_true(file_read(path_in_source("README").text, &readme));
    if (strstr(text_string(&readme), text_string(&picture)) == NULL) {
        fputs(text_string(&picture), stderr);
        fail_msg("The README does not show this screen.");
    }
    text_free(&readme);
    text_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(readme_shows_the_real_screen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
