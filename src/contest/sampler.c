#include "contest/sampler.h"

#include "base/bits.h"
#include "base/intern.h"
#include "games/fibonacci/zeckendorf.h"
#include "games/georgia/coin_pairs.h"
#include "games/paper/values.h"
#include "games/wythoff/golden.h"
#include "solve/nim_tally.h"

enum {
    SMALLEST_SCALE_BITS = 3,
    FULL_SCALE_PERMILLE = 800,
    LONGEST_END_RUN = 4,
};

typedef struct {
    Random *random;
    Number least;
    Number most;
    size_t length;
    size_t rows;
    bool fills; /* lists are exactly as long as these limits */
} Scale;

static bool one_in(Random *random, size_t chances)
{
    return random_index(random, chances) == 0;
}

static size_t pick_length(const Scale *scale, size_t most)
{
    const size_t bound = one_in(scale->random, 3) ? MIN(most, 4) : most;
    return scale->fills ? most : 1 + random_index(scale->random, bound);
}

static Numbers pick_numbers(const Scale *scale, size_t count)
{
    Numbers row = {0};
    LIST_RESERVE(&row, count);
    while (row.count < count) {
        row.items[row.count++] = random_between(scale->random, scale->least, scale->most);
    }
    return row;
}

static void shuffle(Numbers *row, Random *random)
{
    for (size_t i = row->count; i > 1; i--) {
        const size_t other = random_index(random, i);
        const Number moved = row->items[i - 1];
        row->items[i - 1] = row->items[other];
        row->items[other] = moved;
    }
}

/* Up to `count` different numbers from 1 to `most`, in no order. */
static Numbers pick_set(Random *random, Number most, size_t count)
{
    Numbers set = {0};
    LIST_RESERVE(&set, (size_t)most);
    for (; set.count < (size_t)most; set.count++) {
        set.items[set.count] = (Number)set.count + 1;
    }
    shuffle(&set, random);
    set.count = MIN(set.count, count);
    return set;
}

/* Makes the XOR of every `stride`th number 0, by lowering one as a winning move would. */
static void balance(Numbers *row, size_t stride)
{
    NimTally tally = {0};
    for (size_t i = 0; i < row->count; i += stride) {
        nim_tally_add(&tally, row->items[i]);
    }
    for (size_t i = 0; i < row->count; i += stride) {
        if ((row->items[i] ^ tally.value) < row->items[i]) {
            row->items[i] ^= tally.value;
            return;
        }
    }
}

/* Balances the gaps inside the pairs of coins, by sliding each pair's right coin. */
static void balance_gaps(Numbers *cells, Random *random)
{
    number_sort(cells->items, cells->count);
    Numbers gaps = {0};
    for (size_t pair = 0; pair < coin_pair_count(cells->count); pair++) {
        LIST_PUSH(&gaps, coin_gap(cells->items, coin_closing_pair(cells->count, pair)));
    }
    balance(&gaps, 1);
    for (size_t i = 0; i < gaps.count; i++) {
        const size_t right = coin_closing_pair(cells->count, i);
        cells->items[right] -= coin_gap(cells->items, right) - gaps.items[i];
    }
    free(gaps.items);
    shuffle(cells, random);
}

/* Heaps of 1 are the special case of both merge and misere play. */
static void make_mostly_ones(Numbers *row, Random *random)
{
    const size_t others = random_index(random, one_in(random, 2) ? 3 : row->count);
    for (size_t i = 0; i < row->count; i++) {
        row->items[i] = i >= others ? 1 : one_in(random, 2) ? 2 : row->items[i];
    }
    shuffle(row, random);
}

/* Only ends that are within 1 of each other can lose; runs and their neighbours then decide. */
static void bring_ends_together(Numbers *row, Random *random)
{
    const Number left = row->items[0];
    const Number right = left + random_between(random, -1, 1);
    for (size_t i = 1; i < row->count; i++) {
        row->items[i] = one_in(random, 2) ? left + random_between(random, -1, 1) : row->items[i];
    }
    const size_t left_run = 1 + random_index(random, MIN(row->count, LONGEST_END_RUN));
    const size_t right_run = 1 + random_index(random, MIN(row->count, LONGEST_END_RUN));
    for (size_t i = 0; i < row->count; i++) {
        row->items[i] = i < left_run ? left : i + right_run >= row->count ? right : row->items[i];
    }
}

/* A sheet is a loss when each side would be one on a sheet two wide. */
static void trim_to_losing_sides(Numbers *sides)
{
    const PaperValues values = paper_values_make();
    for (size_t i = 0; i < sides->count; i++) {
        while (paper_value(&values, PAPER_LEAST_SIDE, sides->items[i]) != 0) {
            sides->items[i]--;
        }
    }
}

