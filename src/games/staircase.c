/*
 * Staircase Nim: move any number of stones one step down. Below step 1 they are out of play.
 *
 * Steps 1, 3, 5 ... are Nim heaps. Every move changes exactly one of them: a move from an odd step
 * shrinks it at will, and a move onto one is undone by passing the same stones on. The game is
 * tame, because while the odd steps are empty any stone that is left can make a heap of 1.
 */
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/common/tame.h"
#include "solve/explain.h"

/* Pieces count from 0, so the odd steps are the even pieces, and term t is piece 2t. */

static bool normalise(Part *part, Error *error)
{
    return heap_total(part) <= NUMBER_MAX ||
           FAIL_LIMIT(error, _("A staircase may hold at most 10^18 stones in all, since "
                               "they can gather on one step."));
}

static void apply(Part *part, const Move *move)
{
    const Pick pick = move->picks[0];
    heap_take(part, move);
    if (pick.item > 0) {
        part->numbers.items[pick.item - 1] += pick.at;
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    heap_refuse(part, move, error);
    if (move->picks[0].at < 1) {
        REFUSE(error, _("Move at least 1: passing is not allowed."));
    }
}

enum {
    FORM_TO_GROUND,
    FORM_TO_STEP
};

static bool read_onto_step(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = move_make(typed->pieces[0], typed->numbers[0]);
    return typed->pieces[1] + 1 == typed->pieces[0];
}

static const MoveForm forms[] = {
    [FORM_TO_GROUND] = {"{pick}", .instruction = N_("Move {n} from {piece} down to the ground."),
                        .report = N_("{who} moved {n} from {piece} down to the ground.")},
    [FORM_TO_STEP] = {.instruction = N_("Move {n} from {piece} down to {below}."),
                      .report = N_("{who} moved {n} from {piece} down to {below}.")},
    {.pattern = N_("{pick} down")},
    {.pattern = "{n} down {piece}"},
    {N_("{pick} to {label}"), .read = read_onto_step},
    {0},
};

static void fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    if (move->picks[0].item > 0) {
        blanks->form = FORM_TO_STEP;
        blanks_fill(blanks, "{below}", PIECE_LABEL(part, move->picks[0].item - 1));
    }
}

static size_t term_count(const Part *part)
{
    return (part->numbers.count + 1) / 2;
}

static bool value(Solver *solver UNUSED, const Part *part, size_t term, Number *result)
{
    *result = part_number(part, 2 * term);
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term, Number target,
                           MoveList *list)
{
    const size_t step = 2 * term;
    const Number wanted = target - part_number(part, step);
    if (wanted < 0) {
        move_list_add_pick(list, step, -wanted);
    } else if (step + 1 < part->numbers.count && wanted <= part_number(part, step + 1)) {
        move_list_add_pick(list, step + 1, wanted);
    }
    return true;
}

static void say_example(const Part *part, Refill example, Explanation *why)
{
    const size_t step = 2 * example.term;
    if (example.target > 0) {
        explanation_say(why, _("Unlike a Nim heap, a step can grow: %s can fill %s up to %s."),
                        PIECE_LABEL(part, step + 1), PIECE_LABEL(part, step),
                        NUMERAL(example.target));
    } else {
        explanation_caption(
            why,
            _("A move from an even step is easy to answer. If one player moves stones "
              "from %s to %s, the other moves just as many on down from %s, and the "
              "table is as it was."),
            PIECE_LABEL(part, step + 1), PIECE_LABEL(part, step), PIECE_LABEL(part, step));
    }
}

static void name_step(const Part *part, size_t term, Text *name)
{
    text_printf(name, _("%s (step %s)"), PIECE_LABEL(part, 2 * term), NUMERAL(2 * term + 1));
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why, misere
                             ? _("This is misere Nim in disguise. Steps 1, 3, 5 ... are the heaps, "
                                 "and stones on the even steps do not count.")
                             : _("This is Nim in disguise. Steps 1, 3, 5 ... are the heaps, and "
                                 "stones on the even steps do not count."));
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    const Refill example = tame_find_refill(part, part_number, 0, 1, misere);
    explain_terms(solver, part, misere, name_step, example.term, why);
    if (example.term != NO_TERM) {
        say_example(part, example, why);
    }
    for (size_t step = 0; step < part->numbers.count; step++) {
        explanation_mark_item(why, step % 2 == 0 ? MARK_KEY : MARK_IDLE, step);
    }
}

static NimTally even_steps(const Part *part)
{
    return tame_tally(part, part_number, 1, 2);
}

static bool counts_even_steps(const Blunder *blunder)
{
    return tame_seems_to_win(even_steps, blunder);
}

static bool counts_every_step(const Blunder *blunder)
{
    return tame_seems_to_win(tame_every_piece, blunder);
}

static const Fallacy fallacies[] = {
    {fallacy_ignored_misere_nim, fallacy_ignores_misere},
    {N_("That move balances the even steps. It is the odd steps that count: 1, 3, 5 ... from the "
        "ground up."),
     counts_even_steps},
    {N_("That move balances all the steps, as if each were a Nim heap. Only the odd steps count."),
     counts_every_step},
    {0},
};

const Ruleset staircase_rules = {
    .name = "staircase",
    .example = "staircase 2 1 3",
    .traits = TRAIT_TAME,
    .normalise = normalise,
    .offer = heap_offer_any,
    .apply = apply,
    .refuse = refuse,
    .forms = forms,
    .fill_form = fill_form,
    .words = {.names = N_("staircase|stairs"),
              .title = N_("Staircase Nim"),
              .rule = N_("Move any number of stones down to the next step."),
              .details = N_("Choose a step, and move as many of its stones as you like to the step "
                            "below. Stones that reach the ground are out of play."),
              .move_help = N_("\"B 2\" moves 2 stones down from step B.")},
    .theory = {.term_count = term_count,
               .value = value,
               .moves_to_value = moves_to_value,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_STAIRS, COUNTER_STONE, GESTURE_PLAIN},
                     .deals = {.count = {3, 5, 7}, .range = {{1, 3}, {1, 4}, {1, 7}}}},
};
