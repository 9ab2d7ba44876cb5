/*
 * Magic beads: replace a heap p > 1 by one heap for each divisor of p below p, and then throw
 * exactly one of the new heaps away.
 *
 * The heaps are games of their own, so their values XOR. A heap's value is the mex over its moves,
 * and depends only on its prime exponents: see engine/bead_values.h. Misere play is searched.
 */
#include "games/beads/beads.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "rules/deal.h"
#include "solve/solver.h"

enum {
    LEAST_KEPT_HEAP = 1000000, /* a smaller one is factorised as fast as it is looked up */
    MOST_KEPT_HEAPS = 2 * POSITION_MAX_PIECES,
    WORDED_HEAPS = 8,
};

Numbers beads_divisors(const Part *part, size_t piece)
{
    return factors_proper_divisors(MAX(part_number(part, piece), 1));
}

/* The heaps that a move leaves in the place of its own. */
static Numbers heaps_after(const Part *part, Pick pick)
{
    Numbers heaps = beads_divisors(part, pick.item);
    size_t kept = 0;
    for (size_t i = 0; i < heaps.count; i++) {
        heaps.items[kept] = heaps.items[i];
        kept += heaps.items[i] != pick.at;
    }
    heaps.count = kept;
    return heaps;
}

static bool normalise(Part *part, Error *error)
{
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (part_number(part, i) > BEADS_MAX) {
            return FAIL_LIMIT(error, _("A heap of beads may hold up to 10^12, and %s is more."),
                              NUMERAL(part_number(part, i)));
        }
    }
    return true;
}

static void offer(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    const Numbers divisors = beads_divisors(part, item);
    for (size_t i = 0; i < divisors.count; i++) {
        offers_add(offers, divisors.items[i], divisors.items[i]);
    }
    free(divisors.items);
}

static void apply(Part *part, const Move *move)
{
    Numbers heaps = heaps_after(part, move->picks[0]);
    if (heaps.count == 0) {
        LIST_PUSH(&heaps, 0);
    }
    part_replace_piece(part, move->picks[0].item, heaps.items, heaps.count);
    free(heaps.items);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Pick pick = move->picks[0];
    const Number heap = part_number(part, pick.item);
    if (heap == 0) {
        error_set(error, STATUS_BAD_INPUT, _("%s is empty."), PIECE_LABEL(part, pick.item));
    } else if (heap == 1) {
        error_set(error, STATUS_BAD_INPUT, _("%s is a single bead, which cannot be broken up."),
                  PIECE_LABEL(part, pick.item));
    } else if (pick.at == heap) {
        error_set(error, STATUS_BAD_INPUT,
                  _("Throw away one of the new heaps: a divisor of %s that is smaller than it."),
                  NUMERAL(heap));
    } else if (pick.at < 1 || heap % pick.at != 0) {
        error_set(error, STATUS_BAD_INPUT, _("%s does not divide %s, so there is no such heap."),
                  NUMERAL(pick.at), NUMERAL(heap));
    }
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    if (who != NULL) {
        text_printf(text, _("%s broke up the heap of %s and threw away the %s."), who,
                    NUMERAL(part_number(part, pick.item)), NUMERAL(pick.at));
        return;
    }
    const Numbers heaps = heaps_after(part, pick);
    Text left = {0};
    for (size_t i = 0; i < MIN(heaps.count, WORDED_HEAPS); i++) {
        text_printf(&left, "%s%s", i > 0 ? " " : "", NUMERAL(heaps.items[i]));
    }
    if (heaps.count == 0 || heaps.count > WORDED_HEAPS) {
        text_printf(text, _("Break up %s and throw away the %s."), PIECE_LABEL(part, pick.item),
                    NUMERAL(pick.at));
    } else {
        text_printf(text, _("Break up %s and throw away the %s, leaving %s."),
                    PIECE_LABEL(part, pick.item), NUMERAL(pick.at), text_string(&left));
    }
    text_free(&left);
    free(heaps.items);
}

static void *create_memo(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(BeadsMemo));
}

