#include "learn/homework.h"

#include "base/notice.h"
#include "play/copying.h"
#include "play/marking.h"
#include "play/review.h"
#include "store/document.h"

#include <stdio.h>
#include <string.h>

void attempt_free(Attempt *attempt)
{
    free(attempt->given.items);
    match_free(&attempt->game);
}

static bool marks_are_right(const Step *step, const Numbers *marked)
{
    size_t found = 0;
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        const ChartCell *const one = &step->cases.cells.items[i];
        const bool is_marked = found < marked->count && marked->items[found] == (Number)i;
        if (!one->shown && is_marked != chart_cell_is_safe(one)) {
            return false;
        }
        found += is_marked;
    }
    return true;
}

static bool judge_move(Solver *solver, Attempt *attempt, Error *error)
{
    const Match *const game = &attempt->game;
    Ruling ruling = {0};
    const bool marked = mark_move(solver, &game->start, &game->turns.items[0].move, &ruling, error);
    attempt->score = ruling.right ? SCORE_RIGHT : SCORE_WRONG;
    attempt->cause = ruling.cause;
    ruling_free(&ruling);
    return marked;
}

/* Who made the last move is not enough: a perfect computer leaves no slip unpunished. */
static bool judge_game(Solver *solver, StepKind kind, Attempt *attempt, Error *error)
{
    const Match *const game = &attempt->game;
    bool first_wins = false;
    if (!solver_wins(solver, &game->start, &first_wins, error)) {
        return false;
    }
    const bool can_win = first_wins == (match_first_seat(game) == 0);
    if (match_winner(game) == SEAT_NONE && !computer_gives_up(solver, game)) {
        attempt->score = can_win || kind == STEP_PLAY ? SCORE_NONE : SCORE_WRONG;
        return true;
    }
    Review review;
    if (!review_make(solver, game, &review, error)) {
        return false;
    }
    const size_t slip = review_find_mistake(&review, game, 0);
    const bool slipped = slip < review.moves.count;
    attempt->score = can_win && !slipped && match_winner(game) != 1 ? SCORE_RIGHT : SCORE_WRONG;
    if (slipped) {
        Position before = match_position_at(game, slip);
        attempt->cause = mark_find_cause(solver, &before, &game->turns.items[slip].move);
        position_free(&before);
    }
    review_free(&review);
    return true;
}

bool attempt_judge(Solver *solver, const Lesson *lesson, Attempt *attempt, Error *error)
{
    const Step *const step = &lesson->steps.items[attempt->step];
    if (step_is_game(step)) {
        return judge_game(solver, step->kind, attempt, error);
    }
    if (step->kind == STEP_FIND) {
        return judge_move(solver, attempt, error);
    }
    const bool right = step->kind == STEP_SPOT
                           ? marks_are_right(step, &attempt->given)
                           : step_answer_is_right(step, attempt->item, attempt->given.items[0]);
    attempt->score = right ? SCORE_RIGHT : SCORE_WRONG;
    return true;
}

bool step_asks_each_case(const Step *step)
{
    return step->kind == STEP_LABEL || step->kind == STEP_VALUE || step->kind == STEP_CHOOSE ||
           step->kind == STEP_FIND;
}

static bool is_one_exercise(const Step *step)
{
    return step->kind == STEP_SPOT || step->kind == STEP_GUESS || step->kind == STEP_QUESTION ||
           step->kind == STEP_WIN || step->kind == STEP_PASS;
}

bool step_is_answered(const Step *step)
{
    return step_asks_each_case(step) || is_one_exercise(step) || step->kind == STEP_PLAY;
}

Numeral exercise_label(const Lesson *lesson, size_t step, size_t item)
{
    const Step *const asking = &lesson->steps.items[step];
    Numeral label = numeral_of((Number)step + 1);
    if (step_asks_each_case(asking) && asking->cases.cells.count > 1) {
        unsigned place = 0;
        for (size_t i = 0; i <= item; i++) {
            place += !asking->cases.cells.items[i].shown;
        }
        snprintf(label.text, sizeof label.text, "%u.%u", (unsigned)step + 1, place);
    }
    return label;
}

Homework homework_make(const Lesson *lesson)
{
    Homework homework = {.lesson = lesson};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        if (is_one_exercise(step)) {
            LIST_PUSH(&homework.exercises, (Exercise){.step = i});
        }
        for (size_t k = 0; step_asks_each_case(step) && k < step->cases.cells.count; k++) {
            if (!step->cases.cells.items[k].shown) {
                LIST_PUSH(&homework.exercises, (Exercise){.step = i, .item = k});
            }
        }
    }
    return homework;
}

