/* What the conformance suite cannot know about the take-and-break games. */
#include "games/registry.h"
#include "learn/rule_draft.h"
#include "rules/notation.h"
#include "solve/solver.h"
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
                                          "You may take a whole row of exactly 1.");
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
        cmocka_unit_test(bad_rules_are_named),
        cmocka_unit_test(a_split_may_name_either_heap),
        cmocka_unit_test(illegal_moves_are_given_their_reason),
        cmocka_unit_test(any_rule_is_put_in_words),
        cmocka_unit_test(a_rule_is_built_by_ticking_boxes),
        cmocka_unit_test(a_huge_heap_is_refused_without_a_period),
        cmocka_unit_test(a_period_is_reported_only_from_the_heaps_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
