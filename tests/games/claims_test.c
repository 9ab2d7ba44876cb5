/* Holds what explanations say of small positions against brute force. */
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "tests/games/trial.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#include <ctype.h>

/* One paragraph of a position's working. */
typedef struct {
    const Trial *trial;
    const BruteForce *brute;
    const State *state;
    bool misere;
    const char *text;
    Numbers numbers;    /* those in the text */
    const Block *table; /* the XOR table before it, or NULL */
} Said;

typedef enum {
    OF_A_LOSS,
    OF_A_WIN,
    OF_EITHER,
} Outcome;

typedef struct {
    const char *words;
    Outcome outcome;
    bool (*holds)(const Said *said); /* NULL if the outcome is all that it claims */

    /* For advice, which must fit some winning move. */
    bool (*advises)(const Said *said, const Part *part, const Move *move, const Part *after);
} Claim;

static const State *state_of(const BruteForce *brute, const Position *position)
{
    Position normal = *position;
    normal.misere = false;
    char *const text = notation_of(&normal);
    const State *const state = brute_force_find(brute, text);
    free(text);
    return state;
}

static const State *next_of(const Said *said, const State *state, size_t move)
{
    return &said->brute->states.items[state->next.items[move]];
}

/* Whether some move leaves a loss that is one in normal play too. */
static bool can_restore(const Said *said, const State *state)
{
    for (size_t i = 0; i < state->next.count; i++) {
        const State *const next = next_of(said, state, i);
        if (!next->wins[false] && !next->wins[said->misere]) {
            return true;
        }
    }
    return false;
}

static bool every_move_is_undone(const Said *said)
{
    bool undone = true;
    for (size_t i = 0; i < said->state->next.count; i++) {
        undone = undone && can_restore(said, next_of(said, said->state, i));
    }
    return undone;
}

static bool normal_play_wins(const Said *said)
{
    return can_restore(said, said->state);
}

static bool names_the_top_bit(const Said *said)
{
    return said->numbers.items[0] == number_top_bit(said->state->value) && normal_play_wins(said);
}

static bool has_answers(const Said *said, const State *lost)
{
    bool answered = lost->next.count > 0 && !lost->wins[said->misere];
    for (size_t i = 0; i < lost->next.count; i++) {
        answered = answered && next_of(said, lost, i)->next.count > 0;
    }
    return answered;
}

static bool must_move_last(const Said *said, const State *state)
{
    return said->misere && state->next.count == 1 && next_of(said, state, 0)->next.count == 0;
}

/* After the move that opens the paragraph, as in "B3 wins". */
static Position after_named_move(const Trial *trial, const char *text)
{
    const Move move =
        move_from(&trial->position, excerpt_of(text, strcspn(text, "w") - strlen(" ")).text);
    return position_after(&trial->position, &move);
}

static bool named_move_does_as_said(const Said *said)
{
    Position after = after_named_move(said->trial, said->text);
    const State *const left = state_of(said->brute, &after);
    position_free(&after);
    if (strstr(said->text, "no move at all") != NULL) {
        return left->next.count == 0 && !said->misere;
    }
    return (strstr(said->text, "just one move") != NULL ? must_move_last : has_answers)(said, left);
}

static bool every_try_has_an_answer(const Said *said)
{
    return has_answers(said, said->state);
}

static bool only_move_is_last(const Said *said)
{
    return must_move_last(said, said->state);
}

static bool next_move_is_last(const Said *said)
{
    return next_of(said, said->state, 0)->next.count == 0;
}

static size_t rows_above(const Said *said, Number least)
{
    size_t count = 0;
    for (size_t i = 0; i < said->table->terms.count; i++) {
        count += said->table->terms.items[i].value > least;
    }
    return count;
}

static bool counts_the_large_rows(const Said *said)
{
    const size_t large = strstr(said->text, "At least two") != NULL ? 2
                         : strstr(said->text, "Just one") != NULL   ? 1
                                                                    : 0;
    return MIN(rows_above(said, 1), 2) == large &&
           (rows_above(said, 0) == 0) == (strstr(said->text, "Nothing") != NULL);
}

/* After an XOR table, it is the value of just one piece. */
static bool ends_with_the_value(const Said *said)
{
    return said->table != NULL || LIST_LAST(&said->numbers) == said->state->value;
}

static bool sizes_are(const Part *part, Number a, Number b)
{
    return (part_number(part, 0) == a && part_number(part, 1) == b) ||
           (part_number(part, 0) == b && part_number(part, 1) == a);
}

