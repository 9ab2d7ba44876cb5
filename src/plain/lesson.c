#include "plain/lesson.h"

#include "learn/cutting.h"
#include "learn/pupil_answer.h"
#include "learn/pupil_game.h"
#include "learn/spotting.h"
#include "plain/output.h"
#include "plain/pencil.h"
#include "plain/print.h"
#include "plain/turn.h"
#include "play/pencil_text.h"

#include <limits.h>
#include <string.h>

#define WORDS_FOR_SHOW NC_("typed", "show")

enum {
    SHORTEST_RANGE = 3
};

/* A pupil, and what has been printed for them so far. */
typedef struct {
    Prompt *prompt;
    Pupil pupil;
    HomeworkFile *report; /* or NULL */
    const Prose *prose;
    size_t games;         /* the driver's count, when a board was last introduced */
    const Ruleset *rules; /* those that were last given, */
    const Byname *byname; /* and in whose words */
    bool passed;
} Tutor;

typedef bool (*CellTest)(const ChartCell *cell);

static bool is_hidden(const ChartCell *cell)
{
    return cell->shown == 0;
}

static bool is_pencilled(const ChartCell *cell)
{
    return cell->guess == GUESS_PENCILLED;
}

/* Whether a cell counts on by one from the last, along a grid's row or a line of plain numbers. */
static bool counts_on(const Chart *chart, size_t index)
{
    const ChartCell *const cell = &chart->cells.items[index];
    const ChartCell *const last = cell - 1;
    return chart->columns > 0
               ? cell->up == last->up && cell->across == last->across + 1
               : cell->up == last->up + 1 && strcmp(cell->name, NUMERAL(cell->up)) == 0;
}

/* Prints the names of the cells that pass the test, if any do. The format takes them as a list. */
static void print_cells(const char *format, const Chart *chart, CellTest test)
{
    const ChartCell *const cells = chart->cells.items;
    Text list = {0};
    for (size_t i = 0; i < chart->cells.count; i++) {
        if (!test(&cells[i])) {
            continue;
        }
        size_t end = i + 1;
        while (end < chart->cells.count && test(&cells[end]) && counts_on(chart, end)) {
            end++;
        }
        text_add(&list, list.length > 0 ? C_("between positions", "; ") : "");
        if (end - i >= SHORTEST_RANGE) {
            text_printf(&list, C_("a range of positions", "%s to %s"), cells[i].name,
                        cells[end - 1].name);
            i = end - 1;
        } else {
            text_add(&list, cells[i].name);
        }
    }
    if (list.length > 0) {
        output_line(format, text_string(&list));
    }
    text_free(&list);
}

static void print_values(const Chart *chart)
{
    Text line = {0};
    for (size_t i = 0; i < chart->cells.count; i++) {
        const ChartCell *const cell = &chart->cells.items[i];
        if (cell->shown) {
            text_printf(&line, "%s%s: %s", line.length > 0 ? "; " : "", cell->name,
                        NUMERAL(cell->entry.value));
        }
    }
    if (line.length > 0) {
        output_line(_("Known so far: %s"), text_string(&line));
    }
    text_free(&line);
}

static bool is_known_unsafe(const ChartCell *cell)
{
    return cell->shown > 0 && chart_cell_wins(cell);
}

/* A grid has too many unsafe cases to read out. */
static void print_chart(const Pupil *pupil)
{
    const Chart *const chart = &pupil->chart;
    if (pupil_step(pupil)->kind == STEP_VALUE) {
        print_values(chart);
    } else if (chart->columns > 0) {
        print_cells(_("Safe so far: %s. The others so far are unsafe."), chart,
                    chart_cell_is_known_safe);
    } else {
        print_cells(_("Safe so far: %s"), chart, chart_cell_is_known_safe);
        print_cells(_("Unsafe so far: %s"), chart, is_known_unsafe);
    }
}

