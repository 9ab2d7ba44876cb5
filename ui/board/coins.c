/* A line of coins, heads or tails. A coin that is picked shows the face that it would turn up. */
#include "base/i18n.h"
#include "ui/board/view.h"

enum {
    LINE_MARGIN = 3 /* a coin's number above it; its label and remark below */
};

typedef struct {
    Point piece;
    bool wraps;
} Scale;

/* The rightmost coin matters, and one unbroken line shows best which that is. */
static const Scale scales[] = {
    {{11, 5}, false}, {{9, 5}, false}, {{7, 3}, false}, {{5, 3}, false}, {{4, 3}, false},
    {{3, 3}, false},  {{2, 1}, false}, {{3, 3}, true},  {{3, 1}, true},
};

static bool plan_coins(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    if (scale >= LENGTH(scales)) {
        return false;
    }
    const int coins = (int)MAX(stage->extent.items, 1);
    plan->piece = scales[scale].piece;
    plan->pitch = (Point){plan->piece.x + 1, plan->piece.y + LINE_MARGIN};
    const int fitting = scales[scale].wraps ? MAX((room.width - 1) / plan->pitch.x, 1) : coins;
    const int lines = (coins + fitting - 1) / fitting;
    plan->columns = (coins + lines - 1) / lines;
    plan->width = plan->columns * plan->pitch.x + 1;
    plan->height = lines * plan->pitch.y;
    plan->scrolling = SCROLL_ANY_WAY;
    return true;
}

static bool is_turned(const Painter *painter, size_t coin)
{
    const Move *move = &painter->act.move;
    if (move->count > 0 && painter->stage->scene.look.gesture == GESTURE_RUN) {
        return coin >= move->picks[0].item && coin <= move->picks[move->count - 1].item;
    }
    return paint_pick_on(move, coin) != NULL;
}

static void draw_face(Painter *painter, Rect rect, bool heads, Role role)
{
    if (heads) {
        counter_draw_coin(painter->canvas, rect, role,
                          rect.height == 1 && rect.width > 2 ? "(H)" : "H");
        return;
    }
    if (rect.height > 1) {
        counter_draw_ghost(painter->canvas, rect, role);
    } else {
        shape_words(painter->canvas, rect, role, "( )");
    }
    shape_words(painter->canvas, rect, role, "T");
}

static void draw_coin(Painter *painter, Rect rect, size_t coin)
{
    const bool heads = stage_item(painter->stage, coin).size == 1;
    if (!is_turned(painter, coin)) {
        const Role plain = heads ? ROLE_PIECE : ROLE_MUTED;
        draw_face(painter, rect, heads,
                  paint_is_touched(painter, coin) ? painter->last.role : plain);
        return;
    }
    const int turn = paint_progress(painter, rect.width - 1);
    const bool over = 2 * turn >= rect.width - 1;
    const int inset = MIN(turn, rect.width - 1 - turn);
    draw_face(painter, rect_inset(rect, inset, 0), heads != over, painter->act.role);
    shape_brackets(painter->canvas, rect, painter->act.role | STYLE_BOLD);
}

static void draw_coins(Painter *painter)
{
    const Plan *plan = &painter->plan;
    for (size_t coin = 0; coin < painter->stage->scene.items.count; coin++) {
        Rect slot = {painter->frame.x + 1 + (int)coin % plan->columns * plan->pitch.x,
                     painter->frame.y + (int)coin / plan->columns * plan->pitch.y, plan->piece.x,
                     plan->pitch.y};
        paint_pick_target(painter, slot, coin, painter->selecting ? 0 : 1);
        if (coin == paint_focus_item(painter)) {
            painter->focus = slot;
        }
        shape_words(painter->canvas, rect_cut_top(&slot, 1), ROLE_LINE, NUMERAL(coin + 1));
        draw_coin(painter, rect_cut_top(&slot, plan->piece.y), coin);
        const Rect label = rect_centre(rect_cut_top(&slot, 1), 3, 1);
        canvas_fill(painter->canvas, label, paint_label_style(painter, coin), ' ');
        shape_words(painter->canvas, label, paint_label_style(painter, coin),
                    paint_label(painter, coin).text);
        paint_badge(painter, slot, paint_news(painter, coin));
    }
}

const View coins_view = {plan_coins, draw_coins, view_steer_upright, N_("coin"), NULL};
