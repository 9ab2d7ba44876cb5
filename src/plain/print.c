#include "plain/print.h"

#include "base/columns.h"
#include "base/i18n.h"
#include "plain/console.h"
#include "plain/output.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "ui/board/describe.h"

#include <string.h>

enum {
    WIDEST_RESULT = 64,
    LEAST_WORDS_WIDTH = 24,
};

void print_rules(const Position *position)
{
    Text text = {0};
    position_word_rule(position, &text);
    text_add(&text, position_has_own_rule(position) ? "" : "\n");
    position_word_goal(position, &text);
    output_take_line(&text);
}

void print_move_help(const Position *position, Intern *told)
{
    for (size_t p = 0; p < position->parts.count; p++) {
        const Ruleset *const rules = position->parts.items[p].rules;
        if (intern_add_new(told, rules->name, strlen(rules->name))) {
            output_line(_("To type a move: %s"), rules_move_help(rules));
        }
    }
}

void print_details(const Position *position)
{
    Intern told = {0};
    for (size_t p = 0; p < position->parts.count; p++) {
        const Ruleset *const rules = position->parts.items[p].rules;
        if (!intern_add_new(&told, rules->name, strlen(rules->name))) {
            continue;
        }
        if (position->parts.count > 1) {
            output_printf("\n%s\n", rules_title(rules));
        }
        if (rules_details(rules) != NULL) {
            output_line("%s", rules_details(rules));
        }
        output_line(_("To type a move: %s"), rules_move_help(rules));
    }
    intern_free(&told);
}

void print_board(const Position *position)
{
    Text text = {0};
    describe_position(position, &text);
    output_take(&text);
}

void print_position(const Position *position)
{
    char *const notation = notation_of(position);
    output_printf(_("position: %s\n"), notation);
    free(notation);
}

/* Pads the last cell of each line to the widest. */
static void align(Text *lines, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        const int own = columns_width(text_string(&lines[i]));
        width = MAX(width, own);
    }
    for (size_t i = 0; i < count; i++) {
        text_printf(&lines[i], "%*s  ", width - columns_width(text_string(&lines[i])), "");
    }
}

/* On a terminal the words wrap in their own column, if that has room. */
static void finish_line(Text *line, const char *words)
{
    const int indent = columns_width(text_string(line));
    const int width = console_width(stdout) - 1;
    if (console_is_terminal(stdout) && indent + LEAST_WORDS_WIDTH <= width) {
        columns_wrap(line, words, width, indent);
    } else {
        text_printf(line, "%s\n", words);
    }
    output_take(line);
}

void print_moves(const Position *position, const Move *moves, const bool *wins, size_t count)
{
    Text *const lines = memory_alloc(count, sizeof *lines);
    Text scratch = {0};
    for (size_t i = 0; i < count; i++) {
        text_add(&lines[i], wins != NULL && wins[i] ? "* " : "  ");
        move_write(position, &moves[i], &lines[i]);
    }
    align(lines, count);
    for (size_t i = 0; i < count; i++) {
        Position after = position_after(position, &moves[i]);
        text_truncate(&scratch, 0);
        notation_write(&after, &scratch);
        position_free(&after);
        if (scratch.length <= WIDEST_RESULT) {
            text_printf(&lines[i], "-> %s", text_string(&scratch));
        }
    }
    align(lines, count);
    for (size_t i = 0; i < count; i++) {
        text_truncate(&scratch, 0);
        move_word(position, &moves[i], NULL, &scratch);
        finish_line(&lines[i], text_string(&scratch));
    }
    text_free(&scratch);
    free(lines);
}

void print_explanation(const Explanation *why, Layer first, Layer last)
{
    Text lines = {0};
    typeset_write(why, first, last, console_prose_width(stdout), &lines);
    output_take(&lines);
}
