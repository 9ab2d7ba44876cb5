#include "contest/problem.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

#define BILLION 1000000000
#define CHINESE_ANSWERS N_("first player wins"), N_("second player wins")

static const struct {
    const char *game;
    CaseShape shape;
    const char *words;
} questions[QUESTION_COUNT] = {
    [QUESTION_NIM] = {"nim", SHAPE_LIST, N_("A case is n, then n heaps.")},
    [QUESTION_NIM_MOVES] = {"nim", SHAPE_LIST, N_("A case is n, then n heaps.")},
    [QUESTION_APPLES] = {"misere apples", SHAPE_LIST, N_("A case is n, then n rows of apples.")},
    [QUESTION_STAIRCASE] = {"staircase", SHAPE_LIST,
                            N_("A case is n, then the stones on n steps, lowest first.")},
    [QUESTION_GEORGIA] = {"georgia", SHAPE_LIST,
                          N_("A case is n, then the cells of n coins, in any order.")},
    [QUESTION_BASH] = {"bash", SHAPE_BOUNDED,
                       N_("A case is the heap, then the most that one move may take.")},
    [QUESTION_AUCTION] = {"auction", SHAPE_BOUNDED,
                          N_("A case is the price, then the most that one bid may add.")},
    [QUESTION_FIBONACCI] = {"fibonacci", SHAPE_NUMBER, N_("A case is one heap.")},
    [QUESTION_WYTHOFF] = {"wythoff", SHAPE_PAIR, N_("A case is two heaps.")},
    [QUESTION_KIKI] = {"kiki", SHAPE_SIDES, N_("A case is the board's rows and columns.")},
    [QUESTION_PAPER] = {"paper", SHAPE_SIDES, N_("A case is the two sides of a sheet.")},
    [QUESTION_BEADS] = {"beads", SHAPE_LIST, N_("A case is n, then n heaps.")},
    [QUESTION_MERGE] = {"merge", SHAPE_LIST, N_("A case is n, then n heaps.")},
    [QUESTION_ENDNIM] = {"endnim", SHAPE_LIST, N_("A case is n, then n heaps.")},
    [QUESTION_GRAPH] = {"graph", SHAPE_GRAPH,
                        N_("A case is the numbers of vertices, edges and tokens; then each edge x "
                           "y, which leads from x to y; then each token's vertex.")},
    [QUESTION_SUBTRACT] = {"subtract", SHAPE_SETS,
                           N_("A case is k, then the k amounts that may be taken; then m, then m "
                              "positions. A position is n, then n heaps.")},
};

