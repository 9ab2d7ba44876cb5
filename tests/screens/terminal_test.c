/* The program and its terminal: signals, sizes, and terminals of every kind. */
#include "base/columns.h"
#include "base/error.h"
#include "base/memory.h"
#include "store/settings.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/still.h"
#include "tests/support/test.h"
#include "ui/term/terminal.h"

#include <signal.h>

#define PLAY_NIM WORDS("play", "nim", "3", "4", "5", "--seed", "1")

enum {
    SIGNALLED = 128
};

static Pty *start_in(PtyOptions options, const char *const *arguments, const char *text)
{
    still_use_fresh_home();
    Pty *pty = pty_start(options, arguments);
    pty_wait(pty, text);
    return pty;
}

static bool holds_any(const char *text, bool (*is_unwanted)(Codepoint))
{
    for (const char *end = text + strlen(text); text < end;) {
        if (is_unwanted(utf8_next(&text, end))) {
            return true;
        }
    }
    return false;
}

static bool is_beyond_ascii(Codepoint character)
{
    return character >= 0x80;
}

TEST(quitting_restores_the_terminal)
{
    Pty *pty = still_start(PLAY_NIM, "Your move");
    assert_false(pty_is_restored(pty));
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(a_fatal_signal_restores_the_terminal_even_inside_a_dialog)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < LENGTH(signals); i++) {
        Pty *pty = still_start(NULL, "nimber");
        pty_expect(pty, ":nim\rx", "Resign?");
        pty_signal(pty, signals[i]);
        assert_int_equal(pty_wait_exit(pty), SIGNALLED + signals[i]);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
}

TEST(a_fatal_signal_ends_plain_lines_by_that_signal)
{
    const char *const *const commands[] = {WORDS("play", "nim", "3", "4", "--plain"),
                                           WORDS("learn", "nim", "--plain"),
                                           WORDS("drill", "nim", "--plain")};
    static const int signals[LENGTH(commands)] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < LENGTH(commands); i++) {
        Pty *pty = still_start(commands[i], "> ");
        pty_signal(pty, signals[i]);
        assert_int_equal(pty_wait_exit(pty), SIGNALLED + signals[i]);
        pty_close(pty);
    }
}

/* What this program does when it is given an argument. */
static int run_out_of_memory(void)
{
    Terminal *terminal = terminal_open(true);
    free(memory_resize(NULL, SIZE_MAX, 2));
    terminal_close(terminal);
    return EXIT_SUCCESS;
}

TEST(running_out_of_memory_is_told_after_the_full_screen_is_left)
{
    const Path self = path_in_build("tests/screens/terminal_test");
    Pty *pty = start_in((PtyOptions){.program = self.text}, WORDS("exhaust"), "out of memory");
    assert_int_equal(pty_wait_exit(pty), STATUS_BEYOND_LIMIT);
    assert_true(pty_is_restored(pty));
    assert_contains(pty_screen(pty), "nimber: out of memory");
    pty_close(pty);
}

TEST(a_hangup_ends_the_program_and_the_game_can_be_resumed)
{
    Pty *pty = still_start(PLAY_NIM, "Your move");
    pty_expect(pty, ":a 1\r", "The computer took");
    pty_hang_up(pty);
    const int status = pty_wait_exit(pty);
    assert_true(status == SIGNALLED + SIGHUP || status == 0);
    pty_close(pty);

    pty = pty_start((PtyOptions){0}, WORDS("play", "--resume"));
    pty_wait(pty, "The computer took");
    pty_expect(pty, "u", "y redo");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), SIGNALLED + SIGINT);
    pty_close(pty);
}

