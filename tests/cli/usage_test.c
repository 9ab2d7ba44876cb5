/* The command line as a whole: flags, help, errors, exit statuses and failing output. */
#include "base/columns.h"
#include "base/memory.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <unistd.h>

#define NIM_345_JSON "{\"position\": \"nim 3 4 5\", \"outcome\": \"win\""

static void assert_refused(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
}

TEST(flags_may_stand_anywhere)
{
    assert_contains(NIMBER("", "--json", "solve", "nim 3 4 5").out, NIM_345_JSON);
    assert_contains(NIMBER("", "solve", "nim", "3", "--json", "4", "5").out, NIM_345_JSON);
    assert_contains(NIMBER("", "--lang", "en", "SOLVE", "--json", "--", "nim", "3,4,5").out,
                    NIM_345_JSON);
    assert_contains(NIMBER("", "--to", "9", "table", "nim", "--to=1", "--json").out, "[0, 1]");
}

TEST(an_error_points_at_its_word)
{
    assert_string_equal(NIMBER("", "solve", "--json", "nim", "3", "-3").err,
                        "nimber: \"-3\" is negative: numbers start at 0.\n"
                        "  nimber solve --json nim 3 -3\n"
                        "                            ^^\n");
    assert_refused(NIMBER("", "solve", "尼姆 ３ 2abc"), 2,
                   "  nimber solve 尼姆 ３ 2abc\n"
                   "                       ^^^^\n");
    assert_refused(NIMBER("", "table", "nim", "--to=many"), 2,
                   "  nimber table nim --to=many\n"
                   "                        ^^^^\n");
}

TEST(a_bad_seed_is_refused_before_the_operands)
{
    assert_refused(NIMBER("", "drill", "nim 1 2", "--seed", "x"), 2, "not a whole number");
    assert_refused(NIMBER("", "class", "nmi", "--seed", "x"), 2, "not a whole number");
    assert_refused(NIMBER("", "learn", "nim", "--check", "--seed", "x"), 2, "not a whole number");
}

TEST(a_long_line_is_shown_around_the_fault)
{
    Text line = {0};
    text_add(&line, "nim");
    for (int i = 0; i < 2000; i++) {
        text_add(&line, i == 1000 ? " oops" : " 7");
    }
    const Outcome outcome = NIMBER("", "solve", text_string(&line));
    assert_refused(outcome, 2, " 7 oops 7 ");
    assert_true(strlen(outcome.err) < 250);
    text_free(&line);
}

TEST(near_names_are_suggested)
{
    assert_refused(NIMBER("", "slove", "nim", "3"), 2, "Did you mean \"solve\"?");
    assert_refused(NIMBER("", "solve", "nim", "3", "--jsno"), 2, "Did you mean --json?");
    assert_refused(NIMBER("", "solve", "nim", "3", "-json"), 2, "Did you mean --json?");
    assert_refused(NIMBER("", "list", "game"), 2, "Did you mean \"games\"?");
    assert_refused(NIMBER("", "help", "tabel"), 2, "Did you mean \"table\"?");
    assert_refused(NIMBER("", "frobnicate"), 2, "nimber --help");
    assert_refused(NIMBER("", "nim", "3", "4", "5"), 2, "nimber play nim 3 4 5");
    assert_refused(NIMBER("", "misere", "nim"), 2, "nimber play misere nim");
}

TEST(far_names_get_no_guess)
{
    assert_refused(NIMBER("", "revise"), 2, "nimber --help");
    assert_refused(NIMBER("", "c"), 2, "nimber --help");
    assert_refused(NIMBER("", "table", "nim", "--no"), 2, "lists the options");
    assert_refused(NIMBER("", "play", "nim", "--speedy"), 2, "lists the options");
    assert_refused(NIMBER("", "list", "problemset-1"), 2, "Usage");
    assert_refused(NIMBER("", "learn", "s"), 2, "names them");
    assert_refused(NIMBER("", "learn", "wytoff"), 2, "Did you mean \"wythoff\"?");
}

