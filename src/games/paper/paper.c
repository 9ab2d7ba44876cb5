/*
 * Paper cutting: cut one sheet in two along a grid line. Whoever cuts out a 1x1 wins at once.
 *
 * A 1x1 can come only from a strip, 1 x k, so whoever first cuts off a strip loses. Both players
 * therefore keep every side at least 2 for as long as they can, and whoever has no such cut loses.
 * That is an ordinary game, in which the sheets' values XOR. With d(n) the value of 2 x n, a sheet
 * r x c is worth d(c) if d(r) = 0, d(r) if d(c) = 0, and otherwise 1: engine/paper_values.h has
 * the proof.
 */
#include "games/paper/paper.h"

#include "base/i18n.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "solve/solver.h"

#include <inttypes.h>
#include <stdio.h>

const Way paper_ways[WAY_COUNT] = {AFTER_ROW, AFTER_COLUMN};

SheetName paper_sheet_name(Sheet sheet)
{
    SheetName name;
    snprintf(name.text, sizeof name.text, "%sx%s", NUMERAL(sheet.rows), NUMERAL(sheet.columns));
    return name;
}

Sheet paper_sheet(const Part *part, size_t piece)
{
    return (Sheet){part_number(part, 2 * piece), part_number(part, 2 * piece + 1)};
}

Number paper_length(Sheet sheet, Way way)
{
    return way == AFTER_ROW ? sheet.rows : sheet.columns;
}

Halves paper_halves(Sheet sheet, Number at)
{
    if (at < 0) {
        return (Halves){{-at, sheet.columns}, {sheet.rows + at, sheet.columns}};
    }
    return (Halves){{sheet.rows, at}, {sheet.rows, sheet.columns - at}};
}

Goal paper_sheet_goal(Sheet sheet)
{
    if (MIN(sheet.rows, sheet.columns) >= PAPER_LEAST_SIDE) {
        return GOAL_FAR;
    }
    return sheet.rows == sheet.columns ? GOAL_REACHED : GOAL_IN_REACH;
}

Goal paper_goal_state(const Part *part)
{
    Goal furthest = GOAL_FAR;
    for (size_t piece = 0; piece < part->numbers.count / 2; piece++) {
        const Goal goal = paper_sheet_goal(paper_sheet(part, piece));
        furthest = MAX(furthest, goal);
    }
    return furthest;
}

static bool normalise(Part *part, Error *error)
{
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (part_number(part, i) == 0) {
            return FAIL(error, _("A sheet needs at least 1 row and 1 column, so %s is not one."),
                        SHEET_NAME(paper_sheet(part, i / 2)));
        }
    }
    return true;
}

static void offer(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    const Sheet sheet = paper_sheet(part, item);
    offers_add(offers, 1 - sheet.rows, -1);
    offers_add(offers, 1, sheet.columns - 1);
}

static void apply(Part *part, const Move *move)
{
    const Pick pick = move->picks[0];
    const Halves cut = paper_halves(paper_sheet(part, pick.item), pick.at);
    const Number sides[] = {cut.first.rows, cut.first.columns, cut.second.rows, cut.second.columns};
    part_replace_piece(part, pick.item, sides, LENGTH(sides));
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Pick pick = move->picks[0];
    const Sheet sheet = paper_sheet(part, pick.item);
    if (pick.at == 0) {
        error_set(error, STATUS_BAD_INPUT, _("Rows and columns are counted from 1."));
    } else if (-pick.at >= sheet.rows) {
        error_set(error, STATUS_BAD_INPUT, _("%s is %s, so no row comes after row %s."),
                  PIECE_LABEL(part, pick.item), SHEET_NAME(sheet), NUMERAL(-pick.at));
    } else if (pick.at >= sheet.columns) {
        error_set(error, STATUS_BAD_INPUT, _("%s is %s, so no column comes after column %s."),
                  PIECE_LABEL(part, pick.item), SHEET_NAME(sheet), NUMERAL(pick.at));
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    const Pick pick = move->picks[0];
    text_printf(text, "%s %s %s", PIECE_LABEL(part, pick.item), pick.at < 0 ? "row" : "col",
                NUMERAL(imaxabs(pick.at)));
}

static bool read_move(const Part *part UNUSED, MoveReader *reader, Move *move)
{
    size_t piece = 0;
    Number line = 0;
    reader_word(reader, "cut|剪");
    if (!reader_piece(reader, &piece)) {
        return false;
    }
    reader_word(reader, "after");
    const Way way = reader_word(reader, "row|r|h|-|行|横") ? AFTER_ROW : AFTER_COLUMN;
    if ((way == AFTER_COLUMN && !reader_word(reader, "column|col|c|v|列|竖||")) ||
        !reader_number(reader, &line)) {
        return false;
    }
    *move = move_make(piece, way * line);
    return true;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    const Sheet sheet = paper_sheet(part, pick.item);
    const Halves cut = paper_halves(sheet, pick.at);
    if (who == NULL) {
        text_printf(text, _("Cut %s into %s and %s."), PIECE_LABEL(part, pick.item),
                    SHEET_NAME(cut.first), SHEET_NAME(cut.second));
    } else {
        text_printf(text, _("%s cut %s into %s and %s."), who, SHEET_NAME(sheet),
                    SHEET_NAME(cut.first), SHEET_NAME(cut.second));
    }
}

static void *create_values(const Part *part UNUSED)
{
    const PaperValues values = paper_values_make();
    return memory_copy(&values, 1, sizeof values);
}

const PaperValues *paper_memo(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_values, free, NULL};
    return solver_memo(solver, &kind, "", part);
}

