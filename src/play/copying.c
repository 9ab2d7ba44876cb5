#include "play/copying.h"

#include "play/pencil.h"
#include "solve/tidy.h"

enum {
    COPIES_THAT_CONVINCE = 3
};

/* Whether it is heaps that are played apart, each with a twin, and the last move wins. */
static bool is_mirror(const Match *match, size_t cursor)
{
    Position position = match_position_at(match, cursor);
    position_tidy(&position);
    const Part *const part = &position.parts.items[0];
    bool mirror = position.parts.count == 1 && !position.misere && part->numbers.count % 2 == 0 &&
                  rules_have(part->rules, TRAIT_INDEPENDENT) &&
                  rules_numbers_per_piece(part->rules) == 1 &&
                  pencil_surface(part) == SURFACE_HEAPS;
    for (size_t i = 0; mirror && i < part->numbers.count; i += 2) {
        mirror = part_number(part, i) == part_number(part, i + 1);
    }
    position_free(&position);
    return mirror;
}

bool computer_gives_up(Solver *solver, const Match *match)
{
    bool copied =
        match_computer_to_move(match) && match->cursor >= (size_t)2 * COPIES_THAT_CONVINCE;
    for (size_t i = 0; copied && i <= COPIES_THAT_CONVINCE; i++) {
        copied = is_mirror(match, match->cursor - 2 * i);
    }
    return copied && match_winner(match) == SEAT_NONE && solver_is_safe(solver, &match->position);
}
