/* What every game looks like on a canvas, at every size and in every set of glyphs. */
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "tests/board/why.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"
#include "ui/board/view.h"
#include "ui/widgets/why_panel.h"

enum {
    LARGEST_PITCH = 12
};

static const Point usual = {46, 16};

static Rig open_deal(Solver *solver, const Game *game, Size size, Point room, GlyphSet glyphs)
{
    Random random = {3};
    Position blank = game_blank(game);
    Position dealt = {0};
    Error error;
    assert_true(deal_position(solver, &blank, size, DEAL_FAIR, &random, &dealt, &error));
    char *notation = notation_of(&dealt);
    const Rig rig = rig_open(notation, room.x, room.y, glyphs);
    free(notation);
    position_free(&dealt);
    position_free(&blank);
    return rig;
}

/* Draws within a margin, which must stay blank, in characters that the terminal can show. */
static void assert_draws_cleanly(Rig *rig)
{
    Canvas *canvas = &rig->canvas;
    const Rect area = rect_inset(canvas_bounds(canvas), 1, 1);
    canvas_clear(canvas);
    board_draw(rig->board, canvas, area);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell cell = canvas->cells[i];
        const bool inside = rect_contains(area, (Point){i % canvas->width, i / canvas->width});
        const bool wrong =
            canvas->glyphs == GLYPHS_ASCII
                ? cell.character > '~'
                : canvas->glyphs == GLYPHS_NARROW && columns_is_ambiguous(cell.character);
        if (wrong || (!inside && (cell.character != ' ' || cell.style != ROLE_TEXT))) {
            fail_msg("U+%04X is out of place in:\n%s", (unsigned)cell.character, rig_draw(rig));
        }
    }
}

static void animate_random_move(Rig *rig, Random *random)
{
    const Move move = position_random_move(board_position(rig->board), random);
    board_point_at_pieces(rig->board, &move);
    assert_draws_cleanly(rig);
    board_play(rig->board, &move, 1, 70);
    while (board_frame_delay(rig->board) >= 0) {
        assert_draws_cleanly(rig);
        board_handle(rig->board, &(Event){.kind = EVENT_TIMER});
    }
}

TEST(every_game_draws_cleanly_in_any_room)
{
    const Point rooms[] = {{3, 3}, {14, 7}, {36, 12}, {48, 18}, {110, 42}};
    Solver *solver = solver_new();
    Random random = {5};
    for (size_t i = 0; i < rig_games()->count * GLYPHS_COUNT * LENGTH(rooms); i++) {
        const size_t variation = i / rig_games()->count;
        Rig rig = open_deal(solver, rig_games()->items[i % rig_games()->count], (Size)(i % 2),
                            rooms[variation / GLYPHS_COUNT], (GlyphSet)(variation % GLYPHS_COUNT));
        board_set_big(rig.board, random_index(&random, 3) == 0);
        for (int turn = 0; turn < 3 && !position_is_over(board_position(rig.board)); turn++) {
            mark_why(solver, &rig);
            animate_random_move(&rig, &random);
        }
        board_set_mode(rig.board, BOARD_SELECT);
        assert_draws_cleanly(&rig);
        rig_close(&rig);
    }
    solver_free(solver);
}

static Layout layout_in(const Rig *rig, Point room)
{
    Layout layout;
    if (!view_fit(board_view(rig->board, 0), (Viewport){.width = room.x, .height = room.y},
                  &layout)) {
        fail_msg("%s does not fit", notation_of(board_position(rig->board)));
    }
    return layout;
}

TEST(deals_fit_whole_and_grow_with_the_room)
{
    Solver *solver = solver_new();
    for (size_t i = 0; i < rig_games()->count; i++) {
        Rig rig = open_deal(solver, rig_games()->items[i], SIZE_SMALL, usual, GLYPHS_FULL);
        const Layout small = layout_in(&rig, usual);
        const Layout large = layout_in(&rig, (Point){110, 40});
        /* The smallest boards are at their largest already. */
        if (large.width * large.height <= small.width * small.height &&
            small.pitch.x < LARGEST_PITCH) {
            fail_msg("%s does not grow", notation_of(board_position(rig.board)));
        }
        rig_close(&rig);
    }
    solver_free(solver);
}

