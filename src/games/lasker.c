/*
 * Lasker's Nim: take any number of stones from one heap, or split one heap in two.
 *
 * A heap is worth its size, except that 4k + 3 and 4k + 4 trade values. By induction, taking
 * reaches the values of all smaller heaps, so a heap is worth the least value left over, unless a
 * split has it. The split into 1 and 4k + 2 does so for 4k + 3, which pushes that up to 4k + 4. The
 * last two bits show that no split of any heap has the value claimed for it.
 */
#include "base/i18n.h"
#include "games/common/heap.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "solve/explain.h"

enum {
    LOW_BITS = 3
};

/* How a heap's value differs from its size, by the size's last two bits. */
static const Number drift[LOW_BITS + 1] = {-1, 0, 0, 1};

/* This is its own inverse: it also gives the size that has a value. */
static Number worth(Number size)
{
    return size == 0 ? 0 : size + drift[size & LOW_BITS];
}

/* A pick of -k splits off k, the smaller half. */
static void offer(const Part *part, const Move *held, size_t heap, Offers *offers)
{
    offers_add(offers, -(part_number(part, heap) / 2), -1);
    heap_offer_any(part, held, heap, offers);
}

static void apply(Part *part, const Move *move)
{
    const Pick pick = move->picks[0];
    if (pick.at > 0) {
        heap_take(part, move);
    } else {
        heap_split(part, pick.item, -pick.at);
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    if (move->picks[0].at >= 0) {
        heap_refuse(part, move, error);
    } else {
        error_set(error, STATUS_BAD_INPUT, _("Each of the two heaps needs at least 1 stone."));
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    const Pick pick = move->picks[0];
    text_printf(text, "%s %s%s", PIECE_LABEL(part, pick.item), pick.at < 0 ? "split " : "",
                NUMERAL(pick.at < 0 ? -pick.at : pick.at));
}

static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    size_t heap = 0;
    Number one = 0;
    if (!heap_read_phrase(reader, "split|/|分|分开|分出", &heap, &one)) {
        return reader_piece_and_number(reader, move);
    }
    const Number other = part_number(part, heap) - one;
    *move = move_make(heap, other > 0 ? -MIN(one, other) : -one);
    return true;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    if (pick.at > 0) {
        heap_word_take(part, move, who, text);
    } else {
        heap_word_split(part, pick.item, -pick.at, who, text);
    }
}

static bool value(Solver *solver UNUSED, const Part *part, size_t heap, Number *result)
{
    *result = worth(part_number(part, heap));
    return true;
}

/*
 * Adds the splits whose less valuable half has these last two bits. They fix what the two values
 * add up to, and a sum and an XOR fix the bits that both have; the XOR's own bits may go either
 * way.
 */
static void add_splits(Number size, size_t heap, Number low_bits, Number target, MoveList *list)
{
    const Number total = size + drift[low_bits] + drift[(size - low_bits) & LOW_BITS];
    const Number shared = (total - target) / 2;
    const Number free_bits = target > 0 ? target - number_top_bit(target) : 0;
    const Number wanted = (low_bits + drift[low_bits]) & LOW_BITS;
    const Number base = shared | (wanted & free_bits);
    if (total < target || (total - target) % 2 != 0 || (shared & target) != 0 ||
        (base & LOW_BITS) != wanted) {
        return;
    }
    const Number high_bits = free_bits & ~(Number)LOW_BITS;
    Number chosen = 0;
    do {
        const Number half = worth(base | chosen);
        if (half > 0 && !move_list_add_pick(list, heap, -MIN(half, size - half))) {
            return;
        }
        chosen = (chosen - high_bits) & high_bits;
    } while (chosen != 0);
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t heap, Number target,
                           MoveList *list)
{
    const Number size = part_number(part, heap);
    if (worth(target) < size) {
        move_list_add_pick(list, heap, size - worth(target));
    }
    for (Number low_bits = 0; size > 1 && low_bits <= LOW_BITS; low_bits++) {
        add_splits(size, heap, low_bits, target, list);
    }
    return true;
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {2, 3, 4};
    static const Number tallest[SIZE_COUNT] = {5, 8, 9};
    deal_numbers(part, heaps[size], 2, tallest[size], random);
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Each heap counts as in Nim, except that 3 and 4 trade values, and so "
                            "do 7 and 8, 11 and 12, and so on. Leave values whose XOR is 0."));
    explain_pieces(solver, part, misere, why);
    explain_mark_values(solver, part, why);
}

const Ruleset lasker_rules = {
    .name = "lasker",
    .example = "lasker 2 5 7",
    .traits = TRAIT_INDEPENDENT,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases =
        (const char *const[]){"laskers-nim", "lasker-nim", "拉斯克", "拉斯克尼姆", NULL},
    .words.title = N_("Lasker's Nim"),
    .words.rule = N_("Take any number from a heap, or split it in two."),
    .words.move_help = N_("\"B 3\" takes 3 from heap B, and \"B split 2\" splits 2 off it."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.explain = explain,
    .presentation.axes = 1,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.growth = GROWTH_SPLITS,
    .presentation.deal = deal,
};
