/* Every game's reasons can be read in full in the panel, on small screens and in both languages. */
#include "games/registry.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "solve/explain.h"
#include "solve/fair_deal.h"
#include "tests/support/test.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/why_panel.h"

static const Point sizes[] = {{80, 24}, {60, 18}};

/* Draws it where a game's screen does, and returns the panel's width. */
static int draw(const Explanation *why, Scroll *scroll, Canvas *canvas, Text *screen)
{
    canvas_clear(canvas);
    const Frame frame = {.rule = "one\ntwo", .panel = PANEL_WIDE, .status_rows = 2};
    Rect panel = frame_draw(&frame, canvas).panel;
    frame_draw_heading(canvas, &panel, "");
    why_panel_draw(scroll, canvas, panel, why, LAYER_VERDICT, LAYER_MOVES);
    text_truncate(screen, 0);
    canvas_dump(canvas, screen);
    return panel.width - (scroll_overflows(scroll) ? SCROLL_BAR_COLUMNS : 0);
}

static void check_panel(const Position *position, const Explanation *why, Point size)
{
    Canvas canvas = canvas_make(size.x, size.y, GLYPHS_ASCII);
    Scroll scroll = {0};
    Text screen = {0};
    Text pages = {0};
    const int width = draw(why, &scroll, &canvas, &screen);
    const Event page_key = {.kind = EVENT_KEY, .key = '>', .action = keys_action('>')};
    text_add(&pages, text_string(&screen));
    while (strstr(text_string(&screen), "PgDn") != NULL) {
        const int top = scroll.top;
        assert_true(scroll_handle_panel(&scroll, &scroll, &page_key));
        assert_true(scroll.top > top);
        draw(why, &scroll, &canvas, &screen);
        text_add(&pages, text_string(&screen));
    }
    assert_true(scroll.top + scroll.page >= scroll.total);

    Typeset typeset = typeset_explanation(why, LAYER_VERDICT, LAYER_MOVES, width);
    for (size_t i = 0; i < typeset.spans.count; i++) {
        const Span *const span = &typeset.spans.items[i];
        if (span->column + columns_width(span->text) > width ||
            strstr(text_string(&pages), span->text) == NULL) {
            fail_msg("%s at %dx%d loses \"%s\".", notation_of(position), size.x, size.y,
                     span->text);
        }
    }
    assert_null(strstr(text_string(&pages), _("Not all the columns fit here.")));
    typeset_free(&typeset);
    text_free(&screen);
    text_free(&pages);
    canvas_free(&canvas);
}

static void check_position(Solver *solver, const Position *position)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        i18n_set_language(language);
        Explanation why = {0};
        Error error;
        assert_true(explain_position(solver, position, LAYER_MOVES, &why, &error));
        for (size_t i = 0; i < LENGTH(sizes); i++) {
            check_panel(position, &why, sizes[i]);
        }
        explanation_free(&why);
    }
    i18n_set_language(LANGUAGE_ENGLISH);
}

TEST(why_fits_its_panel_or_says_how_to_scroll)
{
    Solver *const solver = solver_new();
    Random random = {1};
    for (size_t i = 0; i < all_games.count; i++) {
        Position blank = game_blank(&all_games.games[i]);
        for (Size size = 0; size < SIZE_COUNT; size++) {
            Position position = {0};
            Error error;
            assert_true(deal_position(solver, &blank, size, DEAL_FAIR, &random, &position, &error));
            check_position(solver, &position);
            position_free(&position);
        }
        position_free(&blank);
    }
    solver_free(solver);
}

TEST(the_wheel_over_a_panel_scrolls_it)
{
    Scroll scroll = {0};
    scroll_fit(&scroll, 30, 10);
    assert_true(
        scroll_handle_panel(&scroll, &scroll, &(Event){.wheel = 1, .target = {&scroll, 0}}));
    assert_true(scroll.top > 0);
    assert_false(scroll_handle_panel(&scroll, &scroll, &(Event){.wheel = 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(why_fits_its_panel_or_says_how_to_scroll),
        cmocka_unit_test(the_wheel_over_a_panel_scrolls_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
