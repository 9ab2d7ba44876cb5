/* The hints that leave a secret to be found, and the words that they name positions in. */
#include "games/registry.h"
#include "play/hint.h"
#include "play/phrase.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/fair_deal.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

static bool wins(Solver *solver, const Position *position)
{
    bool won = false;
    Error error;
    assert_true(solver_wins(solver, position, &won, &error));
    return won;
}

static bool move_wins(Solver *solver, const Position *position, const Move *move)
{
    Position after = position_after(position, move);
    const bool won = !wins(solver, &after);
    position_free(&after);
    return won;
}

static Hints guarded_hints(Solver *solver, const Match *match, const Progress *progress)
{
    Hints hints = {0};
    Explanation why = {0};
    Error error;
    assert_true(hints_guard(solver, match, progress, &hints, &error));
    while (hints.given < hints.count) {
        assert_true(hints_give(solver, &match->position, &why, &hints, &error));
    }
    explanation_free(&why);
    return hints;
}

static void for_each_deal(void (*check)(Solver *, const Position *))
{
    Solver *const solver = solver_new();
    Random random = {1};
    for (size_t i = 0; i < all_games.count; i++) {
        Position blank = game_blank(&all_games.games[i]);
        for (int round = 0; round < 3; round++) {
            Position position = {0};
            Error error;
            assert_true(deal_position(solver, &blank, round == 2 ? SIZE_MEDIUM : SIZE_SMALL,
                                      round == 1 ? DEAL_LOST : DEAL_FAIR, &random, &position,
                                      &error));
            check(solver, &position);
            position_free(&position);
        }
        position_free(&blank);
    }
    solver_free(solver);
}

static void check_discretion(Solver *solver, const Position *position)
{
    Match match = match_make(position, PLAYER_PERFECT, 0);
    Hints hints = guarded_hints(solver, &match, &(Progress){0});
    Explanation why = {0};
    Error error;
    assert_true(explain_position(solver, position, LAYER_WORKING, &why, &error));
    for (size_t i = 0; i < hints.count; i++) {
        const Hint *const hint = &hints.hints[i];
        assert_true(hint->words.length > 0 && hint->step != HINT_IDEA);
        assert_true(hint->shows != HINT_SHOWS_MARKS);
        assert_int_equal(hint->shows == HINT_SHOWS_MOVE, i + 1 == hints.count);
        for (size_t k = 0; k < why.blocks.count; k++) {
            const Block *const block = &why.blocks.items[k];
            assert_true(block->kind != BLOCK_PARAGRAPH ||
                        strstr(text_string(&hint->words), block->text) == NULL);
        }
    }
    assert_int_equal(move_wins(solver, position, &hints.move), why.wins);
    explanation_free(&why);
    hints_free(&hints);
    match_free(&match);
}

TEST(no_guarded_hint_quotes_or_marks_the_secret)
{
    for_each_deal(check_discretion);
}

static size_t smaller_found, like_found;

static void check_smaller(Solver *solver, const Position *position)
{
    Position smaller;
    bool is_like = false;
    if (!nudge_find_smaller(solver, position, &smaller, &is_like)) {
        return;
    }
    smaller_found++;
    like_found += is_like;
    assert_int_equal(wins(solver, &smaller), is_like);
    MoveList list = {.limit = SIZE_MAX};
    position_list_moves(&smaller, &list);
    size_t losing = 0;
    for (size_t i = 0; i < list.moves.count; i++) {
        const Move *const move = &list.moves.items[i];
        Error error;
        if (move_wins(solver, &smaller, move)) {
            assert_true(position_check_move(position, move, &error));
            assert_true(move_wins(solver, position, move));
        } else {
            losing++;
        }
    }
    assert_true(losing > 0);
    move_list_free(&list);
    position_free(&smaller);
}

TEST(what_wins_the_smaller_position_wins_this_one)
{
    for_each_deal(check_smaller);
    assert_true(smaller_found >= all_games.count * 2);
    assert_true(like_found >= all_games.count);
}

