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

/* A race's own sentences, each with its numbers in the order given. */
typedef struct {
    const char *(*safe_places)(Number count); /* translated: the round, and their list */
    const char *in_reach;                     /* N_(): the place, the step, and the safe place */
    const char *out_of_reach;                 /* N_(): the place, and the next safe one */
    const char *cornered;                     /* N_(): the place, which is the last safe one */
} RaceWords;

void race_explain(const Part *part, bool misere, const RaceWords *words, Explanation *why);

/* For fallacies. */
bool race_counts_from_zero(const Blunder *blunder);
bool race_counts_back_by_max(const Blunder *blunder);

#endif
