/* The lesson format, its errors, and how a learner's answers are marked. */
#include "play/pencil_text.h"
#include "rules/move_text.h"
#include "tests/learn/learner.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#define HEAD "nimber lesson 1\ntitle: T\n"

typedef struct {
    Lesson lesson;
    Session session;
    Pupil pupil;
    Error error;
} Taking;

static bool read_bytes(const char *bytes, size_t size, Lesson *lesson, Error *error)
{
    Solver *const solver = solver_new();
    const bool read = lesson_read(input_of_memory(bytes, size), "f", solver, lesson, error);
    solver_free(solver);
    return read;
}

static Pupil *begin(Taking *taking, const char *text)
{
    *taking = (Taking){.session = session_make(1)};
    if (!read_bytes(text, strlen(text), &taking->lesson, &taking->error)) {
        fail_msg("%s", taking->error.message);
    }
    taking->pupil = pupil_make(&taking->lesson, &taking->session);
    assert_true(pupil_seek(&taking->pupil, 0, &taking->error));
    return &taking->pupil;
}

static void end(Taking *taking)
{
    session_free(&taking->session);
    pupil_free(&taking->pupil);
    lesson_free(&taking->lesson);
}

static const char *answer(Taking *taking, Number index)
{
    assert_true(pupil_answer(&taking->pupil, index, &taking->error));
    return text_string(&taking->pupil.feedback);
}

static const char *move(Taking *taking, const char *text)
{
    Move made;
    assert_true(move_read(pupil_position(&taking->pupil), text, &made, &taking->error));
    driver_play(&taking->pupil.game, &made);
    assert_true(pupil_follow_game(&taking->pupil, &taking->error));
    return text_string(&taking->pupil.feedback);
}

static Lesson read_sample(const char *name, Solver *solver)
{
    Lesson lesson;
    Error error;
    if (!lesson_read(input_open(path_in_source(name).text, &error), "f", solver, &lesson, &error)) {
        fail_msg("%s", error.message);
    }
    return lesson;
}

static void pass_and_free(Lesson *lesson, Solver *solver)
{
    Session session = session_make(1);
    Pupil pupil = pupil_make(lesson, &session);
    Error error;
    assert_true(pupil_begin(&pupil, &error));
    while (pupil.ask != ASK_NOTHING) {
        assert_false(pupil.passed && pupil.step + 1 < lesson->steps.count);
        learner_act(solver, &pupil);
    }
    assert_true(pupil.passed);
    pupil_free(&pupil);
    session_free(&session);
    lesson_free(lesson);
    solver_free(solver);
}

TEST(the_first_version_opens_and_can_be_passed)
{
    Solver *const solver = solver_new();
    Lesson lesson = read_sample("tests/formats/lesson-1.txt", solver);
    assert_int_equal(lesson.steps.count, 12);
    assert_string_equal(words_text(&lesson.steps.items[0].before.items[0]),
                        "Welcome. A {brace} is text.");
    const Prose *const after = &lesson.steps.items[2].after;
    assert_string_equal(words_text(&after->items[0]), "One and two are wins.");
    assert_true(after->items[1].stressed);
    pass_and_free(&lesson, solver);
}

TEST(the_third_version_carries_its_rules_and_can_be_passed)
{
    Solver *const solver = solver_new();
    Lesson lesson = read_sample("tests/formats/lesson-3.txt", solver);
    const ChartCell *const first = lesson.steps.items[0].cases.cells.items;
    assert_string_equal(first->name, "7");
    assert_string_equal(rules_title(first->position.parts.items[0].rules), "Half, carried");
    unsigned kinds = 1U << STEP_CUT | 1U << STEP_QUESTION;
    for (size_t i = 0; i < lesson.steps.count; i++) {
        kinds |= 1U << lesson.steps.items[i].kind;
    }
    assert_int_equal(kinds, (1U << STEP_KIND_COUNT) - 1);
    pass_and_free(&lesson, solver);
}

TEST(the_second_version_has_every_step_in_its_phase)
{
    static const Phase phases[] = {PHASE_PLAY,  PHASE_PLAY,  PHASE_LOOK, PHASE_LOOK, PHASE_LOOK,
                                   PHASE_GUESS, PHASE_GUESS, PHASE_WHY,  PHASE_WHY,  PHASE_WHY,
                                   PHASE_WHY,   PHASE_WHY,   PHASE_WHY,  PHASE_TEST, PHASE_TEST};
    Solver *const solver = solver_new();
    Lesson lesson = read_sample("tests/formats/lesson-2.txt", solver);
    assert_string_equal(words_text(&lesson.secret), "Leave a multiple of 3.");
    assert_int_equal(lesson.steps.count, LENGTH(phases));
    unsigned kinds = 0;
    for (size_t i = 0; i < LENGTH(phases); i++) {
        assert_int_equal(lesson_phase(&lesson, i), phases[i]);
        kinds |= 1U << lesson.steps.items[i].kind;
    }
    assert_int_equal(kinds, (1U << STEP_KIND_COUNT) - 1 - (1U << STEP_QUESTION));
    pass_and_free(&lesson, solver);
}

