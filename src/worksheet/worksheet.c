#include "worksheet/worksheet.h"

#include "base/columns.h"
#include "play/phrase.h"
#include "rules/notation.h"
#include "solve/explain.h"

#include <stdio.h>

static const char safe_mark[] = "✓";
static const char unsafe_mark[] = "✗";

static void question_free(SheetQuestion *question)
{
    for (size_t i = 0; i < question->boxes.count; i++) {
        free(question->boxes.items[i].name);
    }
    for (size_t i = 0; i < question->choices.count; i++) {
        free(question->choices.items[i]);
    }
    free(question->boxes.items);
    free(question->choices.items);
    position_free(&question->position);
    explanation_free(&question->why);
    text_free(&question->words);
    text_free(&question->rule);
    text_free(&question->answer);
    text_free(&question->remarks);
}

void worksheet_free(Worksheet *sheet)
{
    for (size_t i = 0; i < sheet->questions.count; i++) {
        question_free(&sheet->questions.items[i]);
    }
    free(sheet->questions.items);
    text_free(&sheet->title);
    text_free(&sheet->edition);
    text_free(&sheet->game);
    text_free(&sheet->rules);
    text_free(&sheet->idea);
    *sheet = (Worksheet){0};
}

void paragraph_add(Text *text, const char *paragraph)
{
    text_add(text, text->length > 0 && paragraph[0] != '\0' ? "\n" : "");
    text_add(text, paragraph);
}

SheetQuestion *worksheet_add(Worksheet *sheet, QuestionKind kind, size_t number, size_t item)
{
    SheetQuestion question = {.kind = kind, .sides = SIDE_QUESTIONS | SIDE_KEY};
    if (number > 0) {
        snprintf(question.number.text, sizeof question.number.text, "%u.%.0u", (unsigned)number,
                 (unsigned)item);
    }
    LIST_PUSH(&sheet->questions, question);
    return &LIST_LAST(&sheet->questions);
}

bool worksheet_pose(Worksheet *sheet, Solver *solver, const Position *position, Error *error)
{
    SheetQuestion *const question = &LIST_LAST(&sheet->questions);
    question->position = position_copy(position);
    question->drawn = true;
    if (!explain_position(solver, position, LAYER_MOVES, &question->why, error)) {
        return false;
    }
    Text idea = {0};
    for (size_t i = 0; i < question->why.blocks.count; i++) {
        const Block *const block = &question->why.blocks.items[i];
        if (block->layer == LAYER_IDEA && block->kind == BLOCK_PARAGRAPH) {
            text_add(&idea, block->text);
        }
    }
    question->repeats_idea = question->kind != QUESTION_WHY &&
                             strcmp(text_string(&idea), text_string(&sheet->idea)) == 0;
    text_free(&sheet->idea);
    sheet->idea = idea;
    return true;
}

const char *worksheet_usual_instructions(void)
{
    return _("In each position it is your turn, and the other player never errs. Is it a win or a "
             "loss for you? If it is a win, find a move that wins.");
}

void question_add_box(SheetQuestion *question, const ChartCell *cell, bool asks_value, bool given)
{
    Box box = {memory_copy_string(cell->name), numeral_of(cell->entry.value), given};
    if (!asks_value) {
        snprintf(box.answer.text, sizeof box.answer.text, "%s",
                 chart_cell_wins(cell) ? unsafe_mark : safe_mark);
    }
    LIST_PUSH(&question->boxes, box);
}

