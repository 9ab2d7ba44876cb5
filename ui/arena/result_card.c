#include "ui/arena/result_card.h"

#include "base/i18n.h"
#include "play/result.h"
#include "play/seats.h"

#include <string.h>

enum {
    CARD_WIDTH = 56,
    PADDING = 2,
    ROOMY_ROWS = 22,
    STARS = 3,
};

static void draw_stars(Canvas *canvas, Rect row, Rect headline)
{
    const Rect clip = canvas_clip(canvas, row);
    for (int i = 1; i <= STARS; i++) {
        canvas_glyph(canvas, headline.x - 1 - 2 * i, row.y, ROLE_PIECE, GLYPH_STAR);
        canvas_glyph(canvas, headline.x + headline.width + 2 * i, row.y, ROLE_PIECE, GLYPH_STAR);
    }
    canvas->clip = clip;
}

void result_card_draw(const Driver *driver, bool offers_lesson, Canvas *canvas, Rect *area)
{
    const Match *const match = &driver->match;
    const int winner = match_winner(match);
    const Role role = seat_is_you(match, winner) ? ROLE_WIN : seat_role(winner);
    Text *const headline = canvas_scratch(canvas);
    Text *const notes = canvas_scratch(canvas);
    seat_word_victory(match, headline);
    result_word(match, &driver->review, _("Press r to see."), notes);
    if (offers_lesson) {
        text_printf(notes, "\n%s", _("Stuck? Press m for this game's lesson."));
    }
    const char *const lines = text_string(notes) + strspn(text_string(notes), "\n");

    const int air = area->height >= ROOMY_ROWS;
    const int width = MIN(area->width, CARD_WIDTH);
    const int rows = 1 + columns_count_lines(lines, width - 2 * PADDING);
    rect_cut_top(area, air);
    const Rect strip = rect_cut_top(area, rows + 2 + 3 * air);
    const Rect card = rect_centre(strip, width, strip.height);
    canvas_box(canvas, card, role);

    Rect inside = rect_inset(card, PADDING, 1 + air);
    const Rect top = rect_cut_top(&inside, 1 + air);
    const Rect used =
        canvas_label(canvas, top, ALIGN_CENTRE, role | STYLE_BOLD, text_string(headline));
    if (match->seats[winner].kind == PLAYER_HUMAN) {
        draw_stars(canvas, top, used);
    }
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, ROLE_TEXT, lines);
}
