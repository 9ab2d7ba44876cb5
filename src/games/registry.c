#include "games/registry.h"

#include "games/take_break/engine/take_rule.h"

#include <string.h>

#define GAME(name, level) extern const Ruleset name##_rules;
#define MISERE_GAME(name, level)
#include "games/registry.def"
#undef GAME
#undef MISERE_GAME

static const Game games[] = {
#define GAME(name, level) {&name##_rules, false, level},
#define MISERE_GAME(name, level) {&name##_rules, true, level},
#include "games/registry.def" /* NOLINT(readability-duplicate-include) */
};

const Catalogue all_games = {games, LENGTH(games)};

static bool is_subtraction(const TakeRule *rule)
{
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves != (LEAVE_NOTHING | LEAVE_ONE_ROW)) {
            return false;
        }
    }
    return rule->takes.count > 0;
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

bool registry_write_coded_game(const char *code, Text *text, Error *error)
{
    TakeRule rule;
    if (!take_rule_parse_code(code, strlen(code), &rule, error)) {
        return false;
    }
    write_rule(&rule, text);
    take_rule_free(&rule);
    return true;
}
