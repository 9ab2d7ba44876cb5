/* A staircase that climbs to the right from the ground, with a pile on every step. */
#include "base/i18n.h"
#include "ui/board/describe.h"
#include "ui/board/grounds/pile.h"
#include "ui/board/sketch.h"

enum {
    BASE_ROWS = 2, /* below the first step's caption: its remark, and the steps' numbers */
    USUAL_COLUMNS = 3,
    MOST_COLUMNS = 10,
    MOST_SPARE = 4,
};

/* From one step up to the next. */
static int rise_of(const Layout *layout)
{
    return layout->tight ? 1 : MAX(layout->piece.y, 2);
}

/* Above the first step, if each step were to take in the stones of so many above it. */
static int height_for(const SceneItem *steps, size_t count, size_t above, const Layout *layout)
{
    int height = 0;
    Number stones = 0;
    for (size_t step = count; step-- > 0;) {
        stones += steps[step].size - (count - step > above + 1 ? steps[step + above + 1].size : 0);
        height = MAX(height, (int)step * rise_of(layout) + pile_height(layout, stones));
    }
    return height;
}

/* For the next move and the last. Going by the start too keeps the scale from changing often. */
static int height_needed(const View *view, const Layout *layout)
{
    const Scene *now = &view->scene;
    const Scene *before = view->before != NULL ? &view->before->scene : now;
    const int start = height_for(view->start.items, view->start.count, 1, layout);
    return MAX(MAX(start, height_for(now->items.items, now->items.count, 1, layout)),
               height_for(before->items.items, before->items.count, 0, layout));
}

/* The first step's tread, and all that is written under it. */
static int base_height(const Layout *layout)
{
    return 1 + layout->caption.y + BASE_ROWS;
}

/* Stones that leave the first step land here. */
static int ground_width(const Layout *layout)
{
    return layout->piece.x + 1;
}

/* Each size of stone is tried on steep stairs, and then on shallow ones. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (!pile_scale(view, viewport, scale / 2, layout)) {
        return false;
    }
    layout->tight = (scale % 2 == 1 && layout->piece.y <= 2) || viewport.print;
    const int steps = (int)MAX(view->most.items, 1);
    const int room = (viewport.width - ground_width(layout)) / steps;
    const int margin = layout->pitch.x - layout->piece.x + 1; /* more than parts two stones */
    const int above = viewport.height - base_height(layout);
    layout->columns = MAX(MIN(pile_columns_in(layout, room - margin), USUAL_COLUMNS), 1);
    while (layout->columns < MOST_COLUMNS && height_needed(view, layout) > above) {
        layout->columns++;
    }
    const int needed = MAX(pile_width(layout) + margin, layout->caption.x + 1);
    layout->slot = needed + MAX(MIN(room - needed, MOST_SPARE), 0);
    layout->width = ground_width(layout) + steps * layout->slot;
    /* What room there is goes to what may come, so that the stairs stand still. */
    const int most = height_for(view->start.items, view->start.count, view->start.count, layout);
    layout->height = MAX(height_needed(view, layout), MIN(most, above)) + base_height(layout);
    layout->scrolling = SCROLL_ACROSS;
    return true;
}

static int ground_level(const Painter *painter)
{
    return painter->frame.y + painter->frame.height - 1;
}

static Rect tread_of(const Painter *painter, size_t step)
{
    const Layout *layout = &painter->layout;
    return (Rect){painter->frame.x + ground_width(layout) + (int)step * layout->slot,
                  ground_level(painter) + 1 - base_height(layout) - (int)step * rise_of(layout),
                  layout->slot, 1};
}

static bool is_outlined(const Painter *painter)
{
    return painter->viewport.print || painter->canvas->glyphs == GLYPHS_ASCII;
}

/* A slab on masonry, or their outline. */
static void draw_masonry(Painter *painter, size_t step)
{
    Canvas *canvas = painter->canvas;
    const Rect tread = tread_of(painter, step);
    const int below = ground_level(painter) - tread.y;
    if (is_outlined(painter)) {
        const int drop = step == 0 ? below : rise_of(&painter->layout);
        canvas_fill_glyph(canvas, tread, ROLE_LINE, GLYPH_HORIZONTAL);
        shape_upright(canvas, (Rect){tread.x - 1, tread.y, 1, drop + 1}, ROLE_LINE, GLYPH_TOP_LEFT,
                      step == 0 ? GLYPH_TEE_UP : GLYPH_BOTTOM_RIGHT);
        if (step + 1 == painter->view->scene.items.count) {
            shape_upright(canvas, (Rect){tread.x + tread.width - 1, tread.y, 1, below + 1},
                          ROLE_LINE, GLYPH_TOP_RIGHT, GLYPH_BOTTOM_RIGHT);
        }
        return;
    }
    canvas_fill_glyph(canvas, (Rect){tread.x, tread.y, tread.width, below}, ROLE_LINE, GLYPH_SHADE);
    canvas_fill(canvas, tread, ROLE_LINE | STYLE_SOLID, ' ');
}

/* Clears a place in the masonry for words of that width. */
static Rect plaque(Painter *painter, Rect area, int width)
{
    const Rect cleared = rect_centre(area, width > 0 ? width + 2 : 0, area.height);
    canvas_fill(painter->canvas, cleared, ROLE_TEXT, ' ');
    return cleared;
}

