/* Nim, its disguises and the counting games: what the conformance suite cannot know to ask. */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "tests/games/trial.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

typedef struct {
    const char *position;
    const char *given;
    const char *expected;
} Case;

static int open_solver(void **state)
{
    *state = solver_new();
    return 0;
}

static int close_solver(void **state)
{
    solver_free(*state);
    return 0;
}

static void expect_winning_moves(Solver *solver, const char *position, const char *expected)
{
    Trial trial = trial_open(solver, position, false);
    MoveList winning = {.limit = 10};
    Error error;
    assert_true(solver_winning_moves(solver, &trial.position, &winning, &error));
    Text texts = {0};
    for (size_t i = 0; i < winning.moves.count; i++) {
        text_add(&texts, i > 0 ? ", " : "");
        move_write(&trial.position, &winning.moves.items[i], &texts);
    }
    assert_string_equal(text_string(&texts), expected);
    text_free(&texts);
    move_list_free(&winning);
    trial_close(&trial);
}

static void expect_worth(Solver *solver, const char *position, Number expected)
{
    Trial trial = trial_open(solver, position, false);
    Number value = 0;
    assert_int_equal(solver_value(solver, &trial.position, &value) ? value : NO_VALUE, expected);
    trial_close(&trial);
}

static void mex_starts_from_zero(void **state)
{
    expect_worth(*state, "graph edges=a-b,b-c c", 0);
    expect_worth(*state, "graph edges=a-b,b-c b", 1);
    expect_worth(*state, "graph edges=a-b,b-c a", 0);
}

static void a_higher_bit_than_the_xor_has_gives_no_move(void **state)
{
    expect_winning_moves(*state, "nim 4 5", "B 1");
}

/* Some texts swap the letters P and N. Here an outcome is always that of the player to move. */
static void outcomes_speak_of_the_player_to_move(void **state)
{
    static const char *const by_outcome[] = {"nim 1 1", "nim 1"};
    for (int expected = false; expected <= true; expected++) {
        Explanation why = explanation_from(*state, by_outcome[expected]);
        assert_contains(why.blocks.items[0].text,
                        expected ? "win for the player to move" : "loss for the player to move");
        explanation_free(&why);
    }
}

static void misere_nim_is_not_lost_at_xor_one(void **state)
{
    expect_winning_moves(*state, "misere nim 2 3", "B 1");
    expect_winning_moves(*state, "misere nim 2 2", "");
    expect_winning_moves(*state, "misere nim 1 1 1", "");
    expect_worth(*state, "misere nim 2 3", NO_VALUE);
}

static void a_win_is_not_value_one(void **state)
{
    expect_worth(*state, "graph edges=a-b,b-c,a-c a", 2);
    expect_winning_moves(*state, "graph edges=a-b,b-c,a-c a b", "A to b");
}

static void moves_that_raise_or_split_win_too(void **state)
{
    expect_winning_moves(*state, "staircase 1 4 3", "B 2, C 2");
    expect_winning_moves(*state, "georgia 4 5 6 9", "A 2, D 2");
    expect_winning_moves(*state, "bash max=3 4 2", "A 2, B 2");
    expect_winning_moves(*state, "auction max=5 3", "A 3, A 4, A 5");
    expect_winning_moves(*state, "apples 5", "A 5 at 1, A 3 at 2, A 1 at 3");
    expect_winning_moves(*state, "be-the-winner 5", "A 4 at 1, A 4 at 2, A 1 at 3");
    expect_winning_moves(*state, "fibonacci 83", "A 2, A 7");
    expect_winning_moves(*state, "fibonacci 679891637638612259", "A 1");
    expect_winning_moves(*state, "staircase 0 5e17 5e17",
                         "B 500000000000000000, C 500000000000000000");
}

/* Every pair of them, since each game's claim to be tame is a claim about any such sum. */
static void tame_games_sum_in_misere_play(void **state)
{
    static const char *const parts[] = {
        "nim 3", "bash max=2 7", "auction max=2 5", "apples 5", "staircase 0 2 1", "georgia 3 5",
    };
    for (size_t pair = 0; pair < LENGTH(parts) * LENGTH(parts); pair++) {
        Text sum = {0};
        BruteForce brute = {0};
        text_printf(&sum, "%s + %s", parts[pair / LENGTH(parts)], parts[pair % LENGTH(parts)]);
        brute_force_add(&brute, text_string(&sum));
        for (size_t id = 0; id < brute.states.count; id++) {
            Trial trial = trial_open(*state, brute.states.items[id].text, true);
            assert_true(rules_have(trial.position.parts.items[0].rules, TRAIT_TAME));
            trial_check_solution(&trial, &brute);
            trial_close(&trial);
        }
        brute_force_free(&brute);
        text_free(&sum);
    }
}

