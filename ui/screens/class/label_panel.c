#include "ui/screens/class/label_panel.h"

#include "base/i18n.h"
#include "ui/widgets/numerals.h"

enum {
    ENTRY_COLUMNS = 7
};

bool label_panel_clicked(const LabelView *view, const Event *event, bool *wins)
{
    *wins = event->target.index != 0;
    return event->kind == EVENT_CLICK && event->target.owner == &view->phase;
}

static void draw_buttons(const LabelView *view, Canvas *canvas, Rect row)
{
    const int width = row.width / 2;
    for (int wins = 1; wins >= 0; wins--) {
        const Rect button = rect_inset(rect_cut_left(&row, width), 1, 0);
        const Style style = (wins ? ROLE_WIN : ROLE_LOSS) | STYLE_REVERSE | STYLE_BOLD;
        Text words = {0};
        text_printf(&words, "%s %s", wins ? "+" : "-", labels_word(wins));
        canvas_fill(canvas, button, style, ' ');
        canvas_label(canvas, button, ALIGN_CENTRE, style, text_string(&words));
        canvas_add_target(canvas, button, &view->phase, wins);
        text_free(&words);
    }
}

/* Only those on or above the diagonal, if the board is its own mirror image. */
static void list_losses(const LabelView *view, Text *text)
{
    const Discovery *const discovery = view->discovery;
    for (int x = 0; x < discovery->columns; x++) {
        for (int y = 0; y < discovery->rows; y++) {
            const int square = y * discovery->columns + x;
            const bool repeated = y < x && labels_shows_loss(view, x * discovery->columns + y);
            if (labels_shows_loss(view, square) && !repeated) {
                text_add(text, text->length > 0 ? "\n" : "");
                discovery_write_square(discovery, square, text);
            }
        }
    }
}

/* In as many columns as it takes. */
static void draw_list(const char *lines, Canvas *canvas, Rect area)
{
    const int count = columns_count_lines(lines, area.width);
    const int columns = MIN((count - 1) / MAX(area.height, 1) + 1, area.width / ENTRY_COLUMNS);
    WrappedLine line;
    for (int i = 0; i < columns * area.height && columns_next_line(&lines, area.width, &line);
         i++) {
        const int x = area.x + (2 * (i / area.height) + 1) * area.width / (2 * columns);
        canvas_bytes(canvas, x - line.width / 2, area.y + i % area.height, ROLE_LOSS | STYLE_BOLD,
                     line.start, line.length);
    }
}

void label_panel_draw(const LabelView *view, Canvas *canvas, Rect area)
{
    Text text = {0};
    discovery_write_square(view->discovery, view->selected, &text);
    const int height = numerals_height(canvas->glyphs);
    const Rect place =
        rect_centre(rect_cut_top(&area, height + 2), numerals_width((int)text.length), height);
    numerals_draw(canvas, (Point){place.x, place.y}, ROLE_ACCENT, text_string(&text));
    if (view->phase == PHASE_LABELS) {
        draw_buttons(view, canvas, rect_cut_top(&area, 1));
        rect_cut_top(&area, 1);
    }
    text_truncate(&text, 0);
    list_losses(view, &text);
    if (text.length > 0) {
        canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, ROLE_MUTED, _("Losses"));
        draw_list(text_string(&text), canvas, area);
    }
    text_free(&text);
}
