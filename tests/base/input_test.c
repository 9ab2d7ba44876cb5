#include "base/input.h"
#include "base/random.h"
#include "tests/support/test.h"

#include <unistd.h>

#define BYTES(literal) literal, sizeof(literal) - 1

enum {
    LINE_CAP = 1 << 20,
    SEVERAL_BLOCKS = 200000,
};

/* Every line followed by '|', with '!' for one that failed. */
static void assert_lines(const char *bytes, size_t size, size_t cap, const char *expected)
{
    Input *const input = input_of_memory(bytes, size);
    Text line = {0};
    Text all = {0};
    Error error;
    Number count = 0;
    for (ReadResult result; (result = input_line(input, cap, &line, &error)) != READ_END;) {
        text_printf(&all, "%s|", result == READ_OK ? text_string(&line) : "!");
        assert_int_equal(input_line_number(input), ++count);
    }
    assert_string_equal(text_string(&all), expected);
    text_free(&line);
    text_free(&all);
    input_close(input);
}

static Error first_fault(const char *bytes, size_t size)
{
    Input *const input = input_of_memory(bytes, size);
    Number number = 0;
    Error error;
    ReadResult result = READ_OK;
    while (result == READ_OK) {
        result = input_number(input, &number, &error);
    }
    assert_int_equal(result, READ_FAILED);
    input_locate(input, &error);
    input_close(input);
    return error;
}

TEST(lines_end_in_every_way)
{
    assert_lines(BYTES(""), LINE_CAP, "");
    assert_lines(BYTES("a\n\nb"), LINE_CAP, "a||b|");
    assert_lines(BYTES("a\r\n\r\nb\r\n"), LINE_CAP, "a||b|");
    assert_lines(BYTES("a\r\rb\r"), LINE_CAP, "a||b|");
    assert_lines(BYTES("a\r\n\x1A"), LINE_CAP, "a|");
    assert_lines(BYTES("a\x1A\r\n"), LINE_CAP, "a|");
    assert_lines(BYTES("x\x1Ay"), LINE_CAP, "x\x1Ay|");
}

TEST(encodings_read_alike)
{
    const char *const expected = "3 尼姆|";
    assert_lines(BYTES("3 尼姆\n"), LINE_CAP, expected);
    assert_lines(BYTES("\357\273\2773 尼姆\n"), LINE_CAP, expected);
    assert_lines(BYTES("\377\3763\0 \0\x3C\x5C\xC6\x59\r\0\n\0"), LINE_CAP, expected);
    assert_lines(BYTES("3\0 \0\x3C\x5C\xC6\x59"), LINE_CAP, expected);
    assert_lines(BYTES("\376\377\0003\0 \x5C\x3C\x59\xC6\0\n"), LINE_CAP, expected);
    assert_lines(BYTES("\0003\0 \x5C\x3C\x59\xC6"), LINE_CAP, expected);
    assert_lines(BYTES("3 \xC4\xE1\xC4\xB7\r\n"), LINE_CAP, expected);
    assert_lines(BYTES("\377\376\0\0003\0\0\0"), LINE_CAP, "3|");
    assert_lines(BYTES("mis\xE8re 5\3276"), LINE_CAP, "misère 5×6|");
}

TEST(a_bad_line_spoils_no_other)
{
    assert_lines(BYTES("one\nx\0y\nb"), LINE_CAP, "one|!|b|");
    assert_lines(BYTES("尼姆\n\xFF\n巴什"), LINE_CAP, "尼姆|!|巴什|");
    assert_lines(BYTES("\377\376x\0\n\0y"), LINE_CAP, "x|!|");
    assert_lines(BYTES("abc\nabcd\nab"), 3, "abc|!|ab|");
}

