#include "solve/naive.h"

#include "rules/legal_moves.h"
#include "solve/likeness.h"

enum {
    MOST_MOVES = 1000
};

/* How a move looks at a glance, from worst to best. */
typedef enum {
    SIGHT_LOSES, /* it ends the game, or gives its goal away */
    SIGHT_UNCLEAR,
    SIGHT_FORCES, /* it leaves only a move that loses at once */
    SIGHT_WINS,
} Sight;

static int count_fallacies(const Part *part)
{
    const Fallacy *const fallacies = part->rules->theory.fallacies;
    int count = 0;
    while (fallacies != NULL && fallacies[count].cause != NULL &&
           NAIVE_FALLACY + count < NAIVE_MAX) {
        count++;
    }
    return count;
}

NaiveSet naive_players(const Position *position)
{
    NaiveSet players = 0;
    for (size_t i = 0; i < position->parts.count; i++) {
        players |= naive_bit(NAIVE_FALLACY + count_fallacies(&position->parts.items[i])) - 1;
    }
    return position->parts.count > 1 ? players : players & ~naive_bit(NAIVE_APART);
}

static bool has_only_the_last_move(const Position *position)
{
    MoveList moves = {.limit = 1};
    position_list_moves(position, &moves);
    bool only = !moves.overflowed;
    if (only) {
        Position after = position_after(position, &moves.moves.items[0]);
        only = position_is_over(&after);
        position_free(&after);
    }
    move_list_free(&moves);
    return only;
}

static Sight glance_at(const Position *after, bool wins)
{
    if (position_is_over(after)) {
        return wins ? SIGHT_WINS : SIGHT_LOSES;
    }
    if (position_goal(after) == GOAL_IN_REACH) {
        return SIGHT_LOSES;
    }
    return wins && after->misere && has_only_the_last_move(after) ? SIGHT_FORCES : SIGHT_UNCLEAR;
}

static bool share_an_item(const Move *a, const Move *b)
{
    return a->part == b->part && a->picks[0].item == b->picks[0].item;
}

/* Those who go by where a move stands in the list. */
static NaiveSet habits_choosing(const MoveList *legal, size_t index)
{
    const Move *const move = &legal->moves.items[index];
    const bool least = index == 0 || !share_an_item(move - 1, move);
    const bool most = index + 1 == legal->moves.count || !share_an_item(move, move + 1);
    return (index == 0 ? naive_bit(NAIVE_ENTER) : 0) | (least ? naive_bit(NAIVE_LEAST) : 0) |
           (most ? naive_bit(NAIVE_MOST) : 0);
}

static bool is_safe_alone(Solver *solver, Part *part, bool misere)
{
    const Position alone = position_view_of_part(part, misere);
    return solver_is_safe(solver, &alone);
}

/* Those who go by what a move leaves. */
static NaiveSet rules_choosing(Solver *solver, const Position *before, const Move *move,
                               const Position *after)
{
    Part *const left = &after->parts.items[move->part];
    NaiveSet players = position_is_mirrored(after) ? naive_bit(NAIVE_MIRROR) : 0;
    if (after->parts.count > 1 && is_safe_alone(solver, left, after->misere)) {
        players |= naive_bit(NAIVE_APART);
    }
    const Blunder blunder = {.before = &before->parts.items[move->part],
                             .move = move,
                             .after = left,
                             .misere = after->misere};
    for (int i = count_fallacies(left); i-- > 0;) {
        if (left->rules->theory.fallacies[i].chooses(&blunder)) {
            players |= naive_bit(NAIVE_FALLACY + i);
        }
    }
    return players;
}

/* Gives the moves that look best to those whose rule has none, or to all if those moves win. */
static void trust_to_luck(const Position *position, const Sight *sights, NaiveTurn *turn)
{
    Sight best = SIGHT_LOSES;
    NaiveSet guided = 0;
    for (size_t i = 0; i < turn->choices.count; i++) {
        best = MAX(best, sights[i]);
        guided |= turn->choices.items[i].players;
    }
    turn->go_first = position_is_mirrored(position) ? guided & ~naive_bit(NAIVE_MIRROR)
                                                    : guided | naive_bit(NAIVE_MIRROR);
    if (best == SIGHT_WINS) {
        guided = 0;
        turn->go_first = ~guided;
    } else if (best == SIGHT_FORCES) {
        guided &= ~naive_bit(NAIVE_MIRROR); /* nobody copies a move that is seen to lose */
    }
    for (size_t i = 0; i < turn->choices.count; i++) {
        NaiveSet *const players = &turn->choices.items[i].players;
        *players = (*players & guided) | (sights[i] == best ? ~guided : 0);
    }
}

bool naive_consider(Solver *solver, const Position *position, NaiveTurn *turn)
{
    MoveList *const legal = &turn->legal;
    *legal = (MoveList){.limit = MOST_MOVES, .moves = legal->moves};
    legal->moves.count = 0;
    turn->choices.count = 0;
    position_list_moves(position, legal);

    Sight sights[MOST_MOVES] = {0};
    bool known = !legal->overflowed;
    for (size_t i = 0; known && i < legal->moves.count; i++) {
        const Move *const move = &legal->moves.items[i];
        Position after = position_after(position, move);
        bool reply_wins = false;
        Error unknown;
        known = solver_wins(solver, &after, &reply_wins, &unknown);
        if (known) {
            const NaiveSet players =
                habits_choosing(legal, i) | rules_choosing(solver, position, move, &after);
            sights[i] = glance_at(&after, !reply_wins);
            LIST_PUSH(&turn->choices, (NaiveChoice){players, !reply_wins});
        }
        position_free(&after);
    }
    if (known) {
        trust_to_luck(position, sights, turn);
    }
    return known;
}

void naive_turn_free(NaiveTurn *turn)
{
    move_list_free(&turn->legal);
    free(turn->choices.items);
    *turn = (NaiveTurn){0};
}
