/* nimber worksheet: drawn positions of rising difficulty, then their answers on a page apart. */
#include "base/i18n.h"
#include "base/intern.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/sheet.h"
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"

#include <string.h>

enum {
    USUAL_COUNT = 8,
    MOST_COUNT = 60,
    TRIES_FOR_A_NEW_ONE = 30,
    ONE_LOSS_IN = 4,
};

typedef struct {
    Solver *solver;
    const Position *blank;
    Random random;
    Intern seen;
} Dealer;

static bool is_new(Dealer *dealer, const Position *position)
{
    char *const notation = notation_of(position);
    const size_t before = intern_count(&dealer->seen);
    const bool added = intern_add(&dealer->seen, notation, strlen(notation)) == before;
    free(notation);
    return added;
}

/* Some games have few small positions, or no losses to deal: then a larger one or a win will do. */
static bool deal_new(Dealer *dealer, Size size, DealKind kind, Position *position, Error *error)
{
    for (int tries = 1;; tries++) {
        if (!deal_position(dealer->solver, dealer->blank, size, kind, &dealer->random, position,
                           error)) {
            if (kind == DEAL_FAIR || error->status != STATUS_BAD_INPUT) {
                return false;
            }
            kind = DEAL_FAIR;
            continue;
        }
        const bool tired = tries % TRIES_FOR_A_NEW_ONE == 0;
        if (is_new(dealer, position) || (tired && size == SIZE_LARGE)) {
            return true;
        }
        position_free(position);
        size = tired ? size + 1 : size;
    }
}

/* Keeps the positions from `start` on in order of how many moves there are to choose from. */
static void insert_by_breadth(Sheet *sheet, size_t start, Position position)
{
    LIST_PUSH(&sheet->positions, position);
    Position *const positions = sheet->positions.items;
    size_t place = sheet->positions.count - 1;
    for (; place > start && position_breadth(&positions[place - 1]) > position_breadth(&position);
         place--) {
        positions[place] = positions[place - 1];
    }
    positions[place] = position;
}

/* Half are small, most of the rest medium, and the last few large. */
static Size size_of_place(size_t index, size_t count)
{
    return 2 * index < count ? SIZE_SMALL : 8 * index < 7 * count ? SIZE_MEDIUM : SIZE_LARGE;
}

static bool deal_all(Sheet *sheet, const Position *blank, size_t count, Error *error)
{
    Dealer dealer = {.solver = sheet->solver, .blank = blank, .random = {sheet->seed}};
    const size_t loss_at = random_index(&dealer.random, ONE_LOSS_IN);
    size_t start = 0;
    bool dealt = true;
    for (size_t i = 0; dealt && i < count; i++) {
        const Size size = size_of_place(i, count);
        start = size == size_of_place(start, count) ? start : i;
        Position position = {0};
        dealt = deal_new(&dealer, size, i % ONE_LOSS_IN == loss_at ? DEAL_LOST : DEAL_FAIR,
                         &position, error);
        if (dealt) {
            insert_by_breadth(sheet, start, position);
        }
    }
    intern_free(&dealer.seen);
    return dealt;
}

static bool make(const Arguments *arguments, const Position *blank, Error *error)
{
    if (!position_is_blank(blank)) {
        return FAIL(error, _("A worksheet deals its own positions: give the game without pieces."));
    }
    Sheet sheet = {.blank = blank, .ascii = arguments_has(arguments, "ascii")};
    Number count = USUAL_COUNT;
    if (!arguments_seed(arguments, &sheet.seed, error) ||
        !arguments_number(arguments, "count", 1, MOST_COUNT, &count, error)) {
        return false;
    }
    sheet.solver = solver_new();
    const bool made = deal_all(&sheet, blank, (size_t)count, error) && sheet_print(&sheet, error);
    for (size_t i = 0; i < sheet.positions.count; i++) {
        position_free(&sheet.positions.items[i]);
    }
    free(sheet.positions.items);
    solver_free(sheet.solver);
    return made;
}

static bool run(const Arguments *arguments, Error *error)
{
    Position blank = {0};
    if (!arguments_expect(arguments, 1, SIZE_MAX, error) ||
        !notation_read_loosely(&all_games, text_string(&arguments->operand_line), &blank, error)) {
        return false;
    }
    const bool made = make(arguments, &blank, error);
    position_free(&blank);
    return made;
}

const Command worksheet_command = {
    .name = "worksheet",
    .operands = "GAME",
    .summary = N_("Print positions for a class, with an answer key."),
    .details = N_("The positions get harder down the sheet, and about one in four is a loss. The "
                  "key, with reasons, starts on a new page. The same seed gives the same sheet."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Print the sheet that has this number.")},
            {"count", "N", N_("How many positions: 8, unless you say otherwise.")},
            {0},
        },
    .examples = (const char *const[]){"nimber worksheet nim --seed 7",
                                      "nimber worksheet bash max=3 --count 12", NULL},
    .run = run,
    .help_with = help_with_game,
};
