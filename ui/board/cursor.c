#include "ui/board/cursor.h"

#include "rules/legal_moves.h"

void cursor_free(Cursor *cursor)
{
    free(cursor->offers.items);
    *cursor = (Cursor){0};
}

size_t cursor_item_count(const Cursor *cursor)
{
    const Stage *stage = cursor->stage;
    if (!cursor->selecting) {
        return part_item_count(&stage->part);
    }
    if (stage->scene.look.kind == SCENE_BOARD) {
        return (size_t)stage_item(stage, 0).size + 1;
    }
    return stage->scene.items.count;
}

static Offer places_of(const Stage *stage, size_t item)
{
    switch (stage->scene.look.kind) {
    case SCENE_BOARD:
        return (Offer){0, stage_item(stage, 0).width, 1};
    case SCENE_GRID:
        return (Offer){1, MAX(stage_item(stage, item).size, 1), 1};
    case SCENE_TRACK:
        return (Offer){0, stage->scene.goal, 1};
    case SCENE_GRAPH:
        return (Offer){0, (Number)stage->scene.graph.vertex_count - 1, 1};
    default:
        return (Offer){0, 0, 1};
    }
}

static void load_offers(Cursor *cursor, size_t item)
{
    cursor->pick.item = item;
    cursor->offers.count = 0;
    if (item >= cursor_item_count(cursor)) {
        return;
    }
    if (cursor->selecting) {
        const Offer places = places_of(cursor->stage, item);
        offers_add(&cursor->offers, places.first, places.last);
    } else {
        part_offers(&cursor->stage->part, &cursor->held, item, &cursor->offers);
    }
}

static bool find_offer(const Offers *offers, Number from, int direction, Number *at)
{
    size_t low = 0; /* becomes the first range that does not end before `from` */
    for (size_t high = offers->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (offers->items[middle].last < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low < offers->count && offers->items[low].first <= from) {
        const Offer offer = offers->items[low];
        const Number past = (from - offer.first) % offer.step;
        *at = from - past + (past > 0 && direction > 0 ? offer.step : 0);
        return true;
    }
    if (direction > 0 ? low == offers->count : low == 0) {
        return false;
    }
    *at = direction > 0 ? offers->items[low].first : offers->items[low - 1].last;
    return true;
}

static bool holds_whole_move(const Cursor *cursor)
{
    return cursor->held.count > 0 && part_move_is_complete(&cursor->stage->part, &cursor->held);
}

bool cursor_find(const Cursor *cursor, Number from, int direction, Number *at)
{
    bool found = find_offer(&cursor->offers, from, direction, at);
    for (size_t i = 0; i < cursor->held.count; i++) {
        const Pick held = cursor->held.picks[i];
        if (held.item == cursor->pick.item && (held.at - from) * direction >= 0 &&
            (!found || (*at - held.at) * direction > 0) && holds_whole_move(cursor)) {
            *at = held.at;
            found = true;
        }
    }
    return found;
}

static bool rest_near(Cursor *cursor, Number at)
{
    Number above = 0;
    Number below = 0;
    const bool has_above = cursor_find(cursor, at, 1, &above);
    const bool has_below = cursor_find(cursor, at, -1, &below);
    if (has_above || has_below) {
        cursor->pick.at = has_above && (!has_below || above - at <= at - below) ? above : below;
    }
    return has_above || has_below;
}

static bool go_back(Cursor *cursor, Pick old)
{
    load_offers(cursor, old.item);
    cursor->pick = old;
    return false;
}

bool cursor_go(Cursor *cursor, size_t item, Number at)
{
    const Pick old = cursor->pick;
    load_offers(cursor, item);
    return rest_near(cursor, at) || go_back(cursor, old);
}

bool cursor_go_exactly(Cursor *cursor, size_t item, Number at)
{
    const Pick old = cursor->pick;
    load_offers(cursor, item);
    return (rest_near(cursor, at) && cursor->pick.at == at) || go_back(cursor, old);
}

bool cursor_step(Cursor *cursor, int direction)
{
    Number at = 0;
    const bool found = cursor_find(cursor, cursor->pick.at + direction, direction, &at);
    if (found) {
        cursor->pick.at = at;
    }
    return found;
}

bool cursor_step_item(Cursor *cursor, int direction, Number at)
{
    const Pick old = cursor->pick;
    const size_t count = cursor_item_count(cursor);
    /* Going down ends by wrapping round below 0. */
    for (size_t item = old.item + (size_t)direction; item < count; item += (size_t)direction) {
        load_offers(cursor, item);
        if (rest_near(cursor, at)) {
            return true;
        }
    }
    return go_back(cursor, old);
}

static bool settle(Cursor *cursor)
{
    const Number at = cursor->pick.at;
    load_offers(cursor, MIN(cursor->pick.item, MAX(cursor_item_count(cursor), 1) - 1));
    return rest_near(cursor, at) || cursor_step_item(cursor, 1, at) ||
           cursor_step_item(cursor, -1, at);
}

bool cursor_enter(Cursor *cursor, const Stage *stage, Pick near)
{
    Cursor entered = {.stage = stage, .selecting = cursor->selecting, .pick = near};
    if (!settle(&entered)) {
        cursor_free(&entered);
        return false;
    }
    cursor_free(cursor);
    *cursor = entered;
    return true;
}

bool cursor_is_on_held(const Cursor *cursor)
{
    return move_has_pick(&cursor->held, cursor->pick.item, cursor->pick.at);
}

Move cursor_move(const Cursor *cursor)
{
    Move move = cursor->held;
    move_add_pick(&move, cursor->pick.item, cursor->pick.at);
    return move;
}

void cursor_hold(Cursor *cursor)
{
    cursor->held = cursor_move(cursor);
    settle(cursor);
}

void cursor_let_go(Cursor *cursor, Pick pick)
{
    const Move held = cursor->held;
    cursor->held.count = 0;
    for (size_t i = 0; i < held.count; i++) {
        if (held.picks[i].item != pick.item || held.picks[i].at != pick.at) {
            move_add_pick(&cursor->held, held.picks[i].item, held.picks[i].at);
        }
    }
    cursor->pick = pick;
    settle(cursor);
}

void cursor_show(Cursor *cursor, const Stage *stage, const Move *move)
{
    cursor->stage = stage;
    cursor->held = *move;
    cursor->held.count--;
    cursor->pick = move->picks[cursor->held.count];
    load_offers(cursor, cursor->pick.item);
}
