#include "ui/arena/status.h"

enum {
    MOST_ROWS = 4,
    POINTER_COLUMNS = 2,
    GAP_COLUMNS = 2,
};

static int who_columns(const StatusLines *status, int width)
{
    const int who = status->who[0] != '\0' ? columns_width(status->who) + GAP_COLUMNS : 0;
    return MIN(POINTER_COLUMNS + who, status->what[0] != '\0' ? width / 2 : width);
}

static int prompt_rows(const StatusLines *status, int width)
{
    const int rows = columns_count_lines(status->what, width - who_columns(status, width));
    return MIN(MAX(rows, 1), MOST_ROWS / 2);
}

int status_rows(const StatusLines *status, int width)
{
    const int rows = MAX(columns_count_lines(status->report, width), 1);
    return MIN(rows + prompt_rows(status, width), MOST_ROWS);
}

Rect status_draw(const StatusLines *status, Canvas *canvas, Rect area)
{
    Rect prompt = rect_cut_bottom(&area, prompt_rows(status, area.width));
    canvas_paragraph(canvas, area, ALIGN_LEFT, status->report_style, status->report);

    Rect who = rect_cut_left(&prompt, who_columns(status, area.width));
    canvas_glyph(canvas, who.x, who.y, status->who_style, GLYPH_POINT_RIGHT);
    if (canvas->cursor.x == 0 && canvas->cursor.y == 0) {
        canvas->cursor = (Point){who.x, who.y};
    }
    rect_cut_left(&who, POINTER_COLUMNS);
    rect_cut_right(&who, 1);
    canvas_label(canvas, who, ALIGN_LEFT, status->who_style, status->who);
    canvas_paragraph(canvas, prompt, ALIGN_LEFT, ROLE_TEXT, status->what);
    return prompt;
}
