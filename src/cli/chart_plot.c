/*
 * A table as a scatter plot: the values of a game of one number against that number, or where the
 * losses lie in a game of two. A character holds 2x4 Braille dots, or one mark in ASCII.
 */
#include "base/i18n.h"
#include "cli/chart.h"
#include "plain/console.h"
#include "plain/output.h"

#include <string.h>

enum {
    MOST_ROWS = 20,
    MOST_COLUMNS = 200,
    AXIS_ROOM = 4,
    BRAILLE_BLANK = 0x2800,
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
};

static const unsigned char braille_dots[DOTS_DOWN][DOTS_ACROSS] = {
    {0x01, 0x08},
    {0x02, 0x10},
    {0x04, 0x20},
    {0x40, 0x80},
};

/* The numbers from `first` on, `count` of them, spread over `cells` characters. */
typedef struct {
    Number first;
    Number count;
    int cells;
} Axis;

typedef struct {
    Axis across;
    Axis up;
    bool braille;
    int label_width;
    unsigned char dots[MOST_ROWS][MOST_COLUMNS];
    Number hits[MOST_ROWS][MOST_COLUMNS];
    Number points;
    Number cells_hit;
} Plot;

/* The middle one of the dots that the number covers. */
static int dot_of(const Axis *axis, Number number, int dots_per_cell)
{
    return (int)((2 * (number - axis->first) + 1) * axis->cells * dots_per_cell /
                 (2 * axis->count));
}

static void add_point(Plot *plot, Number across, Number up)
{
    const int x = dot_of(&plot->across, across, DOTS_ACROSS);
    const int y = dot_of(&plot->up, up, DOTS_DOWN);
    plot->dots[y / DOTS_DOWN][x / DOTS_ACROSS] |=
        braille_dots[DOTS_DOWN - 1 - y % DOTS_DOWN][x % DOTS_ACROSS];
    plot->cells_hit += plot->hits[y / DOTS_DOWN][x / DOTS_ACROSS]++ == 0;
    plot->points++;
}

/* The smallest number whose points fall in that cell. */
static Number label_of_cell(const Axis *axis, int cell)
{
    return axis->first + (2 * axis->count * cell + axis->cells - 1) / (2 * axis->cells);
}

/* In ASCII, a cell with fewer points than most is fainter. */
static Codepoint mark_of(const Plot *plot, int row, int column)
{
    const Number hits = plot->hits[row][column];
    if (hits == 0) {
        return ' ';
    }
    if (plot->braille) {
        return (Codepoint)BRAILLE_BLANK + plot->dots[row][column];
    }
    const Number usual = plot->points / plot->cells_hit;
    return hits >= usual ? '#' : 2 * hits >= usual ? '*' : 4 * hits >= usual ? ':' : '.';
}

static void print_points(const Plot *plot, bool labelled)
{
    Text line = {0};
    for (int row = plot->up.cells - 1; row >= 0; row--) {
        text_printf(&line, "%*s |", plot->label_width,
                    labelled ? NUMERAL(label_of_cell(&plot->up, row))
                             : (row > 0 ? C_("an axis", "win") : C_("an axis", "loss")));
        size_t used = line.length;
        for (int column = 0; column < plot->across.cells; column++) {
            text_add_character(&line, mark_of(plot, row, column));
            used = plot->hits[row][column] > 0 ? line.length : used;
        }
        text_truncate(&line, used);
        text_add(&line, "\n");
        output_drain(&line);
    }
    text_free(&line);
}

/* A ^ marks where a proven period begins. */
static void print_axis(const Plot *plot, const Sequence *sequence)
{
    const Axis *const axis = &plot->across;
    const Number last = axis->first + axis->count - 1;
    const bool marked = sequence->periodic && sequence->preperiod <= last;
    output_printf("%*s +", plot->label_width, "");
    for (int column = 0; column < axis->cells; column++) {
        output_string(marked && column == dot_of(axis, sequence->preperiod, 1) ? "^" : "-");
    }
    output_printf("\n%*s  %s %*s\n", plot->label_width, "", NUMERAL(axis->first),
                  MAX(0, axis->cells - 2), NUMERAL(last));
    if (marked) {
        output_line(_("From the ^ on, the values repeat every %s heaps."),
                    NUMERAL(sequence->period));
    }
}

static void choose_axes(Plot *plot, const Chart *chart, bool values)
{
    const Table *const table = &chart->table;
    const Number side = table->last - table->first + 1;
    if (table->axes == 2) {
        plot->up = (Axis){table->first, side, 0};
    } else {
        plot->up = (Axis){0, values ? MAX(chart->largest, 0) + 1 : 2, 0};
    }
    plot->up.cells = (int)MIN(plot->up.count, MOST_ROWS);
    plot->label_width = MAX((int)strlen(NUMERAL(plot->up.count)), AXIS_ROOM);
    const int room = console_width(stdout) - plot->label_width - AXIS_ROOM;
    /* A character is about twice as tall as it is wide. */
    const Number wanted = table->axes == 2 ? 2 * plot->up.cells : side;
    plot->across = (Axis){table->first, side, (int)MIN(wanted, MIN(room, MOST_COLUMNS))};
}

static bool add_points(Plot *plot, Chart *chart, bool values, Error *error)
{
    const Number first = chart->table.first;
    const Number width = chart_width(chart);
    for (Number index = 0; index < chart_size(chart); index++) {
        TableEntry entry;
        if (!chart_entry_watched(chart, index, &entry, error)) {
            return false;
        }
        if (chart->table.axes == 2) {
            if (entry.outcome == ENTRY_LOSS) {
                add_point(plot, first + index % width, first + index / width);
            }
        } else if (values ? entry.value != TABLE_NO_VALUE : entry.outcome != ENTRY_NONE) {
            add_point(plot, first + index, values ? entry.value : entry.outcome == ENTRY_WIN);
        }
    }
    return true;
}

bool chart_print_plot(Chart *chart, Error *error)
{
    chart->outcomes_only |= chart->table.axes == 2 || !chart->table.has_values;
    const bool values = !chart->outcomes_only;
    if (values && !chart_survey(chart, error)) {
        return false;
    }
    Plot *const plot = memory_alloc(1, sizeof *plot);
    choose_axes(plot, chart, values);
    /* Dots are faint, and worth it only where a character would have to stand for several. */
    plot->braille = !chart->ascii && console_has_unicode() &&
                    (plot->across.count > plot->across.cells || plot->up.count > plot->up.cells);
    const bool plotted = add_points(plot, chart, values, error);
    progress_bar_end(&chart->bar);
    if (plotted) {
        chart_print_title(chart);
        output_string("\n");
        print_points(plot, values || chart->table.axes == 2);
        print_axis(plot, &chart->table.sequence);
        if (chart->table.axes == 2) {
            output_line(_("Each mark is a loss for the player to move."));
        }
    }
    free(plot);
    return plotted;
}
