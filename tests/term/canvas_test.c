#include "tests/support/test.h"
#include "ui/term/canvas.h"

static void assert_shows(Canvas *canvas, const char *expected)
{
    Text text = {0};
    canvas_dump(canvas, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    canvas_free(canvas);
}

TEST(drawing_stays_within_the_clip)
{
    Canvas canvas = canvas_make(6, 2, GLYPHS_ASCII);
    canvas_text(&canvas, -2, 0, ROLE_TEXT, "0123456789");
    canvas_clip(&canvas, (Rect){1, 1, 4, 9});
    assert_int_equal(canvas_text(&canvas, 0, 1, ROLE_TEXT, "必胜态"), 6);
    canvas_fill(&canvas, (Rect){-9, -9, 99, 10}, ROLE_TEXT, 'x');
    assert_shows(&canvas, "234567\n  胜\n");
}

TEST(half_of_a_wide_character_is_never_left)
{
    Canvas canvas = canvas_make(6, 1, GLYPHS_ASCII);
    canvas_text(&canvas, 0, 0, ROLE_TEXT, "必胜态");
    canvas_text(&canvas, 1, 0, ROLE_TEXT, "堆");
    assert_shows(&canvas, " 堆 态\n");
}

TEST(no_control_character_reaches_a_cell)
{
    Canvas canvas = canvas_make(12, 1, GLYPHS_ASCII);
    const int x = canvas_text(&canvas, 0, 0, ROLE_TEXT, "\033[2J\a\r\xC2\x9B");
    canvas_put(&canvas, x, 0, ROLE_TEXT, 0);
    assert_shows(&canvas, "?[2J????\n");
}

TEST(what_does_not_fit_ends_in_an_ellipsis)
{
    Canvas canvas = canvas_make(8, 4, GLYPHS_FULL);
    canvas_label(&canvas, (Rect){0, 0, 6, 1}, ALIGN_LEFT, ROLE_TEXT, "威佐夫博弈");
    canvas_label(&canvas, (Rect){0, 1, 8, 1}, ALIGN_RIGHT, ROLE_TEXT, "Nim");
    assert_int_equal(
        canvas_paragraph(&canvas, (Rect){0, 2, 5, 2}, ALIGN_LEFT, ROLE_TEXT, "one two three"), 2);
    assert_shows(&canvas, "威佐…\n     Nim\none\ntwo…\n");
}

TEST(solid_blanks_print_as_blocks)
{
    Canvas canvas = canvas_make(4, 3, GLYPHS_ASCII);
    canvas_box(&canvas, canvas_bounds(&canvas), ROLE_LINE);
    canvas_fill(&canvas, (Rect){1, 1, 2, 1}, ROLE_PIECE | STYLE_SOLID, ' ');
    assert_shows(&canvas, "+--+\n|##|\n+--+\n");
}

TEST(the_latest_visible_target_is_the_one_clicked)
{
    Canvas canvas = canvas_make(9, 1, GLYPHS_ASCII);
    canvas_add_target(&canvas, (Rect){0, 0, 6, 1}, &canvas, 1);
    canvas_clip(&canvas, (Rect){0, 0, 4, 1});
    canvas_add_target(&canvas, (Rect){2, 0, 7, 1}, &canvas, 2);
    assert_int_equal(canvas_target_at(&canvas, (Point){3, 0}).index, 2);
    assert_int_equal(canvas_target_at(&canvas, (Point){5, 0}).index, 1);
    assert_null(canvas_target_at(&canvas, (Point){7, 0}).owner);
    canvas_free(&canvas);
}

TEST(every_glyph_suits_its_set)
{
    for (Glyph glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        for (GlyphSet set = 0; set < GLYPHS_COUNT; set++) {
            assert_true(glyph_in(set, glyph) >= ' ');
            assert_int_equal(columns_of_character(glyph_in(set, glyph)), 1);
        }
        assert_false(columns_is_ambiguous(glyph_in(GLYPHS_NARROW, glyph)));
        assert_in_range(glyph_in(GLYPHS_ASCII, glyph), ' ', '~');
    }
}

TEST(scratch_texts_stay_put_until_the_canvas_is_cleared)
{
    Canvas canvas = canvas_make(4, 1, GLYPHS_ASCII);
    const char *const first = canvas_format(&canvas, "%s of %s", "1", "2");
    Text *const second = canvas_scratch(&canvas);
    for (int i = 0; i < 100; i++) {
        text_add(canvas_scratch(&canvas), "more");
    }
    text_add(second, "later");
    assert_string_equal(first, "1 of 2");
    assert_string_equal(text_string(second), "later");
    canvas_clear(&canvas);
    assert_int_equal(canvas.scratch.count, 0);
    canvas_free(&canvas);
}

TEST(dimming_keeps_what_is_solid)
{
    Canvas canvas = canvas_make(3, 1, GLYPHS_ASCII);
    canvas_put(&canvas, 0, 0, ROLE_TITLE | STYLE_SOLID, ' ');
    canvas_put(&canvas, 1, 0, ROLE_ACCENT | STYLE_REVERSE, 'a');
    canvas_dim(&canvas);
    assert_int_equal(canvas_cell(&canvas, 1, 0).style, ROLE_LINE);
    assert_shows(&canvas, "#a\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scratch_texts_stay_put_until_the_canvas_is_cleared),
        cmocka_unit_test(drawing_stays_within_the_clip),
        cmocka_unit_test(half_of_a_wide_character_is_never_left),
        cmocka_unit_test(no_control_character_reaches_a_cell),
        cmocka_unit_test(what_does_not_fit_ends_in_an_ellipsis),
        cmocka_unit_test(solid_blanks_print_as_blocks),
        cmocka_unit_test(the_latest_visible_target_is_the_one_clicked),
        cmocka_unit_test(every_glyph_suits_its_set),
        cmocka_unit_test(dimming_keeps_what_is_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