static void expect_plain_lesson(const char *bytes, size_t size, const char *title)
{
    Lesson lesson;
    Error error;
    if (!read_bytes(bytes, size, &lesson, &error)) {
        fail_msg("%s", error.message);
    }
    assert_string_equal(words_text(&lesson.title), title);
    assert_int_equal(lesson.steps.items[0].cases.cells.count, 3);
    assert_string_equal(lesson.steps.items[0].cases.cells.items[2].notation, "nim 1 3");
    lesson_free(&lesson);
}

TEST(files_read_as_people_save_them)
{
    static const char windows[] = "\xEF\xBB\xBFNIMBER Lesson 1\r\n\r\n Title : T\r\nGAME: Nim\r\n"
                                  "LABEL: 1 1..3\r\nText: {LOSS 1 1}";
    static const char gbk[] = "nimber lesson 1\ntitle\xA3\xBA\xC4\xE1\xC4\xB7\n"
                              "label: \xC4\xE1\xC4\xB7 1 1..2\xA3\xBB nim 1 \xA3\xB3\n";
    static const char narrow[] = HEAD "label: nim 1 1..3\n";
    char wide[2 * sizeof narrow] = "\xFF\xFE";
    for (size_t i = 0; narrow[i] != '\0'; i++) {
        wide[2 + 2 * i] = narrow[i];
    }
    expect_plain_lesson(windows, strlen(windows), "T");
    expect_plain_lesson(gbk, strlen(gbk), "尼姆");
    expect_plain_lesson(wide, sizeof wide, "T");
}

TEST(text_stays_text)
{
    Taking taking;
    const Pupil *const pupil =
        begin(&taking, "nimber lesson 1\ntitle: \033[2J%n\nsay:\ntext: {win nim 1|\033]0;%s}\n");
    assert_null(strchr(words_text(&taking.lesson.title), '\033'));
    assert_null(strchr(words_text(&pupil_prose(pupil)->items[0]), '\033'));
    assert_contains(words_text(&pupil_prose(pupil)->items[0]), "]0;%s");
    end(&taking);
}

TEST(errors_name_the_line_and_the_cause)
{
    static const char *const faults[][2] = {
        {"nimber lesson 5\n", "newer nimber"},
        {"nimber lesson 1\nsay: nim 1\ntext: a\n", "needs a \"title:\""},
        {HEAD, "has no steps"},
        {HEAD "title: U\n", "line 3: \"title:\" is given twice"},
        {HEAD "text: a\n", "line 3: \"text:\" belongs in a step"},
        {HEAD "game: bash max=2 3\n",
         "line 3: Name one game here, without its pieces, such as \"bash max=2\"."},
        {HEAD "pass: nim 2~5\n", "A range is written as 1..9."},
        {HEAD "question:\nanswer: {safe nim 2 2}\n", "Put the number after a bar"},
        {HEAD "\nlable: nim 1\n", "line 4: No line of a lesson begins with \"lable\". Did you"},
        {HEAD "say:\ntext: a\nand so it goes on\n", "line 5: No line of a lesson"},
        {HEAD "say:\n\nplay: nim 1\n", "line 3: This step has nothing to say"},
        {HEAD "say:\nzh: a\n", "line 4: \"zh:\" must come after"},
        {HEAD "say:\ntext:\n", "line 4: \"text:\" needs some words"},
        {HEAD "say:\ntext: {win nim 2 2}\n", "line 4: The text calls \"nim 2 2\" unsafe"},
        {HEAD "say:\ntext: a\nzh: {loss nim 1 1..2}\n", "line 5: The text calls \"nim 1 2\" safe"},
        {HEAD "say:\ntext: {value=1 nim 2}\n", "the value 1, but its value is 2"},
        {HEAD "say:\ntext: {value=1 misere nim 2}\n", "has no value"},
        {HEAD "say:\ntext: {win nim 1\n", "line 4: Braces hold a claim"},
        {HEAD "say:\ntext: {draw nim 1}\n", "Braces hold a claim"},
        {HEAD "say:\ntext: {win ;}\n", "Braces hold a claim"},
        {HEAD "play:\n", "line 3: \"play:\" needs a position"},
        {HEAD "play: nim\n", "needs its pieces"},
        {HEAD "play: nim 1..2\n", "takes only one position"},
        {HEAD "play: nim 0\n", "over already"},
        {HEAD "play: nim 1\nask: nim 1\n", "line 4: \"ask:\" does not belong in a \"play:\""},
        {HEAD "find: nim 1 1\n", "no winning move"},
        {HEAD "value: nim 1001\n", "too large"},
        {HEAD "label: nim 1..3..0\n", "steps of 0"},
        {HEAD "label: nim 0..999999999999 0..999999999999\n", "up to 400 positions"},
        {HEAD "label: nim 1..2 1..2 1..2 1..2 1..2\n", "up to 4 ranges"},
        {HEAD "label: nim 1..3\nask: nim 4\n", "line 4: \"nim 4\" is not among"},
        {HEAD "guess: nim 0..1\nrule: a\nlosses: nim 1\n", "line 3: None of this step's rules"},
        {HEAD "guess: nim 0..1\nrule: a\n", "line 3: Each \"rule:\" needs"},
        {HEAD "guess: nim 0..1\nlosses: nim 0\n", "line 4: Each \"rule:\" needs"},
        {HEAD "spot: nim 0..3\nask: nim 2; nim 3\n", "line 3: None of the positions asked"},
        {HEAD "cut: wythoff 3 4\n", "line 3: \"wythoff 3 4\" cannot be cut"},
        {HEAD "cut: bash max=3 1e18\n", "cannot be cut"},
        {HEAD "cut: nim 3 + nim 4 + kayles 2\n", "cannot be cut"},
        {HEAD "pass: nim\nwins: 0\n", "line 4: Passing takes"},
        {HEAD "pass: nim\nsize: huge\n", "line 4: A size is"},
    };
    for (size_t i = 0; i < LENGTH(faults); i++) {
        Lesson lesson;
        Error error;
        assert_false(read_bytes(faults[i][0], strlen(faults[i][0]), &lesson, &error));
        assert_contains(error.message, faults[i][1]);
    }
}

