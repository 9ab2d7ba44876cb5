#include "learn/pupil.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/fair_deal.h"

#include <time.h>

enum {
    ONE_LOSS_IN = 3,
    DEAL_ATTEMPTS = 8, /* to find one that is not the last again */
};

/* Nothing is saved or scored. The other steps have a board, but no moves. */
static const Policy policies[STEP_KIND_COUNT] = {
    [STEP_PLAY] = {.allows = ALLOW_RESIGN, .replies = true},
    [STEP_WIN] = {.allows = ALLOW_HINTS | ALLOW_UNDO | ALLOW_RESIGN, .replies = true},
    [STEP_PASS] = {.allows = ALLOW_HINTS | ALLOW_UNDO | ALLOW_RESIGN, .replies = true},
    [STEP_FIND] = {.allows = ALLOW_HINTS},
};

Pupil pupil_make(const Lesson *lesson, Session *session)
{
    return (Pupil){.lesson = lesson, .game = {.session = session}};
}

void pupil_free(Pupil *pupil)
{
    driver_free(&pupil->game);
    explanation_free(&pupil->why);
    text_free(&pupil->feedback);
    ruling_free(&pupil->ruling);
}

const Position *pupil_position(const Pupil *pupil)
{
    return &pupil->game.match.position;
}

const Step *pupil_step(const Pupil *pupil)
{
    return &pupil->lesson->steps.items[pupil->step];
}

const Prose *pupil_prose(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    return pupil->done && step->after.count > 0 ? &step->after : &step->before;
}

bool pupil_may_skip(const Pupil *pupil)
{
    return pupil->step + 1 < pupil->lesson->steps.count &&
           (pupil->done || pupil_step(pupil)->kind != STEP_PASS);
}

static const ChartCell *case_at_hand(const Pupil *pupil)
{
    return &pupil_step(pupil)->cases.cells.items[pupil->item];
}

static Solver *solver_of(const Pupil *pupil)
{
    return pupil->game.session->solver;
}

/* Asking. */

static void put_on_board(Pupil *pupil, const Position *position, bool computer_starts)
{
    driver_begin(&pupil->game, match_make(position, PLAYER_PERFECT, computer_starts), NULL);
    ruling_free(&pupil->ruling);
}

/* The last test passes the lesson; one with no test is passed at its end. */
static void finish_step(Pupil *pupil)
{
    const Lesson *const lesson = pupil->lesson;
    bool last = pupil_step(pupil)->kind == STEP_PASS || pupil->step + 1 == lesson->steps.count;
    for (size_t i = pupil->step + 1; i < lesson->steps.count; i++) {
        last &= lesson->steps.items[i].kind != STEP_PASS;
    }
    if (last && !pupil->passed && lesson->stage != NULL) {
        progress_note(&pupil->game.session->progress, PROGRESS_PASSED_LESSON, lesson->stage->name,
                      time(NULL));
    }
    pupil->passed |= last;
    pupil->done = true;
    pupil->ask = ASK_READ;
}

/* Asks about the next case from `item` on that is not shown, or else finishes the step. */
static void pose_case(Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    const size_t count = step->cases.cells.count;
    while (pupil->item < count && case_at_hand(pupil)->shown) {
        pupil->item++;
    }
    put_on_board(pupil, &step->cases.cells.items[MIN(pupil->item, count - 1)].position, false);
    pupil->ask = step->kind == STEP_FIND ? ASK_PLAY : ASK_ANSWER;
    if (pupil->item == count) {
        finish_step(pupil);
    }
}

/* One with that outcome if there is any, at random. */
static const ChartCell *draw_case(const Chart *cases, bool wins, Random *random)
{
    const ChartCell *drawn = &cases->cells.items[random_index(random, cases->cells.count)];
    size_t fitting = 0;
    for (size_t i = 0; i < cases->cells.count; i++) {
        if (chart_cell_wins(&cases->cells.items[i]) == wins &&
            random_index(random, ++fitting) == 0) {
            drawn = &cases->cells.items[i];
        }
    }
    return drawn;
}

