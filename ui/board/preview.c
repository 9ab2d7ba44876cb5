#include "ui/board/preview.h"

#include "games/registry.h"
#include "rules/notation.h"
#include "ui/board/board.h"
#include "ui/widgets/frame.h"

enum {
    MAX_RULE_ROWS = 3,
    ROOMY_ROWS = 16,
};

void preview_draw_position(const Position *position, Canvas *canvas, Rect area)
{
    const int gap = area.height >= ROOMY_ROWS; /* and a row for the notation */
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, ROLE_TITLE,
                 frame_words(canvas, position_word_title, position));
    const Rect top = {area.x, area.y, area.width, MAX_RULE_ROWS};
    const char *const rule = frame_words(canvas, position_word_rule_and_goal, position);
    rect_cut_top(&area, canvas_paragraph(canvas, top, ALIGN_LEFT, ROLE_TEXT, rule) + gap);
    canvas_label(canvas, rect_cut_bottom(&area, gap), ALIGN_CENTRE, ROLE_MUTED,
                 frame_words(canvas, notation_write, position));
    board_draw_picture(position, canvas, area);
}

void preview_draw_game(const Game *game, Canvas *canvas, Rect area)
{
    Position example;
    Error never;
    if (notation_read(&all_games, game->rules->example, &example, &never)) {
        example.misere = game->misere;
        preview_draw_position(&example, canvas, area);
        position_free(&example);
    }
}
