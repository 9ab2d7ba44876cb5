#include "ui/screens/class/reveal.h"

#include "base/i18n.h"
#include "solve/explain.h"
#include "ui/screens/class/big_xor.h"
#include "ui/widgets/why_panel.h"
#include "play/seats.h"

enum {
    CARD_ROWS = 5
};

void reveal_close(Reveal *reveal, Board *board)
{
    if (reveal->open) {
        board_set_marks(board, NULL);
    }
    explanation_free(&reveal->why);
    *reveal = (Reveal){0};
}

/* LAYER_COUNT if there is none. */
static Layer next_layer(const Reveal *reveal)
{
    Layer next = LAYER_COUNT;
    for (size_t i = 0; i < reveal->why.blocks.count; i++) {
        const Layer layer = reveal->why.blocks.items[i].layer;
        next = layer > reveal->layer ? MIN(next, layer) : next;
    }
    return next;
}

bool reveal_more(Reveal *reveal, Solver *solver, const Match *match, Board *board, Error *error)
{
    if (!reveal->open) {
        reveal_close(reveal, board);
        reveal->open = solver_wins(solver, &match->position, &reveal->wins, error) &&
                       explain_position(solver, &match->position, &reveal->why, error);
        return reveal->open;
    }
    reveal->layer = next_layer(reveal);
    reveal->scroll.top = 0;
    if (reveal->layer == LAYER_COUNT) {
        reveal_close(reveal, board);
    } else if (reveal->layer >= LAYER_WORKING) {
        board_set_marks(board, &reveal->why);
    }
    return true;
}

bool reveal_handle(Reveal *reveal, const Event *event)
{
    const bool pages = event->action == ACTION_PAGE_UP || event->action == ACTION_PAGE_DOWN;
    return reveal->open && reveal->scroll.total > reveal->scroll.page &&
           (pages || event->target.owner == reveal) && scroll_handle(&reveal->scroll, event);
}

const char *reveal_next_label(const Reveal *reveal)
{
    static const char *const labels[LAYER_COUNT + 1] = {
        [LAYER_VERDICT] = N_("who wins?"),   [LAYER_IDEA] = N_("the idea"),
        [LAYER_WORKING] = N_("the working"), [LAYER_MOVES] = N_("the moves"),
        [LAYER_COUNT] = N_("hide"),
    };
    return _(labels[reveal->open ? next_layer(reveal) : LAYER_VERDICT]);
}

static void draw_verdict(const Reveal *reveal, const Match *match, Canvas *canvas, Rect card)
{
    const int winner = reveal->wins ? match->to_move : 1 - match->to_move;
    const Style style = seat_role(winner) | STYLE_BOLD | STYLE_REVERSE;
    Text words = {0};
    text_printf(&words, _("%s can force a win"), seat_title(match, winner));
    const int rows = columns_count_lines(text_string(&words), card.width);
    canvas_fill(canvas, card, style, ' ');
    canvas_paragraph(canvas, rect_centre(card, card.width, rows), ALIGN_CENTRE, style,
                     text_string(&words));
    text_free(&words);
}

/* Earlier layers stay for as long as they leave room for the latest. */
static Layer first_layer_in_view(const Reveal *reveal, Rect area)
{
    Layer first = LAYER_IDEA;
    for (bool fits = false; first < reveal->layer && !fits; first += !fits) {
        Typeset typeset = typeset_explanation(&reveal->why, first, reveal->layer, area.width);
        fits = typeset.line_count <= area.height;
        typeset_free(&typeset);
    }
    return first;
}

void reveal_draw(Reveal *reveal, const Match *match, Canvas *canvas, Rect area)
{
    canvas_add_target(canvas, area, reveal, 0);
    if (reveal->layer == LAYER_VERDICT) {
        area = rect_centre(area, area.width, CARD_ROWS + 3);
        draw_verdict(reveal, match, canvas, rect_cut_top(&area, CARD_ROWS));
        rect_cut_top(&area, 1);
        canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT,
                         reveal->wins ? _("Which move does it?") : _("Can you see why?"));
        return;
    }
    if (reveal->layer == LAYER_WORKING && big_xor_draw(&reveal->why, canvas, area)) {
        reveal->scroll = (Scroll){0};
        return;
    }
    draw_verdict(reveal, match, canvas, rect_cut_top(&area, 1));
    rect_cut_top(&area, 1);
    why_panel_draw(&reveal->scroll, canvas, area, &reveal->why, first_layer_in_view(reveal, area),
                   reveal->layer);
}