static bool deal(Pupil *pupil, Error *error)
{
    const Step *const step = pupil_step(pupil);
    Random *const random = &pupil->game.session->random;
    const bool wins = random_index(random, ONE_LOSS_IN) > 0;
    if (step->cases.cells.count > 0) {
        const ChartCell *const last = pupil->dealt;
        for (int i = 0; i < DEAL_ATTEMPTS && pupil->dealt == last; i++) {
            pupil->dealt = draw_case(&step->cases, wins, random);
        }
        put_on_board(pupil, &pupil->dealt->position, false);
        return true;
    }
    Position dealt;
    if (!deal_position(solver_of(pupil), &step->blank, step->size, wins ? DEAL_FAIR : DEAL_LOST,
                       random, &dealt, error) &&
        /* Some games have no start that is a loss. */
        (error->status != STATUS_BAD_INPUT ||
         !deal_position(solver_of(pupil), &step->blank, step->size, DEAL_FAIR, random, &dealt,
                        error))) {
        return false;
    }
    put_on_board(pupil, &dealt, false);
    position_free(&dealt);
    return true;
}

static Text *begin_feedback(Pupil *pupil, Mood mood)
{
    pupil->mood = mood;
    text_truncate(&pupil->feedback, 0);
    return &pupil->feedback;
}

static bool pose(Pupil *pupil, Error *error)
{
    const Step *const step = pupil_step(pupil);
    const ChartCell *const first = step->cases.cells.items;
    begin_feedback(pupil, MOOD_PLAIN);
    pupil->ask = ASK_READ;
    switch (step->kind) {
    case STEP_SAY:
    case STEP_MARK:
    case STEP_CUT:
    case STEP_WHY:
        put_on_board(pupil, first != NULL ? &first->position : &(Position){0}, false);
        finish_step(pupil);
        return step->kind == STEP_SAY || explain_position(solver_of(pupil), pupil_position(pupil),
                                                          LAYER_WORKING, &pupil->why, error);
    case STEP_PLAY:
    case STEP_WIN:
        put_on_board(pupil, &first->position, step->kind == STEP_WIN && !chart_cell_wins(first));
        pupil->ask = ASK_PLAY;
        return true;
    case STEP_PASS:
        pupil->ask = deal(pupil, error) ? ASK_ANSWER : ASK_READ;
        return pupil->ask == ASK_ANSWER;
    case STEP_GUESS:
        put_on_board(pupil, &first[step->cases.cells.count / 2].position, false);
        pupil->item = step->cases.cells.count;
        pupil->ask = ASK_ANSWER;
        return true;
    default:
        pose_case(pupil);
        return true;
    }
}

bool pupil_seek(Pupil *pupil, size_t step, Error *error)
{
    explanation_free(&pupil->why);
    pupil->step = step;
    pupil->item = 0;
    pupil->wins = 0;
    pupil->done = false;
    pupil->game.policy = policies[pupil_step(pupil)->kind];
    put_on_board(pupil, &(Position){0}, false);
    return pose(pupil, error);
}

bool pupil_go_on(Pupil *pupil, Error *error)
{
    if (!pupil->done) {
        return pose(pupil, error);
    }
    if (pupil->step + 1 < pupil->lesson->steps.count) {
        return pupil_seek(pupil, pupil->step + 1, error);
    }
    pupil->ask = ASK_NOTHING;
    return true;
}

/* Marking. */

static Text *begin_ruled_feedback(Pupil *pupil)
{
    return begin_feedback(pupil, pupil->ruling.right ? MOOD_RIGHT : MOOD_WRONG);
}

/* The feedback stays to be read before the next case is shown. */
static void pause_after_case(Pupil *pupil)
{
    pupil->ask = ASK_READ;
    if (++pupil->item == pupil_step(pupil)->cases.cells.count) {
        finish_step(pupil);
    }
}

