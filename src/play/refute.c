#include "play/refute.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/opponent.h"

#include <string.h>

enum {
    MOVES_LISTED = 4,
    LIST_MAX_BYTES = 40,
};

void ruling_free(Ruling *ruling)
{
    text_free(&ruling->words);
    *ruling = (Ruling){0};
}

static void start_sentence(Text *words)
{
    text_add(words, i18n_language() == LANGUAGE_CHINESE ? "" : " ");
}

/* What a move leaves, without the game's name and options where those stay as they were. */
static void write_result(const Position *position, const Move *move, Text *text)
{
    Position after = position_after(position, move);
    const Part *const old = &position->parts.items[0];
    const Part *const part = &after.parts.items[0];
    if (after.parts.count > 1 || memcmp(old->options, part->options, sizeof old->options) != 0) {
        notation_write(&after, text);
    } else {
        notation_write_pieces(part, text);
    }
    position_free(&after);
}

/* False if they are too many to read at a glance. */
static bool list_results(const Position *position, Text *text, size_t *count)
{
    MoveList list = {.limit = MOVES_LISTED};
    position_list_moves(position, &list);
    for (size_t i = 0; i < list.moves.count; i++) {
        text_add(text, i > 0 ? ", (" : "(");
        write_result(position, &list.moves.items[i], text);
        text_add(text, ")");
    }
    *count = list.moves.count;
    const bool brief = !list.overflowed && text->length <= LIST_MAX_BYTES;
    move_list_free(&list);
    return brief;
}

static void word_lack_of_move(const Position *position, Text *words)
{
    Text results = {0};
    size_t count = 0;
    if (!list_results(position, &results, &count)) {
        text_add(words, _("No move leads to a loss: each one hands the other player a win."));
    } else if (count == 1) {
        text_printf(words, _("The only move leaves %s, a win for the other player."),
                    text_string(&results));
    } else {
        text_printf(words, _("The moves leave %s: all wins for the other player."),
                    text_string(&results));
    }
    text_free(&results);
}

static void word_reason(const Position *position, Ruling *ruling)
{
    Text *const words = &ruling->words;
    if (ruling->has_move) {
        move_word(position, &ruling->move, NULL, words);
        start_sentence(words);
        text_add(words, _("That is a loss for the other player."));
    } else if (!position_is_over(position)) {
        word_lack_of_move(position, words);
    } else if (ruling->wins) {
        text_add(words, _("The other player made the last move, and so has lost."));
    } else {
        text_add(words, _("There is no move left, so the player to move has lost."));
    }
}

bool refute_label(Solver *solver, const Position *position, bool claims_win, Ruling *ruling,
                  Error *error)
{
    ruling_free(ruling);
    if (!solver_wins(solver, position, &ruling->wins, error)) {
        return false;
    }
    ruling->right = ruling->wins == claims_win;
    ruling->has_move = ruling->wins && !position_is_over(position);
    if (ruling->has_move && !opponent_best(solver, position, &ruling->move, error)) {
        return false;
    }
    if (ruling->right) {
        text_add(&ruling->words, claims_win ? _("Yes, a win.") : _("Yes, a loss."));
    } else {
        text_add(&ruling->words, claims_win ? _("Not a win.") : _("Not a loss."));
    }
    start_sentence(&ruling->words);
    word_reason(position, ruling);
    return true;
}
