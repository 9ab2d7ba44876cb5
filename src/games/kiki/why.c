/* How Kiki's board is taught. */
#include "games/kiki/kiki.h"

#include "base/i18n.h"

enum {
    MARKED_ROWS = 200,
};

/* Every second column from `first` on, as far as the board goes. */
static void mark_row(Explanation *why, Sides board, Number row, Number first, Number columns)
{
    const Number last = MIN(columns, board.columns) - 1;
    if (first <= last) {
        explanation_mark(why, (Mark){.kind = MARK_SAFE,
                                     .item = row,
                                     .first = first,
                                     .last = last - (last - first) % 2,
                                     .step = 2});
    }
}

static void mark_losses(Explanation *why, Sides board, bool misere)
{
    for (Number row = board.rows - 1; row >= MAX(0, board.rows - MARKED_ROWS); row--) {
        if (row % 2 == 0) {
            mark_row(why, board, row, !misere ? 0 : row == 0 ? 1 : 2, board.columns);
        } else if (misere) {
            mark_row(why, board, row, 0, 1);
        }
    }
}

static void list_steps(Explanation *why, const Part *part, bool misere)
{
    static const char *const names[STEP_COUNT] = {
        [LEFT] = N_("go left"), [DOWN] = N_("go down"), [DIAGONAL] = N_("diagonal")};
    EXPLANATION_TABLE(why, C_("of kiki's coin", "step"), C_("of kiki's coin", "leaves"), "");
    for (size_t step = 0; step < STEP_COUNT; step++) {
        const Sides after = kiki_sides_after(part, step);
        if (kiki_is_board(after)) {
            const bool safe = kiki_is_loss(after, misere);
            explanation_cell(why, safe, "%s", _(names[step]));
            explanation_cell(why, safe, "%sx%s", NUMERAL(after.rows), NUMERAL(after.columns));
            explanation_cell(why, safe, "%s",
                             safe ? C_("square", "safe") : C_("square", "not safe"));
        }
    }
}

void kiki_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    const Sides board = kiki_sides(part);
    if (misere) {
        explanation_idea(why, _("Work backwards. Along the two last edges, a square is safe an odd "
                                "number of steps from the goal. Anywhere else, it is safe if its "
                                "row and column are both odd."));
    } else {
        explanation_idea(why, _("Work backwards: the goal is safe to step on, and so is any square "
                                "with no step to a safe one. Those have an odd row and an odd "
                                "column."));
    }
    if (kiki_is_loss(board, misere)) {
        explanation_say(why,
                        _("The coin is on a safe square, %sx%s, and no step leads to another."),
                        NUMERAL(board.rows), NUMERAL(board.columns));
    } else {
        explanation_say(why, _("The coin is on %sx%s, one step from a safe square."),
                        NUMERAL(board.rows), NUMERAL(board.columns));
    }
    list_steps(why, part, misere);
    mark_losses(why, board, misere);
}

static bool ignores_misere(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    return misere && kiki_is_loss(kiki_sides(after), false);
}

static bool forgets_the_diagonal(const Part *before UNUSED, const Move *move, const Part *after,
                                 bool misere)
{
    const Sides sides = kiki_sides(after);
    return !misere && move->picks[0].item != DIAGONAL && (sides.rows + sides.columns) % 2 == 0;
}

const Fallacy kiki_fallacies[] = {
    {N_("That square would be safe if reaching the corner won, but here it loses. Along the last "
        "edges, leave an odd number of steps."),
     ignores_misere},
    {N_("That leaves an even number of straight steps, but a diagonal step does two at once. Make "
        "the row and the column both odd."),
     forgets_the_diagonal},
    {0},
};
