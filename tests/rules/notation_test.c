/* Positions, labels and moves as people type them, whatever the game. */
#include "games/registry.h"
#include "rules/deal.h"
#include "rules/notation.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

TEST(positions_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"NIM 3 4 5", "nim 3 4 5"},
        {"  nim\t3,4,5\r\n", "nim 3 4 5"},
        {"nim [3, 4, 5]", "nim 3 4 5"},
        {"Nim(3;4;5)", "nim 3 4 5"},
        {"nim [100,200,300]", "nim 100 200 300"},
        {"nim 3,4,100", "nim 3 4 100"},
        {"nim 1000,100", "nim 1000 100"},
        {"尼姆３，４、５", "nim 3 4 5"},
        {"ｎｉｍ　【３；４】", "nim 3 4"},
        {"nim 1e18 10^18 1E+2", "nim 1000000000000000000 1000000000000000000 100"},
        {"Misère Nim 2 2", "misere nim 2 2"},
        {"mise\xcc\x80re-nim 2 2", "misere nim 2 2"},
        {"反常尼姆 2 2", "misere nim 2 2"},
        {"anti-nim 2 2", "misere nim 2 2"},
        {"Be the Winner 2 3", "misere apples 2 3"},
        {"bash 15 max=4", "bash max=4 15"},
        {"巴什 MAX ＝ 4, 15", "bash max=4 15"},
        {"paper 5X6 5*6 5×6 5 x 6", "paper 5x6 5x6 5x6 5x6"},
        {"kiki 5 3", "kiki 5x3"},
        {"nim 3+威佐夫 3 5＋paper 4x5", "nim 3 + wythoff 3 5 + paper 4x5"},
        {"graph a edges=a-b, b-c", "graph edges=a-b,b-c a"},
        {"graph edges=[A - B, B - C] a", "graph edges=a-b,b-c a"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_printed_as(cases[i][0], cases[i][1]);
    }
}

