#include "ui/board/painter.h"

#include "ui/widgets/numerals.h"

#include <stdio.h>
#include <string.h>

void paint_target(Painter *painter, Rect area, Click click)
{
    if (painter->clicks != NULL && !rect_is_empty(rect_intersect(area, painter->canvas->clip))) {
        click.part = painter->part;
        canvas_add_target(painter->canvas, area, painter->clicks, (int)painter->clicks->count);
        LIST_PUSH(painter->clicks, click);
    }
}

void paint_pick_target(Painter *painter, Rect area, size_t item, Number at)
{
    paint_target(painter, area, (Click){.kind = CLICK_PICK, .pick = {item, at}});
}

void paint_item_target(Painter *painter, Rect area, size_t item)
{
    paint_target(painter, area, (Click){.kind = CLICK_ITEM, .pick = {item, 1}});
}

void paint_label_target(Painter *painter, Rect area, size_t item)
{
    if (paint_is_selected(painter, item)) {
        paint_pick_target(painter, area, item, painter->cursor->pick.at);
    } else {
        paint_item_target(painter, area, item);
    }
}

int paint_progress(const Painter *painter, int distance)
{
    return distance * painter->act.progress / PROGRESS_DONE;
}

Rect paint_glide(const Painter *painter, Rect from, Rect to)
{
    from.x += paint_progress(painter, to.x - from.x);
    from.y += paint_progress(painter, to.y - from.y);
    return from;
}

const Pick *paint_pick_on(const Move *move, size_t item)
{
    for (size_t i = 0; i < move->count; i++) {
        if (move->picks[i].item == item) {
            return &move->picks[i];
        }
    }
    return NULL;
}

bool paint_is_selected(const Painter *painter, size_t item)
{
    return painter->cursor != NULL && painter->cursor->pick.item == item;
}

size_t paint_focus_item(const Painter *painter)
{
    if (painter->cursor != NULL) {
        return painter->cursor->pick.item;
    }
    const Move *move = painter->act.move.count > 0 ? &painter->act.move : &painter->last.move;
    return move->count > 0 ? move->picks[0].item : 0;
}

bool paint_is_touched(const Painter *painter, size_t item)
{
    if (painter->before == NULL) {
        return false;
    }
    const size_t now = painter->stage->scene.items.count;
    const size_t then = painter->before->scene.items.count;
    const size_t first = painter->last.move.picks[0].item;
    if (now != then) {
        return item >= first && item + then <= first + now;
    }
    return stage_item(painter->stage, item).size != stage_item(painter->before, item).size;
}

/* A board's square, if its two heaps lose that many each. */
static const Mark *mark_after(const Painter *painter, MarkKind kind, Number first, Number second)
{
    return marks_find(painter->marks, painter->part, stage_item(painter->stage, 1).size - second,
                      kind, stage_item(painter->stage, 0).size - first);
}

/* A board's marks on its heaps: a stone has that of the square that leaves it on top. */
static const Mark *altered_mark(const Painter *painter, size_t item, MarkKind kind, Number place)
{
    const Number taken = stage_item(painter->stage, item).size - place;
    const bool both = paint_is_selected(painter, painter->stage->scene.items.count);
    if (kind != MARK_SAFE || taken < 1) {
        return NULL;
    }
    return mark_after(painter, kind, both || item == 0 ? taken : 0, both || item == 1 ? taken : 0);
}

const Mark *paint_mark(const Painter *painter, size_t item, MarkKind kind, Number place)
{
    return painter->stage->altered
               ? altered_mark(painter, item, kind, place)
               : marks_find(painter->marks, painter->part, (Number)item, kind, place);
}

bool paint_leads_to_safety(const Painter *painter, size_t item)
{
    const Stage *stage = painter->stage;
    const Number most = MAX(stage_item(stage, 0).size, stage_item(stage, 1).size);
    for (Number taken = 1; stage->altered && taken <= most; taken++) {
        if (mark_after(painter, MARK_SAFE, item != 1 ? taken : 0, item != 0 ? taken : 0) != NULL) {
            return true;
        }
    }
    return false;
}

