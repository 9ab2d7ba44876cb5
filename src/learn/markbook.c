#include "learn/markbook.h"

#include "play/phrase.h"
#include "rules/move_text.h"
#include "rules/notation.h"

#include <string.h>

static void word_case(const ChartCell *one, Text *text)
{
    (phrase_is_exact(&one->position) ? phrase_position : notation_write)(&one->position, text);
}

static void word_question(const Step *step, size_t item, Text *text)
{
    if (step->kind == STEP_QUESTION) {
        text_add(text, words_text(&step->before.items[0]));
    } else if (step_asks_each_case(step)) {
        Text position = {0};
        word_case(&step->cases.cells.items[item], &position);
        text_printf(text, C_("a step and its position", "%s (%s)"), step_kind_title(step->kind),
                    text_string(&position));
        text_free(&position);
    } else {
        text_add(text, step_title(step));
    }
}

static void word_given(const Step *step, Number given, Text *text)
{
    text_add(text,
             step_answer_is_number(step) ? NUMERAL(given) : step_answer_words(step, (size_t)given));
}

static void list_case(const ChartCell *one, Text *list)
{
    text_add(list, list->length > 0 ? C_("between positions", "; ") : "");
    text_add(list, one->name);
}

static bool word_key(const Step *step, size_t item, Solver *solver, Text *text, Error *error)
{
    const ChartCell *const cells = step->cases.cells.items;
    if (step->kind == STEP_FIND) {
        Move move;
        if (!solver_first_win(solver, &cells[item].position, &move, error)) {
            return false;
        }
        move_word(&cells[item].position, &move, NULL, text);
    } else if (step->kind == STEP_SPOT) {
        for (size_t i = 0; i < step->cases.cells.count; i++) {
            if (!cells[i].shown && chart_cell_is_safe(&cells[i])) {
                list_case(&cells[i], text);
            }
        }
    } else if (!step_is_game(step)) {
        word_given(step, step_right_answer(step, item), text);
    }
    return true;
}

bool markbook_open(Markbook *book, const Lesson *lesson, Solver *solver, Error *error)
{
    *book = (Markbook){0};
    Homework blank = homework_make(lesson);
    bool opened = true;
    for (size_t i = 0; opened && i < blank.exercises.count; i++) {
        const Exercise *const exercise = &blank.exercises.items[i];
        const Step *const step = &lesson->steps.items[exercise->step];
        Text words = {0};
        Text key = {0};
        word_question(step, exercise->item, &words);
        opened = word_key(step, exercise->item, solver, &key, error);
        LIST_PUSH(&book->questions, (MarkbookQuestion){.label = exercise_label(
                                                           lesson, exercise->step, exercise->item),
                                                       .kind = step->kind,
                                                       .words = text_take(&words),
                                                       .key = text_take(&key)});
    }
    homework_free(&blank);
    return opened;
}

void markbook_free(Markbook *book)
{
    for (size_t i = 0; i < book->questions.count; i++) {
        free(book->questions.items[i].words);
        free(book->questions.items[i].key);
    }
    for (size_t i = 0; i < book->pupils.count; i++) {
        free(book->pupils.items[i].cells);
    }
    for (size_t i = 0; i < book->slips.count; i++) {
        free(book->slips.items[i].words);
    }
    free(book->questions.items);
    free(book->pupils.items);
    free(book->slips.items);
    free(book->missed.items);
}

/* The wrong marks, which show a wrong rule together; or else the first that is missing. */
static void word_marks(const Step *step, const Numbers *marked, Text *text)
{
    const ChartCell *const cells = step->cases.cells.items;
    Text wrong = {0};
    for (size_t i = 0; i < marked->count; i++) {
        if (chart_cell_wins(&cells[marked->items[i]])) {
            list_case(&cells[marked->items[i]], &wrong);
        }
    }
    if (wrong.length > 0) {
        text_printf(text, _("marked %s as safe"), EXCERPT(wrong.bytes));
        text_free(&wrong);
        return;
    }
    size_t missing = 0;
    for (size_t found = 0;; missing++) {
        if (found < marked->count && marked->items[found] == (Number)missing) {
            found++;
        } else if (!cells[missing].shown && chart_cell_is_safe(&cells[missing])) {
            break;
        }
    }
    text_printf(text, _("did not mark %s"), cells[missing].name);
}

