/* A teacher's lesson. One that is read can be taken, by a learner who answers at random. */
#include "learn/study.h"
#include "rules/legal_moves.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/probe.h"

enum {
    EFFORT = 1000000,
    DEEDS_A_STEP = 6,
};

static void require_printable_words(const Study *study)
{
    const Prose *const prose = study_prose(study);
    Text words = {0};
    for (size_t i = 0; i < prose->count; i++) {
        text_add(&words, words_text(&prose->items[i]));
    }
    text_add(&words, text_string(&study->feedback));
    if (study->ask == ASK_ANSWER) {
        study_word_question(study, &words);
        for (size_t answer = 0; answer < study_answer_count(study); answer++) {
            study_word_answer(study, answer, &words);
        }
    }
    require_printable(text_string(&words));
    text_free(&words);
}

static bool respond(Study *study, Error *error)
{
    if (study->ask == ASK_READ) {
        return study_go_on(study, error);
    }
    if (study->ask == ASK_ANSWER) {
        REQUIRE(study_answer_count(study) > 0, "a question has answers");
        return study_answer(study, random_index(study->random, study_answer_count(study)), error);
    }
    REQUIRE(!position_is_over(&study->position), "there is a move to make");
    const Move move = position_random_move(&study->position, study->random);
    probe_move(&study->position, &move);
    if (study->ask == ASK_MOVE) {
        return study_move(study, &move, error);
    }
    Match match = study_match(study);
    match_resign(&match, (int)random_index(study->random, SEAT_COUNT));
    study_end_game(study, &match);
    match_free(&match);
    return true;
}

static void take_step(Study *study, size_t step)
{
    Error error;
    bool going = study_seek(study, step, &error);
    for (int deed = 0; going && deed < DEEDS_A_STEP && study->ask != ASK_NOTHING; deed++) {
        require_printable_words(study);
        going = respond(study, &error);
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
    Solver *const solver = solver_new();
    Lesson lesson = {0};
    Error error;
    solver_set_effort(solver, EFFORT);
    if (lesson_read(input_of_memory(bytes, size), "lesson", solver, &lesson, &error)) {
        Random random = {size};
        Study study = {.lesson = &lesson, .solver = solver, .random = &random};
        require_printable(words_text(&lesson.title));
        for (size_t step = 0; step < lesson.steps.count; step++) {
            take_step(&study, step);
        }
        study_free(&study);
        lesson_free(&lesson);
    } else {
        require_refusal(&error);
    }
    solver_free(solver);
}
