#include "tests/games/trial.h"

#include "base/columns.h"
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "solve/explain.h"
#include "solve/opponent.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#define MISERE "misere "

enum {
    MAX_MOVES = 2000,
    MAX_MOVES_SAMPLED = 12,
    PANEL_WIDTH = 32,
    FURTHEST_STRAY_PICK = 12,
};

void trial_expect(const Trial *trial, bool holds, const char *fault)
{
    if (!holds) {
        fail_msg("%s: %s", trial->text, fault);
    }
}

Trial trial_open(Solver *solver, const char *text, bool misere)
{
    Trial trial = {.solver = solver, .position = position_from(text), .legal.limit = MAX_MOVES};
    trial.position.misere = trial.position.misere || misere;
    trial.text = notation_of(&trial.position);
    position_list_moves(&trial.position, &trial.legal);

    Position again = position_from(trial.text);
    assert_position(&again, trial.text);
    position_free(&again);
    return trial;
}

void trial_close(Trial *trial)
{
    position_free(&trial->position);
    free(trial->text);
    move_list_free(&trial->legal);
}

static const State *state_of(const Trial *trial, const BruteForce *brute, const char *text)
{
    const State *state =
        brute_force_find(brute, text + (trial->position.misere ? strlen(MISERE) : 0));
    if (state == NULL) {
        fail_msg("%s: by the oracle, no move leads to %s", trial->text, text);
    }
    return state;
}

static const State *state_after(const Trial *trial, const BruteForce *brute, const Move *move)
{
    Position after = position_after(&trial->position, move);
    char *text = notation_of(&after);
    const State *state = state_of(trial, brute, text);
    free(text);
    position_free(&after);
    return state;
}

static size_t times_listed(const MoveList *list, const Move *move)
{
    size_t times = 0;
    for (size_t i = 0; i < list->moves.count; i++) {
        times += move_equal(&list->moves.items[i], move);
    }
    return times;
}

static void fail_at_move(const Trial *trial, const Move *move, const char *what)
{
    Text text = {0};
    move_write(&trial->position, move, &text);
    fail_msg("%s: \"%s\" %s", trial->text, text_string(&text), what);
}

/* Strikes each move's result off the oracle's list, and checks whether it is said to win. */
static void check_moves(const Trial *trial, const BruteForce *brute, const State *state,
                        const MoveList *winning)
{
    bool struck[MAX_MOVES] = {false};
    size_t wins = 0;
    for (size_t i = 0; i < trial->legal.moves.count; i++) {
        const Move *move = &trial->legal.moves.items[i];
        const State *after = state_after(trial, brute, move);
        size_t entry = 0;
        while (entry < state->next.count &&
               (struck[entry] || &brute->states.items[state->next.items[entry]] != after)) {
            entry++;
        }
        if (entry == state->next.count) {
            fail_at_move(trial, move, "is not among the oracle's moves");
        }
        struck[entry] = true;
        const size_t expected = !after->wins[trial->position.misere];
        if (times_listed(winning, move) != expected) {
            fail_at_move(trial, move, expected ? "wins, but is not listed once" : "does not win");
        }
        wins += expected;
    }
    trial_expect(trial, trial->legal.moves.count == state->next.count, "the oracle has more moves");
    trial_expect(trial, winning->moves.count == wins, "an illegal move is said to win");
}

void trial_check_solution(const Trial *trial, const BruteForce *brute)
{
    const Position *position = &trial->position;
    const State *state = state_of(trial, brute, trial->text);
    Error error;
    bool wins = false;
    trial_expect(trial, state->next.count <= MAX_MOVES, "it is too large a start");
    trial_expect(trial, solver_wins(trial->solver, position, &wins, &error), error.message);
    trial_expect(trial, wins == state->wins[position->misere], "the outcome is wrong");
    trial_expect(trial, position_is_over(position) == (state->next.count == 0),
                 "the end is misjudged");

    Number value = 0;
    value = solver_value(trial->solver, position, &value) ? value : NO_VALUE;
    trial_expect(trial, value == (position->misere ? NO_VALUE : state->value),
                 "the value is wrong");

    MoveList winning = {.limit = MAX_MOVES};
    trial_expect(trial, solver_winning_moves(trial->solver, position, &winning, &error),
                 error.message);
    check_moves(trial, brute, state, &winning);
    move_list_free(&winning);
}

