/* Measuring, clipping and wrapping text by its columns. */
#include "base/columns.h"
#include "base/memory.h"
#include "base/random.h"
#include "tests/support/test.h"

static void assert_wraps(const char *string, int width, const char *expected)
{
    Text text = {0};
    columns_wrap(&text, string, width, 0);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(width_is_counted_in_columns)
{
    assert_int_equal(columns_width("nim"), 3);
    assert_int_equal(columns_width("尼姆，a"), 7);
    assert_int_equal(columns_width("mise\xCC\x80re"), 6);
    assert_int_equal(columns_width("\xFF\033"), 2);
    assert_true(columns_is_ambiguous(U'●'));
    assert_false(columns_is_ambiguous(U'◉'));
    assert_false(columns_is_ambiguous(U'⠒') || columns_is_ambiguous(U'▟'));
}

TEST(clipping_and_padding_keep_characters_whole)
{
    Text text = {0};
    assert_int_equal(columns_fit("必胜态", 5), strlen("必胜"));
    columns_clip(&text, "必胜态必败态", 8);
    columns_clip(&text, "|fits|", 6);
    columns_pad(&text, "堆", 5, ALIGN_RIGHT);
    columns_pad(&text, "堆", 5, ALIGN_CENTRE);
    columns_pad(&text, "wider", 2, ALIGN_LEFT);
    assert_string_equal(text_string(&text), "必胜...|fits|   堆 堆  wider");
    text_free(&text);
}

TEST(english_wraps_at_spaces)
{
    assert_wraps("take any number", 8, "take any\nnumber\n");
    assert_wraps("a\n\n  b  c", 4, "a\n\n  b\nc\n");
    assert_wraps("1000000000", 4, "1000\n0000\n00\n");
    assert_wraps("", 4, "\n");
}

TEST(flags_numbers_and_moves_are_not_broken)
{
    assert_wraps("try --two-player", 12, "try\n--two-player\n");
    assert_wraps("to 10^18 or 0.77", 6, "to\n10^18\nor\n0.77\n");
    assert_wraps("a edges=a-b,b-c", 13, "a\nedges=a-b,b-c\n");
    assert_wraps("走法是A+B或c3-d3", 8, "走法是\nA+B或\nc3-d3\n");
}

TEST(chinese_wraps_between_characters_but_keeps_its_punctuation)
{
    assert_wraps("先手必胜后手必败", 7, "先手必\n胜后手\n必败\n");
    assert_wraps("先手必胜。后手", 8, "先手必\n胜。后手\n");
    assert_wraps("按下「提示」键", 6, "按下\n「提\n示」键\n");
    assert_wraps("玩 Wythoff。好", 10, "玩\nWythoff。\n好\n");
}

TEST(later_lines_hang_under_the_first)
{
    Text text = {0};
    text_add(&text, "first\n--to  ");
    columns_wrap(&text, "the last heap", 14, 6);
    assert_string_equal(text_string(&text), "first\n--to  the last\n      heap\n");
    text_free(&text);
}

TEST(wrapping_loses_nothing_but_spaces_and_always_fits)
{
    static const char *const pieces[] = {"a", "word", " ", "\n", "堆", "。", "（", "\xE5"};
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Text text = {0};
        for (int i = 0; i < 30; i++) {
            text_add(&text, pieces[random_index(&random, LENGTH(pieces))]);
        }
        const int width = (int)random_between(&random, 2, 12);
        const char *cursor = text_string(&text);
        const char *seen = cursor;
        for (WrappedLine line; columns_next_line(&cursor, width, &line);) {
            assert_in_range(line.width, 0, width);
            assert_int_equal(line.width, columns_width_of_bytes(line.start, line.length));
            assert_true(seen + strspn(seen, " \n") >= line.start);
            seen = line.start + line.length;
        }
        assert_string_equal(seen + strspn(seen, " \n"), "");
        text_free(&text);
    }
}

TEST(a_chinese_list_of_squares_breaks_between_them)
{
    Text text = {0};
    columns_wrap(&text, "(7,4)、(10,6)、(13,8) 都安全", 18, 0);
    assert_string_equal(text_string(&text), "(7,4)、(10,6)、\n(13,8) 都安全\n");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_is_counted_in_columns),
        cmocka_unit_test(clipping_and_padding_keep_characters_whole),
        cmocka_unit_test(english_wraps_at_spaces),
        cmocka_unit_test(flags_numbers_and_moves_are_not_broken),
        cmocka_unit_test(chinese_wraps_between_characters_but_keeps_its_punctuation),
        cmocka_unit_test(later_lines_hang_under_the_first),
        cmocka_unit_test(wrapping_loses_nothing_but_spaces_and_always_fits),
        cmocka_unit_test(a_chinese_list_of_squares_breaks_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
