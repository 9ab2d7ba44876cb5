#include "tests/board/rig.h"

#include "rules/move_text.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

Rig rig_open(const char *notation, int width, int height, GlyphSet glyphs)
{
    Rig rig = {.board = board_new(), .canvas = canvas_make(width, height, glyphs)};
    Position position = position_from(notation);
    board_start(rig.board, &position);
    position_free(&position);
    rig_draw(&rig);
    return rig;
}

void rig_close(Rig *rig)
{
    board_free(rig->board);
    canvas_free(&rig->canvas);
    text_free(&rig->screen);
    text_free(&rig->move);
}

const char *rig_draw(Rig *rig)
{
    canvas_clear(&rig->canvas);
    board_draw(rig->board, &rig->canvas, canvas_bounds(&rig->canvas));
    text_truncate(&rig->screen, 0);
    canvas_dump(&rig->canvas, &rig->screen);
    return text_string(&rig->screen);
}

static BoardResult send(Rig *rig, Event event)
{
    const BoardResult result = board_handle(rig->board, &event);
    rig_draw(rig);
    return result;
}

BoardResult rig_press(Rig *rig, Key key)
{
    return send(rig, (Event){.kind = EVENT_KEY, .key = key, .action = keys_action(key)});
}

BoardResult rig_type(Rig *rig, const char *keys)
{
    BoardResult result = BOARD_IGNORED;
    for (; *keys != '\0'; keys++) {
        result = rig_press(rig, (Key)*keys);
    }
    return result;
}

BoardResult rig_click(Rig *rig, Point point)
{
    return send(rig, (Event){.kind = EVENT_CLICK,
                             .point = point,
                             .target = canvas_target_at(&rig->canvas, point)});
}

Point rig_find(Rig *rig, const char *text)
{
    const char *screen = rig_draw(rig);
    assert_contains(screen, text);
    const char *found = strstr(screen, text);
    const char *line = screen;
    int y = 0;
    for (const char *at = screen; at < found; at++) {
        if (*at == '\n') {
            line = at + 1;
            y++;
        }
    }
    return (Point){columns_width_of_bytes(line, (size_t)(found - line)), y};
}

const char *rig_preview(Rig *rig)
{
    Move move;
    text_truncate(&rig->move, 0);
    if (board_preview(rig->board, &move)) {
        move_write(board_position(rig->board), &move, &rig->move);
    }
    return text_string(&rig->move);
}

void rig_play(Rig *rig, const char *move)
{
    const Move read = move_from(board_position(rig->board), move);
    board_play(rig->board, &read, 1, 0);
    rig_draw(rig);
}