/* In plain text, so that it cannot be by colour alone. */
TEST(previews_last_moves_and_hints_show_without_colour)
{
    for (size_t i = 0; i < rig_games()->count * GLYPHS_COUNT; i++) {
        Rig rig = rig_open(rig_games()->items[i % rig_games()->count]->rules->example, usual.x,
                           usual.y, (GlyphSet)(i / rig_games()->count));
        board_set_mode(rig.board, BOARD_STILL);
        char *plain = memory_copy_string(rig_draw(&rig));
        Random random = {i};
        const Move move = position_random_move(board_position(rig.board), &random);
        board_point_at_pieces(rig.board, &move);
        assert_string_not_equal(rig_draw(&rig), plain);
        board_point_at_pieces(rig.board, NULL);
        board_point_at_move(rig.board, &move);
        assert_string_not_equal(rig_draw(&rig), plain);
        free(plain);

        board_play(rig.board, &move, 1, 0);
        char *marked = memory_copy_string(rig_draw(&rig));
        view_forget_move(board_view(rig.board, 0));
        assert_string_not_equal(rig_draw(&rig), marked);
        free(marked);
        rig_close(&rig);
    }
}

static void assert_stays(const char *notation, const char *move, const char *before,
                         const char *after)
{
    Rig rig = rig_open(notation, usual.x, usual.y, GLYPHS_ASCII);
    board_set_mode(rig.board, BOARD_STILL);
    const Point old = rig_find(&rig, before);
    rig_play(&rig, move);
    const Point now = rig_find(&rig, after);
    assert_int_equal(now.x, old.x);
    assert_int_equal(now.y, old.y);
    rig_close(&rig);
}

TEST(pieces_keep_their_place_and_take_their_new_labels)
{
    assert_stays("nim 9 2 3", "A 9", "C 3", "C 3");
    assert_stays("merge 4 5 1", "A+B", "C 1", "C 1");
    assert_stays("staircase 4 5 1", "B 5", "C 1", "C 1");
    assert_stays("apples 7 3", "A 2 at 3", "B 3", "C 3");
    assert_stays("paper 4x4 2x3", "A col 2", "B 2x3", "C 2x3");
    assert_stays("nim 2 + apples 5 + nim 4", "B 1 at 3", "C 4", "D 4");
    assert_stays("wythoff 6 5", "A+B 4", "*", "*");
}

TEST(a_match_is_followed_to_the_same_picture)
{
    Rig rig = rig_open("apples 7 4 + paper 4x5", 80, 20, GLYPHS_FULL);
    Match match = match_make(board_position(rig.board), PLAYER_HUMAN, 0);
    board_set_mode(rig.board, BOARD_STILL);
    Random random = {2};
    for (int turn = 0; turn < 4 && !position_is_over(&match.position); turn++) {
        const Move move = position_random_move(&match.position, &random);
        board_play(rig.board, &move, match.to_move, 0);
        match_play(&match, &move);
    }
    char *played = memory_copy_string(rig_draw(&rig));
    board_follow(rig.board, &match);
    assert_string_equal(rig_draw(&rig), played);
    free(played);
    match_free(&match);
    rig_close(&rig);
}

static void assert_shows(const char *notation, const char *keys, const char *wanted)
{
    Rig rig = rig_open(notation, usual.x, usual.y, GLYPHS_ASCII);
    rig_type(&rig, keys);
    assert_contains(rig_draw(&rig), wanted);
    assert_in_range(rig.canvas.targets.count, 1, usual.x * usual.y);
    rig_close(&rig);
}

TEST(giants_turn_to_numbers)
{
    assert_shows("nim 1e18 5", "", "1000000000000000000");
    assert_shows("wythoff 1e18 123456789", "ll7", "A+B 7");
    assert_shows("paper 1e18x1e17", "7", "A row 7");
    assert_shows("auction max=9 1e18", "", "0/1000000000000000000");
    assert_shows("beads 735134400", "kkk", " 5 ");
    assert_shows("kayles 1e18", "kk2", "A 2 at 3");

    Text text = {0};
    text_add(&text, "nim");
    for (int i = 0; i < POSITION_MAX_PIECES_ON_SCREEN; i++) {
        text_add(&text, " 7");
    }
    assert_shows(text_string(&text), "", " / 10000");
    text_set(&text, "graph v0 edges=v0-v1");
    for (int i = 2; i < 20000; i++) {
        text_printf(&text, ",v0-v%d", i);
    }
    assert_shows(text_string(&text), "", " v1 ");
    text_free(&text);
}

TEST(no_number_is_cut_short_at_an_edge)
{
    size_t elided = 0;
    for (int width = 40; width < 50; width++) {
        Rig rig =
            rig_open("nim 11 11 11 11 11 11 11 11 11 11 11 11 11 11", width, 17, GLYPHS_ASCII);
        for (int i = 0; i < 14; i++) {
            const char *const screen = rig_draw(&rig);
            assert_null(strstr(screen, " 1\n"));
            assert_null(strstr(screen, "\n1 "));
            elided += strchr(screen, '~') != NULL;
            rig_press(&rig, PRESS_RIGHT);
        }
        rig_close(&rig);
    }
    assert_true(elided > 0);
}