static Move computer_move(const Trial *trial, Random *random)
{
    Move move = {0};
    Error error;
    trial_expect(trial,
                 opponent_choose(trial->solver, &trial->position,
                                 (Opponent){.kind = PLAYER_PERFECT}, random, &move, &error) &&
                     position_check_move(&trial->position, &move, &error),
                 error.message);
    return move;
}

void trial_check_opponent(const Trial *trial, const BruteForce *brute, Random *random)
{
    const bool misere = trial->position.misere;
    if (trial->legal.moves.count > 0 && state_of(trial, brute, trial->text)->wins[misere]) {
        const Move move = computer_move(trial, random);
        if (state_after(trial, brute, &move)->wins[misere]) {
            fail_at_move(trial, &move, "is the computer's move, and throws the win away");
        }
    }
}

static void check_move_text(const Trial *trial, const Move *move)
{
    Text text = {0};
    Move read = {0};
    Error error;
    move_write(&trial->position, move, &text);
    if (!move_read(&trial->position, text_string(&text), &read, &error)) {
        fail_at_move(trial, move, error.message);
    }
    if (!move_equal(&read, move)) {
        fail_at_move(trial, move, "reads back as another move");
    }
    text_truncate(&text, 0);
    move_word(&trial->position, move, NULL, &text);
    trial_expect(trial, text.length > 0 && text.bytes[text.length - 1] == '.',
                 "a move has no sentence");
    move_word(&trial->position, move, "Ada", &text);
    assert_contains(text_string(&text), ".Ada ");
    text_free(&text);
}

void trial_check_move_texts(const Trial *trial)
{
    for (size_t i = 0; i < trial->legal.moves.count; i++) {
        check_move_text(trial, &trial->legal.moves.items[i]);
    }
}

/* Forwards and backwards from each pick, which is every order of up to three. */
static void check_orders(const Trial *trial, const Move *move, Offers *offers)
{
    const Part *part = &trial->position.parts.items[move->part];
    for (size_t order = 0; order < 2 * move->count; order++) {
        Move held = {.part = move->part};
        for (size_t i = 0; i < move->count; i++) {
            const size_t along = order % 2 == 0 ? i : move->count - i;
            const Pick pick = move->picks[(order / 2 + along) % move->count];
            part_offers(part, &held, pick.item, offers);
            if (!offers_contain(offers, pick.at)) {
                fail_at_move(trial, move, "cannot be picked in every order");
            }
            move_add_pick(&held, pick.item, pick.at);
        }
    }
}

static bool some_move_holds(const Trial *trial, const Move *held, size_t item, Number at)
{
    for (size_t i = 0; i < trial->legal.moves.count; i++) {
        const Move *move = &trial->legal.moves.items[i];
        if (move->part == held->part && move_has_pick(move, item, at) &&
            (held->count == 0 || move_has_pick(move, held->picks[0].item, held->picks[0].at))) {
            return !move_has_pick(held, item, at);
        }
    }
    return false;
}

/* With no pick held, or one. */
static void check_no_dead_ends(const Trial *trial, const Move *held, Offers *offers)
{
    const Part *part = &trial->position.parts.items[held->part];
    for (size_t item = 0; item < part_item_count(part); item++) {
        part_offers(part, held, item, offers);
        for (Number i = 0; i < offers_count(offers); i++) {
            trial_expect(trial, some_move_holds(trial, held, item, offers_nth(offers, i)),
                         "a pick is offered that no move holds");
        }
    }
}

static void check_stray_picks(const Trial *trial, size_t part)
{
    for (size_t item = 0; item < part_item_count(&trial->position.parts.items[part]); item++) {
        for (Number at = -2; at <= FURTHEST_STRAY_PICK; at++) {
            Move move = move_make(item, at);
            move.part = part;
            Error error = {0};
            const bool legal = position_check_move(&trial->position, &move, &error);
            trial_expect(trial, legal == (times_listed(&trial->legal, &move) == 1),
                         "the check of a move and the list of moves disagree");
            trial_expect(trial, legal || error.message[0] != '\0', "a refusal has no reason");
        }
    }
}