/* clang-format off */
const Problem all_problems[] = {
    {"p2197", QUESTION_NIM, FRAMING_COUNTED, "Yes", "No",
     {.least = 0, .most = 9999, .length = 10000, .cases = 10}, .sample = "2\n2\n1 1\n2\n1 0\n"},
    {"hdu1850", QUESTION_NIM_MOVES, FRAMING_UNTIL_ZERO, NULL, "0",
     {.least = 1, .most = 1000000, .length = 100, .cases = 500}, .sample = "3\n5 7 9\n0\n"},
    {"hdu2509", QUESTION_APPLES, FRAMING_UNTIL_END, "Yes", "No",
     {.least = 1, .most = 100, .length = 100, .cases = 500}, .sample = "2\n2 2\n1\n3\n"},
    {"acwing892", QUESTION_STAIRCASE, FRAMING_SINGLE, "Yes", "No",
     {.least = 1, .most = BILLION, .length = 100000, .cases = 1}, .sample = "3\n2 1 3\n"},
    {"poj1704", QUESTION_GEORGIA, FRAMING_COUNTED, "Georgia will win", "Bob will win",
     {.least = 1, .most = 10000, .length = 1000, .cases = 20}, .sample = "1\n3\n1 2 3\n"},
    {"hdu1846", QUESTION_BASH, FRAMING_COUNTED, "first", "second",
     {.least = 1, .most = 1000, .cases = 100}, .sample = "2\n23 2\n4 3\n"},
    {"bash-zh", QUESTION_BASH, FRAMING_UNTIL_END, CHINESE_ANSWERS,
     {.least = 1, .most = 1000, .cases = 100}, .sample = "15 4\n", .language = LANGUAGE_CHINESE},
    {"hdu2149", QUESTION_AUCTION, FRAMING_UNTIL_END, NULL, "none",
     {.least = 1, .most = 1099, .cases = 500}, .sample = "4 2\n3 2\n3 5\n"},
    {"hdu2516", QUESTION_FIBONACCI, FRAMING_UNTIL_ZERO, "First win", "Second win",
     {.least = 2, .most = INT32_MAX, .cases = 1000}, .sample = "2\n13\n10000\n0\n"},
    {"poj1067", QUESTION_WYTHOFF, FRAMING_UNTIL_END, "1", "0",
     {.least = 0, .most = BILLION, .cases = 1000}, .sample = "2 1\n8 4\n4 7\n"},
    {"wythoff-zh", QUESTION_WYTHOFF, FRAMING_UNTIL_END, CHINESE_ANSWERS,
     {.least = 0, .most = BILLION, .cases = 1000}, .sample = "3 5\n", .language = LANGUAGE_CHINESE},
    {"51nod1185", QUESTION_WYTHOFF, FRAMING_COUNTED, "A", "B",
     {.least = 1, .most = NUMBER_MAX, .cases = 10000}, .sample = "3\n3 5\n3 4\n1 9\n"},
    {"hdu2147", QUESTION_KIKI, FRAMING_UNTIL_ZERO, "Wonderful!", "What a pity!",
     {.least = 1, .most = 2000, .cases = 500}, .sample = "5 3\n5 4\n0 0\n"},
    {"poj2311", QUESTION_PAPER, FRAMING_UNTIL_END, "WIN", "LOSE",
     {.least = 2, .most = 200, .cases = 2000}, .sample = "2 2\n3 2\n4 2\n"},
    {"acwing235", QUESTION_BEADS, FRAMING_UNTIL_END, "freda", "rainbow",
     {.least = 1, .most = 1000, .length = 100, .cases = 300}, .sample = "3\n2 2 2\n3\n1 3 5\n"},
    {"bzoj3895", QUESTION_MERGE, FRAMING_COUNTED, "YES", "NO",
     {.least = 1, .most = 1000, .length = 50, .cases = 100},
     .sample = "3\n3\n1 1 2\n2\n3 4\n3\n2 3 5\n"},
    {"p2599", QUESTION_ENDNIM, FRAMING_COUNTED, "1", "0",
     {.least = 1, .most = BILLION, .length = 1000, .cases = 10},
     .sample = "1\n4\n3 1 9 4\n", .alias = "zjoi2009"},
    {"acwing1319", QUESTION_GRAPH, FRAMING_SINGLE, "win", "lose",
     {.least = 1, .most = 2000, .length = 2000, .cases = 1, .rows = 6000},
     .sample = "3 2 1\n1 2\n2 3\n2\n"},
    {"hdu1536", QUESTION_SUBTRACT, FRAMING_UNTIL_ZERO, "W", "L",
     {.least = 0, .most = 10000, .length = 100, .cases = 10, .rows = 100},
     .sample = "2 2 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n0\n"},
};
/* clang-format on */

const size_t problem_count = LENGTH(all_problems);

static const char *skip_punctuation(const char *name)
{
    return name + strspn(name, " -_#");
}

static bool same_name(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed = skip_punctuation(typed);
        name = skip_punctuation(name);
        if (tolower((unsigned char)*typed) != *name) {
            return false;
        }
        if (*name == '\0') {
            return true;
        }
    }
}

/* Whether a name that is no problem's is this one's game, or its number alone. */
static bool is_hinted_at(const char *typed, const Problem *problem)
{
    const char *const game = problem_game(problem);
    const char *const space = strchr(game, ' ');
    const char *const number = typed + strcspn(typed, "0123456789");
    return same_name(typed, game) || (space != NULL && same_name(typed, space)) ||
           (strlen(number) >= 3 && strstr(problem->name, number) != NULL);
}

const Problem *problem_find(const char *name, Error *error)
{
    Text hints = {0};
    for (const Problem *problem = all_problems; problem < all_problems + problem_count; problem++) {
        if (same_name(name, problem->name) ||
            (problem->alias != NULL && same_name(name, problem->alias))) {
            text_free(&hints);
            return problem;
        }
        if (is_hinted_at(name, problem)) {
            text_printf(&hints, "%s%s", hints.length > 0 ? ", " : "", problem->name);
        }
    }
    if (hints.length > 0) {
        error_set(error, STATUS_BAD_INPUT, _("There is no problem called \"%s\". Try: %s"),
                  EXCERPT(name), text_string(&hints));
    } else {
        error_set(error, STATUS_BAD_INPUT,
                  _("There is no problem called \"%s\". \"nimber list problems\" shows them all."),
                  EXCERPT(name));
    }
    text_free(&hints);
    return NULL;
}

const char *problem_game(const Problem *problem)
{
    return questions[problem->question].game;
}

CaseShape problem_shape(const Problem *problem)
{
    return questions[problem->question].shape;
}

const char *problem_answer(const Problem *problem, bool wins)
{
    const char *const answer = wins ? problem->win : problem->loss;
    return answer != NULL ? i18n_translate_into(problem->language, answer) : NULL;
}

bool problem_has_two_answers(const Problem *problem)
{
    return problem->win != NULL && problem_shape(problem) != SHAPE_SETS;
}

const char *problem_case_words(const Problem *problem)
{
    return _(questions[problem->question].words);
}
