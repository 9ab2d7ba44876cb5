/*
 * Moore's Nim: take any numbers of stones from between 1 and k heaps.
 *
 * The player to move loses exactly when each binary column of the heaps holds a multiple of k + 1
 * ones; see engine/moore_columns.h, also for misere play. The value has no such formula, so in a
 * sum it is searched for.
 */
#include "games/moore/moore.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "solve/solver.h"

enum {
    OPTION_K,
    HOPELESS_SEARCH = 30000000, /* moves to try */
};

_Static_assert((int)MOORE_MAX_TAKES == (int)MOVE_MAX_PICKS, "each take is one pick");

MooreColumns moore_part_columns(const Part *part, bool misere)
{
    return moore_columns_of(part->numbers.items, part->numbers.count, part->options[OPTION_K],
                            misere);
}

static void word_rule(const Part *part, Text *text)
{
    const Number k = part->options[OPTION_K];
    text_printf(text,
                P_("Take any number from %s heap.", "Take any numbers from up to %s heaps.", k),
                NUMERAL(k));
}

static bool normalise(Part *part, Error *error)
{
    Number live = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        live += part_number(part, i) > 0;
    }
    return MIN(live, part->options[OPTION_K]) <= MOVE_MAX_PICKS ||
           FAIL_LIMIT(error, _("That is beyond the limit of %s heaps in one move. Try k=%s."),
                      NUMERAL(MOVE_MAX_PICKS), NUMERAL(MOVE_MAX_PICKS));
}

static void offer(const Part *part, const Move *held, size_t heap, Offers *offers)
{
    bool available = (Number)held->count < part->options[OPTION_K];
    for (size_t i = 0; available && i < held->count; i++) {
        available = held->picks[i].item != heap;
    }
    if (available) {
        heap_offer_any(part, held, heap, offers);
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Number k = part->options[OPTION_K];
    if ((Number)move->count > k) {
        error_set(error, STATUS_BAD_INPUT,
                  P_("You may take from only %s heap.", "You may take from at most %s heaps.", k),
                  NUMERAL(k));
    }
    for (size_t i = 1; i < move->count; i++) {
        if (move->picks[i].item == move->picks[i - 1].item) {
            error_set(error, STATUS_BAD_INPUT, _("Give just one amount for %s."),
                      PIECE_LABEL(part, move->picks[i].item));
        }
    }
    heap_refuse(part, move, error);
}

static bool read_move(const Part *part UNUSED, MoveReader *reader, Move *move)
{
    /* A heap is tried first, since AND may be its label. */
    while (reader_piece_and_number(reader, move) || reader_word(reader, "and|&|+|和")) {
    }
    return move->count > 0;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    if (move->count == 1) {
        heap_word_take(part, move, who, text);
        return;
    }
    Text takes = {0};
    for (size_t i = 0; i < move->count; i++) {
        text_add(&takes, i > 0 ? C_("between takes", ", ") : "");
        text_printf(&takes, C_("one take of several", "%s from %s"), NUMERAL(move->picks[i].at),
                    PIECE_LABEL(part, move->picks[i].item));
    }
    if (who == NULL) {
        text_printf(text, C_("a list of takes", "Take %s."), text_string(&takes));
    } else {
        text_printf(text, C_("a list of takes", "%s took %s."), who, text_string(&takes));
    }
    text_free(&takes);
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    const MooreColumns columns = moore_part_columns(part, misere);
    *wins = moore_columns_win(&columns);
    return true;
}

static void add_move(void *list, const MooreTake *takes, size_t count)
{
    Move move = {0};
    for (size_t i = 0; i < count; i++) {
        move_add_pick(&move, takes[i].heap, takes[i].amount);
    }
    move_list_add(list, &move);
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    /* One more than fits, so that the list knows when it has overflowed. */
    const MooreColumns columns = moore_part_columns(part, misere);
    moore_columns_moves(&columns, MIN(list->limit, SIZE_MAX - 1) + 1, add_move, list);
    return true;
}

/* Spares `solve` a search that cannot finish, when it would only like to print the value. */
static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *result)
{
    Part sorted = part_copy(part);
    heap_sort(&sorted);
    const size_t count = sorted.numbers.count;
    double moves = 1; /* a low estimate: the positions, times the moves from a middling one */
    for (size_t rank = 1; rank <= count; rank++) {
        const double size = (double)part_number(&sorted, count - rank);
        moves *= size / (double)rank + 1;
        moves *= (Number)rank <= part->options[OPTION_K] ? size / 2 + 1 : 1;
    }
    part_free(&sorted);
    if (moves > HOPELESS_SEARCH) {
        return solver_refuse(solver, _("In a sum, Moore's Nim has no formula, and these heaps are "
                                       "beyond the limit of the search."));
    }
    return solver_search_value(solver, part, result);
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {4, 4, 5};
    static const Number tallest[SIZE_COUNT] = {3, 7, 7};
    deal_option(part, OPTION_K, 2, 2, random);
    const Number k = MIN(part->options[OPTION_K], MOVE_MAX_PICKS);
    deal_numbers(part, MAX(heaps[size], k + 2), 1, tallest[size], random);
}

const Ruleset moore_rules = {
    .name = "moore",
    .example = "moore k=2 3 4 5",
    .traits = TRAIT_MULTI_PICK | TRAIT_MISERE_FORMULA,
    .options = {{.name = "k", .required = true, .least = 1}},
    .normalise = normalise,
    .offer = offer,
    .apply = heap_take,
    .refuse = refuse,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"moores nim", "moore nim", "nim-k", "摩尔尼姆",
                                           "摩尔博弈", "摩尔", "k-nim", NULL},
    .words.title = N_("Moore's Nim"),
    .words.rule = N_("Take any numbers from up to k heaps."),
    .words.goal = N_("Whoever takes the last stone wins."),
    .words.misere_goal = N_("Whoever takes the last stone loses."),
    .words.details =
        N_("Choose at least one heap and at most k. Take as many stones as you like from "
           "each: the amounts need not be the same."),
    .words.move_help = N_("\"A 2 C 1\" takes 2 from heap A and 1 from heap C."),
    .words.word_rule = word_rule,
    .theory.value = value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.simplify = heap_sort,
    .theory.explain = moore_explain,
    .theory.fallacies = moore_fallacies,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.deal = deal,
};
