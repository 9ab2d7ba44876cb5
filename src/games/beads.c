/*
 * Magic beads: replace a pile p > 1 by one pile for each divisor of p below p, and then throw
 * exactly one of the new piles away.
 *
 * The piles are games of their own, so their values XOR. A pile's value is the mex over its moves,
 * and depends only on its prime exponents: see engine/bead_values.h. Misere play is searched.
 */
#include "base/i18n.h"
#include "core/deal.h"
#include "core/explain.h"
#include "engine/bead_values.h"
#include "games/heap.h"

enum {
    LISTED_DIVISORS = 12,
    LEAST_KEPT_PILE = 1000000, /* a smaller one is factorised as fast as it is looked up */
    MOST_KEPT_PILES = 2 * POSITION_MAX_PIECES,
    WORDED_PILES = 8,
};

/* One question asks for each pile's value several times. */
typedef struct {
    BeadValues shapes;
    Intern piles;
    LIST(uint64_t) options;
} Memo;

static Numbers divisors_of(const Part *part, size_t piece)
{
    return factors_proper_divisors(MAX(part_number(part, piece), 1));
}

/* The piles that a move leaves in the place of its own. */
static Numbers piles_after(const Part *part, Pick pick)
{
    Numbers piles = divisors_of(part, pick.item);
    size_t kept = 0;
    for (size_t i = 0; i < piles.count; i++) {
        piles.items[kept] = piles.items[i];
        kept += piles.items[i] != pick.at;
    }
    piles.count = kept;
    return piles;
}

static bool settle(Part *part, Error *error)
{
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (part_number(part, i) > BEADS_MAX) {
            return FAIL_LIMIT(error, _("A pile of beads may hold up to 10^12, and %s is more."),
                              NUMERAL(part_number(part, i)));
        }
    }
    return true;
}

static void offer(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    const Numbers divisors = divisors_of(part, item);
    for (size_t i = 0; i < divisors.count; i++) {
        offers_add(offers, divisors.items[i], divisors.items[i]);
    }
    free(divisors.items);
}

static void apply(Part *part, const Move *move)
{
    Numbers piles = piles_after(part, move->picks[0]);
    if (piles.count == 0) {
        LIST_PUSH(&piles, 0);
    }
    part_replace_piece(part, move->picks[0].item, piles.items, piles.count);
    free(piles.items);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Pick pick = move->picks[0];
    const Number pile = part_number(part, pick.item);
    if (pile == 0) {
        error_set(error, STATUS_BAD_INPUT, _("%s is empty."), PIECE_LABEL(part, pick.item));
    } else if (pile == 1) {
        error_set(error, STATUS_BAD_INPUT, _("%s is a single bead, which cannot be broken up."),
                  PIECE_LABEL(part, pick.item));
    } else if (pick.at == pile) {
        error_set(error, STATUS_BAD_INPUT,
                  _("Throw away one of the new piles: a divisor of %s that is smaller than it."),
                  NUMERAL(pile));
    } else if (pick.at < 1 || pile % pick.at != 0) {
        error_set(error, STATUS_BAD_INPUT, _("%s does not divide %s, so there is no such pile."),
                  NUMERAL(pick.at), NUMERAL(pile));
    }
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    if (who != NULL) {
        text_printf(text, _("%s broke up the pile of %s and threw away the %s."), who,
                    NUMERAL(part_number(part, pick.item)), NUMERAL(pick.at));
        return;
    }
    const Numbers piles = piles_after(part, pick);
    Text left = {0};
    for (size_t i = 0; i < MIN(piles.count, WORDED_PILES); i++) {
        text_printf(&left, "%s%s", i > 0 ? " " : "", NUMERAL(piles.items[i]));
    }
    if (piles.count == 0 || piles.count > WORDED_PILES) {
        text_printf(text, _("Break up %s and throw away the %s."), PIECE_LABEL(part, pick.item),
                    NUMERAL(pick.at));
    } else {
        text_printf(text, _("Break up %s and throw away the %s, leaving %s."),
                    PIECE_LABEL(part, pick.item), NUMERAL(pick.at), text_string(&left));
    }
    text_free(&left);
    free(piles.items);
}

