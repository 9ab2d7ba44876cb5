#include "ui/board/picture.h"

#include "ui/board/cards.h"
#include "ui/board/result_list.h"
#include "ui/widgets/numerals.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_SCREENS = 4,  /* to scroll through, in either direction */
    SCROLL_MARGIN = 4, /* the focus stays one part in so many clear of the edges */
    MOST_HEADLINE_PIECES = 12,
    LEAST_TILE_WIDTH = 8,
    TOO_WIDE = 1 << 16, /* for any terminal, yet safe to add up */
};

static Viewport resized(Viewport viewport, int width, int height)
{
    viewport.width = width;
    viewport.height = height;
    return viewport;
}

/* What is left for the picture itself, of a tile so large. */
static Viewport inside_tile(const View *view, Viewport whole, int width, int height)
{
    Viewport inside = resized(whole, width, height - TILE_TITLE);
    inside.height -= result_list_height(view, inside);
    return inside;
}

/* Lays out a picture that fits, or else one that scrolls. Failing both: cards, and false. */
static bool choose_layout(const View *view, Viewport viewport, Layout *layout)
{
    *layout = (Layout){0};
    if (view_fit(view, viewport, layout)) {
        return true;
    }
    const int screens_down = layout->scrolling == SCROLL_ANY_WAY ? MOST_SCREENS : 1;
    if (layout->width > 0 && layout->scrolling != SCROLL_NEVER &&
        layout->width <= viewport.width * MOST_SCREENS &&
        layout->height <= viewport.height * screens_down) {
        return true;
    }
    *layout = cards_plan(view, viewport);
    return false;
}

/* Takes its place from the painter's area, but only if the picture still fits in the rest. */
static void draw_headline(Painter *painter)
{
    const View *view = painter->view;
    const int height = numerals_height(painter->canvas->glyphs);
    Rect rest = painter->area;
    Text *numbers = canvas_scratch(painter->canvas);
    const Rect place = view->ops->headline(view, height, &rest, numbers);
    const Viewport viewport = resized(painter->viewport, rest.width, rest.height);
    if (view_fit(view, viewport, &painter->layout)) {
        painter->area = rest;
        painter->viewport = viewport;
        if (!painter->hides_token && numerals_width((int)numbers->length) <= place.width) {
            numerals_draw_centred(painter->canvas, place, ROLE_TITLE, text_string(numbers));
        }
    }
}

/* The nearest offset that shows the focus. */
static int reveal(int offset, int focus, int focus_size, int seen)
{
    const int margin = MAX(MIN(seen / SCROLL_MARGIN, (seen - focus_size) / 2), 0);
    return MIN(MAX(offset, focus + focus_size + margin - seen), focus - margin);
}

/* What fits is centred, by a negative offset. */
static int confine(int offset, int whole, int seen)
{
    return whole <= seen ? -(seen - whole) / 2 : MAX(MIN(offset, whole - seen), 0);
}

/* Only drawing tells where the focus is, so it first draws once into nothing. */
static void scroll_to_focus(Painter painter, void (*draw)(Painter *painter), Point *scroll)
{
    const Rect clip = canvas_clip(painter.canvas, (Rect){0});
    painter.frame = (Rect){0, 0, painter.layout.width, painter.layout.height};
    draw(&painter);
    painter.canvas->clip = clip;
    scroll->x = reveal(scroll->x, painter.focus.x, painter.focus.width, painter.area.width);
    scroll->y = reveal(scroll->y, painter.focus.y, painter.focus.height, painter.area.height);
}

static void draw_scroll_button(Painter *painter, Point at, Point way, Glyph glyph)
{
    const Rect button = {at.x - (way.y != 0), at.y, way.y != 0 ? 3 : 1, 1};
    const Point scroll = {way.x * MAX(painter->area.width / 2, 1),
                          way.y * MAX(painter->area.height / 2, 1)};
    canvas_fill(painter->canvas, button, ROLE_ACCENT | STYLE_REVERSE, ' ');
    shape_glyph(painter->canvas, button, ROLE_ACCENT | STYLE_REVERSE, glyph);
    paint_target(painter, button, (Click){.kind = CLICK_SCROLL, .scroll = scroll});
}

/* A number that the edge cuts short would read as another. */
static void elide_digits(Painter *painter, int x)
{
    const Rect area = painter->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        const Cell cell = canvas_cell(painter->canvas, x, y);
        if (cell.character >= '0' && cell.character <= '9') {
            canvas_glyph(painter->canvas, x, y, cell.style, GLYPH_ELLIPSIS);
        }
    }
}

static void draw_cut_edges(Painter *painter)
{
    const Rect area = painter->area;
    const Rect frame = painter->frame;
    const Point last = {area.x + area.width - 1, area.y + area.height - 1};
    const Point middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (frame.x < area.x) {
        elide_digits(painter, area.x);
        draw_scroll_button(painter, (Point){area.x, middle.y}, (Point){-1, 0}, GLYPH_POINT_LEFT);
    }
    if (frame.x + frame.width - 1 > last.x) {
        elide_digits(painter, last.x);
        draw_scroll_button(painter, (Point){last.x, middle.y}, (Point){1, 0}, GLYPH_POINT_RIGHT);
    }
    if (frame.y < area.y) {
        draw_scroll_button(painter, (Point){middle.x, area.y}, (Point){0, -1}, GLYPH_POINT_UP);
    }
    if (frame.y + frame.height - 1 > last.y) {
        draw_scroll_button(painter, (Point){middle.x, last.y}, (Point){0, 1}, GLYPH_POINT_DOWN);
    }
}

