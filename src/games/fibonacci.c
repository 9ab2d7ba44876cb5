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
#include "base/i18n.h"
#include "core/deal.h"
#include "engine/fibonacci_values.h"
#include "engine/zeckendorf.h"
#include "games/heap.h"

enum {
    OPTION_MAX,
    MAX_TAKES_SHOWN = 6,
};

static Number heap_of(const Part *part)
{
    return part_number(part, 0);
}

static bool is_fresh(const Part *part)
{
    return part->options[OPTION_MAX] == OPTION_UNSET;
}

static Number most_of(const Part *part)
{
    return is_fresh(part) ? MAX(heap_of(part) - 1, 0) : part->options[OPTION_MAX];
}

/* The heap must not be empty. */
static Zeckendorf blocks_of(const Part *part, bool misere)
{
    return zeckendorf_of(heap_of(part) - misere);
}

static bool settle(Part *part, Error *error UNUSED)
{
    if (!is_fresh(part)) {
        part->options[OPTION_MAX] = MIN(most_of(part), heap_of(part));
    }
    return true;
}

static void word_rule(const Part *part, Text *text)
{
    if (is_fresh(part)) {
        text_add(text, _("Not all at first, then up to twice the last take."));
    } else if (most_of(part) == 0) {
        text_add(text, _(part->rules->rule));
    } else {
        text_printf(text, _("Take up to twice the last take: now at most %s."),
                    NUMERAL(most_of(part)));
    }
}

static void offer(const Part *part, const Move *held UNUSED, size_t item UNUSED, Offers *offers)
{
    offers_add(offers, 1, most_of(part));
}

static void apply(Part *part, const Move *move)
{
    heap_take(part, move);
    part->options[OPTION_MAX] = MIN(2 * move->picks[0].at, heap_of(part));
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    heap_refuse(part, move, error);
    if (move->picks[0].at <= most_of(part) || most_of(part) == heap_of(part)) {
        return;
    }
    if (is_fresh(part)) {
        error_set(error, STATUS_BAD_INPUT,
                  _("The first move may not take the whole heap: take at most %s."),
                  NUMERAL(most_of(part)));
    } else {
        error_set(error, STATUS_BAD_INPUT,
                  _("You may take at most %s now: each take allows the next to be twice as large."),
                  NUMERAL(most_of(part)));
    }
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Number take = move->picks[0].at;
    const Number reply = MIN(2 * take, heap_of(part) - take);
    if (reply == 0) {
        heap_word_take(part, move, who, text);
    } else if (who == NULL) {
        text_printf(text, _("Take %s from %s, leaving %s; the reply may take up to %s."),
                    NUMERAL(take), PIECE_LABEL(part, 0), NUMERAL(heap_of(part) - take),
                    NUMERAL(reply));
    } else {
        text_printf(text, _("%s took %s from %s, so the limit is now %s."), who, NUMERAL(take),
                    PIECE_LABEL(part, 0), NUMERAL(reply));
    }
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    if (most_of(part) == 0) {
        *wins = misere;
        return true;
    }
    const Zeckendorf blocks = blocks_of(part, misere);
    *wins = blocks.count > 0 && blocks.terms[blocks.count - 1] <= most_of(part);
    return true;
}

