/*
 * The auction: raise the bid by 1 to `max`, until it reaches or passes the price.
 *
 * This is Bash's game on the distance to the price, in normal and misere play alike. A raise that
 * passes the price ends the game just as one that meets it does, so it adds no new option.
 */
#include "games/bash/countdown.h"
#include "games/common/fallacies.h"

static void word_rule(const Part *part, Text *text)
{
    text_printf(text, _("Raise the bid by at most %s."), NUMERAL(countdown_most(part)));
}

static void offer(const Part *part, const Move *held UNUSED, size_t item UNUSED, Offers *offers)
{
    if (race_distance(part) > 0) {
        offers_add(offers, 1, countdown_most(part));
    }
}

static void apply(Part *part, const Move *move)
{
    race_go_to(part, race_place(part) + move->picks[0].at);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    if (race_distance(part) == 0) {
        REFUSE(error, _("This auction is over."));
    } else if (move->picks[0].at < 1) {
        REFUSE(error, _("The bid is %s already. You must go higher."), NUMERAL(race_place(part)));
    } else if (move->picks[0].at > countdown_most(part)) {
        REFUSE(error, _("You may raise by at most %s, to %s."), NUMERAL(countdown_most(part)),
               NUMERAL(race_place(part) + countdown_most(part)));
    }
}

static bool read_new_bid(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(0, typed->numbers[0] - race_place(part));
    return true;
}

static bool read_raise(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = move_make(0, typed->numbers[0]);
    return true;
}

static const MoveForm forms[] = {
    {N_("{piece} (to|raise to|bid|bid to) {n}"), .read = read_new_bid},
    {.pattern = N_("{piece} (+|by|raise|raise by) {n}")},
    {"{pick}", .instruction = N_("Raise the bid by {n}, to {bid}."),
     .report = N_("{who} raised the bid by {n}, to {bid}."), .read_sentence = read_raise},
    {0},
};

static void fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    blanks_fill(blanks, "{bid}", NUMERAL(race_place(part) + move->picks[0].at));
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED,
                           Number target, MoveList *list)
{
    Number raise = countdown_step_to(race_distance(part), countdown_most(part), target);
    const Number last = raise == race_distance(part) ? countdown_most(part) : raise;
    while (raise > 0 && raise <= last && move_list_add_pick(list, 0, raise)) {
        raise++;
    }
    return true;
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why,
                    misere ? _("Any raise can be answered so that the two add up to %s. So count "
                               "back from one below the price to find the safe bids.")
                           : _("Any raise can be answered so that the two add up to %s. So count "
                               "back from the price to find the safe bids."),
                    NUMERAL(countdown_most(part) + 1));
}

static const char *format_of_safe_bids(Number count)
{
    return P_("Counting back in steps of %s, the only safe bid left is %s.",
              "Counting back in steps of %s, the safe bids are: %s.", count);
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    static const RaceWords words = {
        .safe_places = format_of_safe_bids,
        .in_reach = N_("The bid is %s, so a raise of %s reaches the safe bid %s."),
        .out_of_reach = N_("The bid is on %s already. The next safe bid, %s, is just out of reach, "
                           "so the other player gets it."),
        .cornered = N_("The bid is on %s already, so any raise reaches the price."),
    };
    race_explain(part, misere, &words, why);
}

static const Fallacy fallacies[] = {
    {N_("That bid would be safe if reaching the price won, but here it loses. Count back from one "
        "below the price."),
     fallacy_ignores_misere},
    {N_("That bid counts the safe steps up from 0. They are counted back from the end."),
     race_counts_from_zero},
    {N_("That bid counts back in steps of the largest raise. A step is one more than that: a "
        "raise and its answer together."),
     race_counts_back_by_max},
    {0},
};

const Ruleset auction_rules = {
    .name = "auction",
    .example = "auction max=3 10",
    .family = "nim",
    .traits = TRAIT_TAME,
    .options = {[COUNTDOWN_MAX] = {.name = "max", .required = true, .least = 1},
                [COUNTDOWN_PLACE] = {.name = "bid", .varies = true}},
    .piece_count = 1,
    .normalise = race_normalise,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .forms = forms,
    .fill_form = fill_form,
    .words = {.names = N_("auction|public-sale"),
              .title = N_("The auction"),
              .rule = N_("Raise the bid, but by no more than the limit."),
              .goal = N_("Whoever reaches the price wins."),
              .misere_goal = N_("Whoever reaches the price loses."),
              .details = N_("The bid starts at 0, and the players raise it in turn. The auction "
                            "ends when the bid reaches or passes the price."),
              .formula =
                  N_("A bid is safe when its distance to the price is a multiple of max + 1."),
              .tabled = N_("Each number is a price, before any bid."),
              .counted_back = N_("Each number is a bid, from the price down."),
              .move_help = N_("\"A 3\" raises the bid by 3, and \"A to 7\" raises it to 7."),
              .word_rule = word_rule},
    .theory = {.value = race_value,
               .moves_to_value = moves_to_value,
               .sequence = countdown_sequence,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_TRACK, COUNTER_COIN, GESTURE_PLAIN},
                     .amend_scene = race_amend_scene,
                     .deal = race_deal,
                     .edit = race_edit,
                     .axes = 1,
                     .count_back = race_count_back},
};
