/* Each game's positions and moves as people type them, and the reasons for refusing them. */
#include "rules/move_text.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

TEST(positions_are_put_into_their_printed_form)
{
    static const char *const cases[][2] = {
        {"auction 10 bid=0 max=3", "auction max=3 10"},
        {"auction max=3 bid=12 10", "auction max=3 bid=10 10"},
        {"count to 30 said=0 max=2", "count max=2 30"},
        {"抢30", "count max=2 30"},
        {"抢 300 max=9", "count max=9 300"},
        {"取火柴 max=3 15", "bash max=3 15"},
        {"取石子游戏 7 9 max=2", "bash max=2 7 9"},
        {"取石子游戏 3，4，5 + 取火柴 9 max=2", "nim 3 4 5 + bash max=2 9"},
        {"matchsticks 1-3-5-7", "nim 1 3 5 7"},
        {"取石子合并 3 4", "merge 3 4"},
        {"Got It", "count max=4 23"},
        {"  21 ", "misere count max=3 21"},
        {"the 21 game", "misere count max=3 21"},
        {"fibonacci max=9 4", "fibonacci max=4 4"},
        {"georgia 9 1 6 5", "georgia 1 5 6 9"},
        {"Be the Winner 2 3", "misere apples 2 3"},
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
        {"Empty-and-Divide 3 5 2*4", "empty-and-divide 3x5 2x4"},
        {"K-Times 9 4x1 k=2", "k-times k=2 9x8 4x1"},
        {"no-repeat target=21 0", "no-repeat max=5 target=21 0x0"},
        {"thirty-one 0", "thirty-one 0x4x4x4x4x4x4"},
        {"welter [1, 4, 6]", "welter 1x4x6"},
        {"dollar 4x1 none 7", "dollar 4x1 none @7"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_printed_as(cases[i][0], cases[i][1]);
    }
}

TEST(impossible_positions_are_rejected)
{
    assert_unreadable("georgia 3 0", STATUS_BAD_INPUT, "no cell 0");
    assert_unreadable("georgia 3 5 3", STATUS_BAD_INPUT, "share cell 3");
    assert_unreadable("staircase 1e18 1", STATUS_BEYOND_LIMIT, "10^18");
    assert_unreadable("bash max=0 5", STATUS_BAD_INPUT, "at least 1");
    assert_unreadable("auction 10", STATUS_BAD_INPUT, "max=");
    assert_unreadable("取火柴 15", STATUS_BAD_INPUT, "max=");
    assert_unreadable("21 5", STATUS_BAD_INPUT, "name must come before");
    assert_unreadable("2 1", STATUS_BAD_INPUT, "name must come before");
    assert_unreadable("rook 3 4 5", STATUS_BAD_INPUT, "2 numbers");
    assert_unreadable("half k=2 9", STATUS_BAD_INPUT, "k");
}

TEST(moves_are_put_into_their_written_form)
{
    static const char *const cases[][3] = {
        {"bash max=4 15", "3", "A 3"},
        {"fibonacci 20", "take 2", "A 2"},
        {"auction max=3 bid=4 10", "to 7", "A 3"},
        {"auction max=3 bid=4 10", "A raise by 2", "A 2"},
        {"auction max=3 bid=4 10", "+1", "A 1"},
        {"auction max=3 bid=9 10", "bid 12", "A 3"},
        {"nim 1 + auction max=3 bid=4 10", "b to 6", "B 2"},
        {"count max=3 said=7 30", "9", "A to 9"},
        {"count max=3 said=7 30", "8, 9, 10", "A to 10"},
        {"count max=3 said=7 30", "say eight and nine", "A to 9"},
        {"count max=3 said=7 30", "8、9", "A to 9"},
        {"count max=3 said=7 30", "+2", "A to 9"},
        {"count max=3 said=1 30", "报2个数", "A to 3"},
        {"count max=3 said=7 30 + nim 1", "a9", "A to 9"},
        {"staircase 2 3 1", "2 3", "B 3"},
        {"georgia 1 7 8", "B to 5", "B 2"},
        {"georgia 8 1 7", "b left 3", "B 3"},
        {"georgia 1 7 8", "Ｂ到２", "B 5"},
        {"dawson 7", "Take 3 from inside A, leaving 1 and 3.", "A 3 at 2"},
        {"dawson 7", "从 A 的右端取 2 个，剩下 5 个。", "A 2 at 6"},
        {"fibonacci 9", "从 A 取 1 颗，剩下 8 颗；对方最多可取 2 颗。", "A 1"},
        {"fibonacci 9", "从 A 取 2 根", "A 2"},
        {"staircase 3 2", "把 A 上的 2 颗移到地面。", "A 2"},
        {"paper 5x6", "A 列 2", "A col 2"},
        {"paper 5x6", "A 行 2", "A row 2"},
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
        {"wythoff 8 6", "both 2", "A+B 2"},
        {"wythoff 8 6", "take 2 from both", "A+B 2"},
        {"wythoff 8 6", "b+a2", "A+B 2"},
        {"wythoff 8 6", "A 2 B 2", "A+B 2"},
        {"wythoff 8 6", "两堆各取 2 个", "A+B 2"},
        {"wythoff 8 6", "to 5,3", "A+B 3"},
        {"wythoff 8 6", "to (8, 1)", "B 5"},
        {"wythoff 8 6", "left 2", "A 2"},
        {"wythoff 8 6", "move the queen down 3 squares", "B 3"},
        {"wythoff 8 6", "3 down", "B 3"},
        {"wythoff 8 6", "diagonal 2", "A+B 2"},
        {"wythoff 8 6", "Take 2 from A, leaving 6 and 6.", "A 2"},
        {"wythoff 8 6", "Take 2 from both, leaving 6 and 4.", "A+B 2"},
        {"kiki 5x4", "Step left, leaving 5x3.", "A left"},
        {"turtles hthht", "Turn coins B, D.", "B D"},
        {"fibonacci 20", "take 3 matches", "A 3"},
        {"nim 1 + wythoff 8 6", "b+c 6", "B+C 6"},
        {"kiki 3x3", "l", "A left"},
        {"kiki 3x3", "d", "A down"},
        {"kiki 3x3", "Down-Left", "A diagonal"},
        {"kiki 3x3", "左下", "A diagonal"},
        {"kiki 3x3 + kiki 2x2", "b x", "B diagonal"},
        {"paper 5x6", "c2", "A col 2"},
        {"paper 5x6", "cut A after row 2", "A row 2"},
        {"paper 5x6 2x4", "b|3", "B col 3"},
        {"paper 5x6 2x4", "a-3", "A row 3"},
        {"beads 1 12", "4", "B 4"},
        {"merge 2 0 3", "c + a", "A+C"},
        {"merge 2 0 3", "merge A and C", "A+C"},
        {"merge 2 0 3", "take c", "C 1"},
        {"endnim 0 2 3 4", "B 2", "B 2"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_move_reads_as(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(typed_moves_lead_where_they_say)
{
    static const char *const cases[][3] = {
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
        {"half 10 7", "A to 7", "half 7 7"},
        {"half 10 7", "take 3 from B", "half 10 4"},
        {"k-times 9", "2", "k-times k=3 7x6"},
        {"thirty-one 0", "to 5", "thirty-one 5x4x4x4x4x3x4"},
        {"rook 3x4 1x1", "A to (3, 1)", "rook 3x1 1x1"},
        {"nimble 3 5", "把 B 移到 2", "nimble 3 2"},
        {"welter 1 4 6", "to 1 3 4", "welter 1x3x4"},
        {"dollar 2 5", "A to none", "dollar none"},
        {"even-split 7 6", "split B into 2 + 2 + 2", "even-split 7 2 2 2"},
        {"turning-corners 2x2", "A to 0x1 0x2 2x1", "turning-corners 2x1 0x2 0x1"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_move_leads_to(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(an_illegal_move_is_answered_with_the_reason)
{
    static const char *const cases[][3] = {
        {"nim 3 0", "B 1", "B is empty"},
        {"nim 3 0", "A 0", "at least 1"},
        {"bash max=4 15 2", "A 5", "at most 4"},
        {"bash max=4 15 2", "B 5", "B has only 2"},
        {"auction max=3 bid=4 10", "to 4", "is 4 already"},
        {"auction max=3 bid=4 10", "to 8", "at most 3, to 7"},
        {"count max=3 said=7 30", "2", "To add 2, type \"+2\"."},
        {"count max=3 said=7 30", "4", "next number to say is 8"},
        {"count max=3 said=29 30", "2", "next number to say is 30"},
        {"count max=3 said=7 30", "11", "only as far as 10"},
        {"count max=3 said=7 30", "8 10", "is not a move"},
        {"count max=3 said=29 30", "+2", "past the target, 30"},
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
        {"moore k=2 3 4 5", "A1 B1 C1", "at most 2 heaps"},
        {"moore k=2 3 4 5", "A1 A2", "one amount for A"},
        {"moore k=2 3 4 5", "A1 B9", "B has only 4"},
        {"euclid 25 7", "B 7", "larger heap, A"},
        {"euclid 25 7", "A 10", "multiple of 7"},
        {"euclid 25 7", "A 28", "only 25"},
        {"turtles hthht", "A B", "B is on its back"},
        {"turtles hthht", "A B C", "at most 2 turtles"},
        {"ruler hthht", "D-E", "E shows tails"},
        {"ruler hthht", "A B D", "\"B-D\""},
        {"chomp 3 2", "A1", "poisoned"},
        {"chomp 3 2", "B3", "no chocolate at B3"},
        {"cram x../...", "A1 A2", "A1 is covered"},
        {"cram x../...", "A3 right", "A4 is off the board"},
        {"cram x../...", "A3 A 1e18", "off the board"},
        {"cram x../...", "A2 B3", "share a side"},
        {"cram x../...", "A2", "two free cells"},
        {"half 5 1", "A 3", "A can become: 4, 3"},
        {"half 5 1", "B 1", "B has no moves left"},
        {"no-repeat 4x4", "to 8", "not allowed"},
        {"even-split 6", "A to 4 2", "not allowed"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_move_refused(cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(a_games_own_reason_takes_the_place_of_the_rule)
{
    static const char *const cases[][3] = {
        {"wythoff 8 6", "to 3 5", "The queen moves in a straight line"},
        {"wythoff 8 6", "to 9 6", "The queen never goes right or up"},
        {"wythoff 8 6", "to 8 6", "The queen must move at least 1"},
        {"wythoff 8 6", "both 7", "The queen can go only 6 squares"},
        {"kiki 1x3", "down", "That step would take the coin off"},
        {"kiki 3x3", "left 2", "The coin moves one square"},
        {"paper 5x6", "row 5", "A is 5x6, so no row comes after row 5."},
        {"paper 5x6", "col 6", "A is 5x6, so no column comes after column 6."},
        {"paper 5x6", "col 0", "Rows and columns are counted from 1."},
        {"beads 1 12", "B 5", "5 does not divide 12"},
        {"beads 1 12", "B 0", "0 does not divide 12"},
        {"beads 1 12", "B 12", "Throw away one of the new heaps"},
        {"beads 1 12", "A 1", "A is a single bead"},
        {"merge 2 0 3", "A+B", "B is empty."},
        {"merge 2 0 3", "A+A", "Take one stone, or merge two different"},
        {"merge 2 0 3", "A 2", "Take just one stone"},
        {"endnim 0 2 3 4", "C 1", "C is in the middle. Take from an end: B or D."},
        {"endnim 0 2 3 4", "D 5", "D has only 4."},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = position_from(cases[i][0]);
        Move move;
        Error error;
        assert_false(move_read(&position, cases[i][1], &move, &error));
        assert_memory_equal(error.message, cases[i][2], strlen(cases[i][2]));
        position_free(&position);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_put_into_their_printed_form),
        cmocka_unit_test(impossible_positions_are_rejected),
        cmocka_unit_test(moves_are_put_into_their_written_form),
        cmocka_unit_test(typed_moves_lead_where_they_say),
        cmocka_unit_test(an_illegal_move_is_answered_with_the_reason),
        cmocka_unit_test(a_games_own_reason_takes_the_place_of_the_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
