/* Upright heaps, side by side. */
#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "ui/board/choices.h"
#include "ui/board/pile.h"
#include "ui/board/view.h"

enum {
    TOWER_SCALES = 7, /* several heaps compare best as single towers, so those are tried first */
    FLOOR_AND_REMARK = 2,
    BEAD_WIDTH = 4,
    HANDFUL = 5,
    MOST_COLUMNS = 25,
    MOST_SPARE = 6,
};

static bool has_all_heaps_item(const Stage *stage)
{
    return part_item_count(&stage->part) > stage->scene.items.count;
}

static int slot_count(const Stage *stage)
{
    return (int)MAX(stage->extent.items + has_all_heaps_item(stage), 1);
}

static int footer_height(const Stage *stage, int caption)
{
    return caption + FLOOR_AND_REMARK +
           (stage->scene.look.gesture == GESTURE_CHOOSE ? CHOICES_HEIGHT : 0);
}

static void plan_slots(const Stage *stage, Room room, int caption, Plan *plan)
{
    const int margin = plan->columns > 1 ? 3 : MIN(plan->piece.y, 2);
    const int needed = MAX(pile_width(plan) + margin, caption + 1);
    const int spare = room.width / slot_count(stage) - needed;
    plan->slot = needed + MAX(MIN(spare, MOST_SPARE), 0);
    plan->slot += (plan->slot - pile_width(plan)) % 2 * (spare > 0 ? -1 : 0);
    plan->width = plan->slot * slot_count(stage);
    /* A large scale is refused at the start if the first few partings would outgrow it. */
    const int foreseen = needed * 2 * ((int)stage->start.items.count + 1);
    if (stage->multiplies && plan->piece.y > 1 && foreseen > room.width) {
        plan->width = MAX(plan->width, foreseen);
    }
}

static bool plan_heaps(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    const bool lone = stage->extent.items == 1 && !stage->multiplies;
    const size_t towers = lone || stage->scene.look.counter == COUNTER_BEAD ? 0 : TOWER_SCALES;
    if (!pile_scale(scale < towers ? scale : scale - towers, plan)) {
        return false;
    }
    if (stage->scene.look.counter == COUNTER_BEAD) {
        /* A flat bead would be no bead, and nor would a boulder. */
        plan->piece = plan->piece.y == 1 ? (Point){1, 1} : (Point){BEAD_WIDTH, 2};
        plan->pitch = (Point){plan->piece.x + 1, plan->piece.y};
    }
    const Point caption = paint_caption_size(stage, room);
    const int footer = footer_height(stage, caption.y);
    const Number size = stage->extent.size;
    plan->columns = lone && size > HANDFUL ? HANDFUL : 1;
    if (room.group > 0) {
        plan->columns = room.group;
    }
    while (room.group == 0 && scale >= towers && plan->columns < MOST_COLUMNS &&
           pile_height(plan, size) + footer > room.height) {
        plan->columns += plan->columns < HANDFUL ? 1 : HANDFUL;
    }
    plan_slots(stage, room, caption.x, plan);
    plan->height = pile_height(plan, size) + footer;
    plan->scrolling = stage->scene.look.gesture == GESTURE_CHOOSE ? SCROLL_NEVER : SCROLL_ACROSS;
    return true;
}

static Number lifted_from(const Painter *painter, size_t item)
{
    const Stage *stage = painter->stage;
    const Pick *pick = paint_pick_on(&painter->act.move, item);
    if (pick == NULL) {
        pick = paint_pick_on(&painter->act.move, stage->scene.items.count);
    }
    if (pick == NULL) {
        return 0;
    }
    const bool whole = pick->at == PICK_WHOLE || stage->scene.look.gesture == GESTURE_CHOOSE;
    return whole ? stage_item(stage, item).size : llabs(pick->at);
}

/* Where an item's floor lies under a plan that is centred where this one is. */
static Rect floor_of(const Painter *painter, const Plan *plan, size_t item)
{
    const Rect frame = painter->frame;
    const int left = painter->area.x + (painter->area.width - plan->width) / 2;
    return (Rect){(plan == &painter->plan ? frame.x : left) + (int)item * plan->slot,
                  frame.y + pile_height(&painter->plan, painter->stage->extent.size), plan->slot,
                  1};
}

/* While one heap is seen to part, the others slide aside to make room. */
static Rect gliding_floor(const Painter *painter, size_t item)
{
    Rect floor = floor_of(painter, &painter->plan, item);
    if (painter->added > 0) {
        const size_t shift = item > painter->act.move.picks[0].item ? painter->added : 0;
        const Rect next = floor_of(painter, &painter->next_plan, item + shift);
        floor.x += paint_progress(painter, next.x + next.width / 2 - floor.x - floor.width / 2);
    }
    return floor;
}

