#include "base/number.h"

#include "base/bits.h"
#include "base/folding.h"
#include "base/i18n.h"

#include <string.h>

/* Stands for every number beyond the limit, so that arithmetic on digits cannot overflow. */
#define TOO_LARGE (NUMBER_MAX + 1)

Numeral numeral_of(Number number)
{
    char digits[sizeof(Numeral)];
    char *start = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *--start = '\0';
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--start = '-';
    }
    Numeral numeral;
    memcpy(numeral.text, start, (size_t)(digits + sizeof digits - start));
    return numeral;
}

static Number capped_product(Number a, Number b)
{
    return b != 0 && a > TOO_LARGE / b ? TOO_LARGE : a * b;
}

static Number capped_power(Number base, Number exponent)
{
    Number power = 1;
    for (Number i = 0; i < MIN(exponent, 64); i++) {
        power = capped_product(power, base);
    }
    return power;
}

static bool read_digits(const char **cursor, const char *end, Number *number)
{
    const char *const start = *cursor;
    for (*number = 0; *cursor < end && is_digit(**cursor); ++*cursor) {
        *number = capped_product(*number, 10) + (**cursor - '0');
    }
    return *cursor > start;
}

static bool read_number(const char *cursor, const char *end, Number *number)
{
    if (!read_digits(&cursor, end, number)) {
        return false;
    }
    if (cursor == end) {
        return true;
    }
    const char sign = *cursor++;
    Number exponent = 0;
    if (!read_digits(&cursor, end, &exponent) || cursor != end) {
        return false;
    }
    if (sign == '^') {
        *number = capped_power(*number, exponent);
        return true;
    }
    *number = capped_product(*number, capped_power(10, exponent));
    return sign == 'e' || sign == 'E';
}

bool number_parse(const char *word, size_t length, Number *number, Error *error)
{
    const char *const end = word + length;
    if (read_number(word, end, number)) {
        return *number <= NUMBER_MAX ||
               FAIL_LIMIT(error, _("\"%s\" is beyond the limit: numbers go up to 10^18."),
                          excerpt_of(word, length).text);
    }
    if (length > 0 && word[0] == '-' && read_number(word + 1, end, number)) {
        return FAIL(error, _("\"%s\" is negative: numbers start at 0."),
                    excerpt_of(word, length).text);
    }
    return FAIL(error, _("\"%s\" is not a whole number."), excerpt_of(word, length).text);
}

bool number_parse_typed(const char *typed, Number *number, Error *error)
{
    Text folded = {0};
    fold_text(typed, &folded);
    const bool read = folded.length > 0 ? number_parse(folded.bytes, folded.length, number, error)
                                        : FAIL(error, _("Please give a number."));
    text_free(&folded);
    return read;
}

Number number_top_bit(Number number)
{
    return number > 0 ? (Number)bit_at(bits_highest((uint64_t)number)) : 0;
}

Number number_mex(const Number *values, size_t count)
{
    bool *const seen = memory_alloc(count + 1, sizeof *seen);
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= 0 && values[i] < (Number)count) {
            seen[values[i]] = true;
        }
    }
    Number mex = 0;
    while (seen[mex]) {
        mex++;
    }
    free(seen);
    return mex;
}

int number_compare(const void *left, const void *right)
{
    const Number a = *(const Number *)left;
    const Number b = *(const Number *)right;
    return (a > b) - (a < b);
}

int numbers_compare(const Numbers *left, const Numbers *right)
{
    for (size_t i = 0; i < MIN(left->count, right->count); i++) {
        if (left->items[i] != right->items[i]) {
            return number_compare(&left->items[i], &right->items[i]);
        }
    }
    return size_order(left->count, right->count);
}

void number_sort(Number *numbers, size_t count)
{
    /* Searches sort millions of short, nearly sorted lists, where qsort's overhead dominates. */
    enum {
        SHORT_LIST = 24
    };
    if (count > SHORT_LIST) {
        qsort(numbers, count, sizeof *numbers, number_compare);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const Number moving = numbers[i];
        size_t place = i;
        for (; place > 0 && numbers[place - 1] > moving; place--) {
            numbers[place] = numbers[place - 1];
        }
        numbers[place] = moving;
    }
}

void numbers_sort_without_repeats(Numbers *numbers)
{
    number_sort(numbers->items, numbers->count);
    size_t kept = 0;
    for (size_t i = 0; i < numbers->count; i++) {
        if (kept == 0 || numbers->items[i] != numbers->items[kept - 1]) {
            numbers->items[kept++] = numbers->items[i];
        }
    }
    numbers->count = kept;
}

int number_digits(Number number)
{
    return (int)strlen(NUMERAL(number));
}
