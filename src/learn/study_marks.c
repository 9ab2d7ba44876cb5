/* Marks what a learner does, always by asking the solver, and says why. */
#include "learn/study.h"

#include "learn/study_parts.h"
#include "play/refute.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"

static Text *begin_feedback(Study *study, Mood mood)
{
    study->mood = mood;
    study->has_move = false;
    text_truncate(&study->feedback, 0);
    return &study->feedback;
}

static const Case *case_at_hand(const Study *study)
{
    return &study_step(study)->cases.list.items[study->item];
}

static void point_at(Study *study, const Ruling *ruling)
{
    study->has_move = ruling->has_move;
    study->move = ruling->move;
}

static void add_ruling(Study *study, const Case *one, const Ruling *ruling)
{
    study_add_sentence(&study->feedback, C_("a position and what is said of it", "At %s: %s"),
                       one->name, text_string(&ruling->words));
}

/* The feedback stays to be read before the next case is shown. */
static void pause_after_case(Study *study)
{
    study->ask = ASK_READ;
    if (++study->item == study_step(study)->cases.list.count) {
        study_finish_step(study);
    }
}

static bool mark_label(Study *study, bool claims_win, Error *error)
{
    Ruling ruling = {0};
    const bool ruled = refute_label(study->solver, &study->position, claims_win, &ruling, error);
    if (ruled) {
        begin_feedback(study, ruling.right ? MOOD_RIGHT : MOOD_WRONG);
        add_ruling(study, case_at_hand(study), &ruling);
        point_at(study, &ruling);
    }
    if (ruled && ruling.right) {
        study->item++;
        study_pose_case(study);
    }
    ruling_free(&ruling);
    return ruled;
}

static void word_side(Study *study, const Ruling *ruling)
{
    Text *const feedback = begin_feedback(study, ruling->right ? MOOD_RIGHT : MOOD_WRONG);
    if (ruling->wins) {
        Text move = {0};
        move_word(&study->position, &ruling->move, NULL, &move);
        text_printf(feedback,
                    ruling->right ? _("Yes, go first. A winning move: %s")
                                  : _("No, go first. A winning move: %s"),
                    text_string(&move));
        text_free(&move);
    } else {
        text_add(feedback, ruling->right ? _("Yes, go second: this is a loss for whoever starts.")
                                         : _("No, go second: this is a loss for whoever starts."));
    }
    point_at(study, ruling);
}

static bool mark_side(Study *study, bool first, Error *error)
{
    Ruling ruling = {0};
    const bool ruled = refute_label(study->solver, &study->position, first, &ruling, error);
    if (ruled && study_step(study)->kind == STEP_CHOOSE) {
        word_side(study, &ruling);
        pause_after_case(study);
    } else if (ruled && ruling.right) {
        begin_feedback(study, MOOD_PLAIN);
        study->computer_starts = !first;
        study->postings++;
        study->ask = ASK_GAME;
    } else if (ruled) {
        word_side(study, &ruling);
        study_add_sentence(&study->feedback, _("Try another deal."));
        study->ask = ASK_READ;
    }
    ruling_free(&ruling);
    return ruled;
}

static bool mark_conjecture(Study *study, const Conjecture *conjecture, Error *error)
{
    const Case *const against = conjecture->against;
    if (against == NULL) {
        text_add(begin_feedback(study, MOOD_RIGHT), _("Yes! That rule fits every case here."));
        study_finish_step(study);
        return true;
    }
    Ruling ruling = {0};
    const bool ruled =
        refute_label(study->solver, &against->position, !against->wins, &ruling, error);
    if (ruled) {
        study_post(study, &against->position);
        text_printf(begin_feedback(study, MOOD_WRONG),
                    against->wins ? _("That rule calls %s a loss.")
                                  : _("That rule calls %s a win."),
                    against->name);
        study_add_sentence(&study->feedback, "%s", text_string(&ruling.words));
        point_at(study, &ruling);
    }
    ruling_free(&ruling);
    return ruled;
}

