/*
 * A rule file's heaps, where moves are more than takes. A piece's heaps stand in one box, and on
 * the right is what the chosen move makes of it.
 */
#include "base/i18n.h"
#include "play/phrase.h"
#include "ui/board/describe.h"
#include "ui/board/grounds/pile.h"
#include "ui/board/results.h"
#include "ui/board/sketch.h"
#include "ui/widgets/numerals.h"

enum {
    FLOOR_AND_REMARK = 2,
    MOST_COLUMNS = 25,
    MOST_HEAPS = 999,
    MOST_SPARE = 4,
    ARROW_WIDTH = 3,
    BOX_GAP = 1,
};

/* The rows below the piles. */
static int footer_height(const View *view, const Layout *layout)
{
    return layout->caption.y + view->scene.remembers + FLOOR_AND_REMARK;
}

static int heap_count(SceneItem piece)
{
    return (int)MAX(piece.shown, 1);
}

static int box_width(const Layout *layout, SceneItem piece)
{
    return heap_count(piece) * layout->slot + BOX_GAP;
}

/* Of all the pieces, and the room for a result. A gone piece keeps a place, as its label does. */
static int count_heaps(const View *view, Viewport viewport, int *reserved)
{
    int all = 0;
    int most = 0;
    for (size_t i = 0; i < view->scene.items.count; i++) {
        all += heap_count(view_item(view, i));
        most = MAX(most, heap_count(view_item(view, i)));
    }
    *reserved = viewport.bare || viewport.print ? 0 : most + view->multiplies;
    return all;
}

static void begin(View *view)
{
    view->multiplies = view->scene.growth == GROWTH_SPLITS;
}

/* The new heaps need the room that the old one had. */
static void follow(View *view)
{
    if (view->scene.items.count > view->most.items) {
        view->most.size = 0;
    }
}

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    int reserved = 0;
    const int heaps = count_heaps(view, viewport, &reserved) + reserved;
    if (heaps > MOST_HEAPS || !pile_scale(view, viewport, scale, layout)) {
        return false;
    }
    const int footer = footer_height(view, layout);
    const int most = layout->piece.y > 1 ? PILE_HANDFUL : MOST_COLUMNS;
    layout->columns = 1;
    while (layout->columns < most &&
           pile_height(layout, view->most.size) + footer > viewport.height) {
        layout->columns++;
    }
    const int needed =
        MAX(pile_width(layout) + 2, MAX(layout->caption.x, describe_memory_width(view)) + 1);
    const int between = (int)view->scene.items.count * BOX_GAP +
                        (reserved > 0 ? ARROW_WIDTH + (1 + view->multiplies) * BOX_GAP : 0);
    const int spare = (viewport.width - between) / MAX(heaps, 1) - needed;
    layout->slot = needed + MAX(MIN(spare, MOST_SPARE), 0) / 2 * 2;
    layout->width = heaps * layout->slot + between;
    layout->height = pile_height(layout, view->most.size) + footer;
    layout->scrolling = layout->columns > PILE_HANDFUL ? SCROLL_NEVER : SCROLL_ACROSS;
    return true;
}

static Rect floor_of(const Painter *painter, Rect box, size_t heap)
{
    return (Rect){box.x + (int)heap * painter->layout.slot, box.y, painter->layout.slot, 1};
}

static Rect caption_below(const Painter *painter, Rect floor)
{
    return (Rect){floor.x, floor.y + 1, floor.width, painter->layout.caption.y};
}

/* The rows below the caption. */
static void draw_notes(Painter *painter, Rect box, SceneItem piece, Badge remark)
{
    const Scene *const scene = &painter->view->scene;
    Rect line = {box.x, box.y + 1 + painter->layout.caption.y, box.width, 1};
    paint_badge(painter, line, describe_memory(scene, piece, box.width));
    line.y += scene->remembers;
    paint_badge(painter, line, remark);
}

static void draw_number(Painter *painter, Rect caption, Style style, Number number)
{
    if (caption.height > 1) {
        numerals_draw_centred(painter->canvas, caption, style & STYLE_ROLE_MASK, NUMERAL(number));
    } else {
        shape_words(painter->canvas, caption, style, NUMERAL(number));
    }
}