static void draw_step_number(Painter *painter, Rect line, size_t step)
{
    const size_t steps = painter->view->scene.items.count;
    const char *format = C_("board", "step %s");
    const bool roomy =
        columns_width(badge_of(ROLE_MUTED, format, NUMERAL(steps)).text) < line.width;
    paint_badge(painter, line, badge_of(ROLE_MUTED, roomy ? format : "#%s", NUMERAL(step + 1)));
}

static Pile pile_on(const Painter *painter, size_t step)
{
    const Pick *pick = paint_pick_on(&painter->move, step);
    return (Pile){.item = step, .floor = tread_of(painter, step), .lifted = pick ? pick->at : 0};
}

static void draw_step(Painter *painter, size_t step)
{
    const Layout *layout = &painter->layout;
    const Pile pile = pile_on(painter, step);
    const Rect tread = pile.floor;
    paint_item_target(painter, (Rect){tread.x, painter->frame.y, tread.width, layout->height},
                      step);
    Rect wall = {tread.x, tread.y + 1, tread.width, layout->caption.y + 1};
    paint_caption(painter,
                  plaque(painter, rect_cut_top(&wall, layout->caption.y), layout->caption.x), step);
    const Badge remark = pile_remark(painter, step, wall.width);
    paint_badge(painter, plaque(painter, wall, columns_width(remark.text)), remark);
    draw_step_number(painter, (Rect){tread.x, ground_level(painter), tread.width, 1}, step);
    pile_draw(painter, &pile);
}

static Rect landing_of(const Painter *painter, size_t step, Number nth)
{
    const Layout *layout = &painter->layout;
    if (step == 0) {
        return (Rect){painter->frame.x, ground_level(painter) - layout->piece.y, layout->piece.x,
                      layout->piece.y};
    }
    return pile_place(layout, tread_of(painter, step - 1),
                      view_size(painter->view, step - 1) + nth);
}

/* A stone clears the edge before it falls. */
static Rect flight_of(const Painter *painter, Rect lifted, size_t step, Number nth)
{
    const Rect landing = landing_of(painter, step, nth);
    const int across = landing.x - lifted.x;
    lifted.x += 2 * paint_progress(painter, across) -
                paint_progress(painter, paint_progress(painter, across));
    lifted.y += paint_progress(painter, paint_progress(painter, landing.y - lifted.y));
    return lifted;
}

static void draw_move(Painter *painter)
{
    const Pile pile = pile_on(painter, painter->move.picks[0].item);
    for (Number nth = 1; nth <= pile.lifted; nth++) {
        counter_draw_ghost(painter->canvas, landing_of(painter, pile.item, nth), painter->role);
    }
    pile_draw_lifted(painter, &pile, flight_of);
    const Style style = painter->role | STYLE_BOLD | (is_outlined(painter) ? 0 : STYLE_SOLID);
    const Rect amount = rect_centre(pile.floor, number_digits(pile.lifted) + 2, 1);
    canvas_fill(painter->canvas, amount, style, ' ');
    canvas_glyph(painter->canvas, amount.x, amount.y, style, GLYPH_ARROW_LEFT);
    canvas_text(painter->canvas, amount.x + 2, amount.y, style, NUMERAL(pile.lifted));
}

static void draw(Painter *painter)
{
    const size_t steps = painter->view->scene.items.count;
    const Rect ground = {painter->frame.x, ground_level(painter), painter->frame.width, 1};
    canvas_fill_glyph(painter->canvas, ground, ROLE_LINE, GLYPH_HORIZONTAL);
    for (size_t step = 0; step < steps; step++) {
        draw_masonry(painter, step);
    }
    for (size_t step = 0; step < steps; step++) {
        draw_step(painter, step);
    }
    if (painter->move.count > 0) {
        draw_move(painter);
    }
}

static void sketch(const View *view, Svg *svg)
{
    Point edge = {0, -SVG_FIGURE - SKETCH_GAP / 2};
    int foot = 0;
    for (size_t step = 0; step < view->scene.items.count; step++) {
        const Point left = {edge.x + SKETCH_GAP / 2, edge.y};
        const int width =
            sketch_pile(svg, view, left, view_size(view, step), sketch_caption(view, step).text);
        const Point end = {edge.x + width + SKETCH_GAP, edge.y};
        svg_line(svg, (Point){edge.x, foot}, edge, STROKE_HEAVY);
        svg_line(svg, edge, end, STROKE_HEAVY);
        foot = edge.y;
        edge = (Point){end.x, end.y - SKETCH_GAP};
    }
    svg_line(svg, (Point){edge.x, foot}, (Point){edge.x, 0}, STROKE_LINE);
    svg_line(svg, (Point){-SKETCH_SQUARE, 0}, (Point){edge.x, 0}, STROKE_LINE);
}

/* A step may come to hold every stone. */
static void begin(View *view)
{
    view->most.size = 0;
    for (size_t i = 0; i < view->scene.items.count; i++) {
        view->most.size = MIN(view->most.size + view_size(view, i), NUMBER_MAX);
    }
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Step %s, called %s: %s."), NUMERAL(item + 1), label,
                describe_counters(view, item).text);
}

const ViewOps stairs_ops = {
    .piles = true,
    .begin = begin,
    .plan = plan,
    .draw = draw,
    .sketch = sketch,
    .across = N_("step"),
    .upright = N_("amount"),
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("more or fewer")},
                  {ACTION_PLUS, EDIT_ADD, N_("step")}},
};
