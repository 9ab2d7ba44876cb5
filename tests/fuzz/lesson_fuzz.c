/* A teacher's lesson. One that is read can be taken, by a pupil who answers at random. */
#include "learn/pupil_answer.h"
#include "learn/pupil_game.h"
#include "learn/spotting.h"
#include "rules/legal_moves.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/probe.h"

enum {
    EFFORT = 1000000,
    TURNS_A_STEP = 6,
    LARGEST_BLOCK = 4,
    LARGEST_NUMBER = 20,
};

static void require_printable_words(const Pupil *pupil)
{
    const Prose *const prose = pupil_prose(pupil);
    Text words = {0};
    for (size_t i = 0; i < prose->count; i++) {
        text_add(&words, words_text(&prose->items[i]));
    }
    text_add(&words, text_string(&pupil->feedback));
    if (pupil->ask == ASK_ANSWER) {
        step_word_question(pupil_step(pupil), pupil->item, &words);
        for (size_t answer = 0; answer < step_answer_count(pupil_step(pupil)); answer++) {
            text_add(&words, step_answer_words(pupil_step(pupil), answer));
        }
    }
    require_printable(text_string(&words));
    text_free(&words);
}

static void cut_or_pair(Pupil *pupil, Random *random)
{
    Pencil *const pencil = &pupil->game.pencil;
    const Number size = 1 + (Number)random_index(random, LARGEST_BLOCK);
    if (pupil->ask == ASK_PAIR) {
        pencil_pair_size(pencil, size);
        pupil_follow_pairs(pupil);
    } else if (pencil_cut(pencil, (PencilPoint){0}, size)) {
        pupil_test_cuts(pupil);
    } else {
        pupil_show_cuts(pupil);
    }
}

static bool respond(Pupil *pupil, Error *error)
{
    Random *const random = &pupil->game.session->random;
    if (pupil_may_play(pupil) && random_index(random, 2) == 0) {
        pupil_play(pupil);
        return true;
    }
    if (pupil->ask == ASK_MARK) {
        spotting_toggle(&pupil->chart, (int)random_index(random, pupil->chart.cells.count));
        return pupil_test_marks(pupil, error);
    }
    if (pupil->ask == ASK_CUT || pupil->ask == ASK_PAIR) {
        cut_or_pair(pupil, random);
        return true;
    }
    if (pupil->ask == ASK_READ) {
        return pupil_go_on(pupil, error);
    }
    if (pupil->ask == ASK_ANSWER) {
        const Step *const step = pupil_step(pupil);
        const size_t count = step_takes_number(step) ? LARGEST_NUMBER : step_answer_count(step);
        REQUIRE(count > 0, "a question has answers");
        return pupil_answer(pupil, (Number)random_index(random, count), error);
    }
    REQUIRE(!position_is_over(&pupil->game.match.position), "there is a move to make");
    const Move move = position_random_move(&pupil->game.match.position, random);
    probe_move(&pupil->game.match.position, &move);
    if (pupil->ask == ASK_SHOW) {
        return pupil_answer_by_move(pupil, &move, error);
    }
    driver_play(&pupil->game, &move);
    driver_obey(&pupil->game, ORDER_RESIGN, error);
    return pupil_follow_game(pupil, error);
}

static void take_step(Pupil *pupil, size_t step)
{
    Error error;
    bool going = pupil_seek(pupil, step, &error);
    for (int turn = 0; going && turn < TURNS_A_STEP && pupil->ask != ASK_NOTHING; turn++) {
        require_printable_words(pupil);
        going = respond(pupil, &error);
    }
    if (!going) {
        require_refusal(&error);
    }
}

void fuzz_lesson(const char *bytes, size_t size)
{
    if (fuzz_file_names_a_file(bytes, size)) {
        return;
    }
    Session session = session_make(size);
    Solver *const solver = session.solver;
    Lesson lesson = {0};
    Error error;
    solver_set_effort(solver, EFFORT);
    if (lesson_read(input_of_memory(bytes, size), "lesson", solver, &lesson, &error)) {
        Pupil pupil = pupil_make(&lesson, &session);
        Homework homework = homework_make(&lesson);
        pupil.homework = &homework;
        homework_set_name(&homework, "Ada", &error);
        require_printable(words_text(&lesson.title));
        for (size_t step = 0; step < lesson.steps.count; step++) {
            take_step(&pupil, step);
        }
        probe_homework(&homework, solver);
        homework_free(&homework);
        pupil_free(&pupil);
        lesson_free(&lesson);
    } else {
        require_refusal(&error);
    }
    session_free(&session);
}
