/* The discovery board, the marking of labels, and the lesson that uses them. */
#include "games/registry.h"
#include "learn/discovery.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

static Position read_loosely(const char *text)
{
    Position position;
    Error error;
    assert_true(notation_read_loosely(&all_games, text, &position, &error));
    return position;
}

static void check_cell(Discovery *discovery, Solver *solver, int index)
{
    const ChartCell *const cells = discovery->chart.cells.items;
    const ChartCell *const cell = &cells[index];
    const bool cell_wins = cell->entry.outcome == ENTRY_WIN;
    Ruling ruling = {0};
    Error error;
    assert_true(discovery_label(discovery, solver, index, !cell_wins, &ruling, &error));
    assert_false(ruling.right);
    assert_int_equal(cell->shown, 0);
    if (ruling.has_move) {
        bool wins = false;
        assert_true(position_check_move(&cell->position, &ruling.move, &error));
        assert_true(solver_move_wins(solver, &cell->position, &ruling.move, &wins, &error));
        const int target = chart_follow(&discovery->chart, index, &ruling.move);
        assert_true(wins && (target == CHART_NOWHERE || cells[target].entry.outcome == ENTRY_LOSS));
    }
    assert_true(discovery_label(discovery, solver, index, cell_wins, &ruling, &error));
    assert_true(ruling.right && cell->shown > 0);
    ruling_free(&ruling);
}

static void check_board(Solver *solver, const Position *position, bool paired)
{
    Discovery discovery = {0};
    Chart *const chart = &discovery.chart;
    Error error;
    if (!discovery_open(&discovery, solver, position, paired, &error)) {
        fail_msg("%s: %s", position->parts.items[0].rules->name, error.message);
    }
    for (int next; (next = discovery_next(&discovery)) != CHART_NOWHERE;) {
        check_cell(&discovery, solver, next);
        discovery_sweep(&discovery);
    }
    const ChartCell *const cells = chart->cells.items;
    for (size_t i = 0; i < chart->cells.count; i++) {
        if (cells[i].entry.outcome == ENTRY_LOSS) {
            chart_mark_reached(chart, (int)i);
            for (size_t k = 0; k < chart->cells.count; k++) {
                assert_true(!cells[k].reached || cells[k].entry.outcome == ENTRY_WIN);
            }
        }
    }
    while (discovery_undo(&discovery) != CHART_NOWHERE) {
    }
    assert_int_equal(discovery_next(&discovery), 0);
    chart_free(chart);
}

TEST(every_board_can_be_labelled_and_refutes_wrong_labels)
{
    Solver *const solver = solver_new();
    Games games = {0};
    registry_list(&games);
    for (size_t i = 0; i < games.count; i++) {
        const Game *const game = games.items[i];
        Position position = read_loosely(game->rules->example);
        position.misere = game->misere;
        for (int paired = 0; paired < 2; paired++) {
            if (discovery_suits(&position, paired)) {
                check_board(solver, &position, paired);
            }
        }
        position_free(&position);
    }
    free(games.items);
    solver_free(solver);
}

TEST(sweeping_leaves_only_wythoffs_pairs_to_be_found)
{
    Solver *const solver = solver_new();
    Position blank = read_loosely("wythoff");
    Discovery discovery = {0};
    Ruling ruling = {0};
    Text found = {0};
    Error error;
    assert_true(discovery_open(&discovery, solver, &blank, false, &error));
    for (int next; (next = discovery_next(&discovery)) != CHART_NOWHERE;) {
        assert_true(discovery_label(&discovery, solver, next, false, &ruling, &error) &&
                    ruling.right);
        text_printf(&found, "%s;", discovery.chart.cells.items[next].name);
        discovery_sweep(&discovery);
    }
    assert_string_equal(text_string(&found), "0 0;2 1;1 2;5 3;3 5;7 4;4 7;");
    text_free(&found);
    ruling_free(&ruling);
    chart_free(&discovery.chart);
    position_free(&blank);
    solver_free(solver);
}

