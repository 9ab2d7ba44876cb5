#include "plain/review.h"

#include "base/i18n.h"
#include "plain/output.h"
#include "play/result.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"

static void print_move(size_t number, const char *words, const GradedMove *move)
{
    if (move->grade != GRADE_MISTAKE) {
        output_line(C_("a move and its grade", "%s. %s (%s)"), NUMERAL(number), words,
                    grade_title(move->grade));
        return;
    }
    output_line("%s. %s", NUMERAL(number), words);
    output_line(_("   That threw the win away. The position was %s."), move->before);
    if (move->cause != NULL) {
        output_line("   %s", move->cause);
    }
    output_line(_("   This would have won: %s"), move->best_words);
}

void plain_review(const Match *match, const Review *review)
{
    Position position = position_copy(&match->start);
    Text text = {0};
    size_t mistakes = 0;
    notation_write(&position, &text);
    output_line(_("Review of %s"), text_string(&text));
    output_line(_("%s could force a win from the start."),
                seat_title(match, review_leader(review, 0)));
    output_string("\n");
    for (size_t i = 0; i < match->cursor; i++) {
        const Turn *const turn = &match->turns.items[i];
        text_truncate(&text, 0);
        move_word(&position, &turn->move, seat_title(match, turn->seat), &text);
        print_move(i + 1, text_string(&text), &review->moves.items[i]);
        mistakes += review->moves.items[i].grade == GRADE_MISTAKE;
        position_apply(&position, &turn->move);
    }
    text_set(&text, match->cursor > 0 ? "\n" : "");
    result_word_ending(match, &text);
    output_line("%s", text_string(&text));
    if (mistakes == 0) {
        output_line(_("No move threw a win away."));
    } else {
        output_line(P_("%s move threw a win away.", "%s moves threw a win away.", mistakes),
                    NUMERAL(mistakes));
    }
    const Stage *const stage = result_stage(match);
    if (stage != NULL) {
        output_line(_("To find out how this game is won: nimber learn %s"), stage->name);
    }
    text_free(&text);
    position_free(&position);
}
