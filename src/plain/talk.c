#include "plain/talk.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "cli/help.h"
#include "cli/query.h"
#include "cli/reasons.h"
#include "plain/output.h"
#include "play/hint.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "ui/board/describe.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 4096,
    MOST_MOVES_LISTED = 30,
    ORDER_WIDTH = 7,
};

typedef struct {
    const char *name;
    const char *others; /* words that mean the same */
    const char *help;
    void (*obey)(Talk *talk);
} Order;

/* Folds full-width characters, and drops the blanks at both ends. */
static void tidy(Text *line)
{
    char *const typed = text_take(line);
    size_t kept = 0;
    for (const char *at = typed, *const end = typed + strlen(typed); at < end;) {
        const Codepoint character = utf8_fold_to_ascii(utf8_next(&at, end));
        const bool blank = character == ' ' || character == '\t';
        if (!blank || kept > 0) {
            text_add_character(line, blank ? ' ' : utf8_printable(character));
        }
        kept = blank ? kept : line->length;
    }
    text_truncate(line, kept);
    free(typed);
}

bool talk_ask(Talk *talk, const char *prompt)
{
    output_string(prompt);
    output_flush();
    Error error;
    const ReadResult read = input_line(talk->input, LONGEST_LINE, &talk->line, &error);
    if (read != READ_OK) {
        text_truncate(&talk->line, 0);
    }
    tidy(&talk->line);
    /* Where no terminal has echoed the line, the prompt's line is still open. */
    if (read == READ_END || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        output_printf("%s\n", text_string(&talk->line));
    }
    if (read == READ_FAILED) {
        output_line("%s", error.message);
    }
    talk->leaving = read == READ_END;
    return read == READ_OK;
}

bool talk_heard(const Talk *talk, const char *words)
{
    while (*words != '\0') {
        const size_t length = strcspn(words, "|");
        if (length == talk->line.length && strncasecmp(words, talk->line.bytes, length) == 0) {
            return true;
        }
        words += length + (words[length] == '|');
    }
    return false;
}

void talk_move(Talk *talk, const Move *move)
{
    Match *const match = &talk->match;
    Text words = {0};
    move_word(&match->position, move, match_seat_title(match, match->to_move), &words);
    output_line("%s", text_string(&words));
    text_free(&words);
    match_play(match, move);
    talk->changed = true;
}

void talk_print_position(const Position *position)
{
    char *const notation = notation_of(position);
    output_printf(_("position: %s\n"), notation);
    free(notation);
}

void talk_describe_board(Talk *talk)
{
    Text text = {0};
    describe_position(&talk->match.position, &text);
    output_drain(&text);
    text_free(&text);
}

static void give_hint(Talk *talk)
{
    Hints hints;
    Error error;
    const bool made = hints_make(talk->solver, &talk->match.position, &hints, &error);
    progress_bar_end(&talk->bar);
    if (!made) {
        output_line("%s", error.message);
        return;
    }
    const Hint *const hint = hints_after(&hints, talk->hints_given);
    if (talk->hints_given < hints.count) {
        talk->hints_given++;
        talk->match.hints++;
    }
    output_line(_("Hint %s of %s: %s"), NUMERAL(talk->hints_given), NUMERAL(hints.count),
                text_string(&hint->words));
    if (hint->shows == HINT_SHOWS_MOVE) {
        Text move = {0};
        move_write(&talk->match.position, &hints.move, &move);
        output_line(_("To play it, type: %s"), text_string(&move));
        text_free(&move);
    }
    hints_free(&hints);
}

/* It gives the winning moves away, so it counts as a hint. */
static void give_reasons(Talk *talk)
{
    Explanation why = {0};
    Error error;
    const bool explained = explain_position(talk->solver, &talk->match.position, &why, &error);
    progress_bar_end(&talk->bar);
    if (explained) {
        reasons_print(&why, LAYER_VERDICT, LAYER_MOVES, 0);
        talk->match.hints++;
    } else {
        output_line("%s", error.message);
    }
    explanation_free(&why);
}

static void list_moves(Talk *talk)
{
    MoveList list = {.limit = MOST_MOVES_LISTED};
    position_list_moves(&talk->match.position, &list);
    query_print_moves(&talk->match.position, list.moves.items, NULL, list.moves.count);
    if (list.overflowed) {
        output_line(_("There are more moves like these."));
    }
    move_list_free(&list);
}

static void undo(Talk *talk)
{
    talk->changed = match_undo(&talk->match);
    output_line("%s",
                talk->changed ? _("The move is taken back.") : _("There is nothing to undo."));
}

static void redo(Talk *talk)
{
    talk->changed = match_redo(&talk->match);
    output_line("%s",
                talk->changed ? _("The move is played again.") : _("There is nothing to redo."));
}

static void restart(Talk *talk)
{
    match_seek(&talk->match, 0);
    talk->changed = true;
    output_line(_("Back to the start."));
}

static void swap_sides(Talk *talk)
{
    match_swap_sides(&talk->match);
    talk->changed = true;
    output_line(_("Sides are swapped."));
}

static void resign(Talk *talk)
{
    match_resign(&talk->match, talk->match.to_move);
    talk->changed = true;
}

static void quit(Talk *talk)
{
    talk->leaving = true;
}

static void give_help(Talk *talk);

static const Order orders[] = {
    {"hint", "提示", N_("Get a hint. Each one tells a little more."), give_hint},
    {"why", "为什么", N_("Hear who is winning, and why."), give_reasons},
    {"board", "棋盘", N_("Describe the board again."), talk_describe_board},
    {"moves", "走法", N_("List the legal moves."), list_moves},
    {"undo", "悔棋", N_("Take your last move back."), undo},
    {"redo", "重做", N_("Play that move again."), redo},
    {"restart", "重来", N_("Go back to the start of this game."), restart},
    {"swap", "换边", N_("Let the other side make this move."), swap_sides},
    {"resign", "认输", N_("Give this game up."), resign},
    {"help", "?|rules|帮助", N_("Show the rules and these words."), give_help},
    {"quit", "exit|退出", N_("Leave. The game is saved."), quit},
};

static void give_help(Talk *talk)
{
    help_print_rules(&talk->match.position);
    help_print_details(&talk->match.position);
    output_line(_("Or type one of these words:"));
    for (size_t i = 0; i < LENGTH(orders); i++) {
        output_entry(orders[i].name, ORDER_WIDTH, _(orders[i].help));
    }
}

static void refuse(const Talk *talk, const Error *error)
{
    Spelling spelling = {.typed = text_string(&talk->line)};
    for (size_t i = 0; i < LENGTH(orders); i++) {
        spelling_consider(&spelling, orders[i].name);
    }
    if (spelling.nearest != NULL) {
        output_line(_("That is not a move. Did you mean \"%s\"?"), spelling.nearest);
    } else {
        output_line("%s", error->message);
    }
}

void talk_obey(Talk *talk)
{
    if (talk->line.length == 0) {
        output_line(_("Type a move, or \"help\"."));
        return;
    }
    for (size_t i = 0; i < LENGTH(orders); i++) {
        if (talk_heard(talk, orders[i].name) || talk_heard(talk, orders[i].others)) {
            orders[i].obey(talk);
            return;
        }
    }
    Move move;
    Error error;
    if (move_read(&talk->match.position, text_string(&talk->line), &move, &error)) {
        talk_move(talk, &move);
    } else {
        refuse(talk, &error);
    }
}