/* The blocks that a screen draws on each known case of several heaps, as it is looked at. */
static void print_blocks(Pupil *pupil)
{
    for (size_t i = 0; pupil_has_cut(pupil) && i < pupil->chart.cells.count; i++) {
        const ChartCell *const cell = &pupil->chart.cells.items[i];
        if (cell->shown > 0 && position_piece_count(&cell->position) > 1) {
            Text blocks = {0};
            pupil_look_at(pupil, (int)i);
            pencil_word(&pupil->game.pencil, &blocks);
            output_line(chart_cell_wins(cell) ? _("%s, unsafe. %s") : _("%s, safe. %s"), cell->name,
                        text_string(&blocks));
            text_free(&blocks);
        }
    }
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
    if (tutor->rules != position->parts.items[0].rules || tutor->byname != position->byname) {
        tutor->rules = position->parts.items[0].rules;
        tutor->byname = position->byname;
        if (position->byname != NULL) {
            Text title = {0};
            position_word_title(position, &title);
            output_take_line(&title);
        }
        print_rules(position);
        print_details(position);
    }
    if (pupil->ask == ASK_PLAY || pupil->disputed || (pupil_is_shown_why(pupil) && !pupil->done)) {
        return;
    }
    if (step_has_chart(step)) {
        print_chart(pupil);
    }
    if (!step_has_chart(step) || (pupil->ask == ASK_ANSWER && step->kind != STEP_GUESS)) {
        print_board(position);
    }
}

/* Lines cannot draw a step's marks. Blocks that the pupil knows stand in, or else the working. */
static void print_marks(Pupil *pupil)
{
    if (pupil_step(pupil)->kind == STEP_WHY || !pupil_has_cut(pupil) ||
        !cutting_is_possible(pupil_position(pupil), &pupil->why)) {
        print_explanation(&pupil->why, LAYER_WORKING, LAYER_WORKING);
        return;
    }
    Pencil *const pencil = &pupil->game.pencil;
    cutting_copy(pencil, &pupil->why);
    for (Number size = 1; size <= CUTTING_MAX_STONES;) {
        size += !pencil_pair_size(pencil, size);
    }
    Text blocks = {0};
    pencil_word(pencil, &blocks);
    output_take_line(&blocks);
}

static void print_pass(const Pupil *pupil)
{
    const Lesson *const lesson = pupil->lesson;
    output_line(_("Lesson passed!"));
    if (lesson->secret.written.text != NULL) {
        output_line(_("The secret: %s"), words_text(&lesson->secret));
    }
    if (lesson->stage != NULL) {
        output_line(_("It is kept in your notebook. %s of %s secrets found."),
                    NUMERAL(path_count_found(&pupil->game.session->progress)),
                    NUMERAL(the_path()->count));
    }
}

