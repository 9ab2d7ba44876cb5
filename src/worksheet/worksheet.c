#include "worksheet/worksheet.h"

#include "base/columns.h"
#include "base/intern.h"
#include "base/notice.h"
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

static bool has_game(const SheetQuestion *question)
{
    return (question->sides & SIDE_QUESTIONS) != 0 && question->position.parts.count > 0;
}

static bool is_race(const Position *position)
{
    return position->parts.count == 1 && rules_are_race(position->parts.items[0].rules);
}

typedef void Wordsmith(const Position *position, Text *text);

/* Whether the positions of all the questions are put into the same words. */
static bool is_shared(const Worksheet *sheet, const Position *first, Wordsmith *word)
{
    Text wanted = {0};
    Text own = {0};
    word(first, &wanted);
    bool shared = true;
    for (size_t i = 0; shared && i < sheet->questions.count; i++) {
        if (has_game(&sheet->questions.items[i])) {
            text_truncate(&own, 0);
            word(&sheet->questions.items[i].position, &own);
            shared = strcmp(text_string(&own), text_string(&wanted)) == 0;
        }
    }
    text_free(&wanted);
    text_free(&own);
    return shared;
}

/* Starts a paragraph about that game. */
static void add_titled(Text *text, const char *title, const char *words)
{
    text_add(text, text->length > 0 ? "\n" : "");
    text_printf(text, C_("a game and its rule", "%s: %s"), title, words);
}

static void add_worded(Text *text, const Position *position, Wordsmith *word)
{
    Text words = {0};
    word(position, &words);
    paragraph_add(text, text_string(&words));
    text_free(&words);
}

static bool has_rules_of_parts(const Position *position)
{
    return position->parts.count > 1;
}

/* What a move is: in each of the games, if it is a sum. */
static void word_moves(const Position *position, Text *text)
{
    if (!has_rules_of_parts(position)) {
        position_word_rule(position, text);
        return;
    }
    Intern said = {0};
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        Text rule = {0};
        Text line = {0};
        part_word_rule(part, &rule);
        add_titled(&line, rules_title(part->rules), text_string(&rule));
        if (intern_add_new(&said, line.bytes, line.length)) {
            paragraph_add(text, line.bytes);
        }
        text_free(&rule);
        text_free(&line);
    }
    intern_free(&said);
}

/* For a question on a sheet of several games. */
static void word_whole_game(const Position *position, Text *text)
{
    Text title = {0};
    Text rule = {0};
    position_word_title(position, &title);
    position_word_rule_and_goal(position, &rule);
    add_titled(text, text_string(&title), text_string(&rule));
    if (has_rules_of_parts(position)) {
        add_worded(text, position, word_moves);
    }
    text_free(&title);
    text_free(&rule);
}

/* On paper there are no moves on offer to show what the rule is, so it is told in full. */
static void add_details(Text *text, const Ruleset *rules, bool titled)
{
    if (rules->file != NULL && rules->file->words[OWN_RULE][i18n_language()] == NULL) {
        notice_tell(_("The sheet cannot tell pupils the rule until %s has a line such as: "
                      "rule = \"Take at most half.\""),
                    rules->name);
    }
    if (rules_details(rules) != NULL && titled) {
        add_titled(text, rules_title(rules), rules_details(rules));
    } else if (rules_details(rules) != NULL) {
        paragraph_add(text, rules_details(rules));
    }
}

/* Beside a lesson's own words, a race's would only say again what its track shows. */
static void add_new_details(Text *text, const SheetQuestion *question, Intern *told)
{
    const Position *const position = &question->position;
    const bool is_plain = is_race(position) && question->words.length > 0;
    for (size_t i = 0; i < position->parts.count && !position_has_own_rule(position); i++) {
        const Ruleset *const rules = position->parts.items[i].rules;
        if (intern_add_new(told, rules->name, strlen(rules->name)) && !is_plain) {
            add_details(text, rules, position->parts.count > 1);
        }
    }
}

/* Returns what is left for each question to say, or NULL. */
static Wordsmith *state_shared_rules(Worksheet *sheet, const Position *first)
{
    if (!is_shared(sheet, first, position_word_title) ||
        !is_shared(sheet, first, position_word_goal)) {
        return word_whole_game;
    }
    const bool same_moves = is_shared(sheet, first, word_moves);
    position_word_title(first, &sheet->game);
    if (has_rules_of_parts(first)) {
        position_word_rule(first, &sheet->rules);
    } else if (!same_moves && !position_has_rule_file(first) && !position_has_own_rule(first)) {
        text_add(&sheet->rules, rules_rule(first->parts.items[0].rules));
    }
    if (same_moves) {
        add_worded(&sheet->rules, first, word_moves);
    }
    add_worded(&sheet->rules, first, position_word_goal);
    return same_moves ? NULL : word_moves;
}

static void drop_if_repeated(Text *rule, Text *last)
{
    if (strcmp(text_string(rule), text_string(last)) == 0) {
        text_free(rule);
    } else {
        text_set(last, text_string(rule));
    }
}

void worksheet_state_rules(Worksheet *sheet)
{
    Wordsmith *word_own_rule = NULL;
    bool is_first = true;
    Intern told = {0};
    Text last_rule = {0};
    for (size_t i = 0; i < sheet->questions.count; i++) {
        SheetQuestion *const question = &sheet->questions.items[i];
        if (!has_game(question)) {
            continue;
        }
        if (is_first) {
            word_own_rule = state_shared_rules(sheet, &question->position);
            is_first = false;
        }
        if (word_own_rule != NULL) {
            word_own_rule(&question->position, &question->rule);
        }
        if (sheet->is_in_order) {
            drop_if_repeated(&question->rule, &last_rule);
        }
        add_new_details(sheet->game.length > 0 ? &sheet->rules : &question->rule, question, &told);
    }
    text_free(&last_rule);
    intern_free(&told);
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
        if (!is_race(&cell->position) || cell->position.parts.items[0].rules != race->rules) {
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
    if (is_race(&example->position)) {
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
