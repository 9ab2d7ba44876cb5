/* A value can be read off the trees. Misere outcomes do not combine, so each sum is played out. */
#include "solve/search.h"

#include "solve/descent.h"
#include "solve/forest.h"

enum {
    CROWDED_KINDS = 64,
    STEPS_PER_MOVE = 70,
    STEPS_PER_TREE = 8,
};

typedef enum {
    MISERE_UNKNOWN,
    MISERE_WIN,
    MISERE_LOSS,
} MisereOutcome;

struct Search {
    Forest *forest;
    LIST(unsigned char) outcomes; /* a MisereOutcome for each sum, as far as the list goes */
    Budget *budget;

    /* Kept between questions only for their memory. */
    Descent descent;
    Numbers before;
    Numbers after;
};

Search *search_new(void)
{
    Search *const search = memory_alloc(1, sizeof *search);
    search->forest = forest_new();
    return search;
}

void search_free(Search *search)
{
    forest_free(search->forest);
    free(search->outcomes.items);
    descent_free(&search->descent);
    free(search->before.items);
    free(search->after.items);
    free(search);
}

size_t search_bytes_held(const Search *search)
{
    return forest_bytes_held(search->forest) + search->outcomes.capacity +
           descent_bytes_held(&search->descent);
}

bool search_is_crowded(const Search *search)
{
    return search_bytes_held(search) > BUDGET_MAX_BYTES / 2 ||
           forest_kind_count(search->forest) > CROWDED_KINDS;
}

bool search_value(Search *search, const Part *part, Budget *budget, Number *value)
{
    Number sum = 0;
    if (!forest_grow(search->forest, part, 1, budget, &sum)) {
        return false;
    }
    *value = forest_value(search->forest, sum);
    return true;
}

static MisereOutcome outcome_of(const Search *search, Number sum)
{
    return sum < (Number)search->outcomes.count ? search->outcomes.items[sum] : MISERE_UNKNOWN;
}

static bool is_solved(const void *context, Number sum)
{
    return outcome_of(context, sum) != MISERE_UNKNOWN;
}

/* What is left when one of the trees in search->before gives way to a sum. */
static Number successor(Search *search, size_t tree, Number replacement)
{
    const Numbers *const before = &search->before;
    size_t count = 0;
    const Number *const added = forest_trees_of_sum(search->forest, replacement, &count);
    Numbers *const after = &search->after;
    after->count = 0;
    LIST_RESERVE(after, before->count + count);
    size_t taken = 0;
    for (size_t i = 0; i < before->count; i++) {
        while (taken < count && added[taken] < before->items[i]) {
            after->items[after->count++] = added[taken++];
        }
        after->items[after->count] = before->items[i];
        after->count += i != tree;
    }
    numbers_append(after, added + taken, count - taken);
    return forest_sum(search->forest, after);
}

static bool expand(void *context, Number sum, Numbers *children)
{
    Search *const search = context;
    Numbers *const trees = &search->before;
    size_t count = 0;
    const Number *const stored = forest_trees_of_sum(search->forest, sum, &count);
    trees->count = 0;
    numbers_append(trees, stored, count);

    for (size_t i = 0; i < trees->count; i++) {
        if (i > 0 && trees->items[i] == trees->items[i - 1]) {
            continue;
        }
        const Number *const options =
            forest_options_of_tree(search->forest, trees->items[i], &count);
        for (size_t option = 0; option < count; option++) {
            LIST_PUSH(children, successor(search, i, options[option]));
            const int64_t steps = STEPS_PER_MOVE + STEPS_PER_TREE * (int64_t)search->after.count;
            if (!forest_pay(search->budget, steps, search_bytes_held(search))) {
                return false;
            }
        }
    }
    return true;
}

static void conclude(void *context, Number sum, const Number *children, size_t count)
{
    Search *const search = context;
    bool wins = count == 0;
    for (size_t i = 0; i < count && !wins; i++) {
        wins = outcome_of(search, children[i]) == MISERE_LOSS;
    }
    while ((Number)search->outcomes.count <= sum) {
        LIST_PUSH(&search->outcomes, MISERE_UNKNOWN);
    }
    search->outcomes.items[sum] = wins ? MISERE_WIN : MISERE_LOSS;
}

bool search_misere_wins(Search *search, const Position *position, Budget *budget, bool *wins)
{
    static const DescentSteps steps = {is_solved, expand, conclude};
    Number sum = 0;
    if (!forest_grow(search->forest, position->parts.items, position->parts.count, budget, &sum)) {
        return false;
    }
    search->budget = budget;
    search->descent.nodes.count = 0;
    LIST_PUSH(&search->descent.nodes, sum);
    if (!descent_run(&search->descent, &steps, search)) {
        return false;
    }
    *wins = outcome_of(search, sum) == MISERE_WIN;
    return true;
}