static void lean(Question question, Numbers *row, Random *random)
{
    Number *const first = &row->items[0];
    if (question == QUESTION_MERGE || (question == QUESTION_APPLES && one_in(random, 2))) {
        make_mostly_ones(row, random);
        return;
    }
    switch (question) {
    case QUESTION_NIM:
    case QUESTION_NIM_MOVES:
    case QUESTION_APPLES:
    case QUESTION_STAIRCASE:
        balance(row, question == QUESTION_STAIRCASE ? 2 : 1);
        break;
    case QUESTION_GEORGIA:
        balance_gaps(row, random);
        break;
    case QUESTION_BASH:
    case QUESTION_AUCTION:
        *first -= *first % (row->items[1] + 1);
        break;
    case QUESTION_FIBONACCI:
        *first = zeckendorf_of(*first).terms[0];
        break;
    case QUESTION_WYTHOFF:
        row->items[1] = golden_partner(*first);
        break;
    case QUESTION_PAPER:
        if (one_in(random, 3)) {
            trim_to_losing_sides(row);
        }
        break;
    case QUESTION_ENDNIM:
        bring_ends_together(row, random);
        break;
    default: /* the values are small, so losses come up by themselves */
        break;
    }
}

static Numbers pick_row(const Problem *problem, const Scale *scale)
{
    Random *const random = scale->random;
    const CaseShape shape = problem_shape(problem);
    const size_t count = shape == SHAPE_LIST     ? pick_length(scale, scale->length)
                         : shape == SHAPE_NUMBER ? 1
                                                 : 2;
    Numbers row = problem->question == QUESTION_GEORGIA ? pick_set(random, scale->most, count)
                                                        : pick_numbers(scale, count);
    if (!one_in(random, 5)) {
        lean(problem->question, &row, random);
        if (one_in(random, 4)) {
            row.items[random_index(random, row.count)] += one_in(random, 2) ? 1 : -1;
        }
    }
    return row;
}

static void add_and_free(Batch *batch, Unit opens, Numbers row)
{
    batch_add_row(batch, opens, row.items, row.count);
    free(row.items);
}

/* Edges lead forwards in a hidden order of the vertices, so there is no cycle. */
static void pick_graph(const Scale *scale, Batch *graph)
{
    Random *const random = scale->random;
    const Numbers order = pick_set(random, scale->most, SIZE_MAX);
    add_and_free(graph, UNIT_CASE, pick_numbers(scale, pick_length(scale, order.count)));
    const size_t densest = MIN(order.count * (order.count - 1) / 2, order.count * 3);
    const size_t wanted = scale->fills ? scale->rows : MIN(densest, scale->rows);
    Intern edges = {0};
    while (intern_count(&edges) < wanted - (scale->fills ? 0 : wanted / 4)) {
        const size_t from = random_index(random, order.count - 1);
        const size_t to = from + 1 + random_index(random, order.count - 1 - from);
        const Number edge[] = {order.items[from], order.items[to]};
        const size_t known = intern_count(&edges);
        if (intern_add(&edges, edge, sizeof edge) == known) {
            batch_add_row(graph, UNIT_ROW, edge, LENGTH(edge));
        }
    }
    intern_free(&edges);
    free(order.items);
}

static void pick_sets(const Scale *scale, Batch *sets)
{
    const Number largest =
        random_between(scale->random, MIN((Number)scale->length, scale->most), scale->most);
    add_and_free(sets, UNIT_CASE,
                 pick_set(scale->random, largest, pick_length(scale, scale->length)));
    for (size_t i = 0; i < scale->rows; i++) {
        add_and_free(sets, UNIT_ROW, pick_numbers(scale, pick_length(scale, scale->length)));
    }
}

static void add_at_scale(Suite *suite, const Scale *scale)
{
    Batch one_case = {0};
    if (problem_shape(suite->problem) == SHAPE_GRAPH) {
        pick_graph(scale, &one_case);
    } else if (problem_shape(suite->problem) == SHAPE_SETS) {
        pick_sets(scale, &one_case);
    } else {
        add_and_free(&one_case, UNIT_CASE, pick_row(suite->problem, scale));
    }
    suite_add(suite, &one_case);
}

/* Grows in digits and not in value, so that every size gets its share of the cases. */
static uint64_t scaled(uint64_t limit, int permille)
{
    const int span = MAX(bits_highest(limit | 1) + 1 - SMALLEST_SCALE_BITS, 0);
    const int bits = span * MIN(permille, FULL_SCALE_PERMILLE) / FULL_SCALE_PERMILLE;
    return MIN(limit, bit_at(SMALLEST_SCALE_BITS + bits));
}

void sampler_add(Suite *suite, int permille)
{
    const Limits *const limits = &suite->problem->limits;
    const Scale scale = {
        .random = &suite->random,
        .least = limits->least,
        .most = (Number)scaled((uint64_t)limits->most, permille),
        .length = (size_t)scaled(limits->length, permille),
        .rows = limits->rows,
    };
    add_at_scale(suite, &scale);
}

void sampler_add_largest(Suite *suite)
{
    const Limits *const limits = &suite->problem->limits;
    add_at_scale(suite, &(Scale){&suite->random, limits->least, limits->most, limits->length,
                                 limits->rows, .fills = true});
}
