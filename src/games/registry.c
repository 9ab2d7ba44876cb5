#include "games/registry.h"

#include "base/notice.h"
#include "games/rule_file/bare_rules.h"
#include "games/rule_file/graph_cache.h"
#include "games/rule_file/shelf.h"
#include "games/take_break/engine/take_rule.h"
#include "rules/naming.h"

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
#undef GAME
#undef MISERE_GAME
};

/* Only names that are exactly right: Treblecross, say, is 0.007 on a row two longer. */
static const Alias aliases[] = {
    {N_("got-it"), "count max=4 23"},
    {N_("twenty-one|21"), "misere count max=3 21"},
    {N_("race-to-20"), "count max=2 20"},
    {N_("race-to-30"), "count max=2 30"},
    {N_("marienbad"), "misere nim 1 3 5 7"},
    {N_("subtract-a-square|take-a-square"), "subtract set=squares"},
    {N_("subtract-a-prime|take-a-prime"), "subtract set=primes"},
    {N_("mock-turtles|mock-turtle"), "turtles max=3"},
    {N_("moebius|mobius"), "turtles max=5"},
    {N_("mogul"), "turtles max=7"},
    {N_("moidores"), "turtles max=9"},
    {N_("dawsons-kayles|dawson-kayles"), "octal code=0.07"},
    {N_("guiles"), "octal code=0.15"},
    {N_("officers"), "octal code=0.6"},
    {0},
};

const Catalogue all_games = {.games = games,
                             .count = LENGTH(games),
                             .aliases = aliases,
                             .open_rule = shelf_open,
                             .name_rules = bare_rules_add_names};

const Game *registry_open(const char *name, Error *error)
{
    Name found;
    if (!naming_find(&all_games, &(Scanner){.text = name}, name, &found, error)) {
        return NULL;
    }
    if (found.rules != NULL && found.rules->file != NULL) {
        return found.rules->file->game;
    }
    REFUSE(error,
           found.length > 0
               ? _("The rule file %s.lua is hidden, since that name reads as something else. "
                   "Rename it.")
               : _("The rule file %s.lua is no longer there."),
           EXCERPT(name));
    return NULL;
}

void registry_visit_rules(void (*visit)(void *context, const char *name), void *context)
{
    Text names = {0};
    bare_rules_add_names(&names);
    char *rest = NULL;
    for (char *name = strtok_r(names.bytes, "|", &rest); name; name = strtok_r(NULL, "|", &rest)) {
        visit(context, name);
    }
    text_free(&names);
}

static void list_rule(void *context, const char *name)
{
    Games *const list = context;
    Error error;
    const Game *const game = registry_open(name, &error);
    if (game != NULL) {
        LIST_PUSH(list, game);
    } else {
        notice_tell("%s", error.message);
    }
}

void registry_list(Games *list)
{
    for (size_t i = 0; i < LENGTH(games); i++) {
        LIST_PUSH(list, &games[i]);
    }
    registry_visit_rules(list_rule, list);
}

const Ruleset *registry_adopt(const char *name, const char *text, Error *error)
{
    return shelf_adopt(name, text, error);
}

bool registry_kept_path(const Ruleset *rules, Text *path, Error *error)
{
    return shelf_path(rules->file->exact_name, path, error);
}

bool registry_own_path(const char *name, Text *path, Error *error)
{
    return shelf_path(name, path, error);
}

void registry_make_room(void)
{
    graph_cache_make_room();
}

void registry_forget_rules(void)
{
    graph_cache_clear();
    shelf_clear();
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
