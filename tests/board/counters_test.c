/* Counters can be counted, blocks can be compared, and no two numbers run together. */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "tests/board/why.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"
#include "ui/board/counters.h"
#include "ui/board/portraits.h"
#include "ui/board/view.h"

static const Point alone = {58, 17}; /* the board's room on a terminal of 80x24 */
static const Point beside_a_page = {43, 15};

static Rig open_still(const char *notation, Point room, GlyphSet glyphs)
{
    Rig rig = rig_open(notation, room.x, room.y, glyphs);
    board_set_mode(rig.board, BOARD_STILL);
    return rig;
}

static Number count_in(const char *text, const char *wanted)
{
    Number count = 0;
    for (; (text = strstr(text, wanted)) != NULL; text++) {
        count++;
    }
    return count;
}

/* Calls `check` on a few deals of each size, of every game of heaps, stairs or rows. */
static void over_deals(void (*check)(Solver *solver, const char *notation))
{
    Solver *solver = solver_new();
    Random random = {7};
    for (size_t i = 0; i < all_games.count * SIZE_COUNT * 2; i++) {
        const Game *game = &all_games.games[i % all_games.count];
        const SceneKind kind = game->rules->presentation.look.kind;
        if (kind == SCENE_HEAPS || kind == SCENE_STAIRS || kind == SCENE_ROWS) {
            Position blank = game_blank(game);
            Position dealt = {0};
            Error error;
            const Size size = (Size)(i / all_games.count % SIZE_COUNT);
            assert_true(deal_position(solver, &blank, size, DEAL_FAIR, &random, &dealt, &error));
            char *notation = notation_of(&dealt);
            check(solver, notation);
            free(notation);
            position_free(&dealt);
            position_free(&blank);
        }
    }
    solver_free(solver);
}

static void assert_pictured(Solver *solver UNUSED, const char *notation)
{
    Rig rig = open_still(notation, alone, GLYPHS_FULL);
    const Viewport viewport = {.width = alone.x, .height = alone.y};
    Layout layout;
    if (!view_fit(board_view(rig.board, 0), viewport, &layout) ||
        (layout.piece.y == 1 && layout.piece.x > 1)) {
        fail_msg("%s is not drawn whole, in counters:\n%s", notation, rig_draw(&rig));
    }
    rig_close(&rig);
}

TEST(no_deal_is_drawn_as_bars_or_cards)
{
    over_deals(assert_pictured);
}

static bool is_digit(const Canvas *canvas, int x, int y)
{
    const Codepoint character = canvas_cell(canvas, x, y).character;
    return character >= '0' && character <= '9';
}

static bool is_blank(const Canvas *canvas, int x, int y)
{
    return canvas_cell(canvas, x, y).character == ' ';
}

/* A number with nothing before it to say what it is. */
static bool is_bare(const Canvas *canvas, int x, int y)
{
    return is_digit(canvas, x, y) && is_blank(canvas, x - 1, y) && is_blank(canvas, x - 2, y);
}

static void assert_captions_stand_apart(Solver *solver, const char *notation)
{
    Rig rig = open_still(notation, beside_a_page, GLYPHS_FULL);
    const Canvas *canvas = &rig.canvas;
    Random random = {1};
    const Move move = position_random_move(board_position(rig.board), &random);
    board_play(rig.board, &move, 1, 0);
    mark_why(solver, &rig);
    const char *screen = rig_draw(&rig);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Codepoint label = canvas->cells[i].character;
        const int y = i / canvas->width;
        int x = i % canvas->width + 2;
        if (label < 'A' || label > 'Z' || !is_digit(canvas, x, y)) {
            continue;
        }
        bool runs_on = false;
        for (; is_digit(canvas, x, y); x++) {
            runs_on |= is_bare(canvas, x - 1, y + 1) || is_bare(canvas, x, y + 1);
        }
        if (runs_on || (is_blank(canvas, x, y) && is_digit(canvas, x + 1, y)) ||
            is_bare(canvas, x + 2, y)) {
            fail_msg("A bare number follows %c in %s:\n%s", (char)label, notation, screen);
        }
    }
    rig_close(&rig);
}

TEST(a_size_is_never_followed_by_a_bare_number)
{
    over_deals(assert_captions_stand_apart);
    Solver *solver = solver_new();
    assert_captions_stand_apart(solver, "kayles 4 2 + lasker 3 5");
    assert_captions_stand_apart(solver, "lasker 4000 5");
    solver_free(solver);
}

TEST(a_note_is_named_or_bracketed)
{
    Solver *solver = solver_new();
    Rig rig = open_still("kayles 7 2", alone, GLYPHS_ASCII);
    mark_why(solver, &rig);
    assert_contains(rig_draw(&rig), "A 7  value 2");
    rig_close(&rig);
    rig = open_still("lasker 4000 5", alone, GLYPHS_ASCII);
    mark_why(solver, &rig);
    assert_contains(rig_draw(&rig), "(3999)");
    rig_close(&rig);
    solver_free(solver);
}

