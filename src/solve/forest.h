/*
 * Games reduced to their bare move trees. Three kinds of thing are numbered as they are met:
 *
 *   component   a part, or one piece of it where pieces are independent
 *   tree        what can be done in a component: the set of sums that its moves lead to
 *   sum         a sorted list of trees, with the finished ones left out
 *
 * Components that play alike share one tree, so mirror images and renamings cost nothing more.
 */
#ifndef NIMBER_SOLVE_FOREST_H
#define NIMBER_SOLVE_FOREST_H

#include "base/budget.h"
#include "rules/position.h"

typedef struct Forest Forest;

Forest *forest_new(void) NEVER_NULL;
void forest_free(Forest *forest);

size_t forest_bytes_held(const Forest *forest);

/* How many different rules it has met, each graph and each code counting as one. */
size_t forest_kind_count(const Forest *forest);

/* Grows the trees of these parts, and finds their sum. */
bool forest_grow(Forest *forest, const Part *parts, size_t count, Budget *budget, Number *sum);

/* Charges for one move of a search whose tables hold so many bytes. */
bool forest_pay(Budget *budget, int64_t steps, size_t bytes_held);

/* The sum of these trees, which are in rising order. */
Number forest_sum(Forest *forest, const Numbers *trees);

/* Valid until a new sum, or a new tree, is met. */
const Number *forest_trees_of_sum(const Forest *forest, Number sum, size_t *count);
const Number *forest_options_of_tree(const Forest *forest, Number tree, size_t *count);

/* The Grundy value. */
Number forest_value(const Forest *forest, Number sum);

#endif
