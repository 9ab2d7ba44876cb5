#include "learn/pupil_game.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"

bool pupil_may_play(const Pupil *pupil)
{
    return pupil->disputed ? !position_is_over(pupil_position(pupil))
                           : pupil_step(pupil)->kind == STEP_PLAY && pupil->ask == ASK_READ;
}

void pupil_play(Pupil *pupil)
{
    const bool computer_starts = pupil->disputed && pupil->ruling.wins;
    pupil->plays_out = pupil->disputed;
    pupil_begin_feedback(pupil, MOOD_PLAIN);
    pupil_put_on_board(pupil, &pupil->game.match.start, computer_starts);
    pupil->ask = ASK_PLAY;
}

const char *pupil_word_dispute(const Pupil *pupil)
{
    return match_first_seat(&pupil->game.match) == 0
               ? _("If this is unsafe to leave, whoever moves can win. So you start: show it!")
               : _("If this is safe to leave, whoever moves must lose. So the computer starts: "
                   "beat it!");
}

static bool mark_found_move(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    const Move *const played = &match->turns.items[0].move;
    Ruling *const ruling = &pupil->ruling;
    pupil->ask = ASK_READ;
    if (!mark_move(pupil_solver(pupil), &match->start, played, ruling, error)) {
        return false;
    }
    Text *const feedback = pupil_begin_feedback(pupil, ruling->right ? MOOD_RIGHT : MOOD_WRONG);
    if (ruling->right && driver_is_over(&pupil->game)) {
        text_add(feedback, _("Yes! That wins at once."));
    } else if (ruling->right) {
        text_add(feedback, _("Yes!"));
        mark_word_safe_move(&match->start, played, feedback);
    } else if (ruling->has_move) {
        Text reply = {0};
        move_word(&match->position, &ruling->move, NULL, &reply);
        text_printf(feedback, _("That lets the computer win. Its answer: %s"), text_string(&reply));
        text_free(&reply);
    } else {
        text_add(feedback, text_string(&ruling->words));
    }
    if (ruling->right) {
        pupil_pause_after_case(pupil);
    }
    return true;
}

/* Names the pupil's first move that handed the computer a win, and its cause. */
static bool word_slip(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    Review review;
    const bool reviewed = review_make(pupil_solver(pupil), match, &review, error);
    const size_t slip = review_find_mistake(&review, match, 0);
    if (reviewed && slip < review.moves.count) {
        const Move *const played = &match->turns.items[slip].move;
        Position before = match_position_at(match, slip);
        Text name = {0};
        Text move = {0};
        step_word_position(pupil_step(pupil), &before, &name);
        move_word(&before, played, seat_title(match, 0), &move);
        text_add_sentence(&pupil->feedback, _("The win slipped away at %s: %s"), text_string(&name),
                          text_string(&move));
        pupil->ruling.cause = mark_find_cause(pupil_solver(pupil), &before, played);
        text_free(&name);
        text_free(&move);
        position_free(&before);
    }
    review_free(&review);
    return reviewed;
}

static void settle_dispute(Pupil *pupil)
{
    const Match *const match = &pupil->game.match;
    Text name = {0};
    step_word_position(pupil_step(pupil), &match->start, &name);
    text_add_sentence(&pupil->feedback,
                      match_first_seat(match) == 0
                          ? _("It left you %s, and no move could save you: that is safe to leave.")
                          : _("You left it %s, and it had a way to win: that is unsafe to leave."),
                      text_string(&name));
    text_free(&name);
}

static void count_win(Pupil *pupil)
{
    const Number wanted = pupil_step(pupil)->wins;
    if (match_was_aided(&pupil->game.match)) {
        text_add_sentence(&pupil->feedback,
                          _("You had help, so that was practice. Now one on your own."));
    } else if (++pupil->wins < wanted) {
        text_add_sentence(&pupil->feedback,
                          P_("%s more win to go.", "%s more wins to go.", wanted - pupil->wins),
                          NUMERAL(wanted - pupil->wins));
    } else {
        text_add_sentence(&pupil->feedback, _("You beat a computer that never errs."));
        pupil_finish_step(pupil);
    }
}

static bool mark_game(Pupil *pupil, Error *error)
{
    const StepKind kind = pupil_step(pupil)->kind;
    const bool won = match_winner(&pupil->game.match) == 0;
    const Mood loss = kind == STEP_PLAY || pupil->plays_out ? MOOD_PLAIN : MOOD_WRONG;
    seat_word_victory(&pupil->game.match, pupil_begin_feedback(pupil, won ? MOOD_RIGHT : loss));
    pupil->ask = ASK_READ;
    if (pupil->plays_out) {
        settle_dispute(pupil);
    } else if (kind == STEP_PLAY || (won && kind == STEP_WIN)) {
        pupil_finish_step(pupil);
    } else if (won) {
        count_win(pupil);
    } else {
        pupil->wins = 0;
        return word_slip(pupil, error);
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