static bool leaves_the_last_two_numbers(const Said *said, const Part *part UNUSED,
                                        const Move *move UNUSED, const Part *after)
{
    const Number *const last = &LIST_LAST(&said->numbers);
    return sizes_are(after, last[-1], last[0]);
}

static bool takes_the_last_number(const Said *said, const Part *part UNUSED, const Move *move,
                                  const Part *after UNUSED)
{
    return move->picks[0].at == LIST_LAST(&said->numbers);
}

static bool takes_the_first_number(const Said *said, const Part *part UNUSED, const Move *move,
                                   const Part *after UNUSED)
{
    return move->picks[0].at == said->numbers.items[0];
}

static bool fills_the_step_below(const Said *said, const Part *part UNUSED, const Move *move,
                                 const Part *after)
{
    const size_t step = move->picks[0].item;
    return step % 2 == 1 && part_number(after, step - 1) == LIST_LAST(&said->numbers);
}

static bool widens_the_gap(const Said *said, const Part *part, const Move *move, const Part *after)
{
    const size_t coin = move->picks[0].item;
    return coin + 1 < part->numbers.count &&
           part_number(after, coin + 1) - part_number(after, coin) - 1 == LIST_LAST(&said->numbers);
}

static bool leaves_only_singles(const Said *said UNUSED, const Part *part UNUSED,
                                const Move *move UNUSED, const Part *after)
{
    bool only = true;
    for (size_t i = 0; i < after->numbers.count; i++) {
        only = only && part_number(after, i) <= 1;
    }
    return only;
}

static bool takes_from_the_largest(const Said *said UNUSED, const Part *part, const Move *move,
                                   const Part *after UNUSED)
{
    bool largest = move->count == 1;
    for (size_t i = 0; i < part->numbers.count; i++) {
        largest = largest && part_number(part, i) <= part_number(part, move->picks[0].item);
    }
    return largest;
}

static bool merges_as_said(const Said *said, const Part *part, const Move *move,
                           const Part *after UNUSED)
{
    const int singles = strstr(said->text, "two singles") != NULL ? 2
                        : strstr(said->text, "a single") != NULL  ? 1
                                                                  : 0;
    return move->count == 2 && (part_number(part, move->picks[0].item) == 1) +
                                       (part_number(part, move->picks[1].item) == 1) ==
                                   singles;
}

