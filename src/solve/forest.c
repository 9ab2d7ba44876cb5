#include "solve/forest.h"

#include "base/bits.h"
#include "base/intern.h"
#include "rules/legal_moves.h"
#include "rules/walk.h"
#include "solve/descent.h"

#include <string.h>

enum {
    UNSOLVED = -1,
    END_OF_OPTION = -1,
    KEY_HEAD = 1 + PART_MAX_OPTIONS, /* a component's key: its kind, its options, its numbers */
    STEPS_PER_MOVE = 110,
    STEPS_PER_NUMBER = 10,
    STEPS_PER_COMPARISON = 20, /* in sorting the components that a move leaves */
    STEPS_PER_COMPONENT = 500,

    /* Tables that outgrow the processor's caches make every look-up wait. */
    CACHED_BYTES = 32 << 20,
    STEPS_PER_MISS = 80,
};

typedef struct {
    const Ruleset *rules;
    Shared *shared;
} Kind;

struct Forest {
    LIST(Kind) kinds;
    Intern components;
    Intern trees;
    Intern sums;
    Numbers sum_of_component; /* or UNSOLVED */
    Numbers value_of_tree;
    Budget *budget;

    /* Kept between questions only for their memory. */
    Descent descent;
    Walk walk;
    Numbers key;
    Numbers options;
    Numbers pieces;
    Part after;
};

static Number intern_numbers(Intern *intern, const Numbers *numbers)
{
    return intern_add(intern, numbers->items, numbers->count * sizeof(Number));
}

static const Number *numbers_of(const Intern *intern, Number id, size_t *count)
{
    const Number *const numbers = intern_key(intern, (uint32_t)id, count);
    *count /= sizeof(Number);
    return numbers;
}

Forest *forest_new(void)
{
    return memory_alloc(1, sizeof(Forest));
}

void forest_free(Forest *forest)
{
    for (size_t i = 0; i < forest->kinds.count; i++) {
        shared_release(forest->kinds.items[i].shared);
    }
    free(forest->kinds.items);
    intern_free(&forest->components);
    intern_free(&forest->trees);
    intern_free(&forest->sums);
    free(forest->sum_of_component.items);
    free(forest->value_of_tree.items);
    descent_free(&forest->descent);
    walk_free(&forest->walk);
    free(forest->key.items);
    free(forest->options.items);
    free(forest->pieces.items);
    part_free(&forest->after);
    free(forest);
}

size_t forest_bytes_held(const Forest *forest)
{
    return intern_bytes_held(&forest->components) + intern_bytes_held(&forest->trees) +
           intern_bytes_held(&forest->sums) + descent_bytes_held(&forest->descent) +
           (forest->sum_of_component.capacity + forest->value_of_tree.capacity) * sizeof(Number);
}

size_t forest_kind_count(const Forest *forest)
{
    return forest->kinds.count;
}

bool forest_pay(Budget *budget, int64_t steps, size_t bytes_held)
{
    return budget_spend(budget, steps + (bytes_held > CACHED_BYTES ? STEPS_PER_MISS : 0)) &&
           budget_hold_growing(budget, bytes_held);
}

Number forest_sum(Forest *forest, const Numbers *trees)
{
    return intern_numbers(&forest->sums, trees);
}

const Number *forest_trees_of_sum(const Forest *forest, Number sum, size_t *count)
{
    return numbers_of(&forest->sums, sum, count);
}

const Number *forest_options_of_tree(const Forest *forest, Number tree, size_t *count)
{
    return numbers_of(&forest->trees, tree, count);
}

Number forest_value(const Forest *forest, Number sum)
{
    size_t count = 0;
    const Number *const trees = forest_trees_of_sum(forest, sum, &count);
    Number value = 0;
    for (size_t i = 0; i < count; i++) {
        value ^= forest->value_of_tree.items[trees[i]];
    }
    return value;
}

static Number kind_of(Forest *forest, const Part *part)
{
    for (size_t i = forest->kinds.count; i-- > 0;) {
        const Kind kind = forest->kinds.items[i];
        if (kind.rules == part->rules && kind.shared == part->shared) {
            return (Number)i;
        }
    }
    LIST_PUSH(&forest->kinds, (Kind){part->rules, shared_retain(part->shared)});
    return (Number)forest->kinds.count - 1;
}

static Number component_of(Forest *forest, Number kind, const Part *part)
{
    forest->key.count = 0;
    LIST_PUSH(&forest->key, kind);
    numbers_append(&forest->key, part->options, PART_MAX_OPTIONS);
    numbers_append(&forest->key, part->numbers.items, part->numbers.count);
    const Number component = intern_numbers(&forest->components, &forest->key);
    if (component == (Number)forest->sum_of_component.count) {
        LIST_PUSH(&forest->sum_of_component, UNSOLVED);
    }
    return component;
}

