#include "ui/term/canvas.h"

#include <string.h>

static const Cell blank = {' ', ROLE_TEXT};

Canvas canvas_make(int width, int height, GlyphSet glyphs)
{
    Canvas canvas = {.width = MAX(width, 0), .height = MAX(height, 0), .glyphs = glyphs};
    canvas.cells = memory_alloc((size_t)canvas.width * (size_t)canvas.height, sizeof(Cell));
    canvas_clear(&canvas);
    return canvas;
}

static void free_scratch(Canvas *canvas)
{
    while (canvas->scratch.count > 0) {
        Text *const text = canvas->scratch.items[--canvas->scratch.count];
        text_free(text);
        free(text);
    }
}

void canvas_free(Canvas *canvas)
{
    free_scratch(canvas);
    free(canvas->scratch.items);
    free(canvas->cells);
    free(canvas->targets.items);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        canvas->cells[i] = blank;
    }
    canvas->clip = canvas_bounds(canvas);
    canvas->cursor = (Point){0, 0};
    canvas->cursor_shown = canvas->takes_text = false;
    canvas->timer = -1;
    canvas->targets.count = 0;
    free_scratch(canvas);
}

Text *canvas_scratch(Canvas *canvas)
{
    Text *const text = memory_alloc(1, sizeof *text);
    LIST_PUSH(&canvas->scratch, text);
    return text;
}

const char *canvas_format(Canvas *canvas, const char *format, ...)
{
    Text *const text = canvas_scratch(canvas);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
    return text_string(text);
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    const Rect old = canvas->clip;
    canvas->clip = rect_intersect(old, area);
    return old;
}

Cell canvas_cell(const Canvas *canvas, int x, int y)
{
    const bool inside = rect_contains(canvas_bounds(canvas), (Point){x, y});
    return inside ? canvas->cells[y * canvas->width + x] : blank;
}

/* Half of a wide character cannot be shown, so overwriting either half blanks the other. */
static void set_cell(Canvas *canvas, int x, int y, Cell cell)
{
    Cell *at = &canvas->cells[y * canvas->width + x];
    if (at->character == CELL_COVERED) {
        at[-1].character = ' ';
    }
    if (x + 1 < canvas->width && at[1].character == CELL_COVERED) {
        at[1].character = ' ';
    }
    *at = cell;
}

int canvas_put(Canvas *canvas, int x, int y, Style style, Codepoint character)
{
    character = utf8_printable(character);
    const int width = columns_of_character(character);
    const Rect seen = rect_intersect(canvas->clip, (Rect){x, y, width, 1});
    if (rect_is_empty(seen)) {
        return x + width;
    }
    set_cell(canvas, seen.x, y, (Cell){seen.width == width ? character : ' ', style});
    if (seen.width == 2) {
        set_cell(canvas, x + 1, y, (Cell){CELL_COVERED, style});
    }
    return x + width;
}

int canvas_glyph(Canvas *canvas, int x, int y, Style style, Glyph glyph)
{
    return canvas_put(canvas, x, y, style, glyph_in(canvas->glyphs, glyph));
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *string)
{
    return canvas_bytes(canvas, x, y, style, string, strlen(string));
}

int canvas_bytes(Canvas *canvas, int x, int y, Style style, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        x = canvas_put(canvas, x, y, style, utf8_next(&bytes, end));
    }
    return x;
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    x = canvas_text(canvas, x, y, style, text_string(&text));
    text_free(&text);
    return x;
}

Rect canvas_label(Canvas *canvas, Rect area, Align align, Style style, const char *string)
{
    if (rect_is_empty(area)) {
        return (Rect){area.x, area.y, 0, 0};
    }
    const bool cut = string[columns_fit(string, area.width)] != '\0';
    const size_t length = columns_fit(string, area.width - cut);
    const int width = columns_width_of_bytes(string, length) + cut;
    const Rect used = {area.x + columns_indent(width, area.width, align), area.y, width, 1};
    const int end = canvas_bytes(canvas, used.x, used.y, style, string, length);
    if (cut) {
        canvas_glyph(canvas, end, used.y, style, GLYPH_ELLIPSIS);
    }
    return used;
}

int canvas_paragraph(Canvas *canvas, Rect area, Align align, Style style, const char *string)
{
    int rows = 0;
    WrappedLine line;
    while (rows < area.height && columns_next_line(&string, area.width, &line)) {
        const int x = area.x + columns_indent(line.width, area.width, align);
        const int y = area.y + rows++;
        const int end = canvas_bytes(canvas, x, y, style, line.start, line.length);
        if (rows == area.height && *string != '\0') {
            canvas_glyph(canvas, MIN(end, area.x + area.width - 1), y, style, GLYPH_ELLIPSIS);
        }
    }
    return rows;
}

