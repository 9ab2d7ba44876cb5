/* The chart on screen, in every look and at every size. */
#include "games/registry.h"
#include "rules/notation.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"
#include "ui/widgets/chart_view.h"

static Chart chart_of(const char *game, Number last)
{
    Solver *const solver = solver_new();
    Position blank;
    Table table;
    Chart chart = {0};
    Error error;
    assert_true(notation_read_loosely(&all_games, game, &blank, &error));
    assert_true(table_open(&table, solver, &blank, last, BUDGET_STANDARD_STEPS, &error));
    assert_true(chart_fill(&chart, &table, &error));
    table_close(&table);
    position_free(&blank);
    solver_free(solver);
    return chart;
}

static void assert_selection_can_be_clicked(ChartView view, int width, int height)
{
    Canvas canvas = canvas_make(width, height, GLYPHS_FULL);
    chart_view_draw(&view, &canvas, canvas_bounds(&canvas));
    const Event click = {.kind = EVENT_CLICK, .target = canvas_target_at(&canvas, canvas.cursor)};
    const int selected = view.selected;
    view.selected = 0;
    assert_true(chart_view_handle(&view, &click));
    assert_int_equal(view.selected, selected);
    canvas_free(&canvas);
}

TEST(the_selection_is_in_view_whatever_the_room)
{
    Chart charts[] = {chart_of("kayles", 99), chart_of("wythoff", 15)};
    for (size_t i = 0; i < LENGTH(charts); i++) {
        for (ChartLine line = LINE_EVEN; line <= LINE_DENSE; line++) {
            for (int width = 16; width < 120; width += 7) {
                const ChartView view = {&charts[i],
                                        FACE_VALUE,
                                        line,
                                        .shows_reached = width % 2,
                                        .selected = (int)charts[i].cells.count - width / 4,
                                        .pointed = CHART_NOWHERE};
                assert_selection_can_be_clicked(view, width, width / 4);
            }
        }
        chart_free(&charts[i]);
    }
}

TEST(a_row_holds_whole_periods_and_the_arrows_follow_it)
{
    Chart chart = chart_of("subtract set=1,3,4", 59);
    Canvas canvas = canvas_make(60, 20, GLYPHS_FULL);
    for (ChartLine line = LINE_PERIODIC; line <= LINE_DENSE; line++) {
        ChartView view = {&chart, FACE_VALUE, line, .pointed = CHART_NOWHERE};
        chart_view_draw(&view, &canvas, canvas_bounds(&canvas));
        assert_true(chart_view_handle(&view, &(Event){.action = ACTION_DOWN}));
        assert_int_equal(view.selected, 14);
        chart_view_steer(&view, 0, -9);
        assert_int_equal(view.selected, 59);
    }
    canvas_free(&canvas);
    chart_free(&chart);
}

static void assert_drawn(ChartView *view, int width, int height, const char *expected)
{
    Canvas canvas = canvas_make(width, height, GLYPHS_ASCII);
    Text text = {0};
    chart_view_draw(view, &canvas, canvas_bounds(&canvas));
    canvas_dump(&canvas, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    canvas_free(&canvas);
}

TEST(a_grid_gives_away_only_what_is_shown)
{
    Chart chart = chart_of("wythoff", 2);
    chart.cells.items[0].shown = chart.cells.items[1].shown = 1;
    ChartView view = {&chart, .shows_reached = true, .selected = 4, .pointed = CHART_NOWHERE};
    chart_mark_reached(&chart, view.selected);
    assert_drawn(&view, 28, chart_view_rows(&view, 28),
                 " 2    _       _       _\n"
                 " 1 (  _   )[  ?   ]   _\n"
                 " 0 (+ safe)(unsafe)   _\n"
                 "      0       1       2\n");
    chart_free(&chart);
}

TEST(a_grid_can_name_its_axes)
{
    Chart chart = chart_of("paper", 2);
    ChartView view = {&chart, FACE_SAFE, .names_axes = true, .hides_selection = true,
                      .pointed = CHART_NOWHERE};
    Canvas canvas = canvas_make(30, chart_view_rows(&view, 30), GLYPHS_ASCII);
    Text text = {0};
    chart_view_draw(&view, &canvas, canvas_bounds(&canvas));
    canvas_dump(&canvas, &text);
    assert_contains(text_string(&text), "height");
    assert_contains(strstr(text_string(&text), "height"), "width");
    text_free(&text);
    canvas_free(&canvas);
    chart_free(&chart);
}

TEST(an_arrow_leads_from_a_wrong_mark_to_its_refutation)
{
    Chart chart = chart_of("bash max=2", 7);
    chart.cells.items[3].shown = chart.cells.items[5].shown = 1;
    chart.cells.items[5].guess = GUESS_WRONG;
    chart.cells.items[7].guess = GUESS_PENCILLED;
    ChartView view = {&chart, FACE_SAFE, .selected = 5, .pointed = 3};
    assert_drawn(&view, 25, 3,
                 " 0  1  2  3  4  5  6  7\n"
                 " _  _  _ >+ <_ [x ]_  ?\n"
                 "          ^-----+\n");
    chart_free(&chart);
}

TEST(a_list_stands_in_groups_and_the_arrows_reach_all_of_it)
{
    static const char *const listed[] = {"nim 1 10 11", "nim 2 4 6", "chomp 2 1"};
    Chart chart = {0};
    for (size_t i = 0; i < LENGTH(listed); i++) {
        Position position = position_from(listed[i]);
        chart_add(&chart, &position, ENTRY_LOSS);
        chart.cells.items[i].across = (Number)position_piece_count(&position);
        position_free(&position);
    }
    ChartView view = {&chart, FACE_SAFE, LINE_LISTED, .shows_all = true, .pointed = CHART_NOWHERE};
    assert_drawn(&view, 22, 4,
                 " Safe\n"
                 "\n"
                 "[+]  1 10 11    +  # #\n"
                 " +   2  4  6       #\n");
    chart_view_steer(&view, 1, 0);
    assert_int_equal(view.selected, 2);
    assert_selection_can_be_clicked(view, 14, 4);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_selection_is_in_view_whatever_the_room),
        cmocka_unit_test(a_row_holds_whole_periods_and_the_arrows_follow_it),
        cmocka_unit_test(a_grid_gives_away_only_what_is_shown),
        cmocka_unit_test(a_grid_can_name_its_axes),
        cmocka_unit_test(an_arrow_leads_from_a_wrong_mark_to_its_refutation),
        cmocka_unit_test(a_list_stands_in_groups_and_the_arrows_reach_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
