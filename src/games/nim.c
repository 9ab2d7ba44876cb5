/*
 * Nim: take any number of stones from one heap.
 *
 * Bouton (1901): the player to move loses exactly when the heaps XOR to 0. Any move changes the
 * XOR, and a non-zero XOR can be cleared from any heap that has its top bit. Misere play is the
 * same until no heap exceeds 1; from then on, the player to move wins if the 1s are even in number.
 */
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/common/tame.h"

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t heap, Number target,
                           MoveList *list)
{
    heap_list_take(list, heap, part_number(part, heap) - target);
    return true;
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why, misere ? _("Play as in Nim until just one heap has more than 1 stone. "
                                    "Then leave only single stones, an odd number of them.")
                                : _("Split each heap into 1, 2, 4, 8 ..., using each size at most "
                                    "once. To win, leave an even number of every size."));
}

const Ruleset nim_rules = {
    .name = "nim",
    .example = "nim 3 4 5",
    .family = "nim",
    .traits = TRAIT_INDEPENDENT | TRAIT_TAME,
    .offer = heap_offer_any,
    .apply = heap_take,
    .refuse = heap_refuse,
    .forms = heap_forms,
    .words = {.names = N_("nim|matchsticks|matches"),
              .misere_name = N_("anti-nim"),
              .title = N_("Nim"),
              .misere_title = N_("Reverse Nim"),
              .rule = N_("Take any number of stones from one heap."),
              .goal = N_("Whoever takes the last stone wins."),
              .misere_goal = N_("Whoever takes the last stone loses."),
              .formula = N_(
                  "Heaps are safe when they XOR to 0. Two heaps do so just when they are equal."),
              .move_help = N_("\"B 3\" takes 3 from heap B.")},
    .theory = {.value = heap_size_as_value,
               .moves_to_value = moves_to_value,
               .idea = idea,
               .explain = tame_explain_pieces,
               .fallacies = fallacies_of_nim},
    .presentation = {.deals = {.count = {3, 4, 6}, .range = {{1, 5}, {1, 9}, {1, 15}}}, .axes = 1},
};
