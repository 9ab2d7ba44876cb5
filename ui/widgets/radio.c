#include "ui/widgets/radio.h"

#include "base/i18n.h"

enum {
    MARK_COLUMNS = 2,
    GAP = 2,
};

int radio_step(const Radio *radio, int chosen, int steps)
{
    int count = 1;
    while (radio->values[count] != NULL) {
        count++;
    }
    return ((chosen + steps) % count + count) % count;
}

bool radio_clicked(const Radio *radio, const Event *event, int *chosen)
{
    const bool clicked = event_clicks(event, radio);
    if (clicked) {
        *chosen = event->target.index;
    }
    return clicked;
}

static int full_width(const Radio *radio)
{
    int width = -GAP;
    for (int i = 0; radio->values[i] != NULL; i++) {
        width += MARK_COLUMNS + columns_width(_(radio->values[i])) + GAP;
    }
    return width;
}

static void draw_alone(const Radio *radio, int chosen, Canvas *canvas, Rect row)
{
    canvas_add_target(canvas, row, radio, radio_step(radio, chosen, 1));
    const Rect back = rect_cut_left(&row, MARK_COLUMNS);
    canvas_add_target(canvas, back, radio, radio_step(radio, chosen, -1));
    canvas_glyph(canvas, back.x, row.y, ROLE_ACCENT, GLYPH_POINT_LEFT);
    rect_cut_right(&row, MARK_COLUMNS);
    const Rect used = canvas_label(canvas, row, ALIGN_LEFT, ROLE_TITLE, _(radio->values[chosen]));
    canvas_glyph(canvas, used.x + used.width + 1, row.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
}

void radio_draw(const Radio *radio, int chosen, Canvas *canvas, Rect row)
{
    if (full_width(radio) > row.width) {
        draw_alone(radio, chosen, canvas, row);
        return;
    }
    for (int i = 0, x = row.x; radio->values[i] != NULL; i++) {
        const bool on = i == chosen;
        canvas_glyph(canvas, x, row.y, on ? ROLE_ACCENT : ROLE_LINE,
                     on ? GLYPH_STONE : GLYPH_GHOST);
        const int end = canvas_text(canvas, x + MARK_COLUMNS, row.y, on ? ROLE_TITLE : ROLE_MUTED,
                                    _(radio->values[i]));
        canvas_add_target(canvas, (Rect){x, row.y, end - x, 1}, radio, i);
        x = end + GAP;
    }
}