TEST(the_end_of_input_ends_the_program_even_if_hangups_are_ignored)
{
    Pty *pty = start_in((PtyOptions){.ignores_hangup = true}, PLAY_NIM, "Your move");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(ctrl_z_hands_the_terminal_back_and_the_game_goes_on)
{
    Pty *pty = start_in((PtyOptions){.job_control = true}, PLAY_NIM, "Your move");
    for (int round = 0; round < 2; round++) {
        pty_expect(pty, "\032", round == 0 ? "Stopped 1" : "Stopped 2");
        assert_true(pty_is_restored(pty));
        pty_resize(pty, 100 + round, 30);
        pty_signal(pty, SIGCONT);
        assert_int_equal(pty_wait(pty, "q quit").y, 29);
        assert_false(pty_is_restored(pty));
    }
    pty_expect(pty, ":a 2\r", "The computer took");
    pty_close(pty);
}

/* Types a command at an interactive shell. */
static Pty *start_job(const char *command)
{
    Text variable = {0};
    text_printf(&variable, "NIMBER=%s", path_of_program().text);
    const PtyOptions options = {
        .program = "bash", .environment = WORDS(text_string(&variable), "PS1=ready>", "HISTFILE=")};
    Pty *pty = start_in(options, WORDS("--norc", "--noediting"), "ready>");
    text_free(&variable);
    pty_type(pty, command);
    return pty;
}

static void kill_job(Pty *pty)
{
    pty_expect(pty, "kill %1; while kill -0 $!; do sleep 0.01; done; echo gone $((1))\n", "gone 1");
    pty_expect(pty, "jobs\n", "Terminated");
    assert_true(pty_is_restored(pty));
    pty_type(pty, "exit 0\n");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_job_in_the_background_waits_for_the_terminal_and_can_be_killed)
{
    Pty *pty = start_job("\"$NIMBER\" play nim 3 4 5\n");
    pty_wait(pty, "Your move");
    pty_expect(pty, ":a 1\r", "The computer took");
    pty_expect(pty, "\032", "Stopped");
    pty_expect(pty, "bg; wait %1; echo round $((1))\n", "round 1");
    pty_expect(pty, "fg\n", "The computer took");
    pty_type(pty, "\032");
    pty_wait_gone(pty, "The computer took");
    pty_expect(pty, "bg; wait %1; echo round $((2))\n", "round 2");
    kill_job(pty);

    pty = pty_start((PtyOptions){0}, WORDS("play", "--resume"));
    pty_wait(pty, "The computer took");
    pty_close(pty);

    pty = start_job("(\"$NIMBER\"; true) &\n");
    pty_expect(pty, "wait %1; echo round $((3))\n", "round 3");
    kill_job(pty);
}

TEST(it_follows_every_resize_whatever_lines_and_columns_say)
{
    const PtyOptions options = {.environment = WORDS("LINES=10", "COLUMNS=30")};
    Pty *pty = start_in(options, PLAY_NIM, "Your move");
    pty_resize(pty, 59, 18);
    pty_wait(pty, "It is 59x18");
    pty_press(pty, "\r");
    pty_resize(pty, 1, 1);
    pty_wait_frame(pty);
    pty_resize(pty, 60, 18);
    assert_int_equal(pty_wait(pty, "q quit").y, 17);
    assert_contains(pty_screen(pty), "nim 3 4 5");
    pty_close(pty);
}

TEST(moving_the_selection_moves_the_cursor_and_repaints_little)
{
    Pty *pty = still_start(PLAY_NIM, "Your move");
    pty_expect(pty, PTY_RIGHT, "from B");
    const Point before = pty_cursor(pty);
    const size_t sent = strlen(pty_output(pty));
    pty_expect(pty, PTY_RIGHT, "from C");
    assert_true(pty_cursor(pty).x > before.x);
    assert_null(strstr(pty_output(pty) + sent, "Take any number"));
    assert_in_range(strlen(pty_output(pty)) - sent, 1, sent / 3);
    pty_close(pty);
}

TEST(no_color_is_obeyed)
{
    Pty *pty = still_start(PLAY_NIM, "Your move");
    assert_true(pty_has_colour(pty));
    pty_close(pty);
    pty = start_in((PtyOptions){.environment = WORDS("NO_COLOR=1")}, PLAY_NIM, "Your move");
    assert_false(pty_has_colour(pty));
    pty_close(pty);
}

static void choose(Setting setting, int choice)
{
    Settings chosen = {0};
    chosen.choices[setting] = choice;
    assert_true(settings_save(&(Settings){0}, &chosen, &(Error){0}));
}

/* What a command writes on a terminal, with one variable set. Valid until the next call. */
static const char *shown_under(const char *variable, const char *const *arguments)
{
    static Text shown;
    Pty *pty = pty_start((PtyOptions){.environment = WORDS(variable)}, arguments);
    assert_int_equal(pty_wait_exit(pty), 0);
    text_set(&shown, pty_output(pty));
    pty_close(pty);
    return text_string(&shown);
}

TEST(a_chosen_theme_comes_before_no_color)
{
    const char *const *const table = WORDS("table", "nim", "--to", "3");
    still_use_fresh_home();
    assert_null(strchr(shown_under("NO_COLOR=1", table), '\033'));
    choose(SETTING_THEME, THEME_COLOUR_BLIND);
    assert_non_null(strchr(shown_under("NO_COLOR=1", table), '\033'));
    Pty *pty = pty_start((PtyOptions){.environment = WORDS("NO_COLOR=1")}, PLAY_NIM);
    pty_wait(pty, "Your move");
    assert_true(pty_has_colour(pty));
    pty_close(pty);
    choose(SETTING_THEME, THEME_MONO);
    assert_null(strchr(shown_under("NO_COLOR=", table), '\033'));
}

TEST(commands_draw_only_with_characters_that_the_terminal_has)
{
    const char *const *const commands[] = {WORDS("table", "kayles", "--to", "300", "--plot"),
                                           WORDS("worksheet", "nim", "--count", "1")};
    for (size_t i = 0; i < LENGTH(commands); i++) {
        still_use_fresh_home();
        assert_true(holds_any(shown_under("TERM=xterm", commands[i]), is_beyond_ascii));
        assert_false(holds_any(shown_under("TERM=xterm", commands[i]), columns_is_ambiguous));
        assert_false(holds_any(shown_under("TERM=linux", commands[i]), is_beyond_ascii));
        assert_false(holds_any(shown_under("TERM=vt220", commands[i]), is_beyond_ascii));
        choose(SETTING_CHARACTERS, 1 + GLYPHS_FULL);
        assert_true(holds_any(shown_under("TERM=linux", commands[i]), is_beyond_ascii));
        choose(SETTING_CHARACTERS, 1 + GLYPHS_ASCII);
        assert_false(holds_any(shown_under("TERM=xterm", commands[i]), is_beyond_ascii));
    }
}

TEST(an_underline_reaches_a_terminal_that_cannot_colour_one)
{
    Pty *pty = start_in((PtyOptions){.environment = WORDS("TERM=linux")}, WORDS("--ascii"), "quit");
    pty_expect(pty, ":nim oops\r", "\"oops\"");
    assert_contains(pty_output(pty), ";4;1m\017oops");
    pty_close(pty);
}

TEST(a_vt100_gets_nothing_that_it_lacks)
{
    Pty *pty = start_in((PtyOptions){.environment = WORDS("TERM=vt100")}, PLAY_NIM, "q quit");
    pty_expect(pty, "\033OC\r", "The computer took");
    assert_false(pty_has_colour(pty));
    assert_false(holds_any(pty_output(pty), is_beyond_ascii));
    assert_null(strstr(pty_output(pty), "\033[?1000"));
    pty_close(pty);
}

TEST(ascii_means_that_every_byte_is)
{
    Pty *pty = still_start(WORDS("--ascii"), "q quit");
    pty_expect(pty, ":nim\rw\033[F\r", "Why");
    assert_false(holds_any(pty_output(pty), is_beyond_ascii));
    pty_close(pty);
}

TEST(a_dumb_terminal_gets_plain_play_and_the_reason)
{
    static const char *const cases[][2] = {
        {"TERM=dumb", "TERM=dumb cannot move its cursor"},
        {"TERM=unknown", "TERM=unknown cannot move its cursor"},
        {"TERM=", "TERM is not set"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Pty *pty = start_in((PtyOptions){.environment = WORDS(cases[i][0])}, PLAY_NIM, "move>");
        pty_type(pty, "quit\n");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_contains(pty_output(pty), cases[i][1]);
        assert_null(strchr(pty_output(pty), '\033'));
        pty_close(pty);
    }
}

TEST(an_unknown_terminal_gets_the_full_screen_of_its_family)
{
    static const struct {
        const char *type;
        bool coloured;
    } cases[] = {{"TERM=xterm-unheard-of", true}, {"TERM=tmux-new", true}, {"TERM=vt999", false}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Pty *pty = start_in((PtyOptions){.environment = WORDS(cases[i].type)}, PLAY_NIM, "q quit");
        assert_int_equal(pty_has_colour(pty), cases[i].coloured);
        pty_close(pty);
    }
}

TEST(a_letter_of_another_layout_is_blamed_on_the_layout)
{
    static const char *const letters[] = {"й", "τ", "ש", "啊", "é"};
    Pty *pty = still_start(NULL, "q quit");
    for (size_t i = 0; i < LENGTH(letters); i++) {
        pty_expect(pty, letters[i], "keyboard layout");
        pty_type(pty, i == 0 ? "\r" : PTY_RIGHT);
        pty_wait_gone(pty, "keyboard layout");
    }
    pty_expect(pty, ":й!", "й!");
    pty_expect(pty, "й", "й!й");
    assert_null(strstr(pty_screen(pty), "keyboard layout"));
    pty_close(pty);

    pty = still_start(WORDS("play", "nim", "1", "--plain", "--first", "ask"), "go first?");
    pty_expect(pty, "н\n", "keyboard layout");
    pty_close(pty);
    assert_contains(NIMBER("ф 1\n", "play", "nim", "1").out, "keyboard layout");
    assert_null(strstr(NIMBER("取 9\n", "play", "nim", "1").out, "keyboard layout"));
    assert_null(strstr(NIMBER("ф\n", "play", "graph edges=ф-ы ф").out, "keyboard layout"));
}

TEST(ambiguous_characters_are_used_only_where_they_are_narrow)
{
    const char *const *chinese = WORDS("play", "nim", "3", "4", "5", "--lang", "zh");
    pty_close(start_in((PtyOptions){0}, chinese, "──"));

    Pty *pty = start_in((PtyOptions){.report = ""}, chinese, "轮到你");
    assert_false(holds_any(pty_screen(pty), columns_is_ambiguous));
    pty_close(pty);

    pty = start_in((PtyOptions){.report = "\033[1;3R"}, PLAY_NIM, "╌╌");
    pty_expect(pty, ":“é→ж≠…”", "\"e>??.\"");
    assert_false(holds_any(pty_screen(pty), columns_is_ambiguous));
    pty_close(pty);
}

TEST(a_late_answer_to_the_probe_is_used_and_is_no_key)
{
    Pty *pty = start_in((PtyOptions){.report = ""}, PLAY_NIM, "Your move");
    pty_expect(pty, PTY_RIGHT, "from B");
    const size_t sent = strlen(pty_output(pty));
    pty_expect(pty, "\033[1;3R", "╌╌");
    assert_contains(pty_output(pty) + sent, "\033[2J");
    assert_contains(pty_screen(pty), "from B");
    pty_close(pty);
}

TEST(to_choose_other_characters_repaints_the_whole_screen)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, "o" PTY_DOWN PTY_DOWN, "line up");
    const size_t sent = strlen(pty_output(pty));
    pty_expect(pty, PTY_RIGHT PTY_RIGHT, "╌╌");
    assert_contains(pty_output(pty) + sent, "\033[2J");
    pty_close(pty);
}

