/* Hints, for every game. */
#include "games/registry.h"
#include "play/hint.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/fair_deal.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

enum {
    PLACE = 2 /* the index of the hint on where to look */
};

static Hints all_hints(Solver *solver, const Position *position, Explanation *why)
{
    Hints hints = {0};
    Error error;
    for (size_t i = 0; i < HINT_STEP_COUNT; i++) {
        assert_true(hints_give(solver, position, why, &hints, &error));
    }
    assert_int_equal(hints.given, hints.count);
    return hints;
}

static void check_hints(Solver *solver, const Position *position, bool wins)
{
    Explanation why = {0};
    Hints hints = all_hints(solver, position, &why);
    Error error;
    bool move_wins = false;
    assert_contains(text_string(&hints.hints[0].words), wins ? "you can win" : "you cannot win");
    assert_true(explain_position(solver, position, LAYER_WORKING, &why, &error));
    if (wins && why.marks.count == 0) {
        fail_msg("The explanation of %s marks nothing on the board.", notation_of(position));
    }
    assert_true(solver_move_wins(solver, position, &hints.move, &move_wins, &error));
    assert_int_equal(move_wins, wins);
    assert_int_equal(hints.hints[0].step, HINT_VERDICT);
    assert_int_equal(hints.hints[1].step, HINT_IDEA);
    assert_int_equal(hints.hints[hints.count - 1].shows, HINT_SHOWS_MOVE);
    for (size_t i = 1; i < hints.count; i++) {
        assert_true(hints.hints[i].step > hints.hints[i - 1].step);
        assert_true(hints.hints[i].words.length > 0);
    }
    explanation_free(&why);
    hints_free(&hints);
}

TEST(the_move_is_the_one_that_the_hint_before_it_described)
{
    Solver *const solver = solver_new();
    Position position = position_from("nim 0 + dawson 7");
    Explanation why = {0};
    Hints hints = all_hints(solver, &position, &why);
    assert_contains(text_string(&hints.hints[PLACE].words), "take the middle");
    assert_contains(text_string(&hints.hints[PLACE + 1].words), "inside B, leaving 2 and 2");
    hints_free(&hints);
    explanation_free(&why);
    position_free(&position);
    solver_free(solver);
}

TEST(hints_go_from_the_verdict_to_a_right_move)
{
    Solver *const solver = solver_new();
    Random random = {1};
    for (size_t i = 0; i < all_games.count; i++) {
        Position blank = game_blank(&all_games.games[i]);
        for (DealKind kind = DEAL_FAIR; kind <= DEAL_LOST; kind++) {
            Position position = {0};
            Error error;
            assert_true(
                deal_position(solver, &blank, SIZE_SMALL, kind, &random, &position, &error));
            check_hints(solver, &position, kind == DEAL_FAIR);
            position_free(&position);
        }
        position_free(&blank);
    }
    solver_free(solver);
}

TEST(a_piece_is_named_only_where_there_is_a_choice)
{
    static const struct {
        const char *position;
        HintShows shows;
        const char *words;
    } cases[] = {
        {"nim 4 5", HINT_SHOWS_PIECES, "Look at B"},
        {"nim 1 + wythoff 0 3", HINT_SHOWS_PIECES, "Look at C"},
        {"bash max=4 0 17", HINT_SHOWS_MARKS, ""},
        {"bash max=4 17", HINT_SHOWS_MARKS, "2 left over"},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i].position);
        Explanation why = {0};
        Hints hints = all_hints(solver, &position, &why);
        assert_int_equal(hints.hints[PLACE].shows, cases[i].shows);
        assert_contains(text_string(&hints.hints[PLACE].words), cases[i].words);
        explanation_free(&why);
        hints_free(&hints);
        position_free(&position);
    }
    solver_free(solver);
}

