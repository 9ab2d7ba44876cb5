/* A line of coins, heads or tails. A coin that is picked shows the face that it would turn up. */
#include "base/i18n.h"
#include "ui/board/painter.h"

enum {
    LINE_MARGIN = 3 /* a coin's number above it; its label and remark below */
};

/* The rightmost coin matters, and one unbroken line shows best which that is. */
static const struct {
    Point piece;
    bool wraps;
} scales[] = {
    {{11, 5}, false}, {{9, 5}, false}, {{7, 3}, false}, {{5, 3}, false}, {{4, 3}, false},
    {{3, 3}, false},  {{2, 1}, false}, {{3, 3}, true},  {{3, 1}, true},
};

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (scale >= LENGTH(scales)) {
        return false;
    }
    const int coins = (int)MAX(view->most.items, 1);
    layout->piece = scales[scale].piece;
    layout->pitch = (Point){layout->piece.x + 1, layout->piece.y + LINE_MARGIN};
    const int fitting =
        scales[scale].wraps ? MAX((viewport.width - 1) / layout->pitch.x, 1) : coins;
    const int lines = (coins + fitting - 1) / fitting;
    layout->columns = (coins + lines - 1) / lines;
    layout->width = layout->columns * layout->pitch.x + 1;
    layout->height = lines * layout->pitch.y;
    return true;
}

static bool is_turned(const Painter *painter, size_t coin)
{
    const Move *move = &painter->move;
    if (move->count > 0 && painter->view->scene.look.gesture == GESTURE_RUN) {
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
    const bool heads = view_size(painter->view, coin) == 1;
    if (!is_turned(painter, coin)) {
        const Role plain = heads ? ROLE_PIECE : ROLE_MUTED;
        draw_face(painter, rect, heads, paint_resting_role(painter, coin, plain));
        return;
    }
    /* It narrows to its edge, and widens again with the other face up. */
    const int turn = paint_progress(painter, rect.width - 1);
    const bool over = 2 * turn >= rect.width - 1;
    const int inset = MIN(turn, rect.width - 1 - turn);
    draw_face(painter, rect_inset(rect, inset, 0), heads != over, painter->role);
    shape_brackets(painter->canvas, rect, painter->role | STYLE_BOLD);
}

static void draw(Painter *painter)
{
    const Layout *layout = &painter->layout;
    for (size_t coin = 0; coin < painter->view->scene.items.count; coin++) {
        const Rect cell = paint_cell(painter, (int)coin);
        Rect slot = {cell.x + 1, cell.y, cell.width, layout->pitch.y};
        paint_pick_target(painter, slot, coin, painter->selecting ? 0 : 1);
        paint_item_focus(painter, slot, coin);
        shape_words(painter->canvas, rect_cut_top(&slot, 1), ROLE_LINE, NUMERAL(coin + 1));
        draw_coin(painter, rect_cut_top(&slot, layout->piece.y), coin);
        const Rect label = rect_centre(rect_cut_top(&slot, 1), 3, 1);
        const Style style = paint_label_style(painter, coin);
        canvas_fill(painter->canvas, label, style, ' ');
        shape_words(painter->canvas, label, style, paint_label(painter, coin).text);
        paint_badge(painter, slot, paint_remark_or_change(painter, coin));
    }
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face = badge_of(ROLE_TITLE, view_size(view, item) == 1 ? "H" : "T");
}

static const char *guide(const PickCursor *cursor)
{
    if (cursor->view->scene.look.gesture == GESTURE_RUN) {
        return cursor_guide_run(cursor);
    }
    const bool begins = cursor->held.count == 0 && cursor_would_hold(cursor);
    return begins ? _("Press Enter on each coin to turn, or twice on the last.") : NULL;
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, view_size(view, item) == 1 ? _("Coin %s: heads.") : _("Coin %s: tails."),
                label);
}

static EditResult edit(Part *part, Edit *change, Error *error UNUSED)
{
    if (change->kind != EDIT_TOUCH) {
        return EDIT_AS_USUAL;
    }
    part->numbers.items[change->item] = part->numbers.items[change->item] == 0;
    return EDIT_MADE;
}

const ViewOps coins_ops = {
    .numberless = true,
    .plan = plan,
    .draw = draw,
    .amend_card = amend_card,
    .across = N_("coin"),
    .guide = guide,
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_PICK, EDIT_TOUCH, N_("turn it over")},
                  {ACTION_PLUS, EDIT_ADD, N_("coin")}},
    .edit = edit,
};