/* With ESCDELAY so long, no load on the machine can part the bytes too far. */
TEST(an_arrow_that_comes_in_pieces_is_an_arrow)
{
    static const int pauses[] = {30, 150};
    Pty *pty = start_in((PtyOptions){.environment = WORDS("ESCDELAY=20000")}, PLAY_NIM, "from A");
    for (size_t i = 0; i < LENGTH(pauses); i++) {
        pty_type_slowly(pty, PTY_RIGHT, pauses[i]);
        pty_wait(pty, "from B");
        pty_type_slowly(pty, "\033OD", pauses[i]);
        pty_wait(pty, "from A");
    }
    assert_null(strstr(pty_output(pty), "The computer took"));
    pty_close(pty);
}

TEST(a_resize_parts_neither_a_key_nor_a_paste)
{
    Pty *pty = start_in((PtyOptions){.environment = WORDS("ESCDELAY=20000")}, PLAY_NIM, "from A");
    pty_type_slowly(pty, "\033", 30);
    pty_resize(pty, 81, 24);
    pty_type_slowly(pty, "[C", 30);
    pty_wait(pty, "from B");
    pty_type_slowly(pty, "\033[200~x", 1);
    pty_resize(pty, 82, 24);
    pty_type_slowly(pty, "qx\033[201~", 1);
    pty_wait(pty, "xqx");
    pty_close(pty);
}

