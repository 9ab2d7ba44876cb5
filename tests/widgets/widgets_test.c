#include "tests/support/test.h"
#include "ui/term/keys.h"
#include "ui/widgets/line_editor.h"
#include "ui/widgets/menu.h"

static Event key(Key pressed)
{
    return (Event){.kind = EVENT_KEY, .key = pressed, .action = keys_action(pressed)};
}

static Event click(const Canvas *canvas, int x, int y)
{
    return (Event){.kind = EVENT_CLICK, .target = canvas_target_at(canvas, (Point){x, y})};
}

static void assert_shows(const Canvas *canvas, const char *expected)
{
    Text text = {0};
    canvas_dump(canvas, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(keys_work_under_caps_lock_and_a_chinese_input_method)
{
    assert_int_equal(keys_action('U'), ACTION_UNDO);
    assert_int_equal(keys_action(U'？'), ACTION_HELP);
    assert_int_equal(keys_action(U'：'), ACTION_TYPE);
    assert_int_equal(keys_action('3'), ACTION_NONE);
    assert_int_equal(keys_action(0), ACTION_NONE);
}

TEST(every_action_has_a_key_of_its_own)
{
    Canvas canvas = canvas_make(12, 1, GLYPHS_ASCII);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        keys_draw_name(&canvas, 0, 0, action);
        assert_int_equal(keys_action(keys_from_click(click(&canvas, 0, 0)).key), action);
    }
    canvas_free(&canvas);
}

TEST(a_short_key_bar_keeps_the_way_out)
{
    KeyBar bar = {0};
    key_bar_add(&bar, ACTION_LEFT, "heap");
    key_bar_add(&bar, ACTION_UNDO, "悔棋");
    key_bar_add(&bar, ACTION_WHY, "why");
    key_bar_add(&bar, ACTION_QUIT, "quit");
    Canvas canvas = canvas_make(23, 1, GLYPHS_ASCII);
    key_bar_draw(&bar, &canvas, canvas_bounds(&canvas));
    assert_shows(&canvas, "<> heap  u 悔棋  q quit\n");
    assert_int_equal(keys_from_click(click(&canvas, 0, 0)).action, ACTION_LEFT);
    assert_int_equal(keys_from_click(click(&canvas, 1, 0)).action, ACTION_RIGHT);
    assert_int_equal(keys_from_click(click(&canvas, 14, 0)).action, ACTION_UNDO);
    canvas_free(&canvas);
}

static MenuResult send_to_menu(Menu *menu, Event event)
{
    return menu_handle(menu, &event);
}

TEST(a_menu_passes_over_headings_and_scrolls_to_its_selection)
{
    static const char *const labels[] = {"Easy", "a", "b", "Hard", "c"};
    Menu menu = {0};
    assert_int_equal(send_to_menu(&menu, key(PRESS_ENTER)), MENU_IGNORED);
    for (int i = 0; i < 5; i++) {
        LIST_PUSH(&menu.items, (MenuItem){.label = labels[i], .heading = i % 3 == 0, .id = i});
    }
    assert_int_equal(menu_selection(&menu)->id, 1);
    send_to_menu(&menu, key('k'));
    Canvas canvas = canvas_make(8, 3, GLYPHS_ASCII);
    menu_draw(&menu, &canvas, canvas_bounds(&canvas));
    assert_shows(&canvas, "  b    .\nHard   .\n> c    #\n");
    assert_int_equal(canvas.cursor.y, 2);
    assert_int_equal(send_to_menu(&menu, click(&canvas, 2, 1)), MENU_IGNORED);
    assert_int_equal(send_to_menu(&menu, click(&canvas, 2, 0)), MENU_MOVED);
    assert_int_equal(send_to_menu(&menu, click(&canvas, 2, 0)), MENU_CHOSEN);
    assert_int_equal(menu_selection(&menu)->id, 2);
    canvas_free(&canvas);
    menu_free(&menu);
}

static void send_to_editor(LineEditor *editor, Event event)
{
    assert_int_equal(line_editor_handle(editor, &event), LINE_EDITING);
}

TEST(a_line_is_edited_by_characters_not_bytes)
{
    LineEditor editor = {0};
    line_editor_set(&editor, "尼姆 3");
    static const Key keys[] = {PRESS_HOME, PRESS_RIGHT, PRESS_DELETE, PRESS_BACKSPACE,   U'堆', 'q',
                               PRESS_F1,   '\a',        PRESS_END,    PRESS_CONTROL('W')};
    for (size_t i = 0; i < LENGTH(keys); i++) {
        send_to_editor(&editor, key(keys[i]));
    }
    send_to_editor(&editor, (Event){.kind = EVENT_PASTE, .text = "4\n5\033"});
    assert_string_equal(text_string(&editor.text), "堆q 4 5?");
    line_editor_free(&editor);
}

TEST(a_long_line_scrolls_to_the_word_at_fault)
{
    LineEditor editor = {0};
    line_editor_set(&editor, "nim 3 oops 5 6 7 8 9");
    Canvas canvas = canvas_make(8, 1, GLYPHS_ASCII);
    line_editor_draw(&editor, &canvas, canvas_bounds(&canvas), NULL);
    assert_shows(&canvas, "6 7 8 9\n");
    line_editor_blame(&editor, &(Error){.offset = 6, .length = 4});
    canvas_clear(&canvas);
    line_editor_draw(&editor, &canvas, canvas_bounds(&canvas), NULL);
    assert_shows(&canvas, "oops 5 6\n");
    assert_true(canvas_cell(&canvas, 3, 0).style & STYLE_UNDERLINE);
    assert_false(canvas_cell(&canvas, 5, 0).style & STYLE_UNDERLINE);
    canvas_free(&canvas);
    line_editor_free(&editor);
}

TEST(an_overlong_paste_is_refused_and_loses_nothing)
{
    LineEditor editor = {0};
    Text paste = {0};
    text_printf(&paste, "%*s", LINE_EDITOR_MAX_BYTES, "");
    line_editor_set(&editor, "nim");
    send_to_editor(&editor, (Event){.kind = EVENT_PASTE, .text = text_string(&paste)});
    assert_true(editor.faulty);
    assert_string_equal(text_string(&editor.text), "nim");
    text_free(&paste);
    line_editor_free(&editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_under_caps_lock_and_a_chinese_input_method),
        cmocka_unit_test(every_action_has_a_key_of_its_own),
        cmocka_unit_test(a_short_key_bar_keeps_the_way_out),
        cmocka_unit_test(a_menu_passes_over_headings_and_scrolls_to_its_selection),
        cmocka_unit_test(a_line_is_edited_by_characters_not_bytes),
        cmocka_unit_test(a_long_line_scrolls_to_the_word_at_fault),
        cmocka_unit_test(an_overlong_paste_is_refused_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
