#include "rules/legal_moves.h"

#include "rules/catalogue.h"
#include "rules/walk.h"

#include <assert.h>

/* Adds one offered pick that is not held yet: a random one, or the first if `random` is NULL. */
static bool add_any_pick(const Part *part, Random *random, Move *move)
{
    if (move->count > 0 && !rules_have(part->rules, TRAIT_MULTI_PICK)) {
        return false;
    }
    const size_t items = part_item_count(part);
    const size_t first_item = random != NULL && items > 0 ? random_index(random, items) : 0;
    Offers offers = {0};
    bool added = false;
    for (size_t i = 0; i < items && !added; i++) {
        const size_t item = (first_item + i) % items;
        part_offers(part, move, item, &offers);
        const Number count = offers_count(&offers);
        const Number first = random != NULL && count > 0 ? random_between(random, 0, count - 1) : 0;
        for (Number k = 0; k < count && !added; k++) {
            added = move_add_pick(move, item, offers_nth(&offers, (first + k) % count));
        }
    }
    free(offers.items);
    return added;
}

bool part_move_can_grow(const Part *part, const Move *held)
{
    Move grown = *held;
    return add_any_pick(part, NULL, &grown);
}

bool part_has_moves(const Part *part)
{
    return part_move_can_grow(part, &(Move){0});
}

bool part_find_lone_item(const Part *part, size_t *lone)
{
    Offers offers = {0};
    size_t count = 0;
    for (size_t item = 0; item < part_item_count(part) && count < 2; item++) {
        part_offers(part, NULL, item, &offers);
        if (offers.count > 0) {
            *lone = item;
            count++;
        }
    }
    free(offers.items);
    return count == 1;
}

size_t position_only_live_part(const Position *position)
{
    size_t found = position->parts.count;
    for (size_t i = 0; i < position->parts.count; i++) {
        if (part_has_moves(&position->parts.items[i])) {
            if (found < i) {
                return position->parts.count;
            }
            found = i;
        }
    }
    return found;
}

double part_breadth(const Part *part)
{
    Offers offers = {0};
    double breadth = 0;
    for (size_t item = 0; item < part_item_count(part); item++) {
        part_offers(part, NULL, item, &offers);
        breadth += (double)offers_count(&offers);
    }
    free(offers.items);
    return breadth;
}

double position_breadth(const Position *position)
{
    double breadth = 0;
    for (size_t i = 0; i < position->parts.count; i++) {
        breadth += part_breadth(&position->parts.items[i]);
    }
    return breadth;
}

void part_finish_move(const Part *part, Random *random, Move *move)
{
    enum {
        ODDS_OF_STOPPING = 3
    };
    bool growing = true;
    while (growing) {
        const bool stops =
            part_move_is_complete(part, move) && random_index(random, ODDS_OF_STOPPING) == 0;
        growing = !stops && add_any_pick(part, random, move);
    }
}

Goal position_goal(const Position *position)
{
    Goal furthest = GOAL_FAR;
    for (size_t i = 0; i < position->parts.count; i++) {
        const Goal goal = part_goal(&position->parts.items[i]);
        furthest = MAX(furthest, goal);
    }
    return furthest;
}

bool position_is_over(const Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        if (part_has_moves(&position->parts.items[i])) {
            return position_goal(position) == GOAL_REACHED;
        }
    }
    return true;
}

static bool is_legal(const Part *part, const Move *move)
{
    Move held = {0};
    Offers offers = {0};
    bool offered = true;
    for (size_t i = 0; i < move->count && offered; i++) {
        const Pick pick = move->picks[i];
        part_offers(part, &held, pick.item, &offers);
        offered = offers_contain(&offers, pick.at) && move_add_pick(&held, pick.item, pick.at);
    }
    free(offers.items);
    return offered && part_move_is_complete(part, move);
}

bool position_check_move(const Position *position, const Move *move, Error *error)
{
    if (position_is_over(position)) {
        return FAIL(error, _("The game is over."));
    }
    assert(move->part < position->parts.count);
    const Part *const part = &position->parts.items[move->part];
    if (is_legal(part, move)) {
        return true;
    }
    Text rule = {0};
    part_word_rule(part, &rule);
    REFUSE(error, _("That move is not allowed. %s"), text_string(&rule));
    text_free(&rule);
    if (part->rules->refuse != NULL && move->count > 0 &&
        move->picks[move->count - 1].item < part_item_count(part)) {
        part->rules->refuse(part, move, error);
    }
    return false;
}

void position_apply(Position *position, const Move *move)
{
    Part *const part = &position->parts.items[move->part];
    part->rules->apply(part, move);
    position_relabel(position);
}

Position position_after(const Position *position, const Move *move)
{
    Position after = position_copy(position);
    position_apply(&after, move);
    return after;
}

void position_list_moves(const Position *position, MoveList *list)
{
    if (position_goal(position) == GOAL_REACHED) {
        return;
    }
    Walk walk = {0};
    for (size_t i = 0; i < position->parts.count && !list->overflowed; i++) {
        list->part = i;
        for (walk_start(&walk, &position->parts.items[i]); !list->overflowed && walk_next(&walk);) {
            move_list_add(list, &walk.move);
        }
    }
    walk_free(&walk);
}

Move position_random_move(const Position *position, Random *random)
{
    const size_t parts = position->parts.count;
    const size_t first = random_index(random, parts);
    Move move = {0};
    for (size_t i = 0; i < parts && move.count == 0; i++) {
        move.part = (first + i) % parts;
        part_finish_move(&position->parts.items[move.part], random, &move);
    }
    assert(move.count > 0);
    return move;
}
