#include "ui/board/view.h"

enum {
    MOST_PICTURED = 999, /* of anything, which also keeps the views' arithmetic within an int */
    AMPLE_HEIGHT = 30,   /* rows, from which large numerals are used unasked, */
    AMPLE_PIECE = 3,     /* if the pieces stay this tall */
    MOST_SCREENS = 4,    /* to scroll through, in either direction */
};

const View *view_of(const Stage *stage)
{
    static const View *const views[] = {
        [SCENE_HEAPS] = &heaps_view,   [SCENE_ROWS] = &rows_view,   [SCENE_STAIRS] = &stairs_view,
        [SCENE_STRIP] = &strip_view,   [SCENE_TRACK] = &track_view, [SCENE_BOARD] = &token_view,
        [SCENE_SHEETS] = &sheets_view, [SCENE_COINS] = &coins_view, [SCENE_GRID] = &grid_view,
        [SCENE_GRAPH] = &graph_view,
    };
    return views[stage->scene.look.kind];
}

static bool can_be_pictured(const Stage *stage)
{
    const Extent extent = stage->extent;
    return extent.items <= MOST_PICTURED && extent.size <= MOST_PICTURED &&
           extent.width <= MOST_PICTURED && stage->scene.goal <= MOST_PICTURED;
}

static bool is_light(const Stage *stage, const Plan *plan)
{
    switch (stage->scene.look.kind) {
    case SCENE_HEAPS:
    case SCENE_STAIRS:
    case SCENE_ROWS:
        return plan->piece.x == 1 && plan->piece.y == 1;
    default:
        return plan->piece.y == 1;
    }
}

/* If none fits, `plan` is left as the smallest, or as it was if there is none at all. */
static bool try_scales(const Stage *stage, Room room, Plan *plan)
{
    Plan next = {.big = room.big, .print = room.print};
    for (size_t scale = 0; view_of(stage)->plan(stage, room, scale, &next); scale++) {
        *plan = next;
        if (next.width <= room.width && next.height <= room.height &&
            (!room.print || is_light(stage, &next))) {
            return true;
        }
    }
    return false;
}

bool view_fit(const Stage *stage, Room room, Plan *plan)
{
    if (!can_be_pictured(stage)) {
        return false;
    }
    const bool wanted = room.big;
    room.big = true;
    if ((wanted || (room.height >= AMPLE_HEIGHT && !room.print)) && try_scales(stage, room, plan) &&
        (wanted || plan->piece.y >= AMPLE_PIECE)) {
        return true;
    }
    room.big = false;
    return try_scales(stage, room, plan);
}

const View *view_choose(const Stage *stage, Room room, Plan *plan)
{
    *plan = (Plan){0};
    if (view_fit(stage, room, plan)) {
        return view_of(stage);
    }
    const int screens_down = plan->scrolling == SCROLL_ANY_WAY ? MOST_SCREENS : 1;
    if (plan->width > 0 && plan->scrolling != SCROLL_NEVER &&
        plan->width <= room.width * MOST_SCREENS && plan->height <= room.height * screens_down) {
        return view_of(stage);
    }
    cards_view.plan(stage, room, 0, plan);
    return &cards_view;
}

bool view_steer_upright(Cursor *cursor, Point arrow)
{
    if (arrow.x != 0) {
        return cursor_step_item(cursor, arrow.x, cursor->pick.at);
    }
    /* Lifting a whole heap is numbered below every amount, but is more than any of them. */
    const bool lifts = cursor->stage->scene.look.kind == SCENE_HEAPS &&
                       offers_contain(&cursor->offers, PICK_WHOLE);
    return cursor_step(cursor, -arrow.y) || (lifts && cursor_step(cursor, arrow.y));
}
