#include "learn/rule_draft.h"

#include "base/i18n.h"
#include "games/registry.h"

enum {
    FROM_AN_END,
    A_WHOLE_ROW,
    FROM_INSIDE,
    BARE_SPLIT,
};

static const struct {
    const char *question;
    const char *heading;
    int bit; /* of a digit of the octal code */
} questions[RULE_DRAFT_QUESTIONS] = {
    [FROM_AN_END] = {N_("May you take from the end of a longer row?"), N_("from an end"), 2},
    [A_WHOLE_ROW] = {N_("May you take a whole row?"), N_("a whole row"), 1},
    [FROM_INSIDE] = {N_("May you take from inside, splitting the row?"), N_("from inside"), 4},
    [BARE_SPLIT] = {N_("May you split a row and take nothing?"), NULL, 4},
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

static int digit_of(const RuleDraft *draft, size_t amount)
{
    int digit = amount == 0 && draft->answers[BARE_SPLIT] ? questions[BARE_SPLIT].bit : 0;
    for (size_t way = 0; way < RULE_DRAFT_WAYS; way++) {
        digit += draft->boxes[amount][way] ? questions[way].bit : 0;
    }
    return digit;
}

bool rule_draft_write(const RuleDraft *draft, Text *text, Error *error)
{
    Text code = {0};
    bool has_move = false;
    for (size_t amount = 0; amount <= RULE_DRAFT_AMOUNTS; amount++) {
        const int digit = digit_of(draft, amount);
        text_printf(&code, "%d%s", digit, amount == 0 ? "." : "");
        has_move |= digit != 0;
    }
    const bool written =
        has_move ? registry_write_coded_game(text_string(&code), text, error)
                 : FAIL(error, _("Choose at least one amount, and one way to take it."));
    text_free(&code);
    return written;
}
