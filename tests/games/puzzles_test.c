/* What the conformance suite cannot reach in Wythoff, kiki, paper, beads, merge and End-Nim. */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/solver.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

typedef struct {
    const char *position;
    const char *wanted;
} Case;

typedef struct {
    const char *position;
    const char *typed;
    const char *wanted;
} MoveCase;

static Solver *solver;

static MoveList winning_moves_of(const Position *position, size_t limit)
{
    MoveList list = {.limit = limit};
    Error error;
    if (!solver_winning_moves(solver, position, &list, &error)) {
        fail_msg("%s", error.message);
    }
    return list;
}

static bool wins(const Position *position)
{
    bool result = false;
    Error error;
    assert_true(solver_wins(solver, position, &result, &error));
    return result;
}

/* Each case wants all the winning moves, parted by commas. */
static void expect_winning_moves(const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Position position = position_from(cases[i].position);
        MoveList list = winning_moves_of(&position, 100);
        Text text = {0};
        for (size_t k = 0; k < list.moves.count; k++) {
            text_add(&text, k > 0 ? ", " : "");
            move_write(&position, &list.moves.items[k], &text);
        }
        if (strcmp(text_string(&text), cases[i].wanted) != 0) {
            fail_msg("%s is won by \"%s\"", cases[i].position, text_string(&text));
        }
        text_free(&text);
        move_list_free(&list);
        position_free(&position);
    }
}

TEST(common_mistakes_are_not_made)
{
    static const Case cases[] = {
        {"wythoff 165580140 267914295", ""}, /* a win in doubles */
        {"wythoff 377 610", ""},             /* a win with 1.618 */
        {"merge 3 3", "A 1, B 1, A+B"},      /* an odd count of moves wins */
        {"merge 3 4", ""},
        {"paper 2x2", ""}, /* 1x1 and strips are not values to feed to mex */
        {"paper 3x3", ""},
        {"paper 2x4", "A col 2"},
        {"paper 2x6 2x4", "A col 2, A col 4"}, /* two wins, but of different values */
        {"paper 1x3 1x3", "A col 1, A col 2, B col 1, B col 2"},
        {"paper 2x1 + nim 5", "A row 1"},
    };
    expect_winning_moves(cases, LENGTH(cases));
}

TEST(fifty_heaps_near_a_thousand_do_not_depend_on_the_case_before)
{
    Position before = position_from("merge 43");
    Position fifty = position_from("merge 999");
    for (int i = 0; i < 49; i++) {
        LIST_PUSH(&fifty.parts.items[0].numbers, 1000);
    }
    assert_true(wins(&before));
    assert_false(wins(&fifty));
    position_free(&before);
    position_free(&fifty);
}

TEST(the_largest_numbers_have_all_their_winning_moves)
{
    static const Case cases[] = {
        {"wythoff 618033988749894848 1e18", ""},
        {"misere wythoff 1e18 618033988749894848", ""},
        {"wythoff 1e18 1e18",
         "A 381966011250105152, B 381966011250105152, A+B 1000000000000000000"},
        {"misere wythoff 2 1e18", "B 999999999999999998"},
        {"wythoff 0 1e18 + nim 999999999999999999", "B 1"},
        {"kiki 1000000000000000000x999999999999999999", "A down"},
        {"misere kiki 1x1000000000000000000", ""},
        {"merge 1 999999999999999999", "A+B"},
        {"merge 1 999999999999999999 + nim 2", ""},
        {"misere merge 1 1 999999999999999997", ""},
        {"endnim 1e18 1 1e18", ""},
        {"endnim 5 1e18 7 1e18", "A 5, D 999999999999999995"},
        {"endnim 1e18 999999999999999999 + nim 262143 262144", ""},
        {"beads 999999999989", "A 1"},
        {"beads 999962000357", "A 1"},
        {"beads 999962000357 2", "A 999979, A 999983"},
    };
    expect_winning_moves(cases, LENGTH(cases));
}

/* Tries every legal move, which shows that skipping whole periods of cuts misses none. */
static void expect_no_winning_move_missed(const char *text)
{
    Position position = position_from(text);
    MoveList legal = {.limit = SIZE_MAX};
    MoveList winning = winning_moves_of(&position, SIZE_MAX);
    position_list_moves(&position, &legal);
    size_t count = 0;
    for (size_t i = 0; i < legal.moves.count; i++) {
        Position after = position_after(&position, &legal.moves.items[i]);
        count += !wins(&after);
        position_free(&after);
    }
    for (size_t i = 0; i < winning.moves.count; i++) {
        Position after = position_after(&position, &winning.moves.items[i]);
        assert_false(wins(&after));
        position_free(&after);
    }
    if (count != winning.moves.count) {
        fail_msg("%s has %zu winning moves, not %zu", text, count, winning.moves.count);
    }
    move_list_free(&legal);
    move_list_free(&winning);
    position_free(&position);
}

