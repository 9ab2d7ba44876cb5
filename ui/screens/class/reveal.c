#include "ui/screens/class/reveal.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/typeset.h"
#include "solve/explain.h"
#include "ui/widgets/numerals.h"
#include "ui/widgets/why_panel.h"

enum {
    CARD_ROWS = 5,
    NAME_COLUMNS = 10,
    BIT_COLUMNS = 5,
    HEADING_ROWS = 1,
    FOOT_ROWS = 2,
};

void reveal_close(Reveal *reveal, Board *board)
{
    if (reveal->open) {
        board_set_marks(board, NULL);
    }
    explanation_free(&reveal->why);
    *reveal = (Reveal){0};
}

/* LAYER_COUNT after the last. */
static Layer next_layer(const Reveal *reveal)
{
    return reveal->open ? reveal->layer + 1 : LAYER_VERDICT;
}

bool reveal_more(Reveal *reveal, Solver *solver, const Match *match, Board *board, Error *error)
{
    const Layer layer = next_layer(reveal);
    if (layer == LAYER_COUNT ||
        !explain_position(solver, &match->position, layer, &reveal->why, error)) {
        reveal_close(reveal, board);
        return layer == LAYER_COUNT;
    }
    reveal->open = true;
    reveal->layer = layer;
    reveal->scroll.top = 0;
    if (layer >= LAYER_WORKING) {
        board_set_marks(board, &reveal->why);
    }
    return true;
}

bool reveal_handle(Reveal *reveal, const Event *event)
{
    return reveal->open && scroll_overflows(&reveal->scroll) &&
           scroll_handle_panel(&reveal->scroll, reveal, event);
}

const char *reveal_next_label(const Reveal *reveal)
{
    static const char *const labels[LAYER_COUNT + 1] = {
        [LAYER_VERDICT] = N_("who wins?"),   [LAYER_IDEA] = N_("the idea"),
        [LAYER_WORKING] = N_("the working"), [LAYER_MOVES] = N_("the moves"),
        [LAYER_COUNT] = N_("hide"),
    };
    return _(labels[next_layer(reveal)]);
}

/* The table, if the working has only that and the paragraph after it. */
static const Block *lone_table(const Explanation *why)
{
    const Block *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < why->blocks.count; i++) {
        if (why->blocks.items[i].layer == LAYER_WORKING && count++ == 0) {
            first = &why->blocks.items[i];
        }
    }
    return count == 2 && first->kind == BLOCK_XOR && first[1].kind == BLOCK_PARAGRAPH ? first
                                                                                      : NULL;
}

static void draw_column(const Block *table, Number bit, Canvas *canvas, Rect area)
{
    bool odd = false;
    for (size_t i = 0; i < table->terms.count; i++) {
        odd ^= (table->terms.items[i].value & bit) != 0;
    }
    const Style style = odd ? ROLE_MARK | STYLE_BOLD : ROLE_TEXT;
    canvas_label(canvas, rect_cut_top(&area, HEADING_ROWS), ALIGN_CENTRE, style, NUMERAL(bit));
    for (size_t i = 0; i < table->terms.count; i++) {
        const Rect cell = rect_cut_top(&area, numerals_height(canvas->glyphs));
        if ((table->terms.items[i].value & bit) != 0) {
            numerals_draw(canvas, (Point){cell.x + 1, cell.y}, style, "1");
        } else {
            canvas_glyph(canvas, cell.x + cell.width / 2, cell.y + cell.height / 2, ROLE_MUTED,
                         GLYPH_DOT);
        }
    }
    rect_cut_top(&area, 1);
    const Rect foot = rect_inset(rect_cut_top(&area, 1), 1, 0);
    canvas_button(canvas, foot, odd ? style | STYLE_REVERSE : style, odd ? "1" : "0");
}

static void draw_names(const Block *table, Canvas *canvas, Rect area)
{
    const int height = numerals_height(canvas->glyphs);
    Number sum = 0;
    int y = area.y + HEADING_ROWS;
    for (size_t i = 0; i < table->terms.count; i++, y += height) {
        const Term *const term = &table->terms.items[i];
        canvas_printf(canvas, area.x, y + height / 2, ROLE_TITLE, "%s  %s", term->name,
                      NUMERAL(term->value));
        sum ^= term->value;
    }
    canvas_printf(canvas, area.x, y + 1, ROLE_TITLE, "XOR %s", NUMERAL(sum));
}

