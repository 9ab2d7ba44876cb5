#include "ui/screens/lesson/pass_card.h"

#include "ui/arena/result_card.h"

enum {
    USUAL_ROWS = 18, /* with the words that follow the card */
    ROWS_FOR_STARS = 14,
    STAR_COLUMNS = 3,
    BOX_ROWS = 3,
    BOX_WIDTH = 36,
};

static void draw_stars(const Stage *won, const Progress *progress, Canvas *canvas, Rect row)
{
    const SecretPath *const path = the_path();
    row = rect_centre(row, (int)path->count * STAR_COLUMNS, 1);
    for (const Stage *stage = path->stages; stage < path->stages + path->count; stage++) {
        const Rect place = rect_cut_left(&row, STAR_COLUMNS);
        const bool found = stage_is_found(stage, progress);
        const Style style =
            (found ? ROLE_PIECE | STYLE_BOLD : ROLE_LINE) | (stage == won ? STYLE_REVERSE : 0);
        if (!rect_is_empty(place)) {
            canvas_fill(canvas, place, style, ' ');
            canvas_glyph(canvas, place.x + 1, place.y, style, found ? GLYPH_STAR : GLYPH_DOT);
        }
    }
}

static void draw_plain_card(const char *secret, Canvas *canvas, Rect *area)
{
    const Rect box = rect_centre(rect_cut_top(area, BOX_ROWS), BOX_WIDTH, BOX_ROWS);
    canvas_box(canvas, box, ROLE_WIN);
    const Rect used = canvas_label(canvas, rect_inset(box, 1, 1), ALIGN_CENTRE,
                                   ROLE_WIN | STYLE_BOLD, _("Lesson passed!"));
    canvas_glyph(canvas, used.x - 2, used.y, ROLE_PIECE, GLYPH_STAR);
    canvas_glyph(canvas, used.x + used.width + 1, used.y, ROLE_PIECE, GLYPH_STAR);
    rect_cut_top(area, canvas_paragraph(canvas, *area, ALIGN_CENTRE, ROLE_TITLE, secret));
}

void pass_card_draw(const Lesson *lesson, const Progress *progress, Canvas *canvas, Rect *area)
{
    const bool roomy = area->height >= ROWS_FOR_STARS;
    rect_cut_top(area, roomy + MAX(area->height - USUAL_ROWS, 0) / 2);
    if (lesson->stage == NULL) {
        draw_plain_card(words_text(&lesson->secret), canvas, area);
    } else {
        if (roomy) {
            draw_stars(lesson->stage, progress, canvas, rect_cut_top(area, 2));
        }
        secret_card_draw(words_text(&lesson->secret), progress, canvas, area);
    }
    rect_cut_top(area, roomy);
}