static void print_page(Tutor *tutor)
{
    Pupil *const pupil = &tutor->pupil;
    const Step *const step = pupil_step(pupil);
    const Prose *const prose = pupil_prose(pupil);
    const bool fresh = tutor->prose != prose;
    tutor->prose = prose;
    if (fresh && prose == &step->before) {
        output_string("\n");
        output_line(_("Step %s of %s"), NUMERAL(pupil->step + 1),
                    NUMERAL(pupil->lesson->steps.count));
        const Phase phase = lesson_phase(pupil->lesson, pupil->step);
        if (pupil->step == 0 || phase != lesson_phase(pupil->lesson, pupil->step - 1)) {
            output_line("%s", pupil_word_phase(pupil));
        }
        if (step->title.written.text != NULL) {
            output_line("%s", step_title(step));
        }
    }
    for (size_t i = 0; fresh && i < prose->count; i++) {
        output_line("%s", words_text(&prose->items[i]));
    }
    if (fresh && pupil_word_marking(pupil) != NULL) {
        output_line("%s", pupil_word_marking(pupil));
    }
    if (fresh && !pupil->done && step->kind == STEP_PASS) {
        output_line(P_("To pass, win %s game with no hint and no undo.",
                       "To pass, win %s games in a row, in one sitting, with no hint and no undo.",
                       step->wins),
                    NUMERAL(step->wins));
    } else if (fresh && !pupil->done && (step->kind == STEP_SPOT || step->kind == STEP_GUESS)) {
        print_blocks(pupil);
    }
    introduce_board(tutor);
    if (fresh && (step->kind == STEP_MARK || step->kind == STEP_WHY)) {
        print_marks(pupil);
    }
    if (pupil->passed && !tutor->passed) {
        tutor->passed = true;
        print_pass(pupil);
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
    if (step_has_chart(pupil_step(pupil))) {
        print_explanation(&pupil->why, LAYER_WORKING, LAYER_WORKING);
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
        output_line(_("Type pencil to make marks of your own."));
    }
    output_line(_("At any time you can type skip, back, help or quit."));
}

/* Questions. */

static void ask_for_answer(const Pupil *pupil)
{
    const Step *const step = pupil_step(pupil);
    Text question = {0};
    if (step->kind != STEP_GUESS && pupil_position(pupil)->parts.count > 0) {
        print_position(pupil_position(pupil));
    }
    pupil_word_moves(pupil, INT_MAX, &question);
    if (question.length > 0) {
        output_line("%s", text_string(&question));
        text_truncate(&question, 0);
    }
    step_word_question(step, pupil->item, &question);
    output_take_line(&question);
    for (size_t i = 0; i < step_answer_count(step) && step->kind != STEP_VALUE; i++) {
        output_line("  %s. %s", NUMERAL(step_first_digit(step) + i), step_answer_words(step, i));
    }
}

/* A label may also be what it is for the player to move. */
static bool is_heard_in_words(const Prompt *prompt, const Step *step, size_t answer)
{
    const char *const outcome =
        answer == ANSWER_WINS ? C_("in a lesson", "win") : C_("in a lesson", "loss");
    return prompt_heard_exactly(prompt, step_answer_words(step, answer)) ||
           (step->kind == STEP_LABEL && prompt_heard_exactly(prompt, outcome));
}

/* A choice's digit comes before another's words, which may be a number too. */
static bool read_answer(const Prompt *prompt, const Step *step, Number *answer, Error *error)
{
    if (step_takes_number(step)) {
        return number_parse_typed(text_string(&prompt->line), answer, error);
    }
    const size_t first = step_first_digit(step);
    const size_t count = step_answer_count(step);
    size_t by_digit = 0;
    size_t by_words = 0;
    while (by_digit < count && !prompt_heard_exactly(prompt, NUMERAL(first + by_digit))) {
        by_digit++;
    }
    while (by_words < count && !is_heard_in_words(prompt, step, by_words)) {
        by_words++;
    }
    *answer = (Number)(by_digit < count ? by_digit : by_words);
    return *answer < (Number)count || FAIL(error, _("Type a number from %s to %s."), NUMERAL(first),
                                           NUMERAL(first + count - 1));
}

static bool hear_answer(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    Number answer = 0;
    Error fault;
    bool marked = true;
    if (pupil_may_be_shown(pupil) && prompt_heard(tutor->prompt, WORDS_FOR_SHOW)) {
        pupil_show_answer(pupil);
    } else if (read_answer(tutor->prompt, pupil_step(pupil), &answer, &fault)) {
        /* With no board to move on, the move is shown and not asked for. */
        marked = pupil_answer(pupil, answer, error) &&
                 (pupil->ask != ASK_SHOW || pupil_show_move(pupil, error));
    } else {
        output_line("%s", fault.message);
        return true;
    }
    print_feedback(pupil);
    if (pupil_may_be_shown(pupil)) {
        output_line(_("To be told the answer, type show."));
    }
    return marked;
}

static void ask_for_marks(const Pupil *pupil)
{
    Text line = {0};
    print_cells(_("The rest: %s"), &pupil->chart, is_hidden);
    print_cells(_("Still marked, and not tested yet: %s"), &pupil->chart, is_pencilled);
    step_word_question(pupil_step(pupil), pupil->item, &line);
    text_add_sentence(
        &line, spotting_count_pencilled(&pupil->chart) > 0
                   ? _("Type a new list in place of those marks, or an empty line to test them.")
                   : _("Type them, parted by semicolons, or an empty line for no more."));
    output_take_line(&line);
}

static bool hear_marks(Tutor *tutor, Error *error)
{
    Error fault;
    if (!pupil_read_marks(&tutor->pupil, text_string(&tutor->prompt->line), &fault)) {
        output_line("%s", fault.message);
        return true;
    }
    const bool tested = pupil_test_marks(&tutor->pupil, error);
    print_feedback(&tutor->pupil);
    return tested;
}

/* The first that is not yet cut rightly; if none needs a cut, the first of all. */
static PencilPoint heap_to_cut(const Pupil *pupil)
{
    CuttingFault fault;
    return cutting_find_fault(&pupil->game.pencil, &pupil->why, &fault) ? fault.heap
                                                                        : (PencilPoint){0};
}

static void ask_for_cuts(const Pupil *pupil)
{
    output_line(_("Cut the heap of %s: type the sizes of its blocks, or \"show\"."),
                NUMERAL(pencil_heap_size(&pupil->game.pencil, heap_to_cut(pupil))));
}

static void hear_cuts(Tutor *tutor)
{
    Pupil *const pupil = &tutor->pupil;
    const PencilPoint heap = heap_to_cut(pupil);
    Error fault;
    if (prompt_heard(tutor->prompt, WORDS_FOR_SHOW)) {
        pupil_show_cuts(pupil);
    } else if (pencil_read_blocks(&pupil->game.pencil, heap, text_string(&tutor->prompt->line),
                                  &fault)) {
        pupil_test_cuts(pupil);
    } else {
        output_line("%s", fault.message);
        return;
    }
    if (pupil->ask != ASK_CUT || heap_to_cut(pupil).item == heap.item) {
        print_feedback(pupil);
    }
}

static void ask_for_pair(const Pupil *pupil)
{
    Text blocks = {0};
    pencil_word(&pupil->game.pencil, &blocks);
    output_take_line(&blocks);
    output_line(_("Type a size, to pair off two blocks of it."));
}

static void hear_pair(Tutor *tutor)
{
    Pupil *const pupil = &tutor->pupil;
    Number size = 0;
    Error fault;
    if (!number_parse_typed(text_string(&tutor->prompt->line), &size, &fault)) {
        output_line("%s", fault.message);
    } else if (!pencil_pair_size(&pupil->game.pencil, size)) {
        output_line(_("There are no two blocks of %s left to pair."), NUMERAL(size));
    }
    pupil_follow_pairs(pupil);
    if (pupil->ask != ASK_PAIR) {
        print_feedback(pupil);
    }
}

/* Turns. */

/* Once the rule has been taught, a miss is explained without being asked. */
static bool follow_game(Pupil *pupil, Error *error)
{
    const bool followed = pupil_follow_game(pupil, error);
    if (pupil->ask != ASK_PLAY) {
        print_feedback(pupil);
    }
    if (!followed || pupil->blunder == 0 || lesson_phase(pupil->lesson, pupil->step) != PHASE_WHY) {
        return followed;
    }
    const bool explained = pupil_explain_blunder(pupil, error);
    print_feedback(pupil);
    print_board(pupil_position(pupil));
    print_explanation(&pupil->why, LAYER_IDEA, LAYER_WORKING);
    output_line(_("Now back to your own seat, to try again."));
    return explained;
}

static bool hear_turn(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    const bool counted = pupil_word_practice(pupil) == NULL;
    turn_obey(tutor->prompt, &pupil->game);
    if (counted && pupil_word_practice(pupil) != NULL) {
        output_line("%s", pupil_word_practice(pupil));
    }
    return follow_game(pupil, error);
}

/* After a refuted mark, going on may finish the step. */
static bool go_on(Pupil *pupil, Error *error)
{
    const bool was_spotting = pupil_step(pupil)->kind == STEP_SPOT && !pupil->done;
    const bool gone = pupil_go_on(pupil, error);
    if (was_spotting) {
        print_feedback(pupil);
    }
    return gone;
}

static bool hear(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    switch (pupil->ask) {
    case ASK_ANSWER:
        return hear_answer(tutor, error);
    case ASK_MARK:
        return hear_marks(tutor, error);
    case ASK_CUT:
        hear_cuts(tutor);
        return true;
    case ASK_PAIR:
        hear_pair(tutor);
        return true;
    case ASK_PLAY:
        return hear_turn(tutor, error);
    default:
        if (tutor->prompt->line.length > 0) {
            output_line(_("No answer was asked for yet, so that was not taken as one."));
        }
        return go_on(pupil, error);
    }
}

static bool seek(Tutor *tutor, size_t step, Error *error)
{
    tutor->prose = NULL;
    return pupil_seek(&tutor->pupil, step, error);
}

static bool begin(Tutor *tutor, Error *error)
{
    tutor->prose = NULL;
    const bool begun = pupil_begin(&tutor->pupil, error);
    if (tutor->pupil.resumed) {
        output_line(_("You left off here. Type begin to start over."));
    }
    return begun;
}

/* It is a command and no question, so that a script's answers still meet their own questions. */
static bool is_name_heard(const Tutor *tutor)
{
    return tutor->report != NULL && homework_file_is_offered(tutor->report) &&
           prompt_heard_opening(tutor->prompt, strcspn(text_string(&tutor->prompt->line), " :"),
                                NC_("typed", "name"));
}

static bool hear_name(Tutor *tutor, Error *error)
{
    const char *name = text_string(&tutor->prompt->line);
    name += strcspn(name, " :");
    Error fault;
    if (!homework_file_open(tutor->report, name + strspn(name, " :"), NULL,
                            pupil_solver(&tutor->pupil), &fault)) {
        output_line("%s", fault.message);
        return true;
    }
    Text place = {0};
    homework_file_word_place(tutor->report, &place);
    output_take_line(&place);
    return !pupil_is_behind_homework(&tutor->pupil) || begin(tutor, error);
}

static bool obey(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    const bool skips = prompt_heard(tutor->prompt, NC_("typed", "skip"));
    if (prompt_heard(tutor->prompt, WORDS_FOR_HELP)) {
        print_help(pupil);
    } else if (skips && !pupil_may_skip(pupil)) {
        output_line(_("This step cannot be skipped."));
    } else if (skips || prompt_heard(tutor->prompt, NC_("typed", "back"))) {
        return seek(tutor, skips ? pupil->step + 1 : MAX(pupil->step, 1) - 1, error);
    } else if (prompt_heard(tutor->prompt, NC_("typed", "begin"))) {
        return seek(tutor, 0, error);
    } else if (pupil_may_play(pupil) && prompt_heard(tutor->prompt, NC_("typed", "play"))) {
        pupil_play(pupil);
        if (pupil->plays_out) {
            output_line("%s", pupil_word_dispute(pupil));
        }
    } else if (pupil->ask != ASK_ANSWER || pupil_position(pupil)->parts.count == 0 ||
               !plain_pencil(tutor->prompt, &pupil->game.pencil)) {
        return hear(tutor, error);
    }
    return true;
}

static bool ask(Tutor *tutor)
{
    static void (*const questions[ASK_NOTHING])(const Pupil *) = {
        [ASK_ANSWER] = ask_for_answer,
        [ASK_MARK] = ask_for_marks,
        [ASK_CUT] = ask_for_cuts,
        [ASK_PAIR] = ask_for_pair,
    };
    const Pupil *const pupil = &tutor->pupil;
    if (pupil->ask == ASK_PLAY) {
        return turn_ask(tutor->prompt, &pupil->game);
    }
    if (pupil_may_play(pupil)) {
        output_line("%s", pupil->disputed ? _("Not convinced? Type play to play it out.")
                                          : _("Type play to try again."));
    }
    if (pupil->ask == ASK_READ) {
        return prompt_ask(tutor->prompt, _("press Enter> "));
    }
    questions[pupil->ask](pupil);
    return prompt_ask(tutor->prompt, _("your answer> "));
}

/* Lines stay on the page, so they wait only between steps, and where marks are disputed. */
static bool waits(const Pupil *pupil)
{
    return pupil->done ? pupil->step + 1 < pupil->lesson->steps.count
                       : pupil_step(pupil)->kind == STEP_SPOT && pupil_may_play(pupil);
}

static bool take_turn(Tutor *tutor, Error *error)
{
    Pupil *const pupil = &tutor->pupil;
    if (pupil->ask == ASK_PLAY && !driver_awaits_person(&pupil->game)) {
        return turn_reply(&pupil->game, error) && follow_game(pupil, error);
    }
    if (pupil->ask == ASK_READ && !waits(pupil)) {
        return go_on(pupil, error);
    }
    return !ask(tutor) || (is_name_heard(tutor) ? hear_name : obey)(tutor, error);
}

bool plain_lesson(Prompt *prompt, const Lesson *lesson, HomeworkFile *report, Error *error)
{
    Tutor tutor = {
        .prompt = prompt, .pupil = pupil_make(lesson, prompt->session), .report = report};
    tutor.pupil.homework = report != NULL ? &report->homework : NULL;
    prompt_load(prompt);
    output_line("%s", words_text(&lesson->title));
    output_line(_("At any time you can type skip, back, help or quit."));
    if (report != NULL && homework_file_is_offered(report)) {
        output_line(_("Is this homework? To keep a report for your teacher, type name and then "
                      "your name."));
    }
    bool going = begin(&tutor, error);
    while (going && !prompt->leaving && tutor.pupil.ask != ASK_NOTHING) {
        print_page(&tutor);
        prompt_save(prompt);
        going = take_turn(&tutor, error);
        if (report != NULL) {
            homework_file_save(report);
        }
    }
    if (tutor.pupil.ask == ASK_NOTHING && report != NULL && report->homework.exercises.count > 0) {
        Text score = {0};
        homework_word_score(&report->homework, &score);
        output_take_line(&score);
    }
    if (tutor.pupil.ask == ASK_NOTHING && !tutor.pupil.passed) {
        output_line(_("That is the end. To pass, get every step right and skip none."));
    }
    pupil_free(&tutor.pupil);
    return going;
}
