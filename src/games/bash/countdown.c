#include "games/bash/countdown.h"

#include "rules/deal.h"
#include "solve/solver.h"

enum {
    MAX_ANSWERS_SHOWN = 6,
    MAX_PLACES_LISTED = 7,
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
    const Number most = countdown_most(part);
    const Number start = race_place(part);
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

void race_go_to(Part *part, Number place)
{
    place = MIN(place, race_goal(part));
    part->options[COUNTDOWN_PLACE] = place == 0 ? OPTION_UNSET : place;
}

bool race_normalise(Part *part, Error *error UNUSED)
{
    race_go_to(part, race_place(part));
    return true;
}

bool race_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED, Number *value)
{
    *value = bash_value(race_distance(part), countdown_most(part));
    return true;
}

void race_amend_scene(const Part *part, size_t variant UNUSED, Scene *scene)
{
    scene->items.items[0].size = race_place(part);
    scene->goal = race_goal(part);
}

void race_deal(Part *part, Size size, Random *random)
{
    deal_option(part, COUNTDOWN_MAX, 2 + (Number)size, 3 + 2 * (Number)size, random);
    const Number round = MIN(countdown_most(part) + 1, NUMBER_MAX / 6);
    const Number nearest = race_place(part) + (2 + (Number)size) * round;
    deal_numbers(part, 1, MIN(nearest, NUMBER_MAX), MIN(nearest + 2 * round - 1, NUMBER_MAX),
                 random);
}

EditResult race_edit(Part *part, Edit *edit, Error *error UNUSED)
{
    if (edit->kind != EDIT_TOUCH) {
        return EDIT_AS_USUAL;
    }
    race_go_to(part, edit->place);
    return EDIT_MADE;
}

Number race_count_back(Part *part, Number distance)
{
    const Number place = race_goal(part) - distance;
    race_go_to(part, MAX(place, 0));
    return place;
}

SafePlaces race_safe_places(const Part *part, bool misere)
{
    const Number round = countdown_most(part) + 1;
    const Number highest = race_goal(part) - misere;
    return (SafePlaces){race_place(part) + (highest - race_place(part)) % round, highest, round};
}

/* A long list loses its middle, but never the two that come next in play. */
Number race_write_places(SafePlaces safe, Text *text)
{
    text_add(text, NUMERAL(safe.highest));
    Number listed = 1;
    for (Number place = safe.highest - safe.round; place >= safe.lowest; place -= safe.round) {
        if (++listed == MAX_PLACES_LISTED - 2 && place - safe.lowest > 2 * safe.round) {
            text_add(text, ", ...");
            place = safe.lowest + safe.round;
        }
        text_printf(text, ", %s", NUMERAL(place));
    }
    return listed;
}

void race_show_places(SafePlaces safe, Explanation *why)
{
    if (safe.lowest < safe.highest) {
        countdown_explain_answers(safe.round - 1, why);
    }
    explanation_mark_every(why, MARK_SAFE, 0, safe.lowest, safe.highest, safe.round);
}

bool race_counts_from_zero(const Blunder *blunder)
{
    const Number most = countdown_most(blunder->before);
    return race_distance(blunder->before) > most &&
           bash_value(race_place(blunder->after), most) == 0;
}

bool race_counts_back_by_max(const Blunder *blunder)
{
    const Number most = countdown_most(blunder->before);
    return race_distance(blunder->before) % most != (Number)blunder->misere &&
           race_distance(blunder->after) % most == (Number)blunder->misere;
}
