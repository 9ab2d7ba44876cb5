/* Any scene as numbers, a card for each item and a page at a time, with the move written below. */
#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "ui/board/choices.h"
#include "ui/board/view.h"
#include "ui/widgets/numerals.h"

#include <stdio.h>

enum {
    BORDERS = 2,
    PADDING = 4,
    LEAST_FACE = 5,
    NAME_WIDTH = 10,
    FOOTER = CHOICES_HEIGHT + 1, /* the move, and which page this is */
    LARGE_CARDS = 6,             /* so few have large numerals wherever those fit */
};

static SceneKind kind_of(const Stage *stage)
{
    return stage->scene.look.kind;
}

static size_t card_count(const Stage *stage)
{
    return MAX(part_item_count(&stage->part), 1);
}

static int face_length(const Stage *stage)
{
    const Number goal = stage->scene.goal;
    switch (kind_of(stage)) {
    case SCENE_SHEETS:
        return paint_digits(stage->extent.size) + 1 + paint_digits(stage->extent.width);
    case SCENE_TRACK:
        return 2 * paint_digits(goal) + 1;
    case SCENE_GRAPH:
        return NAME_WIDTH;
    default:
        return paint_digits(MAX(stage->extent.size, stage->extent.width) + goal);
    }
}

static void plan_faces(const Stage *stage, Room room, Point face, Plan *plan)
{
    plan->piece = (Point){MAX(face.x, LEAST_FACE) + PADDING, face.y + BORDERS};
    plan->pitch = (Point){plan->piece.x + 1, plan->piece.y};
    const int cards = (int)MAX(card_count(stage), stage->extent.items);
    plan->columns = MAX(MIN((room.width + 1) / plan->pitch.x, cards), 1);
    plan->slot = (cards + plan->columns - 1) / plan->columns;
    plan->width = plan->columns * plan->pitch.x - 1;
    plan->height = MIN(plan->slot, room.height) * plan->pitch.y + FOOTER;
}

/* Here `slot` is the lines on a page. */
static bool plan_cards(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    const int length = face_length(stage);
    const bool numbers = kind_of(stage) != SCENE_GRAPH && kind_of(stage) != SCENE_COINS;
    *plan =
        (Plan){.big = numbers && !room.print && (room.big || stage->extent.items <= LARGE_CARDS)};
    plan_faces(stage, room, (Point){numerals_width(length), numerals_height(room.glyphs)}, plan);
    if (!plan->big || plan->width > room.width || plan->height > room.height) {
        plan->big = false;
        plan_faces(stage, room, (Point){length, 1}, plan);
    }
    plan->slot = MAX(MIN(plan->slot, (room.height - FOOTER) / plan->pitch.y), 1);
    plan->height = plan->slot * plan->pitch.y + FOOTER;
    return scale == 0;
}

/* On a board the items are rays, of which the straight ones stand for a number each. */
static void write_ray(const Stage *stage, Ray ray, Badge *face)
{
    const SceneItem token = stage_item(stage, 0);
    const Number number = (ray.down > 0 ? token.size : token.width) + stage->scene.goal;
    snprintf(face->text, sizeof face->text, "%s",
             ray.down > 0 && ray.left > 0 ? _("both") : NUMERAL(number));
}

static Badge face_of(const Painter *painter, size_t item)
{
    const Stage *stage = painter->stage;
    const SceneItem piece = stage_item(stage, item);
    Badge face = {.style =
                      piece.size == 0 && kind_of(stage) == SCENE_HEAPS ? ROLE_MUTED : ROLE_TITLE};
    if (kind_of(stage) == SCENE_BOARD) {
        write_ray(stage, stage->scene.rays[item], &face);
    } else if (item >= stage->scene.items.count) {
        snprintf(face.text, sizeof face.text, "%s", item == 2 ? _("both") : _("all"));
    } else if (kind_of(stage) == SCENE_SHEETS) {
        snprintf(face.text, sizeof face.text, "%sx%s", NUMERAL(piece.size), NUMERAL(piece.width));
    } else if (kind_of(stage) == SCENE_TRACK) {
        snprintf(face.text, sizeof face.text, "%s/%s", NUMERAL(piece.size),
                 NUMERAL(stage->scene.goal));
    } else if (kind_of(stage) == SCENE_GRAPH) {
        snprintf(face.text, sizeof face.text, "%s", stage->scene.graph.names[piece.size]);
    } else if (kind_of(stage) == SCENE_COINS) {
        snprintf(face.text, sizeof face.text, "%s", piece.size == 1 ? "H" : "T");
    } else {
        snprintf(face.text, sizeof face.text, "%s", NUMERAL(piece.size));
    }
    return face;
}

