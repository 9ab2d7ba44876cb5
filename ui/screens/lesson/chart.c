#include "ui/screens/lesson/chart.h"

#include "rules/notation.h"

#include <string.h>

enum {
    BRACKETS = 2,
    BAND_ROWS = 3, /* names, answers and a gap */
    LEGEND_ROWS = 2,
    LARGEST_SQUARE = 4, /* rows */
};

typedef struct {
    const Study *study;
    const Cases *cases;
    size_t current; /* the case on the board */
    bool asking;    /* about that one */
    bool reached[CASES_MAX];
} Sheet;

static bool shows_values(const Study *study)
{
    return study_step(study)->kind == STEP_VALUE;
}

static int entry_width(const Study *study)
{
    int width = 1;
    for (int wins = 0; wins <= 1; wins++) {
        Text entry = {0};
        study_word_entry(study, &(Case){.wins = wins}, &entry);
        width = MAX(width, columns_width(text_string(&entry)));
        text_free(&entry);
    }
    return width;
}

static int band_cell_width(const Study *study)
{
    const Cases *cases = &study_step(study)->cases;
    int width = entry_width(study) + BRACKETS;
    for (size_t i = 0; i < cases->list.count; i++) {
        const char *name = cases->list.items[i].name;
        width = MAX(width, columns_width(name) + (strchr(name, ' ') != NULL ? BRACKETS + 1 : 1));
    }
    return width;
}

/* As few bands as will do, evenly filled. */
static int cells_per_band(const Study *study, int width)
{
    const int count = (int)study_step(study)->cases.list.count;
    const int most = MAX(width / band_cell_width(study), 1);
    const int bands = (count + most - 1) / most;
    return (count + bands - 1) / bands;
}

static int band_count(const Study *study, int width)
{
    const int across = cells_per_band(study, width);
    return ((int)study_step(study)->cases.list.count + across - 1) / across;
}

int lesson_chart_rows(const Study *study, int width)
{
    const Cases *cases = &study_step(study)->cases;
    return LEGEND_ROWS + (cases->columns > 0 ? (int)(cases->list.count / cases->columns) + 1
                                             : band_count(study, width) * BAND_ROWS - 1);
}

/* Losses are solid, so that their pattern stands out even with no colour. */
static Style word_entry(const Sheet *sheet, size_t item, int width, Text *entry)
{
    const Case *one = &sheet->cases->list.items[item];
    study_word_entry(sheet->study, one, entry);
    if (entry_width(sheet->study) > width) {
        text_set(entry, one->wins ? C_("win, in one letter", "W") : C_("loss, in one letter", "L"));
    }
    return one->wins ? ROLE_WIN : ROLE_LOSS | STYLE_REVERSE | STYLE_BOLD;
}

static void draw_entry(const Sheet *sheet, size_t item, Canvas *canvas, Rect cell)
{
    const Rect inside = rect_inset(cell, 1, 0);
    Text entry = {0};
    Style style = ROLE_LINE;
    if (study_knows(sheet->study, item)) {
        style = word_entry(sheet, item, inside.width, &entry);
    } else if (item == sheet->current) {
        style = ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD;
        text_add(&entry, "?");
    } else {
        text_add_character(&entry, glyph_in(canvas->glyphs, GLYPH_DOT));
    }
    canvas_fill(canvas, inside, style, ' ');
    canvas_label(canvas, inside, ALIGN_CENTRE, style, text_string(&entry));
    text_free(&entry);

    const bool refutes = item == sheet->current && sheet->study->mood == MOOD_WRONG;
    if (sheet->reached[item] || refutes) {
        canvas_put(canvas, cell.x, cell.y, ROLE_MARK | STYLE_BOLD, refutes ? '>' : '(');
        canvas_put(canvas, cell.x + cell.width - 1, cell.y, ROLE_MARK | STYLE_BOLD,
                   refutes ? '<' : ')');
    }
}

static Style name_style(bool lit)
{
    return lit ? ROLE_ACCENT | STYLE_BOLD : ROLE_MUTED;
}

/* The first of `shown` out of `count`, so that `wanted` is among them. */
static int window_start(int wanted, int shown, int count)
{
    return MAX(MIN(wanted - shown / 2, count - shown), 0);
}

