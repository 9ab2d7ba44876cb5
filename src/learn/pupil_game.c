#include "learn/pupil_game.h"

#include "base/i18n.h"
#include "play/copying.h"
#include "play/phrase.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/explain.h"
#include "solve/opponent.h"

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

const char *pupil_word_practice(const Pupil *pupil)
{
    return pupil_step(pupil)->kind == STEP_PASS && pupil->ask == ASK_PLAY && !pupil->plays_out &&
                   match_was_aided(&pupil->game.match)
               ? _("With help, this game is practice: a win will not count.")
               : NULL;
}

bool pupil_explain_blunder(Pupil *pupil, Error *error)
{
    Position left = match_position_at(&pupil->game.match, pupil->blunder);
    pupil_put_on_board(pupil, &left, false);
    position_free(&left);
    text_add(pupil_begin_feedback(pupil, MOOD_WRONG),
             _("This is what you left. Take the computer's seat, and see why it wins."));
    return explain_position(pupil_solver(pupil), pupil_position(pupil), LAYER_WORKING, &pupil->why,
                            error);
}

static Attempt attempt_of_game(const Pupil *pupil)
{
    const Match *const match = &pupil->game.match;
    return (Attempt){.game = match_copy(match), .helped = match_was_aided(match)};
}

/* As it goes, from its first move on. A game that settles a dispute answers nothing. */
static bool note_game(Pupil *pupil, Error *error)
{
    const Driver *const game = &pupil->game;
    const bool has_begun = game->match.turns.count > 0 || driver_is_over(game);
    return pupil->homework == NULL || pupil->plays_out || !has_begun ||
           pupil->noted_changes == game->changes ||
           pupil_note_attempt(pupil, attempt_of_game(pupil), error);
}

static bool mark_found_move(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    const Move *const played = &match->turns.items[0].move;
    Ruling *const ruling = &pupil->ruling;
    pupil->ask = ASK_READ;
    if (!mark_move(pupil_solver(pupil), &match->start, played, ruling, error) ||
        !pupil_note_attempt(pupil, attempt_of_game(pupil), error)) {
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
    } else {
        pupil->slipped = true;
        pupil->blunder = ruling->has_move ? 1 : 0;
        pupil_note_miss(pupil);
    }
    return true;
}

static bool word_better_move(Pupil *pupil, const Position *before, Error *error)
{
    Move better;
    if (!opponent_best(pupil_solver(pupil), before, &better, error)) {
        return false;
    }
    Text move = {0};
    move_word(before, &better, NULL, &move);
    text_add_sentence(&pupil->feedback, _("This would have won: %s"), text_string(&move));
    text_free(&move);
    return true;
}

/*
 * Names the pupil's first move that handed the computer a win, and its cause. Only a test, whose
 * next deal is another, tells what would have won.
 */
static bool word_slip(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    Review review;
    bool solved = review_make(pupil_solver(pupil), match, &review, error);
    const size_t slip = review_find_mistake(&review, match, 0);
    if (solved && slip < review.moves.count) {
        const Move *const played = &match->turns.items[slip].move;
        Position before = match_position_at(match, slip);
        Text name = {0};
        Text move = {0};
        if (phrase_is_exact(&before)) {
            phrase_position(&before, &name);
        } else {
            text_printf(&name, _("your move number %s"), NUMERAL(slip / 2 + 1));
        }
        move_word(&before, played, seat_title(match, 0), &move);
        text_add_sentence(&pupil->feedback, _("The win slipped away at %s: %s"), text_string(&name),
                          text_string(&move));
        pupil->blunder = slip + 1 < match->cursor ? slip + 1 : 0;
        pupil->ruling.cause = mark_find_cause(pupil_solver(pupil), &before, played);
        solved = pupil_step(pupil)->kind != STEP_PASS || word_better_move(pupil, &before, error);
        text_free(&name);
        text_free(&move);
        position_free(&before);
    }
    review_free(&review);
    return solved;
}

static void settle_dispute(Pupil *pupil)
{
    const Match *const match = &pupil->game.match;
    Text name = {0};
    phrase_mention(&match->start, &name);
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

static bool mark_game(Pupil *pupil, bool given_up, Error *error)
{
    const StepKind kind = pupil_step(pupil)->kind;
    const bool won = given_up || match_winner(&pupil->game.match) == 0;
    const Mood loss = kind == STEP_PLAY || pupil->plays_out ? MOOD_PLAIN : MOOD_WRONG;
    Text *const feedback = pupil_begin_feedback(pupil, won ? MOOD_RIGHT : loss);
    if (given_up) {
        text_add(feedback, _("The computer gives up: you would copy it to the end."));
    } else {
        seat_word_victory(&pupil->game.match, feedback);
    }
    pupil->ask = ASK_READ;
    if (pupil->plays_out) {
        settle_dispute(pupil);
    } else if (kind == STEP_PLAY || (won && kind == STEP_WIN)) {
        pupil_finish_step(pupil);
    } else if (won) {
        count_win(pupil);
    } else {
        pupil->wins = 0;
        pupil->missed = true;
        return word_slip(pupil, error);
    }
    return true;
}

bool pupil_follow_game(Pupil *pupil, Error *error)
{
    const Match *const match = &pupil->game.match;
    if (pupil_step(pupil)->kind == STEP_FIND) {
        return match->cursor == 0 || mark_found_move(pupil, error);
    }
    pupil->resumed &= match->cursor == 0;
    const bool given_up = computer_gives_up(pupil_solver(pupil), match);
    return note_game(pupil, error) &&
           (!(given_up || driver_is_over(&pupil->game)) || mark_game(pupil, given_up, error));
}