/* What a race's boxes are, if their names are all its places or all its goals. */
static void word_race_boxes(const Chart *chart, const Part *race, Text *words)
{
    Scene wanted = scene_of(race, 0);
    bool are_places = true;
    bool are_goals = true;
    for (size_t i = 0; i < chart->cells.count; i++) {
        const ChartCell *const cell = &chart->cells.items[i];
        if (!position_is_race(&cell->position) ||
            cell->position.parts.items[0].rules != race->rules) {
            are_places = are_goals = false;
            break;
        }
        Scene scene = scene_of(&cell->position.parts.items[0], 0);
        const Number place = scene.items.items[0].size;
        are_places &= scene.goal == wanted.goal && strcmp(cell->name, NUMERAL(place)) == 0;
        are_goals &= place == 0 && strcmp(cell->name, NUMERAL(scene.goal)) == 0;
        scene_free(&scene);
    }
    if (are_places) {
        text_printf(words,
                    look_has_prices(wanted.look)
                        ? _("Each box is the bid you stop on. The price is %s.")
                        : _("Each box is the number you stop on. The target is %s."),
                    NUMERAL(wanted.goal));
    } else if (are_goals) {
        text_add(words, _(race->rules->words.tabled));
    }
    scene_free(&wanted);
}

static void word_boxes(const Chart *chart, const ChartCell *example, Text *words)
{
    if (position_is_race(&example->position)) {
        word_race_boxes(chart, &example->position.parts.items[0], words);
    }
    if (words->length == 0) {
        Text meaning = {0};
        phrase_position(&example->position, &meaning);
        text_printf(words, _("Each box is a position: \"%s\" stands for %s."), example->name,
                    text_string(&meaning));
        text_free(&meaning);
    }
}

void worksheet_explain_boxes(Worksheet *sheet, const Chart *chart, const ChartCell *example,
                             bool asks_value)
{
    SheetQuestion *const question = &LIST_LAST(&sheet->questions);
    Text words = {0};
    word_boxes(chart, example, &words);
    if (asks_value) {
        text_add_sentence(&words, "%s", _("Write its value."));
    } else {
        text_add_sentence(&words, _("%s means safe, and %s means unsafe."), safe_mark, unsafe_mark);
    }
    if (!asks_value && !sheet->defines_safe) {
        text_add_sentence(&words, "%s",
                          _("A box is safe if you can end your turn there and be sure to win."));
        sheet->defines_safe = true;
    }
    if (!asks_value && question->kind == QUESTION_CHART) {
        text_printf(&question->answer, _("%s means safe, and %s means unsafe."), safe_mark,
                    unsafe_mark);
    }
    paragraph_add(&question->words, text_string(&words));
    question->position = position_copy(&example->position);
    text_free(&words);
}

void worksheet_word_name(const Worksheet *sheet, Side side, Text *text)
{
    const bool is_key = side == SIDE_KEY;
    const char *const game = text_string(&sheet->game);
    if (sheet->edition.length > 0) {
        text_printf(text, is_key ? _("%s: answers to worksheet %s") : _("%s: worksheet %s"), game,
                    text_string(&sheet->edition));
    } else if (sheet->game.length > 0) {
        text_printf(text, is_key ? _("%s: answers") : _("%s: worksheet"), game);
    } else {
        text_add(text, is_key ? C_("to a worksheet", "Answers") : _("Worksheet"));
    }
}

const char *worksheet_pupil_form(void)
{
    return _("Name: ______________________________  Class: ____________");
}

void question_write_position(const SheetQuestion *question, Text *text)
{
    if (question->drawn && question->boxes.count == 0) {
        notation_write(&question->position, text);
    }
}

int question_widest_name(const SheetQuestion *question)
{
    int widest = 0;
    for (size_t i = 0; i < question->boxes.count; i++) {
        widest = MAX(widest, columns_width(question->boxes.items[i].name));
    }
    return widest;
}

/* A grid keeps its rows if it can, and a line is cut into even lengths. */
size_t question_boxes_in_row(const SheetQuestion *question, int room)
{
    const size_t most = (size_t)MAX(room, 1);
    if (question->columns > 0 && question->columns <= most) {
        return question->columns;
    }
    const size_t rows = MAX((question->boxes.count + most - 1) / most, 1);
    return (question->boxes.count + rows - 1) / rows;
}