static void destroy_memo(void *data)
{
    BeadsMemo *const memo = data;
    bead_values_free(&memo->shapes);
    intern_free(&memo->heaps);
    free(memo->options.items);
    free(memo);
}

BeadsMemo *beads_memo(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_memo, destroy_memo, NULL};
    return solver_memo(solver, &kind, "", part);
}

static uint64_t options_of(BeadsMemo *memo, Number heap)
{
    if (heap < LEAST_KEPT_HEAP) {
        return bead_options(&memo->shapes, heap);
    }
    if (memo->options.count == MOST_KEPT_HEAPS) {
        intern_free(&memo->heaps);
        memo->options.count = 0;
    }
    const uint32_t id = intern_add(&memo->heaps, &heap, sizeof heap);
    if (id == memo->options.count) {
        LIST_PUSH(&memo->options, bead_options(&memo->shapes, heap));
    }
    return memo->options.items[id];
}

Number beads_heap_value(BeadsMemo *memo, Number heap)
{
    return bead_value_of_options(options_of(memo, heap));
}

bool beads_can_leave(BeadsMemo *memo, Number heap, Number target)
{
    return target < WORD_BITS && (options_of(memo, heap) & bit_at((int)target)) != 0;
}

Number beads_total_value(BeadsMemo *memo, const Numbers *heaps)
{
    Number total = 0;
    for (size_t i = 0; i < heaps->count; i++) {
        total ^= beads_heap_value(memo, heaps->items[i]);
    }
    return total;
}

static bool value(Solver *solver, const Part *part, size_t term, Number *value)
{
    *value = beads_heap_value(beads_memo(solver, part), part_number(part, term));
    return true;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term, Number target,
                           MoveList *list)
{
    BeadsMemo *const memo = beads_memo(solver, part);
    if (!beads_can_leave(memo, part_number(part, term), target)) {
        return true;
    }
    const Numbers divisors = beads_divisors(part, term);
    const Number thrown = beads_total_value(memo, &divisors) ^ target;
    for (size_t i = 0; i < divisors.count && !list->overflowed; i++) {
        if (beads_heap_value(memo, divisors.items[i]) == thrown) {
            move_list_add_pick(list, term, divisors.items[i]);
        }
    }
    free(divisors.items);
    return true;
}

/* Each heap becomes the least of its shape. A 6 plays like a 4: both are Nim heaps of 2. */
static void simplify(Part *part)
{
    for (size_t i = 0; i < part->numbers.count; i++) {
        const PrimeShape shape = factors_shape(MAX(part_number(part, i), 1));
        const Number least = factors_least_of_shape(&shape);
        part->numbers.items[i] = least == 1 ? 0 : least == 6 ? 4 : least;
    }
    heap_sort(part);
}

/* Most numbers have too few divisors to offer a choice, so one heap is made with several. */
static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {2, 3, 4};
    static const Number largest[SIZE_COUNT] = {12, 20, 32};
    static const Number factor[SIZE_COUNT] = {4, 6, 12};
    deal_numbers(part, heaps[size], 2, largest[size], random);
    part->numbers.items[random_index(random, part->numbers.count)] =
        factor[size] * random_between(random, 2, 5);
}

const Ruleset beads_rules = {
    .name = "beads",
    .example = "beads 6 12",
    .traits = TRAIT_INDEPENDENT,
    .normalise = normalise,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"magic-beads", "bead", "魔法珠", "魔法珠子", NULL},
    .words.title = N_("Magic beads"),
    .words.rule = N_("Break a heap into its divisors; discard one."),
    .words.details =
        N_("Choose a heap of more than 1 bead. It turns into one heap for each smaller "
           "number that divides it: 12 becomes 1, 2, 3, 4 and 6. Then throw exactly one of "
           "the new heaps away."),
    .words.move_help = N_("\"A 3\" breaks up heap A and throws away the new heap of 3."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.simplify = simplify,
    .theory.explain = beads_explain,
    .theory.fallacies = beads_fallacies,
    .presentation.axes = 1,
    .presentation.look = {SCENE_HEAPS, COUNTER_BEAD, GESTURE_CHOOSE},
    .presentation.deal = deal,
};