TEST(names_are_read_as_books_write_them)
{
    static const char *const cases[][2] = {
        {"dawson's kayles 2", "octal code=0.07 2"},
        {"Dawson’s Kayles game 2", "octal code=0.07 2"},
        {"dawson's 2", "dawson 2"},
        {"mock turtles h", "turtles max=3 h"},
        {"Möbius h + Mogul h + moidores h", "turtles max=5 h + turtles max=7 h + turtles max=9 h"},
        {"Guiles 9 + Officers 9", "octal code=0.15 9 + octal code=0.6 9"},
        {"Subtract-a-square 9", "subtract set=squares 9"},
        {"take a prime 9", "subtract set=primes 9"},
        {"marienbad", "misere nim 1 3 5 7"},
        {"the Marienbad game + nim 2", "misere nim 1 3 5 7 + nim 2"},
        {"marienbad 1 3 5", "misere nim 1 3 5"},
        {"nim game 1 2", "nim 1 2"},
        {"The game of Nim 1 2", "nim 1 2"},
        {"Wythoff's Nim game 3 5", "wythoff 3 5"},
        {"Wythoff's queen 3 5", "wythoff 3 5"},
        {"Bachet's game max=3 9", "bash max=3 9"},
        {"Silver Dollar without the dollar 1 4", "georgia 1 4"},
        {"Nim_k k=2 3 4", "moore k=2 3 4"},
        {"misere nim-k k=2 3 4", "misere moore k=2 3 4"},
        {"拉斯克博弈 3", "lasker 3"},
        {"Kayles 游戏 3", "kayles 3"},
        {"道森开勒斯游戏３", "octal code=0.07 3"},
        {"nim 1-3-5-7", "nim 1 3 5 7"},
        {"nim 5–3 1-2", "nim 5 3 1 2"},
        {"wythoff 3-5", "wythoff 3 5"},
        {"chomp 5-5-3", "chomp 5 5 3"},
        {"graph game s edges=game-s", "graph edges=game-s game s"},
        {"graph s edges=s-t", "graph edges=s-t s"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_printed_as(cases[i][0], cases[i][1]);
    }
}

static void assert_game_is(const char *typed, const char *printed)
{
    Position blank = {0};
    Error error;
    if (!notation_read_game(&all_games, typed, &blank, &error)) {
        fail_msg("%s: %s", typed, error.message);
    }
    char *const notation = notation_of(&blank);
    assert_string_equal(notation, printed);
    free(notation);
    position_free(&blank);
}

TEST(every_listed_title_names_its_game)
{
    for (const Game *game = all_games.games; game < all_games.games + all_games.count; game++) {
        Position blank = game_blank(game);
        char *const printed = notation_of(&blank);
        for (Language language = LANGUAGE_COUNT; language-- > LANGUAGE_ENGLISH;) {
            i18n_set_language(language);
            assert_game_is(game_title(game), printed);
        }
        free(printed);
        position_free(&blank);
    }
}

TEST(every_alias_is_read_in_both_languages)
{
    for (const Alias *alias = all_games.aliases; alias->names != NULL; alias++) {
        Position meant = {0};
        Error error;
        assert_true(notation_read_loosely(&all_games, alias->notation, &meant, &error));
        Position blank = position_blank_of(&meant);
        char *const printed = notation_of(&blank);
        const char *name = i18n_translate_into(LANGUAGE_CHINESE, alias->names);
        assert_memory_equal(name, alias->names, strlen(alias->names));
        do {
            assert_game_is(excerpt_of(name, strcspn(name, "|")).text, printed);
            name += strcspn(name, "|");
        } while (*name++ == '|');
        free(printed);
        position_free(&blank);
        position_free(&meant);
    }
}

TEST(a_misplaced_option_points_to_a_position_that_has_it)
{
    static const char *const cases[][2] = {
        {"nim max=3 12", "another game has: bash max=3 12"},
        {"misere nim 12 max=3 + nim 1", "another game has: misere bash max=3 12 + nim 1"},
        {"wythoff 1 2 + nim max=3 12", "another game has: wythoff 1 2 + bash max=3 12"},
        {"kayles code=0.07 9", "another game has: octal code=0.07 9"},
        {"kayles max=3 9", "looks like this: kayles"},
        {"wythoff max=3 5 8", "looks like this: wythoff"},
        {"nim k=2 3 4 5", "another game has: moore k=2 3 4 5"},
        {"bash set=1, 3 12", "another game has: subtract set=1,3 12"},
        {"bash max=3 bid=4 10", "another game has: auction max=3 bid=4 10"},
        {"ruler max=3 hth", "another game has: turtles max=3 hth"},
        {"subtract max=3 12", "another game has: bash max=3 12"},
        {"bash k=3 12", "Did you mean \"bash max=3 12\"?"},
        {"octal cdoe=0.07 12", "Did you mean \"octal code=0.07 12\"?"},
        {"nim size=3 12", "looks like this: nim 3 4 5"},
        {"nim max=x 12", "looks like this: nim 3 4 5"},
        {"chomp max=3 4x4", "looks like this: chomp"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_unreadable(cases[i][0], STATUS_BAD_INPUT, cases[i][1]);
    }
}

TEST(only_a_near_miss_gets_a_guess)
{
    static const char *const near[][2] = {
        {"nmi 3", "\"nim\""},
        {"wytof 3 5", "\"wythoff\""},
        {"fibbonaci 9", "\"fibonacci\""},
        {"stairca 3", "\"staircase\""},
        {"subtr 3", "\"subtract\""},
        {"marienbd", "\"marienbad\""},
        {"misery nim 3", "\"misere\""},
        {"威左夫博弈 3 5", "\"威佐夫博弈\""},
    };
    static const char *const far[] = {
        "ko 3",     "m 3",      "take away 3",   "hex 3",         "chess 3",
        "poker 3",  "mosaic 3", "domineering 3", "treblecross 3", "bridge 3",
        "player 3", "nimrod 3", "围棋 3",        "五子棋 3",
    };
    for (size_t i = 0; i < LENGTH(near); i++) {
        assert_unreadable(near[i][0], STATUS_BAD_INPUT, near[i][1]);
    }
    for (size_t i = 0; i < LENGTH(far); i++) {
        assert_unreadable(far[i], STATUS_BAD_INPUT, "shows them all");
    }
}

TEST(errors_name_the_cause_and_point_at_the_word)
{
    static const struct {
        const char *typed, *word, *cause;
        Status status;
    } cases[] = {
        {"nim 3 2abc", "2abc", "not a whole number", STATUS_BAD_INPUT},
        {"nim -3", "-3", "negative", STATUS_BAD_INPUT},
        {"尼姆 ３ 2.5", "2.5", "not a whole number", STATUS_BAD_INPUT},
        {"nim 3 -4-5", "-4-5", "not a whole number", STATUS_BAD_INPUT},
        {"nim 3--5", "3--5", "not a whole number", STATUS_BAD_INPUT},
        {"nim 10^9-1", "10^9-1", "not a whole number", STATUS_BAD_INPUT},
        {"nim 1-5", "1-5", "ambiguous", STATUS_BAD_INPUT},
        {"nim 1 + marienbad", "marienbad", "must come first", STATUS_BAD_INPUT},
        {"mock turtles max=4 h", "max=4", "\"turtles max=3\"", STATUS_BAD_INPUT},
        {"nim 1,000", "1,000", "ambiguous", STATUS_BAD_INPUT},
        {"nim 5 １，１００", "１，１００", "ambiguous", STATUS_BAD_INPUT},
        {"nim [1,000]", "1,000", "ambiguous", STATUS_BAD_INPUT},
        {"bash max=1,000 5", "max=1,000", "ambiguous", STATUS_BAD_INPUT},
        {"nim 1 + misere nim 2", "misere", "must come first", STATUS_BAD_INPUT},
        {"nim 1 + anti-nim 2", "anti-nim", "must come first", STATUS_BAD_INPUT},
        {"nim 1 misere", "misere", "must come first", STATUS_BAD_INPUT},
        {"wytoff 3 5", "wytoff", "\"wythoff\"", STATUS_BAD_INPUT},
        {"nim 3 wythoff 3 5", "wythoff", "Put a +", STATUS_BAD_INPUT},
        {"3 4 5", "3", "name must come before", STATUS_BAD_INPUT},
        {"nim 3 +", "", "game is missing", STATUS_BAD_INPUT},
        {"nim", "nim", "needs its pieces", STATUS_BAD_INPUT},
        {"nim max=3 5", "max=3", "no option", STATUS_BAD_INPUT},
        {"bash 15", "bash 15", "needs max=", STATUS_BAD_INPUT},
        {"bash max=0 15", "max=0", "at least 1", STATUS_BAD_INPUT},
        {"bash max=2 max=3 15", "max=3", "given before", STATUS_BAD_INPUT},
        {"wythoff 1 2 3", "wythoff 1 2 3", "exactly 2 pieces", STATUS_BAD_INPUT},
        {"paper 5x", "5x", "rows x columns", STATUS_BAD_INPUT},
        {"misere paper 4x4", "misere paper 4x4", "no misere form", STATUS_BAD_INPUT},
        {"nim 1e19", "1e19", "10^18", STATUS_BEYOND_LIMIT},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = {0};
        Error error;
        assert_false(notation_read(&all_games, cases[i].typed, &position, &error));
        assert_contains(error.message, cases[i].cause);
        assert_string_equal(excerpt_of(cases[i].typed + error.offset, error.length).text,
                            cases[i].word);
        assert_int_equal(error.status, cases[i].status);
    }
}

TEST(a_million_pieces_are_the_limit)
{
    Text text = {0};
    text_add(&text, "nim 7 + nim");
    for (size_t i = 1; i < POSITION_MAX_PIECES; i++) {
        text_add(&text, " 1");
    }
    Position position = position_from(text_string(&text));
    assert_int_equal(position_piece_count(&position), POSITION_MAX_PIECES);
    position_free(&position);

    Error error;
    text_add(&text, " 1");
    assert_false(notation_read(&all_games, text_string(&text), &position, &error));
    assert_int_equal(error.status, STATUS_BEYOND_LIMIT);
    text_free(&text);
}

TEST(labels_run_on_as_in_a_spreadsheet)
{
    assert_string_equal(label_of(0).text, "A");
    assert_string_equal(label_of(25).text, "Z");
    assert_string_equal(label_of(26).text, "AA");
    assert_string_equal(label_of(701).text, "ZZ");
    assert_string_equal(label_of(702).text, "AAA");
}

TEST(moves_are_read_as_people_type_them)
{
    static const char *const cases[][3] = {
        {"nim 3 4 5", "b3", "B 3"},
        {"nim 3 4 5", "Ｂ，３", "B 3"},
        {"nim 3 4 5", "take 3 from B", "B 3"},
        {"nim 3 4 5", "从 B 取 3 个", "B 3"},
        {"nim 3 4 5", "2 3", "B 3"},
        {"nim 0 4 0", "3", "B 3"},
        {"nim 1e18 1", "a 1e17", "A 100000000000000000"},
        {"nim 3 + bash max=4 15", "b 2", "B 2"},
        {"nim 0 + bash max=4 15", "2", "B 2"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_move_reads_as(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(a_refused_move_gets_its_reason)
{
    static const char *const cases[][3] = {
        {"nim 3 4 5", "B 9", "B has only 4"},
        {"nim 3 4 5", "F 1", "no piece F"},
        {"nim 3 4 5", "3", "not a move"},
        {"nim 3 4 5", "2 from 3", "not a move"},
        {"nim 3 4 5", "B 2.5", "not a whole number"},
        {"nim 3 4 5", "B 1 C 1", "not a move"},
        {"nim 3 + nim 4", "2", "Begin with the label"},
        {"nim 0", "A 1", "is over"},
        {"paper 1x1 + nim 4", "B 1", "is over"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_move_refused(cases[i][0], cases[i][1], cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_read_as_people_type_them),
        cmocka_unit_test(names_are_read_as_books_write_them),
        cmocka_unit_test(every_listed_title_names_its_game),
        cmocka_unit_test(every_alias_is_read_in_both_languages),
        cmocka_unit_test(a_misplaced_option_points_to_a_position_that_has_it),
        cmocka_unit_test(only_a_near_miss_gets_a_guess),
        cmocka_unit_test(errors_name_the_cause_and_point_at_the_word),
        cmocka_unit_test(a_million_pieces_are_the_limit),
        cmocka_unit_test(labels_run_on_as_in_a_spreadsheet),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(a_refused_move_gets_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