TEST(a_lesson_past_its_limit_is_refused)
{
    Text text = {0};
    text_add(&text, HEAD);
    for (int i = 0; i <= LESSON_MAX_STEPS; i++) {
        text_add(&text, "play: nim 1\n");
    }
    Lesson lesson;
    Error error;
    assert_false(read_bytes(text.bytes, text.length, &lesson, &error));
    assert_int_equal(error.status, STATUS_BEYOND_LIMIT);
    assert_contains(error.message, "line 203");
    text_free(&text);
}

TEST(a_wrong_label_meets_its_refutation)
{
    Taking taking;
    const Pupil *const pupil = begin(&taking, HEAD "game: bash max=2\nlabel: 4..0\nask: 4; 3\n");
    assert_contains(answer(&taking, 1),
                    "unsafe to leave 4 stones: the other player can leave you 3");
    assert_true(pupil->ruling.has_move);
    assert_false(pupil->chart.cells.items[3].shown);
    answer(&taking, 0);
    assert_true(pupil->chart.cells.items[3].shown);
    const Chart *const chart = &pupil->chart;
    for (size_t i = 0; i < chart->cells.count; i++) {
        assert_int_equal(chart->cells.items[i].reached, i == 2 || i == 3);
    }
    assert_contains(answer(&taking, 0), "Every move leaves something unsafe");
    assert_false(pupil->ruling.has_move || pupil->item > 1);
    answer(&taking, 1);
    assert_true(pupil->done && pupil->item > 4);
    end(&taking);
}

TEST(a_wrong_rule_meets_a_counterexample)
{
    Taking taking;
    const Pupil *const pupil =
        begin(&taking, HEAD "game: bash max=2\nguess: 0..6\nrule: a\nlosses: 0..6..2\n"
                            "rule: b\nlosses: 0\nrule: c\nlosses: 6..0..3\n");
    assert_contains(answer(&taking, 0), "calls 2 safe. But it is unsafe to leave 2 stones");
    assert_contains(answer(&taking, 1), "calls 3 unsafe. But it is safe to leave 3 stones");
    assert_false(pupil->done);
    answer(&taking, 2);
    assert_true(pupil->done);
    end(&taking);
}

TEST(any_winning_move_is_accepted_and_a_wrong_one_is_punished)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "find: nim 3 3 3\n");
    assert_contains(move(&taking, "A 1"), "Its answer");
    assert_true(pupil->ruling.has_move);
    for (const char *const *text = (const char *const[]){"A 3", "B 3", "C 3", NULL}; *text != NULL;
         text++) {
        assert_true(pupil_seek(pupil, 0, &taking.error));
        move(&taking, *text);
        assert_true(pupil->done);
    }
    end(&taking);
}