static void draw_bands(const Sheet *sheet, Canvas *canvas, Rect area)
{
    const int width = MIN(band_cell_width(sheet->study), area.width);
    const int across = cells_per_band(sheet->study, area.width);
    const int bands = band_count(sheet->study, area.width);
    const int shown = MIN(MAX((area.height + 1) / BAND_ROWS, 1), bands);
    const int first = window_start((int)sheet->current / across, shown, bands) * across;
    const Rect all = rect_centre(area, across * width, shown * BAND_ROWS - 1);
    for (int i = first; i < MIN(first + shown * across, (int)sheet->cases->list.count); i++) {
        Rect cell = {all.x + i % across * width, all.y + (i - first) / across * BAND_ROWS, width,
                     1};
        canvas_label(canvas, cell, ALIGN_CENTRE,
                     name_style(sheet->asking && (size_t)i == sheet->current),
                     sheet->cases->list.items[i].name);
        cell.y++;
        draw_entry(sheet, (size_t)i, canvas,
                   rect_centre(cell, entry_width(sheet->study) + BRACKETS, 1));
    }
}

static int axis_width(const Cases *cases, size_t axis)
{
    const Number first = cases->list.items[0].numbers[axis];
    const Number last = cases->list.items[cases->list.count - 1].numbers[axis];
    return columns_width(NUMERAL(MAX(first, last)));
}

/* The first row is the lowest, so that moves go down and left as they do on a board. */
static void draw_grid(const Sheet *sheet, Canvas *canvas, Rect area)
{
    const Cases *cases = sheet->cases;
    const int columns = (int)cases->columns;
    const int rows = (int)cases->list.count / columns;
    const int margin = axis_width(cases, 0) + 1;
    const int room = area.width - margin;
    const int full = entry_width(sheet->study) + BRACKETS;
    const int letter =
        shows_values(sheet->study) ? 1 : columns_width(C_("win, in one letter", "W"));
    const int width =
        MAX(full * columns <= room ? full : letter + BRACKETS, axis_width(cases, 1) + 1);
    const int across = MIN(MAX(room / width, 1), columns);
    const int height = MAX(MIN(area.height / rows, MIN(width / 2, LARGEST_SQUARE)), 1);
    const int down = MIN(MAX((area.height - 1) / height + (height > 1), 1), rows);
    const Point at = {(int)sheet->current % columns, (int)sheet->current / columns};
    const Point first = {window_start(at.x, across, columns), window_start(at.y, down, rows)};
    const Rect all = rect_centre(area, margin + across * width, (down - 1) * height + 2);
    const int floor = all.y + all.height - 1;
    for (int y = first.y; y < first.y + down; y++) {
        const int line = floor - 1 - (y - first.y) * height;
        for (int x = first.x; x < first.x + across; x++) {
            const size_t item = (size_t)y * cases->columns + (size_t)x;
            const Number *numbers = cases->list.items[item].numbers;
            const int left = all.x + margin + (x - first.x) * width;
            draw_entry(sheet, item, canvas, (Rect){left, line, width, 1});
            canvas_label(canvas, (Rect){all.x, line, margin - 1, 1}, ALIGN_RIGHT,
                         name_style(sheet->asking && y == at.y), NUMERAL(numbers[0]));
            canvas_label(canvas, (Rect){left, floor, width, 1}, ALIGN_CENTRE,
                         name_style(sheet->asking && x == at.x), NUMERAL(numbers[1]));
        }
    }
}

void lesson_chart_draw(const Study *study, Canvas *canvas, Rect area)
{
    const Step *step = study_step(study);
    Sheet sheet = {.study = study, .cases = &step->cases, .current = study->item};
    sheet.asking = study->item < step->cases.list.count;
    if (sheet.asking) {
        study_find_reached(study, sheet.reached);
    } else {
        char *notation = notation_of(&study->position);
        sheet.current = (size_t)(cases_find(&step->cases, notation) - step->cases.list.items);
        free(notation);
    }
    const bool tight = area.height < lesson_chart_rows(study, area.width);
    Rect legend = rect_cut_bottom(&area, tight ? 0 : LEGEND_ROWS);
    if (memchr(sheet.reached, true, sizeof sheet.reached) != NULL && !tight) {
        canvas_label(canvas, rect_cut_bottom(&legend, 1), ALIGN_CENTRE, ROLE_MUTED,
                     _("( ) = one move away"));
    }
    const Rect clip = canvas_clip(canvas, area);
    if (step->cases.columns > 0) {
        draw_grid(&sheet, canvas, area);
    } else {
        draw_bands(&sheet, canvas, area);
    }
    canvas->clip = clip;
}
