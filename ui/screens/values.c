#include "ui/screens/values.h"

#include "base/i18n.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/table.h"
#include "ui/screens/play.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/why_panel.h"

#include <limits.h>

enum {
    HEAPS_SHOWN = 1000,
    FIRST_SELECTED = 7,
    FURTHER = 8,
    HEADING_COLUMNS = 5,
    BAR_COLUMNS = 2,
    PLAIN_LINE = 10,
    LONGEST_LINE = 20,
    STATUS_ROWS = 2,
};

typedef struct {
    App *app;
    const Position *blank;
    Values *values;
    int selected;
    int per_line;
    Position position; /* the selected heap */
    Explanation why;
    Scroll lines, reasons;
} ValuesScreen;

bool values_work_out(Values *values, Solver *solver, const Position *blank, Number last,
                     Error *error)
{
    Table table;
    const bool opened = table_open(&table, solver, blank, last, BUDGET_STANDARD_STEPS, error);
    if (opened) {
        values_free(values);
        const Sequence *const sequence = &table.sequence;
        for (Number heap = 0; heap < MIN(last, HEAPS_SHOWN); heap++) {
            LIST_PUSH(&values->values, sequence->value(sequence->data, heap));
        }
        values->last = last;
        values->period = sequence->periodic ? sequence->period : 0;
        values->preperiod = sequence->preperiod;
        table_word_period(&table, &values->words);
    }
    table_close(&table);
    return opened;
}

void values_free(Values *values)
{
    free(values->values.items);
    text_free(&values->words);
    *values = (Values){0};
}

static void select_heap(ValuesScreen *screen, int heap)
{
    screen->selected = MAX(MIN(heap, (int)screen->values->values.count - 1), 0);
    /* The table is in view already, and this heap's working comes after it. */
    screen->reasons.top = INT_MAX;
    position_free(&screen->position);
    screen->position = position_copy(screen->blank);
    LIST_PUSH(&screen->position.parts.items[0].numbers, screen->selected);
    explanation_free(&screen->why);
    screen->why = (Explanation){0};
    Error error;
    if (!explain_position(screen->app->solver, &screen->position, &screen->why, &error)) {
        dialog_tell_error(screen->app, &error);
    }
}

static void handle_command(ValuesScreen *screen, Action action)
{
    App *const app = screen->app;
    Values *const values = screen->values;
    Error error;
    const PlayOptions options = {
        .position = &screen->position, .opponent = PLAYER_PERFECT, .first = FIRST_ASK};
    if ((action == ACTION_PLUS && values->period == 0 &&
         !values_work_out(values, app->solver, screen->blank, FURTHER * values->last, &error)) ||
        ((action == ACTION_PLAY_ON || action == ACTION_ACCEPT) &&
         !play_run(app, &options, &error))) {
        dialog_tell_error(app, &error);
    }
}

static bool handle(void *self, const Event *event)
{
    ValuesScreen *screen = self;
    const Action action = event->action;
    const int right = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    const int down = (action == ACTION_DOWN) - (action == ACTION_UP);
    if (event->kind == EVENT_CLICK && event->target.owner == screen) {
        select_heap(screen, event->target.index);
    } else if (right != 0 || down != 0) {
        select_heap(screen, screen->selected + right + down * screen->per_line);
    } else if (!scroll_handle(&screen->reasons, event)) {
        handle_command(screen, action);
    }
    return action != ACTION_QUIT && action != ACTION_CANCEL;
}

/* Whole periods to a line, so that equal values stand in columns. */
static int line_length(const Values *values, int most)
{
    most = MAX(MIN(most, LONGEST_LINE), 1);
    if (values->period > 0 && values->period <= most) {
        return most / (int)values->period * (int)values->period;
    }
    return most >= PLAIN_LINE ? most / PLAIN_LINE * PLAIN_LINE : MIN(most, PLAIN_LINE / 2);
}

static int cell_width(const Values *values)
{
    Number largest = PLAIN_LINE;
    for (size_t heap = 0; heap < values->values.count; heap++) {
        largest = MAX(largest, values->values.items[heap]);
    }
    return columns_width(NUMERAL(largest)) + 1;
}

