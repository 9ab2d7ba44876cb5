#include "tests/learn/learner.h"

#include "learn/course.h"
#include "learn/cutting.h"
#include "learn/spotting.h"
#include "solve/opponent.h"
#include "tests/support/test.h"

Lesson learner_open(Solver *solver, const char *name)
{
    Lesson lesson;
    Error error;
    assert_non_null(path_find(name));
    if (!course_open(path_find(name), solver, &lesson, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

Number learner_answer(Solver *solver, const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    if (step->kind == STEP_GUESS || step->kind == STEP_QUESTION) {
        return step_right_answer(step, 0);
    }
    if (step->kind == STEP_VALUE) {
        Number value = 0;
        assert_true(solver_value(solver, &pupil->game.match.position, &value));
        return value;
    }
    bool wins = false;
    Error error;
    assert_true(solver_wins(solver, &pupil->game.match.position, &wins, &error));
    return wins ? 0 : 1;
}

void learner_play(Pupil *pupil, PlayerKind skill)
{
    Driver *const game = &pupil->game;
    while (pupil->ask == ASK_PLAY) {
        Move move;
        Error error;
        assert_true(opponent_choose(
            game->session->solver, &game->match.position,
            (Opponent){driver_awaits_person(game) ? skill : PLAYER_PERFECT, .lively = true},
            &game->session->random, &move, &error));
        driver_play(game, &move);
        assert_true(pupil_follow_game(pupil, &error));
    }
}

static void mark_safe_cases(Solver *solver, Pupil *pupil)
{
    Error error;
    for (size_t i = 0; i < pupil->chart.cells.count; i++) {
        bool wins = false;
        assert_true(solver_wins(solver, &pupil->chart.cells.items[i].position, &wins, &error));
        if (!wins) {
            spotting_toggle(&pupil->chart, (int)i);
        }
    }
    assert_true(pupil_test_marks(pupil, &error));
    assert_true(pupil->done);
}

static void pair_some_twins(Pupil *pupil)
{
    Number size = 1;
    while (!pencil_pair_size(&pupil->game.pencil, size)) {
        assert_true(++size <= CUTTING_MAX_STONES);
    }
    pupil_follow_pairs(pupil);
}

void learner_act(Solver *solver, Pupil *pupil)
{
    Error error;
    if (pupil->ask == ASK_READ) {
        assert_true(pupil_go_on(pupil, &error));
    } else if (pupil->ask == ASK_ANSWER) {
        assert_true(pupil_answer(pupil, learner_answer(solver, pupil), &error));
    } else if (pupil->ask == ASK_SHOW) {
        Move move;
        assert_true(opponent_best(solver, pupil_position(pupil), &move, &error));
        assert_true(pupil_answer_by_move(pupil, &move, &error));
    } else if (pupil->ask == ASK_MARK) {
        mark_safe_cases(solver, pupil);
    } else if (pupil->ask == ASK_CUT) {
        cutting_copy(&pupil->game.pencil, &pupil->why);
        pupil_test_cuts(pupil);
    } else if (pupil->ask == ASK_PAIR) {
        pair_some_twins(pupil);
    } else {
        learner_play(pupil, PLAYER_PERFECT);
    }
    assert_int_not_equal(pupil->mood, MOOD_WRONG);
}
