#include "solve/graded_deal.h"

#include "rules/legal_moves.h"
#include "solve/grader.h"
#include "solve/likeness.h"

#include <assert.h>

enum {
    MOST_CANDIDATES = 64,
    CANDIDATES_BEFORE_SPARE = 12,
    STEPS_PER_DRAW = 2000,

    EASE_IF_BEATEN = 75, /* a guess, from one game */

    /* Deals so near the hardest count as its equals, or the same one would come every time. */
    SLACK = 10,
};

typedef struct {
    Size size;
    Size spare; /* drawn from once candidates come round again, or many have failed */
    int most_ease;
    int draws; /* a candidate is the one of so many that has the most moves */
    int64_t steps;
} Demand;

static const Demand demands[DEAL_LEVELS] = {
    {SIZE_SMALL, SIZE_SMALL, DEAL_EASE_MAX, 1, 7000000},
    {SIZE_SMALL, SIZE_MEDIUM, 8, 2, 7000000},
    {SIZE_MEDIUM, SIZE_MEDIUM, 7, 1, 8000000},
    {SIZE_MEDIUM, SIZE_MEDIUM, 4, 2, 8000000},
    {SIZE_LARGE, SIZE_LARGE, 3, 1, 20000000},
    {SIZE_LARGE, SIZE_LARGE, 2, 3, 20000000},
};

typedef struct {
    Position position;
    uint64_t likeness;
    int ease;
} Candidate;

typedef struct {
    const Position *blank;
    const Demand *demand;
    Size size;
    DealKind kind;
    Random *random;

    /* Its own, or what had been solved before would change how far the budget goes. */
    Solver *solver;
    Grader *grader;

    Candidate candidates[MOST_CANDIDATES];
    size_t count;
} Dealer;

/* A position of the right kind, or else {0} once the budget is spent. */
static Position draw(const Dealer *dealer)
{
    while (budget_spend(solver_budget(dealer->solver), STEPS_PER_DRAW)) {
        Position drawn = position_copy(dealer->blank);
        bool wins = false;
        Error unfit;
        if (deal_blanks(&drawn, dealer->size, dealer->random, &unfit) &&
            solver_wins(dealer->solver, &drawn, &wins, &unfit) &&
            wins == (dealer->kind == DEAL_FAIR) && !position_is_over(&drawn)) {
            return drawn;
        }
        position_free(&drawn);
    }
    return (Position){0};
}

/* Takes the first over. */
static Position draw_broader(const Dealer *dealer, Position first)
{
    for (int i = 1; i < dealer->demand->draws; i++) {
        Position other = draw(dealer);
        if (position_breadth(&other) > position_breadth(&first)) {
            position_free(&first);
            first = other;
        } else {
            position_free(&other);
        }
    }
    return first;
}

static int estimate_ease(const Dealer *dealer, const Position *position)
{
    bool beaten = false;
    NaiveWins grade;
    if (grader_try(dealer->grader, position, dealer->random, &beaten) && beaten) {
        return position_is_mirrored(position) ? GRADE_GAMES : EASE_IF_BEATEN;
    }
    return grader_grade(dealer->grader, position, &grade) ? grade_ease(&grade) : GRADE_UNKNOWN;
}

/* Takes the position over, and returns whether it is hard enough. */
static bool add_candidate(Dealer *dealer, Position position)
{
    const Candidate candidate = {position, position_likeness(&position),
                                 estimate_ease(dealer, &position)};
    for (size_t i = 0; i < dealer->count; i++) {
        if (i >= CANDIDATES_BEFORE_SPARE || dealer->candidates[i].likeness == candidate.likeness) {
            dealer->size = dealer->demand->spare;
        }
    }
    dealer->candidates[dealer->count++] = candidate;
    return candidate.ease <= dealer->demand->most_ease;
}

static const Candidate *one_of_the_hardest(const Dealer *dealer)
{
    int least = GRADE_GAMES;
    for (size_t i = 0; i < dealer->count; i++) {
        least = MIN(least, dealer->candidates[i].ease);
    }
    const int most = least <= DEAL_EASE_MAX ? DEAL_EASE_MAX : least + SLACK;
    const Candidate *first = dealer->candidates;
    while (first->ease > most) {
        first++;
    }
    return first;
}

/* Takes the first candidate over. */
static const Candidate *choose(Dealer *dealer, Position next)
{
    while (next.parts.count > 0) {
        if (add_candidate(dealer, draw_broader(dealer, next))) {
            return &dealer->candidates[dealer->count - 1];
        }
        next = dealer->count < MOST_CANDIDATES ? draw(dealer) : (Position){0};
    }
    return one_of_the_hardest(dealer);
}

bool deal_at_level(Solver *solver, const Position *blank, int level, DealKind kind, Random *random,
                   Position *dealt, Error *error)
{
    assert(level >= 1 && level <= DEAL_LEVELS);
    const Demand *const demand = &demands[level - 1];
    Position first;
    if (!deal_position(solver, blank, demand->size, kind, random, &first, error)) {
        return false;
    }
    Dealer dealer = {.blank = blank,
                     .demand = demand,
                     .size = demand->size,
                     .kind = kind,
                     .random = random,
                     .solver = solver_new()};
    dealer.grader = grader_new(dealer.solver, demand->steps);
    *dealt = position_copy(&choose(&dealer, first)->position);
    grader_free(dealer.grader);
    solver_free(dealer.solver);
    for (size_t i = 0; i < dealer.count; i++) {
        position_free(&dealer.candidates[i].position);
    }
    return true;
}
