#include "learn/exam.h"

#include "base/intern.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "solve/grader.h"
#include "solve/likeness.h"

#include <assert.h>
#include <string.h>

enum {
    ONE_LOSS_IN = 3,
    MOST_CARDS = 48, /* of each outcome */
    STEPS_FOR_GRADES = 150000000,

    /* A card easier than this is kept only to make up the fewest that will do. */
    MOST_EASE = 5,
    FEWEST_LOST = 3,
    FEWEST_WON = 7,

    /* So many deals pass before a card comes again, if there are cards enough. */
    REST = FEWEST_LOST + FEWEST_WON - 1,
};

/* Adds the position to those seen, and returns whether it is new. */
static bool see(Intern *seen, const Position *position)
{
    const uint64_t likeness = position_likeness(position);
    return intern_add_new(seen, &likeness, sizeof likeness);
}

static void see_claims(Intern *seen, const Words *words)
{
    const Wording *const wording = &words->written;
    for (size_t i = 0; i < wording->claims.count; i++) {
        Position claimed;
        Error never;
        if (notation_read(&all_games, wording->claims.items[i].notation, &claimed, &never)) {
            see(seen, &claimed);
            position_free(&claimed);
        }
    }
}

static void see_prose(Intern *seen, const Prose *prose)
{
    for (size_t i = 0; i < prose->count; i++) {
        see_claims(seen, &prose->items[i]);
    }
}

static void see_steps_before(Intern *seen, const Lesson *lesson, const Step *test)
{
    for (const Step *step = lesson->steps.items; step < test; step++) {
        for (size_t i = 0; step->kind != STEP_PASS && i < step->cases.cells.count; i++) {
            see(seen, &step->cases.cells.items[i].position);
        }
        for (size_t i = 0; i < step->choices.count; i++) {
            see_claims(seen, &step->choices.items[i].words);
        }
        see_prose(seen, &step->before);
        see_prose(seen, &step->after);
    }
    see_prose(seen, &test->before);
}

/* Choosing the cards. */

static size_t count_cards(const Exam *exam, bool wins)
{
    size_t count = 0;
    for (size_t i = 0; i < exam->cards.count; i++) {
        count += exam->cards.items[i].wins == wins;
    }
    return count;
}

static void offer_card(Exam *exam, Intern *seen, const Position *position, bool wins)
{
    if (count_cards(exam, wins) < MOST_CARDS && see(seen, position)) {
        LIST_PUSH(&exam->cards, (ExamCard){.position = position_copy(position), .wins = wins});
    }
}

