/* What the board tells the player to do: in the status lines, and in the key bar. */
#include "base/i18n.h"
#include "rules/ruleset.h"
#include "ui/board/board_state.h"

/* The guides are at most 58 columns wide, so that they never take a row from the picture. */

static const char *guide_to_finish(const Board *board)
{
    const Cursor *cursor = &board->cursor;
    const Look look = cursor->stage->scene.look;
    if (look.counter == COUNTER_DOMINO) {
        return _("The arrows turn the domino, and Enter lays it.");
    }
    if (look.kind == SCENE_HEAPS && cursor->held.picks[0].at == PICK_WHOLE) {
        return _("Choose the heap to merge it with, and press Enter.");
    }
    if (!cursor_is_on_held(cursor)) {
        return board_can_pick_more(board) ? _("Enter picks this one too. Esc lets go of them all.")
                                          : _("Enter plays this move. Esc lets go.");
    }
    return look.gesture == GESTURE_RUN
               ? _("Press Enter again for just this one, or move for more.")
               : _("Press Enter again to play, or move on to pick another.");
}

static const char *guide_to_heaps(const Cursor *cursor)
{
    const Stage *stage = cursor->stage;
    if (stage->scene.look.gesture == GESTURE_CHOOSE) {
        return _("Up and down choose which new heap to throw away.");
    }
    if (stage->scene.look.gesture == GESTURE_SPLIT) {
        return _("Up and down choose how many stones to split off.");
    }
    if (offers_contain(&cursor->offers, PICK_WHOLE)) {
        return _("Enter takes one stone. To merge, lift the heap with Up.");
    }
    if (rules_have(stage->part.rules, TRAIT_MULTI_PICK)) {
        return _("Choose how many, and Enter picks them. Then add a heap.");
    }
    return stage->multiplies ? _("Up takes more stones. Down from 1 splits the heap.") : NULL;
}

/* NULL where the arrows need no explaining. */
static const char *guide_to_begin(const Board *board)
{
    const Look look = board->cursor.stage->scene.look;
    if (look.kind == SCENE_HEAPS) {
        return guide_to_heaps(&board->cursor);
    }
    if (look.kind == SCENE_STRIP && board->panes.items[board->part].view != &cards_view) {
        return _("Choose an empty cell: the coin on its right slides there.");
    }
    if (!board_can_pick_more(board)) {
        return NULL;
    }
    if (look.counter == COUNTER_DOMINO) {
        return _("Press Enter on one cell, and again on its neighbour.");
    }
    return look.gesture == GESTURE_RUN
               ? _("Press Enter on one end of a run, and again on the other.")
               : _("Press Enter on each coin to turn, or twice on the last.");
}

const char *board_guide(const Board *board)
{
    const char *guide = NULL;
    if (board->mode == BOARD_PLAY && board->cursor.stage != NULL) {
        guide = board_is_holding(board) ? guide_to_finish(board) : guide_to_begin(board);
    }
    return guide != NULL ? guide : _("Choose a move with the arrow keys or the mouse.");
}

const char *board_prompt(const Board *board)
{
    Move move;
    if (!board_shows_cursor(board) || board->mode != BOARD_PLAY || board_preview(board, &move)) {
        return NULL;
    }
    if (board->entry.digits > 0 && !board->entry.legal) {
        return board->refusal.message;
    }
    return board_is_holding(board) ? _("Pick the next one, or press Esc to let go.")
                                   : _("Press Enter to pick this one first.");
}

static void add_arrows(const Board *board, KeyBar *keys)
{
    const View *view = board->panes.items[board->part].view;
    const Look look = board->cursor.stage->scene.look;
    const char *along = look.gesture == GESTURE_CHOOSE ? N_("discard") : view->along;
    key_bar_add(keys, ACTION_LEFT, _(board_has_lone_heap(board) ? along : view->across));
    if (along != NULL && board->mode == BOARD_PLAY) {
        key_bar_add(keys, ACTION_UP, _(along));
    } else if (along == NULL &&
               (look.kind == SCENE_BOARD || look.kind == SCENE_GRID || look.kind == SCENE_SHEETS)) {
        key_bar_add(keys, ACTION_UP, _(view->across));
    }
}

void board_add_keys(const Board *board, KeyBar *keys)
{
    if (board->mode != BOARD_STILL && board->cursor.stage != NULL) {
        add_arrows(board, keys);
    }
    if (board->mode == BOARD_PLAY && board->cursor.stage != NULL) {
        const bool holds = board_can_pick_more(board) && !cursor_is_on_held(&board->cursor) &&
                           !(board->entry.digits > 0 && board_types_runs(board));
        key_bar_add(keys, ACTION_ACCEPT, holds ? C_("board", "pick") : _("play"));
        if (board_is_holding(board)) {
            key_bar_add(keys, ACTION_CANCEL, _("let go"));
        } else if (board->panes.count > 1) {
            key_bar_add(keys, ACTION_NEXT, C_("board", "game"));
        }
    }
    if (board_has_variants(board)) {
        key_bar_add(keys, ACTION_VIEW, C_("board", "view"));
    }
}
