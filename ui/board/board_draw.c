/* Gives each part its place, and its view a painter. */
#include "base/i18n.h"
#include "ui/board/board_state.h"
#include "ui/board/headline.h"
#include "ui/board/tiling.h"

enum {
    PAUSE_PERCENT = 45, /* of an animation, in which the move is shown but nothing moves yet */
    SCROLL_MARGIN = 4,  /* the focus stays one part in so many clear of the edges */
};

static bool is_replaying(const Board *board, size_t part)
{
    return board_is_animating(board) && board->last.move.part == part;
}

static const Stage *stage_shown(const Board *board, size_t part)
{
    return is_replaying(board, part) ? &board->before : &board->panes.items[part].stage;
}

static size_t part_in_focus(const Board *board)
{
    return board_shows_cursor(board) || board->last.move.count == 0 ? board->part
                                                                    : board->last.move.part;
}

static int progress_of(const Board *board)
{
    const int pause = board->frame_count * PAUSE_PERCENT / 100;
    return MAX(board->frame + 1 - pause, 0) * PROGRESS_DONE / (board->frame_count - pause);
}

static Painter painter_for(Board *board, size_t part, Canvas *canvas, Rect area)
{
    Painter painter = {
        .canvas = canvas,
        .area = area,
        .stage = stage_shown(board, part),
        .part = part,
        .in_sum = board->panes.count > 1,
        .act.role = board->role,
        .marks = &board->marks,
        .selecting = board->mode == BOARD_SELECT,
    };
    if (board->mode != BOARD_STILL && board_shows_cursor(board)) {
        painter.clicks = &board->clicks;
    }
    if (board->pointed.part == part) {
        painter.pointed = board->pointed;
    }
    if (is_replaying(board, part)) {
        painter.act = board->last;
        painter.act.progress = progress_of(board);
    } else if (board->last.move.count > 0 && board->last.move.part == part) {
        painter.last = board->last;
        painter.before = &board->before;
    }
    if (board_shows_cursor(board) && board->part == part) {
        painter.cursor = &board->cursor;
        if (!painter.selecting && (board->entry.digits == 0 || board->entry.legal)) {
            painter.act.move = board_cursor_move(board);
        }
    }
    return painter;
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

/* Only the view knows where its focus is, so it first draws once into nothing. */
static Rect find_focus(const View *view, Painter painter)
{
    const Rect clip = canvas_clip(painter.canvas, (Rect){0});
    painter.frame = (Rect){0, 0, painter.plan.width, painter.plan.height};
    view->draw(&painter);
    painter.canvas->clip = clip;
    return painter.focus;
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

static void draw_scroll_buttons(Painter *painter)
{
    const Rect area = painter->area;
    const Rect frame = painter->frame;
    const Point last = {area.x + area.width - 1, area.y + area.height - 1};
    const Point middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (frame.x < area.x) {
        draw_scroll_button(painter, (Point){area.x, middle.y}, (Point){-1, 0}, GLYPH_POINT_LEFT);
    }
    if (frame.x + frame.width - 1 > last.x) {
        draw_scroll_button(painter, (Point){last.x, middle.y}, (Point){1, 0}, GLYPH_POINT_RIGHT);
    }
    if (frame.y < area.y) {
        draw_scroll_button(painter, (Point){middle.x, area.y}, (Point){0, -1}, GLYPH_POINT_UP);
    }
    if (frame.y + frame.height - 1 > last.y) {
        draw_scroll_button(painter, (Point){middle.x, last.y}, (Point){0, 1}, GLYPH_POINT_DOWN);
    }
}

static Room room_in(const Board *board, const Canvas *canvas, Rect area)
{
    return (Room){area.width, area.height, canvas->glyphs, .big = board->big,
                  .print = board->print};
}

/* While a lone heap is marked off in equal groups, each group is a row of it. */
static const View *choose_view(Painter *painter, Room room)
{
    const Mark *groups = paint_mark(painter, 0, MARK_GROUPS, 1);
    if (groups != NULL && groups->note.text[0] == '\0' && painter->stage->extent.items == 1) {
        Room grouped = room;
        grouped.group = (int)MIN(groups->step, room.width);
        if (view_fit(painter->stage, grouped, &painter->plan)) {
            return view_of(painter->stage);
        }
    }
    return view_choose(painter->stage, room, &painter->plan);
}

static void foresee(Painter *painter, const Stage *after, Room room)
{
    if (after->multiplies && painter->plan.width <= room.width &&
        view_fit(after, room, &painter->next_plan)) {
        painter->added = after->scene.items.count - painter->stage->scene.items.count;
    }
}

static void draw_part(Board *board, size_t part, Canvas *canvas, Rect area)
{
    if (board->big) {
        area = headline_draw(stage_shown(board, part), canvas, area);
    }
    Pane *pane = &board->panes.items[part];
    Painter painter = painter_for(board, part, canvas, area);
    const Plan *plan = &painter.plan;
    pane->view = choose_view(&painter, room_in(board, canvas, area));
    if (is_replaying(board, part)) {
        foresee(&painter, &pane->stage, room_in(board, canvas, area));
    }
    if ((plan->width > area.width || plan->height > area.height) && !board->panning) {
        const Rect focus = find_focus(pane->view, painter);
        pane->scroll.x = reveal(pane->scroll.x, focus.x, focus.width, area.width);
        pane->scroll.y = reveal(pane->scroll.y, focus.y, focus.height, area.height);
    }
    pane->scroll.x = confine(pane->scroll.x, plan->width, area.width);
    pane->scroll.y = confine(pane->scroll.y, plan->height, area.height);
    painter.frame =
        (Rect){area.x - pane->scroll.x, area.y - pane->scroll.y, plan->width, plan->height};

    const Rect clip = canvas_clip(canvas, area);
    pane->view->draw(&painter);
    if (pane->view != &cards_view) {
        draw_scroll_buttons(&painter);
    }
    canvas->clip = clip;
    const Rect seen = rect_intersect(painter.focus, area);
    if (painter.cursor != NULL && board->mode != BOARD_STILL && !rect_is_empty(seen)) {
        canvas->cursor = (Point){seen.x + (seen.width - 1) / 2, seen.y + (seen.height - 1) / 2};
    }
}

static void add_part_target(Board *board, Canvas *canvas, Rect area, size_t part)
{
    Painter painter = painter_for(board, part, canvas, area);
    paint_item_target(&painter, area, 0);
}

static void draw_title(Board *board, size_t part, Canvas *canvas, Rect line)
{
    const bool current = board_shows_cursor(board) && board->part == part;
    canvas_label(canvas, line, ALIGN_CENTRE,
                 current ? ROLE_ACCENT | STYLE_BOLD | STYLE_UNDERLINE : ROLE_MUTED,
                 _(board->panes.items[part].stage.part.rules->words.title));
    add_part_target(board, canvas, line, part);
}

/* Says how many parts are out of sight on each side. */
static void draw_pager(Board *board, Canvas *canvas, Rect line, size_t first, size_t end)
{
    if (first > 0) {
        const int x = canvas_glyph(canvas, line.x, line.y, ROLE_ACCENT, GLYPH_POINT_LEFT);
        const int width = canvas_text(canvas, x, line.y, ROLE_ACCENT, NUMERAL(first)) - line.x;
        add_part_target(board, canvas, (Rect){line.x, line.y, width, 1}, first - 1);
    }
    if (end < board->panes.count) {
        const Numeral more = numeral_of((Number)(board->panes.count - end));
        const Rect button = rect_cut_right(&line, columns_width(more.text) + 1);
        const int x = canvas_text(canvas, button.x, line.y, ROLE_ACCENT, more.text);
        canvas_glyph(canvas, x, line.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
        add_part_target(board, canvas, button, end);
    }
}

/* Shows as many parts as fit together, a page at a time. */
static void draw_sum(Board *board, Canvas *canvas, Rect area)
{
    const Stage *stages[TILING_MAX];
    Rect tiles[TILING_MAX];
    size_t first = 0;
    size_t count = 0;
    size_t page = MIN(board->panes.count, TILING_MAX);
    do {
        first = part_in_focus(board) / page * page;
        count = MIN(page, board->panes.count - first);
        for (size_t i = 0; i < count; i++) {
            stages[i] = stage_shown(board, first + i);
        }
    } while (!tiling_share(stages, count, area, room_in(board, canvas, area), tiles) && --page > 0);

    for (size_t i = 0; i < count; i++) {
        if (tiles[i].x > area.x) {
            const Rect line = {tiles[i].x - 1 - TILE_GAP / 2, tiles[i].y, 1, tiles[i].height};
            canvas_fill_glyph(canvas, line, ROLE_LINE, GLYPH_DASHES_DOWN);
        }
        draw_title(board, first + i, canvas, rect_cut_top(&tiles[i], TILE_TITLE));
        draw_part(board, first + i, canvas, tiles[i]);
    }
    draw_pager(board, canvas, area, first, first + count);
}

static void draw_entry(const Board *board, Canvas *canvas, Rect area)
{
    const Entry *entry = &board->entry;
    const Rect field = {area.x, area.y + area.height - 1, entry->digits + 2, 1};
    const Style style = (entry->legal ? board->role : ROLE_ERROR) | STYLE_REVERSE | STYLE_BOLD;
    canvas_printf(canvas, field.x, field.y, style, " %s ", NUMERAL(entry->amount));
    canvas->cursor = (Point){field.x + field.width - 1, field.y};
    canvas->cursor_shown = true;
}

void board_draw(Board *board, Canvas *canvas, Rect area)
{
    board->area = area;
    board->clicks.count = 0;
    if (rect_is_empty(area) || board->panes.count == 0) {
        return;
    }
    const Rect clip = canvas_clip(canvas, area);
    if (board->panes.count == 1) {
        draw_part(board, 0, canvas, area);
    } else {
        draw_sum(board, canvas, area);
    }
    if (board->entry.digits > 0 && board->mode == BOARD_PLAY) {
        draw_entry(board, canvas, area);
    }
    canvas->clip = clip;
}

static void draw_still(const Position *position, Canvas *canvas, Rect area, bool print)
{
    Board *board = board_new();
    board->print = print;
    board_set_mode(board, BOARD_STILL);
    board_start(board, position);
    board_draw(board, canvas, area);
    board_free(board);
}

void board_draw_picture(const Position *position, Canvas *canvas, Rect area)
{
    draw_still(position, canvas, area, false);
}

void board_draw_print(const Position *position, Canvas *canvas)
{
    draw_still(position, canvas, canvas_bounds(canvas), true);
    canvas_restyle(canvas, canvas_bounds(canvas), ROLE_TEXT);
}
