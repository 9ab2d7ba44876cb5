#include "ui/screens/puzzles/badges.h"

#include "ui/widgets/frame.h"
#include "ui/widgets/numerals.h"

enum {
    BADGE_ROWS = 2, /* with the gap below */
    TITLE_ROWS = 2,
};

_Static_assert((int)DRILL_PUZZLES <= (int)BADGES_MAX, "the longest round has a badge a puzzle");

const Badge badge_at_hand = {GLYPH_STONE, ROLE_ACCENT};
static const Badge vacancy = {GLYPH_DOT, ROLE_MUTED};

Badge badge_of_answer(Answer answer)
{
    return answer == ANSWER_RIGHT    ? (Badge){GLYPH_TICK, ROLE_WIN | STYLE_BOLD}
           : answer == ANSWER_MISSED ? (Badge){GLYPH_CROSS, ROLE_LOSS}
                                     : vacancy;
}

Badge badge_of_grade(TwistGrade grade)
{
    return grade == TWIST_SOLVED_AT_ONCE ? (Badge){GLYPH_STAR, ROLE_GOLD}
           : grade == TWIST_SOLVED       ? badge_of_answer(ANSWER_RIGHT)
                                         : (Badge){0};
}

static Badges fill(Badge badge, size_t filled, size_t count)
{
    Badges badges = {.count = count};
    for (size_t i = 0; i < count; i++) {
        badges.items[i] = i < filled ? badge : vacancy;
    }
    return badges;
}

Badges badges_of_lives(size_t lives)
{
    return fill((Badge){GLYPH_HEART, ROLE_APPLE}, lives, RUN_LIVES);
}

Badges badges_of_level(int level)
{
    return fill((Badge){GLYPH_STAR, ROLE_GOLD}, (size_t)level, DRILL_LEVELS);
}

Badges badges_of_round(const Round *round)
{
    if (round->kind == ROUND_RUN) {
        return badges_of_lives(round_lives(round));
    }
    Badges badges = fill(vacancy, 0, round->length);
    for (size_t i = 0; i < round->puzzles.count; i++) {
        const Answer answer = round->puzzles.items[i].answer;
        badges.items[i] =
            i == round->at && answer == ANSWER_NONE ? badge_at_hand : badge_of_answer(answer);
    }
    return badges;
}

void badges_draw(const char *label, Badges badges, Canvas *canvas, Rect area, Align align)
{
    if (rect_is_empty(area)) {
        return;
    }
    const int lead = label[0] != '\0' ? columns_width(label) + 2 : 0;
    const int x = area.x + columns_indent(lead + 2 * (int)badges.count - 1, area.width, align);
    canvas_text(canvas, x, area.y, ROLE_MUTED, label);
    for (size_t i = 0; i < badges.count; i++) {
        canvas_glyph(canvas, x + lead + 2 * (int)i, area.y, badges.items[i].style,
                     badges.items[i].glyph);
    }
}

void badges_draw_hero(const char *figure, Badges badges, const char *title, const char *about,
                      Canvas *canvas, Rect area)
{
    const int large = numerals_height(canvas->glyphs);
    const int spare =
        area.height - BADGE_ROWS - TITLE_ROWS - columns_count_lines(about, area.width);
    const bool fits = spare > large && numerals_width(columns_width(figure)) <= area.width;
    Rect above = frame_draw_about(title, about, (fits ? large + 1 : 0) + BADGE_ROWS, canvas, area);
    badges_draw(fits ? "" : figure, badges, canvas, rect_cut_bottom(&above, BADGE_ROWS),
                ALIGN_CENTRE);
    if (fits) {
        numerals_draw_centred(canvas, rect_cut_top(&above, large), ROLE_ACCENT, figure);
    }
}
