#include "ui/board/cursor.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"

void cursor_free(PickCursor *cursor)
{
    free(cursor->offers.items);
    *cursor = (PickCursor){.part = cursor->part};
}

size_t cursor_item_count(const PickCursor *cursor)
{
    return cursor->selecting ? view_spots(cursor->view, 0).items
                             : part_item_count(&cursor->view->part);
}

static void load_offers(PickCursor *cursor, size_t item)
{
    cursor->pick.item = item;
    cursor->offers.count = 0;
    if (item >= cursor_item_count(cursor)) {
        return;
    }
    if (cursor->selecting) {
        const Spots spots = view_spots(cursor->view, item);
        offers_add(&cursor->offers, spots.first, spots.last);
    } else if (cursor->view->ops->move_at != NULL) {
        offers_add(&cursor->offers, 1, view_size(cursor->view, item));
    } else {
        part_offers(&cursor->view->part, &cursor->held, item, &cursor->offers);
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

bool cursor_find(const PickCursor *cursor, Number from, int direction, Number *at)
{
    bool found = find_offer(&cursor->offers, from, direction, at);
    for (size_t i = 0; i < cursor->held.count; i++) {
        const Pick held = cursor->held.picks[i];
        if (held.item == cursor->pick.item && (held.at - from) * direction >= 0 &&
            (!found || (*at - held.at) * direction > 0) &&
            part_move_is_complete(&cursor->view->part, &cursor->held)) {
            *at = held.at;
            found = true;
        }
    }
    return found;
}

static bool rest_near(PickCursor *cursor, Number at)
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

/* Always false, for the caller to return. */
static bool go_back(PickCursor *cursor, Pick old)
{
    load_offers(cursor, old.item);
    cursor->pick = old;
    return false;
}

bool cursor_go(PickCursor *cursor, size_t item, Number at)
{
    const Pick old = cursor->pick;
    load_offers(cursor, item);
    return rest_near(cursor, at) || go_back(cursor, old);
}

bool cursor_go_exactly(PickCursor *cursor, size_t item, Number at)
{
    const Pick old = cursor->pick;
    load_offers(cursor, item);
    return (rest_near(cursor, at) && cursor->pick.at == at) || go_back(cursor, old);
}

bool cursor_step(PickCursor *cursor, int direction)
{
    return cursor_find(cursor, cursor->pick.at + direction, direction, &cursor->pick.at);
}

/* To the first item that has a stop, from `item` on. Going down ends by wrapping round below 0. */
static bool seek_item(PickCursor *cursor, size_t item, int direction, Number at)
{
    const Pick old = cursor->pick;
    for (const size_t count = cursor_item_count(cursor); item < count; item += (size_t)direction) {
        load_offers(cursor, item);
        if (rest_near(cursor, at)) {
            return true;
        }
    }
    return go_back(cursor, old);
}

bool cursor_step_item(PickCursor *cursor, int direction, Number at)
{
    return seek_item(cursor, cursor->pick.item + (size_t)direction, direction, at);
}

void cursor_cycle_item(PickCursor *cursor, int direction)
{
    if (!cursor_step_item(cursor, direction, cursor->pick.at)) {
        seek_item(cursor, direction > 0 ? 0 : cursor_item_count(cursor) - 1, direction,
                  cursor->pick.at);
    }
}

bool cursor_steer_upright(PickCursor *cursor, Point arrow)
{
    if (arrow.x != 0) {
        return cursor_step_item(cursor, arrow.x, cursor->pick.at);
    }
    if (cursor->view->ops->draw_choices != NULL) { /* they are a list, which goes round */
        return cursor_step(cursor, -arrow.y) ||
               cursor_go(cursor, cursor->pick.item, arrow.y * NUMBER_MAX);
    }
    /* Lifting a whole pile is numbered below every amount, but is more than any of them. */
    const bool lifts = cursor->view->ops->piles && offers_contain(&cursor->offers, PICK_WHOLE);
    return cursor_step(cursor, -arrow.y) || (lifts && cursor_step(cursor, arrow.y));
}

/* The nearest one on its own item, or else on another. */
static bool find_stop(PickCursor *cursor)
{
    const Number at = cursor->pick.at;
    load_offers(cursor, MIN(cursor->pick.item, MAX(cursor_item_count(cursor), 1) - 1));
    return rest_near(cursor, at) || cursor_step_item(cursor, 1, at) ||
           cursor_step_item(cursor, -1, at);
}

bool cursor_enter(PickCursor *cursor, const View *view, Pick near)
{
    PickCursor entered = {view, view->index, cursor->selecting, .pick = near};
    if (!find_stop(&entered)) {
        cursor_free(&entered);
        return false;
    }
    cursor_free(cursor);
    *cursor = entered;
    return true;
}

bool cursor_is_on_held(const PickCursor *cursor)
{
    return move_has_pick(&cursor->held, cursor->pick.item, cursor->pick.at);
}

Move cursor_move(const PickCursor *cursor)
{
    Move move = cursor->held;
    if (cursor->view->ops->move_at != NULL) {
        move = cursor->view->ops->move_at(cursor->view, cursor->pick);
    } else {
        move_add_pick(&move, cursor->pick.item, cursor->pick.at);
    }
    move.part = cursor->part;
    return move;
}

bool cursor_would_hold(const PickCursor *cursor)
{
    const Move move = cursor_move(cursor);
    return !cursor->selecting && cursor->view->ops->move_at == NULL && !cursor_is_on_held(cursor) &&
           part_move_can_grow(&cursor->view->part, &move);
}

void cursor_hold(PickCursor *cursor)
{
    cursor->held = cursor_move(cursor);
    find_stop(cursor);
}

void cursor_let_go(PickCursor *cursor, Pick pick)
{
    const Move held = cursor->held;
    cursor->held.count = 0;
    for (size_t i = 0; i < held.count; i++) {
        if (held.picks[i].item != pick.item || held.picks[i].at != pick.at) {
            move_add_pick(&cursor->held, held.picks[i].item, held.picks[i].at);
        }
    }
    cursor->pick = pick;
    find_stop(cursor);
}

void cursor_show(PickCursor *cursor, const View *view, const Move *move)
{
    cursor->view = view;
    cursor->part = view->index;
    if (view->ops->counter_of != NULL) {
        cursor->held.count = 0;
        cursor->pick = view->ops->counter_of(view, move);
    } else {
        cursor->held = *move;
        cursor->held.count--;
        cursor->pick = move->picks[cursor->held.count];
    }
    load_offers(cursor, cursor->pick.item);
}

const char *cursor_guide_run(const PickCursor *cursor)
{
    if (cursor_is_on_held(cursor)) {
        return _("Press Enter again for just this one, or move for more.");
    }
    const bool begins = cursor->held.count == 0 && cursor_would_hold(cursor);
    return begins ? _("Press Enter on one end of a run, and again on the other.") : NULL;
}
