/*
 * Ruler: turn a run of adjacent coins, the rightmost from heads to tails.
 *
 * The head at place n is worth the largest power of two that divides n, like the marks on a ruler
 * (Berlekamp, Conway and Guy, Winning Ways). The first n values XOR to n's Gray code, which differs
 * for every n; so a head has at most one move to each value, found by undoing the code.
 */
#include "base/i18n.h"
#include "games/common/coins.h"
#include "rules/move_text.h"

enum {
    RUN_ENDS = 2
};

static void offer(const Part *part, const Move *held, size_t coin, Offers *offers)
{
    coins_offer(part, held, coin, RUN_ENDS, offers);
}

static void apply(Part *part, const Move *move)
{
    coins_turn(part, move->picks[0].item, move->picks[move->count - 1].item);
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    coins_write_picks(part, move, "-", text);
}

/* "B-D" or "B D"; or every coin of the run, "B C D". */
static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    Move named = {0};
    do {
        reader_word(reader, "-|..|~|到|至|翻转|翻");
    } while (coins_read_pick(part, reader, &named) || reader_word(reader, "turn|flip|to"));
    if (named.count == 0) {
        return false;
    }
    const size_t first = named.picks[0].item;
    const size_t last = named.picks[named.count - 1].item;
    move_add_pick(move, first, 1);
    move_add_pick(move, last, 1);
    return named.count <= RUN_ENDS || named.count == last - first + 1;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Label first = label_of(part->first_label + move->picks[0].item);
    const Label last = label_of(part->first_label + move->picks[move->count - 1].item);
    if (move->count == 1 && who == NULL) {
        text_printf(text, _("Turn just coin %s."), first.text);
    } else if (move->count == 1) {
        text_printf(text, _("%s turned just coin %s."), who, first.text);
    } else if (who == NULL) {
        text_printf(text, _("Turn the coins from %s to %s."), first.text, last.text);
    } else {
        text_printf(text, _("%s turned the coins from %s to %s."), who, first.text, last.text);
    }
}

static bool value(Solver *solver UNUSED, const Part *part, size_t coin, Number *result)
{
    const Number place = (Number)coin + 1;
    *result = part_number(part, coin) * (place & -place);
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t coin, Number target,
                           MoveList *list)
{
    Number first = (Number)coin;
    for (Number rest = target; rest != 0; rest /= 2) {
        first ^= rest;
    }
    if (part_number(part, coin) != 0 && first <= (Number)coin) {
        Move move = move_make(coin, 1);
        move_add_pick(&move, (size_t)first, 1);
        move_list_add(list, &move);
    }
    return true;
}

static void explain(Solver *solver, const Part *part, bool misere UNUSED, Explanation *why)
{
    explanation_idea(why, _("Each head acts like a Nim heap. From the left the heaps are 1, 2, 1, "
                            "4, 1, 2, 1, 8 ..., like the marks on a ruler."));
    coins_explain_heads(solver, part, why);
}

const Ruleset ruler_rules = {
    .name = "ruler",
    .example = "ruler hthht",
    .traits = TRAIT_MULTI_PICK,
    .read_piece = coins_read,
    .write_pieces = coins_write,
    .normalise = coins_settle,
    .offer = offer,
    .is_complete = coins_is_complete,
    .apply = apply,
    .refuse = coins_refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"ruler game", "尺子", "尺子游戏", "直尺游戏", NULL},
    .words.title = N_("Ruler"),
    .words.rule = N_("Turn a run of coins; the rightmost must be heads."),
    .words.goal = N_("Leaving all tails wins."),
    .words.misere_goal = N_("Leaving all tails loses."),
    .words.details =
        N_("Turn over one coin, or any number of coins that lie side by side. The rightmost "
           "of them must go from heads to tails; the others may go either way."),
    .words.move_help = N_("\"B-D\" turns coins B, C and D."),
    .theory.term_count = part_piece_count,
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.explain = explain,
    .presentation.axes = 1,
    .presentation.tabulate = coins_tabulate,
    .presentation.look = {SCENE_COINS, COUNTER_COIN, GESTURE_RUN},
    .presentation.deal = coins_deal,
};
