/*
 * What Bash, the auction and counting share: a number that is counted down by 1 to `most` at a
 * time. In Bash it is a heap. The other two are races, in which it is the distance to a goal.
 */
#ifndef NIMBER_GAMES_BASH_COUNTDOWN_H
#define NIMBER_GAMES_BASH_COUNTDOWN_H

#include "games/bash/value.h"
#include "rules/ruleset.h"

enum {
    COUNTDOWN_MAX,
    COUNTDOWN_PLACE, /* how far a race has come; unset at 0 */
};

static inline Number countdown_most(const Part *part)
{
    return part->options[COUNTDOWN_MAX];
}

/* The one step of at most `left` that changes the value to `target`, or 0 if there is none. */
Number countdown_step_to(Number left, Number most, Number target);

/* Fits Theory. */
bool countdown_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                        Sequence *sequence);

/* A table of each step beside the answer that completes a round, if it is short enough to help. */
void countdown_explain_answers(Number most, Explanation *why);

/* A race, from 0 up to its one number. */

static inline Number race_place(const Part *part)
{
    return MAX(part->options[COUNTDOWN_PLACE], 0);
}

static inline Number race_goal(const Part *part)
{
    return part_number(part, 0);
}

static inline Number race_distance(const Part *part)
{
    return race_goal(part) - race_place(part);
}

/* It stops at the goal. */
void race_go_to(Part *part, Number place);

/* These fit the fields of a Ruleset that they are named after. */
bool race_normalise(Part *part, Error *error);
bool race_value(Solver *solver, const Part *part, size_t term, Number *value);
void race_amend_scene(const Part *part, size_t variant, Scene *scene);
void race_deal(Part *part, Size size, Random *random);
EditResult race_edit(Part *part, Edit *edit, Error *error);
Number race_count_back(Part *part, Number distance);

/* The safe places that are not yet passed: every `round`, from `lowest` to `highest`. */
typedef struct {
    Number lowest, highest, round;
} SafePlaces;

SafePlaces race_safe_places(const Part *part, bool misere);

/* Appends them downwards, as one finds them, and returns how many it wrote. */
Number race_write_places(SafePlaces safe, Text *text);

/* Ends an explanation: how to go from one to the next, and their marks. */
void race_show_places(SafePlaces safe, Explanation *why);

/* For fallacies. */
bool race_counts_from_zero(const Blunder *blunder);
bool race_counts_back_by_max(const Blunder *blunder);

#endif
