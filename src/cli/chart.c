#include "cli/chart.h"

#include "base/i18n.h"
#include "plain/output.h"
#include "rules/notation.h"

enum {
    FIRST_ENTRIES = 1 << 16,
    ENTRIES_PER_UPDATE = 16,
};

static Number side(const Chart *chart)
{
    return chart->table.last - chart->table.first + 1;
}

Number chart_width(const Chart *chart)
{
    return chart->table.axes == 2 ? side(chart) : 1;
}

Number chart_size(const Chart *chart)
{
    return side(chart) * chart_width(chart);
}

bool chart_entry(Chart *chart, Number index, TableEntry *entry, Error *error)
{
    if (index < (Number)chart->first_entries.count) {
        *entry = chart->first_entries.items[index];
        return true;
    }
    const Number row = chart->table.first + index / chart_width(chart);
    const Number column = chart->table.first + index % chart_width(chart);
    if (!table_entry(&chart->table, row, column, entry, error)) {
        return false;
    }
    chart->largest = MAX(chart->largest, entry->value);
    return true;
}

bool chart_entry_watched(Chart *chart, Number index, TableEntry *entry, Error *error)
{
    if (index % ENTRIES_PER_UPDATE == 0 &&
        !progress_bar_update(&chart->bar, (int)(index * 1000 / chart_size(chart)))) {
        error_set(error, STATUS_CANCELLED, "%s", _("Cancelled."));
        return false;
    }
    return chart_entry(chart, index, entry, error);
}

bool chart_prepare(Chart *chart, Error *error)
{
    const Number count = MIN(chart_size(chart), FIRST_ENTRIES);
    TableEntry entry;
    for (Number index = 0; index < count; index++) {
        if (!chart_entry_watched(chart, index, &entry, error)) {
            return false;
        }
        LIST_PUSH(&chart->first_entries, entry);
    }
    /* The far corner often holds the largest value, which decides how wide the columns are. */
    return chart_entry(chart, chart_size(chart) - 1, &entry, error);
}

bool chart_survey(Chart *chart, Error *error)
{
    TableEntry entry;
    bool surveyed = true;
    if (!chart->table.in_bulk && chart->table.has_values) {
        for (Number index = 0; surveyed && index < chart_size(chart); index++) {
            surveyed = chart_entry_watched(chart, index, &entry, error);
        }
    }
    progress_bar_end(&chart->bar);
    return surveyed;
}

void chart_print_title(Chart *chart)
{
    const Table *const table = &chart->table;
    char *const game = notation_of(table->blank);
    output_line(table->has_values && !chart->outcomes_only ? _("%s: Grundy values from %s to %s")
                                                           : _("%s: outcomes from %s to %s"),
                game, NUMERAL(table->first), NUMERAL(table->last));
    free(game);
}

char *chart_period_words(const Chart *chart)
{
    Text text = {0};
    table_word_period(&chart->table, &text);
    return text_take(&text);
}
