/*
 * The auction: raise the bid by 1 to `max`, until it reaches or passes the price.
 *
 * This is Bash's game on the distance to the price, in normal and misere play alike. A raise that
 * passes the price ends the game just as one that meets it does, so it adds no new option.
 */
#include "games/bash/countdown.h"
#include "games/common/fallacies.h"
#include "rules/deal.h"

enum {
    OPTION_MAX,
    OPTION_BID,
    MAX_BIDS_LISTED = 7,
};

static Number most_of(const Part *part)
{
    return part->options[OPTION_MAX];
}

static Number bid_of(const Part *part)
{
    return part->options[OPTION_BID] == OPTION_UNSET ? 0 : part->options[OPTION_BID];
}

static Number price_of(const Part *part)
{
    return part_number(part, 0);
}

static Number distance_of(const Part *part)
{
    return price_of(part) - bid_of(part);
}

/* A bid of 0 is not printed. */
static void set_bid(Part *part, Number bid)
{
    bid = MIN(bid, price_of(part));
    part->options[OPTION_BID] = bid == 0 ? OPTION_UNSET : bid;
}

static bool normalise(Part *part, Error *error UNUSED)
{
    set_bid(part, bid_of(part));
    return true;
}

static EditResult edit(Part *part, Edit *change, Error *error UNUSED)
{
    if (change->kind != EDIT_TOUCH) {
        return EDIT_AS_USUAL;
    }
    set_bid(part, change->place);
    return EDIT_MADE;
}

static void word_rule(const Part *part, Text *text)
{
    text_printf(text, _("Raise the bid by at most %s."), NUMERAL(most_of(part)));
}

static void offer(const Part *part, const Move *held UNUSED, size_t item UNUSED, Offers *offers)
{
    if (distance_of(part) > 0) {
        offers_add(offers, 1, most_of(part));
    }
}

static void apply(Part *part, const Move *move)
{
    set_bid(part, bid_of(part) + move->picks[0].at);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    if (distance_of(part) == 0) {
        REFUSE(error, _("This auction is over."));
    } else if (move->picks[0].at < 1) {
        REFUSE(error, _("The bid is %s already. You must go higher."), NUMERAL(bid_of(part)));
    } else if (move->picks[0].at > most_of(part)) {
        REFUSE(error, _("You may raise by at most %s, to %s."), NUMERAL(most_of(part)),
               NUMERAL(bid_of(part) + most_of(part)));
    }
}

static bool read_new_bid(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(0, typed->numbers[0] - bid_of(part));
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
    blanks_fill(blanks, "{bid}", NUMERAL(bid_of(part) + move->picks[0].at));
}

static bool value(Solver *solver UNUSED, const Part *part, size_t term UNUSED, Number *result)
{
    *result = bash_value(distance_of(part), most_of(part));
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED,
                           Number target, MoveList *list)
{
    Number raise = countdown_step_to(distance_of(part), most_of(part), target);
    const Number last = raise == distance_of(part) ? most_of(part) : raise;
    while (raise > 0 && raise <= last && move_list_add_pick(list, 0, raise)) {
        raise++;
    }
    return true;
}

static void amend_scene(const Part *part, size_t variant UNUSED, Scene *scene)
{
    scene->items.items[0].size = bid_of(part);
    scene->goal = price_of(part);
}

static void deal(Part *part, Size size, Random *random)
{
    deal_option(part, OPTION_MAX, 2 + (Number)size, 3 + 2 * (Number)size, random);
    const Number round = MIN(most_of(part) + 1, NUMBER_MAX / 6);
    const Number nearest = bid_of(part) + (2 + (Number)size) * round;
    deal_numbers(part, 1, MIN(nearest, NUMBER_MAX), MIN(nearest + 2 * round - 1, NUMBER_MAX),
                 random);
}

static Number count_back(Part *part, Number distance)
{
    const Number bid = price_of(part) - distance;
    set_bid(part, MAX(bid, 0));
    return bid;
}

/* Downwards, as one finds them. A long list loses its middle, but never the two nearest the bid. */
static void say_safe_bids(Number lowest, Number highest, Number round, Explanation *why)
{
    Text bids = {0};
    text_add(&bids, NUMERAL(highest));
    Number listed = 1;
    for (Number bid = highest - round; bid >= lowest; bid -= round) {
        if (++listed == MAX_BIDS_LISTED - 2 && bid - lowest > 2 * round) {
            text_add(&bids, ", ...");
            bid = lowest + round;
        }
        text_printf(&bids, ", %s", NUMERAL(bid));
    }
    explanation_say(why,
                    P_("Counting back in steps of %s, the only safe bid left is %s.",
                       "Counting back in steps of %s, the safe bids are: %s.", listed),
                    NUMERAL(round), text_string(&bids));
    text_free(&bids);
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why,
                    misere ? _("Any raise can be answered so that the two add up to %s. So count "
                               "back from one below the price to find the safe bids.")
                           : _("Any raise can be answered so that the two add up to %s. So count "
                               "back from the price to find the safe bids."),
                    NUMERAL(most_of(part) + 1));
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    const Number round = most_of(part) + 1;
    const Number bid = bid_of(part);
    const Number highest = price_of(part) - misere;
    const Number lowest = bid + (highest - bid) % round;
    say_safe_bids(lowest, highest, round, why);
    if (lowest > bid) {
        explanation_say(why, _("The bid is %s, so a raise of %s reaches the safe bid %s."),
                        NUMERAL(bid), NUMERAL(lowest - bid), NUMERAL(lowest));
    } else if (lowest < highest) {
        explanation_say(why,
                        _("The bid is on %s already. The next safe bid, %s, is just out of reach, "
                          "so the other player gets it."),
                        NUMERAL(bid), NUMERAL(bid + round));
    } else {
        explanation_say(why, _("The bid is on %s already, so any raise reaches the price."),
                        NUMERAL(bid));
    }
    if (lowest < highest) {
        countdown_explain_answers(most_of(part), why);
    }
    explanation_mark_every(why, MARK_SAFE, 0, lowest, highest, round);
}

static bool counts_from_zero(const Blunder *blunder)
{
    return distance_of(blunder->before) > most_of(blunder->before) &&
           bash_value(bid_of(blunder->after), most_of(blunder->after)) == 0;
}

static bool counts_back_by_max(const Blunder *blunder)
{
    return distance_of(blunder->before) % most_of(blunder->before) != (Number)blunder->misere &&
           distance_of(blunder->after) % most_of(blunder->after) == (Number)blunder->misere;
}

static const Fallacy fallacies[] = {
    {N_("That bid would be safe if reaching the price won, but here it loses. Count back from one "
        "below the price."),
     fallacy_ignores_misere},
    {N_("That bid counts the safe steps up from 0. They are counted back from the end."),
     counts_from_zero},
    {N_("That bid counts back in steps of the largest raise. A step is one more than that: a "
        "raise and its answer together."),
     counts_back_by_max},
    {0},
};

const Ruleset auction_rules = {
    .name = "auction",
    .example = "auction max=3 10",
    .family = "nim",
    .traits = TRAIT_TAME,
    .options = {[OPTION_MAX] = {.name = "max", .required = true, .least = 1},
                [OPTION_BID] = {.name = "bid", .varies = true}},
    .piece_count = 1,
    .normalise = normalise,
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
    .theory = {.value = value,
               .moves_to_value = moves_to_value,
               .sequence = countdown_sequence,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_TRACK, COUNTER_COIN, GESTURE_PLAIN},
                     .amend_scene = amend_scene,
                     .deal = deal,
                     .edit = edit,
                     .axes = 1,
                     .count_back = count_back},
};
