/*
 * Grundy's game: split one heap into two unequal heaps.
 *
 * A heap is worth the mex, over its splits, of the XOR of the two new heaps' values. Nobody knows
 * whether these values ever repeat, so they are worked out one by one.
 */
#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/take_break/take_break.h"
#include "games/take_break/why.h"
#include "rules/deal.h"
#include "rules/move_text.h"

enum {
    LARGEST_HEAP = 4000000, /* its value takes about two thirds of a standard budget */
};

/* A move picks the size of the smaller new heap. */
static void offer(const Part *part, const Move *held UNUSED, size_t heap, Offers *offers)
{
    offers_add(offers, 1, take_rule_longest_shorter(&take_rule_grundy, part_number(part, heap)));
}

static void apply(Part *part, const Move *move)
{
    heap_split(part, move->picks[0].item, move->picks[0].at);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Pick pick = move->picks[0];
    const Number size = part_number(part, pick.item);
    if (size == 0 || pick.at > size) {
        heap_refuse(part, move, error);
    } else if (!take_rule_has_move(&take_rule_grundy, size)) {
        error_set(error, STATUS_BAD_INPUT, _("A heap of %s cannot be split into unequal heaps."),
                  NUMERAL(size));
    } else if (2 * pick.at == size) {
        error_set(error, STATUS_BAD_INPUT, _("The two heaps must differ in size."));
    } else if (pick.at == 0 || pick.at == size) {
        error_set(error, STATUS_BAD_INPUT, _("Each of the two heaps needs at least 1 stone."));
    }
}

/* "A 4", "A split 4" or "A 4 9", naming either of the new heaps or both. */
static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    const size_t start = reader_place(reader);
    size_t heap = 0;
    Number one = 0;
    Number other = 0;
    if (reader_piece(reader, &heap)) {
        reader_word(reader, "split|/|分|分开|分成");
        if (reader_number(reader, &one)) {
            other = part_number(part, heap) - one;
            reader_word(reader, "+|and|和");
            reader_number(reader, &other);
        }
    }
    if (one + other != part_number(part, heap) || one + other == 0) {
        reader_return(reader, start);
        if (!reader_piece_and_number(reader, move)) {
            return false;
        }
        heap = move->picks[0].item;
        one = move->picks[0].at;
        other = part_number(part, heap) - one;
    }
    *move = move_make(heap, other > 0 ? MIN(one, other) : one);
    return true;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    heap_word_split(part, move->picks[0].item, move->picks[0].at, who, text);
}

static bool value(Solver *solver, const Part *part, size_t heap, Number *result)
{
    if (part_number(part, heap) > LARGEST_HEAP) {
        return solver_refuse(solver,
                             _("Grundy's game has no known period, so the limit is %s stones in "
                               "a heap."),
                             NUMERAL(LARGEST_HEAP));
    }
    return take_break_value(solver, part, heap, result);
}

static bool add_split(MoveList *list, Run cut)
{
    return move_list_add_pick(list, cut.row, cut.left);
}

static bool moves_to_value(Solver *solver, const Part *part, size_t heap, Number target,
                           MoveList *list)
{
    return take_break_cuts_to_value(solver, part, heap, target, list, add_split);
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {1, 2, 3};
    static const Number tallest[SIZE_COUNT] = {12, 14, 16};
    deal_numbers(part, heaps[size], 6, tallest[size], random);
}

static void explain(Solver *solver, const Part *part, bool misere UNUSED, Explanation *why)
{
    explanation_idea(why, _("Each heap acts like a Nim heap whose size is its value, and a split "
                            "is worth the XOR of its two heaps. Leave an XOR of 0."));
    take_explain_values(solver, part, why);
}

static const Fallacy fallacies[] = {
    {take_break_nim_cause, take_break_plays_as_nim},
    {0},
};

const Ruleset grundy_rules = {
    .name = "grundy",
    .example = "grundy 13",
    .constants = &take_rule_grundy,
    .traits = TRAIT_INDEPENDENT,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"grundys-game", "grundy's-game", "grundy-game", "格兰迪",
                                           "格兰迪游戏", "格兰迪博弈", "分堆游戏", NULL},
    .words.title = N_("Grundy's game"),
    .words.rule = N_("Split one heap into two unequal heaps."),
    .words.details =
        N_("No stone is ever taken. Heaps of 1 and 2 cannot be split, so the game ends when "
           "only those are left."),
    .words.move_help = N_("\"A 4\" splits 4 stones off heap A."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.simplify = take_break_simplify,
    .theory.sequence = take_break_sequence,
    .theory.explain = explain,
    .theory.fallacies = fallacies,
    .presentation.axes = 1,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_SPLIT},
    .presentation.deal = deal,
};
