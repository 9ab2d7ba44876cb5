/*
 * The rule of a take-and-break game: how many adjacent counters a move may take from a row, and
 * what it may leave. Octal games, subtraction games and Grundy's game are all of this kind.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_TAKE_RULE_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_TAKE_RULE_H

#include "base/number.h"
#include "base/text.h"

/* The bits of an octal digit. */
enum {
    LEAVE_NOTHING = 1,
    LEAVE_ONE_ROW = 2,
    LEAVE_TWO_ROWS = 4,
};

enum {
    TAKE_RULE_MAX_DIGITS = 64, /* after the point */
};

typedef struct {
    Number amount;
    unsigned leaves;
} Take;

/* Starts as {0}, which allows no move. */
typedef struct {
    LIST(Take) takes; /* by rising amount */
    bool unequal;     /* the two rows must differ in length: for Grundy's game alone */
} TakeRule;

extern const TakeRule take_rule_grundy;

/* An amount of 0 may only LEAVE_TWO_ROWS. Amounts may come in any order, and more than once. */
void take_rule_allow(TakeRule *rule, Number amount, unsigned leaves);

TakeRule take_rule_of_set(const Number *amounts, size_t count);
TakeRule take_rule_copy(const TakeRule *rule);
void take_rule_free(TakeRule *rule);

/* Reads an octal code, such as 0.137, .77 or 4.3. */
bool take_rule_parse_code(const char *word, size_t length, TakeRule *rule, Error *error);

/* The shortest code of a rule that takes at most TAKE_RULE_MAX_DIGITS. */
void take_rule_print_code(const TakeRule *rule, Text *text);

/* The amounts alone: 1,3,4. */
void take_rule_print_set(const TakeRule *rule, Text *text);

bool take_rule_equal(const TakeRule *a, const TakeRule *b);
bool take_rule_splits(const TakeRule *rule);
Number take_rule_largest(const TakeRule *rule);

bool take_rule_has_move(const TakeRule *rule, Number size);

/* The octal digit for an amount. */
unsigned take_rule_leaves(const TakeRule *rule, Number amount);

/* Which bit of a digit a move needs, if it leaves so many counters on either side. */
static inline unsigned take_leaving(Number left, Number right)
{
    return 1U << ((left > 0) + (right > 0));
}

static inline bool take_allows(Take take, Number left, Number right)
{
    return left >= 0 && right >= 0 && (take.leaves & take_leaving(left, right)) != 0;
}

/* The longest that the shorter of two rows may be, when they hold `total` counters together. */
static inline Number take_rule_longest_shorter(const TakeRule *rule, Number total)
{
    return (rule->unequal ? total - 1 : total) / 2;
}

#endif