static const char *finish_game(Pupil *pupil, PlayerKind skill, int hints)
{
    learner_act(pupil->game.session->solver, pupil);
    Error error;
    for (int i = 0; i < hints; i++) {
        assert_null(pupil_word_practice(pupil));
        assert_true(driver_hint(&pupil->game, &error));
        assert_non_null(pupil_word_practice(pupil));
    }
    learner_play(pupil, skill);
    return text_string(&pupil->feedback);
}

TEST(a_wrong_move_is_told_its_cause)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "find: misere nim 1 5\nwin: misere nim 1 5\n");
    move(&taking, "B 4");
    assert_contains(pupil->ruling.cause, "here it loses");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_null(pupil->ruling.cause);

    assert_true(pupil_seek(pupil, 1, &taking.error));
    move(&taking, "B 4");
    learner_play(pupil, PLAYER_PERFECT);
    assert_contains(text_string(&pupil->feedback), "slipped away at heaps of 1 and 5: You took 4");
    assert_contains(pupil->ruling.cause, "here it loses");
    end(&taking);
}

TEST(only_unaided_wins_pass)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "pass: nim 20..25 20..25\nwins: 1\nsay:\ntext: a\n");
    assert_false(pupil_may_skip(pupil));
    assert_contains(answer(&taking, 1 - learner_answer(pupil->game.session->solver, pupil)),
                    "another deal");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(finish_game(pupil, PLAYER_RANDOM, 0), "This would have won: Take");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(finish_game(pupil, PLAYER_PERFECT, 1), "practice");
    assert_false(pupil->passed);
    assert_true(pupil_go_on(pupil, &taking.error));
    finish_game(pupil, PLAYER_PERFECT, 0);
    assert_true(pupil->passed);
    end(&taking);
}

TEST(a_test_needs_its_wins_in_a_row)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "pass: nim 20..25 20..25\n");
    Solver *const solver = taking.session.solver;
    for (int slip = 0; slip < 2; slip++) {
        finish_game(pupil, PLAYER_PERFECT, 0);
        assert_int_equal(pupil->wins, 1);
        assert_true(pupil_go_on(pupil, &taking.error));
        if (slip == 0) {
            answer(&taking, 1 - learner_answer(solver, pupil));
        } else {
            finish_game(pupil, PLAYER_RANDOM, 0);
        }
        assert_true(pupil->wins == 0 && !pupil->passed);
        assert_true(pupil_go_on(pupil, &taking.error));
    }
    end(&taking);
}

TEST(marks_made_while_choosing_a_side_stay_and_are_no_aid)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "pass: nim 5 6 9\nwins: 1\n");
    assert_true(pencil_cut(&pupil->game.pencil, (PencilPoint){0}, 4));
    learner_act(taking.session.solver, pupil);
    assert_int_equal(pencil_cut_height(&pupil->game.pencil, (PencilPoint){0}), 4);
    learner_play(pupil, PLAYER_PERFECT);
    assert_true(pupil->passed);
    end(&taking);
}

TEST(without_a_test_no_step_may_be_skipped_or_missed)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "choose: nim 1\nsay:\ntext: a\n");
    assert_true(pupil_seek(pupil, 1, &taking.error));
    assert_false(pupil->passed);
    for (size_t side = 2; side-- > 0;) {
        assert_true(pupil_seek(pupil, 0, &taking.error));
        answer(&taking, (Number)side);
        assert_int_equal(pupil->passed, side == ANSWER_WINS);
    }
    end(&taking);
}

TEST(a_stage_reopens_where_it_was_left_until_it_is_passed)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "play: nim 1\nplay: nim 2\npass: nim 1 2\nwins: 1\n");
    taking.lesson.stage = path_find("bash");
    assert_true(pupil_seek(pupil, 2, &taking.error));
    for (size_t step = 2, visit = 0; visit < 2; visit++, step = 0) {
        pupil_free(pupil);
        *pupil = pupil_make(&taking.lesson, &taking.session);
        assert_true(pupil_begin(pupil, &taking.error));
        assert_true(pupil->step == step && pupil->resumed == (step > 0));
        while (pupil->ask != ASK_NOTHING) {
            learner_act(taking.session.solver, pupil);
        }
    }
    end(&taking);
}

