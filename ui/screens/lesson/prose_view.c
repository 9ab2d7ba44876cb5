#include "ui/screens/lesson/prose_view.h"

static void colour_claims(Canvas *canvas, Point at, const Wording *wording, WrappedLine line)
{
    for (size_t i = 0; i < wording->claims.count; i++) {
        const Claim *claim = &wording->claims.items[i];
        const char *start = MAX(wording->text + claim->offset, line.start);
        const char *end =
            MIN(wording->text + claim->offset + claim->length, line.start + line.length);
        if (start < end) {
            canvas_bytes(canvas,
                         at.x + columns_width_of_bytes(line.start, (size_t)(start - line.start)),
                         at.y, (claim->wins ? ROLE_TEXT : ROLE_WIN) | STYLE_BOLD, start,
                         (size_t)(end - start));
        }
    }
}

static void flow_paragraph(const Words *words, Canvas *canvas, Rect *area)
{
    const Wording *wording = words_wording(words);
    const Style style = words->stressed ? ROLE_ACCENT | STYLE_BOLD : ROLE_TEXT;
    WrappedLine line;
    for (const char *cursor = wording->text; columns_next_line(&cursor, area->width, &line);) {
        const Rect row = rect_cut_top(area, 1);
        canvas_bytes(canvas, row.x, row.y, style, line.start, line.length);
        colour_claims(canvas, (Point){row.x, row.y}, wording, line);
    }
    rect_cut_top(area, 1);
}

void prose_view_flow(const Prose *prose, Canvas *canvas, Rect *area)
{
    for (size_t i = 0; i < prose->count; i++) {
        flow_paragraph(&prose->items[i], canvas, area);
    }
}

void prose_view_draw(const Prose *prose, Scroll *scroll, Canvas *canvas, Rect *area)
{
    Text *const words = canvas_scratch(canvas);
    prose_write(prose, words);
    const bool fits = columns_count_lines(text_string(words), area->width) <= area->height;
    const int width = area->width - (fits ? 0 : SCROLL_BAR_COLUMNS);
    const int rows = columns_count_lines(text_string(words), width);
    Rect view = *area;
    scroll_draw_cue(scroll, rows, canvas, &view);
    const Rect clip = canvas_clip(canvas, view);
    prose_view_flow(prose, canvas, &(Rect){view.x, view.y - scroll->top, width, rows + 1});
    canvas->clip = clip;
    rect_cut_top(area, rows + (rows > 0));
}
