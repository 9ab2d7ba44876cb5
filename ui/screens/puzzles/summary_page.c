#include "ui/screens/puzzles/summary_page.h"

#include "learn/calendar.h"
#include "learn/summary.h"
#include "play/phrase.h"
#include "ui/screens/puzzles/pips.h"
#include "ui/widgets/frame.h"

enum {
    RESULT_ROWS = 2,
    MARK_COLUMNS = 2,
};

void summary_page_word_result(const Round *round, GlyphSet glyphs, Text *text)
{
    summary_word_result(round, glyph_in(glyphs, GLYPH_TICK), glyph_in(glyphs, GLYPH_CROSS), text);
}

static void draw_score(const Round *round, Canvas *canvas, Rect area)
{
    Text *const news = canvas_scratch(canvas);
    summary_word_news(round, news);
    const char *const score =
        round->length > 0
            ? canvas_format(canvas, "%s/%s", NUMERAL(round_score(round)), NUMERAL(round->length))
            : canvas_format(canvas, "%s", NUMERAL(round_score(round)));
    pips_draw_hero(score, pips_of_round(round), summary_headline(round), text_string(news), canvas,
                   rect_inset(area, 1, 0));
}

/* A run may be long, so only the misses that ended it are listed. */
static void draw_puzzles(const Round *round, Canvas *canvas, Rect *area)
{
    const bool lists_all = round->kind != ROUND_RUN;
    const bool hides_positions = round->kind == ROUND_DAILY || round->kind == ROUND_TWISTS;
    frame_draw_heading(canvas, area, lists_all ? _("This round") : _("What you missed"));
    for (size_t i = 0; i < round->puzzles.count && !rect_is_empty(*area); i++) {
        const Puzzle *const puzzle = &round->puzzles.items[i];
        if (!lists_all && puzzle->answer != ANSWER_MISSED) {
            continue;
        }
        Rect row = rect_cut_top(area, 1);
        const Pip pip = pip_of_answer(puzzle->answer);
        canvas_glyph(canvas, row.x, row.y, pip.style, pip.glyph);
        rect_cut_left(&row, MARK_COLUMNS);
        Text *const words = canvas_scratch(canvas);
        puzzle_word_title(puzzle, words);
        rect_cut_left(
            &row, canvas_label(canvas, row, ALIGN_LEFT, ROLE_TEXT, text_string(words)).width + 1);
        Text *const figures = canvas_scratch(canvas);
        if (!hides_positions && phrase_is_exact(&puzzle->position)) {
            phrase_position(&puzzle->position, figures);
        }
        if (columns_width(text_string(figures)) > row.width) {
            text_truncate(figures, 0);
            phrase_figures(&puzzle->position, figures);
        }
        canvas_label(canvas, row, ALIGN_RIGHT, ROLE_MUTED, text_string(figures));
    }
    rect_cut_top(area, 1);
}

static void draw_result(const Round *round, Canvas *canvas, Rect area)
{
    Text *const result = canvas_scratch(canvas);
    summary_page_word_result(round, canvas->glyphs, result);
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, ROLE_MUTED,
                 _("To share your result, copy this line. It stays when you quit."));
    canvas_label(canvas, area, ALIGN_LEFT, ROLE_TEXT | STYLE_BOLD, text_string(result));
}

void summary_page_draw(const Round *round, const char *advice, KeyBar keys, Canvas *canvas)
{
    const bool daily = round->kind == ROUND_DAILY;
    const Frame frame = {
        .title = round_title(round->kind),
        .subtitle = daily ? canvas_format(canvas, "%s", DATE_TEXT(round->number)) : NULL,
        .panel = PANEL_WIDE,
        .status_rows = daily ? RESULT_ROWS : 0,
        .keys = keys,
    };
    FrameAreas areas = frame_draw(&frame, canvas);
    draw_score(round, canvas, areas.body);
    draw_puzzles(round, canvas, &areas.panel);
    canvas_paragraph(canvas, areas.panel, ALIGN_LEFT, ROLE_ACCENT, advice);
    if (daily) {
        draw_result(round, canvas, areas.status);
    }
}