/* In random order, so that those kept of a long list are a fair sample. */
static void offer_cases(Exam *exam, Intern *seen, Random *random)
{
    const Chart *const cases = &exam->step->cases;
    size_t order[CASES_MAX];
    for (size_t i = 0; i < cases->cells.count; i++) {
        const size_t other = random_index(random, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
    for (size_t i = 0; i < cases->cells.count; i++) {
        const ChartCell *const one = &cases->cells.items[order[i]];
        offer_card(exam, seen, &one->position, chart_cell_wins(one));
    }
}

/* Fails only if there is no fair deal: some games have no start that is lost. */
static bool offer_deals(Exam *exam, Intern *seen, Session *session, Error *error)
{
    const Step *const step = exam->step;
    bool has_losses = true;
    for (int i = 0; i < 2 * MOST_CARDS; i++) {
        const bool wins = !has_losses || i % 2 == 0;
        Position dealt;
        if (deal_position(session->solver, &step->blank, step->size, wins ? DEAL_FAIR : DEAL_LOST,
                          &session->random, &dealt, error)) {
            offer_card(exam, seen, &dealt, wins);
            position_free(&dealt);
        } else if (wins || error->status != STATUS_BAD_INPUT) {
            return false;
        } else {
            has_losses = false;
        }
    }
    return true;
}

static bool offer_cards(Exam *exam, Intern *seen, Session *session, Error *error)
{
    offer_cases(exam, seen, &session->random);
    return exam->step->cases.cells.count > 0 || offer_deals(exam, seen, session, error);
}

/* A player whose rule takes the wrong side might still take the right one, half the time. */
static int ease_of(Solver *solver, const ExamCard *card, const NaiveWins *grade, NaiveSet players)
{
    NaiveTurn turn = {0};
    naive_consider(solver, &card->position, &turn);
    const NaiveSet sure = (card->wins ? turn.go_first : ~turn.go_first) & ~naive_bit(NAIVE_LUCK);
    naive_turn_free(&turn);
    int ease = 0;
    for (int player = 0; player < NAIVE_MAX; player++) {
        if (players & naive_bit(player)) {
            ease = MAX(ease, grade->won[player] / (sure & naive_bit(player) ? 1 : 2));
        }
    }
    return ease;
}

/* Leaves out any player who wins every game: its rule is this lesson's secret. */
static void grade_cards(Exam *exam, Solver *solver)
{
    NaiveWins *const grades = memory_alloc(exam->cards.count, sizeof *grades);
    Grader *const grader = grader_new(solver, STEPS_FOR_GRADES);
    NaiveSet fallible = 0;
    size_t graded = 0;
    for (; graded < exam->cards.count &&
           grader_grade(grader, &exam->cards.items[graded].position, &grades[graded]);
         graded++) {
        for (int player = 0; player < NAIVE_MAX; player++) {
            fallible |= grades[graded].won[player] < GRADE_GAMES ? naive_bit(player) : 0;
        }
    }
    grader_free(grader);
    for (size_t i = 0; i < exam->cards.count; i++) {
        ExamCard *const card = &exam->cards.items[i];
        card->ease = i < graded ? ease_of(solver, card, &grades[i], fallible) : GRADE_UNKNOWN;
    }
    free(grades);
}

static void drop_easy_cards(Exam *exam, bool wins)
{
    while (count_cards(exam, wins) > (wins ? FEWEST_WON : FEWEST_LOST)) {
        ExamCard *easiest = NULL;
        for (size_t i = 0; i < exam->cards.count; i++) {
            ExamCard *const card = &exam->cards.items[i];
            if (card->wins == wins && card->ease > (easiest != NULL ? easiest->ease : MOST_EASE)) {
                easiest = card;
            }
        }
        if (easiest == NULL) {
            return;
        }
        position_free(&easiest->position);
        *easiest = exam->cards.items[--exam->cards.count];
    }
}

/* Fills an exam that has only its step. On failure, free it. */
static bool choose_cards(Exam *exam, Session *session, const Lesson *lesson, Error *error)
{
    Intern seen = {0};
    see_steps_before(&seen, lesson, exam->step);
    bool offered = offer_cards(exam, &seen, session, error);
    if (offered && exam->cards.count == 0) {
        intern_free(&seen);
        offered = offer_cards(exam, &seen, session, error);
    }
    intern_free(&seen);
    if (!offered) {
        return false;
    }
    grade_cards(exam, session->solver);
    drop_easy_cards(exam, true);
    drop_easy_cards(exam, false);
    return true;
}

/* Dealing them. */

/* A card that is not due again, or has the other outcome, is dealt only for want of another. */
static bool comes_before(const Exam *exam, const ExamCard *card, const ExamCard *other, bool wins)
{
    const ExamCard *const later = card->dealt_at > other->dealt_at ? card : other;
    const bool both_due = later->dealt_at == 0 || later->dealt_at + REST <= exam->deals;
    return both_due && card->wins != other->wins ? card->wins == wins
                                                 : card->dealt_at < other->dealt_at;
}

static Position deal_next(Exam *exam, Random *random)
{
    assert(exam->cards.count > 0);
    const bool wins = random_index(random, ONE_LOSS_IN) > 0;
    ExamCard *next = exam->cards.items;
    for (size_t i = 1; i < exam->cards.count; i++) {
        next = comes_before(exam, &exam->cards.items[i], next, wins) ? &exam->cards.items[i] : next;
    }
    next->dealt_at = ++exam->deals;
    return position_copy(&next->position);
}

bool exam_deal(Exam *exam, Session *session, const Lesson *lesson, const Step *step,
               Position *dealt, Error *error)
{
    if (exam->step != step) {
        exam_free(exam);
        exam->step = step;
        if (!choose_cards(exam, session, lesson, error)) {
            exam_free(exam);
            return false;
        }
    }
    *dealt = deal_next(exam, &session->random);
    lesson_name_game(lesson, dealt);
    return true;
}

void exam_free(Exam *exam)
{
    for (size_t i = 0; i < exam->cards.count; i++) {
        position_free(&exam->cards.items[i].position);
    }
    free(exam->cards.items);
    memset(exam, 0, sizeof *exam);
}
