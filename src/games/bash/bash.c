/*
 * Bash's game: take 1 to `max` stones from one heap.
 *
 * A heap is worth its remainder after division by max + 1: a move can reach every smaller
 * remainder, and cannot keep the same one. The game is tame, which is to say that the remainders
 * are Nim heaps in misere play too, because an unfinished heap worth 0 can also be made worth 1.
 */
#include "games/bash/countdown.h"
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/common/tame.h"
#include "games/take_break/take_set.h"
#include "rules/deal.h"
#include "rules/legal_moves.h"
#include "solve/explain.h"

enum {
    OPTION_MIN = COUNTDOWN_MAX + 1 /* unset once it is settled */
};

extern const Ruleset subtract_rules;

static Number remainder_of(const Part *part, size_t heap)
{
    return bash_value(part_number(part, heap), countdown_most(part));
}

/* With a least take above 1 a heap can get stuck, and it is a subtraction game. */
static bool settle_options(Part *part, Error *error)
{
    const TakeRange range = {part->options[OPTION_MIN], countdown_most(part)};
    part->options[OPTION_MIN] = OPTION_UNSET;
    if (range.least <= 1) {
        return true;
    }
    if (range.most < range.least) {
        return FAIL(error, _("min=%s needs a max= that is at least as large."),
                    NUMERAL(range.least));
    }
    part->options[COUNTDOWN_MAX] = OPTION_UNSET;
    part->rules = &subtract_rules;
    take_set_range(part, range);
    return true;
}

static void word_rule(const Part *part, Text *text)
{
    text_printf(text,
                P_("Take %s stone from one heap.", "Take 1 to %s stones from one heap.",
                   countdown_most(part)),
                NUMERAL(countdown_most(part)));
}

static void offer(const Part *part, const Move *held UNUSED, size_t heap, Offers *offers)
{
    offers_add(offers, 1, MIN(part_number(part, heap), countdown_most(part)));
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    heap_refuse(part, move, error);
    if (move->picks[0].at > countdown_most(part) &&
        part_number(part, move->picks[0].item) > countdown_most(part)) {
        REFUSE(error, _("You may take at most %s at a time."), NUMERAL(countdown_most(part)));
    }
}

static bool value(Solver *solver UNUSED, const Part *part, size_t heap, Number *result)
{
    *result = remainder_of(part, heap);
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t heap, Number target,
                           MoveList *list)
{
    heap_list_take(list, heap,
                   countdown_step_to(part_number(part, heap), countdown_most(part), target));
    return true;
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number rounds[SIZE_COUNT] = {2, 3, 3};
    deal_option(part, COUNTDOWN_MAX, 2 + (Number)size, 3 + (Number)size, random);
    const Number group = MIN(countdown_most(part) + 1, NUMBER_MAX / 5);
    deal_numbers(part, size == SIZE_LARGE ? 3 : 1, rounds[size] * group,
                 (rounds[size] + 2) * group - 1, random);
}

/* Groups of max + 1, above the first `aside` stones, and what is left over on top. */
static void mark_groups(const Part *part, size_t heap, Number aside, Explanation *why)
{
    const Number size = part_number(part, heap);
    const Number grouped = size - bash_value(size - aside, countdown_most(part));
    explanation_mark_every(why, MARK_GROUPS, heap, aside + 1, grouped, countdown_most(part) + 1);
    explanation_mark_places(why, MARK_EXTRA, heap, grouped + 1, size);
}

static void say_groups(Number stones, Number group, Explanation *why)
{
    const Number count = stones / group;
    if (stones == 0) {
        explanation_say(why, _("Only the last stone is left, and it must be taken."));
    } else if (count == 0) {
        explanation_say(why, _("%s is less than a group, so it can all be taken at once."),
                        NUMERAL(stones));
    } else if (stones % group == 0) {
        explanation_say(why,
                        P_("%s makes exactly %s group of %s. Any take breaks into it, and the "
                           "answer finishes it.",
                           "%s makes exactly %s groups of %s. Any take breaks into one, and the "
                           "answer finishes it.",
                           count),
                        NUMERAL(stones), NUMERAL(count), NUMERAL(group));
    } else {
        explanation_say(why,
                        P_("%s makes %s group of %s, with %s left over. Take what is left over.",
                           "%s makes %s groups of %s, with %s left over. Take what is left over.",
                           count),
                        NUMERAL(stones), NUMERAL(count), NUMERAL(group), NUMERAL(stones % group));
    }
}

