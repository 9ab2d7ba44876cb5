#include "games/take_break/words.h"

#include "base/i18n.h"

enum {
    DIGIT_COUNT = 8,
    AMOUNTS_LISTED = 10,
};

static const char *const sentences[DIGIT_COUNT] = {
    NULL,
    N_("You may take a whole row of exactly %s."),
    N_("You may take %s from the end of a longer row."),
    N_("You may take %s from the end of a row."),
    N_("You may take %s from inside a row, splitting it."),
    N_("You may take %s from inside a row, or as a whole row."),
    N_("You may take %s from anywhere in a longer row."),
    N_("You may take %s from anywhere in a row."),
};

/* "1, 3 or 4": the amounts above 0 that have this digit. A long list loses its middle. */
static void list_amounts(const TakeRule *rule, unsigned digit, Text *list)
{
    Text earlier = {0};
    Number last = 0;
    size_t count = 0;
    for (size_t i = 0; i < rule->takes.count; i++) {
        const Take take = rule->takes.items[i];
        if (take.leaves != digit || take.amount == 0) {
            continue;
        }
        if (count > 0 && count <= AMOUNTS_LISTED) {
            text_add(&earlier, count > 1 ? C_("between amounts", ", ") : "");
            text_add(&earlier, count < AMOUNTS_LISTED ? NUMERAL(last) : "...");
        }
        last = take.amount;
        count++;
    }
    if (count > 1) {
        text_printf(list, C_("amounts", "%s or %s"), text_string(&earlier), NUMERAL(last));
    } else if (count == 1) {
        text_add(list, NUMERAL(last));
    }
    text_free(&earlier);
}

static void add_sentence(Text *paragraph, const char *format, const char *amounts)
{
    char *const before = text_take(paragraph);
    Text sentence = {0};
    text_printf(&sentence, format, amounts);
    if (before[0] == '\0') {
        text_add(paragraph, text_string(&sentence));
    } else {
        text_printf(paragraph, C_("two sentences", "%s %s"), before, text_string(&sentence));
    }
    text_free(&sentence);
    free(before);
}

void take_words_for_rows(const TakeRule *rule, Text *text)
{
    Text paragraph = {0};
    Text amounts = {0};
    bool said[DIGIT_COUNT] = {false};
    for (size_t i = 0; i < rule->takes.count; i++) {
        const Take take = rule->takes.items[i];
        if (take.amount == 0) {
            add_sentence(&paragraph, "%s", _("You may split a row in two, taking nothing."));
        } else if (!said[take.leaves]) {
            said[take.leaves] = true;
            text_truncate(&amounts, 0);
            list_amounts(rule, take.leaves, &amounts);
            add_sentence(&paragraph, _(sentences[take.leaves]), text_string(&amounts));
        }
    }
    text_add(text, paragraph.length > 0 ? text_string(&paragraph) : _("This rule allows no move."));
    text_free(&amounts);
    text_free(&paragraph);
}

void take_words_for_heaps(const TakeRule *rule, Text *text)
{
    Text amounts = {0};
    list_amounts(rule, LEAVE_NOTHING | LEAVE_ONE_ROW, &amounts);
    text_printf(text, _("Take exactly %s from one heap."), text_string(&amounts));
    text_free(&amounts);
}
