#include "tests/board/why.h"

#include "solve/explain.h"
#include "tests/support/test.h"

void mark_why(Solver *solver, Rig *rig)
{
    Explanation why = {0};
    Error error;
    assert_true(explain_position(solver, board_position(rig->board), LAYER_MOVES, &why, &error));
    board_set_marks(rig->board, &why);
    explanation_free(&why);
}