TEST(an_alias_serves_wherever_a_game_is_named)
{
    assert_contains(succeeded(NIMBER("", "table", "marienbad", "--to", "3")), "misere nim");
    assert_contains(succeeded(NIMBER("", "worksheet", "marienbad")), "1. misere nim ");
    assert_contains(succeeded(NIMBER("", "drill", "marienbad", "--plain")), "misere nim ");
    assert_contains(succeeded(NIMBER("", "learn", "mock", "turtles", "--check")), "turtles");
    assert_contains(succeeded(NIMBER("", "help", "dawson's", "kayles")), "play octal code=0.07\n");
}

TEST(bad_usage_names_its_cause)
{
    assert_refused(NIMBER("", "solve"), 2, "For example: nimber solve nim");
    assert_refused(NIMBER("", "solve", "-", "nim"), 2, "\"nim\" is one word too many");
    assert_refused(NIMBER("", "solve", "nim", "3", "--json=yes"), 2, "--json takes no value");
    assert_refused(NIMBER("", "solve", "nim", "3", "--csv"), 2, "no option \"--csv\"");
    assert_refused(NIMBER("", "play", "nim", "--seed"), 2, "needs a value: --seed N");
    assert_refused(NIMBER("", "play", "nim", "--seed", "--plain"), 2, "needs a value");
    assert_refused(NIMBER("", "play", "nim", "--seed", "-1"), 2, "\"-1\" is negative");
    assert_refused(NIMBER("", "play", "nim", "--first", "me"), 2, "you|computer|ask");
    assert_refused(NIMBER("", "play", "nim", "--resume"), 2, "takes no position");
    assert_refused(NIMBER("", "list", "--lang", "fr"), 2, "en|zh");
    assert_refused(NIMBER("", "solve", "nim", "1e19"), 3, "10^18");
}

TEST(no_escape_sequence_is_passed_on)
{
    static const char bad[] = "\033]0;x\a\xc2\x9b"
                              "2J\xff";
    const char *const *const lines[] = {
        WORDS(bad),
        WORDS("solve", "nim", bad),
        WORDS("solve", "-"),
        WORDS("solve", "-", "--json"),
        WORDS("play", "nim", "3", "4"),
        WORDS("play", "--first", bad),
        WORDS("list", bad),
        WORDS("--lang", bad),
        WORDS("--\033[2J"),
    };
    for (size_t i = 0; i < LENGTH(lines); i++) {
        const Outcome outcome = program_run("nim \033]0;x\a \xc2\x9b"
                                            "2J\n",
                                            lines[i]);
        assert_true(outcome.out[0] != '\0' || outcome.err[0] != '\0');
        assert_null(strpbrk(outcome.out, "\033\a\x9b\xff"));
        assert_null(strpbrk(outcome.err, "\033\a\x9b\xff"));
    }
}

static void assert_fits_a_terminal(Outcome outcome)
{
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    for (const char *line = outcome.out; *line != '\0'; line += strcspn(line, "\n") + 1) {
        assert_in_range(columns_width_of_bytes(line, strcspn(line, "\n")), 0, 80);
    }
}

TEST(every_command_has_help_in_both_languages)
{
    static const char *const commands[] = {
#define COMMAND(name) #name,
#include "cli/commands.def"
#undef COMMAND
    };
    for (size_t i = 0; i < LENGTH(commands); i++) {
        assert_contains(NIMBER("", "--help").out, commands[i]);
        const Outcome english = NIMBER("", commands[i], "-h");
        assert_fits_a_terminal(english);
        assert_contains(english.out, "Examples:\n  ");
        const Outcome chinese = NIMBER("", "help", commands[i], "--lang=zh");
        assert_fits_a_terminal(chinese);
        assert_contains(chinese.out, "用法");
    }
    assert_fits_a_terminal(NIMBER("", "--help"));
    assert_fits_a_terminal(NIMBER("", "--help", "--lang", "zh"));
    assert_fits_a_terminal(NIMBER("", "list"));
    assert_fits_a_terminal(NIMBER("", "list", "--lang", "zh"));
}