/* A tray, with each heap standing on it and its number below. */
static void draw_heaps(Painter *painter, Rect box, SceneItem piece, Role stones, Style numbers)
{
    Canvas *canvas = painter->canvas;
    const Role line = numbers == ROLE_TITLE ? ROLE_LINE : painter->role;
    canvas_fill_glyph(canvas, box, line, GLYPH_HORIZONTAL);
    canvas_glyph(canvas, box.x, box.y, line, GLYPH_BOTTOM_LEFT);
    canvas_glyph(canvas, box.x + box.width - 1, box.y, line, GLYPH_BOTTOM_RIGHT);
    if (piece.shown == 0) {
        shape_glyph(canvas, caption_below(painter, box), numbers, GLYPH_CROSS);
    }
    for (size_t heap = 0; heap < piece.shown; heap++) {
        const Rect floor = floor_of(painter, box, heap);
        for (Number place = 1; place <= MIN(piece.numbers[heap], painter->view->most.size);
             place++) {
            counter_draw(canvas, pile_place(&painter->layout, floor, place),
                         painter->view->scene.look.counter, stones, "");
        }
        draw_number(painter, caption_below(painter, floor), numbers, piece.numbers[heap]);
    }
}

static void draw_box(Painter *painter, Rect box, size_t item)
{
    const SceneItem piece = view_item(painter->view, item);
    const bool moves = paint_pick_on(&painter->move, item) != NULL;
    const Role plain = counter_role(painter->view->scene.look.counter);
    draw_heaps(painter, box, piece, paint_resting_role(painter, item, plain),
               moves ? painter->role | STYLE_BOLD : ROLE_TITLE);
    const Badge label =
        badge_of(paint_label_style(painter, item), " %s ", paint_label(painter, item).text);
    paint_badge(painter, box, label);
    paint_label_target(painter, box, item);
    paint_item_focus(painter, box, item);
    for (size_t heap = 0; heap < piece.shown && painter->selecting; heap++) {
        const Rect caption = caption_below(painter, floor_of(painter, box, heap));
        const Rect whole = {caption.x, painter->frame.y, caption.width, painter->layout.height};
        paint_pick_target(painter, whole, item, (Number)heap);
        if (paint_is_selected(painter, item) && painter->cursor->pick.at == (Number)heap) {
            shape_brackets(painter->canvas,
                           rect_centre(caption, painter->layout.caption.x - 1, caption.height),
                           ROLE_ACCENT | STYLE_BOLD);
        }
    }
}

/* It is drawn as any heap is, so it takes the pencil, and a click on a stone is a take. */
static void draw_lone_heap(Painter *painter, Rect floor, size_t item)
{
    const Pick *pick = paint_pick_on(&painter->move, item);
    const Pile pile = {.item = item, .floor = floor, .lifted = pick != NULL ? MAX(pick->at, 0) : 0};
    const Rect line = rect_inset(floor, 1, 0);
    canvas_fill_glyph(painter->canvas, line, pick != NULL ? painter->role : ROLE_LINE,
                      view_item(painter->view, item).shown > 0 ? GLYPH_HORIZONTAL : GLYPH_DOT);
    paint_badge(painter, line, paint_sign(painter, item, 0, line.width));
    pile_draw(painter, &pile);
    pile_draw_lifted(painter, &pile, NULL);
    paint_caption(painter, caption_below(painter, floor), item);
}

/* What is marked, or else what the last move made it from. */
static Badge remark_on(const Painter *painter, size_t item, int width)
{
    const View *view = painter->view;
    Badge remark = paint_remark_within(painter, item, width);

    if (remark.text[0] != '\0' || !paint_is_touched(painter, item)) {
        return remark;
    }
    Text *const old = canvas_scratch(painter->canvas);
    phrase_numbers(view_item(view->before, view->last.picks[0].item), true, old);
    remark = badge_of(view->last_role, C_("before the last move", "was %s"), text_string(old));
    return columns_width(remark.text) <= width &&
                   view->before->scene.items.count == view->scene.items.count
               ? remark
               : paint_remark_or_change(painter, item);
}

