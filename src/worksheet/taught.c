#include "worksheet/taught.h"

#include "solve/fair_deal.h"
#include "solve/tidy.h"

enum {
    MOST_QUESTIONS = 300,
    MOST_TESTED = 4, /* positions that stand for a test */
    TRIES_FOR_A_NEW_ONE = 30,
};

typedef struct {
    Worksheet *sheet;
    Solver *solver;
    const Lesson *lesson;
    Random random;
    Intern asked; /* the positions that the pupil has had to work out so far */
    bool has_asked;
    bool has_chart;
} Setter;

static void add_prose(Text *text, const Prose *prose)
{
    for (size_t i = 0; i < prose->count; i++) {
        paragraph_add(text, words_text(&prose->items[i]));
    }
}

static void add_labelled(Text *text, const char *label, const Words *words)
{
    if (words->written.text != NULL) {
        paragraph_add(text, label);
        text_add_sentence(text, "%s", words_text(words));
    }
}

static void add_notes(Text *text, const Prose *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        add_labelled(text, _("For the teacher:"), &notes->items[i]);
    }
}

static void draw_case(SheetQuestion *question, const Step *step)
{
    if (step->cases.cells.count > 0) {
        question->position = position_copy(&LIST_LAST(&step->cases.cells).position);
        question->drawn = true;
    }
}

/* Boxes say all that there is to a board of numbered places, but not where a graph's arrows go. */
static void draw_bare_board(SheetQuestion *question)
{
    Part *const part = &question->position.parts.items[0];
    if (part->rules->presentation.look.kind == SCENE_GRAPH) {
        part->numbers.count = 0;
        question->drawn = true;
    }
}

/* A box is not given if an earlier question asks for it. */
static void fill_chart(Setter *setter, SheetQuestion *question, const Step *step)
{
    const Chart *const cases = &step->cases;
    const bool asks_value = step->kind == STEP_VALUE;
    for (size_t i = 0; i < cases->cells.count; i++) {
        const ChartCell *const cell = &cases->cells.items[i];
        const size_t length = strlen(cell->notation);
        const bool given = cell->shown > 0 || step->kind == STEP_GUESS;
        uint32_t id = 0;
        question_add_box(question, cell, asks_value,
                         given && !intern_find(&setter->asked, cell->notation, length, &id));
        if (!given) {
            intern_add(&setter->asked, cell->notation, length);
        }
    }
    question->columns = (size_t)cases->columns;
    worksheet_explain_boxes(setter->sheet, cases, &LIST_LAST(&cases->cells), asks_value);
    if (step->on_board) {
        draw_bare_board(question);
    }
    setter->has_chart = true;
}

/* A guess goes by the charts before it, if there are any. */
static void ask_teachers_question(Setter *setter, SheetQuestion *question, const Step *step)
{
    question->kind = step->choices.count > 0 ? QUESTION_CHOICE : QUESTION_NUMBER;
    if (step->kind == STEP_QUESTION) {
        draw_case(question, step);
    } else if (!setter->has_chart) {
        fill_chart(setter, question, step);
    }
    if (step->kind == STEP_GUESS) {
        text_add(&question->words, question->words.length > 0 ? "\n" : "");
        step_word_question(step, 0, &question->words);
    }
    for (size_t i = 0; i < step->choices.count; i++) {
        const char *const words = step_answer_words(step, i);
        LIST_PUSH(&question->choices, memory_copy_string(words));
        paragraph_add(&question->answer, step->choices.items[i].right ? words : "");
    }
    for (size_t i = 0; i < step->numbers.count; i++) {
        text_printf(&question->answer, "%s%s", i > 0 ? " / " : "", NUMERAL(step->numbers.items[i]));
    }
}

/* Makes the last question one about that position. */
static bool ask_position(Setter *setter, const Step *step, const Position *position, Error *error)
{
    SheetQuestion *const question = &LIST_LAST(&setter->sheet->questions);
    const bool is_known_win = step->kind == STEP_FIND || step->cases.cells.count == 0;
    question->kind = step->kind == STEP_CHOOSE ? QUESTION_CHOICE
                     : is_known_win            ? QUESTION_MOVE
                                               : QUESTION_POSITION;
    position_is_new(&setter->asked, position);
    if (!worksheet_pose(setter->sheet, setter->solver, position, error)) {
        return false;
    }
    if (step->kind == STEP_CHOOSE) {
        LIST_PUSH(&question->choices, memory_copy_string(_("Go first.")));
        LIST_PUSH(&question->choices, memory_copy_string(_("Go second.")));
        text_add(&question->answer, question->why.wins ? _("Go first.") : _("Go second."));
    }
    return true;
}