static void *create_memo(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(Memo));
}

static void destroy_memo(void *data)
{
    Memo *const memo = data;
    bead_values_free(&memo->shapes);
    intern_free(&memo->piles);
    free(memo->options.items);
    free(memo);
}

static Memo *memo_of(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_memo, destroy_memo, NULL};
    return solver_memo(solver, &kind, "", part);
}

static uint64_t options_of(Memo *memo, Number pile)
{
    if (pile < LEAST_KEPT_PILE) {
        return bead_options(&memo->shapes, pile);
    }
    if (memo->options.count == MOST_KEPT_PILES) {
        intern_free(&memo->piles);
        memo->options.count = 0;
    }
    const uint32_t id = intern_add(&memo->piles, &pile, sizeof pile);
    if (id == memo->options.count) {
        LIST_PUSH(&memo->options, bead_options(&memo->shapes, pile));
    }
    return memo->options.items[id];
}

static Number value_of(Memo *memo, Number pile)
{
    return bead_value_of_options(options_of(memo, pile));
}

static bool can_leave(Memo *memo, Number pile, Number target)
{
    return target < WORD_BITS && (options_of(memo, pile) & bit_at((int)target)) != 0;
}

static Number value_of_all(Memo *memo, const Numbers *piles)
{
    Number total = 0;
    for (size_t i = 0; i < piles->count; i++) {
        total ^= value_of(memo, piles->items[i]);
    }
    return total;
}

static bool value(Solver *solver, const Part *part, size_t term, Number *value)
{
    *value = value_of(memo_of(solver, part), part_number(part, term));
    return true;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term, Number target,
                           MoveList *list)
{
    Memo *const memo = memo_of(solver, part);
    if (!can_leave(memo, part_number(part, term), target)) {
        return true;
    }
    const Numbers divisors = divisors_of(part, term);
    const Number thrown = value_of_all(memo, &divisors) ^ target;
    for (size_t i = 0; i < divisors.count && !list->overflowed; i++) {
        if (value_of(memo, divisors.items[i]) == thrown) {
            move_list_add_pick(list, term, divisors.items[i]);
        }
    }
    free(divisors.items);
    return true;
}

/* Each pile becomes the least of its shape. A 6 plays like a 4: both are Nim heaps of 2. */
static void simplify(Part *part)
{
    for (size_t i = 0; i < part->numbers.count; i++) {
        const Shape shape = factors_shape(MAX(part_number(part, i), 1));
        const Number least = factors_least_of_shape(&shape);
        part->numbers.items[i] = least == 1 ? 0 : least == 6 ? 4 : least;
    }
    heap_sort(part);
}

/* Most numbers have too few divisors to offer a choice, so one pile is made with several. */
static void deal(Part *part, Size size, Random *random)
{
    static const Number piles[SIZE_COUNT] = {2, 3, 4};
    static const Number largest[SIZE_COUNT] = {12, 20, 32};
    static const Number factor[SIZE_COUNT] = {4, 6, 12};
    deal_numbers(part, piles[size], 2, largest[size], random);
    part->numbers.items[random_index(random, part->numbers.count)] =
        factor[size] * random_between(random, 2, 5);
}

/* The first pile with a winning move, or else the largest. */
static size_t pile_to_show(Solver *solver, const Part *part, Number total)
{
    Memo *const memo = memo_of(solver, part);
    size_t largest = 0;
    for (size_t piece = 0; piece < part->numbers.count; piece++) {
        const Number pile = part_number(part, piece);
        if (can_leave(memo, pile, total ^ value_of(memo, pile))) {
            return piece;
        }
        largest = pile > part_number(part, largest) ? piece : largest;
    }
    return largest;
}

static void list_divisor(Explanation *why, Number divisor, Number worth, Number left, bool wins)
{
    explanation_cell(why, wins, "%s", NUMERAL(divisor));
    explanation_cell(why, wins, "%s", NUMERAL(worth));
    explanation_cell(why, wins, "%s", NUMERAL(left));
}