static Pty *start_under(const char *type)
{
    return start_in((PtyOptions){.environment = WORDS(type)}, PLAY_NIM, "from A");
}

static const char *const types[] = {"TERM=xterm-256color", "TERM=tmux-256color", "TERM=linux"};

TEST(no_chord_or_unknown_key_is_taken_for_commands)
{
    for (size_t i = 0; i < LENGTH(types); i++) {
        Pty *pty = start_under(types[i]);
        pty_type(pty, "\033x\033q\033\r\033OQ\033[15~\033[[C\033[120;3u\033[?1;2c\033]0;q\a");
        pty_expect(pty, "\033[C\033OC", "from C");
        pty_expect(pty, "\033[1;5D", "from B");
        assert_contains(pty_screen(pty), "nim 3 4 5");
        assert_null(strstr(pty_output(pty), "Resign?"));
        pty_close(pty);
    }
}

TEST(the_keypad_works_in_application_mode)
{
    for (size_t i = 0; i < LENGTH(types); i++) {
        Pty *pty = start_under(types[i]);
        pty_expect(pty, ":\033Ok\033Oq\033Om\033Ou", "+1-5");
        pty_expect(pty, "\025A \033Or\033OM", "The computer took");
        pty_close(pty);
    }
}

TEST(the_linux_console_has_its_f1_and_shift_tab)
{
    Pty *pty = start_under("TERM=linux");
    pty_expect(pty, "\033[[A", "Keys");
    pty_expect(pty, "qo", "Animation");
    const int first = pty_cursor(pty).y;
    pty_press(pty, "\t");
    assert_true(pty_cursor(pty).y > first);
    pty_press(pty, "\033\t");
    assert_int_equal(pty_cursor(pty).y, first);
    pty_close(pty);
}