TEST(games_are_listed_and_explained)
{
    assert_contains(NIMBER("", "list", "games").out, "\n  staircase ");
    assert_contains(NIMBER("", "list", "problems").out, "poj1067");
    assert_contains(NIMBER("", "help", "misere", "nim").out, "last stone loses");
    assert_contains(NIMBER("", "play", "bash", "--help").out, "nimber play bash max=");
    assert_contains(NIMBER("", "--version").out, "nimber 1.");
}

TEST(a_shipped_rule_is_explained_and_can_be_copied)
{
    const char *const help = succeeded(NIMBER("", "help", "k-times", "k=5"));
    assert_contains(help, "at most 5 times");
    assert_contains(help, "Its options:  k=5\n");
    assert_contains(help, "nimber help k-times --lua");

    const Path copy = path_in_scratch("copy.lua");
    assert_refused(NIMBER("", copy.text), 2, "That is a game");
    write_file(copy.text, succeeded(NIMBER("", "help", "half", "--lua")));
    assert_contains(succeeded(NIMBER("", "solve", copy.text, "7")), "A loss");
    assert_refused(NIMBER("", "help", "nim", "--lua"), 2, "one rule file");
    assert_refused(NIMBER("", "help", "--lua"), 2, "one rule file");
}

TEST(own_rules_are_listed_or_reported_and_completed_unread)
{
    const Path home = path_use_fresh_home();
    write_own_rule("wordy", "title = '%n\\27' for i = 1, 10 do title = title .. title end\n"
                            "rule = title function moves(n) end");
    write_own_rule("halp", "function moves(n");

    const Outcome list = NIMBER("", "list");
    assert_int_equal(list.status, 0);
    assert_contains(list.out, "\nRule files\n  wordy  ");
    assert_contains(list.out, "\n  half  ");
    assert_in_range(occurrences(list.out, "%n?"), 1, 100);
    assert_contains(list.err, "halp.lua, line ");
    assert_null(strstr(NIMBER("", "list", "rules").out, "  kayles"));
    assert_contains(NIMBER("", "list", "rules").out, home.text);
    assert_refused(NIMBER("", "help", "halp"), 2, "halp.lua, line ");
    assert_contains(succeeded(NIMBER("", "--complete", "play", "hal")), "halp\t");
    path_use_fresh_home();
}

TEST(the_language_follows_the_locale_unless_it_is_chosen)
{
    setenv("LANG", "zh_CN.UTF-8", 1);
    assert_contains(NIMBER("", "solve", "nim", "1").out, "必胜");
    assert_contains(NIMBER("", "solve", "nim", "1", "--lang", "en").out, "A win");
    assert_contains(NIMBER("", "solve", "nim 3 4 5", "--json").out, NIM_345_JSON);
    unsetenv("LANG");
}

TEST(an_assumed_encoding_is_named_and_can_be_overridden)
{
    const Path graph = path_in_scratch("graph.txt");
    write_file(graph.text, "cr\351\351e fin\n");
    Text position = {0};
    text_printf(&position, "graph file=\"%s\" fin", graph.text);

    const Outcome assumed = NIMBER("", "solve", position.bytes, "--json");
    assert_int_equal(assumed.status, 0);
    assert_contains(assumed.err, "graph.txt is not UTF-8, so it is read as GB18030.");
    assert_contains(assumed.err, "--encoding");
    assert_null(strstr(assumed.out, "GB18030"));
    assert_contains(succeeded(NIMBER("", "solve", position.bytes, "--encoding", "windows-1252")),
                    "créée-fin");

    assert_contains(NIMBER("mis\350re nim 1\n", "solve", "-").err, "Standard input is not UTF-8");
    assert_contains(succeeded(NIMBER("\245\247\251i 1\n", "solve", "-", "--encoding=big5")),
                    "nim 1");
    assert_refused(NIMBER("", "list", "--encoding", "klingon"), 2, "no encoding \"klingon\"");
    text_free(&position);
}

static const char *const *const writers[] = {
    WORDS("--version"),
    WORDS("solve", "-"),
    WORDS("table", "nim", "--to", "1e8", "--csv"),
    WORDS("table", "nim", "--to", "1e8", "--json"),
    WORDS("table", "nim", "--to", "1e8"),
    WORDS("play", "nim", "3", "4", "5"),
};

