#include "ui/screens/lesson/phases.h"

enum {
    GAP = 2,
    STOP_COLUMNS = 2, /* a phase, and the line that leads to it */
    TRAIL_COLUMNS = PHASE_COUNT * STOP_COLUMNS - 1,
};

static Phase phase_of(const Pupil *pupil)
{
    return lesson_phase(pupil->lesson, pupil->step);
}

const char *phases_word(const Pupil *pupil, Canvas *canvas)
{
    const Phase now = phase_of(pupil);
    Text *const text = canvas_scratch(canvas);
    text_printf(text, "%s%*s", phase_title(now), GAP, "");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        if (phase > 0) {
            text_add_character(
                text, glyph_in(canvas->glyphs, phase <= now ? GLYPH_BAR : GLYPH_HORIZONTAL));
        }
        text_add_character(text,
                           glyph_in(canvas->glyphs, phase <= now ? GLYPH_STONE : GLYPH_GHOST));
    }
    text_printf(text, "%*s%s/%s", GAP, "", NUMERAL(pupil->step + 1),
                NUMERAL(pupil->lesson->steps.count));
    return text_string(text);
}

void phases_colour(const Pupil *pupil, Canvas *canvas, Rect corner)
{
    const int come = (int)phase_of(pupil) * STOP_COLUMNS + 1;
    const int title = columns_width(phase_title(phase_of(pupil))) + GAP;
    canvas_restyle(canvas, rect_cut_left(&corner, title), ROLE_TITLE);
    canvas_restyle(canvas, rect_cut_left(&corner, come), ROLE_ACCENT);
    canvas_restyle(canvas, rect_cut_left(&corner, TRAIL_COLUMNS - come), ROLE_LINE);
    canvas_restyle(canvas, corner, ROLE_MUTED);
}
