#include "learn/daily.h"

#include "games/registry.h"
#include "learn/calendar.h"
#include "rules/notation.h"

enum {
    MOST_GAMES_A_PLACE = 7,
};

/* One of the day's puzzles, whose games take turns from day to day. */
typedef struct {
    PuzzleKind kind;
    size_t reach;
    size_t game_count;
    const char *games[MOST_GAMES_A_PLACE];
} Place;

/*
 * No game is in two places, and no two places have as many, so that the days differ. The first two
 * have only games of the first five stages, and all can be thought through with no secret known. A
 * change here, or in the deals, gives people with different versions different puzzles.
 */
static const Place places[DAILY_PUZZLES] = {
    {PUZZLE_MOVE, 12, 4, {"bash max=3", "auction max=4", "bash max=2", "auction max=3"}},
    {PUZZLE_MOVE, 20, 3, {"nim", "kiki", "nim"}},
    {PUZZLE_SIDE,
     24,
     7,
     {"staircase", "fibonacci", "kayles", "georgia", "subtract", "euclid", "grundy"}},
    {PUZZLE_MOVE, 40, 5, {"turtles", "anti-nim", "dawson", "chomp", "wythoff"}},
    {PUZZLE_MOVE, 72, 6, {"lasker", "nim + bash", "endnim", "apples", "graph", "merge"}},
};

static bool deal_place(const Place *place, Number day, Solver *solver, Random *random,
                       Puzzles *puzzles, Error *error)
{
    Position blank;
    if (!notation_read_game(&all_games, place->games[(size_t)day % place->game_count], &blank,
                            error)) {
        return false;
    }
    Puzzle puzzle = {.kind = place->kind, .level = PUZZLE_UNGRADED, .reach = place->reach};
    const bool dealt = puzzle_deal(&puzzle, solver, &blank, random, error);
    if (dealt) {
        LIST_PUSH(puzzles, puzzle);
    }
    position_free(&blank);
    return dealt;
}

/* The solver is a new one, since what another remembers would stretch its budgets. */
bool daily_deal(Number day, Puzzles *puzzles, Error *error)
{
    Solver *const solver = solver_new();
    Random random = {(uint64_t)day};
    bool dealt = true;
    for (size_t i = 0; i < DAILY_PUZZLES && dealt; i++) {
        dealt = deal_place(&places[i], day, solver, &random, puzzles, error);
    }
    solver_free(solver);
    return dealt;
}

/*
 * A day's tally in binary is a 1, a digit for each answer with 1 for a miss, and a last digit for
 * `on_its_day`. The progress keeps the larger of two, so a second copy cannot mend a miss.
 */
DailyRecord daily_record(const Progress *progress, Number day)
{
    const Number tally = progress_tallied(progress, TALLY_DAILY, DATE_TEXT(day));
    DailyRecord record = {0};
    for (Number digit = number_top_bit(tally) / 2; digit > 1 && record.answered < DAILY_PUZZLES;
         digit /= 2) {
        record.right[record.answered++] = (tally & digit) == 0;
    }
    record.on_its_day = record.answered == DAILY_PUZZLES && tally % 2 == 1;
    return record;
}

void daily_keep(Progress *progress, Number day, DailyRecord record)
{
    Number tally = 1;
    for (size_t i = 0; i < record.answered; i++) {
        tally = 2 * tally + !record.right[i];
    }
    progress_tally(progress, TALLY_DAILY, DATE_TEXT(day), 2 * tally + record.on_its_day);
}

bool daily_is_done(const Progress *progress, Number day)
{
    return day >= 0 && daily_record(progress, day).on_its_day;
}

Number daily_streak(const Progress *progress, Number today)
{
    const Number last = today - !daily_is_done(progress, today);
    Number streak = 0;
    while (daily_is_done(progress, last - streak)) {
        streak++;
    }
    return streak;
}