TEST(only_places_of_one_board_are_labelled_on_it)
{
    Taking taking;
    begin(&taking, HEAD "label: wythoff 0..3 0..3\nspot: auction max=3 bid=0..9 9\n"
                        "game: graph edges=b-a,c-b\nvalue: a; b; c\n"
                        "label: a; b c\nlabel: nim 0..3\nlabel: wythoff 1 2; wythoff 8 13\n"
                        "label: auction max=2 bid=1 4; auction max=3 bid=2 4\n"
                        "label: a; graph edges=b-a,c-a c\nlabel: wythoff 1e18 1e18\n");
    for (size_t i = 0; i < taking.lesson.steps.count; i++) {
        assert_int_equal(taking.lesson.steps.items[i].on_board, i < 3);
    }
    end(&taking);
}

TEST(an_unsafe_place_is_shown_to_be_so_by_a_move)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "game: wythoff\nlabel: 0..2 0..2\nask: 2 2\n");
    const char *const moves[] = {"A 1", "A 2", "A+B 2"};
    for (size_t i = 0; i < LENGTH(moves); i++) {
        Move made;
        assert_true(pupil_seek(pupil, 0, &taking.error));
        answer(&taking, ANSWER_WINS);
        assert_true(pupil->ask == ASK_SHOW && !pupil->ruling.has_move);
        assert_true(move_read(pupil_position(pupil), moves[i], &made, &taking.error));
        assert_true(pupil_answer_by_move(pupil, &made, &taking.error));
        assert_int_equal(pupil->done, i != 1);
    }
    assert_string_equal(text_string(&pupil->feedback),
                        "Yes, (2,2) is unsafe: the other player can go straight to (0,0).");
    end(&taking);
}

TEST(a_dispute_is_lost_from_the_side_that_was_claimed)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "game: bash max=2\nlabel: 6..7\n");
    for (size_t item = 0; item < 2; item++) {
        assert_false(pupil_may_play(pupil));
        answer(&taking, (Number)item);
        assert_true(pupil_may_play(pupil));
        pupil_play(pupil);
        assert_int_equal(driver_awaits_person(&pupil->game), item == ANSWER_WINS);
        learner_play(pupil, PLAYER_PERFECT);
        assert_int_equal(match_winner(&pupil->game.match), 1);
        assert_true(pupil_go_on(pupil, &taking.error));
        assert_true(pupil->ask == ASK_ANSWER && pupil->item == item);
        answer(&taking, 1 - (Number)item);
    }
    assert_true(pupil->done);
    end(&taking);
}

static const char *test_marks(Taking *taking, const char *names)
{
    assert_true(pupil_read_marks(&taking->pupil, names, &taking->error));
    assert_true(pupil_test_marks(&taking->pupil, &taking->error));
    return text_string(&taking->pupil.feedback);
}

TEST(wrong_and_missing_marks_are_refuted_in_turn)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "game: bash max=2\nspot: 0..9\nask: 4..9\n");
    assert_contains(test_marks(&taking, ""), "Mark one first");
    assert_false(pupil_read_marks(pupil, "6; 10", &taking.error));
    assert_contains(taking.error.message, "\"10\" is not among");
    test_marks(&taking, "5, 9");
    assert_true(pupil->ruling.has_move && pupil->ruling.move.picks[0].at == 2);
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(test_marks(&taking, ""), "Right so far. 1 more is hiding");
    assert_true(pupil->ask == ASK_MARK && !pupil->chart.cells.items[6].shown);
    test_marks(&taking, "");
    assert_int_equal(part_number(pupil_position(pupil)->parts.items, 0), 6);
    assert_true(pupil->mood == MOOD_WRONG && !pupil->ruling.has_move);
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_true(pupil->done && !pupil->passed);
    end(&taking);
}

TEST(marks_are_mended_by_the_pupil_and_reach_the_notebook)
{
    Taking taking;
    Pupil *const pupil =
        begin(&taking, HEAD "game: nim\nspot: 1 2; 3 2 1; 2 3; 4 4\nask: 1 2; 3 2 1; 2 3; 4 4\n");
    taking.lesson.stage = path_find("nim");
    test_marks(&taking, "1 2, 3 2 1, 2 3, 4,4");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_int_equal(pupil->ask, ASK_MARK);
    test_marks(&taking, "3 2 1; 4 4");
    assert_true(pupil->done);
    assert_int_equal(taking.session.progress.tallies[TALLY_SPOTTED].count, 2);
    assert_int_equal(progress_tallied(&taking.session.progress, TALLY_SPOTTED, "nim 1 2 3"), 1);
    end(&taking);
}

TEST(a_value_has_all_its_moves_marked_or_else_listed)
{
    Taking taking;
    const Pupil *const pupil = begin(&taking, HEAD "game: kayles\nvalue: 0..4\nask: 2; 4\n");
    assert_true(chart_has_reached(&pupil->chart));
    answer(&taking, 2);
    assert_false(chart_has_reached(&pupil->chart));
    Text moves = {0};
    pupil_word_moves(pupil, 80, &moves);
    assert_contains(text_string(&moves), "rows of 1 and 2");
    pupil_word_moves(pupil, 40, &moves);
    assert_contains(text_string(&moves), "1 2");
    text_free(&moves);
    end(&taking);
}

