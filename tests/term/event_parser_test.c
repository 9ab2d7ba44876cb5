#include "base/random.h"
#include "tests/support/test.h"
#include "ui/term/event_parser.h"

static void describe_events(EventParser *parser, bool quiet, Text *text)
{
    for (Event event; event_parser_next(parser, quiet, &event);) {
        if (event.kind == EVENT_KEY && event.key >= PRESS_LEFT) {
            text_printf(text, "key%u ", event.key - PRESS_LEFT);
        } else if (event.kind == EVENT_KEY) {
            text_printf(text, "%X ", event.key);
        } else if (event.kind == EVENT_PASTE) {
            text_printf(text, "[%s] ", event.text);
        } else {
            text_printf(text, "%d,%d%+d ", event.point.x, event.point.y, event.wheel);
        }
    }
}

/* However the bytes are split between reads. */
static void assert_decodes(const char *bytes, const char *expected)
{
    for (size_t step = 1; step <= strlen(bytes); step++) {
        EventParser parser = {0};
        Text text = {0};
        for (size_t at = 0; at < strlen(bytes); at += step) {
            text_add_bytes(&parser.bytes, bytes + at, MIN(step, strlen(bytes) - at));
            describe_events(&parser, false, &text);
        }
        describe_events(&parser, true, &text);
        assert_string_equal(text_string(&text), expected);
        assert_int_equal(event_parser_patience(&parser), -1);
        text_free(&text);
        event_parser_free(&parser);
    }
}

TEST(keys_are_known_in_every_spelling)
{
    assert_decodes("\033[D\033OD\033[1;5D", "key0 key0 key0 ");
    assert_decodes("\033[H\033[1~\033[7~", "key4 key4 key4 ");
    assert_decodes("\b\x7F\rq\n", "7F 7F A 71 A ");
    assert_decodes("堆３", "5806 FF13 ");
}

TEST(escape_is_told_from_the_start_of_a_sequence)
{
    assert_decodes("\033", "1B ");
    assert_decodes("\033q\033\033[C", "1B 71 1B key1 ");
}

TEST(unknown_and_broken_sequences_press_no_key)
{
    assert_decodes("\033[24~a\033[?1;2cb\033[[Ac", "61 62 63 ");
    assert_decodes("a\033[1;", "61 ");
    assert_decodes("\033[1\033[C", "key1 ");
}

TEST(the_mouse_is_read_in_both_protocols)
{
    assert_decodes("\033[<0;300;2M\033[<0;300;2m\033[<2;1;1M", "299,1+0 ");
    assert_decodes("\033[<64;1;1M\033[<65;1;1M", "0,0-1 0,0+1 ");
    assert_decodes("\033[M \xA0#\033[M#\xA0#q", "127,2+0 71 ");
}

TEST(a_paste_is_text_and_not_keys)
{
    assert_decodes("\033[200~q\r\033[A\033[201~u", "[q\r\033[A] 75 ");
    assert_decodes("\033[200~never ends", "[never ends] ");
}

TEST(escape_can_be_taken_from_among_waiting_keys)
{
    EventParser parser = {0};
    Event event;
    text_add(&parser.bytes, "a\033[A");
    assert_false(event_parser_take_escape(&parser));
    text_add(&parser.bytes, "\033b");
    assert_true(event_parser_take_escape(&parser));
    assert_true(event_parser_next(&parser, false, &event));
    assert_int_equal(event.key, 'b');
    event_parser_free(&parser);
}

TEST(noise_never_jams_it)
{
    static const char *const pieces[] = {"\033", "[", "O",    "<",    "M",    "200~",
                                         "201~", ";", "9999", "\xE5", "\x80", "R"};
    Random random = {1};
    EventParser parser = {0};
    Text text = {0};
    for (int round = 0; round < 2000; round++) {
        for (int i = 0; i < 12; i++) {
            text_add(&parser.bytes, pieces[random_index(&random, LENGTH(pieces))]);
            describe_events(&parser, false, &text);
        }
        describe_events(&parser, true, &text);
        text_truncate(&text, 0);
        text_add(&parser.bytes, "q");
        describe_events(&parser, false, &text);
        assert_string_equal(text_string(&text), "71 ");
    }
    text_free(&text);
    event_parser_free(&parser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_known_in_every_spelling),
        cmocka_unit_test(escape_is_told_from_the_start_of_a_sequence),
        cmocka_unit_test(unknown_and_broken_sequences_press_no_key),
        cmocka_unit_test(the_mouse_is_read_in_both_protocols),
        cmocka_unit_test(a_paste_is_text_and_not_keys),
        cmocka_unit_test(escape_can_be_taken_from_among_waiting_keys),
        cmocka_unit_test(noise_never_jams_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
