#include "ui/arena/result_card.h"

#include "base/i18n.h"
#include "play/path.h"
#include "play/result.h"
#include "play/seats.h"

#include <string.h>

enum {
    CARD_WIDTH = 56,
    EXTRA_WIDTH = 12, /* where there is room */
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

typedef struct {
    Role role;
    bool has_stars;
    const char *headline;
    const char *words;
    const char *footer; /* may be NULL */
} Banner;

static void draw_banner(Banner banner, Canvas *canvas, Rect *area)
{
    const int air = area->height >= ROOMY_ROWS;
    const int width = MIN(area->width, CARD_WIDTH + air * EXTRA_WIDTH);
    const int inner = width - 2 * PADDING;
    const int footer_rows = banner.footer != NULL ? columns_count_lines(banner.footer, inner) : 0;
    const int rows = 1 + air + columns_count_lines(banner.words, inner) +
                     (footer_rows > 0 ? air + footer_rows : 0);
    rect_cut_top(area, air);
    const Rect strip = rect_cut_top(area, rows + 2 * (1 + air));
    const Rect card = rect_centre(strip, width, strip.height);
    canvas_box(canvas, card, banner.role);

    Rect inside = rect_inset(card, PADDING, 1 + air);
    const Rect top = rect_cut_top(&inside, 1 + air);
    const Rect used =
        canvas_label(canvas, top, ALIGN_CENTRE, banner.role | STYLE_BOLD, banner.headline);
    if (banner.has_stars) {
        draw_stars(canvas, top, used);
    }
    if (footer_rows > 0) {
        canvas_paragraph(canvas, rect_cut_bottom(&inside, footer_rows), ALIGN_CENTRE, ROLE_ACCENT,
                         banner.footer);
    }
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, ROLE_TEXT, banner.words);
}

void secret_card_draw(const char *secret, const Progress *progress, Canvas *canvas, Rect *area)
{
    const char *const count =
        canvas_format(canvas, _("It is kept in your notebook. %s of %s secrets found."),
                      NUMERAL(path_count_found(progress)), NUMERAL(the_path()->count));
    draw_banner((Banner){ROLE_PIECE, true, _("Secret found!"), secret, count}, canvas, area);
}

void result_card_draw(const Driver *driver, const char *onward, Canvas *canvas, Rect *area)
{
    const Match *const match = &driver->match;
    const int winner = match_winner(match);
    const Role role = seat_is_you(match, winner) ? ROLE_WIN : seat_role(winner);
    Text *const headline = canvas_scratch(canvas);
    Text *const notes = canvas_scratch(canvas);
    seat_word_winner(match, headline);
    result_word(driver, _("Press r to see."), notes);
    const char *const lines = text_string(notes) + strspn(text_string(notes), "\n");
    const bool by_person = match->seats[winner].kind == PLAYER_HUMAN;
    draw_banner((Banner){role, by_person, text_string(headline), lines, onward}, canvas, area);
}
