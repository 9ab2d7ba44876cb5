/* A ruleset that gives only its moves joins the catalogue at run time, and is a whole game. */
#include "games/registry.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "solve/solver.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#include <stdio.h>

static void offer_up_to_half(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    offers_add(offers, 1, part_number(part, item) / 2);
}

static void take(Part *part, const Move *move)
{
    part->numbers.items[move->picks[0].item] -= move->picks[0].at;
}

static const Ruleset half = {
    .name = "half",
    .example = "half 10 7",
    .offer = offer_up_to_half,
    .apply = take,
};

static int add_half(void **state UNUSED)
{
    Error error;
    return registry_add((Game){.rules = &half}, &error) ? 0 : -1;
}

TEST(it_is_read_and_solved_in_a_sum)
{
    Position position = position_from("HALF 7 + nim 2");
    Solver *const solver = solver_new();
    MoveList winning = {.limit = 2};
    Error error;
    assert_position(&position, "half 7 + nim 2");
    assert_true(solver_winning_moves(solver, &position, &winning, &error));
    const Move expected = move_from(&position, "B 2");
    assert_true(winning.moves.count > 0);
    assert_true(move_equal(&winning.moves.items[winning.moves.count - 1], &expected));
    assert_unreadable("halt 3", STATUS_BAD_INPUT, "Did you mean \"half\"?");
    move_list_free(&winning);
    solver_free(solver);
    position_free(&position);
}

TEST(it_has_words_and_move_text)
{
    Position position = position_from(half.example);
    Move move = move_from(&position, "3 from b");
    Text text = {0};
    Error error;
    position_word_title(&position, &text);
    move_write(&position, &move, &text);
    move_word(&position, &move, NULL, &text);
    move_word(&position, &move, "Ann", &text);
    assert_string_equal(text_string(&text), "half"
                                            "B 3"
                                            "Play B 3."
                                            "Ann played B 3.");
    assert_false(move_read(&position, "B 4", &move, &error));
    assert_contains(error.message, "Make one of the moves on offer.");
    assert_false(move_read(&position, "B", &move, &error));
    assert_contains(error.message, "Type a label and a number");
    text_free(&text);
    position_free(&position);
}

TEST(it_is_dealt_in_every_size)
{
    for (Size size = SIZE_SMALL; size < SIZE_COUNT; size++) {
        Part part = part_make(&half);
        Error error;
        part_deal(&part, size, &(Random){1});
        assert_true(part_normalise(&part, &error));
        assert_int_equal(part_piece_count(&part), 2 + size);
        part_free(&part);
    }
}

TEST(a_name_that_is_taken_is_refused)
{
    static const Ruleset clashes[] = {{.name = "half"}, {.name = "stairs"}, {.name = "misere"}};
    const size_t count = all_games.count;
    for (size_t i = 0; i < LENGTH(clashes); i++) {
        Error error;
        assert_false(registry_add((Game){.rules = &clashes[i]}, &error));
        assert_contains(error.message, "is taken");
    }
    assert_int_equal(all_games.count, count);
}

TEST(the_catalogue_fills_without_moving)
{
    static Ruleset more[REGISTRY_MAX_GAMES];
    static char names[REGISTRY_MAX_GAMES][sizeof "extraaa"];
    const Game *const first = all_games.games;
    Error error;
    size_t added = 0;
    do {
        snprintf(names[added], sizeof names[0], "extra%c%c", 'a' + (int)(added / 26),
                 'a' + (int)(added % 26));
        more[added].name = names[added];
    } while (registry_add((Game){.rules = &more[added++]}, &error));
    assert_int_equal(error.status, STATUS_BEYOND_LIMIT);
    assert_int_equal(all_games.count, REGISTRY_MAX_GAMES);
    assert_ptr_equal(all_games.games, first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_read_and_solved_in_a_sum),
        cmocka_unit_test(it_has_words_and_move_text),
        cmocka_unit_test(it_is_dealt_in_every_size),
        cmocka_unit_test(a_name_that_is_taken_is_refused),
        cmocka_unit_test(the_catalogue_fills_without_moving),
    };
    return cmocka_run_group_tests(tests, add_half, NULL);
}
