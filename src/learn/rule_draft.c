#include "learn/rule_draft.h"

#include "base/i18n.h"
#include "core/ruleset.h"
#include "games/take_words.h"

extern const Ruleset dawson_rules, kayles_rules, octal_rules, subtract_rules;

enum {
    FROM_AN_END,
    A_WHOLE_ROW,
    FROM_INSIDE,
    BARE_SPLIT,
};

static const struct {
    const char *question;
    const char *heading;
    unsigned leaves;
} questions[RULE_DRAFT_QUESTIONS] = {
    [FROM_AN_END] = {N_("May you take from the end of a longer row?"), N_("from an end"),
                     LEAVE_ONE_ROW},
    [A_WHOLE_ROW] = {N_("May you take a whole row?"), N_("a whole row"), LEAVE_NOTHING},
    [FROM_INSIDE] = {N_("May you take from inside, splitting the row?"), N_("from inside"),
                     LEAVE_TWO_ROWS},
    [BARE_SPLIT] = {N_("May you split a row and take nothing?"), NULL, LEAVE_TWO_ROWS},
};

RuleDraft rule_draft_make(void)
{
    RuleDraft draft = {.answers = {[FROM_AN_END] = true, [A_WHOLE_ROW] = true}};
    rule_draft_toggle_amount(&draft, 1);
    rule_draft_toggle_amount(&draft, 3);
    return draft;
}

const char *rule_draft_amounts_question(void)
{
    return _("How many may you take in one move?");
}

const char *rule_draft_question(size_t question)
{
    return _(questions[question].question);
}

const char *rule_draft_heading(size_t way)
{
    return _(questions[way].heading);
}

void rule_draft_toggle_amount(RuleDraft *draft, size_t amount)
{
    draft->chosen[amount] = !draft->chosen[amount];
    for (size_t way = 0; way < RULE_DRAFT_WAYS; way++) {
        draft->boxes[amount][way] = draft->chosen[amount] && draft->answers[way];
    }
}

void rule_draft_toggle_answer(RuleDraft *draft, size_t question)
{
    draft->answers[question] = !draft->answers[question];
    for (size_t amount = 1; question < RULE_DRAFT_WAYS && amount <= RULE_DRAFT_AMOUNTS; amount++) {
        draft->boxes[amount][question] = draft->chosen[amount] && draft->answers[question];
    }
}

void rule_draft_toggle_box(RuleDraft *draft, size_t amount, size_t way)
{
    draft->boxes[amount][way] = !draft->boxes[amount][way];
    draft->chosen[amount] = false;
    for (size_t each = 0; each < RULE_DRAFT_WAYS; each++) {
        draft->chosen[amount] |= draft->boxes[amount][each];
    }
}

static TakeRule rule_of(const RuleDraft *draft)
{
    TakeRule rule = {0};
    take_rule_allow(&rule, 0, draft->answers[BARE_SPLIT] ? questions[BARE_SPLIT].leaves : 0);
    for (size_t amount = 1; amount <= RULE_DRAFT_AMOUNTS; amount++) {
        for (size_t way = 0; way < RULE_DRAFT_WAYS; way++) {
            take_rule_allow(&rule, (Number)amount,
                            draft->boxes[amount][way] ? questions[way].leaves : 0);
        }
    }
    return rule;
}

static bool is_subtraction(const TakeRule *rule)
{
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves != (LEAVE_NOTHING | LEAVE_ONE_ROW)) {
            return false;
        }
    }
    return rule->takes.count > 0;
}

void rule_draft_word(const RuleDraft *draft, Text *text)
{
    TakeRule rule = rule_of(draft);
    (is_subtraction(&rule) ? take_words_for_heaps : take_words_for_rows)(&rule, text);
    take_rule_free(&rule);
}

static void write_rule(const TakeRule *rule, Text *text)
{
    static const Ruleset *const named[] = {&kayles_rules, &dawson_rules};
    for (size_t i = 0; i < LENGTH(named); i++) {
        if (take_rule_equal(rule, named[i]->constants)) {
            text_add(text, named[i]->name);
            return;
        }
    }
    const Ruleset *const family = is_subtraction(rule) ? &subtract_rules : &octal_rules;
    text_printf(text, "%s %s=", family->name, family->options[0].name);
    (is_subtraction(rule) ? take_rule_print_set : take_rule_print_code)(rule, text);
}

bool rule_draft_write(const RuleDraft *draft, Text *text, Error *error)
{
    TakeRule rule = rule_of(draft);
    const bool playable = rule.takes.count > 0;
    if (playable) {
        write_rule(&rule, text);
    }
    take_rule_free(&rule);
    return playable || FAIL(error, _("Choose at least one amount, and one way to take it."));
}