static bool answer_label(Pupil *pupil, bool claims_win, Error *error)
{
    Ruling *const ruling = &pupil->ruling;
    if (!mark_claim(solver_of(pupil), pupil_position(pupil), claims_win, ruling, error)) {
        return false;
    }
    text_printf(begin_ruled_feedback(pupil), C_("a position and what is said of it", "At %s: %s"),
                case_at_hand(pupil)->name, text_string(&ruling->words));
    if (ruling->right) {
        pupil->item++;
        pose_case(pupil);
    }
    return true;
}

static bool answer_side(Pupil *pupil, bool goes_first, Error *error)
{
    Ruling *const ruling = &pupil->ruling;
    if (!mark_side(solver_of(pupil), pupil_position(pupil), goes_first, ruling, error)) {
        return false;
    }
    text_add(begin_ruled_feedback(pupil), text_string(&ruling->words));
    if (pupil_step(pupil)->kind == STEP_CHOOSE) {
        pause_after_case(pupil);
    } else if (ruling->right) {
        begin_feedback(pupil, MOOD_PLAIN);
        put_on_board(pupil, pupil_position(pupil), !goes_first);
        pupil->ask = ASK_PLAY;
    } else {
        text_add_sentence(&pupil->feedback, _("Try another deal."));
        pupil->ask = ASK_READ;
    }
    return true;
}

static bool answer_guess(Pupil *pupil, const Conjecture *conjecture, Error *error)
{
    const ChartCell *const against = conjecture->against;
    if (against == NULL) {
        ruling_free(&pupil->ruling);
        text_add(begin_feedback(pupil, MOOD_RIGHT), _("Yes! That rule fits every case here."));
        finish_step(pupil);
        return true;
    }
    put_on_board(pupil, &against->position, false);
    if (!mark_claim(solver_of(pupil), &against->position, !chart_cell_wins(against), &pupil->ruling,
                    error)) {
        return false;
    }
    text_printf(begin_ruled_feedback(pupil),
                chart_cell_wins(against) ? _("That rule calls %s a loss.")
                                         : _("That rule calls %s a win."),
                against->name);
    text_add_sentence(&pupil->feedback, "%s", text_string(&pupil->ruling.words));
    return true;
}

/* Lists the values that the moves leave, each once, and shows a move that leaves `claimed`. */
static void list_values_reached(Pupil *pupil, Number claimed, Numbers *values)
{
    Ruling *const ruling = &pupil->ruling;
    MoveList list = {.limit = STEP_MAX_MOVES};
    position_list_moves(pupil_position(pupil), &list);
    ruling_free(ruling);
    for (size_t i = 0; i < list.moves.count; i++) {
        Position after = position_after(pupil_position(pupil), &list.moves.items[i]);
        Number value = 0;
        if (solver_value(solver_of(pupil), &after, &value)) {
            LIST_PUSH(values, value);
            if (value == claimed && !ruling->has_move) {
                ruling->has_move = true;
                ruling->move = list.moves.items[i];
            }
        }
        position_free(&after);
    }
    move_list_free(&list);
    numbers_sort_without_repeats(values);
}

static void word_values(const Numbers *values, Text *feedback)
{
    Text list = {0};
    for (size_t i = 0; i < MIN(values->count, STEP_MAX_ANSWERS + 1); i++) {
        text_printf(&list, "%s%s", i > 0 ? ", " : "", NUMERAL(values->items[i]));
    }
    text_add(&list, values->count > STEP_MAX_ANSWERS + 1 ? " ..." : "");
    if (values->count == 0) {
        text_add_sentence(feedback, _("It has no move that counts, so no value is reached."));
    } else {
        text_add_sentence(feedback, _("The values that its moves reach: %s."), text_string(&list));
    }
    text_free(&list);
}

static void answer_value(Pupil *pupil, Number answer)
{
    const ChartCell *const one = case_at_hand(pupil);
    const bool right = answer == one->entry.value;
    Text *const feedback = begin_feedback(pupil, right ? MOOD_RIGHT : MOOD_WRONG);
    Numbers values = {0};
    list_values_reached(pupil, answer, &values);
    text_printf(feedback, right ? _("Yes, %s is worth %s.") : _("No, %s is not worth %s."),
                one->name, NUMERAL(answer));
    word_values(&values, feedback);
    free(values.items);
    if (right) {
        pupil->item++;
        pose_case(pupil);
    } else {
        text_add_sentence(feedback, _("Which is the least number missing, counting from 0?"));
    }
}

