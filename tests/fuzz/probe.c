#include "tests/fuzz/probe.h"

#include "base/columns.h"
#include "games/registry.h"
#include "learn/homework_text.h"
#include "play/hint.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "solve/explain.h"
#include "tests/fuzz/fuzz.h"
#include "ui/board/board.h"

#include <string.h>

enum {
    EFFORT = 300000,
    MOVES_TRIED = 3,
    PANEL_WIDTH = 32,
    BOARD_WIDTH = 44,
    BOARD_HEIGHT = 14,
};

void probe_notation(const Position *position)
{
    char *const printed = notation_of(position);
    require_printable(printed);
    Position again = {0};
    Error error;
    Catalogue games = notation_catalogue_for(&all_games, position);
    REQUIRE(notation_read(&games, printed, &again, &error), error.message);
    catalogue_drop_rules(&games);
    char *const reprinted = notation_of(&again);
    require_same(printed, reprinted);
    REQUIRE(position_piece_count(&again) == position_piece_count(position), printed);
    free(reprinted);
    position_free(&again);
    free(printed);
}

void probe_move(const Position *position, const Move *move)
{
    Text text = {0};
    Move again;
    Error error;
    REQUIRE(position_check_move(position, move, &error), error.message);
    move_write(position, move, &text);
    REQUIRE(move_read(position, text_string(&text), &again, &error), error.message);
    REQUIRE(move_equal(move, &again), text_string(&text));
    move_word(position, move, NULL, &text);
    move_word(position, move, "Ann", &text);
    require_printable(text_string(&text));
    text_free(&text);
}

/* A move wins, as far as the effort can tell, exactly when `winning` lists it. */
static void probe_verdict(Solver *solver, const Position *position, const Move *move,
                          const MoveList *winning)
{
    bool listed = false;
    for (size_t i = 0; i < winning->moves.count; i++) {
        listed = listed || move_equal(move, &winning->moves.items[i]);
    }
    Position after = position_after(position, move);
    bool reply_wins = false;
    Error error;
    probe_move(position, move);
    probe_notation(&after);
    if (solver_wins(solver, &after, &reply_wins, &error)) {
        REQUIRE(listed ? !reply_wins : reply_wins || winning->overflowed, "a move's verdict");
    }
    position_free(&after);
}

static void probe_moves(Solver *solver, const Position *position, bool wins)
{
    MoveList winning = {.limit = MOVES_TRIED};
    Random random = {position_piece_count(position)};
    Error error;
    if (solver_winning_moves(solver, position, &winning, &error)) {
        REQUIRE(wins == (winning.moves.count > 0), "a win has a winning move");
        for (size_t i = 0; i < MOVES_TRIED; i++) {
            const Move move = i < winning.moves.count ? winning.moves.items[i]
                                                      : position_random_move(position, &random);
            probe_verdict(solver, position, &move, &winning);
        }
    }
    move_list_free(&winning);
}

static void probe_layout(const Explanation *why)
{
    Typeset typeset = typeset_explanation(why, LAYER_VERDICT, LAYER_MOVES, PANEL_WIDTH);
    REQUIRE(typeset.spans.count > 0, "an explanation says something");
    for (size_t i = 0; i < typeset.spans.count; i++) {
        const Span span = typeset.spans.items[i];
        require_printable(span.text);
        REQUIRE(span.column >= 0 && span.column + columns_width(span.text) <= PANEL_WIDTH,
                span.text);
    }
    typeset_free(&typeset);
}

static void draw(const Position *position, const Explanation *why, const Hints *hints)
{
    Canvas canvas = canvas_make(BOARD_WIDTH, BOARD_HEIGHT, GLYPHS_FULL);
    Board *const board = board_new();
    board_start(board, position);
    board_set_marks(board, why);
    board_point_at_move(board, &hints->move);
    board_draw(board, &canvas, canvas_bounds(&canvas));
    board_play(board, &hints->move, 0, 0);
    board_draw(board, &canvas, canvas_bounds(&canvas));
    board_free(board);
    canvas_free(&canvas);
}

static void probe_hints(Solver *solver, const Position *position)
{
    Hints hints = {0};
    Explanation why = {0};
    Error error;
    bool solved = true;
    for (size_t i = 0; solved && i < HINT_STEP_COUNT; i++) {
        solved = hints_give(solver, position, &why, &hints, &error);
        require_printable(text_string(&hints.hints[i].words));
    }
    if (solved && explain_position(solver, position, LAYER_MOVES, &why, &error)) {
        probe_move(position, &hints.move);
        probe_layout(&why);
        draw(position, &why, &hints);
    } else {
        REQUIRE(error.status == STATUS_BEYOND_LIMIT, error.message);
    }
    explanation_free(&why);
    hints_free(&hints);
}

void probe_position(const Position *position)
{
    Solver *const solver = solver_new();
    bool wins = false;
    Number value = 0;
    Error error;
    solver_set_effort(solver, EFFORT);
    if (!solver_wins(solver, position, &wins, &error)) {
        REQUIRE(error.status == STATUS_BEYOND_LIMIT, error.message);
        require_refusal(&error);
    } else if (position_is_over(position)) {
        REQUIRE(wins == position->misere, "a finished game's verdict");
    } else {
        REQUIRE(!solver_value(solver, position, &value) || wins == (value != 0), "the value");
        probe_moves(solver, position, wins);
        probe_hints(solver, position);
    }
    solver_free(solver);
}

void probe_homework(const Homework *homework, Solver *solver)
{
    Homework read = homework_make(homework->lesson);
    Text report = {0};
    Text again = {0};
    Error error;
    homework_write(homework, &report);
    if (homework_read(input_of_memory(report.bytes, report.length), "saved", solver, &read,
                      &error)) {
        homework_write(&read, &again);
        require_same(report.bytes, again.bytes);
        REQUIRE(homework_count(&read, SCORE_RIGHT) == homework_count(homework, SCORE_RIGHT),
                report.bytes);
    } else {
        REQUIRE(error.status == STATUS_BEYOND_LIMIT, error.message);
    }
    text_free(&report);
    text_free(&again);
    homework_free(&read);
}
