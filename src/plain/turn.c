#include "plain/turn.h"

#include "base/spelling.h"
#include "plain/notebook.h"
#include "plain/output.h"
#include "plain/pencil.h"
#include "plain/print.h"
#include "play/phrase.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"

enum {
    MOST_MOVES_LISTED = 30,
    NAME_WIDTH = 8,
};

/* A word that may be typed in place of a move. It has `run` or an order, or is heard earlier. */
typedef struct {
    const char *name;
    const char *words;
    const char *help;
    bool (*run)(Driver *driver, Error *error);
    Order order;
    const char *done; /* what is said once the order is obeyed */
} Keyword;

static void print_last_move(const Driver *driver)
{
    Text words = {0};
    driver_word_last_move(driver, &words);
    output_take_line(&words);
}

bool turn_reply(Driver *driver, Error *error)
{
    if (!driver_reply(driver, error)) {
        return false;
    }
    print_last_move(driver);
    return true;
}

bool turn_ask(Prompt *prompt, const Driver *driver)
{
    const Match *const match = &driver->match;
    if (prompt->described != driver->changes) {
        prompt->described = driver->changes;
        output_string("\n");
        print_board(&match->position);
        if (match->seats[0].kind == match->seats[1].kind) {
            output_line(_("%s to move."), seat_title(match, match->to_move));
        }
    }
    print_position(&match->position);
    return prompt_ask(prompt, _("your move> "));
}

static bool give_hint(Driver *driver, Error *error)
{
    if (!driver_hint(driver, error)) {
        return false;
    }
    const Hints *const hints = &driver->hints;
    const Hint *const hint = &hints->hints[hints->given - 1];
    output_line(_("Hint %s of %s: %s"), NUMERAL(hints->given), NUMERAL(hints->count),
                text_string(&hint->words));
    if (hint->shows == HINT_SHOWS_MOVE) {
        Text move = {0};
        move_write(&driver->match.position, &hints->move, &move);
        output_line(_("To play it, type: %s"), text_string(&move));
        text_free(&move);
    }
    return true;
}

static bool explain(Driver *driver, Error *error)
{
    if (!driver_explain(driver, error)) {
        return false;
    }
    print_explanation(&driver->why, LAYER_VERDICT, LAYER_MOVES);
    return true;
}

static bool describe(Driver *driver, Error *error UNUSED)
{
    print_board(&driver->match.position);
    return true;
}

static bool list_moves(Driver *driver, Error *error UNUSED)
{
    MoveList list = {.limit = MOST_MOVES_LISTED};
    position_list_moves(&driver->match.position, &list);
    print_moves(&driver->match.position, list.moves.items, NULL, list.moves.count);
    if (list.overflowed) {
        output_line(_("There are more moves like these."));
    }
    move_list_free(&list);
    return true;
}

static bool tell_history(Driver *driver, Error *error UNUSED)
{
    const Match *const match = &driver->match;
    Position position = position_copy(&match->start);
    Text left = {0};
    phrase_position(&position, &left);
    output_line(_("Start: %s"), text_string(&left));
    for (size_t i = 0; i < match->cursor; i++) {
        const Turn *const turn = &match->turns.items[i];
        position_apply(&position, &turn->move);
        text_truncate(&left, 0);
        phrase_position(&position, &left);
        output_line(_("%s. %s left %s."), NUMERAL(i + 1), seat_title(match, turn->seat),
                    text_string(&left));
    }
    text_free(&left);
    position_free(&position);
    return true;
}

static bool open_notebook(Driver *driver, Error *error UNUSED)
{
    plain_notebook_print(driver->session, &driver->match.start);
    return true;
}

static bool give_help(Driver *driver, Error *error);

static const Keyword keywords[] = {
    {"hint", NC_("typed", "hint"), N_("Get a hint. Each one tells a little more."),
     .run = give_hint},
    {"why", NC_("typed", "why"), N_("Hear who is winning, and why."), .run = explain},
    {"board", NC_("typed", "board"), N_("Describe the board again."), .run = describe},
    {"moves", NC_("typed", "moves"), N_("List the legal moves."), .run = list_moves},
    {"history", NC_("typed", "history"), N_("Hear what each move has left."), .run = tell_history},
    {"notebook", NC_("typed", "notebook"),
     N_("Hear what the computer has left you in all your games."), .run = open_notebook},
    {"pencil", WORDS_FOR_PENCIL, .help = N_("Make marks of your own. Type it to see how.")},
    {"undo", NC_("typed", "undo"), N_("Take your last move back."), .order = ORDER_UNDO,
     N_("The move is taken back.")},
    {"redo", NC_("typed", "redo"), N_("Play that move again."), .order = ORDER_REDO,
     N_("The move is played again.")},
    {"restart", NC_("typed", "restart"), N_("Go back to the start of this game."),
     .order = ORDER_RESTART, N_("Back to the start.")},
    {"swap", NC_("typed", "swap"), N_("Let the other side make this move."), .order = ORDER_SWAP,
     N_("Sides are swapped.")},
    {"resign", NC_("typed", "resign"), N_("Give this game up."), .order = ORDER_RESIGN},
    {"help", WORDS_FOR_HELP, N_("Show the rules and these words."), .run = give_help},
    {"quit", WORDS_FOR_QUIT, .help = N_("Leave. The game is saved.")}, /* the prompt obeys it */
};

static bool give_help(Driver *driver, Error *error UNUSED)
{
    print_rules(&driver->match.position);
    print_details(&driver->match.position);
    output_line(_("Or type one of these words:"));
    for (size_t i = 0; i < LENGTH(keywords); i++) {
        output_entry(keywords[i].name, NAME_WIDTH, _(keywords[i].help));
    }
    return true;
}

static bool obey_keyword(const Keyword *keyword, Driver *driver, Error *error)
{
    if (keyword->run != NULL) {
        return keyword->run(driver, error);
    }
    const bool obeyed = driver_obey(driver, keyword->order, error);
    if (obeyed && keyword->done != NULL) {
        output_line("%s", _(keyword->done));
    }
    return obeyed;
}

static bool obey_line(const Prompt *prompt, Driver *driver, Error *error)
{
    if (prompt->line.length == 0) {
        return FAIL(error, _("Type a move, or \"help\"."));
    }
    if (plain_pencil(prompt, &driver->pencil)) {
        return true;
    }
    Spelling spelling = {.typed = text_string(&prompt->line)};
    for (size_t i = 0; i < LENGTH(keywords); i++) {
        if (prompt_heard(prompt, keywords[i].words)) {
            return obey_keyword(&keywords[i], driver, error);
        }
        spelling_consider(&spelling, keywords[i].name);
    }
    Move move;
    if (!move_read_typed(&driver->match.position, spelling.typed, &move, error)) {
        if (spelling.nearest != NULL) {
            error_set(error, STATUS_BAD_INPUT, _("That is not a move. Did you mean \"%s\"?"),
                      spelling.nearest);
        }
        return false;
    }
    driver_play(driver, &move);
    print_last_move(driver);
    return true;
}

void turn_obey(const Prompt *prompt, Driver *driver)
{
    Error error;
    if (!obey_line(prompt, driver, &error)) {
        output_line("%s", error.message);
    }
}
