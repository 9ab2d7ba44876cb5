#include "solve/graded_deal.h"

#include "rules/legal_moves.h"

int deal_ease(Solver *solver, const Position *position)
{
    MoveList winning = {.limit = 100};
    Error unknown;
    solver_winning_moves(solver, position, &winning, &unknown);
    const double share = (double)winning.moves.count / MAX(position_breadth(position), 1);
    move_list_free(&winning);
    return (int)(100 * share * share);
}

bool deal_at_level(Solver *solver, const Position *blank, int level, DealKind kind, Random *random,
                   Position *dealt, Error *error)
{
    return deal_position(solver, blank, (Size)((level - 1) / 2), kind, random, dealt, error);
}
