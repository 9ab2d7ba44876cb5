#include "ui/board/choices.h"

#include <stdio.h>

enum {
    PADDING = 2,
    MOST_WIDTH = 16,
};

static bool names_vertices(const Painter *painter)
{
    return painter->stage->scene.look.kind == SCENE_GRAPH;
}

static Badge name_of(const Painter *painter, Number at)
{
    Badge badge = {.style = ROLE_TEXT};
    const char *name = names_vertices(painter) ? painter->stage->scene.graph.names[at] : NULL;
    snprintf(badge.text, sizeof badge.text, "%s", name != NULL ? name : NUMERAL(at));
    return badge;
}

/* A single character has more on both sides, so that a mark and a value fit below it. */
static int width_of(const Painter *painter, Number at)
{
    const int name = MIN(columns_width(name_of(painter, at).text), MOST_WIDTH);
    return name + (name == 1 ? 2 * PADDING : PADDING);
}

static void draw_choice(Painter *painter, Rect rect, Pick pick, bool chosen)
{
    Canvas *canvas = painter->canvas;
    paint_pick_target(painter, rect, pick.item, pick.at);
    const Rect top = rect_cut_top(&rect, 1);
    const Style style = chosen ? painter->act.role | STYLE_REVERSE | STYLE_BOLD : ROLE_TEXT;
    canvas_fill(canvas, top, style, ' ');
    canvas_label(canvas, rect_inset(top, 1, 0), ALIGN_CENTRE, style,
                 name_of(painter, pick.at).text);
    const Badge sign =
        paint_sign(painter, names_vertices(painter) ? 0 : pick.item, pick.at, rect.width);
    if (sign.text[0] != '\0') {
        paint_badge(painter, rect, sign);
    } else if (chosen) {
        shape_glyph(canvas, rect, painter->act.role,
                    names_vertices(painter) ? GLYPH_POINT_UP : GLYPH_CROSS);
    }
}

/* Takes in the next stop beyond `*end`, if there is one and it fits. */
static bool widen(const Painter *painter, const Cursor *cursor, int direction, Number *end,
                  int *spare)
{
    Number next = 0;
    if (!cursor_find(cursor, *end + direction, direction, &next) ||
        width_of(painter, next) > *spare) {
        return false;
    }
    *spare -= width_of(painter, next);
    *end = next;
    return true;
}

static void draw_window(Painter *painter, const Cursor *cursor, Rect area)
{
    Number first = cursor->pick.at;
    Number last = first;
    int spare = area.width - PADDING - width_of(painter, first);
    for (bool grew = true; grew;) {
        grew = widen(painter, cursor, 1, &last, &spare);
        grew |= widen(painter, cursor, -1, &first, &spare);
    }
    Rect rest = rect_inset(area, 1 + MAX(spare, 0) / 2, 0);
    Number at = 0;
    if (cursor_find(cursor, first - 1, -1, &at)) {
        canvas_glyph(painter->canvas, rest.x - 1, rest.y, ROLE_ACCENT, GLYPH_POINT_LEFT);
        paint_pick_target(painter, (Rect){rest.x - 1, rest.y, 1, 1}, cursor->pick.item, at);
    }
    bool more = cursor_find(cursor, first, 1, &at);
    for (; more && at <= last; more = cursor_find(cursor, at + 1, 1, &at)) {
        draw_choice(painter, rect_cut_left(&rest, width_of(painter, at)),
                    (Pick){cursor->pick.item, at}, at == cursor->pick.at);
    }
    if (more) {
        canvas_glyph(painter->canvas, rest.x, rest.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
        paint_pick_target(painter, (Rect){rest.x, rest.y, 1, 1}, cursor->pick.item, at);
    }
}

void choices_draw(Painter *painter, Rect area)
{
    if (painter->act.move.count == 0) {
        return;
    }
    Cursor own = {0};
    if (painter->cursor == NULL) {
        cursor_show(&own, painter->stage, &painter->act.move);
    }
    draw_window(painter, painter->cursor != NULL ? painter->cursor : &own, area);
    cursor_free(&own);
}
