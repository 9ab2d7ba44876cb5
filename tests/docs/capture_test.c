/* The picture in the README is the real screen. On a failure, paste in the one that is printed. */
#include "play/path.h"
#include "store/file.h"
#include "store/progress_file.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <stdio.h>

enum {
    WIDTH = 76,
    HEIGHT = 20,
    STAGES_PASSED = 4,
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

static void pass_first_stages(void)
{
    Progress progress = {0};
    Error error;
    for (size_t i = 0; i < STAGES_PASSED; i++) {
        progress_note(&progress, PROGRESS_PASSED_LESSON, the_path()->stages[i].name, 0);
    }
    assert_true(progress_save(&progress, &error));
    progress_free(&progress);
}

TEST(readme_shows_the_real_screen)
{
    still_use_fresh_home();
    pass_first_stages();
    Pty *pty = pty_start((PtyOptions){.width = WIDTH, .height = HEIGHT}, WORDS("--ascii"));
    pty_wait(pty, "q quit");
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
