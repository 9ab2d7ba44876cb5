#include "learn/pupil.h"

#include "base/i18n.h"
#include "learn/cutting.h"
#include "learn/spotting.h"
#include "learn/working.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/tidy.h"

#include <time.h>

/* Nothing is saved or scored. The other steps have a board, but no moves. */
static const Policy policies[STEP_KIND_COUNT] = {
    [STEP_PLAY] = {.allows = ALLOW_RESIGN, .replies = true, .noted = true},
    [STEP_WIN] = {.allows = ALLOW_HINTS | ALLOW_UNDO | ALLOW_RESIGN,
                  .replies = true,
                  .noted = true},
    [STEP_PASS] = {.allows = ALLOW_HINTS | ALLOW_UNDO | ALLOW_RESIGN,
                   .replies = true,
                   .noted = true,
                   .guarded = true},
    [STEP_FIND] = {.allows = ALLOW_HINTS},
};

Pupil pupil_make(const Lesson *lesson, Session *session)
{
    return (Pupil){.lesson = lesson, .game = {.session = session}};
}

void pupil_free(Pupil *pupil)
{
    exam_free(&pupil->exam);
    driver_free(&pupil->game);
    chart_free(&pupil->chart);
    explanation_free(&pupil->why);
    text_free(&pupil->feedback);
    ruling_free(&pupil->ruling);
}

const Step *pupil_step(const Pupil *pupil)
{
    return &pupil->lesson->steps.items[pupil->step];
}

const Position *pupil_position(const Pupil *pupil)
{
    return &pupil->game.match.position;
}

Solver *pupil_solver(const Pupil *pupil)
{
    return pupil->game.session->solver;
}

const Prose *pupil_prose(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    return pupil->done && step->after.count > 0 ? &step->after : &step->before;
}

/* A teacher may open with a game that can be won. */
const char *pupil_word_phase(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    const Phase phase = lesson_phase(pupil->lesson, pupil->step);
    const bool is_lost = step->kind == STEP_PLAY && !chart_cell_wins(step->cases.cells.items);
    return phase == PHASE_PLAY && pupil->lesson->stage == NULL && !is_lost ? _("To begin with")
                                                                           : phase_title(phase);
}

const char *pupil_word_marking(const Pupil *pupil)
{
    const StepKind kind = pupil_step(pupil)->kind;
    if (pupil->homework == NULL || pupil->done || pupil->slipped) {
        return NULL;
    }
    return kind == STEP_FIND   ? _("A move that follows a hint earns no mark.")
           : kind == STEP_SPOT ? _("Only the first test earns a mark, so find them all before it.")
                               : NULL;
}

bool pupil_may_skip(const Pupil *pupil)
{
    return pupil->step + 1 < pupil->lesson->steps.count &&
           (pupil->done || pupil_step(pupil)->kind != STEP_PASS);
}

static void pencil_values(Pupil *pupil, const Step *found)
{
    const Position *const position = pupil_position(pupil);
    const ChartCell *const cells = found->cases.cells.items;
    if (!found->on_board || position->parts.count != 1 ||
        !pencil_boards_match(&cells->position, position)) {
        return;
    }
    for (size_t i = 0; i < found->cases.cells.count; i++) {
        PencilPoint point;
        pencil_find_token(&cells[i].position, &point);
        pencil_write(&pupil->game.pencil, point, cells[i].entry.value);
    }
}

bool pupil_has_cut(const Pupil *pupil)
{
    bool has_cut = false;
    for (size_t i = 0; i < pupil->step; i++) {
        has_cut |= pupil->lesson->steps.items[i].kind == STEP_CUT;
    }
    return has_cut;
}

bool pupil_is_shown_why(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    return pupil->why.layer > LAYER_VERDICT && step->kind != STEP_CUT && !step_has_chart(step);
}

void pupil_word_moves(const Pupil *pupil, int width, Text *text)
{
    if (pupil_step(pupil)->kind == STEP_VALUE && !pupil->done &&
        !chart_has_reached(&pupil->chart)) {
        working_word_results(pupil_solver(pupil), pupil_position(pupil), width, text);
    }
}

static bool shows_case(const Pupil *pupil)
{
    const int cell = chart_find(&pupil->chart, pupil_position(pupil));
    return cell != CHART_NOWHERE && pupil->chart.cells.items[cell].shown;
}

