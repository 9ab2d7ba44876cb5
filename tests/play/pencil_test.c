/* The pencil's marks: how they are made in words, and which of them outlast a move. */
#include "games/registry.h"
#include "play/pencil_text.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "tests/support/test.h"

static Pencil pencil_on(const char *notation)
{
    Position position;
    Error error;
    assert_true(notation_read_loosely(&all_games, notation, &position, &error));
    Pencil pencil = {0};
    pencil_follow(&pencil, &position);
    position_free(&position);
    return pencil;
}

static void mark(Pencil *pencil, const char *typed)
{
    Error error;
    if (!pencil_read(pencil, typed, &error)) {
        fail_msg("%s", error.message);
    }
}

static void play(Pencil *pencil, const char *text)
{
    Move move;
    Error error;
    assert_true(move_read(&pencil->position, text, &move, &error));
    Position after = position_after(&pencil->position, &move);
    pencil_follow(pencil, &after);
    position_free(&after);
}

static void expect_marks(const Pencil *pencil, const char *words)
{
    Text text = {0};
    pencil_word(pencil, &text);
    assert_string_equal(text_string(&text), words);
    text_free(&text);
}

TEST(marks_outlast_a_move_just_where_they_still_hold)
{
    static const char *const rows[][4] = {
        {"bash max=3 12", "8", "A 1", "8 is marked safe."},
        {"bash max=3 12", "a 4 4", "A 1", ""},
        {"nim 3 6", "B 4+2", "A 1", "B is cut into 4 + 2."},
        {"nim 3 6", "b = 6", "B 1", ""},
        {"wythoff 7 5", "5 3", "A 1", "5 3 is marked safe."},
        {"auction max=3 10", "6 = 0", "A 2", "6 is marked with the value 0."},
        {"graph edges=b-a,c-b c c", "B=1", "A to b", "b is marked with the value 1."},
        {"chomp 3 3", "2 2", "B3", ""},
        {"lasker 5 4", "B", "A split 2", "C is marked."},
        {"lasker 5 4", "A", "B split 1", "A is marked."},
        {"lasker 4 4", "A", "A split 1", ""},
        {"nim 2 + kayles 4", "B = 1", "A 1", "B is marked with the value 1."},
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Pencil pencil = pencil_on(rows[i][0]);
        mark(&pencil, rows[i][1]);
        assert_true(pencil.page.marks.count > 0);
        play(&pencil, rows[i][2]);
        expect_marks(&pencil, rows[i][3]);
        pencil_free(&pencil);
    }
}

TEST(a_square_is_named_as_its_game_names_it)
{
    static const char *const rows[][3] = {{"wythoff 7 5", "wythoff 6 2", "6 2"},
                                          {"kiki 4x6", "kiki 2x5", "2x5"}};
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Pencil pencil = pencil_on(rows[i][0]);
        Pencil there = pencil_on(rows[i][1]);
        PencilPoint point;
        mark(&pencil, rows[i][2]);
        assert_true(pencil_find_token(&there.position, &point));
        pencil_toggle(&pencil, point);
        expect_marks(&pencil, "");
        pencil_free(&pencil);
        pencil_free(&there);
    }
}

TEST(a_block_that_loses_its_twin_is_alone_again)
{
    Pencil pencil = pencil_on("nim 3 6 4");
    mark(&pencil, "A 2 1");
    mark(&pencil, "B 4 2");
    mark(&pencil, "C 4");
    assert_false(pencil_pair(&pencil, (PencilPoint){0, 0, 1}, (PencilPoint){0, 0, 2}));
    assert_false(pencil_pair(&pencil, (PencilPoint){0, 0, 1}, (PencilPoint){0, 1, 1}));
    assert_true(pencil_pair_size(&pencil, 2) && pencil_pair_size(&pencil, 4));
    assert_false(pencil_pair_size(&pencil, 2) || pencil_pair_size(&pencil, 1));
    pencil_mend(&pencil, (PencilPoint){0, 1, 6});
    expect_marks(&pencil, "A is cut into an unpaired 2 + an unpaired 1. B is cut into a paired 4. "
                          "C is cut into a paired 4.");
    play(&pencil, "C 1");
    expect_marks(&pencil, "A is cut into 2 + 1. B is cut into 4.");
    pencil_free(&pencil);
}

TEST(what_cannot_be_marked_is_refused_and_changes_nothing)
{
    static const char *const rows[][3] = {
        {"nim 3 4", "C", "nothing called \"c\""},
        {"nim 3 4", "2", "nothing called"},
        {"nim 3 4", "A 2 2", "heap of 3 cannot be cut"},
        {"nim 3 4", "A 0", "cannot be cut"},
        {"nim 3 4", "A = x", "\"x\""},
        {"nim 9", "10", "nothing called"},
        {"kayles 5", "A 2 3", "nothing called"},
        {"wythoff 3 5", "4 1", "nothing called"},
        {"kiki 3x3", "0 1", "nothing called"},
        {"chomp 3 1", "2 2", "nothing called"},
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Pencil pencil = pencil_on(rows[i][0]);
        Error error;
        assert_false(pencil_read(&pencil, rows[i][1], &error));
        assert_contains(error.message, rows[i][2]);
        expect_marks(&pencil, "");
        pencil_free(&pencil);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_outlast_a_move_just_where_they_still_hold),
        cmocka_unit_test(a_square_is_named_as_its_game_names_it),
        cmocka_unit_test(a_block_that_loses_its_twin_is_alone_again),
        cmocka_unit_test(what_cannot_be_marked_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
