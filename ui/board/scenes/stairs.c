/* A staircase that climbs to the right from the ground, with a pile on every step. */
#include "base/i18n.h"
#include "ui/board/describe.h"
#include "ui/board/grounds/pile.h"

enum {
    BASE_ROWS = 2, /* below the first step's caption: its remark, and the steps' numbers */
    MOST_COLUMNS = 10,
    MOST_SPARE = 4,
};

/* A step may come to hold all that started on it or above it. */
static int height_above_first_step(const View *view, const Layout *layout)
{
    int height = 0;
    Number stones = 0;
    for (size_t step = view->start.count; step-- > 0;) {
        stones += view->start.items[step].size;
        height = MAX(height, (int)step * layout->piece.y + pile_height(layout, stones));
    }
    return height;
}

static int ground_width(const Layout *layout)
{
    return MIN(layout->slot / 2, layout->piece.x + 2);
}

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (!pile_scale(viewport, scale, layout)) {
        return false;
    }
    const int below = 1 + layout->caption.y + BASE_ROWS;
    layout->columns = 1;
    while (layout->columns < MOST_COLUMNS &&
           height_above_first_step(view, layout) + below > viewport.height) {
        layout->columns++;
    }
    const int steps = (int)view->most.items;
    const int needed = MAX(pile_width(layout) + 1, layout->caption.x + 1);
    const int spare = (2 * viewport.width - 2) / (2 * steps + 1) - needed;
    layout->slot = needed + MAX(MIN(spare, MOST_SPARE), 0);
    layout->width = ground_width(layout) + steps * layout->slot + 1;
    layout->height = height_above_first_step(view, layout) + below;
    layout->scrolling = SCROLL_ACROSS;
    return true;
}

/* Without the riser on its left. */
static Rect tread_of(const Painter *painter, size_t step)
{
    const Layout *layout = &painter->layout;
    const int first = painter->frame.y + height_above_first_step(painter->view, layout);
    return (Rect){painter->frame.x + ground_width(layout) + (int)step * layout->slot + 1,
                  first - (int)step * layout->piece.y, layout->slot - 1, 1};
}

static int ground_level(const Painter *painter)
{
    return painter->frame.y + painter->frame.height - 1;
}

static void draw_step(Painter *painter, size_t step)
{
    Canvas *canvas = painter->canvas;
    const Rect tread = tread_of(painter, step);
    const int ground = ground_level(painter);
    const int caption_height = painter->layout.caption.y;
    paint_item_target(painter,
                      (Rect){tread.x, painter->frame.y, tread.width, painter->layout.height}, step);
    canvas_fill_glyph(canvas, tread, ROLE_LINE, GLYPH_HORIZONTAL);
    const int drop = step == 0 ? ground - tread.y : painter->layout.piece.y;
    shape_upright(canvas, (Rect){tread.x - 1, tread.y, 1, drop + 1}, ROLE_LINE, GLYPH_TOP_LEFT,
                  step == 0 ? GLYPH_TEE_UP : GLYPH_BOTTOM_RIGHT);
    if (step + 1 == painter->view->scene.items.count) {
        const Rect wall = {tread.x + tread.width, tread.y, 1, ground - tread.y + 1};
        shape_upright(canvas, wall, ROLE_LINE, GLYPH_TOP_RIGHT, GLYPH_BOTTOM_RIGHT);
    }
    paint_caption(painter, (Rect){tread.x, tread.y + 1, tread.width, caption_height}, step);
    paint_badge(painter, (Rect){tread.x, tread.y + 1 + caption_height, tread.width, 1},
                pile_remark(painter, step));
    shape_words(canvas, (Rect){tread.x, ground, tread.width, 1}, ROLE_MUTED, NUMERAL(step + 1));
    const Pick *pick = paint_pick_on(&painter->move, step);
    pile_draw(painter, tread, step, pick != NULL ? pick->at : 0);
}

static Rect landing_of(const Painter *painter, Rect lifted UNUSED, size_t step, Number nth)
{
    const Layout *layout = &painter->layout;
    if (step == 0) {
        return (Rect){painter->frame.x, ground_level(painter) - layout->piece.y, layout->piece.x,
                      layout->piece.y};
    }
    return pile_place(layout, tread_of(painter, step - 1),
                      view_size(painter->view, step - 1) + nth);
}

static void draw(Painter *painter)
{
    const Rect ground = {painter->frame.x, ground_level(painter), painter->frame.width, 1};
    canvas_fill_glyph(painter->canvas, ground, ROLE_LINE, GLYPH_HORIZONTAL);
    for (size_t step = 0; step < painter->view->scene.items.count; step++) {
        draw_step(painter, step);
    }
    if (painter->move.count > 0) {
        const Pick pick = painter->move.picks[0];
        const Rect tread = tread_of(painter, pick.item);
        for (Number nth = 1; nth <= pick.at && pick.item > 0; nth++) {
            counter_draw_ghost(painter->canvas, landing_of(painter, tread, pick.item, nth),
                               painter->role);
        }
        pile_draw_lifted(painter, tread, pick.item, pick.at, landing_of);
        pile_draw_amount(painter, tread, pick.at);
    }
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Step %s, called %s: %s."), NUMERAL(item + 1), label,
                describe_counters(view, item).text);
}

const ViewOps stairs_ops = {
    .piles = true,
    .begin = pile_foresee_all_in_one,
    .plan = plan,
    .draw = draw,
    .across = N_("step"),
    .upright = N_("amount"),
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("more or fewer")},
                  {ACTION_PLUS, EDIT_ADD, N_("step")}},
};
