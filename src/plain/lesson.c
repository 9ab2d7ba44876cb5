#include "plain/lesson.h"

#include "cli/help.h"
#include "cli/reasons.h"
#include "learn/progress_file.h"
#include "learn/study.h"
#include "plain/output.h"
#include "plain/report.h"
#include "plain/talk.h"
#include "solve/opponent.h"
#include "ui/board/describe.h"

#include <time.h>
#include <unistd.h>

typedef struct {
    Talk talk;
    Study study;
    Progress *progress;
    const Prose *prose; /* the last that was printed */
    size_t posting;     /* the study's, when its board was last described */
    const Ruleset *rules_told;
    bool recorded;
} Pupil;

static void print_chart(const Study *study)
{
    const Cases *const cases = &study_step(study)->cases;
    Text line = {0};
    for (size_t i = 0; i < cases->list.count && study_knows(study, i); i++) {
        text_printf(&line, "%s%s: ", i > 0 ? "; " : "", cases->list.items[i].name);
        study_word_entry(study, &cases->list.items[i], &line);
    }
    if (line.length > 0) {
        output_line(_("Known so far: %s"), text_string(&line));
    }
    text_free(&line);
}

static void print_board(Pupil *pupil)
{
    const Study *const study = &pupil->study;
    if (pupil->posting == study->postings || study->position.parts.count == 0) {
        return;
    }
    pupil->posting = study->postings;
    if (pupil->rules_told != study->position.parts.items[0].rules) {
        pupil->rules_told = study->position.parts.items[0].rules;
        help_print_rules(&study->position);
        help_print_details(&study->position);
    }
    if (study_has_chart(study)) {
        print_chart(study);
    }
    if (study->ask != ASK_GAME && (study->ask != ASK_READ || !study_has_chart(study)) &&
        study_step(study)->kind != STEP_GUESS) {
        Text text = {0};
        describe_position(&study->position, &text);
        output_drain(&text);
        text_free(&text);
    }
}

static void print_page(Pupil *pupil)
{
    const Study *const study = &pupil->study;
    const Prose *const prose = study_prose(study);
    const bool fresh = pupil->prose != prose;
    pupil->prose = prose;
    if (fresh && prose == &study_step(study)->before) {
        output_string("\n");
        output_line(_("Step %s of %s"), NUMERAL(study->step + 1),
                    NUMERAL(study->lesson->steps.count));
    }
    for (size_t i = 0; fresh && i < prose->count; i++) {
        output_line("%s", words_text(&prose->items[i]));
    }
    print_board(pupil);
    if (fresh && study_step(study)->kind >= STEP_MARK && study_step(study)->kind <= STEP_WHY) {
        reasons_print(&study->why, LAYER_WORKING, LAYER_WORKING, 0);
    }
}

static void print_feedback(const Study *study)
{
    if (study->feedback.length > 0) {
        output_line("%s", text_string(&study->feedback));
    }
}

static void print_help(const Study *study)
{
    if (study->ask == ASK_GAME || study->ask == ASK_MOVE) {
        help_print_rules(&study->position);
        help_print_details(&study->position);
        output_line(_("In a game you can also type hint, why, moves, undo or resign."));
    }
    output_line(_("At any time you can type skip, back, help or quit."));
}

typedef enum {
    HEARD_ANSWER, /* the line is the caller's */
    HEARD_ORDER,  /* it has been dealt with */
    HEARD_FAILED,
} Heard;

static Heard hear(Pupil *pupil, const char *prompt, Error *error)
{
    Talk *const talk = &pupil->talk;
    Study *const study = &pupil->study;
    if (!talk_ask(talk, prompt)) {
        return HEARD_ORDER;
    }
    const bool skips = talk_heard(talk, "skip|跳过");
    if (talk_heard(talk, "quit|exit|退出")) {
        talk->leaving = true;
    } else if (talk_heard(talk, "help|?|帮助")) {
        print_help(study);
    } else if (skips && !study_may_skip(study)) {
        output_line(_("This step cannot be skipped."));
    } else if (skips || talk_heard(talk, "back|返回")) {
        pupil->prose = NULL;
        const size_t step = skips ? study->step + 1 : MAX(study->step, 1) - 1;
        return study_seek(study, step, error) ? HEARD_ORDER : HEARD_FAILED;
    } else {
        return HEARD_ANSWER;
    }
    return HEARD_ORDER;
}

/* By its digit or in its words; the count of answers if the line is neither. */
static size_t answer_heard(const Pupil *pupil)
{
    const Study *const study = &pupil->study;
    Text words = {0};
    size_t answer = 0;
    for (; answer < study_answer_count(study); answer++) {
        text_set(&words, NUMERAL(study_first_digit(study) + answer));
        text_add(&words, "|");
        study_word_answer(study, answer, &words);
        if (talk_heard(&pupil->talk, text_string(&words))) {
            break;
        }
    }
    text_free(&words);
    return answer;
}