/* Taken counters fly off the top; those that join a heap or make a new one go to their places. */
static Rect landing_of(const Painter *painter, Rect lifted, size_t item, Number nth)
{
    const Pick first = painter->act.move.picks[0];
    if (painter->added == 1 && painter->stage->scene.look.gesture != GESTURE_CHOOSE) {
        return pile_place(&painter->plan, floor_of(painter, &painter->next_plan, item + 1), nth);
    }
    if (first.at == PICK_WHOLE) {
        const Number below = item == first.item ? 0 : stage_item(painter->stage, first.item).size;
        return pile_place(&painter->plan, floor_of(painter, &painter->plan, first.item),
                          below + nth);
    }
    lifted.y += painter->area.y - floor_of(painter, &painter->plan, item).y;
    return lifted;
}

static void draw_heap(Painter *painter, Rect floor, size_t item)
{
    const Number size = stage_item(painter->stage, item).size;
    const Number lifted = lifted_from(painter, item);
    pile_draw(painter, floor, item, lifted);
    for (Number nth = 1; nth <= lifted; nth++) {
        const Rect from = pile_lifted_place(&painter->plan, floor, size - lifted + nth);
        pile_draw_lifted(painter, paint_glide(painter, from, landing_of(painter, from, item, nth)),
                         item, size - lifted + nth);
    }
    const int inset = MAX((floor.width - pile_width(&painter->plan)) / 2 - 1, 1);
    canvas_fill_glyph(painter->canvas, rect_inset(floor, inset, 0),
                      lifted > 0 ? painter->act.role : ROLE_LINE, GLYPH_HORIZONTAL);
    const Gesture gesture = painter->stage->scene.look.gesture;
    const Number at = painter->act.move.picks[0].at;
    if (lifted > 0 && (gesture == GESTURE_SPLIT || at < 0)) {
        pile_draw_split(painter, floor, size - lifted, lifted);
    } else if (lifted > 0 && gesture == GESTURE_PLAIN && at != PICK_WHOLE) {
        pile_draw_amount(painter, floor, lifted);
    }
}

static const char *name_of_kind(Number at)
{
    if (at == PICK_WHOLE) {
        return C_("board", "merge");
    }
    return at < 0 ? C_("board", "split") : C_("board", "take");
}

/* Under a heap that may lose stones, or else be split or lifted: the way to the other kind. */
static void draw_other_kind(Painter *painter, Rect remark)
{
    const Cursor *cursor = painter->cursor;
    const Number at = cursor->pick.at;
    Number other = 0;
    if (!cursor_find(cursor, at > 0 ? 0 : 1, at > 0 ? -1 : 1, &other) || painter->selecting) {
        return;
    }
    paint_pick_target(painter, remark, cursor->pick.item, other);
    if (pile_remark(painter, cursor->pick.item).text[0] == '\0') {
        const Rect line = rect_centre(remark, columns_width(name_of_kind(other)) + 1, 1);
        const bool down = other < 0 || at == PICK_WHOLE;
        const int x = canvas_glyph(painter->canvas, line.x, line.y, ROLE_ACCENT,
                                   down ? GLYPH_ARROW_DOWN : GLYPH_ARROW_UP);
        canvas_text(painter->canvas, x, line.y, ROLE_MUTED, name_of_kind(other));
    }
}

static void draw_all_heaps_button(Painter *painter, Rect caption, size_t item)
{
    const Style style = paint_label_style(painter, item);
    const char *words = item == 2 ? _("both") : _("all");
    const Rect line = rect_centre(caption, columns_width(words) + 2, 1);
    canvas_fill(painter->canvas, line, style, ' ');
    shape_words(painter->canvas, line, style, words);
    paint_label_target(painter, line, item);
    if (item == paint_focus_item(painter)) {
        painter->focus = line;
    }
}

static void draw_heaps(Painter *painter)
{
    const Stage *stage = painter->stage;
    const Plan *plan = &painter->plan;
    const int floor_y = painter->frame.y + pile_height(plan, stage->extent.size);
    const int caption_height =
        painter->frame.y + painter->frame.height - floor_y - footer_height(stage, 0);
    for (size_t item = 0; item < stage->scene.items.count + has_all_heaps_item(stage); item++) {
        const Rect floor = gliding_floor(painter, item);
        const Rect caption = {floor.x, floor_y + 1, floor.width, caption_height};
        const Rect remark = {floor.x, caption.y + caption.height, floor.width, 1};
        paint_item_target(painter, (Rect){floor.x, painter->frame.y, floor.width, plan->height},
                          item);
        if (item < stage->scene.items.count) {
            draw_heap(painter, floor, item);
            paint_caption(painter, caption, item);
        } else {
            draw_all_heaps_button(painter, caption, item);
        }
        if (paint_leads_to_safety(painter, item)) {
            shape_glyph(painter->canvas, remark, ROLE_WIN | STYLE_BOLD, GLYPH_TICK);
        }
        paint_badge(painter, remark, pile_remark(painter, item));
        if (paint_is_selected(painter, item)) {
            draw_other_kind(painter, remark);
        }
    }
    if (stage->scene.look.gesture == GESTURE_CHOOSE) {
        choices_draw(painter, (Rect){painter->area.x, floor_y + caption_height + FLOOR_AND_REMARK,
                                     painter->area.width, CHOICES_HEIGHT});
    }
}

const View heaps_view = {plan_heaps, draw_heaps, view_steer_upright, N_("heap"), N_("amount")};
