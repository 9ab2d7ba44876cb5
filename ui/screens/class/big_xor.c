#include "ui/screens/class/big_xor.h"

#include "ui/widgets/numerals.h"

enum {
    NAME_COLUMNS = 10,
    BIT_COLUMNS = 5,
    HEADING_ROWS = 1,
    FOOT_ROWS = 2,
};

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
    canvas_fill(canvas, foot, odd ? style | STYLE_REVERSE : style, ' ');
    canvas_label(canvas, foot, ALIGN_CENTRE, odd ? style | STYLE_REVERSE : style, odd ? "1" : "0");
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

bool big_xor_draw(const Explanation *why, Canvas *canvas, Rect area)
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