/* Only for a case that is shown or was missed, and only as a courtesy: it may fail. */
static void pencil_blocks(Pupil *pupil)
{
    const Position *const position = pupil_position(pupil);
    Explanation why = {0};
    Error ignored;
    if (pupil_has_cut(pupil) && position->parts.count > 0 && (pupil->missed || shows_case(pupil)) &&
        explain_position(pupil_solver(pupil), position, LAYER_WORKING, &why, &ignored) &&
        cutting_is_possible(position, &why)) {
        cutting_copy(&pupil->game.pencil, &why);
    }
    explanation_free(&why);
}

void pupil_note_miss(Pupil *pupil)
{
    pupil->missed = true;
    pencil_blocks(pupil);
}

/* What the earlier steps found stays pencilled in, until the test. */
static void pencil_findings(Pupil *pupil)
{
    const StepKind kind = pupil_step(pupil)->kind;
    if (kind == STEP_PASS || kind == STEP_VALUE) {
        return;
    }
    for (size_t i = 0; i < pupil->step; i++) {
        const Step *const earlier = &pupil->lesson->steps.items[i];
        if (earlier->kind == STEP_VALUE) {
            pencil_values(pupil, earlier);
        }
    }
    pencil_blocks(pupil);
}

void pupil_put_on_board(Pupil *pupil, const Position *position, bool computer_starts)
{
    pupil->game.policy = policies[pupil->plays_out ? STEP_PLAY : pupil_step(pupil)->kind];
    if (pupil->is_class) {
        pupil->game.policy = (Policy){0};
    }
    driver_begin(&pupil->game, match_make(position, PLAYER_PERFECT, computer_starts), NULL);
    pencil_findings(pupil);
    explanation_free(&pupil->why);
    ruling_free(&pupil->ruling);
    pupil->blunder = 0;
    pupil->disputed = false;
}

void pupil_look_at(Pupil *pupil, int cell)
{
    pupil_put_on_board(pupil, &pupil->chart.cells.items[cell].position, false);
}

bool pupil_note_attempt(Pupil *pupil, Attempt attempt, Error *error)
{
    const bool goes_on = step_is_game(pupil_step(pupil)) && pupil->noted_games == pupil->game.games;
    pupil->noted_games = pupil->game.games;
    pupil->noted_changes = pupil->game.changes;
    attempt.step = pupil->step;
    attempt.item = step_asks_each_case(pupil_step(pupil)) ? pupil->item : 0;
    if (pupil->homework == NULL ||
        !attempt_judge(pupil_solver(pupil), pupil->lesson, &attempt, error)) {
        attempt_free(&attempt);
        return pupil->homework == NULL;
    }
    homework_add(pupil->homework, attempt, goes_on);
    return true;
}

Text *pupil_begin_feedback(Pupil *pupil, Mood mood)
{
    pupil->mood = mood;
    pupil->resumed = false;
    text_truncate(&pupil->feedback, 0);
    return &pupil->feedback;
}

static void keep_step(Pupil *pupil)
{
    if (pupil->lesson->stage != NULL) {
        progress_tally(&pupil->game.session->progress, TALLY_STEP, pupil->lesson->stage->name,
                       pupil->passed ? 0 : (Number)pupil->step);
    }
}

/* The last test passes the lesson. One with no test needs every step cleared. */
static bool has_earned_pass(const Pupil *pupil)
{
    const Lesson *const lesson = pupil->lesson;
    bool all_cleared = true;
    for (size_t i = lesson->steps.count; i-- > 0;) {
        if (lesson->steps.items[i].kind == STEP_PASS) {
            return pupil->cleared[i];
        }
        all_cleared &= pupil->cleared[i];
    }
    return all_cleared;
}

/* What a stage's chart has shown to be safe goes into the notebook. */
static void keep_findings(Pupil *pupil)
{
    const StepKind kind = pupil_step(pupil)->kind;
    if (pupil->lesson->stage == NULL || (kind != STEP_LABEL && kind != STEP_SPOT)) {
        return;
    }
    for (size_t i = 0; i < pupil->chart.cells.count; i++) {
        const ChartCell *const cell = &pupil->chart.cells.items[i];
        if (chart_cell_is_safe(cell) && !position_is_over(&cell->position)) {
            Position found = position_copy(&cell->position);
            position_tidy(&found);
            progress_tally_position(&pupil->game.session->progress, TALLY_SPOTTED, &found);
            position_free(&found);
        }
    }
}

