/*
 * Counting: say the next 1 to `max` numbers, never past the target.
 *
 * This is Bash's game on the numbers still unsaid, in normal and misere play alike. A pick is the
 * last number said and not how many are, so that "9" is typed where a child would say "nine".
 */
#include "games/bash/countdown.h"
#include "games/common/fallacies.h"

enum {
    FORM_ONE,
    FORM_FEW,
    FORM_MANY,
};

enum {
    MOST_LISTED = 4
};

static Number farthest_of(const Part *part)
{
    return race_place(part) + MIN(countdown_most(part), race_distance(part));
}

static void word_rule(const Part *part, Text *text)
{
    const Number most = countdown_most(part);
    if (most == 2) {
        text_add(text, _("Say the next 1 or 2 numbers."));
    } else {
        text_printf(text, P_("Say the next %s number.", "Say the next 1 to %s numbers.", most),
                    NUMERAL(most));
    }
}

static void offer(const Part *part, const Move *held UNUSED, size_t item UNUSED, Offers *offers)
{
    offers_add(offers, race_place(part) + 1, farthest_of(part));
}

static void apply(Part *part, const Move *move)
{
    race_go_to(part, move->picks[0].at);
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Number last = move->picks[0].at;
    if (race_distance(part) == 0) {
        REFUSE(error, _("This count is over."));
    } else if (last <= race_place(part) && last > 0 &&
               race_place(part) + last <= farthest_of(part)) {
        /* Got It is played by naming what is added. */
        REFUSE(error, _("The count is at %s already. To add %s, type \"+%s\"."),
               NUMERAL(race_place(part)), NUMERAL(last), NUMERAL(last));
    } else if (last <= race_place(part)) {
        REFUSE(error, _("The count is at %s already. The next number to say is %s."),
               NUMERAL(race_place(part)), NUMERAL(race_place(part) + 1));
    } else if (farthest_of(part) == race_goal(part)) {
        REFUSE(error, _("You may not count past the target, %s."), NUMERAL(race_goal(part)));
    } else {
        REFUSE(error, _("You may count only as far as %s."), NUMERAL(farthest_of(part)));
    }
}

static bool read_last(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = move_make(0, typed->numbers[0]);
    return true;
}

static bool read_how_many(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(0, race_place(part) + typed->numbers[0]);
    return true;
}

/* The last number alone will do, but of several none may be skipped. */
static bool read_each(const Part *part, const Blanks *typed, Move *move)
{
    const size_t count = typed->number_count;
    for (size_t i = 0; count > 1 && i < count; i++) {
        if (typed->numbers[i] != race_place(part) + 1 + (Number)i) {
            return false;
        }
    }
    *move = move_make(0, typed->numbers[count - 1]);
    return true;
}

static const MoveForm forms[] = {
    [FORM_ONE] = {N_("{piece} (to|up to|count to|count up to) {n}"), read_last,
                  .instruction = N_("Say {n}."), .report = N_("{who} said {n}.")},
    [FORM_FEW] = {.instruction = N_("Say {others} and {n}."),
                  .report = N_("{who} said {others} and {n}.")},
    [FORM_MANY] = {.instruction = N_("Count from {first} to {n}."),
                   .report = N_("{who} counted from {first} to {n}.")},
    {N_("{piece} (+|add|plus|count on) {n}"), .read = read_how_many},
    {N_("{piece} [say] {n} number|numbers"), .read = read_how_many},
    {"{piece} {n}", read_each, .between = N_("say|and")},
    {0},
};

static void fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    const Number first = race_place(part) + 1;
    const Number last = move->picks[0].at;
    blanks->form = last == first ? FORM_ONE : last - first < MOST_LISTED ? FORM_FEW : FORM_MANY;
    blanks_fill(blanks, "{first}", NUMERAL(first));
    blanks_fill(blanks, "{others}", NUMERAL(first));
    for (Number number = first + 1; blanks->form == FORM_FEW && number < last; number++) {
        blanks_fill(blanks, "{others}", C_("between the items of a list", ", "));
        blanks_fill(blanks, "{others}", NUMERAL(number));
    }
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED,
                           Number target, MoveList *list)
{
    const Number step = countdown_step_to(race_distance(part), countdown_most(part), target);
    if (step > 0) {
        move_list_add_pick(list, 0, race_place(part) + step);
    }
    return true;
}

static void idea(const Part *part, bool misere, Explanation *why)
{
    explanation_say(why,
                    misere ? _("Any turn can be answered so that the two make %s numbers. So count "
                               "back from one below the target to find the safe numbers.")
                           : _("Any turn can be answered so that the two make %s numbers. So count "
                               "back from the target to find the safe numbers."),
                    NUMERAL(countdown_most(part) + 1));
}

static const char *format_of_safe_numbers(Number count)
{
    return P_("Counting back in steps of %s, the only safe number left is %s.",
              "Counting back in steps of %s, the safe numbers are: %s.", count);
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    static const RaceWords words = {
        .safe_places = format_of_safe_numbers,
        .in_reach = N_("The count is at %s, so saying %s more reaches the safe number %s."),
        .out_of_reach = N_("The count is on %s already. The next safe number, %s, is just out of "
                           "reach, so the other player gets it."),
        .cornered = N_("The count is on %s already, so only the target is left to say."),
    };
    race_explain(part, misere, &words, why);
}

static const Fallacy fallacies[] = {
    {N_("That number would be safe if saying the target won, but here it loses. Count back from "
        "one below the target."),
     fallacy_ignores_misere},
    {N_("That move counts the safe steps up from 0. They are counted back from the end."),
     race_counts_from_zero},
    {N_("That move counts back in steps of the longest turn. A step is one more than that: a turn "
        "and its answer together."),
     race_counts_back_by_max},
    {0},
};

const Ruleset count_rules = {
    .name = "count",
    .example = "count max=2 10",
    .family = "nim",
    .traits = TRAIT_TAME,
    .options = {[COUNTDOWN_MAX] = {.name = "max", .required = true, .least = 1},
                [COUNTDOWN_PLACE] = {.name = "said", .varies = true}},
    .piece_count = 1,
    .normalise = race_normalise,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .forms = forms,
    .fill_form = fill_form,
    .words = {.names = N_("count|counting|count-to|counting-to"),
              .title = N_("Counting to a target"),
              .rule = N_("Say the next few numbers, up to the limit."),
              .goal = N_("Whoever says the target wins."),
              .misere_goal = N_("Whoever says the target loses."),
              .details = N_("The count starts at 0, so the first number to say is 1. Each player "
                            "goes on where the other stopped. Nobody may count past the target."),
              .notation_help = N_("In \"count max=4 said=18 23\", a turn is at most 4 numbers, the "
                                  "count has reached 18, and the target is 23."),
              .formula = N_("A number is safe to stop on when its distance to the target is a "
                            "multiple of max + 1."),
              .tabled = N_("Each number is a target, before anything is said."),
              .counted_back = N_("Each number is the last one said, from the target down."),
              .move_help = N_("After 7, \"8 9\" says 8 and 9. So do \"9\", \"+2\" and \"A to 9\"."),
              .word_rule = word_rule},
    .theory = {.value = race_value,
               .moves_to_value = moves_to_value,
               .sequence = countdown_sequence,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_TRACK, COUNTER_COIN, GESTURE_COUNT},
                     .amend_scene = race_amend_scene,
                     .deal = race_deal,
                     .edit = race_edit,
                     .axes = 1,
                     .count_back = race_count_back},
};
