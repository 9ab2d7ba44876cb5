#include "ui/widgets/menu.h"

enum {
    POINTER_COLUMNS = 2
};

void menu_clear(Menu *menu)
{
    while (menu->strings.count > 0) {
        free(menu->strings.items[--menu->strings.count]);
    }
    menu->items.count = 0;
}

void menu_free(Menu *menu)
{
    menu_clear(menu);
    free(menu->strings.items);
    free(menu->items.items);
    *menu = (Menu){0};
}

void menu_add(Menu *menu, MenuItem item)
{
    LIST_PUSH(&menu->items, item);
}

void menu_add_heading(Menu *menu, const char *label)
{
    if (menu->items.count > 0) {
        menu_add(menu, (MenuItem){.label = "", .heading = true});
    }
    menu_add(menu, (MenuItem){.label = label, .heading = true});
}

const char *menu_format(Menu *menu, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    LIST_PUSH(&menu->strings, text_take(&text));
    return LIST_LAST(&menu->strings);
}

/* Selects the first item that can be, from a row onwards in a direction, round the ends. */
static const MenuItem *select_from(Menu *menu, int row, int direction)
{
    const int count = (int)menu->items.count;
    for (int tried = 0; tried < count; tried++) {
        menu->selected = ((row + tried * direction) % count + count) % count;
        if (!menu->items.items[menu->selected].heading) {
            return &menu->items.items[menu->selected];
        }
    }
    return NULL;
}

static const MenuItem *select_near(Menu *menu, int row, int direction)
{
    const int last = (int)menu->items.count - 1;
    return select_from(menu, MAX(MIN(row, last), 0), row <= 0 ? 1 : row >= last ? -1 : direction);
}

const MenuItem *menu_selection(Menu *menu)
{
    return select_near(menu, menu->selected, 1);
}

bool menu_select(Menu *menu, int id)
{
    for (size_t i = 0; i < menu->items.count; i++) {
        if (!menu->items.items[i].heading && menu->items.items[i].id == id) {
            menu->selected = (int)i;
            return true;
        }
    }
    return false;
}

MenuResult menu_handle(Menu *menu, const Event *event)
{
    if (menu_selection(menu) == NULL) {
        return MENU_IGNORED;
    }
    const int row = menu->selected;
    const Action action = event->action;
    const bool clicked = event_clicks(event, menu);
    if (action == ACTION_ACCEPT || (clicked && event->target.index == row)) {
        return MENU_CHOSEN;
    }
    if (clicked) {
        menu->selected = event->target.index;
    } else if (event->kind == EVENT_WHEEL) {
        select_near(menu, row + event->wheel, event->wheel);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        const int direction = action == ACTION_UP ? -1 : 1;
        select_from(menu, row + direction, direction);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        select_near(menu, row + (action == ACTION_PAGE_UP ? -1 : 1) * menu->scroll.page, 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        select_near(menu, action == ACTION_FIRST ? 0 : (int)menu->items.count, 1);
    } else {
        return MENU_IGNORED;
    }
    return MENU_MOVED;
}

static void draw_item(const MenuItem *item, bool selected, int detail_column, Canvas *canvas,
                      Rect row)
{
    if (selected) {
        canvas_fill(canvas, row, STYLE_SELECTED, ' ');
        canvas_glyph(canvas, row.x, row.y, STYLE_SELECTED, GLYPH_POINT_RIGHT);
        canvas->cursor = (Point){row.x, row.y};
    }
    rect_cut_left(&row, POINTER_COLUMNS);
    rect_cut_right(&row, 1);
    if (item->mark_style != ROLE_TEXT) {
        const Rect place = rect_cut_right(&row, 2);
        canvas_glyph(canvas, place.x + 1, row.y, selected ? STYLE_SELECTED : item->mark_style,
                     item->mark);
    }
    const Rect label =
        canvas_label(canvas, row, ALIGN_LEFT, selected ? STYLE_SELECTED : ROLE_TEXT, item->label);
    rect_cut_left(&row, MAX(label.width + 1, detail_column));
    if (item->detail != NULL) {
        canvas_label(canvas, row, detail_column > 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                     selected ? STYLE_SELECTED : item->detail_style, item->detail);
    }
}

void menu_draw(Menu *menu, Canvas *canvas, Rect area)
{
    Scroll *scroll = &menu->scroll;
    menu_selection(menu);
    scroll_fit(scroll, (int)menu->items.count, area.height);

    /* The neighbours too, so that a heading is seen and more is known to follow. */
    scroll_reveal(scroll, menu->selected - 1);
    scroll_reveal(scroll, menu->selected + 1);
    scroll_reveal(scroll, menu->selected);
    scroll_draw_bar(scroll, canvas, area);
    rect_cut_right(&area, scroll_overflows(scroll) ? SCROLL_BAR_COLUMNS : 0);

    for (int i = scroll->top; i < scroll->total && !rect_is_empty(area); i++) {
        const MenuItem *item = &menu->items.items[i];
        const Rect row = rect_cut_top(&area, 1);
        if (item->heading) {
            canvas_label(canvas, row, ALIGN_LEFT, ROLE_MUTED | STYLE_BOLD, item->label);
        } else {
            draw_item(item, i == menu->selected, menu->detail_column, canvas, row);
            canvas_add_target(canvas, row, menu, i);
        }
    }
}
