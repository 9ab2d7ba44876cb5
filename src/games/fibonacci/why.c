/* How Fibonacci Nim is taught. */
#include "games/fibonacci/fibonacci.h"

#include "base/i18n.h"

enum {
    MAX_TAKES_SHOWN = 6
};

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
    EXPLANATION_TABLE(why, C_("Fibonacci Nim", "take"), C_("Fibonacci Nim", "reply"),
                      C_("Fibonacci Nim", "next block"));
    for (size_t block = blocks->count - 1;
         block > 0 && take <= most && blocks->count - block <= MAX_TAKES_SHOWN;
         take += blocks->terms[--block]) {
        const bool safe = fibonacci_is_safe(blocks, block, take);
        explanation_number(why, safe, take);
        explanation_number(why, safe, 2 * take);
        explanation_cell(why, safe, "%s %s", safe ? "<" : ">=", NUMERAL(blocks->terms[block - 1]));
    }
}

void fibonacci_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    if (misere) {
        explanation_idea(why, _("Set the last stone aside. Cut the rest into blocks of 1, 2, 3, 5, "
                                "8, 13 ..., always the largest that fits. To win, take the "
                                "smallest block."));
    } else {
        explanation_idea(why, _("Cut the heap into blocks of 1, 2, 3, 5, 8, 13 ..., always the "
                                "largest that fits. To win, take the smallest block."));
    }
    const Zeckendorf blocks = fibonacci_blocks(part, misere);
    if (blocks.count == 0) {
        explanation_say(why, _("Only the last stone is left, and it must be taken."));
        return;
    }
    show_blocks(&blocks, misere, why);
    judge_smallest_block(&blocks, fibonacci_limit(part), why);
    tabulate_takes(&blocks, fibonacci_limit(part), why);
}

/* Whether the move takes the smallest few blocks exactly; `safe` then says if that was wise. */
static bool takes_whole_blocks(const Part *before, const Move *move, bool misere, bool *safe)
{
    const Zeckendorf blocks = fibonacci_blocks(before, misere);
    Number take = 0;
    for (size_t block = blocks.count; block-- > 0;) {
        take += blocks.terms[block];
        if (take == move->picks[0].at) {
            *safe = fibonacci_is_safe(&blocks, block, take);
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
    return fibonacci_heap(after) > (Number)misere &&
           zeckendorf_is_one_term(fibonacci_heap(after) - misere);
}

const Fallacy fibonacci_fallacies[] = {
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