TEST(a_blunder_is_explained_on_what_it_left)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "win: nim 3 5\n");
    move(&taking, "B 1");
    learner_play(pupil, PLAYER_PERFECT);
    assert_true(pupil_explain_blunder(pupil, &taking.error));
    assert_true(pupil_is_shown_why(pupil) && pupil->why.wins);
    assert_int_equal(part_number(pupil_position(pupil)->parts.items, 1), 4);
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_false(pupil_is_shown_why(pupil));
    end(&taking);
}

static void expect_working(const Pupil *pupil, const char *rows)
{
    Text text = {0};
    assert_int_equal(pupil->why.blocks.count, 1);
    const Block *const table = pupil->why.blocks.items;
    for (size_t i = table->columns; i < table->cells.count; i++) {
        text_printf(&text, i % 2 == 0 ? "%s: " : "%s; ", table->cells.items[i].text);
    }
    assert_string_equal(text_string(&text), rows);
    text_free(&text);
}

TEST(a_mistake_is_answered_with_every_move_once)
{
    Taking taking;
    Pupil *const pupil =
        begin(&taking, HEAD "label: nim 2 2; nim 1 1\nvalue: paper 2x7\nlabel: nim 4 4\n");
    assert_contains(answer(&taking, ANSWER_WINS), "unsafe: heaps of 1 and 2; heaps of 0 and 2.");
    assert_string_equal(pupil->why.blocks.items[0].text,
                        "If they leave heaps of 1 and 2, you leave heaps of 1 and 1.");
    assert_string_equal(pupil->why.blocks.items[1].text,
                        "If they leave heaps of 0 and 2, you win at once.");
    answer(&taking, 1 - ANSWER_WINS);
    assert_int_equal(pupil->why.blocks.count, 0);
    assert_contains(answer(&taking, ANSWER_WINS), "something unsafe: heaps of 0 and 1.");
    assert_true(pupil_seek(pupil, 1, &taking.error));
    answer(&taking, 2);
    expect_working(pupil, "2x2 2x5: 0 xor 1 = 1; 2x3 2x4: 0 xor 1 = 1; ");
    assert_true(pupil_seek(pupil, 2, &taking.error));
    answer(&taking, ANSWER_WINS);
    expect_working(pupil, "3 4: 3 3; 2 4: 2 2; 1 4: 1 1; 0 4: 0 0; ");
    end(&taking);
}

TEST(squares_and_sums_are_named_without_notation)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "spot: wythoff 0..2 0..2\nspot: kiki 1..2x1..2\n"
                                             "spot: nim 1..2 + bash max=3 4..5\n"
                                             "label: graph edges=b-a b b\n");
    const char *const cases[][2] = {{"0 2", "(0,2) is unsafe"},
                                    {"1x2", "row 1, column 2 is unsafe"},
                                    {"1 + 4", "1 stone in Nim + 4 stones in Bash's game"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_contains(test_marks(&taking, cases[i][0]), cases[i][1]);
        assert_true(pupil_seek(pupil, i + 1, &taking.error));
    }
    assert_contains(answer(&taking, ANSWER_WINS), "safe to leave 2 tokens on b.");
    end(&taking);
}

TEST(blocks_are_drawn_after_a_miss_but_never_in_the_test)
{
    Taking taking;
    Pupil *const pupil =
        begin(&taking, HEAD "game: nim\ncut: 3\nfind: 3 4 5; 1 4 7\npass: 3 5 9\n");
    const Explanation *const page = &pupil->game.pencil.page;
    assert_true(pupil_seek(pupil, 1, &taking.error));
    assert_int_equal(page->marks.count, 0);
    move(&taking, "B 1");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_int_equal(pencil_cut_height(&pupil->game.pencil, (PencilPoint){.item = 1}), 4);
    move(&taking, "A 2");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_int_equal(page->marks.count, 0);
    assert_true(pupil_seek(pupil, 2, &taking.error));
    assert_contains(finish_game(pupil, PLAYER_RANDOM, 0), "slipped away");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_int_equal(page->marks.count, 0);
    end(&taking);
}

TEST(the_computer_gives_up_only_against_a_kept_mirror)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "win: nim 9 9\nwin: misere nim 9 9\nwin: nim 9 9\n");
    for (size_t step = 0; step < 3; step++) {
        assert_true(pupil_seek(pupil, step, &taking.error));
        for (int round = 0; round < 3; round++) {
            assert_int_equal(pupil->ask, ASK_PLAY);
            move(&taking, "A 1");
            move(&taking, step == 2 && round == 0 ? "B 2" : "B 1");
        }
        assert_int_equal(pupil->done, step == 0);
    }
    end(&taking);
}