static Badge badge_of(const Painter *painter, Style style, Glyph glyph, const char *words)
{
    Badge badge = {.style = style};
    Text text = {0};
    if (glyph != GLYPH_COUNT) {
        text_add_character(&text, glyph_in(painter->canvas->glyphs, glyph));
    }
    snprintf(badge.text, sizeof badge.text, "%s%s", text_string(&text), words);
    text_free(&text);
    return badge;
}

static Badge words_badge(const Painter *painter, Style style, const char *words)
{
    return badge_of(painter, style, GLYPH_COUNT, words);
}

Badge paint_sign(const Painter *painter, size_t item, Number place, int width)
{
    const Mark *value = paint_mark(painter, item, MARK_VALUE, place);
    const char *note =
        value != NULL && columns_width(value->note.text) <= width ? value->note.text : "";
    const bool safe = paint_mark(painter, item, MARK_SAFE, place) != NULL;
    if (!safe && paint_mark(painter, item, MARK_DANGER, place) == NULL) {
        return words_badge(painter, ROLE_MARK, note);
    }
    return badge_of(painter, (safe ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD,
                    safe ? GLYPH_TICK : GLYPH_CROSS, columns_width(note) < width ? note : "");
}

/* Groups count from 0 through all of an item's marks, so that neighbours never look alike. */
static Number group_number(const Painter *painter, size_t item, const Mark *groups, Number place)
{
    Number number = (place - groups->first) / groups->step;
    while ((groups = paint_mark(painter, item, MARK_GROUPS, groups->first - 1)) != NULL) {
        number += (groups->last - groups->first) / groups->step + 1;
    }
    return number;
}

/* Blocks of one size share a colour, so that twins in different heaps are seen at once. */
static Role block_role(Number size)
{
    static const Role roles[] = {ROLE_CHOCOLATE, ROLE_PAPER, ROLE_PIECE, ROLE_MARK};
    size_t doublings = 0;
    for (; size > 1; size /= 2) {
        doublings++;
    }
    return roles[doublings % LENGTH(roles)];
}

Badge paint_counter_badge(const Painter *painter, size_t item, Number place, int width)
{
    const Role plain = counter_role(painter->stage->scene.look.counter);
    if (painter->stage->scene.look.gesture == GESTURE_CHOOSE) {
        return words_badge(painter, plain, "");
    }
    const Badge sign = paint_sign(painter, item, place, width);
    const Mark *groups = paint_mark(painter, item, MARK_GROUPS, place);
    if (sign.text[0] != '\0') {
        return sign;
    }
    if (paint_mark(painter, item, MARK_EXTRA, place) != NULL) {
        return words_badge(painter, ROLE_MARK, "+");
    }
    if (groups != NULL) {
        const Number number = group_number(painter, item, groups, place);
        const bool named = groups->note.text[0] != '\0';
        const Role in_turn = number % 2 == 0 ? plain : ROLE_PAPER;
        const Role role = named ? block_role(groups->step) : in_turn;
        const Numeral name = named ? groups->note : numeral_of(number + 1);
        if (width > 1 && columns_width(name.text) <= width) {
            return words_badge(painter, role, name.text);
        }
        return badge_of(painter, role, number % 2 == 0 ? GLYPH_COUNT : GLYPH_SQUARE, "");
    }
    return words_badge(painter, paint_mark(painter, item, MARK_IDLE, 0) ? ROLE_LINE : plain, "");
}

static Badge remark_on_change(const Painter *painter, size_t item)
{
    const SceneKind kind = painter->stage->scene.look.kind;
    if ((kind != SCENE_HEAPS && kind != SCENE_STAIRS) ||
        painter->stage->scene.items.count != painter->before->scene.items.count) {
        return badge_of(painter, painter->last.role, GLYPH_POINT_UP, "");
    }
    const Number change =
        stage_item(painter->stage, item).size - stage_item(painter->before, item).size;
    Badge badge = {.style = painter->last.role};
    snprintf(badge.text, sizeof badge.text, "%s%s", change > 0 ? "+" : "", NUMERAL(change));
    return badge;
}

Badge paint_remark(const Painter *painter, size_t item)
{
    const Mark *note = paint_mark(painter, item, MARK_NOTE, 0);
    const char *words = note != NULL ? note->note.text : "";
    if (painter->cursor != NULL && paint_pick_on(&painter->cursor->held, item) != NULL &&
        painter->stage->scene.look.kind != SCENE_ROWS) {
        return badge_of(painter, painter->act.role | STYLE_BOLD, GLYPH_TICK, "");
    }
    if (paint_pick_on(&painter->pointed, item) != NULL) {
        return badge_of(painter, ROLE_MARK | STYLE_BOLD, GLYPH_STAR, words);
    }
    if (paint_mark(painter, item, MARK_KEY, 0) != NULL) {
        return badge_of(painter, ROLE_MARK | STYLE_BOLD, GLYPH_DIAMOND, words);
    }
    return words_badge(painter, ROLE_MARK | STYLE_BOLD, words);
}

Badge paint_news(const Painter *painter, size_t item)
{
    const Badge remark = paint_remark(painter, item);
    return remark.text[0] == '\0' && paint_is_touched(painter, item)
               ? remark_on_change(painter, item)
               : remark;
}

void paint_badge(Painter *painter, Rect area, Badge badge)
{
    shape_words(painter->canvas, area, badge.style, badge.text);
}

Label paint_label(const Painter *painter, size_t item)
{
    return label_of(painter->stage->part.first_label + item);
}

Style paint_label_style(const Painter *painter, size_t item)
{
    if (paint_is_selected(painter, item)) {
        return ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD;
    }
    return paint_mark(painter, item, MARK_KEY, 0) != NULL ? ROLE_MARK | STYLE_BOLD : ROLE_MUTED;
}

int paint_digits(Number number)
{
    return (int)strlen(NUMERAL(number));
}

int paint_label_width(const Stage *stage)
{
    const size_t pieces = MAX(stage->extent.items, MAX(part_piece_count(&stage->part), 1));
    return (int)strlen(PIECE_LABEL(&stage->part, pieces - 1));
}

Point paint_caption_size(const Stage *stage, Room room)
{
    const int label = paint_label_width(stage);
    const int digits = paint_digits(stage->extent.size);
    if (room.big) {
        return (Point){label + 2 + numerals_width(digits), numerals_height(room.glyphs)};
    }
    return (Point){label + 1 + digits, 1};
}

void paint_caption(Painter *painter, Rect area, size_t item)
{
    Canvas *canvas = painter->canvas;
    const Label label = paint_label(painter, item);
    const Number size = stage_item(painter->stage, item).size;
    const bool big = area.height > 1;
    const bool selected = paint_is_selected(painter, item);
    const int letters = (int)strlen(label.text);
    const int digits = big ? 1 + numerals_width(paint_digits(size)) : paint_digits(size);
    const Rect line = rect_centre(area, letters + 1 + digits, 1);
    const Style style = paint_label_style(painter, item);
    const Style number = size == 0 ? ROLE_MUTED : ROLE_TITLE;
    if (selected) {
        const Rect lit = {line.x - 1, line.y, (big ? letters : line.width) + 2, 1};
        canvas_fill(canvas, rect_intersect(lit, area), style, ' ');
    }
    const int x = canvas_text(canvas, line.x, line.y, style, label.text) + 1;
    if (big) {
        numerals_draw(canvas, (Point){x + 1, area.y}, selected ? ROLE_ACCENT : number,
                      NUMERAL(size));
    } else {
        canvas_text(canvas, x, line.y, selected ? style : number, NUMERAL(size));
    }
    paint_label_target(painter, area, item);
    if (item == paint_focus_item(painter)) {
        painter->focus = area;
    }
}
