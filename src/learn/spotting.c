#include "learn/spotting.h"

#include "base/i18n.h"

bool spotting_toggle(Chart *chart, int cell)
{
    ChartCell *const chosen = &chart->cells.items[cell];
    if (chosen->shown > 0 || chosen->entry.outcome == ENTRY_NONE) {
        return false;
    }
    chosen->guess = chosen->guess == GUESS_PENCILLED ? GUESS_NONE : GUESS_PENCILLED;
    return true;
}

int spotting_count_pencilled(const Chart *chart)
{
    int count = 0;
    for (size_t i = 0; i < chart->cells.count; i++) {
        count += chart->cells.items[i].guess == GUESS_PENCILLED;
    }
    return count;
}

/* Claims the opposite of the truth about the cell, and keeps the answer. */
static bool refute(Chart *chart, Solver *solver, int cell, Spotting *spotting, Error *error)
{
    ChartCell *const fault = &chart->cells.items[cell];
    Ruling *const ruling = &spotting->ruling;
    if (!mark_claim(solver, &fault->position, !chart_cell_wins(fault), ruling, error)) {
        return false;
    }
    fault->shown = 1;
    fault->guess = ruling->wins ? GUESS_WRONG : GUESS_NONE;
    spotting->fault = cell;
    spotting->reply = ruling->has_move ? chart_follow(chart, cell, &ruling->move) : CHART_NOWHERE;
    if (!ruling->wins) {
        mark_word_truth(&fault->position, _("You missed one: %s"), ruling);
    }
    return true;
}

int spotting_count_hidden(const Chart *chart)
{
    int count = 0;
    for (size_t i = 0; i < chart->cells.count; i++) {
        count += chart->cells.items[i].shown == 0 && chart_cell_is_safe(&chart->cells.items[i]);
    }
    return count;
}

void spotting_settle(Chart *chart)
{
    for (size_t i = 0; i < chart->cells.count; i++) {
        chart->cells.items[i].shown = 1;
    }
}

bool spotting_test(Chart *chart, Solver *solver, bool wants_all, Spotting *spotting, Error *error)
{
    ruling_free(&spotting->ruling);
    *spotting = (Spotting){.fault = CHART_NOWHERE, .reply = CHART_NOWHERE};
    const int count = (int)chart->cells.count;
    for (int i = 0; i < count; i++) {
        ChartCell *const cell = &chart->cells.items[i];
        if (cell->guess != GUESS_PENCILLED) {
            continue;
        }
        if (chart_cell_wins(cell)) {
            return refute(chart, solver, i, spotting, error);
        }
        cell->guess = GUESS_RIGHT;
        cell->shown = 1;
        spotting->right++;
    }
    for (int i = 0; wants_all && i < count; i++) {
        if (chart->cells.items[i].shown == 0 && chart_cell_is_safe(&chart->cells.items[i])) {
            return refute(chart, solver, i, spotting, error);
        }
    }
    return true;
}