/* The values that the moves leave, each once, and a move that leaves `sought`. */
static void survey_options(Study *study, Number sought, Numbers *values)
{
    MoveList list = {.limit = STEP_MAX_MOVES};
    position_list_moves(&study->position, &list);
    for (size_t i = 0; i < list.moves.count; i++) {
        Position after = position_after(&study->position, &list.moves.items[i]);
        Number value = 0;
        if (solver_value(study->solver, &after, &value)) {
            LIST_PUSH(values, value);
            if (value == sought && !study->has_move) {
                study->has_move = true;
                study->move = list.moves.items[i];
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
        study_add_sentence(feedback, _("It has no move that counts, so no value is reached."));
    } else {
        study_add_sentence(feedback, _("The values that its moves reach: %s."), text_string(&list));
    }
    text_free(&list);
}

static void mark_value(Study *study, Number answer)
{
    const Case *const one = case_at_hand(study);
    const bool right = answer == one->value;
    Text *const feedback = begin_feedback(study, right ? MOOD_RIGHT : MOOD_WRONG);
    Numbers values = {0};
    survey_options(study, answer, &values);
    text_printf(feedback, right ? _("Yes, %s is worth %s.") : _("No, %s is not worth %s."),
                one->name, NUMERAL(answer));
    word_values(&values, feedback);
    free(values.items);
    if (right) {
        study->item++;
        study_pose_case(study);
    } else {
        study_add_sentence(feedback, _("Which is the least number missing, counting from 0?"));
    }
}

bool study_answer(Study *study, size_t answer, Error *error)
{
    const Step *const step = study_step(study);
    switch (step->kind) {
    case STEP_LABEL:
        return mark_label(study, answer == ANSWER_WINS, error);
    case STEP_GUESS:
        return mark_conjecture(study, &step->conjectures.items[answer], error);
    case STEP_VALUE:
        mark_value(study, (Number)answer);
        return true;
    default:
        return mark_side(study, answer == ANSWER_WINS, error);
    }
}

bool study_move(Study *study, const Move *move, Error *error)
{
    Position after = position_after(&study->position, move);
    Ruling ruling = {0};
    const bool ruled = refute_label(study->solver, &after, false, &ruling, error);
    study->ask = ASK_READ;
    if (ruled && ruling.right) {
        text_add(begin_feedback(study, MOOD_RIGHT),
                 position_is_over(&after) ? _("Yes! That wins at once.")
                                          : _("Yes! That leaves the computer a loss."));
        pause_after_case(study);
    } else if (ruled && ruling.has_move) {
        Text reply = {0};
        move_word(&after, &ruling.move, NULL, &reply);
        text_printf(begin_feedback(study, MOOD_WRONG),
                    _("That lets the computer win. Its answer: %s"), text_string(&reply));
        text_free(&reply);
        point_at(study, &ruling);
    } else if (ruled) {
        text_add(begin_feedback(study, MOOD_WRONG), _("That was the last move, so you lose."));
    }
    position_free(&study->position);
    study->position = after;
    ruling_free(&ruling);
    return ruled;
}

/* Names the learner's first move that handed the computer a win. */
static void word_slip(Study *study, const Match *match)
{
    Position position = position_copy(&match->start);
    bool kept = true;
    for (size_t i = 0; i < match->cursor && kept; i++) {
        const Turn *const turn = &match->turns.items[i];
        Error stopped;
        if (turn->seat == 0 &&
            !solver_move_wins(study->solver, &position, &turn->move, &kept, &stopped)) {
            break;
        }
        if (!kept) {
            Text name = {0};
            Text move = {0};
            char *const notation = notation_of(&position);
            case_write_short(notation, study_step(study)->game, &name);
            move_word(&position, &turn->move, match_seat_title(match, 0), &move);
            study_add_sentence(&study->feedback, _("The win slipped away at %s: %s"),
                               text_string(&name), text_string(&move));
            free(notation);
            text_free(&name);
            text_free(&move);
        }
        position_apply(&position, &turn->move);
    }
    position_free(&position);
}

void study_end_game(Study *study, const Match *match)
{
    const Step *const step = study_step(study);
    const bool won = match_winner(match) == 0;
    const bool free_play = step->kind == STEP_PLAY;
    const Mood loss = free_play ? MOOD_PLAIN : MOOD_WRONG;
    Text *const feedback = begin_feedback(study, won ? MOOD_RIGHT : loss);
    text_add(feedback, won ? _("You win!") : _("The computer wins."));
    study->ask = ASK_READ;
    if (free_play || (won && step->kind == STEP_WIN)) {
        study_finish_step(study);
    } else if (!won) {
        word_slip(study, match);
    } else if (match->hints > 0) {
        study_add_sentence(feedback, _("You had help, so that was practice. Now one on your own."));
    } else if (++study->wins < step->wins) {
        study_add_sentence(
            feedback, P_("%s more win to go.", "%s more wins to go.", step->wins - study->wins),
            NUMERAL(step->wins - study->wins));
    } else {
        study_add_sentence(feedback, _("You beat a computer that never errs."));
        study_finish_step(study);
    }
}

void study_find_reached(const Study *study, bool reached[CASES_MAX])
{
    MoveList list = {.limit = STEP_MAX_MOVES};
    position_list_moves(&study->position, &list);
    for (size_t i = 0; i < list.moves.count; i++) {
        Position after = position_after(&study->position, &list.moves.items[i]);
        char *const notation = notation_of(&after);
        const Case *const found = cases_find(&study_step(study)->cases, notation);
        if (found != NULL) {
            reached[found - study_step(study)->cases.list.items] = true;
        }
        free(notation);
        position_free(&after);
    }
    move_list_free(&list);
}
