#include "ui/screens/result.h"

#include "base/i18n.h"
#include "ui/arena/words.h"

enum {
    CARD_WIDTH = 56,
    PADDING = 2,
    ROOMY_ROWS = 22,
    STARS = 3,
};

Result result_of(const Match *match, const Review *review)
{
    const int loser = 1 - match_winner(match);
    const size_t mistake = review_find_mistake(review, match, 0);
    Result result = {.known = true,
                     .hopeless = seat_is_you(match, loser),
                     .slip = mistake < review->moves.count ? mistake + 1 : 0};
    for (size_t moves = 0; moves <= review->moves.count; moves++) {
        result.hopeless &= review_leader(review, moves) != loser;
    }
    return result;
}

static const char *note_on_victory(const Match *match, int winner)
{
    if (match->hints > 0) {
        return _("You had hints. Now try one without!");
    }
    switch (match->seats[1 - winner].kind) {
    case PLAYER_FALLIBLE:
        return _("This computer makes mistakes.\nCan you beat the perfect one?");
    case PLAYER_RANDOM:
        return _("This computer plays at random.\nCan you beat the perfect one?");
    default:
        return _("You beat a computer that never errs.\nEvery move was right.");
    }
}

static void word_note(Result result, const Match *match, Text *note)
{
    const int winner = match_winner(match);
    if (match->resigned != SEAT_NONE) {
        text_printf(note, _("%s resigned."), match_seat_title(match, match->resigned));
        text_add(note, "\n");
    } else if (match->cursor == 0) {
        text_add(note, _("There was no move to make."));
        return;
    }
    if (seat_is_you(match, winner)) {
        text_add(note, note_on_victory(match, winner));
    } else if (result.hopeless) {
        text_add(note,
                 _("This game was lost from the start.\nNo move of yours could have won it."));
    } else if (seat_is_you(match, 1 - winner)) {
        text_add(note, match->hints > 0 ? _("You had hints, and a win was there to find.")
                                        : _("A win was there to find. Try again?"));
    } else if (match->hints > 0) {
        text_add(note, _("Hints were used."));
    }
    if (result.slip > 0 && seat_is_you(match, 1 - winner)) {
        text_add(note, "\n");
        text_printf(note, _("Move %s threw it away. Press r to see."), NUMERAL(result.slip));
    }
    if (result.offers_lesson) {
        text_add(note, "\n");
        text_add(note, _("Stuck? Press m for this game's lesson."));
    }
}

static void draw_headline(const Match *match, Canvas *canvas, Rect row)
{
    const int winner = match_winner(match);
    const Style style = (seat_is_you(match, winner) ? ROLE_WIN : seat_role(winner)) | STYLE_BOLD;
    Text headline = {0};
    seat_word_victory(match, winner, &headline);
    const Rect used = canvas_label(canvas, row, ALIGN_CENTRE, style, text_string(&headline));
    text_free(&headline);

    const Rect clip = canvas_clip(canvas, row);
    for (int i = 1; i <= STARS && match->seats[winner].kind == PLAYER_HUMAN; i++) {
        canvas_glyph(canvas, used.x - 1 - 2 * i, row.y, ROLE_PIECE, GLYPH_STAR);
        canvas_glyph(canvas, used.x + used.width + 2 * i, row.y, ROLE_PIECE, GLYPH_STAR);
    }
    canvas->clip = clip;
}

void result_draw(Result result, const Match *match, Canvas *canvas, Rect *area)
{
    Text note = {0};
    word_note(result, match, &note);
    const int air = area->height >= ROOMY_ROWS;
    const int width = MIN(area->width, CARD_WIDTH);
    const int rows = 1 + columns_count_lines(text_string(&note), width - 2 * PADDING);
    rect_cut_top(area, air);
    const Rect strip = rect_cut_top(area, rows + 2 + 3 * air);
    const Rect card = rect_centre(strip, width, strip.height);
    const int winner = match_winner(match);
    canvas_box(canvas, card, seat_is_you(match, winner) ? ROLE_WIN : seat_role(winner));

    Rect inside = rect_inset(card, PADDING, 1 + air);
    draw_headline(match, canvas, rect_cut_top(&inside, 1 + air));
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, ROLE_TEXT, text_string(&note));
    text_free(&note);
}
