#include "solve/table.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"

bool table_check(const Position *blank, Error *error)
{
    if (blank->parts.count != 1) {
        return FAIL(error, _("A table is of one game, not of a sum."));
    }
    const Part *const part = &blank->parts.items[0];
    if (part->rules->presentation.axes == 0) {
        return FAIL(error, _("\"%s\" has no table: it is not a game of one or two numbers."),
                    part->rules->name);
    }
    if (!position_is_blank(blank)) {
        return FAIL(error, _("A table needs the game alone, without pieces."));
    }
    return part_check_options(part, error);
}

static bool place(Table *table, Number row, Number column, Error *error)
{
    Part *const part = &table->position.parts.items[0];
    part_assign(part, &table->blank->parts.items[0]);
    if (part->rules->presentation.tabulate != NULL) {
        part->rules->presentation.tabulate(part, row, column);
    } else {
        LIST_PUSH(&part->numbers, row);
        if (table->axes == 2) {
            LIST_PUSH(&part->numbers, column);
        }
    }
    return part_normalise(part, error);
}

static bool is_inside(const Table *table, Number row, Number column)
{
    return row >= table->first && (table->axes == 1 || column >= table->first);
}

const Position *table_place(Table *table, Number row, Number column)
{
    Error ignored;
    const bool placed = is_inside(table, row, column) && place(table, row, column, &ignored);
    return placed ? &table->position : NULL;
}

static TableEntry entry_of_value(Number value)
{
    return (TableEntry){value != 0 ? ENTRY_WIN : ENTRY_LOSS, value};
}

static bool solve_placed(Table *table, TableEntry *entry, Error *error)
{
    if (table->has_values && position_goal(&table->position) == GOAL_FAR) {
        Number value = 0;
        /* After one value out of reach, each further attempt would be as slow and as useless. */
        table->has_values = solver_value(table->solver, &table->position, &value);
        if (table->has_values) {
            *entry = entry_of_value(value);
            return true;
        }
    }
    bool wins = false;
    const bool solved = solver_wins(table->solver, &table->position, &wins, error);
    *entry = (TableEntry){wins ? ENTRY_WIN : ENTRY_LOSS, TABLE_NO_VALUE};
    return solved;
}

bool table_entry(Table *table, Number row, Number column, TableEntry *entry, Error *error)
{
    *entry = (TableEntry){ENTRY_NONE, TABLE_NO_VALUE};
    if (!is_inside(table, row, column)) {
        return true;
    }
    if (table->in_bulk) {
        *entry = entry_of_value(table->sequence.value(table->sequence.data, row));
        return true;
    }
    if (!place(table, row, column, error)) {
        return error->status == STATUS_BAD_INPUT;
    }
    return solve_placed(table, entry, error);
}

/* Where a number is written out as that many pieces, the work grows with its square. */
static bool check_length(Table *table, Error *error)
{
    const Number beyond = POSITION_MAX_PIECES_ON_SCREEN + 1;
    const Position *const probe = table->last >= beyond ? table_place(table, beyond, beyond) : NULL;
    return probe == NULL || position_piece_count(probe) <= POSITION_MAX_PIECES_ON_SCREEN ||
           FAIL_LIMIT(error, _("A table of this game goes up to %s at most."), NUMERAL(beyond - 1));
}

/* The outcome comes before the value, or a refusal would wait for two failures. */
static bool solve_corner(Table *table, Error *error)
{
    const Position *const corner = table_place(table, table->last, table->last);
    bool wins = false;
    TableEntry entry;
    return (corner == NULL || solver_wins(table->solver, corner, &wins, error)) &&
           table_entry(table, table->last, table->last, &entry, error);
}

bool table_open(Table *table, Solver *solver, const Position *blank, Number last, int64_t effort,
                Error *error)
{
    *table = (Table){.solver = solver, .blank = blank, .last = last};
    if (!table_check(blank, error)) {
        return false;
    }
    const Part *const part = &blank->parts.items[0];
    table->axes = part->rules->presentation.axes;
    table->first = part->rules->presentation.origin;
    table->has_values = !blank->misere;
    table->in_bulk = table->has_values && part->rules->theory.sequence != NULL;
    table->position = position_copy(blank);
    if (last < table->first) {
        return FAIL(error, _("The table of this game starts at %s."), NUMERAL(table->first));
    }
    if (!table->in_bulk) {
        return check_length(table, error) && solve_corner(table, error);
    }
    const int64_t usual_effort = solver_set_effort(solver, effort);
    const bool solved = solver_sequence(solver, part, last, true, &table->sequence, error);
    solver_set_effort(solver, usual_effort);
    return solved;
}

void table_close(Table *table)
{
    position_free(&table->position);
}

void table_word_period(const Table *table, Text *text)
{
    const Sequence *const sequence = &table->sequence;
    if (!table->in_bulk) {
        text_add(text, _("Period: none proven. No test for a period applies to this game."));
    } else if (!sequence->periodic) {
        text_printf(text, _("Period: none proven by the heaps up to %s."), NUMERAL(table->last));
    } else if (sequence->checked_to == 0) {
        text_printf(text, _("Period: %s, from heap %s. The game's formula proves it."),
                    NUMERAL(sequence->period), NUMERAL(sequence->preperiod));
    } else {
        text_printf(text,
                    _("Period: %s, from heap %s. The values up to heap %s prove that it goes on "
                      "for ever."),
                    NUMERAL(sequence->period), NUMERAL(sequence->preperiod),
                    NUMERAL(sequence->checked_to));
    }
}