static void assert_losses(const char *game, const char *losses, const char *caption)
{
    Solver *const solver = solver_new();
    Position position = read_loosely(game);
    Discovery discovery = {0};
    Text found = {0};
    assert_true(discovery_open(&discovery, solver, &position, false, &(Error){0}));
    for (int i = 0; i < discovery.reach; i++) {
        const ChartCell *const cell = &discovery.chart.cells.items[i];
        if (!chart_cell_wins(cell)) {
            text_printf(&found, "%s;", cell->name);
        }
    }
    assert_string_equal(text_string(&found), losses);
    assert_contains(discovery.caption, caption);
    check_board(solver, &position, false);
    text_free(&found);
    chart_free(&discovery.chart);
    position_free(&position);
    solver_free(solver);
}

TEST(a_board_charts_the_game_on_the_table_and_says_what_its_numbers_are)
{
    assert_losses("auction max=4 23", "23;18;13;8;3;", "is a bid");
    assert_losses("misere auction max=2 bid=4 7", "6;3;0;", "is a bid");
    assert_losses("auction max=9 1e18",
                  "1000000000000000000;999999999999999990;999999999999999980;", "is a bid");
    assert_losses("auction max=9", "0;10;20;", "is a price");
    assert_losses("fibonacci max=2 9", "0;1;2;3;5;8;13;", "before any move");
    assert_losses("ruler hth", "0;", "the only head");
    assert_losses("no-repeat max=1 target=6", "6;", "is a start");
    assert_losses("thirty-one", "31;24;17;", "is a start");
}

TEST(a_move_that_empties_a_row_reaches_the_bar_without_it)
{
    Solver *const solver = solver_new();
    Position blank = read_loosely("chomp");
    Chart chart = {0};
    Table table;
    Text reached = {0};
    Error error;
    assert_true(table_open(&table, solver, &blank, 3, BUDGET_STANDARD_STEPS, &error));
    assert_true(chart_fill(&chart, &table, &error));
    assert_string_equal(chart.cells.items[5].name, "2x3");
    assert_false(chart_mark_reached(&chart, 5)); /* a bite that leaves no bar leads off */
    for (size_t i = 0; i < chart.cells.count; i++) {
        if (chart.cells.items[i].reached) {
            text_printf(&reached, "%s;", chart.cells.items[i].name);
        }
    }
    assert_string_equal(text_string(&reached), "1x3;2x1;2x2;");
    text_free(&reached);
    chart_free(&chart);
    table_close(&table);
    position_free(&blank);
    solver_free(solver);
}

TEST(a_wrong_label_is_answered_with_the_move_or_its_lack)
{
    static const struct {
        const char *position;
        bool claims_win;
        const char *words;
    } cases[] = {
        {"bash max=3 6", false, "the other player can leave you 4 stones."},
        {"bash max=3 4", true, "3 stones; 2 stones; 1 stone"},
        {"misere nim 1", true, "The only move leaves"},
        {"wythoff 3 5", true, "leaves something unsafe"},
        {"nim 0", true, "No move is left"},
        {"misere nim 0", false, "made the last move"},
    };
    Solver *const solver = solver_new();
    Ruling ruling = {0};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = read_loosely(cases[i].position);
        Error error;
        assert_true(mark_claim(solver, &position, cases[i].claims_win, &ruling, &error));
        assert_false(ruling.right);
        assert_contains(text_string(&ruling.words), cases[i].words);
        position_free(&position);
    }
    ruling_free(&ruling);
    solver_free(solver);
}

int main(void)
{
    path_use_fresh_home();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_can_be_labelled_and_refutes_wrong_labels),
        cmocka_unit_test(sweeping_leaves_only_wythoffs_pairs_to_be_found),
        cmocka_unit_test(a_board_charts_the_game_on_the_table_and_says_what_its_numbers_are),
        cmocka_unit_test(a_move_that_empties_a_row_reaches_the_bar_without_it),
        cmocka_unit_test(a_wrong_label_is_answered_with_the_move_or_its_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