/* Whether taking a block and all those smaller, `take` in all, keeps the next one out of reach. */
static bool is_safe(const Zeckendorf *blocks, size_t block, Number take)
{
    return block == 0 || blocks->terms[block - 1] > 2 * take;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    const Zeckendorf blocks = most_of(part) == 0 ? (Zeckendorf){0} : blocks_of(part, misere);
    Number take = 0;
    for (size_t block = blocks.count; block-- > 0;) {
        take += blocks.terms[block];
        if (take <= most_of(part) && is_safe(&blocks, block, take)) {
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

/* NULL if the heap is out of reach. */
static const FibonacciValues *values_for(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_values, destroy_values};
    if (heap_of(part) > FIBONACCI_VALUES_MAX_HEAP) {
        solver_refuse(solver,
                      _("Fibonacci Nim has values, and so can join a sum, only up to %s stones."),
                      NUMERAL(FIBONACCI_VALUES_MAX_HEAP));
        return NULL;
    }
    FibonacciValues *values = solver_memo(solver, &kind, "", part);
    return fibonacci_values_reach(values, heap_of(part), solver_budget(solver)) ? values : NULL;
}

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *result)
{
    const FibonacciValues *values = values_for(solver, part);
    if (values != NULL) {
        *result = fibonacci_value(values, heap_of(part), most_of(part));
    }
    return values != NULL;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term UNUSED, Number target,
                           MoveList *list)
{
    const FibonacciValues *values = values_for(solver, part);
    for (Number take = 1; values != NULL && take <= most_of(part); take++) {
        if (fibonacci_value(values, heap_of(part) - take, 2 * take) == target &&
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
        deal_option(part, OPTION_MAX, 2, heap_of(part) / 2, random);
    }
}

/* "20 = 13 + 5 + 2", and the same blocks on the heap, the largest lowest. */
static void show_blocks(const Zeckendorf *blocks, Number aside, Explanation *why)
{
    Text sum = {0};
    Number top = aside;
    for (size_t block = 0; block < blocks->count; block++) {
        const Number size = blocks->terms[block];
        text_printf(&sum, "%s%s", block == 0 ? "" : " + ", NUMERAL(size));
        explanation_mark(why, (Mark){.kind = MARK_GROUPS,
                                     .first = top + 1,
                                     .last = top + size,
                                     .step = size,
                                     .note = numeral_of(size)});
        top += size;
    }
    if (blocks->count == 1) {
        explanation_say(why, _("%s is a Fibonacci number, so it is a single block."),
                        text_string(&sum));
    } else {
        explanation_say(why, "%s = %s", NUMERAL(top - aside), text_string(&sum));
    }
    text_free(&sum);
}

static void judge_smallest_block(const Zeckendorf *blocks, Number most, Explanation *why)
{
    const Number smallest = blocks->terms[blocks->count - 1];
    if (smallest > most) {
        explanation_say(why,
                        _("The smallest block, %s, is out of reach: the limit is %s. Whatever is "
                          "taken, the reply can take the smallest block that is left."),
                        NUMERAL(smallest), NUMERAL(most));
    } else if (blocks->count == 1) {
        explanation_say(why, _("The limit is %s, so the whole block can be taken."), NUMERAL(most));
    } else {
        explanation_say(why,
                        _("The smallest block, %s, is within the limit of %s. After it is taken, "
                          "the reply may take only %s, too few for the next block, %s."),
                        NUMERAL(smallest), NUMERAL(most), NUMERAL(2 * smallest),
                        NUMERAL(blocks->terms[blocks->count - 2]));
    }
}

/* Taking several blocks at once may win as well. */
static void tabulate_takes(const Zeckendorf *blocks, Number most, Explanation *why)
{
    Number take = blocks->terms[blocks->count - 1];
    if (blocks->count < 3 || take + blocks->terms[blocks->count - 2] > most) {
        return;
    }
    explanation_say(why, _("Taking more blocks is safe only if the reply still falls short."));
    explanation_table(why, 3);
    explanation_cell(why, false, "%s", C_("Fibonacci Nim", "take"));
    explanation_cell(why, false, "%s", C_("Fibonacci Nim", "reply"));
    explanation_cell(why, false, "%s", C_("Fibonacci Nim", "next block"));
    for (size_t block = blocks->count - 1;
         block > 0 && take <= most && blocks->count - block <= MAX_TAKES_SHOWN;
         take += blocks->terms[--block]) {
        const bool safe = is_safe(blocks, block, take);
        explanation_cell(why, safe, "%s", NUMERAL(take));
        explanation_cell(why, safe, "%s", NUMERAL(2 * take));
        explanation_cell(why, safe, "%s %s", safe ? "<" : ">=", NUMERAL(blocks->terms[block - 1]));
    }
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    if (misere) {
        explanation_idea(why, _("Set the last stone aside. Cut the rest into blocks of 1, 2, 3, 5, "
                                "8, 13 ..., always the largest that fits. To win, take the "
                                "smallest block."));
    } else {
        explanation_idea(why, _("Cut the heap into blocks of 1, 2, 3, 5, 8, 13 ..., always the "
                                "largest that fits. To win, take the smallest block."));
    }
    const Zeckendorf blocks = blocks_of(part, misere);
    if (blocks.count == 0) {
        explanation_say(why, _("Only the last stone is left, and it must be taken."));
        return;
    }
    show_blocks(&blocks, misere, why);
    judge_smallest_block(&blocks, most_of(part), why);
    tabulate_takes(&blocks, most_of(part), why);
}

/* Whether the move takes the smallest few blocks exactly; `safe` then says if that was wise. */
static bool takes_whole_blocks(const Part *before, const Move *move, bool misere, bool *safe)
{
    const Zeckendorf blocks = blocks_of(before, misere);
    Number take = 0;
    for (size_t block = blocks.count; block-- > 0;) {
        take += blocks.terms[block];
        if (take == move->picks[0].at) {
            *safe = is_safe(&blocks, block, take);
            return true;
        }
    }
    return false;
}

static bool ignores_misere(const Part *before, const Move *move, const Part *after UNUSED,
                           bool misere)
{
    bool safe = false;
    return misere && takes_whole_blocks(before, move, false, &safe) && safe;
}

static bool gives_a_block_away(const Part *before, const Move *move, const Part *after UNUSED,
                               bool misere)
{
    bool safe = false;
    return takes_whole_blocks(before, move, misere, &safe) && !safe;
}

static bool leaves_a_fibonacci_number(const Part *before UNUSED, const Move *move UNUSED,
                                      const Part *after, bool misere)
{
    return heap_of(after) > (Number)misere && zeckendorf_is_one_term(heap_of(after) - misere);
}

static const Fallacy fallacies[] = {
    {N_("That move would win if the last stone won, but here it loses. Set one stone aside before "
        "you cut the blocks."),
     ignores_misere},
    {N_("That move takes whole blocks, but so much that the reply can take the next block. Taking "
        "just the smallest block is always safe."),
     gives_a_block_away},
    {N_("That move leaves a single Fibonacci block, which wins only if the reply cannot take it "
        "whole. The reply may take twice as much as you did."),
     leaves_a_fibonacci_number},
    {0},
};

const Ruleset fibonacci_rules = {
    .name = "fibonacci",
    .aliases = (const char *const[]){"fibonacci-nim", "fib", "斐波那契", "斐波那契博弈",
                                     "斐波那契尼姆", "斐波那契nim", NULL},
    .example = "fibonacci 20",
    .title = N_("Fibonacci Nim"),
    .rule = N_("Take at most twice as many as the last take."),
    .goal = N_("Whoever takes the last stone wins."),
    .misere_goal = N_("Whoever takes the last stone loses."),
    .details = N_("There is one heap. The first move may take any number, but not all. After "
                  "that, each move takes at least 1 and at most twice as many as the move before."),
    .move_help = N_("\"A 3\" takes 3 from heap A."),
    .word_rule = word_rule,
    .traits = TRAIT_MISERE_FORMULA,
    .options = {[OPTION_MAX] = {.name = "max"}},
    .piece_count = 1,
    .settle = settle,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .word_move = word_move,
    .value = value,
    .moves_to_value = moves_to_value,
    .outcome = outcome,
    .winning_moves = winning_moves,
    .axes = 1,
    .look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .deal = deal,
    .explain = explain,
    .fallacies = fallacies,
};