static const Claim claims[] = {
    {"the reply evens it again.$", OF_A_LOSS, .holds = every_move_is_undone},
    {"the reply leaves an odd number of 1s", .outcome = OF_A_LOSS},
    {"column is odd. Leave", OF_A_WIN, .holds = names_the_top_bit},
    {"The highest odd column", OF_A_WIN, .holds = names_the_top_bit},
    {"At least two are above 1", OF_EITHER, .holds = counts_the_large_rows},
    {"Just one of these is above 1", OF_A_WIN, .holds = counts_the_large_rows},
    {"Nothing here is above 0", OF_A_WIN, .holds = counts_the_large_rows},
    {"the 1s are even in number", OF_A_WIN, .holds = counts_the_large_rows},
    {"the 1s are odd in number", OF_A_LOSS, .holds = counts_the_large_rows},
    {"that is the value here", OF_EITHER, .holds = ends_with_the_value},
    {" wins: ", OF_A_WIN, .holds = named_move_does_as_said},
    {"has an answer that beats it", OF_A_LOSS, .holds = every_try_has_an_answer},
    {"You have just one move", OF_A_LOSS, .holds = only_move_is_last},
    {"rest of their tries fail", .outcome = OF_A_WIN},
    {"rest of your tries fail", .outcome = OF_A_LOSS},
    {"Leave them equal", .outcome = OF_A_WIN},
    {"Always leave the", .outcome = OF_A_WIN},
    {"then copy each", .outcome = OF_A_WIN},
    {"A full bar is never safe", .outcome = OF_A_WIN},
    {"the other player copies", OF_A_LOSS, .holds = every_move_is_undone},
    {"makes it so again", OF_A_LOSS, .holds = every_move_is_undone},
    {"take the middle", .outcome = OF_A_WIN},
    {"can fill", OF_A_WIN, .advises = fills_the_step_below},
    {"can slide away", OF_A_WIN, .advises = widens_the_gap},
    {"Take what is left over", OF_A_WIN, .advises = takes_the_last_number},
    {"can all be taken at once", OF_A_WIN, .advises = takes_the_first_number},
    {"the answer finishes it", .outcome = OF_A_LOSS},
    {"it must be taken", OF_A_LOSS, .holds = only_move_is_last},
    {"reaches the safe bid", .outcome = OF_A_WIN},
    {"The bid is on", .outcome = OF_A_LOSS},
    {"reaches the safe number", .outcome = OF_A_WIN},
    {"The count is on", .outcome = OF_A_LOSS},
    {"is out of reach: the limit", .outcome = OF_A_LOSS},
    {"is within the limit", OF_A_WIN, .advises = takes_the_first_number},
    {"the whole block can be taken", .outcome = OF_A_WIN},
    {"Taking all the fits", OF_A_WIN, .advises = leaves_the_last_two_numbers},
    {"keep one fit back", OF_A_WIN, .advises = leaves_the_last_two_numbers},
    {"choice falls to the player to move", .outcome = OF_A_WIN},
    {"choice falls to the other player", .outcome = OF_A_LOSS},
    {"the next move ends the game", OF_EITHER, .holds = next_move_is_last},
    {"is a safe square, and", .outcome = OF_A_LOSS},
    {"A diagonal move keeps it", OF_A_WIN, .advises = leaves_the_last_two_numbers},
    {"The partner of", OF_A_WIN, .advises = leaves_the_last_two_numbers},
    {"That is safe, and no step", .outcome = OF_A_LOSS},
    {"one step from a safe square", .outcome = OF_A_WIN},
    {"the reply mends it.", OF_A_LOSS, .holds = every_move_is_undone},
    {"the reply mends it, until", .outcome = OF_A_LOSS},
    {"size with a wrong count", OF_A_WIN, .holds = normal_play_wins},
    {"the moment to leave only single stones", OF_A_WIN, .advises = leaves_only_singles},
    {"Only one heap is left", OF_A_WIN, .advises = leaves_only_singles},
    {"bringing the larger down", .outcome = OF_A_WIN},
    {"erge a single", OF_A_WIN, .advises = merges_as_said},
    {"erge two", OF_A_WIN, .advises = merges_as_said},
    {"take from the largest heap", OF_A_WIN, .advises = takes_from_the_largest},
    {"Take from the 3", OF_A_WIN, .advises = takes_from_the_largest},
    {"leaves nothing but singles", OF_A_WIN, .advises = leaves_only_singles},
    {"every move spoils them", .outcome = OF_A_LOSS},
    {"Cutting a square off its end", .outcome = OF_A_WIN},
    {"gives a strip away", .outcome = OF_A_LOSS},
    {"so an arrow leads to a safe 0", .outcome = OF_A_WIN},
    {"no arrow leads to another 0", .outcome = OF_A_LOSS},
};

static bool advice_wins(const Said *said, const Claim *claim)
{
    const Position *const position = &said->trial->position;
    bool wins = false;
    for (size_t i = 0; !wins && i < said->trial->legal.moves.count; i++) {
        const Move *const move = &said->trial->legal.moves.items[i];
        Position after = position_after(position, move);
        wins = claim->advises(said, &position->parts.items[move->part], move,
                              &after.parts.items[move->part]) &&
               !state_of(said->brute, &after)->wins[said->misere];
        position_free(&after);
    }
    return wins;
}

static void check_paragraph(Said said, bool *met)
{
    for (const char *at = said.text; *at != '\0';) {
        char *end = NULL;
        if (isdigit((unsigned char)*at)) {
            LIST_PUSH(&said.numbers, strtoll(at, &end, 10));
        }
        at = end != NULL ? end : at + 1;
    }
    Text ended = {0};
    text_printf(&ended, "%s$", said.text);
    for (size_t i = 0; i < LENGTH(claims); i++) {
        const Claim *const claim = &claims[i];
        if (strstr(text_string(&ended), claim->words) != NULL) {
            met[i] = true;
            trial_expect(said.trial,
                         claim->outcome != (said.state->wins[said.misere] ? OF_A_LOSS : OF_A_WIN) &&
                             (claim->holds == NULL || claim->holds(&said)) &&
                             (claim->advises == NULL || advice_wins(&said, claim)),
                         said.text);
        }
    }
    text_free(&ended);
    free(said.numbers.items);
}

/* The tries are those of the player who is lost: in a win, after the move just named. */
static void check_tries(const Said *said, const Block *table)
{
    const bool wins = said->state->wins[said->misere];
    const TableCell *const cells = table->cells.items;
    assert_string_equal(cells[0].text, wins ? "their try" : "your try");
    assert_string_equal(cells[1].text, wins ? "your answer" : "their answer");
    for (size_t cell = 2; cell < table->cells.count; cell += 2) {
        Position position = wins ? after_named_move(said->trial, said->text)
                                 : position_copy(&said->trial->position);
        for (size_t i = 0; i < 2; i++) {
            const Move move = move_from(&position, cells[cell + i].text);
            position_apply(&position, &move);
        }
        trial_expect(said->trial, !state_of(said->brute, &position)->wins[said->misere],
                     "an answer loses");
        position_free(&position);
    }
}

