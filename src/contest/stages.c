#include "contest/stages.h"

#include "base/bits.h"
#include "contest/sampler.h"
#include "contest/traps.h"

/* Starting a program costs more than most cases do, so the stages are sized in runs. */
enum {
    SMALL_RUNS_EACH_LENGTH = 15,
    FEWEST_SMALL_CASES_EACH_LENGTH = 30,
    MOST_SMALL_CASES_EACH_LENGTH = 1600,
    SMALL_LIST_LENGTH = 6,
    SMALL_LIST_VALUES = 12,
    SMALL_AMOUNTS = 5,
    SMALL_HEAPS = 9,
    FULL_SIZE_CASES = 6,
    RANDOM_CASES = 4000,
    FEWEST_RANDOM_RUNS = 3,
    MOST_RANDOM_RUNS = 48,
};

static size_t power(size_t base, size_t exponent)
{
    size_t result = 1;
    for (size_t i = 0; i < exponent; i++) {
        result *= base;
    }
    return result;
}

/* Every row of this length, over as many of the smallest values as the runs have room for. */
static void add_small_rows(Suite *suite, size_t length, size_t most_values)
{
    const Limits *const limits = &suite->problem->limits;
    const size_t room =
        MIN(MAX(limits->cases * SMALL_RUNS_EACH_LENGTH, FEWEST_SMALL_CASES_EACH_LENGTH),
            MOST_SMALL_CASES_EACH_LENGTH);
    size_t values = 1;
    while (values < most_values && power(values + 1, length) <= room) {
        values++;
    }
    for (size_t code = 0; code < power(values, length); code++) {
        Number row[SMALL_LIST_LENGTH];
        for (size_t i = 0; i < length; i++) {
            row[i] = limits->least + (Number)(code / power(values, length - 1 - i) % values);
        }
        suite_add_row(suite, row, length);
    }
}

/* Every graph on these vertices whose edges lead upwards. */
static void add_small_graphs(Suite *suite, int vertices, const Number *tokens, size_t token_count)
{
    for (uint64_t edges = 1; edges < bit_at(vertices * (vertices - 1) / 2); edges++) {
        Batch graph = {0};
        batch_add_row(&graph, UNIT_CASE, tokens, token_count);
        uint64_t rest = edges;
        for (Number to = 2; to <= vertices; to++) {
            for (Number from = 1; from < to; from++, rest >>= 1) {
                batch_add_row(&graph, UNIT_ROW, (const Number[]){from, to}, rest & 1 ? 2 : 0);
            }
        }
        suite_add(suite, &graph);
    }
}

/* Every set of small amounts, largest first, with every position of one or two small heaps. */
static void add_small_sets(Suite *suite)
{
    for (uint64_t set = 1; set < bit_at(SMALL_AMOUNTS); set++) {
        Batch one_case = {0};
        for (uint64_t rest = set; rest != 0; rest ^= bit_at(bits_highest(rest))) {
            LIST_PUSH(&one_case,
                      (Entry){bits_highest(rest) + 1, rest == set ? UNIT_CASE : UNIT_NUMBER});
        }
        for (Number first = 0; first <= SMALL_HEAPS; first++) {
            for (Number second = 0; second <= SMALL_HEAPS; second++) {
                batch_add_row(&one_case, UNIT_ROW, (const Number[]){second, first},
                              first == 0 ? 1 : 2);
            }
        }
        suite_add(suite, &one_case);
    }
}

static void add_small_cases(Suite *suite)
{
    const CaseShape shape = problem_shape(suite->problem);
    if (shape == SHAPE_LIST) {
        for (size_t length = 1; length <= SMALL_LIST_LENGTH; length++) {
            add_small_rows(suite, length, SMALL_LIST_VALUES);
        }
    } else if (shape == SHAPE_GRAPH) {
        for (Number first = 1; first <= 3; first++) {
            add_small_graphs(suite, 3, &first, 1);
            add_small_graphs(suite, 3, (const Number[]){first, first % 3 + 1}, 2);
        }
        add_small_graphs(suite, 4, (const Number[]){1, 2}, 2);
    } else if (shape == SHAPE_SETS) {
        add_small_sets(suite);
    } else {
        add_small_rows(suite, shape == SHAPE_NUMBER ? 1 : 2, SIZE_MAX);
    }
}

static void add_edge_cases(Suite *suite)
{
    const Limits *const limits = &suite->problem->limits;
    const Number edges[] = {limits->least, limits->least + 1, limits->most - 1, limits->most};
    const size_t step = limits->length > 0 ? LENGTH(edges) - 1 : 1; /* lists have more below */
    for (size_t i = 0; i < LENGTH(edges); i += step) {
        SUITE_ADD(suite, edges[i]);
        for (size_t j = 0; j < LENGTH(edges); j += step) {
            SUITE_ADD(suite, edges[i], edges[j]);
        }
    }
    if (limits->length == 0) {
        return;
    }
    for (size_t length = limits->length - 1; length <= limits->length; length++) {
        suite_add_repeated(suite, length, limits->least, limits->least);
        suite_add_repeated(suite, length, limits->least, limits->most);
        suite_add_repeated(suite, length, limits->most, limits->most);
    }
    for (int i = 0; i < FULL_SIZE_CASES; i++) {
        sampler_add_largest(suite);
    }
}

static void add_random_cases(Suite *suite)
{
    const size_t each_run = suite->problem->limits.cases;
    const size_t runs = MIN(MAX(RANDOM_CASES / each_run, FEWEST_RANDOM_RUNS), MOST_RANDOM_RUNS);
    const size_t count = runs * each_run;
    for (const size_t first = suite->cases; suite->cases < first + count;) {
        sampler_add(suite, (int)((suite->cases - first + 1) * 1000 / count));
    }
}

Suite stages_suite(const Problem *problem, uint64_t seed)
{
    Suite suite = {.problem = problem, .random = {seed}};
    suite_open(&suite, STAGE_SMALL, NULL);
    add_small_cases(&suite);
    suite_open(&suite, STAGE_EDGES, NULL);
    add_edge_cases(&suite);
    traps_add(&suite);
    suite_open(&suite, STAGE_RANDOM, NULL);
    add_random_cases(&suite);
    return suite;
}
