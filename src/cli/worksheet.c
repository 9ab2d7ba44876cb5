/* nimber worksheet: questions for a class on paper, and their answers on a page apart. */
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/lesson_name.h"
#include "plain/console.h"
#include "plain/output.h"
#include "plain/progress_bar.h"
#include "rules/notation.h"
#include "worksheet/dealt.h"
#include "worksheet/html.h"
#include "worksheet/pages.h"
#include "worksheet/stating.h"
#include "worksheet/taught.h"
#include "worksheet/typed.h"

#include <unistd.h>

enum {
    USUAL_COUNT = 8
};

/* As --key lists them. */
enum {
    KEY_NONE,
    KEY_ONLY,
    KEY_TOO,
};

static bool deal(const Arguments *arguments, int key, Solver *solver, Worksheet *sheet,
                 Error *error)
{
    Position blank = {0};
    uint64_t seed = 0;
    Number count = USUAL_COUNT;
    int level = DIFFICULTY_RISING;
    const bool dealt =
        arguments_game(arguments, &blank, error) &&
        (position_is_blank(&blank) ||
         FAIL(error, _("Give the game without pieces, to have positions dealt. For your own, put "
                       "one a line in a file: nimber worksheet - <positions.txt"))) &&
        (key != KEY_ONLY || arguments_has(arguments, "seed") ||
         FAIL(error, _("A key alone needs --seed and the number in its sheet's title."))) &&
        arguments_seed(arguments, &seed, error) &&
        arguments_number(arguments, "count", 1, WORKSHEET_MAX_POSITIONS, &count, error) &&
        arguments_choice(arguments, "level", &level, error) &&
        worksheet_deal(sheet, solver, (SheetOrder){&blank, seed, (size_t)count, (Difficulty)level},
                       error);
    position_free(&blank);
    return dealt;
}

static bool check_nothing_is_dealt(const Arguments *arguments, Error *error)
{
    static const char *const flags[] = {"seed", "count", "level"};
    for (size_t i = 0; i < LENGTH(flags); i++) {
        if (arguments_has(arguments, flags[i])) {
            error_set(error, STATUS_BAD_INPUT,
                      _("--%s is for a worksheet that deals its own positions."), flags[i]);
            return arguments_blame_flag(arguments, flags[i], error);
        }
    }
    return true;
}

static bool fill(const Arguments *arguments, int key, Solver *solver, Lesson *lesson,
                 Worksheet *sheet, Error *error)
{
    if (strcmp(arguments->operands.items[0], "-") == 0) {
        Input *const input = input_of_descriptor(STDIN_FILENO);
        const bool read = arguments_expect(arguments, 1, 1, error) &&
                          check_nothing_is_dealt(arguments, error) &&
                          worksheet_read(sheet, solver, input, error);
        input_close(input);
        return read;
    }
    if (lesson_is_named(arguments)) {
        return check_nothing_is_dealt(arguments, error) &&
               lesson_open_named(arguments, 1, solver, lesson, error) &&
               worksheet_teach(sheet, solver, lesson, error);
    }
    return deal(arguments, key, solver, sheet, error);
}

static void print(const Arguments *arguments, const Worksheet *sheet, int key)
{
    const unsigned sides =
        (key != KEY_ONLY ? SIDE_QUESTIONS : 0) | (key != KEY_NONE ? SIDE_KEY : 0);
    Text text = {0};
    if (arguments_has(arguments, "html")) {
        output_set_shown(false); /* the page says that it is UTF-8, wherever it goes */
        worksheet_write_html(sheet, sides, &text);
    } else {
        /* A terminal has no pages. */
        worksheet_write_pages(sheet, sides, arguments_glyphs(arguments),
                              console_is_terminal(stdout) ? "" : "\f", &text);
    }
    output_take(&text);
}

static bool run(const Arguments *arguments, Error *error)
{
    Solver *const solver = solver_new();
    solver_set_watcher(solver, progress_bar_watch(_("Solving")));
    Lesson lesson = {0};
    Worksheet sheet = {0};
    int key = KEY_TOO;
    const bool made = arguments_expect(arguments, 1, SIZE_MAX, error) &&
                      arguments_choice(arguments, "key", &key, error) &&
                      fill(arguments, key, solver, &lesson, &sheet, error);
    if (made) {
        if (arguments_has(arguments, "title")) {
            text_truncate(&sheet.title, 0);
            text_add_printable(&sheet.title, arguments_value(arguments, "title"));
        }
        worksheet_state_rules(&sheet);
        print(arguments, &sheet, key);
    }
    worksheet_free(&sheet);
    lesson_free(&lesson);
    solver_free(solver);
    return made;
}

const Command worksheet_command = {
    .name = "worksheet",
    .operands = "GAME | LESSON | -",
    .summary = N_("Print positions for a class, with an answer key."),
    .details = N_("A game is dealt: about one position in four is a loss, and the same seed gives "
                  "the same sheet. Of a lesson, the questions are printed. With -, your own "
                  "positions are read, one a line. The key, with reasons, starts on a new page."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Print the sheet that has this number.")},
            {"count", "N", N_("How many positions: 8, unless you say otherwise.")},
            {"level", "easy|medium|hard", N_("Deal all at one level, not harder and harder.")},
            {"title", "TEXT", N_("Put your own title at the top.")},
            {"key", "none|only", N_("Leave the key out, or print nothing else.")},
            {"html", NULL, N_("Write a web page with drawings, to print from a browser.")},
            {0},
        },
    .examples = (const char *const[]){"nimber worksheet nim --seed 7",
                                      "nimber worksheet bash --level easy --html >sheet.html",
                                      "nimber worksheet - <positions.txt", NULL},
    .run = run,
    .help_with = help_with_game,
};
