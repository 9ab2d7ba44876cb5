#include "play/hint.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/explain.h"
#include "solve/opponent.h"

static Text *add_hint(Hints *hints, HintStep step, HintShows shows)
{
    Hint *const hint = &hints->hints[hints->count++];
    *hint = (Hint){step, shows, {0}};
    return &hint->words;
}

/* Makes a hint of the layer's first paragraph, if it has one. */
static void quote_layer(Hints *hints, Layer layer, HintStep step, HintShows shows)
{
    for (size_t i = 0; i < hints->why.blocks.count; i++) {
        const Block *const block = &hints->why.blocks.items[i];
        if (block->layer == layer && block->kind == BLOCK_PARAGRAPH) {
            text_add(add_hint(hints, step, shows), block->text);
            return;
        }
    }
}

/* Where items are not pieces, the first piece that the move changes. */
static size_t piece_moved(const Part *part, const Move *move)
{
    if (part->rules->item_count == 0) {
        return move->picks[0].item;
    }
    Part after = part_copy(part);
    part->rules->apply(&after, move);
    const size_t count = MIN(part->numbers.count, after.numbers.count);
    size_t same = 0;
    while (same + 1 < count && part_number(part, same) == part_number(&after, same)) {
        same++;
    }
    part_free(&after);
    return rules_have(part->rules, TRAIT_PAIRS) ? same / 2 : same;
}

/* Naming a piece tells nothing unless there is another to choose. */
static bool has_choice_of_piece(const Position *position)
{
    Offers offers = {0};
    size_t movable = 0;
    for (size_t p = 0; p < position->parts.count && movable < 2; p++) {
        const Part *const part = &position->parts.items[p];
        if (part->rules->item_count > 0) {
            movable += part_has_moves(part);
            continue;
        }
        for (size_t item = 0; item < part_item_count(part) && movable < 2; item++) {
            part_offers(part, NULL, item, &offers);
            movable += offers.count > 0;
        }
    }
    free(offers.items);
    return movable > 1;
}

static void add_place(Hints *hints, const Position *position)
{
    if (!has_choice_of_piece(position)) {
        quote_layer(hints, LAYER_WORKING, HINT_PLACE, HINT_SHOWS_MARKS);
        return;
    }
    const Part *const part = &position->parts.items[hints->move.part];
    text_printf(add_hint(hints, HINT_PLACE, HINT_SHOWS_PIECES),
                _("Look at %s: there is a winning move there."),
                PIECE_LABEL(part, piece_moved(part, &hints->move)));
}

static void add_move(Hints *hints, const Position *position)
{
    Text sentence = {0};
    move_word(position, &hints->move, NULL, &sentence);
    text_printf(add_hint(hints, HINT_MOVE, HINT_SHOWS_MOVE),
                hints->wins ? _("This move wins. %s")
                            : _("No move wins, but this one is hard to answer. %s"),
                text_string(&sentence));
    text_free(&sentence);
}

bool hints_make(Solver *solver, const Position *position, Hints *hints, Error *error)
{
    *hints = (Hints){0};
    if (!solver_wins(solver, position, &hints->wins, error) ||
        !opponent_best(solver, position, &hints->move, error) ||
        !explain_position(solver, position, &hints->why, error)) {
        hints_free(hints);
        return false;
    }
    text_add(add_hint(hints, HINT_VERDICT, HINT_SHOWS_NOTHING),
             hints->wins ? _("Yes, you can win from here.")
                         : _("From here you cannot win, unless the other side slips."));
    quote_layer(hints, LAYER_IDEA, HINT_IDEA, HINT_SHOWS_NOTHING);
    if (hints->wins) {
        add_place(hints, position);
    }
    add_move(hints, position);
    return true;
}

void hints_free(Hints *hints)
{
    for (size_t i = 0; i < hints->count; i++) {
        text_free(&hints->hints[i].words);
    }
    explanation_free(&hints->why);
    *hints = (Hints){0};
}
