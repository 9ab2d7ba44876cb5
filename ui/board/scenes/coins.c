/* A line of coins or turtles, each one way up. One that is picked is seen to turn over. */
#include "base/i18n.h"
#include "ui/board/painter.h"
#include "ui/board/sketch.h"

enum {
    LINE_MARGIN = 3 /* a coin's number above it; its label and remark below */
};

/* The rightmost coin matters, and one unbroken line shows best which that is. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const Counter counter = view->scene.look.counter;
    const size_t tall = counter_size_count(counter) - 1;
    if (scale > 2 * tall) {
        return false;
    }
    const bool wraps = scale >= tall;
    const int coins = (int)MAX(view->most.items, 1);
    layout->piece = counter_size(counter, wraps ? scale - tall : scale);
    layout->pitch = (Point){layout->piece.x + 1, layout->piece.y + LINE_MARGIN};
    const int fitting = wraps ? MAX((viewport.width - 1) / layout->pitch.x, 1) : coins;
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

static void draw_coin(Painter *painter, Rect rect, size_t coin)
{
    const bool heads = view_size(painter->view, coin) == 1;
    const Counter counter = painter->view->scene.look.counter;
    if (!is_turned(painter, coin)) {
        const Role plain = heads ? counter_role(counter) : ROLE_MUTED;
        counter_draw_face(painter->canvas, rect, counter, paint_resting_role(painter, coin, plain),
                          heads);
        return;
    }
    /* It narrows to its edge, and widens again with the other face up. */
    const int turn = paint_progress(painter, rect.width - 1);
    const bool over = 2 * turn >= rect.width - 1;
    const Rect clip =
        canvas_clip(painter->canvas, rect_inset(rect, MIN(turn, rect.width - 1 - turn), 0));
    counter_draw_face(painter->canvas, rect, counter, painter->role, heads != over);
    painter->canvas->clip = clip;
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

static void sketch(const View *view, Svg *svg)
{
    static const Figure turtles[] = {
        {.body = "m-9-2a8 9 0 0 0 16 0z",
         .lines = "m-6-2v-5h3v5m4 0v-5h3v5m3 0c0 5 6 5 6 1q0-2-6-1m-16 0l-2-1"},
        {.body = "m-9 2a8 9 0 0 1 16 0z",
         .lines = "m-6 2v5h3v-5m4 0v5h3v-5m3 0c0-5 6-5 6-1q0 2-6 1m-16 0l-2 1"},
    };
    static const Figure coin = {.body = "m-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0"};
    const bool is_turtle = view->scene.look.counter == COUNTER_TURTLE;
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const bool heads = view_size(view, item) == 1;
        const Point middle = {(int)item * (SKETCH_SQUARE + 4), 0};
        svg_words(svg, (Point){middle.x, -SVG_FIGURE - 2}, FONT_SMALL, NUMERAL(item + 1));
        svg_figure(svg, middle, is_turtle ? &turtles[heads] : &coin,
                   heads ? STROKE_GREY : STROKE_WHITE);
        if (!is_turtle) {
            svg_words(svg, middle, heads ? FONT_BOLD : FONT_PLAIN, counter_face_sign(heads));
        }
        svg_words(svg, (Point){middle.x, SVG_FIGURE + 4}, FONT_PLAIN,
                  PIECE_LABEL(&view->part, item));
    }
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face = badge_of(ROLE_TITLE, "%s", counter_face_sign(view_size(view, item) == 1));
}

/* Every move turns one that is face up: the next such, or else the last. */
static Pick rest(const View *view, Pick old)
{
    Pick pick = {old.item, 1};
    for (size_t coin = 0; coin < view->scene.items.count; coin++) {
        if (view_size(view, coin) == 1) {
            pick.item = coin;
            if (coin >= old.item) {
                break;
            }
        }
    }
    return pick;
}

static const char *guide(const PickCursor *cursor)
{
    if (cursor->view->scene.look.gesture == GESTURE_RUN) {
        return cursor_guide_run(cursor);
    }
    const bool begins = cursor->held.count == 0 && cursor_would_hold(cursor);
    return begins ? _("Enter picks one. Then pick another, or press Enter again.") : NULL;
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    const bool heads = view_size(view, item) == 1;
    if (view->scene.look.counter == COUNTER_TURTLE) {
        text_printf(text, heads ? _("Turtle %s: on its feet.") : _("Turtle %s: on its back."),
                    label);
    } else {
        text_printf(text, heads ? _("Coin %s: heads.") : _("Coin %s: tails."), label);
    }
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
    .sketch = sketch,
    .amend_card = amend_card,
    .across = N_("choose"),
    .rest = rest,
    .guide = guide,
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_PICK, EDIT_TOUCH, N_("turn it over")},
                  {ACTION_PLUS, EDIT_ADD, N_("more or fewer")}},
    .edit = edit,
};