static void mark_divisor(Explanation *why, size_t piece, Number divisor, Number worth, bool wins)
{
    Mark mark = {.kind = MARK_VALUE, .item = (Number)piece, .first = divisor, .last = divisor};
    mark.note = numeral_of(worth);
    explanation_mark(why, mark);
    if (wins) {
        mark.kind = MARK_SAFE;
        explanation_mark(why, mark);
    }
}

static void explain_pile(Explanation *why, Memo *memo, const Part *part, size_t piece, Number total)
{
    const Numbers divisors = divisors_of(part, piece);
    const Number all = value_of_all(memo, &divisors);
    const Number target = total ^ value_of(memo, part_number(part, piece));
    const bool lists_all = divisors.count <= LISTED_DIVISORS;
    explanation_say(why,
                    _("Break up the %s in %s, and the new piles' values XOR to %s. Throwing one "
                      "away takes its value back out:"),
                    NUMERAL(part_number(part, piece)), PIECE_LABEL(part, piece), NUMERAL(all));
    explanation_table(why, 3);
    explanation_cell(why, false, "%s", C_("a pile of beads", "throw"));
    explanation_cell(why, false, "%s", C_("a pile of beads", "its value"));
    explanation_cell(why, false, "%s", C_("a pile of beads", "leaves"));
    Numbers options = {0};
    uint64_t listed = 0;
    for (size_t i = 0; i < divisors.count; i++) {
        const Number worth = value_of(memo, divisors.items[i]);
        const Number left = all ^ worth;
        if (lists_all || (listed & bit_at((int)worth)) == 0) {
            list_divisor(why, divisors.items[i], worth, left, left == target);
            listed |= bit_at((int)worth);
            LIST_PUSH(&options, left);
        }
        mark_divisor(why, piece, divisors.items[i], worth, left == target);
    }
    if (!lists_all) {
        explanation_say(why, _("Of its %s new piles, this shows the smallest of each value."),
                        NUMERAL(divisors.count));
    }
    explanation_mex(why, options.items, options.count);
    free(options.items);
    free(divisors.items);
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Each pile acts like a Nim heap: a 1 is worth 0, a prime 1, and a "
                            "product of two primes 2. Leave values that XOR to 0."));
    if (part->numbers.count > 1) {
        explain_pieces(solver, part, misere, why);
    }
    Memo *const memo = memo_of(solver, part);
    const Number total = value_of_all(memo, &part->numbers);
    explain_pile(why, memo, part, pile_to_show(solver, part, total), total);
}

static bool plays_on_as_usual(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                              bool misere)
{
    if (!misere) {
        return false;
    }
    Memo *const memo = create_memo(after);
    const Number total = value_of_all(memo, &after->numbers);
    destroy_memo(memo);
    return total == 0;
}

static const Fallacy fallacies[] = {
    {N_("That is the right move when the last move wins. Here the last move loses, and values no "
        "longer decide the game."),
     plays_on_as_usual},
    {0},
};

const Ruleset beads_rules = {
    .name = "beads",
    .aliases = (const char *const[]){"magic-beads", "bead", "魔法珠", "魔法珠子", NULL},
    .example = "beads 6 12",
    .title = N_("Magic beads"),
    .misere_title = N_("Misere magic beads"),
    .rule = N_("Break a pile into its divisors; discard one."),
    .details = N_("Choose a pile of more than 1 bead. It turns into one pile for each smaller "
                  "number that divides it: 12 becomes 1, 2, 3, 4 and 6. Then throw exactly one of "
                  "the new piles away."),
    .move_help = N_("\"A 3\" breaks up pile A and throws away the new pile of 3."),
    .traits = TRAIT_INDEPENDENT,
    .settle = settle,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .word_move = word_move,
    .value = value,
    .moves_to_value = moves_to_value,
    .simplify = simplify,
    .axes = 1,
    .look = {SCENE_HEAPS, COUNTER_BEAD, GESTURE_CHOOSE},
    .deal = deal,
    .explain = explain,
    .fallacies = fallacies,
};
