/* The classroom, the editor and the rule builder, in both languages at 80x24. */
#include "base/i18n.h"
#include "base/memory.h"
#include "learn/course.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <stdio.h>

static Pty *start_class(const char *position, const char *text)
{
    return still_start(
        WORDS("class", "--lang", i18n_language_code(i18n_language()), "--seed", "1", position),
        text);
}

static void assert_absent(const Pty *pty, const char *text)
{
    assert_null(strstr(pty_screen(pty), text));
}

static const char *safe_button(void)
{
    return i18n_language() == LANGUAGE_ENGLISH ? "+ safe" : "+ 安全";
}

TEST(the_computer_waits_for_a_key_and_the_score_follows_undo)
{
    Pty *pty = start_class("nim 1 1", "0 : 0");
    pty_expect(pty, "\r", _("It moves when you press Enter."));
    pty_press(pty, "l");
    pty_press(pty, "/b");
    assert_contains(pty_screen(pty), "nim 0 1");
    pty_expect(pty, "\r", "0 : 1");
    pty_expect(pty, "u", "0 : 0");
    pty_expect(pty, "/c", _("It moves when you press Enter."));
    pty_expect(pty, "\r\r", "1 : 0");
    pty_close(pty);
}

TEST(a_move_typed_on_the_computers_turn_does_not_prompt_it)
{
    Pty *pty = start_class("nim 3 4", "/e edit");
    pty_expect(pty, "b2\r", "nim 3 2");
    pty_expect(pty, "a2\r", "It is the computer's move.");
    assert_contains(pty_screen(pty), "nim 3 2");
    pty_close(pty);
}

TEST(the_answer_comes_one_layer_at_a_time)
{
    Pty *pty = start_class("nim 3 5 7", _("who wins?"));
    assert_absent(pty, _("Which move does it?"));
    pty_expect(pty, "w", _("Which move does it?"));
    pty_expect(pty, "w", _("the working"));
    assert_absent(pty, "XOR 1");
    pty_expect(pty, "w", "XOR 1");
    pty_expect(pty, "w", _("hide"));
    pty_expect(pty, "\r", _("who wins?"));
    assert_absent(pty, "XOR");
    pty_close(pty);
}

TEST(teams_have_names_and_their_game_is_saved)
{
    Pty *pty = start_class("nim 2 2", "0 : 0");
    pty_expect(pty, "#j\rOwls\r红队\r", "Owls 0 : 0 红队");
    pty_expect(pty, "#jjj\r3：2\r", "Owls 3 : 2 红队");
    pty_expect(pty, "\r", "nim 1 2");
    pty_close(pty);
    pty = pty_start((PtyOptions){0}, WORDS("play", "--resume"));
    pty_wait(pty, "Owls took 1 from A.");
    pty_close(pty);
}

TEST(the_computer_plays_itself_a_move_to_a_key)
{
    Pty *pty = start_class("bash max=2 4", "0 : 0");
    pty_expect(pty, "#jj\r\r", "bash max=2 3");
    pty_expect(pty, "\r\r", "1 : 0");
    pty_close(pty);
}

/* The words before the first blank, until the next call. */
static const char *opening_of(const char *format)
{
    static char words[100];
    snprintf(words, sizeof words, "%.*s", (int)strcspn(format, "%"), format);
    return words;
}

static void give_each_step(Pty *pty, const Lesson *lesson)
{
    for (size_t k = 0; k < lesson->steps.count; k++) {
        char place[48];
        snprintf(place, sizeof place, " %zu/%zu", k + 1, lesson->steps.count);
        pty_expect(pty, k == 0 ? "\r" : "w]", place);
        assert_contains(pty_screen(pty), step_title(&lesson->steps.items[k]));
    }
}

TEST(each_lesson_runs_from_start_to_end)
{
    Solver *const solver = solver_new();
    Pty *pty = start_class(NULL, _("Lessons to give"));
    for (int i = 0; course_class_names[i] != NULL; i++) {
        Lesson lesson;
        assert_true(course_open_class(i, solver, &lesson, &(Error){0}));
        pty_expect(pty, "\r", _("give this step"));
        give_each_step(pty, &lesson);
        pty_expect(pty, "]", _("give this step"));
        pty_expect(pty, "qj", _("Lessons to give"));
        lesson_free(&lesson);
    }
    pty_close(pty);
    solver_free(solver);
}

static Pty *start_again(const char *lesson, const char *text)
{
    Pty *const pty = pty_start((PtyOptions){0}, WORDS("class", lesson));
    pty_wait(pty, text);
    return pty;
}