static void moves_read_as_people_type_them(void **state)
{
    static const Case cases[] = {
        {"bash max=4 15", "3", "A 3"},
        {"fibonacci 20", "take 2", "A 2"},
        {"auction max=3 bid=4 10", "to 7", "A 3"},
        {"auction max=3 bid=4 10", "A raise by 2", "A 2"},
        {"auction max=3 bid=4 10", "+1", "A 1"},
        {"auction max=3 bid=9 10", "bid 12", "A 3"},
        {"nim 1 + auction max=3 bid=4 10", "b to 6", "B 2"},
        {"staircase 2 3 1", "2 3", "B 3"},
        {"georgia 1 7 8", "B to 5", "B 2"},
        {"georgia 8 1 7", "b left 3", "B 3"},
        {"georgia 1 7 8", "Ｂ到２", "B 5"},
        {"apples 6 2", "A 3-4", "A 2 at 3"},
        {"apples 6 2", "a4-3", "A 2 at 3"},
        {"apples 6 2", "A 2", "A 2 at 1"},
        {"apples 6 2", "take 2 from A at 5", "A 2 at 5"},
        {"apples 6 2", "B at 2", "B 1 at 2"},
        {"apples 6", "2 to 5", "A 4 at 2"},
        {"graph edges=a-b,b-c,a-c b a", "b to C", "B to c"},
        {"graph edges=a-b,b-c,a-c b a", "B c", "B to c"},
        {"graph edges=a-b,b-c,a-c b a", "a-c", "B to c"},
        {"graph edges=a-b,b-c,a-c b a", "b -> c", "A to c"},
        {"graph edges=1-2,1-3 1", "3", "A to 3"},
    };
    for (const Case *c = cases; c < cases + LENGTH(cases); c++) {
        Trial trial = trial_open(*state, c->position, false);
        const Move move = move_from(&trial.position, c->given);
        Text text = {0};
        move_write(&trial.position, &move, &text);
        assert_string_equal(text_string(&text), c->expected);
        text_free(&text);
        trial_close(&trial);
    }
}

static void illegal_moves_are_told_why(void **state)
{
    static const Case cases[] = {
        {"nim 3 0", "B 1", "B is empty"},
        {"nim 3 0", "A 0", "at least 1"},
        {"bash max=4 15 2", "A 5", "at most 4"},
        {"bash max=4 15 2", "B 5", "B has only 2"},
        {"auction max=3 bid=4 10", "to 4", "is 4 already"},
        {"auction max=3 bid=4 10", "to 8", "at most 3, to 7"},
        {"auction max=3 bid=10 10 + nim 1", "A 1", "auction is over"},
        {"fibonacci 20", "20", "first move may not take the whole heap"},
        {"fibonacci max=6 17", "7", "at most 6"},
        {"fibonacci max=4 4", "5", "A has only 4"},
        {"staircase 2 1", "B 0", "Move at least 1"},
        {"georgia 1 5 6", "C 1", "jump over B, on cell 5"},
        {"georgia 3 5", "A 3", "past cell 1"},
        {"georgia 3 5", "A to 4", "to the left"},
        {"apples 4 2", "A 2 at 4", "end of row A"},
        {"apples 4 2", "A 1e18 at 1e18", "end of row A"},
        {"apples 4 2", "A 0", "at least 1"},
        {"apples 4 2", "A split 2", "at least 1"},
        {"apples 4 2", "A 1 at 0", "is not a move"},
        {"graph edges=a-b,b-c a c", "A to c", "no arrow leads from there to c"},
        {"graph edges=a-b,b-c a c", "A to z", "no such vertex"},
        {"graph edges=a-b,b-c a c", "B to a", "no arrow leaves c"},
    };
    for (const Case *c = cases; c < cases + LENGTH(cases); c++) {
        Trial trial = trial_open(*state, c->position, false);
        Move move;
        Error error;
        trial_expect(&trial, !move_read(&trial.position, c->given, &move, &error), c->given);
        assert_contains(error.message, c->expected);
        trial_close(&trial);
    }
}

static void positions_are_put_into_their_printed_form(void **state)
{
    static const char *const forms[][2] = {
        {"auction 10 bid=0 max=3", "auction max=3 10"},
        {"auction max=3 bid=12 10", "auction max=3 bid=10 10"},
        {"fibonacci max=9 4", "fibonacci max=4 4"},
        {"georgia 9 1 6 5", "georgia 1 5 6 9"},
        {"Be the Winner 2 3", "misere apples 2 3"},
    };
    for (size_t i = 0; i < LENGTH(forms); i++) {
        Trial trial = trial_open(*state, forms[i][0], false);
        assert_string_equal(trial.text, forms[i][1]);
        trial_close(&trial);
    }
}

