/* A table in aligned columns, in which the losses stand out: in colour, or else as blocks. */
#include "base/i18n.h"
#include "cli/chart.h"
#include "plain/console.h"
#include "plain/output.h"
#include "rules/notation.h"

#include <string.h>

enum {
    LEAST_CELL_WIDTH = 2,
    USUAL_COLUMNS = 20,
    MOST_COLUMNS_FOR_PERIOD = 40,
    MOST_LOSSES_LISTED = 30,
};

typedef struct {
    Chart *chart;
    bool values;
    bool colour;
    bool dotted; /* some win has been shown without a value */
    int label_width;
    int gap;        /* none in a square of outcomes, so that losses join into shapes */
    int cell_width; /* with the gap before it */
    Number columns;
    Numbers losses; /* the first few */
    Text text;
} Grid;

static int digits_of(Number number)
{
    return (int)strlen(NUMERAL(number));
}

static void add_run(Text *text, char character, int count)
{
    for (int i = 0; i < count; i++) {
        text_add_bytes(text, &character, 1);
    }
}

static void add_right(Text *text, const char *word, int width)
{
    add_run(text, ' ', width - (int)strlen(word));
    text_add(text, word);
}

static void add_loss(Grid *grid, const char *word, int width)
{
    if (grid->colour) {
        text_add(&grid->text, CONSOLE_LOSS);
        add_right(&grid->text, word, width);
        text_add(&grid->text, CONSOLE_PLAIN);
    } else {
        add_run(&grid->text, '#', width);
    }
}

static void add_cell(Grid *grid, TableEntry entry)
{
    const int width = grid->cell_width - grid->gap;
    add_run(&grid->text, ' ', grid->gap);
    if (entry.outcome == ENTRY_LOSS) {
        add_loss(grid, grid->values && entry.value == 0 ? "0" : "", width);
    } else if (entry.outcome == ENTRY_NONE) {
        add_run(&grid->text, ' ', width);
    } else if (grid->values && entry.value != TABLE_NO_VALUE) {
        add_right(&grid->text, NUMERAL(entry.value), width);
    } else {
        add_right(&grid->text, ".", width);
        grid->dotted = true;
    }
}

/* Numbers too wide for their columns are written downwards. */
static void print_heading(Grid *grid, Number first)
{
    const int digits = digits_of(first + grid->columns - 1);
    const bool stacked = digits >= grid->cell_width;
    for (int place = stacked ? digits : 1; place > 0; place--) {
        add_run(&grid->text, ' ', grid->label_width + 2);
        for (Number column = first; column < first + grid->columns; column++) {
            const Numeral numeral = numeral_of(column);
            const int at = digits_of(column) - place;
            const char digit[] = {(char)(at >= 0 ? numeral.text[at] : ' '), '\0'};
            add_right(&grid->text, stacked ? digit : numeral.text, grid->cell_width);
        }
        text_add(&grid->text, "\n");
    }
    add_run(&grid->text, ' ', grid->label_width + 1);
    text_add(&grid->text, "+");
    add_run(&grid->text, '-', (int)grid->columns * grid->cell_width);
    text_add(&grid->text, "\n");
    output_drain(&grid->text);
}

/* Names one place near the start, to show how the rest are read. */
static void print_example(const Grid *grid)
{
    Table *const table = &grid->chart->table;
    const bool square = table->axes == 2;
    const Number number = MIN(table->last, square ? table->first + 2 : grid->columns + 2);
    const Number column = square ? MAX(table->first, number - 1) : number % grid->columns;
    const Position *const example = table_place(table, number, column);
    if (example != NULL) {
        char *const notation = notation_of(example);
        output_line(_("Row %s, column %s is \"%s\"."), NUMERAL(square ? number : number - column),
                    NUMERAL(column), notation);
        free(notation);
    }
}

static void print_legend(Grid *grid)
{
    const Table *const table = &grid->chart->table;
    add_loss(grid, grid->values ? "0" : "", LEAST_CELL_WIDTH);
    output_drain(&grid->text);
    output_printf(" %s\n", grid->values ? _("marks a loss for the player to move: value 0.")
                                        : _("marks a loss for the player to move."));
    if (grid->dotted) {
        output_printf(" . %s\n",
                      grid->values ? _("marks a win that has no value here.") : _("marks a win."));
    }
    print_example(grid);
    if (!table->has_values && !table->blank->misere && !grid->chart->outcomes_only) {
        output_line(_("Values are out of reach at this size. A smaller table has them."));
    }
}

