/* A scrolling list with one item selected. */
#ifndef NIMBER_UI_WIDGETS_MENU_H
#define NIMBER_UI_WIDGETS_MENU_H

#include "ui/widgets/scroll.h"

typedef struct {
    const char *label;
    const char *detail; /* at the right; may be NULL */
    Style detail_style;
    Glyph mark; /* at the far right, if it has a style other than ROLE_TEXT */
    Style mark_style;
    bool heading; /* cannot be selected; with an empty label it is a gap */
    int id;       /* for the menu's owner */
} MenuItem;

/* Starts as {0}. Its owner may clear and refill it at any time. */
typedef struct {
    LIST(MenuItem) items;
    int selected;
    int detail_column; /* where the details begin, after the labels; 0 to end them at the right */
    Scroll scroll;
    LIST(char *) strings; /* that the items point to */
} Menu;

typedef enum {
    MENU_IGNORED,
    MENU_MOVED,
    MENU_CHOSEN, /* by Enter, or a click on the item that was selected already */
} MenuResult;

void menu_free(Menu *menu);

/* The selection keeps its row. */
void menu_clear(Menu *menu);
void menu_add(Menu *menu, MenuItem item);

/* Words for an item, which last until the menu is cleared. */
const char *menu_format(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);

/* After a gap, unless it is the first item. */
void menu_add_heading(Menu *menu, const char *label);

/* The first item from `selected` on that is not a heading; NULL if the menu has none at all. */
const MenuItem *menu_selection(Menu *menu);

/* False if no item has that id. */
bool menu_select(Menu *menu, int id);

MenuResult menu_handle(Menu *menu, const Event *event);
void menu_draw(Menu *menu, Canvas *canvas, Rect area);

#endif