TEST(long_sheets_and_rich_heaps_have_all_their_winning_moves)
{
    Text text = {0};
    for (int heap = 0; heap < 12; heap++) {
        for (int length = 135; length < 215; length++) {
            text_truncate(&text, 0);
            text_printf(&text, "paper %dx%d + nim %d", 2 + length % 3, length, heap);
            expect_no_winning_move_missed(text_string(&text));
        }
        text_truncate(&text, 0);
        text_printf(&text, "beads 720720 + nim %d", heap);
        expect_no_winning_move_missed(text_string(&text));
    }
    text_free(&text);
}

static void expect_value_as_searched(const Part *part)
{
    Number quick = 0;
    Number searched = 0;
    assert_true(solver_part_value(solver, part, &quick));
    solver_begin(solver, BUDGET_STANDARD_STEPS);
    assert_true(solver_search_value(solver, part, &searched));
    solver_end(solver);
    assert_int_equal(quick, searched);
}

/* Many rows in turn also make End-Nim's tables give way to one another. */
TEST(values_of_merge_and_endnim_match_the_search)
{
    static const struct {
        const char *game;
        Number heaps;
        Number tallest;
    } kinds[] = {{"merge 0", 13, 2}, {"merge 0", 5, 4}, {"endnim 0", 7, 6}};
    Random random = {1};
    for (size_t i = 0; i < 600; i++) {
        const size_t kind = i % LENGTH(kinds);
        Position position = position_from(kinds[kind].game);
        for (Number heap = random_between(&random, 1, kinds[kind].heaps); heap > 0; heap--) {
            LIST_PUSH(&position.parts.items[0].numbers,
                      random_between(&random, 0, kinds[kind].tallest));
        }
        expect_value_as_searched(&position.parts.items[0]);
        position_free(&position);
    }
    Position wide = position_from("endnim 70 2 66"); /* values beyond one word of bits */
    expect_value_as_searched(&wide.parts.items[0]);
    position_free(&wide);
}

static bool is_solved(const char *text, Error *error)
{
    Position position = {0};
    bool result = false;
    const bool solved = notation_read(&all_games, text, &position, error) &&
                        solver_wins(solver, &position, &result, error);
    position_free(&position);
    return solved;
}

TEST(limits_are_exact_and_named)
{
    static const struct {
        const char *inside;
        const char *outside;
        Status status;
        const char *wanted;
    } limits[] = {
        {"beads 1e12", "beads 1000000000001", STATUS_BEYOND_LIMIT, "10^12"},
        {"merge 1 999999999999999999", "merge 1 1e18", STATUS_BEYOND_LIMIT, "10^18"},
        {"merge 1e18", "merge 1e18 1e18 1e18 1e18 1e18 1e18 1e18 1e18 1e18 1e18",
         STATUS_BEYOND_LIMIT, "10^18"},
        {"wythoff 5001 5002", "wythoff 5001 5002 + nim 1", STATUS_BEYOND_LIMIT, "5000"},
        {"endnim 7999 0 2 + nim 1", "endnim 7999 1 1 + nim 1", STATUS_BEYOND_LIMIT, "8000"},
        {"kiki 1x1", "kiki 0x3", STATUS_BAD_INPUT, "at least 1 row"},
        {"paper 1x1", "paper 2x2 4x0", STATUS_BAD_INPUT, "4x0"},
    };
    for (size_t i = 0; i < LENGTH(limits); i++) {
        Error error;
        assert_true(is_solved(limits[i].inside, &error));
        assert_false(is_solved(limits[i].outside, &error));
        assert_int_equal(error.status, limits[i].status);
        assert_contains(error.message, limits[i].wanted);
    }
}

