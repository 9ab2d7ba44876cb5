#include "ui/widgets/scroll.h"

#include "base/i18n.h"
#include "ui/term/keys.h"

enum {
    WHEEL_ROWS = 3,
    LEAST_ROWS_FOR_CUE = 3,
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

/* Many laptops have no page keys. */
static int pages_asked(Action action)
{
    return (action == ACTION_PAGE_DOWN || action == ACTION_WIDER) -
           (action == ACTION_PAGE_UP || action == ACTION_NARROWER);
}

static int rows_asked(const Scroll *scroll, const Event *event)
{
    switch (event->action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_FIRST:
        return -scroll->total - 1;
    case ACTION_LAST:
        return scroll->total + 1;
    default:
        return event->wheel * WHEEL_ROWS + pages_asked(event->action) * MAX(scroll->page - 1, 1);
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
    const bool pages = pages_asked(event->action) != 0;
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

static void draw_cue(const Scroll *scroll, Canvas *canvas, Rect row)
{
    const bool has_more = scroll->top + scroll->page < scroll->total;
    const Rect clip = canvas_clip(canvas, row);
    int x = canvas_glyph(canvas, row.x, row.y, ROLE_MUTED,
                         has_more ? GLYPH_POINT_DOWN : GLYPH_POINT_UP);
    x = canvas_text(canvas, x + 1, row.y, ROLE_MUTED, has_more ? _("more:") : _("above:"));
    x = keys_draw_name(canvas, x + 1, row.y, has_more ? ACTION_PAGE_DOWN : ACTION_PAGE_UP);
    x = canvas_text(canvas, x + 1, row.y, ROLE_MUTED, C_("between two keys", "or"));
    keys_draw_name(canvas, x + 1, row.y, has_more ? ACTION_WIDER : ACTION_NARROWER);
    canvas->clip = clip;
}

void scroll_draw_cue(Scroll *scroll, int total, Canvas *canvas, Rect *area)
{
    const bool cued = total > area->height && area->height >= LEAST_ROWS_FOR_CUE;
    const Rect row = rect_cut_bottom(area, cued);
    scroll_fit(scroll, total, area->height);
    scroll_draw_bar(scroll, canvas, *area);
    if (cued) {
        draw_cue(scroll, canvas, row);
    }
}

void scroll_draw_text(Scroll *scroll, Canvas *canvas, Rect area, Style style, const char *text)
{
    const bool fits = columns_count_lines(text, area.width) <= area.height;
    const int width = fits ? area.width : area.width - SCROLL_BAR_COLUMNS;
    scroll_draw_cue(scroll, columns_count_lines(text, width), canvas, &area);
    const Rect clip = canvas_clip(canvas, area);
    canvas_paragraph(canvas, (Rect){area.x, area.y - scroll->top, width, scroll->total}, ALIGN_LEFT,
                     style, text);
    canvas->clip = clip;
}
