#include "plain/lesson.h"

#include "learn/pupil.h"
#include "plain/output.h"
#include "plain/print.h"
#include "plain/turn.h"

/* A pupil, and what has been printed for them so far. */
typedef struct {
    Prompt *prompt;
    Pupil pupil;
    const Prose *prose;
    size_t games;         /* the driver's count, when a board was last introduced */
    const Ruleset *rules; /* those that were last given */
    bool passed;
} Tutor;

static void print_chart(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    Text line = {0};
    for (size_t i = 0; i < pupil->item; i++) {
        text_printf(&line, "%s%s: ", i > 0 ? "; " : "", step->cases.cells.items[i].name);
        step_word_entry(step, &step->cases.cells.items[i], &line);
    }
    if (line.length > 0) {
        output_line(_("Known so far: %s"), text_string(&line));
    }
    text_free(&line);
}

/* A board that is to be played on is described with each turn instead. */
static void introduce_board(Tutor *tutor)
{
    const Pupil *const pupil = &tutor->pupil;
    const Step *const step = pupil_step(pupil);
    const Position *const position = pupil_position(pupil);
    if (tutor->games == pupil->game.games || position->parts.count == 0) {
        return;
    }
    tutor->games = pupil->game.games;
    if (tutor->rules != position->parts.items[0].rules) {
        tutor->rules = position->parts.items[0].rules;
        print_rules(position);
        print_details(position);
    }
    if (step_has_chart(step)) {
        print_chart(pupil);
    }
    if (pupil->ask != ASK_PLAY && (pupil->ask != ASK_READ || !step_has_chart(step)) &&
        step->kind != STEP_GUESS) {
        print_board(position);
    }
}

static void print_page(Tutor *tutor)
{
    const Pupil *const pupil = &tutor->pupil;
    const Prose *const prose = pupil_prose(pupil);
    const bool fresh = tutor->prose != prose;
    tutor->prose = prose;
    if (fresh && prose == &pupil_step(pupil)->before) {
        output_string("\n");
        output_line(_("Step %s of %s"), NUMERAL(pupil->step + 1),
                    NUMERAL(pupil->lesson->steps.count));
    }
    for (size_t i = 0; fresh && i < prose->count; i++) {
        output_line("%s", words_text(&prose->items[i]));
    }
    introduce_board(tutor);
    if (fresh && pupil->why.blocks.count > 0) {
        print_explanation(&pupil->why, LAYER_WORKING, LAYER_WORKING);
    }
    if (pupil->passed && !tutor->passed) {
        tutor->passed = true;
        output_line(_("Lesson passed!"));
    }
}

static void print_feedback(const Pupil *pupil)
{
    if (pupil->feedback.length > 0) {
        output_line("%s", text_string(&pupil->feedback));
    }
    if (pupil->ruling.cause != NULL) {
        output_line("%s", pupil->ruling.cause);
    }
}

static void print_help(const Pupil *pupil)
{
    if (pupil->ask == ASK_PLAY) {
        print_rules(pupil_position(pupil));
        print_details(pupil_position(pupil));
        const unsigned allows = pupil->game.policy.allows;
        output_line("%s", allows & ALLOW_UNDO
                              ? _("In a game you can also type hint, why, moves, undo or resign.")
                          : allows & ALLOW_HINTS ? _("You can also type hint, why or moves.")
                                                 : _("You can also type moves or resign."));
    }
    output_line(_("At any time you can type skip, back, help or quit."));
}

/* By its digit or in its words. */
static bool hear_answer(Tutor *tutor, Error *error)
{
    const Step *const step = pupil_step(&tutor->pupil);
    const size_t first = step_first_digit(step);
    const size_t count = step_answer_count(step);
    for (size_t answer = 0; answer < count; answer++) {
        if (prompt_heard_exactly(tutor->prompt, NUMERAL(first + answer)) ||
            prompt_heard_exactly(tutor->prompt, step_answer_words(step, answer))) {
            const bool marked = pupil_answer(&tutor->pupil, answer, error);
            print_feedback(&tutor->pupil);
            return marked;
        }
    }
    output_line(_("Type a number from %s to %s."), NUMERAL(first), NUMERAL(first + count - 1));
    return true;
}

static bool ask_question(Tutor *tutor)
{
    const Pupil *const pupil = &tutor->pupil;
    const Step *const step = pupil_step(pupil);
    Text question = {0};
    if (step->kind != STEP_GUESS) {
        print_position(pupil_position(pupil));
    }
    step_word_question(step, pupil->item, &question);
    output_take_line(&question);
    for (size_t i = 0; i < step_answer_count(step) && step->kind != STEP_VALUE; i++) {
        output_line("  %s. %s", NUMERAL(step_first_digit(step) + i), step_answer_words(step, i));
    }
    return prompt_ask(tutor->prompt, _("your answer> "));
}

static bool follow_game(Pupil *pupil, Error *error)
{
    const bool followed = pupil_follow_game(pupil, error);
    if (pupil->ask != ASK_PLAY) {
        print_feedback(pupil);
    }
    return followed;
}

static bool obey(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    const bool skips = prompt_heard(tutor->prompt, NC_("typed", "skip"));
    if (prompt_heard(tutor->prompt, WORDS_FOR_HELP)) {
        print_help(pupil);
        return true;
    }
    if (skips && !pupil_may_skip(pupil)) {
        output_line(_("This step cannot be skipped."));
        return true;
    }
    if (skips || prompt_heard(tutor->prompt, NC_("typed", "back"))) {
        tutor->prose = NULL;
        return pupil_seek(pupil, skips ? pupil->step + 1 : MAX(pupil->step, 1) - 1, error);
    }
    if (pupil->ask != ASK_PLAY) {
        return pupil->ask == ASK_READ ? pupil_go_on(pupil, error) : hear_answer(tutor, error);
    }
    turn_obey(tutor->prompt, &pupil->game);
    return follow_game(pupil, error);
}

static bool take_turn(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    if (pupil->ask == ASK_ANSWER) {
        return !ask_question(tutor) || obey(tutor, error);
    }
    if (pupil->ask == ASK_PLAY) {
        return driver_awaits_person(&pupil->game)
                   ? !turn_ask(tutor->prompt, &pupil->game) || obey(tutor, error)
                   : turn_reply(&pupil->game, error) && follow_game(pupil, error);
    }
    /* Lines stay on the page, so there is no need to wait within a step or at the very end. */
    if (!pupil->done || pupil->step + 1 == pupil->lesson->steps.count) {
        return pupil_go_on(pupil, error);
    }
    return !prompt_ask(tutor->prompt, _("press Enter> ")) || obey(tutor, error);
}

bool plain_lesson(Prompt *prompt, const Lesson *lesson, Error *error)
{
    Tutor tutor = {.prompt = prompt, .pupil = pupil_make(lesson, prompt->session)};
    prompt_load(prompt);
    output_line("%s", words_text(&lesson->title));
    output_line(_("At any time you can type skip, back, help or quit."));
    bool going = pupil_seek(&tutor.pupil, 0, error);
    while (going && !prompt->leaving && tutor.pupil.ask != ASK_NOTHING) {
        print_page(&tutor);
        prompt_save(prompt);
        going = take_turn(&tutor, error);
    }
    pupil_free(&tutor.pupil);
    return going;
}