TEST(a_closed_pipe_ends_the_output_quietly)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    program_cap(5, (size_t)1 << 30); /* far too little to work the long tables out first */
    for (size_t i = 0; i < LENGTH(writers); i++) {
        const Outcome outcome = program_run_into(ends[1], "nim 1\nnim 2\n", writers[i]);
        assert_string_equal(outcome.err, "");
        assert_int_equal(outcome.status, 0);
    }
    close(ends[1]);
}

/* Where there is no /dev/full, a descriptor that cannot be written to stands in for it. */
TEST(a_full_disk_is_an_error)
{
    const int full = open("/dev/full", O_WRONLY);
    const int output = full >= 0 ? full : open("/dev/null", O_RDONLY);
    for (size_t i = 0; i < LENGTH(writers); i++) {
        assert_refused(program_run_into(output, "nim 1\nnim 2\n", writers[i]), 2,
                       full >= 0 ? "the disk is full" : "could not be written");
    }
    close(output);
}

TEST(help_tells_of_a_games_aliases_and_its_positions)
{
    const char *const english = succeeded(NIMBER("", "help", "count"));
    assert_contains(english, "count max=4 said=18 23");
    assert_contains(english, "got-it");
    assert_contains(english, "twenty-one, 21");
    assert_null(strstr(english, "marienbad"));
    const char *const chinese = succeeded(NIMBER("", "help", "count", "--lang=zh"));
    assert_contains(chinese, "报数 max=4 said=18 23");
    assert_contains(chinese, "、抢30、");
}

TEST(an_alias_with_another_option_is_spelt_out)
{
    assert_refused(NIMBER("", "solve", "抢30 max=3"), 2, "Write \"count max=3 30\"");
    assert_refused(NIMBER("", "play", "抢30 max=3"), 2, "Write \"count max=3\"");
    assert_refused(NIMBER("", "solve", "twenty-one max=4"), 2, "Write \"misere count max=4 21\"");
    assert_refused(NIMBER("", "solve", "guiles code=0.7 5"), 2, "Write \"octal code=0.7\"");
    assert_refused(NIMBER("", "solve", "got-it said=1 said=2"), 2, "said= gives again");
}

TEST(safe_numbers_are_listed_as_the_language_lists)
{
    assert_contains(succeeded(NIMBER("", "solve", "count max=3 30", "--explain", "--lang=zh")),
                    "30、26、22、18……6、2");
}

int main(void)
{
    path_use_fresh_home();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_may_stand_anywhere),
        cmocka_unit_test(an_error_points_at_its_word),
        cmocka_unit_test(a_bad_seed_is_refused_before_the_operands),
        cmocka_unit_test(a_long_line_is_shown_around_the_fault),
        cmocka_unit_test(near_names_are_suggested),
        cmocka_unit_test(far_names_get_no_guess),
        cmocka_unit_test(an_alias_serves_wherever_a_game_is_named),
        cmocka_unit_test(bad_usage_names_its_cause),
        cmocka_unit_test(no_escape_sequence_is_passed_on),
        cmocka_unit_test(every_command_has_help_in_both_languages),
        cmocka_unit_test(games_are_listed_and_explained),
        cmocka_unit_test(a_shipped_rule_is_explained_and_can_be_copied),
        cmocka_unit_test(own_rules_are_listed_or_reported_and_completed_unread),
        cmocka_unit_test(the_language_follows_the_locale_unless_it_is_chosen),
        cmocka_unit_test(an_assumed_encoding_is_named_and_can_be_overridden),
        cmocka_unit_test(a_closed_pipe_ends_the_output_quietly),
        cmocka_unit_test(a_full_disk_is_an_error),
        cmocka_unit_test(help_tells_of_a_games_aliases_and_its_positions),
        cmocka_unit_test(an_alias_with_another_option_is_spelt_out),
        cmocka_unit_test(safe_numbers_are_listed_as_the_language_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
