#include "rules/catalogue.h"

#include <string.h>

void catalogue_carry(Catalogue *catalogue, const char *name, const Ruleset *rules)
{
    LIST_PUSH(&catalogue->carried, (CarriedRule){memory_copy_string(name), rules});
}

bool catalogue_carries(const Catalogue *catalogue, const Ruleset *rules)
{
    for (size_t i = 0; i < catalogue->carried.count; i++) {
        if (catalogue->carried.items[i].rules == rules) {
            return true;
        }
    }
    return false;
}

void catalogue_drop_rules(Catalogue *catalogue)
{
    while (catalogue->carried.count > 0) {
        free(catalogue->carried.items[--catalogue->carried.count].name);
    }
    free(catalogue->carried.items);
    catalogue->carried.items = NULL;
}

const char *game_name(const Game *game)
{
    return game->misere ? game->rules->words.misere_name : game->rules->name;
}

const char *game_exact_name(const Game *game)
{
    return game->misere ? game_name(game) : rules_exact_name(game->rules);
}

const char *game_title(const Game *game)
{
    return game->misere ? _(game->rules->words.misere_title) : rules_title(game->rules);
}

const char *game_summary(const Game *game)
{
    const char *const goal = game->rules->words.misere_goal;
    return game->misere && goal != NULL ? _(goal) : rules_rule(game->rules);
}

const char *level_title(Level level)
{
    static const char *const titles[LEVEL_COUNT] = {
        [LEVEL_FIRST_STEPS] = N_("First steps"),  [LEVEL_NIM] = N_("Nim and its disguises"),
        [LEVEL_PATTERNS] = N_("Hidden patterns"), [LEVEL_VALUES] = N_("Values and sums"),
        [LEVEL_HARD] = N_("Hard nuts"),           [LEVEL_RULE_FILES] = N_("Rule files"),
    };
    return _(titles[level]);
}

Position game_blank(const Game *game)
{
    Position blank = {.misere = game->misere};
    position_add(&blank, part_make(game->rules));
    return blank;
}

/* NULL for a sum. */
static const Ruleset *only_rules(const Position *position)
{
    return position->parts.count == 1 ? position->parts.items[0].rules : NULL;
}

const Game *catalogue_game_named(const Catalogue *catalogue, const char *name)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        if (strcmp(game_name(&catalogue->games[i]), name) == 0) {
            return &catalogue->games[i];
        }
    }
    return NULL;
}

const Game *catalogue_game_of(const Catalogue *catalogue, const Position *position)
{
    if (only_rules(position) != NULL && only_rules(position)->file != NULL) {
        return only_rules(position)->file->game;
    }
    const Game *found = NULL;
    for (size_t i = 0; i < catalogue->count; i++) {
        const Game *const game = &catalogue->games[i];
        if (game->rules == only_rules(position) &&
            (game->misere == position->misere || (found == NULL && !game->misere))) {
            found = game;
        }
    }
    return found;
}

bool position_has_own_rule(const Position *position)
{
    return position->byname != NULL && position->byname->rule[i18n_language()] != NULL;
}

void position_word_title(const Position *position, Text *text)
{
    const Ruleset *const rules = only_rules(position);
    const char *const title = rules != NULL ? rules_title(rules) : _("A sum of games");
    if (position->byname != NULL && position->byname->title[i18n_language()] != NULL) {
        text_add(text, position->byname->title[i18n_language()]);
    } else if (!position->misere) {
        text_add(text, title);
    } else if (rules != NULL && rules->words.misere_title != NULL) {
        text_add(text, _(rules->words.misere_title));
    } else {
        text_printf(text, _("%s (reversed)"), title);
    }
}

void position_word_rule(const Position *position, Text *text)
{
    if (position_has_own_rule(position)) {
        text_add(text, position->byname->rule[i18n_language()]);
    } else if (position->parts.count == 1) {
        part_word_rule(&position->parts.items[0], text);
    } else {
        text_add(text, _("Make one move, in any one of the games."));
    }
}

void position_word_goal(const Position *position, Text *text)
{
    const Ruleset *const rules = only_rules(position);
    if (position_has_own_rule(position)) {
        return;
    }
    if (rules != NULL &&
        (position->misere ? rules->words.misere_goal : rules_goal(rules)) != NULL) {
        text_add(text, position->misere ? _(rules->words.misere_goal) : rules_goal(rules));
        return;
    }
    /* A goal of a game's own ends the whole sum, and such a game never runs out of moves. */
    for (size_t i = 0; i < position->parts.count; i++) {
        const Ruleset *const part_rules = position->parts.items[i].rules;
        if (part_rules != rules && part_rules->goal_state != NULL) {
            text_add(text, rules_goal(part_rules));
            return;
        }
    }
    text_add(text,
             position->misere ? _("Whoever moves last loses.") : _("Whoever moves last wins."));
}

void position_word_rule_and_goal(const Position *position, Text *text)
{
    Text goal = {0};
    position_word_rule(position, text);
    position_word_goal(position, &goal);
    if (goal.length > 0) {
        text_add_sentence(text, "%s", text_string(&goal));
    }
    text_free(&goal);
}

void part_word_rule(const Part *part, Text *text)
{
    const bool has_options = part->numbers.count > 0 || part->rules->file != NULL;
    if (part->rules->words.word_rule != NULL && has_options) {
        part->rules->words.word_rule(part, text);
    } else {
        text_add(text, rules_rule(part->rules));
    }
}
