/* How paper cutting is taught. */
#include "games/paper/paper.h"

#include "base/i18n.h"
#include "solve/explain.h"

enum {
    LISTED_CUTS = 8,
    MARKED_SHEETS = 200,
};

static void mark_cut(Explanation *why, MarkKind kind, size_t piece, Number at)
{
    explanation_mark(why, (Mark){.kind = kind, .item = (Number)piece, .first = at, .last = at});
}

/* The outermost cuts: they make a strip of a sheet, and a 1x1 of a strip. */
static void mark_edges(Explanation *why, MarkKind kind, const Part *part, size_t piece)
{
    for (size_t i = 0; i < WAY_COUNT; i++) {
        const Number last = paper_length(paper_sheet(part, piece), paper_ways[i]) - 1;
        if (last > 0) {
            mark_cut(why, kind, piece, paper_ways[i]);
        }
        if (last > 1) {
            mark_cut(why, kind, piece, paper_ways[i] * last);
        }
    }
}

static void explain_strip(const Part *part, Explanation *why)
{
    size_t piece = 0;
    while (paper_sheet_goal(paper_sheet(part, piece)) == GOAL_FAR) {
        piece++;
    }
    explanation_say(why, _("%s is a strip, %s. Cutting a square off its end wins at once."),
                    PIECE_LABEL(part, piece), SHEET_NAME(paper_sheet(part, piece)));
    explanation_mark(why, (Mark){.kind = MARK_KEY, .item = (Number)piece});
    mark_edges(why, MARK_SAFE, part, piece);
}

static void list_cut(Explanation *why, const PaperValues *values, Sheet sheet, Number at, bool wins)
{
    const Halves cut = paper_halves(sheet, at);
    explanation_cell(why, wins, "%s %s", SHEET_NAME(cut.first), SHEET_NAME(cut.second));
    explanation_cell(why, wins, "%s %s", NUMERAL(paper_sheet_value(values, cut.first)),
                     NUMERAL(paper_sheet_value(values, cut.second)));
    explanation_number(why, wins, paper_cut_value(values, sheet, at));
}

/* The cuts of a sheet that leave no strip, without their mirror images, and their mex. */
static void list_cuts(Explanation *why, const PaperValues *values, Sheet sheet, Number target)
{
    Number seen[LISTED_CUTS];
    size_t count = 0;
    explanation_table(why, 3);
    explanation_cell(why, false, _("cut %s"), SHEET_NAME(sheet));
    explanation_cell(why, false, "%s", C_("of two sheets", "values"));
    explanation_cell(why, false, "%s", C_("of two sheets", "XOR"));
    for (size_t i = sheet.rows == sheet.columns; i < WAY_COUNT; i++) {
        for (Number line = PAPER_LEAST_SIDE; 2 * line <= paper_length(sheet, paper_ways[i]);
             line++) {
            seen[count] = paper_cut_value(values, sheet, paper_ways[i] * line);
            list_cut(why, values, sheet, paper_ways[i] * line, seen[count] == target);
            count++;
        }
    }
    explanation_mex(why, seen, count);
}

static void explain_sheet(Explanation *why, const PaperValues *values, Sheet sheet, Number total)
{
    const Number cuts = sheet.rows / 2 + sheet.columns / 2 - 2;
    if (cuts == 0) {
        explanation_say(why, _("Every cut that is left gives a strip away."));
    } else if (cuts <= LISTED_CUTS) {
        list_cuts(why, values, sheet, total ^ paper_sheet_value(values, sheet));
    } else {
        explanation_say(why,
                        _("For %s, look up 2x%s, worth %s, and 2x%s, worth %s. If one is 0, the "
                          "sheet is worth the other; if neither is, it is worth 1. That makes %s."),
                        SHEET_NAME(sheet), NUMERAL(sheet.rows),
                        NUMERAL(paper_value(values, PAPER_LEAST_SIDE, sheet.rows)),
                        NUMERAL(sheet.columns),
                        NUMERAL(paper_value(values, PAPER_LEAST_SIDE, sheet.columns)),
                        NUMERAL(paper_sheet_value(values, sheet)));
    }
}

void paper_explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why,
                     _("Never cut off a strip one square wide: the reply cuts a 1x1 from it. "
                       "Each sheet then acts like a Nim heap, so leave values that XOR to 0."));
    if (paper_goal_state(part) != GOAL_FAR) {
        explain_strip(part, why);
        return;
    }
    if (part_piece_count(part) > 1) {
        explain_pieces(solver, part, misere, why);
    }
    const PaperValues *const values = paper_memo(solver, part);
    Number total = 0;
    Sheet shown = paper_sheet(part, 0);
    for (size_t piece = 0; piece < part_piece_count(part); piece++) {
        const Sheet sheet = paper_sheet(part, piece);
        total ^= paper_sheet_value(values, sheet);
        if (MAX(sheet.rows, sheet.columns) > MAX(shown.rows, shown.columns)) {
            shown = sheet;
        }
    }
    MoveList wins = {.limit = MARKED_SHEETS};
    for (size_t piece = 0; piece < part_piece_count(part) && total != 0; piece++) {
        paper_moves_to_value(solver, part, piece,
                             total ^ paper_sheet_value(values, paper_sheet(part, piece)), &wins);
    }
    for (size_t i = 0; i < wins.moves.count; i++) {
        const Pick pick = wins.moves.items[i].picks[0];
        mark_cut(why, MARK_SAFE, pick.item, pick.at);
        shown = i == 0 ? paper_sheet(part, pick.item) : shown;
    }
    move_list_free(&wins);
    for (size_t piece = 0; piece < MIN(part_piece_count(part), MARKED_SHEETS); piece++) {
        mark_edges(why, MARK_DANGER, part, piece);
    }
    explain_sheet(why, values, shown, total);
}

static bool cuts_off_a_strip(const Part *before, const Move *move UNUSED, const Part *after,
                             bool misere UNUSED)
{
    return paper_goal_state(before) == GOAL_FAR && paper_goal_state(after) == GOAL_IN_REACH;
}

static bool overlooks_a_strip(const Part *before, const Move *move UNUSED, const Part *after UNUSED,
                              bool misere UNUSED)
{
    return paper_goal_state(before) == GOAL_IN_REACH;
}

const Fallacy paper_fallacies[] = {
    {N_("That cuts off a strip one square wide, and the reply cuts a 1x1 from it. Keep every side "
        "at least 2."),
     cuts_off_a_strip},
    {N_("There was a strip one square wide on the table. Cutting a square off its end wins at "
        "once."),
     overlooks_a_strip},
    {0},
};
