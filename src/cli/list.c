/* nimber list: the names that other commands take. */
#include "base/i18n.h"
#include "base/spelling.h"
#include "cli/arguments.h"
#include "contest/problem.h"
#include "games/registry.h"
#include "learn/course.h"
#include "plain/output.h"
#include "plain/report.h"
#include "store/progress_file.h"

#include <strings.h>

enum {
    GAME_WIDTH = 13,
    PROBLEM_WIDTH = 10,
    PROBLEM_GAME_WIDTH = 15,
    LESSON_WIDTH = 15,
};

static void list_game(const Game *game)
{
    Text meaning = {0};
    text_printf(&meaning, C_("a game's title and rule", "%s: %s"), game_title(game),
                game_summary(game));
    output_entry(game_name(game), GAME_WIDTH, text_string(&meaning));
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

static void list_problems(void)
{
    Text words = {0};
    for (const Problem *problem = all_problems; problem < all_problems + problem_count; problem++) {
        text_printf(&words, "  %-*s  %-*s", PROBLEM_WIDTH, problem->name, PROBLEM_GAME_WIDTH,
                    problem_game(problem));
        if (problem->win != NULL) {
            text_printf(&words, "%s / %s", problem_answer(problem, true),
                        problem_answer(problem, false));
        } else {
            text_add(&words, problem->question == QUESTION_AUCTION
                                 ? _("the winning first bids")
                                 : _("the number of winning moves"));
        }
        if (problem->alias != NULL) {
            text_printf(&words, _("  (also called %s)"), problem->alias);
        }
        text_add(&words, "\n");
    }
    output_take(&words);
}

static void list_lessons(void)
{
    Progress progress;
    Error error;
    if (!progress_load(&progress, &error)) {
        report_error(&error, "");
    }
    for (size_t i = 0; i < the_path()->count; i++) {
        const Stage *const stage = &the_path()->stages[i];
        Lesson head = course_head(stage);
        Text term = {0};
        Text meaning = {0};
        text_printf(&term, "%2zu  %s", stage->number, stage->name);
        text_printf(&meaning, stage_is_found(stage, &progress) ? _("%s (secret found)") : "%s",
                    words_text(&head.title));
        lesson_free(&head);
        output_entry(text_string(&term), LESSON_WIDTH, text_string(&meaning));
        text_free(&term);
        text_free(&meaning);
    }
    output_say("\n%s", _("\"nimber learn STAGE\" takes one, by its name or its number."));
    progress_free(&progress);
}

static const struct {
    const char *name;
    void (*print)(void);
} lists[] = {
    {"games", list_games},
    {"problems", list_problems},
    {"lessons", list_lessons},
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
    .summary = N_("List the games, contest problems or the map's stages."),
    .examples = (const char *const[]){"nimber list games", "nimber list problems",
                                      "nimber list lessons", NULL},
    .run = run,
};
