#include "ui/widgets/scroll.h"

enum {
    WHEEL_ROWS = 3
};

static void move_to(Scroll *scroll, int top)
{
    scroll->top = MAX(MIN(top, scroll->total - scroll->page), 0);
}

void scroll_fit(Scroll *scroll, int total, int page)
{
    scroll->total = total;
    scroll->page = page;
    move_to(scroll, scroll->top);
}

void scroll_reveal(Scroll *scroll, int row)
{
    move_to(scroll, MIN(MAX(scroll->top, row - scroll->page + 1), row));
}

static int rows_asked(const Scroll *scroll, const Event *event)
{
    switch (event->action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -MAX(scroll->page - 1, 1);
    case ACTION_PAGE_DOWN:
        return MAX(scroll->page - 1, 1);
    case ACTION_FIRST:
        return -scroll->total - 1;
    case ACTION_LAST:
        return scroll->total + 1;
    default:
        return event->wheel * WHEEL_ROWS;
    }
}

bool scroll_handle(Scroll *scroll, const Event *event)
{
    const int rows = rows_asked(scroll, event);
    move_to(scroll, scroll->top + rows);
    return rows != 0;
}

bool scroll_overflows(const Scroll *scroll)
{
    return scroll->total > scroll->page;
}

bool scroll_handle_panel(Scroll *scroll, const void *owner, const Event *event)
{
    const bool pages = event->action == ACTION_PAGE_UP || event->action == ACTION_PAGE_DOWN;
    return (event->target.owner == owner || (pages && scroll_overflows(scroll))) &&
           scroll_handle(scroll, event);
}

void scroll_draw_bar(const Scroll *scroll, Canvas *canvas, Rect area)
{
    if (!scroll_overflows(scroll)) {
        return;
    }
    Rect bar = rect_cut_right(&area, 1);
    canvas_fill_glyph(canvas, bar, ROLE_LINE, GLYPH_DOT);
    const int length = MAX(bar.height * scroll->page / scroll->total, 1);
    bar.y += (int)((int64_t)(bar.height - length) * scroll->top / (scroll->total - scroll->page));
    bar.height = length;
    canvas_fill_glyph(canvas, bar, ROLE_MUTED, GLYPH_THUMB);
}

void scroll_draw_text(Scroll *scroll, Canvas *canvas, Rect area, Style style, const char *text)
{
    const bool fits = columns_count_lines(text, area.width) <= area.height;
    const int width = fits ? area.width : area.width - SCROLL_BAR_COLUMNS;
    scroll_fit(scroll, columns_count_lines(text, width), area.height);
    const Rect clip = canvas_clip(canvas, area);
    canvas_paragraph(canvas, (Rect){area.x, area.y - scroll->top, width, scroll->total}, ALIGN_LEFT,
                     style, text);
    canvas->clip = clip;
    scroll_draw_bar(scroll, canvas, area);
}