static void draw_title(Painter *painter, Rect card, size_t item)
{
    const Stage *stage = painter->stage;
    const Style style = paint_label_style(painter, item);
    int x = card.x + 1;
    if (item < part_piece_count(&stage->part) || kind_of(stage) == SCENE_GRID) {
        x = canvas_printf(painter->canvas, x, card.y, style, " %s ",
                          paint_label(painter, item).text);
    }
    if (kind_of(stage) == SCENE_BOARD) {
        canvas_glyph(painter->canvas, x, card.y, style, shape_ray(stage->scene.rays[item]));
    } else if (x == card.x + 1) {
        canvas_text(painter->canvas, x, card.y, style, " + ");
    }
}

static void draw_card(Painter *painter, Rect card, size_t item)
{
    Canvas *canvas = painter->canvas;
    const bool moving = paint_pick_on(&painter->act.move, item) != NULL;
    const Role resting = paint_is_touched(painter, item) ? painter->last.role : ROLE_LINE;
    canvas_box(canvas, card, moving ? painter->act.role : resting);
    draw_title(painter, card, item);
    const Badge face = face_of(painter, item);
    const Rect inside = rect_inset(card, 1, 1);
    if (painter->plan.big && face.text[0] >= '0' && face.text[0] <= '9') {
        const Rect rect =
            rect_centre(inside, numerals_width(columns_width(face.text)), inside.height);
        numerals_draw(canvas, (Point){rect.x, rect.y}, ROLE_PIECE, face.text);
    } else {
        canvas_label(canvas, rect_centre(inside, inside.width, 1), ALIGN_CENTRE, face.style,
                     face.text);
    }
    if (kind_of(painter->stage) != SCENE_BOARD) {
        paint_badge(painter, (Rect){inside.x, inside.y + inside.height, inside.width, 1},
                    paint_news(painter, item));
    }
    paint_label_target(painter, card, item);
    if (paint_is_selected(painter, item)) {
        painter->focus = inside;
    }
}

static void draw_move(Painter *painter, Rect area)
{
    const Look look = painter->stage->scene.look;
    Move move = painter->act.move;
    Part part = painter->stage->part;
    if (look.kind == SCENE_GRAPH || look.gesture == GESTURE_CHOOSE) {
        choices_draw(painter, area);
    } else if (move.count > 0) {
        const Position alone = position_view_of_part(&part, false);
        Text text = {0};
        move.part = 0;
        if (part_move_is_complete(&part, &move)) {
            move_write(&alone, &move, &text);
        } else {
            text_printf(&text, "%s %s", paint_label(painter, paint_focus_item(painter)).text,
                        NUMERAL(move.picks[move.count - 1].at));
        }
        canvas_label(painter->canvas, area, ALIGN_CENTRE, painter->act.role | STYLE_BOLD,
                     text_string(&text));
        text_free(&text);
    }
}

static void draw_pager(Painter *painter, Rect line, size_t first, size_t end)
{
    const size_t count = card_count(painter->stage);
    Text text = {0};
    text_printf(&text, "  %s-%s / %s  ", NUMERAL(first + 1), NUMERAL(end), NUMERAL(count));
    Rect used = canvas_label(painter->canvas, line, ALIGN_CENTRE, ROLE_MUTED, text_string(&text));
    text_free(&text);
    const Rect back = rect_cut_left(&used, 2);
    const Rect on = rect_cut_right(&used, 2);
    if (first > 0) {
        canvas_glyph(painter->canvas, back.x, back.y, ROLE_ACCENT, GLYPH_POINT_LEFT);
        paint_target(painter, back, (Click){.kind = CLICK_BEFORE, .pick.item = first});
    }
    if (end < count) {
        canvas_glyph(painter->canvas, on.x + 1, on.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
        paint_item_target(painter, on, end);
    }
}

static void draw_cards(Painter *painter)
{
    const Plan *plan = &painter->plan;
    const size_t count = card_count(painter->stage);
    const size_t page = (size_t)plan->columns * (size_t)plan->slot;
    const size_t first = MIN(paint_focus_item(painter), count - 1) / page * page;
    const size_t end = MIN(first + page, count);
    for (size_t item = first; item < end; item++) {
        const int index = (int)(item - first);
        draw_card(painter,
                  (Rect){painter->frame.x + index % plan->columns * plan->pitch.x,
                         painter->frame.y + index / plan->columns * plan->pitch.y, plan->piece.x,
                         plan->piece.y},
                  item);
    }
    Rect footer = {painter->area.x, painter->frame.y + plan->height - FOOTER, painter->area.width,
                   FOOTER};
    draw_move(painter, rect_cut_top(&footer, CHOICES_HEIGHT));
    if (count > page) {
        draw_pager(painter, footer, first, end);
    }
}

const View cards_view = {plan_cards, draw_cards, view_steer_upright, N_("piece"), N_("amount")};
