#include "ui/widgets/why_panel.h"

#include "rules/typeset.h"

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
    if (area.width <= SCROLL_BAR_COLUMNS || area.height <= 0) {
        return 0;
    }
    Rect page = area;
    int width = area.width;
    Typeset typeset = typeset_explanation(why, first, last, width);
    if (typeset.line_count > area.height) {
        typeset_free(&typeset);
        width -= SCROLL_BAR_COLUMNS;
        typeset = typeset_explanation(why, first, last, width);
    }
    scroll_draw_cue(scroll, typeset.line_count, canvas, &page);
    page.width = width;
    const Rect clip = canvas_clip(canvas, page);
    for (size_t i = 0; i < typeset.spans.count; i++) {
        const Span *span = &typeset.spans.items[i];
        draw_span(canvas, area.x + span->column, area.y + span->line - scroll->top, span);
    }
    canvas->clip = clip;
    typeset_free(&typeset);
    return MIN(scroll->total, area.height);
}
