#include "ui/views/why_panel.h"

enum {
    BAR_COLUMNS = 2
};

static void draw_span(Canvas *canvas, int x, int y, const Span *span)
{
    static const Style styles[] = {
        [TONE_PLAIN] = ROLE_TEXT,
        [TONE_QUIET] = ROLE_MUTED,
        [TONE_STRESSED] = ROLE_MARK | STYLE_BOLD,
        [TONE_RULE] = ROLE_LINE,
    };
    if (span->tone == TONE_RULE) {
        canvas_fill_glyph(canvas, (Rect){x, y, columns_width(span->text), 1}, styles[span->tone],
                          GLYPH_HORIZONTAL);
    } else {
        canvas_text(canvas, x, y, styles[span->tone], span->text);
    }
}

int why_panel_draw(Scroll *scroll, Canvas *canvas, Rect area, const Explanation *why, Layer first,
                   Layer last)
{
    if (area.width <= BAR_COLUMNS || area.height <= 0) {
        return 0;
    }
    Rect page = area;
    Layout layout = layout_of(why, first, last, page.width);
    if (layout.line_count > area.height) {
        layout_free(&layout);
        page.width -= BAR_COLUMNS;
        layout = layout_of(why, first, last, page.width);
    }
    scroll_fit(scroll, layout.line_count, area.height);
    const Rect clip = canvas_clip(canvas, page);
    for (size_t i = 0; i < layout.spans.count; i++) {
        const Span *span = &layout.spans.items[i];
        draw_span(canvas, area.x + span->column, area.y + span->line - scroll->top, span);
    }
    canvas->clip = clip;
    scroll_draw_bar(scroll, canvas, area);
    layout_free(&layout);
    return MIN(scroll->total, area.height);
}
