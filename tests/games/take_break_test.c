/* What the conformance suite cannot know about the take-and-break games. */
#include "games/registry.h"
#include "learn/rule_draft.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/solver.h"
#include "store/record.h"
#include "store/transcript.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

static Position read_loosely(const char *text)
{
    Position position = {0};
    Error error;
    if (!notation_read_loosely(&all_games, text, &position, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    return position;
}

TEST(rules_are_printed_in_one_form)
{
    assert_printed_as("subtract 10 set=4,1,3,1", "subtract set=1,3,4 10");
    assert_printed_as("减法游戏 set=１，３ 10", "subtract set=1,3 10");
    assert_printed_as("octal code=.1370 10", "octal code=0.137 10");
    assert_printed_as("octal code=0.137, 10, 5", "octal code=0.137 10 5");
    assert_printed_as("octal code=0.137，10", "octal code=0.137 10");
    assert_printed_as("octal 0.137 10", "octal code=0.137 10");
    assert_printed_as("octal code=4. 10", "octal code=4.0 10");
    assert_printed_as("Dawson's chess 10", "dawson 10");
}

TEST(sets_are_read_as_ranges_and_by_name)
{
    static const char *const cases[][2] = {
        {"subtract set=2..5 9", "subtract set=2..5 9"},
        {"subtract set=1-2 9", "subtract set=1..2 9"},
        {"subtract set=2–5 9", "subtract set=2..5 9"},
        {"subtract set=２～５ ９", "subtract set=2..5 9"},
        {"subtract set={2...5} 9", "subtract set=2..5 9"},
        {"subtract set=9,1-3, 9", "subtract set=1..3,9 9"},
        {"subtract set=5..1e18,1..4 9", "subtract set=1..1000000000000000000 9"},
        {"subtract set=2,3,4,5 9", "subtract set=2,3,4,5 9"},
        {"subtract 9 set=Squares", "subtract set=squares 9"},
        {"subtract set=powers-of-two 9", "subtract set=powers 9"},
        {"减法游戏 set=2的幂 9", "subtract set=powers 9"},
        {"减法游戏 set=素数 9", "subtract set=primes 9"},
        {"subtract set=fib 9", "subtract set=fibonacci 9"},
        {"bash min=2 max=5 9", "subtract set=2..5 9"},
        {"nim 1 + bash 9 max=5 min=5", "nim 1 + subtract set=5..5 9"},
        {"bash min=1 max=5 9", "bash max=5 9"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_printed_as(cases[i][0], cases[i][1]);
    }
}

TEST(bad_sets_are_named)
{
    assert_unreadable("subtract set=5..2 9", STATUS_BAD_INPUT, "downwards");
    assert_unreadable("subtract set=0..2 9", STATUS_BAD_INPUT, "at least 1");
    assert_unreadable("subtract set=-2 9", STATUS_BAD_INPUT, "negative");
    assert_unreadable("subtract set=2.5 9", STATUS_BAD_INPUT, "not a whole number");
    assert_unreadable("subtract set=2.. 9", STATUS_BAD_INPUT, "such as 2..5");
    assert_unreadable("subtract set=2..-5 9", STATUS_BAD_INPUT, "such as 2..5");
    assert_unreadable("subtract set=1-3-4 9", STATUS_BAD_INPUT, "such as 2..5");
    assert_unreadable("subtract set=1,3,...,9 9", STATUS_BAD_INPUT, "such as 2..5");
    assert_unreadable("subtract set=cubes 9", STATUS_BAD_INPUT,
                      "squares, primes, powers, fibonacci");
    assert_unreadable("bash min=6 max=5 9", STATUS_BAD_INPUT, "at least as large");
    assert_unreadable("bash min=2 9", STATUS_BAD_INPUT, "needs a max=");
    assert_unreadable("subtract set=1..1000,1002 9", STATUS_BEYOND_LIMIT, "single range");
    assert_unreadable("subtract set=1..1e19 9", STATUS_BEYOND_LIMIT, "10^18");
    assert_unreadable("subtract set=squares 1000001", STATUS_BEYOND_LIMIT, "1000000 stones");
    assert_unreadable("subtract set=primes 5 100001", STATUS_BEYOND_LIMIT, "100000 stones");
    assert_unreadable("subtract set=fibonacci 1e18", STATUS_BEYOND_LIMIT, "10000000 stones");
}

TEST(bad_rules_are_named)
{
    assert_unreadable("octal code=0.18 5", STATUS_BAD_INPUT, "0.18");
    assert_unreadable("octal code=2.7 5", STATUS_BAD_INPUT, "2.7");
    assert_unreadable("octal code=137 5", STATUS_BAD_INPUT, "137");
    assert_unreadable("octal code=0.7 0.5", STATUS_BAD_INPUT, "0.5");
    assert_unreadable("octal 5", STATUS_BAD_INPUT, "code=");
    assert_unreadable("subtract set=0,1 5", STATUS_BAD_INPUT, "at least 1");
    assert_unreadable("subtract set=1,2x 5", STATUS_BAD_INPUT, "2x");

    Text text = {0};
    text_printf(&text, "octal 5 code=0.%065d", 7);
    assert_unreadable(text_string(&text), STATUS_BEYOND_LIMIT, "64");
    text_set(&text, "subtract 5 set=1");
    for (int amount = 2; amount <= 1001; amount++) {
        text_printf(&text, ",%d", amount);
    }
    assert_unreadable(text_string(&text), STATUS_BEYOND_LIMIT, "1000");
    text_free(&text);
}

TEST(a_split_may_name_either_heap)
{
    static const char *const ways[] = {"A 4", "a9", "A split 4", "A 4 9", "A 9+4", "4", "9 4"};
    for (size_t i = 0; i < LENGTH(ways); i++) {
        assert_move_leads_to("grundy 13", ways[i], "grundy 9 4");
    }
    assert_move_leads_to("grundy 13", "1 12", "grundy 12 1");
    assert_move_leads_to("grundy 13 7", "2 3", "grundy 13 4 3");
    assert_move_refused("grundy 13", "A 4 8", "splits 4 stones off");
}

TEST(illegal_moves_are_given_their_reason)
{
    assert_move_refused("grundy 8", "A 4", "must differ");
    assert_move_refused("grundy 8", "A 8", "at least 1 stone");
    assert_move_refused("grundy 8", "A 9", "only 8");
    assert_move_refused("grundy 8 2", "B 1", "cannot be split");
    assert_move_refused("subtract set=1,3,4 9", "A 2", "1, 3 or 4");
    assert_move_refused("kayles 9", "A 3", "one pin, or two");
    assert_move_refused("kayles 9", "A split 3", "no split");
    assert_move_refused("dawson 9", "A 1", "1 from the end");
    assert_move_refused("dawson 9", "A 2 at 3", "2 from inside");
    assert_move_refused("octal code=0.6 1 5", "A 1", "whole row of 1");
    assert_move_refused("octal code=4.0 5", "A split 5", "both sides");
}

static void assert_rule_words(const char *text, const char *wanted)
{
    Position position = read_loosely(text);
    Text words = {0};
    position_word_rule(&position, &words);
    assert_string_equal(text_string(&words), wanted);
    text_free(&words);
    position_free(&position);
}

TEST(any_rule_is_put_in_words)
{
    assert_rule_words("octal code=0.7073 5", "You may take 1 or 3 from anywhere in a row. "
                                             "You may take 4 from the end of a row.");
    assert_rule_words("octal code=4.1 5", "You may split a row in two, taking nothing. "
                                          "You may take a row that has just 1.");
    assert_rule_words("subtract set=2..5 9", "Take 2 to 5 stones from one heap.");
    assert_rule_words("subtract set=5..5 9", "Take exactly 5 from one heap.");
    assert_rule_words("subtract set=primes 9", "Take a prime from one heap: 2, 3, 5, 7 ...");
    assert_rule_words("octal code=0.0 5", "This rule allows no move.");
    assert_rule_words("subtract set=1,2,3,4,5,6,7,8,9,10,11,12,99 5",
                      "Take exactly 1, 2, 3, 4, 5, 6, 7, 8, 9, ... or 99 from one heap.");
}

static void assert_draft(const RuleDraft *draft, const char *wanted)
{
    Text text = {0};
    Error error;
    assert_true(rule_draft_write(draft, &text, &error));
    assert_string_equal(text_string(&text), wanted);
    Position position = read_loosely(wanted);
    assert_true(position_is_blank(&position));
    position_free(&position);
    text_free(&text);
}

TEST(a_rule_is_built_by_ticking_boxes)
{
    enum {
        FROM_AN_END,
        A_WHOLE_ROW,
        FROM_INSIDE,
        BARE_SPLIT
    };
    RuleDraft draft = rule_draft_make();
    assert_draft(&draft, "subtract set=1,3");
    rule_draft_toggle_answer(&draft, FROM_INSIDE);
    assert_draft(&draft, "octal code=0.707");
    rule_draft_toggle_amount(&draft, 2);
    rule_draft_toggle_box(&draft, 1, FROM_AN_END);
    rule_draft_toggle_box(&draft, 1, FROM_INSIDE);
    rule_draft_toggle_box(&draft, 2, FROM_INSIDE);
    assert_draft(&draft, "dawson");
    rule_draft_toggle_answer(&draft, A_WHOLE_ROW);
    rule_draft_toggle_answer(&draft, BARE_SPLIT);
    assert_draft(&draft, "octal code=4.026");

    Text text = {0};
    Error error;
    assert_false(rule_draft_write(&(RuleDraft){0}, &text, &error));
    assert_contains(error.message, "at least one amount");
}

static void assert_beyond_limit(Solver *solver, const char *text, const char *reason)
{
    Position position = read_loosely(text);
    bool wins = false;
    Error error;
    assert_false(solver_wins(solver, &position, &wins, &error));
    assert_int_equal(error.status, STATUS_BEYOND_LIMIT);
    assert_contains(error.message, reason);
    position_free(&position);
}

TEST(a_huge_heap_is_refused_without_a_period)
{
    Solver *const solver = solver_new();
    solver_set_effort(solver, 10000000);
    assert_beyond_limit(solver, "octal code=0.6 1e18", "no proven period");
    assert_beyond_limit(solver, "subtract set=1,1e17 1e18", "no proven period");
    assert_beyond_limit(solver, "grundy 4000001", "4000000");
    solver_free(solver);
}

/* Its first winning move, or "" for a loss. */
static void assert_won_by(const char *notation, const char *move)
{
    Solver *const solver = solver_new();
    Position position = position_from(notation);
    MoveList list = {.limit = 1};
    Text first = {0};
    Error error;
    assert_true(solver_winning_moves(solver, &position, &list, &error));
    if (list.moves.count > 0) {
        move_write(&position, &list.moves.items[0], &first);
    }
    assert_string_equal(text_string(&first), move);
    text_free(&first);
    move_list_free(&list);
    position_free(&position);
    solver_free(solver);
}

TEST(a_formula_reaches_the_largest_heap)
{
    assert_won_by("subtract set=2..5 1e18", "");
    assert_won_by("misere subtract set=2..5 1e18", "A 5");
    assert_won_by("subtract set=1e17..3e17 1e18", "A 100000000000000001");
    assert_won_by("subtract set=2e17..7e17 1e18", "");
    assert_won_by("subtract set=powers 1e18", "A 1");
    assert_won_by("misere subtract set=powers 1e18", "");
}

TEST(misere_play_with_huge_amounts_is_searched)
{
    assert_won_by("misere subtract set=1e17,3e17 1e18", "A 100000000000000000");
}

TEST(a_named_set_has_no_period_and_no_table_past_its_limit)
{
    Solver *const solver = solver_new();
    Position squares = read_loosely("subtract set=squares");
    Sequence sequence;
    Error error;
    assert_true(solver_sequence(solver, squares.parts.items, 20000, true, &sequence, &error));
    assert_false(sequence.periodic);
    assert_false(solver_sequence(solver, squares.parts.items, 1000001, true, &sequence, &error));
    assert_contains(error.message, "1000000 stones");
    position_free(&squares);
    solver_free(solver);
}

TEST(a_named_set_is_whole_up_to_its_limit)
{
    assert_move_leads_to("subtract set=squares 1e6", "A 1e6", "subtract set=squares 0");
    assert_move_leads_to("subtract set=primes 1e5", "A 99991", "subtract set=primes 9");
    assert_move_refused("subtract set=primes 1e5", "A 97969", "a prime"); /* 313 squared */
    assert_move_leads_to("subtract set=fibonacci 1e7", "A 9227465",
                         "subtract set=fibonacci 772535");
    assert_move_leads_to("subtract set=powers 2^59", "A 2^59", "subtract set=powers 0");
}

TEST(games_with_any_kind_of_set_reopen)
{
    static const char *const games[][3] = {
        {"bash min=2 max=1e17 1e18", "A 1e17; A 2", "subtract set=2..1e17 899999999999999998"},
        {"misere subtract set=1-3,7 20", "A 7; A 2", "misere subtract set=1..3,7 11"},
        {"subtract-a-square 30", "A 25; A 4", "subtract set=squares 1"},
    };
    for (size_t i = 0; i < LENGTH(games); i++) {
        Match match = match_from(games[i][0], games[i][1]);
        Match reopened;
        Transcript record = {0};
        Error error;
        transcript_follow(&record, &match);
        assert_true(record_read(input_of_memory(record.text.bytes, record.text.length), "game",
                                &reopened, &error));
        char *const position = notation_of(&reopened.position);
        assert_printed_as(games[i][2], position);
        free(position);
        transcript_free(&record);
        match_free(&reopened);
        match_free(&match);
    }
}

TEST(a_range_has_the_table_of_its_list)
{
    Solver *const solver = solver_new();
    Position list = read_loosely("subtract set=3,4,5,6,7");
    Position range = read_loosely("bash min=3 max=7");
    Sequence listed;
    Sequence ranged;
    Error error;
    assert_true(solver_sequence(solver, list.parts.items, 100, true, &listed, &error));
    assert_true(solver_sequence(solver, range.parts.items, 100, true, &ranged, &error));
    assert_true(ranged.periodic);
    assert_int_equal(ranged.period, listed.period);
    assert_int_equal(ranged.preperiod, listed.preperiod);
    assert_int_equal(ranged.largest, listed.largest);
    for (Number heap = 0; heap <= 100; heap++) {
        assert_int_equal(ranged.value(ranged.data, heap), listed.value(listed.data, heap));
    }
    position_free(&list);
    position_free(&range);
    solver_free(solver);
}

TEST(a_period_is_reported_only_from_the_heaps_asked_for)
{
    Solver *const solver = solver_new();
    Position kayles = read_loosely("kayles");
    Sequence sequence;
    Error error;
    assert_true(solver_sequence(solver, kayles.parts.items, NUMBER_MAX, true, &sequence, &error));
    assert_int_equal(sequence.preperiod, 71);
    assert_int_equal(sequence.period, 12);
    assert_int_equal(sequence.checked_to, 2 * 71 + 2 * 12 + 2 - 1);
    assert_int_equal(sequence.largest, 8);

    const Number needed = sequence.checked_to;
    assert_true(solver_sequence(solver, kayles.parts.items, needed, true, &sequence, &error));
    assert_true(sequence.periodic);
    assert_true(solver_sequence(solver, kayles.parts.items, needed - 1, true, &sequence, &error));
    assert_false(sequence.periodic);
    assert_true(solver_sequence(solver, kayles.parts.items, 4, true, &sequence, &error));
    assert_int_equal(sequence.largest, 3);
    position_free(&kayles);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_are_printed_in_one_form),
        cmocka_unit_test(sets_are_read_as_ranges_and_by_name),
        cmocka_unit_test(bad_sets_are_named),
        cmocka_unit_test(bad_rules_are_named),
        cmocka_unit_test(a_split_may_name_either_heap),
        cmocka_unit_test(illegal_moves_are_given_their_reason),
        cmocka_unit_test(any_rule_is_put_in_words),
        cmocka_unit_test(a_rule_is_built_by_ticking_boxes),
        cmocka_unit_test(a_huge_heap_is_refused_without_a_period),
        cmocka_unit_test(a_formula_reaches_the_largest_heap),
        cmocka_unit_test(misere_play_with_huge_amounts_is_searched),
        cmocka_unit_test(a_named_set_has_no_period_and_no_table_past_its_limit),
        cmocka_unit_test(a_named_set_is_whole_up_to_its_limit),
        cmocka_unit_test(games_with_any_kind_of_set_reopen),
        cmocka_unit_test(a_range_has_the_table_of_its_list),
        cmocka_unit_test(a_period_is_reported_only_from_the_heaps_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
