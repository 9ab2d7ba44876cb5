/* Every lesson of the course: its shape, its translation, its claims, and a pass through it. */
#include "base/assets.h"
#include "games/registry.h"
#include "learn/course.h"
#include "tests/learn/learner.h"
#include "tests/support/test.h"

#include <ctype.h>

enum {
    LEAST_LESSONS = 20,
    MOST_ACTS = 400,
};

typedef void Check(Solver *solver, const Lesson *lesson);

/* Reading a lesson has the solver check each claim that it makes, in both languages. */
static void check_each_lesson(Check *check)
{
    Solver *const solver = solver_new();
    assert_true(the_path()->count >= LEAST_LESSONS);
    for (size_t i = 0; i < the_path()->count; i++) {
        Lesson lesson = learner_open(solver, the_path()->stages[i].name);
        check(solver, &lesson);
        lesson_free(&lesson);
    }
    solver_free(solver);
}

TEST(no_compiled_lesson_is_left_out_of_the_course)
{
    size_t files = 0;
    for (size_t i = 0; i < embedded_asset_count; i++) {
        files += strstr(embedded_assets[i].name, "lessons/") != NULL;
    }
    assert_int_equal(the_path()->count, files);
}

static void check_shape(Solver *solver UNUSED, const Lesson *lesson)
{
    size_t counts[STEP_KIND_COUNT] = {0};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        size_t fitting = 0;
        for (size_t k = 0; k < step->conjectures.count; k++) {
            fitting += step->conjectures.items[k].against == NULL;
        }
        assert_int_equal(fitting, step->kind == STEP_GUESS);
        counts[step->kind]++;
    }
    const Step *const first = &lesson->steps.items[0];
    assert_int_equal(first->kind, STEP_PLAY);
    assert_false(chart_cell_wins(&first->cases.cells.items[0]));
    assert_true(counts[STEP_LABEL] + counts[STEP_VALUE] > 0);
    assert_true(counts[STEP_GUESS] > 0);
    assert_int_equal(lesson->steps.items[lesson->steps.count - 1].kind, STEP_PASS);
    assert_true(2 * (counts[STEP_SAY] + counts[STEP_MARK] + counts[STEP_WHY]) <
                lesson->steps.count);
}

TEST(each_lesson_loses_discovers_guesses_and_tests)
{
    check_each_lesson(check_shape);
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && isascii(*text)) {
        text++;
    }
    return *text == '\0';
}

static bool makes_claim(const Wording *wording, const Claim *claim)
{
    for (size_t i = 0; i < wording->claims.count; i++) {
        if (strcmp(wording->claims.items[i].notation, claim->notation) == 0) {
            return true;
        }
    }
    return false;
}

static void check_words(const Lesson *lesson, const Words *words)
{
    const Wording *const english = &words->written;
    const Wording *const chinese = &words->translations[LANGUAGE_CHINESE];
    assert_non_null(english->text);
    bool agree = chinese->text != NULL && is_ascii(english->text) && !is_ascii(chinese->text) &&
                 english->claims.count == chinese->claims.count;
    for (size_t i = 0; agree && i < english->claims.count; i++) {
        agree = makes_claim(chinese, &english->claims.items[i]);
    }
    if (!agree) {
        fail_msg("%s: no Chinese with the same claims as: %s", lesson->stage->name, english->text);
    }
}

static void check_translation(Solver *solver UNUSED, const Lesson *lesson)
{
    check_words(lesson, &lesson->title);
    check_words(lesson, &lesson->about);
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        for (size_t k = 0; k < step->before.count; k++) {
            check_words(lesson, &step->before.items[k]);
        }
        for (size_t k = 0; k < step->after.count; k++) {
            check_words(lesson, &step->after.items[k]);
        }
        for (size_t k = 0; k < step->conjectures.count; k++) {
            check_words(lesson, &step->conjectures.items[k].words);
        }
    }
}

TEST(all_words_are_translated_with_the_same_claims)
{
    check_each_lesson(check_translation);
}

static void give_wrong_answers(Solver *solver, Pupil *pupil)
{
    const size_t right = learner_answer(solver, pupil);
    const size_t item = pupil->item;
    for (size_t answer = 0; answer < step_answer_count(pupil_step(pupil)); answer++) {
        Error error;
        if (answer != right) {
            assert_true(pupil_answer(pupil, answer, &error));
            assert_int_equal(pupil->mood, MOOD_WRONG);
            assert_int_equal(pupil->item, item);
            assert_int_equal(is_ascii(text_string(&pupil->feedback)),
                             i18n_language() == LANGUAGE_ENGLISH);
        }
    }
}

static void take_lesson(Solver *solver, const Lesson *lesson)
{
    Session session = session_make(1);
    Pupil pupil = pupil_make(lesson, &session);
    Error error;
    assert_true(pupil_seek(&pupil, 0, &error));
    for (int acts = 0; pupil.ask != ASK_NOTHING; acts++) {
        assert_true(acts < MOST_ACTS);
        assert_int_equal(pupil.passed, pupil.done && pupil.step + 1 == lesson->steps.count);
        if (pupil.ask == ASK_ANSWER && step_has_chart(pupil_step(&pupil))) {
            give_wrong_answers(solver, &pupil);
        }
        learner_act(solver, &pupil);
    }
    pupil_free(&pupil);
    assert_true(progress_has_lesson(&session.progress, lesson->stage->name));
    session_free(&session);
}

TEST(each_lesson_can_be_passed_in_both_languages)
{
    check_each_lesson(take_lesson);
    i18n_set_language(LANGUAGE_CHINESE);
    check_each_lesson(take_lesson);
    i18n_set_language(LANGUAGE_ENGLISH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_compiled_lesson_is_left_out_of_the_course),
        cmocka_unit_test(each_lesson_loses_discovers_guesses_and_tests),
        cmocka_unit_test(all_words_are_translated_with_the_same_claims),
        cmocka_unit_test(each_lesson_can_be_passed_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