TEST(impossible_positions_are_rejected)
{
    assert_unreadable("georgia 3 0", STATUS_BAD_INPUT, "no cell 0");
    assert_unreadable("georgia 3 5 3", STATUS_BAD_INPUT, "share cell 3");
    assert_unreadable("staircase 1e18 1", STATUS_BEYOND_LIMIT, "10^18");
    assert_unreadable("bash max=0 5", STATUS_BAD_INPUT, "at least 1");
    assert_unreadable("auction 10", STATUS_BAD_INPUT, "max=");
}

static const char *cause_of(const Trial *trial, const Move *move)
{
    const Part *before = trial->position.parts.items;
    Position after = position_after(&trial->position, move);
    const Fallacy *fallacy = before->rules->theory.fallacies;
    while (fallacy->cause != NULL &&
           !fallacy->chooses(before, move, after.parts.items, after.misere)) {
        fallacy++;
    }
    position_free(&after);
    return fallacy->cause == NULL ? "no cause" : fallacy->cause;
}

static void mistakes_are_put_down_to_the_rule_that_chooses_them(void **state)
{
    static const Case cases[] = {
        {"misere nim 1 5", "B 4", "here it loses"},
        {"misere nim 2 5", "B 2", "XOR of 1"},
        {"nim 2 5", "B 1", "total even"},
        {"nim 2 5", "B 2", "no cause"},
        {"bash max=3 11", "A 2", "groups of the largest take"},
        {"bash max=3 11", "A 1", "no cause"},
        {"misere bash max=3 11", "A 3", "last stone won"},
        {"auction max=3 bid=1 10", "A 3", "up from 0"},
        {"staircase 1 3 4 2", "B 1", "even steps"},
        {"staircase 1 3 4 2", "A 1", "no cause"},
        {"georgia 2 6 8", "B 3", "from the left"},
        {"georgia 3 6 8 9", "A 1", "first coin with the wall"},
        {"fibonacci 20", "A 7", "next block"},
        {"fibonacci 20", "A 12", "single Fibonacci block"},
        {"fibonacci 20", "A 1", "no cause"},
        {"graph edges=a-b,b-c,a-c,d-a,d-b d a", "A to b", "worth 1"},
    };
    for (const Case *c = cases; c < cases + LENGTH(cases); c++) {
        Trial trial = trial_open(*state, c->position, false);
        const Move move = move_from(&trial.position, c->given);
        bool wins = true;
        Error error;
        assert_true(solver_move_wins(*state, &trial.position, &move, &wins, &error));
        trial_expect(&trial, !wins, "the move is no mistake");
        trial_expect(&trial, strstr(cause_of(&trial, &move), c->expected) != NULL,
                     cause_of(&trial, &move));
        trial_close(&trial);
    }
}

/* Such as "groups 0:1-12/4": the kind, the item, the places and their step, and any note. */
static void write_marks(const Explanation *why, Text *text)
{
    static const char *const kinds[] = {
        [MARK_KEY] = "key",       [MARK_IDLE] = "idle",   [MARK_PAIR] = "pair",
        [MARK_GROUPS] = "groups", [MARK_EXTRA] = "extra", [MARK_SAFE] = "safe",
        [MARK_VALUE] = "value",   [MARK_NOTE] = "note",
    };
    for (size_t i = 0; i < why->marks.count; i++) {
        const Mark *mark = &why->marks.items[i];
        text_printf(text, "%s%s %s:%s-%s/%s%s%s", i > 0 ? ", " : "", kinds[mark->kind],
                    NUMERAL(mark->item), NUMERAL(mark->first), NUMERAL(mark->last),
                    NUMERAL(mark->step), mark->note.text[0] == '\0' ? "" : "=", mark->note.text);
    }
}