/* Pupils are dealt different games, so a game's fault is told only by its kind. */
static void word_slip(const Step *step, const Attempt *attempt, Text *text)
{
    const Match *const game = &attempt->game;
    if (attempt->score == SCORE_RIGHT) {
        text_add(text, _("needed a hint or an undo"));
    } else if (step->kind == STEP_FIND) {
        move_word(&game->start, &game->turns.items[0].move, NULL, text);
    } else if (step_is_game(step)) {
        text_add(text, game->resigned != SEAT_NONE ? _("resigned")
                       : game->cursor == 0         ? _("chose the losing side")
                                                   : _("threw a won game away"));
    } else if (step->kind == STEP_SPOT) {
        word_marks(step, &attempt->given, text);
    } else if (step->kind == STEP_LABEL) {
        text_printf(text,
                    attempt->given.items[0] == ANSWER_WINS ? _("marked %s as unsafe")
                                                           : _("marked %s as safe"),
                    step->cases.cells.items[attempt->item].name);
    } else {
        word_given(step, attempt->given.items[0], text);
    }
}

static void add_slip(Markbook *book, size_t question, const Step *step, const Attempt *attempt)
{
    Text words = {0};
    word_slip(step, attempt, &words);
    LIST_PUSH(&book->slips, (MarkbookSlip){question, text_take(&words), attempt->cause, 1,
                                           step->kind == STEP_LABEL || step->kind == STEP_CHOOSE});
}

void markbook_add(Markbook *book, const Homework *homework, const char *file)
{
    MarkbookPupil pupil = {.file = file,
                           .cells = memory_alloc(book->questions.count, sizeof(MarkbookCell)),
                           .right = homework_count(homework, SCORE_RIGHT),
                           .wrong = homework_count(homework, SCORE_WRONG)};
    memcpy(pupil.name, homework->name, sizeof pupil.name);
    for (size_t i = 0; i < book->questions.count; i++) {
        const Exercise *const exercise = &homework->exercises.items[i];
        pupil.cells[i] = (MarkbookCell){.score = exercise->score, .losses = exercise->losses};
        book->questions.items[i].right += exercise->score == SCORE_RIGHT;
        book->questions.items[i].wrong += exercise->score == SCORE_WRONG;
        if (exercise->score == SCORE_WRONG) {
            const Attempt *const first = &homework->attempts.items[exercise->attempt];
            pupil.cells[i].helped = first->score == SCORE_RIGHT;
            add_slip(book, i, &homework->lesson->steps.items[exercise->step], first);
        }
    }
    LIST_PUSH(&book->pupils, pupil);
}

static int compare_slips(const void *left, const void *right)
{
    const MarkbookSlip *const one = left;
    const MarkbookSlip *const other = right;
    int order = size_order(other->pupils, one->pupils);
    order = order != 0 ? order : size_order(one->is_implied, other->is_implied);
    order = order != 0 ? order : size_order(one->question, other->question);
    order = order != 0 ? order : strcmp(one->words, other->words);
    return order != 0 ? order
                      : strcmp(one->cause != NULL ? one->cause : "",
                               other->cause != NULL ? other->cause : "");
}

/* Each is one pupil's so far, so sorting brings those that are alike together. */
static void count_slips(Markbook *book)
{
    MarkbookSlip *const slips = book->slips.items;
    qsort(slips, book->slips.count, sizeof *slips, compare_slips);
    size_t kept = 0;
    for (size_t i = 0, end = 0; i < book->slips.count; i = end) {
        for (end = i + 1; end < book->slips.count && compare_slips(&slips[i], &slips[end]) == 0;
             end++) {
            free(slips[end].words);
        }
        slips[kept] = slips[i];
        slips[kept++].pupils = end - i;
    }
    book->slips.count = kept;
    qsort(slips, kept, sizeof *slips, compare_slips);
}

void markbook_rank(Markbook *book)
{
    if (book->slips.count > 0) {
        count_slips(book);
    }
    for (size_t wrong = book->pupils.count; wrong > 0; wrong--) {
        for (size_t i = 0; i < book->questions.count; i++) {
            if (book->questions.items[i].wrong == wrong) {
                LIST_PUSH(&book->missed, i);
            }
        }
    }
}