void pupil_finish_step(Pupil *pupil)
{
    keep_findings(pupil);
    pupil->done = true;
    pupil->ask = ASK_READ;
    pupil->cleared[pupil->step] |= !pupil->slipped;
    if (pupil->passed || !has_earned_pass(pupil)) {
        return;
    }
    pupil->passed = true;
    keep_step(pupil);
    if (pupil->lesson->stage != NULL) {
        progress_note(&pupil->game.session->progress, PROGRESS_PASSED_LESSON,
                      pupil->lesson->stage->name, time(NULL));
    }
}

/* An unsafe case that is not asked about comes out when the pupil gets to it, or needs it. */
static void hide_cases_ahead(Pupil *pupil)
{
    const ChartCell *const given = pupil_step(pupil)->cases.cells.items;
    for (size_t i = pupil->item + 1; i < pupil->chart.cells.count; i++) {
        ChartCell *const cell = &pupil->chart.cells.items[i];
        cell->shown = given[i].shown && (cell->reached || chart_cell_is_safe(cell));
    }
}

void pupil_pose_case(Pupil *pupil)
{
    const ChartCell *const given = pupil_step(pupil)->cases.cells.items;
    ChartCell *const cells = pupil->chart.cells.items;
    const size_t count = pupil->chart.cells.count;
    while (pupil->item < count && (cells[pupil->item].shown || given[pupil->item].shown)) {
        cells[pupil->item++].shown = 1;
    }
    if (pupil->item == count) {
        pupil_put_on_board(pupil, &cells[count - 1].position, false);
        pupil_finish_step(pupil);
        return;
    }
    pupil_put_on_board(pupil, &cells[pupil->item].position, false);
    pupil->ask = pupil_step(pupil)->kind == STEP_FIND ? ASK_PLAY : ASK_ANSWER;
    const bool all_reached =
        step_has_chart(pupil_step(pupil)) && chart_mark_reached(&pupil->chart, (int)pupil->item);
    if (pupil_step(pupil)->kind == STEP_VALUE && !all_reached) {
        chart_clear_reached(&pupil->chart); /* the mex of only some would mislead */
    }
    if (pupil_step(pupil)->kind == STEP_LABEL) {
        hide_cases_ahead(pupil);
    }
}

void pupil_pause_after_case(Pupil *pupil)
{
    pupil->ask = ASK_READ;
    pupil->missed = false;
    if (++pupil->item == pupil->chart.cells.count) {
        pupil_finish_step(pupil);
    }
}

void pupil_finish_spotting(Pupil *pupil)
{
    spotting_settle(&pupil->chart);
    text_add(pupil_begin_feedback(pupil, MOOD_RIGHT),
             pupil->slipped ? _("That is all of them now.")
                            : _("Every mark is right, and none is missing!"));
    pupil_finish_step(pupil);
}

static bool pose_deal(Pupil *pupil, Error *error)
{
    Position dealt;
    if (!exam_deal(&pupil->exam, pupil->game.session, pupil->lesson, pupil_step(pupil), &dealt,
                   error)) {
        return false;
    }
    pupil_put_on_board(pupil, &dealt, false);
    position_free(&dealt);
    pupil->ask = ASK_ANSWER;
    return true;
}

static bool explain(Pupil *pupil, Error *error)
{
    return explain_position(pupil_solver(pupil), pupil_position(pupil), LAYER_WORKING, &pupil->why,
                            error);
}