/* The working in large numerals, if it is an XOR table and a paragraph on it, and both fit. */
static bool draw_large_xor(const Explanation *why, Canvas *canvas, Rect area)
{
    const Block *const table = lone_table(why);
    /* Rows of large numerals can be told apart only where half blocks leave a gap between them. */
    if (table == NULL || canvas->glyphs != GLYPHS_FULL) {
        return false;
    }
    Number all = 1;
    for (size_t i = 0; i < table->terms.count; i++) {
        all |= table->terms.items[i].value;
    }
    int width = NAME_COLUMNS;
    for (Number bit = number_top_bit(all); bit > 0; bit /= 2) {
        width += BIT_COLUMNS;
    }
    const int height =
        HEADING_ROWS + (int)table->terms.count * numerals_height(canvas->glyphs) + FOOT_ROWS;
    const int prose = columns_count_lines(table[1].text, area.width);
    if (width > area.width || height + prose > area.height) {
        return false;
    }
    const int gap = height + prose < area.height;
    area = rect_centre(area, area.width, height + gap + prose);
    Rect grid = rect_centre(rect_cut_top(&area, height), width, height);
    canvas_fill_glyph(canvas, (Rect){grid.x, grid.y + height - FOOT_ROWS, width, 1}, ROLE_LINE,
                      GLYPH_HORIZONTAL);
    draw_names(table, canvas, rect_cut_left(&grid, NAME_COLUMNS));
    for (Number bit = number_top_bit(all); bit > 0; bit /= 2) {
        draw_column(table, bit, canvas, rect_cut_left(&grid, BIT_COLUMNS));
    }
    rect_cut_top(&area, gap);
    canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TEXT, table[1].text);
    return true;
}

static void draw_verdict(const Reveal *reveal, const Match *match, Canvas *canvas, Rect card)
{
    const int winner = reveal->why.wins ? match->to_move : 1 - match->to_move;
    const Style style = seat_role(winner) | STYLE_BOLD | STYLE_REVERSE;
    canvas_fill(canvas, card, style, ' ');
    canvas_message(canvas, card, style,
                   canvas_format(canvas, _("%s can force a win"), seat_title(match, winner)));
}

static void draw_safety(bool wins, Canvas *canvas, Rect area)
{
    const Rect words =
        canvas_label(canvas, area, ALIGN_CENTRE, wins ? ROLE_MUTED : ROLE_WIN | STYLE_BOLD,
                     wins ? _("This is unsafe to leave.") : _("This is safe to leave."));
    if (!wins) {
        canvas_glyph(canvas, words.x - 2, words.y, ROLE_WIN | STYLE_BOLD, GLYPH_TICK);
    }
}

/* Earlier layers stay for as long as they leave room for the latest. */
static Layer first_layer_in_view(const Reveal *reveal, Rect area)
{
    Layer first = LAYER_IDEA;
    for (bool fits = false; first < reveal->layer && !fits; first += !fits) {
        Typeset typeset = typeset_explanation(&reveal->why, first, reveal->layer, area.width);
        fits = typeset.line_count <= area.height;
        typeset_free(&typeset);
    }
    return first;
}

void reveal_draw(Reveal *reveal, const Match *match, Canvas *canvas, Rect area)
{
    canvas_add_target(canvas, area, reveal, 0);
    if (reveal->layer == LAYER_VERDICT) {
        area = rect_centre(area, area.width, CARD_ROWS + 5);
        draw_verdict(reveal, match, canvas, rect_cut_top(&area, CARD_ROWS));
        rect_cut_top(&area, 1);
        draw_safety(reveal->why.wins, canvas, rect_cut_top(&area, 2));
        canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT,
                         reveal->why.wins ? _("Which move does it?") : _("Can you see why?"));
        return;
    }
    if (reveal->layer == LAYER_WORKING && draw_large_xor(&reveal->why, canvas, area)) {
        reveal->scroll = (Scroll){0};
        return;
    }
    draw_verdict(reveal, match, canvas, rect_cut_top(&area, 1));
    rect_cut_top(&area, 1);
    why_panel_draw(&reveal->scroll, canvas, area, &reveal->why, first_layer_in_view(reveal, area),
                   reveal->layer);
}