TEST(the_smaller_position_is_the_simplest_that_takes_thought)
{
    static const char *const cases[][2] = {
        {"bash max=3 15", "first: 7 stones."},
        {"bash max=3 999999999999999997", "first: 5 stones."},
        {"bash max=3 12", "Suppose you left 4 stones"},
        {"bash max=3 4", ""},
        {"nim 3", ""},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i][0]);
        Text words = {0};
        assert_int_equal(nudge_shrink(solver, &position, &words), cases[i][1][0] != '\0');
        assert_contains(text_string(&words), cases[i][1]);
        text_free(&words);
        position_free(&position);
    }
    solver_free(solver);
}

TEST(what_the_computer_left_is_recalled_if_it_is_safe_and_of_this_rule)
{
    static const char *const left[] = {
        "bash max=3 4",  "bash max=3 8",           "bash max=3 12",        "bash max=3 40",
        "bash max=4 15", "bash max=3 14",          "misere bash max=3 13", "bash nonsense",
        "nim 2 2",       "auction max=3 bid=3 11",
    };
    static const char *const cases[][3] = {
        {"bash max=3 15", "",
         "you:\n  12 stones\n  8 stones\n  4 stones\nThat may be out of reach"},
        {"bash max=3 23", "A 1; A 2; A 1; A 3", "you:\n  20 stones\n  16 stones\nWhat do"},
        {"bash max=4 17", "", "you:\n  15 stones\nThat may be out of reach"},
        {"nim 3 3", "", "you:\n  heaps of 2 and 2\nHow is"},
        {"nim 2 2", "", ""},
        {"bash max=5 15", "", ""},
        {"auction max=3 10", "", ""},
        {"auction max=3 11", "", "a bid of 3 out of 11"},
    };
    Solver *const solver = solver_new();
    Progress progress = {0};
    for (size_t i = 0; i < LENGTH(left); i++) {
        progress_tally(&progress, TALLY_LEFT, left[i], 1);
    }
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Match match = match_from(cases[i][0], cases[i][1]);
        Text words = {0};
        assert_int_equal(
            nudge_recall(solver, &match, &progress, wins(solver, &match.position), &words),
            cases[i][2][0] != '\0');
        assert_contains(text_string(&words), cases[i][2]);
        text_free(&words);
        match_free(&match);
    }
    progress_free(&progress);
    solver_free(solver);
}

TEST(a_position_is_named_as_it_looks)
{
    static const char *const cases[][3] = {
        {"bash max=3 1", "1 stone", "1"},
        {"nim 1 4 5", "heaps of 1, 4 and 5", "1 4 5"},
        {"kayles 7", "7 pins", "7"},
        {"wythoff 5 3", "the queen on (5,3)", "(5,3)"},
        {"kiki 5x4", "the coin on row 5, column 4", "row 5, column 4"},
        {"paper 5x6 2x4", "sheets of 5x6 and 2x4", "5x6 2x4"},
        {"fibonacci max=4 13", "13 matches in mid-game (take up to 4)", "13 (4)"},
        {"graph edges=a-b,b-c a b", "tokens on a and b", "a b"},
        {"cram 3x4", "12 free squares", "12"},
        {"ruler tht", "only B heads up", "B"},
        {"nim 2 + kayles 1 2", "2 stones in Nim + rows of 1 and 2 in Kayles bowling", "2 + 1 2"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i][0]);
        Text words = {0};
        Text figures = {0};
        phrase_position(&position, &words);
        phrase_figures(&position, &figures);
        assert_string_equal(text_string(&words), cases[i][1]);
        assert_string_equal(text_string(&figures), cases[i][2]);
        text_free(&words);
        text_free(&figures);
        position_free(&position);
    }
}

TEST(a_count_is_mentioned_without_its_target)
{
    Position position = position_from("count max=2 said=29 30");
    Text words = {0};
    phrase_mention(&position, &words);
    assert_string_equal(text_string(&words), "a count of 29");
    text_free(&words);
    position_free(&position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_guarded_hint_quotes_or_marks_the_secret),
        cmocka_unit_test(what_wins_the_smaller_position_wins_this_one),
        cmocka_unit_test(the_smaller_position_is_the_simplest_that_takes_thought),
        cmocka_unit_test(what_the_computer_left_is_recalled_if_it_is_safe_and_of_this_rule),
        cmocka_unit_test(a_position_is_named_as_it_looks),
        cmocka_unit_test(a_count_is_mentioned_without_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
