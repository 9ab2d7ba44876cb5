/* Numbers, text, interning, budgets and the other small things in base. */
#include "base/budget.h"
#include "base/folding.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "base/number.h"
#include "base/random.h"
#include "base/spelling.h"
#include "base/text.h"
#include "tests/support/test.h"

static Number parsed(const char *word)
{
    Number number = -1;
    Error error;
    assert_true(number_parse(word, strlen(word), &number, &error));
    return number;
}

static Status refusal_of(const char *word)
{
    Number number = -1;
    Error error;
    assert_false(number_parse(word, strlen(word), &number, &error));
    assert_contains(error.message, word);
    return error.status;
}

TEST(numbers_are_read_in_every_spelling)
{
    assert_int_equal(parsed("007"), 7);
    assert_int_equal(parsed("1e18"), NUMBER_MAX);
    assert_int_equal(parsed("10^18"), NUMBER_MAX);
    assert_int_equal(parsed("2^59"), INT64_C(1) << 59);
    assert_int_equal(parsed("0e999"), 0);
    assert_string_equal(NUMERAL(INT64_MIN), "-9223372036854775808");
}

TEST(bad_numbers_are_named)
{
    assert_int_equal(refusal_of("2abc"), STATUS_BAD_INPUT);
    assert_int_equal(refusal_of("-3"), STATUS_BAD_INPUT);
    assert_int_equal(refusal_of("2.5"), STATUS_BAD_INPUT);
    assert_int_equal(refusal_of("1000000000000000001"), STATUS_BEYOND_LIMIT);
    assert_int_equal(refusal_of("18446744073709551617"), STATUS_BEYOND_LIMIT);
    assert_int_equal(refusal_of("2^64"), STATUS_BEYOND_LIMIT);
}

static void assert_folds(const char *typed, const char *expected)
{
    Text folded = {0};
    fold_text(typed, &folded);
    assert_string_equal(text_string(&folded), expected);
    text_free(&folded);
}

TEST(typed_text_folds_to_ascii)
{
    assert_folds("ＮＩＭ　３，４、５。", "nim 3,4,5.");
    assert_folds("MISÈRE mise\u0300re\u00A05×6\t【a→b】 “1–2”", "misere misere 5x6 [a-b] \"1-2\"");
}

TEST(an_accent_saved_apart_joins_its_letter)
{
    assert_folds("entre\u0301e fore\u0302t", "entrée forêt");
    assert_int_equal(fold_origin("e\u0301x", strlen("é")), strlen("e\u0301"));
}

TEST(no_fold_changes_what_a_number_means)
{
    static const char *const kept[] = {"10²", "1₂", "1½", "①", "⑩", "ⅹ", "2ﬁ", "1‥3"};
    for (size_t i = 0; i < LENGTH(kept); i++) {
        assert_folds(kept[i], kept[i]);
        assert_false(number_parse_typed(kept[i], &(Number){0}, &(Error){0}));
    }
}

TEST(mex_starts_at_zero)
{
    assert_int_equal(number_mex((const Number[]){1, 2, 3}, 3), 0);
    assert_int_equal(number_mex((const Number[]){3, 0, 1, 0}, 4), 2);
}

TEST(no_escape_sequence_survives_in_a_message)
{
    Error error;
    error_set(&error, STATUS_BAD_INPUT, "%s", "a\033[2J\xc2\x9b\x9b\n尼");
    assert_string_equal(error.message, "a?[2J?\xef\xbf\xbd?尼");
}

TEST(characters_survive_encoding)
{
    for (Codepoint character = 1; character < 0x110000; character += 97) {
        char bytes[UTF8_MAX_BYTES];
        const char *cursor = bytes;
        const size_t length = utf8_encode(character, bytes);
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(utf8_next(&cursor, bytes + length),
                         surrogate ? UTF8_REPLACEMENT : character);
    }
}

TEST(interned_keys_keep_their_ids)
{
    Intern intern = {0};
    for (int round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < 5000; i++) {
            const Numeral key = numeral_of(i);
            assert_int_equal(intern_add(&intern, key.text, strlen(key.text)), i);
        }
    }
    uint32_t id = 0;
    assert_false(intern_find(&intern, "5000", 4, &id));
    intern_free(&intern);
}

static bool cancel(void *context UNUSED, int permille UNUSED)
{
    return false;
}

TEST(a_budget_ends_by_exhaustion_or_by_its_watcher)
{
    Budget small = budget_make(100, (Watcher){0});
    assert_true(budget_spend(&small, 100));
    assert_false(budget_spend(&small, 1));
    assert_true(small.exhausted);

    Budget watched = budget_make(BUDGET_STANDARD_STEPS, (Watcher){cancel, NULL});
    assert_false(budget_spend(&watched, BUDGET_STANDARD_STEPS / 2));
    assert_false(budget_spend(&watched, 0));
    assert_true(watched.cancelled && !watched.exhausted);
}

TEST(random_numbers_follow_the_published_generator)
{
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xE220A8397B1DCDAF));
}

TEST(chinese_needs_no_locale)
{
    const char *const message = "nimber: out of memory";
    i18n_set_language(LANGUAGE_CHINESE);
    assert_string_equal(_(message), "nimber：内存不足");
    assert_string_equal(_(""), "");
    i18n_set_language(LANGUAGE_ENGLISH);
    assert_string_equal(_(message), message);
}

TEST(the_first_known_language_of_a_list_is_spoken)
{
    static const struct {
        const char *list;
        Language wanted;
    } cases[] = {
        {"fr:zh_CN:en", LANGUAGE_CHINESE},
        {"en_GB:zh_CN", LANGUAGE_ENGLISH},
        {"fr::de:", LANGUAGE_ENGLISH},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        setenv("LANGUAGE", cases[i].list, 1);
        assert_int_equal(i18n_language_of_environment(), cases[i].wanted);
    }
}

TEST(a_choice_is_found_only_by_its_whole_name)
{
    assert_int_equal(spelling_find("small", "small|medium|large"), 0);
    assert_int_equal(spelling_find("LARGE", "small|medium|large"), 2);
    assert_int_equal(spelling_find("med", "small|medium|large"), -1);
    assert_int_equal(spelling_find("", "small|medium|large"), -1);
}

TEST(an_empty_answer_asks_for_a_number)
{
    Error error;
    assert_false(number_parse_typed("", &(Number){0}, &error));
    assert_string_equal(error.message, "Please give a number.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_is_found_only_by_its_whole_name),
        cmocka_unit_test(numbers_are_read_in_every_spelling),
        cmocka_unit_test(bad_numbers_are_named),
        cmocka_unit_test(typed_text_folds_to_ascii),
        cmocka_unit_test(an_accent_saved_apart_joins_its_letter),
        cmocka_unit_test(no_fold_changes_what_a_number_means),
        cmocka_unit_test(mex_starts_at_zero),
        cmocka_unit_test(no_escape_sequence_survives_in_a_message),
        cmocka_unit_test(characters_survive_encoding),
        cmocka_unit_test(interned_keys_keep_their_ids),
        cmocka_unit_test(a_budget_ends_by_exhaustion_or_by_its_watcher),
        cmocka_unit_test(random_numbers_follow_the_published_generator),
        cmocka_unit_test(chinese_needs_no_locale),
        cmocka_unit_test(the_first_known_language_of_a_list_is_spoken),
        cmocka_unit_test(an_empty_answer_asks_for_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