static void draw_value(ValuesScreen *screen, int heap, Canvas *canvas, Rect cell)
{
    const Values *const values = screen->values;
    const Number value = values->values.items[heap];
    const bool first_period =
        heap >= values->preperiod && heap < values->preperiod + values->period;
    Style style = value == 0 ? ROLE_LOSS | STYLE_BOLD : ROLE_TEXT;
    if (heap == screen->selected) {
        style = ROLE_ACCENT | STYLE_REVERSE | STYLE_BOLD;
        canvas->cursor = (Point){cell.x + cell.width - 1, cell.y};
    }
    style |= first_period ? STYLE_UNDERLINE : 0;
    canvas_fill(canvas, cell, style, ' ');
    canvas_label(canvas, cell, ALIGN_RIGHT, style, NUMERAL(value));
    canvas_add_target(canvas, cell, screen, heap);
}

static void draw_table(ValuesScreen *screen, Canvas *canvas, Rect area)
{
    const int count = (int)screen->values->values.count;
    const int width = cell_width(screen->values);
    const int per_line =
        line_length(screen->values, (area.width - HEADING_COLUMNS - BAR_COLUMNS) / width);
    screen->per_line = per_line;
    const Rect heading = rect_cut_top(&area, 1);
    scroll_fit(&screen->lines, (count - 1) / per_line + 1, area.height);
    scroll_reveal(&screen->lines, screen->selected / per_line);
    scroll_draw_bar(&screen->lines, canvas, area);
    const int first = screen->lines.top * per_line;
    for (int i = 0; i < per_line * area.height && first + i < count; i++) {
        const Rect cell = {area.x + HEADING_COLUMNS + i % per_line * width, area.y + i / per_line,
                           width, 1};
        if (i < per_line) {
            canvas_label(canvas, (Rect){cell.x, heading.y, width, 1}, ALIGN_RIGHT, ROLE_MUTED,
                         NUMERAL(i));
        }
        if (i % per_line == 0) {
            canvas_label(canvas, (Rect){area.x, cell.y, HEADING_COLUMNS - 2, 1}, ALIGN_RIGHT,
                         ROLE_MUTED, NUMERAL(first + i));
            canvas_glyph(canvas, cell.x - 1, cell.y, ROLE_LINE, GLYPH_VERTICAL);
        }
        draw_value(screen, first + i, canvas, cell);
    }
}

static void draw(void *self, Canvas *canvas)
{
    ValuesScreen *screen = self;
    const Values *const values = screen->values;
    char *const notation = notation_of(screen->blank);
    Text text = {0};
    position_word_rule(&screen->position, &text);
    Frame frame = {.title = _("Values"),
                   .subtitle = notation,
                   .rule = text_string(&text),
                   .panel = PANEL_WIDE,
                   .status_rows = STATUS_ROWS};
    key_bar_add(&frame.keys, ACTION_LEFT, _("choose"));
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("play from here"));
    if (values->period == 0) {
        key_bar_add(&frame.keys, ACTION_PLUS, _("look further for a period"));
    }
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    FrameAreas areas = frame_draw(&frame, canvas);
    free(notation);

    const Number value = values->values.items[screen->selected];
    text_truncate(&text, 0);
    text_printf(&text, value == 0 ? _("%s has value %s: a loss") : _("%s has value %s: a win"),
                NUMERAL(screen->selected), NUMERAL(value));
    frame_draw_heading(canvas, &areas.panel, text_string(&text));
    text_free(&text);
    why_panel_draw(&screen->reasons, canvas, areas.panel, &screen->why, LAYER_VERDICT,
                   LAYER_WORKING);
    draw_table(screen, canvas, areas.body);
    canvas_paragraph(canvas, areas.status, ALIGN_LEFT, ROLE_TEXT, text_string(&values->words));
}

void values_show(App *app, const Position *blank, Values *values)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    ValuesScreen self = {.app = app, .blank = blank, .values = values};
    select_heap(&self, FIRST_SELECTED);
    app_run(app, &screen, &self);
    position_free(&self.position);
    explanation_free(&self.why);
}
