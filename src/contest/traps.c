#include "contest/traps.h"

#include "base/i18n.h"
#include "games/fibonacci/zeckendorf.h"
#include "games/wythoff/golden.h"

enum {
    DENSE_VERTICES = 110, /* the most that can all be joined by 6000 edges */
    RICH_IN_DIVISORS = 2 * 2 * 2 * 2 * 2 * 3 * 3 * 3 * 5 * 7,
};

/* Each differs from a loss in one high bit only. */
static void add_lone_bits(Suite *suite)
{
    for (Number bit = 128; bit < suite->problem->limits.most; bit *= 16) {
        SUITE_ADD(suite, bit + 1, 1, 1);
        SUITE_ADD(suite, bit + 1, 1);
    }
}

static void add_many_ones(Suite *suite)
{
    for (size_t length = 1; length <= suite->problem->limits.length; length++) {
        for (Number last = 1; last <= 4; last++) {
            suite_add_repeated(suite, length, 1, last);
        }
    }
}

static void add_fibonacci_numbers(Suite *suite)
{
    for (size_t i = 0; i < FIBONACCI_COUNT; i++) {
        for (Number offset = -1; offset <= 1; offset++) {
            SUITE_ADD(suite, fibonacci_numbers[i] + offset);
        }
    }
}

/* The loss with this difference, and the wins that a rounding error would take for it. */
static void add_golden_pair(Suite *suite, Number difference)
{
    const Number lower = golden_lower(difference);
    SUITE_ADD(suite, lower, lower + difference);
    SUITE_ADD(suite, lower + difference, lower);
    SUITE_ADD(suite, lower - 1, lower - 1 + difference);
    SUITE_ADD(suite, lower + 1, lower + 1 + difference);
}

/* d * phi comes closest to a whole number when d is a Fibonacci number, or a few times one. */
static void add_close_roundings(Suite *suite)
{
    for (Number times = 1; times <= 4; times++) {
        for (size_t i = 0; i < FIBONACCI_COUNT && fibonacci_numbers[i] <= NUMBER_MAX / times; i++) {
            add_golden_pair(suite, times * fibonacci_numbers[i]);
        }
    }
}

/* Each is a win, but the loss 1 2 once its high bit is dropped. */
static void add_wide_pairs(Suite *suite)
{
    for (Number bit = 1; bit <= suite->problem->limits.most; bit *= 2) {
        SUITE_ADD(suite, bit + 1, bit + 2);
    }
}

/*
 * The usual table has some 50,000 columns, but 50 heaps of 1000 need 50,050. Their entries land in
 * the next row, where a heap of 1 beside a small heap has left its answer.
 */
static void add_table_overflow(Suite *suite)
{
    const Limits *const limits = &suite->problem->limits;
    SUITE_ADD(suite, 1, 43);
    suite_add_repeated(suite, limits->length, limits->most, limits->most - 1);

    suite_open(suite, STAGE_TRAPS, suite->next.aim);
    for (Number heap = 2; heap <= (Number)limits->length; heap++) {
        SUITE_ADD(suite, 1, heap);
    }
    for (Number shortfall = (Number)limits->length; shortfall >= 0; shortfall--) {
        suite_add_repeated(suite, limits->length, limits->most, limits->most - shortfall);
    }
}

static void add_rich_heaps(Suite *suite)
{
    for (Number first = 2; first <= suite->problem->limits.most; first++) {
        for (Number second = 2; second < first && RICH_IN_DIVISORS % first == 0; second += 2) {
            if (RICH_IN_DIVISORS % second == 0) {
                SUITE_ADD(suite, first, second);
            }
        }
    }
}

/* Vertex v leads to the `reach` vertices below it, so its value is (v - 1) mod (reach + 1). */
static void add_ladder(Suite *suite, Number vertices, Number reach, Number first, Number second)
{
    Batch graph = {0};
    batch_add_row(&graph, UNIT_CASE, (const Number[]){first, second}, 2);
    for (Number from = vertices; from > 1; from--) {
        for (Number to = MAX(from - reach, 1); to < from; to++) {
            batch_add_row(&graph, UNIT_ROW, (const Number[]){from, to}, 2);
        }
    }
    suite_add(suite, &graph);
}

static void add_deep_graphs(Suite *suite)
{
    const Number vertices = suite->problem->limits.most;
    for (Number reach = 1; reach <= 3; reach++) {
        add_ladder(suite, vertices, reach, vertices, vertices - 1);
        add_ladder(suite, vertices, reach, vertices, vertices - reach - 1);
    }
}

static void add_high_values(Suite *suite)
{
    const Limits *const limits = &suite->problem->limits;
    if (problem_shape(suite->problem) == SHAPE_GRAPH) {
        add_ladder(suite, DENSE_VERTICES, DENSE_VERTICES, DENSE_VERTICES, DENSE_VERTICES - 1);
        add_ladder(suite, DENSE_VERTICES, DENSE_VERTICES, DENSE_VERTICES, DENSE_VERTICES - 64);
        return;
    }
    Batch sets = {0};
    for (Number amount = 1; amount <= (Number)limits->length; amount++) {
        LIST_PUSH(&sets, (Entry){amount, amount == 1 ? UNIT_CASE : UNIT_NUMBER});
    }
    for (Number heap = 1; heap <= (Number)limits->rows; heap++) {
        batch_add_row(&sets, UNIT_ROW, (const Number[]){heap, heap + 1, heap ^ (heap + 1)},
                      heap % 2 == 0 ? 3 : 2);
    }
    suite_add(suite, &sets);
}

#define ASKS(question) (1U << QUESTION_##question)

static const struct {
    unsigned questions;
    void (*add)(Suite *suite);
    const char *aim;
} traps[] = {
    {ASKS(NIM) | ASKS(NIM_MOVES) | ASKS(STAIRCASE), add_lone_bits,
     N_("It was found by a test that looks for an XOR that is kept in too small a type.")},
    {ASKS(APPLES) | ASKS(MERGE), add_many_ones,
     N_("It was found among positions made mostly of 1s, which follow a rule of their own.")},
    {ASKS(FIBONACCI), add_fibonacci_numbers,
     N_("It was found by a test that looks for a list of Fibonacci numbers that stops too soon or "
        "overflows.")},
    {ASKS(WYTHOFF), add_wide_pairs,
     N_("It was found by a test that looks for numbers that overflow the type that holds them.")},
    {ASKS(WYTHOFF), add_close_roundings,
     N_("It was found by a test that looks for rounding errors: neither 1.618 nor a double is "
        "exact enough. Work out floor(d*phi) in whole numbers, as (d+isqrt(5*d*d))/2.")},
    {ASKS(MERGE), add_table_overflow,
     N_("It was found by a test that looks for a table that is too small. Fifty heaps of 1000 last "
        "50,049 moves, since merging counts too; an index past the end of a row lands in the next "
        "row.")},
    {ASKS(BEADS), add_rich_heaps, N_("It was found among heaps that have many divisors.")},
    {ASKS(GRAPH), add_deep_graphs,
     N_("It was found by a test that looks for a search that forgets values it has found, or "
        "cannot go deep.")},
    {ASKS(GRAPH) | ASKS(SUBTRACT), add_high_values,
     N_("It was found by a test that looks for a mex that cannot reach values of 100 or so.")},
};

void traps_add(Suite *suite)
{
    for (size_t i = 0; i < LENGTH(traps); i++) {
        if ((traps[i].questions >> suite->problem->question & 1) != 0) {
            suite_open(suite, STAGE_TRAPS, traps[i].aim);
            traps[i].add(suite);
        }
    }
}