static void explanations_use_the_positions_own_numbers(void **state)
{
    static const Case cases[] = {
        {"nim 1 6", "The highest odd column is the 4s",
         "groups 0:1-1/1=1, key 1:0-0/1, groups 1:1-4/4=4, groups 1:5-6/2=2"},
        {"misere apples 1 1", "even in number",
         "key 0:0-0/1, groups 0:1-1/1=1, key 1:0-0/1, groups 1:1-1/1=1"},
        {"lasker 3 0 4", "odd column", "note 0:0-0/1=4, note 2:0-0/1=3"},
        {"bash max=3 14", "14 makes 3 groups of 4, with 2 left over",
         "groups 0:1-12/4, extra 0:13-14/1"},
        {"misere bash max=3 9", "8 makes exactly 2 groups of 4", "groups 0:2-9/4"},
        {"auction max=3 bid=1 10", "are: 10, 6, 2.", "safe 0:2-10/4"},
        {"misere auction max=3 100", "are: 99, 95, 91, 87, 83, ..., 3.", "safe 0:3-99/4"},
        {"staircase 1 4 3", "B can fill A up to 3", "key 0:0-0/1, idle 1:0-0/1, key 2:0-0/1"},
        {"misere staircase 0 2", "Make one of them 1", "key 0:0-0/1, idle 1:0-0/1"},
        {"georgia 2 5 9", "A has no partner", "pair 0:0-0/1=1, pair 2:0-0/1=3"},
        {"fibonacci 20", "20 = 13 + 5 + 2",
         "groups 0:1-13/13=13, groups 0:14-18/5=5, groups 0:19-20/2=2"},
        {"misere fibonacci max=2 6", "5 is a Fibonacci number", "groups 0:2-6/5=5"},
        {"misere staircase 1 2 3 + nim 2", "A-C #2  3", ""},
        {"graph edges=a-b,b-c,a-c,z-c a", "c=0 b=1",
         "value 0:0-0/1=2, value 0:1-1/1=1, value 0:2-2/1=0"},
    };
    for (const Case *c = cases; c < cases + LENGTH(cases); c++) {
        Explanation why = explanation_from(*state, c->position);
        assert_working_says(&why, c->given);
        Text marks = {0};
        write_marks(&why, &marks);
        assert_string_equal(text_string(&marks), c->expected);
        text_free(&marks);
        explanation_free(&why);
    }
}

static void counting_games_know_their_sequences(void **state)
{
    static const char *const starts[] = {"bash max=3 0", "auction max=2 bid=4 20"};
    static const Number periods[][2] = {{0, 4}, {4, 3}};
    for (size_t i = 0; i < LENGTH(starts); i++) {
        Trial trial = trial_open(*state, starts[i], false);
        Part *part = trial.position.parts.items;
        Sequence sequence;
        Error error;
        assert_true(solver_sequence(*state, part, 20, true, &sequence, &error));
        assert_true(sequence.periodic);
        assert_int_equal(sequence.preperiod, periods[i][0]);
        assert_int_equal(sequence.period, periods[i][1]);
        assert_int_equal(sequence.largest, periods[i][1] - 1);
        for (Number heap = 20; heap >= 0; heap--) {
            const Number listed = sequence.value(sequence.data, heap);
            Number value = 0;
            part->numbers.items[0] = heap;
            assert_true(part_normalise(part, &error) && solver_part_value(*state, part, &value));
            assert_int_equal(listed, value);
        }
        trial_close(&trial);
    }
}

static void fibonacci_sums_name_their_limit(void **state)
{
    Trial trial = trial_open(*state, "fibonacci 1000001 + nim 3", false);
    bool wins = false;
    Error error;
    const int64_t effort = solver_set_effort(*state, BUDGET_STANDARD_STEPS / 100);
    assert_false(solver_wins(*state, &trial.position, &wins, &error));
    solver_set_effort(*state, effort);
    assert_int_equal(error.status, STATUS_BEYOND_LIMIT);
    assert_contains(error.message, "up to 1000000 stones");
    trial_close(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mex_starts_from_zero),
        cmocka_unit_test(a_higher_bit_than_the_xor_has_gives_no_move),
        cmocka_unit_test(outcomes_speak_of_the_player_to_move),
        cmocka_unit_test(misere_nim_is_not_lost_at_xor_one),
        cmocka_unit_test(a_win_is_not_value_one),
        cmocka_unit_test(moves_that_raise_or_split_win_too),
        cmocka_unit_test(tame_games_sum_in_misere_play),
        cmocka_unit_test(moves_read_as_people_type_them),
        cmocka_unit_test(illegal_moves_are_told_why),
        cmocka_unit_test(positions_are_put_into_their_printed_form),
        cmocka_unit_test(impossible_positions_are_rejected),
        cmocka_unit_test(mistakes_are_put_down_to_the_rule_that_chooses_them),
        cmocka_unit_test(explanations_use_the_positions_own_numbers),
        cmocka_unit_test(counting_games_know_their_sequences),
        cmocka_unit_test(fibonacci_sums_name_their_limit),
    };
    return cmocka_run_group_tests(tests, open_solver, close_solver);
}
