/*
 * Fibonacci Nim: one heap. The first move may not take it all, and each later move takes at most
 * twice the move before it.
 *
 * Whinihan (1963): write the heap as its Zeckendorf sum of "blocks". The player to move wins
 * exactly when the smallest block may be taken. Each block is more than twice the next smaller, so
 * taking the smallest keeps the next out of reach; taking only part of it leaves a smallest block
 * of at most twice that part. A take that wins is less than half of every block left, so it is
 * itself the sum of the smallest few. In misere play nobody takes the last stone by choice, so that
 * is the normal game on one stone fewer.
 */
#include "games/fibonacci/fibonacci.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/fibonacci/values.h"
#include "rules/deal.h"
#include "solve/solver.h"

static bool normalise(Part *part, Error *error UNUSED)
{
    if (!fibonacci_is_fresh(part)) {
        part->options[FIBONACCI_OPTION_MAX] = MIN(fibonacci_limit(part), fibonacci_heap(part));
    }
    return true;
}

static void word_rule(const Part *part, Text *text)
{
    if (fibonacci_is_fresh(part)) {
        text_add(text, _("Not all at first, then up to twice the last take."));
    } else if (fibonacci_limit(part) == 0) {
        text_add(text, _(part->rules->words.rule));
    } else {
        text_printf(text, _("Take up to twice the last take: now at most %s."),
                    NUMERAL(fibonacci_limit(part)));
    }
}

static void offer(const Part *part, const Move *held UNUSED, size_t item UNUSED, Offers *offers)
{
    offers_add(offers, 1, fibonacci_limit(part));
}

static void apply(Part *part, const Move *move)
{
    heap_take(part, move);
    part->options[FIBONACCI_OPTION_MAX] = MIN(2 * move->picks[0].at, fibonacci_heap(part));
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    heap_refuse(part, move, error);
    if (move->picks[0].at <= fibonacci_limit(part) ||
        fibonacci_limit(part) == fibonacci_heap(part)) {
        return;
    }
    if (fibonacci_is_fresh(part)) {
        error_set(error, STATUS_BAD_INPUT,
                  _("The first move may not take the whole heap: take at most %s."),
                  NUMERAL(fibonacci_limit(part)));
    } else {
        error_set(error, STATUS_BAD_INPUT,
                  _("You may take at most %s now: each take allows the next to be twice as large."),
                  NUMERAL(fibonacci_limit(part)));
    }
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Number take = move->picks[0].at;
    const Number reply = MIN(2 * take, fibonacci_heap(part) - take);
    if (reply == 0) {
        heap_word_take(part, move, who, text);
    } else if (who == NULL) {
        text_printf(text, _("Take %s from %s, leaving %s; the reply may take up to %s."),
                    NUMERAL(take), PIECE_LABEL(part, 0), NUMERAL(fibonacci_heap(part) - take),
                    NUMERAL(reply));
    } else {
        text_printf(text, _("%s took %s from %s, so the limit is now %s."), who, NUMERAL(take),
                    PIECE_LABEL(part, 0), NUMERAL(reply));
    }
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    if (fibonacci_limit(part) == 0) {
        *wins = misere;
        return true;
    }
    const Zeckendorf blocks = fibonacci_blocks(part, misere);
    *wins = blocks.count > 0 && blocks.terms[blocks.count - 1] <= fibonacci_limit(part);
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    const Zeckendorf blocks =
        fibonacci_limit(part) == 0 ? (Zeckendorf){0} : fibonacci_blocks(part, misere);
    Number take = 0;
    for (size_t block = blocks.count; block-- > 0;) {
        take += blocks.terms[block];
        if (take <= fibonacci_limit(part) && fibonacci_is_safe(&blocks, block, take)) {
            move_list_add_pick(list, 0, take);
        }
    }
    return true;
}

static void *create_values(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(FibonacciValues));
}

static void destroy_values(void *values)
{
    fibonacci_values_free(values);
    free(values);
}

static size_t bytes_held(const void *values)
{
    return fibonacci_values_bytes_held(values);
}

/* NULL if the heap is out of reach. */
static const FibonacciValues *values_for(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_values, destroy_values, bytes_held};
    if (fibonacci_heap(part) > FIBONACCI_VALUES_MAX_HEAP) {
        solver_refuse(solver,
                      _("Fibonacci Nim has values, and so can join a sum, only up to %s stones."),
                      NUMERAL(FIBONACCI_VALUES_MAX_HEAP));
        return NULL;
    }
    FibonacciValues *values = solver_memo(solver, &kind, "", part);
    return fibonacci_values_reach(values, fibonacci_heap(part), solver_budget(solver)) ? values
                                                                                       : NULL;
}

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *result)
{
    const FibonacciValues *values = values_for(solver, part);
    if (values != NULL) {
        *result = fibonacci_value(values, fibonacci_heap(part), fibonacci_limit(part));
    }
    return values != NULL;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term UNUSED, Number target,
                           MoveList *list)
{
    const FibonacciValues *values = values_for(solver, part);
    for (Number take = 1; values != NULL && take <= fibonacci_limit(part); take++) {
        if (fibonacci_value(values, fibonacci_heap(part) - take, 2 * take) == target &&
            !move_list_add_pick(list, 0, take)) {
            break;
        }
    }
    return values != NULL;
}

/* One deal in four starts under a limit. Misere play needs those: a fresh heap is no contest. */
static void deal(Part *part, Size size, Random *random)
{
    static const Number smallest[SIZE_COUNT + 1] = {7, 14, 35, 90};
    deal_numbers(part, 1, smallest[size], smallest[size + 1] - 1, random);
    if (random_index(random, 4) == 0) {
        deal_option(part, FIBONACCI_OPTION_MAX, 2, fibonacci_heap(part) / 2, random);
    }
}

const Ruleset fibonacci_rules = {
    .name = "fibonacci",
    .example = "fibonacci 20",
    .traits = TRAIT_MISERE_FORMULA,
    .options = {[FIBONACCI_OPTION_MAX] = {.name = "max", .varies = true}},
    .piece_count = 1,
    .normalise = normalise,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"fibonacci-nim", "fib", "斐波那契", "斐波那契博弈",
                                           "斐波那契尼姆", "斐波那契nim", NULL},
    .words.title = N_("Fibonacci Nim"),
    .words.rule = N_("Take at most twice as many as the last take."),
    .words.details =
        N_("There is one heap. The first move may take any number, but not all. After "
           "that, each move takes at least 1 and at most twice as many as the move before."),
    .words.formula =
        N_("A fresh heap is a loss when it is a Fibonacci number: 1, 2, 3, 5, 8 ... Each is "
           "the sum of the two before."),
    .words.move_help = N_("\"A 3\" takes 3 from heap A."),
    .words.word_rule = word_rule,
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.explain = fibonacci_explain,
    .theory.fallacies = fibonacci_fallacies,
    .presentation.axes = 1,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.deal = deal,
};
