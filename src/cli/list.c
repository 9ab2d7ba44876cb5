/* nimber list: the names that other commands take. */
#include "base/charset.h"
#include "base/columns.h"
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
    RULE_FILE_WIDTH = 16,
    LONGEST_TITLE = 40, /* columns; these two bound the words of a rule file */
    LONGEST_SUMMARY = 160,
    PROBLEM_WIDTH = 10,
    PROBLEM_GAME_WIDTH = 15,
    LESSON_WIDTH = 15,
};

static void list_game(const Game *game)
{
    Text title = {0};
    Text summary = {0};
    Text meaning = {0};
    columns_clip(&title, game_title(game), LONGEST_TITLE);
    columns_clip(&summary, game_summary(game), LONGEST_SUMMARY);
    text_printf(&meaning, C_("a game's title and rule", "%s: %s"), text_string(&title),
                text_string(&summary));
    output_entry(game_name(game), game->level == LEVEL_RULE_FILES ? RULE_FILE_WIDTH : GAME_WIDTH,
                 text_string(&meaning));
    text_free(&meaning);
    text_free(&summary);
    text_free(&title);
}

static void list_levels(Level first)
{
    Games games = {0};
    registry_list(&games);
    Level level = LEVEL_COUNT;
    for (size_t i = 0; i < games.count; i++) {
        const Game *const game = games.items[i];
        if (game->level < first) {
            continue;
        }
        if (game->level != level) {
            output_printf(level == LEVEL_COUNT ? "%s\n" : "\n%s\n", level_title(game->level));
            level = game->level;
        }
        list_game(game);
    }
    free(games.items);
    output_say(
        "\n%s",
        _("\"nimber play GAME\" deals a position, and \"nimber help GAME\" gives the rules."));
    output_say(_("To write a game of your own, copy one of the rule files and change it: "
                 "\"nimber help half --lua > my.lua\". \"man nimber-rules\" tells how."));
}

static void list_games(void)
{
    list_levels(LEVEL_FIRST_STEPS);
}

static void list_rules(void)
{
    list_levels(LEVEL_RULE_FILES);
    Text path = {0};
    if (registry_own_path("NAME", &path, &(Error){0})) {
        output_line(_("To have it listed here, keep it as %s"), SHOWN_PATH(path.bytes));
    }
    text_free(&path);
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
    output_printf("\n%s\n", _("Lessons to give"));
    for (int i = 0; course_class_names[i] != NULL; i++) {
        Lesson head;
        course_open_class(i, NULL, &head, &error);
        output_entry(course_class_names[i], LESSON_WIDTH, words_text(&head.title));
        lesson_free(&head);
    }
    output_say("\n%s", _("\"nimber class LESSON\" gives one at a projector."));
    progress_free(&progress);
}

static const struct {
    const char *name;
    void (*print)(void);
} lists[] = {
    {"games", list_games},
    {"rules", list_rules},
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
    .operands = "[games | rules | problems | lessons]",
    .summary = N_("List the games, rule files, contest problems or stages."),
    .examples = (const char *const[]){"nimber list games", "nimber list rules",
                                      "nimber list problems", "nimber list lessons", NULL},
    .run = run,
};
