#include "ui/screens/puzzles/pips.h"

#include "ui/widgets/frame.h"
#include "ui/widgets/numerals.h"

enum {
    PIP_ROWS = 2, /* with the gap below */
    TITLE_ROWS = 2,
};

_Static_assert((int)DRILL_PUZZLES <= (int)PIPS_MAX, "the longest round has a pip a puzzle");

const Pip pip_at_hand = {GLYPH_STONE, ROLE_ACCENT};
static const Pip vacancy = {GLYPH_DOT, ROLE_MUTED};

Pip pip_of_answer(Answer answer)
{
    return answer == ANSWER_RIGHT    ? (Pip){GLYPH_TICK, ROLE_WIN | STYLE_BOLD}
           : answer == ANSWER_MISSED ? (Pip){GLYPH_CROSS, ROLE_LOSS}
                                     : vacancy;
}

Pip pip_of_grade(TwistGrade grade)
{
    return grade == TWIST_SOLVED_AT_ONCE ? (Pip){GLYPH_STAR, ROLE_GOLD}
           : grade == TWIST_SOLVED       ? pip_of_answer(ANSWER_RIGHT)
                                         : (Pip){0};
}

static Pips fill(Pip pip, size_t filled, size_t count)
{
    Pips pips = {.count = count};
    for (size_t i = 0; i < count; i++) {
        pips.items[i] = i < filled ? pip : vacancy;
    }
    return pips;
}

Pips pips_of_lives(size_t lives)
{
    return fill((Pip){GLYPH_HEART, ROLE_APPLE}, lives, RUN_LIVES);
}

Pips pips_of_level(int level)
{
    return fill((Pip){GLYPH_STAR, ROLE_GOLD}, (size_t)level, DEAL_LEVELS);
}

Pips pips_of_round(const Round *round)
{
    if (round->kind == ROUND_RUN) {
        return pips_of_lives(round_lives(round));
    }
    Pips pips = fill(vacancy, 0, round->length);
    for (size_t i = 0; i < round->puzzles.count; i++) {
        const Answer answer = round->puzzles.items[i].answer;
        pips.items[i] =
            i == round->at && answer == ANSWER_NONE ? pip_at_hand : pip_of_answer(answer);
    }
    return pips;
}

void pips_draw(const char *label, Pips pips, Canvas *canvas, Rect area, Align align)
{
    if (rect_is_empty(area)) {
        return;
    }
    const int lead = label[0] != '\0' ? columns_width(label) + 2 : 0;
    const int x = area.x + columns_indent(lead + 2 * (int)pips.count - 1, area.width, align);
    canvas_text(canvas, x, area.y, ROLE_MUTED, label);
    for (size_t i = 0; i < pips.count; i++) {
        canvas_glyph(canvas, x + lead + 2 * (int)i, area.y, pips.items[i].style,
                     pips.items[i].glyph);
    }
}

void pips_draw_hero(const char *figure, Pips pips, const char *title, const char *about,
                    Canvas *canvas, Rect area)
{
    const int large = numerals_height(canvas->glyphs);
    const int spare = area.height - PIP_ROWS - TITLE_ROWS - columns_count_lines(about, area.width);
    const bool fits = spare > large && numerals_width(columns_width(figure)) <= area.width;
    Rect above = frame_draw_about(title, about, (fits ? large + 1 : 0) + PIP_ROWS, canvas, area);
    pips_draw(fits ? "" : figure, pips, canvas, rect_cut_bottom(&above, PIP_ROWS), ALIGN_CENTRE);
    if (fits) {
        numerals_draw_centred(canvas, rect_cut_top(&above, large), ROLE_ACCENT, figure);
    }
}