/* A line holds whole periods where it can, so that they show as stripes. */
static Number choose_columns(const Grid *grid)
{
    const Chart *const chart = grid->chart;
    const Number period = chart->table.sequence.periodic ? chart->table.sequence.period : 0;
    const Number room = (console_width(stdout) - grid->label_width - 2) / grid->cell_width;
    Number columns = room >= USUAL_COLUMNS ? USUAL_COLUMNS : MAX(1, MIN(room, USUAL_COLUMNS / 2));
    if (chart->columns > 0) {
        columns = chart->columns;
    } else if (period > 0 && period <= MIN(room, MOST_COLUMNS_FOR_PERIOD)) {
        columns = period * MAX(1, columns / period);
    }
    return MIN(columns, chart->table.last + 1);
}

static bool add_entry(Grid *grid, Number index, Error *error)
{
    TableEntry entry = {ENTRY_NONE, TABLE_NO_VALUE};
    if (index >= 0 && !chart_entry(grid->chart, index, &entry, error)) {
        return false;
    }
    if (entry.outcome == ENTRY_LOSS && grid->losses.count <= MOST_LOSSES_LISTED) {
        LIST_PUSH(&grid->losses, grid->chart->table.first + index);
    }
    add_cell(grid, entry);
    return true;
}

static bool print_rows(Grid *grid, Error *error)
{
    const Table *const table = &grid->chart->table;
    const Number size = chart_size(grid->chart);
    Number label = table->axes == 1 ? 0 : table->first;
    for (Number start = table->axes == 1 ? -table->first : 0; start < size;
         start += grid->columns) {
        add_right(&grid->text, NUMERAL(label), grid->label_width);
        text_add(&grid->text, " |");
        for (Number index = start; index < MIN(start + grid->columns, size); index++) {
            if (!add_entry(grid, index, error)) {
                return false;
            }
        }
        text_add(&grid->text, "\n");
        output_drain(&grid->text);
        label += table->axes == 1 ? grid->columns : 1;
    }
    return true;
}

static void print_losses(Grid *grid)
{
    for (size_t i = 0; i < grid->losses.count; i++) {
        text_printf(&grid->text, i > 0 ? " %s" : "%s",
                    i < MOST_LOSSES_LISTED ? NUMERAL(grid->losses.items[i]) : "...");
    }
    if (grid->losses.count > 0) {
        output_line(_("Losses: %s"), text_string(&grid->text));
    }
}

static Grid grid_of(Chart *chart)
{
    const Table *const table = &chart->table;
    Grid grid = {
        .chart = chart,
        .values = table->has_values && !chart->outcomes_only,
        .colour = console_has_colour(stdout),
        .label_width = digits_of(table->last),
    };
    const int digits = grid.values ? digits_of(chart->largest) : 0;
    grid.gap = grid.values || table->axes == 1 ? 1 : 0;
    grid.cell_width = grid.gap + MAX(digits, LEAST_CELL_WIDTH);
    grid.columns = table->axes == 1 ? choose_columns(&grid) : chart_width(chart);
    return grid;
}

bool chart_print_grid(Chart *chart, Error *error)
{
    Grid grid = grid_of(chart);
    chart_print_title(chart);
    output_string("\n");
    print_heading(&grid, chart->table.axes == 1 ? 0 : chart->table.first);
    const bool printed = print_rows(&grid, error);
    if (printed) {
        output_string("\n");
        print_legend(&grid);
        if (chart->table.axes == 1) {
            print_losses(&grid);
        }
        if (console_is_terminal(stdout) &&
            grid.label_width + 2 + grid.columns * grid.cell_width > console_width(stdout)) {
            output_line(
                _("This is wider than the terminal. --outcomes and --plot take less room."));
        }
    }
    text_free(&grid.text);
    free(grid.losses.items);
    return printed;
}
