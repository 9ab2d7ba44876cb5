#include "ui/screens/class/labels.h"

#include "base/i18n.h"
#include "solve/table.h"
#include "ui/board/shapes.h"
#include "ui/widgets/numerals.h"

#include <string.h>

enum {
    AXIS_COLUMNS = 3,
    MIN_PITCH = 3,
    MAX_ROW_PITCH = 4,
    LARGE_TILE_WIDTH = 11,
    SMALL_TILE_WIDTH = 4,
    MAX_TILE_WIDTH = 7,
    PLAIN_LINE = 10,
};

const char *labels_word(bool wins)
{
    return wins ? C_("a label", "win") : C_("a label", "loss");
}

static const DiscoverySquare *square_of(const LabelView *view, int square)
{
    return &view->discovery->squares.items[square];
}

static bool is_known(const LabelView *view, int square)
{
    return view->phase > PHASE_LABELS || square_of(view, square)->labelled > 0;
}

bool labels_shows_loss(const LabelView *view, int square)
{
    return is_known(view, square) && !square_of(view, square)->wins;
}

static bool is_exit(const LabelView *view, int square)
{
    const Numbers *const exits = &square_of(view, view->selected)->exits;
    for (size_t i = 0; i < exits->count; i++) {
        if (exits->items[i] == square) {
            return view->phase == PHASE_LABELS || view->phase == PHASE_VALUES;
        }
    }
    return false;
}

/* How many rows and columns are in play. A grid of values is read, so it is kept large. */
static int extent_of(const LabelView *view)
{
    const bool near =
        view->phase == PHASE_LABELS || (view->phase == PHASE_VALUES && view->discovery->axes == 2);
    return near ? view->discovery->reach : view->discovery->columns;
}

static void select_near(LabelView *view, int x, int y)
{
    const int last = extent_of(view) - 1;
    y = view->discovery->axes == 1 ? 0 : MAX(MIN(y, last), 0);
    view->selected = y * view->discovery->columns + MAX(MIN(x, last), 0);
}

void labels_confine(LabelView *view)
{
    const int columns = view->discovery->columns;
    select_near(view, view->selected % columns, view->selected / columns);
}

bool labels_handle(LabelView *view, const Event *event)
{
    const int columns = view->discovery->columns;
    const int right = (event->action == ACTION_RIGHT) - (event->action == ACTION_LEFT);
    const int up = (event->action == ACTION_UP) - (event->action == ACTION_DOWN);
    if (event->kind == EVENT_CLICK && event->target.owner == view) {
        view->selected = event->target.index;
        return true;
    }
    const int along = view->discovery->axes == 1 ? right - up * view->per_line : right;
    select_near(view, view->selected % columns + along, view->selected / columns + up);
    return right != 0 || up != 0;
}

/* Losses are solid, so that the pattern shows from afar and without colour. */
static Style style_of(const LabelView *view, int square)
{
    const bool loss = labels_shows_loss(view, square);
    if (square == view->pointed) {
        return ROLE_MARK | STYLE_REVERSE | STYLE_BOLD;
    }
    if (square == view->selected && !loss) {
        return ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD;
    }
    const Style exit = is_exit(view, square) ? STYLE_UNDERLINE | STYLE_BOLD : 0;
    if (loss) {
        return ROLE_LOSS | STYLE_REVERSE | STYLE_BOLD | exit;
    }
    if (exit != 0) {
        return is_known(view, square) ? ROLE_ACCENT | exit : ROLE_ACCENT | STYLE_BOLD;
    }
    return view->phase == PHASE_VALUES ? ROLE_TEXT : is_known(view, square) ? ROLE_WIN : ROLE_LINE;
}

static void draw_face(const LabelView *view, int square, Style style, Canvas *canvas, Rect rect)
{
    const DiscoverySquare *const shown = square_of(view, square);
    const bool known = is_known(view, square);
    if (view->phase == PHASE_VALUES && shown->value != TABLE_NO_VALUE) {
        shape_words(canvas, rect, style, NUMERAL(shown->value));
    } else if (square == view->pointed) {
        shape_words(canvas, rect, style, labels_word(false));
    } else if (!known && square == view->selected) {
        shape_words(canvas, rect, style, "?");
    } else if (!known || (shown->wins && view->phase > PHASE_LABELS)) {
        shape_glyph(canvas, rect, style, is_exit(view, square) ? GLYPH_REACH : GLYPH_DOT);
    } else if (!shape_words(canvas, rect, style, labels_word(shown->wins))) {
        shape_words(canvas, rect, style,
                    shown->wins ? C_("short for win", "W") : C_("short for loss", "L"));
    }
}

/* Paints the ground, marks the selection, and returns the style of the words on it. */
static Style draw_ground(LabelView *view, int square, Canvas *canvas, Rect rect)
{
    const Style style = style_of(view, square);
    if ((style & STYLE_REVERSE) != 0 && rect.height > 1) {
        shape_tile(canvas, rect, style & STYLE_ROLE_MASK);
    } else if ((style & STYLE_REVERSE) != 0) {
        canvas_fill(canvas, rect, style, ' ');
    }
    if (square == view->selected) {
        const Rect middle = {rect.x, rect.y + rect.height / 2, rect.width, 1};
        shape_brackets(canvas, middle, ROLE_ACCENT | STYLE_BOLD);
        canvas->cursor = (Point){middle.x, middle.y};
    }
    canvas_add_target(canvas, rect, view, square);
    return style;
}