TEST(characters_and_line_ends_may_lie_across_blocks)
{
    static const char *const spellings[][2] = {
        {"尼姆", "尼姆"}, {"\xC4\xE1\xC4\xB7", "尼姆"}, {"x\r\n", "x|"}};
    for (size_t i = 0; i < 3 * LENGTH(spellings); i++) {
        Text saved = {0};
        Text expected = {0};
        text_add_bytes(&saved, "..", i % 3);
        text_add_bytes(&expected, "..", i % 3);
        while (saved.length < SEVERAL_BLOCKS) {
            text_add(&saved, spellings[i / 3][0]);
            text_add(&expected, spellings[i / 3][1]);
        }
        text_add(&saved, ".");
        text_add(&expected, ".|");
        assert_lines(saved.bytes, saved.length, LINE_CAP, text_string(&expected));
        if (i == 0) {
            text_add(&saved, "\nshort");
            assert_lines(saved.bytes, saved.length, 10, "!|short|");
        }
        text_free(&saved);
        text_free(&expected);
    }
}

TEST(a_line_is_given_without_waiting_for_more)
{
    static const char *const typed[][2] = {{"\n", ""}, {"y\r", "y"}, {"\n尼\n", "尼"}};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Input *const input = input_of_descriptor(ends[0]);
    Text line = {0};
    Error error;
    for (size_t i = 0; i < LENGTH(typed); i++) {
        assert_true(write(ends[1], typed[i][0], strlen(typed[i][0])) > 0);
        assert_int_equal(input_line(input, LINE_CAP, &line, &error), READ_OK);
        assert_string_equal(text_string(&line), typed[i][1]);
    }
    close(ends[1]);
    assert_int_equal(input_line(input, LINE_CAP, &line, &error), READ_END);
    close(ends[0]);
    text_free(&line);
    input_close(input);
}

static Number number_of_any_length(Random *random)
{
    const Number number = random_between(random, 0, NUMBER_MAX);
    return number >> random_between(random, 0, 60);
}

TEST(numbers_of_every_length_are_read_across_blocks)
{
    static const char *const gaps[] = {" ", "\n", "\t", " \r\n\r\n", "\xE3\x80\x80", " +"};
    Random writer = {1};
    Text saved = {0};
    size_t count = 0;
    for (; saved.length < SEVERAL_BLOCKS; count++) {
        text_printf(&saved, "%s%s", gaps[count % LENGTH(gaps)],
                    NUMERAL(number_of_any_length(&writer)));
    }
    text_add(&saved, " 1000000000000000000\n１２");
    Input *const input = input_of_memory(saved.bytes, saved.length);
    Random reader = {1};
    Number number = 0;
    Error error;
    for (size_t i = 0; i < count + 2; i++) {
        assert_int_equal(input_number(input, &number, &error), READ_OK);
        assert_int_equal(number, i < count    ? number_of_any_length(&reader)
                                 : i == count ? NUMBER_MAX
                                              : 12);
    }
    assert_int_equal(input_number(input, &number, &error), READ_END);
    input_close(input);
    text_free(&saved);
}

TEST(faults_are_named_with_their_line)
{
    assert_contains(first_fault(BYTES("1\r\n\r\n2 3x\n")).message, "Line 3: \"3x\"");
    assert_contains(first_fault(BYTES("1\n2:\n")).message, "Line 2: \"2:\"");
    assert_contains(first_fault(BYTES("1 22\0\1")).message, "binary");
    assert_contains(first_fault(BYTES("\357\273\2771 \377")).message, "encoding");
    assert_int_equal(first_fault(BYTES("18446744073709551617 ")).status, STATUS_BEYOND_LIMIT);

    Error error;
    assert_null(input_open("/", &error));
    assert_contains(error.message, "folder");
    assert_null(input_open("/no/such/file", &error));
    assert_contains(error.message, "/no/such/file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_every_way),
        cmocka_unit_test(encodings_read_alike),
        cmocka_unit_test(a_bad_line_spoils_no_other),
        cmocka_unit_test(characters_and_line_ends_may_lie_across_blocks),
        cmocka_unit_test(a_line_is_given_without_waiting_for_more),
        cmocka_unit_test(numbers_of_every_length_are_read_across_blocks),
        cmocka_unit_test(faults_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
