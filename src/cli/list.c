/* nimber list: the names that other commands take. */
#include "base/i18n.h"
#include "base/spelling.h"
#include "cli/arguments.h"
#include "cli/judge.h"
#include "cli/learn.h"
#include "games/registry.h"
#include "plain/output.h"

#include <strings.h>

enum {
    NAME_WIDTH = 13
};

static void list_game(const Game *game)
{
    Text meaning = {0};
    text_printf(&meaning, C_("a game's title and rule", "%s: %s"), game_title(game),
                game->misere && game->rules->words.misere_goal != NULL
                    ? _(game->rules->words.misere_goal)
                    : rules_rule(game->rules));
    output_entry(game_name(game), NAME_WIDTH, text_string(&meaning));
    text_free(&meaning);
}

static void list_games(void)
{
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *const game = &all_games.games[i];
        if (i == 0 || game->level != game[-1].level) {
            output_printf(i == 0 ? "%s\n" : "\n%s\n", level_title(game->level));
        }
        list_game(game);
    }
    output_string("\n");
    output_say(
        _("\"nimber play GAME\" deals a position, and \"nimber help GAME\" gives the rules."));
}

static const struct {
    const char *name;
    void (*print)(void);
} lists[] = {
    {"games", list_games},
    {"problems", judge_list_problems},
    {"lessons", learn_list_lessons},
};

static bool run(const Arguments *arguments, Error *error)
{
    if (!arguments_expect(arguments, 0, 1, error)) {
        return false;
    }
    const char *const name = arguments->operands.count > 0 ? arguments->operands.items[0] : "games";
    Spelling spelling = {.typed = name};
    for (size_t i = 0; i < LENGTH(lists); i++) {
        if (strcasecmp(name, lists[i].name) == 0) {
            lists[i].print();
            return true;
        }
        spelling_consider(&spelling, lists[i].name);
    }
    if (spelling.nearest != NULL) {
        error_set(error, STATUS_BAD_INPUT, _("There is no list \"%s\". Did you mean \"%s\"?"),
                  EXCERPT(name), spelling.nearest);
    } else {
        error_set(error, STATUS_BAD_INPUT, _("There is no list \"%s\". Usage: nimber list %s"),
                  EXCERPT(name), list_command.operands);
    }
    return arguments_blame_operand(arguments, 0, error);
}

const Command list_command = {
    .name = "list",
    .operands = "[games | problems | lessons]",
    .summary = N_("List the games, contest problems or lessons."),
    .examples = (const char *const[]){"nimber list games", "nimber list problems", NULL},
    .run = run,
};