void homework_free(Homework *homework)
{
    for (size_t i = 0; i < homework->attempts.count; i++) {
        attempt_free(&homework->attempts.items[i]);
    }
    free(homework->attempts.items);
    free(homework->exercises.items);
    *homework = (Homework){0};
}

bool homework_set_name(Homework *homework, const char *typed, Error *error)
{
    Text name = {0};
    text_add_printable(&name, typed);
    document_tidy(&name);
    const bool fits =
        (name.length > 0 || FAIL(error, _("A report needs the pupil's name."))) &&
        (name.length < sizeof homework->name ||
         FAIL_LIMIT(error, _("A name may have up to %s bytes, or %s Chinese characters."),
                    NUMERAL(sizeof homework->name - 1), NUMERAL((sizeof homework->name - 1) / 3)));
    if (fits) {
        memcpy(homework->name, name.bytes, name.length + 1);
    }
    text_free(&name);
    return fits;
}

static int compare_exercises(const void *left, const void *right)
{
    const Exercise *const one = left;
    const Exercise *const other = right;
    return one->step != other->step ? size_order(one->step, other->step)
                                    : size_order(one->item, other->item);
}

static void score(Homework *homework, size_t index)
{
    const Attempt *const attempt = &homework->attempts.items[index];
    const Step *const step = &homework->lesson->steps.items[attempt->step];
    if (attempt->score == SCORE_NONE || step->kind == STEP_PLAY) {
        return;
    }
    Exercise *const exercise = bsearch(&(Exercise){.step = attempt->step, .item = attempt->item},
                                       homework->exercises.items, homework->exercises.count,
                                       sizeof(Exercise), compare_exercises);
    const bool unaided =
        attempt->score == SCORE_RIGHT && (!attempt->helped || step->kind == STEP_WIN);
    const bool follows_abandoned = index > 0 && attempt[-1].score == SCORE_NONE;
    exercise->run =
        attempt->score != SCORE_RIGHT ? 0 : (follows_abandoned ? 0 : exercise->run) + unaided;
    const bool may_change =
        exercise->score == SCORE_NONE || (exercise->score == SCORE_WRONG && step_is_game(step));
    exercise->losses += may_change && step_is_game(step) && attempt->score == SCORE_WRONG;
    if (may_change && exercise->run >= (step->kind == STEP_PASS ? step->wins : 1)) {
        exercise->score = SCORE_RIGHT;
    } else if (exercise->score == SCORE_NONE && !unaided) {
        exercise->score = SCORE_WRONG;
        exercise->attempt = index;
    }
}

void homework_add(Homework *homework, Attempt attempt, bool goes_on)
{
    if (goes_on && homework->attempts.count > 0 &&
        LIST_LAST(&homework->attempts).score == SCORE_NONE) {
        attempt_free(&homework->attempts.items[--homework->attempts.count]);
    }
    if (homework->attempts.count == HOMEWORK_MAX_ATTEMPTS) {
        notice_tell(_("A report holds up to %s answers, so no more are kept."),
                    NUMERAL(HOMEWORK_MAX_ATTEMPTS));
        attempt_free(&attempt);
        return;
    }
    LIST_PUSH(&homework->attempts, attempt);
    score(homework, homework->attempts.count - 1);
    homework->changes++;
}

size_t homework_step_reached(const Homework *homework)
{
    const Attempt *furthest = NULL;
    for (size_t i = 0; i < homework->attempts.count; i++) {
        const Attempt *const attempt = &homework->attempts.items[i];
        furthest = furthest == NULL || attempt->step >= furthest->step ? attempt : furthest;
    }
    if (furthest == NULL) {
        return 0;
    }
    const StepKind kind = homework->lesson->steps.items[furthest->step].kind;
    bool finished =
        kind == STEP_PLAY ? furthest->score != SCORE_NONE : furthest->score == SCORE_RIGHT;
    for (size_t i = 0; i < homework->exercises.count; i++) {
        const Exercise *const exercise = &homework->exercises.items[i];
        finished &=
            exercise->step != furthest->step ||
            (kind == STEP_PASS ? exercise->score == SCORE_RIGHT : exercise->score != SCORE_NONE);
    }
    return MIN(furthest->step + finished, homework->lesson->steps.count - 1);
}

size_t homework_count(const Homework *homework, Score wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < homework->exercises.count; i++) {
        count += homework->exercises.items[i].score == wanted;
    }
    return count;
}

void homework_word_score(const Homework *homework, Text *text)
{
    text_add_sentence(text, _("You got %s of %s right."),
                      NUMERAL(homework_count(homework, SCORE_RIGHT)),
                      NUMERAL(homework->exercises.count));
    if (homework_count(homework, SCORE_WRONG) > 0) {
        text_add_sentence(text, _("A question counts by its first answer."));
    }
}