TEST(every_stone_is_in_sight_all_through_a_game)
{
    static const char *const games[] = {"staircase 5 1 6 2 4 3 7", "nim 11 12 7 7 5 15",
                                        "merge 9 8 9 7 6"};
    Random random = {4};
    for (size_t i = 0; i < LENGTH(games); i++) {
        Rig rig = open_still(games[i], beside_a_page, GLYPHS_ASCII);
        while (!position_is_over(board_position(rig.board))) {
            const View *view = board_view(rig.board, 0);
            Number stones = 0;
            for (size_t item = 0; item < view->scene.items.count; item++) {
                stones += view_size(view, item);
            }
            const char *screen = rig_draw(&rig);
            if (count_in(screen, "O") + count_in(screen, "(#") != stones) {
                fail_msg("There should be %d stones:\n%s", (int)stones, screen);
            }
            const Move move = position_random_move(board_position(rig.board), &random);
            board_play(rig.board, &move, 1, 0);
        }
        rig_close(&rig);
    }
}

/* How often a text is on the first line that has it. */
static Number count_on_line(Rig *rig, const char *wanted)
{
    const char *found = strstr(rig_draw(rig), wanted);
    assert_non_null(found);
    return count_in(found, wanted) - count_in(strchr(found, '\n'), wanted);
}

TEST(equal_blocks_share_a_shelf)
{
    Solver *solver = solver_new();
    Rig rig = open_still("nim 3 5 7", beside_a_page, GLYPHS_ASCII);
    mark_why(solver, &rig);
    assert_int_equal(count_in(rig_draw(&rig), "(#"), 3 + 5 + 7);
    assert_int_equal(count_on_line(&rig, "-1-"), 3);
    assert_int_equal(count_on_line(&rig, "- 2 -"), 2);
    assert_int_equal(count_on_line(&rig, "- 4 -"), 2);
    assert_true(rig_find(&rig, "- 4 -").y > rig_find(&rig, "- 2 -").y);
    rig_close(&rig);
    solver_free(solver);
}

TEST(each_pencil_mark_shows_without_colour)
{
    static const MarkKind kinds[] = {MARK_POINT, MARK_PAIRED, MARK_EXTRA,
                                     MARK_SAFE,  MARK_UNSAFE, MARK_DANGER};
    for (size_t i = 0; i < LENGTH(kinds) * GLYPHS_COUNT; i++) {
        Rig rig = open_still("nim 7 3", beside_a_page, (GlyphSet)(i % GLYPHS_COUNT));
        Explanation page = {0};
        explanation_mark_block(&page, 0, 0, 1);
        explanation_mark_block(&page, 0, 1, 4);
        board_set_marks(rig.board, &page);
        char *cut = memory_copy_string(rig_draw(&rig));
        explanation_mark_places(&page, kinds[i / GLYPHS_COUNT], 0, 2, 5);
        board_set_marks(rig.board, &page);
        assert_string_not_equal(rig_draw(&rig), cut);
        free(cut);
        explanation_free(&page);
        rig_close(&rig);
    }
}

TEST(every_portrait_is_as_large_as_it_says)
{
    for (int i = 0; i < COUNTER_COUNT * GLYPHS_COUNT * 16 * PORTRAIT_MOST_ROWS; i++) {
        const int sizes = i / (COUNTER_COUNT * GLYPHS_COUNT);
        const Portrait *portrait =
            portrait_for((Counter)(i % COUNTER_COUNT), (GlyphSet)(i / COUNTER_COUNT % GLYPHS_COUNT),
                         (Rect){0, 0, 1 + sizes % 16, 1 + sizes / 16});
        for (int y = 0; portrait != NULL && y < portrait->size.y; y++) {
            int width = 0;
            while (portrait->rows[y][width] != 0) {
                width++;
            }
            assert_int_equal(width, portrait->size.x);
        }
    }
}

TEST(a_turtle_on_its_back_is_one_on_its_feet_upside_down)
{
    Canvas canvas = canvas_make(14, 3, GLYPHS_ASCII);
    counter_draw_face(&canvas, (Rect){0, 0, 7, 3}, COUNTER_TURTLE, ROLE_TEXT, true);
    counter_draw_face(&canvas, (Rect){7, 0, 7, 3}, COUNTER_TURTLE, ROLE_TEXT, false);
    Text text = {0};
    canvas_dump(&canvas, &text);
    assert_string_equal(text_string(&text), " .--.   w  w\n/####\\o\\####/o\n m  m   '--'\n");
    text_free(&text);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_deal_is_drawn_as_bars_or_cards),
        cmocka_unit_test(a_size_is_never_followed_by_a_bare_number),
        cmocka_unit_test(a_note_is_named_or_bracketed),
        cmocka_unit_test(every_stone_is_in_sight_all_through_a_game),
        cmocka_unit_test(equal_blocks_share_a_shelf),
        cmocka_unit_test(each_pencil_mark_shows_without_colour),
        cmocka_unit_test(every_portrait_is_as_large_as_it_says),
        cmocka_unit_test(a_turtle_on_its_back_is_one_on_its_feet_upside_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
