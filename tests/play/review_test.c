/* Grading a game's moves, and naming what was wrong with one. */
#include "play/marking.h"
#include "play/review.h"
#include "rules/legal_moves.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

static Review review_of(const Match *match)
{
    Solver *const solver = solver_new();
    Review review;
    Error error;
    assert_true(review_make(solver, match, &review, &error));
    solver_free(solver);
    return review;
}

TEST(a_move_is_graded_by_where_it_leads)
{
    static const struct {
        const char *start, *moves;
        const char *grades;  /* Winning, Mistake or Lost */
        const char *leaders; /* before each move, and at the end */
    } cases[] = {
        {"nim 3 5 7", "A 1", "W", "00"},
        {"nim 3 5 7", "C 1", "W", "00"},
        {"nim 3 4 5", "A 1; B 1; A 1; B 3; C 4", "MMMMW", "010100"},
        {"nim 2 2", "A 1; B 1; A 1; B 1", "LWLW", "11111"},
        {"misere nim 1 2", "B 1; A 1; B 1", "MWL", "0111"},
        {"paper 2x4", "A col 1; A row 1", "MW", "011"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Match match = match_from(cases[i].start, cases[i].moves);
        Review review = review_of(&match);
        assert_int_equal(review.moves.count, strlen(cases[i].grades));
        for (size_t k = 0; k < review.moves.count; k++) {
            assert_int_equal("WML"[review.moves.items[k].grade], cases[i].grades[k]);
        }
        for (size_t k = 0; k <= review.moves.count; k++) {
            assert_int_equal('0' + review_leader(&review, k), cases[i].leaders[k]);
        }
        review_free(&review);
        match_free(&match);
    }
}

TEST(only_mistakes_that_a_person_made_and_left_standing_are_found)
{
    Match match = match_from("nim 3 4 5", "A 1; B 1; A 1; B 3; C 1");
    match_seek(&match, 4);
    Review review = review_of(&match);
    assert_int_equal(review_find_mistake(&review, &match, 0), 0);
    assert_int_equal(review_find_mistake(&review, &match, 1), 2);
    assert_int_equal(review_find_mistake(&review, &match, 3), review.moves.count);
    review_free(&review);
    match_free(&match);
}

TEST(a_cause_is_named_only_if_its_rule_singles_the_move_out_and_the_reply_wins)
{
    static const struct {
        const char *position, *move, *cause;
    } cases[] = {
        {"wythoff 4 9", "B 5", "safe in Nim"},
        {"wythoff 4 5", "B 1", NULL}, /* the same rule, but Enter alone plays it */
        {"nim 2 9", "B 3", NULL},     /* half of all moves make the total even */
        {"nim 2 5", "B 2", NULL},
        {"wythoff 4 9 + kiki 3x3", "B 5", "safe in Nim"},
        {"wythoff 4 9 + kiki 2x2", "B 5", NULL},
        {"nim 2 9 + kiki 1x2", "B 7", "played alone"},
        {"misere nim 1 5", "B 4", "here it loses"},
        {"misere kayles 4", "A 2-3", "moves last loses"},
        {"misere kayles 2", "A 1-2", NULL}, /* one of very few moves */
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i].position);
        const Move move = move_from(&position, cases[i].move);
        Ruling ruling = {0};
        Error error;
        assert_true(mark_move(solver, &position, &move, &ruling, &error));
        assert_false(ruling.right);
        assert_contains(ruling.cause != NULL ? ruling.cause : "no cause",
                        cases[i].cause != NULL ? cases[i].cause : "no cause");
        position_apply(&position, &move);
        assert_int_equal(ruling.has_move, !position_is_over(&position));
        bool punishes = true;
        assert_true(!ruling.has_move ||
                    solver_move_wins(solver, &position, &ruling.move, &punishes, &error));
        assert_true(punishes);
        ruling_free(&ruling);
        position_free(&position);
    }
    solver_free(solver);
}

static void assert_first_players_causes(const Review *review, const char *words)
{
    for (size_t k = 0; k < review->moves.count; k += 2) {
        const char *const cause = review->moves.items[k].cause;
        const char *const named = cause != NULL ? cause : "none";
        assert_int_equal(review->moves.items[k].grade, GRADE_MISTAKE);
        assert_contains(named, words);
    }
}

TEST(two_mistakes_by_one_wrong_rule_name_it)
{
    static const struct {
        const char *moves;
        bool named;
    } cases[] = {
        {"B 3", false},
        {"B 3; B 1; B 3", true},
        {"B 1; B 1; B 1", false}, /* Enter, twice */
        {"B 1; B 1; B 3", false},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Match match = match_from("nim 2 15", cases[i].moves);
        Review review;
        Error error;
        assert_true(review_make_in_full(solver, &match, &review, &error));
        assert_first_players_causes(&review, cases[i].named ? "total even" : "none");
        review_free(&review);
        match_free(&match);
    }
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_graded_by_where_it_leads),
        cmocka_unit_test(only_mistakes_that_a_person_made_and_left_standing_are_found),
        cmocka_unit_test(a_cause_is_named_only_if_its_rule_singles_the_move_out_and_the_reply_wins),
        cmocka_unit_test(two_mistakes_by_one_wrong_rule_name_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