static bool pose(Pupil *pupil, Error *error)
{
    const StepKind kind = pupil_step(pupil)->kind;
    const ChartCell *const cells = pupil->chart.cells.items;
    pupil_begin_feedback(pupil, MOOD_PLAIN);
    pupil->plays_out = false;
    pupil->ask = ASK_READ;
    switch (kind) {
    case STEP_SAY:
    case STEP_MARK:
    case STEP_WHY:
        pupil_put_on_board(pupil, cells != NULL ? &cells->position : &(Position){0}, false);
        pupil_finish_step(pupil);
        return kind == STEP_SAY || explain(pupil, error);
    case STEP_QUESTION:
        pupil_put_on_board(pupil, cells != NULL ? &cells->position : &(Position){0}, false);
        pupil->ask = ASK_ANSWER;
        return true;
    case STEP_PLAY:
    case STEP_WIN:
        pupil_put_on_board(pupil, &cells->position, kind == STEP_WIN && !chart_cell_wins(cells));
        pupil->ask = ASK_PLAY;
        return true;
    case STEP_CUT:
        pupil_put_on_board(pupil, &cells[pupil->item].position, false);
        pupil->ask = explain(pupil, error) ? ASK_CUT : ASK_READ;
        return pupil->ask == ASK_CUT;
    case STEP_SPOT:
    case STEP_GUESS:
        pupil_look_at(pupil, (int)pupil->chart.cells.count - 1);
        pupil->ask = kind == STEP_SPOT ? ASK_MARK : ASK_ANSWER;
        if (kind == STEP_SPOT && spotting_count_hidden(&pupil->chart) == 0 &&
            spotting_count_pencilled(&pupil->chart) == 0) {
            pupil_finish_spotting(pupil); /* after a refuted mark, with nothing left to ask */
        }
        return true;
    case STEP_PASS:
        return pose_deal(pupil, error);
    default:
        pupil_pose_case(pupil);
        return true;
    }
}

bool pupil_seek(Pupil *pupil, size_t step, Error *error)
{
    pupil->step = step;
    pupil->item = 0;
    pupil->wins = 0;
    pupil->done = pupil->slipped = pupil->missed = pupil->warned = false;
    keep_step(pupil);
    chart_free(&pupil->chart);
    pupil->chart = chart_copy(&pupil_step(pupil)->cases);
    pupil_put_on_board(pupil, &(Position){0}, false);
    return pose(pupil, error);
}

/* Cases that have had their first answer, which is the one that counts, are not asked again. */
static bool take_up_step(Pupil *pupil, size_t step, Error *error)
{
    const Homework *const homework = pupil->homework;
    if (!pupil_seek(pupil, step, error)) {
        return false;
    }
    const Step *const taken = pupil_step(pupil);
    bool skips_cases = false;
    for (size_t i = 0; i < homework->exercises.count; i++) {
        const Exercise *const exercise = &homework->exercises.items[i];
        if (exercise->step != step || exercise->score == SCORE_NONE) {
            continue;
        }
        pupil->slipped |= exercise->score == SCORE_WRONG && !step_is_game(taken);
        if (step_asks_each_case(taken)) {
            pupil->chart.cells.items[exercise->item].shown = 1;
            skips_cases = true;
        }
    }
    if (skips_cases) {
        pupil_pose_case(pupil);
    }
    pupil->resumed = skips_cases || step > 0;
    return true;
}

/* What was right in an earlier sitting stays cleared. */
static bool take_up_homework(Pupil *pupil, Error *error)
{
    const Homework *const homework = pupil->homework;
    const size_t left = homework_step_reached(homework);
    for (size_t i = 0; i < left; i++) {
        pupil->cleared[i] = true;
    }
    for (size_t i = 0; i < homework->exercises.count; i++) {
        const Exercise *const exercise = &homework->exercises.items[i];
        pupil->cleared[exercise->step] &= exercise->score == SCORE_RIGHT;
    }
    return take_up_step(pupil, left, error);
}

bool pupil_begin(Pupil *pupil, Error *error)
{
    if (pupil->homework != NULL) {
        return take_up_homework(pupil, error);
    }
    const Stage *const stage = pupil->lesson->stage;
    const Number left =
        stage != NULL ? progress_tallied(&pupil->game.session->progress, TALLY_STEP, stage->name)
                      : 0;
    const bool begun =
        pupil_seek(pupil, left < (Number)pupil->lesson->steps.count ? (size_t)left : 0, error);
    pupil->resumed = pupil->step > 0;
    return begun;
}

bool pupil_is_behind_homework(const Pupil *pupil)
{
    return homework_step_reached(pupil->homework) > pupil->step;
}

bool pupil_go_on(Pupil *pupil, Error *error)
{
    if (!pupil->done) {
        return pose(pupil, error);
    }
    if (pupil->step + 1 < pupil->lesson->steps.count && !pupil->is_class) {
        return pupil_seek(pupil, pupil->step + 1, error);
    }
    pupil->ask = ASK_NOTHING;
    return true;
}