void trial_check_picks(const Trial *trial)
{
    Offers offers = {0};
    for (size_t part = 0; trial->legal.moves.count > 0 && part < trial->position.parts.count;
         part++) {
        check_no_dead_ends(trial, &(Move){.part = part}, &offers);
        check_stray_picks(trial, part);
    }
    for (size_t i = 0; i < trial->legal.moves.count; i++) {
        Move move = trial->legal.moves.items[i];
        check_orders(trial, &move, &offers);
        if (rules_have(trial->position.parts.items[move.part].rules, TRAIT_MULTI_PICK)) {
            move.picks[0] = move.picks[i % MAX(move.count, 1)];
            move.count = 1;
            check_no_dead_ends(trial, &move, &offers);
        }
    }
    free(offers.items);
}

static void check_scenes(const Trial *trial, const Part *part)
{
    for (size_t variant = 0, variants = 1; variant < variants; variant++) {
        Scene scene = scene_of(part, variant);
        variants = scene.variants;
        trial_expect(trial, variants > 0 && scene.items.count > 0, "a scene is empty");
        for (size_t item = 0; item < scene.items.count; item++) {
            trial_expect(trial, scene.items.items[item].size >= 0, "a scene has a negative size");
        }
        scene_free(&scene);
    }
}

static void check_explanation(const Trial *trial, const Explanation *why)
{
    bool has_layer[LAYER_COUNT] = {false};
    for (size_t i = 0; i < why->blocks.count; i++) {
        has_layer[why->blocks.items[i].layer] = true;
    }
    for (Layer layer = LAYER_VERDICT; trial->legal.moves.count > 0 && layer < LAYER_COUNT;
         layer++) {
        trial_expect(trial, has_layer[layer], "the explanation lacks a layer");
    }
    for (size_t i = 0; i < why->marks.count; i++) {
        const Mark *mark = &why->marks.items[i];
        trial_expect(trial,
                     mark->part < trial->position.parts.count && mark->item >= 0 && mark->step >= 0,
                     "a mark is off the board");
    }
    Typeset typeset = typeset_explanation(why, LAYER_VERDICT, LAYER_MOVES, PANEL_WIDTH);
    for (size_t i = 0; i < typeset.spans.count; i++) {
        const Span *span = &typeset.spans.items[i];
        trial_expect(trial, span->column + columns_width(span->text) <= PANEL_WIDTH,
                     "the explanation is wider than the panel");
    }
    typeset_free(&typeset);
}

void trial_check_display(const Trial *trial)
{
    for (size_t part = 0; part < trial->position.parts.count; part++) {
        check_scenes(trial, &trial->position.parts.items[part]);
    }
    Explanation why = {0};
    Error error;
    trial_expect(trial,
                 explain_position(trial->solver, &trial->position, LAYER_MOVES, &why, &error),
                 error.message);
    check_explanation(trial, &why);
    explanation_free(&why);
}

static bool move_wins(const Trial *trial, const Move *move)
{
    bool wins = false;
    Error error;
    trial_expect(trial,
                 position_check_move(&trial->position, move, &error) &&
                     solver_move_wins(trial->solver, &trial->position, move, &wins, &error),
                 error.message);
    check_move_text(trial, move);
    return wins;
}

void trial_check_consistency(const Trial *trial)
{
    MoveList winning = {.limit = MAX_MOVES_SAMPLED};
    Error error;
    bool wins = false;
    trial_expect(trial,
                 solver_wins(trial->solver, &trial->position, &wins, &error) &&
                     solver_winning_moves(trial->solver, &trial->position, &winning, &error),
                 error.message);
    for (size_t i = 0; i < winning.moves.count; i++) {
        trial_expect(trial, move_wins(trial, &winning.moves.items[i]), "a winning move loses");
    }
    if (trial->legal.moves.count > 0) {
        Random random = {1};
        trial_expect(trial, wins == (winning.moves.count > 0),
                     "the outcome and the moves disagree");
        const Move chosen = computer_move(trial, &random);
        trial_expect(trial, move_wins(trial, &chosen) == wins,
                     "the computer's move changes the outcome");
        for (int i = 0; i < MAX_MOVES_SAMPLED && !winning.overflowed; i++) {
            const Move move = position_random_move(&trial->position, &random);
            trial_expect(trial, move_wins(trial, &move) == (times_listed(&winning, &move) == 1),
                         "a winning move is not listed");
        }
    }
    move_list_free(&winning);
}
