#include "worksheet/stating.h"

#include "base/intern.h"
#include "base/notice.h"
#include "rules/catalogue.h"

#include <string.h>

static bool has_game(const SheetQuestion *question)
{
    return (question->sides & SIDE_QUESTIONS) != 0 && question->position.parts.count > 0;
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
    const bool is_plain = position_is_race(position) && question->words.length > 0;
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