bool pupil_answer(Pupil *pupil, size_t answer, Error *error)
{
    const Step *const step = pupil_step(pupil);
    switch (step->kind) {
    case STEP_LABEL:
    case STEP_SPOT:
        return answer_label(pupil, answer == ANSWER_WINS, error);
    case STEP_GUESS:
        return answer_guess(pupil, &step->conjectures.items[answer], error);
    case STEP_VALUE:
        answer_value(pupil, (Number)answer);
        return true;
    default:
        return answer_side(pupil, answer == ANSWER_WINS, error);
    }
}

static bool mark_found_move(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    Ruling *const ruling = &pupil->ruling;
    pupil->ask = ASK_READ;
    if (!mark_move(solver_of(pupil), &match->start, &match->turns.items[0].move, ruling, error)) {
        return false;
    }
    Text *const feedback = begin_ruled_feedback(pupil);
    if (ruling->right) {
        text_add(feedback, driver_is_over(&pupil->game)
                               ? _("Yes! That wins at once.")
                               : _("Yes! That leaves the computer a loss."));
        pause_after_case(pupil);
    } else if (ruling->has_move) {
        Text reply = {0};
        move_word(&match->position, &ruling->move, NULL, &reply);
        text_printf(feedback, _("That lets the computer win. Its answer: %s"), text_string(&reply));
        text_free(&reply);
    } else {
        text_add(feedback, text_string(&ruling->words));
    }
    return true;
}

/* Names the pupil's first move that handed the computer a win, and its cause. */
static bool word_slip(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    Review review;
    const bool reviewed = review_make(solver_of(pupil), match, &review, error);
    const size_t slip = review_find_mistake(&review, match, 0);
    if (reviewed && slip < review.moves.count) {
        const Move *const played = &match->turns.items[slip].move;
        Position before = match_position_at(match, slip);
        char *const notation = notation_of(&before);
        Text name = {0};
        Text move = {0};
        case_write_short(notation, pupil_step(pupil)->game, &name);
        move_word(&before, played, seat_title(match, 0), &move);
        text_add_sentence(&pupil->feedback, _("The win slipped away at %s: %s"), text_string(&name),
                          text_string(&move));
        pupil->ruling.cause = mark_find_cause(solver_of(pupil), &before, played);
        free(notation);
        text_free(&name);
        text_free(&move);
        position_free(&before);
    }
    review_free(&review);
    return reviewed;
}

static bool mark_game(Pupil *pupil, Error *error)
{
    const Step *const step = pupil_step(pupil);
    const Match *const match = &pupil->game.match;
    const bool won = match_winner(match) == 0;
    const Mood loss = step->kind == STEP_PLAY ? MOOD_PLAIN : MOOD_WRONG;
    Text *const feedback = begin_feedback(pupil, won ? MOOD_RIGHT : loss);
    seat_word_victory(match, feedback);
    pupil->ask = ASK_READ;
    if (step->kind == STEP_PLAY || (won && step->kind == STEP_WIN)) {
        finish_step(pupil);
    } else if (!won) {
        return word_slip(pupil, error);
    } else if (match_was_aided(match)) {
        text_add_sentence(feedback, _("You had help, so that was practice. Now one on your own."));
    } else if (++pupil->wins < step->wins) {
        text_add_sentence(feedback,
                          P_("%s more win to go.", "%s more wins to go.", step->wins - pupil->wins),
                          NUMERAL(step->wins - pupil->wins));
    } else {
        text_add_sentence(feedback, _("You beat a computer that never errs."));
        finish_step(pupil);
    }
    return true;
}

bool pupil_follow_game(Pupil *pupil, Error *error)
{
    if (pupil_step(pupil)->kind == STEP_FIND) {
        return pupil->game.match.cursor == 0 || mark_found_move(pupil, error);
    }
    return !driver_is_over(&pupil->game) || mark_game(pupil, error);
}
