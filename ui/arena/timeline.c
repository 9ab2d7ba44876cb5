#include "ui/arena/timeline.h"

#include "base/i18n.h"
#include "play/seats.h"

enum {
    MIN_STEP = 3,
    MAX_STEP = 8,
};

/* A mistake's cross stands in the lane that the win passes to. */
static void draw_column(const Review *review, size_t index, bool chosen, Canvas *canvas, Rect area)
{
    const int leader = review_leader(review, index);
    const bool last = index == review->moves.count;
    canvas_fill_glyph(canvas, (Rect){area.x, area.y + leader, area.width, 1}, seat_role(leader),
                      GLYPH_BAR);
    const bool mistake = !last && review->moves.items[index].grade == GRADE_MISTAKE;
    canvas_glyph(canvas, area.x + (area.width - 1) / 2, area.y + 1 - leader,
                 mistake ? ROLE_LOSS | STYLE_BOLD : ROLE_LINE, mistake ? GLYPH_CROSS : GLYPH_DOT);

    const Rect foot = {area.x, area.y + SEAT_COUNT, area.width, 1};
    const Style style = chosen ? ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD : ROLE_MUTED;
    canvas_fill(canvas, foot, style, ' ');
    canvas_label(canvas, foot, ALIGN_CENTRE, style,
                 last ? C_("of a game", "end") : NUMERAL(index + 1));
    canvas_add_target(canvas, area, review, (int)index);
}

void timeline_draw(const Review *review, const Match *match, size_t at, Canvas *canvas, Rect area)
{
    const char *names[TIMELINE_ROWS] = {seat_short_title(match, 0), seat_short_title(match, 1),
                                        C_("timeline", "move")};
    int name_width = 0;
    for (int row = 0; row < TIMELINE_ROWS; row++) {
        name_width = MAX(name_width, MIN(columns_width(names[row]), area.width / 3));
    }
    Rect labels = rect_cut_left(&area, name_width);
    for (int row = 0; row < TIMELINE_ROWS; row++) {
        canvas_label(canvas, rect_cut_top(&labels, 1), ALIGN_RIGHT,
                     row < SEAT_COUNT ? seat_role(row) : ROLE_MUTED, names[row]);
    }
    rect_cut_left(&area, 1);

    const int count = (int)review->moves.count + 1;
    const int least = MAX(MIN_STEP, columns_width(NUMERAL(count)) + 1);
    const int step = MAX(least, MIN(area.width / count, MAX_STEP));
    const int shown = MIN(count, area.width / step);
    const int first = MAX(0, MIN((int)at - shown / 2, count - shown));
    for (int i = first; i < first + shown; i++) {
        draw_column(review, (size_t)i, (size_t)i == at, canvas, rect_cut_left(&area, step));
    }
}
