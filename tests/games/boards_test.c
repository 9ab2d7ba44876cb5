/* What people type for Moore's Nim, Euclid, the coin games, Chomp and Cram, and what they are told.
 */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "tests/games/trial.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

typedef struct {
    const char *position;
    const char *typed;
    const char *expected;
} MoveCase;

TEST(positions_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"Moore's Nim 3, 4 k=2", "moore k=2 3 4"},
        {"turtles HTH", "turtles max=2 hth"},
        {"翻硬币 正反正 max=3", "turtles max=3 hth"},
        {"ruler [1, 0, 1] th", "ruler hthth"},
        {"chomp 2×3", "chomp 3 3"},
        {"chomp 2 x 5 3 0", "chomp 5 5 3 0"},
        {"cram 4*5", "cram 4x5"},
        {"cram 4 5", "cram 4x5"},
        {"cram .../...", "cram 2x3"},
        {"cram ..X #.. ... + nim 1", "cram ..x/x../... + nim 1"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Trial trial = trial_open(NULL, cases[i][0], false);
        assert_string_equal(trial.text, cases[i][1]);
        trial_close(&trial);
    }
}

TEST(what_cannot_be_played_is_refused_with_its_cause)
{
    static const struct {
        const char *text;
        Status status;
        const char *cause;
    } cases[] = {
        {"turtles hxh", STATUS_BAD_INPUT, "\"hxh\""},
        {"chomp 4 7", STATUS_BAD_INPUT, "4x7"},
        {"chomp 0", STATUS_BAD_INPUT, "poisoned"},
        {"chomp 0x3", STATUS_BAD_INPUT, "\"0x3\""},
        {"cram ../...", STATUS_BAD_INPUT, "equally long"},
        {"cram 2x2 2x2", STATUS_BAD_INPUT, "one board"},
        {"cram 4", STATUS_BAD_INPUT, "rows x columns"},
        {"cram 4 0", STATUS_BAD_INPUT, "rows x columns"},
        {"cram 6x7", STATUS_BEYOND_LIMIT, "40 cells"},
        {"cram 1e18x1e18", STATUS_BEYOND_LIMIT, "40 cells"},
        {"chomp 1e18x2", STATUS_BEYOND_LIMIT, "limit"},
        {"chomp 2x1e18", STATUS_BEYOND_LIMIT, "13x13"},
        {"moore k=2 1e18 1e18 + nim 1", STATUS_BEYOND_LIMIT, "In a sum"},
        {"turtles max=30 tttttttttttttttttttth", STATUS_BEYOND_LIMIT, "20 coins"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Solver *const solver = solver_new();
        Position position = {0};
        Error error;
        bool wins = false;
        solver_set_effort(solver, BUDGET_STANDARD_STEPS / 100);
        assert_false(notation_read(&all_games, cases[i].text, &position, &error) &&
                     solver_wins(solver, &position, &wins, &error));
        assert_int_equal(error.status, cases[i].status);
        assert_contains(error.message, cases[i].cause);
        position_free(&position);
        solver_free(solver);
    }
}

TEST(moves_are_read_as_people_type_them)
{
    static const MoveCase cases[] = {
        {"moore k=2 3 4 5", "c1 a2", "moore k=2 1 4 4"},
        {"moore k=2 3 4 5", "take 2 from A and 1 from C", "moore k=2 1 4 4"},
        {"moore k=2 3 4 5", "从A取2个，从C取1个", "moore k=2 1 4 4"},
        {"euclid 7 25", "14", "euclid 7 11"},
        {"turtles hthht", "d, b", "turtles max=2 hhhtt"},
        {"turtles hthht", "turn 2 and 4", "turtles max=2 hhhtt"},
        {"nim 1 + turtles hth", "C D", "nim 1 + turtles max=2 hht"},
        {"ruler hthht", "B to D", "ruler hhttt"},
        {"ruler hthht", "b c d", "ruler hhttt"},
        {"ruler hthht", "2-4", "ruler hhttt"},
        {"chomp 3x4", "b 3", "chomp 4 2 2"},
        {"chomp 3x4", "2,1", "chomp 4 0 0"},
        {"cram 2x3", "b2-a2", "cram .x./.x."},
        {"cram 2x3", "A2 down", "cram .x./.x."},
        {"cram 2x3", "B2 up", "cram .x./.x."},
        {"cram 2x3", "B2 左", "cram .../xx."},
        {"cram 2x3", "1 2 1 3", "cram .xx/..."},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Trial trial = trial_open(NULL, cases[i].position, false);
        const Move move = move_from(&trial.position, cases[i].typed);
        position_apply(&trial.position, &move);
        assert_position(&trial.position, cases[i].expected);
        trial_close(&trial);
    }
}

TEST(an_illegal_move_is_answered_with_the_reason)
{
    static const MoveCase cases[] = {
        {"moore k=2 3 4 5", "A1 B1 C1", "at most 2 heaps"},
        {"moore k=2 3 4 5", "A1 A2", "one amount for A"},
        {"moore k=2 3 4 5", "A1 B9", "B has only 4"},
        {"euclid 25 7", "B 7", "larger heap, A"},
        {"euclid 25 7", "A 10", "multiple of 7"},
        {"euclid 25 7", "A 28", "only 25"},
        {"turtles hthht", "A B", "B shows tails"},
        {"turtles hthht", "A B C", "at most 2 coins"},
        {"ruler hthht", "D-E", "E shows tails"},
        {"ruler hthht", "A B D", "\"B-D\""},
        {"chomp 3 2", "A1", "poisoned"},
        {"chomp 3 2", "B3", "no chocolate at B3"},
        {"cram x../...", "A1 A2", "A1 is covered"},
        {"cram x../...", "A3 right", "A4 is off the board"},
        {"cram x../...", "A3 A 1e18", "off the board"},
        {"cram x../...", "A2 B3", "share a side"},
        {"cram x../...", "A2", "two free cells"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Trial trial = trial_open(NULL, cases[i].position, false);
        Move move;
        Error error;
        assert_false(move_read(&trial.position, cases[i].typed, &move, &error));
        assert_contains(error.message, cases[i].expected);
        trial_close(&trial);
    }
}

TEST(explanations_work_from_the_position)
{
    static const char *const cases[][2] = {
        {"moore k=2 3 4 5", "is 4: it has 2 too many"},
        {"moore k=2 5 5 5", "Every count is a multiple of 3"},
        {"misere moore k=2 1 1 1 1", "4, divided by 3 leaves 1"},
        {"euclid 25 7", "from 11 and 7 the other player"},
        {"euclid 11 3", "leaves 3 and 2"},
        {"euclid 21 13", "choice: 5. That is odd"},
        {"ruler ttth", "The 4s column is odd"},
        {"chomp 5 1 1", "of 4 and 2"},
        {"chomp 2 2 2 1", "two columns hold 4 and 3"},
        {"chomp 3x4", "B3 wins: every try"},
        {"cram 4x5", "centre, B3 and C3"},
        {"cram 4x4", "none can cover the centre"},
        {"cram .x..xx/xx..xx",
         "The room left for dominoes looks the same"}, /* not the free cells */
        {"cram ..x...../xxxxxxxx", "regions' values"},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Explanation why = explanation_from(solver, cases[i][0]);
        assert_working_says(&why, cases[i][1]);
        explanation_free(&why);
    }
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_read_as_people_type_them),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_its_cause),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(an_illegal_move_is_answered_with_the_reason),
        cmocka_unit_test(explanations_work_from_the_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