static const char *cut(Taking *taking, Number heap, const char *sizes)
{
    assert_true(pencil_read_blocks(&taking->pupil.game.pencil, (PencilPoint){.item = heap}, sizes,
                                   &taking->error));
    pupil_test_cuts(&taking->pupil);
    return text_string(&taking->pupil.feedback);
}

TEST(heaps_are_cut_in_any_order_and_then_paired)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "cut: nim 7 6; bash max=3 9; fibonacci 12\n");
    assert_contains(cut(&taking, 0, "4 3"), "heap of 7, a block of 3 does not belong");
    assert_contains(cut(&taking, 0, "4"), "heap of 7 needs more");
    assert_contains(cut(&taking, 0, "1 4"), "heap of 6 needs more");
    assert_contains(cut(&taking, 1, "2 2 2"), "a larger block than that 2 fits");
    cut(&taking, 1, "2 4");
    for (Number size = 2; size <= 4; size += 2) {
        assert_int_equal(pupil->ask, ASK_PAIR);
        assert_true(pencil_pair_size(&pupil->game.pencil, size));
        pupil_follow_pairs(pupil);
    }
    assert_string_equal(text_string(&pupil->feedback), "Left without a twin: 1.");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(cut(&taking, 0, "4 4"), "The blocks: 4, 4. Left over: 1.");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(cut(&taking, 0, "5 5 2"), "a larger block");
    cut(&taking, 0, "8 3 1");
    assert_true(pupil->passed);
    end(&taking);
}

TEST(values_stay_on_their_board_until_the_test)
{
    Taking taking;
    Pupil *const pupil = begin(&taking, HEAD "game: graph edges=b-a,c-b,c-a\nvalue: a; b; c\n"
                                             "find: b c\nfind: graph edges=b-a b\npass: b c\n");
    for (size_t step = 0; step < taking.lesson.steps.count; step++) {
        Text marks = {0};
        assert_true(pupil_seek(pupil, step, &taking.error));
        pencil_word(&pupil->game.pencil, &marks);
        assert_int_equal(strstr(text_string(&marks), "c is marked with the value 2") != NULL,
                         step == 1);
        text_free(&marks);
    }
    end(&taking);
}

static void assert_rule_line(const Step *step, const char *expected)
{
    Text words = {0};
    position_word_title(&step->cases.cells.items->position, &words);
    text_add(&words, ": ");
    position_word_rule_and_goal(&step->cases.cells.items->position, &words);
    assert_string_equal(words.bytes, expected);
    text_free(&words);
}

TEST(the_fourth_version_has_a_teachers_own_words)
{
    Solver *const solver = solver_new();
    Lesson lesson = read_sample("tests/formats/lesson-4.txt", solver);
    const Step *const steps = lesson.steps.items;
    assert_string_equal(step_title(&steps[0]), "A first game");
    assert_string_equal(words_text(steps[0].notes.items), "Whoever starts loses.");
    assert_string_equal(words_text(lesson.notes.items), "Bring sweets.");
    assert_int_equal(steps[0].lineup, LINEUP_TEAMS);
    assert_int_equal(lesson_minutes(&lesson), 15);
    assert_rule_line(&steps[4],
                     "The sweet jar: Eat 1 or 2 sweets. Whoever eats the last one wins.");
    assert_rule_line(&steps[9], "Bash's game: Take 1 to 3 stones from one heap. Whoever takes the "
                                "last stone wins.");
    i18n_set_language(LANGUAGE_CHINESE);
    assert_rule_line(&steps[0], "糖果罐: 每次吃 1 或 2 颗糖，谁吃到最后一颗谁赢。");
    i18n_set_language(LANGUAGE_ENGLISH);
    pass_and_free(&lesson, solver);
}

TEST(a_games_own_words_reach_its_deals)
{
    Taking taking;
    const Pupil *const pupil = begin(&taking, HEAD "game: bash\ngame rule: Mine.\npass:\n");
    assert_true(position_has_own_rule(pupil_position(pupil)));
    end(&taking);
}

