/* Far enough into a sum, a piece's label spells a word that moves use, such as TO, ROW or FROM. */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

enum {
    LETTERS = 26,
    LABELS_BEFORE = 2, /* so that the word falls on a game's later pieces too */
};

static const char *const words[] = {
    "c",    "d",    "h",    "l",    "r",    "v",    "x",    "ab",   "at",   "by",
    "dl",   "to",   "up",   "and",  "bid",  "col",  "cut",  "row",  "both", "diag",
    "down", "each", "flip", "from", "into", "join", "left", "take", "turn", "with",
};

static size_t index_of_label(const char *word)
{
    size_t ordinal = 0;
    for (; *word != '\0'; word++) {
        ordinal = ordinal * LETTERS + (size_t)(*word - 'a') + 1;
    }
    return ordinal - 1;
}

static void check_round_trips(const Position *position)
{
    MoveList list = {.limit = SIZE_MAX};
    Text text = {0};
    position_list_moves(position, &list);
    for (size_t i = 0; i < list.moves.count; i++) {
        Move read;
        Error error = {0};
        text_truncate(&text, 0);
        move_write(position, &list.moves.items[i], &text);
        if (!move_read(position, text.bytes, &read, &error) ||
            !move_equal(&read, &list.moves.items[i])) {
            fail_msg("%s: \"%s\" does not read back. %s", position->parts.items[0].rules->name,
                     text.bytes, error.message);
        }
    }
    text_free(&text);
    move_list_free(&list);
}

TEST(a_move_reads_back_whatever_its_label_spells)
{
    for (size_t game = 0; game < all_games.count; game++) {
        Position position = position_from(all_games.games[game].rules->example);
        Part *const part = &position.parts.items[0];
        for (size_t word = 0; word < LENGTH(words); word++) {
            for (size_t before = 0; before <= LABELS_BEFORE; before++) {
                part->first_label = index_of_label(words[word]) - before;
                check_round_trips(&position);
            }
        }
        position_free(&position);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_reads_back_whatever_its_label_spells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
