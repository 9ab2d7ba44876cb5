#include "games/take_break/engine/take_rule.h"

#include "base/i18n.h"

#include <string.h>

const TakeRule take_rule_grundy = {.takes = {(Take[]){{0, LEAVE_TWO_ROWS}}, 1, 1}, .unequal = true};

void take_rule_allow(TakeRule *rule, Number amount, unsigned leaves)
{
    if (leaves == 0) {
        return;
    }
    size_t at = rule->takes.count;
    while (at > 0 && rule->takes.items[at - 1].amount > amount) {
        at--;
    }
    if (at > 0 && rule->takes.items[at - 1].amount == amount) {
        rule->takes.items[at - 1].leaves |= leaves;
        return;
    }
    Take *takes = LIST_RESERVE(&rule->takes, 1);
    memmove(&takes[at + 1], &takes[at], (rule->takes.count++ - at) * sizeof *takes);
    takes[at] = (Take){amount, leaves};
}

TakeRule take_rule_of_set(const Number *amounts, size_t count)
{
    TakeRule rule = {0};
    for (size_t i = 0; i < count; i++) {
        take_rule_allow(&rule, amounts[i], LEAVE_NOTHING | LEAVE_ONE_ROW);
    }
    return rule;
}

TakeRule take_rule_copy(const TakeRule *rule)
{
    TakeRule copy = {.unequal = rule->unequal};
    for (size_t i = 0; i < rule->takes.count; i++) {
        LIST_PUSH(&copy.takes, rule->takes.items[i]);
    }
    return copy;
}

void take_rule_free(TakeRule *rule)
{
    free(rule->takes.items);
    *rule = (TakeRule){0};
}

/* Where the digits after the point begin; 0 if the word is not a code. */
static size_t find_digits(const char *word, size_t length)
{
    size_t point = length > 0 && (word[0] == '0' || word[0] == '4') ? 1 : 0;
    if (length < 2 || word[point] != '.') {
        return 0;
    }
    for (size_t i = point + 1; i < length; i++) {
        if (word[i] < '0' || word[i] > '7') {
            return 0;
        }
    }
    return point + 1;
}

bool take_rule_parse_code(const char *word, size_t length, TakeRule *rule, Error *error)
{
    size_t first = find_digits(word, length);
    if (first == 0) {
        return FAIL(error,
                    _("\"%s\" is not an octal code. A code is 0. or 4. and then digits from 0 to "
                      "7, such as 0.137."),
                    excerpt_of(word, length).text);
    }
    if (length - first > TAKE_RULE_MAX_DIGITS) {
        return FAIL_LIMIT(error, _("An octal code may have up to %s digits after the point."),
                          NUMERAL(TAKE_RULE_MAX_DIGITS));
    }
    *rule = (TakeRule){0};
    take_rule_allow(rule, 0, word[0] == '4' ? LEAVE_TWO_ROWS : 0);
    for (size_t i = first; i < length; i++) {
        take_rule_allow(rule, (Number)(i - first + 1), (unsigned)(word[i] - '0'));
    }
    return true;
}

void take_rule_print_code(const TakeRule *rule, Text *text)
{
    text_printf(text, "%u.", take_rule_leaves(rule, 0));
    for (Number amount = 1; amount <= MAX(take_rule_largest(rule), 1); amount++) {
        text_printf(text, "%u", take_rule_leaves(rule, amount));
    }
}

void take_rule_print_set(const TakeRule *rule, Text *text)
{
    for (size_t i = 0; i < rule->takes.count; i++) {
        text_printf(text, "%s%s", i > 0 ? "," : "", NUMERAL(rule->takes.items[i].amount));
    }
}

bool take_rule_equal(const TakeRule *a, const TakeRule *b)
{
    bool equal = a->unequal == b->unequal && a->takes.count == b->takes.count;
    for (size_t i = 0; equal && i < a->takes.count; i++) {
        equal = a->takes.items[i].amount == b->takes.items[i].amount &&
                a->takes.items[i].leaves == b->takes.items[i].leaves;
    }
    return equal;
}

bool take_rule_splits(const TakeRule *rule)
{
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves & LEAVE_TWO_ROWS) {
            return true;
        }
    }
    return false;
}

Number take_rule_largest(const TakeRule *rule)
{
    return rule->takes.count > 0 ? LIST_LAST(&rule->takes).amount : 0;
}

unsigned take_rule_leaves(const TakeRule *rule, Number amount)
{
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].amount == amount) {
            return rule->takes.items[i].leaves;
        }
    }
    return 0;
}

bool take_rule_has_move(const TakeRule *rule, Number size)
{
    for (size_t i = 0; i < rule->takes.count && rule->takes.items[i].amount <= size; i++) {
        Take take = rule->takes.items[i];
        Number rest = size - take.amount;
        if (take_allows(take, 0, rest) ||
            ((take.leaves & LEAVE_TWO_ROWS) && take_rule_longest_shorter(rule, rest) > 0)) {
            return true;
        }
    }
    return false;
}