TEST(a_teachers_own_lesson_keeps_its_notes_and_answers_until_asked)
{
    Pty *pty = start_class(path_in_source("tests/formats/lesson-4.txt").text, "A first game");
    assert_absent(pty, "loses");
    pty_expect(pty, "\r", "Team Sun 0 : 0 Team Moon");
    assert_contains(pty_screen(pty), "The sweet jar");
    assert_contains(pty_screen(pty), "Eat 1 or 2 sweets.");
    assert_absent(pty, "loses");
    pty_expect(pty, "i", "Whoever starts loses.");
    pty_expect(pty, "\r]", "Is it safe to leave 1 stone?");
    pty_expect(pty, "w", "The player to move can force");
    pty_expect(pty, "\r", "Is it safe to leave 1 stone?");
    pty_expect(pty, "112", "Press Enter to go on.");
    pty_expect(pty, "\r", " 3/11");
    pty_expect(pty, "s", "These are the safe ones.");
    pty_expect(pty, "]]]]]", "Which number is it?");
    pty_expect(pty, "w", "The answer: 12");
    pty_expect(pty, "][", "Which number is it?");
    pty_expect(pty, "13\r", "No, that is not it.");
    pty_expect(pty, "19\1772\r", "Yes!");
    pty_expect(pty, "\rs", "The answer: Ninety-nine");
    assert_contains(pty_screen(pty), "✓ 2) Ninety-nine");
    pty_expect(pty, "]]", "11/11");
    pty_close(pty);
}

TEST(a_later_steps_players_do_not_reach_back)
{
    const Path path = path_in_scratch("match.txt");
    write_file(path.text,
               "nimber lesson 4\ntitle: Match\nplay: nim 3\nplay: nim 4\nplayers: teams\n");
    Pty *pty = start_class(path.text, "Match");
    pty_expect(pty, "\r]", "Team Sun 0 : 0 Team Moon");
    pty_expect(pty, "[", "The class 0 : 0 Computer");
    pty_close(pty);
}

TEST(the_teams_the_score_and_the_step_survive_quitting)
{
    Pty *pty = start_class("twins", "Two heaps");
    pty_expect(pty, "jjj\r", "The class 0 : 0 Computer");
    pty_expect(pty, "#j\rOwls\rBats\r", "Owls 0 : 0 Bats");
    pty_expect(pty, "a1\rb2\rc3\r", "Owls 1 : 0 Bats");
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);

    pty = start_again("twins", "You left off here.");
    pty_expect(pty, "\r", "Owls 1 : 0 Bats");
    assert_contains(pty_screen(pty), " 4/9");
    pty_expect(pty, "#\r", "The first team");
    pty_expect(pty, "\r\r#jjjj\r", "Team Sun 0 : 0 Team Moon");
    pty_expect(pty, "[[[", "The class 0 : 0 Computer");
    pty_close(pty);
}

TEST(the_labels_outlast_a_game_and_a_stray_key)
{
    Pty *pty = start_class("twins", _("give this step"));
    pty_expect(pty, "j\rf+\r", _("fill in"));
    pty_click_on(pty, safe_button());
    pty_expect(pty, "\rp", "nim 2 2");
    pty_expect(pty, "qq", _("Leave this board?"));
    pty_expect(pty, "j\r-", opening_of(_("No, %s")));
    pty_close(pty);
}

TEST(the_labels_outlast_a_second_board_opened_from_their_game)
{
    Pty *pty = start_class("twins", _("give this step"));
    pty_expect(pty, "j\rf+\r", _("fill in"));
    pty_click_on(pty, safe_button());
    pty_expect(pty, "\rp", "nim 2 2");
    pty_expect(pty, "/f", _("Discovery board"));
    pty_expect(pty, "q", "nim 2 2");
    pty_expect(pty, "qq", _("Leave this board?"));
    pty_close(pty);
}

TEST(who_starts_outlasts_the_discovery_board)
{
    Pty *pty = start_class("bash max=3 9", "0 : 0");
    pty_expect(pty, "/c", _("It moves when you press Enter."));
    pty_expect(pty, "/f", _("Discovery board"));
    pty_expect(pty, "llp", "bash max=3 2");
    assert_contains(pty_screen(pty), _("It moves when you press Enter."));
    pty_close(pty);
}