static void check_what_moves_leave(const Said *said, const Block *table)
{
    bool shows_a_win = false;
    for (size_t cell = 2; cell < table->cells.count; cell += 2) {
        const TableCell *const row = &table->cells.items[cell];
        if (strcmp(row[0].text, "...") != 0) {
            const Move move = move_from(&said->trial->position, row[0].text);
            Position after = position_after(&said->trial->position, &move);
            const bool loses = state_of(said->brute, &after)->wins[said->misere];
            assert_string_equal(row[1].text, loses ? "unsafe" : "safe");
            shows_a_win = shows_a_win || !loses;
            position_free(&after);
        }
    }
    trial_expect(said->trial, shows_a_win == said->state->wins[said->misere], "no win is shown");
}

static void check_table(const Said *said, const Block *table)
{
    if (strstr(table->cells.items[0].text, "try") != NULL) {
        check_tries(said, table);
    } else if (strcmp(table->cells.items[1].text, "leaves it") == 0) {
        check_what_moves_leave(said, table);
    }
}

static void check_working(Said said, bool *met)
{
    Explanation why = explanation_from(said.trial->solver, said.trial->text);
    for (size_t i = 0; i < why.blocks.count; i++) {
        const Block *const block = &why.blocks.items[i];
        if (block->kind == BLOCK_XOR) {
            Number total = 0;
            for (size_t row = 0; row < block->terms.count; row++) {
                total ^= block->terms.items[row].value;
            }
            trial_expect(said.trial, total == said.state->value, "the XOR is not the value");
            said.table = block;
        } else if (block->kind == BLOCK_TABLE) {
            check_table(&said, block);
        } else if (block->layer == LAYER_WORKING) {
            said.text = block->text;
            check_paragraph(said, met);
        }
    }
    explanation_free(&why);
}

TEST(what_a_working_says_is_true)
{
    static const char *const starts[] = {
        "nim 2 3 4",
        "apples 2 4",
        "lasker 2 6",
        "bash max=3 13",
        "bash max=2 4 5",
        "auction max=3 13",
        "count max=3 13",
        "subtract set=1,3,4 9 4",
        "subtract set=2..3 7 5",
        "kayles 9",
        "dawson 9",
        "grundy 10",
        "staircase 1 2 1 2",
        "georgia 2 5 8",
        "georgia 2 4 6 7",
        "fibonacci 22",
        "euclid 21 13",
        "euclid 25 7",
        "wythoff 8 9",
        "kiki 5x5",
        "moore k=2 2 3 3 2",
        "endnim 3 1 2 4",
        "merge 1 1 2 3",
        "chomp 4x4",
        "cram 3x4",
        "cram 1x8",
        "turtles hhhhh",
        "ruler hhhh",
        "beads 12 4",
        "paper 2x5",
        "paper 2x2 2x4",
        "graph edges=a-b,b-c,a-c,d-a,d-b d",
        "nim 2 + staircase 1 2",
        "bash max=2 4 + chomp 2 2",
        "nim 2 + paper 2x4",
        "half 5 8",
        "k-times 8",
        "no-repeat max=3 target=9 0",
        "knight 4x5",
        "dollar 4 1 3",
        "turning-corners 2x2",
        "even-split 12",
        "nim 2 + welter 2 4",
    };
    Solver *const solver = solver_new();
    bool met[LENGTH(claims)] = {false};
    for (size_t i = 0; i < LENGTH(starts); i++) {
        BruteForce brute = {0};
        Trial start = trial_open(solver, starts[i], false);
        brute_force_add(&brute, start.text);
        trial_close(&start);
        for (size_t id = 0; id < brute.states.count; id++) {
            const State *const reached = &brute.states.items[id];
            for (int misere = false; misere <= (strstr(reached->text, "paper") == NULL); misere++) {
                Trial trial = trial_open(solver, reached->text, misere);
                check_working((Said){&trial, &brute, reached, misere, .text = ""}, met);
                trial_close(&trial);
            }
        }
        brute_force_free(&brute);
    }
    solver_free(solver);
    for (size_t i = 0; i < LENGTH(claims); i++) {
        if (!met[i]) {
            fail_msg("No working says \"%s\".", claims[i].words);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_a_working_says_is_true)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
