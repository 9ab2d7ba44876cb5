#include "ui/board/part_edit.h"

#include "base/i18n.h"

bool part_allows_edit(const Part *part, EditKind kind)
{
    const Look look = part->rules->presentation.look;
    const bool cells = look.kind == SCENE_GRID && look.gesture != GESTURE_BITE;
    switch (kind) {
    case EDIT_GROW:
        return !cells && look.kind != SCENE_COINS && look.kind != SCENE_GRAPH;
    case EDIT_WIDEN:
        return cells || look.kind == SCENE_BOARD || look.kind == SCENE_SHEETS ||
               look.kind == SCENE_GRAPH;
    case EDIT_TOUCH:
        return cells || look.kind == SCENE_BOARD || look.kind == SCENE_COINS ||
               look.kind == SCENE_TRACK;
    case EDIT_LINK:
        return look.kind == SCENE_GRAPH;
    default:
        return part->rules->piece_count == 0;
    }
}

/* The first cell from `cell` on, that way, without a coin other than `coin`. Coins are in order. */
static Number free_cell(const Numbers *coins, size_t coin, Number cell, int direction)
{
    for (size_t i = 0; i < coins->count; i++) {
        const size_t other = direction > 0 ? i : coins->count - 1 - i;
        cell += other != coin && coins->items[other] == cell ? direction : 0;
    }
    return cell;
}

/* A coin hops over those in its way, and the selection goes with it. */
static void slide_coin(Part *part, Edit *edit, Number amount)
{
    Numbers *const coins = &part->numbers;
    const size_t coin = (size_t)edit->item;
    const Number wanted = edit_step(coins->items[coin], amount, 1);
    const Number cell = free_cell(coins, coin, wanted, amount < 0 ? -1 : 1);
    if (cell < 1) {
        return;
    }
    coins->items[coin] = cell;
    edit->item = 0;
    for (size_t i = 0; i < coins->count; i++) {
        edit->item += coins->items[i] < cell;
    }
}

static void resize(Part *part, Edit *edit)
{
    const SceneKind kind = part->rules->presentation.look.kind;
    if (kind == SCENE_STRIP) {
        slide_coin(part, edit, edit->amount);
        return;
    }
    const bool pairs = rules_have(part->rules, TRAIT_PAIRS);
    const size_t piece = kind == SCENE_BOARD ? 0 : (size_t)edit->item;
    Number *const number =
        &part->numbers.items[pairs ? 2 * piece + (edit->kind == EDIT_WIDEN) : piece];
    *number = edit_step(*number, edit->amount, pairs ? 1 : 0);
}

static void add_twin(Part *part, Edit *edit)
{
    const Part piece = part_view_of_piece(part, (size_t)edit->item);
    Numbers twins = {0};
    numbers_append(&twins, piece.numbers.items, piece.numbers.count);
    numbers_append(&twins, piece.numbers.items, piece.numbers.count);
    part_replace_piece(part, (size_t)edit->item++, twins.items, twins.count);
    free(twins.items);
    if (part->rules->presentation.look.kind == SCENE_STRIP) {
        slide_coin(part, edit, 1);
    }
}

static bool edit_numbers(Part *part, Edit *edit, Error *error)
{
    const size_t piece = (size_t)edit->item;
    if (edit->kind == EDIT_ADD) {
        add_twin(part, edit);
    } else if (edit->kind == EDIT_TOUCH) {
        part->numbers.items[piece] = part_number(part, piece) == 0;
    } else if (edit->kind != EDIT_REMOVE) {
        resize(part, edit);
    } else if (part_piece_count(part) > 1) {
        part_replace_piece(part, piece, NULL, 0);
        edit->item = MIN(edit->item, (Number)part_piece_count(part) - 1);
    } else {
        return FAIL(error, _("A game needs at least one piece."));
    }
    return true;
}

static bool make(Part *part, Edit *edit, Error *error)
{
    const Ruleset *const rules = part->rules;
    const EditResult result = rules->presentation.edit != NULL
                                  ? rules->presentation.edit(part, edit, error)
                                  : EDIT_AS_USUAL;
    return result == EDIT_AS_USUAL ? edit_numbers(part, edit, error) : result == EDIT_MADE;
}

static SceneItem token_of(const Part *part)
{
    Scene scene = scene_of(part, 0);
    const SceneItem token = scene.items.items[0];
    scene_free(&scene);
    return token;
}

/* To put a token on a square is to change both its distances from the goal. */
static bool move_token(Part *part, Edit *edit, Error *error)
{
    const SceneItem old = token_of(part);
    Edit up = {.kind = EDIT_GROW, .amount = edit->item - old.size};
    Edit across = {.kind = EDIT_WIDEN, .amount = edit->place - old.width};
    const bool moved = edit->kind == EDIT_TOUCH
                           ? make(part, &up, error) && make(part, &across, error)
                           : make(part, edit, error);
    const SceneItem token = token_of(part);
    edit->item = token.size;
    edit->place = token.width;
    return moved;
}

bool part_edit(Part *part, Edit *edit, Error *error)
{
    const bool on_board = part->rules->presentation.look.kind == SCENE_BOARD;
    return (on_board ? move_token : make)(part, edit, error) && part_normalise(part, error);
}
