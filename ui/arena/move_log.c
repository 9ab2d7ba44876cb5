#include "ui/arena/move_log.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "ui/widgets/frame.h"

#include <string.h>

enum {
    MAX_NAME_COLUMNS = 8,
    MIN_MOVE_COLUMNS = 5,
};

void move_log_free(MoveLog *log)
{
    for (size_t i = 0; i < log->texts.count; i++) {
        free(log->texts.items[i]);
    }
    free(log->texts.items);
    *log = (MoveLog){0};
}

void move_log_note(MoveLog *log, size_t turn, const Position *position, const Move *move)
{
    Text text = {0};
    move_write(position, move, &text);
    if (turn == log->texts.count) {
        LIST_PUSH(&log->texts, NULL);
    }
    free(log->texts.items[turn]);
    log->texts.items[turn] = text_take(&text);
}

void move_log_start(MoveLog *log, const Match *match)
{
    move_log_free(log);
    Position position = position_copy(&match->start);
    for (size_t turn = 0; turn < match->turns.count; turn++) {
        move_log_note(log, turn, &position, &match->turns.items[turn].move);
        position_apply(&position, &match->turns.items[turn].move);
    }
    position_free(&position);
}

bool move_log_handle(MoveLog *log, const Event *event)
{
    return event->target.owner == log && scroll_handle(&log->scroll, event);
}

static const char *name_of(const Match *match, int seat)
{
    const bool computer =
        match->seats[seat].kind != PLAYER_HUMAN && match->seats[1 - seat].kind == PLAYER_HUMAN;
    return computer ? player_kind_title(PLAYER_PERFECT) : seat_title(match, seat);
}

static int name_columns(const Match *match)
{
    const int widest = MAX(columns_width(name_of(match, 0)), columns_width(name_of(match, 1)));
    return MIN(widest, MAX_NAME_COLUMNS);
}

static void draw_turn(const MoveLog *log, const Match *match, size_t turn, Canvas *canvas, Rect row)
{
    const int seat = match->turns.items[turn].seat;
    const bool undone = turn >= match->cursor;
    const char *text = log->texts.items[turn];
    const Rect number = rect_cut_left(&row, number_digits((Number)match->turns.count));
    if (undone) {
        canvas_glyph(canvas, number.x + number.width - 1, row.y, ROLE_LINE, GLYPH_DOT);
    } else {
        canvas_label(canvas, number, ALIGN_RIGHT, ROLE_MUTED, NUMERAL(turn + 1));
    }
    rect_cut_left(&row, 1);

    /* The move matters more than the name, which gives way to it. */
    const int room = row.width - MAX(columns_width(text), MIN_MOVE_COLUMNS) - 1;
    const Rect name = rect_cut_left(&row, MAX(MIN(name_columns(match), room), 2));
    canvas_label(canvas, name, ALIGN_LEFT, undone ? ROLE_LINE : seat_role(seat),
                 name_of(match, seat));
    rect_cut_left(&row, 1);
    const Style style = undone ? ROLE_LINE : turn + 1 == match->cursor ? ROLE_TITLE : ROLE_TEXT;
    canvas_label(canvas, row, ALIGN_LEFT, style, text);
}

void move_log_draw(MoveLog *log, const Match *match, Canvas *canvas, Rect area)
{
    canvas_add_target(canvas, area, log, 0);
    frame_draw_heading(canvas, &area, _("Moves"));
    if (match->turns.count == 0) {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_MUTED, _("None yet."));
    }
    Scroll *scroll = &log->scroll;
    const bool changed = log->cursor != match->cursor || scroll->page != area.height;
    scroll_fit(scroll, (int)match->turns.count, area.height);
    if (changed) {
        scroll_reveal(scroll, (int)match->cursor - 1);
        log->cursor = match->cursor;
    }
    scroll_draw_bar(scroll, canvas, area);
    rect_cut_right(&area, scroll_overflows(scroll));
    for (int turn = scroll->top; turn < scroll->total && !rect_is_empty(area); turn++) {
        draw_turn(log, match, (size_t)turn, canvas, rect_cut_top(&area, 1));
    }
}
