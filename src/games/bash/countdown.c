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

/* Downwards, as one finds them. A long list loses its middle, but never the two that come next. */
static void say_safe_places(Number lowest, Number highest, Number round, const RaceWords *words,
                            Explanation *why)
{
    Text places = {0};
    text_add(&places, NUMERAL(highest));
    Number listed = 1;
    for (Number place = highest - round; place >= lowest; place -= round) {
        const bool skips = ++listed == MAX_PLACES_LISTED - 2 && place - lowest > 2 * round;
        place = skips ? lowest + round : place;
        text_add(&places, skips ? C_("for the middle of a list", ", ..., ")
                                : C_("between the items of a list", ", "));
        text_add(&places, NUMERAL(place));
    }
    explanation_say(why, words->safe_places(listed), NUMERAL(round), text_string(&places));
    text_free(&places);
}

void race_explain(const Part *part, bool misere, const RaceWords *words, Explanation *why)
{
    const Number round = countdown_most(part) + 1;
    const Number place = race_place(part);
    const Number highest = race_goal(part) - misere;
    const Number lowest = place + (highest - place) % round;
    say_safe_places(lowest, highest, round, words, why);
    if (lowest > place) {
        explanation_say(why, _(words->in_reach), NUMERAL(place), NUMERAL(lowest - place),
                        NUMERAL(lowest));
    } else if (lowest < highest) {
        explanation_say(why, _(words->out_of_reach), NUMERAL(place), NUMERAL(place + round));
    } else {
        explanation_say(why, _(words->cornered), NUMERAL(place));
    }
    if (lowest < highest) {
        countdown_explain_answers(countdown_most(part), why);
    }
    explanation_mark_every(why, MARK_SAFE, 0, lowest, highest, round);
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
