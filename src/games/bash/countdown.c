#include "games/bash/countdown.h"

#include "solve/solver.h"

enum {
    MAX_ANSWERS_SHOWN = 6
};

typedef struct {
    Number start;
    Number most;
} Countdown;

Number countdown_step_to(Number left, Number most, Number target)
{
    return target <= MIN(left, most) ? bash_value(left - target, most) : 0;
}

static Number value_in_sequence(const void *data, Number number)
{
    const Countdown *countdown = data;
    return bash_value(MAX(number - countdown->start, 0), countdown->most);
}

bool countdown_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                        Sequence *sequence)
{
    const Number most = part->options[0];
    const Number start = MAX(part->options[1], 0);
    static const MemoKind kind = {.size = sizeof(Countdown)};
    Countdown *countdown = solver_memo(solver, &kind, "");
    *countdown = (Countdown){start, most};
    *sequence = (Sequence){
        .value = value_in_sequence,
        .data = countdown,
        .largest = MIN(MAX(last - start, 0), most),
        .periodic = seek_period,
        .preperiod = start,
        .period = most + 1,
    };
    return true;
}

void countdown_explain_answers(Number most, Explanation *why)
{
    if (most > MAX_ANSWERS_SHOWN) {
        return;
    }
    EXPLANATION_TABLE(why, C_("a round", "move"), C_("a round", "answer"),
                      C_("a round", "together"));
    for (Number step = 1; step <= most; step++) {
        explanation_number(why, false, step);
        explanation_number(why, true, most + 1 - step);
        explanation_number(why, false, most + 1);
    }
}