TEST(a_hint_makes_sense_by_itself)
{
    static const struct {
        const char *position;
        const char *words;
    } cases[] = {
        {"nim 5", "Go through your moves"},            /* not the columns of a table, */
        {"misere lasker 20", "Go through your moves"}, /* nor that it has more rows */
        {"cram ..x.....", "Go through your moves"},
        {"beads 12", "the first one missing is"},
        {"misere chomp 2", "No move wins. The computer would try"},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i].position);
        Explanation why = {0};
        Hints hints = all_hints(solver, &position, &why);
        assert_contains(text_string(&hints.hints[2].words), cases[i].words);
        explanation_free(&why);
        hints_free(&hints);
        position_free(&position);
    }
    solver_free(solver);
}

static bool cancel(void *context UNUSED, int permille UNUSED)
{
    return false;
}

TEST(a_working_that_is_cancelled_is_not_kept)
{
    Solver *const solver = solver_new();
    Position position = position_from("fibonacci 20000 + nim 1");
    Explanation why = {0};
    Error error;
    assert_true(explain_position(solver, &position, LAYER_IDEA, &why, &error));
    solver_free(solver);

    Solver *const forgetful = solver_new();
    solver_set_watcher(forgetful, (Watcher){.notify = cancel});
    assert_false(explain_position(forgetful, &position, LAYER_WORKING, &why, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    assert_int_equal(why.blocks.count, 0);
    solver_free(forgetful);
    position_free(&position);
}

/* The steps that each of a position's hints takes, once it is solved, and then one asked again. */
static void count_steps(const char *notation, int64_t steps[HINT_STEP_COUNT + 1])
{
    Solver *const solver = solver_new();
    Position position = position_from(notation);
    Explanation why = {0};
    Hints hints = {0};
    Error error;
    assert_true(explain_position(solver, &position, LAYER_VERDICT, &why, &error));
    for (size_t i = 0; i <= HINT_STEP_COUNT; i++) {
        solver_begin(solver, BUDGET_STANDARD_STEPS);
        assert_true(hints_give(solver, &position, &why, &hints, &error));
        steps[i] = solver_budget(solver)->spent;
        solver_end(solver);
    }
    hints_free(&hints);
    explanation_free(&why);
    position_free(&position);
    solver_free(solver);
}

TEST(only_the_hint_that_needs_a_move_looks_for_one)
{
    static const char *const positions[] = {
        "fibonacci 1000 + fibonacci 999 + wythoff 50 80",
        "fibonacci 1000 + fibonacci 1000",
        "misere kayles 5 6",
        "chomp 4x5",
        "cram 3x5",
    };
    for (size_t i = 0; i < LENGTH(positions); i++) {
        int64_t steps[HINT_STEP_COUNT + 1];
        count_steps(positions[i], steps);
        for (size_t hint = 0; hint < LENGTH(steps); hint++) {
            assert_int_equal(steps[hint] > 0, hint == PLACE);
        }
    }
}

TEST(an_explanation_goes_on_from_what_the_hints_worked_out)
{
    Solver *const solver = solver_new();
    Position position = position_from("bash max=4 17");
    Explanation whole = explanation_from(solver, "bash max=4 17");
    Explanation why = {0};
    Hints hints = all_hints(solver, &position, &why);
    Error error;
    assert_int_equal(LIST_LAST(&why.blocks).layer, LAYER_WORKING);
    assert_true(explain_position(solver, &position, LAYER_MOVES, &why, &error));
    assert_int_equal(why.blocks.count, whole.blocks.count);
    assert_int_equal(why.marks.count, whole.marks.count);
    hints_free(&hints);
    explanation_free(&why);
    explanation_free(&whole);
    position_free(&position);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_is_the_one_that_the_hint_before_it_described),
        cmocka_unit_test(hints_go_from_the_verdict_to_a_right_move),
        cmocka_unit_test(a_piece_is_named_only_where_there_is_a_choice),
        cmocka_unit_test(a_hint_makes_sense_by_itself),
        cmocka_unit_test(a_working_that_is_cancelled_is_not_kept),
        cmocka_unit_test(only_the_hint_that_needs_a_move_looks_for_one),
        cmocka_unit_test(an_explanation_goes_on_from_what_the_hints_worked_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