/* Appends the components of forest->after. */
static bool add_components(Forest *forest, Number kind, Numbers *components)
{
    Part *const part = &forest->after;
    if (part->rules->theory.simplify != NULL) {
        part->rules->theory.simplify(part);
    }
    int64_t steps = STEPS_PER_MOVE + STEPS_PER_NUMBER * (int64_t)part->numbers.count;
    if (rules_have(part->rules, TRAIT_INDEPENDENT)) {
        const size_t pieces = part_piece_count(part);
        steps += STEPS_PER_COMPARISON * (int64_t)pieces * bits_highest(pieces | 1);
        for (size_t i = 0; i < pieces; i++) {
            const Part piece = part_view_of_piece(part, i);
            LIST_PUSH(components, component_of(forest, kind, &piece));
        }
    } else if (part->numbers.count > 0) {
        LIST_PUSH(components, component_of(forest, kind, part));
    }
    return forest_pay(forest->budget, steps, forest_bytes_held(forest));
}

static bool is_solved(const void *context, Number component)
{
    const Forest *const forest = context;
    return forest->sum_of_component.items[component] != UNSOLVED;
}

static bool expand(void *context, Number component, Numbers *children)
{
    Forest *const forest = context;
    size_t count = 0;
    const Number *const key = numbers_of(&forest->components, component, &count);
    const Number kind = key[0];
    forest->pieces.count = 0;
    numbers_append(&forest->pieces, key + KEY_HEAD, count - KEY_HEAD);
    Part part = {
        .rules = forest->kinds.items[kind].rules,
        .shared = forest->kinds.items[kind].shared,
        .numbers = forest->pieces,
    };
    memcpy(part.options, key + 1, sizeof part.options);

    for (walk_start(&forest->walk, &part); walk_next(&forest->walk);) {
        part_assign(&forest->after, &part);
        part.rules->apply(&forest->after, &forest->walk.move);
        /* Each further pick was looked for among all the pieces. */
        const size_t looks = (forest->walk.move.count - 1) * part.numbers.count;
        if (!budget_spend(forest->budget, STEPS_PER_NUMBER * (int64_t)looks) ||
            !add_components(forest, kind, children)) {
            return false;
        }
        LIST_PUSH(children, END_OF_OPTION);
    }
    return budget_spend(forest->budget, STEPS_PER_COMPONENT);
}

static Number sum_of_components(Forest *forest, const Number *components, size_t count)
{
    if (count == 1) {
        return forest->sum_of_component.items[components[0]];
    }
    forest->key.count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t tree_count = 0;
        const Number *const trees =
            forest_trees_of_sum(forest, forest->sum_of_component.items[components[i]], &tree_count);
        numbers_append(&forest->key, trees, tree_count);
    }
    number_sort(forest->key.items, forest->key.count);
    return forest_sum(forest, &forest->key);
}

/* The tree whose moves lead to forest->options, which it spoils. */
static Number tree_of_options(Forest *forest)
{
    Numbers *const options = &forest->options;
    numbers_sort_without_repeats(options);
    const Number tree = intern_numbers(&forest->trees, options);
    if (tree == (Number)forest->value_of_tree.count) {
        for (size_t i = 0; i < options->count; i++) {
            options->items[i] = forest_value(forest, options->items[i]);
        }
        LIST_PUSH(&forest->value_of_tree, number_mex(options->items, options->count));
    }
    return tree;
}

static void conclude(void *context, Number component, const Number *children, size_t count)
{
    Forest *const forest = context;
    forest->options.count = 0;
    for (size_t start = 0, end = 0; end < count; end++) {
        if (children[end] == END_OF_OPTION) {
            LIST_PUSH(&forest->options, sum_of_components(forest, children + start, end - start));
            start = end + 1;
        }
    }
    forest->key.count = 0;
    if (forest->options.count > 0) {
        LIST_PUSH(&forest->key, tree_of_options(forest));
    }
    forest->sum_of_component.items[component] = forest_sum(forest, &forest->key);
}

/* Spares the wait for a part that has more moves than could ever be listed. */
static bool could_afford(const Part *part, Budget *budget)
{
    const double moves = part_breadth(part) / (double)MAX(part_piece_count(part), 1);
    return budget_afford(budget, (int64_t)moves, STEPS_PER_MOVE + STEPS_PER_COMPONENT);
}

bool forest_grow(Forest *forest, const Part *parts, size_t count, Budget *budget, Number *sum)
{
    static const DescentSteps steps = {is_solved, expand, conclude};
    Numbers *const components = &forest->descent.nodes;
    forest->budget = budget;
    components->count = 0;
    for (size_t i = 0; i < count; i++) {
        part_assign(&forest->after, &parts[i]);
        if (!could_afford(&parts[i], budget) ||
            !add_components(forest, kind_of(forest, &parts[i]), components)) {
            return false;
        }
    }
    if (!descent_run(&forest->descent, &steps, forest)) {
        return false;
    }
    *sum = sum_of_components(forest, components->items, components->count);
    return true;
}
