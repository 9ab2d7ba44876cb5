#include "contest/sitting.h"

Sitting sitting_start(const Problem *problem, Input *input, FILE *output, Error *error)
{
    Sitting sitting = {problem, problem_shape(problem), input, output, .error = error};
    if (problem->question == QUESTION_PAPER) {
        sitting.paper = paper_values_make();
    }
    return sitting;
}

void sitting_finish(Sitting *sitting)
{
    free(sitting->numbers.items);
    bead_values_free(&sitting->beads);
}

bool sitting_check_count(Sitting *sitting, Number count, Number limit)
{
    return count <= limit ||
           FAIL_LIMIT(sitting->error, _("A count of %s is beyond the limit of %s."), NUMERAL(count),
                      NUMERAL(limit));
}

bool sitting_read_count(Sitting *sitting, Number limit, Number *count)
{
    return sitting_read(sitting, count) && sitting_check_count(sitting, *count, limit);
}

bool sitting_read_sorted(Sitting *sitting, Number count, const char *if_zero)
{
    sitting->numbers.count = 0;
    for (Number i = 0, number = 0; i < count; i++) {
        if (!sitting_read(sitting, &number)) {
            return false;
        }
        if (number == 0) {
            return FAIL(sitting->error, "%s", _(if_zero));
        }
        LIST_PUSH(&sitting->numbers, number);
    }
    number_sort(sitting->numbers.items, sitting->numbers.count);
    return true;
}
