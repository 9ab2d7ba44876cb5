/*
 * Georgia and Bob: slide one coin left along cells 1, 2, 3 ..., never onto or over another.
 *
 * Pair the coins from the right, an odd one with the wall: the gaps inside the pairs are Nim heaps.
 * Every move changes exactly one of them. A pair's right coin shrinks it at will, and when the left
 * coin widens it, the right one can follow. The game is tame, because while every gap is closed any
 * coin that can still move can open a gap of 1.
 */
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/common/tame.h"
#include "games/georgia/coin_pairs.h"
#include "solve/explain.h"

static Number gap_of(const Part *part, size_t coin)
{
    return coin_gap(part->numbers.items, coin);
}

static bool normalise(Part *part, Error *error)
{
    number_sort(part->numbers.items, part->numbers.count);
    for (size_t coin = 0; coin < part->numbers.count; coin++) {
        if (part_number(part, coin) == 0) {
            return FAIL(error, _("There is no cell 0: the cells are numbered from 1."));
        }
        if (gap_of(part, coin) < 0) {
            return FAIL(error, _("Two pawns cannot share cell %s."),
                        NUMERAL(part_number(part, coin)));
        }
    }
    return true;
}

static void offer(const Part *part, const Move *held UNUSED, size_t coin, Offers *offers)
{
    offers_add(offers, 1, gap_of(part, coin));
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Pick pick = move->picks[0];
    if (pick.at < 1) {
        REFUSE(error, _("A pawn must slide at least 1 cell, to the left."));
    } else if (pick.at > gap_of(part, pick.item) && pick.item == 0) {
        REFUSE(error, _("%s cannot go past cell 1, where the strip ends."), PIECE_LABEL(part, 0));
    } else if (pick.at > gap_of(part, pick.item)) {
        REFUSE(error, _("%s cannot land on or jump over %s, on cell %s."),
               PIECE_LABEL(part, pick.item), PIECE_LABEL(part, pick.item - 1),
               NUMERAL(part_number(part, pick.item - 1)));
    }
}

static bool read_cell(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(typed->pieces[0], part_number(part, typed->pieces[0]) - typed->numbers[0]);
    return true;
}

static const MoveForm forms[] = {
    {N_("{piece} to [cell] {n}"), .read = read_cell},
    {.pattern = N_("{piece} left|by [by] {n}")},
    {"{pick}", .instruction = N_("Slide {piece} left by {n}, to cell {left}."),
     .report = N_("{who} slid {piece} from cell {size} to {left}.")},
    {0},
};

static size_t term_count(const Part *part)
{
    return coin_pair_count(part->numbers.count);
}

static bool value(Solver *solver UNUSED, const Part *part, size_t pair, Number *result)
{
    *result = gap_of(part, coin_closing_pair(part->numbers.count, pair));
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t pair, Number target,
                           MoveList *list)
{
    const size_t right = coin_closing_pair(part->numbers.count, pair);
    const Number wider = target - gap_of(part, right);
    if (wider < 0) {
        move_list_add_pick(list, right, -wider);
    } else if (right > 0 && wider <= gap_of(part, right - 1)) {
        move_list_add_pick(list, right - 1, wider);
    }
    return true;
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number fewest[SIZE_COUNT] = {3, 4, 6};
    static const Number cells[SIZE_COUNT] = {9, 14, 24};
    Number coins = fewest[size] + (size == SIZE_SMALL ? 0 : random_between(random, 0, 1));
    for (Number cell = 1; coins > 0; cell++) {
        if (random_between(random, cell, cells[size]) < cell + coins) {
            LIST_PUSH(&part->numbers, cell);
            coins--;
        }
    }
}

static void say_example(const Part *part, Refill example, Explanation *why)
{
    const size_t right = coin_closing_pair(part->numbers.count, example.term);
    if (example.target > 0) {
        explanation_say(why,
                        _("Unlike a Nim heap, a gap can grow: %s can slide away from %s, to "
                          "make theirs %s."),
                        PIECE_LABEL(part, right - 1), PIECE_LABEL(part, right),
                        NUMERAL(example.target));
    } else {
        explanation_caption(
            why,
            _("The space between pairs does not count. If one player slides %s away, "
              "the other slides %s just as far, and the table is as it was."),
            PIECE_LABEL(part, right - 1), PIECE_LABEL(part, right));
    }
}

