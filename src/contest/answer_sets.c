#include "contest/answer_sets.h"

#include "games/take_break/engine/take_values.h"
#include "rules/position.h"

static bool add_subtraction_outcome(Sitting *sitting, TakeValues *table, Budget *budget, Text *line)
{
    Number count = 0;
    Number value = 0;
    if (!sitting_read_count(sitting, POSITION_MAX_PIECES, &count)) {
        return false;
    }
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!sitting_read(sitting, &heap)) {
            return false;
        }
        if (!take_values_reach(table, heap, budget)) {
            return FAIL_LIMIT(sitting->error,
                              _("A heap of %s is beyond the limit: this set shows no period in "
                                "time, so heaps go up to about %s."),
                              NUMERAL(heap), NUMERAL(table->values.count));
        }
        value ^= take_values_at(table, heap);
    }
    text_add(line, value != 0 ? sitting->problem->win : sitting->problem->loss);
    return true;
}

bool answer_sets(Sitting *sitting, Number amounts)
{
    Number positions = 0;
    if (!sitting_check_count(sitting, amounts, POSITION_MAX_PIECES) ||
        !sitting_read_sorted(sitting, amounts, N_("A move must take at least 1.")) ||
        !sitting_read_count(sitting, MAX_ANSWERS_ON_A_LINE, &positions)) {
        return false;
    }
    TakeRule rule = take_rule_of_set(sitting->numbers.items, sitting->numbers.count);
    TakeValues *const table = take_values_new(&rule);
    Budget budget = budget_make(BUDGET_STANDARD_STEPS, (Watcher){0});
    Text line = {0};
    bool answered = true;
    for (Number i = 0; answered && i < positions; i++) {
        answered = add_subtraction_outcome(sitting, table, &budget, &line);
    }
    answered = answered && sitting_put(sitting, text_string(&line), '\n');
    text_free(&line);
    take_values_free(table);
    take_rule_free(&rule);
    return answered;
}