Number paper_sheet_value(const PaperValues *values, Sheet sheet)
{
    return paper_value(values, sheet.rows, sheet.columns);
}

Number paper_cut_value(const PaperValues *values, Sheet sheet, Number at)
{
    const Halves cut = paper_halves(sheet, at);
    return paper_sheet_value(values, cut.first) ^ paper_sheet_value(values, cut.second);
}

static bool value(Solver *solver, const Part *part, size_t term, Number *value)
{
    const Sheet sheet = paper_sheet(part, term);
    if (paper_sheet_goal(sheet) != GOAL_FAR) {
        return solver_refuse(solver, _("A strip has no value: it ends the game."));
    }
    *value = paper_sheet_value(paper_memo(solver, part), sheet);
    return true;
}

bool paper_moves_to_value(Solver *solver, const Part *part, size_t term, Number target,
                          MoveList *list)
{
    const PaperValues *const values = paper_memo(solver, part);
    const Sheet sheet = paper_sheet(part, term);
    for (size_t i = 0; i < WAY_COUNT; i++) {
        const Number length = paper_length(sheet, paper_ways[i]);
        Number latest = 0;
        for (Number line = PAPER_LEAST_SIDE; line <= length - PAPER_LEAST_SIDE && !list->overflowed;
             line++) {
            if (paper_cut_value(values, sheet, paper_ways[i] * line) == target) {
                move_list_add_pick(list, term, paper_ways[i] * line);
                latest = line;
            }
            /* Far from both edges the cuts repeat, so a period without one means none there. */
            if (line == values->preperiod + values->period && latest < values->preperiod) {
                line = MAX(line, length - values->preperiod);
            }
        }
    }
    return true;
}

/* With a strip on the table, any other cut would leave one for the reply. */
static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere UNUSED,
                          MoveList *list)
{
    for (size_t piece = 0; piece < part_piece_count(part) && !list->overflowed; piece++) {
        const Sheet sheet = paper_sheet(part, piece);
        if (paper_sheet_goal(sheet) == GOAL_IN_REACH) {
            const Way way = sheet.columns == 1 ? AFTER_ROW : AFTER_COLUMN;
            const Number last = paper_length(sheet, way) - 1;
            move_list_add_pick(list, piece, way);
            if (last > 1) {
                move_list_add_pick(list, piece, way * last);
            }
        }
    }
    return true;
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number sheets[SIZE_COUNT] = {1, 1, 2};
    static const Number rows[SIZE_COUNT][2] = {{2, 4}, {4, 7}, {4, 9}};
    static const Number columns[SIZE_COUNT][2] = {{5, 8}, {7, 11}, {7, 13}};
    for (Number sheet = 0; sheet < sheets[size]; sheet++) {
        deal_numbers(part, 1, rows[size][0], rows[size][1], random);
        deal_numbers(part, 1, columns[size][0], columns[size][1], random);
    }
}

const Ruleset paper_rules = {
    .name = "paper",
    .example = "paper 5x6 2x4",
    .traits = TRAIT_PAIRS | TRAIT_INDEPENDENT,
    .normalise = normalise,
    .offer = offer,
    .apply = apply,
    .goal_state = paper_goal_state,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases =
        (const char *const[]){"paper-cutting", "cutting", "cutting-game", "剪纸", "剪纸游戏", NULL},
    .words.title = N_("Paper cutting"),
    .words.rule = N_("Cut one sheet along a line."),
    .words.goal = N_("Whoever cuts out a 1x1 square wins."),
    .words.details =
        N_("A cut goes right across one sheet, along a grid line, and both pieces stay in "
           "play. Cutting out a 1x1 square wins at once, whatever else is on the table."),
    .words.move_help = N_("\"A col 2\" cuts sheet A after column 2, and \"A row 2\" after row 2."),
    .theory.value = value,
    .theory.moves_to_value = paper_moves_to_value,
    .theory.winning_moves = winning_moves,
    .theory.explain = paper_explain,
    .theory.fallacies = paper_fallacies,
    .presentation.axes = 2,
    .presentation.origin = 1,
    .presentation.look = {SCENE_SHEETS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.deal = deal,
};
