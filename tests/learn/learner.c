#include "tests/learn/learner.h"

#include "learn/course.h"
#include "solve/opponent.h"
#include "tests/support/test.h"

Lesson learner_open(Solver *solver, const char *name)
{
    Lesson lesson;
    Error error;
    if (!course_open(name, solver, &lesson, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

size_t learner_answer(Solver *solver, const Study *study)
{
    const Step *const step = study_step(study);
    if (step->kind == STEP_GUESS) {
        size_t fitting = 0;
        while (step->conjectures.items[fitting].against != NULL) {
            fitting++;
        }
        return fitting;
    }
    if (step->kind == STEP_VALUE) {
        Number value = 0;
        assert_true(solver_value(solver, &study->position, &value));
        return (size_t)value;
    }
    bool wins = false;
    Error error;
    assert_true(solver_wins(solver, &study->position, &wins, &error));
    return wins ? 0 : 1;
}

Match learner_play(Solver *solver, const Study *study, PlayerKind skill)
{
    Match match = study_match(study);
    while (match_winner(&match) == SEAT_NONE) {
        Move move;
        Error error;
        assert_true(opponent_choose(solver, &match.position,
                                    match.to_move == 0 ? skill : PLAYER_PERFECT, study->random,
                                    &move, &error));
        match_play(&match, &move);
    }
    return match;
}

void learner_act(Solver *solver, Study *study)
{
    Error error;
    if (study->ask == ASK_READ) {
        assert_true(study_go_on(study, &error));
    } else if (study->ask == ASK_ANSWER) {
        assert_true(study_answer(study, learner_answer(solver, study), &error));
    } else if (study->ask == ASK_MOVE) {
        Move move;
        assert_true(opponent_best(solver, &study->position, &move, &error));
        assert_true(study_move(study, &move, &error));
    } else {
        Match match = learner_play(solver, study, PLAYER_PERFECT);
        study_end_game(study, &match);
        match_free(&match);
    }
    assert_int_not_equal(study->mood, MOOD_WRONG);
}