/* Each case wants the printed move, or the start of the refusal. */
TEST(typed_moves_are_read_or_refused_with_the_reason)
{
    static const MoveCase cases[] = {
        {"wythoff 8 6", "both 2", "A+B 2"},
        {"wythoff 8 6", "take 2 from both", "A+B 2"},
        {"wythoff 8 6", "b+a2", "A+B 2"},
        {"wythoff 8 6", "A 2 B 2", "A+B 2"},
        {"wythoff 8 6", "两堆各取 2 个", "A+B 2"},
        {"wythoff 8 6", "to 5,3", "A+B 3"},
        {"wythoff 8 6", "to (8, 1)", "B 5"},
        {"nim 1 + wythoff 8 6", "b+c 6", "B+C 6"},
        {"wythoff 8 6", "to 3 5", "To take from both heaps, take the same"},
        {"wythoff 8 6", "to 9 6", "Heaps only shrink"},
        {"wythoff 8 6", "to 8 6", "Take at least 1"},
        {"wythoff 8 6", "both 7", "B has only 6."},
        {"kiki 3x3", "l", "A left"},
        {"kiki 3x3", "d", "A down"},
        {"kiki 3x3", "Down-Left", "A diagonal"},
        {"kiki 3x3", "左下", "A diagonal"},
        {"kiki 3x3 + kiki 2x2", "b x", "B diagonal"},
        {"kiki 1x3", "down", "That step would take the coin off"},
        {"kiki 3x3", "left 2", "The coin moves one square"},
        {"paper 5x6", "c2", "A col 2"},
        {"paper 5x6", "cut A after row 2", "A row 2"},
        {"paper 5x6 2x4", "b|3", "B col 3"},
        {"paper 5x6 2x4", "a-3", "A row 3"},
        {"paper 5x6", "row 5", "A is 5x6, so no row comes after row 5."},
        {"paper 5x6", "col 6", "A is 5x6, so no column comes after column 6."},
        {"paper 5x6", "col 0", "Rows and columns are counted from 1."},
        {"beads 1 12", "4", "B 4"},
        {"beads 1 12", "B 5", "5 does not divide 12"},
        {"beads 1 12", "B 0", "0 does not divide 12"},
        {"beads 1 12", "B 12", "Throw away one of the new heaps"},
        {"beads 1 12", "A 1", "A is a single bead"},
        {"merge 2 0 3", "c + a", "A+C"},
        {"merge 2 0 3", "merge A and C", "A+C"},
        {"merge 2 0 3", "take c", "C 1"},
        {"merge 2 0 3", "A+B", "B is empty."},
        {"merge 2 0 3", "A+A", "Take one stone, or merge two different"},
        {"merge 2 0 3", "A 2", "Take just one stone"},
        {"endnim 0 2 3 4", "B 2", "B 2"},
        {"endnim 0 2 3 4", "C 1", "C is in the middle. Take from an end: B or D."},
        {"endnim 0 2 3 4", "D 5", "D has only 4."},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i].position);
        Move move;
        Error error;
        Text text = {0};
        if (move_read(&position, cases[i].typed, &move, &error)) {
            move_write(&position, &move, &text);
        } else {
            text_add(&text, error.message);
        }
        if (strncmp(text_string(&text), cases[i].wanted, strlen(cases[i].wanted)) != 0) {
            fail_msg("%s, \"%s\": %s", cases[i].position, cases[i].typed, text_string(&text));
        }
        text_free(&text);
        position_free(&position);
    }
}

TEST(explanations_use_the_numbers_at_hand)
{
    static const Case cases[] = {
        {"wythoff 8 6", "The gap here is 2. Taking from both keeps it, and reaches the pair (3,5)"},
        {"wythoff 4 12", "The partner of 4 is 7"},
        {"misere wythoff 2 2", "(2,2) is a safe pair"},
        {"kiki 5x3", "on a safe square, 5x3"},
        {"paper 2x6 2x2", "the first one missing is 2"},
        {"paper 30x41", "2x30, worth 1, and 2x41, worth 0"},
        {"paper 2x2 4x1", "B is a strip, 4x1"},
        {"beads 6 12", "Break up the 12 in B"},
        {"merge 1 3 2", "last 6 moves: 5 to take and 1 to merge"},
        {"merge 1 5", "merge a single into a larger heap"},
        {"merge 1 1 1 1 2", "the remainder is 1"},
        {"merge 3", "Take from the 3."}, /* there are no singles to merge */
        {"merge 1 1 3", "Merge two singles."},
        {"endnim 3 1 9 5", "These ends are 2 apart"},
        {"endnim 5 9 7 9", "bringing the larger down to its balance wins"}, /* and so does A 5 */
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Explanation why = explanation_from(solver, cases[i].position);
        assert_working_says(&why, cases[i].wanted);
        explanation_free(&why);
    }
}

static bool is_marked_safe(const Explanation *why, Number row, Number column)
{
    for (size_t i = 0; i < why->marks.count; i++) {
        const Mark *mark = &why->marks.items[i];
        if (mark->kind == MARK_SAFE && mark->item == row && column >= mark->first &&
            column <= mark->last && (column - mark->first) % mark->step == 0) {
            return true;
        }
    }
    return false;
}

/* Tables and boards count from the same origin. */
TEST(the_squares_marked_safe_are_the_losses)
{
    static const char *const boards[] = {"wythoff 12 12", "misere wythoff 12 12", "kiki 13x13",
                                         "misere kiki 13x13"};
    for (size_t i = 0; i < LENGTH(boards); i++) {
        Explanation why = explanation_from(solver, boards[i]);
        Position square = position_from(boards[i]);
        Part *part = &square.parts.items[0];
        for (Number row = 0; row <= 12; row++) {
            for (Number column = 0; column <= 12; column++) {
                part->numbers.items[0] = part->rules->presentation.origin + row;
                part->numbers.items[1] = part->rules->presentation.origin + column;
                assert_int_equal(is_marked_safe(&why, row, column), !wins(&square));
            }
        }
        position_free(&square);
        explanation_free(&why);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_mistakes_are_not_made),
        cmocka_unit_test(fifty_heaps_near_a_thousand_do_not_depend_on_the_case_before),
        cmocka_unit_test(the_largest_numbers_have_all_their_winning_moves),
        cmocka_unit_test(long_sheets_and_rich_heaps_have_all_their_winning_moves),
        cmocka_unit_test(values_of_merge_and_endnim_match_the_search),
        cmocka_unit_test(limits_are_exact_and_named),
        cmocka_unit_test(typed_moves_are_read_or_refused_with_the_reason),
        cmocka_unit_test(explanations_use_the_numbers_at_hand),
        cmocka_unit_test(the_squares_marked_safe_are_the_losses),
    };
    solver = solver_new();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    solver_free(solver);
    return failures;
}