TEST(a_sum_shows_its_boards_together_or_a_page_at_a_time)
{
    const char *sum = "nim 3 + wythoff 3 5 + paper 4x5";
    assert_shows(sum, "", "A 3");
    assert_shows(sum, "", "Q");
    assert_shows(sum, "", "Paper");
    assert_shows("wythoff 18 12 + chomp 9x9", "", "1>");
    assert_shows("wythoff 18 12 + chomp 9x9", "\t", "<1");
}

static void assert_marks(const char *notation, const char *wanted)
{
    Solver *solver = solver_new();
    Rig rig = rig_open(notation, usual.x, usual.y, GLYPHS_FULL);
    assert_null(strstr(rig_draw(&rig), wanted));
    mark_why(solver, &rig);
    assert_contains(rig_draw(&rig), wanted);
    rig_close(&rig);
    solver_free(solver);
}

TEST(an_explanation_marks_the_board)
{
    assert_marks("wythoff 6 5", "✓");
    assert_marks("auction max=3 10", "✓");
    assert_marks("staircase 2 1 3", "◆");
    assert_marks("georgia 1 5", "─3─");
    assert_marks("bash max=3 9", "╭");
    assert_marks("fibonacci 20", "13");
    assert_marks("graph edges=a-b,b-c,a-c a", "2");
}

TEST(print_has_no_blocks)
{
    for (size_t i = 0; i < rig_games()->count; i++) {
        Position position = position_from(rig_games()->items[i]->rules->example);
        Canvas canvas = canvas_make(72, 14, GLYPHS_FULL);
        board_draw_print(&position, &canvas);
        int inked = 0;
        for (int cell = 0; cell < canvas.width * canvas.height; cell++) {
            assert_false(canvas.cells[cell].style & STYLE_SOLID);
            assert_not_in_range(canvas.cells[cell].character, U'▀', U'▟');
            inked += canvas.cells[cell].character != ' ';
        }
        assert_true(inked > 0);
        canvas_free(&canvas);
        position_free(&position);
    }
}

TEST(the_why_panel_scrolls)
{
    Explanation why = {0};
    for (int i = 1; i <= 9; i++) {
        explanation_say(&why, "Point %d.", i);
    }
    Canvas canvas = canvas_make(20, 5, GLYPHS_ASCII);
    Scroll scroll = {.top = 99};
    assert_int_equal(
        why_panel_draw(&scroll, &canvas, canvas_bounds(&canvas), &why, LAYER_VERDICT, LAYER_MOVES),
        5);
    Text text = {0};
    canvas_dump(&canvas, &text);
    assert_contains(text_string(&text), "Point 9.           #");
    assert_null(strstr(text_string(&text), "Point 1."));
    text_free(&text);
    canvas_free(&canvas);
    explanation_free(&why);
}

TEST(a_wrapped_track_ends_its_lines_on_round_numbers)
{
    Rig rig = rig_open("count max=2 30", 43, 15, GLYPHS_ASCII);
    board_set_big(rig.board, true);
    rig_draw(&rig);
    assert_int_equal(rig_find(&rig, "10").x, rig_find(&rig, "30").x);
    assert_int_equal(rig_find(&rig, "21").y, rig_find(&rig, "30").y);
    assert_int_equal(rig_find(&rig, "0").y, rig_find(&rig, "10").y);
    const Point far = rig_find(&rig, "21");
    assert_int_equal(canvas_cell(&rig.canvas, far.x, far.y).style, ROLE_TEXT);
    rig_close(&rig);
}

TEST(large_numerals_that_would_run_together_give_way_to_small_ones)
{
    Rig rig = rig_open("count max=2 12", 110, 40, GLYPHS_FULL);
    rig_draw(&rig);
    assert_int_equal(rig_find(&rig, "10").y, rig_find(&rig, "11").y);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_draws_cleanly_in_any_room),
        cmocka_unit_test(deals_fit_whole_and_grow_with_the_room),
        cmocka_unit_test(previews_last_moves_and_hints_show_without_colour),
        cmocka_unit_test(pieces_keep_their_place_and_take_their_new_labels),
        cmocka_unit_test(a_match_is_followed_to_the_same_picture),
        cmocka_unit_test(giants_turn_to_numbers),
        cmocka_unit_test(no_number_is_cut_short_at_an_edge),
        cmocka_unit_test(a_sum_shows_its_boards_together_or_a_page_at_a_time),
        cmocka_unit_test(an_explanation_marks_the_board),
        cmocka_unit_test(print_has_no_blocks),
        cmocka_unit_test(the_why_panel_scrolls),
        cmocka_unit_test(a_wrapped_track_ends_its_lines_on_round_numbers),
        cmocka_unit_test(large_numerals_that_would_run_together_give_way_to_small_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