TEST(a_number_above_nine_or_a_choice_can_be_asked_for)
{
    Taking taking;
    Pupil *const pupil =
        begin(&taking, HEAD "value: nim 25\nquestion:\ntext: Q\nanswer: 27\n"
                            "answer: １e3\nquestion:\ntext: Q\nwrong: a\nright: b\n");
    assert_true(step_takes_number(pupil_step(pupil)));
    assert_contains(answer(&taking, 12), "The values that its moves reach: 0 to 24.");
    assert_contains(answer(&taking, 25), "Yes, nim 25 is worth 25.");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_false(pupil_may_be_shown(pupil));
    assert_contains(answer(&taking, 28), "No");
    assert_contains(answer(&taking, 1000), "Yes");
    assert_true(pupil_go_on(pupil, &taking.error));
    assert_contains(answer(&taking, 0), "No");
    assert_true(pupil_may_be_shown(pupil));
    pupil_show_answer(pupil);
    assert_string_equal(text_string(&pupil->feedback), "The answer: b");
    assert_true(pupil->done && !pupil->passed);
    end(&taking);
}

TEST(a_teachers_own_lines_are_checked)
{
    static const char *const cases[][2] = {
        {HEAD "question:\ntext: Q\n", "line 3: A question needs either"},
        {HEAD "question:\ntext: Q\nright: a\n", "line 3: A question needs either"},
        {HEAD "question:\ntext: Q\nanswer: 1\nwrong: a\n", "line 3: A question needs either"},
        {HEAD "question:\nanswer: 1\n", "give it a \"text:\" line"},
        {HEAD "question:\ntext: Q\nanswer: yes\n", "line 5: \"yes\" is not a whole number. For"},
        {HEAD "question:\ntext: Q\nanswer: {safe nim 3 | 3}\n", "line 5: The text calls"},
        {HEAD "play: nim 3\nteacher: {safe nim 3}\n", "line 4: The text calls"},
        {HEAD "say:\ntext: ｛1，2｝ ｛safe nim 3｜三颗｝\n",
         "line 4: The text calls \"nim 3\" safe"},
        {HEAD "play: nim 3\nplayers: owls\n", "should be one of: class, teams"},
        {HEAD "find: nim 3\nplayers: teams\n", "does not belong in a \"find:\" step"},
        {HEAD "game title: Sweets\n", "must come after a \"game:\" line"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Lesson lesson;
        Error error;
        assert_false(read_bytes(cases[i][0], strlen(cases[i][0]), &lesson, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_opens_and_can_be_passed),
        cmocka_unit_test(the_third_version_carries_its_rules_and_can_be_passed),
        cmocka_unit_test(the_second_version_has_every_step_in_its_phase),
        cmocka_unit_test(the_fourth_version_has_a_teachers_own_words),
        cmocka_unit_test(a_games_own_words_reach_its_deals),
        cmocka_unit_test(a_number_above_nine_or_a_choice_can_be_asked_for),
        cmocka_unit_test(a_teachers_own_lines_are_checked),
        cmocka_unit_test(files_read_as_people_save_them),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(errors_name_the_line_and_the_cause),
        cmocka_unit_test(a_lesson_past_its_limit_is_refused),
        cmocka_unit_test(a_wrong_label_meets_its_refutation),
        cmocka_unit_test(a_wrong_rule_meets_a_counterexample),
        cmocka_unit_test(any_winning_move_is_accepted_and_a_wrong_one_is_punished),
        cmocka_unit_test(a_wrong_move_is_told_its_cause),
        cmocka_unit_test(only_unaided_wins_pass),
        cmocka_unit_test(a_test_needs_its_wins_in_a_row),
        cmocka_unit_test(marks_made_while_choosing_a_side_stay_and_are_no_aid),
        cmocka_unit_test(without_a_test_no_step_may_be_skipped_or_missed),
        cmocka_unit_test(a_stage_reopens_where_it_was_left_until_it_is_passed),
        cmocka_unit_test(only_places_of_one_board_are_labelled_on_it),
        cmocka_unit_test(an_unsafe_place_is_shown_to_be_so_by_a_move),
        cmocka_unit_test(a_mistake_is_answered_with_every_move_once),
        cmocka_unit_test(squares_and_sums_are_named_without_notation),
        cmocka_unit_test(blocks_are_drawn_after_a_miss_but_never_in_the_test),
        cmocka_unit_test(the_computer_gives_up_only_against_a_kept_mirror),
        cmocka_unit_test(a_dispute_is_lost_from_the_side_that_was_claimed),
        cmocka_unit_test(wrong_and_missing_marks_are_refuted_in_turn),
        cmocka_unit_test(marks_are_mended_by_the_pupil_and_reach_the_notebook),
        cmocka_unit_test(a_value_has_all_its_moves_marked_or_else_listed),
        cmocka_unit_test(a_blunder_is_explained_on_what_it_left),
        cmocka_unit_test(heaps_are_cut_in_any_order_and_then_paired),
        cmocka_unit_test(values_stay_on_their_board_until_the_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