/* The first of `count` lines in view, such that the selected one is among them. */
static int first_in_view(int selected, int count)
{
    return MAX(selected - count + 1, 0);
}

static void draw_grid(LabelView *view, Canvas *canvas, Rect area)
{
    const Discovery *const discovery = view->discovery;
    const int extent = extent_of(view);
    Point pitch = {.y = MAX(MIN((area.height - 1) / extent, MAX_ROW_PITCH), 1)};
    pitch.x = MAX(MIN((area.width - AXIS_COLUMNS) / extent, 2 * pitch.y + 1), MIN_PITCH);
    const int columns = MIN(extent, (area.width - AXIS_COLUMNS) / pitch.x);
    const int rows = MIN(extent, (area.height - 1) / pitch.y);
    const Point chosen = {view->selected % discovery->columns, view->selected / discovery->columns};
    const Point first = {first_in_view(chosen.x, columns), first_in_view(chosen.y, rows)};
    area = rect_centre(area, AXIS_COLUMNS + columns * pitch.x, rows * pitch.y + 1);

    for (int i = 0; i < rows * columns; i++) {
        const Point at = {first.x + i % columns, first.y + i / columns};
        const Rect rect = {area.x + AXIS_COLUMNS + i % columns * pitch.x,
                           area.y + (rows - 1 - i / columns) * pitch.y, pitch.x - 1, pitch.y};
        const int square = at.y * discovery->columns + at.x;
        draw_face(view, square, draw_ground(view, square, canvas, rect), canvas, rect);
        if (at.x == first.x) {
            canvas_label(canvas, (Rect){area.x, rect.y + rect.height / 2, AXIS_COLUMNS - 1, 1},
                         ALIGN_RIGHT, at.y == chosen.y ? ROLE_ACCENT | STYLE_BOLD : ROLE_TITLE,
                         NUMERAL(discovery->first + at.y));
        }
        if (at.y == first.y) {
            shape_words(canvas, (Rect){rect.x, rect.y + rect.height, rect.width, 1},
                        at.x == chosen.x ? ROLE_ACCENT | STYLE_BOLD : ROLE_TITLE,
                        NUMERAL(discovery->first + at.x));
        }
    }
}

/* Whole periods to a line, so that the losses stand in columns. */
static int pattern_line(const LabelView *view, int width)
{
    const Sequence *const sequence = &view->discovery->sequence;
    const int most = MIN(width / MIN_PITCH, PLAIN_LINE + PLAIN_LINE / 2);
    if (!sequence->periodic || sequence->period > most) {
        return MIN(PLAIN_LINE, most);
    }
    const int period = (int)sequence->period;
    return MAX(MIN(width / SMALL_TILE_WIDTH, most) / period, 1) * period;
}

static void draw_number(const LabelView *view, int square, Canvas *canvas, Rect rect)
{
    const Numeral digits = numeral_of(view->discovery->first + square);
    const bool plain =
        !is_known(view, square) && square != view->selected && !is_exit(view, square);
    const Style role = plain ? ROLE_TEXT : style_of(view, square) & STYLE_ROLE_MASK;
    if (view->phase != PHASE_LABELS) {
        shape_words(canvas, rect, role | STYLE_BOLD, digits.text);
        return;
    }
    const Rect place = rect_centre(rect, numerals_width((int)strlen(digits.text)), rect.height);
    numerals_draw(canvas, (Point){place.x, place.y}, role, digits.text);
}

static void draw_lines(LabelView *view, Canvas *canvas, Rect area)
{
    const bool large = view->phase == PHASE_LABELS;
    const int extent = extent_of(view);
    const int number_rows = large ? numerals_height(canvas->glyphs) : 1;
    view->per_line =
        large ? MIN(area.width / LARGE_TILE_WIDTH, extent) : pattern_line(view, area.width - 1);
    const int all_lines = (extent - 1) / view->per_line + 1;
    const Point pitch = {large ? LARGE_TILE_WIDTH
                               : MIN((area.width - 1) / view->per_line, MAX_TILE_WIDTH),
                         number_rows + 1 + (large || all_lines * (number_rows + 2) <= area.height)};
    const int lines = MAX(MIN(all_lines, (area.height + 1) / pitch.y), 1);
    const int first = first_in_view(view->selected / view->per_line, lines) * view->per_line;
    area = rect_centre(area, view->per_line * pitch.x + 1, lines * pitch.y - 1);
    for (int i = 0; i < lines * view->per_line && first + i < extent; i++) {
        Rect rect = {area.x + 1 + i % view->per_line * pitch.x,
                     area.y + i / view->per_line * pitch.y, pitch.x - 1, number_rows + 1};
        canvas_add_target(canvas, rect, view, first + i);
        draw_number(view, first + i, canvas, rect_cut_top(&rect, number_rows));
        draw_face(view, first + i, draw_ground(view, first + i, canvas, rect), canvas, rect);
    }
}

void labels_draw(LabelView *view, Canvas *canvas, Rect area)
{
    const Rect clip = canvas_clip(canvas, area);
    (view->discovery->axes == 1 ? draw_lines : draw_grid)(view, canvas, area);
    canvas->clip = clip;
}