void picture_draw(Painter *painter, View *view, bool panning)
{
    const View *shown = painter->view;
    const Layout *layout = &painter->layout;
    Rect list = rect_cut_bottom(&painter->area, result_list_height(shown, painter->viewport));
    painter->viewport.height -= list.height;
    if (painter->viewport.big && shown->ops->headline != NULL &&
        part_piece_count(&shown->part) <= MOST_HEADLINE_PIECES) {
        draw_headline(painter);
    }
    const Rect area = painter->area;
    view->as_cards = !choose_layout(shown, painter->viewport, &painter->layout);
    if (!view->as_cards && shown->ops->plan_for_marks != NULL) {
        shown->ops->plan_for_marks(painter, &painter->layout);
    }
    if (view != shown && view->multiplies && layout->width <= area.width &&
        view_fit(view, painter->viewport, &painter->next_layout)) {
        painter->added = view->scene.items.count - shown->scene.items.count;
    }
    void (*const draw)(Painter * painter) = view->as_cards ? cards_draw : view->ops->draw;
    if ((layout->width > area.width || layout->height > area.height) && !panning) {
        scroll_to_focus(*painter, draw, &view->scroll);
    }
    view->scroll.x = confine(view->scroll.x, layout->width, area.width);
    view->scroll.y = confine(view->scroll.y, layout->height, area.height);
    painter->frame =
        (Rect){area.x - view->scroll.x, area.y - view->scroll.y, layout->width, layout->height};

    const Rect clip = canvas_clip(painter->canvas, area);
    draw(painter);
    if (!view->as_cards) {
        draw_cut_edges(painter);
    }
    painter->canvas->clip = clip;
    if (list.height > 0) {
        list.y = MIN(list.y, painter->frame.y + layout->height + 1);
        view->listed = result_list_draw(painter, list);
    }
}

/* That a part needs in a tile so tall. One that is cards even alone makes do with one card. */
static int least_width(const View *view, Viewport whole, int height)
{
    const Viewport alone = inside_tile(view, whole, whole.width, whole.height);
    Viewport tile = inside_tile(view, whole, LEAST_TILE_WIDTH, height);
    Layout layout;
    if (!view_fit(view, alone, &layout)) {
        const Layout card = cards_plan(view, tile);
        return !choose_layout(view, alone, &layout) && card.height <= tile.height ? card.width
                                                                                  : TOO_WIDE;
    }
    int low = view->ops->lists_results ? RESULT_LIST_LEAST_WIDTH : LEAST_TILE_WIDTH;
    for (int high = whole.width + 1; low < high;) {
        tile.width = (low + high) / 2;
        if (view_fit(view, tile, &layout)) {
            high = tile.width;
        } else {
            low = tile.width + 1;
        }
    }
    return low > whole.width ? TOO_WIDE : low;
}

/* Each gets what it needs. Of the rest, half is shared in proportion and half evenly. */
static bool share_line(const View *const *views, size_t count, Rect line, Viewport whole,
                       Rect *tiles)
{
    int needs[MOST_TILES];
    int needed = 0;
    for (size_t i = 0; i < count; i++) {
        needs[i] = least_width(views[i], whole, line.height);
        needed += needs[i];
    }
    int width = line.width - TILE_GAP * ((int)count - 1);
    if (needed > width) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        tiles[i] = rect_cut_left(
            &line,
            (needs[i] * width / needed + needs[i] + (width - needed) / (int)(count - i)) / 2);
        rect_cut_left(&line, TILE_GAP);
        width -= tiles[i].width;
        needed -= needs[i];
    }
    return true;
}

/* How large the pieces come out in so many lines, the smallest counting most; -1 if none fit. */
static int try_lines(const View *const *views, size_t count, Rect area, size_t lines,
                     Viewport whole, Rect *tiles)
{
    for (size_t first = 0; lines > 0; lines--) {
        const size_t across = (count - first + lines - 1) / lines;
        const Rect line = rect_cut_top(&area, area.height / (int)lines);
        if (!share_line(views + first, across, line, whole, tiles + first)) {
            return -1;
        }
        first += across;
    }
    int sum = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        Layout layout;
        choose_layout(views[i], inside_tile(views[i], whole, tiles[i].width, tiles[i].height),
                      &layout);
        sum += layout.pitch.x;
        least = MIN(least, layout.pitch.x);
    }
    return sum + least * (int)count;
}

bool picture_tile(const View *const *views, size_t count, Rect area, Viewport whole, Rect *tiles)
{
    tiles[0] = area;
    int best = -1;
    for (size_t lines = 1; lines <= count && count > 1; lines++) {
        Rect trial[MOST_TILES];
        const int merit = try_lines(views, count, area, lines, whole, trial);
        if (merit > best) {
            best = merit;
            memcpy(tiles, trial, count * sizeof *tiles);
        }
    }
    return count == 1 || best >= 0;
}
