#include "core/opponent.h"

#include "core/play.h"

#include <strings.h>

enum {
    MOST_CANDIDATES = 64,
    PIECES_TO_WEIGH = 20000, /* over all the candidates, which bounds the time to choose */
    REPLIES_COUNTED = 16,
    ODDS_OF_A_SLIP = 3,

    /* Past so many moves to choose from, a game is long enough to be worth shortening. */
    LONG_WHEN_LOSING = 60,
    LONG_WHEN_WINNING = 200,

    /* Weighing replies is a luxury, so a search gets little time for it. */
    STEPS_FOR_REPLIES = 200000000,
};

/* The cost of a losing move is the share of replies that win, from 0 to 1, plus these. */
enum {
    COST_OF_AN_INSTANT_REPLY = 2,
    COST_OF_LOSING_AT_ONCE = 5,
};

static const char *const kind_names[PLAYER_KIND_COUNT] = {
    [PLAYER_HUMAN] = "human",
    [PLAYER_PERFECT] = "perfect",
    [PLAYER_FALLIBLE] = "fallible",
    [PLAYER_RANDOM] = "random",
};

const char *player_kind_name(PlayerKind kind)
{
    return kind_names[kind];
}

bool player_kind_parse(const char *name, PlayerKind *kind)
{
    for (PlayerKind each = 0; each < PLAYER_KIND_COUNT; each++) {
        if (strcasecmp(name, kind_names[each]) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

static size_t candidate_limit(const Position *position)
{
    const size_t affordable = PIECES_TO_WEIGH / position_piece_count(position);
    return MAX(MIN(affordable, (size_t)MOST_CANDIDATES), 1);
}

/* Whether the move puts a goal within the other player's reach, as a strip of paper does. */
static bool gives_away(const Part *part, const Move *move)
{
    if (part->rules->goal_state == NULL) {
        return false;
    }
    const bool independent = rules_have(part->rules, TRAIT_INDEPENDENT);
    const Part touched = independent ? part_view_of_piece(part, move->picks[0].item) : *part;
    Move local = *move;
    for (size_t i = 0; independent && i < local.count; i++) {
        local.picks[i].item = 0;
    }
    Part after = part_copy(&touched);
    part->rules->apply(&after, &local);
    const bool in_reach = part->rules->goal_state(&after) == GOAL_IN_REACH;
    part_free(&after);
    return in_reach;
}

/* A sample can miss the few safe moves of a large position, so try the middle of every offer. */
static void add_a_safe_move(const Position *position, Random *random, MoveList *list)
{
    Offers offers = {0};
    bool found = false;
    for (size_t i = 0; i < position->parts.count && !found; i++) {
        const Part *const part = &position->parts.items[i];
        for (size_t item = 0; item < part_item_count(part) && !found; item++) {
            part_offers(part, NULL, item, &offers);
            for (size_t k = 0; k < offers.count && !found; k++) {
                const Offers one = {&offers.items[k], 1, 0};
                Move move = move_make(item, offers_nth(&one, offers_count(&one) / 2));
                move.part = i;
                part_finish_move(part, random, &move);
                found = !gives_away(part, &move);
                list->moves.items[0] = found ? move : list->moves.items[0];
            }
        }
    }
    free(offers.items);
}

/* Every move where there are few, and otherwise a sample. */
static void list_candidates(const Position *position, Random *random, MoveList *list)
{
    position_list_moves(position, list);
    if (list->overflowed) {
        for (size_t i = 0; i < list->moves.count; i++) {
            list->moves.items[i] = position_random_move(position, random);
        }
        const Move *const first = &list->moves.items[0];
        if (gives_away(&position->parts.items[first->part], first)) {
            add_a_safe_move(position, random, list);
        }
    }
}

static double cost_of_losing(Solver *solver, const Position *after)
{
    if (position_is_over(after) || position_goal(after) == GOAL_IN_REACH) {
        return COST_OF_LOSING_AT_ONCE;
    }
    MoveList replies = {.limit = REPLIES_COUNTED};
    Error unknown;
    double cost = 1;
    if (solver_winning_moves(solver, after, &replies, &unknown)) {
        cost = MIN((double)replies.moves.count / position_breadth(after), 1);
    }
    bool instant = false;
    for (size_t i = 0; i < replies.moves.count && !instant; i++) {
        Position answered = position_after(after, &replies.moves.items[i]);
        instant = position_is_over(&answered);
        position_free(&answered);
    }
    move_list_free(&replies);
    return cost + (instant ? COST_OF_AN_INSTANT_REPLY : 0);
}

/* The candidate of least cost; among equals, any. */
static Move cheapest(Solver *solver, const Position *position, const MoveList *candidates,
                     bool winning, Random *random)
{
    const double breadth = position_breadth(position);
    const bool is_long = breadth > (winning ? LONG_WHEN_WINNING : LONG_WHEN_LOSING);
    size_t best = 0;
    size_t equals = 0;
    double least = 0;
    for (size_t i = 0; i < candidates->moves.count; i++) {
        Position after = position_after(position, &candidates->moves.items[i]);
        const double cost = (winning ? 0 : cost_of_losing(solver, &after)) +
                            (is_long ? MIN(position_breadth(&after) / breadth, 1) : 0);
        position_free(&after);
        if (i == 0 || cost < least) {
            least = cost;
            equals = 0;
        }
        if (cost <= least && random_index(random, ++equals) == 0) {
            best = i;
        }
    }
    return candidates->moves.items[best];
}

static bool choose_perfectly(Solver *solver, const Position *position, Random *random, Move *move,
                             Error *error)
{
    MoveList candidates = {.limit = candidate_limit(position)};
    const bool solved = solver_winning_moves(solver, position, &candidates, error);
    if (solved) {
        const bool winning = candidates.moves.count > 0;
        if (!winning) {
            list_candidates(position, random, &candidates);
        }
        solver_begin(solver, STEPS_FOR_REPLIES);
        *move = candidates.moves.count == 1
                    ? candidates.moves.items[0]
                    : cheapest(solver, position, &candidates, winning, random);
        solver_end(solver);
    }
    move_list_free(&candidates);
    return solved;
}

bool opponent_choose(Solver *solver, const Position *position, PlayerKind kind, Random *random,
                     Move *move, Error *error)
{
    if (kind == PLAYER_RANDOM ||
        (kind == PLAYER_FALLIBLE && random_index(random, ODDS_OF_A_SLIP) == 0)) {
        *move = position_random_move(position, random);
        return true;
    }
    return choose_perfectly(solver, position, random, move, error);
}

bool opponent_best(Solver *solver, const Position *position, Move *move, Error *error)
{
    Random fixed = {0};
    return choose_perfectly(solver, position, &fixed, move, error);
}