TEST(a_click_lands_beyond_column_223_under_tmux_too)
{
    const PtyOptions options = {.width = 500, .environment = WORDS("TERM=tmux-256color")};
    Pty *pty = start_in(options, PLAY_NIM, "Your move");
    assert_contains(pty_output(pty), "\033[?1006h");
    pty_expect(pty, "x", "Resign?");
    const Point cancel = pty_wait(pty, "Cancel");
    assert_true(cancel.x > 223);
    pty_click(pty, cancel);
    pty_wait_gone(pty, "Resign?");
    pty_close(pty);
}

TEST(chinese_can_be_typed_in_the_c_locale)
{
    Pty *pty = start_in((PtyOptions){.environment = WORDS("LC_ALL=C")}, PLAY_NIM, "Your move");
    pty_expect(pty, "：Ａ　２\r", "nim 1 ");
    pty_close(pty);
}

TEST(chinese_needs_no_generated_locale)
{
    const PtyOptions options = {.environment = WORDS("LANG=zh_CN.UTF-8", "LC_TIME=xx_XX")};
    Pty *pty = start_in(options, PLAY_NIM, "轮到你");
    pty_expect(pty, "：Ａ　２\r", "nim 1 ");
    pty_close(pty);
}

int main(int argc, char **argv UNUSED)
{
    if (argc > 1) {
        return run_out_of_memory();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_restores_the_terminal),
        cmocka_unit_test(a_fatal_signal_restores_the_terminal_even_inside_a_dialog),
        cmocka_unit_test(a_fatal_signal_ends_plain_lines_by_that_signal),
        cmocka_unit_test(running_out_of_memory_is_told_after_the_full_screen_is_left),
        cmocka_unit_test(a_hangup_ends_the_program_and_the_game_can_be_resumed),
        cmocka_unit_test(the_end_of_input_ends_the_program_even_if_hangups_are_ignored),
        cmocka_unit_test(ctrl_z_hands_the_terminal_back_and_the_game_goes_on),
        cmocka_unit_test(a_job_in_the_background_waits_for_the_terminal_and_can_be_killed),
        cmocka_unit_test(it_follows_every_resize_whatever_lines_and_columns_say),
        cmocka_unit_test(moving_the_selection_moves_the_cursor_and_repaints_little),
        cmocka_unit_test(no_color_is_obeyed),
        cmocka_unit_test(a_chosen_theme_comes_before_no_color),
        cmocka_unit_test(commands_draw_only_with_characters_that_the_terminal_has),
        cmocka_unit_test(an_underline_reaches_a_terminal_that_cannot_colour_one),
        cmocka_unit_test(a_vt100_gets_nothing_that_it_lacks),
        cmocka_unit_test(ascii_means_that_every_byte_is),
        cmocka_unit_test(a_dumb_terminal_gets_plain_play_and_the_reason),
        cmocka_unit_test(an_unknown_terminal_gets_the_full_screen_of_its_family),
        cmocka_unit_test(a_letter_of_another_layout_is_blamed_on_the_layout),
        cmocka_unit_test(ambiguous_characters_are_used_only_where_they_are_narrow),
        cmocka_unit_test(a_late_answer_to_the_probe_is_used_and_is_no_key),
        cmocka_unit_test(to_choose_other_characters_repaints_the_whole_screen),
        cmocka_unit_test(an_arrow_that_comes_in_pieces_is_an_arrow),
        cmocka_unit_test(a_resize_parts_neither_a_key_nor_a_paste),
        cmocka_unit_test(no_chord_or_unknown_key_is_taken_for_commands),
        cmocka_unit_test(the_keypad_works_in_application_mode),
        cmocka_unit_test(the_linux_console_has_its_f1_and_shift_tab),
        cmocka_unit_test(a_click_lands_beyond_column_223_under_tmux_too),
        cmocka_unit_test(chinese_can_be_typed_in_the_c_locale),
        cmocka_unit_test(chinese_needs_no_generated_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