/* One that has not been asked about, as far as there are any. */
static bool draw_lot(Setter *setter, const Step *step, Position *position, Error *error)
{
    const Chart *const cases = &step->cases;
    for (int tries = 1;; tries++) {
        if (cases->cells.count > 0) {
            const size_t lot = random_index(&setter->random, cases->cells.count);
            *position = position_copy(&cases->cells.items[lot].position);
        } else if (!deal_position(setter->solver, &step->blank, step->size, DEAL_FAIR,
                                  &setter->random, position, error)) {
            return false;
        }
        if (position_is_new(&setter->asked, position) || tries == TRIES_FOR_A_NEW_ONE) {
            lesson_name_game(setter->lesson, position);
            return true;
        }
        position_free(position);
    }
}

/* Several positions are numbered within the step, whose words then stand over them all. */
static bool ask_each(Setter *setter, const Step *step, size_t number, Error *error)
{
    const size_t cases = step->cases.cells.count;
    const size_t tested = MIN((size_t)step->wins, cases > 0 ? cases : SIZE_MAX);
    const size_t count = step->kind == STEP_PASS ? MIN(tested, (size_t)MOST_TESTED) : cases;
    if (setter->sheet->questions.count + count > MOST_QUESTIONS) {
        return FAIL_LIMIT(error, _("A worksheet has at most %s questions."),
                          NUMERAL(MOST_QUESTIONS));
    }
    bool asked = true;
    for (size_t i = 0; asked && i < count; i++) {
        Position lot = {0};
        if (count > 1) {
            worksheet_add(setter->sheet, QUESTION_WORDS, number, i + 1);
        }
        asked = step->kind == STEP_PASS
                    ? draw_lot(setter, step, &lot, error) && ask_position(setter, step, &lot, error)
                    : ask_position(setter, step, &step->cases.cells.items[i].position, error);
        position_free(&lot);
    }
    return asked;
}

/* Once there is something to find out, such words may tell it. */
static bool tell(Setter *setter, SheetQuestion *question, const Step *step, Error *error)
{
    if (setter->has_asked) {
        question->answer = question->words;
        question->words = (Text){0};
        question->sides = SIDE_KEY;
    }
    if (setter->has_asked && step->kind == STEP_WHY) {
        return worksheet_pose(setter->sheet, setter->solver, &step->cases.cells.items[0].position,
                              error);
    }
    draw_case(question, step);
    return true;
}

/* Whether its words are about the computer or the teams, which paper has not got. */
static bool speaks_of_players(const Step *step)
{
    return step->kind == STEP_WIN || step->kind == STEP_PASS ||
           (step->lineup != LINEUP_COUNT && step->lineup != LINEUP_CHALLENGE);
}

static bool fill_step(Setter *setter, const Step *step, size_t number, Error *error)
{
    SheetQuestion *const question = worksheet_add(setter->sheet, QUESTION_WORDS, number, 0);
    question->title = step->title.written.text != NULL ? step_title(step) : NULL;
    if (!speaks_of_players(step)) {
        add_prose(&question->words, &step->before);
    }
    if (step->kind == STEP_SAY || step->kind == STEP_MARK || step->kind == STEP_WHY) {
        return tell(setter, question, step, error);
    }
    setter->has_asked = true;
    if (step->kind == STEP_GUESS || step->kind == STEP_QUESTION) {
        ask_teachers_question(setter, question, step);
    } else if (step_has_chart(step)) {
        question->kind = QUESTION_CHART;
        fill_chart(setter, question, step);
    } else {
        return ask_each(setter, step, number, error);
    }
    return true;
}

/* Mere words are left off a side on which they have nothing to say. */
static void drop_empty_sides(SheetQuestion *question)
{
    if (question->kind == QUESTION_WORDS && question->title == NULL &&
        question->words.length == 0 && !question->drawn) {
        question->sides &= ~(unsigned)SIDE_QUESTIONS;
    }
    if (question->kind == QUESTION_WORDS && question->answer.length == 0 &&
        question->remarks.length == 0 && question->why.blocks.count == 0) {
        question->sides &= ~(unsigned)SIDE_KEY;
    }
}

bool worksheet_teach(Worksheet *sheet, Solver *solver, const Lesson *lesson, Error *error)
{
    Setter setter = {.sheet = sheet, .solver = solver, .lesson = lesson};
    text_set(&sheet->title, words_text(&lesson->title));
    sheet->is_in_order = true;
    sheet->instructions = _("The other player never errs. Unless you are asked who should start, "
                            "it is your turn.");
    SheetQuestion *const preface = worksheet_add(sheet, QUESTION_WORDS, 0, 0);
    add_labelled(&preface->answer, _("The secret:"), &lesson->secret);
    add_notes(&preface->answer, &lesson->notes);
    drop_empty_sides(preface);
    bool made = true;
    for (size_t i = 0; made && i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        const size_t first = sheet->questions.count;
        made = fill_step(&setter, step, i + 1, error);
        add_prose(&sheet->questions.items[first].remarks, &step->after);
        add_notes(&sheet->questions.items[first].remarks, &step->notes);
        drop_empty_sides(&sheet->questions.items[first]);
    }
    intern_free(&setter.asked);
    return made;
}