static void explain_one_heap(const Part *part, size_t heap, bool misere, Explanation *why)
{
    const Number group = countdown_most(part) + 1;
    const Number counted = part_number(part, heap) - misere;
    if (misere && counted > 0) {
        explanation_say(why, _("Set the last stone aside. That leaves %s."), NUMERAL(counted));
    }
    say_groups(counted, group, why);
    if (counted >= group) {
        countdown_explain_answers(countdown_most(part), why);
    }
    mark_groups(part, heap, misere, why);
}

static void explain_heaps(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    const Shortlist rows = explain_choose_pieces(solver, part, misere);
    EXPLANATION_TABLE(why, "", _("stones"), _("groups"), _("left over"));
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        const Number size = part_number(part, heap);
        if (explanation_shows_row(why, &rows, heap)) {
            EXPLANATION_ROW(why, false, PIECE_LABEL(part, heap), NUMERAL(size),
                            NUMERAL(size / (countdown_most(part) + 1)));
            explanation_number(why, true, remainder_of(part, heap));
        }
        mark_groups(part, heap, 0, why);
    }
    explain_pieces(solver, part, misere, why);
}

static void idea(const Part *part, bool misere, Explanation *why)
{
    const Number group = countdown_most(part) + 1;
    size_t heap = 0;
    if (part_find_lone_item(part, &heap)) {
        explanation_say(why,
                        misere
                            ? _("Any take can be answered so that the two add up to %s. So leave "
                                "whole groups of %s, and one last stone for the other player.")
                            : _("Any take can be answered so that the two add up to %s. So leave "
                                "whole groups of %s, and you will finish each one."),
                        NUMERAL(group), NUMERAL(group));
    } else {
        explanation_say(why,
                        misere
                            ? _("Whole groups of %s do not count: whoever breaks into one sees the "
                                "other player finish it. What is left over plays like misere Nim.")
                            : _("Whole groups of %s do not count: whoever breaks into one sees the "
                                "other player finish it. What is left over plays like Nim."),
                        NUMERAL(group));
    }
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    size_t heap = 0;
    if (part_find_lone_item(part, &heap)) {
        explain_one_heap(part, heap, misere, why);
    } else {
        explain_heaps(solver, part, misere, why);
    }
}

static bool groups_by_max(const Blunder *blunder)
{
    size_t heap = 0;
    return part_find_lone_item(blunder->before, &heap) &&
           part_number(blunder->before, heap) % countdown_most(blunder->before) !=
               (Number)blunder->misere &&
           part_number(blunder->after, heap) % countdown_most(blunder->before) ==
               (Number)blunder->misere;
}

static bool ignores_the_limit(const Blunder *blunder)
{
    return tame_seems_to_win(tame_every_piece, blunder);
}

static bool leaves_an_even_heap(const Blunder *blunder)
{
    size_t heap = 0;
    return !blunder->misere && part_find_lone_item(blunder->before, &heap) &&
           part_number(blunder->after, heap) % 2 == 0;
}

static const Fallacy fallacies[] = {
    {N_("That move would win if the last stone won, but here it loses. Leave one stone over for "
        "the other player."),
     fallacy_ignores_misere},
    {N_("That move counts in groups of the largest take. A group is one more than that: a take "
        "and its answer together."),
     groups_by_max},
    {N_("That move balances the whole heaps, as in Nim. Here only what is left over after the "
        "groups counts."),
     ignores_the_limit},
    {N_("That move leaves an even number, but odd and even do not decide this game. Count in "
        "groups of one more than the largest take."),
     leaves_an_even_heap},
    {0},
};

const Ruleset bash_rules = {
    .name = "bash",
    .example = "bash max=4 15",
    .family = "nim",
    .traits = TRAIT_INDEPENDENT | TRAIT_TAME,
    .options = {[COUNTDOWN_MAX] = {.name = "max", .required = true, .least = 1},
                [OPTION_MIN] = {.name = "min", .least = 1}},
    .settle_options = settle_options,
    .offer = offer,
    .apply = heap_take,
    .refuse = refuse,
    .forms = heap_forms,
    .words = {.names = N_("bash|bachet|matchsticks|matches"),
              .title = N_("Bash's game"),
              .rule = N_("Take a few stones, but no more than the limit."),
              .goal = N_("Whoever takes the last stone wins."),
              .misere_goal = N_("Whoever takes the last stone loses."),
              .formula = N_("One heap is safe when it is a multiple of max + 1. Two are safe when "
                            "they leave the same remainder."),
              .move_help = N_("\"A 3\" takes 3 from heap A."),
              .word_rule = word_rule},
    .theory = {.value = value,
               .moves_to_value = moves_to_value,
               .simplify = heap_sort,
               .sequence = countdown_sequence,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_HEAPS, COUNTER_SLATE, GESTURE_PLAIN}, .deal = deal, .axes = 1},
};