static bool ask_question(Pupil *pupil, Error *error)
{
    Study *const study = &pupil->study;
    const size_t count = study_answer_count(study);
    const size_t first = study_first_digit(study);
    Text text = {0};
    if (study_step(study)->kind != STEP_GUESS) {
        talk_print_position(&study->position);
    }
    study_word_question(study, &text);
    output_line("%s", text_string(&text));
    for (size_t i = 0; i < count && study_step(study)->kind != STEP_VALUE; i++) {
        text_truncate(&text, 0);
        study_word_answer(study, i, &text);
        output_line("  %s. %s", NUMERAL(first + i), text_string(&text));
    }
    text_free(&text);
    const Heard heard = hear(pupil, _("your answer> "), error);
    if (heard != HEARD_ANSWER) {
        return heard == HEARD_ORDER;
    }
    const size_t answer = answer_heard(pupil);
    if (answer == count) {
        output_line(_("Type a number from %s to %s."), NUMERAL(first), NUMERAL(first + count - 1));
        return true;
    }
    const bool marked = study_answer(study, answer, error);
    print_feedback(study);
    return marked;
}

static bool take_turn(Pupil *pupil, Error *error)
{
    Talk *const talk = &pupil->talk;
    Match *const match = &talk->match;
    if (match_computer_to_move(match)) {
        Move move;
        const bool chosen = opponent_choose(talk->solver, &match->position, PLAYER_PERFECT,
                                            pupil->study.random, &move, error);
        if (chosen) {
            talk_move(talk, &move);
        }
        return chosen;
    }
    if (talk->changed) {
        talk_describe_board(talk);
        talk->hints_given = 0;
        talk->changed = false;
    }
    talk_print_position(&match->position);
    const Heard heard = hear(pupil, _("your move> "), error);
    if (heard == HEARD_ANSWER && talk_heard(talk, "swap|换边")) {
        output_line(_("In a lesson the sides stay as they are."));
    } else if (heard == HEARD_ANSWER) {
        const size_t cursor = match->cursor;
        talk_obey(talk);
        match->hints += match->cursor < cursor;
    }
    return heard != HEARD_FAILED;
}

static bool play(Pupil *pupil, Error *error)
{
    Talk *const talk = &pupil->talk;
    Study *const study = &pupil->study;
    const size_t posting = study->postings;
    const bool one_move = study->ask == ASK_MOVE;
    match_free(&talk->match);
    talk->match = study_match(study);
    talk->changed = !one_move;
    talk->hints_given = 0;
    while (match_winner(&talk->match) == SEAT_NONE && !(one_move && talk->match.cursor > 0)) {
        if (!take_turn(pupil, error)) {
            return false;
        }
        if (talk->leaving || study->postings != posting) {
            return true;
        }
    }
    if (!one_move) {
        study_end_game(study, &talk->match);
    } else if (talk->match.cursor > 0 &&
               !study_move(study, &talk->match.turns.items[0].move, error)) {
        return false;
    }
    print_feedback(study);
    return true;
}

static bool wait_for_reader(Pupil *pupil, Error *error)
{
    Study *const study = &pupil->study;
    /* Lines stay on the page, so there is no need to wait within a step or at the very end. */
    const bool pauses = study->done && study->step + 1 < study->lesson->steps.count;
    const Heard heard = pauses ? hear(pupil, _("press Enter> "), error) : HEARD_ANSWER;
    return heard == HEARD_ANSWER ? study_go_on(study, error) : heard == HEARD_ORDER;
}

static void record_pass(Pupil *pupil)
{
    pupil->recorded = true;
    output_line(_("Lesson passed!"));
    const char *const name = pupil->study.lesson->name;
    if (name[0] == '\0') {
        return;
    }
    Error notice;
    progress_note(pupil->progress, DEED_PASSED_LESSON, name, time(NULL));
    if (!progress_save(pupil->progress, &notice)) {
        output_flush();
        report_error(&notice, "");
    }
}

static bool take_lesson(Pupil *pupil, Error *error)
{
    const Study *const study = &pupil->study;
    bool going = study_seek(&pupil->study, 0, error);
    while (going && !pupil->talk.leaving && study->ask != ASK_NOTHING) {
        print_page(pupil);
        if (study->passed && !pupil->recorded) {
            record_pass(pupil);
        }
        going = study->ask == ASK_READ     ? wait_for_reader(pupil, error)
                : study->ask == ASK_ANSWER ? ask_question(pupil, error)
                                           : play(pupil, error);
    }
    return going;
}

bool plain_lesson(const Lesson *lesson, Solver *solver, Progress *progress, uint64_t seed,
                  Error *error)
{
    Random random = {seed};
    Pupil pupil = {
        .talk = {.solver = solver, .input = input_of_descriptor(STDIN_FILENO)},
        .study = {.lesson = lesson, .solver = solver, .random = &random},
        .progress = progress,
    };
    output_line("%s", words_text(&lesson->title));
    output_line(_("At any time you can type skip, back, help or quit."));
    const bool taken = take_lesson(&pupil, error);
    study_free(&pupil.study);
    match_free(&pupil.talk.match);
    text_free(&pupil.talk.line);
    input_close(pupil.talk.input);
    return taken;
}