TEST(choosing_who_starts_saves_no_game)
{
    Pty *pty = start_class("nim 3 4", "0 : 0");
    pty_expect(pty, "/c", _("It moves when you press Enter."));
    pty_close(pty);
    pty = pty_start((PtyOptions){0}, WORDS("play", "--resume"));
    assert_int_not_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_sum_is_built_on_the_board_and_played)
{
    Pty *pty = start_class("nim 3 4", "0 : 0");
    pty_expect(pty, "/ekl12+j", "nim 4 12 11");
    pty_expect(pty, "-g\r\r", "nim 4 12 + bash max=4 15");
    pty_expect(pty, "o\r\1772\r", "bash max=2 15");
    pty_expect(pty, "ojj\r", "misere nim 4 12 + bash max=2 15");
    pty_expect(pty, "u\r", _("who wins?"));
    assert_contains(pty_screen(pty), "nim 4 12 + bash max=2 15");
    pty_close(pty);
}

TEST(each_kind_of_board_has_its_keys)
{
    static const char *const cases[][3] = {
        {"wythoff 3 5", "/ellj", "wythoff 5 4"},
        {"kayles 3 5", "/ejl", "kayles 3 6"},
        {"georgia 1 2", "/e>>", "georgia 2 4"},
        {"auction max=3 9", "/ell k", "auction max=3 bid=2 10"},
        {"paper 2x3", "/ek>", "paper 3x4"},
        {"ruler hth", "/el +", "ruler hhhh"},
        {"chomp 3 2", "/ejll", "chomp 4 4"},
        {"cram 2x2", "/e>jl ", "cram .../.x."},
        {"graph edges=a-b a", "/el>+ hh ", "a -> b -> c -> a"},
        {"graph edges=a-b a", "/el>+hh ll ", "graph edges=a-b,b-c,a-c a c"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Pty *pty = start_class(cases[i][0], "0 : 0");
        pty_expect(pty, cases[i][1], cases[i][2]);
        pty_close(pty);
    }
}

TEST(the_list_of_games_leads_to_the_editor_and_the_rule_builder)
{
    Pty *pty = still_start(WORDS("--lang", i18n_language_code(i18n_language())), _("Any game"));
    pty_expect(pty, "j\r", _("First steps"));
    pty_expect(pty, "e7\r", _("Who starts?"));
    pty_expect(pty, "q\033[F", _("Invent a rule"));
    pty_expect(pty, "\r", "subtract set=1,3");
    pty_expect(pty, "jjj ", "octal code=0.707");
    assert_contains(pty_screen(pty), i18n_language() == LANGUAGE_ENGLISH ? "1 or 3" : "1 或 3");
    pty_expect(pty, " kkk13", _("Choose at least one amount, and one way to take it."));
    pty_expect(pty, "12jjj ", "kayles");
    pty_expect(pty, "s", "71");
    assert_contains(pty_screen(pty), "12");
    pty_expect(pty, "q\r", _("Your move"));
    pty_close(pty);
}

static int speak_chinese(void **state UNUSED)
{
    i18n_set_language(LANGUAGE_CHINESE);
    return 0;
}

static int speak_english(void **state UNUSED)
{
    i18n_set_language(LANGUAGE_ENGLISH);
    return 0;
}

#define IN_BOTH_LANGUAGES(test)                                       \
    cmocka_unit_test(test),                                           \
    {                                                                 \
#test "_in_chinese", test, speak_chinese, speak_english, NULL \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_LANGUAGES(the_computer_waits_for_a_key_and_the_score_follows_undo),
        IN_BOTH_LANGUAGES(the_answer_comes_one_layer_at_a_time),
        IN_BOTH_LANGUAGES(teams_have_names_and_their_game_is_saved),
        IN_BOTH_LANGUAGES(the_computer_plays_itself_a_move_to_a_key),
        IN_BOTH_LANGUAGES(each_lesson_runs_from_start_to_end),
        cmocka_unit_test(a_teachers_own_lesson_keeps_its_notes_and_answers_until_asked),
        cmocka_unit_test(a_later_steps_players_do_not_reach_back),
        cmocka_unit_test(the_teams_the_score_and_the_step_survive_quitting),
        IN_BOTH_LANGUAGES(a_sum_is_built_on_the_board_and_played),
        IN_BOTH_LANGUAGES(the_labels_outlast_a_game_and_a_stray_key),
        cmocka_unit_test(the_labels_outlast_a_second_board_opened_from_their_game),
        cmocka_unit_test(a_move_typed_on_the_computers_turn_does_not_prompt_it),
        cmocka_unit_test(who_starts_outlasts_the_discovery_board),
        cmocka_unit_test(choosing_who_starts_saves_no_game),
        cmocka_unit_test(each_kind_of_board_has_its_keys),
        IN_BOTH_LANGUAGES(the_list_of_games_leads_to_the_editor_and_the_rule_builder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