static void name_pair(const Part *part, size_t pair, Text *name)
{
    const size_t right = coin_closing_pair(part->numbers.count, pair);
    text_printf(name, "%s-%s", right == 0 ? _("wall") : PIECE_LABEL(part, right - 1),
                PIECE_LABEL(part, right));
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why, misere ? _("This is misere Nim in disguise. Pair the pawns from the "
                                    "right: the empty cells inside each pair are a heap.")
                                : _("This is Nim in disguise. Pair the pawns from the right: the "
                                    "empty cells inside each pair are a heap."));
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    if (part->numbers.count % 2 == 1) {
        explanation_say(why, _("%s has no partner, so it pairs with the wall."),
                        PIECE_LABEL(part, 0));
    }
    const Refill example = tame_find_refill(part, gap_of, 1 - part->numbers.count % 2, -1, misere);
    explain_terms(solver, part, misere, name_pair, example.term, why);
    if (example.term != NO_TERM) {
        say_example(part, example, why);
    }
    for (size_t pair = 0; pair < term_count(part); pair++) {
        const size_t right = coin_closing_pair(part->numbers.count, pair);
        explanation_mark_note(why, MARK_PAIR, right, 0, gap_of(part, right));
    }
}

static NimTally gaps_between_pairs(const Part *part)
{
    return tame_tally(part, gap_of, part->numbers.count % 2, 2);
}

static NimTally every_gap(const Part *part)
{
    return tame_tally(part, gap_of, 0, 1);
}

/* An even number of coins pair up alike from either side. */
static bool pairs_from_the_left(const Blunder *blunder)
{
    return blunder->before->numbers.count % 2 == 1 &&
           tame_seems_to_win(gaps_between_pairs, blunder);
}

static bool starts_at_the_wall(const Blunder *blunder)
{
    return blunder->before->numbers.count % 2 == 0 &&
           tame_seems_to_win(gaps_between_pairs, blunder);
}

static bool counts_every_gap(const Blunder *blunder)
{
    return tame_seems_to_win(every_gap, blunder);
}

static const Fallacy fallacies[] = {
    {fallacy_ignored_misere_nim, fallacy_ignores_misere},
    {N_("That move pairs the pawns from the left. Pair them from the right, so that it is the "
        "first pawn that is left over, and pairs with the wall."),
     pairs_from_the_left},
    {N_("That move pairs the first pawn with the wall. Pair the pawns from the right: the wall "
        "joins in only when one is left over."),
     starts_at_the_wall},
    {N_("That move balances all the gaps. Only the gaps inside the pairs count."),
     counts_every_gap},
    {0},
};

const Ruleset georgia_rules = {
    .name = "georgia",
    .example = "georgia 1 5 6 9",
    .traits = TRAIT_TAME,
    .normalise = normalise,
    .offer = offer,
    .apply = heap_take,
    .refuse = refuse,
    .forms = forms,
    .words =
        {.names = N_("georgia|georgia-and-bob|silver-dollar|silver-dollar-without-the-dollar|"
                     "silver-dollar-game-without-the-dollar|silver-dollar-game-with-no-dollar"),
         .title = N_("Pawns on a strip"),
         .rule = N_("Slide one pawn left, along empty squares."),
         .details = N_(
             "Pawns stand on a strip of cells numbered from 1. Slide one of them left, as far as "
             "you like through empty cells. The game ends when all are packed against the wall."),
         .move_help = N_("\"B 2\" slides pawn B left by 2, and \"B to 5\" slides it to cell 5.")},
    .theory = {.term_count = term_count,
               .value = value,
               .moves_to_value = moves_to_value,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_STRIP, COUNTER_PAWN, GESTURE_PLAIN}, .deal = deal},
};
