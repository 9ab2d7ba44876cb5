#include "solve/graded_deal.h"

#include "rules/legal_moves.h"
#include "solve/grader.h"

#include <assert.h>

enum {
    MOST_CANDIDATES = 16,
    STEPS_PER_DRAW = 10000,
    STEPS_FOR_AN_EASE = 200000000,

    /* Deals so near the best count as its equals, or the same one would come every time. */
    SLACK = 10,
};

typedef struct {
    Size size;
    int most_ease;
    int draws; /* a candidate is the one of so many that has the most moves */
    int64_t steps;
} Demand;

static const Demand demands[DEAL_LEVELS] = {
    {SIZE_SMALL, DEAL_EASE_MAX, 1, 6000000},
    {SIZE_SMALL, 6, 2, 6000000},
    {SIZE_MEDIUM, 5, 1, 7000000},
    {SIZE_MEDIUM, 3, 3, 7000000},
    {SIZE_LARGE, 2, 1, 20000000},
    {SIZE_LARGE, 1, 3, 20000000},
};

typedef struct {
    const Position *blank;
    const Demand *demand;
    DealKind kind;
    Random *random;

    /* Its own: what another has worked out before would change how far the budget goes. */
    Solver *solver;

    Position candidates[MOST_CANDIDATES];
    int won[MOST_CANDIDATES]; /* by all the players, as one that always wins tells nothing */
    size_t graded;
} Dealer;

int deal_ease(Solver *solver, const Position *position)
{
    Grader *const grader = grader_new(solver, STEPS_FOR_AN_EASE);
    Grade grade;
    const bool graded = grader_grade(grader, position, &grade);
    grader_free(grader);
    return graded ? grade_ease(&grade) : 0;
}

/* False once the budget is spent. */
static bool draw(Dealer *dealer, Position *drawn)
{
    while (budget_spend(solver_budget(dealer->solver), STEPS_PER_DRAW)) {
        if (deal_try_once(dealer->solver, dealer->blank, dealer->demand->size, dealer->kind,
                          dealer->random, drawn)) {
            return true;
        }
    }
    return false;
}

/* The candidate may have been drawn already. */
static bool draw_candidate(Dealer *dealer, Position *candidate)
{
    Position drawn;
    for (int i = candidate->parts.count > 0; i < dealer->demand->draws && draw(dealer, &drawn);
         i++) {
        if (i == 0 || position_breadth(&drawn) > position_breadth(candidate)) {
            position_free(candidate);
            *candidate = drawn;
        } else {
            position_free(&drawn);
        }
    }
    return candidate->parts.count > 0;
}

static size_t choose_among_hardest(const Dealer *dealer)
{
    int least = dealer->won[0];
    for (size_t i = 1; i < dealer->graded; i++) {
        least = MIN(least, dealer->won[i]);
    }
    size_t first = 0;
    while (dealer->won[first] > least + SLACK) {
        first++;
    }
    return first;
}

/* The first candidate that is hard enough, or else one of the hardest. */
static size_t choose(Dealer *dealer, Grader *grader)
{
    for (size_t i = 0; i < MOST_CANDIDATES; i++) {
        Grade grade;
        if (!draw_candidate(dealer, &dealer->candidates[i]) ||
            !grader_grade(grader, &dealer->candidates[i], &grade)) {
            break;
        }
        if (grade_ease(&grade) <= dealer->demand->most_ease) {
            return i;
        }
        for (int player = 0; player < NAIVE_MAX; player++) {
            dealer->won[i] += grade.won[player];
        }
        dealer->graded++;
    }
    return choose_among_hardest(dealer);
}

bool deal_at_level(Solver *solver, const Position *blank, int level, DealKind kind, Random *random,
                   Position *dealt, Error *error)
{
    assert(level >= 1 && level <= DEAL_LEVELS);
    Dealer dealer = {.blank = blank, .demand = &demands[level - 1], .kind = kind, .random = random};
    if (!deal_position(solver, blank, dealer.demand->size, kind, random, dealer.candidates,
                       error)) {
        return false;
    }
    dealer.solver = solver_new();
    Grader *const grader = grader_new(dealer.solver, dealer.demand->steps);
    *dealt = position_copy(&dealer.candidates[choose(&dealer, grader)]);
    grader_free(grader);
    solver_free(dealer.solver);
    for (size_t i = 0; i < MOST_CANDIDATES; i++) {
        position_free(&dealer.candidates[i]);
    }
    return true;
}
