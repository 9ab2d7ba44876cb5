/* The puzzles that a drill deals, and how they follow the player. */
#include "games/registry.h"
#include "learn/drill.h"
#include "rules/legal_moves.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

enum {
    NOW = 1798000000,
    HOUR = 60 * 60,
    PUZZLES_A_GAME = 6,
    PUZZLES_A_LEVEL = 20,
};

static Drill open_drill(uint64_t seed, const Position *blank)
{
    const Session session = session_make(seed);
    return (Drill){.session = memory_copy(&session, 1, sizeof session), .blank = blank};
}

static void close_drill(Drill *drill)
{
    session_free(drill->session);
    free(drill->session);
    drill_free(drill);
}

static const Puzzle *next(Drill *drill, Number now)
{
    Error error;
    if (!drill_next(drill, now, &error)) {
        fail_msg("%s", error.message);
    }
    return &drill->puzzle;
}

static void answer(Drill *drill, bool right, int times)
{
    for (int i = 0; i < times; i++) {
        next(drill, NOW);
        drill_answer(drill, right, NOW);
    }
}

static Position blank_of_nim(void)
{
    Position nim = position_from("nim 1");
    Position blank = game_blank(catalogue_game_of(&all_games, &nim));
    position_free(&nim);
    return blank;
}

TEST(every_game_deals_puzzles_that_have_the_stated_answer)
{
    size_t asked[PUZZLE_KIND_COUNT][2] = {{0}};
    for (size_t i = 0; i < all_games.count; i++) {
        Position blank = game_blank(&all_games.games[i]);
        Drill drill = open_drill(i, &blank);
        for (int turn = 0; turn < PUZZLES_A_GAME; turn++) {
            const Puzzle *const puzzle = next(&drill, NOW);
            bool wins = false;
            Error error;
            assert_ptr_equal(catalogue_game_of(&all_games, &puzzle->position), &all_games.games[i]);
            assert_false(position_is_over(&puzzle->position));
            assert_true(solver_wins(drill.session->solver, &puzzle->position, &wins, &error));
            assert_int_equal(wins, puzzle->wins);
            asked[puzzle->kind][wins]++;
            drill_answer(&drill, true, NOW);
        }
        close_drill(&drill);
        position_free(&blank);
    }
    assert_int_equal(asked[PUZZLE_MOVE][false], 0);
    assert_true(asked[PUZZLE_SIDE][false] > 0 && asked[PUZZLE_SIDE][true] > 0);
}

TEST(the_level_rises_with_right_answers_and_falls_with_wrong_ones)
{
    Position blank = blank_of_nim();
    Drill drill = open_drill(1, &blank);
    answer(&drill, false, DRILL_WRONG_TO_FALL);
    answer(&drill, true, DRILL_RIGHT_TO_RISE - 1);
    assert_int_equal(drill.puzzle.level, 1);
    answer(&drill, true, 1);
    assert_int_equal(drill.puzzle.level, 2);
    answer(&drill, true, DRILL_RIGHT_TO_RISE * DRILL_LEVELS);
    assert_int_equal(drill.puzzle.level, DRILL_LEVELS);
    answer(&drill, false, DRILL_WRONG_TO_FALL);
    assert_int_equal(drill.puzzle.level, DRILL_LEVELS - 1);
    close_drill(&drill);
    position_free(&blank);
}

TEST(each_level_has_more_moves_to_choose_from)
{
    Position blank = blank_of_nim();
    Drill drill = open_drill(1, &blank);
    double before = 0;
    for (int level = 1; level <= DRILL_LEVELS; level++) {
        double breadth = 0;
        for (int i = 0; i < PUZZLES_A_LEVEL; i++) {
            breadth += (double)position_breadth(&next(&drill, NOW)->position);
        }
        assert_int_equal(drill.puzzle.level, level);
        assert_true(breadth > before);
        before = breadth;
        answer(&drill, true, DRILL_RIGHT_TO_RISE);
    }
    close_drill(&drill);
    position_free(&blank);
}

TEST(a_missed_puzzle_comes_back_when_it_is_due)
{
    Drill drill = open_drill(1, &(Position){0});
    answer(&drill, false, 1);
    char *const missed = memory_copy_string(text_string(&drill.notation));
    assert_false(next(&drill, NOW)->is_old_mistake);
    assert_true(next(&drill, NOW + HOUR)->is_old_mistake);
    assert_position(&drill.puzzle.position, missed);
    drill_answer(&drill, true, NOW + HOUR);
    assert_int_equal(drill_count_due(&drill.session->progress, NOW + 2 * HOUR), 0);
    assert_int_equal(drill_count_due(&drill.session->progress, NOW + 25 * HOUR), 1);
    free(missed);
    close_drill(&drill);
}

TEST(a_stored_mistake_that_cannot_be_asked_here_is_passed_over)
{
    static const char *const stored[] = {"hackenbush 3", "nim 2 2", "nim 0", "wythoff 1 3",
                                         "nim 1 2"};
    Position blank = blank_of_nim();
    Drill drill = open_drill(1, &blank);
    for (size_t i = 0; i < LENGTH(stored); i++) {
        progress_note(&drill.session->progress, PROGRESS_THREW_WIN, stored[i], NOW);
    }
    assert_position(&next(&drill, NOW)->position, "nim 1 2");
    assert_false(next(&drill, NOW)->is_old_mistake);
    close_drill(&drill);
    position_free(&blank);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_deals_puzzles_that_have_the_stated_answer),
        cmocka_unit_test(the_level_rises_with_right_answers_and_falls_with_wrong_ones),
        cmocka_unit_test(each_level_has_more_moves_to_choose_from),
        cmocka_unit_test(a_missed_puzzle_comes_back_when_it_is_due),
        cmocka_unit_test(a_stored_mistake_that_cannot_be_asked_here_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
