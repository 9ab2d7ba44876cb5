/* Each closed form against a table filled in from the game's rules alone. */
#include "base/random.h"
#include "games/endnim/ranks.h"
#include "games/fibonacci/zeckendorf.h"
#include "games/merge/tally.h"
#include "games/wythoff/golden.h"
#include "solve/nim_tally.h"
#include "tests/support/test.h"

enum {
    SIDE = 200,
    HEAPS = 6, /* a row of heaps is coded as that many digits */
    BASE = 8,
    ROWS = BASE * BASE * BASE * BASE * BASE * BASE,
};

static bool grid_wins[SIDE][SIDE];
static bool row_wins[ROWS];

static int place(int heap)
{
    return 1 << (3 * heap);
}

static int heap_of(int row, int heap)
{
    return row / place(heap) % BASE;
}

TEST(wythoffs_pairs_are_the_losses)
{
    for (int a = 0; a < SIDE; a++) {
        for (int b = 0; b < SIDE; b++) {
            bool wins = false;
            for (int take = 1; take <= MAX(a, b); take++) {
                wins |= take <= a && !grid_wins[a - take][b];
                wins |= take <= b && !grid_wins[a][b - take];
                wins |= take <= MIN(a, b) && !grid_wins[a - take][b - take];
            }
            grid_wins[a][b] = wins;
            assert_int_equal(golden_is_pair(a, b), !wins);
            assert_int_equal(golden_partner(a) == b, !wins);
        }
    }
}

/* Pairs differ by a shift of their Zeckendorf sums: the smaller one's ends at an even index. */
static void assert_partner_is_shifted_sum(Number heap)
{
    Number up = 0;
    Number down = 0;
    size_t last = 0;
    Number rest = heap;
    for (size_t i = FIBONACCI_COUNT; i-- > 0;) {
        if (fibonacci_numbers[i] <= rest) {
            const Number before = i > 0 ? fibonacci_numbers[i - 1] : 1;
            rest -= fibonacci_numbers[i];
            up += fibonacci_numbers[i] + before;
            down += before;
            last = i;
        }
    }
    const Number partner = last % 2 == 0 ? up : down;
    assert_int_equal(golden_partner(heap), partner);
    assert_int_equal(golden_lower(llabs(partner - heap)), MIN(heap, partner));
}

TEST(wythoffs_pairs_are_exact_where_rounding_is_closest)
{
    assert_true(golden_is_pair(165580140, 267914295));
    assert_false(golden_is_pair(377, 609));
    assert_int_equal(golden_lower(NUMBER_MAX), INT64_C(1618033988749894848));
    for (size_t i = 3; i < FIBONACCI_COUNT; i++) {
        for (Number offset = -3; offset <= 3; offset++) {
            assert_partner_is_shifted_sum(fibonacci_numbers[i] + offset);
        }
    }
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        assert_partner_is_shifted_sum(random_between(&random, 1, NUMBER_MAX));
    }
}

TEST(the_smallest_term_decides_fibonacci_nim)
{
    for (int heap = 0; heap < SIDE; heap++) {
        const Zeckendorf sum = zeckendorf_of(heap);
        grid_wins[heap][0] = false;
        for (int most = 1; most < SIDE; most++) {
            grid_wins[heap][most] =
                grid_wins[heap][most - 1] ||
                (most <= heap && !grid_wins[heap - most][MIN(2 * most, SIDE - 1)]);
            assert_int_equal(heap > 0 && sum.terms[sum.count - 1] <= most, grid_wins[heap][most]);
        }
        assert_int_equal(zeckendorf_is_one_term(heap), heap > 0 && !grid_wins[heap][heap - 1]);
    }
}

TEST(sums_reach_the_limit)
{
    const Number *const numbers = fibonacci_numbers;
    for (size_t i = 2; i < FIBONACCI_COUNT; i++) {
        assert_int_equal(numbers[i], numbers[i - 1] + numbers[i - 2]);
        assert_true(zeckendorf_is_one_term(numbers[i]));
        assert_int_equal(zeckendorf_of(numbers[i] - 1).count, (i + 1) / 2);
    }
    assert_true(numbers[FIBONACCI_COUNT - 1] + numbers[FIBONACCI_COUNT - 2] > NUMBER_MAX);
}

static bool wins_by_taking_from(int row, int heap)
{
    for (int take = 1; take <= heap_of(row, heap); take++) {
        if (!row_wins[row - take * place(heap)]) {
            return true;
        }
    }
    return false;
}

TEST(the_tally_decides_nim_and_misere_nim)
{
    for (int misere = 0; misere <= 1; misere++) {
        for (int row = 0; row < place(4); row++) {
            NimTally tally = {0};
            row_wins[row] = misere && row == 0;
            for (int heap = 0; heap < HEAPS; heap++) {
                row_wins[row] |= wins_by_taking_from(row, heap);
                nim_tally_add(&tally, heap_of(row, heap));
            }
            assert_int_equal(nim_tally_wins(tally, misere), row_wins[row]);
            nim_tally_remove(&tally, heap_of(row, 0));
            assert_int_equal(nim_tally_balance(tally, misere) != heap_of(row, 0), row_wins[row]);
        }
    }
}

TEST(the_ranks_decide_end_nim)
{
    for (int row = 0; row < ROWS; row++) {
        Number heaps[HEAPS];
        int left = 0;
        int right = 0;
        for (int heap = 0; heap < HEAPS; heap++) {
            heaps[heap] = heap_of(row, heap);
            left = heaps[left] == 0 ? heap : left;
            right = heaps[heap] != 0 ? heap : right;
        }
        row_wins[row] = wins_by_taking_from(row, left) || wins_by_taking_from(row, right);
        const EndRanks ranks = end_ranks_of(heaps, HEAPS);
        assert_int_equal(end_ranks_wins(&ranks), row_wins[row]);
    }
}

static bool merge_wins_with(MergeTally tally, Number first, Number second, Number left)
{
    merge_tally_remove(&tally, first);
    merge_tally_remove(&tally, second);
    merge_tally_add(&tally, left);
    return merge_tally_wins(tally);
}

/* Merging outgrows any table, so this checks the induction: a win is a move away from a loss. */
TEST(two_counts_decide_merge)
{
    for (int row = 0; row < ROWS; row++) {
        MergeTally tally = {0};
        for (int heap = 0; heap < HEAPS; heap++) {
            merge_tally_add(&tally, heap_of(row, heap));
        }
        bool wins = false;
        for (int i = 0; i < HEAPS; i++) {
            const int first = heap_of(row, i);
            wins |= first > 0 && !merge_wins_with(tally, first, 0, first - 1);
            for (int j = 0; j < i && first > 0; j++) {
                const int second = heap_of(row, j);
                wins |= second > 0 && !merge_wins_with(tally, first, second, first + second);
            }
        }
        assert_int_equal(merge_tally_wins(tally), wins);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wythoffs_pairs_are_the_losses),
        cmocka_unit_test(wythoffs_pairs_are_exact_where_rounding_is_closest),
        cmocka_unit_test(the_smallest_term_decides_fibonacci_nim),
        cmocka_unit_test(sums_reach_the_limit),
        cmocka_unit_test(the_tally_decides_nim_and_misere_nim),
        cmocka_unit_test(the_ranks_decide_end_nim),
        cmocka_unit_test(two_counts_decide_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