void canvas_flow(Canvas *canvas, Rect *area, int gap, Style style, const char *string)
{
    rect_cut_top(area, canvas_paragraph(canvas, *area, ALIGN_LEFT, style, string) + gap);
}

void canvas_message(Canvas *canvas, Rect area, Style style, const char *string)
{
    const int rows = columns_count_lines(string, area.width);
    canvas_paragraph(canvas, rect_centre(area, area.width, rows), ALIGN_CENTRE, style, string);
}

void canvas_button(Canvas *canvas, Rect area, Style style, const char *label)
{
    canvas_fill(canvas, area, style, ' ');
    canvas_label(canvas, area, ALIGN_CENTRE, style, label);
}

void canvas_fill(Canvas *canvas, Rect area, Style style, Codepoint character)
{
    const int step = MAX(columns_of_character(character), 1);
    area = rect_intersect(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x + step <= area.x + area.width; x += step) {
            canvas_put(canvas, x, y, style, character);
        }
    }
}

void canvas_fill_glyph(Canvas *canvas, Rect area, Style style, Glyph glyph)
{
    canvas_fill(canvas, area, style, glyph_in(canvas->glyphs, glyph));
}

void canvas_box(Canvas *canvas, Rect area, Style style)
{
    if (rect_is_empty(area)) {
        return;
    }
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_fill_glyph(canvas, (Rect){area.x, area.y, area.width, 1}, style, GLYPH_HORIZONTAL);
    canvas_fill_glyph(canvas, (Rect){area.x, bottom, area.width, 1}, style, GLYPH_HORIZONTAL);
    canvas_fill_glyph(canvas, (Rect){area.x, area.y, 1, area.height}, style, GLYPH_VERTICAL);
    canvas_fill_glyph(canvas, (Rect){right, area.y, 1, area.height}, style, GLYPH_VERTICAL);
    canvas_glyph(canvas, area.x, area.y, style, GLYPH_TOP_LEFT);
    canvas_glyph(canvas, right, area.y, style, GLYPH_TOP_RIGHT);
    canvas_glyph(canvas, area.x, bottom, style, GLYPH_BOTTOM_LEFT);
    canvas_glyph(canvas, right, bottom, style, GLYPH_BOTTOM_RIGHT);
}

void canvas_restyle(Canvas *canvas, Rect area, Style style)
{
    area = rect_intersect(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].style = style;
        }
    }
}

void canvas_dim(Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        canvas->cells[i].style = ROLE_LINE | (canvas->cells[i].style & STYLE_SOLID);
    }
}

void canvas_add_target(Canvas *canvas, Rect area, const void *owner, int index)
{
    area = rect_intersect(area, canvas->clip);
    if (!rect_is_empty(area)) {
        LIST_PUSH(&canvas->targets, (TargetArea){area, {owner, index}});
    }
}

Target canvas_target_at(const Canvas *canvas, Point point)
{
    for (size_t i = canvas->targets.count; i-- > 0;) {
        if (rect_contains(canvas->targets.items[i].area, point)) {
            return canvas->targets.items[i].target;
        }
    }
    return (Target){0};
}

/* How to print a cell in reverse, as nearly as block characters allow. */
static Codepoint negative_of(const Canvas *canvas, Codepoint character)
{
    static const Codepoint drawn[] = U"▁▂▃▄▅▆▇▖▗▙▟";
    static const Codepoint printed[] = U"██▀▀▀  ▜▛▝▘";
    for (size_t i = 0; drawn[i] != 0; i++) {
        if (character == drawn[i]) {
            return printed[i];
        }
    }
    return character == ' ' ? glyph_in(canvas->glyphs, GLYPH_BLOCK) : character;
}

void canvas_dump(const Canvas *canvas, Text *text)
{
    for (int y = 0; y < canvas->height; y++) {
        size_t inked = text->length;
        for (int x = 0; x < canvas->width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            if (cell.style & STYLE_SOLID) {
                cell.character = negative_of(canvas, cell.character);
            }
            if (cell.character != CELL_COVERED) {
                text_add_character(text, cell.character);
            }
            inked = cell.character == ' ' ? inked : text->length;
        }
        text_truncate(text, inked);
        text_add(text, "\n");
    }
}