/* Pieces that are alike are drawn once and counted, if they would not all fit. */
static void draw_result(Painter *painter, Rect room)
{
    Result result = result_in_hand(painter);
    const Scene *const scene = &result.scene;
    const Style style = painter->role | STYLE_BOLD;
    const Pick pick = painter->move.picks[0];
    paint_pick_target(painter, (Rect){room.x, painter->frame.y, room.width, painter->layout.height},
                      pick.item, pick.at);
    const Rect arrow = rect_cut_left(&room, ARROW_WIDTH);
    shape_glyph(painter->canvas, arrow, style, GLYPH_ARROW_RIGHT);
    if (painter->view->scene.items.count > 1) {
        shape_words(painter->canvas, (Rect){arrow.x, arrow.y - 1, arrow.width, 1}, style,
                    paint_label(painter, pick.item).text);
    }
    int whole = 0;
    for (size_t i = 0; i < scene->items.count; i++) {
        whole += box_width(&painter->layout, scene->items.items[i]);
    }
    const bool crowded = whole > room.width;
    for (size_t i = 0; i < scene->items.count;) {
        const SceneItem piece = scene->items.items[i];
        const size_t alike = crowded ? scene_count_alike(scene, i) : 1;
        if (box_width(&painter->layout, piece) > room.width) {
            canvas_glyph(painter->canvas, room.x - 1, room.y, style, GLYPH_ELLIPSIS);
            break;
        }
        Rect box = rect_cut_left(&room, box_width(&painter->layout, piece));
        box.width -= BOX_GAP;
        draw_heaps(painter, box, piece, painter->role, style);
        draw_notes(painter, box, piece,
                   alike > 1 ? badge_of(style, "x%s", NUMERAL(alike)) : (Badge){0});
        i += alike;
    }
    result_free(&result);
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const Layout *layout = &painter->layout;
    const Rect frame = painter->frame;
    Rect rest = {frame.x, frame.y + layout->height - footer_height(view, layout), frame.width, 1};
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const SceneItem piece = view_item(view, item);
        Rect box = rect_cut_left(&rest, box_width(layout, piece));
        box.width -= BOX_GAP;
        paint_item_target(painter, (Rect){box.x, frame.y, box.width, frame.height}, item);
        (piece.shown > 1 ? draw_box : draw_lone_heap)(painter, box, item);
        draw_notes(painter, box, piece, remark_on(painter, item, box.width));
    }
    if (painter->move.count > 0) {
        rest.width = MAX(rest.width, painter->area.x + painter->area.width - rest.x);
        draw_result(painter, rest);
    }
}

/* The heaps of one piece share a tray, with its label below. */
static void sketch(const View *view, Svg *svg)
{
    Point left = {0, 0};
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const SceneItem piece = view_item(view, item);
        if (piece.shown <= 1) {
            left.x += sketch_pile(svg, view, left, piece.size, sketch_caption(view, item).text) +
                      SKETCH_GAP;
            continue;
        }
        const int start = left.x;
        for (size_t heap = 0; heap < piece.shown; heap++) {
            const Number size = piece.numbers[heap];
            left.x += sketch_pile(svg, view, left, size, NUMERAL(size)) + SKETCH_GAP;
        }
        const Rect tray = {start - SKETCH_GAP / 2, 0, left.x - start, SVG_FIGURE};
        svg_box(svg, tray, 0, STROKE_LINE);
        svg_words(svg, (Point){tray.x + tray.width / 2, tray.height + SVG_LINE / 2 + 1}, FONT_PLAIN,
                  PIECE_LABEL(&view->part, item));
        left.x += SKETCH_GAP;
    }
}

const ViewOps boxes_ops = {
    RESULT_OPS,
    .begin = begin,
    .follow = follow,
    .plan = plan,
    .draw = draw,
    .sketch = sketch,
    .steer = results_steer,
    .steers_selection = true,
    .across = N_("choose"),
    .upright = N_("choose"),
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("more or fewer")},
                  {ACTION_PLUS, EDIT_ADD, N_("piece")}},
    .spots = results_number_spots,
};
