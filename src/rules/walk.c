#include "rules/walk.h"

#include "rules/ruleset.h"

/* Loads the offers on an item, given the picks before this level. */
static void enter_item(Walk *walk, size_t item)
{
    WalkLevel *const level = &walk->levels[walk->depth];
    part_offers(walk->part, &walk->move, item, &level->offers);
    level->item = item;
    level->offer = 0;
    level->at = INT64_MIN;
}

/* Steps to the offered number at or after level->at, if this item has one. */
static bool find_offered(WalkLevel *level)
{
    for (; level->offer < level->offers.count; level->offer++) {
        const Offer offer = level->offers.items[level->offer];
        if (level->at <= offer.first) {
            level->at = offer.first;
            return true;
        }
        if (level->at <= offer.last) {
            level->at += offer.step == 1 ? 0 : (offer.last - level->at) % offer.step;
            return true;
        }
    }
    return false;
}

static bool take_next_pick(Walk *walk)
{
    WalkLevel *const level = &walk->levels[walk->depth];
    walk->move.count = walk->depth;
    while (!find_offered(level)) {
        const bool confined = walk->depth > 0 && rules_have(walk->part->rules, TRAIT_INDEPENDENT);
        if (confined || level->item + 1 >= part_item_count(walk->part)) {
            return false;
        }
        enter_item(walk, level->item + 1);
    }
    walk->move.picks[walk->move.count++] = (Pick){level->item, level->at++};
    return true;
}

/* Later picks come only after the last one, so that each set is met once. */
static void go_deeper(Walk *walk)
{
    const Pick last = walk->move.picks[walk->depth++];
    enter_item(walk, last.item);
    walk->levels[walk->depth].at = last.at + 1;
}

void walk_start(Walk *walk, const Part *part)
{
    walk->part = part;
    walk->depth = 0;
    walk->move.count = 0;
    enter_item(walk, 0);
}

bool walk_next(Walk *walk)
{
    for (;;) {
        if (take_next_pick(walk)) {
            if (rules_have(walk->part->rules, TRAIT_MULTI_PICK) &&
                walk->move.count < MOVE_MAX_PICKS) {
                go_deeper(walk);
            }
            if (part_move_is_complete(walk->part, &walk->move)) {
                return true;
            }
        } else if (walk->depth > 0) {
            walk->depth--;
        } else {
            return false;
        }
    }
}

void walk_free(Walk *walk)
{
    for (size_t i = 0; i < MOVE_MAX_PICKS; i++) {
        free(walk->levels[i].offers.items);
        walk->levels[i].offers = (Offers){0};
    }
}
